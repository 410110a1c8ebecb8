"""Whole games and single moments at a table that several phones share."""

from collections import Counter

import pytest
from msgspec.structs import replace

import tutor
from tests.helpers import HOSTILE_NAMES, ROOT
from tests.together.phones import CODE, LocalTable, briskest
from tests.together.twins import HOLDER, assert_twins_look_alike
from tutor.files.house_rules import load_house_rules
from tutor.session.shared.keeper import Keeper

FOUR = ("Ana", "Ben", "Cho", "Dev")
SHORT = {"like": {"friends_to_end": 2}, "phones": {"cards_to_win": 2}}


@pytest.fixture(autouse=True)
def same_deal(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "1")


def discussing(folder, **how):
    """Both main players have Launched. Returns the table, and their phones and an onlooker's."""
    table = LocalTable(folder, names=FOUR, **how).start()
    table.until(lambda p: p.tagged)
    troll, tagged = table.position.troll, table.position.tagged
    table.of(tagged).tap(table.of(tagged).brisk()[1])
    table.settle()
    onlooker = next(name for name in FOUR if name not in (troll, tagged))
    return table, *map(table.of, (troll, tagged, onlooker))


def seat_of(page):
    return page.phone.screen.seat


@pytest.mark.parametrize("dealt", [True, False], ids=["dealt", "real box"])
@pytest.mark.parametrize("game", ["like", "phones"])
def test_a_whole_game_is_stored_reviewed_saved_and_played_again(game, dealt, tmp_path, write):
    table = LocalTable(tmp_path, game, HOSTILE_NAMES, dealt=dealt, **SHORT[game])
    screen = table.open("")
    taps = Counter()
    round_ = 1
    for page in table.start().taps():
        taps[page, round_] += 1
        round_ = table.position.round
        assert "<img" not in page.html + screen.html
        assert not screen.buttons
    if game == "like":
        log = table.session.game.log
        launches = Counter(v.step.before.round for v in log if v.move["do"] == "launch")
        ordinary = [n for (_, round_), n in taps.items() if round_ > 1 and launches[round_] == 1]
        assert max(ordinary) == 4
    assert Keeper(table.store, CODE).table.session.game.position == table.position

    guest = table.phones[1]
    guest.tap("Download this game")
    assert tutor.check(write(guest.frame["download"]["text"])).ok
    guest.go("together/review")
    assert "Review" in guest.frame["title"]
    table.host.tap("Rematch", "Seat a new game")
    assert "The host starts the game" in guest.text
    assert table.start().position.round == 1


@pytest.mark.parametrize("dealt", [True, False], ids=["dealt", "real box"])
def test_an_alliance_is_offered_in_three_taps_and_accepted_on_another_phone(dealt, tmp_path):
    table, troll, tagged, _ = discussing(tmp_path, dealt=dealt)
    name = [one for one in FOUR if table.of(one) not in (troll, tagged)][-1]
    troll.tap("Recruit an Ally", name, "Make the offer")
    assert "An offer: You Launch 1 Fan" in table.of(name).text
    assert "An offer" not in tagged.text
    assert not any(table.position.rewards.values())
    table.of(name).tap("Now we are Allies" if dealt else "1 Like")
    assert table.position.rewards[name] == 1


def test_a_volunteer_at_a_real_table_flips_once_accepted_and_takes_three_taps(tmp_path):
    table, _, tagged, helper = discussing(tmp_path, dealt=False)
    likes = table.position.tag_wall["likes"]
    helper.tap(f"Offer to be {table.position.tagged}'s Ally", "Make the offer")
    tagged.tap("Now we are Allies")
    helper.tap("1 Like")
    assert table.position.tag_wall["likes"] == likes + 1
    assert table.position.rewards[FOUR[seat_of(helper)]] == 1


def test_nobody_is_listed_as_their_own_partner(tmp_path):
    table, *_ = discussing(tmp_path, dealt=False)

    def partners(page):
        return [one.description for one in page.buttons if one.key.startswith("entry-with")]

    for name in FOUR:
        table.of(name).tap("Agreement…")
        assert partners(table.of(name)) == [other for other in FOUR if other != name]
    table.host.tap("Ben")  # as the one who promises
    assert partners(table.host) == ["Ana", "Cho", "Dev"]
    table.host.tap("Fans: more", "Enter it")
    assert "An offer: You promise Ana 1 Fan." in table.of("Ben").text


def test_whoever_made_an_offer_is_told_when_it_lapses(tmp_path):
    table, troll, tagged, helper = discussing(tmp_path)
    for main in (troll, tagged):
        main.tap("Recruit an Ally", FOUR[seat_of(helper)], "Make the offer")
    helper.send(helper.message("choices", f"accept-{seat_of(tagged)}"))
    told = [f"Your offer to {FOUR[seat_of(helper)]} lapses." in page.text for page in table.phones]
    assert told == [page is troll for page in table.phones]


def test_a_cancelled_form_can_be_brought_back_only_until_the_next_move(tmp_path):
    table, _, tagged, _ = discussing(tmp_path, dealt=False)
    tagged.tap("Agreement…", "Cancel")
    table.tick()
    assert "Cancelled." in tagged.text
    tagged.tap("Countdown")
    assert "Cancelled." not in tagged.text


def test_an_offer_that_was_changed_meanwhile_is_not_accepted(tmp_path):
    table, troll, _, helper = discussing(tmp_path)
    troll.touch(f"seat-{seat_of(helper)}")
    troll.tap("Fans as reward: fewer", "Make the offer")
    late, moves = helper.aim("Now we are Allies"), table.session.moves
    troll.touch(f"seat-{seat_of(helper)}")
    troll.tap("Make the offer")
    helper.send(late)
    assert (table.session.moves, "no longer stands" in helper.text) == (moves, True)


def test_a_move_that_was_overtaken_is_judged_afresh_and_says_so(tmp_path):
    table, troll, tagged, other = discussing(tmp_path, dealt=False)
    asks, raises = troll.aim("What's up?"), troll.aim("1 Like and 0")
    tagged.tap("1 Like and 0")
    moves = table.session.moves
    troll.send(asks)
    assert "This came first" in troll.text
    assert "like.discussion.whats-up" in troll.html
    assert "rt-illegal" not in tagged.html + other.html
    troll.send(raises)  # its frame has been used
    assert table.session.moves == moves

    troll.tap("Take it back")
    raises = troll.aim("0 Likes and 1")
    tagged.tap("What's up?")
    troll.send(raises)
    assert table.session.game.log[-1].move["do"] == "launch"
    assert "judged afresh, and stands" in troll.text
    assert "judged afresh" not in tagged.text


def test_a_tap_that_is_sent_twice_counts_once(tmp_path):
    table, troll, *_ = discussing(tmp_path, dealt=False)
    raises, moves = troll.aim("1 Like and 0"), table.session.moves
    troll.send(raises)
    troll.send(raises)
    assert table.session.moves == moves + 1


def test_one_countdown_runs_for_all(tmp_path):
    table, *phones = discussing(tmp_path, countdown_seconds=3)
    next(page for page in phones if "Countdown" in page.labels).tap("Countdown")
    table.tick()
    assert all("Countdown: 2" in page.html for page in table.phones)
    table.tick()
    table.tick()
    assert table.position.phase == "last_call"


def bot_asking_in_a_countdown(folder, monkeypatch):
    """Tries deals until a person starts a Countdown, and a bot then asks one to be its Ally."""
    for seed in range(40):
        monkeypatch.setattr("secrets.token_hex", lambda size, seed=seed: str(seed))
        table = LocalTable(folder / str(seed), names=FOUR[:3])
        table.host.tap("Add a bot")
        session = table.start().session
        while session.game.now.round < 3 and not session.over:
            if session.racing and session.bot_is_asking:
                return table
            labels = ("Decline", "Countdown")
            found = [(page, one) for page in table.phones for one in labels if one in page.labels]
            if found:
                found[0][0].tap(found[0][1])
            elif session.waiting:
                page = briskest(table.phones)
                page.tap(page.brisk()[1])
            else:
                table.tick()
    raise AssertionError("no bot asks")


def test_a_bots_unanswered_offer_lapses_and_stops_no_countdown(tmp_path, monkeypatch):
    table = bot_asking_in_a_countdown(tmp_path, monkeypatch)
    session = table.session
    left, made, asked = session.race.left, session.moves, session.talk.proposals[0].to
    table.tick()
    assert all(f"Countdown: {left - 1}" in page.html for page in table.phones)
    assert "Decline" in table.phones[asked].labels
    for _ in range(left - 1):
        table.tick()
    since = [verdict.move["do"] for verdict in session.game.log[made:]]
    assert ("ally" in since, session.racing) == (False, False)
    assert "lapses" in table.phones[asked].text
    assert "Decline" not in table.phones[asked].labels


def test_a_guest_acts_only_for_their_own_seat(tmp_path):
    table, *_ = discussing(tmp_path, dealt=False)
    guest, session = table.phones[1], table.session
    moves, device = session.moves, guest.phone.screen.device
    for key, name in (("bar", "undo"), ("steps", "any-Correct…"), ("rematch", "click")):
        guest.send(guest.message(key, name))
    guest.go("together/players")
    assert guest.frame["route"] == "together/game"
    guest.go("together/seats")
    assert not guest.buttons
    gift = [{"do": "gain_friends", "who": "Ben"}]
    for move in (
        {"do": "countdown", "by": "Ana"},
        {"do": "adjust", "by": "Ben", "effects": gift},
        {"do": "leave", "by": "Ben", "target": "Cho"},
        {"do": "overrule", "move": {"do": "buy", "by": "Ben"}},
        {"do": "queue", "moves": [{"do": "countdown", "by": "Ana"}]},
    ):
        with pytest.raises(tutor.InputError, match="not your move"):
            session.enter([move], device)
    assert session.moves == moves


def test_the_host_undoes_corrects_and_overrules(tmp_path):
    table, troll, *_ = discussing(tmp_path, dealt=False)
    host, before = table.host, table.position
    late = host.aim("Undo")
    (troll if troll is not host else table.of(before.tagged)).tap("1 Like and 0")
    host.send(late)
    assert "nothing was undone" in host.text
    host.tap("Undo")
    assert table.position == before
    host.tap("Correct…", "Enter it")
    assert sum(table.position.fans.values()) == sum(before.fans.values()) + 1
    outsider = next(name for name in FOUR if name not in (before.troll, before.tagged))
    host.tap("Anything else")
    host.choose("entry-do", "Launch")
    host.tap(outsider, "1 Like and 0", f"Overrule: it counts for {before.tagged}")
    assert table.position.tag_wall["likes"] == before.tag_wall["likes"] + 1
    assert Keeper(table.store, CODE).table.session.game.position == table.position


def test_a_dealt_game_cannot_go_on_once_someone_has_downloaded_it(tmp_path):
    table = LocalTable(tmp_path, friends_to_end=1).start()
    list(table.taps())
    table.host.tap("Undo")
    assert not table.session.over
    list(table.taps())
    table.phones[1].tap("Download this game")
    table.host.tap("Undo")
    assert "downloaded the game" in table.host.text
    assert table.session.over
    with pytest.raises(tutor.InputError, match="downloaded the game"):
        Keeper(table.store, CODE).table.session.play([{"do": "end_game"}])


def test_bots_and_people_with_no_phone_fill_seats(tmp_path):
    table = LocalTable(tmp_path, names=("Ana", "Ben"), friends_to_end=1)
    table.host.typed["newcomer"] = "Gran"
    table.host.tap("Add")
    table.host.tap("Add a bot")
    table.start()
    while not table.session.over:
        asked = [page for page in table.phones if "Decline" in page.labels]
        asked[0].tap("Decline") if asked else next(table.taps())
        table.settle()
    assert {"Ana", "Ben", "Gran", "Cho"} <= {v.move.get("by") for v in table.session.game.log}


def test_a_lost_phone_gets_its_seat_only_from_the_host(tmp_path):
    table = LocalTable(tmp_path).start()
    hand = table.session.game.now.hands[1]
    other = table.open("another phone").join("Ben")
    assert "until the host gives you a seat" in other.text
    assert not other.buttons
    table.host.go("together/seats")
    table.host.tap("Change the seat of Ben", "Ben, who is waiting")
    assert all(name in other.text for name in hand)
    assert not table.phones[1].buttons


def test_a_late_guest_a_removed_one_and_a_new_host(tmp_path):
    table = LocalTable(tmp_path, "phones", dealt=False).start()
    host, ben, cho = table.phones
    dev = table.open("late").join("Dev")
    host.go("together/seats")
    host.tap("A new seat for Dev", "Change the seat of Cho", "Remove", "Remove it")
    assert ("You are Dev" in dev.text, "removed this phone" in cho.text) == (True, True)
    host.tap("Change the seat of Ben", "Make host", "Hand over")
    assert ben.phone.screen.device.players == ("Ben", "Cho")
    assert not host.buttons


@pytest.mark.parametrize(
    ("name", "cause"), [("ANA", "already called"), (" ", "needs a name"), ("x" * 41, "at most 40")]
)
def test_a_name_that_cannot_be_used_is_refused(name, cause, tmp_path):
    table = LocalTable(tmp_path)
    assert cause in table.open("new").join(name).text
    assert len(table.keeper.table.players) == 3


def test_guests_who_join_at_once_are_all_seated(tmp_path):
    table = LocalTable(tmp_path, names=("Ana",))
    taps = []
    for name in FOUR[1:]:
        page = table.open(name)
        page.typed["name"] = name
        taps.append((page, page.aim("Join")))
    for page, message in taps:
        page.send(message)
    assert table.start().session.game.players == FOUR


def test_the_coach_is_switched_off_for_one_phone(tmp_path):
    table = LocalTable(tmp_path).start()
    table.phones[1].tap("Switch the coach off")
    assert ["You may Launch" in page.text for page in table.phones] == [True, False, True]
    assert table.phones[1].brisk()


def test_a_vote_is_cast_on_each_phone(tmp_path):
    house = load_house_rules(ROOT / "examples/rules/phones/vote.yaml")["phones"]
    table = LocalTable(tmp_path, "phones", FOUR, dealt=False, house=house).start()
    table.until(lambda p: p.phase == "decide")
    for _ in FOUR:
        page = next(p for p in table.phones if any(b.name.startswith("call") for b in p.buttons))
        page.tap(next(b.description for b in page.buttons if b.name.startswith("call")))
    table.settle()
    assert sum(verdict.move["do"] == "call" for verdict in table.session.game.log) == len(FOUR)


@pytest.mark.parametrize("how", ["undone", "next round"])
def test_a_late_tap_is_never_about_another_card(how, tmp_path):
    table = LocalTable(tmp_path, "phones", FOUR, dealt=False).start()
    table.host.tap("Like")
    late = table.phones[3].aim("Sit out")
    if how == "undone":
        table.host.tap("Undo")
        assert "The host has taken back" in table.phones[3].text
    else:
        table.session.play([{"do": "respond", "by": name} for name in FOUR[1:]])
        table.settle()
        table.host.tap("Pick: Ben")
    table.of(table.position.influencer).tap("Download")
    table.phones[3].send(late)
    assert table.session.game.log[-1].move["do"] == "draw"
    assert "moved on before your tap" in table.phones[3].text


def test_a_full_hand_can_discard_before_drawing_with_the_real_box(tmp_path):
    table = LocalTable(tmp_path, dealt=False).start()
    table.until(lambda p: p.round == 2 and p.phase == "update")
    page = next(page for page in table.phones if any("Draw" in one for one in page.labels))
    page.tap("Discard a card")
    table.settle()
    assert "discard" in [verdict.move["do"] for verdict in table.session.game.log]


def another_hand(position):
    hands, deck = list(position.hands), position.deck
    size = len(hands[HOLDER])
    hands[HOLDER], deck = deck[:size], hands[HOLDER] + deck[size:]
    return replace(position, hands=tuple(hands), deck=deck)


@pytest.mark.parametrize("seed", range(2))
def test_no_screen_depends_on_the_hand_of_another(seed, tmp_path):
    assert assert_twins_look_alike(tmp_path, "like", another_hand, seed, 120) > 60


def test_the_host_cannot_try_the_cards_of_another(tmp_path):
    table, *_ = discussing(tmp_path)
    play = {"do": "play", "by": "Ben", "card": table.session.game.now.hands[1][0]}
    for move in (play, {"do": "overrule", "move": play}):
        with pytest.raises(tutor.InputError, match="not your move"):
            table.session.enter([move], table.host.phone.screen.device)


def test_two_offers_are_both_shown_even_behind_a_card(tmp_path):
    _, troll, tagged, helper = discussing(tmp_path)
    helper.tap("In play")
    for main in (troll, tagged):
        main.touch(f"seat-{seat_of(helper)}")
        main.tap("Make the offer")
    assert "You have 2 offers" in helper.text
    helper.send(helper.message("cancel", "click"))
    assert helper.labels.count("Decline") == 2


def test_an_answer_at_the_last_call_is_shown_and_can_be_changed(tmp_path):
    table, *_ = discussing(tmp_path, friend_cost=1)
    table.until(lambda p: p.phase == "last_call")
    buyer = next(page for page in table.phones if "Done, and buy 1 Friend" in page.labels)
    buyer.tap("Done, and buy 1 Friend")
    assert "You will buy 1 Friend" in buyer.text
    buyer.tap("Change my answer", "Done, and buy none")
    table.until(lambda p: p.round == 2)
    assert table.position.friends[FOUR[seat_of(buyer)]] == 0


def test_a_late_guest_gets_a_team_and_one_who_leaves_waits_again(tmp_path):
    house = load_house_rules(ROOT / "examples/rules/like/teams.yaml")["like"]
    table = LocalTable(tmp_path, names=FOUR, house=house).start()
    eve = table.open("late").join("Eve")
    table.host.go("together/seats")
    table.host.tap("A new seat for Eve")
    assert table.keeper.table.player_of("late").roles
    table.host.go("together/players")
    seat = table.session.game.players.index("Eve")
    table.host.send(table.host.message(f"seat-{seat}-leave", "click"))
    assert "until the host gives you a seat" in eve.text


def test_a_host_who_is_away_is_replaced_only_if_all_the_others_ask(tmp_path):
    table = LocalTable(tmp_path).start()
    _, ben, cho = table.phones
    ben.go("together/seats")
    assert not ben.buttons
    table.keeper.present.remove("phone 0")
    for page, host in ((ben, "phone 0"), (cho, "phone 1")):
        page.go("together/seats")
        page.tap("ask for a new one")
        assert table.keeper.table.roster.host == host


def test_ask_answers_from_the_shared_game_for_the_seat_that_asks(tmp_path):
    table, troll, *_ = discussing(tmp_path, dealt=False)
    troll.go("ask/like/q/how many fans do i have")
    name = table.position.troll
    assert f"{name} has {table.position.fans[name]} Fan" in troll.frame["announce"]
