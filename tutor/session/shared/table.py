"""A shared table: which phone holds which seat, before the game and during it.

A phone is known by an id, which only its own secret gives.
"""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tutor.engine.words import fold, typed_name
from tutor.files.errors import InputError, quoted
from tutor.play.match import Match
from tutor.session.by_game import session_of
from tutor.session.playthrough import Brought
from tutor.session.seats import BOT, HOST, Device, Sitter, seat_names, usual_roles
from tutor.session.session import Session
from tutor.session.shared.terms import Terms

LONGEST_NAME = 40
_MOST_WAITING, _REMOVED_KEPT = 10, 100


class Roster(Struct, forbid_unknown_fields=True):
    host: str
    players: list[Sitter] = []  # clockwise, until the game has an order of its own
    waiting: dict[str, str] = {}  # the names of guests with no seat, by their phones
    removed: list[str] = []
    uncoached: list[str] = []


class SharedTable:
    def __init__(self, terms: Terms, roster: Roster, session: Session | None = None) -> None:
        self.terms, self.roster, self.session = terms, roster, session
        self.for_a_new_host: list[str] = []  # the phones that have asked for one

    @classmethod
    def opened(cls, terms: Terms, host: str) -> "SharedTable":
        table = cls(terms, Roster(host))
        table.join(host, terms.host)
        return table

    @property
    def players(self) -> list[Sitter]:
        """Those in the game, clockwise. One whom the roster lacks is entered by the host."""
        if not self.session:
            return self.roster.players
        known = {player.name: player for player in self.roster.players}
        return [known.get(name) or Sitter(name) for name in self.session.game.players]

    @property
    def has_room(self) -> bool:
        coming = len(self.session.unseated) if self.session else 0
        return len(self.players) + coming < self.terms.house.sizes[-1]

    @property
    def takes_bots(self) -> bool:
        session = self.session
        return self.terms.dealt and (
            not session or session.bots_can_play(Match(session.game.setup))
        )

    def player_of(self, phone: str) -> Sitter | None:
        return next((one for one in self.roster.players if one.played_by == phone), None)

    def knows(self, phone: str) -> bool:
        return (
            phone == self.roster.host or phone in self.roster.waiting or bool(self.player_of(phone))
        )

    def device(self, phone: str) -> Device:
        own, is_host = self.player_of(phone), phone == self.roster.host
        entered = [one.name for one in self.players if is_host and one.played_by == HOST]
        return Device((*([own.name] if own else []), *entered), is_host)

    def follow_the_game(self) -> None:
        """A phone whose player has left, or whose arrival was undone, waits for a seat again."""
        if not (session := self.session):
            return
        present = {*session.game.players, *(latecomer.name for latecomer in session.unseated)}
        for player in [one for one in self.roster.players if one.name not in present]:
            self.roster.players.remove(player)
            session.bot_names -= {player.name}
            if player.played_by not in (BOT, HOST):
                self.roster.waiting[player.played_by] = player.name

    # What a guest does.

    def join(self, phone: str, typed: str) -> None:
        """Before the game, a guest takes a free seat. Otherwise they wait for the host."""
        roster = self.roster
        if phone in roster.removed:
            raise InputError("the host has removed this phone from the table.")
        if phone in roster.waiting or self.player_of(phone):
            return
        if not self.session and self.has_room:
            roster.players.append(Sitter(self._free_name(typed), phone))
        elif len(roster.waiting) < _MOST_WAITING:
            # It may be a player's own name, typed on another phone. Only the host gives a seat.
            roster.waiting[phone] = _name(typed)
        else:
            raise InputError(f"{_MOST_WAITING} guests are already waiting for a seat.")

    def toggle_coach(self, phone: str) -> None:
        self.roster.uncoached = sorted(set(self.roster.uncoached) ^ {phone})

    def ask_for_a_new_host(self, phone: str) -> None:
        """Once every other seated phone has asked, the first to ask becomes the host."""
        others = {one.played_by for one in self.players} - {BOT, HOST, self.roster.host}
        asking = self.for_a_new_host = [p for p in (*self.for_a_new_host, phone) if p in others]
        if asking and set(asking) == others:
            self.hand_over(asking[0])

    # What the host does.

    def add(self, typed: str, played_by: str) -> None:
        """Before the game, seats a bot or someone with no phone. A bot needs no name."""
        if not self.has_room:
            raise InputError("every seat is taken.")
        if played_by == BOT and not typed_name(typed):
            names = [player.name for player in self.players]
            typed = seat_names(names, len(names) + 1)[-1]
        self.roster.players.append(Sitter(self._free_name(typed), played_by))

    def admit(self, phone: str, roles: Sequence[str] = ()) -> None:
        """Gives a waiting guest a new seat, as soon as the rules allow."""
        name, session = self._free_name(self.roster.waiting[phone]), self.session
        if not self.has_room:
            raise InputError("every seat is taken.")
        brings: dict[str, Brought] = {"roles": list(roles)} if roles else {}
        if session and session.must_wait(name):
            session.wait(name, brings)
        elif session and (no := session.play([{"do": "join", "name": name, **brings}])) is not None:
            raise InputError(no.summary)
        del self.roster.waiting[phone]
        self.roster.players.append(Sitter(name, phone, list(roles)))

    def reseat(self, name: str, played_by: str) -> None:
        """Hands a seat to a waiting guest, the host or a bot. The phone that had it then waits."""
        roster, player = self.roster, self._player(name)
        people = [one for one in self.players if one.played_by != BOT and one.name != name]
        if played_by == BOT and not (self.takes_bots and people):
            raise InputError("a bot cannot take this seat.")
        guest = roster.waiting.pop(played_by, None)
        if player.played_by not in (BOT, HOST):
            roster.waiting[player.played_by] = name
        player.played_by = played_by
        if session := self.session:
            session.bot_names = frozenset(
                one.name for one in roster.players if one.played_by == BOT
            )
            who = "A bot" if played_by == BOT else f"{guest}'s phone" if guest else "The host"
            session.remark(f"{who} now plays for {name}.")
            session.talk.proposals = []
            session.look_ahead()

    def move_up(self, name: str) -> None:
        players = self.roster.players
        seat = players.index(self._player(name))
        players[seat - 1], players[seat] = players[seat], players[seat - 1]

    def rename(self, old: str, typed: str) -> None:
        player = self._player(old)
        new = _name(typed) if fold(typed_name(typed)) == fold(old) else self._free_name(typed)
        if self.session:
            self.session.rename(old, new)
        player.name = new

    def unseat(self, name: str) -> None:
        """Before the game, takes a seat away."""
        self.reseat(name, HOST)
        self.roster.players.remove(self._player(name))

    def remove(self, phone: str) -> None:
        """Sends a guest away. Once the game has begun, the host enters their moves."""
        if player := self.player_of(phone):
            self.reseat(player.name, HOST) if self.session else self.unseat(player.name)
        self.roster.waiting.pop(phone, None)
        self.roster.removed = [*self.roster.removed, phone][-_REMOVED_KEPT:]

    def hand_over(self, phone: str) -> None:
        self.roster.host, self.for_a_new_host = phone, []
        if self.session and (player := self.player_of(phone)):
            self.session.remark(f"{player.name} is now the host.")

    def start(self) -> None:
        terms, players = self.terms, self.players
        if all(player.played_by == BOT for player in players):
            raise InputError("somebody must play.")
        if not any(player.roles for player in players):
            dealt = zip(players, usual_roles(terms.house, len(players)), strict=True)
            players = [replace(player, roles=roles) for player, roles in dealt]
        # A short seed could be worked out from one's own hand.
        seed, kind = secrets.token_hex(16), session_of(terms.house.game)
        self.session = kind.start(
            terms.house, players, terms.packs, seed, dealt=terms.dealt, shared=True
        )

    def rematch(self) -> None:
        """Goes back to seating, with the same players."""
        self.roster.players = [replace(player, card="") for player in self.players]
        self.session = None

    def _player(self, name: str) -> Sitter:
        if not any(player.name == name for player in self.roster.players):
            self.roster.players.append(Sitter(name))
        return next(player for player in self.roster.players if player.name == name)

    def _free_name(self, typed: str) -> str:
        name = _name(typed)
        if any(fold(one.name) == fold(name) for one in (*self.roster.players, *self.players)):
            raise InputError(f"someone here is already called {quoted(name)}.")
        return name


def _name(typed: str) -> str:
    if not (name := typed_name(typed)):
        raise InputError("a player needs a name.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"a name has at most {LONGEST_NAME} letters.")
    return name
