"""Whatever a program can reach without an underscore is a promise, so the manual must list it."""

import re
from collections.abc import Mapping

import ipywidgets
import pytest

import tutor
from tests.helpers import ROOT, SCENARIOS, THREE
from tutor import ui


def written_as_code(*pages):
    text = "".join((ROOT / "docs" / page).read_text("utf-8") for page in pages)
    prose = re.sub(r"```.*?```", "", text, flags=re.DOTALL)
    return {code.partition("(")[0] for code in re.findall(r"`([^`]+)`", prose)}


def public_names(value, *bases):
    inherited = {name for base in bases for name in dir(base)}
    return {name for name in object.__dir__(value) if not name.startswith("_")} - inherited


def test_the_manual_lists_every_attribute_of_a_game_and_of_what_it_hands_out():
    game = tutor.Game("phones", THREE)
    reports = tutor.check(next((SCENARIOS / "phones" / "lessons").glob("*.yaml")))
    step = reports[0].steps[0]
    verdicts = [game.judge("draw", "Ben"), game.play("draw", "Ana"), *game.log, game.undo()]
    verdicts += [step.verdict, *reports[0].game.log]
    positions = [game.position, *(verdict.position for verdict in verdicts)]
    assert {type(verdict) for verdict in verdicts} == {tutor.Verdict}
    assert {type(position) for position in positions} == {tutor.Position}

    found = public_names(reports, list) | public_names(game.position, Mapping)
    reply = tutor.ask("like", "i have 7 fans, how many friends can i buy")
    for value in (game, game.offers()[0], verdicts[0], reports[0], step):
        found |= public_names(value)
    for value in (reply, reply.direct, reply.answers[0]):
        found |= public_names(value)
    assert found - written_as_code("api.md", "commands.md", "ask.md") == set()


@pytest.mark.parametrize("name", ui.__all__)
def test_the_manual_lists_every_attribute_of_a_widget(name):
    special = {
        "table": tutor.Game("like", THREE),
        "review": tutor.Game("like", THREE),
        "lessons": SCENARIOS / "phones" / "lessons",
        "site": "",
    }
    widget = getattr(ui, name)(special.get(name, "like"))
    assert public_names(widget, ipywidgets.VBox()) - written_as_code("notebooks.md") == set()
    widget.close()
