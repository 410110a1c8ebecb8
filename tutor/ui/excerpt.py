"""Saving a game from one of its moves on, as a scenario or as a draft lesson."""

from functools import partial

from tutor.files.write import to_yaml
from tutor.play.excerpt import excerpt
from tutor.session.session import Session
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen, Visit
from tutor.ui.tabletop import Tabletop

_TITLE = "Save part of this game"


class ExcerptScreen(Screen):
    def __init__(self, visit: Visit, session: Session, seat: int | None, back: str) -> None:
        self.visit, self.session, self.seat, self.back, self.start = visit, session, seat, back, 1

    def draw(self, kit: Kit) -> Page:
        game = self.session.seen_by(self.seat)
        log = list(game.latest_first())[::-1]
        moves = [(f"{n}. {verdict.description}", n) for n, verdict in enumerate(log, 1)]
        choose = partial(setattr, self, "start")
        form = [
            kit.select("start", "From this move on", moves, self.start, choose),
            kit.button("case", "Save as a scenario", partial(self._save, "case")),
            kit.button("lesson", "Save as a draft lesson", partial(self._save, "lesson")),
        ]
        position = log[self.start - 1].before if log else game.position
        head = kit.heading(_TITLE, "" if log else "It has no move yet", self.back)
        stage = kit.stage(head, Tabletop().draw(kit, position), form if log else [])
        return Page(_TITLE, [stage], tabs=False)

    def _save(self, kind: str) -> None:
        game = self.session.game
        part = excerpt(game, self.start, lesson=kind == "lesson")
        self.visit.download = f"{game.ruleset.key}-{kind}.yaml", to_yaml(part)
