"""Card packs: the practice pack, a file, or a pack written out in a scenario."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from tutor.engine.ruleset import Pack, Ruleset
from tutor.engine.words import fold
from tutor.files.errors import InputError, in_file, quoted
from tutor.files.header import FORMAT, HEADER, read_header, read_tree
from tutor.files.records import record
from tutor.files.shapes import Keys, ListOf, Name, Names, Raw, Shape, Text, Truth, entry
from tutor.files.tree import Map, Node, parse

PRACTICE = "practice"
MAX_CARDS = 5_000
_TOP: dict[str, Shape] = {"name": Name(), "note": Text(), "practice": Truth(), "cards": Raw()}


def pack_shape(ruleset: Ruleset) -> Keys:
    cards = ListOf(record(ruleset.card, ruleset))
    return Keys({**HEADER, **_TOP, "cards": cards}, ("name", "cards"))


def is_pack(node: Node) -> bool:
    return isinstance(node, Map) and bool(entry(node, "cards")) and not entry(node, "players")


def read_pack(node: Node, ruleset: Ruleset | None = None) -> Pack:
    """Inside a scenario, a pack may leave its game out."""
    if ruleset is None or not isinstance(node, Map) or entry(node, "game"):
        own = read_header(node, "card pack", _TOP)
        if ruleset and own is not ruleset:
            raise InputError(f"this pack is for {own.key}, not {ruleset.key}.", node.line)
        ruleset = own
    found = Keys({**HEADER, **_TOP}, ("name", "cards")).read(node, "card pack", Names())
    cards: dict[str, Any] = {}
    for item in ListOf(Raw()).read(found["cards"], "cards", Names()):
        card = record(ruleset.card, ruleset).read(item, "cards", _roles(ruleset))
        if cards.setdefault(fold(card.name), card) is not card:
            raise InputError(f"{quoted(card.name)} is listed twice; use 'copies'.", item.line)
    if not 0 < sum(card.copies for card in cards.values()) <= MAX_CARDS:
        raise InputError(f"a pack holds 1 to {MAX_CARDS} cards.", found["cards"].line)
    note, practice = found.get("note", ""), found.get("practice", False)
    return Pack(found["name"], tuple(cards.values()), note, practice)


@cache
def practice_pack(ruleset: Ruleset) -> Pack:
    source = files("tutor.games") / ruleset.key / "practice-pack.yaml"
    return read_pack(parse(source.read_text("utf-8")), ruleset)


def read_packs(node: Node, ruleset: Ruleset, folder: Path) -> tuple[Pack, ...]:
    packs, total = [], 0
    for item in ListOf(Raw()).read(node, "packs", Names()):
        packs.append(_named_pack(item, ruleset, folder))
        total += sum(card.copies for card in packs[-1].cards)
        if total > MAX_CARDS:
            raise InputError(f"the packs hold more than {MAX_CARDS} cards in all.", item.line)
    return tuple(packs)


def write_pack(pack: Pack, ruleset: Ruleset) -> dict[str, Any]:
    found = {"format": FORMAT, **{key: value for key, value in vars(pack).items() if value}}
    found["cards"] = found.pop("cards")
    return pack_shape(ruleset).write(found, _roles(ruleset))


def _named_pack(node: Node, ruleset: Ruleset, folder: Path) -> Pack:
    if isinstance(node, Map):
        return read_pack(node, ruleset)
    name = Name().read(node, "packs", Names())
    if fold(name) == PRACTICE:
        return practice_pack(ruleset)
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
        return read_pack(read_tree(path), ruleset)


def _roles(ruleset: Ruleset) -> Names:
    return Names(getattr(ruleset.card, "roles", ()))
