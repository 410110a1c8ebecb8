"""Short runs of puzzles: the "ready to play" check, and the refresher."""

from abc import abstractmethod

from tutor.draw.render import render
from tutor.learn import refresher
from tutor.learn.catalogue import lesson_about
from tutor.learn.progress import GameProgress, Quiz
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.choose import next_puzzle
from tutor.ui.kit import Kit
from tutor.ui.learn.puzzles import PuzzleScreen
from tutor.ui.screen import Page, Visit

# One slip is allowed, since one in ten answers is a slip even for someone who knows the rule.
SLIPS_ALLOWED = 1


class QuizScreen(PuzzleScreen):
    title: str
    again: str  # the label of the button that starts it afresh
    length: int

    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game, self.review = visit, game, False
        self._drawn = self._quiz
        self._next()

    @property
    def _progress(self) -> GameProgress:
        return self.visit.progress.of(self.game)

    @property
    @abstractmethod
    def _quiz(self) -> Quiz: ...

    @abstractmethod
    def _choose_seed(self) -> int: ...

    @abstractmethod
    def _last_title(self) -> str: ...

    def outlasts_progress(self) -> bool:
        stored, drawn = self._quiz, self._drawn
        return (stored.answered, stored.missed) == (drawn.answered, drawn.missed)

    def draw(self, kit: Kit) -> Page:
        if self.asking and self._stale:
            self._next()
        quiz = self._drawn = self._quiz
        if self.asking:
            onward = kit.button("continue", "Continue", self._next, "rt-primary rt-focus")
            return self._page(kit, self.title, (quiz.answered, self.length), onward)
        title = self._last_title()
        lessons = dict.fromkeys(lesson_about(self.game, rule) for rule in quiz.missed)
        text = render(
            "ui/learn/ready-end.html",
            title=title,
            game=self.ruleset,
            right=max(0, self.length - len(quiz.missed)),
            length=self.length,
            lessons=list(filter(None, lessons)),
        )
        again = kit.button("again", self.again, self._restart, "rt-quiet")
        body = kit.box("narrow", [kit.html("text", text), again], "rt-narrow")
        return Page(title, [body], announce=title)

    def _answer(self, choice: int) -> None:
        super()._answer(choice)
        quiz = self._quiz
        quiz.seed, quiz.answered = None, quiz.answered + 1
        quiz.missed += self.puzzle.missed(choice)[:1]
        quiz.passed |= quiz.answered == self.length and len(quiz.missed) <= SLIPS_ALLOWED

    def _next(self) -> None:
        quiz = self._quiz
        self.asking = quiz.answered < self.length
        if self.asking:
            quiz.seed = self._choose_seed() if quiz.seed is None else quiz.seed
            self._ask(quiz.seed)

    def _restart(self) -> None:
        quiz = self._quiz
        quiz.seed, quiz.missed, quiz.answered = None, [], 0
        self._next()


class ReadyScreen(QuizScreen):
    title, again = "Ready to play?", "Take the check again"

    def __init__(self, visit: Visit, game: str) -> None:
        self.length = len(syllabus_of(game).check)
        super().__init__(visit, game)

    @property
    def _quiz(self) -> Quiz:
        return self._progress.check

    def _choose_seed(self) -> int:
        record, step = self._progress.record, self._quiz.answered
        return next_puzzle(self.game, record, self.visit.rng, check_step=step, house=self.house)[0]

    def _last_title(self) -> str:
        return "Ready to play!" if len(self._quiz.missed) <= SLIPS_ALLOWED else "Nearly there"


class RefresherScreen(QuizScreen):
    title, again, length = "Refresher", "Another refresher", refresher.QUESTIONS

    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit, game)
        if not self.asking and refresher.is_due(self._progress, visit.today):
            self._restart()

    @property
    def _quiz(self) -> Quiz:
        self._progress.refresher = self._progress.refresher or Quiz()
        return self._progress.refresher

    def _choose_seed(self) -> int:
        record, asked = self._progress.record, self._quiz.answered
        return refresher.next_seed(self.game, record, asked, self.visit.rng, self.house)

    def _last_title(self) -> str:
        return "Worth another look" if self._quiz.missed else "It is all still there"
