"""What the author did not mean is caught, with a small game; sound rules pass in silence."""

import json
from html import unescape

import pytest

from tests.helpers import ROOT, RULESETS, run
from tests.ui.driver import Driver
from tutor.analysis.scenarios import read_back
from tutor.analysis.slips import slips_in
from tutor.files.house_rules import HouseRules, load_house_rules, read_house_rules
from tutor.files.own_rules import gallery_of
from tutor.files.packs import load_pack, practice_pack, read_pack
from tutor.files.tree import parse
from tutor.scenario.check import replay
from tutor.ui.house.slips import slips_shown
from tutor.ui.kit import Kit

pytestmark = pytest.mark.filterwarnings("ignore::tutor.files.errors.InputNotice")

ROUND, ONCE, ENDS = "smaller moves get round", "once for everyone", "best score then wins"
NOTHING, NAME = "out of nothing", "is not a fact"
ONE_FRIEND = "forbid: buy, when: [count > 1]"
TURN_OVER = "kind: post, effects: [{do: change_wall, likes: 1, losers: -1}]"
END = "effects: [{do: end_game}]"


def house_file(game, text, *rules):
    lines = [f"  - {{id: r{n}, text: '{text}', {rule}}}\n" for n, rule in enumerate(rules)]
    return f"game: {game}\nrules:\n{''.join(lines)}"


def pack_file(text, card):
    return f"game: like\nname: Ours\ncards:\n  - {{name: Our Card, text: '{text}', {card}}}\n"


def slips(game, text, *rules):
    if game == "card":
        return slips_in(HouseRules("like"), [read_pack(parse(pack_file(text, *rules)))])
    return slips_in(read_house_rules(parse(house_file(game, text, *rules))))


# fmt: off
SLIPS = [
    (ROUND, "like", "One Friend a round.", ONE_FRIEND),
    (ROUND, "like", "Ours.", "forbid: buy, when: [3 <= move.count, round > 4]"),
    (ROUND, "like", "Ours.", "forbid: buy, when: ['not count * 2 < 13']"),
    (ROUND, "card", "Ours.", f"kind: profile, while_in_play: [{{{ONE_FRIEND}}}]"),
    ("one larger move", "like", "One Friend a round.", "forbid: buy, when: [times_this_round > 0]"),
    (ONCE, "like", "The winner draws.",
     "after: discussion_ends, each: player, effects: [{do: draw_cards, who: winner}]"),
    (ONCE, "like", "Ours.",
     "after: round_ends, each: player, effects: [{do: gain_fans, who: everyone}]"),
    (ONCE, "phones", "Ours.", "after: card_won, each: player, when: [challenge = download], "
     "effects: [{do: add, counter: sips, who: winner}]"),
    (ONCE, "card", "Ours.", "kind: profile, while_in_play: "
     "[{after: round_ends, each: player, effects: [{do: gain_fans}]}]"),
    (ENDS, "like", "First to 10 Fans wins.",
     f"after: round_ends, each: player, when: [player.fans >= 10], {END}"),
    (ENDS, "like", "Ours.", f"after: discussion_ends, when: [winner.fans > 14], {END}"),
    (ENDS, "like", "Ours.", f"after: round_ends, when: [most(p.fans) >= 20], {END}"),
    (ENDS, "like", "Shout to win.", f"call: Bingo, when: [by.fans > 9], {END}"),
    (ENDS, "like", "A child wins at 3.", "set: friends_to_end, to: 3, when: [player.role = child]"),
    (ENDS, "phones", "A child wins at 3.",
     f"after: card_won, when: [winner.role = child, winner.cards >= 3], {END}"),
    (ENDS, "phones", "Mia wins at 3.", f"after: round_ends, when: [Mia.cards >= 3], {END}"),
    (ENDS, "card", "You win.", f"kind: post, only_when: [you.fans > 9], {END}"),
    (NAME, "like", "Ours.", "forbid: challenge, when: [target = Taged]"),
    (NAME, "like", "Ours.", "after: discussion_ends, effects: [{do: gain_fans, who: Winer}]"),
    (NAME, "like", "The leader may not ask.", "forbid: whats_up, when: [by = Leader]"),
    (NAME, "like", "Ours.", "after: buy, effects: [{do: draw_cards, who: Buyer}]"),
    (NAME, "like", "Ours.", "after: round_ends, effects: [{do: gain_fans, who: Influencer}]"),
    (NAME, "like", "Ours.", f"after: buy, when: [Winer.fans > 9, WINER != troll], {END}"),
    (NAME, "phones", "Ours.", "forbid: sit_out, when: [by = Influenser]"),
    (NOTHING, "card", "Turn a Loser over.", TURN_OVER),
    (NOTHING, "card", "Ours.", "kind: profile, effects: [{do: change_wall, who: target, likes: -2},"
     " {do: change_wall, who: target, losers: 2}]"),
    (NOTHING, "card", "Pay 4 Fans for a Friend.",
     "kind: post, effects: [{do: lose_fans, count: 4}, {do: gain_friends}]"),
    (NOTHING, "like", "Ours.", "after: launch, effects: [{do: change_wall, likes: 1, losers: -1}]"),
    (NOTHING, "like", "The loser tips the winner.", "after: discussion_ends, "
     "effects: [{do: lose_fans, who: loser}, {do: gain_fans, who: winner}]"),
    (NOTHING, "phones", "Ours.", "after: unfollow, "
     "effects: [{do: lose_cards, who: target}, {do: gain_cards, who: by}]"),
    ("always 0", "like", "Ours.", "forbid: challenge, when: [by.counters.sips > 2]"),
    ("Did you mean 'sips'", "phones", "Ours.", "forbid: sit_out, when: [by.counters.sip > 2]",
     "after: sit_out, effects: [{do: add, counter: sips}]"),
    ("Did you mean 'child'", "like", "Ours.", "forbid: agree, when: [by.role = child]",
     "forbid: challenge, when: [target.role = chlid]"),
    ("both sides", "like", "Ours.", "after: challenge, effects: [{do: steal_fans, from: by}]"),
    ("every player", "card", "A Friend costs you less.",
     "kind: profile, while_in_play: [{set: friend_cost, to: usual - 1}]"),
]
SOUND = [
    ("like", "Ours.", ONE_FRIEND, "forbid: buy, when: [times_this_round > 0]"),
    ("like", "Ours.", "forbid: buy, when: [by.friends + count > round]"),
    ("like", "Ours.", "forbid: buy, when: [count < 2]"),
    ("like", "At most 3 Fans at a time in a Discussion.", "forbid: launch, when: [count > 3]"),
    ("like", "Ours.", "after: round_ends, each: player, when: [player.fans = 0], "
     "effects: [{do: gain_fans, who: troll}]"),
    ("like", "The winner gains a Fan for each player.",
     "after: discussion_ends, effects: [{do: gain_fans, who: winner, count: players}]"),
    ("like", "Three Friends win.", f"after: buy, when: [by.friends >= 3], {END}"),
    ("like", "Ours.", f"after: round_ends, when: [any(p.fans = 0)], {END}"),
    ("like", "Time is up.", f"call: Closing time, {END}"),
    ("like", "Winnie is spared.", "forbid: challenge, when: [target = Winnie]"),
    ("card", "Turn a Loser over.", f"only_when: [you.wall_losers > 0], {TURN_OVER}"),
    ("card", "Ours.", "kind: post, effects: "
     "[{do: change_wall, likes: you.wall_losers, losers: 0 - you.wall_losers}]"),
]
# fmt: on


@pytest.mark.parametrize("case", SLIPS, ids=lambda case: case[-1])
def test_a_slip_is_caught_and_shown_by_a_short_game(case):
    said, *written = case
    (slip,) = slips(*written)
    assert said in slip.sentence
    report = replay(read_back(slip.scenario, {}))
    assert report.ok
    assert 0 < len(report.steps) <= 12
    game, _, *rules = written
    assert [one.sentence for one in slips(game, "Unsere Regel.", *rules)] == [slip.sentence]


@pytest.mark.parametrize("case", SOUND, ids=lambda case: case[-1])
def test_a_near_miss_is_let_alone(case):
    assert slips(*case) == []


def test_our_own_rules_and_cards_are_let_alone():
    for path in (ROOT / "examples/rules").glob("*/*.yaml"):
        (house,) = load_house_rules(path).values()
        assert slips_in(house) == []
    for game, ruleset in RULESETS.items():
        house = HouseRules(game, rules=gallery_of(ruleset))
        for rule in house.rules:
            family = [one for one in house.rules if one.family == rule.family]
            assert slips_in(HouseRules(game, rules=tuple(family))) == []
        assert slips_in(HouseRules(game), [practice_pack(ruleset)]) == []
    _, pack = load_pack(ROOT / "examples/cards/like.yaml", [RULESETS["like"]])
    assert slips_in(HouseRules("like"), [pack]) == []


def test_the_commands_give_notice_and_go_on(write):
    club = write(house_file("like", "One Friend a round.", ONE_FRIEND), "club.yaml")
    pack = write(pack_file("Turn a Loser over.", TURN_OVER), "pack.yaml")
    game = write(f"game: like\nplayers: [Ana, Ben, Cho]\npacks: [{pack.name}]\nsteps: []")
    checked = run("check", game, game, "--house-rules", club, "--json")
    assert json.loads(checked.stdout.splitlines()[0])["ok"]
    assert (checked.stderr.count(ROUND), checked.stderr.count(NOTHING)) == (1, 1)
    assert "buy 1 Friend. That makes 2" in checked.stderr
    cards = run("cards", "like", pack)
    assert (cards.returncode, NOTHING in cards.stderr) == (0, True)


@pytest.mark.parametrize(
    ("roles", "advice"),
    [("{}", "Give it to a player"), ("{Ana: chld}", "Did you mean 'chld'"), ("{Ana: Child}", "")],
)
def test_a_role_that_nobody_at_the_table_has(roles, advice, write):
    rules = house_file("like", "Ours.", "set: friend_cost, to: 2, when: [player.role = child]")
    done = run("check", write(f"{rules}players: [Ana, Ben, Cho]\nroles: {roles}\nsteps: []"))
    assert (done.returncode, advice in done.stderr, bool(done.stderr)) == (0, True, bool(advice))


def test_the_page_gives_notice_of_an_imported_file():
    page = Driver("house/like")
    page.upload(house_file("like", "One Friend a round.", ONE_FRIEND).encode())
    assert ROUND in page.text


def test_a_mistyped_name_gets_one_notice(write):
    rules = house_file("like", "Ours.", "forbid: challenge, when: [target = Taged]")
    page = Driver("house/like")
    page.upload(rules.encode())
    checked = run("check", write(f"{rules}players: [Ana, Ben, Cho]\nsteps: []"))
    assert (page.text.count(NAME), checked.stderr.count(NAME)) == (1, 1)


def test_the_page_words_our_code_and_leaves_the_authors_own_words_alone():
    kit = Kit(lambda action: None, ())
    for rule, said in (
        (ONE_FRIEND, "has done so earlier this round” with “or when”."),
        ("forbid: buy, when: [by.counters.each > 1]", "adds to the counter 'each',"),
    ):
        shown = slips_shown(kit, RULESETS["like"].language, slips("like", "Ours.", rule))
        assert said in unescape(shown.value)
