"""From a question's words to its kind and facts, with the readings that come next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import prod
from pathlib import Path

from msgspec import Struct, msgpack

from tutor.asking.direct.kinds import ANSWERS, VAGUE, Kinds, Reading, Slot, kinds_of
from tutor.asking.direct.network import Layer, Linear, Network, NetworkWeights
from tutor.asking.direct.tokens import Token, tokens
from tutor.asking.matrix import softmax
from tutor.asking.vocabulary import english
from tutor.spec import installed

NO_KIND = "none"
LONGEST = 60  # words and stops; a longer story is more than any kind holds
_WORTH_A_THOUGHT = 0.02
Chances = dict[str, float]


class ReaderWeights(Struct, frozen=True, kw_only=True):
    digest: str  # of what it was trained on
    usual: dict[str, int]
    labels: list[str]  # the ranker's
    network: NetworkWeights
    whole: Layer  # from the question to `choices(kinds, labels)`, one after another
    each: tuple[Layer, Layer]  # from a word to `tags(kinds)`


def choices(kinds: Kinds, labels: Sequence[str]) -> dict[str, list[str]]:
    """What is chosen once for a whole question. An empty value is a fact that no word implies."""
    implied = {name: fact for name, fact in kinds.facts.items() if fact.holds == "number"}
    values = {name: ["", *(fact.choices or VAGUE)] for name, fact in implied.items()}
    return {
        "<heading>": [NO_KIND, *kinds.questions],
        "<label>": list(labels),
        "<answer>": list(ANSWERS),
        **values,
    }


def tags(kinds: Kinds) -> list[str]:
    return ["", *(name for name, fact in kinds.facts.items() if not fact.choices)]


def may_tag(fact: Slot, token: Token) -> bool:
    return not fact.choices and fact.holds.startswith("number") == (token.number is not None)


def tagged(kinds: Kinds, said: Sequence[Token], chosen: Sequence[str]) -> dict[str, str]:
    """The facts that words give. Numbers with the same tag add up, unless it holds a list."""
    found = {}
    for name in sorted(set(chosen) - {""}):
        values = [token.value for token, tag in zip(said, chosen, strict=True) if tag == name]
        if (holds := kinds.facts[name].holds) == "number":
            values = [str(sum(map(int, values)))]
        elif holds != "numbers":
            values = list({value.casefold(): value for value in values}.values())
        found[name] = ", ".join(values)
    return found


@dataclass(frozen=True)
class Guess:
    reading: Reading
    chance: float
    # Each differs in one choice. They have that choice's number, and their odds against this one.
    rivals: Sequence[tuple[int, float, Reading]] = ()


class Heard:
    """One question, as the network heard it."""

    def __init__(self, reader: "Reader", said: Sequence[Token]) -> None:
        self._kinds, self._said = reader.kinds, said
        states = reader.network.states(said)
        self._whole = whole = reader.chances(said, states)
        self._each = cache(lambda at: reader.tag_scores(states[at]))
        self.labels, wanted = whole["<label>"], whole["<answer>"]
        # "Who shuffles?" is much like "Do we shuffle?", but a yes does not answer it.
        self.headings = whole["<heading>"]
        for heading in self._kinds.questions:
            self.headings[heading] *= wanted[self._kinds.of(heading).answer]

    def guess(self, heading: str) -> Guess:
        names = self._kinds.of(heading).defaults
        facts = {name: self._kinds.facts[name] for name in names}
        implied = [name for name in names if name in self._whole]
        options = [self._whole[name] for name in implied]
        options += self._tag_chances(facts)
        best = [max(one, key=one.__getitem__) for one in options]

        def reading(chosen: Sequence[str]) -> Reading:
            found = {name: value for name, value in zip(implied, chosen, strict=False) if value}
            return Reading(heading, found | tagged(self._kinds, self._said, chosen[len(implied) :]))

        rivals = [
            (at, chance / one[best[at]], reading([*best[:at], value, *best[at + 1 :]]))
            for at, one in enumerate(options)
            for value, chance in one.items()
            if value != best[at] and chance > _WORTH_A_THOUGHT
        ]
        chance = prod(one[value] for one, value in zip(options, best, strict=True))
        return Guess(reading(best), chance, sorted(rivals, key=lambda rival: -rival[1]))

    def _tag_chances(self, facts: Mapping[str, Slot]) -> list[Chances]:
        """For each word. A fact that holds one value goes to the word that is surest of it."""
        found = []
        for at, token in enumerate(self._said):
            own = [name for name, fact in facts.items() if may_tag(fact, token)]
            found.append(softmax({tag: self._each(at)[tag] if own else 0 for tag in ["", *own]}))
        taken: dict[str, str] = {}
        for at in sorted(range(len(found)), key=lambda at: -max(found[at].values())):
            value = self._said[at].value
            left = {tag: p for tag, p in found[at].items() if taken.get(tag, value) == value}
            # What was ruled out still counts as half a doubt.
            found[at] = {tag: 2 * p / (1 + sum(left.values())) for tag, p in left.items()}
            if (tag := max(left, key=left.__getitem__)) and facts[tag].is_single:
                taken[tag] = value if facts[tag].holds == "name" else ""
        return found


class Reader:
    def __init__(self, kinds: Kinds, weights: ReaderWeights) -> None:
        self.kinds, self._usual = kinds, weights.usual
        self._choices, self._tags = choices(kinds, weights.labels), tags(kinds)
        self.network = Network(weights.network, english())
        self._whole, self._each = Linear(weights.whole), list(map(Linear, weights.each))

    def hear(self, question: str) -> Heard | None:
        said = tokens(question, english(), self._usual)
        return Heard(self, said) if 0 < len(said) <= LONGEST else None

    def chances(self, said: Sequence[Token], states: list[list[float]]) -> dict[str, Chances]:
        """For each of the choices that are made once for a whole question."""
        strongest = [max(column) for column in zip(*states, strict=True)]
        scores = iter(self._whole(strongest + self.network.bag(said)))
        return {
            name: softmax(dict(zip(values, scores, strict=False)))
            for name, values in self._choices.items()
        }

    def tag_scores(self, state: list[float]) -> Chances:
        hidden = [max(0.0, value) for value in self._each[0](state)]
        return dict(zip(self._tags, self._each[1](hidden), strict=True))


def reader_file(game: str) -> Path:
    return installed()[game].folder / "questions" / "reader.msgpack"


@cache
def reader(game: str) -> Reader | None:
    if not reader_file(game).exists():
        return None
    weights = msgpack.decode(reader_file(game).read_bytes(), type=ReaderWeights)
    return Reader(kinds_of(game), weights)
