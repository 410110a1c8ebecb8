"""A form for trying any move at all, built from the same shapes that read files."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w
from markupsafe import escape

from tutor.engine.fields import Move
from tutor.files import records, shapes
from tutor.files.errors import InputError
from tutor.play.game import Game
from tutor.ui.parts import Frame, box, html, show, styled

_MOST = 12
_LEFT_OUT = "–"  # noqa: RUF001
# These need free words or lists to go with them, which a scenario file is better at.
_NOT_ASKED = ("if_met", "beside", "kind")
_LABELS = {"by": "Who", "whats_up": "What's up?", "to": "Phase"}


def _label(word: str) -> str:
    return _LABELS.get(word, word.replace("_", " ").capitalize())


def _control(key: str, shape: shapes.Shape, players: tuple[str, ...]) -> Any:
    """The widget for one field, or None for a field that the form does not ask for."""
    shape = shape.shape if isinstance(shape, shapes.Maybe) else shape
    values: list[Any]
    match shape:
        case shapes.Name():
            return w.Text(description=_label(key))
        case shapes.Player():
            values = [(name, name) for name in players]
        case shapes.Number():
            values = [(str(number), number) for number in range(_MOST + 1)]
        case shapes.Word():
            values = [(_label(word), word) for word in shape.words]
        case shapes.Truth():
            values = [("Yes", True), ("No", False)]
        case _:
            return None
    return w.Dropdown(description=_label(key), options=[(_LEFT_OUT, None), *values])


class MoveForm:
    def __init__(self, frame: Frame, game: Game, attempt: Callable[[Move], None]) -> None:
        self._game, self._attempt = game, attempt
        self.controls: dict[str, Any] = {}
        self._asked: dict[str, list[str]] = {}
        for word, record in records.moves(game._table.ruleset).records.items():
            self._add_move(word, record)
        self.move = w.Dropdown(description="Move", options=[(_label(m), m) for m in self._asked])
        for offer in game.offers()[:1]:
            self.move.value, self.controls["by"].value = offer.do, offer.by
        self.move.observe(lambda _: self._show_fields(), "value")
        self.error = html("rt-error")
        self.submit = frame.button("Try this move", self._submit)
        fields = box([self.move, *self.controls.values()], "rt-fields")
        self.widget = styled(
            w.Accordion([box([fields, self.error, self.submit])], titles=["Try any other move"]),
            "rt-form",
        )
        self._show_fields()

    def _add_move(self, word: str, record: records.Record) -> None:
        asked = []
        for key, shape in record.keys.shapes.items():
            if key in _NOT_ASKED:
                continue
            if key not in self.controls and (control := _control(key, shape, self._game.players)):
                self.controls[key] = control
            if key in self.controls:
                asked.append(key)
        if set(record.keys.required) <= set(asked):
            needs_player = getattr(record.kind, "needs_player", True)
            self._asked[word] = [key for key in asked if key != "by" or needs_player]

    def _show_fields(self) -> None:
        self.error.value = ""
        for key, control in self.controls.items():
            show(control, key in self._asked[self.move.value])

    def _submit(self) -> None:
        values = {key: self.controls[key].value for key in self._asked[self.move.value]}
        fields = {key: value for key, value in values.items() if value not in (None, "")}
        try:
            move = self._game._read(self.move.value, None, fields)
        except InputError as error:
            self.error.value = f'<p role="alert">{escape(error.cause)}</p>'
            return
        self.error.value = ""
        self._attempt(move)
