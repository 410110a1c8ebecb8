"""Likely first-time mistakes in Game of Phones. They are model-written, not from a study."""

from tutor.learn.puzzles.syllabus import Belief
from . import faults

BELIEFS = (
    Belief(
        "ten-wins",
        "phones.goal",
        "it takes ten cards to win.",
        "The first to hold 5 cards wins, Upgrades included. An older edition played to 10.",
        "upgrades-and-winning/3",
        {"has_won": lambda t, p, seat: p.cards[seat] >= 10},
        unless=lambda options: options.cards_to_win == 10,
        house_truths={
            "cards_to_win": "At your table it takes {cards_to_win:card}, Upgrades included."
        },
    ),
    Belief(
        "influencer-never-responds",
        "phones.download.respond",
        "the Influencer never responds.",
        "The Influencer sits out only a Like card, to judge it. "
        "On a Download or an Unfollow they respond, and can win.",
        "download/1",
        {"influencer_never_plays": lambda t, p, by: by == p.influencer},
        unless=lambda options: not options.influencer_plays,
    ),
    Belief(
        "out-loses-turn",
        "phones.unfollow.eliminated",
        "once you are unfollowed, you lose your turn.",
        "With your phone down you cannot win, but you still take your turn to unfollow someone.",
        "unfollow/3",
        {"begin_turn": faults.skipping_the_eliminated},
    ),
    Belief(
        "last-two-settle",
        "phones.unfollow.last-two",
        "the last two in an Unfollow settle it between them.",
        "The last two have no say. A player who is already out picks the winner.",
        "unfollow/5",
        {"last_two_picker": lambda t, p: next(seat for seat in p.face_up if seat != p.influencer)},
    ),
    Belief(
        "influencer-settles",
        "phones.unfollow.last-two",
        "the Influencer picks between the last two in an Unfollow.",
        "Being Influencer makes no difference. The pick goes clockwise to a player who is out.",
        "unfollow/5",
        {"last_two_picker": lambda t, p: p.influencer},
    ),
    Belief(
        "upgrade-is-won",
        "phones.upgrade.carry",
        "somebody wins an Upgrade by doing it best.",
        "Nobody wins an Upgrade. It waits, and the next round's winner scores it as a second card.",
        "upgrades-and-winning/1",
        {"carry_upgrade": faults.upgrade_is_won},
        house_truths=dict.fromkeys(
            ("upgrade_goes_to", "stacked_upgrades"),
            "Nobody wins an Upgrade. It waits, and a later winner scores it as an extra card.",
        ),
    ),
    Belief(
        "fastest-wins",
        "phones.like.judge",
        "the fastest response wins a Like card.",
        "Speed counts for nothing. The Influencer sees every response and picks a favourite.",
        "a-like-round/4",
        {"gave_no_response": faults.not_the_fastest},
    ),
    Belief(
        "play-waits",
        "phones.download.pending",
        "play waits until a slow Download has a winner.",
        "The Influencer holds the card aside, and the next round starts at once.",
        "slow-downloads/2",
        {"not_a_download": lambda *_: True},
    ),
    Belief(
        "holder-scores",
        "phones.download.pending",
        "whoever holds a slow Download scores it.",
        "The Influencer only looks after the card. It counts for nobody until someone wins it.",
        "slow-downloads/1",
        {"hold": faults.holder_scores},
    ),
)
