"""A broken file gets its file, line, cause and the nearest valid word."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.helpers import ROOT, SCENARIOS
from tutor.files.errors import InputError
from tutor.files.house_rules import load_house_rules

TOP = "game: like\nplayers: [Ana, Ben, Cho]\n"
STEP = TOP + "steps:\n  - "
BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)

BROKEN = [
    (STEP + "{by: Anna, do: draw}", 4, ["unknown player 'Anna'", "Did you mean 'Ana'"]),
    (STEP + "{by: Ana, do: chalenge}", 4, ["unknown move 'chalenge'", "'challenge'"]),
    (STEP + "{by: Ana, do: respond}", 4, ["unknown move 'respond'"]),
    (STEP + "by: Ana\n    do: launch\n    lkes: 1", 6, ["'lkes'", "Did you mean 'likes'"]),
    (STEP + "{by: Ana, doo: draw}", 4, ["'doo'", "Did you mean 'do'"]),
    (STEP + "{by: Ana}", 4, ["'do' is missing"]),
    (STEP + "{do: draw}", 4, ["needs 'by'"]),
    (STEP + "{by: Ana, do: challenge, likes: 1}", 4, ["needs 'target'"]),
    (STEP + "{by:Ana, do: draw}", 4, ["space after the colon"]),
    (STEP + "Ana draws", 4, ["must be a map"]),
    (STEP + "{by: Ana, do: launch, likes: -1}", 4, ["'likes' is negative"]),
    (STEP + "{by: Ana, do: launch, likes: 1.5}", 4, ["'likes'", "whole number", "'1.5'"]),
    (STEP + "{by: Ana, do: launch, likes: true}", 4, ["whole number"]),
    (STEP + "{by: Ana, do: launch, likes: 1000}", 4, ["'likes'", "999"]),
    (STEP + "{by: Ana, do: launch, likes: 1, fans: 3}", 4, ["either the flips or 'fans'"]),
    (STEP + "{by: Ana, do: draw, BY: Ben}", 4, ["repeated key 'BY'"]),
    (STEP + "{by: Ana, do: draw, expect: {illegal: like.update.drw}}", 4, ["'like.update.draw'"]),
    (STEP + "{by: Ana, do: draw, expect: {illegal: }}", 4, ["unknown rule id"]),
    (STEP + "{by: Ana, do: draw, expect: {fns: {}}}", 4, ["Did you mean 'fans'"]),
    (STEP + "{by: Ana, do: play, effects: [{do: gain_fan}]}", 4, ["effect", "'gain_fans'"]),
    (STEP + "{do: adjust, effects: [{do: gain_fans}]}", 4, ["needs 'who'"]),
    (STEP + "{do: queue, moves: []}", 4, ["at least one move"]),
    (STEP + "{do: queue, moves: [{do: queue, moves: [{do: timer_ends}]}]}", 4, ["another queue"]),
    (STEP + "{by: Ana, do: ally, helper: Ben, condition: rain}", 4, ["'if_met'"]),
    (STEP + "{by: Ana, do: draw\n  - {by: Ben, do: draw}", 5, ["not valid YAML", "line 4"]),
    (TOP + "steps:\n\t- {by: Ana, do: draw}", 4, ["tab"]),
    (TOP + "step: []", 3, ["Did you mean 'steps'"]),
    (TOP + "house_rules: {}\nhouse-rules: {}", 4, ["repeated key", "first on line 3"]),
    (TOP + "house_rules: {friend_cots: 2}", 3, ["unknown option", "'friend_cost'"]),
    (TOP + "house_rules: {ties_go_to: nobody}", 3, ["'ties_go_to'", "troll, tagged"]),
    (TOP + "house_rules: {friend_cost: 0}", 3, ["from 1 to 999"]),
    (TOP + "given: {phase: discusion}", 3, ["Did you mean 'discussion'"]),
    (TOP + "given: {fans: {Ana: 1, ana: 2}}", 3, ["repeated key 'ana'"]),
    (TOP + "given: {fans: [1, 2, 3]}", 3, ["goes by player"]),
    (TOP + "given:\n  hands: 40", 4, ["'hands' needs 40"]),
    (TOP + "packs: [mine.yaml]", 3, ["no pack file 'mine.yaml'"]),
    (TOP + "packs: [{name: X, cards: [{name: A}, {name: a}]}]", 3, ["listed twice"]),
    (TOP + "title: !!python/object:os.system x", 3, ["tags"]),
    (TOP + 'title: "\\e[31m"', 3, ["control character"]),
    (TOP + "title: *nowhere", 3, ["no anchor"]),
    (TOP + "title: &loop [*loop]", 3, ["no anchor"]),
    (TOP + "---\n" + TOP, 4, ["second document"]),
    (TOP + "format: 2\nnew_key: 1", 3, ["format 2", "Upgrade"]),
    (TOP + "steps: " + "[" * 5000, 3, ["nested too deep"]),
    (BOMB, 7, ["aliases"]),
    ("game: liek\nplayers: [A, B, C]", 1, ["Did you mean 'like'"]),
    ("gmae: like\nplayers: [A, B, C]", 1, ["Did you mean 'game'"]),
    ("players: [A, B, C]", 1, ["'game' is missing"]),
    ("game: like", 1, ["needs 'players'"]),
    ("game: like\nplayers: [A, B]", 2, ["3 to 8", "lists 2"]),
    (f"game: like\nplayers: {list(range(9))}", 2, ["3 to 8", "lists 9"]),
    ("game: phones\nplayers: [A, B]", 2, ["3 to 30", "lists 2"]),
    (f"game: phones\nplayers: {list(range(31))}", 2, ["3 to 30", "lists 31"]),
    ("game: like\nplayers: [Ana, Ben, ANA]", 2, ["two players are called 'ANA'"]),
    ("game: like\nplayers: Ana, Ben, Cho", 2, ["must be a list"]),
    ("game: like\noptions: {}", 1, ["--house-rules"]),
    ("# nothing yet\n", 1, ["empty"]),
    ("- a\n- b", 1, ["not a scenario"]),
    (b"game: like\n\x81\x8d", 2, ["not UTF-8 or UTF-16", "--encoding"]),
    (b"game: like\ntitle: \x01", 2, ["U+0001"]),
]


@pytest.mark.parametrize(("content", "line", "parts"), BROKEN, ids=[b[2][0] for b in BROKEN])
def test_the_error_names_file_line_and_cause(content, line, parts, write):
    path = write(content)
    (report,) = tutor.check(path)
    assert str(report.error).startswith(f"{path}, line {line}: ")
    assert [part for part in parts if part not in report.error.cause] == []


def test_the_size_limit_is_one_megabyte(write):
    padded = TOP + "#" * (1_000_000 - len(TOP))
    assert tutor.check(write(padded)).ok
    assert "1 MB" in tutor.check(write(padded + "#")).problems[0]


@pytest.mark.parametrize(
    "start", [STEP + "{by: Ana, do: launch, likes: 1000}\n", TOP + "given: {fans: {Ana: 5000}}\n"]
)
def test_a_huge_count_is_refused_before_the_rest_is_parsed(start, write):
    assert "999" in tutor.check(write(start + "\n\nmore: 1\nlater: ]]]")).problems[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("game: like\noptions: {cards_to_win: 3}", "line 2: unknown option 'cards_to_win'"),
        ("game: like\nrulings: [{id: a, text: b, amends: like.timr}]", "'like.timer'"),
        ("game: like\nrulings: [{id: a}]", "needs 'text'"),
        ("game: like\nrulings: [{id: a, text: b}, {id: A, text: c}]", "two rulings"),
        ("game: like\nformat: 3", "format 3"),
    ],
)
def test_broken_house_rules(content, cause, write):
    with pytest.raises(InputError, match=cause):
        load_house_rules(write(content))


SOUND = [
    *(path.read_bytes() for path in sorted(SCENARIOS.glob("*/games/*.yaml"))),
    *(path.read_bytes() for path in sorted((ROOT / "tests/samples").glob("*/[hp]*.yaml"))),
]
SCRAPS = [
    b"",
    b"[",
    b"]",
    b"{",
    b"}",
    b":",
    b",",
    b"\n",
    b"- ",
    b"null",
    b"[]",
    b"{}",
    b"*a",
    b"&a ",
]
SCRAPS += [b"-1", b"9" * 5000, b"\t", b"\xff", b"\0", b'"\\U99999999"', b'"\\ud800"', b"%YAML 9\n"]
SCRAPS += [b"? ", b"<<", b"!!set ", b"|\n", b"Ana", b"effects", b"deal: true\n", b"packs: x\n"]


@st.composite
def mangled(draw):
    pieces = re.findall(rb"\w+|\W", draw(st.sampled_from(SOUND)))
    for _ in range(draw(st.integers(1, 3))):
        scrap = st.sampled_from(SCRAPS) | st.sampled_from(pieces) | st.binary(max_size=4)
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(scrap)
    return b"".join(pieces)


@given(content=mangled())
@settings(max_examples=600)
def test_no_mangled_file_crashes_the_reader(content, write):
    path = write(content)
    for report in tutor.check(path.parent):
        told = json.loads(json.dumps(report.to_dict()))
        assert ("error" in told) != ("steps" in told)
        assert str(path.parent) in told.get("error", told["file"])
