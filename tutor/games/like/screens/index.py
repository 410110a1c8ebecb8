"""Like's own screens."""

from tutor.ui.game_screens import Listed, Screens
from .choices import LikeChoices
from .countdown import CountdownScreen
from .declared import DeclaredScreen
from .discussion import DiscussionScreen
from .forms import LikeCardForm, LikeMoveForm, arrival
from .odds import odds_screen

_ODDS = Listed("Raise or yield?", "A Discussion's odds, and the ways it can go", odds_screen)
SCREENS = Screens(
    quick={
        "discussion": DiscussionScreen.listed("Like: the winner, each payout, and who may buy"),
        "declared": DeclaredScreen.listed("Like: what happens in which order"),
        "countdown": CountdownScreen.listed("Like: a large clock that a card can break"),
    },
    explore={"odds": _ODDS},
    move_form=LikeMoveForm,
    card_form=LikeCardForm,
    arrival=arrival,
    choices=LikeChoices,
    asides="a card or a Superpower",
)
