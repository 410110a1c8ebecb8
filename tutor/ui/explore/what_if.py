"""What do these house rules change? The answers come in one by one, a little work at each tick."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter

from tutor.analysis.scenarios import nearest_size, read_back
from tutor.analysis.slips import give_notice, slips_in
from tutor.analysis.verifier.results import PropertyFinding, moves_in
from tutor.analysis.what_if import WhatIf
from tutor.analysis.what_if.effect import in_words
from tutor.draw.render import render
from tutor.files.house_rules import HouseRules, house_rules_in
from tutor.play.match import Match
from tutor.scenario.scenario import Scenario, load_scenario
from tutor.session.by_game import practice_bots
from tutor.ui.asking.example import ExampleScreen
from tutor.ui.kit import Kit, Widget
from tutor.ui.screen import GameScreen, Page, Screen, Visit

GAMES = 200
_WORK_SECONDS, _REST_SECONDS = 0.15, 0.03
_GAMES_A_CHART = 50
_MOST_PLAYERS = 8
_DONE = object()


class WhatIfScreen(GameScreen):
    def __init__(self, visit: Visit, game: str) -> None:
        super().__init__(visit, game)
        self.route = f"explore/{game}/what-if"
        self._begin(self.house)

    def _begin(self, house: HouseRules) -> None:
        self.study = study = WhatIf(house, practice_bots(self.game), nearest_size(house))
        self.checks: list[Iterator[None]] = [study.compare(), study.verify()]
        self.playing: Iterator[None] | None = None  # the bots' games, once the checks are done
        self.replaying = False  # whether our worked examples were asked for
        self.stuck: PropertyFinding | None = None
        self.stuck_picture = ""  # its last position
        self._play(GAMES if house.sentences() else 0)
        self.error = ""

    @property
    def busy(self) -> bool:
        return bool(self.checks or self.playing)

    def tick(self) -> None:
        until = perf_counter() + _WORK_SECONDS
        charts = len(self.study.games) // _GAMES_A_CHART
        while self.busy and perf_counter() < until:
            if self.checks:
                if next(self.checks[0], _DONE) is _DONE:
                    del self.checks[0]
            elif self.playing and next(self.playing, _DONE) is _DONE:
                self.playing = None
        self._notice_a_stuck_game()
        if not self.busy or len(self.study.games) // _GAMES_A_CHART > charts:
            self._chart()

    def draw(self, kit: Kit) -> Page:
        study, title = self.study, "What do the house rules change?"
        own = study.house == self.house
        values = {"study": study, "route": self.route, "own": own, "stuck": self.stuck_picture}
        rules, breaks, differs = (
            kit.html(part, render(f"ui/explore/what-if-{part}.html", **values))
            for part in ("rules", "breaks", "differs")
        )
        back = partial(self._begin, self.house)
        body = [
            rules,
            kit.button("import", "Try a house-rules file", lambda: None, "rt-import rt-quiet"),
            None if own else kit.button("own", "Back to your table's rules", back, "rt-quiet"),
            kit.html("error", render("ui/error.html", error=self.error)),
            breaks,
        ]
        if study.house.sentences():
            body += [differs, *self._simulation(kit), self._examples(kit)]
        said = self.error or (study.verdict and f"Do they break the game? {study.verdict}")
        tick = _REST_SECONDS if self.busy else None
        return Page.titled(kit, title, f"explore/{self.game}", body, announce=said, tick=tick)

    def receive(self, name: str, content: bytes) -> None:
        """The file is only tried: the table's own rules stay as they are."""
        with self.reporting("That file cannot be tried:", located=True):
            self._begin(house_rules_in(name, content, self.game))
            give_notice(name, slips_in(self.study.house))

    def example(self, name: str) -> Screen | None:
        """Return the screen that steps through one of the games that were found."""
        study, houses = self.study, {self.game: self.study.house}
        for change in study.changes or ():
            if name == f"case/{change.path.stem}":
                return ExampleScreen(load_scenario(change.path, houses), self.route, change.move)
        for key, difference in study.differences.items():
            if difference and name == f"differs/{key}".strip("/"):
                return ExampleScreen(read_back(difference.scenario, houses), self.route)
        for number, loop in enumerate(study.verification.allowed if study.verification else ()):
            if name == f"allowed/{number}":
                return ExampleScreen(read_back(loop.scenario, houses), self.route)
        for number, found in enumerate(study.verification.findings if study.verification else ()):
            if found.scenario and name == f"finding/{number}":
                return ExampleScreen(read_back(found.scenario, houses), self.route, moves_in(found))
        return None

    def _notice_a_stuck_game(self) -> None:
        for finding in self.study.verification.findings if self.study.verification else ():
            if finding.property == "never_stuck" and finding.scenario and finding is not self.stuck:
                self.stuck, self.stuck_picture = finding, ""
                self.checks.append(self._draw_last_position(read_back(finding.scenario, {})))

    def _draw_last_position(self, scenario: Scenario) -> Iterator[None]:
        """A long game takes several ticks to replay."""
        game = Match(scenario.setup)
        for step in scenario.steps:
            game.play_move(step.move)
            yield
        self.stuck_picture = game.position.svg()

    def _examples(self, kit: Kit) -> Widget:
        if not self.replaying:
            label = "Which of our worked examples change?"
            return kit.button("replay", label, self._replay, "rt-quiet")
        text = render("ui/explore/what-if-scenarios.html", study=self.study, route=self.route)
        return kit.html("scenarios", text)

    def _replay(self) -> None:
        self.replaying = True
        self.checks.insert(0, self.study.replay(self.study.edge_cases()))

    def _simulation(self, kit: Kit) -> Iterator[Widget]:
        study = self.study
        status = render(
            "ui/explore/what-if-games.html", study=study, busy=self.playing, wanted=self.wanted
        )
        yield kit.html("games", status)
        if not study.can_be_simulated:
            return
        sizes = range(study.house.sizes[0], nearest_size(study.house, _MOST_PLAYERS) + 1)
        yield kit.stepper("players", "Players", study.players, sizes, self._seat)
        yield kit.html("effect", self.simulated)
        if self.playing and study.verification:
            yield kit.button("more", "Stop here", partial(self._play, 0))
        elif not self.playing:
            more = partial(self._play, len(study.games) + GAMES)
            yield kit.button("more", f"Play {GAMES} more", more)
        if not self.busy and study.each_alone():
            apart = partial(setattr, self, "playing", study.simulate_each_alone())
            yield kit.button("apart", "What does each rule do by itself?", apart)

    def _chart(self) -> None:
        effect = self.study.effect
        words = [*map(str, self.study.uses), *in_words(effect)] if effect else ()
        self.simulated = render("ui/explore/what-if-effect.html", study=self.study, words=words)

    def _play(self, games: int) -> None:
        """Have the bots play until there are so many games in all."""
        self.wanted = games
        self.playing = self.study.simulate(games) if games else None
        self._chart()

    def _seat(self, players: int) -> None:
        self.study.seat(players)
        self._play(GAMES)
