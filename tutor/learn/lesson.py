"""One learner's way through one lesson."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from tutor.engine.explain import in_one_breath
from tutor.engine.fields import Move
from tutor.engine.rulebook import Rule
from tutor.files.house_rules import HouseRules
from tutor.learn.grading import Grade, Kind, grade, kind_of
from tutor.learn.own_table import Notice, OwnTable
from tutor.learn.predict import answers_to
from tutor.play.match import Match
from tutor.play.offer import describe
from tutor.play.verdict import Verdict
from tutor.scenario.passage import Passage
from tutor.scenario.scenario import Scenario, ScenarioStep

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
    verdict: Verdict | None  # the book's; None after a wrong prediction, which it would give away
    at_table: Verdict | None = None  # where the house rules give another
    book_only: bool = False  # right by the book, and not by the house rules

    @property
    def decisive(self) -> Verdict | None:
        """The verdict that the grade rests on."""
        return self.at_table if self.grade == "house" else self.verdict


class Lesson:
    """The script plays by the book. `house` adds notices, and answers that are right by it."""

    def __init__(self, scenario: Scenario, house: HouseRules | None = None) -> None:
        self.scenario = scenario
        # So that verdicts quote the table's written rulings.
        quoting = scenario.setup.house.overridden({}, house.rulings if house else ())
        # By the book, but remembering all that the table's own rules read.
        book = scenario.setup.table
        table = book.with_rules(house.rules if house else ()).with_rules(book.rules)
        self._setup = replace(scenario.setup, table=table, house=quoting)
        self.own_table = OwnTable(self._setup, house)
        self.folder = Path(scenario.file).parent  # where its pictures are
        # Each stop has the number of moves before it, and its passage if it has no move.
        self._stops: list[tuple[int, Passage | None]] = [(p.after, p) for p in scenario.passages]
        self._stops += [(index, None) for index, step in enumerate(scenario.steps) if step.say]
        self._stops.sort(key=lambda stop: stop[0])
        self.go_to(0)

    def __len__(self) -> int:
        return len(self._stops)

    def go_to(self, number: int) -> None:
        """Replay the script up to a stop. Past the last one, the lesson is finished."""
        self.number = max(0, min(number, len(self)))
        self.feedback: Feedback | None = None
        self.tried: set[Attempt] = set()
        self.hints = 0
        self.mistakes = 0
        self.rejoined: Grade | None = None  # the grade of an answer that left the script
        self.game = Match(self._setup)
        stops = [(-1, None), *self._stops, (len(self.scenario.steps), None)]
        (previous, read), (stop, self.passage) = stops[self.number : self.number + 2]
        verdicts = [self.game.play_move(step.move) for step in self.scenario.steps[:stop]]
        # What the script has done by itself since the learner last answered.
        self.followed = [verdict for verdict in verdicts[previous + (not read) :] if verdict.legal]
        self._verdicts: dict[Move, Verdict] = {}
        self.notice = self._notice()
        self.set_aside = not (self.finished or self.passage) and self._contradicts_an_own_rule()

    @property
    def finished(self) -> bool:
        return self.number == len(self)

    @property
    def step(self) -> ScenarioStep:
        """Unless this stop is a passage."""
        return self.scenario.steps[self._stops[self.number][0]]

    @property
    def words(self) -> ScenarioStep | Passage:
        return self.passage or self.step

    @property
    def kind(self) -> Kind:
        if self.passage:
            return "question" if self.passage.answers else "read"
        return kind_of(self.step)

    @property
    def given_away(self) -> bool:
        """Whether there is nothing to answer."""
        return self.set_aside or bool(self.passage and not self.passage.answers)

    @property
    def solved(self) -> bool:
        """A prediction that another reading bears out needs no second try."""
        given = self.feedback and self.feedback.grade
        return (
            self.given_away
            or given in ("right", "house")
            or (given == "defensible" and self.kind == "predict")
        )

    @property
    def rule(self) -> Rule | None:
        """The rule that this step teaches. A passage need not name one."""
        if self.passage:
            return self.game.table.rule(self.passage.rule) if self.passage.rule else None
        step, scripted = self.step, self._scripted()
        refusals = [self._judge(choice.move) for choice in step.tries]
        cited = [*scripted.rules, *(v.rules[0] for v in refusals if not v.legal)]
        taught = next((rule for rule in cited if rule in self.scenario.about), cited[0])
        return self.game.table.rule(step.rule or taught)

    @property
    def rule_at_table(self) -> list[str]:
        """What holds instead of the book's words for this step's rule."""
        table, rule = self.game.table, self.rule and self.rule.id
        known = table.ruleset.rulebook.options
        played = {
            key: known[key].sentence(value)
            for key, value in table.changed.items()
            if rule in (known[key].rule, *known[key].also)
        }
        return list((played | dict(self.notice.options)).values())

    @property
    def meanwhile(self) -> str:
        return in_one_breath(verdict.headline() for verdict in self.followed)

    def answers(self) -> list[Attempt]:
        """What to choose from, in an order that does not give the right one away."""
        if self.passage:
            written = self.passage.answers
            return [Attempt(a.label, None, a.right, a.feedback) for a in written]
        step, table = self.step, self.game.table
        if step.predict:
            scripted = self._scripted()
            own = self.own_table.contrary(scripted)
            options = answers_to(
                step, scripted.position, [step.foretold(own.position)] if own else []
            )
            return [Attempt(text, None, v, step.remarks.get(v, "")) for text, v in options]
        choices = [step, *step.tries]
        Random(step.say).shuffle(choices)
        return [
            Attempt(c.label or describe(table, self.game.now, c.move), c.move, remark=c.feedback)
            for c in choices
        ]

    def solution(self) -> Attempt:
        """By the book."""
        if self.passage:
            return next(answer for answer in self.answers() if answer.value)
        if self.step.predict:
            truth = self.step.foretold(self._scripted().position)
            return next(answer for answer in self.answers() if answer.value == truth)
        return next(answer for answer in self.answers() if answer.move == self.step.move)

    def right_at_table(self) -> list[Attempt]:
        """The answers that are right by the house rules. There may be none."""
        judged = map(self._feedback, self.answers())
        return [f.answer for f in judged if f.grade in ("right", "house") and not f.book_only]

    def followed_at_table(self) -> list[tuple[str, Verdict]]:
        """The script's latest moves that go otherwise by the house rules, and how."""
        pairs = ((v.description, self.own_table.contrary(v)) for v in self.followed)
        return [(move, own) for move, own in pairs if own is not None]

    def others_at_table(self) -> list[tuple[str, Verdict]]:
        """The other moves on offer that only one of the book and the house rules allows."""
        tried = self.feedback and self.feedback.answer
        others = [self._feedback(a) for a in self.answers() if a.move is not None and a != tried]
        return [
            (f.answer.label, f.at_table)
            for f in others
            if f.at_table is not None and f.at_table.legal != bool(f.verdict)
        ]

    def attempt(self, answer: Attempt) -> Feedback:
        """Have the engine grade one of the answers, or any move at all."""
        self.feedback = self._feedback(answer)
        if not self.solved:
            self.mistakes += self.feedback.grade == "wrong"
            self.tried.add(answer)
        return self.feedback

    @property
    def next_hint(self) -> int:
        had = (self.words.hint, self.rule, True)
        return next((n for n, one in enumerate(had, 1) if one and n > self.hints), HINTS)

    def hint(self) -> None:
        self.feedback = None
        self.hints = self.next_hint

    def advance(self) -> None:
        """Go on along the script, saying so if the learner's own right answer left it."""
        if self.passage:
            self.go_to(self.number + 1)
            return
        feedback = self.feedback if self.kind != "spot" else None
        scripted = self._scripted()
        self.go_to(self.number + 1)
        if feedback and feedback.decisive and feedback.decisive.position != scripted.position:
            self.followed.insert(0, scripted)
            self.rejoined = feedback.grade

    def undo(self) -> None:
        self.go_to(self.number if self.solved and not self.given_away else self.number - 1)

    def _scripted(self) -> Verdict:
        return self._judge(self.step.move)

    def _judge(self, move: Move) -> Verdict:
        """Once at each stop, since a page asks for the same verdicts at every tap."""
        if move not in self._verdicts:
            self._verdicts[move] = self.game.judge_move(move)
        return self._verdicts[move]

    def _contradicts_an_own_rule(self) -> bool:
        """Such a step is neither told nor asked: its move is forbidden, or its refusal waived."""
        if self.own_table.never_comes_to(self.game, self.step.move):
            return True
        for choice in (self.step, *self.step.tries):
            book = self._judge(choice.move)
            own = self.own_table.contrary(book)
            flipped = own is not None and own.own_rules and own.legal != book.legal
            if flipped and (choice is self.step or not book.legal):
                return True
        return False

    def _notice(self) -> Notice:
        own_table = self.own_table
        if self.finished:
            taught = {
                *self.scenario.about,
                *(r for verdict in self.game.log for r in verdict.rules[:1]),
            }
            return own_table.notice(
                self.game, self.followed, None, self.scenario.outro_mentions, taught
            )
        choices = () if self.passage else (self.step, *self.step.tries)
        verdicts = [*self.followed, *(self._judge(choice.move) for choice in choices)]
        rule = self.rule
        return own_table.notice(self.game, verdicts, rule.id if rule else None, self.words.mentions)

    def _feedback(self, answer: Attempt) -> Feedback:
        if self.passage:
            return Feedback(answer, "right" if answer.value else "wrong", None)
        verdict = self._scripted() if answer.move is None else self._judge(answer.move)
        own = self.own_table.contrary(verdict)
        by_book = grade(self.step, verdict, answer.value)
        by_house = by_book if own is None else grade(self.step, own, answer.value)
        if by_book == "right":
            return Feedback(answer, "right", verdict, own, book_only=by_house != "right")
        if by_house == "right":
            return Feedback(answer, "house", verdict, own)
        if by_book == "wrong" and answer.move is None:
            return Feedback(answer, "wrong", None)
        return Feedback(answer, by_book, verdict, own)
