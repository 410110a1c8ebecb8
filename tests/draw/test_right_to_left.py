"""Right-to-left text keeps its place in a sentence."""

import re

import pytest

from tests.ui.test_referee import seated, taps
from tutor.cli.report import position_in_words
from tutor.draw.render import render
from tutor.engine.words import fill, isolated
from tutor.games.like.rules.cards import Card

RON, DANA, ALI = "רון", "דנה כהן", "علي"


def marked(text):
    return text.replace("\u2068", "<").replace("\u2069", ">")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Zoë owes 小明 1 Fan.", "Zoë owes 小明 1 Fan."),
        (f"{RON} 2", f"<{RON} 2>"),
        (f"{DANA} owes {ALI} 1 Fan.", f"<{DANA}> owes <{ALI}> 1 Fan."),
        (f"If “{RON}, 2 {DANA}” holds", f"If “<{RON}, 2 {DANA}>” holds"),
        ("\u202eAna wins", "<\u202e>Ana wins"),
    ],
)
def test_it_is_isolated_once(text, shown):
    assert marked(isolated(text)) == marked(isolated(isolated(text))) == shown


def test_neighbouring_names_stay_apart():
    facts = {"people": (0, 1, 2), "by": 0, "n": 1}
    said = fill("{people} pay {by} {n}.", facts, (RON, DANA, ALI), ("people", "by"))
    assert marked(said) == f"<{RON}>, <{DANA}> and <{ALI}> pay <{RON}> 1."
    position = {"fans": {RON: 2, ALI: 1}, "tied": [RON, ALI]}
    assert (
        marked(position_in_words(position))
        == f"fans: <{RON}> 2, <{ALI}> 1; tied: <{RON}>, <{ALI}>."
    )


def test_the_referee_shows_no_bare_name_and_keeps_the_names_exact():
    page = seated(names=(RON, DANA, ALI))
    for name, likes in ((RON, 2), (DANA, 3), (ALI, 3)):
        page.tap(f"{isolated(name)}: {likes} Likes")
    position = taps(page, "Everyone drew")
    shown = page.text + " ".join(button.description for button in page.buttons)
    assert f"Tags {isolated(DANA)}" in shown
    assert not re.search(f"{RON}|{DANA}|{ALI}", re.sub("\u2068.*?\u2069", "", shown))
    assert list(position["fans"]) == [RON, DANA, ALI]


def test_what_a_tap_sends_back_is_exact():
    hand = [(f"play-{RON}", Card(name=RON), False, True)]
    assert f'data-tap="play-{RON}"' in render("like/hand.html", cards=hand, ours=False)
