"""What the pretend phones show in a practice round, and what each bot thinks of it."""

from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

STYLES = ("funniest", "sweetest", "oddest", "grandest")
_ANY_CARD = tuple(
    f"something {kind}"
    for kind in ("funny", "sweet", "odd", "grand", "silly", "kind", "strange", "splendid")
)


class Measure(Struct, frozen=True):
    words: str = "done in {} seconds"  # or with the number as {tenths}, or as minutes, {time}
    best: int = 5
    worst: int = 60
    slow: bool = False


class _Written(Struct):
    judged: dict[str, tuple[str, ...]]
    measured: dict[str, Measure]


@cache
def written() -> _Written:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=_Written)


def measure_of(card: str) -> Measure:
    """A card that is not ours is taken to be a quick race."""
    return written().measured.get(card, Measure())


def taste(seed: str, judge: int) -> list[int]:
    """The styles, from this bot's favourite down. It keeps them for the whole game."""
    return Random(f"{seed}/taste/{judge}").sample(range(len(STYLES)), len(STYLES))


def places(seed: str, round_: int, players: int) -> list[int]:
    """By seat, how each phone does at a round's Download. The lowest is the best."""
    return Random(f"{seed}/download/{round_}").sample(range(players), players)


def texts(card: str) -> tuple[str, ...]:
    """By response: the best of each style, and then the next best of each."""
    return written().judged.get(card, _ANY_CARD)


def choices(card: str) -> tuple[str, ...]:
    """What a person may show, by style."""
    return texts(card)[: len(STYLES)]


def style_of(response: int) -> int:
    return response % len(STYLES)


def shared_out(seed: str, round_: int, seats: list[int], chosen: dict[int, int]) -> dict[int, int]:
    """By seat, a response. People show what they chose, and no bot copies anyone."""
    others = [response for response in range(len(_ANY_CARD)) if response not in chosen.values()]
    Random(f"{seed}/responses/{round_}").shuffle(others)
    others.sort(
        key=lambda response: (style_of(response) in chosen.values(), response >= len(STYLES))
    )
    bots = [seat for seat in seats if seat not in chosen]
    return chosen | dict(zip(bots, cycle(others)))


def results(seed: str, round_: int, players: int, card: str) -> list[str]:
    """By seat. No two are equal, so that the card alone says who wins."""
    measure = measure_of(card)
    least, most = sorted((measure.best, measure.worst))
    drawn = Random(f"{seed}/results/{round_}").sample(range(least, most + 1), players)
    drawn.sort(reverse=measure.best == most)
    numbers = [drawn[place] for place in places(seed, round_, players)]
    return [measure.words.format(n, tenths=n / 10, time=f"{n // 60}:{n % 60:02}") for n in numbers]
