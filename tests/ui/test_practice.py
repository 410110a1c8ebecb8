"""Practice games, played through the widgets."""

import json
from itertools import islice
from random import Random

import pytest
from markupsafe import escape

import tutor
from tests.helpers import HOSTILE_NAMES, RULESETS
from tests.learn.arena import countdown
from tests.ui.driver import Driver, live_widgets
from tutor.engine.ruleset import Pack
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.packs import practice_pack
from tutor.games.like.rules.cards import Card
from tutor.learn.catalogue import step_about
from tutor.session.feed import Feed

NOT_PLAY = ("Undo", "Pause", "Resume", "Download this game")


def start(game="like", players=4, name="", **how):
    page = Driver(f"practice/{game}", **how)
    for _ in range(abs(players - 4)):
        page.tap("Players, with you: " + ("more" if players > 4 else "fewer"))
    page.choose("Your name", name)
    page.tap("Start the game")
    return page


def moments(page, seed=0):
    """Taps at random whenever the game waits."""
    rng = Random(seed)
    for _ in range(9_000):
        yield page.visit.practice
        if page.visit.practice.over:
            return
        buttons = [b for b in page.buttons if not b.description.startswith(NOT_PLAY)]
        page.tap("Skip ahead" if page.frame["tick"] else rng.choice(buttons))
    pytest.fail("the game does not end")


def until(condition):
    for seed in range(30):
        page = start(seed=seed)
        if any(not page.app.screen.sheet and condition(game) for game in moments(page, seed)):
            page.go("practice/game")  # closes a refusal
            return page
    pytest.fail("it never happened")


def in_hand(practice):
    card = practice.view(0).hand[0]
    return f"{card.kind.title()} {card.name}"


@pytest.mark.parametrize(
    ("game", "players", "goal"),
    [("like", 3, {}), ("like", 8, {}), ("phones", 3, {}), ("phones", 30, {"cards_to_win": 2})],
)
def test_a_whole_game_ends_and_its_download_passes_the_checker(game, players, goal, write):
    page = start(game, players, HOSTILE_NAMES[0], houses={game: HouseRules(game, options=goal)})
    for _ in moments(page):
        assert "<img" not in page.text
    assert "Play again" in page.text
    page.tap("Download this game")
    assert tutor.load(write(page.download["text"])).position["winners"]


def test_the_count_of_live_widgets_stays_flat_over_500_moves():
    page = start(houses={"like": HouseRules("like", options={"friends_to_end": 99})})
    counts = {}
    for practice in moments(page):
        counts[practice.moves] = live_widgets()
        if practice.moves > 750:
            break
    assert len({count for moves, count in counts.items() if moves > 250}) == 1


def test_a_reload_shows_the_same_table():
    page = until(lambda practice: practice.moves > 40)
    assert Driver("practice/game", page.stored).text == page.text
    assert "Resume Like" in Driver("practice", page.stored).text


def test_an_offer_received_is_shown_and_binds_when_accepted():
    page = until(lambda practice: hasattr(practice.coach(0).offer, "helper"))
    assert "An offer:" in page.text
    assert page.frame["tick"] is None
    page.tap("Now we are Allies")
    assert page.visit.practice.game.log[-1].move["do"] == "ally"


@pytest.mark.parametrize(
    ("label", "possible"),
    [
        ("Recruit an Ally", lambda view: any(o.kind.word() == "ally" for o in view.openings)),
        ("Offer to be an Ally", lambda view: view.invitations),
    ],
)
def test_an_offer_made_gets_a_bots_answer(label, possible):
    page = until(lambda game: game.waiting and not game.coach(0).offer and possible(game.view(0)))
    page.tap(label)
    assert "if you win" in page.text or "if that side wins" in page.text
    page.tap("Make the offer")
    assert page.visit.practice.talk.remarks[-1].text in page.frame["announce"]


def test_the_countdown_runs_and_stops_while_a_card_is_read():
    def may_play_the_first(view):
        plays = (one for one in view.openings if one.kind.word() == "play")
        return any(one.about["card"] == view.hand[0].name for one in plays)

    page = until(lambda game: (countdown(game) or 0) > 3 and may_play_the_first(game.view(0)))
    practice = page.visit.practice
    assert f"Countdown: {countdown(practice)}" in page.text
    page.tap(in_hand(practice))
    assert page.frame["tick"] is None
    assert "our practice card, not the publisher" in page.text
    page.tap("Play it")
    assert countdown(practice) is None


def test_a_card_at_the_wrong_time_is_refused_with_its_rule():
    page = until(lambda game: game.view(0).public.phase == "new_friends" and game.view(0).hand)
    practice, moves = page.visit.practice, page.visit.practice.moves
    page.tap(in_hand(practice))
    page.tap("Play it")
    assert "like.friends.no-cards" in page.text
    assert (practice.moves, page.frame["tick"]) == (moves, None)


def test_pause_stops_the_bots():
    page = start()
    page.tap("Pause")
    assert page.frame["tick"] is None
    page.tap("Resume")
    page.tick()
    assert page.visit.practice.moves == 1
    assert "rt-coin" in page.text


def test_house_rules_and_written_rulings_govern_the_game_and_are_saved_with_it():
    ruling = WrittenRuling("lucky", "Blow on the Fans first.", "like.setup.fans")
    page = start(houses={"like": HouseRules("like", "", {"starting_fans": 7}, (ruling,))})
    page.tap("Skip ahead")
    page = Driver("practice/game", page.stored)
    assert "Launches 7 Fans" in page.text
    assert ruling.text in page.text


def test_own_cards_can_be_mixed_in_and_too_few_are_refused():
    page = Driver("practice/like")
    gain = practice_pack(RULESETS["like"]).cards[1].effects
    cards = (Card(name="Mine", kind="profile", effects=gain), Card(name="Blank", copies=3))
    page.visit.packs["like"] = {"p00000001": Pack("My box", cards)}
    page.go("practice/like")
    page.tap("My box")
    page.tap("Practice pack")
    page.tap("Start the game")
    assert (page.visit.practice, "cannot be dealt" in page.text) == (None, True)
    page.tap("Practice pack")
    page.tap("Start the game")
    for _ in moments(page):
        pass
    saved = json.loads(page.stored["game"])["game"]
    assert [pack["name"] for pack in saved["packs"]] == ["Practice pack", "My box"]
    assert "Play again" in Driver("practice/game", page.stored).text


def test_the_feed_keeps_all_that_a_skip_hurried_past_with_routine_moves_on_one_line():
    page, before, longest = start("phones", 12), 0, 0
    for practice in islice(moments(page), 25):
        assert all(escape(v.headline) in page.text for v in practice.game.log[before:])
        before, longest = practice.moves, max(longest, practice.moves - before)
    assert longest > 8
    assert any(len(entry.moves) > 1 for entry in Feed(practice).lines(0, 0))
    assert max(len(entry.text.split()) for entry in Feed(practice).lines(0, 0) if entry.moves) <= 30


def test_a_rule_leads_to_the_lesson_step_that_shows_it():
    lesson = Driver(
        f"learn/like/{step_about('like', 'like.alliance.reward-limit')}"
    ).app.screen.lesson
    assert lesson.rule.id == "like.alliance.reward-limit"
