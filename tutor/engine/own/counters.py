"""The effects that keep a number for each player. Every game has them."""

from collections.abc import Mapping
from typing import Any

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.fields import MAX_COUNT
from tutor.engine.own import memory
from tutor.engine.own.language import EffectKind

COUNTED = Note("", "{who}'s count of {counter} is now {total}.")


def _set(p: Any, run: Run, values: Mapping[str, Any], total: int) -> Any:
    what, seat = memory.tally(values["counter"]), values["who"]
    total = max(0, min(total, MAX_COUNT))
    if total != memory.times(p, what, seat):
        run.say(COUNTED, who=seat, counter=values["counter"], total=total)
    return memory.with_count(p, what, seat, total)


def _changed(sign: int) -> Any:
    def apply(t: Any, p: Any, run: Run, values: Mapping[str, Any]) -> Any:
        now = memory.times(p, memory.tally(values["counter"]), values["who"])
        return _set(p, run, values, now + sign * values["count"])

    return apply


def _reset(t: Any, p: Any, run: Run, values: Mapping[str, Any]) -> Any:
    return _set(p, run, values, 0)


def _kind(label: str, change: str, apply: Any, *more_fields: str) -> EffectKind:
    words, fields = f"{{owned}} {change}", ("counter", "who", *more_fields)
    owned = "who", "count of {counter}"
    return EffectKind(
        label, words, apply, fields, only_notes=True, owned=owned, who_is_described=False
    )


COUNTER_EFFECTS = {
    "add": _kind("Add to a counter", "goes up by {count}", _changed(1), "count"),
    "subtract": _kind("Take from a counter", "goes down by {count}", _changed(-1), "count"),
    "reset": _kind("Set a counter to 0", "goes back to 0", _reset),
}
