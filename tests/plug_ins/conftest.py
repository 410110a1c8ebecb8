from itertools import count

import pytest

from tests.helpers import pig_installed_in
from tutor.draw import render
from tutor.files.house_rules import house_rules_shape
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.learn.puzzles.generate import _pictured_table, puzzle_at
from tutor.learn.puzzles.scene import learners_table
from tutor.scenario.scenario import top_keys
from tutor.spec import installed

_NUMBERS = count()
HEAPS_RULES = (
    '[[rule]]\nid = "heaps.take"\ntitle = "Taking"\nsection = "Play"\ntext = "Take stones."'
)


def _look_again():
    installed.cache_clear()
    top_keys.cache_clear()  # these two list the installed games
    house_rules_shape.cache_clear()
    render._environment.cache_clear()
    # These remember a game by its key, which several tests' games share.
    for remembered in (syllabus_of, puzzle_at, _pictured_table, learners_table):
        remembered.cache_clear()


@pytest.fixture(scope="session")
def with_pig(tmp_path_factory):
    """The environment of a command that has Pig installed."""
    return pig_installed_in(tmp_path_factory.mktemp("pig"))


@pytest.fixture
def install(monkeypatch):
    """Puts a folder of distributions on this process's path, for one test."""

    def install(folder):
        monkeypatch.syspath_prepend(folder)
        _look_again()

    yield install
    monkeypatch.undo()
    _look_again()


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
def pig(with_pig, install):
    install(with_pig["PYTHONPATH"])
