"""What a table's own rules can say about Game of Phones."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.fields import MAX_COUNT
from tutor.engine.graph import Edge
from tutor.engine.own.calling import calling
from tutor.engine.own.counters import COUNTER_EFFECTS
from tutor.engine.own.language import (
    AFTER_A_CALL,
    COMMON_HOLDINGS,
    HAS,
    HAS_DONE,
    EffectKind,
    GameNumber,
    Holding,
    Language,
    RuleFact,
    Trigger,
    Unit,
    Waiver,
    by_a_player,
    common_facts,
    player_in_role,
)
from tutor.engine.own.memory import noted, recalled
from tutor.engine.own.rule import FEWEST_PLAYERS, MOST_PLAYERS
from .download import holder_is_not_influencer
from .draw import drawer_is_not_influencer
from .graph import STATES
from .pick import finalist_picks, not_the_judge, not_the_picker, not_the_picker_as_we_read_it
from .position import CHALLENGES, PHASES, PhonesTable, Position
from .respond import judge_responds, not_all_are_ready, without_the_late
from .rounds import DRAWS_NEXT, at_the_goal, cleared, end_if_settled, game_over, win_round
from .unfollow import not_their_turn

GAINED = Note("phones.round.winner", "{who} gains {count:no card}.", kind="cards_changed")
LOST = Note("phones.round.winner", "{who} loses {lost:no card}.", kind="cards_changed")
NAMED = Note("phones.influencer.next", "{who} draws next.")
LEADERS_WIN = Note("phones.goal", "The game ends, and goes to {people}, with {count:no card}.")
GIVEN_TO = Note("phones.goal", "The game ends, and goes to {people}.")
THROWN_OUT = Note(
    "phones.round.draw", "The card is thrown out, and {influencer} draws again.", kind="card_lost"
)
NOTHING_TO_THROW_OUT = Note("phones.round.draw", "No card is in play to be thrown out.")
NOTHING_TO_WIN = Note("phones.round.reveal", "No card is won until the phones are turned over.")

Values = Mapping[str, int]


def _with_cards(p: Position, who: int, change: int) -> Position:
    return replace(p, cards=(*p.cards[:who], p.cards[who] + change, *p.cards[who + 1 :]))


def _gain(t: PhonesTable, p: Position, run: Run, values: Values) -> Position:
    run.say(GAINED, **values)
    return _with_cards(p, values["who"], values["count"])


def _lose(t: PhonesTable, p: Position, run: Run, values: Values) -> Position:
    lost = min(values["count"], p.cards[values["who"]])
    run.say(LOST, who=values["who"], lost=lost, count=-lost)
    return _with_cards(p, values["who"], -lost)


def _draw_next(t: PhonesTable, p: Position, run: Run, values: Values) -> Position:
    run.say(NAMED, **values)
    return noted(p, DRAWS_NEXT, values["who"])


def _end_game(t: PhonesTable, p: Position, run: Run, values: Values | None = None) -> Position:
    leaders = tuple(seat for seat in t.seats if p.cards[seat] == max(p.cards))
    run.say(LEADERS_WIN, people=leaders, count=max(p.cards))
    return game_over(p, leaders)


def _win(t: PhonesTable, p: Position, run: Run, values: Mapping[str, Any]) -> Position:
    people = tuple(sorted(values["who"]))
    run.say(GIVEN_TO, people=people)
    return game_over(p, people)


def _win_card(t: PhonesTable, p: Position, run: Run, values: Values) -> Position:
    if p.phase != "decide":
        run.say(NOTHING_TO_WIN)
        return p
    return win_round(t, p, values["who"], run)


def _throw_out(t: PhonesTable, p: Position, run: Run, values: Values) -> Position:
    if not p.challenge:
        run.say(NOTHING_TO_THROW_OUT)
        return p
    run.say(THROWN_OUT)
    return end_if_settled(t, cleared(p), run) if p.deck == () else cleared(p)


def _settle(t: PhonesTable, p: Position, run: Run) -> Position:
    if p.phase == "over" or not (winners := at_the_goal(t, p)):
        return p
    run.say(LEADERS_WIN, people=winners, count=p.cards[winners[0]])
    return game_over(p, winners)


def _last_place(t: PhonesTable, p: Position, before: Position) -> int:
    """Of several, the one whose turn to draw would come first."""
    return min(t.clockwise_from(p.influencer + 1), key=p.cards.__getitem__)


_FACTS = common_facts(PHASES) | {
    "influencer": RuleFact("the Influencer", "player", lambda t, p, before: p.influencer),
    "winner": player_in_role("winner"),
    "last_winner": RuleFact(
        "the last winner",
        "player",
        lambda t, p, before: recalled(before, "last_winner"),
        hidden=True,
        present="there is a last winner",
        absent="there is no last winner",
    ),
    "last_place": RuleFact("the player in last place", "player", _last_place),
    "most_cards": RuleFact("the highest card count", "number", lambda t, p, _: max(p.cards)),
    "fewest_cards": RuleFact("the lowest card count", "number", lambda t, p, _: min(p.cards)),
    "upgrades": RuleFact("the number of waiting Upgrades", "number", lambda t, p, _: p.upgrades),
    "challenge": RuleFact(
        "the card",
        "word",
        lambda t, p, before: p.challenge or before.challenge,
        {str(word): label for word, label in CHALLENGES.items()},
        present="there is a card",
        absent="there is no card",
    ),
    "phones_up": RuleFact(
        "the number of phones face up", "number", lambda t, p, _: len(p.face_up), exact=True
    ),
    "pending": RuleFact(
        "the number of held Downloads", "number", lambda t, p, _: len(p.held), exact=True
    ),
}

_HOLDINGS = {
    "cards": Holding(
        "card count", lambda t, p, seat: p.cards[seat], shown_as="cards", unit=Unit("card", "cards")
    ),
    "face_up": Holding("a phone face up", lambda t, p, seat: seat in p.face_up, "truth", verb=HAS),
    "responded": Holding(
        "responded", lambda t, p, seat: seat in p.responded, "truth", verb=HAS_DONE
    ),
    "sat_out": Holding(
        "sat this round out", lambda t, p, seat: seat in p.sat_out, "truth", verb=HAS_DONE
    ),
    **COMMON_HOLDINGS,
}

_NUMBERS = {
    "cards_to_win": GameNumber(
        "the number of cards with which a player wins",
        range(1, MAX_COUNT + 1),
        "phones.goal phones.length",
    ),
    # With two, nobody would be out to pick between the last two.
    FEWEST_PLAYERS: GameNumber("the least number of players", range(3, 31), "phones.players"),
    MOST_PLAYERS: GameNumber("the greatest number of players", range(3, 31), "phones.players"),
}

_IN_PLAY = [s.name for s in STATES if s.kind == "rest" and s.phase in ("respond", "decide")]
_DECIDING = [state for state in _IN_PLAY if state.startswith("decide")]

_RESPONSES = "phones.like.respond phones.unfollow.respond phones.download.respond"

# fmt: off
_TRIGGERS = {
    "pick": by_a_player("pick a winner", "a winner is picked",
                        "phones.like.judge phones.unfollow.last-two", target="target"),
    "unfollow": by_a_player("unfollow", "a phone is unfollowed",
                            "phones.unfollow.order phones.unfollow.eliminated", target="target"),
    "award": by_a_player("award a Download", "a Download is awarded",
                         "phones.download.winner phones.dispute", target="target"),
    "respond": by_a_player("respond", "a response", _RESPONSES),
    "sit_out": by_a_player("sit out", "a player sits out", "phones.round.reveal"),
    "hold": by_a_player("hold a Download", "a Download is held", "phones.download.pending"),
    "draw": Trigger("a card is drawn", "draw", "phones.round.draw", {"by": "by"},
                    by_chance=("type", "text")),
    "reveal": Trigger("the reveal", "turn the phones over", "phones.round.reveal"),
    "complete": Trigger("an Upgrade is done", "finish an Upgrade", "phones.upgrade.together"),
    "card_won": Trigger("a card is won", rules="phones.round.winner",
                        facts={"winner": "winner", "challenge": "challenge"},
                        edges=(("round.won", "round.end"),)),
    "round_ends": Trigger("each round", rules="phones.influencer.next",
                          facts={"winner": "winner", "last_winner": "last_winner"},
                          edges=(("round.end", "draw"),)),
    **AFTER_A_CALL,
}

_EFFECTS = {
    "gain_cards": EffectKind("Gain cards", "{who} gains {count}", _gain, ("who", "count"), "card"),
    "lose_cards": EffectKind("Lose cards", "{who} loses {count}", _lose, ("who", "count"), "card"),
    "draw_next": EffectKind("Be the next Influencer", "{who} is the next Influencer", _draw_next,
                            ("who",), only_notes=True),
    "end_responses": EffectKind("Stop waiting for responses", "whoever is not ready sits out",
                                lambda t, p, run, values: without_the_late(t, p, run)),
    "end_game": EffectKind("End the game", "the game ends and the most cards wins", _end_game,
                           rules="phones.goal"),
    "win": EffectKind("Win the game", "the game ends and {who} wins", _win, ("who",),
                      rules="phones.goal", shared=True),
    "win_card": EffectKind("Win the card in play", "{who} wins the card in play", _win_card,
                           ("who",), "card", "phones.round.winner", ends_the_round=True,
                           edges=tuple((state, "round.won") for state in _DECIDING)),
    "throw_out": EffectKind("Throw out the card in play",
                            "the card in play is thrown out, and the Influencer draws again",
                            _throw_out, rules="phones.round.draw", ends_the_round=True,
                            edges=tuple((state, then) for state in _IN_PLAY
                                        for then in ("draw", "draw.settling", "over"))),
    **COUNTER_EFFECTS,
}

_WAIVERS = {
    "phones.like.respond": Waiver(
        "The Influencer may respond to a Like card", ("respond",), (judge_responds,),
        (Edge("respond.ready", "respond.ready", "respond", "the Influencer responds too",
              "phones.like.respond"),)),
    "phones.round.reveal": Waiver(
        "The phones may be turned over before all are ready", ("reveal",), (not_all_are_ready,),
        (Edge("respond", "decide", "reveal", "not all are ready", "phones.round.reveal"),)),
    "phones.round.draw": Waiver("Any player may draw the card", ("draw",),
                                (drawer_is_not_influencer,)),
    "phones.like.judge": Waiver("Any player may pick a Like card's winner", ("pick",),
                                (not_the_judge,)),
    "phones.unfollow.order": Waiver("A player may unfollow out of turn", ("unfollow",),
                                    (not_their_turn,)),
    "phones.unfollow.last-two": Waiver(
        "Any player may pick between the last two", ("pick",),
        (finalist_picks, not_the_picker_as_we_read_it, not_the_picker)),
    "phones.download.pending": Waiver("Any player may hold a Download", ("hold",),
                                      (holder_is_not_influencer,)),
}
# fmt: on

LANGUAGE = Language(
    facts=_FACTS,
    holdings=_HOLDINGS,
    numbers=_NUMBERS,
    triggers=_TRIGGERS,
    effects=_EFFECTS,
    waivers=_WAIVERS,
    settle=_settle,
)

ACTIONS = (calling(),)
