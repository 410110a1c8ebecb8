"""A finished puzzle, and the verdicts that explain it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.draft import PuzzleQuestion, Script
from tutor.learn.puzzles.scene import Scene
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
    position: NamedPosition
    story: str
    question: str
    choices: tuple[str, ...]
    right: frozenset[int]
    reminder: str  # a rule to show with the answer, or nothing
    house: HouseRules = field(repr=False, compare=False)
    table: Table = field(repr=False, compare=False)  # that judges its moves
    kind: str = field(repr=False, compare=False)
    parts: tuple[PuzzlePart, ...] = field(repr=False, compare=False)

    def explain(self, choice: int) -> tuple[Verdict, ...]:
        """One or two verdicts that show why, beginning with what the choice got wrong."""
        self.require(choice)
        verdicts = []
        for part in sorted(self.parts, key=lambda part: part.picks[choice] == part.right):
            question, pick = part.question, part.picks[choice]
            attempt, proof = question.attempts.get(pick), question.proofs.get(pick, question.proof)
            if attempt and attempt != proof and not (refusal := self.judge(attempt)).legal:
                verdicts.append(refusal)
                if len(self.parts) > 1:
                    continue
            if proof:
                verdicts.append(self.judge(proof))
        # One move can settle both questions.
        return tuple({verdict.summary: verdict for verdict in verdicts}.values())

    def missed(self, choice: int) -> list[str]:
        """The rules of the questions that this choice gets wrong."""
        return [r for part in self.parts if part.picks[choice] != part.right for r in part.rules]

    def require(self, choice: int) -> None:
        if choice not in range(len(self.choices)):
            raise ValueError(f"this puzzle has choices 0 to {len(self.choices) - 1}, not {choice}")

    def judge(self, script: Script) -> Verdict:
        scene = Scene(self.house).at(self.table, self.position.engine_position)
        return scene.verdict(script[-1], scene.trial(*script).before)
