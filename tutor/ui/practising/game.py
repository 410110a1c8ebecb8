"""The game in hand: the table, what has just happened, the coach, and the human's choices."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from tutor.draw.picture import ending_of
from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.engine.own.calling import Call, rule_called
from tutor.engine.words import capital, label_of
from tutor.files import records
from tutor.files.shapes import Names
from tutor.files.write import to_yaml
from tutor.play.offer import deed_in_words
from tutor.play.verdict import Verdict
from tutor.session.practice.names import HUMAN
from tutor.session.practice.session import Practice
from tutor.session.practice.view import Opening
from tutor.ui.gestures import Gesture, gestures_of
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.practising.feed import FeedLine, feed
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.tabletop import Tabletop, Touch

Result = TypeVar("Result")
_MOST_LINES = 60
_MOST_BUTTONS = 12  # for one kind of move


class Decision(NamedTuple):
    name: str  # by what it does, since bots move meanwhile
    label: str
    action: Action


class PracticeScreen(Screen):
    """The default screen, which a game may subclass."""

    def __init__(self, visit: Visit, practice: Practice) -> None:
        self.visit, self.practice = visit, practice
        self.sheet: Callable[[Kit], list[Widget]] | None = None  # draws a move of several taps
        self.refusal: Verdict | None = None
        self.paused = False
        self.tabletop = Tabletop()
        self._heard: set[tuple[int, str]] = set()
        self._news = ""
        self._skipped_from = practice.moves  # the feed keeps all that a skip hurried past
        self._undo: Action | None = None  # goes back to before the human's last decision
        self._decided = 0  # the page returns to the table after each

    def draw(self, kit: Kit) -> Page:
        # Not for ever, since each line that is kept is drawn again every second.
        self._skipped_from = max(self._skipped_from, self.practice.moves - _MOST_LINES)
        practice, entries = self.practice, feed(self.practice, self._skipped_from)
        picture = self._picture(kit)
        held = self.paused or self.sheet or self.tabletop.asking or self.refusal is not None
        running = not (practice.over or held)
        moving = not practice.waiting and not practice.over
        can = {"moving": moving, "paused": self.paused, "can_undo": self._undo is not None}
        bar = render("ui/practising/bar.html", practice=practice, **can)
        taps = {"undo": self._take_back, "pause": self._pause, "skip": self._skip}
        # First, so that a ruling is shown there and not in the feed.
        dock = kit.box("dock", self._dock(kit), "rt-dock")
        latest, earlier = self._story(kit, entries)
        lower = kit.box("lower", [earlier, dock], "rt-lower")
        parts = [kit.html("practice-bar", bar, taps=taps), picture, latest, lower]
        return Page(
            f"Practice: {practice.table.ruleset.title}",
            [kit.box("practice", parts, "rt-practice")],
            announce=self._announcement(entries),
            tick=1 if running and (moving or practice.timer is not None) else None,
            scene=str(self._decided),
            tabs=False,
        )

    def tick(self) -> None:
        self.practice.tick()

    def _story(self, kit: Kit, entries: list[FeedLine]) -> tuple[Widget, Widget]:
        """Draws the latest move with the last thing said since, and then all the rest."""
        game = self.practice.game
        moves = [entry for entry in entries if entry.verdicts]
        top = [entry for entry in entries if entry is entries[0] or entry in moves[:1]]
        rest = [entry for entry in entries if entry not in top]
        shown = partial(render, game=game.ruleset, begun=bool(game.log))
        ending = ending_of(game.table, game.now)
        latest = shown("ui/practising/entries.html", entries=top[::-1], latest=True, ending=ending)
        earlier = shown("ui/practising/feed.html", entries=rest, latest=False)
        return (
            kit.html("latest", latest, "rt-latest"),
            kit.html("feed", earlier, taps={"download": self._download}),
        )

    def _picture(self, kit: Kit) -> Widget:
        practice, game = self.practice, self.practice.game
        gestures = gestures_of(game.ruleset.key).possible(game.table, game.now, HUMAN)
        idle = practice.over or practice.talk.offer or self.sheet
        touches = [] if idle else [touch for one in gestures for touch in self.touches(one)]
        since = game.log[-1].before if game.log else None
        return self.tabletop.draw(kit, game.position, since, touches, self.refusal)

    def touches(self, gesture: Gesture) -> Iterator[Touch]:
        place, label, move, offered = gesture
        quiet = self.practice.table.actions[type(move)].aside
        yield Touch(place, label, partial(self.make, move), offered, quiet)

    def _dock(self, kit: Kit) -> list[Widget | None]:
        practice = self.practice
        if self.refusal is not None:
            text = render("ui/practising/refusal.html", verdict=self.refusal)
            return [kit.html("refusal", text, taps={"close": self.close})]
        if self.sheet:
            return self.sheet(kit)
        if practice.over:
            winners = practice.game.winners
            won = practice.table.players[HUMAN] in winners
            text = render("ui/practising/end.html", practice=practice, winners=winners, won=won)
            return [kit.html("ending", text)]
        # Buttons that came and went with each bot's move would be tapped by mistake.
        can_decide = practice.waiting or self.paused or practice.racing
        buttons = list(self._buttons()) if can_decide else []
        text = render(
            "ui/practising/coach.html", practice=practice, offer=self.offer(), buttons=buttons
        )
        taps = {name: action for name, _, action in buttons}
        return [kit.html("coach", text, taps=taps), self.hand(kit)]

    def _buttons(self) -> Iterator[Decision]:
        practice = self.practice
        calls = [] if practice.talk.offer else practice.calls
        yield from self._calls(call for call in calls if not call.aside)
        yield from self.decisions()
        if practice.held_back and practice.waiting:
            label = self.onward(practice.held_back)
            yield Decision(f"done-{practice.view.public.state}", label, self.go_on)
        yield from self._calls(call for call in calls if call.aside)

    def _calls(self, openings: Iterable[Opening]) -> Iterator[Decision]:
        for move in (move for opening in openings for move in opening.every_move()):
            assert isinstance(move, Call)
            rule = rule_called(self.practice.table, move)
            assert rule
            label = rule.on[0] if move.target is None else self.aimed(rule.on[0], move.target)
            yield Decision(f"call-{rule.id}-{move.target}", label, partial(self.make, move))

    def aimed(self, verb: str, seat: int) -> str:
        """The label of a button that is about one player."""
        return f"{verb}: {self.practice.table.players[seat]}"

    def onward(self, held_back: Move) -> str:
        """The label of the button that lets this move be made."""
        return "Go on"

    def decisions(self) -> Iterator[Decision]:
        """The human's buttons for the book's own moves."""
        practice = self.practice
        for opening in (one for one in practice.view.openings if one not in practice.calls):
            word, moves = opening.kind.word(), list(islice(opening.every_move(), _MOST_BUTTONS + 1))
            if len(moves) > _MOST_BUTTONS:
                choose = partial(self.open, partial(self._choose_values, opening, {}))
                yield Decision(word, f"{label_of(word)}…", choose)
                continue
            for move in moves:
                label = capital(deed_in_words(practice.table, practice.game.now, move))
                yield Decision(repr(move), label, partial(self.make, move))

    def offer(self) -> str:
        """What a bot has put to the human, in words."""
        return ""

    def hand(self, kit: Kit) -> Widget | None:
        return None

    def _choose_values(self, opening: Opening, picked: dict[str, Any], kit: Kit) -> list[Widget]:
        game, fields = self.practice.game, []
        shapes = records.moves(game.ruleset).records[opening.kind.word()].keys.shapes
        for key, values in opening.ranges.items():
            options = [(str(shapes[key].write(v, Names(game.players))), v) for v in values]
            value, pick = picked.get(key, values[0]), partial(picked.__setitem__, key)
            fields.append(kit.select(f"sheet-{key}", label_of(key), options, value, pick))
        make = partial(self.make, opening.move(**picked))
        confirm = kit.button("confirm", "Do it", make, "rt-primary")
        cancel = kit.button("cancel", "Not now", self.close, "rt-quiet")
        return [*fields, kit.box("sheet-buttons", [confirm, cancel], "rt-row")]

    def _announcement(self, entries: list[FeedLine]) -> str:
        if self.refusal is not None:
            return f"Not allowed. {self.refusal.reason}"
        news = [entry.whole for entry in entries if (entry.number, entry.text) not in self._heard]
        self._heard = {(entry.number, entry.text) for entry in entries}
        self._news = " ".join(reversed(news)) or self._news
        if self.practice.waiting:
            return f"{self._news} {self.offer()} {self.practice.coach.now()}"
        return self._news

    def open(self, sheet: Callable[[Kit], list[Widget]]) -> None:
        self.sheet, self.refusal = sheet, None

    def go_on(self) -> None:
        self.decide(self.practice.done)

    def decide(self, decision: Callable[[], Result]) -> Result:
        """Carries out one of the human's decisions, so that it can be undone."""
        practice, before = self.practice, self.practice.bookmark()
        result = decision()
        self.sheet, self.paused = None, False
        self._decided += 1
        if practice.bookmark() != before:
            self._undo = partial(practice.go_back, *before)
        return result

    def make(self, move: Move) -> None:
        verdict = self.decide(partial(self.practice.act, move))
        self.refusal = None if verdict is None or verdict.legal else verdict
        if self.refusal is not None:
            self.practice.game.note_refusal(self.refusal)

    def close(self) -> None:
        self.sheet = self.refusal = None

    def _take_back(self) -> None:
        if self._undo:
            self._undo()
        self.close()
        self._undo, self.paused = None, not self.practice.waiting
        self._skipped_from = self.practice.moves

    def _pause(self) -> None:
        self.paused = not self.paused

    def _skip(self) -> None:
        self.close()
        self.paused = False
        self._skipped_from = self.practice.moves
        self.practice.skip()

    def _download(self) -> None:
        self.visit.download = "practice-game.yaml", to_yaml(self.practice.game.to_dict())
