"""Like's rule functions, as people get them wrong."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.graph import Graph
from tutor.learn.puzzles.syllabus import book
from ...rules import alliances, challenge, closing, friends, payout, playing, rounds
from ...rules.graph import phase_graph
from ...rules.options import Options
from ...rules.position import (
    KEYBOARD,
    TAG_WALL,
    Discussion,
    Group,
    LikeTable,
    Position,
    with_discussion,
    with_fans,
)

Apply = Callable[[LikeTable, Position, Any, Run], Position]


def _each_group(discussion: Discussion, change: Callable[[Group], Group]) -> Discussion:
    return replace(discussion, groups=tuple(map(change, discussion.groups)))


def tie_to_tagged(t: LikeTable, discussion: Discussion) -> int:
    tied = discussion.likes(KEYBOARD) == discussion.likes(TAG_WALL)
    return TAG_WALL if tied else book(payout.leading_side)(t, discussion)


def losers_worth(points: int) -> Callable[[LikeTable, Discussion], int]:
    def leading_side(t: LikeTable, discussion: Discussion) -> int:
        scored = _each_group(discussion, lambda g: replace(g, likes=g.likes + points * g.losers))
        return book(payout.leading_side)(t, scored)

    return leading_side


def paid_without(field: str) -> Callable[[LikeTable, Position, int, Run], Position]:
    def pay_out(t: LikeTable, p: Position, side: int, run: Run) -> Position:
        stripped = _each_group(p.live, lambda group: replace(group, **{field: 0}))
        return book(payout.pay_out)(t, replace(p, discussion=stripped), side, run)

    return pay_out


def losing_allies_refunded(t: LikeTable, p: Position, side: int, run: Run) -> Position:
    for ally in p.live.on_side(1 - side)[1:]:
        staying = tuple(group for group in p.live.groups if group is not ally)
        p = with_discussion(with_fans(p, ally.seat, ally.size), groups=staying)
    return book(payout.pay_out)(t, p, side, run)


def any_promise_unpaid(t: LikeTable, p: Position, by: int) -> bool:
    unpaid = any(promise.fans or promise.cards for promise in p.agreements)
    return unpaid or bool(rounds.reward_is_unsettled.broken(t, p, by))


def never(*_: object) -> bool:
    return False


def did_not_win(t: LikeTable, p: Position, by: int) -> bool:
    return by in p.lost or bool(friends.did_not_launch.broken(t, p, by))


def answer_from(
    least: Callable[[Position], int],
) -> Callable[[LikeTable, Position, int, object], range]:
    def fans_to_launch(t: LikeTable, p: Position, by: int, _: object) -> range:
        usual = challenge.fans_to_launch(t, p, by, None)
        answering = by == p.tagged and p.answer_due
        return range(min(least(p), p.fans[by]), usual.stop) if answering else usual

    return fans_to_launch


def no_skipping(t: LikeTable, p: Position, by: int, _: None) -> Sequence[str]:
    return () if p.phase == "discussion" else rounds.phase_due(t, p, by, None)


def stopping_the_countdown(apply: Apply) -> Apply:
    return lambda t, p, move, run: book(apply)(t, closing.break_countdown(t, p, run), move, run)


def not_my_turn(t: LikeTable, p: Position, by: int) -> bool:
    return not alliances.is_main(p, by) or bool(playing.hand_is_empty.broken(t, p, by))


def graph_with(move: str, *edges: tuple[str, str]) -> Callable[[Options], Graph]:
    """The graph decides when a move is possible, so a belief about timing bends it."""

    def bent(options: Options) -> Graph:
        graph = phase_graph(options)
        for edge in edges:
            graph.edges[edge]["moves"] += (move,)
        return graph

    return bent
