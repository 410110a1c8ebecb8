"""The setup card: the numbers for a table of this size, and the steps in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading
from tutor.engine.own.rule import OwnRule
from tutor.engine.rulebook import Rule
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.session.referee.refereeing import refereeing_of
from tutor.spec import rules_of


@dataclass(frozen=True)
class Figure:
    number: int | None  # None if it depends on the player, or on how the game stands
    label: str
    house_rule: bool = False
    set_by: tuple[str, ...] = ()  # if there is no one number, the rules that say what it is


@dataclass(frozen=True)
class SetupStep:
    rule: Rule
    house_rule: str  # what this table does instead of the book
    written: tuple[WrittenRuling, ...]  # the table's own rulings on it


@dataclass(frozen=True)
class SetupCard:
    figures: tuple[Figure, ...]
    steps: tuple[SetupStep, ...]
    other_house_rules: tuple[str, ...]
    other_written: tuple[WrittenRuling, ...]


def setup_card(players: int, house: HouseRules) -> SetupCard:
    book, refereeing = rules_of(house.game).rulebook, refereeing_of(house.game)
    changed, sentences = house.changed(players), house.sentences(players)
    steps = []
    for rule, option in refereeing.setup_steps:
        own = [one.cited for one in _replacing(house, [rule])]
        instead = " ".join(sentences.pop(key) for key in (option, *own) if key in sentences)
        amending = tuple(ruling for ruling in house.rulings if ruling.amends == rule)
        steps.append(SetupStep(book.rules[rule], instead, amending))
    shown = {step.rule.id for step in steps}
    written = tuple(ruling for ruling in house.rulings if ruling.amends not in shown)
    figures = []
    for label, question, options in refereeing.figures:
        reading = Reading(question.heading, {"players": str(players), **question.facts})
        if options and not changed.keys() & options:
            continue
        if (found := Worked(reading, house)).answer:
            figures.append(Figure(int(found.answer), label, found.basis == "house_rule"))
            continue
        usual = Worked(reading, replace(house, rules=()))
        if own_rules := _replacing(house, usual.rules[:1]):
            said = [one.text for one in own_rules]
            if all(one.kind == "set" and one.when for one in own_rules):
                said.append(f"Otherwise, {usual.answer}.")
            figures.append(Figure(None, label, True, tuple(said)))
            for one in own_rules:
                sentences.pop(one.cited, None)
    return SetupCard(tuple(figures), tuple(steps), tuple(sentences.values()), written)


def _replacing(house: HouseRules, rules: Sequence[str]) -> list[OwnRule]:
    """Return the own rules that set a number in one of the book's rules, or end the game."""
    language = house.ruleset.language
    changing = (one for one in house.rules if one.kind == "set" or one.ends_the_game)
    return [one for one in changing if any(rule in rules for rule in language.bears_on(one))]
