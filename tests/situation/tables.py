"""Seeded random house rules, and real games played under them."""

from random import Random

from tests.helpers import RULESETS
from tests.own_rules.random_rules import random_roles, random_rules
from tests.random_play import instance
from tutor.asking.direct.kinds import kinds_of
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


# Most random rules seldom apply to what is asked, so each house also has one of each of these.
ASKED = {
    "like": ["play", "challenge", "launch", "ally", "whats_up", "countdown", "buy", "take_fan"],
    "phones": ["respond", "sit_out", "unfollow"],
}
FORBIDDEN_WHEN = {
    "like": [
        "by.friends < most_friends",
        "by.hand > 2",
        "by = troll",
        "by = last_tagged",
        "by.fans > 4",
        "by.role = child",
        "by.wall * 2 > 3",
        "keyboard.likes > tag_wall.likes + 1",
        "count(p.fans > 3) >= 4",
        "sum(p.wall) > 6",
        "exists(countdown)",
        "by.left = troll",
        "by.lost",
        "by.fans / 3 = 2",
        "deck < 70",
    ],
    "phones": [
        "by.cards = most_cards",
        "by = last_winner",
        "by = influencer",
        "upgrades > 0",
        "by.role = child",
        "count(p.responded) >= 3",
        "any(p.sat_out)",
        "by.right = influencer",
    ],
}
REWARDS = {"like": ("discussion_ends", "gain_fans"), "phones": ("card_won", "gain_cards")}


def pointed_rules(game, rng):
    anywhere = ["round > 2", "players > 4", "winner = Ben", "winner.role = red"]
    forbidden = [
        *FORBIDDEN_WHEN[game],
        "round > 2",
        "players = 5",
        "by = Ben",
        "times_this_game = 1",
    ]
    moment, effect = REWARDS[game]
    forbid = {"forbid": rng.sample(ASKED[game], 2), "when": [rng.choice(forbidden)]}
    after = {
        "after": moment,
        "when": [rng.choice(anywhere)],
        "effects": [{"do": effect, "who": "winner"}],
    }
    return [{"id": f"p{n}", "text": "Ours.", **rule} for n, rule in enumerate([forbid, after])]


def random_house(game, rng):
    book = RULESETS[game].rulebook
    options = {
        name: rng.randint(2, NUMBERS[name]) if name in NUMBERS else rng.choice([*option.values])
        for name, option in book.options.items()
        if rng.random() < 0.2 and (option.values or name in NUMBERS)
    }
    rules = [
        *random_rules(game, rng, rng.randint(0, 2)),
        *pointed_rules(game, rng),
    ]
    if rng.random() < 0.6:
        picked = rng.choice(book.gallery)["id"].partition(".")[0]
        rules += [rule for rule in book.gallery if rule["id"].partition(".")[0] == picked]
    return house_rules_of(game, {"game": game, "options": options, "rules": rules})


def real_positions(game, seed, moves):
    """Yields a game under random house rules before each of its moves, and the chance to use."""
    rng = Random(seed)
    house = random_house(game, rng)
    players = PLAYERS[: rng.randint(house.sizes[0], len(PLAYERS))]
    roles = random_roles(players, rng)
    given = None
    if game == "like":
        given = {"round": rng.randint(1, 11), "fans": {name: rng.randint(0, 9) for name in players}}
    match = Match.start(house, players, given=given, deal=False, seed=seed, roles=roles)
    for _ in range(moves):
        offers = match.offers()
        main = [offer for offer in offers if not offer.aside]
        if match.over or not main:
            return
        yield match, rng
        match.play(**instance(rng.choice(main if rng.random() < 0.9 else offers), rng))


def worked_kinds(game):
    """Those that the engine works out from a question's own facts."""
    return [name for name in kinds_of(game).questions if not name.startswith("not ")]
