"""A worked example, played move by move under this table's house rules."""

from functools import partial

from tutor.draw.render import render
from tutor.engine.fields import Move
from tutor.play.match import Match
from tutor.play.position import Position
from tutor.play.verdict import Verdict
from tutor.scenario.check import replay
from tutor.scenario.scenario import Scenario
from tutor.ui.any_move import OtherMove
from tutor.ui.forms import MoveDraft
from tutor.ui.kit import Kit
from tutor.ui.screen import Page, Screen
from tutor.ui.stage import heading, stage


class ExampleScreen(Screen):
    drafted = {"form.draft": MoveDraft | None}

    def __init__(self, scenario: Scenario, back: str, shown: int = 1) -> None:
        self.scenario, self.back = scenario, back
        report = replay(self.scenario)
        self.verdicts = [step.verdict for step in report.steps]
        self.holds = report.ok  # with house rules it may go otherwise than its title says
        self.shown = min(shown, len(self.verdicts))
        self.tried: Verdict | None = None
        self.form = OtherMove()

    def draw(self, kit: Kit) -> Page:
        setup, shown, count = self.scenario.setup, self.shown, len(self.verdicts)
        verdict = self.tried
        if verdict is None and shown:
            verdict = self.verdicts[shown - 1]
        picture = Position(setup.table, setup.position).svg()
        if verdict is not None:
            picture = verdict.position.svg(verdict.before)
        text = render(
            "ui/ask/example.html",
            title=self.scenario.title,
            holds=self.holds,
            house_rules=setup.house.sentences(len(setup.table.players)).values(),
            verdict=verdict,
            tried=self.tried is not None,
        )
        before, after = partial(self._show, shown - 1), partial(self._show, shown + 1)
        buttons = [
            kit.button("before", "Back a move", before, disabled=not shown),
            kit.button("after", "Next move", after, "rt-primary", disabled=shown == count),
        ]
        talk = [
            kit.html("text", text),
            kit.box("steps", buttons, "rt-row rt-onward"),
            *self.form.draw(kit, self._game(), self._try),
        ]
        head = heading(kit, "Worked example", f"Move {shown} of {count}", self.back, (shown, count))
        said = "" if verdict is None else f"{verdict.description}. {verdict.summary}"
        return Page(self.scenario.title, [stage(kit, head, picture, talk)], said, tabs=False)

    def _show(self, shown: int) -> None:
        self.shown, self.tried = shown, None

    def _game(self) -> Match:
        return Match(self.scenario.setup, list(filter(None, self.verdicts[: self.shown])))

    def _try(self, move: Move) -> None:
        self.tried = self._game().judge_move(move)
