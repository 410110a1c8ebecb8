import copy
import json
import re
from random import Random

import ipywidgets
import pytest

import tutor
from tests.helpers import NOTEBOOKS, RULESETS, THREE
from tests.ui.driver import Driver, live_widgets
from tests.ui.test_disputes import links
from tests.ui.test_lesson_screen import solve
from tutor import ui
from tutor.learn.catalogue import course

FRIENDS = "i have 7 fans, how many friends can i buy"


def tied():
    game = tutor.Game("like", THREE, given={"phase": "discussion", "fans": 3})
    game.play("challenge", by="Ana", target="Ben", likes=1)
    game.play("launch", by="Ben", likes=1)
    return game


def test_a_move_made_by_a_tap_or_in_python_shows_in_both_and_in_every_widget_on_the_game():
    game = tied()
    table, graph, outcomes = ui.table(game), ui.graph(game), ui.outcomes(game)
    page, seen = Driver.of(table), []
    table.observe(lambda change: seen.append(change.new.state), "position")
    assert outcomes.advice == tutor.outcomes(game).graph["advice"]
    page.tap("“What's up?” “Nothin”")
    assert game.position.discussion_winner == "Ana"
    assert table.verdict is game.log[-1]
    assert re.search(r'data-tap="last_call"[^>]*, now"', Driver.of(graph).text)
    assert "No Discussion is under way" in Driver.of(outcomes).text
    game.undo()
    assert "Ben says" not in page.text
    game.play("nothin", by="Ben")
    page.tap("Undo")
    assert seen == ["last_call", "discussion.whats_up"] * 2
    assert len(game.log) == 3
    assert page.stored == {}


def test_a_refused_tap_is_the_tables_verdict_and_changes_nothing():
    game = tutor.Game("phones", THREE)
    page = Driver.of(table := ui.table(game))
    page.tap("Anything else")
    page.tap("Ben")
    page.tap("Enter it")
    assert (table.verdict.legal, game.log) == (False, ())


@pytest.mark.parametrize("name", RULESETS)
def test_random_taps_and_moves_keep_the_table_and_its_game_in_step(name):
    rng, game = Random(0), tutor.Game(name, THREE, deal=True)
    page, most = Driver.of(table := ui.table(game)), 0
    for _ in range(150):
        if rng.random() < 0.3 and (offers := game.offers()):
            offer = rng.choice(offers)
            game.play(offer.do, offer.by, **{k: v[0] for k, v in offer.choices.items()})
        else:
            page.tap(rng.choice(page.buttons))
        assert table.position == game.position == page.visit.referee.game.position
        most = max(most, len(game.log))
    assert most > 10


def test_a_closed_widget_lets_go_of_its_game_and_its_parts():
    game, before = tied(), live_widgets()
    table = ui.table(game)
    twin = copy.copy(game)
    table.close()
    assert game.play("whats_up", by="Ana")
    assert table.position != twin.position
    assert live_widgets() <= before + 3  # the layouts and the style that ipywidgets leaves


def test_a_state_shows_its_moves_and_why_the_others_are_closed():
    graph = ui.graph("like", house_rules={"friend_cost": 2})
    page = Driver.of(graph)
    page.tap("Discussion: Countdown running")
    assert graph.state == "discussion.countdown"
    open_, closed = page.text.split("Moves out of here")[1].split("Why the others are closed")
    assert ("Launch" in open_, "Buy" in open_) == (True, False)
    assert "possible at “New Friends: Buy Friends”" in closed
    graph.state = "new_friends"
    assert "Buy" in page.text.split("Moves out of here")[1].split("Why")[0]
    with pytest.raises(tutor.InputError, match="Did you mean 'update'"):
        graph.state = "updat"


def test_a_move_that_the_table_forbids_is_closed_by_its_rule():
    rule = {"id": "quiet", "text": "Nobody counts down.", "forbid": "countdown"}
    graph = ui.graph("like", phase="discussion", house_rules={"rules": [rule]})
    graph.state = "discussion.raising"
    text = Driver.of(graph).text
    assert "never, under your house rules. Nobody counts down." in text
    assert 'data-state="setup"' not in text


def test_linked_house_rules_change_an_answer_and_leave_the_browsers_alone():
    saved = Driver("house/like")
    saved.tap("A tied Discussion goes to the Tagged User")
    editor, ask = ui.house_rules("like", {"friend_cost": 2}), ui.ask("like", FRIENDS)
    assert ask.reply.direct.answer == "2"
    ipywidgets.link((editor, "house_rules"), (ask, "house_rules"))
    page = Driver.of(editor, saved.stored)
    assert ask.reply.direct.answer == "3"
    ask.question = "who wins a tied discussion"
    assert ask.reply.direct.answer == "Troll"
    page.tap("A tied Discussion goes to the Tagged User")
    assert ask.reply.direct.answer == "Tagged User"
    assert editor.house_rules["options"] == {"friend_cost": 2, "ties_go_to": "tagged"}
    assert page.stored == saved.stored
    with pytest.raises(tutor.InputError, match="friend_cost"):
        ask.house_rules = {"freind_cost": 1}


def test_a_widget_with_no_rules_of_its_own_goes_by_the_browsers():
    saved = Driver.of(ui.house_rules("like"))
    saved.tap("A tied Discussion goes to the Tagged User")
    page = Driver.of(ask := ui.ask("like"), saved.stored)
    page.enter("Your question", "who wins a tied discussion")
    assert (ask.question, ask.reply.direct.answer) == ("who wins a tied discussion", "Tagged User")


@pytest.mark.parametrize(
    ("make", "start"), [(ui.practice, "Start the game"), (ui.referee, "Start following")]
)
def test_a_graph_can_follow_practice_or_the_referee(make, start):
    widget, graph = make("phones"), ui.graph("phones")
    ipywidgets.dlink((widget, "game"), (graph, "game"))
    page = Driver.of(widget)
    widget.page = widget.page.replace("referee", "referee/new")
    page.tap(start)
    assert len(graph.game.players) == 4
    assert ', now"' in Driver.of(graph).text


def test_lessons_on_one_page_share_the_sites_progress_and_keep_their_places():
    one, other = (Driver.of(ui.lesson(f"phones/{name}")) for name in ("unfollow", "download"))
    assert 'class="rt-graph"' not in one.text
    assert links(one) == []
    other.tap(other.app.screen.lesson.solution().label)
    one.hear_from(other)
    solve(one)
    other.hear_from(one)
    assert "Step 1 of" in other.text
    assert other.control("Continue")
    assert "Step 2 of" in Driver("learn/phones/unfollow", one.stored).text


def test_a_lesson_and_the_check_tell_how_far_the_learner_is():
    page = Driver.of(lesson := ui.lesson("phones/slow-downloads"))
    lesson.step = 99
    assert lesson.done
    assert "Lesson complete" in page.text
    page = Driver.of(check := ui.ready("phones"))
    while not check.ready:
        puzzle = page.app.screen.puzzle
        page.tap(page.buttons[min(puzzle.right)])
        page.tap("Continue")
    assert check.solved == page.app.screen.length


def test_a_link_out_of_a_widget_has_a_way_back():
    page = Driver.of(ui.ask("like", FRIENDS))
    home = page.visit.route
    assert "Back to where you were" not in page.text
    page.go("house/like")
    assert links(page)[0] == home


@pytest.mark.parametrize(
    ("game", "name"), [("like", "1-learn-like"), ("phones", "2-learn-game-of-phones")]
)
def test_the_course_notebook_has_every_lesson_in_order_and_ends_with_the_check(game, name):
    cells = json.loads((NOTEBOOKS / f"{name}.ipynb").read_text("utf-8"))["cells"]
    code = ["".join(cell["source"]) for cell in cells]
    lessons = [f'ui.lesson("{game}/{listing.slug}")' for listing in course(game)]
    assert [line for line in code if line.startswith("ui.lesson")] == lessons
    assert code[-1] == f'ui.ready("{game}")'


def test_a_keyword_sets_its_trait_or_is_refused():
    assert ui.lesson("like/making-allies", step=3)._screen.lesson.number == 2
    assert ui.graph("like", state="update", layout={"width": "50%"})._screen.picked == ("update",)
    with pytest.raises(TypeError, match="no 'stpe'"):
        ui.lesson("like", stpe=3)
    with pytest.raises(tutor.InputError, match="its own house rules"):
        ui.table(tied(), house_rules={"friend_cost": 1})
