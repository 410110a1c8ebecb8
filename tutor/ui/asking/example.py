"""A worked example, played move by move under this table's house rules."""

from collections.abc import Sequence
from functools import partial

from tutor.asking.direct.answering import Worked
from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.play.position import NamedPosition
from tutor.play.verdict import Verdict
from tutor.scenario.check import replay
from tutor.scenario.scenario import Scenario
from tutor.ui.any_move import OtherMove
from tutor.ui.forms import MoveDraft
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen
from tutor.ui.tabletop import Tabletop


class PlayedScreen(Screen):
    drafted = {"form.draft": MoveDraft | None}
    holds = True  # with house rules an example may go otherwise than its title says
    about: str | None = None  # the rule that was asked about

    def __init__(
        self, title: str, setup: Setup, verdicts: Sequence[Verdict], back: str, shown: int | None
    ) -> None:
        self.title, self.setup, self.verdicts, self.back = title, setup, verdicts, back
        if shown is None:  # the first move, unless that would leave nothing to see played
            shown = 1 if verdicts[1:] else 0
        self.shown = min(shown, len(verdicts))
        self.tried: Verdict | None = None
        self.form, self.tabletop = OtherMove(), Tabletop()

    def draw(self, kit: Kit) -> Page:
        setup, shown, count = self.setup, self.shown, len(self.verdicts)
        verdict = self.tried
        if verdict is None and shown:
            verdict = self.verdicts[shown - 1]
        since = NamedPosition(setup.table, setup.position) if verdict is None else verdict.before
        position = since if verdict is None else verdict.position
        picture = self.tabletop.draw(kit, position, since, verdict=verdict)
        rules = setup.house.sentences(len(setup.table.players)).values()
        text = render("ui/asking/example.html", screen=self, house_rules=rules, verdict=verdict)
        before, after = partial(self._show, shown - 1), partial(self._show, shown + 1)
        buttons = [
            kit.button("before", "Back a move", before, disabled=not shown),
            kit.button("after", "Next move", after, "rt-primary", disabled=shown == count),
        ]
        talk = [
            kit.box("steps", buttons, "rt-row"),
            kit.html("text", text),
            *self.form.draw(kit, self._game(), self._try),
        ]
        head = kit.heading("Worked example", f"Move {shown} of {count}", self.back, (shown, count))
        said = "" if verdict is None else f"{verdict.description}. {verdict.summary}"
        return Page(self.title, [kit.stage(head, picture, talk)], said, tabs=False)

    def _show(self, shown: int) -> None:
        self.shown, self.tried = shown, None

    def _game(self) -> Match:
        return Match(self.setup, list(filter(None, self.verdicts[: self.shown])))

    def _try(self, move: Move) -> None:
        self.tried = self._game().judge_move(move)


class ExampleScreen(PlayedScreen):
    def __init__(self, scenario: Scenario, back: str, shown: int | None = None) -> None:
        report = replay(scenario)
        verdicts = [step.verdict for step in report.steps]
        super().__init__(scenario.title, scenario.setup, verdicts, back, shown)
        self.holds = report.ok


def played_screen(worked: Worked, back: str) -> PlayedScreen:
    """The position that was asked about, and the moves that decide it."""
    title, verdicts = worked.statement, worked.outcome.verdicts
    setup = Setup(verdicts[0].table, worked.house, "0", None, verdicts[0].step.before)
    screen = PlayedScreen(title, setup, verdicts, back, None)
    screen.about = worked.rules[0]
    return screen
