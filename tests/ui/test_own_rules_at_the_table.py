"""Practice and the referee under the example rules and cards, through the widgets."""

import json
from itertools import islice

import pytest

import tutor
from tests.helpers import ROOT, RULESETS, THREE
from tests.ui.driver import Driver
from tests.ui.test_practice import moments
from tests.ui.test_referee import exported, taps
from tutor.files.house_rules import HouseRules, load_house_rules
from tutor.files.packs import load_pack
from tutor.files.write import to_yaml

EXAMPLES = ROOT / "examples"
_, CARDS = load_pack(EXAMPLES / "cards/like.yaml", [RULESETS["like"]])


def houses(*examples):
    """Each example is GAME/ID."""
    game = examples[0].partition("/")[0]
    files = [load_house_rules(EXAMPLES / f"rules/{name}.yaml")[game] for name in examples]
    return {game: HouseRules(game, rules=tuple(rule for one in files for rule in one.rules))}


def practising(*examples, first=(), seed=0):
    page = Driver(f"practice/{examples[0].partition('/')[0]}", houses=houses(*examples), seed=seed)
    for label in (*first, "Start the game"):
        page.tap(label)
    return page


def following(game, given=None, steps=(), examples=(), rules=()):
    page = Driver("referee/new", houses=houses(*examples) if examples else None)
    scenario = {"game": game, "players": THREE, "given": given or {}, "steps": list(steps)}
    scenario |= {"rules": list(rules)} if rules else {}
    scenario |= {"deal": False}
    page.upload(json.dumps(scenario | ({"packs": ["practice"]} if game == "like" else {})))
    return page


def labels(page):
    return [button.description for button in page.buttons]


def give_role(page, key, role):
    page.tap(
        next(b for b in page.buttons if getattr(b, "key", "") == key and b.description == role)
    )


def until(page, label):
    """Plays at random up to a button that starts with this."""
    for practice in moments(page):
        if any(text.startswith(label) for text in labels(page)):
            return practice
    pytest.fail(f"no {label!r}")


def test_the_human_votes_by_a_tap_and_the_bots_by_their_taste(write):
    page = practising("phones/vote")
    practice = until(page, "Vote ")
    votes = [v.move for v in practice.game.log if v.move["do"] == "call"]
    assert sorted(vote["by"] for vote in votes) == THREE
    assert "Go on" not in labels(page)
    assert "votes 0" in page.text
    page.touch(f"seat-{practice.calls(0)[0].ranges['target'][0]}")
    assert (practice.game.log[-1].move["by"], practice.game.log[-1].move["rule"]) == ("Sam", "vote")
    assert Driver("practice/game", page.stored).visit.practice.moves == practice.moves
    *_, last = moments(page)
    assert tutor.check(write(to_yaml(last.game.to_dict()))).ok


def test_the_reveal_waits_for_a_veto_from_a_human_who_has_nothing_else_to_do():
    def drawn(seed):
        page = practising("phones/veto", seed=seed)
        if "Draw a card" in labels(page):
            page.tap("Draw a card")
        return page

    pages = map(drawn, range(200))
    page = next(one for one in pages if one.visit.practice.game.position.challenge == "like")
    practice = until(page, "Go on")
    assert not practice.game.position.waiting_for
    page.tap("Veto")
    assert (practice.game.position.phase, practice.game.position.influencer) == ("draw", "Sam")
    assert all("Veto" not in labels(page) for _ in islice(moments(page), 12))


def test_practice_deals_teams_and_takes_the_roles_that_are_tapped():
    page = Driver("practice/like", houses=houses("like/teams", "like/child-price"))
    give_role(page, "roles-1", "child")
    page.tap("Start the game")
    roles = {0: ("red",), 1: ("blue", "child"), 2: ("red",), 3: ("blue",)}
    assert {seat: tuple(own) for seat, own in page.visit.practice.table.roles.items()} == roles
    assert "Ana: blue, child, price " in page.text


def test_roles_are_offered_only_where_a_rule_reads_them():
    assert "oles" not in Driver("practice/like", houses=houses("like/duel")).text
    assert "oles" not in Driver("referee/new", houses=houses("like/duel")).text


def test_two_can_start_a_duel():
    page = practising("like/duel", first=["Players, with you: fewer"] * 2)
    *_, last = islice(moments(page), 20)
    assert (len(last.game.players), last.moves > 2) == (2, True)


def test_a_hand_is_shown_only_to_the_human_who_looks_at_it():
    looks = set()
    for seed in range(40):
        page = practising("like/duel", seed=seed)
        if "Post Peek" in labels(page):
            practice = until(page, "Draw")
            page.tap("Post Peek")
            page.tap("Play it")
            hand = practice.game.now.hands[1]
            assert "Ana holds " in page.text
            looks |= {f"“{name}”" in page.text for name in hand}
            break
    assert looks == {True}


def test_the_referee_seats_roles_profiles_and_a_late_child(write):
    page = Driver("referee/new", houses=houses("like/child-price"))
    page.visit.packs["like"] = {"p00000001": CARDS}
    page.go("referee")
    page.go("referee/new")
    give_role(page, "seat-0-roles", "child")
    page.choose("Profile 2", "Private Account")
    page.tap("Start following")
    assert "Ana: child, price 2." in page.text
    taps(page, "Ana: 1 Like", "Ben: 3 Likes", "Cho: 3 Likes", "Dev: 3 Likes", "Everyone drew")
    assert [text for text in labels(page) if text.startswith("Tags")] == ["Tags Cho…", "Tags Dev…"]
    page.go("referee/players")
    page.choose("A late arrival", "Mia")
    give_role(page, "roles", "child")
    page.choose("Their Profile", "Bargain Hunter")
    page.tap("Seat them next round")
    page.reload()
    taps(page, "No Challenge", "Finish the round")
    assert "Mia: child, price 1." in page.text
    assert tutor.check(exported(page, write)).ok


def test_the_referee_takes_a_tap_for_each_vote_and_for_a_veto(write):
    page = following("phones", examples=("phones/vote", "phones/veto"))
    assert taps(page, "Like", "Cho: Veto").phase == "draw"
    taps(page, "Like")
    assert "Cho: Veto" not in labels(page)
    position = taps(page, "All ready", "Ana: Vote Ben", "Cho: Vote Ben", "Ben: Vote Cho")
    assert position.cards == {"Ana": 0, "Ben": 1, "Cho": 0}
    assert tutor.check(exported(page, write)).ok


def in_a_discussion(**more):
    given = {"phase": "discussion", "fans": dict.fromkeys(THREE, 4), **more}
    challenge = {"by": "Ana", "do": "challenge", "target": "Ben", "losers": 2}
    return following("like", given, [challenge], examples=["like/winner-trolls"])


def play(page, by, card, *more):
    taps(page, "Card…", by)
    page.choose("From your cards", card)
    for label in more:
        page.tap([button for button in page.buttons if button.description == label][-1])
    return taps(page, "Enter it")


def test_the_referee_asks_how_a_cards_flip_fell():
    page = in_a_discussion()
    assert play(page, "Ana", "Second Take").keyboard == {"likes": 0, "losers": 2}
    assert "Ana flips 2 Fans. How many Likes?" in page.text
    assert taps(page, "2").keyboard == {"likes": 2, "losers": 0}
    assert 'class="rt-tag"' not in page.text.partition("<summary>")[2].partition("</summary>")[0]


def test_the_referee_asks_for_each_flip_of_a_rule_in_the_middle_of_a_tap():
    flip = {"do": "flip_for_fans", "who": "everyone", "count": 2}
    rule = {"id": "luck", "text": "Flip for Fans.", "after": "round_ends", "effects": [flip]}
    page = following(
        "like", {"phase": "new_friends", "fans": dict.fromkeys(THREE, 1)}, rules=[rule]
    )
    assert taps(page, "Finish the round", "2", "0").round == 1
    assert taps(page, "1").fans == {"Ana": 3, "Ben": 1, "Cho": 2}
    assert taps(page, "Undo").phase == "new_friends"


def test_the_referee_asks_which_known_card_was_taken():
    page = in_a_discussion(hands={"Ben": ["Peek", "Kind Word"]})
    play(page, "Ana", "Sticky Fingers", "Ben")
    taps(page, "Kind Word")
    assert page.visit.referee.game.now.hands[1] == ("Peek",)


def test_the_referee_follows_a_moved_tag_a_second_challenge_and_a_named_troll(write):
    page = in_a_discussion()
    assert play(page, "Ben", "Not Me", "Cho").tagged == "Cho"
    taps(page, "Cho Launches", "1 Like and 0 Losers", "“What's up?”")
    play(page, "Ana", "Second Wind")
    taps(
        page,
        "Tags Ben",
        "1 Like and 0 Losers",
        "Ben Launches",
        "0 Likes and 1 Loser",
        "“What's up?”",
    )
    assert "Ana is the next Troll." in page.text
    assert taps(page, "All say yes", "Finish the round").troll == "Ana"
    assert tutor.check(exported(page, write)).ok
