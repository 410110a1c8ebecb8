"""What Like tells the referee."""

from tutor.play.match import Entered, Match
from tutor.session.referee.refereeing import Refereeing
from ..rules.options import is_timed
from ..rules.seating import joins_with_a_round
from ..rules.view import timer_minutes
from .ledger import ledger
from .steps import any_time, prompts


def _sides(game: Match, entered: Entered) -> list[str]:
    """An outsider's Fans could have landed on either Wall."""
    mains = [game.position.troll, game.position.tagged]
    outsider = entered["do"] in ("launch", "ally") and entered["by"] not in mains
    return mains if outsider and all(mains) else []


def _fixed_seat(game: Match) -> str:
    if not joins_with_a_round(game.table, game.now):
        return ""
    return "By Like's FAQ, they join as a round begins, and sit on its Troll's right."


def _figures(game: Match) -> list[tuple[int, str, str]]:
    first, options = game.players[0], game.table.options
    launch = next(offer for offer in game.offers(first) if offer.do == "setup_launch")
    minutes = timer_minutes(game.table) if is_timed(options) else 0
    return [
        (game.position.hands[first], "Cards each", ""),
        (launch.choices["fans"][0], "Fans to Launch", "starting_fans"),
        (options.friend_cost, "Fans for a Friend", "friend_cost"),
        (0 if options.timer_only else options.friends_to_end, "Friends to end", "friends_to_end"),
        (minutes, "Minutes to play", "timer_minutes"),
    ]


REFEREEING = Refereeing(
    expected=prompts,
    any_time=any_time,
    ledger=ledger,
    sides=_sides,
    fixed_seat=_fixed_seat,
    own_luck=("likes", "losers"),
    together="Several Declarations…",
    bundles=(("queue", "Said in this order"), ("dead_heat", "Said all at once")),
    setup_steps=(
        ("like.setup.profile", None),
        ("like.setup.table", None),
        ("like.setup.hand", None),
        ("like.setup.fans", "starting_fans"),
        ("like.setup.relaunch", None),
        ("like.setup.troll", None),
        ("like.end.trigger", "friends_to_end"),
        ("like.timer", "timer_minutes"),
    ),
    figures=_figures,
)
