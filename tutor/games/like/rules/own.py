"""What a table's own rules can say about Like."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.engine.action import Run
from tutor.engine.clause import Note, Objection
from tutor.engine.fields import MAX_COUNT
from tutor.engine.graph import Edge
from tutor.engine.own.calling import calling
from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.engine.own.language import (
    AFTER_A_CALL,
    COMMON_HOLDINGS,
    COULD,
    HAS_DONE,
    IS,
    WAS,
    CardRules,
    EffectKind,
    GameNumber,
    Holding,
    Language,
    Predicate,
    RuleFact,
    Sort,
    Trigger,
    Unit,
    Waiver,
    by_a_player,
    common_facts,
    maybe,
    player_in_role,
)
from tutor.engine.own.memory import recalled
from tutor.engine.own.rule import FEWEST_PLAYERS, MOST_PLAYERS
from . import effects as e
from . import rule_effects as more
from .agreements import cards_are_unpaid
from .alliances import cards_due
from .cards import kind_of, titled
from .challenge import ally_raises, target_has_no_fans
from .closing import asker_is_not_ahead, before_the_answer, countdown_is_spent, counter_is_not_main
from .friends import did_not_launch, discussion_was_skipped
from .moves import Challenge, LikeCall
from .payout import LAST_CALL, leading_side
from .playing import card_in_new_friends, superpower_used_up
from .position import KEYBOARD, PHASES, TAG_WALL, WALLS, Group, LikeTable, Position
from .resolve import resolve
from .rounds import (
    NEXT_TROLL,
    announcer_is_not_troll,
    passer_is_not_troll,
    still_has_fans,
    was_helped,
)
from .setup import seat_first_troll
from .update import before_the_troll, discards_after_drawing, out_of_turn

CARD_APPLIED = Note("like.cards.superpower", "{who}'s {card_title} takes effect: {own_text}")
_FORBIDS = Objection(
    "like.cards.superpower", "{who}'s {card_title} does not allow that: {own_text}"
)
_POSITIVE = range(1, MAX_COUNT + 1)


def _loser(t: LikeTable, p: Position, before: Position) -> int | None:
    if p.discussion_winner is None:
        return None
    return p.tagged if p.discussion_winner == p.troll else p.troll


def _possible_targets(t: LikeTable, p: Position, before: Position) -> int:
    if p.phase != "discussion" or p.discussion:
        return 0
    return sum(len(t.subjects(p, offer)) for offer in t.offers(p, only=Challenge))


def _can_be_challenged(t: LikeTable, p: Position, seat: int) -> bool:
    """Whether the Troll could pick this player, from outside any Discussion under way."""
    if p.troll is None or (p.discussion and p.discussion.group_of(seat)):
        return False
    fans = tuple([own + p.on_wall(holder) for holder, own in enumerate(p.fans)])
    fresh = with_fields(p, phase="discussion", discussion=None, fans=fans)
    return any(seat in t.subjects(fresh, offer) for offer in t.offers(fresh, only=Challenge))


def _group(p: Position, seat: int) -> Group:
    return (p.discussion and p.discussion.group_of(seat)) or Group(seat, KEYBOARD)


def _main_player(t: LikeTable, p: Position, seat: int) -> int | None:
    side = p.discussion.side_of(seat) if p.discussion else None
    return None if side is None else p.live.groups[side].seat


def _leader(t: LikeTable, p: Position, before: Position) -> int | None:
    return p.live.groups[leading_side(t, p.live)].seat if p.discussion else None


def _on_wall(side: int, showing: str) -> RuleFact:
    def read(t: LikeTable, p: Position, before: Position) -> int:
        groups = p.discussion.on_side(side) if p.discussion else ()
        return sum([getattr(group, showing) for group in groups])

    return _new(f"the number of {showing.title()} on the {WALLS[side]}", "number", read)


def _with_the_walls_as_counted(p: Position, run: Run) -> Position:
    """The payout has emptied them, but a rule on a result asks how it came about."""
    counted = [event.facts["walls"] for event in run.events if event.clause is LAST_CALL]
    return with_fields(p, discussion=counted[-1]) if counted else p


def _new(words: str, sort: Sort, read: Any = None, **fields: Any) -> RuleFact:
    return RuleFact(words, sort, read, exact=True, **fields)


def _on_a_wall(noun: str) -> Unit:
    return Unit(noun, f"{noun}s", " on a Wall")


def _owners(p: Position, card: str) -> list[int]:
    return [seat for seat, profiles in enumerate(p.profiles) if card in profiles]


def _launching(verb: str, noun: str, rules: str, launcher: str = "by", **facts: str) -> Trigger:
    flips = {"count": "fans", "likes": "likes", "losers": "losers", "launcher": launcher}
    trigger = by_a_player(verb, noun, rules, **flips, **facts)
    words = {"count": "the number of Fans Launched"}
    return replace(trigger, words=words, by_chance=("likes", "losers"))


def _playing() -> Trigger:
    def kind(t: LikeTable, p: Position, by: int, move: Mapping[str, Any]) -> str:
        return move.get("kind") or kind_of(t, move.get("card"))

    facts = {"target": "target", "card": "card", "card_kind": "card"}
    trigger = by_a_player("play a card", "a card is played", "like.cards.any-time", **facts)
    return replace(trigger, derived={"card_kind": kind})


def _as_a_card(kind: Any, label: str, words: str, fields: str, **more: Any) -> EffectKind:
    def apply(t: LikeTable, p: Position, run: Run, values: Mapping[str, int]) -> Position:
        if "from" in values:
            values = {"victim" if key == "from" else key: value for key, value in values.items()}
        return resolve(t, p, run.move.by, [kind(**values)], run)

    return EffectKind(label, words, apply, tuple(fields.split()), declared=True, **more)


_FACTS = common_facts(PHASES) | {
    "troll": player_in_role("Troll", lambda t, p, before: p.troll),
    "tagged": player_in_role("Tagged User", lambda t, p, before: p.tagged),
    "last_tagged": RuleFact(
        "last round's Tagged User",
        "player",
        lambda t, p, before: recalled(p, "last_tagged"),
        hidden=True,
        present="somebody was Tagged last round",
        absent="nobody was Tagged last round",
    ),
    "helper": player_in_role("Ally", article="an"),
    "winner": maybe(
        RuleFact("the Discussion's winner", "player", lambda t, p, _: p.discussion_winner),
        "the Discussion has a winner",
        "the Discussion has no winner",
    ),
    "loser": maybe(
        RuleFact("the Discussion's loser", "player", _loser),
        "the Discussion has a loser",
        "the Discussion has no loser",
    ),
    "count": RuleFact("the number Launched or bought", "number"),
    "reward": RuleFact("the reward", "number"),
    "reward_cards": RuleFact("the number of cards promised", "number"),
    "most_friends": RuleFact("the highest Friend count", "number", lambda t, p, _: max(p.friends)),
    "fewest_friends": RuleFact("the lowest Friend count", "number", lambda t, p, _: min(p.friends)),
    "possible_targets": RuleFact(
        "the number of players who can be Challenged", "number", _possible_targets, asks="challenge"
    ),
    "launcher": _new("the Launching player", "player"),
    "likes": _new("the number of Likes flipped", "number"),
    "losers": _new("the number of Losers flipped", "number"),
    "card": _new("the card", "label"),
    "card_kind": _new("the kind of card", "word", values={"post": "Post", "profile": "Profile"}),
    "leader": _new(
        "the main player who is ahead",
        "player",
        _leader,
        present="a main player is ahead",
        absent="no main player is ahead",
    ),
    "countdown": _new(
        "the player who is counting down",
        "player",
        lambda t, p, before: p.discussion.countdown if p.discussion else None,
        present="a Countdown is running",
        absent="no Countdown is running",
    ),
    NEXT_TROLL: _new(
        "the player named as the next Troll",
        "player",
        lambda t, p, before: recalled(p, NEXT_TROLL),
        present="somebody is named as the next Troll",
        absent="nobody is named as the next Troll",
        hidden=True,
    ),
    "answered": _new(
        "the Tagged User has answered the Challenge",
        "truth",
        lambda t, p, before: bool(p.discussion and p.discussion.answered),
        absent="the Tagged User has not answered the Challenge",
    ),
    "rewards_due": _new(
        "an Ally's reward is still to be settled",
        "truth",
        lambda t, p, before: bool(p.unsettled or cards_due(p)),
        absent="no Ally's reward is still to be settled",
    ),
    "deck": _new("the number of cards in the deck", "number", lambda t, p, before: len(p.deck)),
    "keyboard.likes": _on_wall(KEYBOARD, "likes"),
    "keyboard.losers": _on_wall(KEYBOARD, "losers"),
    "tag_wall.likes": _on_wall(TAG_WALL, "likes"),
    "tag_wall.losers": _on_wall(TAG_WALL, "losers"),
}

_HOLDINGS = {
    "fans": Holding(
        "Fan count", lambda t, p, seat: p.fans[seat], shown_as="fans", unit=Unit("Fan", "Fans")
    ),
    "friends": Holding(
        "Friend count",
        lambda t, p, seat: p.friends[seat],
        shown_as="friends",
        unit=Unit("Friend", "Friends"),
    ),
    "hand": Holding(
        "hand size",
        lambda t, p, seat: len(p.hands[seat]),
        shown_as="hands",
        unit=Unit("card", "cards", " in hand"),
    ),
    "wall": Holding(
        "number of Fans on a Wall", lambda t, p, seat: p.on_wall(seat), unit=_on_a_wall("Fan")
    ),
    "wall_likes": Holding(
        "number of Likes on a Wall",
        lambda t, p, seat: _group(p, seat).likes,
        unit=_on_a_wall("Like"),
    ),
    "wall_losers": Holding(
        "number of Losers on a Wall",
        lambda t, p, seat: _group(p, seat).losers,
        unit=_on_a_wall("Loser"),
    ),
    "winnings": Holding("winnings", lambda t, p, seat: p.winnings[seat] if p.winnings else 0),
    "profile": Holding("Profile", lambda t, p, seat: p.profiles[seat], "label"),
    "side": Holding(
        "main player", _main_player, "player", present=Predicate(IS, "in the Discussion")
    ),
    "launched": Holding(
        "Launched this round", lambda t, p, seat: seat in p.launched, "truth", verb=HAS_DONE
    ),
    "lost": Holding("on the losing side", lambda t, p, seat: seat in p.lost, "truth", verb=WAS),
    "can_be_challenged": Holding(
        "be Challenged", _can_be_challenged, "truth", "challenge", verb=COULD
    ),
    **COMMON_HOLDINGS,
}

_NUMBERS = {
    "friend_cost": GameNumber(
        "the price of a player's next Friend",
        range(MAX_COUNT + 1),
        "like.friends.cost",
        floor=1,
        yours="the price of your next Friend",
    ),
    "friends_to_end": GameNumber(
        "the number of Friends with which a player ends the game",
        _POSITIVE,
        "like.end.trigger",
        yours="the number of Friends with which you end the game",
    ),
    "hand_limit": GameNumber(
        "a player's hand limit", _POSITIVE, "like.update.hand-limit", yours="your hand limit"
    ),
    "cards_drawn": GameNumber(
        "the number of cards that a player draws in Update",
        range(MAX_COUNT + 1),
        "like.update.draw",
        yours="the number of cards that you draw in Update",
    ),
    "starting_fans": GameNumber(
        "the number of Fans that a player Launches at setup",
        _POSITIVE,
        "like.setup.fans",
        yours="the number of Fans that you Launch at setup",
    ),
    "reward_limit": GameNumber(
        "the most Fans that a player may promise an Ally",
        range(MAX_COUNT + 1),
        "like.alliance.reward-limit",
        yours="the most Fans that you may promise an Ally",
    ),
    FEWEST_PLAYERS: GameNumber("the least number of players", range(2, 9), "like.players"),
    MOST_PLAYERS: GameNumber("the greatest number of players", range(3, 13), "like.players"),
}

_RESULTS = ("discussion.troll_wins", "discussion.tie", "discussion.tagged_wins")

# fmt: off
_TRIGGERS = {
    "challenge": _launching("Challenge", "a Challenge",
                            "like.challenge.once like.challenge.launch", target="target"),
    "launch": _launching("Launch", "a Launch",
                         "like.launch.raise like.launch.supply like.challenge.accept"),
    "ally": _launching("make an Alliance", "an Alliance",
                       "like.alliance.terms like.alliance.many like.alliance.reward-limit",
                       "helper", helper="helper", reward="reward", reward_cards="cards"),
    "buy": replace(by_a_player("buy Friends", "a purchase of Friends",
                               "like.friends.eligible like.friends.cost", count="count"),
                   words={"count": "the number of Friends bought", "by": "the buyer"}),
    "play": _playing(),
    "activate": by_a_player("use a Superpower", "a Superpower is used", "like.cards.superpower",
                            target="target", card="card"),
    "whats_up": by_a_player("ask “What's up?”", "a “What's up?”", "like.discussion.whats-up"),
    "nothin": by_a_player("answer “Nothin”", "a “Nothin”", "like.discussion.whats-up"),
    "countdown": by_a_player("start a Countdown", "a Countdown starts", "like.countdown.once"),
    "countdown_zero": Trigger("a Countdown reaches zero", "call zero", "like.countdown.zero"),
    "agree": by_a_player("make an Agreement", "an Agreement", "like.agreement.not-binding"),
    "honor": by_a_player("keep an Agreement or hand an Ally cards",
                         "an Agreement is kept or an Ally is handed cards",
                         "like.agreement.rewards"),
    "settle": Trigger("a condition is settled", "settle a condition", "like.alliance.conditional",
                      {"helper": "helper"}),
    "draw": by_a_player("draw", "a draw in Update", "like.update.draw"),
    "discard": by_a_player("discard", "a discard", "like.update.discard", card="card"),
    "take_fan": by_a_player("take a free Fan", "a free Fan is taken", "like.web.help"),
    "next_phase": by_a_player("move on to the next phase", "a phase is announced",
                              "like.discussion.optional like.round.order"),
    "pass_keyboard": by_a_player("pass the Keyboard", "the Keyboard is passed",
                                 "like.round.next-troll", target="target"),
    "setup_launch": _launching("Launch at setup", "a Launch at setup", "like.setup.fans"),
    "first_troll": Trigger("a tie for first Troll is broken", "name the first Troll",
                           "like.setup.troll", {"target": "target"}),
    "discussion_ends": Trigger("each Discussion", rules="like.payout.winners like.payout.losers",
                               edges=tuple((result, "last_call") for result in _RESULTS),
                               happened=lambda was, p, events: was.discussion and not p.discussion,
                               seen=_with_the_walls_as_counted),
    "new_friends_ends": Trigger("each New Friends", rules="like.end.trigger",
                                edges=(("new_friends", "help"),)),
    "round_ends": Trigger("each round", rules="like.round.next-troll",
                          edges=(("keyboard", "update"),)),
    "setup_ends": Trigger("setup", rules="like.setup.fans",
                          edges=(("setup", "update"), ("setup.tie", "update")),
                          happened=lambda was, p, events: was.phase == "setup" != p.phase),
    **AFTER_A_CALL,
}

_COUNTED, _GAINS, _LOSES = "who count", "{who} gains {count}", "{who} loses {count}"
_GAIN, _LOSE = "you gain {count}", "you lose {count}"
_TAKES, _TAKE = "{who} takes {count} from {from}", "you take {count} from {from}"
_TURNS, _TURN = "{who} turns over {count} on the Wall", "you turn over {count} on the Wall"
_FLIPS, _FLIP = "{who} flips {count} again", "you flip {count} again"
_WHO, _FROM = ("who", "count"), ("who", "from", "count")
_EFFECTS = {
    "gain_fans": _as_a_card(e.GainFans, "Gain Fans", _GAINS, _COUNTED, unit="Fan", yours=_GAIN),
    "lose_fans": _as_a_card(e.LoseFans, "Lose Fans", _LOSES, _COUNTED, unit="Fan", yours=_LOSE),
    "steal_fans": _as_a_card(e.StealFans, "Take Fans from a player", _TAKES, "who from count",
                             unit="Fan", yours=_TAKE),
    "draw_cards": _as_a_card(e.DrawCards, "Draw cards", "{who} draws {count}", _COUNTED,
                             unit="card", yours="you draw {count}"),
    "discard_cards": _as_a_card(e.DiscardCards, "Discard cards", "{who} discards {count}",
                                _COUNTED, unit="card", yours="you discard {count}"),
    "gain_friends": _as_a_card(e.GainFriends, "Gain Friends", _GAINS, _COUNTED, unit="Friend",
                               yours=_GAIN),
    "lose_friends": _as_a_card(e.LoseFriends, "Lose Friends", _LOSES, _COUNTED, unit="Friend",
                               yours=_LOSE),
    "remove_profile": _as_a_card(e.RemoveProfile, "Lose the Profile", "{who} loses their Profile",
                                 "who", yours="you lose your Profile"),
    "change_wall": _as_a_card(e.ChangeWall, "Change a Wall", "{who} gets {changes} on a Wall",
                              "who likes losers", yours="you get {changes} on a Wall",
                              changes={"likes": "Like", "losers": "Loser"}),
    "end_discussion": _as_a_card(e.EndDiscussion, "End the Discussion", "the Discussion ends", ""),
    "end_game": EffectKind("End the game", "the game ends and the most Friends wins", more.end_now,
                           rules="like.end.trigger"),
    "win": EffectKind("Win the game", "the game ends and {who} wins", more.win, ("who",),
                      rules="like.end.trigger like.end.winner", shared=True,
                      yours="the game ends and you win"),
    "steal_friends": EffectKind("Take Friends from a player", _TAKES, more.steal_friends, _FROM,
                                "Friend", yours=_TAKE),
    "take_cards": EffectKind("Take cards from a player, by chance",
                             "{who} takes {count} at random from {from}", more.take_cards, _FROM,
                             "card", yours="you take {count} at random from {from}"),
    "swap_hands": EffectKind("Swap hands", "{who} swaps hands with {with}", more.swap_hands,
                             ("who", "with"), "card", yours="you swap hands with {with}"),
    "look_at_hand": EffectKind("Look at a hand", "{who} looks at {owned}", more.look_at_hand,
                               ("who", "from"), yours="you look at {owned}",
                               owned=("from", "hand")),
    "flip_for_fans": EffectKind("Flip Fans from the Web, and keep the Likes",
                                "{who} flips {count} from the Web, and keeps the Likes",
                                more.flip_for_fans, _WHO, "Fan",
                                yours="you flip {count} from the Web, and keep the Likes"),
    "turn_losers": EffectKind("Turn Losers into Likes", _TURNS, more.turn_losers, _WHO, "Loser",
                              yours=_TURN),
    "turn_likes": EffectKind("Turn Likes into Losers", _TURNS, more.turn_likes, _WHO, "Like",
                             yours=_TURN),
    "flip_losers": EffectKind("Flip Losers again", _FLIPS, more.flip_losers, _WHO, "Loser",
                              yours=_FLIP),
    "flip_likes": EffectKind("Flip Likes again", _FLIPS, more.flip_likes, _WHO, "Like",
                             yours=_FLIP),
    "take_back_losers": EffectKind("Take Losers back from a Wall",
                                   "{who} takes {count} back from the Wall", more.take_back_losers,
                                   _WHO, "Loser", yours="you take {count} back from the Wall"),
    "move_tag": EffectKind("Move the Tag", "{who} is Tagged instead", more.move_tag, ("who",),
                           rules="like.challenge.accept", yours="you are Tagged instead"),
    "challenge_again": EffectKind("Allow another Challenge", "the Troll may Challenge once more",
                                  more.challenge_again, rules="like.challenge.once",
                                  edges=(("last_call", "discussion"),)),
    "next_troll": EffectKind("Be the next Troll", "{who} is the next Troll", more.name_next_troll,
                             ("who",), rules="like.round.next-troll", remembers=NEXT_TROLL,
                             yours="you are the next Troll"),
    **COUNTER_EFFECTS,
}

_WAIVERS = {
    "like.friends.eligible": Waiver("A player who did not Launch may buy Friends", ("buy",),
                                    (discussion_was_skipped, did_not_launch)),
    "like.friends.no-cards": Waiver("Cards may be played in New Friends", ("play",),
                                    (card_in_new_friends,)),
    "like.alliance.no-raise": Waiver("An Ally may raise", ("launch",), (ally_raises,)),
    "like.web.help": Waiver("A player who has Fans, or has taken one, may take another free Fan",
                            ("take_fan",), (still_has_fans, was_helped)),
    "like.update.draw": Waiver("A player may draw out of turn", ("draw",),
                               (before_the_troll, out_of_turn)),
    "like.update.discard": Waiver(
        "A player may discard after drawing", ("discard",), (discards_after_drawing,),
        (Edge("update.done", "update.done", "discard", "a late discard", "like.update.discard"),)),
    "like.discussion.no-fans": Waiver(
        "A player with no Fans may be Challenged", ("challenge",), (target_has_no_fans,),
        (Edge("discussion", "discussion.raising", "challenge", "the Tagged User has no Fans",
              "like.discussion.no-fans"),)),
    "like.challenge.accept": Waiver(
        "A Discussion may be closed before the Tagged User has Launched", ("whats_up", "countdown"),
        (before_the_answer,),
        tuple(Edge("discussion.tagged", f"discussion.{move}", move, "before the answer",
                   "like.challenge.accept") for move in ("whats_up", "countdown"))),
    "like.discussion.whats-up": Waiver("A player who is not ahead may ask “What's up?”",
                                       ("whats_up",), (asker_is_not_ahead,)),
    "like.countdown.once": Waiver("Any player may start a Countdown, and start one again",
                                  ("countdown",), (counter_is_not_main, countdown_is_spent)),
    "like.cards.superpower": Waiver("A Superpower may be used more often than its card allows",
                                    ("activate",), (superpower_used_up,)),
    "like.alliance.binding": Waiver("Play may go on before an Ally is handed their cards",
                                    ("next_phase",), (cards_are_unpaid,)),
    "like.round.order": Waiver("Any player may announce the next phase", ("next_phase",),
                               (announcer_is_not_troll,)),
    "like.round.next-troll": Waiver("Any player may pass the Keyboard", ("pass_keyboard",),
                                    (passer_is_not_troll,)),
}
# fmt: on

# The effects that change a Wall, and all that depends on how its Fans fell.
ON_A_WALL = (
    "change_wall",
    "take_back_losers",
    "turn_losers",
    "turn_likes",
    "flip_losers",
    "flip_likes",
)
WALL_TOTALS = ("keyboard.likes", "keyboard.losers", "tag_wall.likes", "tag_wall.losers")
SHOWING = (*WALL_TOTALS, *ON_A_WALL, "wall_likes", "wall_losers", "leader")
FLIPS = (*SHOWING, "likes", "losers", "move.likes", "move.losers")

LANGUAGE = Language(
    facts=_FACTS,
    holdings=_HOLDINGS,
    triggers=_TRIGGERS,
    effects=_EFFECTS,
    waivers=_WAIVERS,
    numbers=_NUMBERS,
    cards=CardRules(_owners, partial(titled, short=True), CARD_APPLIED, _FORBIDS),
    settle=lambda t, p, run: seat_first_troll(p, run) if p.phase == "setup" else p,
)

ACTIONS = (calling(LikeCall),)
