"""Trying a tap's moves before they are made, to find what the table has yet to tell."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tutor.engine.own.calling import Call
from tutor.play.match import Entered, Match
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.referee.step import MOST_MOVES, Moves, Query


def rehearsed(game: Match, moves: Moves, answers: Sequence[Entered]) -> list[Entered] | Query:
    """Makes the moves in this game, with the answers to earlier queries written in.

    Returns them, up to any that is refused, or else the next query.
    """
    told, unused, due = [], list(answers), _calls_due(game)
    coming = moves(game)
    for entered in islice(coming, MOST_MOVES):
        move = entered
        while query := _query(game, move):
            if not unused:
                return query
            move = _with(move, unused.pop(0))
        told.append(move)
        if not game.play(**move):
            break
        # A run of routine moves stops for a call that has come due, such as a vote.
        if isinstance(coming, Iterator) and _calls_due(game) - due:
            break
    return told


def _query(game: Match, move: Entered) -> Query | None:
    if not (game.table.own or game.table.packs) or not (verdict := game.judge(**move)):
        return None
    entered, made = (one.get("move", one) for one in (move, verdict.move))  # inside an overrule
    return next(iter(refereeing_of(game.ruleset.key).untold(verdict, entered, made)), None)


def _with(move: Entered, answer: Entered) -> Entered:
    return {**move, "move": {**move["move"], **answer}} if "move" in move else {**move, **answer}


def _calls_due(game: Match) -> set[str]:
    table, now = game.table, game.now
    offers = table.offers(now) if any(rule.offer == "must" for rule in table.rules) else ()
    calls = (o for o in offers if issubclass(o.action.move, Call) and not o.action.aside)
    return {rule for offer in calls for rule in table.subjects(now, offer)}
