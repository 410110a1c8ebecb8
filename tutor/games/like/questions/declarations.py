"""Who declared first: the order in which Declarations resolve, and which of them fizzle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from tutor.engine.clause import Event
from tutor.engine.explain import sentence
from tutor.engine.fields import MAX_COUNT, Move
from tutor.engine.words import listed
from tutor.files.house_rules import HouseRules
from tutor.situation.names import named
from tutor.situation.ruling import QuickRuling, Told, said
from tutor.situation.situation import Fact, Situation
from ..rules import effects as e
from ..rules import moves as m
from ..rules.declarations import resolving_order
from ..rules.own import FLIPS
from ..rules.payout import leading_side
from ..rules.position import with_discussion
from .positions import COUNTS, HANDS, MAINS, REWARDS, TAGGED, discuss, use, walls

Declared = Literal["launch", "ally", "play", "activate", "countdown_zero", "nothin"]
Effect = Literal["", "end_discussion", "lose_fans", "discard_cards", "remove_profile"]

ROLES = (*MAINS, "Onlooker A", "Onlooker B")
MOST = 5
ONCE: tuple[Declared, ...] = ("countdown_zero", "nothin")
NOUNS: dict[Declared, str] = {
    "launch": "Launch",
    "ally": "Alliance",
    "play": "card",
    "activate": "Superpower",
    "countdown_zero": "“Zero!”",
    "nothin": "“Nothin”",
}
_EFFECTS: dict[str, type[e.LoseFans | e.DiscardCards]] = {
    "lose_fans": e.LoseFans,
    "discard_cards": e.DiscardCards,
}
# Nobody has said what the Walls show, so only sentences without a number are passed on.
_NAMES_ONLY = {"by", "who", "helper"}


@dataclass(eq=False)
class Declaration:
    kind: Declared
    by: int  # an index into ROLES, as are `helper` and `target`
    helper: int = 2
    effect: Effect = ""  # of a card or Superpower; empty for one that touches none of this
    target: int = 0

    @property
    def has_effect(self) -> bool:
        return self.kind in ("play", "activate")

    @property
    def is_aimed(self) -> bool:
        return self.has_effect and self.effect not in ("", "end_discussion")


@dataclass
class Scramble:
    declared: list[Declaration] = field(default_factory=list)
    dead_heat: bool = False
    typed: dict[str, str] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return named(ROLES, self.typed)


@dataclass(frozen=True)
class Resolved:
    declaration: Declaration
    label: str
    fizzles: bool
    remarks: str


@dataclass(frozen=True, kw_only=True)
class Order(QuickRuling):
    steps: tuple[Resolved, ...] = ()

    @property
    def summary(self) -> str:
        steps = [f"{step.label} (fizzles)" if step.fizzles else step.label for step in self.steps]
        return f"{', then '.join(steps)}." if steps else super().summary


def order(scramble: Scramble, house: HouseRules, told: Told = None) -> Order:
    if len(scramble.declared) < 2:
        return Order(headline=f"Add what {'else ' if scramble.declared else ''}was declared")
    return Order.on(partial(_order, scramble), house, told)


def _order(scramble: Scramble, s: Situation) -> Order:
    declared, names = scramble.declared, scramble.names
    _reach(scramble, s)
    moves = tuple(_move(s, one, f"{number + 1}") for number, one in enumerate(declared))
    launches = [move for move in moves if isinstance(move, m.Flip)]
    for seat in s.table.seats:
        own = sum(move.size for move in launches if getattr(move, "helper", move.by) == seat)
        recruits = any(isinstance(move, m.Ally) and move.by == seat for move in launches)
        s.assume(s.position.fans[seat] >= own + recruits)
    bundle = m.DeadHeat if scramble.dead_heat else m.Queue
    if not s.may(bundle(moves=moves)):
        return Order(headline="That could not be declared", detail=said(s, s.steps[-1]))

    resolved = [declared[index] for index in resolving_order(s.table, bundle(moves=moves))]
    steps = []
    for one, (fizzles, happened) in zip(resolved, _parts(s.steps[-1].events), strict=True):
        told = [event for event in happened if fizzles or event.clause.mentions <= _NAMES_ONLY]
        remarks = " ".join(sentence(s.table, event) for event in told if event.clause.text)
        steps.append(Resolved(one, f"{names[one.by]}'s {NOUNS[one.kind]}", fizzles, remarks))

    headline, detail = f"{steps[0].label} goes first", "Nothing fizzles."
    if fizzled := [step.label for step in steps if step.fizzles]:
        detail = f"{listed(fizzled)} {'fizzle' if fizzled[1:] else 'fizzles'}."
    if scramble.dead_heat:
        # Whatever changes places when the list is turned round, no rule has put in order.
        turned = [declared[-1 - i] for i in resolving_order(s.table, bundle(moves=moves[::-1]))]
        if turned[0] is not resolved[0]:
            headline, detail = "No rule says who goes first", f"In the order listed: {detail}"
            detail += " The table has to agree on an order."
        elif turned != resolved:
            detail = f"No rule orders the rest. As listed: {detail}"
    return Order(headline=headline, detail=detail, steps=tuple(steps))


def _reach(scramble: Scramble, s: Situation) -> None:
    """A Discussion in which the book allows each Declaration when it is made."""
    names = scramble.names
    by = {one.kind: one.by for one in scramble.declared if one.by < len(MAINS)}
    ahead, behind = (4 * MAX_COUNT, 0), (MAX_COUNT, 0)  # too far apart for a Launch to change
    groups = walls(ahead, behind) if by.get("nothin", TAGGED) == TAGGED else walls(behind, ahead)
    hands = None if s.rules_read(*HANDS) else dict.fromkeys(range(len(names)), MOST)
    involved = [
        max(one.by, one.target, one.helper if one.kind == "ally" else 0)
        for one in scramble.declared
    ]
    s.seat(*names, ..., optional=len(names) - 1 - max(TAGGED, *involved))
    discuss(s, groups, hands=hands)
    running = {"asked": by.get("nothin"), "countdown": by.get("countdown_zero")}
    s.assume(s.position.discussion)
    if "nothin" in by:
        s.assume(leading_side(s.table, s.position.live) != by["nothin"])
    s.position = with_discussion(s.position, **{k: v for k, v in running.items() if v is not None})


def _move(s: Situation, one: Declaration, number: str) -> Move:
    def amount(read: str, what: str, least: int) -> int:
        """Only an own rule could care what it is."""
        ask = f"How many Fans are {what} in Declaration {number}?"
        fact = Fact(f"{read} {number}", f"Fans {what} in Declaration {number}", ask)
        return s.amount(fact, least) if s.rules_read(*COUNTS, *REWARDS) else 1

    def flips() -> dict[str, Any]:
        fans = amount("count", "Launched", 1)
        return {"fans": fans} if s.rules_read(*FLIPS) else {"losers": fans}

    match one.kind:
        case "launch":
            return m.Launch(by=one.by, **flips())
        case "ally":
            reward = amount("reward", "promised", 0)
            return m.Ally(by=one.by, helper=one.helper, reward=reward, **flips())
        case "countdown_zero":
            return m.CountdownZero()
        case "nothin":
            return m.Nothin(by=one.by)
    effects: tuple[e.Effect, ...] | None = None
    if one.effect in _EFFECTS:
        effects = (_EFFECTS[one.effect](who=one.target, count=MAX_COUNT),)
    elif one.effect:
        effects = (e.RemoveProfile(who=one.target) if one.is_aimed else e.EndDiscussion(),)
    move = use(s, one.by, "post" if one.kind == "play" else "superpower", number)
    return replace(move, effects=effects, target=one.target if one.is_aimed else move.target)


def _parts(events: Sequence[Event]) -> list[tuple[bool, list[Event]]]:
    """Each Declaration's events as it resolved, and whether it fizzled."""
    parts: list[tuple[bool, list[Event]]] = []
    for event in events:
        fizzled, last = parts[-1] if parts else (False, [])
        # A fizzle is followed by its one reason.
        goes_on = not last if fizzled else bool(last) and _same_move(last[0], event)
        if event.clause.ruling == "fizzle":
            parts.append((True, []))
        elif goes_on or isinstance(event.move, m.Declarations):
            last.append(event)
        else:
            parts.append((False, [event]))
    return parts


def _same_move(first: Event, event: Event) -> bool:
    """The position before is not enough to tell, since a Superpower may leave it as it was."""
    alike = type(first.move) is type(event.move) and first.move.by == event.move.by
    return alike and first.position is event.position and first.clause is not event.clause
