"""Each seat's view and verdicts tell nothing about the cards that it cannot see."""

import re
from random import Random

import pytest
from msgspec.structs import replace

import tutor
from tests.helpers import ROOT, THREE
from tests.random_play import instance, wild_move
from tutor.engine.explain import Explanation
from tutor.games.like.rules.rule_effects import SEEN
from tutor.games.like.teaching.bot.scheduler import LikeScheduler
from tutor.games.like.teaching.bot.view import LikeViews
from tutor.learn.review import moments_of
from tutor.play.game import match_of
from tutor.play.seat_match import SeatMatch
from tutor.play.verdict import Verdict

EXAMPLE_CARDS = ROOT / "examples" / "cards" / "like.yaml"
HANDS = {"Ana": ["Red", "Blue"], "Ben": ["Green"], "Cho": ["Gold"]}
CARD_RULES = [
    {"id": "all-draw", "text": "All draw.", "after": "challenge", "each": "player",
     "effects": [{"do": "draw_cards", "who": "player"}]},
    {"id": "theft", "text": "The loser is robbed.", "after": "discussion_ends",
     "effects": [{"do": "take_cards", "who": "winner", "from": "loser"}]},
]  # fmt: skip


def everything_in(verdict):
    before, after = verdict.before, verdict.position
    return {
        "said": (verdict.to_dict(), verdict.description, verdict.summary, verdict.html()),
        "brief": verdict.brief().instead,
        "positions": (dict(before), before.engine_position, after.engine_position),
        "events": [(e.clause, e.facts, e.move, e.position) for e in verdict.step.events],
    }


def exchanged(p, seat, rng, played):
    """The position with all the cards that the seat cannot see shuffled among their places."""
    others = [hand for owner, hand in enumerate(p.hands) if owner != seat]
    cards = [card for pile in (*others, p.deck, p.history) for card in pile if card != played]
    rng.shuffle(cards)

    def refilled(pile):
        return tuple(card if card == played else cards.pop() for card in pile)

    hands = tuple(hand if owner == seat else refilled(hand) for owner, hand in enumerate(p.hands))
    return replace(p, hands=hands, deck=refilled(p.deck), history=refilled(p.history))


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_a_seat_is_told_changes_with_the_cards_that_it_cannot_see(seed):
    rng, compared = Random(seed), 0
    packs, rules = ["practice", EXAMPLE_CARDS][: 1 + seed % 2], CARD_RULES * (seed % 3 > 0)
    game = tutor.Game("like", [*THREE, "Dev"], packs=packs, rules=rules, deal=True, seed=seed)
    match = match_of(game)
    while len(match.log) < 70 and not match.over:
        offers = game.offers()
        if rng.random() < 0.6:
            offers = [offer for offer in offers if not offer.aside] or offers
        entered = instance(rng.choice(offers), rng) if rng.random() < 0.8 else wild_move(game, rng)
        move, table, before = match.read(entered), match.table, match.now
        seat = rng.choice([None, *table.seats])
        twin = exchanged(before, seat, rng, move.card if entered["do"] == "play" else "")
        twin_move = move
        if entered["do"] == "discard" and move.by != seat and move.card in before.hands[move.by]:
            twin_move = replace(move, card=rng.choice(twin.hands[move.by]))
        one, other = (
            Verdict(Explanation(table, p, made, lambda: Random(0)), match.setup.house)
            for p, made in ((before, move), (twin, twin_move))
        )
        # To overrule a card is to say whether it could be played.
        is_revealed = entered["do"] == "overrule" and entered["move"]["do"] == "play"
        is_revealed |= any(event.clause is SEEN for event in one.step.events)
        if one.table_after is table and not is_revealed:
            seen, seen_too = one.seen_by(seat), other.seen_by(seat)
            # Whoever draws or is handed a card does learn which it is.
            gains = any(seat in seats for to in one.step.known_to.values() for seats in to)
            same = one.legal == other.legal and seen.position == seen_too.position
            asks_of_others = not one.legal and move.by == seat and move.hidden_fields
            if same and not gains and not (asks_of_others and {"drawn", "discards"} & {*entered}):
                assert everything_in(seen) == everything_in(seen_too), entered
                compared += 1
        match.play_move(move)
    assert compared > 30


@pytest.mark.parametrize("game", ["like", "phones"])
def test_a_view_holds_no_card_of_the_deck_and_draws_as_the_table_does(game):
    match = match_of(tutor.Game(game, THREE, packs=["practice"], deal=True, seed=1))
    for seat in (None, 0):
        view = match.view(seat)
        assert len(view.engine_position.deck) == len(match.now.deck) > 0
        assert not set(view.engine_position.deck) & set(match.now.deck)
        assert view.svg() == match.position.svg()


def test_a_player_sees_their_own_hand():
    game = tutor.Game("like", THREE, given={"hands": HANDS})
    assert game.view("ana").hand == ["Red", "Blue"]
    assert game.view(None).hand == []
    assert dict(game.view("Ben")) == dict(game.position) | {"hand": ["Green"]}
    assert type(game.view("Ben")) is tutor.Position
    assert match_of(game).view(1).engine_position.hands == ((None, None), ("Green",), (None,))
    with pytest.raises(tutor.InputError, match="Zed"):
        game.view("Zed")


def test_only_its_owner_reads_a_card_that_is_drawn_or_discarded():
    match = match_of(tutor.Game("like", THREE, given={"hands": HANDS}))
    discarded, drew = match.play("discard", "Ana"), match.play("draw", "Ana", drawn=["X", "Y"])
    assert discarded.seen_by(0).headline == "Ana discards “Blue”."
    assert discarded.seen_by(1).headline == "Ana discards a card."
    assert discarded.seen_by(None).move == {"by": "Ana", "do": "discard"}
    assert drew.seen_by(0).move["drawn"] == ["X", "Y"]
    assert drew.seen_by(0).position.hand == ["Red", "X", "Y"]
    assert drew.seen_by(2).move == {"by": "Ana", "do": "draw"}


def test_a_stolen_card_and_a_hand_that_is_looked_at_are_known_to_those_two():
    effects = [{"do": do, "who": "by", "from": "target"} for do in ("look_at_hand", "take_cards")]
    rule = {"id": "rob", "text": "Look, and take.", "call": "Rob", "effects": effects}
    match = match_of(tutor.Game("like", THREE, given={"hands": HANDS}, rules=[rule]))
    verdict = match.play("call", "Ana", rule="rob", target="Ben")
    for seat in (0, 1):
        assert "Ben holds “Green”." in verdict.seen_by(seat).summary
        assert verdict.seen_by(seat).move["drawn"] == ["Green"]
    for seat in (2, None):
        assert "Green" not in str(everything_in(verdict.seen_by(seat)))


def test_a_refusal_names_a_card_only_to_its_maker():
    match = match_of(tutor.Game("like", THREE, given={"hands": HANDS, "phase": "new_friends"}))
    refusal = match.judge("play", "Ana", card="Red")
    assert refusal.seen_by(0).reason == refusal.reason
    assert not refusal.seen_by(1)
    assert "Red" not in str(everything_in(refusal.seen_by(1)))
    assert refusal.seen_by(1).description == "Ana: play a card"


def test_a_seat_follows_its_player_through_the_log_when_someone_leaves():
    match = match_of(tutor.Game("like", [*THREE, "Dev"], given={"hands": HANDS}))
    match.play("discard", "Cho", card="Gold")
    match.play("leave", target="Ben")
    left, discarded = SeatMatch(match, match.seat_of("Cho")).latest_first()
    assert discarded.headline == "Cho discards “Gold”."
    assert left.before.hand == left.position.hand == []
    _, discarded = SeatMatch(match, match.seat_of("Dev")).latest_first()
    assert "Gold" not in discarded.headline


def test_the_bots_of_like_choose_alike_whatever_the_others_hold():
    rng = Random(0)
    match = match_of(tutor.Game("like", THREE, packs=["practice"], deal=True, seed=2))
    bots = LikeScheduler(range(3))
    while len(match.log) < 120 and not match.over:
        seat = rng.randrange(3)
        views = [
            LikeViews(match.table, p) for p in (match.now, exchanged(match.now, seat, rng, ""))
        ]
        assert views[0].of(seat) == views[1].of(seat)
        assert match.play_move(bots.among_bots(match.table, rng, match.now))


def test_a_review_has_only_its_own_players_refusals_and_cards():
    given = {"hands": HANDS | {"Dev": ["Grey"]}, "phase": "new_friends"}
    game = tutor.Game("like", [*THREE, "Dev"], given=given)
    game.play("play", "Cho", card="Gold")
    for count in range(50):  # these do not push Cho's out
        game.play("buy", "Ana", count=count)
    game.play("leave", target="Ben")
    match = match_of(game)
    (moment,) = moments_of(match, match.seat_of("Cho"))
    puzzle = moment.puzzle()
    assert "Cho tried to play “Gold”" in moment.text
    assert puzzle.position.engine_position.hands == ((None, None), (None,), ("Gold",), (None,))
    assert not re.search("Red|Green|Grey", puzzle.reasons(0)[0].verdict.html())
    assert moments_of(match, match.seat_of("Dev")) == []
