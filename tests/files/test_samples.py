"""Files stored by each released format must go on opening whole. Never regenerate these."""

import pytest

import tutor
from tests.helpers import ROOT, THREE
from tutor.files.house_rules import load_house_rules
from tutor.files.share_codes import from_code

FORMAT_1 = ROOT / "tests/samples/format-1"


@pytest.mark.parametrize(("name", "moves"), [("saved-like.yaml", 10), ("saved-phones.json", 4)])
def test_a_saved_game_replays_to_its_recorded_position(name, moves):
    (report,) = tutor.check(FORMAT_1 / name)
    assert report.problems == []
    assert len(report.game.log) == moves


def test_a_saved_game_keeps_its_written_rulings():
    assert "whispered" in tutor.load(FORMAT_1 / "saved-like.yaml").log[-1].reason


def test_house_rules_and_a_pack():
    game = tutor.Game(
        "like",
        THREE,
        house_rules=FORMAT_1 / "house-rules.yaml",
        packs=[FORMAT_1 / "pack.yaml"],
        given={"phase": "help", "fans": 3},
    )
    assert game.play("play", "Ana", card="Pickpocket", target="Ben")
    assert game.position.fans == {"Ana": 5, "Ben": 1, "Cho": 3}
    assert game.to_dict()["house_rules"]["friend_cost"] == 2


def test_own_rules_in_a_file_and_in_a_link():
    house = load_house_rules(FORMAT_1 / "own-rules.yaml")["like"]
    assert [rule.kind for rule in house.rules] == [*["forbid"] * 3, "call", "waive", "after"]
    linked = from_code((FORMAT_1 / "own-rules-link.txt").read_text().strip(), "like")
    assert (linked.rules, linked.rulings) == (house.rules, house.rulings)
