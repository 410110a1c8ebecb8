"""Puzzles without end."""

from collections.abc import Iterator
from functools import partial

from tutor.draw.picture import Place
from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.engine.words import capital
from tutor.learn.catalogue import how_the_table_differs
from tutor.learn.puzzles.by_game import house_of
from tutor.learn.puzzles.choose import next_puzzle
from tutor.learn.puzzles.diagnosis import answer
from tutor.learn.puzzles.draft import Naming
from tutor.learn.puzzles.generate import make_puzzle
from tutor.learn.puzzles.puzzle import Puzzle
from tutor.learn.puzzles.syllabus import Belief
from tutor.learn.reasons import superseded_rules
from tutor.play.verdict import Verdict
from tutor.ui.gestures import gestures_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import GameScreen, Page, Visit
from tutor.ui.tabletop import Tabletop, Touch


def next_puzzle_route(visit: Visit, game: str) -> str:
    record, house = visit.progress.of(game).record, visit.houses.get(game)
    seed, review = next_puzzle(game, record, visit.rng, house=house)
    return f"puzzle/{game}/{seed}{'/review' if review else ''}"


class PuzzleScreen(GameScreen):
    back = ""  # where its arrow leads, if not to the course

    def __init__(self, visit: Visit, game: str, seed: int, *, review: bool = False) -> None:
        self.visit, self.game, self.review = visit, game, review
        self._ask(seed)

    def _ask(self, seed: int) -> None:
        self._show(make_puzzle(self.game, seed, house=self.house))

    def _show(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._asked_under = house_of(self.game, self.house)
        self.choice: int | None = None
        self.belief: Belief | None = None
        self.tried: Verdict | None = None  # a move made on the table, once the puzzle is answered
        self.tabletop = Tabletop()

    @property
    def _stale(self) -> bool:
        """Whether the house rules have changed since the puzzle was set."""
        return self._asked_under != house_of(self.game, self.house)

    def outlasts_progress(self) -> bool:
        return True

    def draw(self, kit: Kit) -> Page:
        if self._stale:
            self._ask(self.puzzle.seed)
        onward = kit.button("continue", "Next puzzle", self._next, "rt-primary rt-focus")
        return self._page(kit, "Puzzles", None, onward)

    def _page(self, kit: Kit, title: str, progress: tuple[int, int] | None, onward: Widget) -> Page:
        puzzle, game, choice = self.puzzle, self.game, self.choice
        players = len(puzzle.position.engine_table.players)
        followed = how_the_table_differs(game, players, {game: self.house})
        head = kit.heading(title, self.ruleset.title, self.back or f"learn/{game}", progress)
        prompt = render(
            "ui/learn/puzzle-prompt.html",
            puzzle=puzzle,
            review=self.review,
            followed=followed if choice is None else "",
        )
        reasons = [] if choice is None else puzzle.reasons(choice)
        grade = "right" if choice in puzzle.right else "wrong"
        headline = "Right." if grade == "right" else "Not quite. The answer:"
        right = [choice] if choice in puzzle.right else sorted(puzzle.right)
        answer = " or ".join(puzzle.choices[number] for number in right) + "."
        feedback = render(
            "ui/learn/puzzle-feedback.html",
            screen=self,
            grade=grade,
            headline=headline,
            answer=answer,
            reasons=reasons,
            unquoted=superseded_rules(puzzle.position.engine_table),
        )
        talk = [
            kit.html("prompt", prompt),
            kit.box("choices", self._choices(kit) if choice is None else [], "rt-stack"),
            kit.html("feedback", feedback, "" if choice is None else "rt-reveal"),
            kit.box("onward", [] if choice is None else [onward], "rt-onward"),
        ]
        spoken = [headline, answer, puzzle.reminder, *(s for r in reasons for s in r.sentences)]
        if self.tried is not None:
            spoken = [self.tried.headline]
        if self.belief:
            spoken.append(f"You seem to think that {self.belief.believed} {self.belief.truth}")
        if choice is None:
            spoken = [puzzle.story, puzzle.question]
        shown = reasons[0].verdict if reasons and self.tried is None else self.tried
        at_fault = grade == "wrong" and self.tried is None
        style = "rt-pinned rt-at-fault" if at_fault else "rt-pinned"
        stage = kit.stage(head, self._picture(kit, shown), talk, style)
        said = " ".join(filter(None, spoken))
        return Page(title, [stage], said, scene=str(puzzle.seed), tabs=False)

    def _picture(self, kit: Kit, verdict: Verdict | None) -> Widget:
        """The puzzle's position or, once it is answered, the result that explains it."""
        asked, touches = self.puzzle.position, list(self._touches())
        if verdict is None:
            return self.tabletop.draw(kit, asked, touches=touches)
        return self.tabletop.draw(kit, verdict.position, asked, touches, verdict)

    def _touches(self) -> Iterator[Touch]:
        """A tap gives the answer that makes that move, or names that player."""
        puzzle, gestures = self.puzzle, gestures_of(self.game)
        table, now = puzzle.position.engine_table, puzzle.position.engine_position
        if self.choice is not None:
            for place, label, move, _ in gestures.possible(table, now, None):
                yield Touch(place, label, partial(self._try, move), offered=False)
            return
        for part in puzzle.parts:
            for number, pick in enumerate(part.picks):
                script = part.question.attempts.get(pick)
                named = [Place("seat", pick.seat)] if isinstance(pick, Naming) else []
                for place in named or (gestures.places(script[-1]) if script else ()):
                    yield Touch(place, puzzle.choices[number], partial(self._tapped, number))

    def _try(self, move: Move) -> None:
        self.tried = self.puzzle.judge([move])

    def _choices(self, kit: Kit) -> Iterator[Widget]:
        for number in range(len(self.puzzle.choices)):
            label = capital(";\n".join(part.picks[number] for part in self.puzzle.parts))
            tap = partial(self._tapped, number)
            style = "rt-choice" if number else "rt-choice rt-focus"
            yield kit.button(f"choice-{number}", label, tap, style)

    def _tapped(self, choice: int) -> None:
        if not self._stale:
            self._answer(choice)

    def _answer(self, choice: int) -> None:
        self.choice = choice
        progress = self.visit.progress.of(self.game)
        if progress.is_new_puzzle(self.puzzle.seed):
            self.belief = answer(progress.record, self.puzzle, choice, self.visit.today)
            progress.solved += choice in self.puzzle.right

    def _next(self) -> None:
        self.visit.route = next_puzzle_route(self.visit, self.game)
