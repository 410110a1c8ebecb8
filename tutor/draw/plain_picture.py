"""The picture of a game that has none of its own: the position's fields."""

from typing import Any

from msgspec.structs import asdict

from tutor.draw.render import wrap
from tutor.engine.table import Table
from tutor.engine.words import label_of
from tutor.spec import installed

_IN_THE_FRAME = ("phase", "state", "round", "winners", "counters")
_IN_A_SEAT, _LINE, _ROW, _EMPTY = 2, 20, 42, "\u2013"
_WIDE, _NARROW = 320, 160  # the middle, without seats beside it and with them


def plain_picture(t: Table, p: Any) -> dict[str, Any]:
    ruleset = t.ruleset
    fields = {k: v for k, v in asdict(ruleset.look(t, p)).items() if k not in _IN_THE_FRAME}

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
        return wrap(text, _WIDE if len(t.seats) <= 8 else _NARROW, 15)

    each = [key for key, value in fields.items() if isinstance(value, dict)]
    short = [
        k for k in each if not any(isinstance(v, tuple | frozenset) for v in fields[k].values())
    ]
    role = next((k for k in fields if k in ruleset.people and isinstance(fields[k], int)), None)
    badges = {fields[role]: (label_of(role), "#ffd166")} if role else {}
    if ruleset.is_over(p):
        badges = dict.fromkeys(ruleset.winners(p), ("Winner", "#8be0a4"))
    grids = installed()[ruleset.key].grids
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
    in_seats = short[:_IN_A_SEAT]
    return {
        "strip": (),
        "ending": None,
        "badges": [badges.get(seat) for seat in t.seats],
        "seats": [[(label_of(k), shown(k, fields[k][seat])) for k in in_seats] for seat in t.seats],
        "rows": rows,
        "lines": lines,
        "middle_height": 16 + _LINE * len(lines) + _ROW * len(rows),
    }
