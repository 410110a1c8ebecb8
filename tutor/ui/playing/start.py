"""Seating a new game: the players, their roles and the cards."""

from collections.abc import Iterator, Sequence
from functools import partial

from tutor.draw.render import render
from tutor.engine.ruleset import USUAL_PLAYERS, Pack
from tutor.engine.words import typed_name
from tutor.files.errors import in_file
from tutor.files.packs import practice_pack
from tutor.learn.catalogue import how_the_table_differs
from tutor.session.by_game import practice_game, session_of, starts_by_chance
from tutor.session.referee.refereeing import refereeing_of
from tutor.session.saved import imported
from tutor.session.seats import LEARNER, NAMELESS, Sitter, roles_read, seat_names, usual_roles
from tutor.spec import installed
from tutor.ui.kit import Change, Kit, Widget
from tutor.ui.roles import role_chips
from tutor.ui.screen import NOT_IMPORTED, PRACTICE_PACK, GameScreen, Page, Visit

_UNNAMED = (NAMELESS, "Player")  # what a saved game may call a learner who gave no name


class NewGameScreen(GameScreen):
    """What the forms for practice, the referee and a shared table have in common."""

    dealt = False
    players = USUAL_PLAYERS

    def choose(self, game: str) -> None:
        self.game = game
        if self.dealt:
            self.mixed = {PRACTICE_PACK}
        else:
            self.mixed = set() if self.ruleset.deals_by_default else set(self._on_offer)

    @property
    def _on_offer(self) -> dict[str, Pack]:
        ruleset = self.ruleset
        has_ours = ruleset.card and (self.dealt or ruleset.deals_by_default)
        ours = {PRACTICE_PACK: practice_pack(ruleset)} if has_ours else {}
        return ours | self.visit.packs_by_key(self.game)

    @property
    def packs(self) -> list[Pack]:
        return [pack for key, pack in self._on_offer.items() if key in self.mixed]

    def pack_choice(self, kit: Kit) -> Widget | None:
        names = [(pack.name, key) for key, pack in self._on_offer.items()]
        if self.dealt:
            label = "Cards to shuffle together"
        elif self.ruleset.deals_by_default:
            label = "No deck at hand? The app can draw from"
        else:
            label = "Your cards, so that you need not enter their effects"
        has_a_choice = names[1:] if self.dealt else names
        return kit.chips("packs", label, names, self.mixed, self._mix) if has_a_choice else None

    def _mix(self, key: str) -> None:
        if not (self.dealt and self.mixed == {key}):
            self.mixed ^= {key}

    def notes(self, kit: Kit, *, bots: bool = False) -> Widget:
        text = render(
            "ui/playing/notes.html",
            game=self.ruleset,
            house_rules=" ".join(self.house.sentences(self.players).values())
            if not bots
            else how_the_table_differs(self.game, self.players, self.visit.houses),
            dealt=self.dealt,
            bots=bots,
            starts_by_chance=starts_by_chance(self.ruleset),
            error=self.error,
        )
        return kit.html("notes", text)


class NewPracticeScreen(NewGameScreen):
    drafted = {"game": str, "name": str, "players": int, "mixed": set[str]}
    drafted |= {"roles": dict[int, list[str]]}
    dealt = True

    def __init__(self, visit: Visit, game: str) -> None:
        self.visit = visit
        last = visit.practice.table if visit.practice else None
        self.name = last.players[0] if last and last.players[0] not in _UNNAMED else ""
        self.players = len(last.players) if last else USUAL_PLAYERS
        self.roles: dict[int, list[str]] = {}  # by seat, where the visitor has changed them
        usual = last.ruleset.key if last and not visit.within else visit.game
        self.choose(game if game in installed() else usual)

    def draw(self, kit: Kit) -> Page:
        practice = self.visit.practice
        self.players = self.house.nearest_size(self.players)
        if practice and not practice.over:
            question = "Give up the practice game that you are playing? It cannot be brought back."
            give_up = partial(self.visit.confirm, question, "Give it up", self._start)
            start = kit.button("start", "Give that game up and start a new one", give_up)
        else:
            start = kit.button("start", "Start the game", self._start, "rt-primary")
        resize, rename = partial(setattr, self, "players"), partial(setattr, self, "name")
        form = [
            None if self.visit.within else kit.game_chips(self.game, self.choose),
            kit.stepper("players", "Players, with you", self.players, self.house.sizes, resize),
            kit.text("name", "Your name (optional)", self.name, rename, placeholder=NAMELESS),
            self.pack_choice(kit),
            self._role_choice(kit),
            self.notes(kit, bots=True),
            start,
        ]
        body = [
            kit.html("text", render("ui/playing/practice.html", practice=practice, game=self.game)),
            kit.box("new-game", form, "rt-card rt-new-game"),
        ]
        return Page("Practice", [kit.box("narrow", body, "rt-narrow")], announce=self.error)

    @property
    def _roles(self) -> list[list[str]]:
        dealt, offered = usual_roles(self.house, self.players), roles_read(self.house, self.packs)
        chosen = (self.roles.get(seat, usual) for seat, usual in enumerate(dealt))
        return [[role for role in own if role in offered] for own in chosen]

    def _role_choice(self, kit: Kit) -> Widget | None:
        names = seat_names([typed_name(self.name) or NAMELESS], self.players)
        offered, rows = roles_read(self.house, self.packs), []
        for seat, own in enumerate(self._roles if offered else ()):
            label = "Your roles" if seat == LEARNER else f"{names[seat]}'s roles"
            change = partial(self.roles.__setitem__, seat)
            rows.append(role_chips(kit, f"roles-{seat}", label, offered, own, change))
        return kit.box("roles", rows, "rt-pairs") if rows else None

    def _start(self) -> None:
        visit, seed = self.visit, self.visit.rng.randrange(10**9)
        with self.reporting("That game cannot be dealt:"):
            visit.practice = practice_game(
                self.house, self.players, self.name, seed, self.packs, self._roles
            )
            visit.route, self.entered = "practice/game", True


class NewRefereedScreen(NewGameScreen):
    drafted = {"visit.game": str, "names": dict[int, str], "players": int, "mixed": set[str]}
    drafted |= {"roles": dict[int, list[str]], "cards": dict[int, str]}

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        last = visit.referee.table.players if visit.referee else ()
        self.names, self.players = dict(enumerate(last)), len(last) or USUAL_PLAYERS
        self.roles: dict[int, list[str]] = {}
        self.cards: dict[int, str] = {}  # the one that each seat starts with face up, if named
        self.choose(visit.game)

    def choose(self, game: str) -> None:
        self.visit.game = game
        super().choose(game)

    def draw(self, kit: Kit) -> Page:
        self.game = self.visit.game  # a draft may have brought another back
        self.players = self.house.nearest_size(self.players)
        resize = partial(setattr, self, "players")
        body = [
            kit.game_chips(self.game, self.choose),
            kit.stepper("players", "Players, clockwise", self.players, self.house.sizes, resize),
            kit.box("seats", self._seats(kit), "rt-pairs"),
            self.pack_choice(kit),
            self.notes(kit),
            kit.button("start", "Start following", self._start, "rt-primary"),
            kit.button("import", "Import a scenario", lambda: None, "rt-import"),
        ]
        return Page.titled(kit, "Follow a game", "referee", body, announce=self.error)

    def _seats(self, kit: Kit) -> Iterator[Widget]:
        first, roles = refereeing_of(self.game).first_seat, roles_read(self.house, self.packs)
        for seat, player in enumerate(self._seated):
            key = f"seat-{seat}"
            label = f"Seat 1, {first}" if first and not seat else f"Seat {seat + 1}"
            typed, type_ = self.names.get(seat, ""), partial(self.names.__setitem__, seat)
            name, give = (partial(of.__setitem__, seat) for of in (self.cards, self.roles))
            parts = [
                kit.text(key, label, typed, type_, placeholder=player.name),
                starting_card(kit, self.game, self.packs, seat, player.card, name),
                role_chips(
                    kit, f"{key}-roles", f"Roles of seat {seat + 1}", roles, player.roles, give
                ),
            ]
            yield kit.box(f"{key}-all", parts, "rt-seating")

    def receive(self, name: str, content: bytes) -> None:
        visit = self.visit
        with self.reporting(NOT_IMPORTED, located=True), in_file(name):
            visit.follow(imported(name, content, visit.houses, visit.clock))

    @property
    def _seated(self) -> list[Sitter]:
        typed = [typed_name(self.names.get(seat, "")) for seat in range(self.players)]
        roles = roles_read(self.house, self.packs)
        cards = refereeing_of(self.game).starting_cards(self.packs)
        return [
            Sitter(
                name,
                roles=[role for role in self.roles.get(seat, ()) if role in roles],
                card=self.cards[seat] if self.cards.get(seat) in cards else "",
            )
            for seat, name in enumerate(seat_names(typed, self.players))
        ]

    def _start(self) -> None:
        visit, kind = self.visit, session_of(self.game)
        seed, players = visit.rng.randrange(10**9), self._seated
        with self.reporting("That game cannot start:"):
            game = kind.start(self.house, players, self.packs, seed, dealt=False, clock=visit.clock)
            visit.follow(game)
            self.entered = True


def starting_card(
    kit: Kit, game: str, packs: Sequence[Pack], seat: int, chosen: str, change: Change
) -> Widget | None:
    """The card that a player of a real table starts with face up, if the packs have any."""
    refereeing = refereeing_of(game)
    if not (cards := [(name, name) for name in refereeing.starting_cards(packs)]):
        return None
    label = f"{refereeing.starting_card} {seat + 1}"
    return kit.select(f"seat-{seat}-card", label, [("Another", ""), *cards], chosen, change)
