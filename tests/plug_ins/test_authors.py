"""What Pig does not use, and what an author can get wrong."""

import json
import re

import pytest

import tutor
from tests.helpers import ROOT, command, fetch, run, run_pytest, server
from tests.ui.driver import Driver
from tutor.learn.catalogue import course
from tutor.learn.puzzles.generate import make_puzzle
from tutor.play.game import match_of
from tutor.spec import GameNotLoaded, installed

PIG = ROOT / "examples" / "pig" / "rules_tutor_pig"

HEAPS = """
from tutor.author import *

class Position(BasePosition, frozen=True, kw_only=True):
    turn: Seat
    heaps: tuple[int, ...]
    secret: int

class TakeSome(Move, frozen=True, kw_only=True):
    heap: int
    count: int

@forbids("heaps.take", "It is {turn}'s turn.")
def out_of_turn(table, position, by):
    return by != position.turn

@limits("heap", "heaps.take", "There is no heap {heap}.")
def which(table, position, by):
    return [1, 2, 3]

@limits("count", "heaps.take", "Heap {heap} has {most:no stone}, not {count}.", after=which)
def how_many(table, position, by, heap):
    return range(1, position.heaps[heap - 1] + 1)

@action(TakeSome, "take {count:stone} from heap {heap}", out_of_turn, which, how_many)
def take(table, position, move, run):
    left = position.heaps[move.heap - 1] - move.count
    position = position.replace(heaps={move.heap - 1: left}, turn=table.left_of(move.by))
    return position if any(position.heaps) else position.replace(phase="over", winners=(move.by,))

def start(table, chance):
    return Position(phase="play", turn=0, heaps=(1, 2, 14), secret=chance.randint(1, 99))

SPEC = define_game(
    __name__, key="heaps", title="Heaps", players=range(2, 3), position=Position, start=start,
    phases={"play": "Taking", "over": "Over"}, actions=[take], hidden=["secret"],
    edges=[Edge("play", to, "take_some", "stones go", "heaps.take") for to in ("play", "over")],
)
"""
TILES = """
from typing import Annotated
from tutor.author import *

class Position(BasePosition, frozen=True, kw_only=True):
    board: tuple[str | None, ...]
    score: PerPlayer[int | None]

    def problem(self):
        return None if len(self.board) == 4 else "a board has 4 squares"

class Shut(Move, frozen=True, kw_only=True):
    tiles: frozenset[int]
    dice: tuple[Annotated[int, Between(1, 2)], Annotated[int, Between(1, 2)]] | None = None

@limits("tiles", "heaps.take", "Those do not make 3.")
def making_three(table, position, by):
    return [frozenset({3}), frozenset({1, 2})]

@action(Shut, "shut {tiles}", making_three)
def shut(table, position, move, run):
    dice = move.dice or (run.chance.randint(1, 2), run.chance.randint(1, 2))
    run.record(dice=dice)
    board, winners = {tile - 1: "X" for tile in move.tiles}, (0,) if sum(dice) == 4 else ()
    return position.replace(phase="over", board=board, score={0: sum(dice)}, winners=winners)

SPEC = define_game(
    __name__, key="heaps", title="Tiles", players=range(1, 2), position=Position, actions=[shut],
    start=lambda table, chance: Position(phase="play", board=(None,) * 4, score=(None,)),
    phases={"play": "Playing", "over": "Over"}, grids={"board": 2}, may_draw=True,
    edges=[Edge("play", "over", "shut", "tiles are shut", "heaps.take")],
)
"""


@pytest.fixture
def heaps(plug_in, install, tmp_path):
    plug_in("heaps", HEAPS)
    install(tmp_path)


def contract(env, folder, *more):
    suite = ("--pyargs", "tutor.contract", "-k", "not like and not phones", "-q")
    return run_pytest(*suite, *more, env=env, cwd=folder).stdout


def test_a_game_with_only_its_rules_keeps_the_contract(plug_in, tmp_path):
    assert re.search(r"\n\d+ passed, \d+ deselected", contract(plug_in("heaps", HEAPS), tmp_path))


def test_the_contract_finds_a_roll_that_is_not_recorded(plug_in, tmp_path):
    source = (PIG / "__init__.py").read_text("utf-8").replace("run.record(die=die)", "")
    source = source.replace("rolls a {die}", "rolls")
    said = contract(plug_in("pig", source, (PIG / "rules.toml").read_text("utf-8")), tmp_path)
    assert "does every move `record` what chance decided?" in said


def test_one_limit_depends_on_another(heaps):
    game = tutor.Game("heaps", ["Ana", "Ben"], given={"heaps": [0, 2, 2]})
    assert list(map(str, game.offers())) == ["Ana may take 1 to 2 stones from heap 2 or 3."]
    assert game.judge("take_some", "Ana", heap=2, count=3).summary == "Heap 2 has 2 stones, not 3."
    assert game.judge("take_some", "Ana", heap=1, count=1).summary == "Heap 1 has no stones, not 1."
    assert game.judge("take_some", "Ana", heap=9, count=1).summary == "There is no heap 9."


def test_a_hidden_field_is_saved_and_not_shown(heaps):
    game = tutor.Game("heaps", ["Ana", "Ben"])
    assert "secret" in game.to_dict()["given"]
    assert "secret" not in game.position
    assert "Secret" not in game.position.svg()


def test_the_order_of_a_list_counts(heaps, write):
    case = "game: heaps\nplayers: [A, B]\nexpect: {heaps: %s}"
    assert tutor.check(write(case % [1, 2, 14]))
    assert not tutor.check(write(case % [2, 1, 14]))


def test_a_move_with_many_values_is_chosen_on_a_sheet(heaps):
    page = Driver("practice/new/heaps")
    page.tap("Start the game")
    page.tap("Take some…")
    page.choose("Count", 13)
    page.tap("Do it")
    assert page.visit.practice.game.position.heaps == [1, 2, 1]


def test_sets_pairs_boards_and_draws(plug_in, install, tmp_path):
    env = plug_in("heaps", TILES)
    assert re.search(r"\n\d+ passed, \d+ deselected", contract(env, tmp_path))
    assert "Nobody won" in run("simulate", "heaps", env=env).stdout
    install(tmp_path)
    game = tutor.Game("heaps", ["Ana"])
    assert str(game.offers()[0]) == "Ana may shut 3; or 1 and 2."
    assert game.judge("shut", "Ana", tiles=[2, 1]).description == "Ana: shut 1 and 2"
    assert game.play("shut", "Ana", tiles=[2, 1], dice=[2, 2])
    assert "1: X. 2: X. 3: empty." in game.position.svg()
    with pytest.raises(tutor.InputError, match="'dice' must list 2, not 3"):
        game.judge("shut", "Ana", tiles=[3], dice=[1, 1, 1])
    with pytest.raises(tutor.InputError, match="a board has 4 squares"):
        tutor.Game("heaps", ["Ana"], given={"board": ["X"]})


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('("play", "over")', '("over",)', "no edge for 'take_some' from 'play' to 'play'"),
        ("    return position if", "    position if", "'take_some' must return a position"),
        ("heaps=(1, 2, 14)", "heaps=[1, 2, 14]", "start must use tuples"),
        ("{count:stone} from", "{cuont} from", "nothing fills {cuont} in the sentence"),
    ],
)
def test_the_contract_names_an_authors_mistake(plug_in, tmp_path, old, new, cause):
    assert cause in contract(plug_in("heaps", HEAPS.replace(old, new)), tmp_path, "-x")


def test_a_broken_lesson_spoils_only_its_own_page(heaps):
    folder = installed()["heaps"].folder / "scenarios" / "lessons"
    folder.mkdir(parents=True)
    (folder / "1-first.yaml").write_text("game: heaps\ntitle: [", "utf-8")
    course.cache_clear()
    assert "Heaps" in Driver().text
    assert "needs mending" in Driver("learn/heaps/first").text
    course.cache_clear()


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("heaps", "import no_such_package", "No module named 'no_such_package'"),
        ("heaps", "raise SystemExit(3)", "SystemExit"),
        ("heaps", "SPEC = 3", "what define_game returns"),
        ("stones", HEAPS, "must have the game's key, 'heaps'"),
        ("like", HEAPS, "another game has that name"),
        ("heaps", HEAPS.replace('go", "heaps.take"', 'go", "heaps.tkae"'), "no rule 'heaps.tkae'"),
        ("heaps", HEAPS.replace('"take_some"', '"take"'), "no move 'take', only: take_some"),
        ("heaps", HEAPS.replace('("play", "over")', '("play", "end")'), "no phase 'end'"),
        ("heaps", HEAPS.replace("secret: int", "secret: list[int]"), "the type list[int]"),
        ("heaps", HEAPS.replace("which, how_many)", "which)"), "@limits for its field 'count'"),
        ("heaps", HEAPS.replace('forbids("heaps.take"', 'forbids("turn"'), "no rule 'turn'"),
    ],
    ids=range(11),
)
def test_a_plug_in_that_fails_is_named_once_and_the_others_work(
    plug_in, install, tmp_path, name, source, cause
):
    plug_in(name, source)
    install(tmp_path)
    with pytest.warns(GameNotLoaded) as warned:
        home = Driver().text
    (warning,) = warned
    assert f"the game '{name}'" in str(warning.message)
    assert cause in str(warning.message)
    assert "Game of Phones" in home
    assert "Heaps" not in home


def test_commands_and_the_server_warn_once(plug_in):
    env = plug_in("heaps", "1 / 0")
    done = run("simulate", "phones", "--json", "--cores", 2, env=env)
    assert json.loads(done.stdout)["games"] == 100
    assert re.fullmatch(r"rules-tutor: the game 'heaps' .*ZeroDivisionError.*\n", done.stderr)
    with server(command("rules-tutor"), "serve", "--warm", 1, env=env) as address:
        assert "Setting the table" in fetch(address)
    assert address.logged.count("was not loaded") == 1


def test_the_referee_says_when_the_app_deals(heaps):
    page = Driver("referee/new")
    assert "The app deals" not in page.text
    page.tap("Heaps")
    assert "The app deals" in page.text


@pytest.mark.parametrize(
    ("rule", "asks_for_results"),
    [("", True), ("position.secret > 0 and ", False), ("position.secret is not None and ", False)],
)
def test_a_puzzle_asks_for_a_result_unless_the_rules_look_at_a_secret(
    plug_in, install, tmp_path, rule, asks_for_results
):
    moved = "turn=table.left_of(move.by)"
    plug_in("heaps", HEAPS.replace(moved, f"turn=int({rule}not move.by)").replace(
        "any(position.heaps)", f"not ({rule}not any(position.heaps))"
    ))  # fmt: skip
    install(tmp_path)
    questions = [make_puzzle("heaps", seed).question for seed in range(20)]
    about_ana = [text for text in questions if text.startswith("If Ana")]
    assert bool(about_ana) == asks_for_results


def test_a_sentence_that_names_a_hidden_field_tells_it_to_everyone(plug_in, install, tmp_path):
    told = '    run.say(Note("heaps.take", "It was {secret}."))\n    left = '
    plug_in("heaps", HEAPS.replace("    left = ", told))
    install(tmp_path)
    match = match_of(tutor.Game("heaps", ["Ana", "Ben"], given={"secret": 42}))
    assert match.play("take_some", "Ana", heap=1, count=1).seen_by(None).headline == "It was 42."
