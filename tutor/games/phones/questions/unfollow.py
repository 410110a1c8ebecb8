"""An Unfollow round: who acts, and who picks between the last two."""

from dataclasses import dataclass, field
from typing import Literal

from tutor.engine.words import counted, listed
from tutor.files.house_rules import HouseRules
from tutor.play.scope import Scope
from tutor.play.verdict import Verdict
from tutor.situation.names import named
from tutor.situation.ruling import Grounds, QuickRuling, must, said, stage
from ..rules import RULESET

SEATS = RULESET.players
_UNFOLLOWING = Scope(
    judges="respond unfollow pick",
    knows="by target influencer challenge players phase times_this_round",
    touches="sit_out card_won",
)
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
    phones: tuple[Phone, ...]
    seat: int | None  # who acts, picks or has won
    task: Literal["unfollows", "picks", "wins", ""]


def turn(circle: Circle, house: HouseRules) -> Turn:
    names = circle.names
    influencer = names[circle.influencer]
    game = stage(house, names, _UNFOLLOWING, influencer=influencer)
    must(game.play("draw", influencer, type="unfollow"))
    phones: list[Phone] = []
    exceptions: list[Verdict] = []
    flags: list[str] = []
    for seat, name in enumerate(names):
        out = seat in circle.sat_out
        verdict = game.play("sit_out" if out else "respond", name)
        phones.append("not playing" if not verdict else "sat out" if out else "up")
        if verdict.own_rules and not verdict:
            flags.append(verdict.summary)
            game.play("sit_out", name)
        if phones[-1] != "up":
            exceptions.append(verdict)

    last = must(game.play("reveal"))
    for seat in circle.unfollowed:
        if phones[seat] == "up" and game.position.turn:
            verdict = game.play("unfollow", game.position.turn, target=names[seat])
            if verdict:
                last, phones[seat] = verdict, "unfollowed"
            else:
                flags.insert(0, verdict.summary)
                exceptions += [verdict] if verdict.own_rules else []
    position = game.position
    who, up = position.turn, position.face_up
    task: Literal["unfollows", "picks", "wins", ""]
    if who is None:
        who = next((name for name in names if position.cards[name]), None)
        task, headline = ("wins", f"{who} wins the card") if who else ("", "Nobody wins the card")
        detail = said(last, "phones.round.reveal", "phones.unfollow.winner")
        rules = ["phones.unfollow.winner" if who else "phones.round.winner"]
    elif position.state == "decide.last_two":
        task, headline = "picks", f"{who} picks the winner"
        detail = f"The last two are {listed(up)}."
        exceptions += [v for name in up if not (v := game.judge("pick", who, target=name))]
        flags += [verdict.summary for verdict in exceptions if verdict.move["do"] == "pick"]
        rules = ["phones.unfollow.last-two", "phones.unfollow.order"]
    else:
        task, headline = "unfollows", f"{who} unfollows next"
        detail = f"{counted(len(up), 'phone')} are up."
        rules = ["phones.unfollow.order"]
        coming = game.judge("unfollow", who, target=next(n for n in up if n != who))
        if still_acts := said(coming, "phones.unfollow.eliminated"):
            detail += f" {still_acts}"
            rules.append("phones.unfollow.eliminated")
    return Turn(
        headline=headline,
        detail=detail,
        flags=tuple(flags[:1]),
        grounds=Grounds(house, [last, *exceptions], rules, scope=_UNFOLLOWING),
        phones=tuple(phones),
        seat=names.index(who) if who else None,
        task=task,
    )
