"""The picture of a game that has none of its own: the position's fields."""

from typing import Any

from msgspec.structs import asdict

from tutor.draw.render import wrap
from tutor.engine.table import Table
from tutor.engine.words import label_of

_IN_THE_FRAME = ("phase", "state", "round", "winners")
_IN_A_SEAT, _LINE = 2, 20
_WIDE, _NARROW = 320, 160  # the middle, without seats beside it and with them


def plain_picture(t: Table, p: Any) -> dict[str, Any]:
    ruleset = t.ruleset
    fields = {k: v for k, v in asdict(ruleset.look(t, p)).items() if k not in _IN_THE_FRAME}

    def shown(key: str, value: object) -> str:
        if isinstance(value, tuple):
            return " ".join(shown(key, item) for item in value) or "\u2013"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int) and key in ruleset.people:
            return t.players[value]
        return "\u2013" if value in (None, "") else str(value)

    each = [key for key, value in fields.items() if isinstance(value, dict)]
    roles = [key for key in fields if key in ruleset.people and isinstance(fields[key], int)]
    badges: dict[int, tuple[str, str]] = {}
    if ruleset.is_over(p):
        badges = dict.fromkeys(ruleset.winners(p), ("Winner", "#8be0a4"))
    elif roles:
        badges = {fields[roles[0]]: (label_of(roles[0]), "#ffd166")}
    lines = []
    for key, value in fields.items():
        if key in each[_IN_A_SEAT:]:
            value = ", ".join(f"{t.players[s]} {shown(key, v)}" for s, v in value.items())  # noqa: PLW2901
        if key not in (*each[:_IN_A_SEAT], *roles[:1]):
            text = f"{label_of(key)}: {shown(key, value)}"
            lines += wrap(text, _WIDE if len(t.seats) <= 8 else _NARROW, 15)
    return {
        "strip": (),
        "badges": [badges.get(seat) for seat in t.seats],
        "seats": [
            [(label_of(k), shown(k, fields[k][s])) for k in each[:_IN_A_SEAT]] for s in t.seats
        ],
        "lines": lines,
        "middle_height": 16 + _LINE * len(lines),
    }
