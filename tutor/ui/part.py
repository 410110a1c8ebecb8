"""A part of the tutor as a widget, with traits that Python can observe, set and link."""

from collections.abc import Mapping
from typing import Any

import ipywidgets
import traitlets

from tutor.files.house_rules import GivenHouses, house_rules_of, write_house_rules
from tutor.play.game import Game, become, match_of, watchers
from tutor.session.by_game import session_of
from tutor.ui.app import App
from tutor.ui.screen import Visit


class Part(ipywidgets.VBox):  # type: ignore[misc]
    """A trait's observer does nothing if the tutor already agrees, so links cannot loop."""

    page = traitlets.Unicode(help="What is shown, as the part of a link after '#/'.")
    _app: App | None = None

    def __init__(self, visit: Visit, **traits: Any) -> None:
        self._visit = visit
        super().__init__(page=visit.route)
        self._app = App(visit, self, self._drawn)
        self._drawn()
        for name, value in traits.items():  # only now is there a screen for them to change
            if not self.has_trait(name):
                raise TypeError(f"this widget takes no {name!r}")
            setattr(self, name, value)

    def _shown(self) -> dict[str, Any]:
        """Returns the values that the traits should have for the screen now shown."""
        return {"page": self._visit.route}

    def _redraw(self, *, afresh: bool = False) -> None:
        if self._app:
            self._app.redraw(afresh=afresh)

    @property
    def _screen(self) -> Any:
        return self._app and self._app.screen

    def close(self) -> None:
        if self._app:
            self._app.close()
            self._app = None
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__.removesuffix('Widget')} {self._gist()}>"

    def _gist(self) -> str:
        """Returns the text of its repr, which must be the same in every run, for nbval."""
        return self.page or "home"

    def _drawn(self) -> None:
        # All are set before anyone is told, so that an observer finds them in agreement.
        with self.hold_trait_notifications():
            for name, value in self._shown().items():
                self.set_trait(name, value)

    @traitlets.observe("page")
    def _go(self, change: Any) -> None:
        if self.page != self._visit.route:
            self._visit.route = self.page
            self._redraw()


class RuledPart(Part):
    """It goes by the rules saved in the browser, until Python gives it others."""

    house_rules = traitlets.Any(help="Takes a path or a dict, and holds a dict like the file.")

    def __init__(self, visit: Visit, house_rules: GivenHouses, **traits: Any) -> None:
        if house_rules is not None:
            visit.play_by({visit.game: house_rules_of(visit.game, house_rules)})
        self._game_name = visit.game
        super().__init__(visit, **traits)

    def _shown(self) -> dict[str, Any]:
        return super()._shown() | {"house_rules": self._written()}

    def _written(self) -> Mapping[str, Any]:
        return write_house_rules(self._visit.house(self._game_name))

    @traitlets.validate("house_rules")
    def _read(self, proposal: Any) -> Mapping[str, Any]:
        if proposal.value == (written := self._written()):
            return written
        return write_house_rules(house_rules_of(self._game_name, proposal.value))

    @traitlets.observe("house_rules")
    def _play_by(self, change: Any) -> None:
        if self.house_rules != self._written():
            house = house_rules_of(self._game_name, self.house_rules)
            self._visit.play_by({self._game_name: house})
            self._redraw(afresh=True)


class GamePart(Part):
    """It shows a `Game` as the referee's, and each follows the other."""

    game = traitlets.Instance(Game, allow_none=True)
    _followed: object = None

    def __init__(self, visit: Visit, game: Game | None, **traits: Any) -> None:
        visit.unsaved.add("referee")
        super().__init__(visit, **{"game": game} | traits)

    def close(self) -> None:
        if self._app and self.game:
            watchers(self.game).remove(self._follow)
        super().close()

    def _gist(self) -> str:
        return repr(self.game) if self.game else super()._gist()

    def _standing(self) -> object:
        match = match_of(self.game) if self.game else None
        return match and (match, tuple(match.log))

    @traitlets.validate("game")
    def _same_rules(self, proposal: Any) -> Any:
        if proposal.value and match_of(proposal.value).ruleset.key != self._visit.game:
            raise traitlets.TraitError(f"this widget is for a game of {self._visit.game}.")
        return proposal.value

    @traitlets.observe("game")
    def _watch(self, change: Any) -> None:
        if change.old:
            watchers(change.old).remove(self._follow)
        if change.new:
            watchers(change.new).append(self._follow)
        self._follow(same_game=False)

    def _follow(self, *, same_game: bool = True) -> None:
        if self._followed != self._standing():
            visit, match = self._visit, match_of(self.game) if self.game else None
            self._followed = self._standing()
            if match and same_game and visit.referee:
                visit.referee.follow(match)
            else:
                visit.referee = session_of(visit.game)(match, visit.clock) if match else None
            if match:
                visit.play_by({visit.game: match.setup.house})
            self._redraw(afresh=True)

    def _drawn(self) -> None:
        referee = self._visit.referee
        if self.game and referee:
            now = referee.game, tuple(referee.game.log)
            if self._followed != now:
                self._followed = now
                become(self.game, referee.game)
        super()._drawn()
