"""The ways that a few Fans can fall, each as one button."""

from collections.abc import Iterator

from tutor.engine.words import counted

_MOST = 3  # Fans


def flips(held: int = _MOST) -> Iterator[tuple[str, str, dict[str, int]]]:
    """Each with its label, and its spoken label."""
    for fans in range(1, min(held, _MOST) + 1):
        for losers in range(fans + 1):
            likes = fans - losers
            spoken = f"{counted(likes, 'Like')} and {counted(losers, 'Loser')}"
            yield "✓" * likes + "✕" * losers, spoken, {"likes": likes, "losers": losers}
