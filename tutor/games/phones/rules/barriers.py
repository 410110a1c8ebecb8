"""Why play cannot go straight from one state to another. The first that fits is the reason."""

from tutor.engine.graph import Barrier

BARRIERS = (
    Barrier("over", "*", "phones.goal"),
    Barrier("draw", "respond.ready decide.*", "phones.round.reveal"),
    Barrier("respond", "decide.*", "phones.round.reveal"),
    Barrier("respond.ready", "respond", "phones.round.reveal"),
    Barrier("respond.upgrade", "*", "phones.upgrade.together"),
    # The type of the card that was drawn fixes how its round is decided.
    Barrier("decide.like", "decide.*", "phones.like.judge"),
    Barrier("decide.unfollow", "decide.*", "phones.unfollow.order"),
    Barrier("decide.last_two", "decide.*", "phones.unfollow.last-two"),
    Barrier("decide.download", "decide.*", "phones.download.winner"),
    Barrier("decide.unfollow", "draw draw.settling", "phones.unfollow.winner"),
    # Whatever is left needs another card, and each round has just one.
    Barrier("*", "*", "phones.round.draw"),
)
