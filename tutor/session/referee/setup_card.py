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
    steps = []
    for rule, option in refereeing.setup_steps:
        # An own rule that sets the step's number, or ends the game, takes the book's place too.
        changing = (one for one in house.rules if one.kind == "set" or one.ends_the_game)
        own = [one.cited for one in changing if rule in house.ruleset.language.bears_on(one)]
        instead = " ".join(sentences.pop(key) for key in (option, *own) if key in sentences)
        amending = tuple(ruling for ruling in house.rulings if ruling.amends == rule)
        steps.append(SetupStep(book.rules[rule], instead, amending))
    shown = {step.rule.id for step in steps}
    written = tuple(ruling for ruling in house.rulings if ruling.amends not in shown)
    figures = []
    for label, question, options in refereeing.figures:
        reading = Reading(question.heading, {"players": str(players), **question.facts})
        if (not options or changed.keys() & options) and (found := Worked(reading, house)).answer:
            figures.append(Figure(int(found.answer), label, found.basis == "house_rule"))
    return SetupCard(tuple(figures), tuple(steps), tuple(sentences.values()), written)
