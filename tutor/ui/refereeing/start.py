"""Seating a real table."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

from tutor.draw.render import render
from tutor.engine.own.rule import roles_to_offer
from tutor.engine.ruleset import Pack, Ruleset
from tutor.engine.table import Table
from tutor.engine.words import typed_name
from tutor.files.errors import in_file
from tutor.files.packs import practice_pack, write_pack
from tutor.play.match import Match
from tutor.session.practice.names import seat_names
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.referee.session import Referee
from tutor.spec import rules_of
from tutor.ui.kit import Kit, Widget
from tutor.ui.roles import role_chips
from tutor.ui.screen import NOT_IMPORTED, PRACTICE_PACK, Page, Screen, Visit


class NewGameScreen(Screen):
    drafted = {"visit.game": str, "names": dict[int, str], "players": int, "mixed": set[str]}
    drafted |= {"roles": dict[int, list[str]], "cards": dict[int, str]}

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        last = visit.referee.game.players if visit.referee else ()
        self.names, self.players = dict(enumerate(last)), len(last) or 4
        self.roles: dict[int, list[str]] = {}
        self.cards: dict[int, str] = {}  # the one that each seat starts with face up, if named
        self._choose(visit.game)

    def draw(self, kit: Kit) -> Page:
        visit, ruleset = self.visit, rules_of(self.visit.game)
        house = visit.house(ruleset.key)
        self.players = house.nearest_size(self.players)
        rules = house.sentences(self.players).values()
        deals = _starts_by_chance(ruleset, self.players)
        notes = render("ui/refereeing/start.html", house_rules=rules, deals=deals, error=self.error)
        resize = partial(setattr, self, "players")
        body = [
            kit.game_chips(ruleset.key, self._choose),
            kit.stepper("players", "Players, clockwise", self.players, house.sizes, resize),
            kit.box("seats", self._seats(kit), "rt-pairs"),
            self._pack_choice(kit),
            kit.html("notes", notes),
            kit.button("start", "Start following", self._start, "rt-primary"),
            kit.button("import", "Import a scenario", lambda: None, "rt-import"),
        ]
        return Page.titled(kit, "Follow a game", "referee", body, announce=self.error)

    def _seats(self, kit: Kit) -> Iterator[Widget]:
        refereeing, roles = refereeing_of(self.visit.game), self._offered_roles
        cards = [(name, name) for name in self._starting_cards]
        for seat, stand_in in enumerate(self._seated):
            key, first = f"seat-{seat}", refereeing.first_seat
            label = f"Seat 1, {first}" if first and not seat else f"Seat {seat + 1}"
            typed, type_ = self.names.get(seat, ""), partial(self.names.__setitem__, seat)
            parts = [kit.text(key, label, typed, type_, placeholder=stand_in)]
            if cards:
                label, name = (
                    f"{refereeing.starting_card} {seat + 1}",
                    partial(self.cards.__setitem__, seat),
                )
                chosen = self._named_cards.get(seat, "")
                parts.append(
                    kit.select(f"{key}-card", label, [("Another", ""), *cards], chosen, name)
                )
            label, give = f"Roles of seat {seat + 1}", partial(self.roles.__setitem__, seat)
            parts.append(
                role_chips(kit, f"{key}-roles", label, roles, self.roles.get(seat, ()), give)
            )
            yield kit.box(f"{key}-all", parts, "rt-seating")

    def receive(self, name: str, content: bytes) -> None:
        visit = self.visit
        with self.reporting(NOT_IMPORTED, located=True), in_file(name):
            visit.follow(Referee.imported(name, content, visit.houses, visit.clock()))

    @property
    def _seated(self) -> list[str]:
        typed = [typed_name(self.names.get(seat, "")) for seat in range(self.players)]
        return seat_names(typed, self.players)

    @property
    def _packs(self) -> dict[str, Pack]:
        ruleset = rules_of(self.visit.game)
        practice = {PRACTICE_PACK: practice_pack(ruleset)} if ruleset.deals_by_default else {}
        return self.visit.packs_by_key(ruleset.key) | practice

    @property
    def _chosen_packs(self) -> list[Pack]:
        return [pack for key, pack in self._packs.items() if key in self.mixed]

    @property
    def _offered_roles(self) -> list[str]:
        of_cards = (rule for pack in self._chosen_packs for rule in pack.rules)
        return roles_to_offer([*self.visit.house(self.visit.game).rules, *of_cards])

    @property
    def _starting_cards(self) -> Sequence[str]:
        return refereeing_of(self.visit.game).starting_cards(self._chosen_packs)

    @property
    def _named_cards(self) -> dict[int, str]:
        known = self._starting_cards
        return {s: card for s, card in self.cards.items() if card in known and s < self.players}

    def _pack_choice(self, kit: Kit) -> Widget | None:
        names = [(pack.name, key) for key, pack in self._packs.items()]
        label = "Your cards, so that you need not enter their effects"
        if rules_of(self.visit.game).deals_by_default:
            label = "No deck at hand? The app can draw from"
        return kit.chips("packs", label, names, self.mixed, self._mix) if names else None

    def _choose(self, game: str) -> None:
        self.visit.game = game
        self.mixed = set() if rules_of(game).deals_by_default else set(self._packs)

    def _mix(self, key: str) -> None:
        self.mixed ^= {key}

    def _start(self) -> None:
        visit, ruleset = self.visit, rules_of(self.visit.game)
        house = visit.house(ruleset.key)
        packs = [write_pack(pack, ruleset) for pack in self._chosen_packs]
        names, offered = self._seated, self._offered_roles
        roles = {
            name: [role for role in self.roles.get(seat, ()) if role in offered]
            for seat, name in enumerate(names)
        }
        cards = {names[seat]: card for seat, card in self._named_cards.items()}
        given = refereeing_of(ruleset.key).given(cards) if cards else None
        deal, seed = ruleset.deals_by_default and bool(packs), visit.rng.randrange(10**9)
        with self.reporting("That game cannot start:"):
            game = Match.start(
                house, names, roles=roles, given=given, packs=packs, deal=deal, seed=seed
            )
            visit.follow(Referee(game, visit.clock()))
            self.entered = True


@cache
def _starts_by_chance(ruleset: Ruleset, players: int) -> bool:
    table = Table(ruleset, list(map(str, range(players))))
    return len({ruleset.start(table, None, Random(seed))[0] for seed in range(4)}) > 1
