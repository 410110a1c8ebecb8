"""The rules of Like: its position and moves, a module for each part of a round, and its graph."""

from tutor.engine.clause import Objection
from tutor.engine.own.derived import with_every_field
from tutor.engine.ruleset import Ruleset
from tutor.spec import read_rulebook
from . import (
    agreements,
    alliances,
    challenge,
    closing,
    declarations,
    friends,
    overrule,
    own,
    playing,
    rounds,
    seating,
    setup,
    update,
    view,
)
from .cards import Card
from .graph import BARRIERS, TITLE, phase_graph, state_of
from .headline import headline
from .options import Options, by_the_book
from .position import PHASES
from .start import Given, start

_MODULES = (
    *(setup, update, challenge, alliances, closing, agreements),
    *(friends, rounds, playing, declarations, overrule, seating, own),
)
_ACTIONS = tuple(action for module in _MODULES for action in module.ACTIONS)
_RENAMED = ("hands", "profiles", "second_profiles", "discussion_winner")

RULESET = Ruleset(
    key="like",
    title=TITLE,
    short_title="Like",
    players=range(3, 9),
    phases=PHASES,
    rulebook=read_rulebook(__name__),
    actions=_ACTIONS,
    language=with_every_field(own.LANGUAGE, view.View, view.look, _ACTIONS, _RENAMED),
    options=Options,
    given=Given,
    view=view.View,
    card=Card,
    book=by_the_book,
    graph=phase_graph,
    barriers=BARRIERS,
    start=start,
    state=state_of,
    look=view.look,
    conceal=view.conceal,
    look_as=view.look_as,
    winners=friends.winners,
    clocks=view.clocks,
    leader="troll",
    people=view.PEOPLE,
    headline=headline,
    counts=frozenset("likes losers fans friends hands cards count reward bonus if_met".split()),  # noqa: SIM905
    facts=view.facts,
    offer_facts=view.offer_facts,
    spoken={"The Keyboard goes to": "keyboard", "Tagged User": "tagged"},
    closed={
        "setup": Objection(
            "like.round.order like.setup.fans like.setup.troll",
            "The game has not begun: everyone needs starting Fans, and there must be a Troll.",
        ),
        "over": Objection("like.end.trigger like.round.order", "The game is over."),
    },
    off_graph=Objection(
        "like.round.order", "The phase graph has no edge for this move from here, in {phase}."
    ),
)
