"""Random tables and moves: instances of the engine's offers, and wild ones that ignore them."""

from random import Random

import tutor
from tests.helpers import RULESETS
from tutor.files import records, shapes
from tutor.play.game import match_of

CARDS = ["Supermodel", "Double Profile", "Game Over", "Blue", "Magpie", "Fact Check"]
NUMBERS = {
    "like": {"starting_fans": (1, 5), "hand_limit": (1, 30), "friend_cost": (1, 4),
             "friends_to_end": (1, 5)},
    "phones": {"cards_to_win": (1, 9)},
}  # fmt: skip
TINY_DECK = {
    "name": "Tiny",
    "cards": [
        {"type": kind, "text": kind, "copies": 1 + (kind == "download")}
        for kind in ("like", "unfollow", "download", "upgrade")
    ],
}


def new_game(key, rng):
    ruleset = RULESETS[key]
    players = [f"P{seat}" for seat in range(rng.choice(ruleset.players[:6]))]
    rules = {
        name: rng.randint(*NUMBERS[key][name]) if name in NUMBERS[key] else rng.choice([*o.values])
        for name, o in ruleset.rulebook.options.items()
        if rng.random() < 0.25 and (o.values or name in NUMBERS[key])
    }
    if key == "phones":
        extra = {"packs": [TINY_DECK]} if rng.random() < 0.3 else {}
    else:
        given = {
            "phase": rng.choice(list(ruleset.phases)[1:-1]),
            "fans": {name: rng.randint(0, 6) for name in players},
            "deck": rng.choice([0, 3, None]),
            "history": rng.choice([0, 2, None]),
        }
        extra = {"deal": rng.random() < 0.4, "given": given if rng.random() < 0.7 else None}
    return tutor.Game(key, players, house_rules=rules, seed=rng.randrange(10**6), **extra)


def instance(offer, rng):
    return {"do": offer.do, "by": offer.by} | {k: rng.choice(v) for k, v in offer.choices.items()}


def wild_move(game, rng, *, inside=False):
    """A move that can be read, whatever the rules make of it."""
    deeds = records.moves(match_of(game).ruleset)
    while True:
        move = _deed(deeds, game, rng)
        if inside and "moves" in move:
            continue
        try:
            match_of(game).read(move)
        except tutor.InputError:
            continue
        return move


def _deed(deeds, game, rng):
    word = rng.choice([*deeds.records, *["play", "activate", "ally"] * ("play" in deeds.records)])
    keys = deeds.records[word].keys
    chance = {"by": 1, "effects": 0.8, "likes": 0.8, "drawn": 0.05, "discards": 0.1, "gives": 0.1}
    return {"do": word} | {
        key: _value(shape, game, rng)
        for key, shape in keys.shapes.items()
        if key in keys.required or rng.random() < chance.get(key, 0.4)
    }


def _value(shape, game, rng):
    match shape:
        case shapes.Maybe():
            return _value(shape.shape, game, rng)
        case shapes.ListOf():
            return [_value(shape.item, game, rng) for _ in range(rng.randint(1, 3))]
        case shapes.CallId():
            return rng.choice([rule.id for rule in match_of(game).table.rules] or ["none"])
        case shapes.Player():
            return rng.choice(game.players)
        case shapes.Number():
            return rng.randint(max(shape.least, -3), 3)
        case shapes.Word():
            return rng.choice(shape.words)
        case shapes.Truth():
            return rng.random() < 0.5
        case records.AnyMove():
            offers = game.offers()
            if offers and rng.random() < 0.7:
                return instance(rng.choice(offers), rng)
            return wild_move(game, rng, inside=True)
        case records.Deeds():
            return _deed(shape, game, rng)
        case _:
            return rng.choice(CARDS)


def playout(key, seed, moves=120):
    """Yields (game, move) just before each move is tried."""
    rng = Random(seed)
    game = new_game(key, rng)
    for _ in range(moves):
        offers = game.offers()
        # Cards and Agreements are nearly always on offer, and would crowd out the rest.
        if rng.random() < 0.8:
            offers = [offer for offer in offers if not offer.aside] or offers
        if offers and rng.random() < 0.55:
            move = instance(rng.choice(offers), rng)
        else:
            move = wild_move(game, rng)
        yield game, move
        game.play(**move)
