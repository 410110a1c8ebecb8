"""Card packs: the practice pack, a file, or a pack written out in a scenario."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from tutor.engine.ruleset import Pack, Ruleset
from tutor.engine.words import fold, typed_name
from tutor.files import formats
from tutor.files.errors import InputError, in_file, quoted
from tutor.files.header import header, read_header
from tutor.files.records import Record, record
from tutor.files.shapes import Keys, ListOf, Name, Names, Raw, Schema, Shape, Text, Truth, entry
from tutor.files.spreadsheet import card_rows, to_csv
from tutor.files.text import MAX_BYTES, read_text, within_limit
from tutor.files.tree import Map, Node, Scalar, parse
from tutor.spec import installed

PRACTICE = "practice"
MAX_CARDS = 5_000
_CARDS_KEY = re.compile(r"^cards: *\|?-?$", re.MULTILINE)
_NAME_KEY = re.compile(r"^name:", re.MULTILINE | re.IGNORECASE)
PACK_KEYS: dict[str, Shape] = {"name": Name(), "note": Text(), "practice": Truth(), "cards": Raw()}


class _Cards(ListOf):
    def schema(self) -> Schema:
        return {"anyOf": [super().schema(), {"type": "string", "pattern": "\\n"}]}


def card_shape(ruleset: Ruleset) -> Record:
    if ruleset.card is None:
        raise InputError(f"{ruleset.title} has no card packs.")
    return record(ruleset.card, ruleset)


def pack_shape(ruleset: Ruleset) -> Keys:
    cards = _Cards(card_shape(ruleset))
    return Keys({**header(), **PACK_KEYS, "cards": cards}, ("name", "cards"))


def is_pack(node: Node) -> bool:
    return isinstance(node, Map) and bool(entry(node, "cards")) and not entry(node, "players")


def read_pack(node: Node, ruleset: Ruleset | None = None) -> Pack:
    """Inside a scenario, a pack may leave its game out."""
    if ruleset is None or not isinstance(node, Map) or entry(node, "game"):
        own = read_header(node, "card pack", PACK_KEYS)
        if ruleset and own is not ruleset:
            raise InputError(f"this pack is for {own.key}, not {ruleset.key}.", node.line)
        ruleset = own
    found = Keys({**header(), **PACK_KEYS}, ("name", "cards")).read(node, "card pack", Names())
    cards: dict[str, Any] = {}
    listed = found["cards"]
    if isinstance(listed, Scalar) and "\n" in listed.text:
        listed = card_rows(listed.text, card_shape(ruleset).keys, listed.line or 0)
    for item in ListOf(Raw()).read(listed, "cards", Names()):
        card = card_shape(ruleset).read(item, "card", _roles(ruleset))
        if cards.setdefault(fold(card.name), card) is not card:
            raise InputError(f"{quoted(card.name)} is listed twice; use 'copies'.", item.line)
    if not 0 < sum(card.copies for card in cards.values()) <= MAX_CARDS:
        raise InputError(f"a pack holds 1 to {MAX_CARDS} cards.", found["cards"].line)
    note, practice = found.get("note", ""), found.get("practice", False)
    return Pack(found["name"], tuple(cards.values()), note, practice)


def is_spreadsheet(file_name: str, text: str) -> bool:
    written = PurePath(file_name).suffix.lower() in (".yaml", ".yml", ".json")
    return not (written or (_CARDS_KEY.search(text) and _NAME_KEY.search(text)))


def pack_in(file_name: str, text: str, ruleset: Ruleset) -> Pack:
    """A file's pack. One from a spreadsheet is named after its file."""
    if not is_spreadsheet(file_name, text):
        return read_pack(parse(text), ruleset)
    name = Scalar(typed_name(PurePath(file_name).stem) or "My cards")
    try:
        cards = card_rows(text, card_shape(ruleset).keys)
        return read_pack(Map([(Scalar("name"), name), (Scalar("cards"), cards)]), ruleset)
    except InputError as error:
        raise InputError(
            f"row {error.line}: {error.cause}" if error.line else error.cause
        ) from None


def pack_as_csv(pack: Pack, ruleset: Ruleset) -> str:
    columns = card_shape(ruleset).keys.shapes
    # Without the mark, Excel reads UTF-8 as cp1252.
    text = "\ufeff" + to_csv(write_pack(pack, ruleset)["cards"], columns, "\r\n")
    if len(text.encode()) > MAX_BYTES:
        text = "\ufeff" + with_cards_as_csv(write_pack(pack, ruleset), ruleset)["cards"]
    return within_limit(text)


def with_cards_as_csv(written: Mapping[str, Any], ruleset: Ruleset) -> dict[str, Any]:
    """A written pack in its shortest form, which does not repeat each card's keys."""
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
    for item in ListOf(Raw()).read(node, "packs", Names()):
        packs.append(_named_pack(item, ruleset, folder))
        total += sum(card.copies for card in packs[-1].cards)
        if total > MAX_CARDS:
            raise InputError(f"the packs hold more than {MAX_CARDS} cards in all.", item.line)
    return tuple(packs)


def write_pack(pack: Pack, ruleset: Ruleset) -> dict[str, Any]:
    found = {"format": formats.FILES, **{key: value for key, value in vars(pack).items() if value}}
    found["cards"] = found.pop("cards")
    return pack_shape(ruleset).write(found, _roles(ruleset))


def pack_file(pack: Pack, ruleset: Ruleset) -> dict[str, Any]:
    """In a file of its own, a pack says which game it is for."""
    return {"format": formats.FILES, "game": ruleset.key} | write_pack(pack, ruleset)


def _named_pack(node: Node, ruleset: Ruleset, folder: Path | None) -> Pack:
    if isinstance(node, Map):
        return read_pack(node, ruleset)
    name = Name().read(node, "packs", Names())
    if fold(name) == PRACTICE:
        return practice_pack(ruleset)
    if folder is None:
        cause = f"the pack file {quoted(name)} cannot be opened here. Write its cards in its place."
        raise InputError(cause, node.line)
    path = folder / name.replace("\\", "/")
    try:
        found = path.is_file()
    except OSError:
        found = False
    if not found:
        raise InputError(
            f"no pack file {quoted(name)} beside this one. The built-in pack is '{PRACTICE}'.",
            node.line,
        )
    with in_file(path):
        return pack_in(path.name, read_text(path), ruleset)


def _roles(ruleset: Ruleset) -> Names:
    return Names(getattr(ruleset.card, "roles", ()))
