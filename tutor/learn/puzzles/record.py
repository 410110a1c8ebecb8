"""What is kept about a learner. It names beliefs, rules and kinds of puzzle, never a seed."""

from msgspec import UNSET, Struct, UnsetType

MOST_COUNTED = 9_999


class Evidence(Struct):
    weight: float = 0.0  # the log of how much the answers favour holding this belief
    hits: int = 0  # answers that a believer would give, since it was last cleared
    named: bool = False


class Skill(Struct):
    level: float = 0.0  # the share of right answers, the latest counting most
    seen: int = 0
    weak: bool = False  # the last answer was wrong


class LearnerRecord(Struct):
    """One learner's answers in one game."""

    beliefs: dict[str, Evidence] = {}
    rules: dict[str, Skill] = {}
    recent: list[str] = []  # kinds of puzzle, the latest last
    strays: float = 0.0  # the recent share of answers that are wrong for no suspected reason
    sense: float | UnsetType = UNSET  # the log of how much they favour reasoning over guessing


def within(number: float, least: float, most: float) -> float:
    """Saved data can hold any number. NaN comes out as the least."""
    return min(number, most) if number >= least else least


def tally(count: int) -> int:
    return int(within(count, 0, MOST_COUNTED))
