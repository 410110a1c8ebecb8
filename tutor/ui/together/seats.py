"""Joining a shared table, and its seats: the waiting room, and the host's page during a game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from tutor.draw.render import render
from tutor.session.seats import BOT, HOST, Sitter, roles_read, usual_roles
from tutor.session.shared.keeper import Keeper
from tutor.session.shared.table import SharedTable
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.playing.start import starting_card
from tutor.ui.roles import role_chips
from tutor.ui.screen import Page, Screen, Visit


@dataclass(frozen=True)
class Invitation:
    code: str
    link: str
    watch_link: str
    qr: str  # the link, as SVG
    is_local: bool  # it works on this machine alone


@dataclass(frozen=True)
class Guest:
    """One phone at a table. A shared screen has no `phone`."""

    table: SharedTable
    phone: str
    invitation: Invitation
    keeper: Keeper

    @property
    def is_host(self) -> bool:
        return self.phone == self.table.roster.host


class JoinScreen(Screen):
    def __init__(self, visit: Visit, guest: Guest) -> None:
        self.visit, self.guest, self.name = visit, guest, ""

    def draw(self, kit: Kit) -> Page:
        guest, rename = self.guest, partial(setattr, self, "name")
        removed = guest.phone in guest.table.roster.removed
        form = [
            kit.text("name", "Your name", self.name, rename, submit=self._join),
            kit.html("error", render("ui/error.html", error=self.error)),
            kit.button("join", "Join", self._join, "rt-primary"),
        ]
        text = render("ui/together/join.html", guest=guest, visit=self.visit, removed=removed)
        body = [kit.html("text", text), None if removed else kit.box("form", form, "rt-card")]
        return Page("Join", [kit.box("narrow", body, "rt-narrow")], announce=self.error)

    def _join(self) -> None:
        with self.reporting("You are not seated yet:"):
            self.guest.table.join(self.guest.phone, self.name)


class SeatsScreen(Screen):
    """Only the host's has controls."""

    drafted = {"newcomer": str, "chosen": str, "renamed": str}

    def __init__(self, visit: Visit, guest: Guest) -> None:
        self.visit, self.guest, self.table = visit, guest, guest.table
        self.newcomer = ""
        self.roles: list[str] | None = None  # see `_late_roles`
        self.chosen = self.renamed = ""  # the seat whose controls are open, and its new name

    def draw(self, kit: Kit) -> Page:
        guest, table = self.guest, self.table
        seats = [
            kit.html("seats", render("ui/together/seats.html", screen=self), taps=self._taps())
        ]
        if guest.is_host:
            seats += self._controls(kit)
        elif table.player_of(guest.phone) and self._host_is_away:
            asked = guest.phone in table.for_a_new_host
            label = "The others must ask too" if asked else "The host is away: ask for a new one"
            seats.append(kit.button("new-host", label, self._ask_for_a_host, disabled=asked))
        invitation = render("ui/together/invitation.html", guest=guest, visit=self.visit)
        parts = [kit.html("invitation", invitation), kit.box("seating", seats, "rt-stack")]
        names = ", ".join(player.name for player in table.players)
        page = kit.box("room", parts, "rt-room" if guest.phone else "rt-room rt-watching")
        return Page(f"Table {guest.invitation.code}", [page], announce=f"Seated: {names}.")

    @property
    def _host_is_away(self) -> bool:
        return self.table.roster.host not in self.guest.keeper.present

    def _ask_for_a_host(self) -> None:
        if self._host_is_away:
            self.table.ask_for_a_new_host(self.guest.phone)

    @property
    def _late_roles(self) -> list[str]:
        """For a guest who is given a new seat in a game under way."""
        if self.roles is not None or not self.table.session:
            return self.roles or []
        return usual_roles(self.table.terms.house, len(self.table.players) + 1)[-1]

    def _taps(self) -> dict[str, Action]:
        table, taps = self.table, dict[str, Action]()
        if not self.guest.is_host:
            return taps
        for seat, player in enumerate(table.players):
            taps[f"seat-{seat}"] = partial(self._choose, player.name)
        for number, (phone, name) in enumerate(table.roster.waiting.items()):
            taps[f"admit-{number}"] = partial(table.admit, phone, self._late_roles)
            if phone != self.guest.phone:
                taps[f"remove-{number}"] = self._removing(phone, name)
        return taps

    def _choose(self, name: str) -> None:
        self.chosen = self.renamed = "" if name == self.chosen else name

    def _removing(self, phone: str, name: str) -> Action:
        question = f"Remove {name}'s phone from this table?"
        return partial(self.visit.confirm, question, "Remove it", partial(self.table.remove, phone))

    def _controls(self, kit: Kit) -> Iterator[Widget]:
        table, confirm = self.table, self.visit.confirm
        offered = roles_read(table.terms.house, table.terms.packs)
        if table.session and table.roster.waiting and offered:
            give = partial(setattr, self, "roles")
            yield role_chips(kit, "late", "Roles for a new seat", offered, self._late_roles, give)
        for seat, player in enumerate(table.players):
            if player.name == self.chosen:
                yield kit.box("seat", self._seat(kit, seat, player), "rt-card rt-reveal")
        if not table.session:
            short = table.terms.house.sizes[0] - len(table.players)
            label = f"Start the game{f' (needs {short} more)' if short > 0 else ''}"
            yield kit.button("start", label, table.start, "rt-primary", disabled=short > 0)
            yield from self._newcomers(kit) if table.has_room else ()
        elif not table.session.over:
            question = "End this game and seat a new one? It cannot be brought back."
            yield kit.button(
                "again", "Start again", partial(confirm, question, "End it", table.rematch)
            )
        question = "Close this table for everyone? The server then keeps nothing of it."
        close = partial(confirm, question, "Close it", self.guest.keeper.close)
        yield kit.button("close", "Close the table", close, "rt-quiet")

    def _newcomers(self, kit: Kit) -> Iterator[Widget]:
        if self.table.takes_bots:
            yield kit.button("bot", "Add a bot", partial(self.table.add, "", BOT))
        type_ = partial(setattr, self, "newcomer")
        field = kit.text(
            "newcomer", "Someone with no phone", self.newcomer, type_, submit=self._add
        )
        yield kit.box("newcomer-row", [field, kit.button("add", "Add", self._add)], "rt-ask")

    def _add(self) -> None:
        self.table.add(self.newcomer, HOST)
        self.newcomer = ""

    def _seat(self, kit: Kit, seat: int, player: Sitter) -> Iterator[Widget | None]:
        table, name, terms = self.table, player.name, self.table.terms
        rename = partial(self._rename, name)
        type_ = partial(setattr, self, "renamed")
        field = kit.text("renamed", f"Seat {seat + 1}", self.renamed, type_, submit=rename)
        yield kit.box("rename-row", [field, kit.button("rename", "Rename", rename)], "rt-ask")
        has_a_phone = player.played_by not in (BOT, HOST)
        holders = [("The same phone", player.played_by)] if has_a_phone else []
        holders += [
            (f"{guest}, who is waiting", phone) for phone, guest in table.roster.waiting.items()
        ]
        holders += [("The host", HOST), *([("A bot", BOT)] if table.takes_bots else [])]
        yield kit.chips(
            "holder", "Played by", holders, [player.played_by], partial(self._give, player)
        )
        buttons = []
        if not table.session:
            roles, give = roles_read(terms.house, terms.packs), partial(setattr, player, "roles")
            yield role_chips(kit, "roles", "Roles", roles, player.roles, give)
            if not terms.dealt:
                name_it = partial(setattr, player, "card")
                yield starting_card(kit, terms.house.game, terms.packs, seat, player.card, name_it)
            buttons.append(kit.button("up", "Move up", partial(table.move_up, name)))
        if has_a_phone and player.played_by != self.guest.phone:
            question = f"Make {name} the host, in your place?"
            hand_over = partial(table.hand_over, player.played_by)
            ask = partial(self.visit.confirm, question, "Hand over", hand_over)
            buttons.append(kit.button("host", "Make host", ask))
            buttons.append(kit.button("remove", "Remove", self._removing(player.played_by, name)))
        elif not table.session:
            buttons.append(kit.button("unseat", "Unseat", partial(table.unseat, name)))
        yield kit.box("seat-buttons", buttons, "rt-row")

    def _give(self, player: Sitter, played_by: str) -> None:
        if played_by != player.played_by:
            self.table.reseat(player.name, played_by)

    def _rename(self, old: str) -> None:
        self.table.rename(old, self.renamed)
        self.chosen = self.renamed = ""
