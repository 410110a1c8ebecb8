"""From a tap to a move: a form or a sheet, what the table must tell, and a refusal."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from zlib import crc32

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.play.match import Entered, MatchView
from tutor.play.offer import describe
from tutor.play.verdict import Verdict
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.referee.step import Moves, NextStep, Query
from tutor.session.seats import Device
from tutor.session.session import Session
from tutor.ui.forms import MoveDraft, MoveForm
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.screen import Screen, Visit

CLOSED = "The unfinished entry was closed."
Sheet = Callable[[Kit], Sequence[Widget | None]]  # draws a move of several taps


class SessionScreen(Screen):
    """A screen that makes moves. `section` starts its links, as "practice" does."""

    def __init__(self, visit: Visit, session: Session, device: Device, section: str) -> None:
        self.visit, self.session, self.device, self.section = visit, session, device, section
        self.seat: int | None = None  # whose cards and choices are on show

    @property
    def game(self) -> MatchView:
        """All that the screen knows of the game."""
        return self.session.seen_by(self.seat)

    def subject(self) -> str:
        return self.session.id

    def confirm_branching(self, move: Action) -> None:
        """A new move replaces those that were undone. One of them is easily entered again."""
        if (undone := self.session.length - self.session.at) > 1:
            question = f"Play on from here, and drop the {undone} later steps?"
            self.visit.confirm(question, "Drop them", move)
        else:
            move()


class EntryScreen(SessionScreen):
    drafted = {"entry": MoveDraft | None, "together": list[dict[str, Any]] | None}
    move_form = MoveForm

    def __init__(self, visit: Visit, session: Session, device: Device, section: str) -> None:
        super().__init__(visit, session, device, section)
        self.together: list[Entered] | None = None  # while several moves are gathered as one
        self.close()

    def close(self) -> None:
        self.entry: MoveDraft | None = None
        self.sheet: Sheet | None = None
        self.refusal: Verdict | None = None
        self._refused: Entered = {}  # its move, as this device entered it
        self.asked: tuple[Query, Callable[[Entered], None]] | None = None  # and who hears it
        self.error = self.overtaken = ""

    @property
    def is_entering(self) -> bool:
        return bool(self.entry or self.sheet or self.asked) or self.refusal is not None

    def open(self, sheet: Sheet) -> None:
        self.sheet, self.refusal = sheet, None

    def open_form(self, values: Entered | None, by: str | None = None) -> None:
        """With no values, the form is for any move. A guest's is only for their own."""
        self.entry = MoveDraft(dict(values)) if values else MoveDraft.blank(self.game, by)
        self.entry.own = not self.device.is_host

    def take(self, step: NextStep) -> None:
        if step.opens:
            self.open_form(step.opens)
        else:
            self._ask(step.moves, self._accept)

    def make(self, move: Move) -> None:
        if self.session.dealt:
            self.decide(partial(self.session.act, move, self.device))
        else:
            written = self.game.write(move)
            self._ask(lambda game: [written], self._accept)

    def decide(self, decision: Callable[[], Verdict | None]) -> None:
        """Carries out a decision, which returns any refusal. A form then stays, to be changed."""
        refusal = decision()
        self.decided += 1
        if refusal is None:
            self.close()
            self.together = None
        else:
            self.refusal, self._refused = self.game.seen(refusal), refusal.move
            self.sheet, self.error = None, ""

    def entering(self, kit: Kit) -> Sequence[Widget | None]:
        if self.asked:
            return [self._query(kit, *self.asked)]
        if self.refusal is not None:
            return [self._flag(kit, self.refusal)]
        if self.sheet:
            return self.sheet(kit)
        return [self._form(kit, self.entry)] if self.entry else []

    def _form(self, kit: Kit, draft: MoveDraft) -> Widget:
        form = self.move_form(self.game, draft)
        buttons = [
            kit.button("enter", "Enter it", partial(self._enter, form), "rt-primary"),
            kit.button("cancel", "Cancel", kit.wiping(self.close, "Cancelled."), "rt-quiet"),
        ]
        title, *fields = form.draw(kit, only_offered=draft.own)
        row = kit.box("entry-buttons", buttons, "rt-row")
        shortcuts = self._shortcuts(kit, form)
        # Most entries take one shortcut, which fits under the table with no scrolling.
        style = "rt-card" if shortcuts else "rt-card rt-reveal"
        return kit.box("entry", [title, shortcuts, *fields, row], style)

    def _shortcuts(self, kit: Kit, form: MoveForm) -> Widget | None:
        def enter(values: Entered) -> None:
            form.values.update(values)
            self._enter(form)

        shortcuts = list(form.shortcuts())
        taps = {str(n): partial(enter, values) for n, (*_, values) in enumerate(shortcuts)}
        text = render("ui/playing/shortcuts.html", shortcuts=shortcuts)
        return kit.html("shortcuts", text, "rt-reveal", taps) if shortcuts else None

    def _query(self, kit: Kit, query: Query, hear: Callable[[Entered], None]) -> Widget:
        # A late tap must not answer the next question.
        turn = crc32(repr(query).encode())
        answers = enumerate(query.answers.values())
        taps: dict[str, Action] = {f"{turn}-{n}": partial(hear, answer) for n, answer in answers}
        taps["drop"] = partial(setattr, self, "asked", None)
        text = render("ui/playing/query.html", query=query, turn=turn)
        return kit.html("query", text, "rt-card rt-reveal", taps)

    def gathered(self, kit: Kit, moves: list[Entered]) -> Widget:
        """Draws the moves that were called out together, to be judged as one entry."""
        game = self.game
        bundles = refereeing_of(game.ruleset.key).bundles
        taps = {"drop": kit.wiping(partial(setattr, self, "together", None), "Cancelled.")}
        taps |= {do: partial(self.play, [{"do": do, "moves": moves}]) for do, _ in bundles}
        taps |= {f"remove-{number}": partial(moves.pop, number) for number in range(len(moves))}
        said = [describe(game.table, game.now, game.read(move)) for move in moves]
        text = render("ui/playing/together.html", said=said, bundles=bundles)
        return kit.html("together", text, "rt-card", taps)

    def _flag(self, kit: Kit, refusal: Verdict) -> Widget:
        mended = self.session.repairs(self._refused, self.device)
        forced = self.session.overrulings(self._refused, self.device)
        ways = [*mended, *(way for way, verdict in forced if verdict)]
        taps: dict[str, Action] = {str(n): partial(self.play, w.moves) for n, w in enumerate(ways)}
        taps["change"] = partial(setattr, self, "refusal", None)
        taps["drop"] = kit.wiping(self.close, CLOSED)
        text = render(
            "ui/playing/flag.html",
            screen=self,
            refusal=refusal,
            ways=ways,
            mended=len(mended),
            hopeless=[self.game.seen(verdict).summary for _, verdict in forced if not verdict][:1],
        )
        return kit.html("flag", text, "rt-reveal", taps=taps)

    def _enter(self, form: MoveForm) -> None:
        move = form.move
        with self.reporting("That cannot be entered:"):
            self._ask(lambda game: [move], self._accept)

    def play(self, moves: Sequence[Entered]) -> None:
        self._ask(lambda game: moves, self._confirm)

    def _ask(self, moves: Moves, then: Callable[[list[Entered]], None], *answers: Entered) -> None:
        """Asks for whatever the table has to tell of these moves, and then passes them on."""
        self.asked = None
        found = self.session.rehearse(moves, answers)
        if isinstance(found, Query):
            self.asked = found, partial(self._ask, moves, then, *answers)
        else:
            then(found)

    def _accept(self, moves: list[Entered]) -> None:
        if self.together is None:
            self._confirm(moves)
        else:
            self.together += moves
            self.close()

    def _confirm(self, moves: list[Entered]) -> None:
        enter = partial(self.session.enter, moves, self.device)
        self.confirm_branching(partial(self.decide, enter))
