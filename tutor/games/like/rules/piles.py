"""Moving cards between the deck, the hands and the History."""

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note, Objection
from tutor.engine.words import fold
from .cards import spelled, titled
from .moves import Draw
from .position import LikeTable, Pile, Position, put

RESHUFFLED = Note(
    "like.update.reshuffle",
    "On the way the deck runs out, and the History ({count:card}) is shuffled into a new one.",
    kind="reshuffled",
)
NOTHING_TO_DRAW = Note(
    "like.update.reshuffle",
    "The deck and the History are both empty, so {who} goes without {count:card}.",
    ruling="empty-deck",
)
SHED = Note(
    "like.update.hand-limit",
    "A hand holds at most {hand_limit:card}, so {who} discards {count} at once.",
    kind="discarded",
)
# A named card is missing. Each cites the rule that asked for the card.
NOT_IN_HAND = Objection("like.cards.any-time", "{who} does not hold {title}.")
NOT_THERE_TO_SHED = Objection(
    "like.update.hand-limit", "{who} does not hold {title}, so cannot discard it to make room."
)
NOT_IN_DECK = Objection("like.setup.table", "{title} is not in the deck, so it cannot be drawn.")


def hand_limit(t: LikeTable, p: Position, seat: int) -> int:
    return t.number("hand_limit", p, seat, t.options.hand_limit)


def find(pile: Pile, name: str | None) -> int | None:
    """Where a card is. One that is not there by name is taken to be an unknown one."""
    if name is not None:
        wanted = fold(name)
        for index, card in enumerate(pile):
            if card is not None and fold(card) == wanted:
                return index
    return pile.index(None) if None in pile else None


def without(pile: Pile, index: int) -> Pile:
    return pile[:index] + pile[index + 1 :]


def take_from_hand(
    t: LikeTable,
    p: Position,
    seat: int,
    name: str | None,
    run: Run,
    missing: Objection = NOT_IN_HAND,
) -> tuple[Position, str | None]:
    """Take out the named card or, with no name, the one gained last."""
    hand = p.hands[seat]
    index = len(hand) - 1 if name is None else find(hand, name)
    if index is None:
        raise run.refuse(missing, who=seat, title=titled(t, name))
    card = hand[index] or (name and spelled(t, name))
    return replace(p, hands=put(p.hands, seat, without(hand, index))), card


def spend(
    t: LikeTable, p: Position, seat: int, name: str | None, run: Run
) -> tuple[Position, str | None]:
    """Take out the card that a player puts down: with no name, an unknown one if there is any."""
    hand = p.hands[seat]
    if name is None and None in hand:
        return replace(p, hands=put(p.hands, seat, without(hand, hand.index(None)))), None
    return take_from_hand(t, p, seat, name, run)


def to_history(p: Position, *cards: str | None) -> Position:
    return replace(p, history=p.history + cards)


def discard(
    t: LikeTable, p: Position, seat: int, count: int, run: Run, missing: Objection = NOT_IN_HAND
) -> Position:
    for _ in range(count):
        p, card = take_from_hand(t, p, seat, run.next_named("discards", seat), run, missing)
        p = to_history(p, card)
    return p


def drawable(p: Position, count: int) -> int:
    return min(count, len(p.deck) + len(p.history))


def draw(t: LikeTable, p: Position, seat: int, count: int, run: Run) -> Position:
    """Draw as many of `count` cards as exist, and keep to the hand limit."""
    possible = drawable(p, count)
    cards = []
    for _ in range(possible):
        p = _refilled(t, p, run)
        index, card = _top_card(t, p.deck, seat, run)
        cards.append(card)
        p = _refilled(t, replace(p, deck=without(p.deck, index)), run)
    if possible < count:
        run.say(NOTHING_TO_DRAW, who=seat, count=count - possible)
    return gain(t, p, seat, tuple(cards), run)


def gain(t: LikeTable, p: Position, seat: int, cards: Pile, run: Run) -> Position:
    """Add cards to a hand; where the limit holds, the excess leaves at once."""
    p = replace(p, hands=put(p.hands, seat, p.hands[seat] + cards))
    limit = hand_limit(t, p, seat)
    excess = len(p.hands[seat]) - limit
    limit_holds = t.options.hand_limit_applies == "always" or isinstance(run.move, Draw)
    if not cards or excess <= 0 or not limit_holds:
        return p
    run.say(SHED, who=seat, count=excess, hand_limit=limit)
    return discard(t, p, seat, excess, run, NOT_THERE_TO_SHED)


def _top_card(t: LikeTable, deck: Pile, seat: int, run: Run) -> tuple[int, str | None]:
    named = run.next_named("drawn", seat)
    if named is not None:
        index = find(deck, named)
        if index is None:
            raise run.refuse(NOT_IN_DECK, title=titled(t, named))
        return index, deck[index] or spelled(t, named)
    if not t.deal and None in deck:
        return deck.index(None), None
    card = deck[run.chance.randrange(len(deck))]
    run.record_named("drawn", card)
    # The first copy goes, as it will when the move is replayed by the card's name.
    return deck.index(card), card


def _refilled(t: LikeTable, p: Position, run: Run) -> Position:
    if p.deck or not p.history:
        return p
    run.say(RESHUFFLED, count=len(p.history))
    # When the table shuffles its own cards, we no longer know which comes up.
    return replace(p, deck=p.history if t.deal else (None,) * len(p.history), history=())
