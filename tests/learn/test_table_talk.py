"""Agreements, spoken conditions and Declarations in practice, and what the pretend phones show."""

import re

import pytest

from tests.learn.arena import act, answer, held_back
from tests.learn.test_practice import first, moments, reloaded
from tutor.files.packs import practice_pack
from tutor.games.like.rules import moves as like
from tutor.games.like.rules.alliances import cards_due
from tutor.games.like.teaching.conditions import ALL_LIKES, NO_CARD
from tutor.games.like.teaching.deals import agreement
from tutor.games.phones.rules import RULESET
from tutor.games.phones.rules import moves as phones
from tutor.games.phones.teaching import responses
from tutor.session.saved import saved_form


def made(practice, kind, since=0):
    return [v for v in practice.game.log[since:] if isinstance(v.step.move, kind)]


def idle_until(practice, condition):
    """The human does as little as the rules allow."""
    for _ in range(500):
        if condition(practice):
            return
        if practice.proposals_to(0):
            answer(practice, False)
        elif not practice.waiting:
            practice.tick()
        elif held_back(practice):
            practice.done(0)
        else:
            main = [
                o for o in practice.view(0).openings if not practice.table.actions[o.kind].aside
            ]
            act(practice, min(main, key=lambda o: o.kind not in (like.Nothin, like.WhatsUp)).move())
    pytest.fail("it never happened")


def chances(condition):
    """One copy of each game, at its first such moment."""
    for seed in range(40):
        if found := next(filter(condition, moments(seed=seed)), None):
            yield reloaded(found)


def paid_out(practice):
    return practice.game.now.discussion is None


def test_a_bot_that_agrees_stays_out_and_remembers_a_broken_word():
    def leads(p):
        return p.partners(0) and p.view(0).walls.discussion.side_of(0) == p.view(0).walls.ahead

    for practice in chances(lambda p: p.waiting and not p.coach(0).offer and leads(p)):
        partner = practice.partners(0)[0]
        if act(practice, agreement(0, partner, 3)) is None:
            continue
        idle_until(practice, paid_out)
        assert partner not in practice.game.now.launched
        if owed := list(practice.payments(0)):
            break
    assert practice.waiting
    honest = reloaded(practice)
    act(honest, owed[0])
    assert honest.game.now.fans[partner] == practice.game.now.fans[partner] + owed[0].fans
    practice.done(0)
    assert "does not have to" in practice.game.log[-1].summary
    assert practice.let_down(0, partner)
    assert not honest.let_down(0, partner)


def test_a_bot_offers_an_agreement_and_mostly_keeps_it():
    kept = set()
    for practice in chances(lambda p: isinstance(p.coach(0).offer, like.Agree)):
        by, since = practice.coach(0).offer.by, practice.moves
        answer(practice, True)
        idle_until(practice, paid_out)
        if any(practice.payments(by)):
            idle_until(practice, lambda p: not p.game.now.agreements)
            kept.add(bool(made(practice, like.Honor, since)))
        if len(kept) == 2:
            return
    pytest.fail(f"bots only ever did {kept}")


@pytest.mark.parametrize("condition", [ALL_LIKES, NO_CARD])
def test_a_spoken_condition_is_settled_by_what_happened(condition):
    seen = set()
    for practice in chances(lambda p: p.waiting and not p.coach(0).offer and p.view(0).invitations):
        since = practice.moves
        terms = practice.view(0).invitations[0].move(condition=condition, if_met=1)
        practice.play([terms])
        landed = practice.game.log[-1].step.move
        idle_until(practice, lambda p: paid_out(p) and not p.game.now.unsettled)
        for settled in made(reloaded(practice), like.Settle, since):
            cards = [v for v in made(practice, like.Play, since) if v.step.before.discussion]
            assert settled.step.move.met == (not (cards if condition == NO_CARD else landed.losers))
            seen.add(settled.step.move.met)
        if len(seen) == 2:
            return
    pytest.fail(f"it only ever came out {seen}")


def test_a_bot_puts_a_condition_to_the_human():
    practice = first(lambda p: getattr(p.coach(0).offer, "condition", ""))
    assert reloaded(practice).coach(0).offer == practice.coach(0).offer
    assert practice.coach(0).rule() == "like.alliance.conditional"


def test_a_slow_bot_declares_along_with_the_human():
    practice = first(lambda p: isinstance(held_back(p), like.Play) and p.view(0).may(like.Launch))
    verdict = act(practice, practice.view(0).may(like.Launch)[0].move())
    assert {move["do"] for move in verdict.move["moves"]} == {"launch", "play"}
    assert "declare" in practice.talk.remarks[-1].text
    assert saved_form(reloaded(practice)) == saved_form(practice)


def test_every_practice_card_has_its_responses():
    cards, written = practice_pack(RULESET).cards, responses.written()
    assert {c.text for c in cards if c.type in ("like", "unfollow")} == set(written.judged)
    assert {c.text for c in cards if c.type == "download"} == set(written.measured)
    assert {len(set(texts)) for texts in written.judged.values()} == {2 * len(responses.STYLES)}
    for card in written.measured:
        assert len(set(responses.results("0", 1, RULESET.players[-1], card))) == RULESET.players[-1]


def test_no_two_phones_show_the_same_at_a_full_table():
    def all_show(practice):
        now = practice.game.now
        return now.challenge == "unfollow" and len(now.face_up) == 8

    practice = next(filter(all_show, moments("phones", players=8)))
    assert len(set(practice.shown(practice.game.now).values())) == 8


def test_the_judges_favourite_always_wins_a_like_card():
    won = 0
    for seed in range(6):
        for practice in moments("phones", seed=seed):
            now = practice.game.now
            if now.challenge == "like" and practice.view(0).may(phones.Respond):
                twin = reloaded(practice)
                twin.talk.choices[0] = responses.taste(twin.game.setup.seed, now.influencer)[0]
                assert responses.STYLES[twin.talk.choices[0]] in twin.coach(0).aside()
                act(twin, phones.Respond(by=0))
                idle_until(twin, lambda p: p.game.now.challenge is None or p.over)
                assert twin.game.now.cards[0] > now.cards[0]
                won += 1
    assert won > 5


def test_a_download_goes_to_the_best_result_shown():
    practice = first(
        lambda p: "highest battery" in p.game.now.text and isinstance(p.coming, phones.Award),
        "phones",
    )
    shown = practice.shown(practice.game.now)
    assert practice.coming.target == max(shown, key=lambda seat: int(shown[seat].split("%")[0]))


def test_a_download_that_is_held_shows_no_result_first():
    practice = first(lambda p: isinstance(p.coming, phones.Hold) and p.game.now.face_up, "phones")
    assert set(practice.shown(practice.game.now).values()) == {"nothing yet"}


def test_an_alarm_is_set_for_a_time_of_day():
    shown = responses.results("0", 1, 30, "The earliest alarm that is already set wins.")
    assert all(re.fullmatch(r"an alarm at [5-8]:[0-5]\d", text) for text in shown)


def test_a_bot_that_wins_hands_over_the_card_that_it_promised():
    for practice in chances(
        lambda p: isinstance(p.coach(0).offer, like.Ally) and p.coach(0).offer.cards
    ):
        since = practice.moves
        answer(practice, True)
        idle_until(practice, paid_out)
        if cards_due(practice.game.now):
            idle_until(practice, lambda p: p.game.now.phase != "last_call")
            assert made(reloaded(practice), like.Honor, since)[0].step.move.cards == 1
            return
    pytest.fail("no bot ever owed a card")


def test_the_human_chooses_the_card_for_an_ally_and_the_game_waits():
    for practice in chances(lambda p: p.waiting and p.view(0).may(like.Ally) and p.view(0).hand):
        practice.play([practice.view(0).may(like.Ally)[0].move(fans=9, cards=1)])
        idle_until(practice, paid_out)
        if choices := list(practice.handovers(0)):
            idle_until(practice, lambda p: p.waiting)
            assert (practice.game.now.phase, held_back(practice)) == ("last_call", None)
            assert "hand your Ally a card" in practice.coach(0).now()
            assert act(practice, choices[-1])
            idle_until(practice, lambda p: p.game.now.phase != "last_call")
            return
    pytest.fail("the human never owed a card")
