"""Entering one move as it happened. Nothing illegal is ruled out here: the engine flags it."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from typing import Any

from tutor.draw.render import render
from tutor.engine.fields import MAX_COUNT
from tutor.engine.words import fold
from tutor.files import records, shapes
from tutor.play.game import Game
from tutor.referee.session import Entered
from tutor.ui.effects import effects_editor
from tutor.ui.kit import Kit, Widget
from tutor.ui.move_form import label_of

_FLIPS = [("We flipped", False), ("The app flips", True)]
_NOT_ASKED = ("drawn", "discards", "gives", "tied", "round", "to")
_RARE = ("bonus", "condition", "if_met", "beside")
_NOT_ENTERED = ("overrule", "queue", "dead_heat", "join", "leave")
_LABELS = {
    "target": "Whom",
    "helper": "The Ally",
    "card": "The card's name (optional)",
    "kind": "It is a",
    "reward": "Reward if they win",
    "bonus": "More if the other side raises",
    "condition": "Another condition, in words",
    "if_met": "More if that comes true",
    "beside": "It joins the Profile in play",
    "met": "The condition came true",
    "terms": "In words (optional)",
    "text": "The challenge (optional)",
    "count": "How many",
}
_FITS_AS_CHIPS = 8

Draft = tuple[dict[str, Any], bool, bool, bool]


class Entry:
    def __init__(self, game: Game, values: Entered, *, any_move: bool = False) -> None:
        self._game, self._any_move = game, any_move
        self._records = records.moves(game._table.ruleset).records
        self._values: dict[str, Any] = deepcopy(dict(values))
        self._app_flips = self._rare = False
        self._fill()

    @property
    def draft(self) -> Draft:
        return self._values, self._any_move, self._app_flips, self._rare

    @classmethod
    def resumed(cls, game: Game, draft: Draft) -> "Entry":
        values, any_move, app_flips, rare = draft
        entry = cls(game, values, any_move=any_move)
        entry._app_flips, entry._rare = app_flips, rare
        return entry

    @property
    def move(self) -> Entered:
        values = {key: self._values.get(key) for key in ("do", *self._fields())}
        if not values.get("effects") and values["do"] != "adjust":
            values.pop("effects", None)  # so that a pack may say, or else the card
        return {key: value for key, value in values.items() if value not in (None, "")}

    def draw(self, kit: Kit) -> Iterator[Widget]:
        values = self._values
        if self._any_move:
            moves = [(label_of(do), do) for do in self._records if do not in _NOT_ENTERED]
            yield kit.select("entry-do", "What happened", moves, values["do"], self._change_move)
        else:
            yield kit.html(
                "entry-title", render("referee-entry.html", title=label_of(values["do"]))
            )
        for key, shape in self._fields().items():
            if key == ("fans" if self._app_flips else "likes") and self._is_flip:
                flip = partial(setattr, self, "_app_flips")
                yield kit.chips("entry-flips", "The Launch", _FLIPS, [self._app_flips], flip)
            yield from self._field(kit, key, shape)
        if not self._rare and self._shapes.keys() & _RARE:
            yield kit.button(
                "entry-rare", "More", partial(setattr, self, "_rare", True), "rt-quiet"
            )

    @property
    def _shapes(self) -> dict[str, shapes.Shape]:
        return self._records[self._values["do"]].keys.when_given

    @property
    def _is_flip(self) -> bool:
        return "likes" in self._shapes

    def _fields(self) -> dict[str, shapes.Shape]:
        """The players first, since that is how a move is told."""
        hidden = {*_NOT_ASKED, *(() if self._rare else _RARE)}
        if not getattr(self._records[self._values["do"]].kind, "needs_player", True):
            hidden.add("by")
        if self._is_flip:
            hidden |= {"likes", "losers"} if self._app_flips else {"fans"}
        if "effects" in self._shapes:
            hidden |= {"effects", "kind"} if self._known_card else {"target"}
        found = [(key, shape) for key, shape in self._shapes.items() if key not in hidden]
        return dict(sorted(found, key=lambda field: not isinstance(field[1], shapes.Player)))

    @property
    def _known_card(self) -> bool:
        """Whether a pack says what the card does, and no other effect has been entered."""
        card = self._game._table.card(self._values.get("card") or None)
        return getattr(card, "effects", None) is not None and not self._values["effects"]

    def _change_move(self, do: str) -> None:
        self._values = {"do": do, "by": self._values.get("by")}
        self._fill()

    def _fill(self) -> None:
        values, players = self._values, self._game.players
        required = self._records[values["do"]].keys.required
        values["by"] = values.get("by") or players[0]
        for offer in self._game.offers(values["by"]):
            if offer.do == values["do"] and "count" in offer.choices:
                values.setdefault("count", offer.choices["count"][0])
        other = next(name for name in players if name != values["by"])
        for key, shape in self._shapes.items():
            if isinstance(shape, shapes.Player) and key in required:
                values.setdefault(key, other)
            elif isinstance(shape, shapes.ByPlayer):
                values.setdefault(key, dict(self._game.position[key]))
            elif isinstance(shape, shapes.Truth) and key in required:
                values.setdefault(key, True)
            elif isinstance(shape, shapes.Number):
                usual = int(key == "count" or (key == "fans" and self._is_flip))
                values.setdefault(key, self._game.position[key] if key == "upgrades" else usual)
        values.setdefault("effects", [])

    def _field(self, kit: Kit, key: str, shape: shapes.Shape) -> Iterator[Widget]:
        values, players = self._values, self._game.players
        name, label = f"entry-{key}", _LABELS.get(key, label_of(key))
        value, change = values.get(key), partial(values.__setitem__, key)
        counts = range(MAX_COUNT + 1)
        match shape:
            case shapes.Player() if len(players) > _FITS_AS_CHIPS:
                people = [("\u2013", None), *((player, player) for player in players)]
                yield kit.select(name, label, people, value, change)
            case shapes.Player():
                yield kit.chips(name, label, [(p, p) for p in players], [value], change)
            case shapes.Number():
                yield kit.stepper(name, label, values[key], counts, change)
            case shapes.Word():
                yield kit.chips(
                    name, label, [(label_of(w), w) for w in shape.words], [value], change
                )
            case shapes.Truth():
                yield kit.chips(name, label, [("Yes", True), ("No", False)], [bool(value)], change)
            case shapes.ByPlayer():
                for seat, player in enumerate(players):
                    score = partial(values[key].__setitem__, player)
                    yield kit.stepper(f"{name}-{seat}", player, values[key][player], counts, score)
            case shapes.ListOf():
                for effect in values[key] if values["do"] == "adjust" else ():
                    if effect["do"] != "end_discussion":
                        effect.setdefault("who", values["by"])
                yield from effects_editor(kit, values[key], players, values["by"])
            case _:
                if key == "card" and (known := self._known_names()):
                    chosen = next((n for n in known if fold(n) == fold(value or "")), "")
                    cards = [("Another card", ""), *((n, n) for n in known)]
                    yield kit.select(f"{name}-known", "From your cards", cards, chosen, change)
                yield kit.text(name, label, value or "", change)

    def _known_names(self) -> list[str]:
        cards = (card for pack in self._game._table.packs for card in pack.cards)
        if self._values["do"] == "activate":
            cards = (card for card in cards if getattr(card, "kind", None) == "profile")
        return sorted({card.name for card in cards}, key=fold)
