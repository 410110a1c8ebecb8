"""A scenario file: one format for a test, a lesson, a saved game and a question."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.ruleset import Ruleset
from tutor.files import records
from tutor.files.errors import InputError, in_file
from tutor.files.header import HEADER, read_header, read_tree
from tutor.files.house_rules import HouseRules, is_house_rules
from tutor.files.packs import is_pack
from tutor.files.setup import Setup, read_setup, setup_shapes
from tutor.files.shapes import Keys, ListOf, Names, Raw, Shape, Text, Word
from tutor.files.tree import Node
from tutor.games import RULESETS
from tutor.scenario.expect import step_expectations


@dataclass(frozen=True)
class Choice:
    """A move for a learner to try, and what its author expects of it."""

    move: Move
    expect: Mapping[str, Any]
    label: str
    line: int | None


@dataclass(frozen=True)
class ScenarioStep(Choice):
    say: str = ""  # a lesson stops here, and says this
    tries: tuple[Choice, ...] = ()  # other moves to offer beside this one


@dataclass(frozen=True)
class Scenario:
    file: str
    title: str
    intro: str
    outro: str
    about: tuple[str, ...]
    setup: Setup
    steps: tuple[ScenarioStep, ...]
    expect: Mapping[str, Any]


@cache
def top_keys(ruleset: Ruleset) -> Keys:
    book = ruleset.rulebook
    shapes: dict[str, Shape] = {
        **HEADER,
        "title": Text(),
        "about": ListOf(Word([*book.rules, *book.rulings], what="rule or ruling id")),
        "intro": Text(),
        "outro": Text(),
        **setup_shapes(ruleset),
        "steps": ListOf(Raw()),
        "expect": Raw(),
    }
    return Keys(shapes, ("game", "players"))


@cache
def choice_shape(ruleset: Ruleset) -> records.Deeds:
    return _moves_with(ruleset, {})


@cache
def step_shape(ruleset: Ruleset) -> records.Deeds:
    return _moves_with(ruleset, {"say": Text(), "try": ListOf(Raw())})


def _moves_with(ruleset: Ruleset, more: Mapping[str, Shape]) -> records.Deeds:
    extra = {"expect": step_expectations(ruleset), "label": Text(), **more}
    return records.Deeds([action.move for action in ruleset.actions], ruleset, "move", extra)


def load_scenario(path: Path, houses: Mapping[str, HouseRules]) -> Scenario:
    return read_scenario(read_tree(path), path, houses)


def read_scenario(node: Node, path: Path, houses: Mapping[str, HouseRules]) -> Scenario:
    with in_file(path):
        if is_house_rules(node):
            raise InputError("these are house rules, not a scenario: use --house-rules.", node.line)
        if is_pack(node):
            raise InputError("this is a card pack: name it in a scenario's 'packs'.", node.line)
        ruleset = read_header(node, "scenario", top_keys(next(iter(RULESETS.values()))).shapes)
        found = top_keys(ruleset).read(node, "scenario", Names())
        setup = read_setup(found, ruleset, houses.get(ruleset.key), path.parent)
        names, expect = Names(setup.table.players), found.get("expect")
        return Scenario(
            file=str(path),
            title=found.get("title", ""),
            intro=found.get("intro", ""),
            outro=found.get("outro", ""),
            about=found.get("about", ()),
            setup=setup,
            steps=tuple(_read_step(step, ruleset, names) for step in found.get("steps", ())),
            expect=records.view(ruleset).read(expect, "expect", names) if expect else {},
        )


def _read_step(node: Node, ruleset: Ruleset, names: Names) -> ScenarioStep:
    move, more = step_shape(ruleset).read_with_extras(node, "steps", names)
    tries = tuple(_read_choice(choice, ruleset, names) for choice in more.get("try", ()))
    expect, label, say = more.get("expect", {}), more.get("label", ""), more.get("say", "")
    return ScenarioStep(move, expect, label, node.line, say, tries)


def _read_choice(node: Node, ruleset: Ruleset, names: Names) -> Choice:
    move, more = choice_shape(ruleset).read_with_extras(node, "try", names)
    return Choice(move, more.get("expect", {}), more.get("label", ""), node.line)
