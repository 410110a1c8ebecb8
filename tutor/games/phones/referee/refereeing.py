"""What Game of Phones tells the referee."""

from collections.abc import Iterator

from tutor.asking.direct.kinds import Reading
from tutor.engine.words import counted, isolated
from tutor.play.match import Match
from tutor.session.referee.refereeing import Refereeing
from .steps import any_time, prompts


def _ledger(game: Match) -> Iterator[str]:
    p, names = game.now, [isolated(name) for name in game.players]
    if p.upgrades:
        yield f"{counted(p.upgrades, 'Upgrade')} waiting for a winner."
    for held in p.held:
        riding = f", with {counted(held.upgrades, 'Upgrade')} on it" if held.upgrades else ""
        yield f"{names[held.holder]} holds the Download from round {held.round}{riding}."


REFEREEING = Refereeing(
    expected=prompts,
    any_time=any_time,
    ledger=_ledger,
    first_seat="the first Influencer",
    setup_steps=(
        ("phones.setup", None),
        ("phones.influencer.first", None),
        ("phones.round.draw", None),
        ("phones.goal", "cards_to_win"),
        ("phones.length", None),
        ("phones.time-limit", "time_limit"),
    ),
    figures=(
        ("Cards to win", Reading("goal"), ()),
        ("Respond to a Like card", Reading("responses", {"challenge": "like"}), ()),
        ("Respond to an Unfollow", Reading("responses", {"challenge": "unfollow"}), ()),
        ("Seconds to respond", Reading("seconds"), ("time_limit",)),
    ),
)
