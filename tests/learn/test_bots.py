"""Bots see one seat, make only legal moves, and let every game end."""

import gc
from collections import Counter
from random import Random
from types import FunctionType, ModuleType

import pytest
from msgspec.structs import replace

from tests.learn.arena import RANDOM, SENSIBLE, Bot, play_out, table_for, winners
from tutor.engine.table import Table
from tutor.games.like.rules import moves as like
from tutor.games.like.rules.cards import Card
from tutor.games.like.rules.position import Position
from tutor.games.like.teaching.bot.deals import Consent
from tutor.games.like.teaching.bot.view import LikeViews
from tutor.session.practice.view import Views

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
