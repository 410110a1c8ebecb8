"""Forms for a move and for a card, built from the same shapes that read files.

These are the plain ones, which a game may subclass. They are made anew for each draw, and change
their values in place. Nothing illegal is ruled out here: the engine says what is wrong.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from msgspec import Struct

from tutor.draw.render import render
from tutor.engine.own.calling import Call
from tutor.engine.ruleset import Ruleset
from tutor.engine.words import label_of
from tutor.files import records, shapes
from tutor.files.own_rules import card_shapes
from tutor.files.packs import card_shape
from tutor.play.match import Entered, MatchView
from tutor.ui.kit import Kit, Widget

_FITS_AS_CHIPS, _FITS_A_LIST = 8, 30
_LEFT_OUT = ("\u2013", None)


class Form:
    prefix: ClassVar[str]  # of its widgets' keys
    labels: ClassVar[dict[str, str]] = {}
    values: dict[str, Any]
    players: Sequence[str] = ()
    may_be_nobody: Collection[str] = ()  # fields that some legal move leaves out

    def label(self, word: str) -> str:
        return self.labels.get(word) or label_of(word)

    def players_for(self, key: str) -> Sequence[str]:
        return self.players

    def field(self, kit: Kit, key: str, shape: shapes.Shape) -> Iterator[Widget]:
        name, label, value = f"{self.prefix}-{key}", self.label(key), self.values.get(key)
        change = partial(self.values.__setitem__, key)
        people = [(player, player) for player in self.players_for(key)]
        match shape:
            case shapes.Player() if len(people) > _FITS_AS_CHIPS:
                yield kit.select(name, label, [_LEFT_OUT, *people], value, change)
            case shapes.Player():
                nobody = [("Nobody", None)] if key in self.may_be_nobody else []
                yield kit.chips(name, label, [*people, *nobody], [value], change)
            case shapes.Word(words=words):
                yield kit.chips(name, label, [(label_of(w), w) for w in words], [value], change)
            case shapes.Truth():
                yield kit.chips(name, label, [("Yes", True), ("No", False)], [bool(value)], change)
            case shapes.Number(least=least, most=most) if isinstance(value, int):
                yield kit.stepper(name, label, value, range(least, most + 1), change)
            case shapes.Number(least=least, most=most) if most - least < _FITS_A_LIST:
                numbers = [(str(number), str(number)) for number in range(least, most + 1)]
                yield kit.select(name, label, [_LEFT_OUT, *numbers], value, change)
            case _:
                hint = "With commas between" if isinstance(shape, shapes.ListOf) else ""
                yield kit.text(name, label, value or "", change, placeholder=hint)


class MoveDraft(Struct):
    values: dict[str, Any]  # as a scenario writes the move
    any_move: bool = False  # the kind of move is for the visitor to choose too
    own: bool = False  # who makes it is not theirs to choose
    opened: set[str] = set()  # the parts of the form that are shown only when asked for

    @classmethod
    def blank(cls, game: MatchView, by: str | None = None) -> "MoveDraft":
        likeliest = min(game.offers(by), key=lambda offer: offer.aside, default=None)
        do = likeliest.do if likeliest else game.ruleset.actions[0].move.word()
        return cls({"do": do, "by": by or (likeliest and likeliest.by)}, any_move=True)


class MoveForm(Form):
    prefix = "entry"
    labels = {"by": "Who", "target": "Whom", "count": "How many", "adjust": "Correction"}
    not_asked: ClassVar[tuple[str, ...]] = ()
    rare: ClassVar[tuple[str, ...]] = ()  # shown after a tap on More
    texts: ClassVar[tuple[str, ...]] = ()  # the fields that are typed in

    def __init__(self, game: MatchView, draft: MoveDraft) -> None:
        self.game, self.draft, self.values, self.players = game, draft, draft.values, game.players
        self.record = records.moves(game.ruleset).records[self.values["do"]]
        self.shapes = self.record.keys.when_given
        rules = game.table.rules if issubclass(self.record.kind, Call) else ()
        self.called = next((rule for rule in rules if rule.id == self.values.get("rule")), None)
        if self.values.get("by") not in self.players:
            self.values["by"] = self.players[0]
        own = [o for o in game.offers(self.values["by"]) if o.do == self.values["do"]]
        unused = {key for offer in own for key, values in offer.choices.items() if None in values}
        self.may_be_nobody = () if rules else unused
        offered = next((offer.choices for offer in own), {})
        for key, shape in self.shapes.items():
            if self._leaves_out_the_mover(key) and self.values.get(key) == self.values["by"]:
                del self.values[key]
            if (usual := self.usual(key, shape, offered.get(key, ()))) is not None:
                self.values.setdefault(key, usual)

    def usual(self, key: str, shape: shapes.Shape, offered: Sequence[Any]) -> Any:
        """What a field holds at first. None leaves it out."""
        declared = self.record.fields[key]
        if not (declared.required or (self.called and key == "target")):
            return declared.default if isinstance(shape, shapes.Number) else None
        match shape:
            case shapes.Player():
                return next(name for name in (*self.players, None) if name != self.values["by"])
            case shapes.Truth():
                return True
            case shapes.Number(least=least):
                return offered[0] if offered else max(least, 0)
        return None

    def names_another(self, key: str) -> bool:
        """Whether this field is for a player other than the mover, whatever the rules."""
        return False

    def _leaves_out_the_mover(self, key: str) -> bool:
        """The form for any move of any player's can still ask why that is not allowed."""
        return self.names_another(key) and (self.draft.own or not self.draft.any_move)

    def players_for(self, key: str) -> Sequence[str]:
        mover = self.values["by"] if self._leaves_out_the_mover(key) else None
        return [name for name in self.players if name != mover]

    def hidden(self) -> set[str]:
        hidden = {*self.not_asked, *(() if "rare" in self.draft.opened else self.rare)}
        if self.called and "target" not in self.called.reads:
            hidden.add("target")
        return hidden if getattr(self.record.kind, "needs_player", True) else hidden | {"by"}

    @property
    def move(self) -> Entered:
        move = {"do": self.values["do"]}
        for key, shape in self._asked():
            value = self.values.get(key)
            if isinstance(shape, shapes.ListOf) and isinstance(value, str):
                value = [item for item in value.split(",") if item.strip()]
            if value not in (None, "", ()):
                move[key] = value
        return move

    def draw(self, kit: Kit, *, only_offered: bool = False) -> Iterator[Widget]:
        """`only_offered` leaves out the table's own inputs, such as a correction."""
        do = self.values["do"]
        if self.draft.any_move:
            actions = self.game.ruleset.actions
            words = [a.move.word() for a in actions if a.offered or not (only_offered or a.bundle)]
            moves = [(self.label(word), word) for word in dict.fromkeys([*words, do])]
            label = "Move" if only_offered else "What happened"
            yield kit.select("entry-do", label, moves, do, self._change_move)
        else:
            title = self.called.text if self.called else self.label(do)
            yield kit.html("entry-title", render("ui/subtitle.html", title=title))
        for key, shape in self._asked():
            is_known = isinstance(shape, shapes.CallId) or (key == "by" and self.draft.own)
            if not is_known:
                yield from self.field(kit, key, shape)
        if "rare" not in self.draft.opened and self.shapes.keys() & self.rare:
            more = partial(self.draft.opened.add, "rare")
            yield kit.button("entry-rare", "More", more, "rt-quiet")

    def shortcuts(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        """Values that complete the move in one tap, each with its label and its spoken label."""
        return iter(())

    def rank(self, key: str, shape: shapes.Shape) -> int:
        """Where a field stands in the form: the players first, as a move is told."""
        return 0 if isinstance(shape, shapes.Player) else 1

    def _asked(self) -> list[tuple[str, shapes.Shape]]:
        hidden = self.hidden()
        asked = [(key, shape) for key, shape in self.shapes.items() if key not in hidden]
        return sorted(asked, key=lambda field: self.rank(*field))

    def _change_move(self, do: str) -> None:
        """Typed text stays, for the new move if it has that field, or for a change back."""
        typed = {key: text for key, text in self.values.items() if key in self.texts}
        self.draft.values = {**typed, "do": do, "by": self.values["by"]}


class CardForm(Form):
    prefix = "card"
    labels = {"text": "What the card says"}
    carried_over: ClassVar[tuple[str, ...]] = ()  # to the next card: they are typed in by the pile

    def __init__(self, ruleset: Ruleset, card: dict[str, Any]) -> None:
        self.keys, self.values = card_shape(ruleset).keys, card
        self._of_rules = card_shapes(ruleset)

    @property
    def stays_in_play(self) -> bool:
        """Whether it is a card that can have rules `while_in_play`."""
        return False

    def draw(self, kit: Kit) -> Iterator[Widget]:
        """Yields all but what the card does, which is written as a rule is."""
        for key, shape in self.keys.when_given.items():
            if key not in self._of_rules:
                yield from self.field(kit, key, shape)

    def field(self, kit: Kit, key: str, shape: shapes.Shape) -> Iterator[Widget]:
        name, label, value = f"card-{key}", self.label(key), self.values.get(key)
        change = partial(self.values.__setitem__, key)
        if isinstance(shape, shapes.Number):
            least = 0 if isinstance(self.keys.shapes[key], shapes.Maybe) else shape.least
            yield kit.stepper(name, label, value or least, range(least, shape.most + 1), change)
        elif key == "text":
            yield kit.text(name, label, value or "", change, lines=2)
        else:
            yield from super().field(kit, key, shape)
