"""The phase graph of Game of Phones, and which of its states a position is in."""

from tutor.engine.graph import Barrier, Edge, Graph, State, build_graph
from tutor.engine.words import counted
from .options import Options
from .position import PHASES, PhonesTable, Position
from .respond import yet_to_respond
from .unfollow import FINALISTS

TITLE = "Game of Phones"

_RESPONSES = "phones.like.respond phones.unfollow.respond phones.download.respond"
_HELD = "phones.download.pending"
_SETTLED = "a held Download is settled"

# fmt: off
STATES = (
    State("draw", "draw", "The Influencer draws", "phones.round.draw"),
    State("respond", "respond", "Phones go face down", _RESPONSES),
    State("respond.ready", "respond", "All are ready", "phones.round.reveal"),
    State("respond.upgrade", "respond", "Upgrade, all together", "phones.upgrade.together"),
    State("decide", "decide", "Phones are turned over", "phones.round.reveal", "passing"),
    State("decide.like", "decide", "The Influencer picks", "phones.like.judge"),
    State("decide.unfollow", "decide", "Unfollow in turn", "phones.unfollow.order"),
    State("decide.last_two", "decide", "The last two", "phones.unfollow.last-two"),
    State("decide.download", "decide", "The card says who won", "phones.download.winner"),
    State("round.won", "decide", "A winner keeps the card", "phones.round.winner", "outcome"),
    State("round.held", "decide", "The Download is held", _HELD, "outcome"),
    State("round.upgrade", "decide", "The Upgrade waits", "phones.upgrade.carry", "outcome"),
    State("round.void", "decide", "Nobody wins", "phones.round.winner", "outcome"),
    State("round.end", "decide", "The round ends", "phones.influencer.next", "passing"),
    State("draw.settling", "draw", "No cards left to draw", _HELD),
    State("over", "over", "The game is won", "phones.goal"),
)

EDGES = (
    Edge("draw", "draw", "award", _SETTLED, _HELD),
    Edge("draw", "respond", "draw", "a Like, Unfollow or Download card", "phones.round.draw"),
    Edge("draw", "respond.upgrade", "draw", "an Upgrade card", "phones.round.draw"),

    Edge("respond", "respond", "respond sit_out award", "someone is not ready", _RESPONSES),
    Edge("respond", "respond.ready", "respond sit_out", "the last one is ready", _RESPONSES),
    Edge("respond", "round.held", "hold", "a slow Download", _HELD),
    Edge("respond.ready", "respond.ready", "award", _SETTLED, _HELD),
    Edge("respond.ready", "decide", "reveal", "all together", "phones.round.reveal"),
    Edge("respond.ready", "round.held", "hold", "a slow Download", _HELD),
    Edge("respond.upgrade", "respond.upgrade", "award", _SETTLED, _HELD),
    Edge("respond.upgrade", "round.upgrade", "complete", "everyone is done",
         "phones.upgrade.together"),

    Edge("decide", "decide.like", "", "a Like card", "phones.like.judge"),
    Edge("decide", "decide.unfollow", "", "Unfollow, three or more up", "phones.unfollow.order"),
    Edge("decide", "decide.last_two", "", "Unfollow, two up", "phones.unfollow.last-two"),
    Edge("decide", "decide.download", "", "a Download card", "phones.download.winner"),
    Edge("decide", "round.won", "", "Unfollow, one up", "phones.unfollow.winner"),
    Edge("decide", "round.void", "", "nobody responded", "phones.round.winner"),

    Edge("decide.like", "decide.like", "award", _SETTLED, _HELD),
    Edge("decide.like", "round.won", "pick", "the Influencer's favourite", "phones.like.judge"),
    Edge("decide.unfollow", "decide.unfollow", "unfollow award", "three or more stay up",
         "phones.unfollow.order phones.unfollow.eliminated"),
    Edge("decide.unfollow", "decide.last_two", "unfollow", "two stay up",
         "phones.unfollow.last-two"),
    Edge("decide.last_two", "decide.last_two", "award", _SETTLED, _HELD),
    Edge("decide.last_two", "round.won", "pick", "an eliminated player picks",
         "phones.unfollow.last-two phones.unfollow.winner"),
    Edge("decide.download", "decide.download", "award", _SETTLED, _HELD),
    Edge("decide.download", "round.won", "award", "someone met the challenge",
         "phones.download.winner phones.dispute"),
    Edge("decide.download", "round.held", "hold", "it needs more time", _HELD),

    Edge("round.won", "round.end", "", "short of the goal", "phones.round.winner"),
    Edge("round.held", "round.end", "", "play goes on", _HELD),
    Edge("round.upgrade", "round.end", "", "for the next winner", "phones.upgrade.carry"),
    Edge("round.void", "round.end", "", "the card leaves play", "phones.round.winner"),
    Edge("round.end", "draw", "", "the next Influencer, clockwise", "phones.influencer.next"),
    Edge("round.end", "draw.settling", "", "no deck, but Downloads held", _HELD),
    Edge("round.end", "over", "", "no deck: most cards win", "phones.goal"),
    Edge("draw.settling", "draw.settling", "award", "more are still held", _HELD),
    Edge("draw.settling", "over", "award", "the last is settled, or it wins", "phones.goal"),
)
# fmt: on

# Why play cannot go straight from one state to another. The first that fits is the reason.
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


def phase_graph(options: Options) -> Graph:
    goal = f"makes {counted(options.cards_to_win, 'card')}"
    in_play = [
        s.name for s in STATES if s.kind == "rest" and s.name not in ("draw.settling", "over")
    ]
    endings = [
        Edge(state, "over", "award", f"a held Download {goal}", f"phones.goal {_HELD}")
        for state in in_play
    ]
    return build_graph(
        TITLE,
        PHASES,
        STATES,
        [*EDGES, *endings, Edge("round.won", "over", "", f"it {goal}", "phones.goal")],
    )


def state_of(t: PhonesTable, p: Position) -> str:
    if p.phase == "draw":
        return "draw.settling" if p.deck == () else "draw"
    if p.phase == "respond":
        if p.challenge == "upgrade":
            return "respond.upgrade"
        return "respond.ready" if next(yet_to_respond(t, p), None) is None else "respond"
    if p.phase == "decide":
        last_two = p.challenge == "unfollow" and len(p.face_up) == FINALISTS
        return "decide.last_two" if last_two else f"decide.{p.challenge}"
    return "over"
