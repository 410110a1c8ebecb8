"""Like's own screens."""

from tutor.games.like.screens.countdown import CountdownScreen
from tutor.games.like.screens.declared import DeclaredScreen
from tutor.games.like.screens.discussion import DiscussionScreen
from tutor.games.like.screens.forms import LikeCardForm, LikeMoveForm, arrival
from tutor.games.like.screens.odds import odds_screen
from tutor.games.like.screens.practice import LikePracticeScreen
from tutor.ui.game_screens import Listed, Screens

SCREENS = Screens(
    quick={
        "discussion": DiscussionScreen.listed("Like: the winner, each payout, and who may buy"),
        "declared": DeclaredScreen.listed("Like: what happens in which order"),
        "countdown": CountdownScreen.listed("Like: a large clock that a card can break"),
    },
    explore={
        "odds": Listed(
            "Raise or yield?", "A Discussion's odds, and the ways it can go", odds_screen
        )
    },
    move_form=LikeMoveForm,
    card_form=LikeCardForm,
    arrival=arrival,
    practice=LikePracticeScreen,
    asides="a card or a Superpower",
)
