"""Whom the practice cards are aimed at."""

import pytest

from tests.learn.arena import RANDOM, SENSIBLE, play_out, table_for
from tutor.files.house_rules import HouseRules
from tutor.games.like.rules.moves import Activate, Play
from tutor.games.like.screens.sheet import card_sheet
from tutor.session.by_game import practice_game
from tutor.session.seats import LEARNER

TABLE = table_for("like", 4)
FOR_ANOTHER = {"Pen Pal", "Magpie", "Borrowed Joke"}


@pytest.mark.parametrize("bot", [SENSIBLE, RANDOM])
def test_no_bot_is_its_own_other_player(bot):
    moves = [step.move for seed in range(4) for step in play_out(TABLE, [bot] * 4, seed)]
    aimed = [m for m in moves if isinstance(m, Play | Activate) and m.target is not None]
    assert {move.card for move in aimed} >= FOR_ANOTHER
    assert not FOR_ANOTHER & {move.card for move in aimed if move.target == move.by}


def test_the_learner_may_aim_at_themselves_only_what_says_a_player():
    view = practice_game(HouseRules("like"), 4, "", 0).view(LEARNER)
    targets = {
        card.name: card_sheet(TABLE, view, Activate, card).openings[0].ranges["target"]
        for card in TABLE.packs[0].cards
        if card.needs_target
    }
    for_another = FOR_ANOTHER | {"Sticky Fingers", "Peek", "Swap Meet", "Not Me"}
    assert {name for name, seats in targets.items() if LEARNER not in seats} == for_another
