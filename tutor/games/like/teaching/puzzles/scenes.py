"""The scenes of Like's puzzles."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from tutor.learn.puzzles.scene import Scene, options_at
from ...rules.friends import at_the_goal
from ...rules.moves import Challenge, Countdown, CountdownZero, Launch, NextPhase
from ...rules.piles import hand_limit
from ...rules.position import KEYBOARD, Phase
from ...rules.start import Given

Flips = tuple[int, int]  # Likes and Losers
Each = TypeVar("Each")


def cast(rng: Random, least: int = 3, most: int = 6) -> list[int]:
    """Every seat of a table, in the order of their parts: Troll, Tagged User, then the others."""
    size = rng.randint(least, most)
    return rng.sample(range(size), size)


def flips(rng: Random, fans: int) -> Flips:
    likes = rng.randint(0, fans)
    return likes, fans - likes


def troll_first(side: int, ours: Each, theirs: Each) -> tuple[Each, Each]:
    """The Troll's value and the Tagged User's, given those of `side` and of its rival."""
    return (ours, theirs) if side == KEYBOARD else (theirs, ours)


def stage(
    rng: Random,
    scene: Scene,
    seats: Sequence[int],
    phase: Phase = "discussion",
    *,
    fans: Sequence[int] = (),
    friends: Sequence[int] = (),
    hands: Sequence[int] = (),
) -> Scene:
    """A scene in which the first of `seats` have these numbers, and the rest random ones."""

    def dealt(numbers: Sequence[int], least: int, most: int) -> dict[int, int]:
        rest = [rng.randint(least, most) for _ in seats[len(numbers) :]]
        return dict(zip(seats, [*numbers, *rest], strict=True))

    options = options_at(scene.house, len(seats))
    given = Given(
        phase=phase,
        round=rng.randint(4, 9),
        troll=seats[0],
        fans=dealt(fans, 3, 6),
        friends=dealt(friends, 0, min(1, options.friends_to_end - 1)),
        hands={seat: min(held, options.hand_limit) for seat, held in dealt(hands, 1, 4).items()},
    )
    scene = scene.begun(len(seats), given, rng)
    t, p = scene.table, scene.position
    if t.sets("hand_limit"):
        held = tuple(hand[: hand_limit(t, p, seat)] for seat, hand in enumerate(p.hands))
        scene.assume(all(held[seat] == p.hands[seat] for seat in seats[: len(hands)]))
        scene.position = replace(p, hands=held)
    scene.assume(not (t.sets("friends_to_end") and at_the_goal(t, p)))
    return scene


def open_discussion(scene: Scene, seats: Sequence[int], keyboard: Flips, tag_wall: Flips) -> None:
    scene.play(
        Challenge(by=seats[0], target=seats[1], likes=keyboard[0], losers=keyboard[1]),
        Launch(by=seats[1], likes=tag_wall[0], losers=tag_wall[1]),
    )


def go_shopping(scene: Scene, troll: int) -> None:
    scene.play(Countdown(by=troll), CountdownZero(), NextPhase(by=troll))
