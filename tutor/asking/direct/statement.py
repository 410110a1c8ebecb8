"""An answer as a sentence that is true by itself, because it says which facts it rests on."""

import re
from collections.abc import Collection, Sequence

from tutor.asking.direct.facts import WHO, WHOM, Stated
from tutor.asking.direct.kinds import ENOUGH, Slot
from tutor.asking.direct.questions import filled_in
from tutor.engine.words import isolated, listed
from tutor.situation.situation import Control

_EITHER = re.compile(r"\[([^]|]*)\|([^]]*)\]")
_FIELD = re.compile(r"\{([\w ]*)\}")
_CHOICE = re.compile(r"<(\w+)>")
_WITH, _AFTER = "with ", "after "


def statement(
    stated: Stated, found: str, facts: Collection[str], others: Sequence[Control], *, is_ours: bool
) -> str:
    """`facts` are those of the reading that it rests on, and `others` those that own rules read.

    In a kind's `says`, `[may|may not]` follows a yes or a no, and `<card>` is that fact's phrase.
    """
    kind, said = stated.kind, stated.said
    phrases = ["in this game now"] if stated.players else ["at this table"] if is_ours else []
    if kind.plain:
        sentence = filled_in(stated.house, kind.says) if kind.plain.says else kind.says
        if any(name in said for name in kind.defaults):
            phrases.append(f"with {_name(found)} as the {kind.plain.answer}")
        first = sentence.split()[0]
        if not stated.house.ruleset.rulebook.is_a_term(first):
            sentence = first.lower() + sentence.removeprefix(first)
    else:
        apart = [name for name in stated.slots if name in facts and f"<{name}>" not in kind.says]
        phrases += filter(None, (_phrase(stated, name) for name in apart))
        clause = _EITHER.sub(lambda either: either[1 if found == "yes" else 2], kind.says)
        clause = _CHOICE.sub(lambda choice: _phrase(stated, choice[1]), clause)
        is_a_role = kind.answer == "name" and not stated.names(found)
        value = f"the {found}" if is_a_role else found
        sentence = _filled(clause, value, isolated(said.get(WHO, "a player"))) + "."
    having = [phrase.removeprefix(_WITH) for phrase in phrases if phrase.startswith(_WITH)]
    parts = [phrase for phrase in phrases if not phrase.startswith((_WITH, _AFTER))]
    if having:
        parts.append(_WITH + listed(having))
    parts += [phrase for phrase in phrases if phrase.startswith(_AFTER)]
    given = f" ({' '.join(map(str, others))})" if others else ""
    return ", ".join([*parts, sentence]) + given


def _phrase(stated: Stated, name: str) -> str:
    slot = stated.slots[name]
    text = stated.said.get(name) or stated.assumed.get(name) or "|".join(slot.choices) or "some"
    if name == WHOM and stated.players:
        return f"against {isolated(text)}"
    if isinstance(slot.told, dict):
        return listed([slot.told[value] for value in text.split("|") if value in slot.told], "or")
    return _filled(slot.told, slot.enough if text == ENOUGH else _shown(stated, slot, text))


def _shown(stated: Stated, slot: Slot, text: str) -> str:
    value = slot.read(text)
    if slot.holds == "numbers":
        players = stated.slots["player"].read(stated.said.get("player", "")) or ()
        if len(players) != len(value):
            return f"scores of {listed(list(map(str, value)))}"
        return listed([f"{_name(one)} on {n}" for one, n in zip(players, value, strict=False)])
    if slot.holds == "names":
        return listed(list(map(_name, value)))
    return _name(value) if slot.holds == "name" else text


def _name(name: str) -> str:
    return "you" if name == "You" else isolated(name)


def _filled(template: str, value: str, who: str = "") -> str:
    """`{}` is the value, `{card}` is so many cards, and `{who}` is the player."""

    def shown(field: re.Match[str]) -> str:
        if field[1] == "who":
            return who
        if not field[1]:
            return _name(value)
        nouns = re.sub("y$", "ie", field[1]) + "s"
        return f"1 {field[1]}" if value == "1" else f"{'no' if value == '0' else value} {nouns}"

    return _FIELD.sub(shown, template)
