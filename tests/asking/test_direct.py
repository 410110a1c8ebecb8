import json
from random import Random

import pytest

import tutor
from tests.asking.measure import HELD_OUT, held_out, lines_of, measure_direct
from tests.helpers import HOSTILE_NAMES, RULESETS, SCENARIOS, run
from tests.situation.tables import worked_kinds
from tutor.asking.ask import reply, reply_to
from tutor.asking.direct.answering import InHand, Worked
from tutor.asking.direct.facts import with_samples
from tutor.asking.direct.kinds import Reading, from_query, kinds_of
from tutor.asking.direct.questions import questions_of
from tutor.asking.public import PublicReply
from tutor.files.house_rules import HouseRules, load_house_rules
from tutor.play.game import match_of

CLUB = """
game: like
rules:
  - {id: cap, text: At most 3 Fans a Launch., forbid: [challenge, launch], when: count > 3}
  - {id: late, text: No buying before round 3., forbid: buy, when: round < 3}
"""


def worked(game, line, house=None):
    heading, _, facts = line.partition(": ")
    told = dict(fact.split("=") for fact in facts.split())
    return Worked(Reading(heading, told), house or HouseRules(game))


# Worked out from the rules, not from the engine.
ANSWERS = {
    "like": {
        "players: players=9": "no",
        "player-limit: bound=most": "8",
        "starting-fans: players=7": "3",
        "starting-cards": "2",
        "setup-kept: likes=3": "3",
        "losers-kept": "no",
        "double-profile": "no",
        "relaunch: likes=none": "yes",
        "first-troll: player=al,bo,cy score=2,1,4": "Bo",
        "join": "yes",
        "leave: role=ally": "no",
        "draws: role=troll hand=3": "1",
        "draws: role=troll hand=full shed=2": "2",
        "draws-any: hand=4": "no",
        "hand-after: role=other hand=2": "3",
        "first-draw: troll=al": "Al",
        "move-on": "no",
        "reshuffle": "yes",
        "next-draw: seat=al,bo,cy,di troll=cy last=di": "Al",
        "discard: drawn=yes": "no",
        "not keep-hand": "no",
        "hand-limit": "4",
        "hold: hand=5": "no",
        "play: phase=new_friends": "no",
        "play: phase=new_friends card=supermodel": "yes",
        "two-profiles": "no",
        "post-stays": "no",
        "at-most: thing=countdown": "1",
        "trade": "no",
        "interrupt": "no",
        "goes-first: earlier=al later=bo allying=yes": "Al",
        "goes-first: earlier=al later=bo allying=yes timing=together": "Bo",
        "challenge-self": "no",
        "challenge: target_fans=1 running=yes": "yes",
        "challenge: role=other": "no",
        "not skip": "no",
        "not refuse": "yes",
        "launch: role=ally": "no",
        "launch: role=tagged count=3 fans=2": "no",
        "launch-limit: bound=least": "1",
        "launch-limit: bound=most fans=7": "7",
        "not match": "no",
        "take-back": "no",
        "recruit: helper=rival": "no",
        "recruit: target_fans=1 allies=4 fans=none": "yes",
        "reward: reward=3 rival_wall=4 promised=2": "no",
        "reward: reward=none": "yes",
        "most-reward: rival_wall=6 promised=2": "4",
        "own-reward": "no",
        "losers-reward": "yes",
        "agree": "yes",
        "later-reward": "yes",
        "card-reward: deal=alliance": "yes",
        "whats-up: side=tagged lead=level": "no",
        "nothin: silent=yes": "no",
        "must-answer: allies=2": "3",
        "countdown: counted=own": "no",
        "breaks: action=post": "yes",
        "not breaks: action=alliance": "yes",
        "seconds": "10",
        "zero": "yes",
        "before-zero": "yes",
        "likes-needed: side=tagged likes=1 rival_likes=3": "3",
        "winner: troll=al tagged=bo troll_likes=0 tagged_likes=0": "Al",
        "leader: player=al,bo score=1,2": "Bo",
        "wins: likes=3 rival_likes=2": "yes",
        "losers-count": "no",
        "winnings: rival_wall=5 promised=2": "3",
        "takes-home: own_wall=4 rival_wall=5 promised=2": "7",
        "fans-after: started=8 own_wall=3 won=no": "5",
        "fans-after: fans=1 own_wall=2 won=yes rival_wall=4 promised=1": "6",
        "ally-paid: won=no": "0",
        "ally-home: won=yes own_wall=2 reward=1": "3",
        "loses: won=no own_wall=4 role=ally": "4",
        "regains: won=yes own_wall=4": "4",
        "keep-allys": "no",
        "fans-back: won=no": "no",
        "not must-pay: deal=alliance reward=2 paid=1": "no",
        "must-pay: deal=agreement": "no",
        "buy: launched=skipped": "no",
        "buy: launched=yes fans=3 goal=other": "yes",
        "afford: fans=5 wanted=2": "no",
        "not skip-buying": "no",
        "most-friends: fans=8": "2",
        "price: wanted=3": "9",
        "fans-short: fans=4 wanted=2": "2",
        "change: fans=8 wanted=2": "2",
        "free-fan: fans=1": "no",
        "skip-fan": "yes",
        "free-fans: fans=none": "1",
        "next-troll: seat=al,bo,cy troll=cy": "Al",
        "next-troll: seat=al,bo,cy troll=cy way=back": "Bo",
        "pass-to: whom=winner": "no",
        "goal: players=8 friends=1": "2",
        "game-over: friends=4": "yes",
        "game-over: friends=3 players=6": "no",
        "game-winner: player=al,bo,cy score=3,1,3": "Al and Cy",
        "wins-game: lead=level": "yes",
        "fans-count": "no",
        "timer: players=6": "45",
        "timer-rings": "yes",
        "last-draw: seat=al,bo,cy,di troll=cy": "Bo",
        "excess: hand=6": "2",
        "fans-left: started=5 own_wall=2": "3",
        "promised-in-all: allies=3 apiece=2": "6",
        "wall-likes: own_wall=7 losers=4": "3",
        "loser: troll=al tagged=bo lead=level": "Bo",
        "ally-short: rival_wall=4 promised=3 reward=2": "1",
        "friends-after: friends=1 wanted=2": "3",
        "later-troll: seat=al,bo,cy troll=bo round=1 until=3": "Al",
        "winners: score=4,4,2,1": "2",
        "wins-alone: lead=level": "no",
        "side-likes: likes=5": "5",
        "allies-paid: promised=5": "5",
        "allies-paid: promised=5 won=no": "0",
        "setup-kept: losers=1 players=8": "2",
        "likes-needed: side=tagged lead=level": "1",
        "countdown: role=tagged during=unanswered": "no",
        # Events, which are played before the question.
        "most-friends: payout=yes started=4 own_wall=3 won=yes rival_wall=6 promised=1": "3",
        "free-fan: payout=yes started=3 own_wall=3 won=no": "yes",
        "launch: launching=yes role=troll started=5 own_wall=3 count=3": "no",
        "game-over: purchase=yes friends=2 bought=2 players=4": "yes",
        "price: finishing=yes friends=1 players=7": "6",
        "fans-short: finishing=yes purchase=yes friends=0 bought=1 fans=4 players=4": "8",
        "winnings: shares=yes allies=3 apiece=2 rival_wall=9": "3",
        # A number or a name, asked about as a yes or no.
        "price: claimed=3": "yes",
        "not hand-limit: claimed=5": "yes",
        "next-troll: seat=al,bo,cy troll=al named=cy": "no",
    },
    "phones": {
        "joins-with": "0",
        "score: cards=6 won=yes": "7",
        "players: players=2": "no",
        "fewest-players": "3",
        "leave: own=up": "no",
        "join": "yes",
        "goal: cards=6 length=long": "4",
        "has-won: cards=4 held=1": "no",
        "has-won: cards=3 won=yes upgrades=1": "yes",
        "score: cards=2 held=2": "2",
        "game-winner: player=al,bo score=2,3": "Bo",
        "next-influencer: left=bo": "Bo",
        "passes-to: goes=winner": "no",
        "responds: role=influencer challenge=like": "no",
        "responds: role=influencer challenge=upgrade": "yes",
        "responses: players=5 challenge=like": "4",
        "sit-out": "yes",
        "sat-out-wins": "no",
        "unanswered": "no",
        "seconds": "90",
        "reveal: ready=no": "no",
        "pick: role=influencer challenge=download": "no",
        "can-win: challenge=unfollow": "yes",
        "judge: influencer=al": "Al",
        "takes: upgrades=2": "3",
        "unfollow: own=down": "yes",
        "unfollow: phones=2": "no",
        "pass": "no",
        "turn-order: start=right": "no",
        "turned-down: phones=6": "5",
        "first-turn: seat=al,bo,cy influencer=cy": "Al",
        "next-turn: seat=al,bo,cy,di last=al up=bo,cy": "Di",
        "unfollow-winner: seat=al,bo,cy down=al,cy": "Bo",
        "download-winner: fastest=al": "Al",
        "tie: influencer=al": "Al",
        "breaks-tie: role=influencer whom=self": "yes",
        "hold: challenge=like": "no",
        "held-counts": "no",
        "upgrade-won": "no",
        "upgrade-now": "0",
        "upgrade-taken: upgrades=2": "yes",
        "upgrade-goes: winner=al late=bo drawn=before": "Al",
        "winners: score=3,3,1": "2",
        "later-influencer: seat=al,bo,cy influencer=al rounds=5": "Cy",
        "phones-left: phones=8 turns=2": "6",
        "to-last-two: phones=6": "4",
        "responses: players=7 challenge=like out=2": "4",
        "held-takes: upgrades=1 drawn=before": "1",
        "held-score: cards=2 upgrades=1 drawn=after": "4",
        "held-upgrade: drawn=after": "yes",
        "unfollow: finals=yes": "no",
        "goal: won=yes cards=1 upgrades=1": "2",
        "has-won: settled=yes cards=4": "yes",
    },
}


@pytest.mark.parametrize("game", RULESETS)
def test_every_kind_is_answered_as_the_rules_say(game):
    found = {line: worked(game, line) for line in ANSWERS[game]}
    assert {line: w.answer for line, w in found.items()} == ANSWERS[game]
    assert {w.reading.kind for w in found.values()} == set(worked_kinds(game))
    assert set(questions_of(game).live) <= set(kinds_of(game).kinds)
    assert {rule for w in found.values() for rule in w.rules} <= set(RULESETS[game].rulebook.rules)


@pytest.mark.parametrize("game", RULESETS)
def test_an_answer_without_a_number_holds_whatever_that_number_is(game):
    slots, untrue = kinds_of(game).facts, []
    for line in ANSWERS[game]:
        heading = line.partition(":")[0]
        told = line.removeprefix(heading).removeprefix(":")
        defaults = kinds_of(game).of(heading).defaults
        entangled = {slots[name].unless for name in defaults}
        for name in (name for name in defaults if slots[name].instead_of):
            entangled |= {name, *slots[name].instead_of.split()}
        for name, default in defaults.items():
            found = worked(game, f"{heading}: {told} {name}=unsaid")
            # Without an optional number, or a count of Fans to Launch, it is another question.
            is_needed = default != "" and name not in {"count", *entangled}
            if found.answer and slots[name].is_count and is_needed and (default or name in told):
                numbers = range(slots[name].least, 8)
                answers = {worked(game, f"{heading}: {told} {name}={n}").answer for n in numbers}
                untrue += [(line, name)] * bool(answers - {None, found.answer})
    assert not untrue


@pytest.mark.parametrize(
    ("game", "line", "options", "answer"),
    [
        ("like", "most-friends: fans=8", {"friend_cost": 2}, "4"),
        ("like", "wins: side=tagged lead=level", {"ties_go_to": "tagged"}, "yes"),
        ("like", "buy: launched=no fans=3", {"who_may_buy": "anyone"}, "yes"),
        ("like", "draws-any: hand=4", {"hand_limit": 6}, "yes"),
        ("like", "countdown: counted=own", {"broken_countdown": "may_restart"}, "yes"),
        ("like", "agree", {"agreements": False}, "no"),
        ("phones", "has-won: cards=4", {"cards_to_win": 4}, "yes"),
        ("phones", "takes: upgrades=2", {"stacked_upgrades": "one_per_win"}, "2"),
    ],
)
def test_answers_follow_the_house_rules_and_say_so(game, line, options, answer):
    direct = worked(game, line, HouseRules(game, options=options))
    assert (direct.answer, direct.basis) == (answer, "house_rule")
    assert worked(game, line).answer != answer


def test_an_own_rule_decides_or_gets_a_control_for_what_it_reads(write):
    house = load_house_rules(write(CLUB, "club.yaml"))["like"]
    capped = worked("like", "launch: role=troll count=4", house)
    assert (capped.answer, capped.rules[0], capped.basis) == ("no", "house.cap", "house_rule")
    unsure = worked("like", "afford: fans=3", house)
    assert (unsure.answer, unsure.needs) == (None, "Which round is it?")
    assert unsure.controls[-1].fact == "round"
    early, late = (worked("like", f"afford: fans=3 round={n}", house) for n in (2, 3))
    assert (early.answer, early.basis, late.answer, late.basis) == (
        "no",
        "house_rule",
        "yes",
        "rulebook",
    )
    assert worked("like", "afford: fans=2", house).answer == "no"


@pytest.mark.parametrize(
    ("game", "line", "fact"),
    [
        ("like", "challenge: fans=5", "target_fans"),
        ("like", "wins: lead=level", "side"),
        ("like", "winnings: rival_wall=8 allies=2", "promised"),
        ("like", "reward: rival_wall=5 allies=1 reward=3", "promised"),
        ("like", "game-over: friends=3", "players"),
        ("like", "setup-kept", "likes"),
        ("like", "launch-limit: bound=most", "fans"),
        ("like", "change: wanted=2", "fans"),
        ("like", "next-troll: seat=al,bo,cy troll=di", "troll"),
        ("phones", "responds: role=influencer", "challenge"),
    ],
)
def test_only_the_fact_that_decides_is_asked_for(game, line, fact):
    found = worked(game, line)
    assert (found.answer, found.needs) == (None, kinds_of(game).facts[fact].ask)


@pytest.mark.parametrize("game", RULESETS)
def test_any_facts_get_an_answer_a_question_or_the_reason(game):
    rng, kinds = Random(0), kinds_of(game)
    odd = [
        "",
        "0",
        "1",
        "2",
        "7",
        "60",
        "99",
        "-1",
        "some",
        "full",
        "a,b,c",
        "a,A",
        "1,2,3",
        "Onlooker",
        "Troll",
        *HOSTILE_NAMES,
    ]
    for heading in [*kinds.questions] * 3:
        options = (
            {"friend_cost": 40, "hand_limit": 1} if game == "like" else {"influencer_plays": False}
        )
        house = HouseRules(game, options=rng.choice([{}, options]))
        reading = with_samples(game, heading)
        told = dict(reading.facts)
        for name in kinds.kinds[reading.kind].defaults:
            if rng.random() < 0.7:
                told[name] = rng.choice([*kinds.facts[name].choices] or odd)
        found = reply_to(Worked(from_query(game, Reading(heading, told).query), house))
        assert found.gist, (heading, told)
        assert json.dumps(PublicReply(found).to_dict())
        assert "<img" not in found.html()


@pytest.mark.parametrize("game", RULESETS)
def test_a_game_under_way_answers_at_every_stage_and_is_left_as_it_was(game):
    scenarios = sorted((SCENARIOS / game / "edge-cases").glob("*.yaml"))
    for path in Random(0).sample(scenarios, 12):
        under_way = match_of(tutor.check(path)[0].game)
        log = list(under_way.log)
        for kind in questions_of(game).live:
            reading = Reading(kind, {"who": under_way.players[1]})
            assert reply_to(Worked(reading, under_way.setup.house, InHand(under_way))).gist
        assert under_way.log == log


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("phones", "fay has 4 cards, has she won?", "no"),
        ("phones", "fay has 3 cards and wins with an upgrade on the table, has she won", "yes"),
        ("phones", "jo has 4 cards and gets picked, does she win", "yes"),
        ("phones", "it's down to me and ben, can i unfollow ben", "no"),
        ("phones", "I have 4 cards and win a download, do I win the game?", "yes"),
        ("phones", "ben has 4 cards and i get picked, does ben win", "no"),
        ("phones", "jo has 4 cards and doesnt get picked, does she win", "no"),
        ("phones", "i have 4 cards and the influencer picks someone else, whats my score", "4"),
        ("phones", "its down to me, ben and cy, can i unfollow ben", "yes"),
        ("phones", "how many cards to win", "5"),
        ("like", "troll tied with me 2 2 but she has more losers, do i win", "no"),
        ("like", "ties in a discussion go to the troll dont they", "yes"),
        ("like", "5 players, i have 2 friends, how many fans would the friends i need cost", "6"),
        ("like", "Mary Ann is troll with 1 like, Mary Jo is tagged with 2, who lost", "Mary Ann"),
        ("like", "we won and I owe my ally 2, can I give 1?", "no"),
        ("like", "he played a card while I was counting down, do I get to start over?", "no"),
        ("like", "does the troll have to challenge", "no"),
        ("like", "may the troll skip the challenge", "yes"),
        ("like", "clockwise we sit Zoë, Bart, Quill. Quill was troll, who's next", "Zoë"),
    ],
)
def test_a_question_is_read_and_answered(game, question, answer):
    assert tutor.ask(game, question).direct.answer == answer


def test_the_price_of_the_friends_still_needed_asks_how_many_the_player_has():
    found = tutor.ask("like", "how many Fans would the Friends that I still need cost?")
    assert (found.direct, found.needs) == (None, "How many Friends does the player have?")


@pytest.mark.parametrize(
    ("question", "unit", "answer", "other"),
    [
        ("how many {} does a friend cost", "fans", "3", "cards"),
        ("how many {} is a countdown", "seconds", "10", "minutes"),
        ("how many {} do we set the timer to with 6 players", "minutes", "45", "seconds"),
    ],
)
def test_a_number_is_never_given_in_another_unit(question, unit, answer, other):
    assert tutor.ask("like", question.format(unit)).direct.answer == answer
    assert tutor.ask("like", question.format(other)).direct is None


def test_a_card_in_a_countdown_does_not_get_the_rule_for_zero():
    found = tutor.ask("like", "I was counting and she played a card, what now")
    assert found.answers[0].rule == "like.countdown.break"


def test_the_command_gives_the_answer_or_the_missing_fact(write):
    club = write("game: like\noptions: {friend_cost: 2}", "club.yaml")
    asked = "i have 7 fans, how many friends can i buy\nwe tied on likes, did i win\n"
    lines = run("ask", "like", "-", "--json", "--house-rules", club, stdin=asked).stdout
    answered, unsure = map(json.loads, lines.splitlines())
    assert answered["needs"] is None
    assert answered["direct"] == {
        "answer": "3",
        "statement": (
            "At this table, having Launched this round, with 7 Fans in hand, "
            "a player can buy 3 Friends."
        ),
        "understood": "How many Friends can the player buy? Fans in hand: 7.",
        "assumes": ["Launched this round: yes."],
        "rules": ["like.friends.cost"],
        "basis": "house_rule",
    }
    assert (unsure["direct"], unsure["needs"]) == (None, "Which of the two is the Troll?")
    text = run("ask", "like", "-", stdin=asked).stdout
    assert "can buy 2 Friends. (Rulebook)" in " ".join(text.split())
    assert "That depends. Which of the two is the Troll?" in text


def test_two_close_rules_are_offered_and_neither_is_badged():
    replies = (reply(case["question"], HouseRules(case["game"])) for case in held_out())
    html = next(found for found in replies if found.close).html()
    assert "More than one rule could answer that" in html
    assert 'class="rt-basis"' not in html


@pytest.mark.parametrize("facts", [{}, {"phones": "some"}, {"finals": "no"}])
def test_an_unfollow_names_the_phones_that_it_takes_to_be_up(facts):
    assert Worked(Reading("unfollow", facts), HouseRules("phones")).statement == (
        "Yes: with three or more phones face up, a player may Unfollow another player's phone"
        " on their turn."
    )


def test_quality_on_the_tuning_situations_has_not_dropped():
    marks = measure_direct(lines_of(HELD_OUT / "situations.jsonl"))
    assert marks["right"] >= 85
    assert marks["wrong"] <= 1
    assert marks["guessed"] <= 5
