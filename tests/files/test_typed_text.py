"""Code pages, curly quotes, long names and mistyped words."""

import warnings

import pytest

import tutor
from tests.files.test_spreadsheet import read
from tests.helpers import run
from tutor.files.club import Club, load_club
from tutor.files.code_pages import decodings
from tutor.files.errors import InputError
from tutor.files.house_rules import house_rules_in
from tutor.files.text import decode
from tutor.files.tree import parse
from tutor.files.write import to_yaml
from tutor.games.like.rules.cards import Card


@pytest.mark.parametrize("name", ["Zoë", "€5", "½", "日本語のカード" * 20, "שלום", "😀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_no_notice(name, encoding):
    with warnings.catch_warnings(action="error"):
        assert decode(f"name\n{name}".encode(encoding)) == f"name\n{name}"


CODE_PAGES = {"Zoë": "cp1252", "Crème": "mac_roman", "Łódź": "cp1250", "猫": "shift_jis"}
CODE_PAGES |= {"Вор": "cp1251"}  # noqa: RUF001


@pytest.mark.parametrize(("name", "encoding"), CODE_PAGES.items())
def test_a_code_page_is_never_guessed_and_is_read_once_named(name, encoding):
    data = f"name\n{name}".encode(encoding)
    with pytest.raises(InputError, match=r"line 2: .*--encoding.*save it again as UTF-8"):
        decode(data)
    assert decode(data, encoding=encoding) == f"name\n{name}"
    assert decode(name.encode(), encoding=encoding) == name
    assert [name] in [one.lines for one in decodings(data)]


def test_the_lines_shown_tell_every_encoding_from_the_others():
    offered = decodings("Zoë\nCafé\nNoël\nZoé\nAyşe".encode("cp1254"))
    assert len({tuple(one.lines) for one in offered}) == len(offered)
    assert ["Zoë", "Café", "Ayşe"] in [one.lines for one in offered]


def test_the_commands_take_an_encoding(write):
    sheet = write("name\nŁódź".encode("cp1250"), "box.csv")
    refused, unknown = run("cards", "like", sheet), run("cards", "like", sheet, "--encoding=base64")
    assert (refused.returncode, "--encoding" in refused.stderr) == (2, True)
    assert (unknown.returncode, "unknown encoding 'base64'" in unknown.stderr) == (2, True)
    text = "game: like\nplayers: [Łucja, B, C]\npacks: [box.csv]\ngiven: {}\n"
    case = write(f"{text}steps: [{{by: B, do: play, card: ŁÓDŹ}}]".encode("cp1250"))
    assert "B plays “Łódź”" in run("check", case, "--encoding", "cp1250").stdout


@pytest.mark.parametrize(
    "card",
    [
        "- name: A\n  text: A photo tagged #nofilter on your feed",
        "- name: A\n  text: #nofilter photos count",
        "- name: A\n  text: A photo tagged\n    #nofilter",
        "- name: Fan #nofilter",
        "- {name: A, text: A photo tagged #nofilter}",
    ],
)
def test_text_is_never_cut_at_a_hashtag(card):
    with pytest.raises(InputError, match=r"line \d: .*'#nofilter.*Put quotes"):
        read(f"name: Ours\ncards:\n{card}\n", name="a.yaml")


def test_quotes_keep_a_hashtag_and_a_comment_stays_one():
    text = (
        "name: A # ours\ncards:\n- name: 'B #1' #2\n  text: C#d\n  #kind: profile\n  copies: 2 #x"
    )
    pack = read(text, name="a.yaml")
    assert (pack.name, pack.cards) == ("A", (Card(name="B #1", text="C#d", copies=2),))


def test_a_player_is_not_mistaken_for_another_at_a_hashtag(write):
    text = "game: like\nplayers: [Ana, 'Ana #2', Cho]\ngiven:\n  troll: Ana #2\n"
    assert tutor.load(write(text)).position.troll == "Ana #2"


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
    pack = read(to_yaml({"name": text, "cards": cards}), name="a.yaml")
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
        read(text, name=file)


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
