"""Tables of Game of Phones to set a puzzle at."""

from collections.abc import Mapping
from random import Random

from tutor.games.phones import RULESET
from tutor.games.phones.moves import Draw, Respond, Reveal
from tutor.games.phones.position import Challenge
from tutor.games.phones.respond import waiting_for
from tutor.games.phones.start import Given
from tutor.learn.puzzles.scene import Scene


def cast(rng: Random, least: int = 3, most: int = 6) -> list[int]:
    """Every seat of a table, clockwise from the Influencer."""
    size = rng.randint(least, most)
    first = rng.randrange(size)
    return [(first + n) % size for n in range(size)]


def table(
    rng: Random,
    seats: list[int],
    challenge: Challenge,
    cards: Mapping[int, int] | None = None,
    upgrades: int = 0,
) -> Scene:
    """A round whose card has just been drawn."""
    held = {seat: rng.randint(0, 2) for seat in seats} | dict(cards or {})
    given = Given(
        round=sum(held.values()) + upgrades + 1, influencer=seats[0], cards=held, upgrades=upgrades
    )
    scene = Scene(RULESET, len(seats), given, rng)
    scene.play(Draw(by=seats[0], type=challenge))
    return scene


def reveal(scene: Scene) -> Scene:
    scene.play(*(Respond(by=seat) for seat in waiting_for(scene.table, scene.position)), Reveal())
    return scene
