"""Typing in a pack, one card after another."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.analysis.slips import Slip, slips_in
from tutor.draw.render import render
from tutor.engine.ruleset import Pack
from tutor.engine.words import distinct
from tutor.files.errors import InputError
from tutor.files.own_rules import A_CARD, card_shapes
from tutor.files.packs import (
    card_shape,
    pack_as_csv,
    pack_as_workbook,
    pack_file,
    read_card,
    read_pack,
    write_pack,
)
from tutor.files.shapes import Names
from tutor.files.tree import from_python
from tutor.files.write import to_yaml
from tutor.ui.cards.rules import CardRulesDraft
from tutor.ui.editor import Editor
from tutor.ui.forms import CardForm
from tutor.ui.game_screens import screens_of
from tutor.ui.house.slips import UNSEEN, any_unseen, slips_shown
from tutor.ui.kit import Action, Kit, Widget
from tutor.ui.saved_parts import new_pack_id
from tutor.ui.screen import Page, Visit

NEW = "new"  # in place of an id, until the pack has a card
_LISTED = 100


class PackScreen(Editor[Pack]):
    drafted = {
        "typed_name": str | None,
        "card": dict[str, Any],
        "does": CardRulesDraft,
        "edited": str | None,
    }

    def __init__(self, visit: Visit, game: str, pack_id: str) -> None:
        super().__init__(visit, game)
        self.form = screens_of(game).card_form
        self.id, self.listed = pack_id, _LISTED
        new = Pack(distinct("My cards", self._other_names), ())
        self.pack = visit.packs.get(game, {}).get(pack_id, new)
        self.typed_name: str | None = None
        self.card: dict[str, Any] = {}  # as a file has it, without what it does
        self.does = CardRulesDraft()
        self.slips: list[Slip] = []  # as last shown
        self.edited: str | None = None  # by name, since another tab may move or remove it

    @property
    def name(self) -> str:
        return self.pack.name if self.typed_name is None else self.typed_name

    @property
    def _other_names(self) -> list[str]:
        packs = self.visit.packs.get(self.game, {})
        return [pack.name for key, pack in packs.items() if key != self.id]

    @property
    def editing(self) -> int | None:
        return next((at for at, c in enumerate(self.pack.cards) if c.name == self.edited), None)

    def draw(self, kit: Kit) -> Page:
        cards, adding = self.pack.cards, self.editing is None
        type_ = partial(setattr, self, "typed_name")
        name = kit.text("name", "The pack's name", self.name, type_, submit=self._rename)
        label = "Add this card" if adding else "Save"
        buttons = [kit.button("save", label, self._save, "rt-primary")]
        if not adding:
            cancel = kit.wiping(self._close, "Cancelled.")
            buttons.append(kit.button("remove", "Remove", self._remove))
            buttons.append(kit.button("cancel", "Cancel", cancel, "rt-quiet"))
        fields = self.form(self.ruleset, self.card)
        form = [
            *fields.draw(kit),
            *(self._what_it_does(kit, fields) if self.ruleset.language.cards else ()),
            kit.box("buttons", buttons, "rt-row"),
        ]
        latest = list(enumerate(cards))[::-1][: self.listed]
        taps = {f"card-{c.name}": self._clearing(kit, partial(self._edit, at)) for at, c in latest}
        taps["more"] = partial(setattr, self, "listed", self.listed + _LISTED)
        exports = [
            kit.button(kind, f"Export as {kind.upper()}", partial(self._export, kind))
            for kind in ("csv", "xlsx", "yaml")
        ]
        listed = render("ui/cards/pack.html", game=self.ruleset, cards=cards, latest=latest)
        body = [
            kit.box("naming", [name, kit.button("rename", "Rename", self._rename)], "rt-ask"),
            kit.box("card", form, "rt-card" if adding else "rt-card rt-reveal"),
            kit.html("list", listed, taps=taps),
            kit.box("exports", exports, "rt-row") if cards else None,
        ]
        return self.page(kit, self.pack.name, f"cards/{self.game}", body)

    def _what_it_does(self, kit: Kit, fields: CardForm) -> Iterator[Widget]:
        ruleset = self.ruleset
        if starts := [(one["name"], at) for at, one in enumerate(ruleset.rulebook.card_gallery)]:
            options, start = [("Choose…", -1), *starts], partial(self._start_from, kit)
            yield kit.select("start", "Start from a common effect", options, -1, start)
        yield from self.does.draw(kit, ruleset, stays_in_play=fields.stays_in_play)
        try:
            card = read_card(self._entered() | {"name": A_CARD, "text": ""}, ruleset)
        except InputError as error:
            card, reading = None, error.cause
        else:
            reading = card.read_back(ruleset.language)
        yield kit.html("reading", render("ui/house/reading.html", whole=card, reading=reading))
        self.slips = self._slips()
        if self.slips:
            yield slips_shown(kit, ruleset.language, self.slips)

    def _slips(self) -> list[Slip]:
        with suppress(InputError):
            card = read_card({"name": A_CARD} | self._entered(), self.ruleset)
            others = [one for at, one in enumerate(self.pack.cards) if at != self.editing]
            pack = replace(self.pack, cards=(*others, card))
            return slips_in(self.house, [pack], only=getattr(card, "rules", ()))
        return []

    def _start_from(self, kit: Kit, at: int) -> None:
        written = self.ruleset.rulebook.card_gallery[at]
        if self.does != CardRulesDraft():
            kit.wiped = "What the card did is replaced."
        self.does = CardRulesDraft.of(read_card(written, self.ruleset))
        self.card |= {key: value for key, value in self._plain(written).items() if key != "name"}

    def _entered(self) -> dict[str, Any]:
        return {k: v for k, v in self.card.items() if v} | self.does.written(self.ruleset)

    def _plain(self, written: dict[str, Any]) -> dict[str, Any]:
        of_rules = card_shapes(self.ruleset)
        return {key: value for key, value in written.items() if key not in of_rules}

    def _clearing(self, kit: Kit, action: Action) -> Action:
        saved, does = ({}, CardRulesDraft()) if self.editing is None else self._drafts(self.editing)
        own = {key: value for key, value in self.card.items() if key not in self.form.carried_over}
        typed = self.does != does or any(v and v != saved.get(key) for key, v in own.items())
        return kit.wiping(action, "The card that you were typing is closed.") if typed else action

    def _save(self) -> None:
        if any_unseen(self._slips(), self.slips):
            self.error = UNSEEN
            return
        cards = self._written()
        at = len(cards) if self.editing is None else self.editing
        with self.reporting("Nothing has changed:"):
            cards[at : at + 1] = [self._entered()]
            if self._change(cards, "Card saved."):
                self._close()

    def _remove(self) -> None:
        cards = [card for at, card in enumerate(self._written()) if at != self.editing]
        if self._change(cards, "Card removed."):
            self._close()

    def _rename(self) -> None:
        self._change(self._written(), "Renamed.")

    def _change(self, cards: list[dict[str, Any]], news: str) -> bool:
        name = distinct(self.name.strip() or self.pack.name, self._other_names)
        pack = replace(self.pack, name=name, cards=())
        with self.reporting("Nothing has changed:"):
            if cards:
                written = {"name": name, "note": pack.note, "practice": pack.practice}
                pack = read_pack(from_python(written | {"cards": cards}), self.ruleset)
            self.keep(pack, news)
        return not self.error

    def swap(self, new: Pack) -> Pack:
        if self.id == NEW and new.cards:
            self.id = new_pack_id()
            self.link = f"cards/{self.game}/{self.id}"
        old, self.pack = self.pack, new
        # A pack with no card is not stored, so its name stays in the draft.
        self.typed_name = None if new.cards else new.name
        packs = self.visit.packs.get(self.game, {}) | {self.id: new}
        self.visit.packs[self.game] = {key: pack for key, pack in packs.items() if pack.cards}
        return old

    def _edit(self, at: int) -> None:
        self.edited, (self.card, self.does) = self.pack.cards[at].name, self._drafts(at)

    def _drafts(self, at: int) -> tuple[dict[str, Any], CardRulesDraft]:
        card, has_rules = self.pack.cards[at], self.ruleset.language.cards
        plain = self._plain(card_shape(self.ruleset).write(card, Names()))  # type: ignore[arg-type]
        return plain, CardRulesDraft.of(card) if has_rules else CardRulesDraft()

    def _close(self) -> None:
        self.edited, self.does = None, CardRulesDraft()
        self.card = {key: self.card[key] for key in self.form.carried_over if key in self.card}

    def _written(self) -> list[dict[str, Any]]:
        return list(write_pack(self.pack, self.ruleset)["cards"]) if self.pack.cards else []

    def _export(self, kind: str) -> None:
        pack, ruleset = self.pack, self.ruleset
        content: str | bytes
        if kind == "yaml":
            content = to_yaml(pack_file(pack, ruleset))
        else:
            content = (pack_as_csv if kind == "csv" else pack_as_workbook)(pack, ruleset)
        self.visit.download = f"{pack.name}.{kind}", content
