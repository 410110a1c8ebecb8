"""The screens of Game of Phones, where they are not the plain ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tutor.engine.fields import MAX_COUNT
from tutor.files import shapes
from tutor.play.match import Entered
from tutor.ui.forms import CardForm, MoveForm
from tutor.ui.game_screens import Screens
from tutor.ui.kit import Kit, Widget
from ..rules.position import CHALLENGES
from .choices import PhonesChoices
from .unfollow import UnfollowScreen

_COUNTS = range(MAX_COUNT + 1)


class PhonesMoveForm(MoveForm):
    not_asked = ("tied", "round")
    texts = ("text",)
    labels = {**MoveForm.labels, "text": "The challenge (optional)"}

    def usual(self, key: str, shape: shapes.Shape, offered: Sequence[Any]) -> Any:
        return {} if key == "cards" else super().usual(key, shape, offered)

    def shortcuts(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        if self.values["do"] == "draw":
            for kind, card in CHALLENGES.items():
                yield kind.title(), f"It is {card}", {"type": kind}

    @property
    def move(self) -> Entered:
        return {**super().move, "cards": self._scores} if "cards" in self.shapes else super().move

    @property
    def _scores(self) -> dict[str, int]:
        """The draft holds only those that were changed, so the others are always the game's."""
        changed = self.values["cards"]
        return {name: changed.get(name, now) for name, now in self.game.position.cards.items()}

    def field(self, kit: Kit, key: str, shape: shapes.Shape) -> Iterator[Widget]:
        position = self.game.position
        if key == "cards":
            for seat, (name, score) in enumerate(self._scores.items()):
                change = partial(_change, self.values[key], name, position.cards[name])
                yield kit.stepper(f"entry-cards-{seat}", name, score, _COUNTS, change)
        elif key == "upgrades":
            change = partial(_change, self.values, key, position.upgrades)
            waiting = self.values.get(key, position.upgrades)
            yield kit.stepper("entry-upgrades", self.label(key), waiting, _COUNTS, change)
        else:
            yield from super().field(kit, key, shape)


def _change(changed: dict[str, Any], key: str, now: int, new: int) -> None:
    if new == now:
        changed.pop(key, None)
    else:
        changed[key] = new


class PhonesCardForm(CardForm):
    carried_over = ("type",)


SCREENS = Screens(
    quick={"unfollow": UnfollowScreen.listed("Game of Phones: who acts, and who picks")},
    move_form=PhonesMoveForm,
    card_form=PhonesCardForm,
    choices=PhonesChoices,
)
