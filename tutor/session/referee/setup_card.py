"""The setup card: the numbers for a table of this size, and the steps in order."""

from dataclasses import dataclass

from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading
from tutor.engine.rulebook import Rule
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.session.referee.refereeing import refereeing_of
from tutor.spec import rules_of


@dataclass(frozen=True)
class Figure:
    number: int
    label: str
    house_rule: bool = False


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
    steps = tuple(
        SetupStep(
            book.rules[rule],
            sentences.pop(option, "") if option else "",
            tuple(ruling for ruling in house.rulings if ruling.amends == rule),
        )
        for rule, option in refereeing.setup_steps
    )
    shown = {step.rule.id for step in steps}
    written = tuple(ruling for ruling in house.rulings if ruling.amends not in shown)
    figures = []
    for label, question, options in refereeing.figures:
        reading = Reading(question.heading, {"players": str(players), **question.facts})
        if (not options or changed.keys() & options) and (found := Worked(reading, house)).answer:
            figures.append(Figure(int(found.answer), label, found.basis == "house_rule"))
    return SetupCard(tuple(figures), steps, tuple(sentences.values()), written)
