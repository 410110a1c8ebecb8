"""Moves that were called out together, gathered to be judged as one entry."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from tutor.draw.render import render
from tutor.play.match import Entered, Match
from tutor.play.offer import describe
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.referee.step import MOST_MOVES, NextStep
from tutor.ui.kit import Action, Kit, Widget


def moves_of(step: NextStep, game: Match) -> Iterator[Entered]:
    """A step reads each move after the one before is made, so they are made in a copy."""
    ahead = Match(game.setup, game.log)
    for move in islice(step.moves(ahead), MOST_MOVES):
        yield move
        if not ahead.play(**move):
            return


def gathered(
    kit: Kit, game: Match, moves: list[Entered], play: Callable[[list[Entered]], None], drop: Action
) -> Widget:
    bundles = refereeing_of(game.ruleset.key).bundles
    taps: dict[str, Action] = {do: partial(play, [{"do": do, "moves": moves}]) for do, _ in bundles}
    taps |= {f"remove-{number}": partial(moves.pop, number) for number in range(len(moves))}
    said = [describe(game.table, game.now, game.read(move)) for move in moves]
    text = render("ui/refereeing/together.html", said=said, bundles=bundles)
    return kit.html("together", text, "rt-card", taps | {"drop": kit.wiping(drop, "Cancelled.")})
