"""Why play cannot go straight from one state to another. The first that fits is the reason."""

from tutor.engine.graph import Barrier

_COUNTING = "discussion.countdown discussion.both"

BARRIERS = (
    Barrier("*", "over", "like.timer", option="timer_only"),
    Barrier("over", "*", "like.timer", option="timer_only"),
    Barrier("*", "over", "like.end.trigger"),
    Barrier("over", "*", "like.end.trigger"),
    Barrier("setup.tie", "setup", "like.setup.relaunch"),
    Barrier("setup setup.tie keyboard", "update.done", "like.update.draw"),
    Barrier("update.done", "update", "like.update.draw"),
    Barrier("discussion", "discussion.*", "like.challenge.launch"),
    Barrier("discussion", "last_call", "like.discussion.optional"),
    Barrier("discussion.*", "discussion discussion.tagged", "like.challenge.once"),
    Barrier("last_call", "discussion discussion.*", "like.challenge.once"),
    Barrier("discussion.tagged", "discussion.* last_call new_friends", "like.challenge.accept"),
    Barrier("discussion.*", "new_friends", "like.discussion.last-call"),
    Barrier("discussion.raising", "discussion.both", "like.declare.order"),
    Barrier("discussion.raising", "last_call", "like.discussion.whats-up"),
    Barrier("discussion.whats_up", "discussion.countdown", "like.discussion.whats-up"),
    Barrier(_COUNTING, "discussion.raising discussion.whats_up", "like.countdown.break"),
    Barrier("*", "*", "like.round.order"),
)
