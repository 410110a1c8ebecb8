"""The review after a game, and its moments as puzzles."""

import json
from random import Random

import pytest
from markupsafe import escape

import tutor
from tests.helpers import HOSTILE_NAMES
from tests.ui.driver import Driver
from tests.ui.test_practice import moments as playing
from tests.ui.test_practice import start
from tutor import ui
from tutor.analysis.moves import any_move
from tutor.files.house_rules import HouseRules
from tutor.learn.review import moments_of
from tutor.learn.review.scores import scores_of
from tutor.play.game import match_of
from tutor.session.session import Session

NAMES = ["Ana", "Ben", "Cho"]


def like(phase, house_rules=None, rules=None, **given):
    given = {"phase": phase} | given
    return tutor.Game("like", NAMES, given=given, house_rules=house_rules, rules=rules)


def made(game, *moves):
    for do, by, *fields in moves:
        assert (verdict := game.play(do, by, **dict(*fields))), verdict
    return game


def found(game):
    return [(moment.title, moment.player) for moment in moments_of(match_of(game))]


def right_answer(moment):
    puzzle = moment.puzzle()
    (right,) = puzzle.right
    return puzzle.choices[right]


def discussion(troll, tagged, fans, **how):
    game = like("discussion", fans=dict(zip(NAMES, fans, strict=False)), **how)
    return made(game, ("challenge", "Ana", {"target": "Ben"} | troll), ("launch", "Ben", tagged))


def refereed(game):
    page = Driver("referee")
    page.visit.follow(Session(match_of(game)))
    page.go("referee/game")
    return page


def forbid(move, *when):
    return [{"id": "no", "text": "Not here.", "forbid": move, "when": list(when)}]


@pytest.mark.parametrize(
    ("how", "most"),
    [
        ({}, "2 Friends"),
        ({"house_rules": {"friend_cost": 2}}, "3 Friends"),
        ({"rules": forbid("buy", "count > 1")}, "1 Friend"),
        ({"house_rules": {"friend_cost": 8}}, None),
        ({"rules": forbid("buy", "by = troll")}, None),
    ],
)
def test_a_friend_not_bought_is_one_that_the_tables_rules_offered(how, most):
    game = like("new_friends", fans={"Ana": 7, "Cho": 9}, launched=["Ana", "Ben"], **how)
    assert found(game) == []  # she still can
    moments = moments_of(match_of(made(game, ("next_phase", "Ana"))))
    assert [(m.player, right_answer(m)) for m in moments] == ([("Ana", most)] if most else [])


@pytest.mark.parametrize(("friends", "said"), [(1, ""), (2, "equal first"), (3, "Ana first")])
def test_a_last_purchase_counts_only_if_it_would_have_changed_the_result(friends, said):
    friends = {"Ana": friends, "Ben": 4}
    game = like("new_friends", fans={"Ana": 6, "Ben": 3}, friends=friends, launched=["Ana"])
    moments = moments_of(match_of(made(game, ("next_phase", "Ana"))))
    assert [said in moment.text for moment in moments] == ([True] if said else [])


def test_the_free_fan_counts_unless_the_game_was_ending_and_never_three_times():
    game = made(like("help", fans={"Ana": 1}), ("take_fan", "Ben"), ("next_phase", "Ana"))
    assert found(game) == [("The free Fan not taken", "Cho")]
    assert len(found(made(like("help"), ("next_phase", "Ana")))) == 2
    assert found(made(like("help"), ("timer_ends", None), ("next_phase", "Ana"))) == []


@pytest.mark.parametrize(
    ("how", "comeback", "counts"),
    [
        ({}, ("launch", "Ben", {"likes": 1}), True),
        ({"rules": forbid("countdown")}, ("launch", "Ben", {"likes": 1}), False),
        ({}, ("play", "Ben", {"effects": [{"do": "change_wall", "likes": 1}]}), False),
    ],
)
def test_a_countdown_counts_only_where_it_was_allowed_and_could_have_helped(how, comeback, counts):
    game = discussion({"likes": 1}, {"likes": 1}, (1, 2), **how)
    made(game, ("whats_up", "Ana"), comeback, ("whats_up", "Ben"), ("nothin", "Ana"))
    assert found(game) == ([("A Countdown not started", "Ana")] if counts else [])


def test_a_poor_yield_gives_both_chances_and_what_the_solver_assumes():
    close = ("whats_up", "Ana"), ("nothin", "Ben")
    game = made(discussion({"losers": 2}, {"losers": 1}, (2, 2)), *close)
    (moment,) = moments_of(match_of(game))
    assert moment.text == (
        "Ben yielded: no chance to win, and 1 Fan down. "
        "The solver's choice: 50% to win, and even on average."
    )
    assert right_answer(moment) == "Launch 1 Fan"
    assert "Nobody plays a card" in Driver.of(ui.review(game)).text
    no_raise = forbid("launch", "times_this_round > 0")
    game = discussion({"losers": 2}, {"losers": 1}, (2, 2), rules=no_raise)
    assert found(made(game, *close)) == [("A larger Launch was better", "Ben")]  # as his answer


def test_a_hopeless_raise_counts_unless_a_card_backed_it():
    game = made(discussion({"likes": 4}, {"losers": 1}, (4, 3)), ("launch", "Ben", {"likes": 2}))
    assert found(game) == [("Yielding was better", "Ben")]
    assert found(made(game, ("play", "Ben"))) == []


def phones(kind, **how):
    return made(tutor.Game("phones", NAMES, **how), ("draw", "Ana", {"type": kind}))


def test_game_of_phones_has_moments_of_its_own():
    game = made(phones("like", given={"upgrades": 1}), ("sit_out", "Ben"))
    assert "the card and 1 Upgrade" in moments_of(match_of(game))[0].text
    barred = phones("like", rules=forbid("pick", "target = Ben"))
    assert found(made(barred, ("sit_out", "Ben"))) == []

    shown = [("respond", "Ben"), ("respond", "Cho"), ("reveal", None)]
    game = made(phones("unfollow"), ("respond", "Ana"), *shown)
    made(game, ("unfollow", "Ben", {"target": "Ben"}))
    assert found(game) == [("A phone put down by its owner", "Ben")]

    pick = ("pick", "Ana", {"target": "Ben"})
    game = made(phones("like", given={"cards": {"Ben": 4}}), *shown, pick)
    assert right_answer(*moments_of(match_of(game))) == "Pick Ben"
    game = made(phones("like", given={"cards": {"Ben": 4, "Cho": 4}}), *shown, pick)
    page = refereed(game)
    assert 'href="#/referee/review"' in page.text
    page.go("referee/review")
    assert "No moment to go over" in page.text
    assert "Ben: 5 from round 1." in page.text


def test_a_practice_game_ends_on_a_review_whose_puzzles_survive_a_reload():
    house = HouseRules("like", options={"friends_to_end": 2})
    page = start(players=3, name=HOSTILE_NAMES[0], houses={"like": house})
    game = page.visit.practice.game
    page.app.screen.make(game.read({"by": game.players[0], "do": "buy"}))
    page.go("practice/game")
    for _ in playing(page):
        pass
    assert 'href="#/practice/review"' in page.text
    page.go("practice/review")
    review, moments = page.text, page.app.screen.moments
    page.reload()
    assert page.text == review
    assert "<img" not in review
    assert {moment.player for moment in moments} == {game.players[0]}
    assert page.visit.practice.game.refused[0].move["do"] == "buy"
    for number, moment in enumerate(moments, 1):
        page.go(f"practice/review/{number}")
        page.reload()
        assert page.app.screen.puzzle.position == game.rewound(moment.after).view(0)
        page.tap(right_answer(moment))
        assert "Right." in page.text
        assert 'href="#/practice/review"' in page.text
        assert escape(f"Lesson: {moment.lesson()[0].title}") in page.text


def test_refusals_stored_by_the_last_release_are_still_listed():
    stored = start().stored
    saved = json.loads(stored["game"])
    saved["talk"]["refused"] = [["like.web.help", "Sam still has 2 Fans."]]
    saved["refused"] = [{"after": 0, "move": {"do": "no such move"}}]
    assert "Sam still has 2 Fans." in Driver("practice/review", {"game": json.dumps(saved)}).text
    assert "No game to review" in Driver("practice/review/1").text


def test_the_referee_keeps_refused_and_overruled_moves_through_a_rename_and_undo():
    page = refereed(like("help", fans=dict.fromkeys(NAMES, 1)))
    referee, take = page.visit.referee, {"do": "take_fan", "by": "Ben"}
    referee.play([take])
    referee.play([{"do": "overrule", "move": take}])
    referee.play([{"do": "next_phase", "by": "Cho"}])
    referee.rename("Cho", "Dee")
    page.go("referee/review")
    page.reload()
    moments = [(moment.title, moment.player) for moment in page.app.screen.moments]
    assert moments == [("An overruled move", "Ben"), ("A refused move", "Dee")]
    referee = page.visit.referee
    referee.go_to(0)
    referee.play([{"do": "next_phase", "by": "Ana"}])
    assert [moment.title for moment in moments_of(referee.game)] == ["A refused move"]


def test_the_widget_follows_a_game_that_is_not_over():
    game = like("help", fans=dict.fromkeys(NAMES, 1))
    page = Driver.of(ui.review(game))
    assert "The game so far" in page.text
    game.play("take_fan", "Ben")
    assert "Ben tried to take a Fan from the Web" in page.text
    page.go("referee/review/1")
    page.tap("Ben may take a Fan")
    assert "Ben still has 1 Fan" in page.text
    with pytest.raises(tutor.InputError):
        ui.review("like")


def test_the_picture_keeps_those_who_came_or_left():
    game = made(phones("upgrade", given={"cards": {"Cho": 2}}), ("complete", None))
    made(game, ("join", None, {"name": "Dee"}), ("leave", None, {"target": "Cho"}))
    scores = scores_of(match_of(game)).players
    assert (scores["Cho"], scores["Dee"]) == ([2, None], [None, 0])


@pytest.mark.parametrize(("key", "size"), [("like", 3), ("like", 8), ("phones", 5)])
@pytest.mark.parametrize("seed", range(3))
def test_every_moment_of_a_random_game_is_a_puzzle_with_one_answer(key, size, seed):
    game = match_of(tutor.Game(key, list("ABCDEFGH")[:size], deal=True, seed=seed))
    dice, past = Random(seed), []
    while not game.over and len(past) < 300:
        past.append(any_move(game.table, dice, game.now))
        game.play_move(past[-1])
        if len(past) % 20 == 0 and not (verdict := game.judge_move(dice.choice(past))):
            game.note_refusal(verdict)
    moments = moments_of(game)
    assert moments == sorted(moments, key=lambda moment: -moment.cost)
    assert len({moment.kind for moment in moments}) >= len(moments) - 1 > 0
    for moment in moments:
        puzzle = moment.puzzle()
        assert len(set(puzzle.choices)) == len(puzzle.choices) > 1
        for choice in range(len(puzzle.choices)):
            assert all(r.verdict.table.players == game.players for r in puzzle.reasons(choice))
