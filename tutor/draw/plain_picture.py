"""The picture of a game that has none of its own: the position's fields."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from tutor.draw import plain_cards
from tutor.draw.render import fit, wrap
from tutor.engine.fields import UNKNOWN
from tutor.engine.table import Table
from tutor.engine.words import counted, label_of
from tutor.spec import installed

_IN_THE_FRAME = ("phase", "state", "round", "winners", "counters")
_IN_A_SEAT, _LINE, _ROW, _EMPTY = 2, 20, 42, "\u2013"
_WIDE, _NARROW = 320, 160  # the middle, without seats beside it and with them


def plain_picture(t: Table, p: Any) -> dict[str, Any]:
    ruleset = t.ruleset
    spec, width = installed()[ruleset.key], _WIDE if len(t.seats) <= 8 else _NARROW
    left_out = (*_IN_THE_FRAME, *spec.cards)
    fields = {k: v for k, v in asdict(ruleset.look(t, p)).items() if k not in left_out}

    def shown(key: str, value: Any) -> str:
        if isinstance(value, dict):
            return "; ".join(f"{t.players[seat]} {shown(key, own)}" for seat, own in value.items())
        if isinstance(value, tuple | frozenset):
            items = sorted(value) if isinstance(value, frozenset) else value
            return ", ".join(shown(key, item) for item in items) or _EMPTY
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int) and key in ruleset.people:
            return t.players[value]
        return _EMPTY if value in (None, "") else str(value)

    def lines_of(text: str) -> list[str]:
        return wrap(text, width, 15)

    def faces(key: str, value: Any) -> list[str | None]:
        """None for a card that is face down."""
        if isinstance(value, tuple | frozenset):
            items = sorted(value) if isinstance(value, frozenset) else value
        else:
            items = [] if value is None else [value]
        return [None if one is UNKNOWN else shown(key, one) for one in items]

    piles: list[tuple[str, list[str | None]]] = []
    for key, value in _cards_in(t, p, spec.cards):
        if not isinstance(value, dict):
            piles.append((label_of(key), faces(key, value)))
            continue
        for seat, own in value.items():
            if held := faces(key, own):
                piles.append((f"{fit(t.players[seat], 70, 11)}'s {label_of(key).lower()}", held))
    card_rows = plain_cards.in_rows(piles, width)

    each = [key for key, value in fields.items() if isinstance(value, dict)]
    short = [
        k for k in each if not any(isinstance(v, tuple | frozenset) for v in fields[k].values())
    ]
    role = next((k for k in fields if k in ruleset.people and isinstance(fields[k], int)), None)
    badges = {fields[role]: (label_of(role), "#ffd166")} if role else {}
    if ruleset.is_over(p):
        badges = dict.fromkeys(ruleset.winners(p), ("Winner", "#8be0a4"))
    grids = spec.grids
    lines, rows = [], []
    for key, value in fields.items():
        if key in grids:
            cells = [(n, "" if v in (None, "") else shown(key, v)) for n, v in enumerate(value, 1)]
            rows += [cells[at : at + grids[key]] for at in range(0, len(cells), grids[key])]
        elif key in each and key not in short:
            for seat, own in value.items():
                lines += lines_of(f"{label_of(key)} of {t.players[seat]}: {shown(key, own)}")
        elif key not in (*short[:_IN_A_SEAT], role):
            lines += lines_of(f"{label_of(key)}: {shown(key, value)}")
    in_seats, cards_height = short[:_IN_A_SEAT], plain_cards.ROW_HEIGHT * len(card_rows)
    return {
        "strip": (),
        "ending": None,
        "badges": [badges.get(seat) for seat in t.seats],
        "seats": [[(label_of(k), shown(k, fields[k][seat])) for k in in_seats] for seat in t.seats],
        "rows": rows,
        "lines": lines,
        "piles": [f"{caption}: {_in_words(cards)}." for caption, cards in piles],
        "card_rows": card_rows,
        "cards_width": width,
        "middle_height": 16 + _LINE * len(lines) + _ROW * len(rows) + cards_height,
    }


def _cards_in(t: Table, p: Any, names: Sequence[str]) -> list[tuple[str, Any]]:
    """The fields that are drawn as cards, those by player last. A hidden one is face down."""
    if not names:
        return []
    ruleset = t.ruleset
    unseen = {
        k: v for k, v in ruleset.secrets(ruleset.conceal(p, None)).items() if k in ruleset.hidden
    }
    fields = {**asdict(ruleset.look(t, p)), **ruleset.secrets(p), **unseen}
    return sorted(((k, fields[k]) for k in names), key=lambda field: isinstance(field[1], dict))


def _in_words(faces: Sequence[str | None]) -> str:
    if faces and not any(faces):
        return f"{counted(len(faces), 'card')} face down"
    return ", ".join(face or "face down" for face in faces) or "none"
