import pytest

from tests.helpers import pig_installed_in
from tutor.draw import render
from tutor.files.house_rules import house_rules_shape
from tutor.scenario.scenario import top_keys
from tutor.spec import installed


def _look_again():
    installed.cache_clear()
    top_keys.cache_clear()  # these two list the installed games
    house_rules_shape.cache_clear()
    render._environment.cache_clear()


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
def pig(with_pig, install):
    install(with_pig["PYTHONPATH"])
