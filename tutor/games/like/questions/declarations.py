"""Who declared first: the order in which Declarations resolve, and which of them fizzle."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tutor.engine.clause import Event
from tutor.engine.words import listed
from tutor.files.house_rules import HouseRules
from tutor.play.match import Match
from tutor.play.scope import Scope
from tutor.play.verdict import Verdict
from tutor.situation.names import named
from tutor.situation.ruling import Grounds, QuickRuling, must, stage, words
from ..rules.declarations import resolving_order
from ..rules.moves import Declarations
from .walls import MAINS

Kind = Literal["launch", "ally", "play", "activate", "countdown_zero", "nothin"]
Effect = Literal["", "end_discussion", "lose_fans", "discard_cards", "remove_profile"]

ROLES = (*MAINS, "Onlooker A", "Onlooker B")
MOST = 5
ONCE: tuple[Kind, ...] = ("countdown_zero", "nothin")
NOUNS: dict[Kind, str] = {
    "launch": "Launch",
    "ally": "Alliance",
    "play": "card",
    "activate": "Superpower",
    "countdown_zero": "“Zero!”",
    "nothin": "“Nothin”",
}
_PLENTY = 2 * MOST
_DECLARED = Scope(" ".join(NOUNS), "by helper troll tagged phase", touches="countdown whats_up")
# The staged game's numbers are made up, so only sentences without any are passed on.
_NAMES_ONLY = {"by", "who", "helper"}


@dataclass(eq=False)
class Declaration:
    kind: Kind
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
    def outcome(self) -> str:
        steps = [f"{step.label} (fizzles)" if step.fizzles else step.label for step in self.steps]
        return f"{', then '.join(steps)}." if steps else super().outcome


def order(scramble: Scramble, house: HouseRules) -> Order:
    declared, names = scramble.declared, scramble.names
    if len(declared) < 2:
        headline = "Add what else was declared" if declared else "Add what was declared"
        return Order(headline=headline, grounds=Grounds(house, [], []))
    game = _staged(scramble, house)
    do = "dead_heat" if scramble.dead_heat else "queue"
    verdict = game.judge(do, moves=[_move(one, names) for one in declared])
    if not verdict:
        return Order(
            headline="That could not be declared",
            detail=verdict.summary,
            grounds=Grounds(house, [verdict], verdict.rules, scope=_DECLARED),
        )

    steps, rules = [], ["like.declare.order"]
    for one, (fizzles, happened) in zip(_sorted(verdict, declared), _parts(verdict), strict=True):
        told = [e for e in happened if fizzles or e.clause.mentions <= _NAMES_ONLY]
        rules += [rule for event in told for rule in event.clause.rules[:1]]
        remarks = " ".join(words(verdict, event) for event in told if event.clause.text)
        steps.append(Resolved(one, f"{names[one.by]}'s {NOUNS[one.kind]}", fizzles, remarks))
    if any(one.kind == "ally" for one in declared):
        rules.insert(0 if steps[0].declaration is not declared[0] else 1, "like.alliance.declare")

    headline = f"{steps[0].label} goes first"
    fizzled = [step.label for step in steps if step.fizzles]
    detail = "Nothing fizzles."
    if fizzled:
        detail = f"{listed(fizzled)} {'fizzle' if fizzled[1:] else 'fizzles'}."
    if scramble.dead_heat:
        # Whatever changes places when the list is turned round, no rule has put in order.
        turned = game.judge(do, moves=[_move(one, names) for one in declared[::-1]])
        other = _sorted(turned, declared[::-1])
        if other[0] is not steps[0].declaration:
            headline, detail = "No rule says who goes first", f"In the order listed: {detail}"
            detail += " The table has to agree on an order."
        elif other != [step.declaration for step in steps]:
            detail = f"No rule orders the rest. As listed: {detail}"
    return Order(
        headline=headline,
        detail=detail,
        grounds=Grounds(house, [verdict], rules, scope=_DECLARED),
        steps=tuple(steps),
    )


def _staged(scramble: Scramble, house: HouseRules) -> Match:
    """A Discussion in which each Declaration is legal when it is made."""
    names = scramble.names
    # Who wins is not the question, so the rule on ties must not come into the answer.
    house = replace(house, options={k: v for k, v in house.options.items() if k != "ties_go_to"})
    fans, hands = dict.fromkeys(names, 2 * _PLENTY), dict.fromkeys(names, MOST)
    game = stage(house, names, phase="discussion", fans=fans, hands=hands)
    by = {one.kind: one.by for one in scramble.declared if one.by < len(MAINS)}
    asker = 1 - by["nothin"] if "nothin" in by else None
    must(game.play("challenge", names[0], target=names[1], likes=_PLENTY + (asker == 0)))
    must(game.play("launch", names[1], likes=_PLENTY + (asker == 1)))
    if "countdown_zero" in by:
        must(game.play("countdown", names[by["countdown_zero"]]))
    if asker is not None:
        must(game.play("whats_up", names[asker]))
    table = game.table.with_rules(_DECLARED.applied(house, names))
    return Match(replace(game.setup, table=table, position=game.now))


def _move(one: Declaration, names: Sequence[str]) -> dict[str, Any]:
    move: dict[str, Any] = {"do": one.kind}
    if one.kind != "countdown_zero":
        move["by"] = names[one.by]
    if one.kind in ("launch", "ally"):
        move["losers"] = 1
    if one.kind == "ally":
        move |= {"helper": names[one.helper], "reward": 1}
    if one.has_effect and one.effect:
        effect: dict[str, Any] = {"do": one.effect}
        if one.is_aimed:
            effect["who"] = names[one.target]
        if one.effect in ("lose_fans", "discard_cards"):
            effect["count"] = 2 * _PLENTY
        move["effects"] = [effect]
    return move


def _sorted(verdict: Verdict, declared: Sequence[Declaration]) -> list[Declaration]:
    move = verdict.step.move
    assert isinstance(move, Declarations)
    return [declared[index] for index in resolving_order(verdict.table, move)]


def _parts(verdict: Verdict) -> list[tuple[bool, list[Event]]]:
    """Each Declaration's events as it resolved, and whether it fizzled."""
    parts: list[tuple[bool, list[Event]]] = []
    for event in verdict.step.events:
        fizzled, last = parts[-1] if parts else (False, [])
        # A fizzle is followed by its one reason.
        goes_on = not last if fizzled else bool(last) and _same_move(last[0], event)
        if event.clause.ruling == "fizzle":
            parts.append((True, []))
        elif goes_on or isinstance(event.move, Declarations):
            last.append(event)
        else:
            parts.append((False, [event]))
    return parts


def _same_move(first: Event, event: Event) -> bool:
    """The position before is not enough to tell, since a Superpower may leave it as it was."""
    alike = type(first.move) is type(event.move) and first.move.by == event.move.by
    return alike and first.position is event.position and first.clause is not event.clause
