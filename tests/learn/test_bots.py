"""Bots see one seat, make only legal moves, and let every game end."""

import gc
from collections import Counter
from random import Random
from types import FunctionType, ModuleType

import pytest
from msgspec.structs import replace

from tests.helpers import ROOT, RULESETS, THREE
from tests.learn.arena import RANDOM, SENSIBLE, Bot, play_out, table_for, winners
from tutor.analysis.simulation import Simulation
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules, load_house_rules
from tutor.files.packs import load_pack, practice_pack, write_pack
from tutor.games.like.rules import moves as like
from tutor.games.like.rules.cards import Card
from tutor.games.like.rules.position import Position
from tutor.games.like.teaching.bot.cards import best_card
from tutor.games.like.teaching.bot.deals import Consent
from tutor.games.like.teaching.bot.view import LikeViews
from tutor.play.match import Match
from tutor.session.by_game import practice_bots
from tutor.session.view import Views

MOST_MOVES = 5_000


def steps_of(table, bots, seed):
    steps = []
    for step in play_out(table, bots, seed):
        steps.append(step)
        assert len(steps) < MOST_MOVES, "the game does not end"
    return steps


def reshuffled(position, seat, rng):
    """The same table, with every card that this seat cannot see dealt afresh."""
    hands = list(position.hands)
    hidden = [card for other, hand in enumerate(hands) if other != seat for card in hand]
    hidden += position.deck
    rng.shuffle(hidden)
    for other, hand in enumerate(hands):
        if other != seat:
            hands[other] = tuple(hidden.pop() for _ in hand)
    return replace(position, hands=tuple(hands), deck=tuple(hidden))


def reachable(value):
    seen, todo = {}, [value]
    while todo:
        item = todo.pop()
        if id(item) not in seen:
            seen[id(item)] = item
            if not isinstance(item, type | ModuleType | FunctionType):
                todo += gc.get_referents(item)
    return list(seen.values())


def test_a_view_and_a_bot_are_the_same_whatever_the_hidden_cards():
    table, rng = table_for("like", 4), Random(0)
    for step in steps_of(table, [SENSIBLE] * 4, 1):
        for seat in table.seats:
            view = LikeViews(table, step.before).of(seat)
            other = LikeViews(table, reshuffled(step.before, seat, rng)).of(seat)
            assert view == other
            assert SENSIBLE.speak(view, Random(1)) == SENSIBLE.speak(other, Random(1))


def test_a_phones_view_is_the_same_whatever_the_deck_holds():
    table = table_for("phones", 4)
    for step in steps_of(table, None, 1):
        swapped = replace(step.before, deck=step.before.deck[:1] * len(step.before.deck))
        assert Views(table, step.before).of(1) == Views(table, swapped).of(1)


def test_nothing_that_a_bot_is_handed_leads_to_the_table_or_another_hand():
    handed = []

    def spy(function):
        return lambda view, *rest: handed.append(view) or function(view, *rest)

    table = table_for("like", 4)
    for step in play_out(table, [Bot(spy(SENSIBLE.speak), spy(SENSIBLE.consent))] * 4, 2):
        for view in handed:
            found = reachable(view)
            assert not any(isinstance(x, Table | Position | Random | FunctionType) for x in found)
            own = {*step.before.hands[view.seat], *step.before.profiles[view.seat]}
            assert {x.name for x in found if isinstance(x, Card)} == own
            assert all(opening.by == view.seat for opening in view.openings)
        handed.clear()


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("bot", [SENSIBLE, RANDOM], ids=["sensible", "random"])
def test_like_ends_at_every_size(players, bot):
    assert steps_of(table_for("like", players), [bot] * players, players)[-1].after.phase == "over"


@pytest.mark.parametrize(
    "options",
    [
        {"ties_go_to": "tagged", "yield_by": "main_player", "who_may_buy": "anyone"},
        {"broken_countdown": "may_restart", "countdown_seconds": 1, "hand_limit": 1},
        {"hand_limit": 40, "hand_limit_applies": "update_only", "friends_to_end": 12},
        {"end_check": "at_once", "buy_past_goal": False, "all_in_may_recruit": False},
        {"starting_fans": 60, "friend_cost": 25, "troll_draw": "full_then_discard"},
    ],
)
def test_like_ends_under_house_rules(options):
    for seed in range(3):
        steps_of(table_for("like", 5, options), [SENSIBLE] * 5, seed)


def test_sensible_bots_use_the_whole_game():
    table = table_for("like", 4)
    made = {type(s.move) for seed in range(4) for s in steps_of(table, [SENSIBLE] * 4, seed)}
    assert made >= {like.Ally, like.Play, like.Activate, like.Countdown, like.CountdownZero}
    assert made >= {like.WhatsUp, like.Nothin, like.Launch, like.Discard, like.TakeFan}


def test_no_alliance_forms_without_consent():
    loner = Bot(SENSIBLE.speak, lambda *_: Consent(False, "No."))
    steps = steps_of(table_for("like", 5), [loner] * 5, 0)
    assert not any(isinstance(step.move, like.Ally) for step in steps)


@pytest.mark.parametrize("players", [3, 12, 30])
def test_phones_ends_and_has_upgrades_and_held_downloads(players):
    table = table_for("phones", players)
    steps = [s for seed in range(4) for s in steps_of(table, None, seed)]
    made = Counter(step.move.word() for step in steps)
    assert made["complete"]
    assert 0 < made["hold"] < made["award"]
    assert any(getattr(step.move, "round", None) for step in steps)


def test_phones_ends_when_the_deck_runs_out():
    table = table_for("phones", 3, {"cards_to_win": 99, "influencer_plays": False})
    assert steps_of(table, None, 0)[-1].after.deck == ()


def test_a_seed_fixes_the_game():
    table, bots = table_for("like", 4), [SENSIBLE, RANDOM] * 2
    first, again = ([s.move for s in play_out(table, bots, 7)] for _ in range(2))
    assert first == again


def test_the_sensible_bot_beats_random_ones():
    table = table_for("like", 4)
    seats = [[SENSIBLE if seat == n % 4 else RANDOM for seat in range(4)] for n in range(40)]
    assert sum(winners(table, bots, n) == (n % 4,) for n, bots in enumerate(seats)) >= 20


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/rules/*/*.yaml")), ids=lambda p: p.stem)
def test_sensible_bots_finish_under_each_example_rule(path):
    (house,) = load_house_rules(path).values()
    simulation = Simulation(house, house.sizes[0], practice_bots(house.game), "0")
    assert simulation.play(0).finished


def choice(hand, steps=(), **given):
    """The move that Ana's bot would make with this hand, if it is a card."""
    fans = dict.fromkeys(THREE, 4)
    given = {"phase": "discussion", "fans": fans, "profiles": dict.fromkeys(THREE)} | given
    given["hands"] = {"Ana": hand} | given.get("hands", {})
    game = Match.start(HouseRules("like"), THREE, given=given, packs=["practice"])
    for step in steps:
        assert game.play(**step)
    move = best_card(LikeViews(game.table, game.now).of(0))
    return move and (move.card, move.target)


def bids(ana, ben):
    return [
        {"by": "Ana", "do": "challenge", "target": "Ben", **ana},
        {"by": "Ben", "do": "launch", **ben},
    ]


def test_a_bot_plays_a_card_where_it_gains_by_it():
    assert choice(["Swap Meet"], hands={"Ben": 1, "Cho": 4}) == ("Swap Meet", 2)
    assert choice(["Swap Meet", "Not Me", "Second Wind"], hands={"Ben": 1, "Cho": 1}) is None
    assert choice(["Sticky Fingers"], hands={"Ben": 0}) == ("Sticky Fingers", 2)
    assert choice(["Crowd Pleaser"]) is None
    assert choice(["Crowd Pleaser"], bids({"likes": 2}, {"likes": 1})) == ("Crowd Pleaser", None)
    assert choice(["Second Take"], bids({"losers": 2}, {"likes": 1})) == ("Second Take", None)
    assert choice(["Second Take"], bids({"likes": 2, "losers": 1}, {"likes": 1})) is None
    tagged = [{"by": "Ben", "do": "challenge", "target": "Ana", "likes": 3}]
    assert choice(["Not Me"], tagged, troll="Ben") == ("Not Me", 2)


def test_a_bot_values_a_superpower_that_acts_by_itself():
    assert choice(["Good Sport"]) == ("Good Sport", None)
    assert choice(["Bargain Hunter"], profiles={"Ana": "Good Sport"}) == ("Bargain Hunter", None)
    assert choice(["Good Sport"], profiles={"Ana": "Bargain Hunter"}) is None


def test_a_bot_does_not_harm_the_team_mate_who_leads():
    (house,) = load_house_rules(ROOT / "examples/rules/like/teams.yaml").values()
    given = {
        "phase": "discussion",
        "fans": {"Ben": 9, "Cho": 1},
        "hands": {"Ana": ["Awkward Typo"]},
    }
    roles = {"Ana": ["red"], "Ben": ["red"], "Cho": ["blue"]}
    game = Match.start(house, THREE, roles=roles, given=given, packs=["practice"])
    view = LikeViews(game.table, game.now).of(0)
    assert (view.mates, best_card(view).target) == ({1}, 2)


def test_bots_seldom_veto():
    (house,) = load_house_rules(ROOT / "examples/rules/phones/veto.yaml").values()
    table, made = house.table(THREE, practice_pack(house.ruleset), deal=True), Counter()
    for seed in range(10):
        made.update(step.move.word() for step in steps_of(table, None, seed))
    assert 0 < made["call"] < made["draw"] / 5


def test_a_card_that_two_packs_hold_acts_once():
    _, cards = load_pack(ROOT / "examples/cards/like.yaml", [RULESETS["like"]])
    given = {"phase": "new_friends", "fans": {"Ana": 9}, "launched": ["Ana"]}
    given["profiles"] = {"Ana": "Bargain Hunter"}
    packs = ["practice", write_pack(cards, RULESETS["like"])]
    game = Match.start(HouseRules("like"), THREE, given=given, packs=packs)
    assert game.play("buy", "Ana")
    assert game.position.fans["Ana"] == 9 - (game.table.options.friend_cost - 1)


@pytest.mark.parametrize("uses", [None, 1])
def test_a_bot_stops_using_a_superpower_that_nothing_limits(uses):
    card = {"name": "Tap", "kind": "profile", "copies": 20, "effects": [{"do": "gain_fans"}]}
    pack = {"name": "Taps", "cards": [card | {"uses_per_round": uses}]}
    rules = [{"id": "free", "text": "No limits.", "waive": "like.cards.superpower"}]
    game = Match.start(HouseRules("like"), THREE, rules=rules, packs=[pack], deal=True)
    assert any(isinstance(step.move, like.Activate) for step in steps_of(game.table, None, 0))
