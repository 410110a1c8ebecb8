"""Moves made on the picture."""

import json
import re
from random import Random

import pytest

from tests.own_rules.clubs import house_with
from tutor.files.house_rules import HouseRules
from tutor.games.like.rules.moves import CardMove
from tutor.learn.catalogue import course, open_lesson
from tutor.play.match import Match
from tutor.session.session import Session
from tutor.ui.gestures import gestures_of
from .driver import Driver
from .test_practice import start, until


def places(page):
    return re.findall(r'<g data-tap="([a-z0-9-]+)"', page.text)


def faults(page):
    return re.findall(r'data-at="([a-z0-9-]+)"', page.text)


def which(page):
    return [b for b in page.buttons if getattr(b, "name", "").startswith("which-")]


@pytest.mark.parametrize("game", ["like", "phones"])
def test_every_move_of_every_lesson_can_be_made_on_the_table(game):
    page, made = Driver(), 0
    for listing in course(game):
        lesson = open_lesson(listing.path, {}, listing.tree)
        for number in range(len(lesson)):
            lesson.go_to(number)
            answer = lesson.solution()
            if answer.move is None or answer.move.word() == "queue":
                continue
            at = str(gestures_of(game).places(answer.move)[0])
            page.go(f"learn/{game}/{listing.slug}/{number + 1}")
            page.touch(at)
            if options := [one for one in which(page) if one.description == answer.label]:
                page.tap(options[0])
            assert page.app.screen.lesson.solved, (listing.slug, number + 1)
            made += 1
    assert made > 15


@pytest.mark.parametrize(
    ("route", "label", "place"),
    [
        ("like/quick-start/1", "Ben draws 2 cards", "hands-1"),
        ("like/quick-start/2", "with 5 Fans", "fans-0"),
        ("like/quick-start/2", "Ben Challenges", "seat-1"),
        ("phones/unfollow/4", "Ana unfollows Eli", "seat-0"),
    ],
)
def test_a_refusal_marks_what_it_is_about(route, label, place):
    page = Driver(f"learn/{route}")
    assert faults(page) == []
    page.tap(label)
    assert faults(page) == [place]


def test_a_move_that_no_answer_lists_is_judged_too():
    page = Driver("learn/phones/unfollow/4")
    page.touch("seat-1")
    assert "phone is not face up" in page.text
    assert faults(page) == ["seat-1"]


def test_a_tap_that_could_mean_several_moves_asks_and_can_be_dropped():
    page = Driver("learn/like/paying-allies/1")
    page.touch("friends-2")  # a part with no move of its own stands for the seat
    assert {one.description[12] for one in which(page)} == {"1", "3", "4"}  # the rewards
    page.tap("None of these")
    assert not which(page)
    assert page.app.screen.lesson.feedback is None


def test_only_the_new_fans_fly_and_only_once():
    page = Driver("learn/like/quick-start/3")
    assert "rt-flipping" not in page.text
    page.tap(page.app.screen.lesson.solution().label)
    assert page.text.count('class="rt-flipping"') == 2
    drawn = page.text
    page.app.redraw()
    assert page.text == drawn


def test_a_payout_slides_and_the_keyboard_passes():
    for step, motion in ((9, "rt-arriving"), (12, "rt-passing")):
        page = Driver(f"learn/like/quick-start/{step}")
        page.tap(page.app.screen.lesson.solution().label)
        assert f'class="{motion}"' in page.text


def test_a_puzzle_is_answered_on_the_table_and_then_open_to_any_move():
    page = Driver()
    for seed in range(60):
        page.go(f"puzzle/phones/{seed}")
        if (puzzle := page.app.screen.puzzle).kind == "turns":
            break
    right = puzzle.choices[min(puzzle.right)]
    page.touch(f"seat-{puzzle.position.engine_table.players.index(right)}")
    assert "Right." in page.text
    page.touch("seat-0")
    assert "Tried on the puzzle" in page.text
    assert page.visit.progress.of("phones").solved == 1


def test_a_seat_gives_the_answer_that_names_its_player_whatever_they_are_called():
    page = Driver(houses={"phones": house_with("phones", "forbid: hold, when: [by = Mary Ann]")})
    for seed in range(60):
        page.go(f"puzzle/phones/{seed}")
        puzzle = page.app.screen.puzzle
        if puzzle.kind == "turns" and "Mary Ann" in puzzle.choices:
            break
    page.touch("seat-0")
    assert puzzle.choices[page.app.screen.choice] == "Mary Ann"


def refereed(game):
    page = Driver("referee/new")
    page.tap({"like": "Like: The", "phones": "Game of Phones"}[game])
    page.tap("Start following")
    return page


def test_the_referee_asks_how_the_fans_fell():
    page = refereed("like")
    page.tap("Let the app flip them")
    game = page.visit.referee.game
    if game.position.troll is None:
        page.tap("Draw lots")
    page.tap("Everyone drew")
    target = (game.now.troll + 1) % 4
    page.touch(f"seat-{target}")
    page.tap("1 Like and 0 Losers")
    assert (game.now.tagged, game.position.keyboard) == (target, {"likes": 1, "losers": 0})


@pytest.mark.parametrize("game", ["like", "phones"])
@pytest.mark.parametrize("section", ["referee", "practice"])
def test_random_taps_on_the_table_play_on_and_never_fail(game, section):
    page, dice, marked = refereed(game), Random(1), 0
    if section == "practice":
        page.go("practice")
        page.tap("Start the game")
    for _ in range(150):
        live = places(page)
        if live and not which(page) and dice.random() < 0.6:
            page.touch(dice.choice(live))
            marked += bool(faults(page))
        else:
            onward = [b for b in page.buttons if b.description not in ("Undo", "Pause")]
            closing = ("Enter it", "Take it back", "Not now")
            ways_out = [b for b in onward if b.description in closing]
            page.tap(dice.choice(which(page) or ways_out or onward[:4]))
    assert marked
    assert len(getattr(page.visit, section).game.log) > 8


def following(game, moves=(), options=None, players=("Ana", "Ben", "Cho", "Dev"), **keys):
    """The referee's screen, after these moves."""
    match = Match.start(HouseRules(game, options=options or {}), players, **keys)
    for move in moves:
        assert match.play(**move)
    page = Driver()
    page.visit.follow(Session(match, page.visit.clock))
    page.go("referee/game")
    return page


@pytest.mark.parametrize(
    ("do", "place", "fans"),
    [("challenge", "seat-1", 1), ("launch", "fans-0", 1), ("draw", "deck", 0)],
)
def test_a_tap_in_practice_makes_the_least_move_at_once_and_can_be_undone(do, place, fans):
    def may(practice):
        offered = any(opening.kind.word() == do for opening in practice.view(0).openings)
        rich = min(practice.game.now.fans[:2]) > 1
        alone = not isinstance(practice.coming, CardMove)  # no bot declares at the same time
        return practice.waiting and not practice.coach(0).offer and offered and rich and alone

    page = until(may)
    practice, saved = page.visit.practice, page.stored["game"]
    page.touch(place)
    move = practice.game.log[-1].move
    assert (move["do"], move["by"], move.get("likes", 0) + move.get("losers", 0)) == (
        do,
        "Sam",
        fans,
    )
    page.tick()
    page.tap("Undo")
    undone, saved = json.loads(page.stored["game"]), json.loads(saved)
    assert (undone["game"], undone["taps"]) == (saved["game"], saved["taps"])
    page.touch(place)
    assert practice.game.log[-1].move == move


def test_the_table_takes_no_tap_while_a_move_is_being_chosen():
    page = start()
    assert places(page)
    page.tap(page.visit.practice.view(0).hand[0].name)
    assert not places(page)


def test_the_referees_deck_draws_for_whoever_is_next():
    page = following("like", given={"phase": "update", "troll": "Cho"})
    page.touch("deck")
    page.touch("deck")
    assert [verdict.move["by"] for verdict in page.visit.referee.game.log] == ["Cho", "Dev"]


def test_a_real_deck_asks_only_what_was_drawn():
    page = refereed("phones")
    page.touch("middle")
    page.tap("It is an Upgrade card")
    assert page.visit.referee.game.position.challenge == "upgrade"


@pytest.mark.parametrize(
    ("given", "moves", "options", "said"),
    [
        ({"friends": {"Cho": 4}}, [], {}, "Cho has 4 Friends: the game ends after New Friends."),
        ({"friends": {"Ana": 5, "Cho": 4}}, [], {}, "Ana and Cho have 4 Friends or more"),
        ({"friends": {"Cho": 4}, "phase": "help"}, [], {}, "after the next New Friends."),
        ({}, [{"do": "timer_ends"}], {"timer_minutes": 20}, "the game ends with this round."),
        ({"friends": {"Cho": 3}}, [], {}, None),
        ({"friends": {"Cho": 4}}, [], {"timer_minutes": 20, "timer_only": True}, None),
    ],
)
def test_the_picture_and_the_screen_say_that_the_game_is_ending(given, moves, options, said):
    page = following("like", moves, options, given={"phase": "update", "troll": "Ana"} | given)
    labels = re.findall(">(Game ending|Last round)</text>", page.text)
    notices = re.findall('class="rt-ending">(.*?)<', page.text)
    assert [said in notice for notice in notices] == [True] * len(labels) == [True] * bool(said)


HELD = (
    {"do": "draw", "by": "Ana", "type": "download"},
    {"do": "hold", "by": "Ana"},
    {"do": "draw", "by": "Ben", "type": "download"},
)


def test_a_held_downloads_names_are_folded_away_and_say_their_round():
    page = following("phones", HELD)
    page.tap("All ready")
    this_round, held = page.text.split('<details class="rt-earlier">')
    assert ">Cho</button>" in this_round
    assert ">Cho won round 1</button>" in held
    page.touch("seat-2")
    assert page.visit.referee.game.position.pending == [1]
    page.tap("held from round 1? Dev")
    assert page.visit.referee.game.position.cards == {"Ana": 0, "Ben": 0, "Cho": 1, "Dev": 1}
