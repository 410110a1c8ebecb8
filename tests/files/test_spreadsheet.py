import csv
import io
import json
import zipfile
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

import tutor
from tests.helpers import ROOT, RULESETS, run
from tests.own_rules.random_rules import random_pack
from tutor.engine.ruleset import Pack
from tutor.files.club import load_club
from tutor.files.errors import InputNotice
from tutor.files.packs import pack_as_csv, pack_as_workbook, pack_in, practice_pack, read_pack
from tutor.files.tree import from_python
from tutor.games.like.rules.cards import Card

LIKE, PHONES = RULESETS.values()
SAMPLE = ROOT / "tests/samples/format-1/cards.csv"
CLEAN = SAMPLE.read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def read(content, ruleset=LIKE, name="box.csv", encoding=""):
    content = content.encode() if isinstance(content, str) else content
    return pack_in(name, content, [ruleset], encoding)[1]


def workbook(hidden=(), **tabs):
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def saved(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def test_the_sample_of_format_1_opens_whole():
    pickpocket, critic, sidekick, mystery = read(CLEAN).cards
    assert pickpocket.read_back(LIKE.language) == (
        "Choose a player as the target. You take 2 Fans from the target, and you draw 1 card."
    )
    assert (pickpocket.copies, pickpocket.text) == (2, "Take 2 Fans, then draw.")
    assert (critic.name, critic.kind, critic.uses_per_round) == ("Café Critic", "profile", 1)
    assert (sidekick.effects, sidekick.beside, mystery.effects) == ((), True, None)


SAVED_AS = {
    "semicolons": saved(ROWS, delimiter=";"),
    "tabs in UTF-16": saved(ROWS, delimiter="\t").encode("utf-16"),
    "a BOM": CLEAN.encode("utf-8-sig"),
    "a workbook": workbook(Cards=[[int(c) if c.isdigit() else c for c in row] for row in ROWS]),
    "a workbook with a title": workbook(Cards=[["Our cards"], [], *(["", *row] for row in ROWS)]),
    "a sep line": "sep=;\n" + saved(ROWS, delimiter=";"),
    "a title": saved([["Cards, all of them", "", ""], [], *ROWS], delimiter=";"),
    "a title that is a column's name": saved([["Name"], *ROWS]),
    "blank rows": saved([[], ROWS[0], [""] * 7, *ROWS[1:3], [], *ROWS[3:], [" "]]),
    "loud headers": saved([[h.upper().replace("_", " ") for h in ROWS[0]], *ROWS[1:]]),
    "other headers": saved([["Card name", "Type", "Description", "Qty", *ROWS[0][4:]], *ROWS[1:]]),
    "empty columns": saved([["", *row, "", ""] for row in ROWS], quoting=csv.QUOTE_ALL),
    "columns turned round": saved([row[::-1] for row in ROWS]),
    "pasted from a chat": f"```csv\n{CLEAN}```\n",
    "a repeated header": saved([*ROWS[:2], ROWS[0], *ROWS[2:]]),
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_it_reads_like_the_clean_file(content):
    assert read(content) == read(CLEAN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "row 1: a header row needs the column 'name'"),
        ("Title row\n\nname,copies\nA,1\n\nB,two", "row 6: 'copies' must be a whole number"),
        ("name,kind\nA,psot", "row 2: .*Did you mean 'post'"),
        ("name,copis\nA,1", "row 1: unknown column 'copis'. Did you mean 'copies'"),
        ("name,text\nA,one, two", "row 2: 'two' is under no column"),
        ('name,text\nA,"open\nB,b', "row 2: a quotation mark is not closed"),
        ("name,text\n,nameless", "row 2: .*needs 'name'"),
        ("name\nA\na", "row 3: 'a' is listed twice"),
        ("name,effects\nA,gain_fan", "row 2: .*Did you mean 'gain_fans'"),
        ("name,effects\nA,gain_fans count=", "row 2: .* is not an effect"),
        ("name,copies\nA,2\nTotal,2", "row 3: 'Total' looks like a total"),
        ("name,Name\nA,B", "row 1: two columns mean 'name'"),
        ("name,kind\n", "row 1: there is no card"),
        (b"PK\x03\x04rest", "not an .xlsx workbook"),
        (b"\xd0\xcf\x11\xe0rest", "as CSV or as .xlsx"),
        (workbook(A=[["name", "qty"], ["A", "=1+1"]]), "row 2: .*not '=1\\+1'"),
        (workbook(Posts=[["name"], ["A"]], Profiles=[["name"], ["A"]]), "sheet 'Profiles', row 2"),
        (workbook(A=[]), "a header row needs"),
    ],
    ids=lambda value: str(value)[:20] if value[:2] != b"PK" else "workbook",
)
def test_an_error_names_the_row_and_the_cause(content, cause):
    with pytest.raises(tutor.InputError, match=cause):
        read(content)


DESIGNERS = {
    "art and cost": (
        "#,Name,Quantity,Description,Art,Cost\n1,Fox,2,Take 2 Fans.,a.png,1\n2,,,,,",
        [{"name": "Fox", "text": "Take 2 Fans.", "copies": 2}],
        "Skipped the columns '#', 'Art' and 'Cost'.",
    ),
    "prose effects": (
        "Name,Title,Effect\nFox,Sly,Draw cards.\nOwl,Wise,draw_cards",
        [
            {"name": "Fox", "text": "Draw cards."},
            {"name": "Owl", "effects": [{"do": "draw_cards"}]},
        ],
        "Skipped the column 'Title'.",
    ),
    "rules text": (
        ",Card,Description,Rules text,Effects\n0,Fox,Sly.,Once a round.,Take 2 Fans.",
        [{"name": "Fox", "text": "Once a round. Take 2 Fans."}],
        "Skipped the columns number 1 and 'Description'.",
    ),
    "cut cards, and a row a copy": (
        "Qty,Title\n2,Fox\n0,Cut\n1,Fox",
        [{"name": "Fox", "copies": 3}],
        "Left out 1 row with a quantity of 0.",
    ),
    "prompts": (
        'Prompt\nShow your oldest, worst photo.\n"Find a hat, quickly."',
        [
            {"type": "like", "text": t}
            for t in ("Show your oldest, worst photo.", "Find a hat, quickly.")
        ],
        "Took 2 rows with no type as Like cards.",
    ),
    "prompts with titles": (
        "Title,Prompt\nHats,Find a hat.",
        [{"type": "like", "text": "Find a hat."}],
        "Skipped the column 'Title'. Took 1 row with no type as Like cards.",
    ),
    "typed prompts": (
        "Title,Category,Effect\nHats,Download,Find a hat.",
        [{"type": "download", "text": "Find a hat."}],
        "Skipped the column 'Title'.",
    ),
    "tabs": (
        workbook(
            Credits=[["Name", "Role"], ["Ana", "Art"]],
            Deck=[["Name", "Qty"], ["Fox", 2.0]],
            Profiles=[["Name"], ["Owl"]],
            Old=[["Name", "Qty"], ["Cut", 1]],
            hidden=["Old"],
        ),
        [{"name": "Fox", "copies": 2}, {"name": "Owl", "kind": "profile"}],
        "Skipped the sheet 'Credits'. "
        "In the sheet 'Profiles': Took 1 row with no kind as Profile cards.",
    ),
}


@pytest.mark.parametrize(("content", "cards", "notice"), DESIGNERS.values(), ids=DESIGNERS)
def test_a_designers_sheet_is_read_for_its_game_and_says_what_was_skipped(
    content, cards, notice, write
):
    with pytest.warns(InputNotice) as heard:
        club = load_club(None, [], [write(content, "box.csv")])
    ((pack,),) = json.loads(club.to_json())["packs"].values()
    assert (pack["game"], pack["cards"]) == ("phones" if "type" in cards[0] else "like", cards)
    assert [str(one.message) for one in heard] == [f"box.csv: {notice}"]


def test_a_faulty_sheet_of_one_game_is_not_read_as_the_others(write):
    with pytest.raises(tutor.InputError, match="listed twice"):
        load_club(None, [], [write("name,text\nFox,One.\nFox,Two.", "box.csv")])


def test_a_workbook_has_the_same_limits_once_unpacked():
    with pytest.raises(tutor.InputError, match="cells hold more than the limit of 1 MB"):
        read(workbook(Cards=[["name", "text"], *([n, "x" * 30_000] for n in range(40))]))
    padded = io.BytesIO(workbook(Cards=ROWS))
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", " " * 6_000_000)
    with pytest.raises(tutor.InputError, match="unpacked"):
        read(padded.getvalue())


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_an_export_reads_back(ruleset):
    pack = practice_pack(ruleset)
    assert read(pack_as_csv(pack, ruleset), ruleset).cards == pack.cards


@settings(max_examples=200, deadline=None)
@given(st.text("=+-@' \",;\na1", min_size=1, max_size=6).map(str.strip))
def test_exported_text_is_never_a_formula_and_comes_back_whole(text):
    pack = Pack("box", (Card(name="=1+1", text=text),))
    written = pack_as_csv(pack, LIKE)
    cells = [cell for row in csv.reader(io.StringIO(written)) for cell in row]
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    assert read(written) == pack


def test_a_scenario_mixes_a_csv_pack_with_others():
    given = {"fans": {"Ben": 3}, "hands": {"Ana": ["Pickpocket"]}}
    game = tutor.Game("like", ["Ana", "Ben", "Cho"], packs=["practice", SAMPLE], given=given)
    assert game.play("play", "Ana", card="pickpocket", target="Ben").position.fans["Ana"] == 2


def test_the_command_converts_a_pack(write):
    as_yaml = write(run("cards", "like", SAMPLE).stdout, "cards.yaml")
    assert read(run("cards", "like", as_yaml, "--format", "csv").stdout) == read(CLEAN)
    assert len(json.loads(run("cards", "like", SAMPLE, "--json").stdout)["cards"]) == 4
    refused = run("cards", "phones", SAMPLE)
    assert (refused.returncode, "cards.csv: row 2" in refused.stderr) == (2, True)


def test_a_sheet_carries_any_card_whole_and_has_no_formula():
    cards = [*random_pack(Random(0), 60)["cards"], {"name": "=1+1", "effects": [{"do": "win"}]}]
    cards += [{"name": "#N/A", "text": "'@x", "only_when": ["-1 < round", 'you.role = "a; b"']}]
    pack = read_pack(from_python({"name": "box", "cards": cards}), LIKE)
    book = pack_as_workbook(pack, LIKE)
    assert read(book) == read(pack_as_csv(pack, LIKE)) == pack
    cells = [cell for row in load_workbook(io.BytesIO(book)).active for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert not any(str(cell.value).startswith(("=", "+", "-", "@")) for cell in cells)


def test_a_cards_rules_can_be_typed_into_a_sheet():
    (card,) = read(
        "Name|Type|Effects|Only When|While In Play\n"
        "Fox|Profile|gain_fans count=you.friends + 1|you = troll; round > 1|forbid: buy"
    ).cards
    assert card.read_back(LIKE.language).startswith(
        "Nobody may buy Friends. When activated: You gain N Fans, where N is your Friend count "
        "plus 1. Use it only when you are the Troll and the round is more than 1."
    )


@pytest.mark.parametrize("words", ["Swap hands", "Win", "End game", "{do it}", "counter=attack"])
def test_a_designers_own_words_are_never_taken_for_rules(words):
    with pytest.warns(InputNotice, match="Skipped the columns 'Only when' and 'While in play'"):
        (card,) = read(f"Name,Effects,Only when,While in play\nFox,{words},Fans > 3,Be nice").cards
    assert card == Card(name="Fox", text=words)
