"""What do these house rules change? The answers come in one by one, a little work at each tick."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain
from time import perf_counter

from tutor.analysis.scenarios import read_back
from tutor.analysis.what_if import WhatIf
from tutor.analysis.what_if.effect import in_words
from tutor.draw.render import render
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules, house_rules_in
from tutor.scenario.scenario import Scenario, load_scenario
from tutor.session.practice import practice_bots
from tutor.spec import rules_of
from tutor.ui.asking.example import ExampleScreen
from tutor.ui.kit import Kit, Widget
from tutor.ui.layouts import titled
from tutor.ui.screen import Page, Screen, Visit

GAMES = 200
_WORK_SECONDS, _REST_SECONDS = 0.15, 0.03
_GAMES_A_CHART = 50
_MOST_PLAYERS = 8


class WhatIfScreen(Screen):
    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game, self.error = visit, game, ""
        self.route = f"explore/{game}/what-if"
        self._begin(visit.house(game))

    def _begin(self, house: HouseRules) -> None:
        players = rules_of(self.game).nearest_size()
        self.study = study = WhatIf(house, practice_bots(self.game), players)
        self.wanted, self.simulated = GAMES if house.sentences() else 0, ""
        self.work = chain(study.compare(), study.verify(), study.replay())
        self.apart: Iterator[None] | None = None  # the games under each own rule alone

    @property
    def busy(self) -> bool:
        study = self.study
        more = study.can_be_simulated and len(study.games) < self.wanted
        return study.changes is None or more or self.apart is not None

    def tick(self) -> None:
        until = perf_counter() + _WORK_SECONDS
        while self.busy and perf_counter() < until:
            if self.apart:
                self.apart = None if next(self.apart, True) else self.apart
            elif next(self.work, StopIteration) is StopIteration:
                self.work = chain(self.study.simulate(len(self.study.games) + 1))
                if len(self.study.games) % _GAMES_A_CHART == 0:
                    self._chart()
        if not self.busy:
            self._chart()

    def draw(self, kit: Kit) -> Page:
        study, title = self.study, "What do the house rules change?"
        own = study.house == self.visit.house(self.game)
        values = {"study": study, "route": self.route, "own": own}
        parts = ("rules", "breaks", *(("differs", "scenarios") if study.house.sentences() else ()))
        rules, *answers = (
            kit.html(p, render(f"ui/explore/what-if-{p}.html", **values)) for p in parts
        )
        body = [
            rules,
            kit.button("import", "Try a house-rules file", lambda: None, "rt-import rt-quiet"),
            None
            if own
            else kit.button("own", "Back to your table's rules", self._back, "rt-quiet"),
            kit.html("error", render("ui/error.html", error=self.error)),
            *answers,
            *(self._simulation(kit) if study.house.sentences() else ()),
        ]
        said = self.error or (study.verdict and f"Do they break the game? {study.verdict}")
        page = [titled(kit, title, f"explore/{self.game}", body)]
        return Page(title, page, said, tick=_REST_SECONDS if self.busy else None)

    def receive(self, name: str, content: bytes) -> None:
        """The file is only tried: the table's own rules stay as they are."""
        try:
            self._begin(house_rules_in(name, content, self.game))
            self.error = ""
        except InputError as error:
            self.error = f"That file cannot be tried: {error}"

    def _back(self) -> None:
        self._begin(self.visit.house(self.game))
        self.error = ""

    def example(self, name: str) -> Screen | None:
        scenario = self._scenario(name, {self.game: self.study.house})
        if scenario is None:
            return None
        change = next((c for c in self.study.changes or () if name == f"case/{c.path.stem}"), None)
        return ExampleScreen(scenario, self.route, change.move if change else 1)

    def _scenario(self, name: str, houses: Mapping[str, HouseRules]) -> Scenario | None:
        study = self.study
        found = {
            f"differs/{key}".strip("/"): d.scenario for key, d in study.differences.items() if d
        }
        if verification := study.verification:
            found |= {
                f"finding/{n}": f.scenario
                for n, f in enumerate(verification.findings)
                if f.scenario
            }
            found |= {f"allowed/{n}": a.scenario for n, a in enumerate(verification.allowed)}
        if name in found:
            return read_back(found[name], houses)
        paths = {f"case/{change.path.stem}": change.path for change in study.changes or ()}
        return load_scenario(paths[name], houses) if name in paths else None

    def _simulation(self, kit: Kit) -> Iterator[Widget]:
        study = self.study
        status = render(
            "ui/explore/what-if-games.html", study=study, busy=self.busy, wanted=self.wanted
        )
        yield kit.html("games", status)
        if not study.can_be_simulated:
            return
        ruleset = rules_of(self.game)
        sizes = range(ruleset.players[0], ruleset.nearest_size(_MOST_PLAYERS) + 1)
        yield kit.stepper("players", "Players", study.players, sizes, self._seat)
        yield kit.html("effect", self.simulated)
        if study.changes is not None:
            more = partial(self._want, len(study.games) + (0 if self.busy else GAMES))
            yield kit.button("more", "Stop here" if self.busy else f"Play {GAMES} more", more)
        if not self.busy and len(study.house.sentences()) > 1 and study.house.rules:
            apart = partial(setattr, self, "apart", study.simulate_each_alone())
            yield kit.button("apart", "What does each rule do by itself?", apart)

    def _chart(self) -> None:
        effect = self.study.effect
        words = [*map(str, self.study.uses), *in_words(effect)] if effect else ()
        self.simulated = render("ui/explore/what-if-effect.html", study=self.study, words=words)

    def _want(self, games: int) -> None:
        self.wanted, self.apart = games, None
        self._chart()

    def _seat(self, players: int) -> None:
        if self.study.changes is not None:
            self.work = chain()  # the game in progress had the old number of players
        self.study.seat(players)
        self._want(GAMES)
