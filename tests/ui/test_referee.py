"""Following a real table."""

import json

import pytest

import tutor
from tests.helpers import HOSTILE_NAMES, ROOT, THREE
from tests.ui.driver import Driver
from tutor.files.house_rules import HouseRules
from tutor.session.by_game import practice_game

PACK_FILE = ROOT / "tests/samples/format-1/pack.yaml"


def seated(game="like", names=THREE, **options):
    page = Driver("referee/new", houses={game: HouseRules(game, options=options)})
    page.tap("Like:" if game == "like" else "Game of Phones")
    page.tap("Players, clockwise: fewer")
    for seat, name in enumerate(names, 1):
        page.choose(f"Seat {seat}", name)
    page.tap("Start following")
    return page


def taps(page, *labels):
    for label in labels:
        page.tap(label)
    return page.visit.referee.game.position


def in_a_discussion(**options):
    """Ana has 1 Like on the Keyboard, and Ben 1 Loser on the Tag Wall."""
    page = seated(**options)
    taps(page, "Ana: 2 Likes", "Ben: 3 Likes", "Cho: 3 Likes", "Everyone drew")
    taps(page, "Tags Ben", "Likes: more", "Enter it", "Ben Launches", "Losers: more", "Enter it")
    return page


def exported(page, write):
    page.tap("Export as a scenario")
    return write(page.download["text"], page.download["name"])


def test_a_whole_game_of_like_is_followed_exported_and_imported(write):
    page = in_a_discussion(friends_to_end=1)
    taps(page, "Ana takes an Ally", "Likes: more", "Reward if they win: more", "Enter it")
    assert "If their side wins, Ana owes Cho 1 Fan." in page.text
    assert taps(page, "“What's up?”").fans == {"Ana": 2, "Ben": 2, "Cho": 4}
    assert taps(page, "All say yes", "Cho buys", "Finish the round").winners == ["Cho"]
    assert "Cho wins the game" in page.text
    path = exported(page, write)
    assert tutor.check(path).ok

    other = Driver("referee/new")
    other.upload(path.read_text("utf-8"), path.name)
    assert other.visit.referee.game.position == page.visit.referee.game.position


def test_a_whole_game_of_phones_with_a_held_download_and_an_upgrade(write):
    page = seated("phones", cards_to_win=3)
    taps(page, "Download", "Hold it", "Upgrade", "We all did it")
    assert "Ana holds the Download from round 1." in page.text
    assert "1 Upgrade waiting" in page.text
    taps(page, "Unfollow", "All ready", "Ana unfollows Cho", "Cho picks the winner Ben")
    assert taps(page, "held from round 1? Ben").winners == ["Ben"]
    assert tutor.check(exported(page, write)).ok


def test_the_end_of_a_round_is_one_tap_with_the_free_fan():
    page = in_a_discussion()
    taps(page, "Ben Launches", "Losers: more", "Losers: more", "Enter it", "“What's up?”")
    position = taps(page, "All say yes", "Finish the round")
    assert (position.round, position.troll, position.fans["Ben"]) == (2, "Ben", 1)


def test_an_illegal_move_is_flagged_with_its_repair():
    page = in_a_discussion()
    taps(page, "Ana takes an Ally", "Likes: more", *["Reward if they win: more"] * 3, "Enter it")
    assert "Ana can promise at most 1 Fan, not 3" in page.frame["announce"]
    assert taps(page, "Instead").rewards["Cho"] == 1


def test_a_routine_step_that_was_not_entered_is_caught_up():
    page = seated()
    taps(page, "Ana: 1 Like", "Ben: 3 Likes", "Cho: 3 Likes", "Anything else")
    page.choose("What happened", "challenge")
    assert taps(page, "Likes: more", "Enter it", "Everyone drew first").tagged == "Ben"


def test_the_table_overrules_and_the_export_still_checks(write):
    page = in_a_discussion()
    taps(page, "Ben Launches", "Cho", "Likes: more", "Enter it")
    assert "Not allowed" in page.text
    assert taps(page, "it counts for Ben").tag_wall == {"likes": 1, "losers": 1}
    assert tutor.check(exported(page, write)).ok


def test_any_card_is_played_by_entering_its_effect():
    page = in_a_discussion()
    taps(page, "Card…", "Cho", "Add an effect")
    page.choose("The card's name", "Real One")
    page.choose("Effect", "steal_fans")
    page.choose("From", "Ben")
    assert taps(page, "How many: more", "Enter it").fans == {"Ana": 1, "Ben": 0, "Cho": 5}


def test_the_app_flips_and_undo_buys_no_new_flip():
    page = in_a_discussion()
    launch = ("Ben Launches", "The app flips", "Fans: more", "Enter it")
    first = taps(page, *launch)
    assert sum(first.tag_wall.values()) == 3
    assert taps(page, "Undo", *launch) == first


def test_undo_redo_and_the_slider_survive_a_reload():
    page = in_a_discussion()
    end = taps(page)
    assert taps(page, "Undo", "Undo").tagged is None
    page = Driver("referee/game", page.stored)
    assert taps(page, "Redo", "Redo") == end
    page.slide(0)
    assert taps(page).phase == "setup"
    assert "Let the app flip them" not in page.text
    assert taps(page, "Back to the game") == end
    page.slide(3)
    taps(page, "Play on from here", "Everyone drew", "Drop them")
    assert page.control("Redo").disabled


def test_the_timers_run_on_through_a_reload_and_end_nothing_by_themselves():
    page = in_a_discussion(timer_minutes=1)
    page.tap("Ana counts down")
    page = Driver("referee/game", page.stored, now=page.now + 4)
    assert "0:06" in page.text
    assert "0:56" in page.text
    page.now += 60
    page.tick()
    assert (taps(page).phase, page.frame["tick"]) == ("discussion", None)
    assert taps(page, "Last round", "“Zero!”", "All say yes", "Finish the round").phase == "over"


@pytest.mark.parametrize(("players", "minutes"), [(3, 30), (5, 30), (6, 45)])
def test_timer_only_runs_the_books_timer_in_the_referee_and_in_practice(players, minutes):
    house = HouseRules("like", options={"timer_only": True})
    practice = practice_game(house, players, "Sam", seed=1)
    (clock,) = practice.game.ruleset.clocks(practice.table, practice.game.now)
    assert practice.timers[0].left == clock.seconds == 60 * minutes
    assert "30:00" in seated(timer_only=True).text


def test_the_time_to_respond_runs_from_the_draw():
    page = seated("phones", time_limit=90)
    page.now += 500
    page.tap("Like")
    page.tick()
    assert "1:29" in page.text


def test_an_agreement_is_in_the_ledger_until_it_is_paid():
    page = in_a_discussion()
    taps(page, "Agreement…", "Fans: more")
    page.choose("In words", "No raising")
    page.tap("Enter it")
    assert "Ana has promised Ben 1 Fan. Not binding." in page.text
    assert "agreed: “No raising”" in page.text
    assert taps(page, "“What's up?”", "Ana pays Ben", "Enter it").fans["Ben"] == 3
    assert "Ana has promised Ben 1 Fan. Not binding." not in page.text


def test_a_game_takes_on_new_house_rules_only_if_its_moves_allow():
    page = in_a_discussion()
    page.visit.own_houses["like"] = HouseRules("like", options={"starting_fans": 2})
    page.go("referee/game")
    taps(page, "Replay it under", "Replay it")
    assert "move 1 would be illegal" in page.text
    page.visit.own_houses["like"] = HouseRules("like", options={"friend_cost": 1})
    taps(page, "Replay it under", "Replay it")
    assert "A Friend costs 1 Fan." in Driver("referee/game", page.stored).text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            "game: like\nplayers: [A, B, C]\nsteps: [{by: A, do: buy}]",
            "line 3: this move is illegal",
        ),
        ("game: like\nplayers: [A, B, C]\nexpect: {round: 4}", "do not lead"),
        (
            f"game: like\nplayers: [A, B, C]\npacks: ['{PACK_FILE}']",
            "cannot be opened here",
        ),
        (b"\xff\x00\x81", "not imported"),
    ],
)
def test_a_refused_import_changes_nothing(content, cause):
    page = in_a_discussion()
    stored = dict(page.stored)
    page.go("referee/new")
    page.upload(content)
    assert cause in page.text
    assert page.stored == stored


@pytest.mark.parametrize("damage", [{"at": 99}, {"taps": []}, {"format": 3}, {"game": {}}])
def test_a_damaged_game_is_set_aside(damage):
    saved = json.dumps(json.loads(in_a_discussion().stored["referee"]) | damage)
    page = Driver("referee/game", {"referee": saved})
    assert list(page.set_aside.values()) == [saved]


def test_names_stay_text_and_two_alike_are_refused():
    page = seated(names=["<img src=x>", *HOSTILE_NAMES[1:]])
    taps(page, "Let the app flip")
    assert "<img" not in page.text
    assert "two players are called" in seated(names=["Ana", "ana", "Cho"]).text


def test_a_game_saved_before_a_ruling_was_corrected_opens_whole():
    saved = (ROOT / "tests/samples/format-1/referee-reruled.json").read_text("utf-8")
    page = Driver("referee/game", {"referee": saved})
    assert (page.set_aside, page.visit.referee.length) == ({}, 9)
    assert taps(page).friends["Ben"] == 1


def test_long_names_are_kept_whole():
    names = [f"Alexandrina Konstantinopoulou {end}" for end in ("Senior", "Junior")] + ["Cho"]
    assert list(seated(names=names).visit.referee.game.players) == names


def at_the_seats(page):
    page.go("referee/players")
    return page


def test_a_late_arrival_a_leaver_and_a_new_name_keep_the_scores(write):
    page = at_the_seats(in_a_discussion(late_arrival="any_time"))
    page.choose("A late arrival", "Dve")
    page.choose("Sits on the left of", "Ana")
    page.choose("Likes in their Launch", 2)
    assert taps(page, "Seat them").fans == {"Ana": 1, "Dve": 2, "Ben": 2, "Cho": 3}
    at_the_seats(page).enter("Seat 2", "Dev")
    page.enter("Seat 1", "Anna")
    page.tap("Leaves")
    assert "Anna is in the Discussion" in page.text
    page.tap([button for button in page.buttons if button.description == "Leaves"][-1])
    page.reload()
    assert taps(page).fans == {"Anna": 1, "Dev": 2, "Ben": 2}
    assert tutor.check(exported(page, write)).ok
    assert list(taps(page, "Undo", "Undo").fans) == ["Anna", "Ben", "Cho"]


def test_players_come_and_go_in_game_of_phones():
    page = seated("phones")
    taps(page, "Like", "All ready", "picks the winner Ben")
    at_the_seats(page).choose("A late arrival", "Dev")
    page.tap("Seat them")
    at_the_seats(page).tap("Leaves")
    assert taps(page).cards == {"Ben": 1, "Cho": 0, "Dev": 0}


@pytest.mark.parametrize(("name", "cause"), [("BEN", "already has"), (" ", "needs a name")])
def test_a_name_that_cannot_be_used_changes_nothing(name, cause):
    page = at_the_seats(seated())
    page.enter("Seat 1", name)
    assert cause in page.text
    assert list(page.visit.referee.game.players) == THREE


def test_an_ordinary_round_takes_eight_taps():
    page = Driver("referee/new")
    for label in ("Start following", "Ana: 3 Likes", "Ben: 4", "Cho: 4", "Dev: 4"):
        page.tap(label)
    taps = (
        "Everyone drew",
        "Tags Ben",
        "2 Likes and 0 Losers",
        "Ben Launches",
        "1 Like and 1 Loser",
    )
    for label in (*taps, "“What's up?” “Nothin”", "Ana buys a Friend", "Finish the round"):
        page.tap(label)
    position = page.visit.referee.game.position
    assert (position.round, position.friends["Ana"], position.fans["Ana"]) == (2, 1, 2)


@pytest.mark.parametrize(("how", "do"), [("in this order", "queue"), ("all at once", "dead_heat")])
def test_simultaneous_declarations_are_one_entry(how, do):
    page = in_a_discussion()
    before = taps(page, "Several Declarations", "Ben Launches", "1 Like and 0 Losers")
    page.reload()
    assert taps(page, "Ana takes an Ally", "Likes: more", "Enter it") == before
    after = taps(page, f"Said {how}")
    assert (after.keyboard["likes"], after.tag_wall["likes"]) == (2, 1)
    (entry,) = page.visit.referee.latest
    assert [entry.move["do"], *(m["do"] for m in entry.move["moves"])] == [do, "launch", "ally"]
    assert taps(page, "Undo") == before


def test_an_impossible_declaration_can_be_taken_out_of_the_entry():
    page = in_a_discussion()
    taps(page, "Several Declarations", "Ben Launches", "1 Like and 0 Losers")
    taps(page, "Ben Launches", "Cho", "Likes: more", "Enter it", "Said in this order")
    assert "Cho is not in this Discussion" in page.text
    taps(page, "Take it back", "Remove Cho", "Ana counts down")
    assert taps(page, "Said in this order").countdown == "Ana"
