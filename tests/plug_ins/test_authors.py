"""What Pig does not use, and what an author can get wrong."""

import json
import re
import sys
from itertools import count

import pytest

import tutor
from tests.helpers import ROOT, command, fetch, run, server
from tests.ui.driver import Driver
from tutor.learn.catalogue import course
from tutor.spec import GameNotLoaded, installed

PIG = ROOT / "examples" / "pig" / "rules_tutor_pig"
_NUMBERS = count()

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

@action(TakeSome, "take {count:stone} from heap {heap:or}", out_of_turn, which, how_many)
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
HEAPS_RULES = (
    '[[rule]]\nid = "heaps.take"\ntitle = "Taking"\nsection = "Play"\ntext = "Take stones."'
)


@pytest.fixture
def plug_in(write, tmp_path):
    """Writes a distribution, and returns the environment of a command that has it."""

    def plug_in(name, source, rules=HEAPS_RULES):
        package = f"game_{next(_NUMBERS)}"
        write(source, f"{package}/__init__.py")
        write(rules, f"{package}/rules.toml")
        write(f"Name: {package}\nVersion: 1", f"{package}-1.dist-info/METADATA")
        write(
            f"[rules_tutor.games]\n{name} = {package}:SPEC",
            f"{package}-1.dist-info/entry_points.txt",
        )
        return {"PYTHONPATH": str(tmp_path)}

    return plug_in


@pytest.fixture
def heaps(plug_in, install, tmp_path):
    plug_in("heaps", HEAPS)
    install(tmp_path)


def contract(env, folder):
    suite = ("-m", "pytest", "--pyargs", "tutor.contract", "-k", "not like and not phones", "-q")
    return run(*suite, program=sys.executable, env=env, cwd=folder).stdout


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
    ],
    ids=range(9),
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
