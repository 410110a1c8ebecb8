"""Puzzles made from a table's own rules, in positions where random play met them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from tutor.analysis.moves import every_move
from tutor.analysis.trial import RuleExample, examples, random_games
from tutor.engine.fields import THE_TABLE, Move
from tutor.engine.own.conditions import Conditions
from tutor.engine.own.language import TIMES, Holding
from tutor.engine.own.rule import OwnRule, Term
from tutor.engine.own.wording import term_in_words
from tutor.engine.table import Table
from tutor.engine.words import capital, counted
from tutor.learn.puzzles.question import Draft, Question, allowed
from tutor.learn.puzzles.scene import Scene, run
from tutor.learn.puzzles.tables import House, named_table
from tutor.play.offer import deed_in_words

_RULES_TRIED, _MOVES, _FIRST_FEW = 3, 1_500, 6
_NEAR_MISS = 0.35  # or the answer would always be the one that the book does not give


Reading = Callable[[Any], str]


def own_drafts(rng: Random, house: House) -> Iterator[Draft]:
    rules = house.own_rules
    for rule in rng.sample(rules, min(len(rules), _RULES_TRIED)):
        for setup, steps in random_games(house.rules, rng, _MOVES):
            if found := list(islice(examples(rule, setup, steps), _FIRST_FEW)):
                yield from _draft(rng, house, rule, rng.choice(found))


def _draft(rng: Random, house: House, rule: OwnRule, example: RuleExample) -> Iterator[Draft]:
    names = example.setup.table.players
    table, position, move = named_table(house, names), example.position, example.move
    scene = Scene(house, len(names), None, rng)
    scene.names, scene.table, scene.position = names, table, position
    if rule.kind == "forbid" and rng.random() < _NEAR_MISS:
        others = [
            m for m in every_move(table, position) if (type(m), m.by) == (type(move), move.by)
        ]
        move = rng.choice(others or [move])
    who = "the table" if move.by == THE_TABLE else names[move.by]
    deed, story = deed_in_words(table, position, move), _story(table, rule, example, move, who)
    if not rule.effects:
        yield Draft(
            scene, story, allowed(scene, rule.cited, f"May {who} {deed}?", [move], "Yes", "No")
        )
        return
    for question in _results(table, rule, scene, move, f"If {who} were to {deed},"):
        yield Draft(scene, story, question)


def _results(table: Table, rule: OwnRule, scene: Scene, move: Move, if_: str) -> Iterator[Question]:
    """About whatever the rule changes."""
    ruleset, start = table.ruleset, scene.position
    others = table.with_rules([other for other in table.rules if other != rule])
    ours, usual = (run(t, start, [move]).after for t in (table, others))

    def question(text: str, read: Reading, options: list[str]) -> Question:
        def answer(t: Table) -> str:
            return read(run(t, start, [move]).after)

        return Question(rule.cited, f"{if_} {text}", answer, [read(usual), *options], [move])

    if ruleset.is_over(ours) != ruleset.is_over(usual):
        yield question(
            "would the game be over?",
            lambda p: "Yes" if ruleset.is_over(p) else "No",
            ["Yes", "No"],
        )
    for holding in ruleset.language.holdings.values():
        for seat, name in enumerate(table.players):
            if (now := holding.read(ours, seat)) != holding.read(usual, seat):
                near = [str(n) for n in (now + 1, now - 1, now + 2, now + 3) if n >= 0]
                read = partial(_held, holding, seat)
                yield question(f"what would {name}'s {holding.words} be?", read, near)
    if ruleset.leader and getattr(ours, ruleset.leader) != getattr(usual, ruleset.leader):
        asked = f"who would be the {ruleset.leader.title()}?"
        yield question(asked, lambda p: table.players[getattr(p, ruleset.leader)], [*table.players])


def _held(holding: Holding, seat: int, position: object) -> str:
    return str(holding.read(position, seat))


def _story(table: Table, rule: OwnRule, example: RuleExample, move: Move, who: str) -> str:
    """What just happened, and whatever the rules read that the picture does not show."""
    language, said = table.ruleset.language, []
    if example.earlier:
        last = example.earlier[-1]
        said.append(replace(example, position=last.before, move=last.move).verdict().summary)
    for one in table.rules:
        for word, trigger in language.triggers_of(one).items():
            conditions = Conditions(language, word, trigger, table.players)
            made = word == move.word() or (one == rule and one.kind == "call")
            for name in sorted(one.reads & language.facts.keys()):
                term, fact = Term("fact", name), language.facts[name]
                if fact.hidden and (made or name not in TIMES):
                    value = conditions.reader(term)(table, example.position, move.by, {})
                    words = f"{capital(term_in_words(language, one, term))} is"
                    if name in TIMES:
                        period = name.rpartition("_")[2]
                        words = f"So far this {period}, {who} has chosen to {trigger.verb}"
                        value = counted(value, "time")
                    elif fact.sort == "player":
                        value = "nobody" if value is None else table.players[value]
                    said.append(f"{words} {value}.")
    return " ".join(dict.fromkeys(said)) or "The game has just begun."
