"""The game at a shared table, on one phone or on a shared screen."""

from collections.abc import Callable, Iterator
from functools import partial

from tutor.draw.render import render
from tutor.engine.words import listed
from tutor.play.verdict import Verdict
from tutor.ui.kit import Kit, Widget
from tutor.ui.playing.choices import Row, any_time
from tutor.ui.playing.game import TableScreen
from tutor.ui.playing.players import PlayersScreen
from tutor.ui.screen import Visit
from tutor.ui.together.seats import Guest

SECTION = "together"


class SharedGameScreen(TableScreen):
    def __init__(self, visit: Visit, guest: Guest) -> None:
        assert guest.table.session
        super().__init__(visit, guest.table.session, guest.table.device(guest.phone), SECTION)
        self.guest = guest
        self.style = "" if guest.phone else "rt-watching"
        self.on_show = 0  # how many moves the phone had shown when it was last tapped

    @property
    def title(self) -> str:
        return f"Table {self.guest.invitation.code}"

    @property
    def coached(self) -> bool:
        return self.guest.phone not in self.guest.table.roster.uncoached

    @property
    def may_save(self) -> bool:
        return bool(self.guest.phone) and super().may_save

    def decide(self, decision: Callable[[], Verdict | None]) -> None:
        """A move that others have overtaken is judged on the table as it now is, and says so."""
        session, made = self.session, self.session.moves
        first = next(self.game.latest_first()).headline if made > self.on_show else ""
        super().decide(decision)
        if first and self.refusal is not None:
            self.overtaken = f"This came first: {first} Your move was judged afresh."
        elif first and session.moves > made and self.seat is not None:
            said = "Another move came first. Yours was judged afresh, and stands."
            session.remark(said, to=self.seat)

    def whole_table(self, kit: Kit) -> Iterator[Widget | None]:
        session, guest = self.session, self.guest
        names = [self.game.players[seat] for seat in session.awaited if session.waiting]
        text = render("ui/together/standing-by.html", guest=guest, awaited=listed(names))
        yield kit.html("standing-by", text) if text.strip() else None
        if session.over and guest.is_host:
            question = (
                "Start a rematch? This game and its reviews then go, unless it is downloaded."
            )
            ask = partial(self.visit.confirm, question, "Seat a new game", guest.table.rematch)
            yield kit.button("rematch", "Rematch", ask)
        yield from super().whole_table(kit)

    def foot(self, kit: Kit) -> Iterator[Widget | None]:
        session, guest = self.session, self.guest
        if self.seat is not None and not session.over:
            if session.dealt and guest.is_host:
                yield self.rows(kit, "host", [Row("As the host", any_time(self, None).buttons)])
            label = f"Switch the coach {'off' if self.coached else 'on'}"
            toggle = partial(guest.table.toggle_coach, guest.phone)
            yield kit.button("coaching", label, toggle, "rt-bare")
        yield from super().foot(kit)


class ArrivalsScreen(PlayersScreen):
    def __init__(self, visit: Visit, guest: Guest) -> None:
        assert guest.table.session
        super().__init__(visit, guest.table.session, guest.table.device(guest.phone), SECTION)
        self.rename = guest.table.rename
