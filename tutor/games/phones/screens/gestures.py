"""Game of Phones on its picture: tap the card to draw, and a phone to respond, pick or Unfollow."""

from collections.abc import Iterator, Sequence

from tutor.draw.picture import Place
from tutor.engine.fields import Move
from tutor.ui.gestures import Gesture, Gestures
from ..rules import moves as m
from ..rules.pick import whose_turn
from ..rules.position import PhonesTable, Position
from ..rules.unfollow import FINALISTS

_MIDDLE = Place("middle")


class PhonesGestures(Gestures):
    def places(self, move: Move) -> Sequence[Place]:
        own = super().places(move)
        return [*own, _MIDDLE] if isinstance(move, m.Draw | m.Hold) else own

    def unfinished(self, move: Move, position: Position) -> bool:
        return isinstance(move, m.Draw) and position.deck is None

    def natural(
        self, table: PhonesTable, position: Position, mover: int | None
    ) -> Iterator[Gesture]:
        turn, kind = whose_turn(table, position), position.challenge
        by = next(seat for seat in (mover, turn, position.influencer) if seat is not None)
        if kind is None:
            yield Gesture(_MIDDLE, "Draw a card", m.Draw(by=by))
        elif mover is None and position.phase == "respond":
            yield Gesture(_MIDDLE, "Go on", m.Complete() if kind == "upgrade" else m.Reveal())
        for seat, name in enumerate(table.players if kind else ()):
            at = Place("seat", seat)
            if position.phase == "respond" and mover in (None, seat):
                yield Gesture(at, "Respond", m.Respond(by=seat))
            elif kind == "download" and mover is None:
                yield Gesture(at, f"{name} won it", m.Award(target=seat))
            elif kind == "unfollow" and len(position.face_up) != FINALISTS:
                yield Gesture(at, f"Unfollow {name}", m.Unfollow(by=by, target=seat))
            else:
                yield Gesture(at, f"Pick {name}", m.Pick(by=by, target=seat))


GESTURES = PhonesGestures()
