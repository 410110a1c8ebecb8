"""The table as a page shows it: it answers taps, moves, and marks a refusal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutor.draw.picture import Marks, Place, picture_svg
from tutor.draw.render import render
from tutor.play.position import NamedPosition, comparable
from tutor.play.verdict import Verdict
from tutor.ui.gestures import gestures_of
from tutor.ui.kit import Action, Kit, Widget


class Touch(NamedTuple):
    place: Place
    label: str
    action: Action
    offered: bool = True  # these come first; the others can only be tried
    quiet: bool = False  # possible at most times, so it is not pointed out


class Tabletop:
    def __init__(self) -> None:
        self.asking: tuple[Place, object] | None = None  # tapped, and what was then on show
        self._drawn: tuple[object, Marks | None, str] = (None, None, "")

    def draw(
        self,
        kit: Kit,
        position: NamedPosition,
        since: NamedPosition | None = None,
        touches: Sequence[Touch] = (),
        verdict: Verdict | None = None,
    ) -> Widget:
        table = position.engine_table
        gestures = gestures_of(table.ruleset.key)
        parts = ("seat", *gestures.parts)
        by_seat: dict[int | None, list[Touch]] = {}
        for touch in touches:
            by_seat.setdefault(touch.place.seat, []).append(touch)
        places = [Place("middle"), Place("deck")]
        places += [Place(part, seat) for seat in by_seat if seat is not None for part in parts]
        meant = {at: found for at in places if (found := _meant(at, by_seat.get(at.seat, ())))}
        scene = (position, verdict, [touch.label for touch in touches])
        taps = {str(at): partial(self._tap, at, found, scene) for at, found in meant.items()}
        inviting = {touch.place for touch in touches if touch.offered and not touch.quiet}
        marks = Marks(set(meant), inviting, gestures.refused(verdict))
        html = self._picture(position, since, marks)
        if self.asking and self.asking[1] == scene:
            which = meant[self.asking[0]]
            html += render("ui/which.html", touches=which)
            taps |= {f"which-{n}": partial(self._take, t.action) for n, t in enumerate(which)}
            taps["none"] = partial(self._take, lambda: None)
        else:
            self.asking = None
        return kit.html("table", html, "rt-table-area", taps)

    def _picture(self, position: NamedPosition, since: NamedPosition | None, marks: Marks) -> str:
        """A browser starts the motion again whenever the HTML changes, so it is sent once."""
        table, before = position.engine_table, comparable(since, position)
        shown, marked, svg = self._drawn
        now = (position, before, table.options)
        if (now, marks) != (shown, marked) or self.asking:
            moving = replace(marks, moving=shown not in (None, now))
            svg = picture_svg(table, position.engine_position, before, moving)
            self._drawn = now, marks, svg
        return svg

    def _tap(self, place: Place, found: Sequence[Touch], scene: object) -> None:
        if found[1:]:
            self.asking = place, scene
        else:
            found[0].action()

    def _take(self, action: Action) -> None:
        self.asking = None
        action()


def _meant(place: Place, near: Sequence[Touch]) -> list[Touch]:
    """Returns what a tap may mean. A seat's part with no move of its own stands for the seat."""
    seat = Place("seat", place.seat)
    if place.seat is None:
        near = [touch for touch in near if touch.place == place]
    guesses: Sequence[Callable[[Touch], bool]] = (
        lambda touch: touch.offered and touch.place == place,
        lambda touch: touch.offered and touch.place == seat,
        lambda touch: touch.place == place != seat,
        lambda touch: touch.offered and not touch.quiet,
        lambda touch: touch.place == seat,
    )
    for guess in guesses:
        if found := {touch.label: touch for touch in near if guess(touch)}:
            return list(found.values())
    return []
