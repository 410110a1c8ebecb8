"""The facts of a reading: those that were said, those that are assumed, and a control for each."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tutor.asking.direct.kinds import MOST, Fact, Reading, kinds_of
from tutor.asking.direct.staging import seats
from tutor.engine.words import fold
from tutor.files.house_rules import HouseRules

WHO = "who"  # in a question about a game under way
NOT_SAID = "not said"
_USUAL_TABLE, _LISTED, _LONGEST_LIST = 4, 12, 12
_SAMPLES = {"seat": "Ana, Ben, Cho, Dev", "player": "Ana, Ben", "up": "Ben, Cho"}
_SAMPLE_NAMES = ("Ana", "Ben", "Cho", "Dev")


@dataclass(frozen=True)
class Control:
    fact: str
    label: str
    value: str
    options: Mapping[str, str]  # none for a fact that is typed
    assumed: bool = False
    at: int | None = None  # its place, in a fact that holds a list

    def __str__(self) -> str:
        return f"{self.label}: {self.options.get(self.value, self.value)}."


class Told:
    def __init__(self, reading: Reading, house: HouseRules, players: Sequence[str] = ()) -> None:
        kinds = kinds_of(house.game)
        self._heading, self._house = reading.heading, house
        self._defaults = kinds.of(reading.heading).defaults
        self.facts = {name: kinds.facts[name] for name in self._defaults}
        if players:
            self.facts[WHO] = Fact("The player", "Who is meant?", choices={p: p for p in players})
        self.given = {name: text for name, text in reading.facts.items() if name in self.facts}
        figures = {name: self._figure(name, text) for name, text in self.given.items()}
        self.said = {n: text for n, text in figures.items() if self.facts[n].read(text) is not None}
        for name in list(self.said):
            same = self._same(name)
            if same and same <= self.said.keys() and self.facts[name].choices:
                del self.said[name]  # figures are the more exact
        self.assumed = {n: self.said.pop(n) for n in list(self.said) if self.given[n] == "some"}
        for name, default in self._defaults.items():
            lapsed = (self.said | self.assumed).get(self.facts[name].unless, "0") != "0"
            if default and not lapsed and name not in self.said:
                self.assumed.setdefault(name, default)

    def values(self) -> dict[str, Any]:
        optional = {name: None for name, default in self._defaults.items() if default == ""}
        texts = self.assumed | self.said
        return optional | {name: self.facts[name].read(text) for name, text in texts.items()}

    @property
    def lists_names(self) -> bool:
        return any(self.facts[name].holds == "names" for name in self.said)

    def changed(self, control: Control, text: str) -> Reading:
        if control.at is not None:
            row = (c for c in self.controls() if c.fact == control.fact)
            text = ",".join(text if c.at == control.at else c.value or "0" for c in row)
        name = control.fact
        kept = {n: t for n, t in self.given.items() if n not in self._same(name)}
        kept = {n: t for n, t in kept.items() if name not in self._same(n)}
        return Reading(self._heading, kept | {name: text})

    def controls(self) -> Iterator[Control]:
        values = self.values()
        for name, fact in self.facts.items():
            value, text = values.get(name), (self.assumed | self.said).get(name, "")
            if fact.holds == "numbers":
                counts = [*map(str, value or ()), *[""] * _LONGEST_LIST]
                for at, player in enumerate((values.get("player") or [])[:_LONGEST_LIST]):
                    options = _with_blank(_numbers(fact, counts[at]))
                    yield Control(name, player, counts[at], options, at=at)
            elif fact.holds == "names":
                yield Control(name, fact.label, ", ".join(value or ()), {})
            elif fact.holds == "name":
                listed = [*(values.get("seat") or ()), *filter(None, [value])]
                names = {one: one for one in {fold(one): one for one in listed}.values()}
                yield Control(
                    name, fact.label, value or "", _with_blank(names) if values.get("seat") else {}
                )
            else:
                options = fact.choices or _numbers(fact, text)
                text = text if fact.choices or value is None else str(value)
                blank = not text or not self._defaults.get(name)
                yield Control(
                    name,
                    fact.label,
                    text,
                    _with_blank(options) if blank else options,
                    name in self.assumed,
                )

    def _same(self, name: str) -> set[str]:
        return set(self.facts[name].instead_of.split()) & self.facts.keys()

    def _figure(self, name: str, text: str) -> str:
        fact = self.facts[name]
        if fact.choices or fact.holds != "number":
            return text
        if text == "full" and fact.full:
            return str(getattr(self._house.table(seats([], _USUAL_TABLE)).options, fact.full))
        return {"none": "0", "some": str(fact.some)}.get(text, text)


def with_samples(game: str, heading: str) -> Reading:
    """With names filled in, so that a kind can be tried with no typing."""
    kinds, names = kinds_of(game), iter(_SAMPLE_NAMES)
    defaults = kinds.of(heading).defaults
    facts = {name: _SAMPLES[name] for name in defaults if name in _SAMPLES}
    single = (
        n for n in defaults if kinds.facts[n].holds == "name" and not kinds.facts[n].instead_of
    )
    return Reading(heading, facts | {name: next(names) for name in single})


def _numbers(fact: Fact, text: str) -> dict[str, str]:
    most = min(MOST, max(_LISTED, int(text or 0) + _LISTED // 2))
    return {str(number): str(number) for number in range(fact.least, most + 1)}


def _with_blank(options: Mapping[str, str]) -> dict[str, str]:
    return {"": NOT_SAID, **options}
