"""A scenario file: one format for a test, a lesson, a saved game and a question."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from tutor.engine.fields import MAX_COUNT, Move, Reseating
from tutor.engine.own.rule import HOUSE
from tutor.engine.ruleset import Ruleset
from tutor.engine.seating import Join
from tutor.files import records
from tutor.files import shapes as s
from tutor.files.errors import InputError, in_file
from tutor.files.header import header, read_header, read_tree
from tutor.files.house_rules import HouseRules, is_house_rules
from tutor.files.packs import is_pack
from tutor.files.setup import Setup, read_setup, setup_shapes
from tutor.files.shapes import Names, entry
from tutor.files.tree import Map, Node
from tutor.play.match import Match
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict
from tutor.scenario.expect import Illegal, step_expectations
from tutor.scenario.migration import Found, migrated
from tutor.scenario.passage import Passage, mentions_shape, passage_shape, read_passage, text_shapes
from tutor.spec import rulesets

_KEPT_AS_READ = ("title", "intro", "outro", "outro_mentions", "follows", "minutes", "about")
LINES_LEARNED = 3
_GUESS = s.Keys({"value": s.Raw(), "feedback": s.Text()}, ("value",), blanks=False)


@dataclass(frozen=True)
class Choice:
    """A move for a learner to try, and what its author expects of it."""

    move: Move
    expect: Mapping[str, Any] = field(default_factory=dict)
    label: str = ""
    line: int | None = None
    feedback: str = ""  # the author's, for a learner who chooses it

    def seats_other_players(self, verdict: Verdict) -> bool:
        """Whether a seat came or went against the file's word, so that its names no longer fit."""
        as_expected = verdict.legal != bool(self.expect.get("illegal"))
        return isinstance(self.move, Reseating) and not as_expected


@dataclass(frozen=True)
class ScenarioStep(Choice):
    say: str = ""  # a lesson stops here, and says this
    tries: tuple[Choice, ...] = ()  # other moves to offer beside this one
    hint: str = ""
    rule: str | None = None  # what the step teaches, if not its verdict's first rule
    goal: Mapping[str, Any] = field(default_factory=dict)  # what a right move must bring about
    match: tuple[str, ...] | None = None  # keys that it must share with a legal move written here
    predict: str | None = None  # the position's field that the learner foretells
    of: int | None = None
    choices: tuple[Any, ...] = ()  # the author's answers to a prediction, as `foretold` gives them
    remarks: Mapping[Any, str] = field(default_factory=dict)  # feedback, for each of those
    mentions: tuple[str, ...] = ()  # options and rules that its words state as the book has them
    assumes: Mapping[str, Any] | None = None  # all that its words say of the position before it

    def foretold(self, position: NamedPosition) -> Any:
        """Returns the answer to this step's prediction, if its move leads to this position."""
        value = position[str(self.predict)]
        return _frozen(value if self.of is None else value[position.engine_table.players[self.of]])


@dataclass(frozen=True)
class Takeaway:
    """A line of what a lesson has taught."""

    say: str
    mentions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scenario:
    file: str
    setup: Setup
    steps: tuple[ScenarioStep, ...]
    expect: Mapping[str, Any]
    title: str = ""
    intro: str = ""
    outro: str = ""
    outro_mentions: tuple[str, ...] = ()
    learned: tuple[Takeaway, ...] = ()
    follows: Mapping[str, str] = field(default_factory=dict)  # fields that go with an option
    minutes: int | None = None
    about: tuple[str, ...] = ()
    passages: tuple[Passage, ...] = ()
    expect_line: int | None = None
    staged: bool = True  # false for a lesson of words alone, which needs no table
    options: Mapping[str, Any] = field(default_factory=dict)  # those that the file itself sets
    stale: tuple[str, ...] = ()  # its own options and rules that the house-rules file does not have

    @property
    def is_lesson(self) -> bool:
        return bool(self.passages) or any(step.say for step in self.steps)


@cache
def top_keys(ruleset: Ruleset) -> s.Keys:
    book = ruleset.rulebook
    option = s.Word(book.options, what="option")
    takeaway = s.Keys({"say": s.Text(), "mentions": mentions_shape(ruleset)}, ("say",))
    shapes: dict[str, s.Shape] = {
        **header(),
        "title": s.Text(),
        "about": s.ListOf(s.Word([*book.rules, *book.rulings], what="rule or ruling id")),
        "intro": s.Text(),
        "outro": s.Text(),
        "outro_mentions": mentions_shape(ruleset),
        "learned": s.ListOf(s.ShortOrFull(s.Text(), takeaway)),
        "follows": s.Keys(dict.fromkeys(_number_fields(ruleset), option)),
        "minutes": s.Number(1, MAX_COUNT),
        **setup_shapes(ruleset),
        "steps": s.ListOf(s.Raw()),
        "expect": s.Raw(records.expected(ruleset)),
    }
    return s.Keys(shapes, ("game", "players"))


@cache
def choice_shape(ruleset: Ruleset) -> records.Deeds:
    return _moves_with(ruleset, {})


@cache
def step_shape(ruleset: Ruleset) -> records.Deeds:
    view = records.view(ruleset)
    foreseeable = [key for key, shape in view.keys.shapes.items() if _has_few_values(shape)]
    lesson_keys: dict[str, s.Shape] = {
        **text_shapes(ruleset),
        "try": s.ListOf(s.Raw(choice_shape(ruleset))),
        "goal": view,
        "match": s.ListOf(
            s.Word(records.moves(ruleset).all_shapes, what="key of a move"), or_one=True
        ),
        "predict": s.Word(foreseeable),
        "of": s.Player(),
        "choices": s.ListOf(s.Raw()),
    }
    return _moves_with(ruleset, lesson_keys)


def _number_fields(ruleset: Ruleset) -> list[str]:
    """Returns the fields of positions and of moves that hold numbers."""
    kinds = (records.view(ruleset), *records.moves(ruleset).records.values())
    fields = (pair for kind in kinds for pair in kind.keys.when_given.items())
    return [key for key, shape in fields if isinstance(_of_one_player(shape), s.Number)]


def _of_one_player(shape: s.Shape) -> s.Shape:
    return shape.value if isinstance(shape, s.ByPlayer) else shape


def _has_few_values(shape: s.Shape) -> bool:
    match shape:
        case s.Maybe(shape=inner) | s.ListOf(item=inner):
            return isinstance(inner, s.Player)
        case s.ByPlayer(value=inner):
            return isinstance(inner, s.Number)
        case _:
            return isinstance(shape, s.Player | s.Number | s.Word)


def _moves_with(ruleset: Ruleset, more: Mapping[str, s.Shape]) -> records.Deeds:
    extra = {"expect": step_expectations(ruleset), "label": s.Text(), "feedback": s.Text(), **more}
    return records.Deeds([action.move for action in ruleset.actions], ruleset, "move", extra)


def load_scenario(path: Path, houses: Mapping[str, HouseRules]) -> Scenario:
    return read_scenario(read_tree(path), path, houses)


def read_scenario(
    node: Node, path: Path, houses: Mapping[str, HouseRules], *, uploaded: bool = False
) -> Scenario:
    with in_file(path):
        if is_house_rules(node):
            raise InputError("these are house rules, not a scenario: use --house-rules.", node.line)
        if is_pack(node):
            raise InputError("this is a card pack: name it in a scenario's 'packs'.", node.line)
        ruleset = read_header(node, "scenario", top_keys(rulesets()[0]).shapes)
        found = top_keys(ruleset).read(node, "scenario", Names())
        folder = None if uploaded else path.parent
        read = partial(_read_found, path, ruleset, houses.get(ruleset.key), folder)
        return migrated(found, ruleset, read)


class _StepReader:
    """Reads steps in order, keeping track of who is at the table."""

    def __init__(self, setup: Setup) -> None:
        self.names = Names(setup.table.players, setup.table.rules)
        self.steps: list[ScenarioStep] = []
        self.passages: list[Passage] = []
        self._ruleset, self._game = setup.table.ruleset, Match(setup)
        self._played = 0
        self._on_course = True  # every join and leave went as the file says

    def read(self, node: Node) -> None:
        if _has_no_move(node, self._ruleset):
            self.passages.append(read_passage(node, self._ruleset, len(self.steps), self.names))
            return
        move, more, after = self._move(step_shape(self._ruleset), node, "steps")
        tries = tuple(map(self._choice, more.pop("try", ())))
        foretold = records.view(self._ruleset).keys.shapes.get(more.get("predict", ""))
        if "choices" in more:
            more["remarks"] = _read_guesses(more["choices"], foretold, after, node.line)
            more["choices"] = tuple(more["remarks"])
        step = ScenarioStep(move, line=node.line, tries=tries, **more)
        if isinstance(foretold, s.ByPlayer) != (step.of is not None):
            cause = "'of' names the player when 'predict' is something that each player has"
            raise InputError(f"{cause}, and only then.", node.line)
        if step.predict and (tries or step.expect.get("illegal")):
            raise InputError("a step with 'predict' is a legal move, and has no 'try'.", node.line)
        self.steps.append(step)
        self.names = after

    def _choice(self, node: Node) -> Choice:
        move, more, _ = self._move(choice_shape(self._ruleset), node, "try")
        return Choice(move, line=node.line, **more)

    def _move(self, shape: records.Deeds, node: Node, key: str) -> tuple[Move, Any, Names]:
        """Returns the move, its other keys, and the players after it, whom those keys name."""
        names = self.names
        move, beside = shape.split(node, key, names)
        if isinstance(move, Reseating):
            illegal = entry(entry(beside, "expect"), "illegal")
            if not (illegal and Illegal(self._ruleset).read(illegal, "illegal", names)):
                names = Names(self._players_after(move), names.rules)
        return move, shape.extra.read(beside, key, names), names

    def _players_after(self, move: Reseating) -> Sequence[str]:
        """Where a join names no seat, only the game so far can say where the newcomer sits."""
        if isinstance(move, Join) and move.after is None:
            while self._on_course and self._played < len(self.steps):
                step = self.steps[self._played]
                self._played += 1
                self._on_course = not step.seats_other_players(self._game.play_move(step.move))
            if self._on_course and (verdict := self._game.judge_move(move)):
                return verdict.table_after.players
        return move.seated(self.names.players) or self.names.players


def _read_found(
    path: Path, ruleset: Ruleset, house: HouseRules | None, folder: Path | None, found: Found
) -> Scenario:
    setup = read_setup(found, ruleset, house, folder)
    reader, expect = _StepReader(setup), found.get("expect")
    for written in found.get("steps", ()):
        reader.read(written)
    return Scenario(
        file=str(path),
        **{key: found[key] for key in _KEPT_AS_READ if key in found},
        learned=_read_learned(found.get("learned", ())),
        setup=setup,
        steps=tuple(reader.steps),
        expect=records.expected(ruleset).read(expect, "expect", reader.names) if expect else {},
        passages=tuple(reader.passages),
        expect_line=expect and expect.line,
        staged=bool(reader.steps) or "given" in found,
        options=found.get("house_rules", {}),
        stale=tuple(_differences(setup, house)) if house else (),
    )


def _read_learned(lines: Sequence[str | dict[str, Any]]) -> tuple[Takeaway, ...]:
    if len(lines) > LINES_LEARNED:
        raise InputError(f"'learned' takes at most {LINES_LEARNED} lines. Put the rest in 'outro'.")
    return tuple(Takeaway(line) if isinstance(line, str) else Takeaway(**line) for line in lines)


def _differences(setup: Setup, house: HouseRules) -> Iterator[str]:
    """Yields the options, rules and rulings that a scenario has and these house rules do not."""
    for key, value in setup.table.chosen.items():
        if value != house.options.get(key, getattr(setup.table.book, key)):
            yield key
    yield from (rule.cited for rule in setup.house.rules if rule not in house.rules)
    yield from (HOUSE + one.id for one in setup.house.rulings if one not in house.rulings)


def _has_no_move(node: Node, ruleset: Ruleset) -> bool:
    """A step with a move's keys has forgotten its `do`, and is told so."""
    if not isinstance(node, Map) or entry(node, "do") or not node.entries:
        return False
    own = passage_shape(ruleset).shapes
    keys = s.Keys(step_shape(ruleset).all_shapes | own).nodes(node, "steps").keys()
    return "answers" in keys or keys <= own.keys()


def _read_guesses(
    nodes: Sequence[Node], shape: s.Shape | None, names: Names, line: int | None
) -> dict[Any, str]:
    """Returns the answers that an author offers for a prediction, each with its feedback."""
    if shape is None:
        raise InputError("'choices' goes with 'predict'. To offer other moves, use 'try'.", line)
    shape = _of_one_player(shape)
    given: list[dict[str, Any]] = [
        _GUESS.read(n, "choices", names) if isinstance(n, Map) else {"value": n} for n in nodes
    ]
    nodes = [one["value"] for one in given]
    if isinstance(shape, s.ListOf):  # of players, whom a position lists in their seats' order
        values = [sorted(set(s.Maybe(shape).read(node, "choices", names) or ())) for node in nodes]
    else:
        values = [shape.read(node, "choices", names) for node in nodes]
    written = (_frozen(shape.write(value, names)) for value in values)
    guesses = {value: one.get("feedback", "") for value, one in zip(written, given, strict=True)}
    if len(guesses) < 2:
        raise InputError("'choices' needs at least two different answers.", line)
    return guesses


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
