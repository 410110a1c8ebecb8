"""The setup card: the numbers for a table of this size, and the steps in order."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.engine.rulebook import Rule
from tutor.files.house_rules import HouseRules
from tutor.games import RULESETS
from tutor.play.game import Game
from tutor.referee.quick.answer import must, stage

# Each step's rule, and the option that puts a number on it.
_STEPS: dict[str, Sequence[tuple[str, str | None]]] = {
    "like": (
        ("like.setup.profile", None),
        ("like.setup.table", None),
        ("like.setup.hand", None),
        ("like.setup.fans", "starting_fans"),
        ("like.setup.relaunch", None),
        ("like.setup.troll", None),
        ("like.end.trigger", "friends_to_end"),
        ("like.timer", "timer_minutes"),
    ),
    "phones": (
        ("phones.setup", None),
        ("phones.influencer.first", None),
        ("phones.round.draw", None),
        ("phones.goal", "cards_to_win"),
        ("phones.length", None),
        ("phones.time-limit", "time_limit"),
    ),
}


@dataclass(frozen=True)
class Figure:
    number: int
    label: str
    house_rule: bool = False


@dataclass(frozen=True)
class Step:
    rule: Rule
    house_rule: str  # what this table does instead of the book
    written: tuple[str, ...]  # the table's own rulings on it


@dataclass(frozen=True)
class SetupCard:
    figures: tuple[Figure, ...]
    steps: tuple[Step, ...]
    other_house_rules: tuple[str, ...]


def setup_card(players: int, house: HouseRules) -> SetupCard:
    book = RULESETS[house.game].rulebook
    game = stage(house, [f"Seat {seat + 1}" for seat in range(players)])
    changed = game._table.changed
    sentences = {key: book.options[key].sentence(value) for key, value in changed.items()}
    steps = tuple(
        Step(
            book.rules[rule],
            sentences.pop(option, "") if option else "",
            tuple(ruling.text for ruling in house.rulings if ruling.amends == rule),
        )
        for rule, option in _STEPS[house.game]
    )
    shown = {step.rule.id for step in steps}
    written = [ruling.text for ruling in house.rulings if ruling.amends not in shown]
    figures = (_like if house.game == "like" else _phones)(game)
    return SetupCard(
        tuple(Figure(n, label, option in changed) for n, label, option in figures if n),
        steps,
        (*sentences.values(), *written),
    )


def _like(game: Game) -> list[tuple[int, str, str]]:
    first, options = game.players[0], game._table.options
    launch = next(offer for offer in game.offers(first) if offer.do == "setup_launch")
    timed = options.timer_only
    return [
        (game.position.hands[first], "Cards each", ""),
        (launch.choices["fans"][0], "Fans to Launch", "starting_fans"),
        (options.friend_cost, "Fans for a Friend", "friend_cost"),
        (0 if timed else options.friends_to_end, "Friends to end", "friends_to_end"),
        (options.timer_minutes, "Minutes to play", "timer_minutes"),
    ]


def _phones(game: Game) -> list[tuple[int, str, str]]:
    def responses(kind: str) -> int:
        drawn = must(game.judge("draw", game.position.influencer, type=kind))
        return len(drawn.position.waiting_for)

    options = game._table.options
    return [
        (options.cards_to_win, "Cards to win", "cards_to_win"),
        (responses("like"), "Respond to a Like card", ""),
        (responses("unfollow"), "Respond to an Unfollow", "influencer_plays"),
        (options.time_limit, "Seconds to respond", "time_limit"),
    ]
