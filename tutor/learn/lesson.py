"""One learner's way through one lesson."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from tutor.engine.fields import Move
from tutor.engine.rulebook import Rule
from tutor.learn.edition import Edition, HouseNote, Stop
from tutor.learn.grading import Grade, StepKind, grade, kind_of, why_not_asked_for
from tutor.learn.predict import answers_to
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.reasons import Reason, rule_as_played, superseded_rules
from tutor.learn.sums import sum_of
from tutor.play.match import Match
from tutor.play.offer import describe
from tutor.play.verdict import Verdict
from tutor.scenario.passage import Passage
from tutor.scenario.scenario import ScenarioStep

HINTS = 3  # a nudge, the rule, the answer


@dataclass(frozen=True)
class Attempt:
    label: str
    move: Move | None = None
    value: Any = None  # of a prediction; or whether a written answer is right
    remark: str = field(default="", compare=False)  # the author's feedback


@dataclass(frozen=True)
class Feedback:
    answer: Attempt
    grade: Grade
    verdict: Verdict | None  # None after a wrong prediction, which it would give away
    reason: Reason


class LessonRun:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.scenario = edition, edition.lesson
        self.folder = Path(self.scenario.file).parent  # where its pictures are
        self.superseded = superseded_rules(edition.game.table)
        self.go_to(0)

    def __len__(self) -> int:
        return len(self.edition.stops)

    def go_to(self, number: int) -> None:
        """Show the stop with this number, from 0. Past the last one, the lesson is finished."""
        self.number = max(0, min(number, len(self)))
        self.feedback: Feedback | None = None
        self.tried: set[Attempt] = set()
        self.hints = 0
        self.mistakes = 0
        self.rejoined = False  # whether the last answer was right, but left the script
        played = self.edition.ending if self.finished else self._stop.played
        script = self.edition.game
        self.game = Match(script.setup, script.log[: played.stop])
        self.followed = self.game.log[played.start :]  # the moves that the script made by itself
        self._verdicts: dict[Move, Verdict] = {}

    def go_to_written(self, number: int) -> None:
        """Show the author's stop with this number or, if it is left out, the next."""
        self.go_to(sum(stop.number < number for stop in self.edition.stops))

    @property
    def finished(self) -> bool:
        return self.number == len(self)

    @property
    def _stop(self) -> Stop:
        return self.edition.stops[self.number]

    @property
    def words(self) -> ScenarioStep | Passage:
        return self._stop.step

    @property
    def passage(self) -> Passage | None:
        """This stop's step, if it has no move."""
        return self.words if not self.finished and isinstance(self.words, Passage) else None

    @property
    def step(self) -> ScenarioStep:
        """This stop's step, which must have a move."""
        assert isinstance(self.words, ScenarioStep)
        return self.words

    @property
    def notes(self) -> tuple[HouseNote, ...]:
        return self.edition.notes if self.finished else self._stop.notes

    @property
    def kind(self) -> StepKind:
        if not self.passage:
            return kind_of(self.step)
        if not self.passage.say:
            return "house rule"
        return "question" if self.passage.answers else "read"

    @property
    def only_to_read(self) -> bool:
        return bool(self.passage and not self.passage.answers)

    @property
    def solved(self) -> bool:
        if not self.feedback:
            return self.only_to_read
        if self.feedback.grade == "defensible":
            return self.kind == "predict"  # another reading bears it out, so it needs no retry
        return self.feedback.grade == "right"

    @property
    def rule(self) -> Rule | None:
        """The rule that this step teaches. A passage need not name one."""
        return self.game.table.rule(self._stop.rule) if self._stop.rule else None

    @property
    def rule_text(self) -> str:
        """That rule as this table plays it."""
        return rule_as_played(self.game.table, self.rule.id) if self.rule else ""

    @property
    def meanwhile(self) -> str:
        return " ".join(verdict.headline for verdict in self.followed)

    def answers(self) -> list[Attempt]:
        """What to choose from, in an order that does not give the right one away."""
        if self.passage:
            return [Attempt(a.label, None, a.right, a.feedback) for a in self.passage.answers]
        step, table = self.step, self.game.table
        if step.predict:
            options = answers_to(step, self._scripted().position)
            return [Attempt(text, None, v, step.remarks.get(v, "")) for text, v in options]
        choices = [step, *step.tries]
        Random(step.say).shuffle(choices)
        return [
            Attempt(c.label or describe(table, self.game.now, c.move), c.move, remark=c.feedback)
            for c in choices
        ]

    def solution(self) -> Attempt:
        if self.passage:
            return next(answer for answer in self.answers() if answer.value)
        if self.step.predict:
            truth = self.step.foretold(self._scripted().position)
            return next(answer for answer in self.answers() if answer.value == truth)
        return next(answer for answer in self.answers() if answer.move == self.step.move)

    def is_right(self, move: Move) -> bool:
        return grade(self.step, self._judge(move)) == "right"

    def attempt(self, answer: Attempt) -> Feedback:
        """Have the engine grade one of the answers, or any move at all."""
        self.feedback = self._feedback(answer)
        if not self.solved:
            if self.feedback.grade == "wrong":
                self.mistakes += 1
            self.tried.add(answer)
        return self.feedback

    @property
    def next_hint(self) -> int:
        """The number of the next hint that this step has."""
        if self.hints < 1 and self.words.hint:
            return 1
        return 2 if self.hints < 2 and self.rule else HINTS

    def hint(self) -> None:
        self.feedback = None
        self.hints = self.next_hint

    def advance(self) -> None:
        """Go on along the script, saying so if the learner's own right answer left it."""
        chosen = self.feedback.verdict if self.feedback and self.kind == "move" else None
        scripted = None if chosen is None else self._scripted()
        self.go_to(self.number + 1)
        if chosen and scripted and chosen.position != scripted.position:
            self.followed.insert(0, scripted)
            self.rejoined = True

    def undo(self) -> None:
        """Take back the answer or, if there is none, the step."""
        self.go_to(self.number if self.solved and not self.only_to_read else self.number - 1)

    def _scripted(self) -> Verdict:
        return self._judge(self.step.move)

    def _judge(self, move: Move) -> Verdict:
        """Each move is judged once at a stop, since the page asks again at every tap."""
        if move not in self._verdicts:
            self._verdicts[move] = self.game.judge_move(move)
        return self._verdicts[move]

    def _feedback(self, answer: Attempt) -> Feedback:
        if self.passage:
            if answer.value or answer.remark:
                return Feedback(answer, "right" if answer.value else "wrong", None, Reason())
            # All that its author has said in favour of the right answer is the rule and the hint.
            if self.passage.hint or self.rule_text:
                hinted = replace(answer, remark=self.passage.hint)
                return Feedback(hinted, "wrong", None, Reason((self.rule_text,)))
            right = self.solution()
            told = Reason((f"The author's answer is “{right.label}”.",))
            return Feedback(replace(answer, remark=right.remark), "wrong", None, told)
        verdict = self._scripted() if answer.move is None else self._judge(answer.move)
        given = grade(self.step, verdict, answer.value)
        if answer.move is None:
            reason = self._reason_for_guess(given, verdict)
            return Feedback(answer, given, reason.verdict, reason)
        return Feedback(answer, given, verdict, self._reason_for_move(answer, given, verdict))

    def _reason_for_guess(self, given: Grade, verdict: Verdict) -> Reason:
        """A wrong guess gets the rule and the sum's terms, and is left to work out the answer."""
        step, table, field = self.step, verdict.table, str(self.step.predict)
        syllabus, worked = syllabus_of(table.ruleset.key), None
        if isinstance(step.foretold(verdict.position), int) and verdict.table_after is table:
            worked = sum_of(table, [verdict.step], field, step.of, syllabus.tallies.get(field))
        if given == "wrong":
            return Reason((f"Count again: {worked.terms}." if worked else "", self.rule_text))
        total = worked.sentence(syllabus.nouns.get(field)) if worked else ""
        return Reason((total, verdict.headline), verdict, self._stop.rule)

    def _reason_for_move(self, answer: Attempt, given: Grade, verdict: Verdict) -> Reason:
        taught = self._stop.rule
        cited = taught if taught and taught in verdict.rules else verdict.rules[0]
        if given == "right" or not verdict.legal:
            rule = taught if given == "right" else cited
            return Reason((verdict.headline,), verdict.brief(), rule)
        # The move is legal and is not made, so its headline would tell of what never happened.
        if answer.remark and given == "wrong":
            return Reason((), verdict, taught)
        if self.kind == "spot":
            return Reason((rule_as_played(verdict.table, cited),), verdict, taught)
        return Reason((why_not_asked_for(self.step, verdict),), verdict, taught)
