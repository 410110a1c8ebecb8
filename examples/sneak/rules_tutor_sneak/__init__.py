"""Sneak: answer the lead with a card face down, and hope that nobody lays the same number."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, ClassVar

from tutor.author import (
    BasePosition,
    Between,
    Edge,
    Move,
    Note,
    PerPlayer,
    Run,
    Seat,
    Table,
    action,
    define_game,
    forbids,
    limits,
)

Card = Annotated[int, Between(1, 6)]
COPIES, HAND, ROUNDS, SPIES = 4, 3, 4, (1, 2)


class Position(BasePosition, frozen=True, kw_only=True):
    turn: Seat
    score: PerPlayer[int]
    deck: tuple[Card, ...]
    lead: Card | None
    hand: PerPlayer[tuple[Card, ...]]
    laid_card: PerPlayer[tuple[Card, ...]]  # a tuple, so that everyone sees who has laid one

    def problem(self) -> str | None:
        if (self.phase == "lay") != (self.lead is not None):
            return "there is a lead while cards are being laid, and only then"
        return None


def start(table: Table, chance: Random) -> Position:
    deck = [number for number in range(1, 7) for _ in range(COPIES)]
    chance.shuffle(deck)
    hands = tuple(tuple(deck.pop() for _ in range(HAND)) for _ in table.seats)
    players = len(table.seats)
    return Position(
        phase="lead",
        turn=0,
        score=(0,) * players,
        deck=tuple(deck),
        lead=None,
        hand=hands,
        laid_card=((),) * players,
    )


class Lead(Move, frozen=True, kw_only=True):
    card: Card
    target: Seat | None = None


class Lay(Move, frozen=True, kw_only=True):
    private_fields: ClassVar[tuple[str, ...]] = ("card",)
    card: Card


LED = Note("sneak.lead", "{by} leads a {card}.")
SPIED = Note("sneak.spy", "{by} looks at {target}'s hand.")
SEEN = Note("sneak.spy", "{target} holds {cards}.")
LAID = Note("sneak.lay", "{by} lays a card face down.")
DREW = Note("sneak.draw", "{by} draws a {drawn}.")
SCORED = Note("sneak.score", "{who} scores {points:point}.")
NO_SCORE = Note("sneak.score", "Every card is matched, so nobody scores.")
SHOWN = Note("sneak.score", "The cards were {cards}.")
ENDED = Note("sneak.goal", "That was the last round, and the highest score is {best}.")


@forbids("sneak.turn", "It is {turn}'s turn, not {by}'s.")
def out_of_turn(table: Table, position: Position, by: int) -> bool:
    return by != position.turn


@limits("card", "sneak.hand", "{by} holds no {card}.")
def held(table: Table, position: Position, by: int) -> list[int]:
    return sorted(set(position.hand[by]))


@limits(
    "target",
    "sneak.spy",
    "A lead of 1 or 2 spies on one other player, and no other lead does.",
    after=held,
)
def spied_on(table: Table, position: Position, by: int, card: int) -> Sequence[int | None]:
    return [seat for seat in table.seats if seat != by] if card in SPIES else [None]


@limits("card", "sneak.match", "{by} holds another number, so may not match the lead.")
def not_the_lead(table: Table, position: Position, by: int) -> list[int]:
    if set(position.hand[by]) == {position.lead}:
        return list(range(1, 7))
    return [number for number in range(1, 7) if number != position.lead]


@action(
    Lead,
    "lead a {card}[, spying on {target}]",
    out_of_turn,
    held,
    spied_on,
    untimely="This round already has its lead.",
)
def lead(table: Table, position: Position, move: Lead, run: Run) -> Position:
    run.say(LED)
    if move.target is not None:
        run.say(SPIED)
        run.reveal(SEEN, to=[move.by], cards=position.hand[move.target])
    position = play_and_draw(position, move.by, move.card, run)
    return position.replace(phase="lay", lead=move.card, turn=table.left_of(move.by))


@action(
    Lay,
    "lay a {card} face down",
    out_of_turn,
    held,
    not_the_lead,
    untimely="A round starts with a lead.",
)
def lay(table: Table, position: Position, move: Lay, run: Run) -> Position:
    position = position.replace(laid_card={move.by: (move.card,)}, turn=table.left_of(move.by))
    run.say(LAID)
    if sum(map(len, position.laid_card)) == len(table.seats) - 1:
        position = turn_over(table, position, run)
    return play_and_draw(position, move.by, move.card, run)


def play_and_draw(position: Position, seat: int, card: int, run: Run) -> Position:
    hand = list(position.hand[seat])
    hand.remove(card)
    if position.deck and position.phase != "over":
        run.reveal(DREW, to=[seat], drawn=position.deck[0])
        hand.append(position.deck[0])
        position = position.replace(deck=position.deck[1:])
    return position.replace(hand={seat: tuple(hand)})


def turn_over(table: Table, position: Position, run: Run) -> Position:
    """The turn has come back to the leader."""
    leader, seats = position.turn, table.seats
    played = [laid[0] if laid else position.lead or 0 for laid in position.laid_card]
    best = max((card for card in played if played.count(card) == 1), default=0)
    if best:
        scorer = played.index(best)
        run.say(SCORED, who=scorer, points=best)
        position = position.replace(score={scorer: position.score[scorer] + best})
    else:
        run.say(NO_SCORE)
    run.reveal(SHOWN, cards=tuple(f"{table.players[seat]}'s {played[seat]}" for seat in seats))
    position = position.replace(lead=None, laid_card=((),) * len(seats))
    if position.round < ROUNDS:
        return position.replace(phase="lead", round=position.round + 1, turn=table.left_of(leader))
    run.say(ENDED, best=max(position.score))
    winners = tuple(seat for seat in seats if position.score[seat] == max(position.score))
    return position.replace(phase="over", winners=winners)


def highest_card(table: Table, position: Position, moves: Sequence[Lead | Lay]) -> Move:
    """It keeps its good cards when they cannot beat the lead."""
    highest = max(moves, key=lambda move: move.card)
    if highest.card > (position.lead or 0):
        return highest
    return min(moves, key=lambda move: move.card)


SPEC = define_game(
    __name__,
    key="sneak",
    title="Sneak",
    players=range(2, 5),
    phases={"lead": "The lead", "lay": "Laying cards", "over": "Game over"},
    edges=[
        Edge("lead", "lay", "lead", "a card is led", "sneak.lead"),
        Edge("lay", "lay", "lay", "others have yet to lay", "sneak.lay"),
        Edge("lay", "lead", "lay", "the last card is laid", "sneak.lay sneak.score"),
        Edge("lay", "over", "lay", "the fourth round ends", "sneak.goal"),
    ],
    position=Position,
    start=start,
    actions=[lead, lay],
    hidden=["deck"],
    private=["hand", "laid_card"],
    cards=["deck", "lead"],
    bot=highest_card,
    facts={"score": "score"},
)
