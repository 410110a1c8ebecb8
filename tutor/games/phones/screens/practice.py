"""The human's choices at a practice Game of Phones, and the phones that are face up."""

from collections.abc import Iterator
from functools import partial

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.engine.words import capital
from tutor.session.practice.names import HUMAN
from tutor.ui.gestures import Gesture
from tutor.ui.kit import Kit, Widget
from tutor.ui.practising.game import Decision, PracticeScreen
from tutor.ui.tabletop import Touch
from ..rules import moves as m
from ..teaching.practice import PhonesPractice
from ..teaching.responses import choices

_ONE_TAP: dict[type[Move], str] = {
    m.Draw: "Draw a card",
    m.Respond: "Respond",
    m.SitOut: "Sit out",
    m.Hold: "Hold it for later",
}
_BY_PLAYER = {m.Pick: "Pick", m.Unfollow: "Unfollow"}


class PhonesPracticeScreen(PracticeScreen):
    practice: PhonesPractice

    def decisions(self) -> Iterator[Decision]:
        practice, view = self.practice, self.practice.view
        for opening in view.openings:
            make = partial(self.make, opening.move())
            if opening.kind is m.Respond and view.public.challenge != "download":
                yield from self._responses()
            elif opening.kind is m.Hold and not practice.is_slow:
                continue  # its results are on the table
            elif opening.kind in _ONE_TAP:
                yield Decision(opening.kind.word(), _ONE_TAP[opening.kind], make)
            elif verb := _BY_PLAYER.get(opening.kind):
                seat = opening.about["target"]
                yield Decision(f"{verb}-{seat}", self.aimed(verb, seat), make)

    def aimed(self, verb: str, seat: int) -> str:
        if not (shown := self.practice.shown(self.practice.game.now)):
            return super().aimed(verb, seat)
        return f"{verb} {self.practice.table.players[seat]}: {shown.get(seat, 'no response')}"

    def onward(self, held_back: Move) -> str:
        return "Settle it now" if isinstance(held_back, m.Award) else "Go on"

    def touches(self, gesture: Gesture) -> Iterator[Touch]:
        judged = self.practice.view.public.challenge != "download"
        if isinstance(gesture.move, m.Respond) and gesture.offered and judged:
            yield from (Touch(gesture.place, label, show) for _, label, show in self._responses())
        else:
            yield from super().touches(gesture)

    def hand(self, kit: Kit) -> Widget | None:
        practice = self.practice
        votes = any(None not in call.ranges["target"] for call in practice.calls)
        judging = practice.waiting and (votes or any(map(practice.view.may, _BY_PLAYER)))
        if judging or not (shown := practice.shown(practice.game.now)):
            return None
        text = render("phones/shown.html", shown=shown, names=practice.table.players)
        return kit.html("hand", text)

    def _responses(self) -> Iterator[Decision]:
        for style, text in enumerate(choices(self.practice.game.now.text)):
            yield Decision(f"respond-{style}", capital(text), partial(self._respond, style))

    def _respond(self, style: int) -> None:
        self.practice.talk.choice = style
        self.make(m.Respond(by=HUMAN))
