"""What lessons accept, and what they and puzzles say of an answer."""

import html
import re
from random import Random

import pytest

from tests.helpers import RULESETS
from tests.ui.driver import Driver
from tutor.analysis.moves import any_move
from tutor.files.house_rules import HouseRules, load_house_rules
from tutor.learn.catalogue import course, open_lesson
from tutor.learn.lesson import Attempt
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.generate import make_puzzle
from tutor.ui.gestures import gestures_of

LESSONS = {f"{game}/{one.slug}": one for game in RULESETS for one in course(game)}
each_lesson = pytest.mark.parametrize("name", LESSONS)
# A step takes its buttons' moves with any numbers. These leave more open, and take these too.
ALSO_RIGHT = {
    "like/quick-start/2": {"Ana challenge Ben", "Ana challenge Dev"},
    "like/quick-start/10": {"Dev buy"},
    "like/setting-up/1": {"Ben setup_launch", "Cho setup_launch", "Dev setup_launch"},
    "like/winning-and-buying/3": {"Cho play", "Cho play Ben", "Cho play Cho"},
    "phones/unfollow/4": {"Dev unfollow Eli"},
    "phones/unfollow/5": {"Ben pick Ana"},
}
TOP = "game: like\nplayers: [Ana, Ben, Cho]\ngiven: {phase: discussion, fans: 3}\n"
DUEL = "steps:\n  - {by: Ana, do: challenge, target: Ben, likes: 1}\n"
DUEL += "  - {by: Ben, do: launch, likes: 1}\n"


def said(page):
    """The words of the card under an answer, without those that are folded away."""
    card = page.text.partition('<div class="rt-answered')[2].partition(">")[2]
    card = re.sub(r"</summary>.*?</details>", "", card, flags=re.S).partition("<h2")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", card)).split())


def gist(verdict):
    keys = ("by", "do", "target", "helper", "with")
    return " ".join(verdict.move[key] for key in keys if key in verdict.move)


@each_lesson
def test_a_step_takes_only_what_it_asks_for_and_gives_every_other_move_a_reason(name):
    lesson, rng = open_lesson(LESSONS[name].path), Random(0)
    for number in range(len(lesson)):
        lesson.go_to(number)
        listed = [lesson.attempt(answer) for answer in lesson.answers()]
        for feedback in listed:
            assert feedback.answer.remark or any(feedback.reason.sentences)
        if lesson.kind != "move":
            continue
        table, now = lesson.game.table, lesson.game.now
        moves = [g.move for g in gestures_of(table.ruleset.key).natural(table, now, None)]
        moves += [any_move(table, rng, now, [o]) for o in table.offers(now) for _ in range(3)]
        tried = [lesson.attempt(Attempt("", move)) for move in dict.fromkeys(moves)]
        assert all(any(feedback.reason.sentences) for feedback in tried)
        asked = {gist(f.verdict) for f in listed if f.grade == "right"}
        passed = {gist(f.verdict) for f in tried if f.grade == "right"}
        assert passed - asked <= ALSO_RIGHT.get(f"{name}/{number + 1}", set()), number + 1


@pytest.mark.parametrize(("step", "place"), [(1, "deck"), (1, "hands-0"), (2, "seat-2")])
def test_a_tap_whose_usual_move_is_right_opens_no_menu(step, place):
    page = Driver(f"learn/like/quick-start/{step}")
    page.touch(place)
    assert "Right." in said(page)


def test_only_a_seat_answers_who():
    assert 'data-tap="middle"' not in Driver("learn/phones/a-like-round/1").text


def test_the_rivals_fans_do_not_catch_up():
    page = Driver("learn/like/quick-start/4")
    page.touch("fans-2")
    assert "That is Cho's move, and this step asks for Ana's." in said(page)
    assert "rt-wrong" in page.text
    assert not re.search("rt-right|rt-legal", page.text)


@pytest.mark.parametrize(
    ("route", "answer", "words"),
    [
        ("winning-and-buying/2", "7 Fans", "Right. 7 Fans: the 2 kept, 2 back and 3 won."),
        ("winning-and-buying/2", "5 Fans", "Count again: the 2 kept, 2 back and 3 won."),
        ("quick-start/9", "6 Fans", "the 1 kept, 3 back and 3 won, less 1 paid to Dev."),
        ("setting-up/2", "1 Fan", "1 Fan: 4 Launched, less 3 Losers."),
        ("quick-start/12", "Ben", "Right. Ben The Keyboard passes"),
        ("the-countdown/4", "Ben", "a tie goes to the Troll"),
        ("the-countdown/4", "Ana", "a tie goes to the Troll: Ana wins"),
        ("the-countdown/4", "Ana", "Why · Who wins a Discussion"),
        ("quick-start/6", "Cho Launches", "allowed. Cho is a main player"),
        (
            "the-end-of-the-game/2",
            "Ben buys 1",
            "have 2 Friends, and this step asks for 3",
        ),
    ],
)
def test_feedback_explains_the_answer(route, answer, words):
    page = Driver(f"learn/like/{route}")
    page.tap(answer)
    assert words in said(page)


def test_a_sum_follows_the_tables_own_rules(write):
    rule = "{id: tip, text: Tip., after: card_won, effects: [{do: gain_cards, who: winner}]}"
    houses = load_house_rules(write(f"game: phones\nrules: [{rule}]", "house.yaml"))
    step = "{say: Well?, do: award, target: B, predict: cards, of: B}"
    moves = "".join(f"{{by: {name}, do: respond}}, " for name in "ABC")
    steps = f"[{{by: A, do: draw, type: download}}, {moves}{{do: reveal}}, {step}]"
    lesson = open_lesson(write(f"game: phones\nplayers: [A, B, C]\nsteps: {steps}"), houses)
    reason = lesson.attempt(lesson.solution()).reason
    assert reason.sentences[0] == "2 cards: none from before, 1 won and 1 by a house rule."


@pytest.mark.parametrize("game", RULESETS)
def test_a_puzzles_sum_comes_to_its_answer(game):
    sums = 0
    for seed in range(3 * len(syllabus_of(game).kinds)):
        puzzle = make_puzzle(game, seed)
        if puzzle.parts[0].question.working and puzzle.reasons(min(puzzle.right))[0].verdict:
            total = puzzle.reasons(min(puzzle.right))[0].sentences[0].split()[0]
            assert total.replace("No", "none") in puzzle.parts[0].right.replace(",", " ").split()
            sums += 1
    assert sums >= 8


@pytest.mark.parametrize("game", RULESETS)
def test_a_wrong_choice_in_a_puzzle_shows_nothing_green(game):
    for seed in range(len(syllabus_of(game).kinds)):
        page = Driver(f"puzzle/{game}/{seed}")
        wrong = min({0, 1} - page.app.screen.puzzle.right)
        page.tap(next(b for b in page.buttons if f"rt-key-choice-{wrong}" in b._dom_classes))
        assert "Why" in said(page)
        assert not re.search("rt-right|rt-legal", page.text)


@pytest.mark.parametrize(
    ("keys", "grade"), [("", "wrong"), ("match: do,", "right"), ("match: [],", "right")]
)
def test_an_author_may_open_a_step_to_other_players(keys, grade, write):
    step = "  - {say: Go., by: Ana, do: launch, fans: 1, %s try: [{by: Ana, do: launch, fans: 2}]}"
    lesson = open_lesson(write(TOP + DUEL + step % keys))
    move = lesson.game.read({"by": "Ben", "do": "launch", "fans": 1})
    assert lesson.attempt(Attempt("", move)).grade == grade


def learned(path, game="like", **options):
    lesson = open_lesson(path, {game: HouseRules(game, options=options)})
    return [line.text for line in lesson.edition.learned]


@each_lesson
def test_a_lesson_ends_on_three_lines(name):
    page = Driver(f"learn/{name}/99")
    lines = page.text.partition("What you learned")[2].partition("</ul>")[0]
    assert lines.count("<li>") == 3


def test_the_lines_are_true_at_the_learners_table(write):
    path = LESSONS["like/the-countdown"].path
    assert learned(path, ties_go_to="tagged")[2].startswith("The Tagged User wins a tie")
    rule = "{id: shy, text: Anyone may buy., waive: like.friends.eligible}"
    houses = load_house_rules(write(f"game: like\nrules: [{rule}]"))
    lines = open_lesson(LESSONS["like/winning-and-buying"].path, houses).edition.learned
    assert lines[1].text == "At your table: Anyone may buy."


def test_a_lesson_with_no_lines_of_its_own_ends_on_the_rules_that_it_taught(write):
    steps = "  - {by: Ana, do: countdown}\n"
    steps += "  - {say: Who?, do: countdown_zero, predict: discussion_winner, assumes: {}}"
    path = write(TOP + DUEL + steps)
    assert len(learned(path)) == 3
    assert "a tie goes to the Troll" in learned(path)[0]
    assert re.match("At your table: .*Tagged User", learned(path, ties_go_to="tagged")[0])
