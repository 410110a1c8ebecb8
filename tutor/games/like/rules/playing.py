"""Playing cards and activating Superpowers, and the table's own corrections."""

from msgspec.structs import replace

from tutor.engine.action import Action, Limit, Run, Subject, forbids
from tutor.engine.clause import Note, Objection
from tutor.engine.own.playing import cite, may_use, use
from tutor.engine.table import seam
from . import piles
from .cards import DOWNLOAD, SUPERMODEL, UNNAMED_PROFILE, defined, is_named, kind_of
from .closing import break_countdown
from .launch import COUNTDOWN_GOES_ON, cancel_question
from .moves import Activate, Adjust, CardMove, Play
from .position import LikeTable, Position, put
from .resolve import resolve
from .setup import seat_first_troll
from .update import cards_in_hand

POST = Note("like.cards.post like.cards.any-time", "{by} plays {title}.", kind="post_played")
POST_SPENT = Note("like.cards.post", kind="post_spent")
PROFILE = Note(
    "like.cards.profile like.cards.any-time",
    "{by} plays {title} as their Profile.",
    kind="profile_played",
)
REPLACED = Note(
    "like.cards.profile", "The old Profile goes to the History.", kind="profile_discarded"
)
BESIDE = Note(
    "like.cards.profile",
    "The book allows one Profile, so keeping both depends on the card.",
    card=True,
)
UNKNOWN_EFFECT = Note(
    "", "What it does depends on the card; only its timing is judged here.", card=True
)
MAY_GET_A_FAN = Note(
    "like.cards.post",
    "Like's FAQ says that it can get its player a Fan; if it does, enter that as its effect.",
    card=True,
)
SUPERMODEL_EXCEPTION = Note(
    "like.friends.no-cards", "It is the one card that may be played in New Friends."
)
ALLY_PLAYS = Note("like.alliance.cards", "An Ally may still play cards.")
AFTER_THE_PAYOUT = Note("like.discussion.last-call", ruling="cards-after-payout")
ACTIVATED = Note("like.cards.superpower", "{by} activates the Superpower of {title}.")
NOT_A_CARD = Note(
    "like.friends.no-cards",
    "That is not playing a card, so New Friends allows it.",
    ruling="superpower-use",
)
ADJUSTED = Note("like.declare.aloud", "The table corrects the position.", ruling="correction")
NEEDS_TARGET = Objection(
    "like.declare.aloud", "{title} is aimed at a player: name its target.", card=True
)
WRONG_TARGET = Objection(
    "like.declare.aloud", "{title} cannot be aimed at {target}. The card says: {says}", card=True
)


def card_targets(t: LikeTable, p: Position, by: int, name: str | None) -> tuple[int, ...] | None:
    card = defined(t, name)
    if not (card and card.needs_target):
        return None
    if not card.only_when:
        return tuple(t.seats)
    return tuple([seat for seat in t.seats if may_use(t, p, card.action, by, seat)])


def why_not_that_target(t: LikeTable, p: Position, move: CardMove) -> Objection:
    return NEEDS_TARGET if move.target is None else WRONG_TARGET


def _is_of_no_use(t: LikeTable, p: Position, by: int, name: str | None) -> bool:
    card = defined(t, name)
    if not (card and card.only_when):
        return False
    if card.needs_target:
        return not card_targets(t, p, by, name)
    return not may_use(t, p, card.action, by, None)


@forbids("like.cards.any-time", "{by} cannot play {title} now. The card says: {says}", card=True)
def card_says_not_now(t: LikeTable, p: Position, by: int, card: str | None) -> bool:
    return bool(t.packs) and _is_of_no_use(t, p, by, card) and kind_of(t, card) != "profile"


def post_targets(t: LikeTable, p: Position, by: int, name: str | None) -> tuple[int, ...] | None:
    """A Profile is aimed when its Superpower is activated, not when it is played."""
    return None if kind_of(t, name) == "profile" else card_targets(t, p, by, name)


@forbids("like.cards.any-time", "{by} has no card in hand to play.")
def hand_is_empty(t: LikeTable, p: Position, by: int) -> bool:
    return not p.hands[by]


@forbids(
    "like.friends.no-cards",
    "{by} cannot play {title} in New Friends, where only Supermodel is allowed.",
)
def card_in_new_friends(t: LikeTable, p: Position, by: int, card: str | None) -> bool:
    return p.phase == "new_friends" and not is_named(card, SUPERMODEL)


@forbids("like.cards.any-time", "{by} does not hold {title}.")
def card_not_held(t: LikeTable, p: Position, by: int, card: str | None) -> bool:
    return card is not None and piles.find(p.hands[by], card) is None


@forbids("like.declare.aloud", "A card is played by saying its name, and {by} named none.")
def card_not_named(t: LikeTable, p: Position, by: int, card: str | None) -> bool:
    return card is None and None not in p.hands[by]


def playable(t: LikeTable, p: Position, by: int) -> list[str | None]:
    if p.phase != "new_friends":
        return cards_in_hand(t, p, by)
    others = cards_in_hand(t, p, by) if "like.friends.no-cards" in t.waived else []
    return [SUPERMODEL, *(card for card in others if not is_named(card, SUPERMODEL))]


def play(t: LikeTable, p: Position, move: Play, run: Run) -> Position:
    p, card = piles.spend(t, p, move.by, move.card, run)
    known = defined(t, card)
    is_profile = (move.kind or kind_of(t, card)) == "profile"
    run.say(PROFILE if is_profile else POST)
    if p.phase == "new_friends" and is_named(card, SUPERMODEL):
        run.say(SUPERMODEL_EXCEPTION)
    elif p.phase in ("last_call", "help", "keyboard") and not (known and known.only_when):
        run.say(AFTER_THE_PAYOUT)
    elif p.discussion and move.by not in (p.troll, p.tagged) and p.discussion.group_of(move.by):
        run.say(ALLY_PLAYS)
    p = cancel_question(break_countdown(t, p, run), run)

    if is_profile:
        p = _put_in_play(t, p, move, card or UNNAMED_PROFILE, run)
        if move.effects is None and known is None:
            run.say(UNKNOWN_EFFECT)
        elif known and known.while_in_play:
            cite(known.action, run)
        # A pack's effects are the Superpower, which waits to be activated.
        return resolve(t, p, move.by, move.effects or (), run)
    p = _act(t, p, card, move, run)
    run.say(POST_SPENT)
    return piles.to_history(p, card)


def _put_in_play(t: LikeTable, p: Position, move: Play, name: str, run: Run) -> Position:
    old = p.profiles[move.by]
    card = defined(t, name)
    kept = old[:1] if move.beside or (card and card.beside) else ()
    if kept:
        run.say(BESIDE)
    if gone := old[len(kept) :]:
        run.say(REPLACED, who=move.by, count=len(gone))
    return piles.to_history(replace(p, profiles=put(p.profiles, move.by, (*kept, name))), *gone)


def _act(t: LikeTable, p: Position, name: str | None, move: CardMove, run: Run) -> Position:
    """By the effects that the move spells out, or else by the pack's."""
    if move.effects is not None:
        return resolve(t, p, move.by, move.effects, run)
    card = defined(t, name)
    if card and card.effects is not None:
        after: Position = use(t, p, card.action, move.target, run)
        return after
    run.say(UNKNOWN_EFFECT)
    if is_named(name, DOWNLOAD):
        run.say(MAY_GET_A_FAN)
    return p


def profile_meant(p: Position, by: int, name: str | None) -> str | None:
    """The Profile in play that a Superpower belongs to: the one named, or the newest."""
    if name in p.profiles[by]:
        return name
    for profile in reversed(p.profiles[by]):
        if name is None or is_named(profile, name):
            return profile
    # As with a hand, one that nobody has named is taken to be the one named now.
    return name if UNNAMED_PROFILE in p.profiles[by] else None


@forbids("like.cards.superpower", "{by} has no Profile in play, and so no Superpower.")
def has_no_profile(t: LikeTable, p: Position, by: int) -> bool:
    return not p.profiles[by]


@forbids("like.cards.superpower", "{title} is not {by}'s Profile.")
def not_their_profile(t: LikeTable, p: Position, by: int, name: str | None) -> bool:
    return name not in p.profiles[by] and profile_meant(p, by, name) is None


@forbids(
    "like.cards.superpower",
    "{by} has used the Superpower of {title} as often this round as its card allows.",
    ruling="superpower-use",
)
def superpower_used_up(t: LikeTable, p: Position, by: int, name: str | None) -> bool:
    card = defined(t, profile_meant(p, by, name)) if p.activated else None
    if card is None or card.uses_per_round is None:
        return False
    return p.activated.count((by, card.name)) >= card.uses_per_round


@forbids("like.cards.superpower", "The Superpower of {title} acts by itself: {says}", card=True)
def acts_by_itself(t: LikeTable, p: Position, by: int, name: str | None) -> bool:
    card = defined(t, profile_meant(p, by, name)) if t.card_rules else None
    return bool(card and card.while_in_play and card.effects is None)


@forbids("like.cards.superpower", "{by} cannot use {title} now. The card says: {says}", card=True)
def superpower_says_not_now(t: LikeTable, p: Position, by: int, name: str | None) -> bool:
    return bool(t.packs) and _is_of_no_use(t, p, by, profile_meant(p, by, name))


def profiles_in_play(t: LikeTable, p: Position, by: int) -> tuple[str, ...]:
    return p.profiles[by]


def superpower_targets(
    t: LikeTable, p: Position, by: int, name: str | None
) -> tuple[int, ...] | None:
    return card_targets(t, p, by, profile_meant(p, by, name))


@seam
def activate(t: LikeTable, p: Position, move: Activate, run: Run) -> Position:
    profile = profile_meant(p, move.by, move.card)
    run.say(ACTIVATED)
    if p.phase == "new_friends":
        run.say(NOT_A_CARD)
    card = defined(t, profile)
    if card and card.uses_per_round:
        p = replace(p, activated=(*p.activated, (move.by, card.name)))
    p = _act(t, cancel_question(p, run), profile, move, run)
    if p.discussion and p.discussion.countdown is not None:
        run.say(COUNTDOWN_GOES_ON)
    return p


def adjust(t: LikeTable, p: Position, move: Adjust, run: Run) -> Position:
    run.say(ADJUSTED)
    p = resolve(t, p, move.by, move.effects, run)
    return seat_first_troll(p, run) if p.phase == "setup" else p


_NOT_BEFORE_THE_GAME = {
    "setup": Objection(
        "like.round.order like.cards.any-time",
        "Cards and Superpowers wait until setup is done and the first round begins.",
        ruling="cards-at-setup",
    )
}

ACTIONS = (
    Action(
        move=Play,
        label="play {title:or}[ on {target:or}]",
        apply=play,
        checks=(hand_is_empty,),
        subject=Subject(
            "card",
            (card_in_new_friends, card_not_held, card_not_named, card_says_not_now),
            playable,
        ),
        limits=(Limit("target", post_targets, why_not_that_target, optional=True, measure="aim"),),
        untimely=_NOT_BEFORE_THE_GAME,
        aside=True,
        secret=True,
    ),
    Action(
        move=Activate,
        label="activate their Superpower[ on {target:or}]",
        apply=activate,
        checks=(has_no_profile,),
        subject=Subject(
            "card",
            (not_their_profile, superpower_used_up, acts_by_itself, superpower_says_not_now),
            profiles_in_play,
        ),
        limits=(
            Limit("target", superpower_targets, why_not_that_target, optional=True, measure="aim"),
        ),
        untimely=_NOT_BEFORE_THE_GAME,
        aside=True,
    ),
    Action(move=Adjust, label="correct the position", apply=adjust, offered=False),
)
