"""A game from one of its moves on, as a case to check or as a draft lesson."""

from collections.abc import Iterator, Sequence
from typing import Any

from tutor.engine.words import counted
from tutor.files import records
from tutor.files.errors import InputError
from tutor.files.setup import write_setup
from tutor.play.match import Match
from tutor.play.verdict import Verdict

_PROMPT = "What happens now?"
_MOST_STARTS = 6  # each that is tried costs a replay


def excerpt(game: Match, start: int, *, lesson: bool = False) -> dict[str, Any]:
    """`start` counts from 1. Earlier moves stay only where `given` cannot say what they did."""
    if type(start) is not int or not 1 <= start <= len(game.log):
        moves = counted(len(game.log), "move")
        raise InputError(f"there is no move {start!r} to start from: the game has {moves}.")
    asked = len(game.log) - start + 1
    game = next(_shorter(game, start - 1), game)
    steps = [verdict.move for verdict in game.log[:-asked]]
    for number in range(len(steps), len(game.log)):
        before, verdict = Match(game.setup, game.log[:number]), game.log[number]
        more = _asking(before, verdict) if lesson else {"expect": {"cites": verdict.rules[0]}}
        steps.append(verdict.move | more)
    # Unlike a saved game, it pins no option of the book's, so that house rules can apply to it.
    written = write_setup(game.setup) | {"house_rules": game.setup.table.changed, "steps": steps}
    if not lesson:
        return written | {"expect": dict(game.position)}
    steps[-asked].setdefault("say", _PROMPT)
    return {"title": "A draft lesson"} | written


def _shorter(game: Match, first: int) -> Iterator[Match]:
    """The same play from a later `given`, the latest first."""
    keys = records.record(game.ruleset.given, game.ruleset).fields
    whole, tried = write_setup(game.setup), 0
    setup = {key: whole[key] for key in ("house_rules", "packs", "deal", "seed")}
    for cut in range(first, 0, -1):
        seen, rest = game.log[cut].before, game.log[cut:]
        given = {key: seen[key] for key in keys if key in seen}
        try:
            shorter = Match.start(game.setup.house, rest[0].table.players, **setup, given=given)
        except InputError:
            continue
        if dict(shorter.position) == dict(seen):
            if _goes_the_same(shorter, rest):
                yield shorter
            if (tried := tried + 1) == _MOST_STARTS:
                return


def _goes_the_same(game: Match, verdicts: Sequence[Verdict]) -> bool:
    again = ((game.play_move(verdict.step.move), verdict) for verdict in verdicts)
    return all(new and dict(new.position) == dict(old.position) for new, old in again)


def _asking(game: Match, verdict: Verdict) -> dict[str, Any]:
    """Beside the move stands the same move by someone who may not make it."""
    move = verdict.move
    if "by" not in move:
        return {}
    others = (move | {"by": player} for player in game.players if player not in move.values())
    refused = next((other for other in others if _is_refused(game, other)), None)
    wrong = {"try": [refused | {"expect": {"illegal": True}}]} if refused else {}
    return {"say": _PROMPT, **wrong}


def _is_refused(game: Match, move: dict[str, Any]) -> bool:
    try:
        return not game.judge(**move)
    except InputError:
        return False
