"""examples/sneak has hidden hands: each seat's view, log, bot, puzzles and review keep them so."""

import os
import re
from random import Random

import pytest

import tutor
from tests.helpers import ROOT, THREE, run_pytest
from tests.together.twins import HOLDER, assert_twins_look_alike
from tests.ui.driver import Driver
from tutor import contract
from tutor.author import UNKNOWN
from tutor.learn.puzzles.generate import make_puzzle
from tutor.learn.review import moments_of
from tutor.play.game import match_of
from tutor.session.scheduler import Scheduler
from tutor.spec import GameNotLoaded, installed

PACKAGE = ROOT / "examples" / "sneak" / "rules_tutor_sneak"
SOURCE = (PACKAGE / "__init__.py").read_text("utf-8")
GIVEN = {"hand": {"Ana": [1, 3, 5], "Ben": [1, 2, 4], "Cho": [6, 6, 6]}, "deck": [3, 5]}


@pytest.fixture
def sneak(plug_in, install, tmp_path):
    """Installs the example with some of its source replaced, and returns a game of it."""

    def sneak(*changes):
        source = SOURCE
        for old, new in changes:
            assert old in source
            source = source.replace(old, new)
        plug_in("sneak", source, (PACKAGE / "rules.toml").read_text("utf-8"))
        install(tmp_path)
        return tutor.Game("sneak", THREE, given=GIVEN)

    return sneak


def test_the_contract_holds(write, tmp_path):
    write("Name: sneak\nVersion: 1", "sneak-1.dist-info/METADATA")
    project = (PACKAGE.parent / "pyproject.toml").read_text("utf-8")
    entry = project.splitlines()[-1].replace('"', "")
    write(f"[rules_tutor.games]\n{entry}", "sneak-1.dist-info/entry_points.txt")
    suite = ("--pyargs", "tutor.contract", "-k", "sneak")
    path = os.pathsep.join(map(str, (ROOT, PACKAGE.parent)))
    done = run_pytest(*suite, env={"PYTHONPATH": path}, cwd=tmp_path)
    assert done.returncode == 0, done.stdout


def test_the_tutorial_quotes_the_example():
    page = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    section = page.partition("### Hidden hands")[2].partition("\n### ")[0]
    text = SOURCE + "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.yaml"))
    blocks = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)
    assert len(blocks) == 4
    assert [block for block in blocks if block not in text] == []


def test_a_view_and_its_picture_have_one_hand_face_up(sneak):
    game = sneak()
    assert game.view("Ben").hand == {"Ana": [None] * 3, "Ben": [1, 2, 4], "Cho": [None] * 3}
    assert "deck" not in game.view("Ben")
    assert "hand" not in game.position
    drawn = game.view("Ben").svg().replace("&#39;", "'")
    assert "Deck: 2 cards face down. Lead: none. Ana's hand: 3 cards face down." in drawn
    assert "Ben's hand: 1, 2, 4." in drawn
    assert game.position.svg() == game.view(None).svg()
    assert "1, 2, 4" not in game.position.svg()


def another_lowest_card(position):
    hand, deck = sorted(position.hand[HOLDER]), list(position.deck)
    place = max(range(len(deck) // 2), key=lambda place: deck[-1 - place] != hand[0])
    hand[0], deck[-1 - place] = deck[-1 - place], hand[0]
    return position.replace(hand={HOLDER: tuple(hand)}, deck=tuple(deck))


def test_no_screen_depends_on_the_hand_of_another(sneak, tmp_path, monkeypatch):
    sneak()
    taps = 0
    for seed in range(4):
        monkeypatch.setattr("secrets.token_hex", lambda size, seed=seed: str(seed))
        folder = tmp_path / str(seed)
        taps += assert_twins_look_alike(folder, "sneak", another_lowest_card, seed, 60)
    assert taps > 100


def test_a_secret_is_told_to_those_it_is_for(sneak):
    match = match_of(sneak())
    led, laid = match.play("lead", "Ana", card=1, target="Ben"), match.play("lay", "Ben", card=4)
    public = "Ana leads a 1. Ana looks at Ben's hand."
    assert led.seen_by(0).headline == f"{public} Ben holds 1, 2 and 4. Ana draws a 3."
    assert led.seen_by(2).reason == led.seen_by(None).reason == public
    assert laid.seen_by(1).description == "Ben: lay a 4 face down"
    assert laid.seen_by(0).description == "Ben: lay a ? face down"
    assert laid.seen_by(0).move == {"by": "Ben", "do": "lay"}
    shown = match.play("lay", "Cho", card=6).seen_by(None).summary
    assert "The cards were Ana's 1, Ben's 4 and Cho's 6." in shown


def test_only_its_maker_learns_why_a_move_is_refused(sneak):
    match = match_of(sneak())
    refusal = match.judge("lead", "Ana", card=6)
    assert refusal.seen_by(0).summary == "Ana holds no 6."
    assert "Ana may lead a 1" in refusal.seen_by(0).instead[0]
    assert refusal.seen_by(1).instead == ()
    assert refusal.seen_by(1).html() == match.judge("lead", "Ana", card=1).seen_by(1).html()
    assert match.judge("lead", "Ben", card=2).seen_by(1).instead == ()


def test_a_move_that_only_reveals_still_says_something_to_the_others(sneak):
    match = match_of(sneak(("    run.say(LED)\n", "")))
    assert match.play("lead", "Ana", card=3).seen_by(1).headline == "Ana may do that."


def test_a_field_that_is_not_used_is_not_called_none(sneak):
    offers = list(map(str, sneak().offers()))
    assert offers == ["Ana may lead a 1, spying on Ben or Cho.", "Ana may lead a 3 or 5."]
    page = Driver("learn/sneak")
    page.go("referee/new")
    for label in ("Sneak", "Start following", "Anything else…"):
        page.tap(label)
    assert "None" not in page.text


def test_a_field_that_may_be_unused_reads_nobody_outside_brackets(sneak):
    game = sneak(("[, spying on {target}]", " on {target}"))
    assert str(game.offers()[1]) == "Ana may lead a 3 or 5 on nobody."
    assert game.judge("lead", "Ana", card=3).description == "Ana: lead a 3 on nobody"


def test_a_hidden_field_can_be_expected(sneak, write):
    sneak()
    case = "game: sneak\nplayers: [A, B]\ngiven: {deck: [1], hand: {A: [3]}}\nexpect: %s"
    assert tutor.check(write(case % "{deck: [1], hand: {A: [3]}}"))
    (problem,) = tutor.check(write(case % "{hand: {A: [4]}}")).problems
    assert "expected hand of A to be [4], but it is [3]" in problem


@pytest.mark.parametrize("hands_are", ["private", "hidden"])
def test_a_bot_is_given_only_its_own_cards(sneak, hands_are):
    changes = [("    highest = max(", "    GIVEN_TO_THE_BOT.append(position)\n    highest = max(")]
    changes += [("COPIES, HAND,", "GIVEN_TO_THE_BOT = []\nCOPIES, HAND,")]
    if hands_are == "hidden":
        changes += [('["deck"],\n    private=[', '["deck", ')]
    match = match_of(sneak(*changes))
    assert Scheduler(range(3)).among_bots(match.table, Random(0), match.now).card == 5
    (seen,) = __import__(installed()["sneak"].package).GIVEN_TO_THE_BOT
    assert seen.hand == ((1, 3, 5), (UNKNOWN,) * 3, (UNKNOWN,) * 3)
    assert seen.deck == (UNKNOWN,) * 2


def test_puzzles_show_the_hand_that_they_ask_about_and_need_no_other(sneak):
    sneak()
    puzzles = [make_puzzle("sneak", seed) for seed in range(60)]
    for puzzle in puzzles:
        name = puzzle.table.players[puzzle.seat]
        assert re.match(f"(May|If) {name} ", puzzle.question)
        for position in (puzzle.position, puzzle.reasons(0)[0].verdict.position):
            assert [who for who, hand in position.hand.items() if any(hand)] in ([name], [])
        if "score" in puzzle.question or "won" in puzzle.question:
            assert len(puzzle.table.players) == 2, "it rests on a card that is face down"
    assert {"sneak.hand", "sneak.turn"} <= {puzzle.rules[0] for puzzle in puzzles}
    assert any(puzzle.question.startswith("If") for puzzle in puzzles)


def test_where_the_picture_has_no_hand_a_puzzle_states_the_one_that_it_needs(sneak):
    sneak(('["deck"],\n    private=[', '["deck", '))
    for puzzle in (make_puzzle("sneak", seed) for seed in range(20)):
        is_refused = " may not " in puzzle.choices[min(puzzle.right)]
        if not is_refused or puzzle.rules[0] in ("sneak.hand", "sneak.match"):
            *most, last = puzzle.whole.hand[puzzle.seat]
            stated = f"{puzzle.table.players[puzzle.seat]}'s hand: {', '.join(map(str, most))}"
            assert f"{stated} and {last}." in puzzle.story
        assert puzzle.story.count("'s hand:") <= 1


def test_each_player_reviews_their_own_refusals_with_their_own_hand(sneak):
    game = sneak()
    game.play("lead", "Ana", card=6)
    game.play("lead", "Ana", card=1, target="Ben")
    game.play("lay", "Ben", card=1)
    (anas,), (bens,), chos = (moments_of(match_of(game), seat) for seat in range(3))
    assert (anas.player, bens.player, chos) == ("Ana", "Ben", [])
    puzzle = bens.puzzle()
    assert [who for who, hand in puzzle.position.hand.items() if any(hand)] == ["Ben"]
    assert all(choice.startswith("Ben may") for choice in puzzle.choices)
    assert "may not match the lead" in puzzle.reasons(0)[0].sentences[0]


@pytest.mark.parametrize(
    "leak",
    [
        ("run.reveal(DREW, to=[seat],", "run.say(DREW,"),
        ("run.reveal(SEEN, to=[move.by],", "run.say(SEEN,"),
        ("run.say(LAID)", 'run.say(Note("sneak.lay", "A {down}."), down=move.card)'),
    ],
)
def test_the_contract_finds_a_secret_that_is_said_aloud(sneak, leak):
    sneak(leak)
    with pytest.raises(AssertionError, match="this tells a secret"):
        list(map(contract.test_no_seat_learns_what_it_cannot_see, ["sneak"] * 4, range(4)))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('private=["hand"', 'private=["hands"', "no field of the position 'hands'"),
        ('private=["hand"', 'private=["lead"', "'lead' must be a PerPlayer"),
        ('= ("card",)', '= ("crad",)', "no field of 'lay' 'crad'"),
    ],
)
def test_a_misspelt_secret_stops_the_game_from_loading(sneak, old, new, cause):
    with pytest.warns(GameNotLoaded, match=cause), pytest.raises(tutor.InputError):
        sneak((old, new))
