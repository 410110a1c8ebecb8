"""Seating a practice table and dealing its cards."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from msgspec.structs import replace as with_fields

from tutor.engine.ruleset import Pack, Ruleset
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.files.packs import write_pack
from tutor.files.setup import check_player_count
from tutor.games.like.cards import Card
from tutor.learn.practice.names import seat_names
from tutor.play.game import Game


def deal(
    ruleset: Ruleset, players: int, name: str, seed: int, house: HouseRules, packs: Sequence[Pack]
) -> Game:
    """With no packs, the practice pack is dealt."""
    check_player_count(ruleset, players)
    names = seat_names(name, players)
    # No bot has had a text message, so chance picks the first Influencer.
    first = {"influencer": Random(seed).choice(names)} if ruleset.key == "phones" else None
    mixed = [replace(pack, cards=tuple(map(_limited, pack.cards))) for pack in packs]
    game = Game(
        ruleset.key,
        names,
        given=first,
        house_rules=house.options,
        packs=[write_pack(pack, ruleset) for pack in mixed] or None,
        deal=True,
        seed=seed,
    )
    if not bots_can_play(game):
        raise InputError(f"there are too few cards or Profiles for {players} players.")
    return Game._from_setup(replace(game._setup, house=house))


def bots_can_play(game: Game) -> bool:
    """Bots must know every card, and a Superpower without a limit would never let them stop."""
    table, start = game._table, game._now
    if not table.deal or start.phase not in ("setup", "draw"):
        return False
    if table.ruleset.key != "like":
        return True
    piles = (*start.hands, *start.profiles, start.deck, start.history)
    cards = [table.card(name) for pile in piles for name in pile]
    posts = [card for card in cards if isinstance(card, Card) and card.kind == "post"]
    powers = [table.card(name) for pile in start.profiles for name in pile]
    powers += [card for card in cards if card not in posts]
    return all(isinstance(card, Card) and card.uses_per_round for card in powers)


def _limited(card: Any) -> Any:
    unlimited = isinstance(card, Card) and card.kind != "post" and card.uses_per_round is None
    return with_fields(card, uses_per_round=1) if unlimited else card
