"""Like's forms for a move, a card and a late arrival."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from tutor.engine.words import counted, distinct, fold
from tutor.files import shapes
from tutor.play.match import Entered, MatchView
from tutor.ui.forms import CardForm, MoveForm
from tutor.ui.kit import Kit, Widget
from ..referee.refereeing import starting_profiles
from ..rules.cards import Card, defined, kind_of
from ..rules.playing import profile_meant
from ..rules.seating import KEPT, LikeJoin
from .effects import effects_editor

_FLIPS = [("We flipped", False), ("The app flips", True)]
_OF_A_CARD = {"kind": "It is a", "beside": "It joins the Profile in play"}
_PROFILES_ONLY = ("uses_per_round", "beside")
_OF_AN_ALLIANCE = {"cards": "Cards if they win", "terms": "Any other reward, in words"}
_FIRST_OF_A_CARD = ("by", "card")
_MOST_FANS = 3  # in one tap


class LikeMoveForm(MoveForm):
    not_asked = ("drawn", "discards", "gives", "flipped")
    rare = ("bonus", "condition", "if_met", "beside", "to")
    texts = ("card", "terms", "condition")
    labels = {
        **_OF_A_CARD,
        "whats_up": "What's up?",
        "ally": "Alliance",
        "play": "Play a card",
        "activate": "Superpower",
        "agree": "Agreement",
        "honor": "Hand over a reward",
        "to": "Phase",
        "helper": "The Ally",
        "card": "The card's name (optional)",
        "reward": "Reward if they win",
        "bonus": "More if the other side raises",
        "condition": "Another condition, in words",
        "if_met": "More if that comes true",
        "met": "The condition came true",
        "terms": "In words (optional)",
        **MoveForm.labels,
    }

    def label(self, word: str) -> str:
        of_an_alliance = _OF_AN_ALLIANCE.get(word) if self.values["do"] == "ally" else None
        return of_an_alliance or super().label(word)

    def usual(self, key: str, shape: shapes.Shape, offered: Sequence[Any]) -> Any:
        if key == "count":
            return offered[0] if offered else 1
        if key == "fans" and "likes" in self.shapes:
            return 1
        return [] if key == "effects" else super().usual(key, shape, offered)

    def names_another(self, key: str) -> bool:
        return key in ("with", "helper") or (key, self.values["do"]) == ("target", "challenge")

    def rank(self, key: str, shape: shapes.Shape) -> int:
        """A card comes before the fields that depend on it."""
        if "card" in self.shapes and key in _FIRST_OF_A_CARD:
            return _FIRST_OF_A_CARD.index(key) - len(_FIRST_OF_A_CARD)
        return super().rank(key, shape)

    def hidden(self) -> set[str]:
        hidden = super().hidden()
        if "likes" in self.shapes:
            hidden |= {"likes", "losers"} if "app flips" in self.draft.opened else {"fans"}
        if self.values["do"] == "ally" and "rare" not in self.draft.opened:
            hidden |= set() if self.values.get("terms") else {"terms"}
        if "effects" in self.shapes:
            card = None if self.values["effects"] else self._card
            if card is None or (card.effects is None and not card.while_in_play):
                return hidden | {"target"}
            hidden |= {"effects", "kind"}
            is_used = self.values["do"] == "activate" or card.kind != "profile"
            if not (is_used and card.needs_target):
                hidden.add("target")
            takes = is_used and any(effect.do == "take_cards" for effect in card.effects or ())
            # A card that was named in a hand would be listed for whoever next takes from it.
            if takes and self.game.sees_all:
                hidden.remove("drawn")
        return hidden

    @property
    def _card(self) -> Card | None:
        """The pack's card that is played or, if none is named, whose Superpower is meant."""
        game, name = self.game, self.values.get("card") or None
        if name is None and self.values["do"] == "activate":
            name = profile_meant(game.now, game.players.index(self.values["by"]), None)
        return defined(game.table, name)

    @property
    def move(self) -> Entered:
        """With no effect entered, a pack may say what the card does, or else the card."""
        return {k: v for k, v in super().move.items() if v != [] or self.values["do"] == "adjust"}

    def field(self, kit: Kit, key: str, shape: shapes.Shape) -> Iterator[Widget]:
        values, opened = self.values, self.draft.opened
        if key in ("fans", "likes") and "likes" in self.shapes:

            def flip(by_the_app: bool) -> None:
                (opened.add if by_the_app else opened.discard)("app flips")

            yield kit.chips("entry-flips", "The Launch", _FLIPS, [key == "fans"], flip)
        if key == "card" and (known := self._known_names()):
            chosen = next((n for n in known if fold(n) == fold(values.get(key) or "")), "")
            cards = [("Another card", ""), *((n, n) for n in known)]
            change = partial(values.__setitem__, key)
            yield kit.select("entry-card-known", "From your cards", cards, chosen, change)
        if key == "drawn":
            taken = [("Not named", ()), *((name, (name,)) for name in self._every_name())]
            chosen_card = tuple(values.get(key) or ())
            name_it = partial(values.__setitem__, key)
            yield kit.select("entry-drawn", "The card taken", taken, chosen_card, name_it)
        elif key == "effects":
            for effect in values[key] if values["do"] == "adjust" else ():
                if effect["do"] != "end_discussion":
                    effect.setdefault("who", values["by"])
            yield from effects_editor(kit, values[key], self.players, values["by"])
        else:
            yield from super().field(kit, key, shape)

    def shortcuts(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        do, opened = self.values["do"], self.draft.opened
        if do in ("challenge", "launch") and "app flips" not in opened:
            yield from flips(self.game.position.fans[self.values["by"]])

    def _every_name(self) -> list[str]:
        return sorted(
            {card.name for pack in self.game.table.packs for card in pack.cards}, key=fold
        )

    def _known_names(self) -> list[str]:
        table, names = self.game.table, self._every_name()
        if self.values["do"] == "activate":
            return [name for name in names if kind_of(table, name) == "profile"]
        return names


class LikeCardForm(CardForm):
    carried_over = ("kind",)
    labels = {**CardForm.labels, **_OF_A_CARD, "uses_per_round": "Uses a round (0: no limit)"}

    @property
    def stays_in_play(self) -> bool:
        return self.values.get("kind") == "profile"

    def field(self, kit: Kit, key: str, shape: shapes.Shape) -> Iterator[Widget]:
        if key not in _PROFILES_ONLY or self.stays_in_play or self.values.get(key):
            yield from super().field(kit, key, shape)


def arrival(kit: Kit, game: MatchView, values: dict[str, Any]) -> Iterator[Widget]:
    if profiles := starting_profiles(game.table.packs):
        names = [("Another", ""), *((name, name) for name in profiles)]
        name = partial(values.__setitem__, "profile")
        yield kit.select("profile", "Their Profile", names, values.get("profile", ""), name)
    launch = 0 if game.now.phase == "setup" else _starting_launch(game, values)
    if values.get("likes", 0) > launch:
        values["likes"] = launch
    if launch:
        options = [("The app flips", 0), *((str(n), n) for n in range(1, launch + 1))]
        flipped = partial(values.__setitem__, "likes")
        yield kit.select("likes", "Likes in their Launch", options, values.get("likes", 0), flipped)


def _starting_launch(game: MatchView, values: dict[str, Any]) -> int:
    """The Fans that a newcomer would Launch at the start of a round."""
    start = replace(game.now, phase="update", done=frozenset(), discussion=None)
    roles, profile = tuple(values.get("roles", ())), values.get("profile") or None
    join = LikeJoin(name=distinct("Newcomer", game.players), roles=roles, profile=profile)
    events = game.table.step(start, join, Random(0)).events
    launches = (event.facts["starting_fans"] for event in events if event.clause is KEPT)
    return int(next(launches, 0))


def flips(held: int = _MOST_FANS) -> Iterator[tuple[str, str, dict[str, int]]]:
    """Yields each way that a few Fans can fall: its label, its spoken label and its counts."""
    for fans in range(1, min(held, _MOST_FANS) + 1):
        for losers in range(fans + 1):
            likes = fans - losers
            spoken = f"{counted(likes, 'Like')} and {counted(losers, 'Loser')}"
            yield "✓" * likes + "✕" * losers, spoken, {"likes": likes, "losers": losers}
