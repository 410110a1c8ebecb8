"""What picture.svg draws, beyond the public view."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.draw.picture import EndNotice, SeatNote
from tutor.engine.fields import MAX_COUNT
from tutor.engine.table import seam
from tutor.engine.words import counted, isolated, listed
from ..rules.cards import UNNAMED_PROFILE
from ..rules.closing import must_answer
from ..rules.friends import at_the_goal, cost, goal, goal_reached, winners
from ..rules.payout import leading_side
from ..rules.position import KEYBOARD, TAG_WALL, LikeTable, Position

_SIDE_COLOURS = ("#ffd166", "#9ad5ff")
_SEATS_IN_TWO_ROWS = 8
_ROUND = (("update",), ("discussion", "last_call"), ("new_friends",), ("help",), ("keyboard",))


def _badge(p: Position, seat: int) -> tuple[str, str] | None:
    if p.phase == "over":
        return ("Winner", "#8be0a4") if seat in winners(p) else None
    if seat == p.troll:
        return "Troll", _SIDE_COLOURS[KEYBOARD]
    if seat == p.tagged and (p.discussion or p.phase != "discussion"):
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
    if p.discussion_winner is not None and p.phase != "discussion":
        news.append(f"{isolated(t.players[p.discussion_winner])} won the Discussion")
    return " · ".join(news)


class _Hints(NamedTuple):
    ahead: int | None  # the side that leads the Discussion
    at_goal: tuple[int, ...]  # the players whose Friends are ending the game
    notes: Sequence[Sequence[SeatNote]] = ()  # by seat


def _own_numbers(t: LikeTable, p: Position, seat: int) -> Iterator[SeatNote]:
    """Yields the player's price and goal, where a rule or a card has changed them."""
    if (price := cost(t, p, seat)) != t.options.friend_cost:
        yield SeatNote("price", price)
    if (friends := goal(t, p, seat)) not in (t.options.friends_to_end, MAX_COUNT):
        yield SeatNote("goal", friends)


@seam
def picture_hint(t: LikeTable, p: Position) -> _Hints | None:
    """What a puzzle leaves out, since it may be the answer."""
    ahead = leading_side(t, p.discussion) if p.discussion else None
    notes = [list(_own_numbers(t, p, seat)) for seat in t.seats]
    return _Hints(ahead, at_the_goal(t, p) if goal_reached(t, p) else (), notes)


def _ending(t: LikeTable, p: Position, at_goal: tuple[int, ...]) -> EndNotice | None:
    if p.phase == "over":
        return None
    bought = p.phase in ("help", "keyboard")  # this round's New Friends is past
    if at_goal and not (bought and p.last_round):
        who = listed([isolated(t.players[seat]) for seat in at_goal])
        friends = counted(min(p.friends[seat] for seat in at_goal), "Friend")
        reached = f"{who} have {friends} or more" if at_goal[1:] else f"{who} has {friends}"
        when = "the next New Friends" if bought else "New Friends"
        return EndNotice("Game ending", f"{reached}: the game ends after {when}.")
    if p.last_round:
        return EndNotice("Last round", "The timer has rung: the game ends with this round.")
    return None


def picture(t: LikeTable, p: Position) -> dict[str, object]:
    walls = [p.discussion.on_side(side) if p.discussion else [] for side in (KEYBOARD, TAG_WALL)]
    profiles = [[name for name in held if name != UNNAMED_PROFILE] for held in p.profiles]
    hints = picture_hint(t, p) or _Hints(None, ())
    # With seats at its sides, the middle is only as wide as one Wall.
    stacked = len(t.seats) > _SEATS_IN_TWO_ROWS
    wall_height = 30 + 20 * max(1 if stacked else 2, *map(len, walls))
    return {
        "strip": _ROUND,
        "ending": _ending(t, p, hints.at_goal),
        "at_goal": hints.at_goal,
        "badges": [_badge(p, seat) for seat in t.seats],
        "profiles": [" + ".join(map(isolated, names)) for names in profiles],
        "practice": any(t.is_practice_card(name) for names in profiles for name in names),
        "walls": walls,
        "side_colours": _SIDE_COLOURS,
        "ahead": hints.ahead,
        "news": _news(t, p),
        "notes": hints.notes,
        "stacked": stacked,
        "wall_height": wall_height,
        "middle_height": 2 * wall_height + 42 if stacked else wall_height + 20,
    }
