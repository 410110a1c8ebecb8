"""What a table is apt to forget: promises, waiting Upgrades and held Downloads."""

from collections.abc import Iterator, Sequence

from tutor.engine.words import counted, isolated, listed
from tutor.games.like import moves
from tutor.games.like import position as like
from tutor.games.phones import position as phones
from tutor.play.game import Game


def ledger(game: Game) -> list[str]:
    now, names = game._now, [isolated(name) for name in game.players]
    if isinstance(now, like.Position):
        return [*_rewards(now, names), *_agreements(now, game, names)]
    return list(_waiting(now, names))


def _rewards(p: like.Position, names: Sequence[str]) -> Iterator[str]:
    groups = p.discussion.groups if p.discussion else ()
    for ally in groups[len(like.WALLS) :]:
        terms = [counted(ally.reward, "Fan")]
        if ally.bonus:
            terms.append(f"up to {ally.bonus} more out of the other side's later Launches")
        if ally.condition:
            terms.append(f"{ally.if_met} more on the condition “{isolated(ally.condition)}”")
        main = names[groups[ally.side].seat]
        yield f"If their side wins, {main} owes {names[ally.seat]} {listed(terms)}."
    for ally in p.unsettled:
        owed, condition = counted(ally.if_met, "Fan"), isolated(ally.condition or "")
        yield f"{names[ally.seat]} is owed {owed} if this came true: “{condition}”."


def _agreements(p: like.Position, game: Game, names: Sequence[str]) -> Iterator[str]:
    """Those of this round, since one in words alone leaves no trace in the position."""
    for owed in p.agreements:
        what = [counted(n, thing) for n, thing in ((owed.fans, "Fan"), (owed.cards, "card")) if n]
        if what:
            promise = f"{names[owed.by]} has promised {names[owed.partner]} {listed(what)}"
            yield f"{promise}. Not binding."
    for verdict in game.log:
        move, then = verdict._step.move, verdict._step.before
        if isinstance(move, moves.Agree) and move.terms and then.round == p.round:
            pair = [verdict.move["by"], verdict.move["with"]]  # seats may have changed since
            if set(pair) <= set(game.players):
                yield f"{listed(pair)} agreed: “{isolated(move.terms)}”. Not binding."


def _waiting(p: phones.Position, names: Sequence[str]) -> Iterator[str]:
    if p.upgrades:
        yield f"{counted(p.upgrades, 'Upgrade')} waiting for a winner."
    for held in p.held:
        riding = f", with {counted(held.upgrades, 'Upgrade')} on it" if held.upgrades else ""
        yield f"{names[held.holder]} holds the Download from round {held.round}{riding}."
