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


_FIELDS = ("counter", "who", "count")
COUNTER_EFFECTS = {
    "add": EffectKind(
        "Add to a counter", "{who}'s count of {counter} goes up by {count}", _changed(1), _FIELDS
    ),
    "subtract": EffectKind(
        "Take from a counter",
        "{who}'s count of {counter} goes down by {count}",
        _changed(-1),
        _FIELDS,
    ),
    "reset": EffectKind(
        "Set a counter to 0",
        "{who}'s count of {counter} goes back to 0",
        lambda t, p, run, values: _set(p, run, values, 0),
        _FIELDS[:2],
    ),
}
