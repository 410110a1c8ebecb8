"""Choosing the game, the number of players and the cards."""

from collections.abc import Sequence
from functools import partial

from tutor.draw.render import render
from tutor.engine.own.rule import roles_to_offer
from tutor.engine.ruleset import USUAL_PLAYERS, Pack
from tutor.engine.words import typed_name
from tutor.files.packs import practice_pack
from tutor.learn.catalogue import how_the_table_differs
from tutor.session.practice import practice_of
from tutor.session.practice.names import HUMAN, NAMELESS, seat_names
from tutor.session.practice.session import usual_roles
from tutor.spec import installed
from tutor.ui.excerpt import ExcerptScreen
from tutor.ui.game_screens import screens_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.roles import role_chips
from tutor.ui.screen import PRACTICE_PACK, GameScreen, Page, Screen, Visit

_UNNAMED = (NAMELESS, "Player")  # what a saved game may call a learner who gave no name


def practice_screen(visit: Visit, route: Sequence[str]) -> Screen:
    if route == ["game"] and visit.practice:
        return screens_of(visit.practice.game.ruleset.key).practice(visit, visit.practice)
    if route == ["save"] and visit.practice:
        return ExcerptScreen(visit, visit.practice.game, "practice/game")
    return NewPracticeScreen(visit, route[-1] if route else "")


class NewPracticeScreen(GameScreen):
    drafted = {"game": str, "name": str, "players": int, "mixed": set[str]}
    drafted |= {"roles": dict[int, list[str]]}

    def __init__(self, visit: Visit, game: str) -> None:
        self.visit = visit
        last = visit.practice.game if visit.practice else None
        self.name = last.players[0] if last and last.players[0] not in _UNNAMED else ""
        self.players = len(last.players) if last else USUAL_PLAYERS
        self.roles: dict[int, list[str]] = {}  # by seat, where the visitor has changed them
        usual = last.ruleset.key if last and not visit.within else visit.game
        self._choose(game if game in installed() else usual)

    def draw(self, kit: Kit) -> Page:
        practice, ruleset = self.visit.practice, self.ruleset
        self.players = self.house.nearest_size(self.players)
        in_hand = practice if practice and not practice.over else None
        differences = how_the_table_differs(self.game, self.players, self.visit.houses)
        notes = render(
            "ui/practising/notes.html", game=ruleset, differences=differences, error=self.error
        )
        if in_hand:
            question = "Give up the practice game that you are playing? It cannot be brought back."
            give_up = partial(self.visit.confirm, question, "Give it up", self._start)
            start = kit.button("start", "Give that game up and start a new one", give_up)
        else:
            start = kit.button("start", "Start the game", self._start, "rt-primary")
        resize, rename = partial(setattr, self, "players"), partial(setattr, self, "name")
        form = [
            None if self.visit.within else kit.game_chips(self.game, self._choose),
            kit.stepper("players", "Players, with you", self.players, self.house.sizes, resize),
            kit.text("name", "Your name (optional)", self.name, rename, placeholder=NAMELESS),
            self._pack_choice(kit),
            self._role_choice(kit),
            kit.html("notes", notes),
            start,
        ]
        body = [
            kit.html("text", render("ui/practising/start.html", practice=practice)),
            kit.box("new-game", form, "rt-card rt-new-game"),
        ]
        return Page("Practice", [kit.box("narrow", body, "rt-narrow")], announce=self.error)

    @property
    def _packs(self) -> dict[str, Pack]:
        if not self.ruleset.card:
            return {}
        return {PRACTICE_PACK: practice_pack(self.ruleset)} | self.visit.packs_by_key(self.game)

    def _pack_choice(self, kit: Kit) -> Widget | None:
        names = [(pack.name, key) for key, pack in self._packs.items()]
        if len(names) < 2:
            return None
        return kit.chips("packs", "Cards to shuffle together", names, self.mixed, self._mix)

    @property
    def _shuffled(self) -> list[Pack]:
        return [pack for key, pack in self._packs.items() if key in self.mixed]

    @property
    def _offered_roles(self) -> list[str]:
        of_cards = (rule for pack in self._shuffled for rule in pack.rules)
        return roles_to_offer([*self.house.rules, *of_cards])

    @property
    def _roles(self) -> list[list[str]]:
        dealt, offered = usual_roles(self.house, self.players), self._offered_roles
        chosen = (self.roles.get(seat, usual) for seat, usual in enumerate(dealt))
        return [[role for role in own if role in offered] for own in chosen]

    def _role_choice(self, kit: Kit) -> Widget | None:
        names, offered = (
            seat_names([typed_name(self.name) or NAMELESS], self.players),
            self._offered_roles,
        )
        rows = []
        for seat, own in enumerate(self._roles if offered else ()):
            label = "Your roles" if seat == HUMAN else f"{names[seat]}'s roles"
            change = partial(self.roles.__setitem__, seat)
            rows.append(role_chips(kit, f"roles-{seat}", label, offered, own, change))
        return kit.box("roles", rows, "rt-pairs") if rows else None

    def _choose(self, game: str) -> None:
        self.game, self.mixed = game, {PRACTICE_PACK}

    def _mix(self, key: str) -> None:
        self.mixed = self.mixed ^ {key} or self.mixed

    def _start(self) -> None:
        visit, seed = self.visit, self.visit.rng.randrange(10**9)
        with self.reporting("That game cannot be dealt:"):
            kind = practice_of(self.game)
            visit.practice = kind.dealt(
                self.house, self.players, self.name, seed, self._shuffled, self._roles
            )
            visit.route, self.entered = "practice/game", True
