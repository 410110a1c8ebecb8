"""Gentlemen's Agreements: promises that bind nobody, and may be kept after the payout."""

from msgspec.structs import replace

from tutor.engine.action import BY_THE_CHECKS, Action, Limit, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.words import counted, listed
from . import piles
from .moves import Agree, Honor
from .payout import hand_on
from .position import Agreement, LikeTable, Position

AGREED = Note(
    "like.agreement.not-binding like.agreement.rewards",
    "{by} and {partner} make a Gentlemen's Agreement[: “{terms}”]. It is no Alliance, and binds "
    "neither of them.[ {by} offers {fans:Fan}, out of any winnings.]",
)
CARDS_OFFERED = Note(
    "like.agreement.rewards", "{by} offers {cards:card} as a reward.", ruling="card-reward"
)
AT_ANY_TIME = Note("like.agreement.not-binding", ruling="agreement-time")
BEYOND_THE_WALL = Note("like.agreement.rewards", ruling="agreement-size")
HONORED = Note(
    "like.agreement.rewards like.agreement.not-binding",
    "{by} pays {partner} {payment} under their Agreement.",
    ruling="agreement",
)
FANS_PAID = Note("like.agreement.rewards", kind="fans_passed")
CARDS_PAID = Note("like.agreement.rewards", kind="cards_passed")
BROKEN_WORD = Note(
    "like.agreement.not-binding",
    "{who} has not paid all that was promised to {other}, and does not have to.",
)
NO_REWARD_NOW = Objection(
    "like.agreement.rewards like.agreement.not-binding like.round.order",
    "Talk is free, but a reward is offered in the Discussion phase, and the phase is {phase}.",
    ruling="agreement-time",
)
FANS_NOT_PROMISED = Objection(
    "like.fans.no-trade like.agreement.rewards",
    "{by} has no open promise of {fans:Fan} to {partner}, and Fans are never a gift.",
)
FANS_NOT_WON = Objection(
    "like.agreement.rewards like.fans.no-trade",
    "An Agreement is paid only out of Fans just won, so {by} can pay at most {most}, not {fans}.",
    ruling="agreement",
)
CARDS_NOT_PROMISED = Objection(
    "like.cards.no-trade like.agreement.rewards",
    "{by} has no open promise of {cards:card} to {partner}, and cards are never a gift.",
)
CARDS_NOT_HELD = Objection("like.agreement.rewards", "{by} holds {hand:card}, not {cards}.")
NOT_THERE_TO_GIVE = Objection(
    "like.agreement.rewards", "{who} does not hold {title}, so cannot pay with it."
)


def owed(p: Position, by: int, partner: int) -> Agreement | None:
    for agreement in p.agreements:
        if agreement.by == by and agreement.partner == partner:
            return agreement
    return None


def _promise(p: Position, by: int, partner: int, fans: int, cards: int) -> Position:
    """Add to what is promised. Two Agreements between the same players count as one."""
    old = owed(p, by, partner) or Agreement(by, partner, 0, 0)
    new = Agreement(by, partner, old.fans + fans, old.cards + cards)
    return replace(p, agreements=(*[a for a in p.agreements if a is not old], new))


def let_lapse(p: Position, run: Run) -> Position:
    for agreement in p.agreements:
        if agreement.fans or agreement.cards:
            run.say(BROKEN_WORD, who=agreement.by, other=agreement.partner)
    return replace(p, agreements=(), winnings=())


@forbids(
    "like.agreement.not-binding",
    "This table plays without Gentlemen's Agreements.",
    option="agreements",
)
def agreements_are_off(t: LikeTable, p: Position, by: int) -> bool:
    return not t.options.agreements


@forbids("like.agreement.not-binding", "An Agreement takes two players.")
def agrees_with_self(t: LikeTable, p: Position, by: int, partner: int) -> bool:
    return partner == by


def reward_on_offer(t: LikeTable, p: Position, by: int, partner: int) -> range | None:
    return None if p.phase == "discussion" else range(1)


def agree(t: LikeTable, p: Position, move: Agree, run: Run) -> Position:
    run.say(AGREED)
    if p.phase != "discussion":
        run.say(AT_ANY_TIME)
        return p
    side = p.discussion.side_of(move.by) if p.discussion else None
    if move.fans > (0 if side is None else p.live.size(1 - side)):
        run.say(BEYOND_THE_WALL)
    if move.cards:
        run.say(CARDS_OFFERED)
    return _promise(p, move.by, move.partner, move.fans, move.cards)


@forbids(
    "like.alliance.binding like.agreement.rewards",
    "Allies are paid first, and a worded condition is still to be settled.",
    ruling="agreement",
)
def allies_come_first(t: LikeTable, p: Position, by: int) -> bool:
    return bool(p.unsettled)


@forbids("like.agreement.rewards", "{by} made {partner} no promise, so has nothing to pay.")
def no_such_agreement(t: LikeTable, p: Position, by: int, partner: int) -> bool:
    return owed(p, by, partner) is None


def fans_payable(t: LikeTable, p: Position, by: int, partner: int) -> range:
    agreement = owed(p, by, partner)
    won = p.winnings[by] if p.winnings else 0
    return range(min(agreement.fans if agreement else 0, won, p.fans[by]) + 1)


def why_not_those_fans(t: LikeTable, p: Position, move: Honor) -> Objection:
    agreement = owed(p, move.by, move.partner)
    return FANS_NOT_WON if agreement and move.fans <= agreement.fans else FANS_NOT_PROMISED


def cards_payable(t: LikeTable, p: Position, by: int, partner: int) -> range:
    agreement = owed(p, by, partner)
    return range(min(agreement.cards if agreement else 0, len(p.hands[by])) + 1)


def why_not_those_cards(t: LikeTable, p: Position, move: Honor) -> Objection:
    agreement = owed(p, move.by, move.partner)
    return CARDS_NOT_HELD if agreement and move.cards <= agreement.cards else CARDS_NOT_PROMISED


def honor(t: LikeTable, p: Position, move: Honor, run: Run) -> Position:
    by, partner = move.by, move.partner
    paid = [counted(n, noun) for n, noun in ((move.fans, "Fan"), (move.cards, "card")) if n]
    run.say(HONORED, payment=listed(paid) or "nothing")
    if move.fans:
        run.say(FANS_PAID, other=by, who=partner, count=move.fans)
    if move.cards:
        run.say(CARDS_PAID, other=by, who=partner, count=move.cards)
    p = hand_on(p, by, partner, move.fans, as_winnings=False)
    cards = []
    for _ in range(move.cards):
        p, card = piles.take_from_hand(t, p, by, run.next_named("gives"), run, NOT_THERE_TO_GIVE)
        cards.append(card)
    p = piles.gain(t, p, partner, tuple(cards), run)
    return _promise(p, by, partner, -move.fans, -move.cards)


ACTIONS = (
    Action(
        move=Agree,
        label="make a Gentlemen's Agreement with {partner:or}[, offering {fans:Fan}]",
        apply=agree,
        checks=(agreements_are_off,),
        subject=Subject("partner", (agrees_with_self,)),
        limits=(
            Limit("fans", reward_on_offer, NO_REWARD_NOW),
            Limit("cards", reward_on_offer, NO_REWARD_NOW),
        ),
        untimely={"": BY_THE_CHECKS},
        aside=True,
    ),
    Action(
        move=Honor,
        label="settle up with {partner:or}[, paying {fans:Fan}][, giving {cards:card}]",
        apply=honor,
        checks=(allies_come_first,),
        subject=Subject("partner", (no_such_agreement,)),
        limits=(
            Limit("fans", fans_payable, why_not_those_fans),
            Limit("cards", cards_payable, why_not_those_cards),
        ),
        untimely={
            "": Objection(
                "like.agreement.rewards like.fans.no-trade like.cards.no-trade",
                "An Agreement is paid only just after a Discussion ends. Anything handed over "
                "now would be a gift, and gifts are not allowed.",
            )
        },
    ),
)
