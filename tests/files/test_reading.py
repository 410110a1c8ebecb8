"""A file as people save it reads like a clean one."""

import json
import unicodedata

import pytest
from ruamel.yaml import YAML

import tutor

CLEAN = """\
game: like
title: Café night
players: [Zoë, José, Cho]
house_rules: {friend_cost: 2, agreements: false, ties_go_to: troll}
given:
  phase: discussion
  troll: Zoë
  fans: {Zoë: 3, José: 2, Cho: 1}
steps:
  - {by: Zoë, do: challenge, target: José, likes: 1, losers: 1}
  - {by: Cho, do: launch, likes: 1, expect: {illegal: like.alliance.terms}}
  - {by: José, do: launch, likes: 1}
  - {by: Zoë, do: whats_up}
  - {by: José, do: nothin, expect: {discussion_winner: Zoë}}
  - {by: Zoë, do: next_phase, to: new_friends}
  - {by: Zoë, do: buy, count: 2}
expect: {fans: {Zoë: 0, José: 1}, friends: {Zoë: 2}, launched: [José, Zoë]}
"""
HEAD, REST = CLEAN.split("house_rules", 1)
REST = "house_rules" + REST
AS_DATA = YAML(typ="safe").load(CLEAN)

VARIANTS = {
    "utf-8 with a BOM": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 without a BOM": CLEAN.encode("utf-16-le"),
    "comments": CLEAN.replace("like\n", "like #ours\n")
    .replace("night", "night # a comment")
    .replace("troll: Zoë", "troll: Zoë #first")
    .replace("steps:", "steps: #six\n  #- {do: draw}"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "upper case": HEAD + REST.upper(),
    "lower case": HEAD + REST.lower(),
    "keys in words": CLEAN.replace("house_rules", "House Rules").replace("_cost", "-cost"),
    "spoken": CLEAN.replace("whats_up", "What's up?")
    .replace("nothin", "Nothin'")
    .replace("challenge", "I tag you!")
    .replace("new_friends", "New Friends")
    .replace("game: like", "game: 'Like: The Social Game'"),
    "quoted numbers": CLEAN.replace(": 1", ': "1"').replace(": 2", ": '2'"),
    "decimal numbers": CLEAN.replace(": 3", ": 3.0"),
    "decomposed accents": HEAD + unicodedata.normalize("NFD", REST),
    "yes and no": CLEAN.replace("false", "No"),
    "tabs and no-break spaces": CLEAN.replace("game: ", "game:\t").replace("  - ", "\xa0 - "),
    "document marks": f"# Ours\n---\n{CLEAN}...\n",
    "in a code fence": f"```yaml\n{CLEAN}```\n",
    "anchors": CLEAN.replace("{by: Zoë, do: whats_up}", "{<<: &z {by: Zoë}, do: whats_up}").replace(
        "{by: Zoë, do: buy", "{<<: *z, do: buy"
    ),
    "json": json.dumps(AS_DATA),
    "json with tabs": json.dumps(AS_DATA, indent="\t", ensure_ascii=False),
}


def result(path):
    (report,) = tutor.check(path)
    assert report.problems == []
    return report.title, [step.verdict.to_dict() for step in report.steps]


@pytest.mark.parametrize("variant", VARIANTS)
def test_reads_like_the_clean_file(variant, write):
    assert result(write(VARIANTS[variant])) == result(write(CLEAN))


@pytest.mark.parametrize(
    "names",
    [("No", "007", "1.50"), ("on", "true", "7"), ("Null", "None", "0x10"), ("~", "1e3", "y")],
)
def test_names_are_always_text(names, write, tmp_path):
    text = CLEAN
    for old, new in zip(("Zoë", "José", "Cho"), names, strict=True):
        text = text.replace(old, new)
    path = write(text)
    assert list(result(path)[1][-1]["position"]["fans"]) == list(names)

    tutor.load(path).save(tmp_path / "saved.yaml")
    assert result(tmp_path / "saved.yaml")[1][-1]["position"]["discussion_winner"] == names[0]


def test_names_are_reported_as_players_spells_them(write):
    path = write('{"game": "phones", "players": ["McCoy \\ud83c\\udfb2", "STRASSE", "O\u2019Neil"],'
                 '"given": {"influencer": "o\'neil", "cards": {"straße": 2}}}')  # fmt: skip
    position = tutor.load(path).position
    assert position.influencer == "O\u2019Neil"
    assert position.cards == {"McCoy 🎲": 0, "STRASSE": 2, "O\u2019Neil": 0}


def test_a_pack_file_is_found_beside_its_scenario(write):
    write(
        "game: like\nname: Mine\ncards: [{name: Gift, effects: [{do: gain_fans}]}]", "a/mine.yaml"
    )
    path = write(
        "game: like\nplayers: [A, B, C]\npacks: [mine.yaml]\ngiven: {}\n"
        "steps: [{by: B, do: play, card: GIFT}]",
        "a/case.yaml",
    )
    assert tutor.load(path).position.fans == {"A": 0, "B": 1, "C": 0}
    assert [report.file for report in tutor.check(path.parent)] == [str(path)]
