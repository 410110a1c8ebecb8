"""Like's house-rule options. Their sentences are in options.toml."""

from typing import Literal

from tutor.engine.fields import Positive, Value

BIG_TABLE = 7
LONG_TIMER_TABLE = 6


class Options(Value, frozen=True, kw_only=True):
    starting_fans: Positive = 4
    hand_limit: Positive = 4
    friend_cost: Positive = 3
    friends_to_end: Positive = 4
    countdown_seconds: Positive = 10
    timer_minutes: Positive | None = None
    ties_go_to: Literal["troll", "tagged"] = "troll"
    who_may_buy: Literal["launchers", "anyone"] = "launchers"
    agreements: bool = True
    # Each of these defaults is a ruling of ours.
    troll_draw: Literal["up_to_limit", "full_then_discard"] = "up_to_limit"
    hand_limit_applies: Literal["always", "update_only"] = "always"
    all_in_may_recruit: bool = True
    short_pool: Literal["alliance_order", "own_fans"] = "alliance_order"
    alliance_priority: Literal["dead_heats", "jumps_queue"] = "dead_heats"
    yield_by: Literal["whole_side", "main_player"] = "whole_side"
    broken_countdown: Literal["spent", "may_restart"] = "spent"
    buy_past_goal: bool = True
    end_check: Literal["after_all_buy", "at_once"] = "after_all_buy"
    timer_only: bool = False
    # This default is from Like's FAQ.
    late_arrival: Literal["next_round", "any_time"] = "next_round"


def is_timed(options: Options) -> bool:
    """Whether a game timer runs. One does under `timer_only`, even if no length is set."""
    return options.timer_only or options.timer_minutes is not None


def advised_minutes(players: int) -> int:
    """The length of a timed game that `like.timer` advises."""
    return 45 if players >= LONG_TIMER_TABLE else 30


def by_the_book(players: int) -> Options:
    return Options(starting_fans=3, friends_to_end=3) if players >= BIG_TABLE else Options()
