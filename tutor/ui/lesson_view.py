"""A lesson on screen. Its widgets are made once and updated in place."""

from collections.abc import Callable
from functools import partial

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.learn.lesson import Lesson
from tutor.play.verdict import BASIS_NAMES
from tutor.ui.move_form import MoveForm
from tutor.ui.parts import Frame, box, html, show


class LessonView:
    def __init__(
        self, frame: Frame, lesson: Lesson, leave: Callable[[], None] | None = None
    ) -> None:
        self.lesson = lesson
        self._moves: list[Move] = []
        self._refused: set[Move] = set()  # at this step

        self.heading, self.table, self.graph = html("rt-heading"), html(), html()
        self.verdict, self.prompt = html(), html()
        most = max(1 + len(step.tries) for step in lesson.scenario.steps)
        self.choices = [
            frame.button("", partial(self._choose, n), "rt-choice") for n in range(most)
        ]
        self.resume = frame.button("Back to the lesson", self._then(lesson.resume), "rt-primary")
        self.undo = frame.button("Undo", self._then(lesson.undo))
        self.restart = frame.button("Start again", self._then(lesson.restart))
        self.form = MoveForm(frame, lesson.game, self._attempt)

        back = [frame.button("← Lessons", leave, "rt-back")] if leave else []
        talk = [
            self.verdict,
            self.prompt,
            box([*self.choices, self.resume], "rt-choices"),
            box([self.undo, self.restart], "rt-row"),
            self.form.widget,
        ]
        self.widget = box(
            [
                box([self.heading, *back], "rt-bar"),
                box([self.table], "rt-table-area"),
                box(talk, "rt-talk"),
                box([self.graph], "rt-graph-area"),
            ],
            "rt-lesson",
        )
        self._draw()

    def _choose(self, index: int) -> None:
        if index < len(self._moves):  # a tap can arrive for a button that has just gone
            self._attempt(self._moves[index])

    def _attempt(self, move: Move) -> None:
        before = self.lesson.now.index
        if self.lesson.attempt(move) or self.lesson.now.index != before:
            self._refused.clear()
        else:
            self._refused.add(move)
        self._draw()

    def _then(self, action: Callable[[], None]) -> Callable[[], None]:
        def act() -> None:
            action()
            self._refused.clear()
            self._draw()

        return act

    def _draw(self) -> None:
        lesson, now = self.lesson, self.lesson.now
        game = lesson.game
        self.heading.value = render(
            "lesson-heading.html", lesson=lesson, game=game._table.ruleset.title
        )
        self.table.value = game.position.svg()
        self.verdict.value = render("lesson-verdict.html", now=now, basis_names=BASIS_NAMES)
        show(self.verdict, now.verdict is not None or now.followed)
        self.prompt.value = render("lesson-prompt.html", lesson=lesson)

        choices = lesson.choices()
        self._moves = [move for _, move in choices]
        for button, (label, move) in zip(self.choices, choices, strict=False):
            button.description = label
            (button.add_class if move in self._refused else button.remove_class)("rt-refused")
        for index, button in enumerate(self.choices):
            show(button, index < len(choices))
        show(self.resume, now.exploring and not lesson.finished)
        self.undo.disabled = self.restart.disabled = not lesson.can_undo
        self.graph.value = render("lesson-graph.html", svg=game.graph.svg())
