"""Own rules as people type them, and what is said when they cannot be understood."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor
from tests.helpers import HOSTILE_NAMES, ROOT, RULESETS, THREE
from tests.own_rules.clubs import file_with, house_with
from tutor.files.errors import InputNotice
from tutor.files.house_rules import read_house_rules
from tutor.files.own_rules import gallery_of
from tutor.files.tree import from_python

GAIN = "effects: [{do: gain_fans}]"


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (
            "forbid: challenge, when: [target = last_taged]",
            "'last_taged'. Did you mean 'last_tagged'",
        ),
        ("forbid: challenge, when: [roudn > 2]", "'roudn'. Did you mean 'round'"),
        ("forbid: challenge, when: [by.fanz > 2]", "'by.fanz'. Did you mean 'by.fans'"),
        ("forbid: challenge, when: [by = influencer]", "unknown fact 'influencer'"),
        ("forbid: challenge, when: [phase = discusion]", "Did you mean 'discussion'"),
        ("forbid: chalenge", "unknown move 'chalenge'. Did you mean 'challenge'"),
        ("forbid: round_ends", "unknown move 'round_ends'"),
        (f"after: round_end, {GAIN}", "'round_end'. Did you mean 'round_ends'"),
        ("after: buy, effects: [{do: gain_fan}]", "'gain_fan'. Did you mean 'gain_fans'"),
        ("waive: like.friends.eligble", "Did you mean 'like.friends.eligible'"),
        (
            "waive: like.friends.cost",
            "cannot be waived. These can be waived: like.friends.eligible,",
        ),
        ("forbid: challenge, when: [target = 3]", "'target' is a player, and '3' is a number"),
        ("forbid: challenge, when: [phase = round]", "compares unlike things"),
        ("forbid: challenge, when: [target > by]", "Use = or !="),
        ("forbid: buy, when: [target = by]", "'buy' has no 'target'. It has: by, troll"),
        ("forbid: [launch, nothin], when: [count > 1]", "'nothin' has no 'count'"),
        (
            "forbid: challenge, when: [possible_targets > 1]",
            "'possible_targets' depends on this rule",
        ),
        (f"after: round_ends, {GAIN}", "'gain_fans' needs 'who'"),
        (f"after: buy, when: [player.fans > 1], {GAIN}", "needs 'each: player'"),
        ("after: buy, effects: [{do: gain_fans, count: troll}]", "'count' must be a number"),
        ("after: buy, effects: [{do: gain_fans, count: -1}]", "negative"),
        ("forbid: buy, when: [everyone.fans > 1]", "Write 'each: player'"),
        ("after: buy, effects: [{do: steal_fans, from: everyone}]", "Write 'each: player'"),
        ("forbid: buy, when: [{count: 3}]", "must be a comparison"),
        ("after: buy", "needs effects"),
        ("after: round_ends, effects: [{do: gain_fans, who: others}]", "Write 'everyone'"),
        (f"forbid: buy, {GAIN}", "go only with 'after' and 'call'"),
        ("forbid: buy, waive: like.web.help", "has both forbid and waive"),
        ("when: [round > 1]", "does nothing"),
        ("forbid: buy, when: [count == 1]", "'count == 1'. Did you mean '='"),
        ("forbid: buy, when: [count]", "must be a condition, and 'count' is a number"),
        ("forbid: buy, when: [1 < count < 3]", "cannot be read. Write two sides"),
        ("forbid: buy, when: [count > 2 ** round]", "cannot be read"),
        ("forbid: buy, when: [(count > 1]", "close every bracket"),
        ("forbid: buy, when: [count > round-players]", "put spaces round the minus sign"),
        ("forbid: buy, when: [count > total(p.fans)]", "unknown function 'total'"),
        ("forbid: buy, when: [count > sum(by.fans)]", "must speak of 'p'"),
        ("forbid: buy, when: [count > min(round)]", "should be like 'min(round, 3)'"),
        ("forbid: buy, when: [p.fans > 1]", "'p' has a meaning only in any, all"),
        ("forbid: buy, when: [any(any(any(p.fans > 1)))]", "at most 2 deep"),
        ("forbid: buy, when: [by.launched = yes]", "is a condition by itself"),
        ("forbid: buy, when: [by.sips > 1]", "unknown fact 'by.sips'"),
        ("forbid: buy, when: [keyboard.like > 1]", "Did you mean 'keyboard.likes'"),
        ("forbid: buy, when: [you = by]", "'you' needs a card"),
        ("forbid: launch, when: [likes = 0]", "'launch' has no 'likes'"),
        ("set: price, to: 2", "unknown number to set 'price'"),
        ("set: friend_cost", "needs 'to'"),
        ("set: hand_limit, to: 0", "can be from 1 to 999, not 0"),
        ("set: fewest_players, to: 2, when: [round > 1]", "takes no 'when'"),
        ("forbid: buy, to: 2", "'to' goes only with 'set'"),
        ("after: buy, effects: [{do: add}]", "'add' needs 'counter'"),
        ("after: buy, effects: [{do: add, counter: two words}]", "one word"),
        (f"forbid: buy, when: [count > 1{' + 1' * 70}]", "more than 120 words and signs"),
        (f"forbid: buy, when: [{'(' * 300}count > 1{')' * 300}]", "longer than 400"),
        ("forbid: buy, when: [count > 1.5]", "'1.5'"),
        ("forbid: buy, when: [count > 1000]", "'1000'"),
        ("forbid: buy, when: [by = Ana or Ben]", "unknown fact 'Ben'"),
        ("forbid: buy, when: [by + 1 = troll]", "must be a number"),
        ("forbid: buy, when: [by.__class__ = 1]", "unknown fact 'by.__class__'"),
        ("forbid: buy, when: ['by = __import__(\"os\")']", "unknown function '__import__"),
        ("forbid: buy, when: ['by = {{ 7 * 7 }}']", "unknown fact '{{ 7'"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_words(write, rule, said):
    path = write(file_with("like", "forbid: agree", rule), "club.yaml")
    with pytest.raises(tutor.InputError) as raised:
        tutor.Game("like", THREE, house_rules=path)
    assert str(raised.value).startswith(f"{path}, line 4: ")
    assert said in str(raised.value)


@pytest.mark.parametrize(
    "typed",
    [
        "Forbid: I tag you!, When: [Target=Last Tagged, BY.Fans ≥ 2, phase = Discussion]",
        'forbid: [challenge], when: [target  =  last-tagged, by.fans>=+2, phase = "discussion"]',
    ],
)
def test_it_reads_as_people_type_it(typed):
    tidy = "forbid: challenge, when: [target = last_tagged, by.fans >= 2, phase = discussion]"
    assert house_with("like", typed) == house_with("like", tidy)


@pytest.mark.parametrize(
    "name", ["Troll", "Mary-Jane O'Neil", "Dr. Who", "7", "Zoë", *HOSTILE_NAMES]
)
def test_any_name_can_be_quoted_and_is_saved(name, tmp_path):
    quoted = f"'{name}'" if '"' in name else f'"{name}"'
    rule = {"id": "x", "text": name, "forbid": "challenge", "when": [f"target = {quoted}"]}
    given = {"phase": "discussion", "fans": 2}
    tutor.Game("like", ["Ana", name, "Cho"], given=given, rules=[rule]).save(tmp_path / "g.yaml")
    game = tutor.load(tmp_path / "g.yaml")
    verdict = game.judge("challenge", "Ana", target=name, likes=1)
    assert (verdict.rules, verdict.summary.endswith(name)) == (("house.x",), True)
    assert "<img" not in verdict._repr_html_() + game.graph.svg()
    assert game.judge("challenge", "Ana", target="Cho", likes=1)


def test_quotes_in_an_effect_tell_a_player_from_a_fact():
    rule = 'after: buy, effects: [{do: steal_fans, who: "Troll", from: the Troll}]'
    who, victim, _ = (term for _, term in house_with("like", rule).rules[0].effects[0].fields)
    assert (who.kind, victim.kind) == ("name", "fact")


def test_a_name_in_small_letters_is_a_name_and_that_is_said():
    with pytest.warns(InputNotice, match="'dev' is not a fact"):
        (rule,) = house_with("like", "forbid: challenge, when: [target = dev]").rules
    assert rule.when[0].parts[1].kind == "name"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (file_with("like", *["forbid: agree"] * 101), "100 rules"),
        (file_with("like", f"forbid: agree, when: [{'round > 1, ' * 21}]"), "20 comparisons"),
    ],
)
def test_too_much_is_refused_before_the_rest_is_read(write, text, said):
    assert (
        len(house_with("like", *[f"forbid: agree, when: [{'round > 1, ' * 20}]"] * 100).rules)
        == 100
    )
    (report,) = tutor.check(write(f"players: [Ana, Ben, Cho]\n{text}steps: {{ not YAML"))
    assert said in str(report.error)


@pytest.mark.filterwarnings("ignore::tutor.files.errors.InputNotice")
@given(
    st.lists(
        st.sampled_from(
            ["by", ".", "fans", "=", "<", "+", "-", "1", '"', "'", " ", "phase", "Ana", "{", "²"]
        ),
        max_size=9,
    )
)
def test_any_text_is_a_comparison_or_an_error(parts):
    rule = {"id": "x", "text": "x", "forbid": "challenge", "when": ["".join(parts)]}
    try:
        read_house_rules(from_python({"game": "like", "rules": [rule]}))
    except tutor.InputError as error:
        assert error.cause  # noqa: PT017
    else:
        assert tutor.Game(
            "like", THREE, given={"phase": "discussion", "fans": 2}, rules=[rule]
        ).offers()


def test_a_scenarios_rule_replaces_the_files_and_an_unknown_call_is_an_error(write):
    club = write(file_with("like", "forbid: challenge", f"call: Rang, {GAIN}"), "club.yaml")
    case = {"game": "like", "players": THREE, "given": {"phase": "discussion", "fans": 2}}
    case["rules"] = [{"id": "r0", "text": "x", "forbid": "agree"}]
    case["steps"] = [{"by": "Ana", "do": "challenge", "target": "Ben", "likes": 1}]
    case["steps"] += [{"by": "Cho", "do": "call", "rule": "r1", "expect": {"cites": "house.r1"}}]
    assert tutor.check(write(json.dumps(case)), house_rules=club).problems == []
    assert "unknown rule to call 'r1'" in tutor.check(write(json.dumps(case))).problems[0]


@pytest.mark.parametrize("game", RULESETS)
def test_each_game_has_a_gallery_and_the_manual_has_its_language(game):
    language, manual = RULESETS[game].language, (ROOT / "docs/own-rules.md").read_text("utf-8")
    moments = [word for word, trigger in language.triggers.items() if not trigger.verb]
    words = [
        *(name for name in language.facts if not name.startswith("move.")),
        *language.numbers,
        *language.effects,
        *(f".{name}" for name in language.holdings),
        *moments,
        *language.waivers,
    ]
    assert [word for word in words if f"`{word}`" not in manual] == []
    assert len(gallery_of(RULESETS[game])) >= 12
    offered = {action.move.word() for action in RULESETS[game].actions if action.offered}
    assert set(language.triggers) - set(moments) == offered
