"""What Like tells the referee."""

from collections.abc import Sequence

from tutor.asking.direct.kinds import Reading
from tutor.engine.ruleset import Pack
from tutor.engine.words import fold
from tutor.play.match import Entered, Match, MatchView
from tutor.session.referee.refereeing import Refereeing
from ..rules.cards import DOUBLE_PROFILE, Card, is_named
from ..rules.seating import joins_with_a_round
from .chance import untold
from .ledger import ledger
from .steps import any_time, prompts


def _sides(game: Match, entered: Entered) -> list[str]:
    """An outsider's Fans could have landed on either Wall."""
    mains = [game.position.troll, game.position.tagged]
    outsider = entered["do"] in ("launch", "ally") and entered["by"] not in mains
    return mains if outsider and all(mains) else []


def _fixed_seat(game: MatchView) -> str:
    if not joins_with_a_round(game.table, game.now):
        return ""
    return "By Like's FAQ, they join as a round begins, and sit on its Troll's right."


def starting_profiles(packs: Sequence[Pack]) -> list[str]:
    cards = (card for pack in packs for card in pack.cards if isinstance(card, Card))
    names = {card.name for card in cards if card.kind == "profile"}
    return sorted((name for name in names if not is_named(name, DOUBLE_PROFILE)), key=fold)


REFEREEING = Refereeing(
    expected=prompts,
    any_time=any_time,
    ledger=ledger,
    sides=_sides,
    fixed_seat=_fixed_seat,
    own_luck=("likes", "losers"),
    untold=untold,
    starting_card="Profile",
    starting_cards=starting_profiles,
    given=lambda profiles: {"phase": "setup", "profiles": profiles},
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
    figures=(
        ("Cards each", Reading("starting-cards"), ()),
        ("Fans to Launch", Reading("starting-fans"), ()),
        ("Fans for a Friend", Reading("price"), ()),
        ("Friends to end", Reading("goal"), ()),
        ("Minutes to play", Reading("timer"), ("timer_minutes", "timer_only")),
    ),
)
