"""A lesson as one table gets it: played under that table's rules, less what cannot hold there.

The script is played twice, under the rules that it was written for and under the table's. The
first game only shows which of the author's words are still true. The learner sees the second.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from tutor.engine.own.rule import HOUSE
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.setup import Setup
from tutor.learn.marks import OptionMarks, marked_in
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.reasons import at_your_table, contradicts, house_sentences, superseded_rules
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.scenario.check import choice_problems
from tutor.scenario.expect import position_problems
from tutor.scenario.passage import Passage
from tutor.scenario.scenario import LINES_LEARNED, Choice, Scenario, ScenarioStep

HouseNote = str | WrittenRuling  # the sentence of an option or an own rule, or a written ruling


@dataclass(frozen=True)
class Stop:
    """A point at which the lesson waits for the learner."""

    number: int  # among the stops as they are written, from 0
    step: ScenarioStep | Passage  # a passage with no words stands for a step that is left out
    rule: str | None  # the one that it teaches
    played: range  # the moves of the log that the script made by itself since the last stop
    notes: tuple[HouseNote, ...]  # the house rules that bear on it


@dataclass(frozen=True)
class Line:
    """Something that the lesson has taught."""

    text: str
    written: bool = False  # by the author, in Markdown


class Edition:
    def __init__(self, lesson: Scenario, house: HouseRules, written_for: Struct) -> None:
        """`written_for` holds the options that the author had in mind."""
        self.lesson, self.house = lesson, house
        self.game = Match(_setup_under(house, lesson.setup))
        self.stops: list[Stop] = []
        self.left_out = 0
        self._written = Match(lesson.setup)
        options = asdict(self.game.table.options)
        self._changed = {key for key, value in asdict(written_for).items() if value != options[key]}
        # Those that differ from the book, at any size of table, and that the lesson does not set.
        self._unusual = {k for k, v in house.changed().items() if v != lesson.options.get(k)}
        before = lesson.setup.house
        self._new_rules = [rule for rule in house.rules if rule not in before.rules]
        # A mark would state the option's value, which is not the number at this table.
        self._set = {rule.on[0] for rule in self._new_rules if rule.kind == "set"}
        self._new_rulings = [ruling for ruling in house.rulings if ruling not in before.rulings]
        self._marks = OptionMarks(options, house.changed())
        self._seen = 0  # moves of the log
        self._refusals: list[Verdict] = []  # of moves that the script expected to make
        self._told: set[HouseNote] = set()  # among the lines learned
        self._met: list[Verdict] = []  # on the steps' answers
        self._play()

        taught = [*filter(None, (stop.rule for stop in self.stops)), *lesson.about]
        self.ending = range(self._seen, len(self.game.log))
        mentioned = [*lesson.outro_mentions, *(m for line in lesson.learned for m in line.mentions)]
        notes = self._notes({*taught, *mentioned}, [*self.game.log, *self._refusals])
        self.learned = self._learned(taught)
        self.notes = tuple(note for note in notes if note not in self._told)
        holds = not self.left_out and self._summary_holds(
            lesson.outro, lesson.outro_mentions, taught
        )
        self.outro = self._marks.fill(lesson.outro) if holds else ""

    def _learned(self, taught: Sequence[str]) -> list[Line]:
        """The author's lines, or the house rules that make one untrue; then the rules taught."""
        table, lines = self.game.table, []
        for line in self.lesson.learned:
            # Without `mentions`, its author may not have thought of other tables.
            stated = set(line.mentions or {*taught, *_options_about(taught, table)})
            if self._summary_holds(line.say, stated - marked_in(line.say), taught):
                lines.append(Line(self._marks.fill(line.say), written=True))
                self._told.update(self._notes(marked_in(line.say), ()))
            elif instead := self._tell(
                house_sentences(table, stated | marked_in(line.say) & self._set)
            ):
                lines.append(Line(instead))

        left = {*table.ruleset.rulebook.rules, *(own.cited for own in table.rules)}
        left -= {rule for line in self.lesson.learned for rule in line.mentions}
        left -= {ruling.amends for ruling in self.house.rulings}
        superseded = superseded_rules(table)
        for rule in chain(taught, (cited for verdict in self._met for cited in verdict.rules)):
            if len(lines) == LINES_LEARNED:
                break  # a verdict's rules are slow to find
            if rule not in left:
                continue
            left.remove(rule)
            if rule not in superseded and not rule.startswith(HOUSE):
                lines.append(Line(table.rule(rule).text))
            elif instead := self._tell(house_sentences(table, [rule])):
                lines.append(Line(instead))
        return lines

    def _tell(self, sentences: Sequence[str]) -> str:
        """Those of these house rules that the ending has not yet stated, as a line."""
        new = [sentence for sentence in sentences if sentence not in self._told]
        self._told.update(new)
        return at_your_table(new)

    def _summary_holds(self, text: str, stated: Collection[str], taught: Collection[str]) -> bool:
        """No move tests a summary, so even a rule that only forbids may make it false."""
        ruleset = self.game.ruleset
        rules = ruleset.rulebook.rules.keys() & stated or taught
        for own in self._new_rules:
            if own.kind == "forbid" and any(r in rules for r in ruleset.language.bears_on(own)):
                return False
        return self._text_holds(text, rules, stated)

    def _play(self) -> None:
        number = 0
        for step in _in_order(self.lesson):
            kept = self._stop_at(step, number) if step.say else None
            number += bool(step.say)
            if isinstance(step, Passage):
                continue
            same_players = self._same_players()
            if self._written.play_move(step.move) and same_players:
                self._make(kept if isinstance(kept, ScenarioStep) else step)
            if kept:
                self._seen = len(self.game.log)

    def _make(self, step: ScenarioStep) -> None:
        """Play the step's move or, if this table refuses it, another of its right answers."""
        for choice in filter(_is_legal, (step, *step.tries)):
            if verdict := self.game.play_move(choice.move):
                return
            self._refusals.append(verdict)

    def _same_players(self) -> bool:
        """Moves name seats, so the script means nothing once this table has refused a join."""
        return self.game.players == self._written.players

    def _stop_at(self, step: ScenarioStep | Passage, number: int) -> ScenarioStep | Passage | None:
        """Add a stop for the step, and return what is kept of it."""
        choices = () if isinstance(step, Passage) else (step, *step.tries)
        rule = step.rule or _rule_taught(step, self._written, self.lesson.about)
        rules = {rule or "", *step.mentions}
        kept, verdicts = None, []
        if self._same_players():
            verdicts = [self.game.judge_move(choice.move) for choice in choices]
            if self._scene_holds(step) and self._step_text_holds(step, rule):
                kept = step if isinstance(step, Passage) else self._with_sound_answers(step)

        played = range(self._seen, len(self.game.log))
        if kept:
            self._met += verdicts
            notes = self._notes(rules, verdicts, unless=marked_in(step.say))
            self.stops.append(Stop(number, self._marks.fill_step(kept), rule, played, notes))
        else:
            self.left_out += 1
            shown = {note for stop in self.stops for note in stop.notes}
            notes = self._notes(rules | marked_in(step.say), verdicts)
            if shown.issuperset(notes):
                return None
            self.stops.append(Stop(number, Passage(0, ""), None, played, notes))
        self._seen = len(self.game.log)
        return kept

    def _scene_holds(self, step: ScenarioStep | Passage) -> bool:
        """Whether the position is the one that the step's text describes."""
        ours, written = self.game.position, self._written.position
        if step.assumes is None:
            return _is_alike(ours, written)
        basics = ("state", "round", self.game.ruleset.leader)
        if any(ours.get(key) != written.get(key) for key in basics):
            return False
        return not any(position_problems(ours, step.assumes))

    def _step_text_holds(self, step: ScenarioStep | Passage, rule: str | None) -> bool:
        rules = {rule or "", *step.mentions}
        unmarked = _options_about(rules, self.game.table) - marked_in(step.say)
        if marked_in(_words_of(step)) & self._set:
            return False
        if step.assumes is None and unmarked & self._changed:
            return False  # its author may not have thought of other tables
        return self._text_holds(f"{step.say} {step.hint}", rules, step.mentions)

    def _text_holds(self, text: str, rules: Collection[str], stated: Iterable[str]) -> bool:
        """Whether a text about these rules, which states these options' values, is true here."""
        own = {rule.cited for rule in self.house.rules}
        return not (
            any(option in self._changed | self._unusual | self._set for option in stated)
            or marked_in(text) & self._set
            or any(rule.startswith(HOUSE) and rule not in own for rule in rules)
            or any(ruling.amends in rules for ruling in self._new_rulings)
            or any(contradicts(one, rules, self.game.table) for one in self._new_rules)
        )

    def _with_sound_answers(self, step: ScenarioStep) -> ScenarioStep | None:
        """The step with only the answers that go as written, if that still makes a question."""
        choices, sound = [step, *step.tries], []
        for choice in choices:
            verdict = self.game.judge_move(choice.move)
            if self._goes_as_written(choice, verdict, exactly=step.assumes is None):
                sound.append(choice)
            elif verdict.own_rules or step.assumes is None:
                return None
        # Wrong answers must remain, as well as a right one.
        if {_is_legal(choice) for choice in sound} != {_is_legal(choice) for choice in choices}:
            return None
        for choice in sound:
            missed = position_problems(self.game.judge_move(choice.move).position, step.goal)
            if _is_legal(choice) == _is_legal(step) and not any(missed):
                others = tuple(other for other in sound if other not in (choice, step))
                answer = {key: getattr(choice, key) for key in Choice.__dataclass_fields__}
                return replace(step, **answer, tries=others) if others or not step.tries else None
        return None

    def _goes_as_written(self, choice: Choice, ours: Verdict, *, exactly: bool) -> bool:
        written = self._written.judge_move(choice.move)
        if choice_problems(ours, choice):
            return False
        if not ours.legal:
            return ours.step.events[0].rules == written.step.events[0].rules
        return not exactly or _is_alike(ours.position, written.position)

    def _notes(
        self, about: Collection[str], verdicts: Sequence[Verdict], unless: Collection[str] = ()
    ) -> tuple[HouseNote, ...]:
        """The house rules that bear on these rules and options, or changed these verdicts."""
        table = self.game.table
        options = {*about, *_options_about(about, table)}
        if self._unusual:
            options.update(key for verdict in verdicts for key in verdict.house_rules)
        notes: list[HouseNote] = [
            table.ruleset.rulebook.options[key].sentence(getattr(table.options, key))
            for key in sorted(self._unusual & options)
            if key not in unless
        ]
        applied = {rule for verdict in verdicts for rule in verdict.own_rules}
        for rule in self._new_rules:
            bears_on = (rule.on[0], *table.ruleset.language.bears_on(rule))
            if rule in applied or any(one in about for one in bears_on):
                notes.append(rule.text)
        return (*notes, *(ruling for ruling in self._new_rulings if ruling.amends in about))


def _is_alike(ours: Mapping[str, object], written: Mapping[str, object]) -> bool:
    """Whether two positions are the same, but for counters that only this table keeps."""
    return {**ours, "counters": written.get("counters")} == {"counters": None, **written}


def _words_of(step: ScenarioStep | Passage) -> str:
    answers = step.answers if isinstance(step, Passage) else (step, *step.tries)
    remarks = () if isinstance(step, Passage) else step.remarks.values()
    return " ".join([step.say, step.hint, *remarks, *(f"{a.label} {a.feedback}" for a in answers)])


def _options_about(rules: Collection[str], table: Table) -> set[str]:
    options = table.ruleset.rulebook.options.values()
    return {option.id for option in options if any(rule in rules for rule in option.rules)}


def _setup_under(house: HouseRules, written: Setup) -> Setup:
    if (house.options, house.rules) == (written.house.options, written.house.rules):
        return replace(written, house=house)
    table = house.table(
        written.table.players,
        *written.table.packs,
        deal=written.table.deal,
        roles=written.table.roles,
    )
    given = written.given and syllabus_of(house.game).within_limits(table, written.given)
    position, given = table.ruleset.start(table, given, Random(f"{written.seed}/start"))
    return Setup(table, house, written.seed, given, position)


def _in_order(lesson: Scenario) -> list[ScenarioStep | Passage]:
    steps: list[ScenarioStep | Passage] = list(lesson.steps)
    for passage in reversed(lesson.passages):
        steps.insert(passage.after, passage)
    return steps


def _rule_taught(step: ScenarioStep | Passage, game: Match, about: Sequence[str]) -> str | None:
    """The first rule in a step's verdicts that the lesson is about, or else the first of all."""
    if isinstance(step, Passage):
        return None
    scripted, *others = (game.judge_move(choice.move) for choice in (step, *step.tries))
    deciding = syllabus_of(game.ruleset.key).decided_by.get(step.predict or "", ())
    cited = [rule for rule in deciding if rule in scripted.rules]
    cited += [*scripted.rules, *(verdict.rules[0] for verdict in others if not verdict.legal)]
    return next((rule for rule in cited if rule in about), cited[0])


def _is_legal(choice: Choice) -> bool:
    return not choice.expect.get("illegal")
