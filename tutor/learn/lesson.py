"""One learner's way through one lesson."""

from dataclasses import dataclass, replace
from random import Random

from tutor.engine.fields import Move
from tutor.play.game import Game
from tutor.play.offer import describe
from tutor.play.verdict import Verdict
from tutor.scenario.scenario import Scenario, ScenarioStep


@dataclass(frozen=True)
class Moment:
    """Where the learner is. Undo goes back to the moment before."""

    index: int  # the script's next step
    moves: int  # made so far
    verdict: Verdict | None = None  # on the learner's last move
    followed: tuple[Verdict, ...] = ()  # the moves that the script then made
    exploring: bool = False  # a legal move has left the script


class Lesson:
    def __init__(self, scenario: Scenario, notice: str = "") -> None:
        self.scenario = scenario
        self.notice = notice
        self.game = Game._from_setup(scenario.setup)
        self._moments = [self._play_on(0, None)]

    @property
    def now(self) -> Moment:
        return self._moments[-1]

    @property
    def step(self) -> ScenarioStep | None:
        """The step that waits for the learner, if one does."""
        steps = self.scenario.steps[self.now.index :]
        return steps[0] if steps and not self.now.exploring else None

    @property
    def finished(self) -> bool:
        return self.now.index == len(self.scenario.steps)

    @property
    def progress(self) -> tuple[int, int]:
        """Steps done, and steps in all."""
        stops = [index for index, step in enumerate(self.scenario.steps) if step.say]
        return sum(index < self.now.index for index in stops), len(stops)

    @property
    def can_undo(self) -> bool:
        return len(self._moments) > 1

    def choices(self) -> list[tuple[str, Move]]:
        """The moves to try, labelled, in an order that does not give the answer away."""
        if self.step is None:
            return []
        choices = [self.step, *self.step.tries]
        Random(self.step.say).shuffle(choices)
        table, position = self.game._table, self.game._now
        return [(c.label or describe(table, position, c.move), c.move) for c in choices]

    def attempt(self, move: Move) -> Verdict:
        """Judge any move. The script's own goes on; another legal one is played and explored."""
        step, now = self.step, self.now
        scripted = self.game._judge(step.move) if step else None
        verdict = self.game._play(move)
        if step and scripted is not None and (move == step.move or _same_result(verdict, scripted)):
            self._moments.append(self._play_on(now.index + 1, verdict))
        elif verdict.legal:
            self._moments.append(Moment(now.index, now.moves + 1, verdict, exploring=True))
        else:
            self._moments[-1] = replace(now, verdict=verdict, followed=())
        return verdict

    def undo(self) -> None:
        self._go_back_to(max(0, len(self._moments) - 2))

    def resume(self) -> None:
        """Take back every move that left the script."""
        self._go_back_to(max(n for n, moment in enumerate(self._moments) if not moment.exploring))

    def restart(self) -> None:
        self._go_back_to(0)

    def _go_back_to(self, index: int) -> None:
        del self._moments[index + 1 :]
        for _ in self.game.log[self.now.moves :]:
            self.game.undo()
        self._moments[-1] = replace(self.now, verdict=None, followed=())

    def _play_on(self, index: int, verdict: Verdict | None) -> Moment:
        """Make the script's moves up to the next step that has something to say."""
        steps, followed = self.scenario.steps, []
        while index < len(steps) and not steps[index].say:
            followed.append(self.game._play(steps[index].move))
            index += 1
        return Moment(index, len(self.game.log), verdict, tuple(followed))


def _same_result(verdict: Verdict, scripted: Verdict) -> bool:
    return verdict.legal and scripted.legal and verdict.position == scripted.position
