"""Trying any move at all, in a lesson or a worked example."""

from collections.abc import Callable
from functools import partial

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.files.errors import InputError
from tutor.play.match import Match
from tutor.ui.forms import MoveDraft
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Kit, Widget


class OtherMove:
    def __init__(self) -> None:
        self.close()

    def close(self) -> None:
        self.draft: MoveDraft | None = None
        self._error = ""

    def draw(self, kit: Kit, game: Match, attempt: Callable[[Move], None]) -> list[Widget]:
        if self.draft is None:
            begin = partial(setattr, self, "draft", MoveDraft.blank(game))
            return [kit.button("form-toggle", "Try any other move", begin, "rt-quiet")]
        form = screens_of(game.ruleset.key).move_form(game, self.draft)

        def submit() -> None:
            try:
                move, self._error = game.read(form.move), ""
            except InputError as error:
                self._error = error.cause
            else:
                attempt(move)

        return [
            kit.button("form-toggle", "Close the form", self.close, "rt-quiet"),
            kit.box("form-fields", form.draw(kit, only_offered=True), "rt-card"),
            kit.html("form-error", render("ui/error.html", error=self._error)),
            kit.button("form-submit", "Try this move", submit),
        ]
