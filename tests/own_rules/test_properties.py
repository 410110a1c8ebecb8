"""What must hold under any own rules."""

import json
from itertools import pairwise
from random import Random

import pytest

import tutor
from tests.helpers import RULESETS
from tests.own_rules.random_rules import random_pack, random_roles, random_rules
from tests.random_play import instance, wild_move
from tutor.analysis.bounds import model_of
from tutor.analysis.moves import every_move
from tutor.files.house_rules import read_house_rules, write_house_rules
from tutor.files.tree import from_python, parse
from tutor.files.write import to_yaml
from tutor.play.game import as_game
from tutor.play.match import Match

SEEDS = range(25)
each_game = pytest.mark.parametrize("game", RULESETS)


def house_of(game, rng):
    rules = random_rules(game, rng, rng.randint(1, 8))
    return read_house_rules(from_python({"game": game, "rules": rules}))


def play(game, seed, *, wild=0.0):
    """Yields the match before each move."""
    rng = Random(seed)
    house, players = house_of(game, rng), ["Ana", "Ben", "Cho", "Dev"][: rng.randint(3, 4)]
    given = {"phase": "discussion", "fans": 4} if game == "like" and seed % 2 else None
    packs = [random_pack(rng)] if game == "like" and seed % 3 == 0 else None
    roles = random_roles(players, rng)
    match = Match.start(house, players, given=given, roles=roles, packs=packs, deal=True, seed=seed)
    calls = [rule.id for rule in house.rules if rule.kind == "call"]
    for _ in range(90):
        yield match
        offers = match.offers()
        main = [offer for offer in offers if not offer.aside]
        if not main:
            break
        if rng.random() < wild:
            match.play(**wild_move(as_game(match), rng))
        elif calls and rng.random() < 0.1:
            by, target = rng.choices(match.players, k=2)
            match.play("call", by, rule=rng.choice(calls), target=target)
        else:
            assert match.play(**instance(rng.choice(main if rng.random() < 0.8 else offers), rng))


@each_game
def test_the_offers_are_exactly_the_moves_that_are_accepted(game):
    narrowed = widened = 0
    for seed in SEEDS:
        for match in play(game, seed):
            table, now = match.table, match.now
            if len(match.log) % 3 or max(getattr(now, "fans", [0])) > 12:
                continue
            offered, book = set(every_move(table, now)), set(every_move(table.with_rules(()), now))
            unconditional = [
                type(r)(r.id, r.text, r.kind, r.on) for r in table.rules if r.kind == "waive"
            ]
            kept = [r for r in table.rules if r.kind == "set" or r.offer]
            free = table.without(table.card_rules).with_rules(unconditional)
            widest = {
                *every_move(free, now),
                *every_move(table.with_rules(kept + unconditional), now),
            }
            widest |= offered
            accepted = {move for move in widest if table.step(now, move, Random(0)).legal}
            assert offered == accepted, (seed, table.rules)
            narrowed += bool(book - offered)
            widened += bool(offered - book)
    assert narrowed
    assert widened


@each_game
def test_no_count_goes_negative_and_all_is_accounted_for(game):
    unaccounted, applied = model_of(game).unaccounted, 0
    for seed in SEEDS:
        *_, match = play(game, seed)
        assert set(pairwise(match.graph().graph["path"])) <= set(match.table.graph.edges), seed
        for verdict in match.log:
            counts = [
                verdict.position.get(key, {}) for key in ("fans", "friends", "hands", "cards")
            ]
            assert all(n >= 0 for by_player in counts for n in by_player.values())
            assert unaccounted(verdict.step) is None, seed
            cited = [rule for rule in verdict.rules if rule.startswith("house.")]
            assert bool(cited) == (verdict.basis == "house_rule")
            assert all(f"Rule {rule[6:]} {{by}} [x]." in verdict.reason for rule in cited)
            applied += bool(cited)
    assert applied > 50


@each_game
def test_a_saved_game_replays_to_the_same_position_under_another_seed(game, tmp_path):
    for seed in SEEDS:
        *_, match = play(game, seed, wild=0.3)
        path = tmp_path / "game.json"
        saved = match.to_dict() | {"seed": "another"}
        path.write_text(json.dumps(saved), "utf-8")
        assert tutor.load(path).position == match.position, seed


@each_game
def test_rules_are_read_back_as_they_were_written(game):
    for seed in SEEDS:
        house = house_of(game, Random(seed))
        assert read_house_rules(parse(to_yaml(write_house_rules(house)))) == house
