"""Building rules and cards from choices."""

from base64 import b64decode
from random import Random

import ipywidgets
import pytest
from msgspec.structs import replace

from tests.helpers import ROOT, RULESETS
from tests.own_rules.clubs import house_with
from tests.own_rules.random_rules import random_pack
from tests.own_rules.test_properties import house_of
from tests.ui.driver import Driver
from tutor.analysis.trial import Trial
from tutor.engine.own.wording import read_back
from tutor.files.house_rules import HouseRules, load_house_rules
from tutor.files.packs import load_pack, read_card, read_pack
from tutor.files.tree import from_python
from tutor.session.house import drafting
from tutor.session.house.choices import with_rules
from tutor.ui.house.sentence import Sentence
from tutor.ui.kit import Kit

LIKE = RULESETS["like"]
CARDS = {card.name: card for card in load_pack(ROOT / "examples/cards/like.yaml", [LIKE])[1].cards}


@pytest.fixture(autouse=True)
def no_trial_games(monkeypatch):
    monkeypatch.setattr("tutor.ui.house.rule.trial", _no_trial)


def _no_trial(house, rule):
    return Trial(rule, 0, None, None, endless=False)


def follow(page, steps):
    """Returns the taps taken. A step is a button, or a control and what to pick or type in it.

    A list takes two taps, to open it and to pick. Of several with one label, the last is meant.
    """
    taps = 0
    for step in steps:
        label, _, wanted = step.partition(" > ")
        control = [c for c in page.controls if getattr(c, "description", "") == label][-1]
        if isinstance(control, ipywidgets.Dropdown):
            control.value = dict(control.options)[wanted]
            taps += 1
        elif wanted:
            control.value = wanted
        else:
            page.tap(control)
        taps += 1
    assert "rt-failure" not in page.text
    return taps


def as_played(rules):
    return [replace(rule, id="", text="") for rule in rules]


START, IN_PLAY = "Start from a common effect > ", "While it is in play > "
LEFT, RIGHT, WHEN = "What is compared > ", "With what > ", "+ only when…"
ADD, EFFECT = "+ Add an effect", "The effect > "


def card(**keys):
    return read_card({"name": "Card", **keys}, LIKE)


@pytest.mark.parametrize(
    ("wanted", "steps"),
    [
        (card(effects=[{"do": "gain_fans", "count": 2}]), [ADD, "How many: more"]),
        (
            card(effects=[{"do": "steal_fans", "from": "target"}]),
            [ADD, EFFECT + "Take Fans from a player"],
        ),
        (
            card(effects=[{"do": "lose_fans", "who": "others"}, {"do": "draw_cards"}]),
            [START + "Everyone else loses Fans", "+ and also…", EFFECT + "Draw cards"],
        ),
        (CARDS["Swap Meet"], [ADD, EFFECT + "Swap hands", WHEN, "How > is not"]),
        (CARDS["Sticky Fingers"], [START + "Take a card from a hand"]),
        (CARDS["Peek"], [START + "Look at a hand"]),
        (CARDS["Second Take"], [START + "Flip your Losers again"]),
        (CARDS["Crowd Pleaser"], [ADD, "How many > a player's number of Likes on a Wall…"]),
        (CARDS["Not Me"], [START + "Pass the Tag on"]),
        (CARDS["Second Wind"], [START + "Challenge again"]),
        (CARDS["Private Account"], ["Profile", IN_PLAY + "Nobody may…", WHEN]),
        (
            CARDS["Good Sport"],
            [
                "Profile",
                IN_PLAY + "After something happens…",
                WHEN,
                LEFT + "the Discussion's loser",
            ],
        ),
        (CARDS["Bargain Hunter"], ["Profile", IN_PLAY + "One of the game's numbers is…"]),
    ],
)
def test_a_card_takes_at_most_ten_taps_besides_its_name(wanted, steps):
    page = Driver("cards/like/new")
    page.choose("Name", wanted.name)
    assert follow(page, [*steps, "Add this card"]) <= 10
    (made,) = page.visit.all_packs("like")[0].cards
    assert (made.kind == "profile") == (wanted.kind == "profile")
    assert replace(made, kind=wanted.kind, text=wanted.text, copies=wanted.copies) == wanted
    assert made.read_back(LIKE.language).replace("'", "&#39;") in page.text


def test_the_gallery_has_each_example_card():
    starts = [read_card(one, LIKE) for one in LIKE.rulebook.card_gallery]
    rules = [(one.effects, one.only_when, one.while_in_play) for one in starts]
    assert all((c.effects, c.only_when, c.while_in_play) in rules for c in CARDS.values())


NOBODY, AFTER, NUMBER = "Nobody may…", "After something happens…", "One of the game's numbers is…"
ABOUT = "What the rule is about > "
# fmt: off
BUILT = {
    "like/child-price": [NUMBER, WHEN, LEFT + "a player's role…", "The role or name > child"],
    "like/rising-price": [NUMBER, "Its value: more", "Its value > … plus …",
                          "The second number > that player's Friend count"],
    "like/duel": [NUMBER, ABOUT + "the least number of players"],
    "like/quiet-countdown": [NOBODY, ABOUT + "play a card", WHEN,
                             LEFT + "the player who is counting down", "How > is somebody"],
    "like/one-friend": [NOBODY, ABOUT + "buy Friends", WHEN, "+ or when…",
                        LEFT + "the acting player's number of earlier goes this round",
                        "With what: fewer"],
    "like/spare-the-poorest": [NOBODY, WHEN, LEFT + "for every player X:",
                               RIGHT + "the target's Fan count", "+ only some players…"],
    "like/winner-trolls": [AFTER, EFFECT + "Be the next Troll", "Who > the Discussion's winner"],
    "like/all-losers": [AFTER, EFFECT + "Add to a counter", "The counter's name > Sips",
                        ABOUT + "a Challenge", "+ or…", "+ or…", "Who > the Launching player",
                        WHEN, "How > is at least", "With what: more", "+ and…",
                        LEFT + "the number of Likes flipped", "How > is", "With what: fewer"],
    "phones/veto": ["A button, for a vote or for what only people can see…",
                    "The button's label > Veto", "How it is offered > which players may choose",
                    WHEN, LEFT + "the phase", RIGHT + "Respond", "+ and…",
                    LEFT + "the acting player's number of earlier goes this game", "How > is",
                    "With what: fewer", EFFECT + "Throw out the card in play"],
}
# fmt: on


def example(name):
    return next(iter(load_house_rules(ROOT / f"examples/rules/{name}.yaml").values()))


@pytest.mark.parametrize("name", BUILT)
def test_a_club_rule_is_built_from_nothing(name):
    wanted, (start, *steps) = example(name), BUILT[name]
    page = Driver(f"house/{wanted.game}/rule")
    page.tap(start)
    follow(page, [*steps, "Save this rule"])
    assert as_played(page.visit.house(wanted.game).rules) == as_played(wanted.rules)


@pytest.mark.parametrize("name", ["like/teams", "phones/vote"])
def test_rules_that_belong_together_are_added_and_removed_together(name):
    wanted = example(name)
    page = Driver("table")
    for _ in range(2):
        page.go(f"house/{wanted.game}/rule")
        page.tap(wanted.rules[0].text)
        page.tap(wanted.rules[1].text)
        page.reload()
        page.tap("Save these")
    assert as_played(page.visit.house(wanted.game).rules) == as_played(wanted.rules) * 2
    page.tap("Remove rule 1")
    assert [rule.text for rule in page.visit.house(wanted.game).rules] == [
        r.text for r in wanted.rules
    ]


def test_an_effect_for_everyone_becomes_each_players_own():
    page = Driver("house/like/rule")
    page.tap(AFTER)
    assert "After each Discussion, each player gains 1 Fan." in page.text
    follow(page, ["How often > for each player"])
    assert "After each Discussion, for each player, that player gains 1 Fan." in page.text


ONLY_IN_FILES = [
    "forbid: buy, when: [new_friends = phase, 3 < count, child = by.role, move.count > 1]",
    "forbid: buy, when: ['(count > 1) = (by.left.right.fans > 2)', by.launched != by.lost]",
    "forbid: buy, when: [exists(count > 1), not exists(count / round), not not by.lost]",
    "forbid: buy, when: ['any(p.fans > most(p.fans if p.lost) if p != Zed)', Zed = by]",
]


class Desk:
    """A sentence by itself, which is far quicker to draw than a page."""

    def __init__(self, language, rule):
        self.language, self.rule, self.kit = language, rule, Kit(lambda action: action())

    def actions(self):
        """Returns every control, each as a function of a random generator."""
        changed = lambda rule: setattr(self, "rule", rule)  # noqa: E731
        self.kit.draw(lambda kit: list(Sentence(kit, self.language, self.rule, changed).draw()))
        return self.kit.handlers

    def lists(self):
        handlers = self.actions()
        found = self.kit._widgets.items()
        drawn = {key: w for (kind, key), w in found if w in self.kit._placed or "part" not in key}
        return [(handlers[k], w) for k, w in drawn.items() if isinstance(w, ipywidgets.Dropdown)]

    def touch(self, rng):
        lists = dict(self.lists())
        key, handler = rng.choice(list(self.kit.handlers.items()))
        if handler in lists:
            handler(rng.choice(lists[handler].options)[1])
        elif f"{key}/submit" in self.kit.handlers:
            handler(rng.choice(["red", "Dev", "by"]))
        else:
            handler()


def assert_saved_as_it_is(game, rule):
    if not drafting.still_needed(rule):
        (saved,) = with_rules(HouseRules(game), [replace(rule, text="x")]).rules
        language = RULESETS[game].language
        assert read_back(language, saved) == read_back(language, rule)


@pytest.mark.parametrize("game", RULESETS)
def test_any_choices_make_a_rule_that_is_saved_as_it_reads(game):
    rng, language = Random(0), RULESETS[game].language
    rules = [rule for seed in range(3) for rule in house_of(game, Random(seed)).rules]
    rules += house_with("like", *ONLY_IN_FILES).rules if game == "like" else ()
    desk = Desk(language, rules[0])
    for desk.rule in rules:
        assert drafting.mended(language, desk.rule) == desk.rule
        for _ in range(8):
            desk.touch(rng)
            assert_saved_as_it_is(game, desk.rule)
    desk.kit.close()


def test_a_change_to_one_part_leaves_what_only_a_file_can_state():
    house = house_with("like", *ONLY_IN_FILES)
    page = Driver("table", houses={"like": house})
    for at, rule in enumerate(house.rules):
        page.go(f"house/like/rule/{rule.id}")
        follow(page, ["+ and…", "Save this rule"])
        assert page.visit.house("like").rules[at].when[:-1] == rule.when


def test_any_card_is_opened_saved_and_exported_whole():
    pack = read_pack(from_python(random_pack(Random(0), 4)), LIKE)
    page = Driver("table")
    page.visit.packs["like"] = {"p0123abcd": pack}
    page.go("cards/like/1")
    for one in pack.cards:
        page.tap(one.name)
        page.reload()
        page.tap("Save")
    page.tap("Export as XLSX")
    page.go("cards/like")
    page.upload(b64decode(page.download["base64"]), page.download["name"])
    assert [one.cards for one in page.visit.all_packs("like")] == [pack.cards] * 2


def test_a_limit_that_can_be_got_round_is_pointed_out():
    page = Driver("house/like/rule")
    page.tap(NOBODY)
    follow(page, [ABOUT + "buy Friends", WHEN])
    assert "several smaller moves get round it" in page.text
    assert "add “the buyer has done so earlier this round”" in page.text
    assert "For example:" in page.text


def test_a_cards_slip_is_seen_before_it_is_saved():
    page = Driver("cards/like/new")
    follow(page, ["Name > Shop", ADD, EFFECT + "Lose Fans", "+ and also…", EFFECT + "Gain Friends"])
    assert ("out of nothing" in page.text, page.visit.all_packs("like")) == (True, ())
    page.tap("Add this card")
    assert page.visit.all_packs("like")[0].cards[0].name == "Shop"


@pytest.mark.filterwarnings("ignore::tutor.files.errors.InputNotice")
def test_a_mistyped_name_is_seen_before_the_rule_is_saved():
    page = Driver("house/like/rule")
    page.tap("Nobody is Tagged two rounds running.")
    follow(page, ["With what > a player by name", "The player's name > Ana"])
    page.app.redraw()
    page.choose("The player's name", "Trol")
    page.tap("Save this rule")
    assert ("is not a fact" in page.text, page.visit.house("like").rules) == (True, ())
