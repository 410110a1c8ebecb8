"""Seeded random house rules, and real games played under them."""

from random import Random

from tests.helpers import RULESETS
from tests.own_rules.random_rules import random_rules
from tests.random_play import instance
from tutor.files.house_rules import house_rules_of
from tutor.play.match import Match

PLAYERS = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus"]
NUMBERS = {
    "starting_fans": 6,
    "hand_limit": 5,
    "friend_cost": 4,
    "friends_to_end": 5,
    "cards_to_win": 6,
}


def random_house(game, rng):
    book = RULESETS[game].rulebook
    options = {
        name: rng.randint(2, NUMBERS[name]) if name in NUMBERS else rng.choice([*option.values])
        for name, option in book.options.items()
        if rng.random() < 0.2 and (option.values or name in NUMBERS)
    }
    rules = [
        *random_rules(game, rng, rng.randint(0, 3)),
        *rng.sample(book.gallery, rng.randint(0, 2)),
    ]
    return house_rules_of(game, {"game": game, "options": options, "rules": rules})


def real_positions(game, seed, moves):
    """Yields a game under random house rules before each of its moves, and the chance to use."""
    rng = Random(seed)
    players = PLAYERS[: rng.randint(3, len(PLAYERS))]
    given = None
    if game == "like":
        given = {"round": rng.randint(1, 11), "fans": {name: rng.randint(0, 9) for name in players}}
    match = Match.start(random_house(game, rng), players, given=given, deal=False, seed=seed)
    for _ in range(moves):
        offers = match.offers()
        main = [offer for offer in offers if not offer.aside]
        if match.over or not main:
            return
        yield match, rng
        match.play(**instance(rng.choice(main if rng.random() < 0.9 else offers), rng))
