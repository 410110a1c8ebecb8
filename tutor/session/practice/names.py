"""Names for bots, and for players who gave none."""

from collections.abc import Sequence

from tutor.engine.words import fold

# fmt: off
BOT_NAMES = (
    "Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun",
    "Kai", "Lea", "Max", "Nia", "Oli", "Pia", "Quin", "Raj", "Sol", "Tia",
    "Uma", "Vic", "Wen", "Xia", "Yan", "Zoe", "Abe", "Bea", "Cy", "Dot",
)
# fmt: on
HUMAN = 0  # the seat
NAMELESS = "Sam"  # not "You", since verdicts speak in the third person


def seat_names(given: Sequence[str], players: int) -> list[str]:
    """Returns a name for each seat. One that was not given, or is blank, is a name nobody has."""
    spare = (name for name in BOT_NAMES if fold(name) not in map(fold, given))
    names = dict(enumerate(given))
    return [names.get(seat) or next(spare, f"Guest {seat + 1}") for seat in range(players)]
