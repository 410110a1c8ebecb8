"""Like's phase graph, and which of its states a position is in."""

from tutor.engine.graph import Barrier, Edge, Graph, State, build_graph
from tutor.engine.words import counted
from .options import Options
from .position import PHASES, LikeTable, Position

TITLE = "Like: The Social Game"

# fmt: off
STATES = (
    State("setup", "setup", "Launch starting Fans", "like.setup.fans like.setup.relaunch"),
    State("setup.tie", "setup", "Tie for first Troll", "like.setup.troll"),
    State("update", "update", "Draw in turn", "like.update.draw like.update.discard"),
    State("update.done", "update", "All have drawn", "like.round.order"),
    State("discussion", "discussion", "The Troll may Challenge", "like.discussion.optional"),
    State("discussion.tagged", "discussion", "Tagged User must answer", "like.challenge.accept"),
    State("discussion.raising", "discussion", "Raises and Alliances", "like.launch.raise"),
    State("discussion.whats_up", "discussion", "“What's up?” asked", "like.discussion.whats-up"),
    State("discussion.countdown", "discussion", "Countdown running", "like.countdown.once"),
    State("discussion.both", "discussion", "Countdown and “What's up?”",
          "like.countdown.once like.discussion.whats-up"),
    State("discussion.result", "discussion", "Count the Likes", "like.discussion.result",
          "passing"),
    State("discussion.troll_wins", "discussion", "Troll's side wins", "like.discussion.result",
          "outcome"),
    State("discussion.tie", "discussion", "Tie", "like.discussion.result", "outcome"),
    State("discussion.tagged_wins", "discussion", "Tagged side wins", "like.discussion.result",
          "outcome"),
    State("last_call", "last_call", "Last chance for cards", "like.discussion.last-call"),
    State("new_friends", "new_friends", "Buy Friends", "like.friends.eligible like.friends.cost"),
    State("help", "help", "No Fans? Take one", "like.web.help"),
    State("keyboard", "keyboard", "Pass the Walls left", "like.round.next-troll"),
    State("over", "over", "Most Friends wins", "like.end.winner"),
)

_TABLE = "adjust timer_ends"
_CARDS = "play activate"
_ANY = f"{_CARDS} {_TABLE}"
_EFFECT = f"{_CARDS} adjust"
_BIDS = "launch ally"
_STAYS = "nothing that changes the state"
_CARD_RULE = "like.cards.any-time"
_OWES_AGAIN = "the Tagged User gets a Fan and still owes a Launch"

EDGES = (
    Edge("setup", "setup", f"setup_launch {_TABLE}", "someone has no Fans yet",
         "like.setup.fans like.setup.relaunch"),
    Edge("setup", "setup.tie", "setup_launch adjust", "several have the fewest",
         "like.setup.troll"),
    Edge("setup", "update", "setup_launch adjust", "one has the fewest Fans", "like.setup.troll"),
    Edge("setup.tie", "setup.tie", _TABLE, _STAYS, "like.setup.troll"),
    Edge("setup.tie", "update", "first_troll adjust", "chance breaks the tie", "like.setup.troll"),
    Edge("setup.tie", "setup", "adjust", "a correction leaves someone no Fans", "like.setup.fans"),

    Edge("update", "update", f"draw discard {_ANY}", "someone has yet to draw",
         "like.update.draw like.update.discard"),
    Edge("update", "update.done", "draw", "the last player draws", "like.update.draw"),
    Edge("update.done", "update.done", _ANY, _STAYS, _CARD_RULE),
    Edge("update.done", "discussion", "next_phase", "the Troll announces it", "like.round.order"),

    Edge("discussion", "discussion", _ANY, _STAYS, _CARD_RULE),
    Edge("discussion", "discussion.tagged", "challenge", "the Troll Challenges",
         "like.challenge.once like.challenge.launch like.discussion.no-fans"),
    Edge("discussion", "new_friends", "next_phase", "the Troll Challenges nobody",
         "like.discussion.optional"),

    Edge("discussion.tagged", "discussion.tagged", f"{_BIDS} {_ANY}",
         "the answer is still due", "like.challenge.accept"),
    Edge("discussion.tagged", "discussion.raising", f"launch {_EFFECT}",
         "the Tagged User Launches, or has no Fan", "like.challenge.accept"),
    Edge("discussion.tagged", "discussion.result", _EFFECT, "a card ends it", _CARD_RULE),

    Edge("discussion.raising", "discussion.raising", f"{_BIDS} {_ANY}",
         "either side goes on", "like.launch.raise like.alliance.terms"),
    Edge("discussion.raising", "discussion.whats_up", "whats_up", "the side ahead asks",
         "like.discussion.whats-up"),
    Edge("discussion.raising", "discussion.countdown", "countdown", "a main player starts one",
         "like.countdown.once"),
    Edge("discussion.raising", "discussion.result", _EFFECT, "a card ends it", _CARD_RULE),
    Edge("discussion.raising", "discussion.tagged", _EFFECT, _OWES_AGAIN, "like.challenge.accept"),

    Edge("discussion.whats_up", "discussion.whats_up", f"nothin whats_up {_TABLE}",
         "a rival has yet to answer", "like.discussion.whats-up"),
    Edge("discussion.whats_up", "discussion.result", f"nothin {_EFFECT}",
         "the last “Nothin”, or a card ends it", "like.discussion.whats-up"),
    Edge("discussion.whats_up", "discussion.both", "countdown", "a main player starts one",
         "like.countdown.once"),
    Edge("discussion.whats_up", "discussion.raising", f"{_BIDS} {_CARDS}", "someone acts instead",
         "like.discussion.whats-up"),
    Edge("discussion.whats_up", "discussion.tagged", f"{_BIDS} {_CARDS}", _OWES_AGAIN,
         "like.challenge.accept"),

    Edge("discussion.countdown", "discussion.countdown", f"{_BIDS} activate {_TABLE}",
         "no card is played", "like.countdown.break"),
    Edge("discussion.countdown", "discussion.both", "whats_up", "the side ahead asks",
         "like.discussion.whats-up"),
    Edge("discussion.countdown", "discussion.result", f"countdown_zero {_EFFECT}",
         "zero, or a card ends it", "like.countdown.zero"),
    Edge("discussion.countdown", "discussion.raising", "play", "a card breaks it",
         "like.countdown.break"),
    Edge("discussion.countdown", "discussion.tagged", "play", _OWES_AGAIN, "like.challenge.accept"),

    Edge("discussion.both", "discussion.both", f"nothin whats_up {_TABLE}",
         "a rival has yet to answer", "like.discussion.whats-up"),
    Edge("discussion.both", "discussion.result", f"nothin countdown_zero {_EFFECT}",
         "zero, the last “Nothin”, or a card", "like.countdown.zero like.discussion.whats-up"),
    Edge("discussion.both", "discussion.countdown", f"{_BIDS} activate",
         "someone acts without a card", "like.discussion.whats-up like.countdown.break"),
    Edge("discussion.both", "discussion.raising", "play", "a card breaks both",
         "like.countdown.break"),
    Edge("discussion.both", "discussion.tagged", "play", _OWES_AGAIN, "like.challenge.accept"),

    Edge("discussion.result", "discussion.troll_wins", "", "more on the Keyboard",
         "like.discussion.result"),
    Edge("discussion.result", "discussion.tie", "", "as many on each Wall",
         "like.discussion.result"),
    Edge("discussion.result", "discussion.tagged_wins", "", "more on the Tag Wall",
         "like.discussion.result"),
    Edge("discussion.troll_wins", "last_call", "", "the Troll's side is paid",
         "like.payout.winners like.payout.losers"),
    Edge("discussion.tagged_wins", "last_call", "", "the Tagged side is paid",
         "like.payout.winners like.payout.losers"),

    Edge("last_call", "last_call", f"honor settle {_ANY}", "cards and promises",
         "like.discussion.last-call like.agreement.rewards"),
    Edge("last_call", "new_friends", "next_phase", "everyone says yes",
         "like.discussion.last-call"),

    Edge("new_friends", "new_friends", f"buy {_ANY}", "buying; no card but Supermodel",
         "like.friends.eligible like.friends.cost like.friends.no-cards"),
    Edge("new_friends", "help", "next_phase", "buying is done; play goes on", "like.round.order"),
    Edge("help", "help", f"take_fan {_ANY}", "a player has no Fans", "like.web.help"),
    Edge("help", "keyboard", "next_phase", "the Troll announces it", "like.round.order"),
    Edge("keyboard", "keyboard", _ANY, _STAYS, _CARD_RULE),
    Edge("keyboard", "update", "pass_keyboard", "a new Troll, a new round",
         "like.round.next-troll"),
    Edge("keyboard", "over", "pass_keyboard", "the timer has rung", "like.timer"),
    Edge("over", "over", "adjust", "the table corrects the score", "like.end.winner"),
)
# fmt: on

_COUNTING = "discussion.countdown discussion.both"

# Why play cannot go straight from one state to another. The first that fits is the reason.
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


def phase_graph(options: Options) -> Graph:
    """The graph under these options: it has no edge that they rule out."""
    side = "Troll's" if options.ties_go_to == "troll" else "Tagged"
    tie_rules = "like.discussion.result like.payout.winners"
    edges = [*EDGES, Edge("discussion.tie", "last_call", "", f"the {side} side is paid", tie_rules)]
    if not options.timer_only:
        moves = "buy next_phase" if options.end_check == "at_once" else "next_phase"
        goal = f"someone has {counted(options.friends_to_end, 'Friend')}"
        edges.append(Edge("new_friends", "over", moves, goal, "like.end.trigger"))
    graph = build_graph(TITLE, PHASES, STATES, edges)
    if options.agreements:  # at any time, and they change no state
        for state in STATES:
            if state.kind == "rest" and state.name != "over":
                graph.edges[state.name, state.name]["moves"] += ("agree",)
    return graph


def state_of(t: LikeTable, p: Position) -> str:
    discussion = p.discussion
    if p.phase == "discussion" and discussion is not None:
        if discussion.countdown is not None:
            return "discussion.countdown" if discussion.asked is None else "discussion.both"
        if discussion.asked is not None:
            return "discussion.whats_up"
        return "discussion.tagged" if p.answer_due else "discussion.raising"
    if p.phase == "update" and len(p.done) == len(p.fans):
        return "update.done"
    if p.phase == "setup" and all(p.fans):
        return "setup.tie"
    return p.phase
