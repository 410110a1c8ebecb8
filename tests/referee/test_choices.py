from dataclasses import replace

import pytest

from tests.helpers import RULESETS, SCENARIOS
from tutor.files.house_rules import HouseRules, read_house_rules
from tutor.files.tree import from_python
from tutor.scenario.check import replay
from tutor.scenario.scenario import load_scenario
from tutor.session.house.choices import difference, with_ruling

CHOICES = [
    (game, option.id)
    for game, ruleset in RULESETS.items()
    for option in ruleset.rulebook.options.values()
    if option.values
]


@pytest.mark.parametrize(("game", "option"), CHOICES)
def test_the_readings_differ_and_no_move_before_the_last_can_be_left_out(game, option):
    verdicts = difference(game, option).verdicts
    assert len({verdict.summary for verdict in verdicts.values()}) == len(verdicts) > 1

    path = SCENARIOS / game / "readings" / f"{option}.yaml"
    ways = [load_scenario(path, {game: HouseRules(game, options={option: v})}) for v in verdicts]
    for cut in range(len(ways[0].steps) - 1):
        shorter = [replace(way, steps=way.steps[:cut] + way.steps[cut + 1 :]) for way in ways]
        lasts = [replay(way).steps[-1].verdict for way in shorter]
        assert len({(last.legal, last.step.after) for last in lasts}) == 1


@pytest.mark.parametrize("game", RULESETS)
def test_every_preset_is_a_sound_file(game):
    for preset in RULESETS[game].rulebook.presets:
        house = read_house_rules(from_python({"game": game, "options": preset.options}))
        assert house.changed() == preset.options


def test_the_same_words_twice_get_two_ids():
    house = HouseRules("like")
    for text in ("No snacks!", "No snacks!", "???"):
        house = with_ruling(house, text, None, None)
    assert [ruling.id for ruling in house.rulings] == ["snacks", "snacks-2", "ruling"]
