"""The buttons of one seat, and those of a device that holds every seat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple

from tutor.engine.fields import Move
from tutor.engine.own.calling import Call, rule_called
from tutor.engine.words import capital, label_of
from tutor.files import records
from tutor.files.shapes import Names
from tutor.play.match import Entered
from tutor.play.offer import deed_in_words
from tutor.session.referee.refereeing import calls, refereeing_of
from tutor.session.referee.step import NextStep, Prompt, one_move
from tutor.session.view import Opening
from tutor.ui.gestures import Gesture, gestures_of
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.playing.entering import EntryScreen
from tutor.ui.tabletop import Touch

_MOST_BUTTONS = 12  # for one kind of move
_CORRECTION = "adjust"


class Decision(NamedTuple):
    name: str  # by what it does, since others move meanwhile
    label: str
    action: Action
    spoken: str = ""
    style: str = "rt-choice"


class Row(NamedTuple):
    question: str
    buttons: Sequence[Decision]
    folded: bool = False


def rows_of(screen: EntryScreen, found: Iterable[Prompt], prefix: str = "") -> Iterator[Row]:
    for number, prompt in enumerate(found):
        # A late tap must not land on whatever has taken its button's place.
        name = f"{prefix}{screen.session.moves}-{number}"
        buttons = [
            Decision(f"{name}-{n}", step.label, partial(screen.take, step), step.spoken, style)
            for n, step in enumerate(prompt.steps)
            for style in ["rt-primary" if step.usual else ""]
        ]
        yield Row(prompt.question, buttons, prompt.folded)


def any_time(screen: EntryScreen, by: str | None) -> Row:
    """The forms for what a real table does out of turn. With `by`, they open for that player."""
    session, game, is_host = screen.session, screen.game, screen.device.is_host
    refereeing = refereeing_of(game.ruleset.key)
    steps = [*calls(game, offered_too=not by), *refereeing.any_time(game)]
    buttons = []
    for step in steps:
        values = dict(step.opens or {}) | ({"by": by} if by else {})
        if is_host if values["do"] == _CORRECTION else not session.dealt:
            buttons.append((step.label, partial(screen.open_form, values)))
    if refereeing.together and not session.runs and screen.together is None:
        buttons.append((refereeing.together, partial(setattr, screen, "together", [])))
    if is_host or not session.dealt:
        buttons.append(("Anything else…", partial(screen.open_form, None, by)))
    named = [Decision(f"any-{label}", label, act, style="rt-quiet") for label, act in buttons]
    return Row("At any time", named)


def told_touch(screen: EntryScreen, gesture: Gesture) -> Touch:
    """At a real table, a move with more to tell of it opens its form."""
    game, (place, label, move, offered) = screen.game, gesture
    written = game.write(move)
    step = one_move(label, **written)
    if gestures_of(game.ruleset.key).unfinished(move, game.now):
        # How many is for the table to say.
        step = NextStep(label, opens={k: v for k, v in written.items() if isinstance(v, str)})
    quiet = game.table.actions[type(move)].aside
    return Touch(place, label, partial(screen.take, step), offered, quiet)


class Choices:
    """What one seat may do. These are the default choices, which a game may subclass."""

    def __init__(self, screen: EntryScreen, seat: int) -> None:
        self.screen, self.session, self.seat = screen, screen.session, seat
        self.game, self.view = self.session.seen_by(seat), self.session.view(seat)
        self.names = self.game.players
        self.coach = self.session.coach(seat)

    @cached_property
    def advice(self) -> str:
        return self.coach.now()

    def rows(self) -> Iterator[Row]:
        if self.session.proposals_to(self.seat):
            yield from self.answers()
            return
        yield from self.questions()
        yield Row("", list(self._buttons()))

    def questions(self) -> Iterator[Row]:
        """The rows above the plain buttons. At a real table, they ask how chance fell."""
        if not self.session.dealt:
            yield from self.prompted(lambda move: move["do"] != "call")

    def prompted(self, wanted: Callable[[Entered], bool]) -> Iterator[Row]:
        """Those of the referee's next steps that are this seat's own, and wanted."""
        name = self.names[self.seat]
        found = _only(self.screen, lambda move: move.get("by") == name and wanted(move))
        return rows_of(self.screen, found, "own-")

    def answers(self) -> Iterator[Row]:
        """To a proposal that has been put to this seat."""
        return iter(())

    def _buttons(self) -> Iterator[Decision]:
        session = self.session
        offered = session.calls(self.seat)
        yield from self._calls(call for call in offered if not call.aside)
        yield from self.decisions()
        if session.waiting and self.seat in session.holding and (held_back := session.held_back):
            yield from self.onward(held_back)
        elif session.holding and self.seat in session.talk.done:
            change = partial(session.not_done, self.seat)
            yield Decision("not-done", "Change my answer", change, style="rt-quiet")
        yield from self._calls(call for call in offered if call.aside)
        for proposal in (one for one in session.talk.proposals if one.by == self.seat):
            withdraw = partial(session.withdraw, proposal)
            yield Decision("withdraw", "Withdraw your offer", withdraw, style="rt-quiet")

    def _calls(self, openings: Iterable[Opening]) -> Iterator[Decision]:
        for move in (move for opening in openings for move in opening.every_move()):
            assert isinstance(move, Call)
            rule = rule_called(self.session.table, move)
            assert rule
            label = rule.on[0] if move.target is None else self.aimed(rule.on[0], move.target)
            yield Decision(f"call-{rule.id}-{move.target}", label, self.makes(move))

    def makes(self, move: Move) -> Action:
        return partial(self.screen.make, move)

    def aimed(self, verb: str, seat: int) -> str:
        """The label of a button that is about one player."""
        return f"{verb}: {self.names[seat]}"

    def onward(self, held_back: Opening) -> Iterator[Decision]:
        """The buttons that let this move be made."""
        yield self.done("Go on")

    def done(self, label: str, done: Callable[[int], None] | None = None) -> Decision:
        """It counts only for the table that was on show."""
        session, seen = self.session, self.session.moves

        def say_so() -> None:
            if session.moves == seen:
                self.screen.decide(partial(done or session.done, self.seat))
            else:
                session.remark("The game moved on before your tap. Look again.", to=self.seat)

        return Decision(f"done-{self.view.public.state}-{label}", label, say_so)

    def decisions(self) -> Iterator[Decision]:
        """The buttons for the book's own moves."""
        session = self.session
        for opening in session.decisions(self.seat) if session.dealt else ():
            if issubclass(opening.kind, Call):
                continue
            word, moves = opening.kind.word(), list(islice(opening.every_move(), _MOST_BUTTONS + 1))
            if len(moves) > _MOST_BUTTONS:
                choose = partial(self.screen.open, partial(self._choose_values, opening, {}))
                yield Decision(word, f"{label_of(word)}…", choose)
                continue
            for move in moves:
                label = capital(deed_in_words(self.game.table, self.game.now, move))
                yield Decision(repr(move), label, self.makes(move))

    def touches(self, gesture: Gesture) -> Iterator[Touch]:
        place, label, move, offered = gesture
        if self.session.dealt:
            quiet = self.session.table.actions[type(move)].aside
            yield Touch(place, label, self.makes(move), offered, quiet)
        else:
            yield told_touch(self.screen, gesture)

    def offer(self) -> str:
        """What has been put to this seat, in words."""
        return ""

    def hand(self, kit: Kit) -> Widget | None:
        return None

    def _choose_values(self, opening: Opening, picked: dict[str, Any], kit: Kit) -> list[Widget]:
        fields = []
        record = records.moves(self.game.ruleset).records[opening.kind.word()]
        for key, values in opening.ranges.items():
            shape = record.keys.shapes[key]
            options = [
                ("Nothing" if value is None else str(shape.write(value, Names(self.names))), value)
                for value in values
            ]
            value, pick = picked.get(key, values[0]), partial(picked.__setitem__, key)
            fields.append(kit.select(f"sheet-{key}", label_of(key), options, value, pick))
        confirm = kit.button("confirm", "Do it", self.makes(opening.move(**picked)), "rt-primary")
        cancel = kit.button("cancel", "Not now", self.screen.close, "rt-quiet")
        return [*fields, kit.box("sheet-buttons", [confirm, cancel], "rt-row")]


def reports(screen: EntryScreen) -> Iterator[Row]:
    """The table's own moves that this device may tell of."""
    session = screen.session
    open_now = (one for one in session.reports if session.may_make(one.move(), screen.device))
    if words := {opening.kind.word() for opening in open_now}:
        yield from rows_of(screen, _only(screen, lambda move: move["do"] in words), "table-")


def _only(screen: EntryScreen, wanted: Callable[[Entered], bool]) -> Iterator[Prompt]:
    for prompt in screen.session.prompts:
        steps = [step for step in prompt.steps if (one := step.move or step.opens) and wanted(one)]
        if steps:
            yield replace(prompt, steps=steps)
