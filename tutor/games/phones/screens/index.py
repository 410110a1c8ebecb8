"""The screens of Game of Phones, where they are not the plain ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tutor.engine.fields import MAX_COUNT
from tutor.files import shapes
from tutor.ui.forms import CardForm, MoveForm
from tutor.ui.game_screens import Screens
from tutor.ui.kit import Kit, Widget
from .practice import PhonesPracticeScreen
from .unfollow import UnfollowScreen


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
