"""The screens of Game of Phones, where they are not the plain ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tutor.engine.fields import MAX_COUNT, Move
from tutor.files import shapes
from tutor.ui.forms import CardForm, MoveForm
from tutor.ui.game_screens import Screens
from tutor.ui.kit import Kit, Widget
from tutor.ui.practice.game import Decision, PracticeScreen
from ..rules import moves as m
from .unfollow import UnfollowScreen

_ONE_TAP: dict[type[Move], str] = {
    m.Draw: "Draw a card",
    m.Respond: "Respond",
    m.SitOut: "Sit out",
    m.Hold: "Hold it for later",
}
_BY_PLAYER = {m.Pick: "Pick", m.Unfollow: "Unfollow"}
_MOST_BUTTONS = 3


class PhonesPracticeScreen(PracticeScreen):
    def decisions(self) -> Iterator[Decision]:
        practice, view = self.practice, self.practice.view
        for opening in view.openings:
            make = partial(self.make, opening.move())
            if opening.kind in _ONE_TAP:
                yield Decision(opening.kind.word(), _ONE_TAP[opening.kind], make)
            elif verb := _BY_PLAYER.get(opening.kind):
                seat, few = opening.about["target"], len(view.may(opening.kind)) <= _MOST_BUTTONS
                name = practice.table.players[seat]
                yield Decision(f"{verb}-{seat}", f"{verb} {name}" if few else name, make)
        if practice.held_back and practice.waiting:
            label = "Settle it now" if isinstance(practice.held_back, m.Award) else "Go on"
            yield Decision(f"done-{view.public.state}", label, self.go_on)


class PhonesMoveForm(MoveForm):
    not_asked = ("tied", "round")
    labels = {**MoveForm.labels, "text": "The challenge (optional)"}

    def usual(self, key: str, shape: shapes.Shape, offered: Sequence[Any]) -> Any:
        if key in ("cards", "upgrades"):
            return self.game.position[key]
        return super().usual(key, shape, offered)

    def field(self, kit: Kit, key: str, shape: shapes.Shape) -> Iterator[Widget]:
        if key != "cards":
            yield from super().field(kit, key, shape)
            return
        scores, counts = self.values[key], range(MAX_COUNT + 1)
        for seat, name in enumerate(self.players):
            score = partial(scores.__setitem__, name)
            yield kit.stepper(f"entry-cards-{seat}", name, scores[name], counts, score)


class PhonesCardForm(CardForm):
    carried_over = ("type",)


SCREENS = Screens(
    quick={"unfollow": UnfollowScreen.listed("Game of Phones: who acts, and who picks")},
    move_form=PhonesMoveForm,
    card_form=PhonesCardForm,
    practice=PhonesPracticeScreen,
)
