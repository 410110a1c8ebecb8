"""Code pages, curly quotes, long names and mistyped words."""

import warnings

import pytest

from tests.helpers import RULESETS
from tutor.files.club import Club, load_club
from tutor.files.errors import InputError, InputNotice
from tutor.files.house_rules import house_rules_in
from tutor.files.packs import pack_in
from tutor.files.text import decode
from tutor.files.tree import parse
from tutor.files.write import to_yaml

LIKE = RULESETS["like"]


@pytest.mark.parametrize("name", ["Zoë", "€5", "½", "日本語のカード" * 20, "שלום", "😀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_no_notice(name, encoding):
    with warnings.catch_warnings(action="error"):
        assert decode(f"name\n{name}".encode(encoding)) == f"name\n{name}"


@pytest.mark.parametrize("name", ["Zoë", "€5", "“x”", "Øl", "É” Café"])
def test_cp1252_is_never_taken_for_another_code_page(name):
    with pytest.warns(InputNotice):
        assert decode(f"name\n{name}".encode("cp1252")) == f"name\n{name}"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Café", "mac_roman"), ("Łódź", "cp1250"), ("Вор", "cp1251"), ("猫", "shift_jis")],  # noqa: RUF001
)
def test_another_code_page_gets_a_notice(name, encoding):
    with pytest.warns(InputNotice, match="^box.csv: .*not UTF-8.*save it again as UTF-8"):
        decode(f"name\n{name}".encode(encoding), "box.csv")


@pytest.mark.parametrize("data", ["name\nCrème".encode("mac_roman"), b"\xef\xbb\xbfname\nCaf\xe9"])
def test_what_is_not_cp1252_either_is_refused_with_the_same_advice(data):
    with pytest.raises(InputError, match=r"line 2: .*not UTF-8.*save it again as UTF-8"):
        decode(data)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a: “Friday night”", "Friday night"),
        ("a: “Rule: #1, always” # ours", "Rule: #1, always"),
        ("a: “Two\n  lines”", "Two lines"),
        ("{a: “Take 2, then draw”, b: “x”}", "Take 2, then draw"),
        ("{“a”: “Say “hi”, then draw”}", "Say “hi”, then draw"),
        ("{a: \u2018Ana\u2019s, mine\u2019}", "Ana\u2019s, mine"),
        ("{a: „Eins, zwei“}", "Eins, zwei"),
        ('{a: “Half, mended"}', "Half, mended"),
        ("a: “Yes” or “No”", "“Yes” or “No”"),
        ("a: “Hello”\n  is said first", "“Hello” is said first"),
        ("a: Say, “hi”", "Say, “hi”"),
        ('a: "“Kept”"', "“Kept”"),
        ("a: |-\n  b: “Kept”", "b: “Kept”"),
    ],
)
def test_curly_quotes_count_as_quotes_only_round_a_whole_value(typed, meant):
    key, value = parse(typed).entries[0]
    assert (key.text, value.text) == ("a", meant)


@pytest.mark.parametrize("text", ["“Kept”", "\u2018Kept\u2019", "“Open", "“Yes”, he said", "“a”:b"])
def test_curly_quotes_in_our_own_files_are_kept(text):
    cards = [{"name": text, "text": "Shut”"}]
    pack = pack_in("a.yaml", to_yaml({"name": text, "cards": cards}), LIKE)
    assert (pack.name, pack.cards[0].name, pack.cards[0].text) == (text, text, "Shut”")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.csv", "name,text\n“Hello, world”"),
        ("a.yaml", "name: A\ncards: [{name: A, text: Say “one, two”}]"),
        ("a.yaml", "name: “Unclosed: pack\ncards: [{name: A}]"),
    ],
)
def test_curly_quotes_that_cannot_be_read_are_named_as_the_cause(file, text):
    with pytest.raises(InputError, match="curly"):
        pack_in(file, text, LIKE)


def refusal(line):
    with pytest.raises(InputError) as raised:
        house_rules_in("a.yaml", f"game: like\n{line}".encode(), "like")
    return raised.value.cause


@pytest.mark.parametrize(
    "option", ["no_repeat_tag", "max_rounds", "cards_to_win", "time_limit", "colour", "x", "_"]
)
def test_an_invented_option_gets_the_list_and_no_suggestion(option):
    cause = refusal(f"options: {{{option}: 1}}")
    assert "Did you mean" not in cause
    assert "friend_cost" in cause


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("options: {freind_cots: 1}", "friend_cost"),
        ("options: {Hand Limt: 1}", "hand_limit"),
        ("options: {ties: troll}", "ties_go_to"),
        ("options: {agreements: ture}", "true"),
        ("rulings: [{di: a, text: b}]", "id"),
        ("rulings: [{id: a, text: b, amends: countdown.once}]", "like.countdown.once"),
    ],
)
def test_a_typo_gets_its_word(line, meant):
    assert f"Did you mean '{meant}'?" in refusal(line)


def test_a_rule_id_is_not_close_just_for_naming_the_game():
    assert "Did you mean" not in refusal("rulings: [{id: a, text: b, amends: like.snacks}]")


def test_long_names_of_clubs_and_packs_are_kept_whole(write):
    name = "The Friday evening board game circle of the Old Town public library, second floor"
    club = load_club(name, [], [write("name,kind\nA,post", f"{name}.csv")])
    club = Club.from_json(club.to_json())
    assert (club.title, club.packs["like"][0].name) == (name, name)
