"""The scenes of the puzzles for Game of Phones."""

from collections.abc import Mapping
from random import Random

from tutor.learn.puzzles.scene import Scene
from tutor.learn.puzzles.tables import House
from ...rules.moves import Draw, Respond, Reveal
from ...rules.position import Challenge
from ...rules.respond import waiting_for
from ...rules.start import Given


def cast(rng: Random, least: int = 3, most: int = 6) -> list[int]:
    """Every seat of a table, clockwise from the Influencer."""
    size = rng.randint(least, most)
    first = rng.randrange(size)
    return [(first + n) % size for n in range(size)]


def short_of_goal(house: House, seats: list[int], cards: int) -> int:
    """A score that is this many cards from winning, or 0 if the goal is nearer than that."""
    goal: int = house.options(len(seats)).cards_to_win
    return max(0, goal - cards)


def scores(rng: Random, house: House, seats: list[int]) -> dict[int, int]:
    """Scores that one more card would not turn into a win."""
    most = min(2, short_of_goal(house, seats, 2))
    return {seat: rng.randint(0, most) for seat in seats}


def stage(
    rng: Random,
    house: House,
    seats: list[int],
    challenge: Challenge,
    cards: Mapping[int, int] | None = None,
    upgrades: int = 0,
) -> Scene:
    """A round whose card has just been drawn."""
    held = scores(rng, house, seats) | dict(cards or {})
    given = Given(
        round=sum(held.values()) + upgrades + 1, influencer=seats[0], cards=held, upgrades=upgrades
    )
    scene = Scene(house, len(seats), given, rng)
    scene.play(Draw(by=seats[0], type=challenge))
    return scene


def reveal(scene: Scene) -> Scene:
    scene.play(*(Respond(by=seat) for seat in waiting_for(scene.table, scene.position)), Reveal())
    return scene
