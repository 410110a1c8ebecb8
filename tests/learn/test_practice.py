"""A practice session: it waits for the human, asks for consent, and survives a save."""

import copy
import json
from random import Random

import pytest

import tutor
from tests.helpers import ROOT
from tests.learn.arena import act, answer, countdown, dealt, held_back
from tutor.games.like.rules import moves as like
from tutor.games.phones.rules import moves as phones
from tutor.session.saved import resumed, saved_form

ANNOUNCEMENTS = (like.NextPhase, like.PassKeyboard)


def step(practice, rng):
    """One tick, or one choice by a human who picks at random."""
    view = practice.view(0)
    if not practice.waiting:
        practice.tick()
    elif practice.proposals_to(0):
        answer(practice, rng.random() < 0.5)
    elif held_back(practice) and rng.random() < 0.5:
        practice.done(0)
    else:
        openings = [
            o
            for o in (*view.openings, *getattr(view, "invitations", ()))
            if o.kind not in ANNOUNCEMENTS
        ]
        assert openings or held_back(practice), "the game waits for a human who can do nothing"
        if openings:
            verdict = act(practice, rng.choice(openings).any_move(rng))
            assert verdict is None or verdict.legal


def moments(game="like", players=4, seed=0, name="Sam", **options):
    practice, rng = dealt(game, players, name, seed, options), Random(seed)
    for _ in range(20_000):
        yield practice
        if practice.over:
            return
        step(practice, rng)
    pytest.fail("the game does not end")


def first(condition, game="like", **options):
    return next(p for seed in range(40) for p in moments(game, 4, seed, **options) if condition(p))


def reloaded(practice):
    return resumed(json.loads(json.dumps(saved_form(practice))))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("like", 3, {}),
        ("like", 8, {}),
        ("like", 5, {"end_check": "at_once", "who_may_buy": "anyone", "ties_go_to": "tagged"}),
        ("like", 4, {"timer_only": True, "timer_minutes": 2}),
        ("phones", 3, {"influencer_plays": False, "time_limit": 60}),
        ("phones", 30, {"cards_to_win": 2}),
    ],
)
def test_a_whole_game_with_a_coach_at_every_moment(game, players, options):
    for practice in moments(game, players, **options):
        assert practice.coach(0).now()
        assert all(practice.coach(0).why())
    assert practice.game.position.winners
    assert saved_form(practice)["game"] == practice.game.to_dict()
    assert saved_form(reloaded(practice)) == saved_form(practice)
    assert not practice.tick()


@pytest.mark.parametrize("game", ["like", "phones"])
def test_time_alone_never_takes_a_decision_from_the_human(game):
    theirs = (like.SetupLaunch, like.Draw, like.Challenge, like.Nothin, like.Buy, like.TakeFan)
    theirs += (phones.Draw, phones.Respond, phones.Pick, phones.Unfollow)
    for seed in range(6):
        practice, rng = dealt(game, 4, "Sam", seed, {}), Random(seed)
        while not practice.over:
            view, waiting, counting = practice.view(0), practice.waiting, countdown(practice)
            before = saved_form(practice)
            practice.tick()
            if waiting:
                assert saved_form(practice) == before
                step(practice, rng)
            elif practice.view(0).public.phase == "over" and game == "phones":
                break  # a held Download can win the game while the human is about to draw
            elif practice.view(0).public.phase != view.public.phase and counting is None:
                open_then = {opening.kind for opening in view.openings}
                asked = like.WhatsUp in {type(v.step.move) for v in practice.game.log[-9:]}
                assert not open_then & set(theirs)
                assert asked or like.Launch not in open_then
                assert view.public.phase != "last_call" or like.Play not in open_then


def test_nobody_taps_just_to_announce_a_phase():
    for practice in moments():
        if held_back(practice):
            assert practice.view(0).public.phase not in ("update", "keyboard")
            others = [o for o in practice.view(0).openings if o.kind not in ANNOUNCEMENTS]
            assert others or practice.view(0).invitations


def test_an_offer_waits_and_binds_only_if_accepted():
    practice = first(lambda p: isinstance(p.coach(0).offer, like.Ally))
    terms, moves, twin = practice.coach(0).offer, practice.moves, reloaded(practice)
    assert twin.coach(0).offer == terms
    answer(practice, False)
    assert practice.moves == moves
    assert practice.coach(0).offer != terms
    assert reloaded(practice).coach(0).offer == practice.coach(0).offer
    answer(twin, True)
    assert twin.game.log[-1].move["do"] == "ally"
    assert twin.game.position.rewards[twin.game.players[terms.helper]] == terms.reward


def test_bots_accept_and_decline_with_a_reason():
    answers = set()
    for seed in range(8):
        for practice in moments(seed=seed):
            for opening in practice.view(0).may(like.Ally)[:1] if practice.waiting else ():
                for reward in (0, opening.ranges["reward"][-1]):
                    twin = reloaded(practice)
                    agreed = act(twin, opening.move(reward=reward)) is not None
                    assert ("accepts: “" if agreed else "declines: “") in twin.talk.remarks[-1].text
                    assert twin.moves == practice.moves + agreed
                    answers.add(agreed)
            if len(answers) == 2:
                return
    pytest.fail(f"bots only ever answered {answers}")


def test_a_countdown_takes_its_seconds_and_a_card_breaks_it():
    practice = first(
        lambda p: p.view(0).may(like.Countdown) and p.view(0).hand, countdown_seconds=4
    )
    act(practice, like.Countdown(by=0))
    assert countdown(practice) == 4
    twin = reloaded(practice)
    act(twin, twin.view(0).may(like.Play)[0].move())
    assert countdown(twin) is None

    runs, seen = [], []
    for practice in (p for seed in range(4) for p in moments(seed=seed, countdown_seconds=4)):
        if countdown(practice) and countdown(practice) not in seen:
            seen.append(countdown(practice))
        elif seen and not countdown(practice):
            runs += [seen] * (practice.game.log[-1].move["do"] == "countdown_zero")
            seen = []
    assert runs
    assert all(run == [4, 3, 2, 1] for run in runs)


def test_the_human_moves_only_for_themselves_and_through_the_engine():
    practice = dealt("like", 3, "Sam", 0, {})
    assert act(practice, like.Buy(by=0)).legal is False
    assert practice.moves == 0
    with pytest.raises(tutor.InputError):
        act(practice, like.SetupLaunch(by=1, fans=4))


def test_the_coach_gives_the_house_rule_in_place_of_the_book():
    practice = first(lambda p: p.waiting and p.view(0).may(like.SetupLaunch), starting_fans=6)
    now, (source, why) = practice.coach(0).now(), practice.coach(0).why()
    assert (now, source) == ("You may Launch 6 Fans from the Web.", "House rule")
    assert "4" not in why


@pytest.mark.parametrize(
    "name",
    ["", "  ", "ana", "null", "1", "<img src=x onerror=alert(1)>", "{by}\0\ud800", "x" * 999],
)
def test_any_name_will_do(name):
    practice = dealt("phones", 30, name, 0, {})
    practice.skip()
    assert len(set(practice.game.players)) == 30
    assert reloaded(practice).game.players == practice.game.players


@pytest.mark.parametrize(("game", "players"), [("like", 2), ("like", 9), ("phones", 31)])
def test_an_impossible_table_is_refused(game, players):
    with pytest.raises(tutor.InputError):
        dealt(game, players, "Sam", 0, {})


@pytest.mark.parametrize("game", ["like", "phones"])
def test_a_reload_at_any_moment_changes_nothing(game):
    straight, broken = (dealt(game, 4, "Sam", 3, {}) for _ in range(2))
    for count in range(10_000):
        broken.id = straight.id
        step(straight, Random(count))
        step(broken, Random(count))
        if count % 9 == 0 or broken.proposals_to(0) or countdown(broken):
            broken = reloaded(broken)
        assert saved_form(broken) == saved_form(straight)
        if straight.over:
            break


def places(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 3)):
            yield from places(data[key], (*path, key))


@pytest.mark.parametrize("game", ["like", "phones"])
def test_damage_anywhere_is_an_input_error_or_harmless(game):
    saved = saved_form(first(lambda p: p.proposals_to(0) or p.view(0).may(phones.Pick), game))
    junk, rng = [None, "x", -1, 7, 10**30, 1.5, [], {}, [[]], True, "\ud800"], Random(0)
    refused = 0
    for *path, last in list(places(saved))[1:]:
        data = parent = copy.deepcopy(saved)
        for key in path:
            parent = parent[key]
        if rng.random() < 0.2:
            del parent[last]
        else:
            parent[last] = rng.choice(junk)
        try:
            practice = resumed(data)
        except tutor.InputError:
            refused += 1
            continue
        for _ in range(20):
            step(practice, rng)
            practice.coach(0).now(), practice.coach(0).why()
    assert refused > 40


@pytest.mark.parametrize("data", [None, "", [], {}, {"format": 1}, {"format": True}, {1: object()}])
def test_what_is_no_saved_game_is_refused(data):
    with pytest.raises(tutor.InputError, match="damaged"):
        resumed(data)


def test_newer_data_lost_moves_and_pack_files_are_refused(tmp_path):
    saved = saved_form(first(lambda p: p.moves > 20))
    with pytest.raises(tutor.InputError, match="newer"):
        resumed(saved | {"format": 3})
    with pytest.raises(tutor.InputError, match="do not lead"):
        resumed(saved | {"game": saved["game"] | {"steps": saved["game"]["steps"][:5]}})
    pack = tmp_path / "pack.json"
    pack.write_text(json.dumps(saved["game"]["packs"][0]))
    with pytest.raises(tutor.InputError, match="cannot be opened here"):
        resumed(saved | {"game": saved["game"] | {"packs": [str(pack)]}})


def sample(name):
    return json.loads((ROOT / "tests/samples" / name).read_text("utf-8"))


@pytest.mark.parametrize("version", [1, 2])
def test_a_bots_offer_still_stands_in_a_game_of_each_format(version):
    practice = resumed(sample(f"format-{version}/practice-offer.json"))
    offer = practice.coach(0).offer
    assert (offer.by, offer.helper, offer.fans, offer.reward, offer.if_met) == (1, 0, 2, 1, 1)
    answer(practice, accept=True)
    assert reloaded(practice).game.log[-1].move["do"] == "ally"


def test_the_clocks_of_format_1_go_on_from_where_they_were():
    practice = resumed(sample("format-1/practice-countdown.json"))
    assert [timer.left for timer in practice.timers] == [7, 20 * 60 - 61]
    practice.tick()
    assert [timer.left for timer in reloaded(practice).timers] == [6, 20 * 60 - 62]
