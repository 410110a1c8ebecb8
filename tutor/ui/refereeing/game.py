"""Following a game: the table, what has just happened, and a tap for what happens next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any
from zlib import crc32

from tutor.draw.picture import ending_of
from tutor.draw.render import render
from tutor.files import records
from tutor.files.shapes import Names
from tutor.files.write import to_yaml
from tutor.play.match import Entered
from tutor.play.offer import describe
from tutor.play.verdict import Verdict
from tutor.session.referee.refereeing import calls, prompts, refereeing_of
from tutor.session.referee.rehearsal import rehearsed
from tutor.session.referee.repair import overrulings, repairs
from tutor.session.referee.session import Referee
from tutor.session.referee.step import Moves, NextStep, Prompt, Query, one_move
from tutor.session.session import Timer
from tutor.ui.forms import MoveDraft, MoveForm
from tutor.ui.game_screens import screens_of
from tutor.ui.gestures import gestures_of
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.refereeing.players import RefereedScreen
from tutor.ui.screen import Page, Visit
from tutor.ui.tabletop import Tabletop, Touch

_ANY_MOVE = NextStep("Anything else…")
_CLOSED = "The unfinished entry was closed."


class RefereeScreen(RefereedScreen):
    drafted = {"entry": MoveDraft | None, "together": list[dict[str, Any]] | None}

    def __init__(self, visit: Visit, referee: Referee) -> None:
        super().__init__(visit, referee)
        self.entry: MoveDraft | None = None
        self.together: list[Entered] | None = None  # while several moves are gathered as one
        self.flagged: Verdict | None = None
        self.asked: tuple[Query, Callable[[Entered], None]] | None = (
            None  # and what hears the answer
        )
        self.replaying = False  # a move made now would replace the later ones, so none is offered
        self.tabletop = Tabletop()

    def draw(self, kit: Kit) -> Page:
        referee, game = self.referee, self.referee.game
        running = [] if self.replaying else list(referee.timers(self.visit.clock()))
        latest = referee.latest
        since = latest[0].before if latest else None
        back = kit.wiping(partial(self._go_to, referee.at - 1), _CLOSED)
        on = kit.wiping(partial(self._go_to, referee.at + 1), _CLOSED)
        text = render("ui/refereeing/bar.html", referee=referee)
        bar = kit.html("heading", text, "rt-heading rt-refereeing", {"undo": back, "redo": on})
        ending = ending_of(game.table, game.now)
        story = partial(render, "ui/refereeing/story.html", step=latest, ending=ending)
        talk = [
            kit.html("latest", story(latest=True), "rt-latest"),
            self._timers(kit, running),
            *self._controls(kit),
            self._waiting(kit),
            kit.html("error", render("ui/error.html", error=self.error)),
            kit.html("story", story(latest=False)),
            *self._whole_game(kit),
        ]
        table = self.tabletop.draw(kit, game.position, since, list(self._touches()), self.flagged)
        said = " ".join(verdict.summary for verdict in latest[-2:])
        if self.flagged is not None:
            said = f"Not allowed. {self.flagged.summary}"
        if self.asked:
            said = self.asked[0].question
        return Page(
            f"Referee: {game.ruleset.title}",
            [kit.stage(bar, table, talk)],
            announce=said,
            # A redraw would put back the text that is being typed.
            tick=1 if any(timer.left for timer in running) and not self.entry else None,
            # Closing a form returns the page to the table.
            scene="form" if self.entry or self.asked or self.flagged is not None else "",
            tabs=False,
        )

    def _touches(self) -> Iterator[Touch]:
        game = self.referee.game
        if self.replaying or self.entry or self.asked or self.flagged is not None:
            return
        gestures, seen = gestures_of(game.ruleset.key), []
        for place, label, move, offered in gestures.possible(game.table, game.now, None):
            written = records.moves(game.ruleset).write(move, Names(game.players))
            # How many is for the table to say.
            told = {key: value for key, value in written.items() if isinstance(value, str)}
            step = one_move(label, **written)
            if gestures.unfinished(move, game.now):
                step = NextStep(label, opens=told)
            if step.opens is None or step.opens not in seen:
                quiet = game.table.actions[type(move)].aside
                yield Touch(place, label, partial(self._take, step), offered, quiet)
            seen.append(step.opens)

    def _timers(self, kit: Kit, running: list[Timer]) -> Widget | None:
        if self.entry or not running:
            return None
        # The clocks only tell: the table itself reports a zero.
        rung = [{"do": clock.rings.word()} for clock, left in running if clock.rings and not left]
        taps = {"rings": partial(self._play, rung)}
        return kit.html("timers", render("ui/refereeing/timers.html", timers=running), taps=taps)

    def _waiting(self, kit: Kit) -> Widget | None:
        waiting = self.referee.waiting
        if not waiting or self.referee.game.over:
            return None
        text = render("ui/refereeing/waiting.html", waiting=waiting, removable=False)
        return kit.html("waiting", text)

    def _controls(self, kit: Kit) -> Iterator[Widget]:
        if self.asked:
            yield self._query(kit, *self.asked)
        elif self.flagged is not None:
            yield self._flag(kit, self.flagged)
        elif self.entry:
            game = self.referee.game
            form = screens_of(game.ruleset.key).move_form(game, self.entry)
            buttons = [
                kit.button("enter", "Enter it", partial(self._enter, form), "rt-primary"),
                kit.button("cancel", "Cancel", kit.wiping(self._close, "Cancelled."), "rt-quiet"),
            ]
            title, *fields = form.draw(kit)
            row = kit.box("entry-buttons", buttons, "rt-row")
            shortcuts = self._shortcuts(kit, form)
            # Most entries take one shortcut, which fits under the table with no scrolling.
            style = "rt-card" if shortcuts else "rt-card rt-reveal"
            yield kit.box("entry", [title, shortcuts, *fields, row], style)
        elif self.replaying:
            resume = partial(self._go_to, self.referee.length)
            branch = partial(self._go_to, self.referee.at)
            buttons = [
                kit.button("resume", "Back to the game", resume, "rt-primary"),
                kit.button("branch", "Play on from here", branch),
            ]
            ways = kit.box("ways", buttons, "rt-row")
            yield kit.box("replay", [self._slider(kit), ways], "rt-stack")
        else:
            if self.together is not None:
                yield self._gathered(kit, self.together)
            yield self._steps(kit)

    def _query(self, kit: Kit, query: Query, hear: Callable[[Entered], None]) -> Widget:
        # A late tap must not answer the next question.
        turn = crc32(repr(query).encode())
        answers = enumerate(query.answers.values())
        taps: dict[str, Action] = {f"{turn}-{n}": partial(hear, answer) for n, answer in answers}
        taps["drop"] = partial(setattr, self, "asked", None)
        text = render("ui/refereeing/query.html", query=query, turn=turn)
        return kit.html("query", text, "rt-card rt-reveal", taps)

    def _gathered(self, kit: Kit, moves: list[Entered]) -> Widget:
        """Draws the moves that were called out together, to be judged as one entry."""
        game = self.referee.game
        bundles = refereeing_of(game.ruleset.key).bundles
        taps = {"drop": kit.wiping(partial(setattr, self, "together", None), "Cancelled.")}
        taps |= {do: partial(self._play, [{"do": do, "moves": moves}]) for do, _ in bundles}
        taps |= {f"remove-{number}": partial(moves.pop, number) for number in range(len(moves))}
        said = [describe(game.table, game.now, game.read(move)) for move in moves]
        text = render("ui/refereeing/together.html", said=said, bundles=bundles)
        return kit.html("together", text, "rt-card", taps)

    def _shortcuts(self, kit: Kit, form: MoveForm) -> Widget | None:
        def enter(values: Entered) -> None:
            form.values.update(values)
            self._enter(form)

        shortcuts = list(form.shortcuts())
        taps = {str(n): partial(enter, values) for n, (*_, values) in enumerate(shortcuts)}
        text = render("ui/refereeing/shortcuts.html", shortcuts=shortcuts)
        return kit.html("shortcuts", text, "rt-reveal", taps) if shortcuts else None

    def _steps(self, kit: Kit) -> Widget:
        game = self.referee.game
        refereeing = refereeing_of(game.ruleset.key)
        can_gather = refereeing.together and self.together is None
        gather = [NextStep(refereeing.together)] if can_gather else []
        any_time = [*calls(game), *refereeing.any_time(game), *gather, _ANY_MOVE]
        shown = [*prompts(game), Prompt("At any time", any_time)]
        # A late tap must not land on whatever has taken its button's place.
        turn = len(game.log)
        taps = {
            f"{turn}-{row}-{column}": partial(self._take, step)
            for row, prompt in enumerate(shown)
            for column, step in enumerate(prompt.steps)
        }
        ledger = list(refereeing.ledger(game))
        text = render(
            "ui/refereeing/steps.html", prompts=shown, turn=turn, ledger=ledger, game=game
        )
        return kit.html("steps", text, taps=taps)

    def _flag(self, kit: Kit, refusal: Verdict) -> Widget:
        game, entered = self.referee.game, refusal.move
        mended, forced = repairs(game, entered), overrulings(game, entered)
        ways = [*mended, *(way for way, verdict in forced if verdict)]
        taps: dict[str, Action] = {str(n): partial(self._play, w.moves) for n, w in enumerate(ways)}
        taps["change"] = partial(setattr, self, "flagged", None)
        taps["drop"] = kit.wiping(self._close, _CLOSED)
        text = render(
            "ui/refereeing/flag.html",
            refusal=refusal,
            brief=refusal.brief().instead,
            ways=ways,
            mended=len(mended),
            hopeless=[verdict.summary for _, verdict in forced if not verdict][:1],
            editable=self.entry is not None,
        )
        return kit.html("flag", text, "rt-reveal", taps=taps)

    def _slider(self, kit: Kit) -> Widget:
        at, length = self.referee.at, self.referee.length
        return kit.slider("slider", f"Replay: step {at} of {length}", at, length, self._replay)

    def _whole_game(self, kit: Kit) -> Iterator[Widget]:
        game = self.referee.game
        if self.referee.length and not (
            self.replaying or self.entry or self.asked or self.together
        ):
            yield self._slider(kit)
        house, own = game.setup.house, self.visit.house(game.ruleset.key)
        size = len(game.players)
        same_options = house.changed(size) == own.changed(size)
        differs = not same_options or (house.rules, house.rulings) != (own.rules, own.rulings)
        rules = house.sentences(size).values()
        text = render("ui/refereeing/foot.html", rules=rules, differs=differs, game=game)
        question = "Replay this game under your house rules? The rules that it has now are lost."
        adopt = partial(self.visit.confirm, question, "Replay it", self._adopt)
        yield kit.html("foot", text, taps={"export": self._export, "adopt": adopt})

    def _take(self, step: NextStep) -> None:
        game = self.referee.game
        if step is _ANY_MOVE:
            self.entry = MoveDraft.blank(game)
        elif step == NextStep(refereeing_of(game.ruleset.key).together):
            self.together = []
        elif step.opens:
            self.entry = MoveDraft(dict(step.opens))
        else:
            self._ask(step.moves, self._accept)

    def _enter(self, form: MoveForm) -> None:
        move = form.move
        with self.reporting("That cannot be entered:"):
            self._ask(lambda game: [move], self._accept)

    def _play(self, moves: Sequence[Entered]) -> None:
        self._ask(lambda game: moves, self._confirm)

    def _ask(self, moves: Moves, then: Callable[[list[Entered]], None], *answers: Entered) -> None:
        """Asks for whatever the table has to tell of these moves, and then passes them on."""
        found, self.asked = rehearsed(self.referee.ahead(), moves, answers), None
        if isinstance(found, Query):
            self.asked = found, partial(self._ask, moves, then, *answers)
        else:
            then(found)

    def _accept(self, moves: list[Entered]) -> None:
        if self.together is None:
            self._confirm(moves)
        else:
            self.together += moves
            self._close()

    def _confirm(self, moves: list[Entered]) -> None:
        self.confirm_branching(partial(self._make, moves))

    def _make(self, moves: list[Entered]) -> None:
        refusal = self.referee.play(moves, self.visit.clock())
        if refusal is None:
            self._close()
            self.together = None
        else:
            self.flagged, self.error = refusal, ""

    def _close(self) -> None:
        self.entry = self.flagged = self.asked = None
        self.error = ""

    def _go_to(self, at: int) -> None:
        self._close()
        self.referee.go_to(at)
        self.replaying, self.together = False, None

    def _replay(self, at: int) -> None:
        self._go_to(at)
        self.replaying = at < self.referee.length

    def _adopt(self) -> None:
        house = self.visit.house(self.referee.game.ruleset.key)
        self.flagged, self.asked, self.error = None, None, ""
        with self.reporting("This game keeps its rules. Under yours,"):
            self.referee.play_by(house)

    def _export(self) -> None:
        game = self.referee.game
        self.visit.download = f"{game.ruleset.key}-game.yaml", to_yaml(game.to_dict())
