"""Own rules and written rulings, as each page shows them."""

from dataclasses import replace
from random import Random

import pytest

import tutor
from tests.helpers import THREE
from tests.learn.arena import act
from tests.own_rules.clubs import CLUB, CLUB_FILE, house_with
from tests.ui.driver import Driver
from tutor.asking.ask import reply
from tutor.files.club import Club
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.share_codes import as_code
from tutor.games.like.questions.buying import onlookers, purchases
from tutor.games.like.questions.payout import payout
from tutor.games.like.questions.walls import Walls
from tutor.games.phones.questions.unfollow import Circle, turn
from tutor.learn.catalogue import course, open_lesson
from tutor.learn.progress import LearnerRecord
from tutor.learn.puzzles.choose import next_puzzle
from tutor.learn.puzzles.generate import make_puzzle
from tutor.learn.puzzles.scene import Scene
from tutor.session.by_game import practice_game
from tutor.session.saved import imported
from tutor.session.seats import BOT_NAMES
from tutor.web.pages import Pages

NOT_YOURSELF = house_with("phones", "forbid: unfollow, when: [target = by]")


def at_the_club(route):
    return Driver(route, houses={"like": CLUB})


def test_a_rule_is_built_from_nothing_changed_and_removed():
    page = Driver("house/like/rule")
    page.tap("Nobody may…")
    page.tap("only when")
    with_what = page.control("With what")
    page.choose("With what", dict(with_what.options)["last round's Tagged User"])
    assert "Nobody may Challenge when the target is last round&#39;s Tagged User." in page.text
    assert "Where it matters" in page.text
    page.reload()
    page.tap("Save this rule")
    (rule,) = page.visit.own_houses["like"].rules
    assert rule.when == CLUB.rules[1].when
    page.tap("Edit rule 1")
    page.choose("What the rule is about", "buy")
    assert "no longer fits" in page.text
    page.choose("In your own words", "No shopping.")
    page.tap("Save this rule")
    assert [(r.id, r.text, r.on) for r in page.visit.house("like").rules] == [
        (rule.id, "No shopping.", ("buy",))
    ]
    page.tap("Remove rule 1")
    assert page.visit.house("like").rules == ()
    page.tap("Undo")
    assert Driver("table", page.stored).visit.house("like").rules[0].text == "No shopping."


def test_a_newcomer_must_be_named():
    page = Driver("house/like/rule")
    page.tap("The newcomer")
    page.tap("Save this rule")
    assert page.visit.own_houses == {}
    page.choose("The player's name", "Dev")
    page.tap("Save this rule")
    assert page.visit.house("like").rules[0].text == "After setup, Dev gains 2 Fans."


def test_a_written_ruling_becomes_a_rule_in_its_own_words():
    page = at_the_club("house/like/ruling/biscuits")
    page.tap("The loser of a Discussion")
    page.tap("Save this rule")
    house = page.visit.house("like")
    assert (house.rulings, house.rules[-1].text) == ((), CLUB.rulings[0].text)


def test_shared_rules_wait_for_approval_and_can_be_undone():
    own = HouseRules("like", options={"friend_cost": 2})
    page = Driver("table")
    page.visit.own_houses["like"] = own
    page.go(f"house/like/shared/{as_code(CLUB)}")
    assert "Enforced as: Nobody may Challenge when" in page.text
    assert page.visit.house("like") == own
    page.tap("Use these rules")
    assert page.visit.house("like").rules == CLUB.rules
    page.tap("Undo")
    assert page.visit.house("like") == own


@pytest.mark.parametrize("code", [as_code(CLUB)[:-9], "é", "AAAA", as_code(NOT_YOURSELF)])
def test_a_damaged_link_changes_nothing(code):
    page = Driver(f"house/like/shared/{code}")
    assert ("cannot be opened" in page.text, page.buttons) == (True, [])


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("who wins a tie", "like.discussion.result"),
        ("who wins the discussion", "like.discussion.result"),
        ("who loses a tied discussion", "like.discussion.result"),
        ("what happens to my fans if I lose a discussion", "like.payout.losers"),
        ("who fetches the biscuits", "house.biscuits"),
        ("can I launch 5 fans", "house.three"),
    ],
)
def test_a_tables_own_words_lead_only_when_they_answer(question, first):
    assert tutor.ask("like", question, house_rules=CLUB_FILE).answers[0].rule == first


def test_a_ruling_on_ties_answers_a_question_on_ties_and_the_book_never_stands_alone():
    ruling = WrittenRuling("x", "A tied Discussion goes to the youngest.", "like.discussion.result")
    assert (
        reply("who wins a tie", HouseRules("like", rulings=(ruling,))).answers[0].rule == "house.x"
    )
    best = reply("can I turn down my own phone", NOT_YOURSELF).answers[0]
    assert (best.basis, "Our rule 0." in best.text) == ("house_rule", True)


def test_a_written_ruling_appears_once_on_a_screen_marked_and_with_the_editor():
    routes = ["ask/like/q/who wins a tie", "ask/like/q/who fetches the biscuits", "quick/setup"]
    screens = [at_the_club(route).text for route in (*routes, "house/like", "house/like/sheet")]
    screens.append(Pages(Club(houses={"like": CLUB}), "/").rules("like"))
    page = at_the_club("quick/discussion")
    for label in ("Troll, Likes: more", "Tagged User, Losers: more", "How many Friends"):
        page.tap(label)
    for text in (*screens, page.text):
        assert text.count("Whoever loses a Discussion fetches the biscuits") == 1
        assert "not enforced" in text.lower()
        assert "#/house/like/ruling/biscuits" in text


def test_the_referee_has_a_button_for_a_call_and_an_overruled_move_stands():
    page = at_the_club("referee/new")
    page.tap("Start following")
    page.visit.referee.play(
        [
            {
                "do": "adjust",
                "effects": [
                    {"do": "gain_fans", "who": BOT_NAMES[n - 1], "count": 4 + n}
                    for n in (1, 2, 3, 4)
                ],
            }
        ]
    )
    page.go("referee/game")
    page.tap("Everyone drew")
    assert "No Challenge" not in page.text
    for label in ("Phone rang", "Cho", "Enter it"):
        page.tap(label)
    game = page.visit.referee.game
    assert list(game.position.fans.values()) == [6, 6, 6, 8]
    too_many = {"by": "Ana", "do": "challenge", "target": "Ben", "likes": 4}
    assert "house.three" in game.play("overrule", move=too_many).rules
    assert game.position.keyboard["likes"] == 4


def test_a_game_saved_without_rules_is_imported_without_them(tmp_path):
    game = tutor.Game("like", THREE, given={"phase": "discussion", "fans": 5})
    game.play("challenge", "Ana", target="Ben", likes=5)
    game.save(tmp_path / "game.yaml")
    referee = imported(
        "game.yaml", (tmp_path / "game.yaml").read_bytes(), {"like": CLUB}, lambda: 0
    )
    assert referee.game.position.keyboard["likes"] == 5


def test_quick_rulings_apply_every_own_rule():
    walls = Walls()
    walls.troll.likes, walls.tagged.losers = 5, 1
    ally = walls.add_ally(1)
    ally.likes = 4
    paid = payout(walls, CLUB)
    assert "At most 3 Fans a Launch." in paid.flags[0]
    assert str(paid.shares[walls.tagged]) == "Tagged User loses 1 Fan, and gains 1 by a house rule."
    (other,) = onlookers(1)
    other.hand = 7
    assert purchases(walls, [other], CLUB).purses[other].most == 2
    assert "Our rule 0." in turn(Circle(unfollowed=[1]), NOT_YOURSELF).flags[0]


def test_the_coach_names_the_rule_that_narrows_the_choice():
    for seed in range(20):
        practice = practice_game(CLUB, 3, "Sam", seed)
        while practice.game.position.state != "discussion":
            if practice.coming:
                practice.take_turn()
            else:
                act(
                    practice,
                    next(
                        o
                        for o in practice.view(0).openings
                        if not practice.table.actions[o.kind].aside
                    ).move(),
                )
        if practice.game.position.troll == "Sam":
            assert "The Troll must Challenge if they can." in practice.coach(0).why()[1]
            return
    pytest.fail("the human was never the Troll")


def test_some_puzzles_are_about_own_rules_and_all_follow_them():
    rng, topics = Random(0), []
    for _ in range(24):
        puzzle = make_puzzle(
            "like", next_puzzle("like", LearnerRecord(), rng, house=CLUB)[0], house=CLUB
        )
        topics.append(puzzle.topic)
        own = CLUB.table(puzzle.position.engine_table.players)
        scene = Scene(puzzle.house).at(own, puzzle.position.engine_position)
        assert [p.question.answer(scene) for p in puzzle.parts] == [p.right for p in puzzle.parts]
    assert 3 <= topics.count("Your house rules") <= 14


def test_no_lesson_asks_for_a_move_that_an_own_rule_forbids():
    house = replace(CLUB, rules=(*CLUB.rules, *house_with("like", "forbid: countdown").rules))
    left_out = 0
    for listing in course("like"):
        lesson = open_lesson(listing.path, {"like": house})
        left_out += lesson.edition.left_out
        while not lesson.finished:
            if lesson.kind in ("move", "predict"):
                verdict = lesson.game.judge_move(lesson.step.move)
                assert verdict.at(house.table(lesson.game.players, *verdict.table.packs)).legal
            lesson.go_to(lesson.number + 1)
    assert left_out >= 3


def test_a_changed_rule_does_not_keep_words_that_were_for_the_old_one():
    page = Driver(
        "house/like/rule/r0", houses={"like": house_with("like", "forbid: buy, when: [count > 2]")}
    )
    page.tap("more")
    page.tap("Save this rule")
    assert page.visit.house("like").rules[0].text.endswith("Friends bought is more than 3.")


def test_a_lesson_neither_drills_nor_sums_up_what_the_table_never_does():
    houses = {"like": house_with("like", "forbid: countdown")}
    page = Driver("learn/like/the-countdown", houses=houses)
    assert "At your table: Our rule 0." in page.text
    page.tap("Continue")
    assert "Lesson complete" in page.text
    assert "zero, the Discussion ends" not in page.text
