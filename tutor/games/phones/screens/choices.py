"""One seat's choices at a Game of Phones, and the pretend phones that are face up."""

from collections.abc import Iterator
from functools import partial

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.engine.words import capital
from tutor.session.view import Opening
from tutor.ui.gestures import Gesture
from tutor.ui.kit import Kit, Widget
from tutor.ui.playing.choices import Choices, Decision, Row
from tutor.ui.tabletop import Touch
from ..rules import moves as m
from ..teaching.responses import choices
from ..teaching.session import PhonesSession

_ONE_TAP: dict[type[Move], str] = {
    m.Draw: "Draw a card",
    m.Respond: "Respond",
    m.SitOut: "Sit out",
    m.Hold: "Hold it for later",
}
_BY_PLAYER = {m.Pick: "Pick", m.Unfollow: "Unfollow"}


class PhonesChoices(Choices):
    session: PhonesSession

    @property
    def _has_own_deck(self) -> bool:
        return self.view.public.deck is None

    @property
    def _chooses_a_style(self) -> bool:
        return self.session.pretends and self.view.public.challenge != "download"

    def questions(self) -> Iterator[Row]:
        if self._has_own_deck:
            yield from self.prompted(lambda move: move["do"] == "draw")

    def decisions(self) -> Iterator[Decision]:
        session = self.session
        for opening in self.view.openings:
            kind, make = opening.kind, self.makes(opening.move())
            if kind is m.Respond and self._chooses_a_style:
                yield from self._responses()
            elif kind is m.Respond and not session.pretends:
                yield Decision("respond", "I have my response", make)
            elif kind is m.Hold and session.pretends and not session.is_slow:
                continue  # its results are on the table
            elif kind in _ONE_TAP and not (kind is m.Draw and self._has_own_deck):
                yield Decision(kind.word(), _ONE_TAP[kind], make)
            elif verb := _BY_PLAYER.get(kind):
                seat = opening.about["target"]
                yield Decision(f"{verb}-{seat}", self.aimed(verb, seat), make)

    def aimed(self, verb: str, seat: int) -> str:
        if not (shown := self.session.shown(self.game.now)):
            return super().aimed(verb, seat)
        return f"{verb} {self.names[seat]}: {shown.get(seat, 'no response')}"

    def onward(self, held_back: Opening) -> Iterator[Decision]:
        yield self.done("Settle it now" if held_back.kind is m.Award else "Go on")

    def touches(self, gesture: Gesture) -> Iterator[Touch]:
        if isinstance(gesture.move, m.Respond) and gesture.offered and self._chooses_a_style:
            yield from (Touch(gesture.place, one.label, one.action) for one in self._responses())
        else:
            yield from super().touches(gesture)

    def hand(self, kit: Kit) -> Widget | None:
        session = self.session
        votes = any(None not in call.ranges["target"] for call in session.calls(self.seat))
        judging = session.waiting and (votes or any(map(self.view.may, _BY_PLAYER)))
        if judging or not (shown := session.shown(self.game.now)):
            return None
        return kit.html("hand", render("phones/shown.html", shown=shown, names=self.names))

    def _responses(self) -> Iterator[Decision]:
        for style, text in enumerate(choices(self.view.public.text)):
            yield Decision(f"respond-{style}", capital(text), partial(self._respond, style))

    def _respond(self, style: int) -> None:
        self.session.choose_style(self.seat, style)
        self.screen.make(m.Respond(by=self.seat))
