"""Saving a game from one of its moves on, as a scenario or as a draft lesson."""

from functools import partial

from tutor.files.write import to_yaml
from tutor.play.excerpt import excerpt
from tutor.play.match import Match
from tutor.ui.kit import Kit
from tutor.ui.layouts import heading, stage
from tutor.ui.screen import Download, Page, Screen, Visit
from tutor.ui.tabletop import Tabletop

_TITLE = "Save part of this game"


class ExcerptScreen(Screen):
    def __init__(self, visit: Visit, game: Match, back: str) -> None:
        self.visit, self.game, self.back, self.start = visit, game, back, 1

    def draw(self, kit: Kit) -> Page:
        log = self.game.log
        moves = [(f"{n}. {verdict.description}", n) for n, verdict in enumerate(log, 1)]
        talk = (
            [
                kit.select(
                    "start", "From this move on", moves, self.start, partial(setattr, self, "start")
                ),
                kit.button("case", "Save as a scenario", partial(self._save, lesson=False)),
                kit.button("lesson", "Save as a draft lesson", partial(self._save, lesson=True)),
            ]
            if log
            else []
        )
        position = log[self.start - 1].before if log else self.game.position
        head = heading(kit, _TITLE, "" if log else "It has no move yet", self.back)
        return Page(_TITLE, [stage(kit, head, Tabletop().draw(kit, position), talk)], tabs=False)

    def _save(self, *, lesson: bool) -> None:
        name = f"{self.game.ruleset.key}-{'lesson' if lesson else 'case'}.yaml"
        self.visit.download = Download(name, to_yaml(excerpt(self.game, self.start, lesson=lesson)))
