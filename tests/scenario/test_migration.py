"""Games saved under an earlier release's rules. Never regenerate the samples."""

import json

import pytest

import tutor
from tests.helpers import ROOT, SCENARIOS, THREE
from tutor.files.errors import InputError
from tutor.session.saved import imported

SAMPLES = ROOT / "tests/samples/format-1/late-arrivals"


@pytest.mark.parametrize(
    ("name", "players", "option"),
    [
        ("in-a-discussion.yaml", "Ana Dev Ben Cho", "any_time"),
        ("case.yaml", "Ana Dev Ben Cho", "any_time"),
        ("lesson.yaml", "Ana Dev Ben Cho", "any_time"),
        ("no-seat-named.json", "Ana Ben Cho Dev", "any_time"),
        ("as-the-faq-says.yaml", "Ana Dev Ben Cho", "next_round"),
    ],
)
def test_a_saved_game_keeps_the_former_rule_only_if_it_needs_it(name, players, option, tmp_path):
    assert tutor.check(SAMPLES / name).problems == []
    game = tutor.load(SAMPLES / name)
    assert game.players == tuple(players.split())
    assert game.to_dict()["house_rules"]["late_arrival"] == option
    game.save(tmp_path / "again.yaml")
    assert tutor.load(tmp_path / "again.yaml").to_dict() == game.to_dict()


def test_a_scenario_written_by_hand_follows_the_faq(write):
    text = "format: 1\ngame: like\nplayers: [A, B, C]\ngiven: {phase: help}\n"
    assert not tutor.check(write(text + "steps: [{do: join, name: D}]")).ok


@pytest.mark.parametrize("start", [None, 1])
def test_a_game_saved_today_records_the_seat_that_the_faq_gave(start, tmp_path):
    game = tutor.Game("like", THREE, given={"troll": "Ben"})
    assert game.play("join", name="Dev").move["after"] == "Ana"
    game.save(tmp_path / "game.yaml", start=start)
    assert tutor.load(tmp_path / "game.yaml").to_dict() == game.to_dict()


def test_only_a_game_with_a_corrected_move_may_end_elsewhere_than_it_was_saved():
    def opened(case):
        saved = tutor.load(SCENARIOS / "phones" / "edge-cases" / f"{case}.yaml").to_dict()
        saved["expect"]["upgrades"] += 1
        return imported("game.json", json.dumps(saved).encode(), {}, lambda: 0), saved

    referee, saved = opened("an-upgrade-on-a-download-nobody-can-win")
    assert len(referee.game.log) == len(saved["steps"])
    with pytest.raises(InputError, match="do not lead to the table"):
        opened("an-upgrade-void-at-the-end")
