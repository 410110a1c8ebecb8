"""The bounded tables of Game of Phones."""

from dataclasses import replace as with_fields
from functools import lru_cache

from msgspec.structs import replace

from tutor.analysis.bounds import (
    Amount,
    Bounds,
    Depth,
    Loop,
    Model,
    Rotation,
    StartFields,
    tells_seats_apart,
)
from tutor.engine.own.memory import counters_of, recalled
from tutor.engine.own.rule import read_by
from tutor.engine.words import counted
from ..rules import moves as m
from ..rules.position import CHALLENGES, Held, PhonesTable, Position
from ..rules.rounds import at_the_goal
from ..rules.seating import reseated
from ..rules.start import Given
from .conservation import unaccounted

ABSTRACTS = (
    "the round's number",
    "which seat is the Influencer's: the table is turned",
    "what a card says, beyond its type",
    "who drew a held Download, unless the Influencer never responds",
    "who responded or sat out, once that has no more effect",
)
_NOBODY: frozenset[int] = frozenset()


@lru_cache(maxsize=8)
def _reads_what_is_forgotten(t: PhonesTable) -> bool:
    return not read_by(t.rules).isdisjoint({"responded", "sat_out", "move.round"})


def alike(t: PhonesTable, p: Position) -> Position:
    if t.rules and _reads_what_is_forgotten(t):
        return p
    if p.phase == "decide":
        p = replace(
            p, responded=_NOBODY, sat_out=p.sat_out if p.challenge == "download" else _NOBODY
        )
    if p.phase == "over":
        p = replace(p, deck=None)
    # Most moves leave the table as it was turned, and the held cards numbered from 1.
    if not (p.influencer or p.text or t.rules) and p.round == len(p.held) + 1:
        return p
    turn = Rotation(first=0 if tells_seats_apart(t) else p.influencer, players=len(p.cards))
    p = reseated(p, turn)
    held = [
        Held(number, 0 if t.options.influencer_plays else card.holder, card.sat_out, card.upgrades)
        for number, card in enumerate(p.held, 1)
    ]
    return replace(
        p,
        round=len(held) + 1,
        cards=turn.turned(p.cards),
        held=tuple(held),
        text="",
        face_up=tuple(sorted(p.face_up)),
        winners=tuple(sorted(map(turn.moved, p.winners))),
    )


def _endless_deck(name: str, players: int, goal: int, upgrades: int, *, sit_out: bool) -> Bounds:
    def within(p: Position) -> bool:
        return len(p.held) <= 1 and p.upgrades + sum([h.upgrades for h in p.held]) <= upgrades

    return Bounds(
        name=name,
        limits=f"{{players:player}} to {counted(goal, 'card')}, with all four types of card, "
        f"a held Download and {counted(upgrades, 'Upgrade')} not yet won. "
        + ("Anyone may sit out." if sit_out else "Nobody sits out."),
        players=players,
        at_most={"cards_to_win": goal},
        start={"deal": False},
        abstract=alike,
        within=within,
        left_out=frozenset(() if sit_out else {m.SitOut}),
    )


def _small_deck(*types: str) -> list[dict[str, object]]:
    cards = [{"type": t, "text": f"Any {t} card", "copies": types.count(t)} for t in CHALLENGES]
    return [{"name": "Stand-ins", "cards": [card for card in cards if card["copies"]]}]


def _last_cards(name: str, limits: str, players: int, *types: str) -> Bounds:
    return Bounds(
        name=name,
        limits=f"{{players:player}} to 2 cards, with a deck that runs out: {limits}.",
        players=players,
        fixed={"cards_to_win": 2},
        start={"deal": True, "packs": _small_deck(*types)},
        abstract=alike,
    )


def tables(depth: Depth) -> list[Bounds]:
    found = [
        _endless_deck("Sitting out", 3, 1, 0, sit_out=True),
        # Some edges need a fourth player, or a win that does not end the game.
        with_fields(_endless_deck("Upgrades", 4, 2, 2, sit_out=False), fixed={"cards_to_win": 2}),
        _last_cards("Last Downloads", "two Downloads", 3, "download", "download"),
    ]
    if depth != "quick":
        found.append(_endless_deck("Four players", 4, 3, 2, sit_out=False))
        found.append(_endless_deck("Four players, sitting out", 4, 1, 1, sit_out=True))
    if depth == "deep":
        found.append(_endless_deck("Five players", 5, 3, 2, sit_out=False))
    return found


_SITTING_OUT = Loop(
    "Everyone may sit out every round, for as long as there are cards. That anyone may sit out "
    "is our ruling.",
    "phones.round.reveal",
    frozenset({m.Draw, m.SitOut, m.Reveal}),
    "respond.ready",
)


def _earliest_round(t: PhonesTable, p: Position) -> int | None:
    """Each card that a player holds, and each waiting Upgrade, took a round."""
    last_winner = recalled(p, "last_winner")
    if at_the_goal(t, p) or (last_winner is not None and not p.cards[last_winner]):
        return None
    return sum(p.cards) + p.upgrades + 1


def _given_at(t: PhonesTable, p: Position) -> Given | None:
    if p.phase != "draw":
        return None
    return Given(
        round=p.round,
        influencer=p.influencer,
        cards=dict(enumerate(p.cards)),
        upgrades=p.upgrades,
        last_winner=recalled(p, "last_winner"),
        counters=counters_of(t, p),
    )


MODEL = Model(
    tables=tables,
    abstracts=ABSTRACTS,
    pieces="Cards",
    unaccounted=unaccounted,
    progress=lambda t, p: 10 * max(p.cards) - p.upgrades - len(p.held),
    starts=StartFields(
        per_player={"cards": 0},
        numbers={"upgrades": 0},
        roles=("influencer", "last_winner"),
        earliest_round=_earliest_round,
        given_at=_given_at,
    ),
    score="cards",
    amounts={
        ("gain_cards", "count"): Amount("card", "cards"),
        ("lose_cards", "count"): Amount("card", "cards", -1),
    },
    loops=lambda options: [_SITTING_OUT],
    for_loops=_endless_deck("Loops", 3, 1, 0, sit_out=True),
    where_numbers_part=lambda lower: {"cards_to_win": {"cards": {"Ben": lower - 1}}},
)
