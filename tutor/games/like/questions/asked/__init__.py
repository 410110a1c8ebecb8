"""How each kind of question in kinds.toml is staged."""

from tutor.asking.direct.staging import Asking
from . import cards, discussion, friends, live, result

ASKING = Asking(cards.STAGED | discussion.STAGED | result.STAGED | friends.STAGED, live.LIVE)
