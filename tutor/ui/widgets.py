"""The widgets that play, draw and answer. Other keywords go to ipywidgets, as `layout` does."""

from typing import Any
from urllib.parse import quote

import traitlets

from tutor.asking.answer import LONGEST_QUESTION
from tutor.asking.public import PublicReply
from tutor.files.errors import InputError, unknown
from tutor.files.header import game_named
from tutor.files.house_rules import GivenHouses, house_rules_of
from tutor.play.game import Game, as_game, match_of
from tutor.play.match import Match
from tutor.play.position import PublicPosition
from tutor.play.verdict import PublicVerdict
from tutor.spec import rules_of
from tutor.ui.explore.graph import GraphScreen
from tutor.ui.game_screens import screens_of
from tutor.ui.part import GamePart, RuledPart
from tutor.ui.screen import Visit
from tutor.ui.site_widget import part_of_the_site

_HAS_ITS_OWN = "a game has its own house rules: give them to tutor.Game."


def _read_only(kind: type) -> Any:
    return traitlets.Instance(kind, allow_none=True, read_only=True)


class TableWidget(GamePart):
    position, verdict = _read_only(PublicPosition), _read_only(PublicVerdict)

    def _shown(self) -> dict[str, Any]:
        refused, game = getattr(self._screen, "refusal", None), self.game
        last = game.log[-1] if game and game.log else None
        verdict = last if refused is None else refused.public
        return super()._shown() | {"position": game and game.position, "verdict": verdict}


class ReviewWidget(GamePart):
    def _follow(self, *, same_game: bool = True) -> None:
        self._followed = None  # a refused move changes the review, though not the game
        super()._follow(same_game=same_game)


class GraphWidget(GamePart):
    state = traitlets.Unicode(help="The state that is open, if one is.")

    def _shown(self) -> dict[str, Any]:
        return super()._shown() | {"state": next(iter(getattr(self._screen, "picked", ())), "")}

    @traitlets.validate("state")
    def _known(self, proposal: Any) -> Any:
        states = self._screen.table.graph if isinstance(self._screen, GraphScreen) else ()
        if proposal.value and proposal.value not in states:
            raise unknown("state", proposal.value, states, None)
        return proposal.value

    @traitlets.observe("state")
    def _open(self, change: Any) -> None:
        if self.state != self._shown()["state"]:
            self._screen.picked = (self.state,) if self.state else ()
            self._redraw()


class OutcomesWidget(GamePart):
    advice = traitlets.Unicode(read_only=True)

    def _shown(self) -> dict[str, Any]:
        advice = self._app.bridge.frame["announce"] if self._app else ""
        return super()._shown() | {"advice": advice}


class AskWidget(RuledPart):
    question, reply = traitlets.Unicode(), _read_only(PublicReply)

    def _shown(self) -> dict[str, Any]:
        question = getattr(self._screen, "asked", self.question) or ""
        reply = getattr(self._screen, "found", self.reply)
        return super()._shown() | {"question": question, "reply": reply}

    def _gist(self) -> str:
        return repr(self.reply) if self.reply else super()._gist()

    @traitlets.observe("question")
    def _ask(self, change: Any) -> None:
        if self.question != (getattr(self._screen, "asked", None) or ""):
            self.page = _asking(self._game_name, self.question)


class PuzzlesWidget(RuledPart):
    solved, ready = traitlets.Int(read_only=True), traitlets.Bool(read_only=True)

    def _shown(self) -> dict[str, Any]:
        progress = self._visit.progress.games.get(self._game_name)
        told = {"solved": progress.solved, "ready": progress.check.passed} if progress else {}
        return super()._shown() | told

    def _gist(self) -> str:
        return self._game_name  # the page has a random seed in it


class SessionWidget(RuledPart):
    """Practice or the referee. Its `game` is a copy, since the browser keeps the real one."""

    game = _read_only(Game)

    def _gist(self) -> str:
        return f"{self._visit.within[0]} of {self._game_name}"

    def _shown(self) -> dict[str, Any]:
        session = getattr(self._visit, self._visit.within[0])
        match = session.game if session and session.game.ruleset.key == self._game_name else None
        copy = match_of(self.game) if self.game else None
        if match and copy and copy.log == match.log and copy.setup is match.setup:
            copy.refused = match.refused
            return super()._shown()
        game = match and as_game(Match(match.setup, match.log, match.refused))
        return super()._shown() | {"game": game}


class HouseRulesWidget(RuledPart):
    def _gist(self) -> str:
        return repr(self.house_rules)


def table(game: Game, **more: Any) -> TableWidget:
    """Plays a `Game` by taps. A move made here or in Python shows in both."""
    pages = ("referee/game", "referee/players", "referee/save", "referee/review")
    return TableWidget(_showing(game, "table", pages, more), game, **more)


def review(game: Game, **more: Any) -> ReviewWidget:
    """How a `Game` has gone, and the moments that mattered, each as a puzzle."""
    return ReviewWidget(_showing(game, "review", ("referee/review",), more), game, **more)


def graph(
    game: Game | str, *, phase: str = "", house_rules: GivenHouses = None, **more: Any
) -> GraphWidget:
    """The phase graph of a `Game`, which it follows, or of a game by its name."""
    visit = _exploring(game, f"graph/{phase}".rstrip("/"), house_rules)
    if phase not in ("", *(phases := rules_of(visit.game).phases)):
        raise unknown("phase", phase, phases, None)
    return GraphWidget(visit, game if isinstance(game, Game) else None, **more)


def outcomes(game: Game | str, *, house_rules: GivenHouses = None, **more: Any) -> OutcomesWidget:
    """The odds and the ways that play can go, from a `Game` or from numbers that are tapped in."""
    visit = _exploring(game, "odds/referee", house_rules)
    if "odds" not in screens_of(visit.game).explore:
        raise InputError(f"{rules_of(visit.game).title} has no odds to work out.")
    return OutcomesWidget(visit, game if isinstance(game, Game) else None, **more)


def ask(
    game: str, question: str = "", *, house_rules: GivenHouses = None, **more: Any
) -> AskWidget:
    """A box for questions about the rules."""
    visit = part_of_the_site(game, "ask/{}")
    visit.route = _asking(visit.game, question)
    return AskWidget(visit, house_rules, **more)


def puzzles(game: str, *, house_rules: GivenHouses = None, **more: Any) -> PuzzlesWidget:
    """Puzzles without end, aimed at the learner's weak rules."""
    return PuzzlesWidget(part_of_the_site(game, "puzzle/{}"), house_rules, **more)


def ready(game: str, *, house_rules: GivenHouses = None, **more: Any) -> PuzzlesWidget:
    """The short check, "Ready to play?"."""
    return PuzzlesWidget(part_of_the_site(game, "ready/{}"), house_rules, **more)


def practice(game: str, *, house_rules: GivenHouses = None, **more: Any) -> SessionWidget:
    """A game against bots."""
    visit = part_of_the_site(game, "practice")
    visit.route = f"practice/{visit.game}"
    return SessionWidget(visit, house_rules, **more)


def referee(game: str, *, house_rules: GivenHouses = None, **more: Any) -> SessionWidget:
    """Quick rulings, and following a real table's game."""
    return SessionWidget(part_of_the_site(game, "referee", "quick"), house_rules, **more)


def house_rules(game: str, house_rules: GivenHouses = None, **more: Any) -> HouseRulesWidget:
    """The editor. It edits the rules that are given, or else those saved in the browser."""
    return HouseRulesWidget(part_of_the_site(game, "house/{}"), house_rules, **more)


def _showing(game: Game, widget: str, pages: tuple[str, ...], more: dict[str, Any]) -> Visit:
    if not isinstance(game, Game):
        raise InputError(f"the {widget} takes a game, as in tutor.Game(name, players).")
    if "house_rules" in more:
        raise InputError(_HAS_ITS_OWN)
    return part_of_the_site(match_of(game).ruleset.key, *pages)


def _exploring(game: Game | str, page: str, given: GivenHouses) -> Visit:
    key = match_of(game).ruleset.key if isinstance(game, Game) else game_named(game).key
    visit = part_of_the_site(key, f"explore/{key}/{page}")
    if given is not None:
        if isinstance(game, Game):
            raise InputError(_HAS_ITS_OWN)
        visit.play_by({key: house_rules_of(key, given)})
    return visit


def _asking(game: str, question: str) -> str:
    typed = quote(question[: 2 * LONGEST_QUESTION], safe="", errors="replace")
    return f"ask/{game}/q/{typed}" if typed else f"ask/{game}"
