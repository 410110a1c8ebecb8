"""A lesson, step by step."""

from collections.abc import Iterator
from functools import partial
from itertools import dropwhile

from tutor.draw.picture import Place
from tutor.draw.prose import prose, spoken
from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.files.errors import InputError
from tutor.learn.catalogue import Listing, course, open_lesson
from tutor.learn.lesson import HINTS, Attempt, LessonRun
from tutor.learn.progress import Bookmark
from tutor.learn.puzzles.skills import note
from tutor.ui.any_move import OtherMove
from tutor.ui.forms import MoveDraft
from tutor.ui.gestures import gestures_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.learn.course import MessageScreen
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.tabletop import Tabletop, Touch

_TASKS = {
    "move": "Tap the table",
    "spot": "Spot the illegal move",
    "predict": "What happens?",
    "read": "Read",
    "question": "A question",
    "house rule": "Your house rule",
}
_HINT_LABELS = {1: "Hint", 2: "Show the rule", 3: "Show the answer"}


def lesson_screen(visit: Visit, listing: Listing, game: str | None, step: int = 0) -> Screen:
    """`game` is the course that the lesson belongs to; None for an author's own.

    With a `step`, counted from 1, it opens there and leaves the learner's bookmark alone.
    """
    try:
        lesson = open_lesson(listing.path, visit.houses, listing.tree, visit.club.houses)
        return LessonScreen(visit, listing, game, lesson, step)
    except InputError as error:
        # A visitor has no use for the folders of the machine that serves them.
        cause = str(error).replace(str(listing.path), listing.path.name)
        return MessageScreen("This lesson needs mending", cause)


class LessonScreen(Screen):
    drafted = {"form.draft": MoveDraft | None}

    def __init__(
        self, visit: Visit, listing: Listing, course: str | None, lesson: LessonRun, step: int
    ) -> None:
        self.visit, self.course, self.lesson, self.linked = visit, course, lesson, step > 0
        self.listing, self.game = listing, lesson.game.ruleset.key
        self.slug = listing.slug if course else visit.own_prefix + listing.slug
        self.section = f"learn/{course}" if course else "own"
        self.form, self.tabletop = OtherMove(), Tabletop()
        self._marked = self._bookmark
        if self.linked:
            lesson.go_to_written(step - 1)
        else:
            lesson.go_to(self._marked)
        if len(lesson) == 0:  # every step is left out, and the course must still go on
            self._mark(0)

    @property
    def _bookmark(self) -> int:
        saved = self.visit.progress.games.get(self.game)
        return saved.lessons.get(self.slug, Bookmark()).step if saved else 0

    def outlasts_progress(self) -> bool:
        return self._marked == self._bookmark

    def draw(self, kit: Kit) -> Page:
        lesson, feedback = self.lesson, self.lesson.feedback
        title = lesson.scenario.title or "Lesson"
        # Each part is sent as it is drawn, so the verdict goes first and the graph last.
        talk = self._ending(kit) if lesson.finished else self._step(kit)
        done = lesson.number + (lesson.solved and not lesson.only_to_read)
        head = kit.heading(title, lesson.game.ruleset.title, self.section, (done, len(lesson)))
        # A right move is shown on the table, though the script makes it only on Continue.
        made = feedback.verdict if feedback and lesson.solved else None
        position = made.position if made else lesson.game.position
        picture = None
        if lesson.scenario.staged:
            # Until it is answered, a step shows what the script has just done.
            since = next((verdict.before for verdict in lesson.followed), None)
            since = lesson.game.position if made else since
            verdict = feedback.verdict if feedback else None
            picture = self.tabletop.draw(kit, position, since, list(self._touches()), verdict)
        shown = lesson.scenario.staged and not self.visit.within
        graph = lesson.game.graph(made).svg() if shown else ""
        style = "" if picture is None else "rt-pinned"
        if feedback and feedback.grade == "wrong":
            style += " rt-at-fault"
        stage = kit.stage(head, picture, talk, style, graph)
        return Page(title, [stage], self._announcement(), scene=str(lesson.number), tabs=False)

    def _touches(self) -> Iterator[Touch]:
        lesson, gestures = self.lesson, gestures_of(self.game)
        if lesson.finished or lesson.solved or lesson.passage:
            return
        game, answers = lesson.game, lesson.answers()
        # Where the answers are names, only a player's seat can stand for one.
        if lesson.kind == "predict" or all(answer.label in game.players for answer in answers):
            for answer in answers:
                if answer.label in game.players:
                    seat = Place("seat", game.players.index(answer.label))
                    yield Touch(seat, answer.label, partial(self._answer, answer))
            return
        # A tap on a player does not say who moves against them, so it is the step's own mover.
        moves = [(answer, answer.move) for answer in answers if answer.move is not None]
        mover, spotting = lesson.step.move.by, lesson.kind == "spot"
        own = {place for _, move in moves if move.by == mover for place in gestures.places(move)}
        natural = [] if spotting else list(gestures.possible(game.table, game.now, None))
        # Where the usual move of a tap is right, it gives the step's answer and opens no menu.
        solution = lesson.solution()
        there = (g for g in natural if g.offered and g.place in gestures.places(lesson.step.move))
        at_once = {gesture.place for gesture in there if lesson.is_right(gesture.move)}
        for answer, move in moves:
            for place in gestures.places(move):
                if place in at_once and answer != solution:
                    continue
                if spotting or move.by == mover or (place.seat == move.by and place not in own):
                    act, tried = partial(self._answer, answer), answer in lesson.tried
                    yield Touch(place, answer.label, act, offered=not tried)
        for place, label, move, _ in natural:
            yield Touch(place, label, partial(self._try, move), offered=False)

    def _step(self, kit: Kit) -> list[Widget | None]:
        lesson = self.lesson
        prompt = self._render("ui/learn/prompt.html", task=_TASKS[lesson.kind])
        feedback = self._render(
            "ui/learn/feedback.html", headline=self._headline(), built_in=bool(self.course)
        )
        is_news = lesson.feedback or lesson.hints
        answers = [] if lesson.solved else lesson.answers()
        choices = [self._choice(kit, number, answer) for number, answer in enumerate(answers)]
        grid = "rt-pairs" if lesson.kind == "predict" else ""
        go_on = kit.button("continue", "Continue", self._advance, "rt-primary rt-focus")
        can_undo = lesson.number or (lesson.solved and not lesson.only_to_read)
        tools = [kit.button("undo", "Undo", self._undo, "rt-quiet", disabled=not can_undo)]
        if not lesson.only_to_read:
            label = _HINT_LABELS[lesson.next_hint if lesson.hints or lesson.passage else 1]
            no_more = lesson.solved or lesson.hints == HINTS
            tools.append(kit.button("hint", label, lesson.hint, "rt-quiet", disabled=no_more))
        can_try = lesson.kind == "move" and not lesson.solved
        form = self.form.draw(kit, lesson.game, self._try) if can_try else []
        return [
            kit.html("prompt", prompt),
            kit.html("feedback", feedback, "rt-reveal" if is_news else ""),
            kit.box("choices", choices, f"rt-stack {grid}"),
            kit.box("onward", [go_on] if lesson.solved else [], "rt-onward"),
            kit.box("tools", tools, "rt-row"),
            kit.box("form", form, "rt-stack"),
        ]

    def _choice(self, kit: Kit, number: int, answer: Attempt) -> Widget:
        lesson, style = self.lesson, "rt-choice"
        if answer in lesson.tried:
            style += " rt-refused"
        elif lesson.hints == HINTS and answer == lesson.solution():
            style += " rt-shown"
        if number == 0:
            style += " rt-focus"
        return kit.button(f"choice-{number}", answer.label, partial(self._answer, answer), style)

    def _ending(self, kit: Kit) -> list[Widget | None]:
        lessons = course(self.course) if self.course else self.visit.own_course()
        later = list(dropwhile(lambda listing: listing.slug != self.listing.slug, lessons))[1:]
        text = self._render("ui/learn/lesson-end.html", screen=self, later=later)
        again = [
            kit.button("undo", "Undo", self._undo, "rt-quiet"),
            kit.button("again", "Start again", self._restart, "rt-quiet"),
        ]
        return [kit.html("prompt", text), kit.box("tools", again, "rt-row")]

    def _render(self, template: str, **more: object) -> str:
        prose_here = partial(prose, folder=self.lesson.folder)
        return render(template, lesson=self.lesson, prose=prose_here, **more)

    def _headline(self) -> str:
        feedback, kind = self.lesson.feedback, self.lesson.kind
        if feedback is None:
            return ""
        if feedback.grade == "defensible":
            rulings = () if feedback.verdict is None else feedback.verdict.rulings
            followed = next((ruling.source for ruling in rulings if ruling.source), "our ruling")
            ruled = f"The book leaves this open, so it is no mistake. Here we follow {followed}."
            return ruled if self.lesson.solved else f"{ruled} Try another answer."
        if feedback.grade == "right":
            return "Well spotted." if kind == "spot" else "Right."
        if feedback.verdict is None:
            return f"Not “{feedback.answer.label}”."
        if not feedback.verdict.legal:
            return "Not allowed."
        return "That one is allowed." if kind == "spot" else "Allowed, but not what was asked."

    def _announcement(self) -> str:
        lesson, feedback = self.lesson, self.lesson.feedback
        if lesson.finished:
            said = ["Lesson complete.", spoken(lesson.edition.outro)]
            said += [*(spoken(line.text) for line in lesson.edition.learned), _spoken_notes(lesson)]
        elif feedback:
            said = [self._headline(), spoken(feedback.answer.remark), *feedback.reason.sentences]
            if (verdict := feedback.verdict) is not None and verdict.basis != "rulebook":
                said.append(f"({verdict.basis_name}.)")
        elif lesson.hints == HINTS:
            said = [lesson.solution().label]
        elif lesson.hints:
            said = [spoken(lesson.words.hint) if lesson.hints == 1 else lesson.rule_text]
        else:
            said = [spoken(lesson.words.say), _spoken_notes(lesson)]
        return " ".join(filter(None, said))

    def _try(self, move: Move) -> None:
        remarks = (answer.remark for answer in self.lesson.answers() if answer.move == move)
        self._answer(Attempt("", move, remark=next(remarks, "")))

    def _answer(self, answer: Attempt) -> None:
        lesson = self.lesson
        lesson.attempt(answer)
        if lesson.solved:
            # Trying the wrong moves is how a move is learnt, so only needing the answer counts.
            missed = lesson.mistakes > 0 and lesson.kind != "move"
            slipped = lesson.hints == HINTS or missed
            if lesson.rule and not lesson.passage:  # only the engine's word counts towards a rule
                note(
                    self.visit.progress.of(self.game).record,
                    [lesson.rule.id],
                    not slipped,
                    self.visit.today,
                )
            self._mark(lesson.number + 1)

    def _advance(self) -> None:
        if self.lesson.only_to_read:
            self._mark(self.lesson.number + 1)
        self.lesson.advance()
        self.form.close()

    def _undo(self) -> None:
        self.lesson.undo()
        self._mark(self.lesson.number)

    def _restart(self) -> None:
        self.lesson.go_to(0)
        self._mark(0)

    def _mark(self, step: int) -> None:
        if self.linked:
            return
        bookmark = self.visit.progress.of(self.game).lessons.setdefault(self.slug, Bookmark())
        bookmark.step = self._marked = step
        bookmark.done |= step == len(self.lesson)


def _spoken_notes(lesson: LessonRun) -> str:
    said = [note if isinstance(note, str) else note.text for note in lesson.notes]
    return f"At your table: {' '.join(said)}" if said else ""
