"""What picture.svg draws, beyond the public view."""

from tutor.engine.table import seam
from tutor.engine.words import isolated, listed
from ..rules.cards import UNNAMED_PROFILE
from ..rules.closing import must_answer
from ..rules.friends import winners
from ..rules.payout import leading_side
from ..rules.position import KEYBOARD, TAG_WALL, LikeTable, Position

_SIDE_COLOURS = ("#ffd166", "#9ad5ff")
_ROUND = (("update",), ("discussion", "last_call"), ("new_friends",), ("help",), ("keyboard",))


def _badge(p: Position, seat: int) -> tuple[str, str] | None:
    if p.phase == "over":
        return ("Winner", "#8be0a4") if seat in winners(p) else None
    if seat == p.troll:
        return "Troll", _SIDE_COLOURS[KEYBOARD]
    if seat == p.tagged:
        return "Tagged", _SIDE_COLOURS[TAG_WALL]
    side = p.discussion.side_of(seat) if p.discussion else None
    return None if side is None else ("Ally", _SIDE_COLOURS[side])


def _news(t: LikeTable, p: Position) -> str:
    if p.phase == "over":
        return f"{listed([t.players[seat] for seat in winners(p)])} won the game"
    news = []
    if p.discussion and p.discussion.countdown is not None:
        news.append("Countdown running")
    if must_answer(t, p):
        news.append("“What's up?”")
    if p.discussion_winner is not None:
        news.append(f"{isolated(t.players[p.discussion_winner])} won the Discussion")
    if p.last_round:
        news.append("Last round")
    return " · ".join(news)


@seam
def picture_hint(t: LikeTable, p: Position) -> int | None:
    """The side to mark as ahead. A puzzle leaves it out, since it may be the answer."""
    return leading_side(t, p.discussion) if p.discussion else None


def picture(t: LikeTable, p: Position) -> dict[str, object]:
    walls = [p.discussion.on_side(side) if p.discussion else [] for side in (KEYBOARD, TAG_WALL)]
    profiles = [[name for name in held if name != UNNAMED_PROFILE] for held in p.profiles]
    return {
        "strip": _ROUND,
        "badges": [_badge(p, seat) for seat in t.seats],
        "profiles": [" + ".join(map(isolated, names)) for names in profiles],
        "practice": any(t.is_practice_card(name) for names in profiles for name in names),
        "walls": walls,
        "side_colours": _SIDE_COLOURS,
        "ahead": picture_hint(t, p),
        "news": _news(t, p),
        "middle_height": 50 + 20 * max(2, *map(len, walls)),
    }
