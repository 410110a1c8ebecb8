"""Quick rulings, against results worked out from the rules."""

import pytest

from tests.helpers import HOSTILE_NAMES, RULESETS
from tutor.files.house_rules import HouseRules
from tutor.files.own_rules import gallery_of
from tutor.games.like.questions.buying import onlookers, purchases, who_may_buy
from tutor.games.like.questions.countdown import Countdowns
from tutor.games.like.questions.declarations import Declaration, Scramble, order
from tutor.games.like.questions.payout import payout, reward_limits
from tutor.games.like.questions.walls import Walls
from tutor.games.phones.questions.unfollow import Circle, turn
from tutor.session.referee.setup_card import setup_card
from tutor.situation.names import named
from tutor.situation.readings import forks, keep

LIKE, PHONES = HouseRules("like"), HouseRules("phones")


def tied_walls(reward=1):
    """2 Likes each. The Troll has an Ally, and the Tagged User a Loser."""
    walls = Walls()
    walls.troll.likes, walls.tagged.likes, walls.tagged.losers = 1, 2, 1
    ally = walls.add_ally(0)
    ally.likes, ally.reward = 1, reward
    return walls


def collected(paid):
    return {share.name: share.collects for share in paid.shares.values()}


def test_a_tie_goes_to_the_troll_who_pays_the_ally():
    paid = payout(tied_walls(), LIKE)
    assert paid.headline == "Troll wins"
    assert collected(paid) == {"Troll": 3, "Ally 1": 2, "Tagged User": 0}
    assert (reward_limits(tied_walls(), paid, LIKE)[0], paid.flags) == (2, ())


def test_a_house_rule_on_ties_turns_it_round():
    paid = payout(tied_walls(), keep(LIKE, "ties_go_to", "tagged"))
    assert collected(paid) == {"Tagged User": 5, "Troll": 0, "Ally 1": 0}
    assert paid.grounds.basis == "house_rule"


def test_a_promise_over_the_limit_is_flagged_and_cut():
    paid = payout(tied_walls(reward=5), LIKE)
    assert "counted as 3" in paid.flags[0]
    assert collected(paid)["Ally 1"] == 4


def test_empty_walls_have_no_winner():
    assert payout(Walls(), LIKE).side is None


def test_everyone_who_launched_may_buy():
    walls = tied_walls()
    assert who_may_buy(walls, payout(walls, LIKE), LIKE) == walls.stakes


@pytest.mark.parametrize(("friends", "winners"), [(0, ()), (4, ("Troll",))])
def test_the_game_ends_only_if_someone_can_reach_the_goal(friends, winners):
    walls, house = tied_walls(), keep(LIKE, "friends_to_end", 5)
    walls.troll.friends = friends
    assert purchases(walls, onlookers(1), house).winners == winners


def test_unfollow_goes_round_until_two_are_left():
    tasks = [turn(Circle(5, unfollowed=[1, 2, 3][:count]), PHONES).task for count in range(4)]
    assert tasks == ["unfollows", "unfollows", "unfollows", "picks"]


def test_both_readings_are_given_until_the_table_keeps_one():
    def ask(house):
        return turn(Circle(5, unfollowed=[0, 1, 2]), house)

    ours, other = forks(ask, PHONES, ask(PHONES))[0].readings
    assert (ours.in_force, ours.kept, other.kept) == (True, False, False)
    kept = keep(PHONES, other.option, other.value)
    assert ask(kept).summary == other.answer.summary != ask(PHONES).summary
    assert [way.kept for way in forks(ask, kept, ask(kept))[0].readings] == [False, True]


def test_a_launch_declared_after_the_discussion_was_ended_fizzles():
    card, launch = Declaration("play", 2, effect="end_discussion"), Declaration("launch", 0)
    late, early = (order(Scramble(both), LIKE) for both in ([card, launch], [launch, card]))
    assert [step.fizzles for step in late.steps] == [False, True]
    assert [step.fizzles for step in early.steps] == [False, False]


def test_a_card_breaks_a_countdown_only_before_zero():
    early, late = Countdowns(), Countdowns()
    for countdown, when in ((early, -1), (late, 1)):
        countdown.start(0, 100, LIKE)
        countdown.card_played(100 + countdown.seconds + when)
    assert early.ruling(LIKE).may_start == (False, True)
    assert late.ruling(LIKE).headline == "Zero: the Discussion is over"


def test_the_setup_card_marks_a_house_rule():
    card = setup_card(4, keep(LIKE, "friend_cost", 2))
    assert [(f.number, f.label) for f in card.figures if f.house_rule] == [(2, "Fans for a Friend")]


@pytest.mark.parametrize(("game", "figures"), [("like", 4), ("phones", 1)])
def test_no_rule_of_the_gallery_takes_a_settled_figure_off_the_setup_card(game, figures):
    for rule in gallery_of(RULESETS[game]):
        ours = setup_card(5, HouseRules(game, rules=(rule,))).figures[:figures]
        usual = setup_card(5, HouseRules(game)).figures[:figures]
        assert [figure.label for figure in ours] == [figure.label for figure in usual], rule.id
        assert ours == usual or rule.kind == "set" or rule.ends_the_game, rule.id


@pytest.mark.parametrize(
    ("game", "id_", "usual"), [("like", "child-price", 3), ("phones", "child-goal", 5)]
)
def test_the_setup_card_gives_the_rule_for_a_figure_that_varies(game, id_, usual):
    rules = tuple(rule for rule in gallery_of(RULESETS[game]) if rule.id == id_)
    card = setup_card(5, HouseRules(game, rules=rules))
    said = (rules[0].text, f"Otherwise, {usual}.")
    assert [f.set_by for f in card.figures if f.number is None] == [said]


@pytest.mark.parametrize("typed", [*HOSTILE_NAMES, "", "tagged user", "\0", "x" * 999])
def test_any_typed_name_will_do(typed):
    walls = tied_walls()
    walls.typed["Troll"] = typed
    name = named(["Troll", "Tagged User"], walls.typed)[0]
    assert collected(payout(walls, LIKE))[name] == 3
