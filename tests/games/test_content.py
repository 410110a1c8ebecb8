"""The games' data: rules, rulings, options and the practice packs."""

from collections import Counter
from typing import get_args

import pytest

import tutor
from tests.helpers import RULESETS, THREE
from tutor.files.packs import practice_pack
from tutor.games.like.rules.cards import NAMED_BY_THE_BOOK
from tutor.games.like.rules.effects import Effect

LIKE, PHONES = RULESETS["like"], RULESETS["phones"]
each_game = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)


def test_no_rule_is_lost():
    assert (len(LIKE.rulebook.rules), len(PHONES.rulebook.rules)) == (62, 24)


@each_game
def test_rulings_and_options_point_at_real_rules(ruleset):
    book = ruleset.rulebook
    assert all(rule.section and rule.text and rule.title for rule in book.rules.values())
    assert {x.rule for x in (*book.rulings.values(), *book.options.values())} <= set(book.rules)
    assert {ruling.option for ruling in book.rulings.values()} <= {None, *book.options}


@each_game
def test_a_practice_pack_says_whose_it_is(ruleset):
    pack = practice_pack(ruleset)
    assert pack.practice
    assert "not the publisher's" in pack.note


def test_likes_pack_fills_the_box_and_uses_every_effect():
    cards = practice_pack(LIKE).cards
    assert Counter(c.kind for c in cards for _ in range(c.copies)) == {"profile": 19, "post": 65}
    used = {effect.do for card in cards for effect in card.effects or ()}
    assert used >= {kind.word() for kind in get_args(Effect)}
    assert not {card.name for card in cards} & set(NAMED_BY_THE_BOOK.values())


def test_the_phones_pack_has_sixty_prompts_of_all_four_types():
    cards = practice_pack(PHONES).cards
    assert len({card.text for card in cards}) >= 60
    assert {card.type for card in cards} == {"like", "unfollow", "download", "upgrade"}


def test_a_practice_card_is_marked_wherever_it_shows():
    phones = tutor.Game("phones", THREE)
    assert "not the publisher's" in phones.play("draw", "Ana").summary
    assert "not the publisher's" in phones.position.svg()

    like = tutor.Game("like", THREE, deal=True, given={"hands": {"Ana": ["Endless Scroll"]}})
    assert "not the publisher's" in like.position.svg()
    assert all("practice" in offer.text for offer in like.offers() if offer.do == "play")
    assert "not the publisher's" in like.play("play", "Ana", card="Endless Scroll").summary


@pytest.mark.parametrize("card", NAMED_BY_THE_BOOK.values())
def test_a_card_that_the_book_only_names_gets_no_effect(card):
    game = tutor.Game("like", THREE, packs=["practice"], given={"phase": "discussion", "fans": 2})
    game.play("challenge", "Ana", target="Ben", likes=1)
    before = dict(game.position)
    verdict = game.play("play", "Cho", card=card)
    assert verdict.basis == "card"
    changed = {key for key in before if before[key] != game.position[key]}
    assert changed <= {"hands", "history", "profiles"}


def test_a_double_profile_is_never_dealt_at_setup():
    cards = [
        {"name": "Double Profile", "copies": 20},
        {"name": "Plain", "kind": "profile", "copies": 3},
    ]
    for seed in range(10):
        game = tutor.Game(
            "like", THREE, packs=[{"name": "X", "cards": cards}], deal=True, seed=seed
        )
        assert set(game.position.profiles.values()) == {"Plain"}
    with pytest.raises(tutor.InputError, match=r"like\.setup\.profile"):
        tutor.Game("like", THREE, given={"phase": "setup", "profiles": {"Ana": "double profile"}})


def test_flips_from_the_seed_are_fair():
    game = tutor.Game("like", THREE, given={"phase": "discussion", "fans": 999})
    game.play("challenge", "Ana", target="Ben", fans=999)
    assert 440 < game.position.keyboard["likes"] < 560
