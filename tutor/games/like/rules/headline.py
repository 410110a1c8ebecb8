"""The headline of a move in Like: who did what, who won and why, and what changed hands."""

from tutor.engine.clause import Clause, Event
from tutor.engine.headline import EffectWording, Headline, Rank, Wordings
from . import (
    agreements,
    alliances,
    closing,
    declarations,
    friends,
    launch,
    overrule,
    own,
    payout,
    piles,
    playing,
    resolve,
    rounds,
    rule_effects,
    seating,
    setup,
    update,
)
from . import moves as m
from .cards import UNNAMED_PROFILE, titled
from .position import Position

WINNER, CHANGE, DEED, ASIDE = Rank

# A note that is not here, nor in a function below, is left out.
_WORDINGS: Wordings = {
    setup.KEPT: (DEED, "{by} flips {flips}, and starts with {count:Fan}."),
    setup.ALL_LOSERS: (DEED, "{by} flips only Losers, and Launches again."),
    setup.FEWEST: (WINNER,),
    setup.TIED: (CHANGE,),
    setup.TIE_BROKEN: (WINNER, "Chance picks {who} as the first Troll."),
    update.DREW: (DEED,),
    update.FULL_HAND: (DEED,),
    update.UP_TO_LIMIT: (ASIDE,),
    piles.SHED: (ASIDE,),
    piles.RESHUFFLED: (ASIDE, "The History is shuffled into a new deck."),
    piles.NOTHING_TO_DRAW: (ASIDE,),
    alliances.CONDITION_MET: (CHANGE,),
    alliances.CONDITION_NOT_MET: (DEED,),
    agreements.AGREED: (
        DEED,
        "{by} and {partner} make a Gentlemen's Agreement, which binds neither."
        "[ {by} offers {fans:Fan}.][ {by} offers {cards:card}.]",
        "{by} and {partner} make a Gentlemen's Agreement.",
    ),
    agreements.HONORED: (CHANGE,),
    agreements.ALLY_PAID: (CHANGE,),
    agreements.BROKEN_WORD: (ASIDE,),
    closing.ASKED: (
        DEED,
        "{by} asks “What's up?” A “Nothin” from {people} would end the Discussion.",
    ),
    closing.YIELDED: (DEED,),
    closing.STARTED: (DEED, closing.STARTED.text, "{by} starts the Countdown."),
    closing.ZERO: (DEED,),
    payout.MADE_UP: (ASIDE, "{other} pays {who} {count:Fan} more."),
    payout.CARDS_OWED: (ASIDE, "{winner} owes {who} {count:card}."),
    declarations.ALLIANCE_FIRST: (DEED,),
    playing.UNKNOWN_EFFECT: (DEED, "What it does depends on the card."),
    playing.ADJUSTED: (DEED,),
    resolve.NO_PROFILE: (ASIDE,),
    resolve.NOT_ON_A_WALL: (DEED,),
    resolve.NO_DISCUSSION: (DEED,),
    resolve.AT_THE_GOAL: (ASIDE,),
    rule_effects.SWAPPED: (CHANGE,),
    rule_effects.LOOKED: (CHANGE,),
    rule_effects.SEEN: (CHANGE,),
    rule_effects.FLIPPED: (DEED,),
    rule_effects.TAG_MOVED: (CHANGE,),
    rule_effects.TAG_STAYS: (DEED,),
    rule_effects.AGAIN: (CHANGE,),
    rule_effects.NOT_AGAIN: (DEED,),
    rule_effects.NAMED_TROLL: (DEED,),
    rule_effects.GIVEN_TO: (WINNER,),
    own.CARD_APPLIED: (DEED, "{who}'s {card_title} takes effect.", "{who}'s Profile takes effect."),
    update.NO_ROOM: (ASIDE,),
    rounds.PASSED_AS_NAMED: (DEED,),
    rounds.SKIPPED: (DEED,),
    rounds.ANNOUNCED: (DEED,),
    rounds.HELPED: (DEED,),
    rounds.HELPED_ANYWAY: (DEED,),
    rounds.PASSED: (DEED, "The Keyboard passes to {who}, who is the Troll for round {count}."),
    rounds.LAST_ROUND: (DEED,),
    rounds.TIME_IS_UP: (DEED,),
    friends.GOAL_REACHED: (DEED, "The goal of {friends_to_end:Friend} is reached."),
    friends.WON: (
        WINNER,
        "{winner} has the most Friends, {count}, and wins the game.",
        "{winner} wins the game.",
    ),
    friends.SHARED: (
        WINNER,
        "{people} share the victory, with {count:no Friend} each.",
        "{people} win.",
    ),
    overrule.NEW_TROLL: (ASIDE,),
    seating.JOINED: (DEED, "{name} joins the game, on {who}'s left."),
    seating.KEPT: (DEED, "{name} starts with {count:Fan}."),
    seating.LEFT: (DEED, "{target} leaves the game."),
    seating.NEW_TROLL: (DEED,),
    seating.STANDS_IN: (DEED,),
}
# These come last, and are no news once the Discussion has ended.
_WHILE_IT_LASTS: dict[Clause, tuple[Rank, str]] = {
    closing.BROKEN: (DEED, "{who}'s Countdown is broken."),
    launch.COUNTDOWN_GOES_ON: (DEED, "The Countdown keeps running."),
    launch.QUESTION_CANCELLED: (ASIDE, "The “What's up?” is cancelled."),
    resolve.WALL_IS_SAFE: (ASIDE, "Fans on a Wall are safe."),
}
_CHANGES: dict[Clause, EffectWording] = {
    resolve.FANS_GAINED: EffectWording("{who} each gain {count:no Fan}."),
    resolve.FANS_LOST: EffectWording("{who} each lose {count:no Fan}."),
    resolve.FANS_STOLEN: EffectWording("{who} each take {count:no Fan} from {other}."),
    resolve.FRIENDS_GAINED: EffectWording("{who} each gain {count:no Friend}."),
    resolve.FRIENDS_LOST: EffectWording("{who} each lose {count:no Friend}."),
    rule_effects.CARDS_TAKEN: EffectWording("{who} each take {count:no card} from {other}."),
    rule_effects.FRIENDS_TAKEN: EffectWording("{who} each take {count:no Friend} from {other}."),
    rule_effects.TAKEN_OFF: EffectWording("{who} each take {count:no Fan} back from a Wall."),
    resolve.CARDS_DRAWN: EffectWording("{who} each draw {count:no card}."),
    resolve.CARDS_DISCARDED: EffectWording("{who} each discard {count:no card}."),
    resolve.PROFILE_REMOVED: EffectWording(
        "{who} lose their Profiles.", one="{who} loses their Profile."
    ),
    resolve.WALL_CHANGED: EffectWording(
        "{who} now each show {likes:no Like}[ and {losers:Loser}].",
        amount="",
        one="{who} now shows {likes:no Like}[ and {losers:Loser}].",
    ),
}
_LAUNCHES = {
    m.Challenge: (
        "{by} Challenges {target} with {fans:Fan}, and flips {flips}.",
        "{by} Challenges {target}.",
    ),
    m.Launch: ("{by} Launches {fans:Fan}, and flips {flips}.", "{by} Launches {fans:Fan}."),
    m.Ally: (
        "{helper} joins {by} as an Ally[, for a reward of {reward:Fan}], and flips {flips}.",
        "{helper} joins {by} as an Ally.",
    ),
}
_NO_ATTEMPT: dict[str, object] = {"other": None, "verb": ""}
_TOO_LATE = "[ before {other} can {verb}]"
# By the note: the wordings if it ends the Discussion, and if it does not.
_CARDS: dict[Clause, tuple[tuple[str, ...], tuple[str, ...]]] = {
    playing.POST: (
        (
            f"{{by}} plays {{title}}, which ends the Discussion{_TOO_LATE}.",
            f"{{by}}'s card ends the Discussion{_TOO_LATE}.",
        ),
        ("{by} plays {title}.", "{by} plays a card."),
    ),
    playing.PROFILE: (
        (f"{{by}}'s new Profile ends the Discussion{_TOO_LATE}.",),
        ("{by} plays {title} as their Profile.", "{by} plays a Profile."),
    ),
    playing.ACTIVATED: (
        (f"{{by}}'s Superpower ends the Discussion{_TOO_LATE}.",),
        ("{by} uses the Superpower of {title}.", "{by} uses a Superpower."),
    ),
}


def headline(h: Headline) -> None:
    h.say_each(_WORDINGS)
    h.say_changes(_CHANGES)
    # Each is the refusal that follows the note.
    fizzled = [h.events[h.place_of(event) + 1] for event in h.find(declarations.FIZZLED)]
    for event in h.find(*_CARDS):
        _card(h, event, fizzled)
    for event in fizzled:
        attempt = _attempt(h, event)
        wording = "{other} was about to {verb}, but that fizzles."
        h.say(event, DEED, wording if attempt["verb"] else declarations.FIZZLED.text, **attempt)
    for event in h.find(launch.LAUNCHED):
        h.say(event, DEED, *_LAUNCHES[type(event.move)])
    for event in h.find(payout.MORE_LIKES, payout.TIE):
        _result(h, event)
    for event in h.find(friends.BOUGHT):
        _purchase(h, event)
    for event in h.find(update.DISCARDED):
        title = titled(h.table, getattr(event.move, "card", None), short=True)
        h.say(event, DEED, "{by} discards {title}.", "{by} discards a card.", title=title)
    if h.step.after.discussion:
        _standing(h)
        for note, (rank, wording) in _WHILE_IT_LASTS.items():
            for event in h.find(note)[:1]:
                h.say(h.events[-1], rank, wording, **event.facts)


def _card(h: Headline, event: Event, fizzled: list[Event]) -> None:
    """If the card ends the Discussion, it takes the first fizzled move into its sentence."""
    move = event.move
    assert isinstance(move, m.CardMove)
    name = move.card
    if isinstance(move, m.Activate):
        name = playing.profile_meant(event.position, move.by, name)
    title = "their Profile" if name == UNNAMED_PROFILE else titled(h.table, name, short=True)
    ending, plain = _CARDS[event.clause]
    cuts = [cut for cut in h.find(resolve.CUT_SHORT) if not h.is_by_own_rule(cut)]
    if any(cut.position is event.position for cut in cuts):
        is_next = fizzled and h.place_of(fizzled[0]) > h.place_of(event)
        prevented = _attempt(h, fizzled.pop(0)) if is_next else _NO_ATTEMPT
        h.say(event, DEED, *ending, title=title, **prevented)
    else:
        h.say(event, DEED, *plain, title=title)


def _attempt(h: Headline, refusal: Event) -> dict[str, object]:
    move, triggers = refusal.move, h.table.ruleset.language.triggers
    if not move.needs_player or move.word() not in triggers:
        return _NO_ATTEMPT
    return {"other": move.by, "verb": triggers[move.word()].verb}


def _level(likes: int) -> str:
    return "Each Wall shows {likes:Like}" if likes else "Neither Wall shows a Like"


def _result(h: Headline, event: Event) -> None:
    won = sum(taken.facts["count"] for taken in h.find(payout.TOOK_THE_REST))
    if event.clause is payout.TIE:
        wordings = (
            _level(event.facts["likes"]) + ", and a tie goes to the {role}: "
            "{winner} wins the Discussion[, and takes {won:Fan}].",
            "{winner} wins the tie as the {role}[, and takes {won:Fan}].",
        )
    else:
        wordings = (
            "{winner} wins the Discussion, {likes:Like} to {rival_likes}[, and takes {won:Fan}].",
            "{winner} wins {likes:Like} to {rival_likes}[, and takes {won:Fan}].",
        )
    h.say(event, WINNER, *wordings, "{winner} wins the Discussion.", won=won)
    if rewards := h.find(payout.REWARDED):
        allies = tuple(reward.facts["who"] for reward in rewards)
        paid = sum(reward.facts["count"] for reward in rewards)
        wording = "{who}, an Ally, is paid {count:Fan}."
        if allies[1:]:
            wording = "The Allies {who} are paid {count:Fan} in all."
        h.say(rewards[0], DEED, wording, who=allies, count=paid)


def _purchase(h: Headline, event: Event) -> None:
    after: Position = h.step.after
    buyer = event.move.by
    total = event.position.friends[buyer] + event.facts["count"]
    bought = "{by} buys {count:Friend} for {price:Fan}[, and now has {total:Friend}]."
    h.say(event, DEED, bought, total=total if event.position.friends[buyer] else 0)
    at_goal = friends.at_the_goal(h.table, after)
    if after.phase == "new_friends" and buyer in at_goal and friends.goal_reached(h.table, after):
        h.say(event, DEED, "The game ends once everyone has finished buying.")


def _standing(h: Headline) -> None:
    """Who would win now, once a move has changed the Walls."""
    discussion = h.step.after.live
    if not (discussion.answered and h.find(launch.LAUNCHED, resolve.WALL_CHANGED)):
        return
    side = payout.leading_side(h.table, discussion)
    likes, rival_likes = discussion.likes(side), discussion.likes(1 - side)
    wording = "{winner} leads, {likes:Like} to {rival_likes}."
    if likes == rival_likes:
        wording = _level(likes) + ", and a tie goes to {winner}."
    leader = discussion.groups[side].seat
    h.say(h.events[-1], ASIDE, wording, winner=leader, likes=likes, rival_likes=rival_likes)
