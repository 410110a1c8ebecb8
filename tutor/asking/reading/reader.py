"""What the model makes of a question: the rule, what is asked, the events and the facts."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from math import prod
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.asking.direct.kinds import CLAIMS, UNSAID, VAGUE, YES_OR_NO, Kinds, Reading, kinds_of
from tutor.asking.reading.encoder import encoded, normed, softmax
from tutor.asking.reading.stored import Array, Records, linear, rows
from tutor.asking.reading.tokens import STOPS, Token, tokens, whole_names
from tutor.asking.reading.vocabulary import END, START, english
from tutor.spec import installed, rules_of

CARD, OTHER = "card", "other"  # the topics of questions that no rule answers
NO_KIND, OPEN, MERE_NAME = "none", "open", "<name>"
TOPIC, KIND, FORM, OPPOSITE = "<topic>", "<kind>", "<form>", "<opposite>"
LONGEST = 70  # words and stops; a longer story is more than any kind holds
_WORTH_A_THOUGHT, _SURE_OF_AN_ASIDE = 0.02, 0.5
_VERBS = "can|could|may|must|do|does|did|is|are|am|was|will|would|should|has|have"
_ASKING = re.compile(rf"\?|\b({_VERBS}|right|true|correct|ok|okay|allowed|legal|yeah|yes|fine)\b")
_A_CHOICE = re.compile(rf"\b({_VERBS})\b[^,.?]* or (?!not|more|fewer|less|what|any|some)[^,.?]*$")
Chances = dict[str, float]


def questions_asked(kinds: Kinds, topics: Sequence[str]) -> dict[str, list[str]]:
    """What is chosen first, with the values of each."""
    forms = [OPEN, YES_OR_NO, *CLAIMS]
    return {TOPIC: list(topics), KIND: [NO_KIND, *kinds.kinds], FORM: forms}


def facts_implied(kinds: Kinds) -> dict[str, list[str]]:
    """The facts and events that no single word gives. The empty value is one that is not said."""
    implied = {name: fact for name, fact in kinds.facts.items() if fact.holds == "number"}
    values = {name: ["", UNSAID, *(fact.choices or VAGUE)] for name, fact in implied.items()}
    return {OPPOSITE: ["", "yes"], **values}


def tags(kinds: Kinds) -> list[str]:
    """The facts that a word can give."""
    return ["", MERE_NAME, *(name for name, fact in kinds.facts.items() if not fact.choices)]


def tags_for(kinds: Kinds, facts: Sequence[str], *, is_number: bool) -> list[str]:
    given = (name for name in facts if not kinds.facts[name].choices)
    own = [name for name in given if kinds.facts[name].holds.startswith("number") == is_number]
    return ["", *own] if is_number else ["", MERE_NAME, *own]


def tagged(kinds: Kinds, said: Sequence[Token], chosen: Sequence[str]) -> dict[str, str]:
    """The facts that words give. Numbers with the same tag add up, unless it holds a list."""
    found = {}
    for name in sorted(set(chosen) - {"", MERE_NAME}):
        values = [token.value for token, tag in zip(said, chosen, strict=True) if tag == name]
        if (holds := kinds.facts[name].holds) == "number":
            values = [str(sum(map(int, values)))]
        elif holds != "numbers":
            values = list({value.casefold(): value for value in values}.values())
        found[name] = ", ".join(values)
    return found


class Guess(NamedTuple):
    reading: Reading
    chance: float
    names_others: bool  # whether it names players who have no part in the reading


class Reader:
    """One game's first and last layers, around the shared encoder."""

    def __init__(self, game: str) -> None:
        self.kinds, self.layers = kinds_of(game), Records(reader_file(game))[0]
        self.notes = json.loads(reader_file(game).with_suffix(".json").read_text("utf-8"))
        self.asked = questions_asked(self.kinds, self.notes["topics"])
        self.implied, self.tags = facts_implied(self.kinds), tags(self.kinds)


class Heard:
    """One question, as the model heard it."""

    def __init__(self, reader: Reader, question: str) -> None:
        self._reader, self._kinds, layers = reader, reader.kinds, reader.layers
        self._said = whole_names(tokens(question))
        self.words = " ".join(token.word for token in self._said if token.word not in STOPS)
        spoken = [START, *(token.word for token in self._said[-LONGEST:]), END]
        vectors = np.array(list(map(english().vector, spoken)))
        vectors += rows(layers, "places.weight", slice(len(spoken)))
        states = encoded(normed(layers, "norm", vectors))
        self._whole, self._words = states.mean(0), linear(layers, "word", states)
        asked = _chances(reader.asked, linear(layers, "asked", self._whole))
        self.topics, self._kind, self._form = asked[TOPIC], asked[KIND], asked[FORM]

    def takes_a_yes(self) -> bool:
        """False for a remark that asks nothing, and for a choice: "do we pick or deal them?"."""
        text = " ".join(token.word for token in self._said)
        return bool(_ASKING.search(text)) and not _A_CHOICE.search(text.rstrip("?.! "))

    def guesses(self) -> list[Guess]:
        """The readings that are worth a thought, the likeliest first."""
        if len(self._said) > LONGEST:
            return []
        kinds = (kind for kind in self._kinds.kinds if self._kind[kind] > _WORTH_A_THOUGHT)
        return sorted(chain(*map(self._guesses, kinds)), key=lambda guess: -guess.chance)

    def _guesses(self, kind: str) -> Iterator[Guess]:
        """Yield the likeliest reading as this kind, and those that differ in one choice."""
        kinds, layers = self._kinds, self._reader.layers
        row = self._reader.asked[KIND].index(kind)
        in_view = (self._words + rows(layers, "by_kind.weight", row)).clip(0)
        scores = linear(layers, "implied", np.concatenate([in_view.max(0), self._whole]))
        scores[1] += rows(layers, "opposite.weight", row) @ self._whole
        implied = _chances(self._reader.implied, scores)

        answer = kinds.kinds[kind].answer
        # "Who shuffles?" is much like "Do we shuffle?", but a yes does not answer it.
        form = max((answer, YES_OR_NO), key=self._form.__getitem__)
        events = [name for name in kinds.events_for(kind) if implied[name]["yes"] > 0.5]
        claims = [CLAIMS[answer]] if form != answer else []
        facts = list(dict.fromkeys([*kinds.defaults(kind, events), *claims, *kinds.anywhere]))
        chosen = [*kinds.events_for(kind), *kinds.defaults(kind, events)]
        options = {name: implied[name] for name in chosen if name in implied}
        if form == YES_OR_NO:
            options[OPPOSITE] = implied[OPPOSITE]
        asides = [name for name in kinds.anywhere if name not in chosen]
        tag_chances = self._tag_chances(facts, linear(layers, "tag", in_view[1:-1]))
        besides = tagged(kinds, self._said, [_aside(one, asides) for one in tag_chances.values()])
        options |= tag_chances
        best = {name: max(one, key=one.__getitem__) for name, one in options.items()}

        def guess(values: Mapping[str, str]) -> Guess:
            found = besides | {name: values[name] for name in chosen if values.get(name)}
            found |= dict.fromkeys(claims, UNSAID)
            found |= tagged(kinds, self._said, [values[at] for at in tag_chances])
            reading = Reading(f"not {kind}" if values.get(OPPOSITE) else kind, found)
            chance = prod(options[name][value] for name, value in values.items())
            chance *= self._kind[kind] * self._form[form]
            return Guess(reading, chance, MERE_NAME in values.values())

        yield guess(best)
        for name, one in options.items():
            others = (v for v in one if v != best[name] and one[v] > _WORTH_A_THOUGHT / 4)
            yield from (guess(best | {name: value}) for value in others)

    def _tag_chances(self, facts: Sequence[str], tag_scores: Array) -> dict[str, Chances]:
        """By each word's place. A fact that holds one value goes to the word surest of it."""
        kinds, found = self._kinds, []
        for token, scores in zip(self._said, tag_scores, strict=True):
            own = tags_for(kinds, facts, is_number=token.number is not None)
            chances = softmax(scores[[self._reader.tags.index(tag) for tag in own]])
            found.append(dict(zip(own, chances.tolist(), strict=True)))
        taken: dict[str, str] = {}
        for at in sorted(range(len(found)), key=lambda at: -max(found[at].values())):
            value = self._said[at].value
            left = {tag: p for tag, p in found[at].items() if taken.get(tag, value) == value}
            # What was ruled out still counts as half a doubt.
            found[at] = {tag: 2 * p / (1 + sum(left.values())) for tag, p in left.items()}
            tag = max(left, key=left.__getitem__)
            if tag in kinds.facts and kinds.facts[tag].is_single:
                taken[tag] = value if kinds.facts[tag].holds == "name" else ""
        return {str(at): chances for at, chances in enumerate(found)}


def _aside(chances: Chances, asides: Sequence[str]) -> str:
    """The fact that a word gives besides the kind's own, if we are sure of one.

    Those facts decide little, so their chances go to the empty tag.
    """
    taken = {name: chances.pop(name) for name in asides if name in chances}
    chances[""] += sum(taken.values())
    return next((name for name in taken if taken[name] > _SURE_OF_AN_ASIDE), "")


def _chances(choices: Mapping[str, Sequence[str]], scores: Array) -> dict[str, Chances]:
    """`scores` has those of each choice's values, one choice after another."""
    found, start = {}, 0
    for name, values in choices.items():
        chances = softmax(scores[start : start + len(values)])
        found[name] = dict(zip(values, chances.tolist(), strict=True))
        start += len(values)
    return found


def by_rule(game: str, topics: Chances) -> Chances:
    """The chance of each rule, with those of the rulings on it."""
    book = rules_of(game).rulebook
    found = {rule: topics[rule] for rule in book.rules}
    for ruling in book.rulings.values():
        found[ruling.rule] += topics[ruling.id]
    return found


def reader_file(game: str) -> Path:
    return installed()[game].folder / "questions" / "reader.npy"


@cache
def reader(game: str) -> Reader | None:
    """None for a game with no training."""
    return Reader(game) if reader_file(game).exists() else None
