"""The house-rule options of Game of Phones. Their sentences are in options.toml."""

from typing import Literal

from tutor.engine.fields import Positive, Seconds, Value

# The book's advice, which a table takes up as a house rule.
ADVISED_GOALS = {"short": 3, "long": 10}
ADVISED_SECONDS = 90


class Options(Value, frozen=True, kw_only=True):
    cards_to_win: Positive = 5
    time_limit: Seconds | None = None
    influencer_plays: bool = True
    # Each of these defaults is a ruling of ours.
    last_two: Literal["next_eliminated", "skip_both"] = "next_eliminated"
    stacked_upgrades: Literal["all_at_once", "one_per_win"] = "all_at_once"
    upgrade_goes_to: Literal["next_round", "next_award"] = "next_round"


def by_the_book(players: int) -> Options:
    return Options()
