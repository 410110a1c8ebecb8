"""What a table's own rules can say about Like."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.own.calling import calling
from tutor.engine.own.language import (
    EffectKind,
    Holding,
    Language,
    RuleFact,
    Trigger,
    Waiver,
    by_a_player,
    common_facts,
)
from tutor.engine.own.memory import recalled
from . import effects as e
from .challenge import ally_raises
from .friends import did_not_launch, discussion_was_skipped, end_game
from .moves import Challenge, LikeCall
from .payout import end_discussion
from .playing import card_in_new_friends
from .position import PHASES, LikeTable, Position
from .resolve import resolve
from .rounds import still_has_fans, was_helped
from .setup import seat_first_troll

CALLED_OFF = Note("like.end.winner", "That ends the game.")


def _loser(t: LikeTable, p: Position, before: Position) -> int | None:
    if p.discussion_winner is None:
        return None
    return p.tagged if p.discussion_winner == p.troll else p.troll


def _possible_targets(t: LikeTable, p: Position, before: Position) -> int:
    if p.phase != "discussion" or p.discussion:
        return 0
    return sum(len(t.subjects(p, offer)) for offer in t.offers(p, only=Challenge))


def _launching(verb: str, noun: str, rules: str, **facts: str) -> Trigger:
    trigger = by_a_player(verb, noun, rules, count="fans", **facts)
    return replace(trigger, words={"count": "the number of Fans Launched"})


def _as_a_card(kind: Any, label: str, words: str, fields: str, **more: str) -> EffectKind:
    def apply(t: LikeTable, p: Position, run: Run, values: Mapping[str, int]) -> Position:
        named = {"victim" if key == "from" else key: value for key, value in values.items()}
        return resolve(t, p, run.move.by, [kind(**named)], run)

    return EffectKind(label, words, apply, tuple(fields.split()), **more)


def _end_game(t: LikeTable, p: Position, run: Run, values: Mapping[str, int]) -> Position:
    run.say(CALLED_OFF)
    return end_game(end_discussion(t, p, run) if p.discussion else p, run)


_FACTS = common_facts(PHASES) | {
    "troll": RuleFact("the Troll", "player", lambda t, p, before: p.troll),
    "tagged": RuleFact("the Tagged User", "player", lambda t, p, before: p.tagged),
    "last_tagged": RuleFact(
        "last round's Tagged User",
        "player",
        lambda t, p, before: recalled(p, "last_tagged"),
        hidden=True,
    ),
    "helper": RuleFact("the Ally", "player"),
    "winner": RuleFact("the Discussion's winner", "player", lambda t, p, _: p.discussion_winner),
    "loser": RuleFact("the Discussion's loser", "player", _loser),
    "count": RuleFact("the number Launched or bought", "number"),
    "reward": RuleFact("the reward", "number"),
    "reward_cards": RuleFact("the number of cards promised", "number"),
    "most_friends": RuleFact("the highest Friend count", "number", lambda t, p, _: max(p.friends)),
    "fewest_friends": RuleFact("the lowest Friend count", "number", lambda t, p, _: min(p.friends)),
    "possible_targets": RuleFact(
        "the number of players who can be Challenged", "number", _possible_targets, asks="challenge"
    ),
}

_HOLDINGS = {
    "fans": Holding("Fan count", lambda p, seat: p.fans[seat]),
    "friends": Holding("Friend count", lambda p, seat: p.friends[seat]),
    "hand": Holding("hand size", lambda p, seat: len(p.hands[seat]), "hands"),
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
                       helper="helper", reward="reward", reward_cards="cards"),
    "buy": replace(by_a_player("buy Friends", "a purchase of Friends",
                               "like.friends.eligible like.friends.cost", count="count"),
                   words={"count": "the number of Friends bought"}),
    "play": by_a_player("play a card", "a card is played", "like.cards.any-time", target="target"),
    "activate": by_a_player("use a Superpower", "a Superpower is used", "like.cards.superpower",
                            target="target"),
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
    "discard": by_a_player("discard", "a discard", "like.update.discard"),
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
                               happened=lambda was, p, events: was.discussion and not p.discussion),
    "round_ends": Trigger("each round", rules="like.round.next-troll",
                          edges=(("keyboard", "update"),)),
    "setup_ends": Trigger("setup", rules="like.setup.fans",
                          edges=(("setup", "update"), ("setup.tie", "update")),
                          happened=lambda was, p, events: was.phase == "setup" != p.phase),
}

_COUNTED, _GAINS, _LOSES = "who count", "{who} gains {count}", "{who} loses {count}"
_EFFECTS = {
    "gain_fans": _as_a_card(e.GainFans, "Gain Fans", _GAINS, _COUNTED, unit="Fan"),
    "lose_fans": _as_a_card(e.LoseFans, "Lose Fans", _LOSES, _COUNTED, unit="Fan"),
    "steal_fans": _as_a_card(e.StealFans, "Take Fans from a player",
                             "{who} takes {count} from {from}", "who from count",
                             unit="Fan"),
    "draw_cards": _as_a_card(e.DrawCards, "Draw cards", "{who} draws {count}", _COUNTED,
                             unit="card"),
    "discard_cards": _as_a_card(e.DiscardCards, "Discard cards", "{who} discards {count}",
                                _COUNTED, unit="card"),
    "gain_friends": _as_a_card(e.GainFriends, "Gain Friends", _GAINS, _COUNTED, unit="Friend"),
    "lose_friends": _as_a_card(e.LoseFriends, "Lose Friends", _LOSES, _COUNTED, unit="Friend"),
    "remove_profile": _as_a_card(e.RemoveProfile, "Lose the Profile", "{who} loses their Profile",
                                 "who"),
    "change_wall": _as_a_card(e.ChangeWall, "Change a Wall",
                              "{who}'s Likes on the Wall change by {likes}, and their Losers by "
                              "{losers}", "who likes losers"),
    "end_discussion": _as_a_card(e.EndDiscussion, "End the Discussion", "the Discussion ends", ""),
    "end_game": EffectKind("End the game", "the game ends and the most Friends wins", _end_game,
                           rules="like.end.trigger"),
}

_WAIVERS = {
    "like.friends.eligible": Waiver("A player who did not Launch may buy Friends", ("buy",),
                                    (discussion_was_skipped, did_not_launch)),
    "like.friends.no-cards": Waiver("Cards may be played in New Friends", ("play",),
                                    (card_in_new_friends,)),
    "like.alliance.no-raise": Waiver("An Ally may raise", ("launch",), (ally_raises,)),
    "like.web.help": Waiver("A player who has Fans, or has taken one, may take another free Fan",
                            ("take_fan",), (still_has_fans, was_helped)),
}
# fmt: on

LANGUAGE = Language(
    facts=_FACTS,
    holdings=_HOLDINGS,
    triggers=_TRIGGERS,
    effects=_EFFECTS,
    waivers=_WAIVERS,
    settle=lambda t, p, run: seat_first_troll(p, run) if p.phase == "setup" else p,
)

ACTIONS = (calling(LikeCall),)
