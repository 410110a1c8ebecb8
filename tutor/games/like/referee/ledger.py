"""What a table is apt to forget: its promises."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tutor.engine.own.memory import recalled
from tutor.engine.words import counted, isolated, listed
from tutor.play.match import MatchView
from tutor.play.verdict import Verdict
from ..rules import moves
from ..rules import position as like
from ..rules.alliances import OTHER_REWARD, cards_due
from ..rules.rounds import NEXT_TROLL


def ledger(game: MatchView) -> list[str]:
    now, names = game.now, [isolated(name) for name in game.players]
    lines = [*_rewards(now, names), *_other_rewards(now, game), *_agreements(now, game, names)]
    if (named := recalled(now, NEXT_TROLL)) is not None and not game.over:
        lines.append(f"{names[named]} is the next Troll.")
    return lines


def _this_round(game: MatchView) -> list[Verdict]:
    now = game.now.round
    return list(takewhile(lambda one: one.step.before.round == now, game.latest_first()))[::-1]


def _rewards(p: like.Position, names: Sequence[str]) -> Iterator[str]:
    groups = p.discussion.groups if p.discussion else ()
    for ally in groups[len(like.WALLS) :]:
        terms = [counted(ally.reward, "Fan")] if ally.reward or not ally.cards else []
        if ally.cards:
            terms.append(counted(ally.cards, "card"))
        if ally.bonus:
            terms.append(f"up to {ally.bonus} more out of the other side's later Launches")
        if ally.condition:
            terms.append(f"{ally.if_met} more on the condition “{isolated(ally.condition)}”")
        main = names[groups[ally.side].seat]
        yield f"If their side wins, {main} owes {names[ally.seat]} {listed(terms)}."
    for ally in p.unsettled:
        owed, condition = counted(ally.if_met, "Fan"), isolated(ally.condition or "")
        yield f"{names[ally.seat]} is owed {owed} if this came true: “{condition}”."
    for seat, cards in cards_due(p).items():
        yield f"{names[seat]} must be handed {counted(cards, 'card')} before New Friends."


def _other_rewards(p: like.Position, game: MatchView) -> Iterator[str]:
    """This round's rewards in words, which leave no trace in the position. A loser owes none."""
    winner = game.position.discussion_winner
    for verdict in _this_round(game):
        for move in (one.move for one in verdict.step.events if one.clause is OTHER_REWARD):
            assert isinstance(move, moves.Ally)
            main, ally = verdict.table.players[move.by], verdict.table.players[move.helper]
            if p.discussion or main == winner:
                owes = f"{isolated(main)} owes {isolated(ally)}: “{isolated(move.terms)}”"
                promise = f"If their side wins, {owes}" if p.discussion else owes
                yield f"{promise}. Only the table can enforce it."


def _agreements(p: like.Position, game: MatchView, names: Sequence[str]) -> Iterator[str]:
    """Yields the Agreements. Those in words alone are found in the log, for this round only."""
    for owed in p.agreements:
        what = [counted(n, thing) for n, thing in ((owed.fans, "Fan"), (owed.cards, "card")) if n]
        if what:
            promise = f"{names[owed.by]} has promised {names[owed.partner]} {listed(what)}"
            yield f"{promise}. Not binding."
    for verdict in _this_round(game):
        move = verdict.step.move
        if isinstance(move, moves.Agree) and move.terms:
            pair = [verdict.move["by"], verdict.move["with"]]  # seats may have changed since
            if set(pair) <= set(game.players):
                yield f"{listed(pair)} agreed: “{isolated(move.terms)}”. Not binding."
