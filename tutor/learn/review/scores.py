"""Each player's score, round by round."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.engine.words import label_of
from tutor.learn.review import reviewer_of
from tutor.play.match import Match
from tutor.play.position import NamedPosition

_USUAL_FIELDS = ("score", "scores", "points")


class Scores(NamedTuple):
    label: str
    rounds: list[int]
    # By player: the score at the end of each round, or None if they were not at the table.
    players: dict[str, list[int | None]]


def scores_of(game: Match) -> Scores | None:
    """None for a game in which no number is kept for each player."""
    field = reviewer_of(game.ruleset.key).score or _likely_score(game)
    if not field:
        return None
    last_moves = {verdict.step.before.round: verdict for verdict in game.log}
    ends = {round_: last_moves[round_].position for round_ in sorted(last_moves)}
    scores = [end[field] for end in ends.values()] or [game.position[field]]
    names = dict.fromkeys([*game.players, *(name for by_name in scores for name in by_name)])
    players = {name: [by_name.get(name) for by_name in scores] for name in names}
    return Scores(label_of(field), list(ends) or [game.now.round], players)


def _likely_score(game: Match) -> str:
    """Of the numbers that each player has: one that is called a score, else one that changed."""
    start, now = NamedPosition(game.setup.table, game.setup.position), game.position
    fields = [
        field
        for field, value in now.items()
        if isinstance(value, Mapping) and {type(value.get(n)) for n in game.players} == {int}
    ]
    return min(fields, key=lambda f: (f not in _USUAL_FIELDS, start[f] == now[f]), default="")
