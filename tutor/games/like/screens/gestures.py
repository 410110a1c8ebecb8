"""Like on its picture: tap a player to Challenge, Fans to Launch, the deck to draw."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from tutor.draw.picture import Place
from tutor.engine.fields import Move
from tutor.engine.words import counted
from tutor.ui.gestures import Gesture, Gestures
from ..rules import moves as m
from ..rules.position import KEYBOARD, LikeTable, Position
from ..rules.setup import starting_fans
from ..rules.update import next_to_draw

Counted = TypeVar("Counted", bound=Move)
_DECK = Place("deck")
_MOST_TRIED = 5
_FAULTS = {
    "fans": (
        "like.launch.",
        "like.challenge.launch",
        "like.challenge.accept",
        "like.discussion.no-fans",
        "like.friends.cost",
        "like.fans.",
        "like.setup.fans",
        "like.setup.relaunch",
        "like.web.",
    ),
    "hands": ("like.cards.", "like.update.", "like.declare.aloud", "like.friends.no-cards"),
}


class LikeGestures(Gestures):
    parts = ("fans", "friends", "hands")

    def places(self, move: Move) -> Sequence[Place]:
        match move:
            case m.Declarations():
                return ()
            case m.Ally(helper=seat) | m.Settle(helper=seat) | m.Promise(partner=seat):
                return [Place("seat", seat)]
            case m.Launch() | m.SetupLaunch() | m.TakeFan():
                return [Place("fans", move.by)]
            case m.Buy():
                return [Place("friends", move.by)]
            case m.Draw():
                return [Place("hands", move.by), _DECK]
            case m.Discard() | m.CardMove():
                return [Place("hands", move.by)]
        return super().places(move)

    def natural(self, table: LikeTable, position: Position, mover: int | None) -> Iterator[Gesture]:
        if position.troll is not None:
            drawer = next_to_draw(table, position) if mover is None else mover
            yield Gesture(_DECK, "Draw", m.Draw(by=drawer))
        for seat in table.seats:
            for label, move in _towards(table, position, mover, seat):
                yield Gesture(Place("seat", seat), label, move)
            if mover not in (None, seat):
                continue
            for label, move in _own(table, position, seat, mover == seat):
                yield Gesture(self.places(move)[0], label, move)
            if position.phase != "update":
                # Only its holder sees a hand.
                for card in dict.fromkeys(position.hands[seat] if mover == seat else [None]):
                    play = m.Play(by=seat, card=card)
                    yield Gesture(Place("hands", seat), card or "Play a card", play)

    def unfinished(self, move: Move, position: Position) -> bool:
        return isinstance(move, m.Flip | m.CardMove)

    def faulty(self, rule: str, seat: int, position: Position) -> Place:
        if rule == "like.alliance.reward-limit" and position.discussion:
            return Place("tag-wall" if position.live.side_of(seat) == KEYBOARD else "keyboard")
        parts = (part for part, rules in _FAULTS.items() if rule.startswith(rules))
        return Place(next(parts, "seat"), seat)


def _up_to(held: int) -> range:
    return range(1, max(1, min(held, _MOST_TRIED)) + 1)


def _least(t: LikeTable, p: Position, rising: Iterable[Counted]) -> Counted:
    """A tap stakes as little as it can: one Fan or Friend, unless an own rule asks for more."""
    moves = list(rising if t.own else islice(rising, 1))
    tried = moves if moves[1:] else ()
    return next((move for move in tried if t.step(p, move, Random(0)).legal), moves[0])


def _towards(t: LikeTable, p: Position, mover: int | None, seat: int) -> Iterator[tuple[str, Move]]:
    by, mains, name = p.troll if mover is None else mover, (p.troll, p.tagged), t.players[seat]
    if by is None or seat == mover:
        return
    if p.phase == "keyboard":
        yield f"Pass the Keyboard to {name}", m.PassKeyboard(by=by, target=seat)
    elif p.discussion is None:
        if seat != by:
            tag = _least(
                t, p, (m.Challenge(by=by, target=seat, fans=n) for n in _up_to(p.fans[by]))
            )
            yield f"Tag {name} with {counted(tag.fans or 1, 'Fan')}", tag
    elif seat not in mains:
        for main in [g.seat for g in p.live.groups[:2]] if mover is None else [mover]:
            yield f"{name} joins {t.players[main]}", m.Ally(by=main, helper=seat, fans=1)
    elif mover is not None and mover not in mains:
        yield f"Offer to be {name}'s Ally", m.Ally(by=seat, helper=mover, fans=1)


def _own(t: LikeTable, p: Position, by: int, alone: bool) -> Iterator[tuple[str, Move]]:
    if p.phase == "setup":
        yield "Launch the starting Fans", m.SetupLaunch(by=by, fans=starting_fans(t, p, by))
    elif p.phase == "help":
        yield "Take a Fan", m.TakeFan(by=by)
    else:
        launch = _least(t, p, (m.Launch(by=by, fans=fans) for fans in _up_to(p.fans[by])))
        yield f"Launch {counted(launch.fans or 1, 'Fan')}", launch
    if p.phase == "update":
        yield "Draw", m.Draw(by=by)
    elif p.discussion is None or alone:
        buy = _least(t, p, (m.Buy(by=by, count=count) for count in _up_to(p.fans[by])))
        yield f"Buy {counted(buy.count, 'Friend')}", buy


GESTURES = LikeGestures()
