"""A game in progress: the table, what has just happened, and what this device may do next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tutor.draw.picture import ending_of
from tutor.draw.render import render, render_again
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.write import to_yaml
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict
from tutor.session.feed import Feed, FeedLine
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.seats import Device
from tutor.session.session import Session
from tutor.ui.game_screens import screens_of
from tutor.ui.gestures import gestures_of
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.playing.choices import Choices, Row, any_time, reports, rows_of, told_touch
from tutor.ui.playing.entering import CLOSED, EntryScreen
from tutor.ui.screen import Page, Visit
from tutor.ui.tabletop import Tabletop, Touch

_MOST_LINES = 60


class TableScreen(EntryScreen):
    style = ""

    def __init__(self, visit: Visit, session: Session, device: Device, section: str) -> None:
        super().__init__(visit, session, device, section)
        self._screens = screens_of(session.table.ruleset.key)
        self.move_form = self._screens.move_form
        self.paused = False
        self.replaying = False  # a move made now would replace the later ones, so none is offered
        self.tabletop, self._feed = Tabletop(), Feed(session)
        self._picked: tuple[int, int] | None = None  # a seat, and how many moves had been made
        self._heard: set[tuple[int, str]] = set()
        self._news = ""
        self._phase_left = ""  # when a sheet or a form was opened
        self._skipped_from = session.moves  # the feed keeps all that a skip hurried past

    @property
    def title(self) -> str:
        return self.section.title()

    @property
    def coached(self) -> bool:
        return True

    @property
    def may_save(self) -> bool:
        return self.session.may_save

    def draw(self, kit: Kit) -> Page:
        session = self.session
        self.seat = self._seat()
        if not self.is_entering:
            self._phase_left = self.game.now.phase
        choices = None if self.seat is None else self._screens.choices(self, self.seat)
        # Not for ever, since each line that is kept is drawn again every second.
        most = _MOST_LINES if session.is_practice else 0
        self._skipped_from = max(self._skipped_from, session.moves - most)
        entries = self._feed.lines(self._skipped_from, self.seat)
        picture = self._picture(kit, choices)
        # First, so that a ruling is shown there and not in the feed.
        dock = kit.box("dock", self._dock(kit, choices), "rt-dock")
        latest, earlier = self._story(kit, entries)
        foot = kit.box("foot", self.foot(kit), "rt-stack")
        if session.dealt and not self.entry:
            lower = kit.box("lower", [earlier, foot, dock], "rt-lower rt-docked")
        else:
            lower = kit.box("lower", [dock, earlier, foot], "rt-lower")
        parts = [self._bar(kit), picture, latest, lower]
        return Page(
            f"{self.title}: {self.game.ruleset.title}",
            [kit.box("playing", parts, f"rt-playing {self.style}")],
            announce=self._announcement(entries, choices),
            tick=1 if self._is_ticking else None,
            # A decision, or closing a form, returns the page to the table.
            scene=f"{self.decided if session.runs else ''}{bool(self.entry or self.asked)}",
            tabs=False,
        )

    @property
    def _is_ticking(self) -> bool:
        session = self.session
        counting = any(timer.left for timer in session.timers)
        if not session.is_practice:  # a redraw would put back the text that is being typed
            return counting and not (self.entry or self.replaying)
        held = self.paused or self.is_entering or self.tabletop.asking or session.over
        stopped = session.racing and session.clocks_wait
        return not (held or stopped) and (bool(session.timers) or not session.waiting)

    def tick(self) -> None:
        if self.session.is_practice:
            self.session.tick()

    def decide(self, decision: Callable[[], Verdict | None]) -> None:
        super().decide(decision)
        self.paused, self._picked = False, None

    def _seat(self) -> int | None:
        """A device with several seats shows the one that the game is waiting for."""
        session = self.session
        if not session.runs or not (seats := session.seats_of(self.device)):
            return None
        if self._picked and self._picked[1] == session.moves:
            return self._picked[0]
        if not (seats[1:] and session.waiting):
            return seats[0]
        awaited = session.awaited
        last = next((one.step.move.by for one in session.seen_by(None).latest_first()), None)
        return min(seats, key=lambda seat: (seat not in awaited, seat in awaited and seat == last))

    def _bar(self, kit: Kit) -> Widget:
        session, taps = self.session, {}
        if (self.device.is_host or session.is_practice) and (number := session.last_decision):
            taps["undo"] = kit.wiping(partial(self._undo, number), CLOSED)
        if session.at < session.length:
            taps["redo"] = kit.wiping(partial(self._go_to, session.at + 1), CLOSED)
        if session.is_practice:
            taps |= {"pause": self._pause, "skip": self._skip}
        return kit.html("bar", render("ui/playing/bar.html", screen=self, taps=taps), taps=taps)

    def _picture(self, kit: Kit, choices: Choices | None) -> Widget:
        position, latest = self.game.position, self.session.latest_seen_by(self.seat)
        since = latest[0].before if latest else None
        idle = self.is_entering or self.replaying or (choices and choices.offer())
        touches = [] if idle else list(self._touches(position, choices))
        return self.tabletop.draw(kit, position, since, touches, self.refusal)

    def _touches(self, position: NamedPosition, choices: Choices | None) -> Iterator[Touch]:
        session, table = self.session, position.engine_table
        if session.runs and (session.over or not choices):
            return
        forms = set()
        gestures, now = gestures_of(table.ruleset.key), position.engine_position
        for gesture in gestures.possible(table, now, self.seat):
            move = gesture.move
            # Those that differ only in how many open the same form.
            form = (gesture.place, type(move), move.by)
            if form in forms and not choices and gestures.unfinished(move, now):
                continue
            forms.add(form)
            yield from choices.touches(gesture) if choices else [told_touch(self, gesture)]

    def _story(self, kit: Kit, entries: list[FeedLine]) -> tuple[Widget, Widget]:
        """Draws the latest move with the last thing said since, and then all the rest."""
        session, game = self.session, self.game
        moves = [entry for entry in entries if entry.moves]
        top = [entry for entry in entries if entry is entries[0] or entry in moves[:1]]
        rest = tuple(entry for entry in entries if entry not in top)
        # A written ruling is shown once on a screen, so its line depends on the others.
        rulings = bool(game.house.rulings)
        shown = partial(render if rulings else render_again, game=game.ruleset)
        first = (
            "The cards are dealt." if game.ruleset.card and session.dealt else "The game begins."
        )
        latest = shown(
            "ui/playing/entries.html",
            entries=tuple(top[::-1]),
            latest=True,
            ending=ending_of(game.table, session.seen_by(None).now),  # once for every phone
            first=first if session.runs else "Tap each thing as it happens.",
        )
        quoting = tuple(session.latest_seen_by(self.seat) if rulings else ())
        earlier = shown("ui/playing/feed.html", entries=rest, latest=False, quoting=quoting)
        return kit.html("latest", latest, "rt-latest"), kit.html("feed", earlier)

    def _dock(self, kit: Kit, choices: Choices | None) -> Iterator[Widget | None]:
        session = self.session
        yield self._timers(kit, coach_has_the_race=bool(choices) and not self.is_entering)
        if self.is_entering:
            yield self._nudge(kit, choices) if choices and session.shared else None
            yield from self.entering(kit)
        elif self.replaying:
            yield from (self._slider(kit), self._replay(kit))
        else:
            if session.over:
                yield self.ending(kit)
            if self.together is not None:
                yield self.gathered(kit, self.together)
            if choices and not session.over:
                yield from self._own_seat(kit, choices)
            else:
                yield from self.whole_table(kit)
            if session.length and not (session.runs or self.together):
                yield self._slider(kit)
        if session.unseated and not session.over:
            text = render("ui/playing/waiting.html", waiting=session.unseated, removable=False)
            yield kit.html("waiting", text)
        yield kit.html("error", render("ui/error.html", error=self.error)) if self.error else None

    def _nudge(self, kit: Kit, choices: Choices) -> Widget | None:
        """An open sheet or form must not hide that the table now needs something else."""
        session = self.session
        moved_on = self.game.now.phase != self._phase_left
        if not (choices.offer() or (moved_on and choices.seat in session.awaited)):
            return None
        return kit.html("nudge", render("ui/playing/nudge.html", offer=choices.offer()))

    def _timers(self, kit: Kit, *, coach_has_the_race: bool) -> Widget | None:
        session = self.session
        timers = [t for t in session.timers if not (coach_has_the_race and t == session.race)]
        if not timers or self.replaying or (self.entry and not session.shared):
            return None
        # The referee's clocks only tell: the table itself reports a zero.
        rung = [{"do": clock.rings.word()} for clock, left in timers if clock.rings and not left]
        taps = {} if session.runs else {"rings": partial(self.play, rung)}
        text = render("ui/playing/timers.html", timers=timers, by_hand=bool(taps))
        return kit.html("timers", text, taps=taps)

    def ending(self, kit: Kit) -> Widget:
        game = self.game
        won = self.seat is not None and game.players[self.seat] in game.winners
        return kit.html("ending", render("ui/playing/end.html", screen=self, game=game, won=won))

    def whole_table(self, kit: Kit) -> Iterator[Widget | None]:
        session = self.session
        if not session.runs:
            rows = [*rows_of(self, session.prompts), any_time(self, None)]
        else:
            rows = [*reports(self), *([any_time(self, None)] if self.device.is_host else [])]
        yield self.rows(kit, "steps", rows, ledger=True)

    def _own_seat(self, kit: Kit, choices: Choices) -> Iterator[Widget | None]:
        session, seat = self.session, choices.seat
        if (seats := session.seats_of(self.device))[1:]:
            names = [(self.game.players[one], one) for one in seats]
            yield kit.chips("seats", "Playing for", names, [seat], self._pick)
        # Buttons that came and went with each bot's move would be tapped by mistake.
        can_decide = session.waiting or session.racing or self.paused or choices.offer()
        rows = [row for row in (*choices.rows(), *reports(self)) if row.buttons and can_decide]
        text = render(
            "ui/playing/coach.html",
            screen=self,
            coach=choices.coach,
            now=choices.offer() or (choices.advice if self.coached else ""),
            deciding=bool(rows),
            done=self._feed.done_for(seat),
        )
        yield kit.html("coach", text)
        yield self.rows(kit, "choices", rows)
        yield choices.hand(kit)
        if not session.dealt:
            yield self.rows(kit, "steps", [any_time(self, choices.names[seat])], ledger=True)

    def rows(
        self, kit: Kit, key: str, rows: Sequence[Row], *, ledger: bool = False
    ) -> Widget | None:
        game = self.session.seen_by(None)  # a reminder is for everyone
        lines = list(refereeing_of(game.ruleset.key).ledger(game)) if ledger else []
        taps = {button.name: button.action for row in rows for button in row.buttons}
        if not (taps or lines):
            return None
        text = render("ui/playing/rows.html", rows=rows, ledger=lines, screen=self, game=game)
        return kit.html(key, text, taps=taps)

    def _replay(self, kit: Kit) -> Widget:
        resume = partial(self._go_to, self.session.length)
        branch = partial(self._go_to, self.session.at)
        buttons = [
            kit.button("resume", "Back to the game", resume, "rt-primary"),
            kit.button("branch", "Play on from here", branch),
        ]
        return kit.box("ways", buttons, "rt-row")

    def _slider(self, kit: Kit) -> Widget:
        at, length = self.session.at, self.session.length
        return kit.slider("slider", f"Replay: step {at} of {length}", at, length, self._slide)

    def foot(self, kit: Kit) -> Iterator[Widget | None]:
        session, game = self.session, self.game
        house, size = game.house, len(game.players)
        taps: dict[str, Action] = {"export": self._export} if self.may_save else {}
        if not session.runs and _differ(house, self.visit.house(house.game), size):
            question = (
                "Replay this game under your house rules? The rules that it has now are lost."
            )
            taps["adopt"] = partial(self.visit.confirm, question, "Replay it", self._adopt)
        rules = house.sentences(size).values()
        text = render("ui/playing/foot.html", screen=self, rules=rules, taps=taps, game=game)
        yield kit.html("asides", text, taps=taps)

    def _announcement(self, entries: list[FeedLine], choices: Choices | None) -> str:
        if self.asked:
            return self.asked[0].question
        if self.refusal is not None:
            return f"Not allowed. {self.refusal.reason}"
        news = [entry.whole for entry in entries if (entry.number, entry.text) not in self._heard]
        self._heard = {(entry.number, entry.text) for entry in entries}
        self._news = " ".join(reversed(news)) or self._news
        if choices and self.session.waiting:
            return f"{self._news} {choices.offer()} {choices.advice}"
        return self._news

    def _pick(self, seat: int) -> None:
        self._picked = seat, self.session.moves

    def _undo(self, decision: int) -> None:
        if decision != self.session.last_decision:
            raise InputError("another move came first, and nothing was undone.")
        self.session.undo()
        self._go_to(self.session.at)
        self.paused = self.session.is_practice and not self.session.waiting

    def _go_to(self, at: int) -> None:
        self.close()
        self.session.go_to(at)
        self.replaying, self.together, self._skipped_from = False, None, self.session.moves

    def _slide(self, at: int) -> None:
        self._go_to(at)
        self.replaying = at < self.session.length

    def _pause(self) -> None:
        self.paused = not self.paused

    def _skip(self) -> None:
        self.close()
        self.paused, self._skipped_from = False, self.session.moves
        self.session.skip()

    def _adopt(self) -> None:
        house = self.visit.house(self.game.ruleset.key)
        self.refusal, self.asked, self.error = None, None, ""
        with self.reporting("This game keeps its rules. Under yours,"):
            self.session.play_by(house)

    def _export(self) -> None:
        self.visit.download = f"{self.game.ruleset.key}-game.yaml", to_yaml(self.session.scenario())


def _differ(one: HouseRules, other: HouseRules, players: int) -> bool:
    if one.changed(players) != other.changed(players):
        return True
    return (one.rules, one.rulings) != (other.rules, other.rulings)
