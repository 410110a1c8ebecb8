"""A form for trying any move at all, built from the same shapes that read files."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.draw.render import render
from tutor.engine.explain import AnyTable
from tutor.engine.fields import Move, Reseating
from tutor.files import records, shapes
from tutor.files.errors import InputError
from tutor.files.tree import from_python
from tutor.ui.kit import Kit, Widget

_MOST = 12
_LEFT_OUT = ("\u2013", None)
# These need free words to go with them, which a scenario file is better at.
_NOT_ASKED = ("if_met", "beside", "kind")
_LABELS = {
    "by": "Who",
    "whats_up": "What's up?",
    "to": "Phase",
    "ally": "Alliance",
    "play": "Play a card",
    "activate": "Superpower",
    "agree": "Agreement",
    "honor": "Keep an Agreement",
    "adjust": "Correction",
}
_SIMPLE = (shapes.Name, shapes.Player, shapes.Number, shapes.Word, shapes.Truth)


def label_of(word: str) -> str:
    return _LABELS.get(word, word.replace("_", " ").capitalize())


def _fields(record: records.Record) -> dict[str, shapes.Shape]:
    skipped = (*_NOT_ASKED, *(() if getattr(record.kind, "needs_player", True) else ["by"]))
    inner = record.keys.when_given
    return {k: s for k, s in inner.items() if isinstance(s, _SIMPLE) and k not in skipped}


class MoveForm:
    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self._moves = {
            word: fields
            for word, record in records.moves(table.ruleset).records.items()
            if set(record.keys.required) <= set(fields := _fields(record))
            and not issubclass(record.kind, Reseating)
        }
        self.values: dict[str, Any] = {"do": "draw", "by": table.players[0]}
        self.open = False
        self._error = ""

    def close(self) -> None:
        self.open, self._error = False, ""

    def draw(self, kit: Kit, attempt: Callable[[Move], None]) -> list[Widget]:
        label = "Close the form" if self.open else "Try any other move"
        toggle = kit.button("form-toggle", label, self._toggle, "rt-quiet")
        if not self.open:
            return [toggle]
        moves = [(label_of(word), word) for word in self._moves]
        fields = [self._select(kit, "do", "Move", moves)]
        fields += [self._field(kit, *field) for field in self._moves[self.values["do"]].items()]
        return [
            toggle,
            kit.box("form-fields", fields, "rt-pairs"),
            kit.html("form-error", render("error.html", error=self._error)),
            kit.button("form-submit", "Try this move", partial(self._submit, attempt)),
        ]

    def _toggle(self) -> None:
        self.open = not self.open

    def _field(self, kit: Kit, key: str, shape: shapes.Shape) -> Widget:
        options: list[tuple[str, Any]]
        match shape:
            case shapes.Name():
                value, change = self.values.get(key, ""), partial(self.values.__setitem__, key)
                return kit.text(f"form-{key}", label_of(key), value, change)
            case shapes.Player():
                options = [(name, name) for name in self._table.players]
            case shapes.Word():
                options = [(label_of(word), word) for word in shape.words]
            case shapes.Truth():
                options = [("Yes", True), ("No", False)]
            case _:
                options = [(str(number), number) for number in range(_MOST + 1)]
        return self._select(kit, key, label_of(key), [_LEFT_OUT, *options])

    def _select(self, kit: Kit, key: str, label: str, options: list[tuple[str, Any]]) -> Widget:
        change = partial(self.values.__setitem__, key)
        return kit.select(f"form-{key}", label, options, self.values.get(key), change)

    def _submit(self, attempt: Callable[[Move], None]) -> None:
        given = {key: self.values.get(key) for key in ("do", *self._moves[self.values["do"]])}
        node = from_python({key: value for key, value in given.items() if value not in (None, "")})
        names = shapes.Names(self._table.players)
        try:
            move = records.moves(self._table.ruleset).read(node, "move", names)
        except InputError as error:
            self._error = error.cause
        else:
            self._error = ""
            attempt(move)
