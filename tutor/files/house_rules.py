"""A table's house rules: options and own rules, which are enforced, and written rulings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from tutor.engine.own.rule import OwnRule
from tutor.engine.own.settings import table_sizes
from tutor.engine.ruleset import USUAL_PLAYERS, Ruleset
from tutor.engine.table import Table
from tutor.engine.words import fold
from tutor.files import formats
from tutor.files.errors import InputError, in_file, on_line, quoted
from tutor.files.header import game_named, header, read_header, read_tree
from tutor.files.own_rules import OwnRules
from tutor.files.records import record
from tutor.files.shapes import Keys, Label, ListOf, Names, Text, Word, bare, entry, items_in
from tutor.files.text import decode
from tutor.files.tree import Node, from_python, parse, refuse_too_many
from tutor.spec import installed

FilePath = str | PathLike[str]
GivenHouse = FilePath | Mapping[str, Any]
GivenHouses = GivenHouse | Iterable[GivenHouse] | None
_IN_CODE = "house_rules"  # in an error, where a file's name would be
_TOP = ("name", "options", "rules", "rulings")


@dataclass(frozen=True)
class WrittenRuling:
    id: str
    text: str
    amends: str | None = None


@dataclass(frozen=True)
class HouseRules:
    game: str
    name: str = ""
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    rulings: tuple[WrittenRuling, ...] = ()
    file: str | None = None
    rules: tuple[OwnRule, ...] = ()

    @property
    def ruleset(self) -> Ruleset:
        return game_named(self.game)

    @property
    def sizes(self) -> range:
        """The numbers of players that the game takes under these rules."""
        return table_sizes(self.ruleset.players, self.rules)

    def nearest_size(self, players: int = USUAL_PLAYERS) -> int:
        """The number of players nearest to this that these rules allow."""
        return min(max(players, self.sizes[0]), self.sizes[-1])

    def table(self, players: Sequence[str], *packs: Any, **more: Any) -> Table:
        return Table(self.ruleset, players, self.options, packs, rules=self.rules, **more)

    def changed(self, players: int | None = None) -> dict[str, Any]:
        """Returns the options that differ from the book for so many players, or for any number."""
        books = [self.ruleset.book(n) for n in ([players] if players else self.sizes)]
        return {
            key: value
            for key, value in self.options.items()
            if value is not None and any(value != getattr(book, key) for book in books)
        }

    def sentences(self, players: int | None = None) -> dict[str, str]:
        """Returns a sentence for each changed option and each own rule, by key or cited id."""
        known = self.ruleset.rulebook.options
        said = {key: known[key].sentence(value) for key, value in self.changed(players).items()}
        return said | {rule.cited: rule.text for rule in self.rules}

    @property
    def size(self) -> int:
        """How many house rules there are, of all three kinds."""
        return len(self.sentences()) + len(self.rulings)

    def overridden(
        self,
        options: Mapping[str, Any],
        rulings: Sequence[WrittenRuling],
        rules: Sequence[OwnRule] = (),
    ) -> "HouseRules":
        """Returns these house rules with more added. A new rule or ruling replaces its namesake."""
        new: list[OwnRule | WrittenRuling] = [*rulings, *rules]
        if twice := {fold(one.id) for one in rules} & {fold(one.id) for one in rulings}:
            raise InputError(f"a rule and a ruling both have the id {quoted(min(twice))}.")
        merged = {fold(one.id): one for one in (*self.rulings, *self.rules, *new)}.values()
        own = tuple(one for one in merged if isinstance(one, OwnRule))
        refuse_too_many("rules", len(own), None)
        written = tuple(one for one in merged if isinstance(one, WrittenRuling))
        return HouseRules(self.game, self.name, {**self.options, **options}, written, rules=own)


def options(ruleset: Ruleset) -> Keys:
    return record(ruleset.options, ruleset, "option").keys


class Rulings(ListOf):
    def __init__(self, ruleset: Ruleset) -> None:
        rule = Word(ruleset.rulebook.rules, what="rule id")
        super().__init__(Keys({"id": Label(), "text": Text(), "amends": rule}, ("id", "text")))

    def read(self, node: Node, key: str, names: Names) -> tuple[WrittenRuling, ...]:
        rulings: dict[str, WrittenRuling] = {}
        for item in items_in(node, key):
            ruling = WrittenRuling(**self.item.read(item, key, names))
            if rulings.setdefault(fold(ruling.id), ruling) is not ruling:
                raise InputError(f"two rulings have the id {quoted(ruling.id)}.", item.line)
        return tuple(rulings.values())

    def write(self, value: Iterable[WrittenRuling], names: Names) -> list[Any]:
        return [{k: v for k, v in vars(ruling).items() if v is not None} for ruling in value]


@cache
def house_rules_shape(ruleset: Ruleset) -> Keys:
    kinds = {"options": options(ruleset), "rules": OwnRules(ruleset), "rulings": Rulings(ruleset)}
    return Keys({**header(), "name": Text(), **kinds}, ("game",))


def is_house_rules(node: Node) -> bool:
    if entry(node, "players") or entry(node, "steps"):
        return False
    return any(entry(node, key) for key in ("options", "rules", "rulings"))


def read_house_rules(node: Node, file: str | None = None) -> HouseRules:
    ruleset = read_header(node, "house-rules file", _TOP)
    found = house_rules_shape(ruleset).read(node, "house-rules file", Names())
    with on_line((entry(node, "rules") or node).line):
        house = HouseRules(ruleset.key, found.get("name", "")).overridden(
            found.get("options", {}), found.get("rulings", ()), found.get("rules", ())
        )
    return replace(house, file=file)


def house_rules_in(name: str, content: bytes, game: str) -> HouseRules:
    """Reads an uploaded file, which must be for this game."""
    with in_file(name):
        house = read_house_rules(parse(decode(content)))
        if house.game != game:
            raise other_game(house, game)
    return house


def write_house_rules(house: HouseRules) -> dict[str, Any]:
    found: dict[str, Any] = {"name": house.name, "options": dict(house.options)}
    found |= {"rules": house.rules, "rulings": house.rulings}
    head = {"format": formats.FILES, "game": house.game}
    shape = house_rules_shape(game_named(house.game))
    return shape.write(head | {key: value for key, value in found.items() if value}, Names())


def load_house_rules(given: GivenHouses, game: str | None = None) -> dict[str, HouseRules]:
    """Returns the house rules by game. A dict that names no game is taken to be for `game`."""
    by_game: dict[str, HouseRules] = {}
    for one in [given] if isinstance(given, str | PathLike | Mapping) else given or ():
        with in_file(_IN_CODE if isinstance(one, Mapping) else one):
            if isinstance(one, Mapping):
                found = _from_dict(one, game)
            elif isinstance(one, str | PathLike):
                found = [read_house_rules(read_tree(Path(one)), str(one))]
            else:
                raise InputError("house rules are a file's path or a dict.", file=_IN_CODE)
            for house in found:
                if house.game in by_game:
                    first = by_game[house.game].file
                    raise InputError(f"{first} already gives the house rules for {house.game}.")
                by_game[house.game] = house
    return by_game


def _from_dict(given: Mapping[str, Any], game: str | None) -> list[HouseRules]:
    """Reads options, or a whole file's keys. If no game is named, each that they fit gets them."""
    keys = {bare(str(key)) for key in given}
    whole = dict(given) if keys & {"game", *_TOP} else {"options": given}
    if "game" in keys:
        return [read_house_rules(from_python(whole), _IN_CODE)]
    found, errors = [], []
    for key in [game] if game else installed():
        try:
            found.append(read_house_rules(from_python({"game": key} | whole), _IN_CODE))
        except InputError as error:
            errors.append(error)
    if not found:
        # The game that was meant knows the words, or at least one like them.
        raise min(errors, key=lambda error: error.distance)
    return found


def house_rules_of(game: str, given: GivenHouses) -> HouseRules:
    ruleset = game_named(game)
    return house_rules_for(ruleset, load_house_rules(given, ruleset.key))


def house_rules_for(ruleset: Ruleset, by_game: Mapping[str, HouseRules]) -> HouseRules:
    """Returns the rules for one game. Files that are all for other games are a mistake."""
    if by_game and ruleset.key not in by_game:
        raise other_game(next(iter(by_game.values())), ruleset.key)
    return by_game.get(ruleset.key, HouseRules(ruleset.key))


def other_game(house: HouseRules, game: str) -> InputError:
    return InputError(f"these house rules are for {house.game}, not {game}.", file=house.file)
