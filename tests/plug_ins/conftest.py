import pytest

from tests.helpers import pig_installed_in
from tutor.draw import render
from tutor.spec import installed


def _look_again():
    installed.cache_clear()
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
