"""A finished puzzle, and the verdicts that explain it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.draft import PuzzleQuestion, Script
from tutor.learn.puzzles.scene import Scene
from tutor.learn.reasons import Reason, at_your_table, rule_as_played
from tutor.learn.sums import sum_of
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict


@dataclass(frozen=True)
class PuzzlePart:
    """One of a puzzle's questions, with everyone's answer to it."""

    question: PuzzleQuestion
    right: str
    picks: tuple[str, ...]  # what each choice answers
    believers: Mapping[str, str]  # by belief id, for those who get it wrong

    @property
    def rules(self) -> tuple[str, ...]:
        return self.question.rules


@dataclass(frozen=True)
class Puzzle:
    game: str
    seed: int
    topic: str
    rules: tuple[str, ...]
    position: NamedPosition  # as `seat` sees it
    story: str
    question: str
    choices: tuple[str, ...]
    right: frozenset[int]
    reminder: str  # a rule to show with the answer, or nothing
    house: HouseRules = field(repr=False, compare=False)
    table: Table = field(repr=False, compare=False)  # that judges its moves
    whole: Any = field(repr=False, compare=False)  # the engine's position, with all its secrets
    seat: int | None = field(repr=False, compare=False)
    kind: str = field(repr=False, compare=False)
    parts: tuple[PuzzlePart, ...] = field(repr=False, compare=False)

    def reasons(self, choice: int) -> list[Reason]:
        """Why each part of the choice that is wrong is wrong or, if none is, why it is right."""
        self.require(choice)
        wrong = [part for part in self.parts if part.picks[choice] != part.right]
        reasons: list[Reason] = []
        said = {"", at_your_table([self.reminder])}
        for part in wrong or self.parts:
            verdict = self._shown_by(part.question, part.picks[choice])
            if verdict is None:
                continue
            cited = [rule for rule in part.rules if rule in verdict.rules]
            rule = (cited or (verdict.legal and part.rules) or verdict.rules)[0]
            why = self._working(part.question)
            # A headline says what a legal move does, not why it is legal or another answer wrong.
            if verdict.legal and not why and (wrong or reasons or part.question.attempts):
                why = rule_as_played(verdict.table, rule)
            sentences = [why, verdict.headline] if verdict.legal else [verdict.headline, why]
            new = [sentence for sentence in sentences if sentence not in said]
            said.update(new)
            if reasons and verdict.legal:  # only the first is pictured
                new = new[:1]
            if new:
                reasons.append(Reason(tuple(new), verdict, rule))
        return reasons

    def _shown_by(self, question: PuzzleQuestion, pick: str) -> Verdict | None:
        """The refusal of what was picked, or else the proof of the answer, if it has one."""
        attempt, proof = question.attempts.get(pick), question.proofs.get(pick, question.proof)
        if attempt and not (refusal := self.judge(attempt)).legal:
            return refusal
        return self.judge(proof) if proof else None

    def _working(self, question: PuzzleQuestion) -> str:
        if question.working is None:
            return ""
        scene = self._scene()
        steps = scene.trials_of(*question.proof)
        if callable(question.working):
            return question.working(steps[-1]) if steps[-1].legal else ""
        field, seat = question.working
        syllabus = syllabus_of(self.game)
        worked = sum_of(scene.table, steps, field, seat, syllabus.tallies.get(field))
        return worked.sentence(syllabus.nouns.get(field)) if worked else ""

    def missed(self, choice: int) -> list[str]:
        """The rules of the questions that this choice gets wrong."""
        return [r for part in self.parts if part.picks[choice] != part.right for r in part.rules]

    def require(self, choice: int) -> None:
        if choice not in range(len(self.choices)):
            raise ValueError(f"this puzzle has choices 0 to {len(self.choices) - 1}, not {choice}")

    def judge(self, script: Script) -> Verdict:
        scene = self._scene()
        verdict = scene.verdict(script[-1], scene.trial(*script).before)
        has_secrets = self.whole != self.position.engine_position
        return verdict.seen_by(self.seat) if has_secrets else verdict

    def _scene(self) -> Scene:
        return Scene(self.house).at(self.table, self.whole)
