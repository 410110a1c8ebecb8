from xml.etree import ElementTree

import networkx as nx
import pytest

import tutor
from tests.helpers import HOSTILE_NAMES, THREE


def discussion(players=THREE, **more):
    return tutor.Game("like", players, given={"phase": "discussion", "fans": 3}, **more)


def test_the_public_api_is_small():
    names = (
        "Answer Game InputError Offer Position Reply Report Verdict ask check load odds outcomes"
    )
    assert tutor.__all__ == names.split()


def test_judge_changes_nothing_and_play_does():
    game = discussion()
    before = game.position
    verdict = game.judge("challenge", "Ana", target="Ben", likes=1)
    assert verdict.position.tagged == "Ben"
    assert game.position == before
    game.play("challenge", "Ana", target="Ben", likes=1)
    assert game.position == verdict.position


def test_a_refusal_gives_rule_basis_numbers_and_what_is_possible():
    verdict = discussion().play("challenge", "Ana", target="Ben", fans=5)
    assert not verdict
    assert (verdict.rules[0], verdict.basis) == ("like.launch.supply", "rulebook")
    assert verdict.reason == "Ana has 3 Fans to Launch, not 5."
    assert verdict.instead[0].startswith("Ana may Challenge Ben or Cho with 1 to 3 Fans")


def test_a_refusal_cites_every_rule_that_was_broken():
    verdict = discussion().play("challenge", "Ben", target="Cho", fans=5)
    assert verdict.rules == ("like.challenge.once", "like.launch.supply")


def test_a_ruling_is_named_as_ours_with_its_reason_and_other_reading():
    verdict = tutor.Game("like", THREE, given={"hands": 3}).play("draw", "Ana")
    assert verdict.basis == "ruling"
    assert "Our ruling, not the book's" in verdict.reason
    assert verdict.rulings[0].why in verdict.reason
    (other,) = verdict.other_readings
    assert (other.option, other.value) == ("troll_draw", "full_then_discard")
    assert "Ana draws 2 cards" in other.difference


def test_the_other_reading_is_left_out_where_it_changes_nothing():
    verdict = tutor.Game("like", THREE, given={"hands": 2}).play("draw", "Ana")
    assert (verdict.basis, verdict.other_readings) == ("rulebook", ())


@pytest.mark.parametrize(
    ("options", "basis"),
    [
        ({"friend_cost": 2}, "house_rule"),
        ({"friend_cost": 3}, "rulebook"),
        ({"hand_limit": 9}, "rulebook"),
    ],
)
def test_a_house_rule_is_the_basis_only_where_it_matters(options, basis):
    given = {"phase": "new_friends", "fans": 3, "launched": ["Ana"]}
    assert (
        tutor.Game("like", THREE, given=given, house_rules=options).play("buy", "Ana").basis
        == basis
    )


def test_offers_name_their_choices():
    offer = next(offer for offer in discussion().offers("ana") if offer.do == "challenge")
    assert offer.choices == {"fans": range(1, 4), "target": ("Ben", "Cho")}


def test_undo_is_a_shorter_list_and_buys_no_new_flip():
    game = tutor.Game("like", THREE, given={"phase": "discussion", "fans": 200})
    start = game.position
    first = game.play("challenge", "Ana", target="Ben", fans=200)
    assert game.undo() is first
    assert (game.position, game.log, game.undo()) == (start, (), None)
    assert game.play("challenge", "Ana", target="Ben", fans=200).move == first.move


def test_the_seed_decides_the_deal():
    def hands(seed):
        return tutor.Game("like", THREE, deal=True, seed=seed).to_dict()["given"]["hands"]

    assert hands(1) == hands(1) != hands(2)


def test_a_field_named_with_is_written_with_an_underscore():
    assert discussion().play("agree", "Ana", with_="Ben", fans=1).move["with"] == "Ben"


def test_a_mistyped_argument_is_an_error_not_a_verdict():
    with pytest.raises(tutor.InputError, match="Did you mean 'target'"):
        discussion().play("challenge", "Ana", traget="Ben")
    with pytest.raises(AttributeError, match="it has phase"):
        _ = discussion().position.fanz


def test_the_graph_is_networkx_frozen_and_marks_the_path():
    game = discussion()
    game.play("challenge", "Ana", target="Ben", likes=1)
    assert isinstance(game.graph, nx.DiGraph)
    assert nx.is_frozen(game.graph)
    groups = ElementTree.fromstring(game.graph._repr_svg_()).findall("{*}g")

    def marked(word, key):
        return [group.get(key) for group in groups if word in group.get("class").split()]

    assert marked("current", "data-state") == ["discussion.tagged"]
    assert marked("visited", "data-state") == ["discussion", "discussion.tagged"]
    assert marked("taken", "data-target") == ["discussion.tagged"]


def test_names_stay_text_in_every_drawing():
    game = discussion(HOSTILE_NAMES)
    first, second, third = HOSTILE_NAMES
    legal = game.play("challenge", first, target=second, likes=1)
    illegal = game.play("launch", third, likes=1)
    assert f"{first} Challenges {second}" in legal.summary
    for page in (game, legal, illegal):
        assert "<img" not in page._repr_html_()
    for position in (game.position, tutor.Game("phones", HOSTILE_NAMES).position):
        titles = ElementTree.fromstring(position._repr_svg_()).findall(".//{*}title")
        assert [title.text for title in titles] == HOSTILE_NAMES


def test_a_failed_save_loses_nothing(tmp_path, monkeypatch):
    path = tmp_path / "game.yaml"
    path.write_text("before")
    monkeypatch.setattr("tutor.files.write.MAX_BYTES", 10)
    monkeypatch.setattr("tutor.files.text.MAX_BYTES", 10)
    with pytest.raises(tutor.InputError, match="too large"):
        discussion().save(path)
    assert path.read_text() == "before"


def test_load_refuses_a_game_that_does_not_replay(write):
    path = write("game: phones\nplayers: [A, B, C]\nsteps:\n  - {by: B, do: draw}")
    with pytest.raises(tutor.InputError, match="line 4: this move is illegal"):
        tutor.load(path)
