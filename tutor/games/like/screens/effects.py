"""Entering what a card did, for a move at the table."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tutor.engine.fields import MAX_COUNT
from tutor.ui.kit import Kit, Widget

_COUNTED = ("who", "count")
# Each effect's name on the page, and its fields.
KINDS: dict[str, tuple[str, tuple[str, ...]]] = {
    "gain_fans": ("Gain Fans", _COUNTED),
    "lose_fans": ("Lose Fans", _COUNTED),
    "steal_fans": ("Steal Fans", ("who", "from", "count")),
    "change_wall": ("Change a Wall", ("who", "likes", "losers")),
    "draw_cards": ("Draw cards", _COUNTED),
    "discard_cards": ("Discard cards", _COUNTED),
    "gain_friends": ("Gain Friends", _COUNTED),
    "lose_friends": ("Lose Friends", _COUNTED),
    "remove_profile": ("Lose the Profile", ("who",)),
    "end_discussion": ("End the Discussion", ()),
}
_LABELS = {"who": "Who", "from": "From", "count": "How many", "likes": "Likes", "losers": "Losers"}
_MOST = 16  # one for each player twice over


def effects_editor(
    kit: Kit, effects: list[dict[str, Any]], people: Sequence[str], actor: str
) -> Iterator[Widget]:
    """It changes `effects` in place. `actor` is who an effect is on unless it says otherwise."""
    for number, effect in enumerate(effects):
        key = f"effect-{number}"
        remove = kit.wiping(partial(effects.pop, number))
        parts = [
            *_fields(kit, key, effect, people, actor),
            kit.button(f"{key}-remove", "Remove this effect", remove, "rt-bare"),
        ]
        yield kit.box(key, parts, "rt-pairs rt-effect")
    if len(effects) < _MOST:
        add = partial(effects.append, {"do": next(iter(KINDS))})
        yield kit.button("effect-add", "Add an effect", add, "rt-quiet")


def _fields(
    kit: Kit, key: str, effect: dict[str, Any], people: Sequence[str], actor: str
) -> Iterator[Widget]:
    def change_kind(do: str) -> None:
        kept = {field: value for field, value in effect.items() if field in KINDS[do][1]}
        effect.clear()
        effect.update(kept, do=do)
        if "from" in KINDS[do][1]:
            effect["from"] = next(name for name in people if name != effect.get("who", actor))

    kinds = [(label, do) for do, (label, _) in KINDS.items()]
    yield kit.select(f"{key}-do", "Effect", kinds, effect["do"], change_kind)
    for field in KINDS[effect["do"]][1]:
        label, change = _LABELS[field], partial(effect.__setitem__, field)
        if field in ("who", "from"):
            names = [(name, name) for name in people]
            yield kit.select(f"{key}-{field}", label, names, effect.get(field, actor), change)
        else:
            usual, least = (1, 0) if field == "count" else (0, -MAX_COUNT)
            allowed = range(least, MAX_COUNT + 1)
            yield kit.stepper(f"{key}-{field}", label, effect.get(field, usual), allowed, change)
