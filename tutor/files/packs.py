"""Card packs: the practice pack, a file, or a pack written out in a scenario."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from msgspec.structs import replace

from tutor.engine.fields import MAX_COUNT
from tutor.engine.own.rule import MOST_RULES, ON_PLAY
from tutor.engine.ruleset import Pack, Ruleset
from tutor.engine.words import fold, listed, typed_name
from tutor.files import formats
from tutor.files import shapes as s
from tutor.files.csv_text import cell_of, csv_rows, to_csv
from tutor.files.errors import InputError, InputNotice, in_file, on_line, quoted
from tutor.files.header import header, read_header
from tutor.files.own_rules import card_shapes
from tutor.files.records import RecordShape
from tutor.files.shapes import Names, entry, items_in
from tutor.files.spreadsheet import CardSheet
from tutor.files.text import MAX_BYTES, ZIP, decode, named_encoding, read_bytes, within_limit
from tutor.files.tree import Map, Node, Scalar, from_python, parse
from tutor.files.workbook import sheets_in, to_workbook
from tutor.spec import installed

PRACTICE = "practice"
MAX_CARDS = 5_000
_PACK_SIZE = f"a pack holds 1 to {MAX_CARDS} cards."
_CARDS_KEY = re.compile(r"^cards: *\|?-?$", re.MULTILINE)
_NAME_KEY = re.compile(r"^name:", re.MULTILINE | re.IGNORECASE)
_KEYS = ("name", "note", "practice", "cards")


@cache
def card_shape(ruleset: Ruleset) -> RecordShape:
    if ruleset.card is None:
        raise InputError(f"{ruleset.title} has no card packs.")
    return RecordShape(ruleset.card, ruleset, given=card_shapes(ruleset))


def read_card(written: Mapping[str, Any], ruleset: Ruleset) -> Any:
    return card_shape(ruleset).read(from_python(written), "card", Names())


def pack_shape(ruleset: Ruleset) -> s.Keys:
    cards = s.ShortOrFull(s.Phrase(r"\n"), s.ListOf(card_shape(ruleset)))  # the text is CSV
    shapes = {"name": s.Name(), "note": s.Text(), "practice": s.Truth(), "cards": s.Raw(cards)}
    return s.Keys({**header(), **shapes}, ("name", "cards"))


def is_pack(node: Node) -> bool:
    return bool(entry(node, "cards")) and not entry(node, "players")


def read_pack(node: Node, ruleset: Ruleset | None = None) -> Pack:
    """Inside a scenario, a pack may leave its game out."""
    if ruleset is None or not isinstance(node, Map) or entry(node, "game"):
        own = read_header(node, "card pack", _KEYS)
        if ruleset and own is not ruleset:
            raise InputError(f"this pack is for {own.key}, not {ruleset.key}.", node.line)
        ruleset = own
    found = pack_shape(ruleset).read(node, "card pack", Names())
    given = found["cards"]
    if isinstance(given, Scalar) and "\n" in given.text:
        keys = card_shape(ruleset).keys
        sheet = CardSheet(csv_rows(given.text, keys, given.line or 0), keys)
        cards = _with_cards({}, sheet.cards(), ruleset, add_up=True)
        _give_notice(found["name"], sheet.notices())
    else:
        cards = _with_cards({}, items_in(given, "cards"), ruleset)
    with on_line(given.line):
        return _pack(found["name"], cards, found.get("note", ""), found.get("practice", False))


def pack_in(
    file_name: str, content: bytes, games: Sequence[Ruleset], encoding: str = ""
) -> tuple[Ruleset, Pack]:
    """Returns the game that a file's pack is for, and the pack. A sheet's has the file's name."""
    if content.startswith(ZIP):
        tabs = sheets_in(content) or {"": []}
        sheets = {
            game: [CardSheet(rows, card_shape(game).keys, tab) for tab, rows in tabs.items()]
            for game in games
        }
    else:
        text = decode(content, encoding=encoding)
        if _is_yaml(file_name, text):
            node = parse(text)
            game = read_header(node, "card pack", _KEYS) if games[1:] else games[0]
            return game, read_pack(node, game)
        with _on_rows():
            keys = {game: card_shape(game).keys for game in games}
            sheets = {game: [CardSheet(csv_rows(text, keys[game]), keys[game])] for game in games}
    game = max(games, key=lambda game: max(sheet.fit() for sheet in sheets[game]))
    if games[1:] and not any(sheet.header.places for sheet in sheets[game]):
        needs = [f"{quoted(sheets[one][0].needed[0])} for {one.title}" for one in games]
        raise InputError(f"these are no game's cards. A header row needs {listed(needs, 'or')}.")
    return game, _from_sheets(file_name, sheets[game], game)


def load_pack(path: Path, games: Sequence[Ruleset]) -> tuple[Ruleset, Pack]:
    with in_file(path):
        return pack_in(path.name, read_bytes(path), games, named_encoding())


def pack_as_csv(pack: Pack, ruleset: Ruleset) -> str:
    columns = card_shape(ruleset).keys.shapes
    # Without the mark, Excel reads UTF-8 as cp1252.
    text = "\ufeff" + to_csv(write_pack(pack, ruleset)["cards"], columns, "\r\n")
    if len(text.encode()) > MAX_BYTES:
        text = "\ufeff" + with_cards_as_csv(write_pack(pack, ruleset), ruleset)["cards"]
    return within_limit(text)


def pack_as_workbook(pack: Pack, ruleset: Ruleset) -> bytes:
    """Its cells are those of the CSV, so that it is as safe when it is saved as one."""
    pack_as_csv(pack, ruleset)  # refuses what would be too large to read back
    cards, keys = write_pack(pack, ruleset)["cards"], list(card_shape(ruleset).keys.shapes)
    rows = [
        [card[key] if type(card.get(key)) is int else cell_of(key, card.get(key)) for key in keys]
        for card in cards
    ]
    return to_workbook([keys, *rows])


def with_cards_as_csv(written: Mapping[str, Any], ruleset: Ruleset) -> dict[str, Any]:
    """Returns a written pack in its shortest form, which does not repeat each card's keys."""
    cards = written["cards"]
    used = [key for key in card_shape(ruleset).fields if any(key in c for c in cards)]
    return {**written, "cards": to_csv(cards, used, "\n")}


@cache
def practice_pack(ruleset: Ruleset) -> Pack:
    card_shape(ruleset)  # a game with no cards has no such file
    source = installed()[ruleset.key].folder / "rules" / "practice-pack.yaml"
    return read_pack(parse(source.read_text("utf-8")), ruleset)


def read_packs(node: Node, ruleset: Ruleset, folder: Path | None) -> tuple[Pack, ...]:
    """A visitor's upload has no `folder`, so that it cannot name the server's files."""
    packs, total = [], 0
    for item in items_in(node, "packs"):
        packs.append(_named_pack(item, ruleset, folder))
        total += sum(card.copies for card in packs[-1].cards)
        if total > MAX_CARDS:
            raise InputError(f"the packs hold more than {MAX_CARDS} cards in all.", item.line)
    return tuple(packs)


def write_pack(pack: Pack, ruleset: Ruleset) -> dict[str, Any]:
    found = {
        "format": formats.FILES,
        **{key: value for key in _KEYS if (value := getattr(pack, key))},
    }
    return pack_shape(ruleset).write(found, Names())


def pack_file(pack: Pack, ruleset: Ruleset) -> dict[str, Any]:
    """In a file of its own, a pack says which game it is for."""
    return {"format": formats.FILES, "game": ruleset.key} | write_pack(pack, ruleset)


def _named_pack(node: Node, ruleset: Ruleset, folder: Path | None) -> Pack:
    if isinstance(node, Map):
        return read_pack(node, ruleset)
    name = s.Label().read(node, "packs", Names())
    if fold(name) == PRACTICE:
        return practice_pack(ruleset)
    if folder is None:
        cause = f"the pack file {quoted(name)} cannot be opened here. Write its cards in its place."
        raise InputError(cause, node.line)
    path = folder / name.replace("\\", "/")
    if not os.path.isfile(path):  # Path.is_file raises on an over-long name
        raise InputError(
            f"no pack file {quoted(name)} beside this one. The built-in pack is '{PRACTICE}'.",
            node.line,
        )
    return load_pack(path, [ruleset])[1]


def _is_yaml(file_name: str, text: str) -> bool:
    written = PurePath(file_name).suffix.lower() in (".yaml", ".yml", ".json")
    return written or bool(_CARDS_KEY.search(text) and _NAME_KEY.search(text))


def _from_sheets(file_name: str, sheets: Sequence[CardSheet], ruleset: Ruleset) -> Pack:
    read = [sheet for sheet in sheets if sheet.has_cards] or sheets[:1]
    # Beside real cards, a tab with only a column of names is likelier to list people.
    read = [sheet for sheet in read if sheet.is_plainly_cards] or read[:1]
    cards: dict[str, Any] = {}
    notices = []
    for sheet in sheets:
        tab = f"sheet {quoted(sheet.name)}" if sheets[1:] else ""
        if sheet not in read:
            notices.append(f"Skipped the {tab}.")
            continue
        with _on_rows(tab):
            cards = _with_cards(cards, sheet.cards(), ruleset, add_up=True)
        notices += [f"In the {tab}: {notice}" if tab else notice for notice in sheet.notices()]
    name = Scalar(typed_name(PurePath(file_name).stem) or "My cards")
    pack = _pack(s.Name().read(name, "name", Names()), cards)
    _give_notice(file_name, notices)
    return pack


def _with_cards(
    earlier: Mapping[str, Any], items: Iterable[Node], ruleset: Ruleset, *, add_up: bool = False
) -> dict[str, Any]:
    """Returns the cards by name. `add_up` is for sheets, which often have a row for each copy."""
    cards = dict(earlier)
    for item in items:
        card = card_shape(ruleset).read(item, "card", Names())
        if twin := cards.get(fold(card.name)):
            if not add_up or replace(card, copies=twin.copies) != twin:
                raise InputError(f"{quoted(card.name)} is listed twice; use 'copies'.", item.line)
            card = replace(card, copies=card.copies + twin.copies)
            if card.copies > MAX_COUNT:
                raise InputError(f"{quoted(card.name)} has over {MAX_COUNT} copies.", item.line)
        cards[fold(card.name)] = card
        if len(cards) > MAX_CARDS:
            raise InputError(_PACK_SIZE, item.line)
    return cards


def _pack(name: str, cards: Mapping[str, Any], note: str = "", practice: bool = False) -> Pack:
    if not 0 < sum(card.copies for card in cards.values()) <= MAX_CARDS:
        raise InputError(_PACK_SIZE)
    pack = Pack(name, tuple(cards.values()), note, practice)
    if sum(rule.on != (ON_PLAY,) for rule in pack.rules) > MOST_RULES:
        raise InputError(f"a pack's cards have at most {MOST_RULES} rules 'while_in_play' in all.")
    return pack


@contextmanager
def _on_rows(tab: str = "") -> Iterator[None]:
    """A spreadsheet's owner sees rows, and not lines."""
    try:
        yield
    except InputError as error:
        place = ", ".join(filter(None, (tab, f"row {error.line}")))
        raise InputError(f"{place}: {error.cause}") from None


def _give_notice(source: str, notices: Iterable[str]) -> None:
    if said := " ".join(notices):
        warnings.warn(f"{source}: {said}", InputNotice, stacklevel=1)
