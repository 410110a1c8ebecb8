"""An Unfollow round: who acts, and who picks between the last two."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from tutor.engine.explain import own_rules_in
from tutor.engine.words import counted, listed
from tutor.files.house_rules import HouseRules
from tutor.situation.names import named
from tutor.situation.ruling import QuickRuling, Told, said
from tutor.situation.situation import Situation
from ..rules import moves as m
from ..rules.pick import whose_turn
from ..rules.unfollow import FINALISTS
from .positions import kept_by_the_others, reach

Phone = Literal["up", "unfollowed", "sat out", "not playing"]


@dataclass
class Circle:
    """Seats count clockwise from 0."""

    size: int = 4
    influencer: int = 0
    sat_out: set[int] = field(default_factory=set)
    unfollowed: list[int] = field(default_factory=list)
    typed: dict[str, str] = field(default_factory=dict)

    @property
    def roles(self) -> list[str]:
        return [f"Seat {seat + 1}" for seat in range(self.size)]

    @property
    def names(self) -> list[str]:
        return named(self.roles, self.typed)

    def resize(self, size: int) -> None:
        self.size = size
        self.influencer = self.influencer if self.influencer < size else 0
        self.sat_out = {seat for seat in self.sat_out if seat < size}
        self.unfollowed = [seat for seat in self.unfollowed if seat < size]


@dataclass(frozen=True, kw_only=True)
class Turn(QuickRuling):
    phones: tuple[Phone, ...] = ()  # none while there is no result
    seat: int | None = None  # who acts, picks or has won
    task: Literal["unfollows", "picks", "wins", ""] = ""


def turn(circle: Circle, house: HouseRules, told: Told = None) -> Turn:
    return Turn.on(partial(_turn, circle), house, told)


def _respond(circle: Circle, s: Situation, flags: list[str]) -> list[Phone]:
    """A player whom an own rule does not let do as marked does the other thing."""
    phones: list[Phone] = []
    for seat in s.table.seats:
        marked, other = (m.SitOut, m.Respond) if seat in circle.sat_out else (m.Respond, m.SitOut)
        if not s.may(marked(by=seat)) and own_rules_in(s.steps[-1].events[:1]):
            flags.append(said(s, s.steps[-1]))
            s.may(other(by=seat))
        is_out: Phone = "sat out" if seat in circle.sat_out & s.position.sat_out else "not playing"
        phones.append("up" if seat in s.position.responded else is_out)
    return phones


def _turn(circle: Circle, s: Situation) -> Turn:
    names, flags = circle.names, list[str]()
    s.seat(*names)
    for seat in s.table.seats:
        s.has_done(m.Unfollow, seat, 0, 0)
    reach(s, "unfollow", influencer=circle.influencer)
    with s.leaving_out(kept_by_the_others(s)):  # nobody has said who was ready first
        phones = _respond(circle, s, flags)
    s.then(m.Reveal())
    reveal = s.steps[-1]
    for seat in circle.unfollowed:
        if phones[seat] == "up" and (by := whose_turn(s.table, s.position)) is not None:
            if s.may(m.Unfollow(by=by, target=seat)):
                phones[seat] = "unfollowed"
            else:
                flags.insert(0, said(s, s.steps[-1]))
    who, up = whose_turn(s.table, s.position), s.position.face_up
    won = [e.facts["who"] for step in s.steps for e in step.events if e.clause.kind == "card_won"]
    task: Literal["unfollows", "picks", "wins", ""]
    if who is None:
        who = won[0] if won else None
        task = "" if who is None else "wins"
        headline = "Nobody wins the card" if who is None else f"{names[who]} wins the card"
        detail = said(s, reveal, "phones.round.reveal", "phones.unfollow.winner")
    elif len(up) == FINALISTS:
        task, headline = "picks", f"{names[who]} picks the winner"
        detail = f"The last two are {listed([names[seat] for seat in up])}."
        picks = [s.attempt(m.Pick(by=who, target=seat)) for seat in up]
        flags += [said(s, pick) for pick in picks if not pick.legal]
    else:
        task, headline = "unfollows", f"{names[who]} unfollows next"
        detail = f"{counted(len(up), 'phone')} are up."
        if who not in up:
            coming = s.attempt(m.Unfollow(by=who, target=up[0]))
            detail += f" {said(s, coming, 'phones.unfollow.eliminated')}" if coming.legal else ""
    return Turn(
        headline=headline,
        detail=detail,
        flags=tuple(flags[:1]),
        phones=tuple(phones),
        seat=who,
        task=task,
    )
