"""Gentlemen's Agreements, which bind nobody, and handing over what the payout does not."""

from msgspec.structs import replace

from tutor.engine.action import BY_THE_CHECKS, Action, Limit, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.words import counted, listed
from . import piles
from .alliances import cards_due
from .moves import Agree, Honor
from .payout import hand_on
from .position import Agreement, LikeTable, Position

AGREED = Note(
    "like.agreement.not-binding like.agreement.rewards",
    "{by} and {partner} make a Gentlemen's Agreement[: “{terms}”]. It is no Alliance, and binds "
    "neither of them.[ {by} offers {fans:Fan}, out of any winnings.]",
)
CARDS_OFFERED = Note("like.agreement.rewards", "{by} offers {cards:card} as a reward.")
AT_ANY_TIME = Note("like.agreement.not-binding", ruling="agreement-time")
BEYOND_THE_WALL = Note("like.agreement.rewards", ruling="agreement-size")
HONORED = Note(
    "like.agreement.rewards like.agreement.not-binding",
    "{by} pays {partner} {payment} under their Agreement.",
    ruling="agreement",
)
FANS_PAID = Note("like.agreement.rewards", kind="fans_passed")
CARDS_PAID = Note("like.agreement.rewards", kind="cards_passed")
ALLY_PAID = Note(
    "like.alliance.binding",
    "{by} hands {partner} {count:card}, as promised in their Alliance.",
    kind="cards_passed",
    ruling="card-reward",
)
ALLY_GOES_SHORT = Note(
    "like.alliance.binding",
    "{who} goes without {count:card} that {other} promised, and nothing is owed afterwards.",
    ruling="card-reward",
)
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
NOT_THE_CARDS_DUE = Objection(
    "like.alliance.binding like.cards.no-trade",
    "{by} can hand {partner} {most:card} now, not {cards}.",
    ruling="card-reward",
)
NOT_THERE_TO_GIVE = Objection(
    "like.agreement.rewards", "{who} does not hold {title}, so cannot pay with it."
)


def owed(p: Position, by: int, partner: int) -> Agreement | None:
    for agreement in p.agreements:
        if agreement.by == by and agreement.partner == partner:
            return agreement
    return None


def owed_to_ally(p: Position, by: int, partner: int) -> int:
    """The cards of their Alliance that are still to be handed over, held or not."""
    if by != p.discussion_winner:
        return 0
    return sum([ally.cards for ally in p.owed_cards if ally.seat == partner])


def _due_from(p: Position, by: int) -> dict[int, int]:
    return cards_due(p) if p.owed_cards and by == p.discussion_winner else {}


def _promise(p: Position, by: int, partner: int, fans: int, cards: int) -> Position:
    """Add to what is promised. Two Agreements between the same players count as one."""
    old = owed(p, by, partner) or Agreement(by, partner, 0, 0)
    new = Agreement(by, partner, old.fans + fans, old.cards + cards)
    return replace(p, agreements=(*[a for a in p.agreements if a is not old], new))


def let_lapse(p: Position, run: Run) -> Position:
    for agreement in p.agreements:
        if agreement.fans or agreement.cards:
            run.say(BROKEN_WORD, who=agreement.by, other=agreement.partner)
    for ally in p.owed_cards:
        run.say(ALLY_GOES_SHORT, who=ally.seat, other=p.discussion_winner, count=ally.cards)
    return replace(p, agreements=(), winnings=(), owed_cards=())


@forbids(
    "like.alliance.binding",
    "Alliance rewards must be paid: {winner} has yet to hand {due:card} to {people}.",
    ruling="card-reward",
)
def cards_are_unpaid(t: LikeTable, p: Position, by: int) -> bool:
    if not (p.owed_cards and cards_due(p)):
        return False
    # An own rule that forbids the handover must not stop the game.
    return any(offer.by == p.discussion_winner for offer in t.offers(p, only=Honor))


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
def condition_comes_first(t: LikeTable, p: Position, by: int, partner: int) -> bool:
    return bool(p.unsettled) and partner not in _due_from(p, by)


@forbids(
    "like.alliance.binding like.agreement.rewards",
    "Allies are paid first, in the order they joined: {by} owes {due:card} to {people}.",
    ruling="card-reward",
)
def allies_come_first(t: LikeTable, p: Position, by: int, partner: int) -> bool:
    due = _due_from(p, by)
    return bool(due) and partner not in due


@forbids("like.agreement.rewards", "{by} made {partner} no promise, so has nothing to pay.")
def no_such_promise(t: LikeTable, p: Position, by: int, partner: int) -> bool:
    return owed(p, by, partner) is None and not (p.owed_cards and owed_to_ally(p, by, partner))


@forbids(
    "like.alliance.binding",
    "{by} has no card left to hand {partner}.",
    ruling="card-reward",
)
def no_card_left(t: LikeTable, p: Position, by: int, partner: int) -> bool:
    only_cards = owed_to_ally(p, by, partner) and owed(p, by, partner) is None
    return bool(only_cards) and not p.hands[by]


def _payable(p: Position, by: int, partner: int) -> Agreement | None:
    """No Agreement is paid while an Ally's condition is open."""
    return None if p.unsettled else owed(p, by, partner)


def fans_payable(t: LikeTable, p: Position, by: int, partner: int) -> range:
    agreement = _payable(p, by, partner)
    won = p.winnings[by] if p.winnings else 0
    return range(min(agreement.fans if agreement else 0, won, p.fans[by]) + 1)


def why_not_those_fans(t: LikeTable, p: Position, move: Honor) -> Objection:
    agreement = owed(p, move.by, move.partner)
    if agreement is None or move.fans > agreement.fans:
        return FANS_NOT_PROMISED
    return condition_comes_first.objection if p.unsettled else FANS_NOT_WON


def cards_payable(t: LikeTable, p: Position, by: int, partner: int) -> range:
    """Those due to an Ally, and then an Agreement's out of what no Ally is due."""
    due, agreement = _due_from(p, by), _payable(p, by, partner)
    to_ally = due.get(partner, 0)
    if agreement is None:
        return range(min(1, to_ally), to_ally + 1)
    spare = len(p.hands[by]) - sum(due.values())
    return range(to_ally + min(agreement.cards, spare) + 1)


def why_not_those_cards(t: LikeTable, p: Position, move: Honor) -> Objection:
    if owed_to_ally(p, move.by, move.partner):
        return NOT_THE_CARDS_DUE
    agreement = owed(p, move.by, move.partner)
    return CARDS_NOT_HELD if agreement and move.cards <= agreement.cards else CARDS_NOT_PROMISED


def honor(t: LikeTable, p: Position, move: Honor, run: Run) -> Position:
    by, partner = move.by, move.partner
    to_ally = min(move.cards, owed_to_ally(p, by, partner))
    if to_ally:
        p = _pay_ally(p, move, to_ally, run)
    if move.fans or move.cards > to_ally or not to_ally:
        p = _keep_agreement(p, move, move.cards - to_ally, run)
    cards = []
    for _ in range(move.cards):
        named = run.next_named("gives", by, partner)
        p, card = piles.take_from_hand(t, p, by, named, run, NOT_THERE_TO_GIVE)
        cards.append(card)
    return piles.gain(t, p, partner, tuple(cards), run)


def _pay_ally(p: Position, move: Honor, cards: int, run: Run) -> Position:
    run.say(ALLY_PAID, other=move.by, who=move.partner, count=cards)
    left = [
        replace(g, cards=g.cards - cards) if g.seat == move.partner else g for g in p.owed_cards
    ]
    return replace(p, owed_cards=tuple([ally for ally in left if ally.cards]))


def _keep_agreement(p: Position, move: Honor, cards: int, run: Run) -> Position:
    by, partner = move.by, move.partner
    paid = [counted(n, noun) for n, noun in ((move.fans, "Fan"), (cards, "card")) if n]
    run.say(HONORED, payment=listed(paid) or "nothing")
    if move.fans:
        run.say(FANS_PAID, other=by, who=partner, count=move.fans)
    if cards:
        run.say(CARDS_PAID, other=by, who=partner, count=cards)
    p = hand_on(p, by, partner, move.fans, as_winnings=False)
    return _promise(p, by, partner, -move.fans, -cards)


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
        subject=Subject(
            "partner", (condition_comes_first, no_such_promise, allies_come_first, no_card_left)
        ),
        limits=(
            Limit("fans", fans_payable, why_not_those_fans),
            Limit("cards", cards_payable, why_not_those_cards),
        ),
        untimely={
            "": Objection(
                "like.agreement.rewards like.fans.no-trade like.cards.no-trade",
                "A reward is paid only just after a Discussion ends. Anything handed over "
                "now would be a gift, and gifts are not allowed.",
            )
        },
    ),
)
