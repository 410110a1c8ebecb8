"""Who sits at a practice table."""

from tutor.engine.words import fold, typed_name

# fmt: off
BOT_NAMES = (
    "Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun",
    "Kai", "Lea", "Max", "Nia", "Oli", "Pia", "Quin", "Raj", "Sol", "Tia",
    "Uma", "Vic", "Wen", "Xia", "Yan", "Zoe", "Abe", "Bea", "Cy", "Dot",
)
# fmt: on
HUMAN = 0  # the seat
NAMELESS = "Sam"  # not "You", since verdicts speak in the third person


def seat_names(name: str, players: int) -> list[str]:
    """The human first, under whatever of their name can be printed, then bots with other names."""
    own = typed_name(name) or NAMELESS
    return [own, *(bot for bot in BOT_NAMES if fold(bot) != fold(own))][:players]
