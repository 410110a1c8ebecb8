"""The rules of Game of Phones: its position and moves, a module for each card, and its graph."""

from tutor.engine.clause import Objection
from tutor.engine.own.derived import with_every_field
from tutor.engine.ruleset import Ruleset
from tutor.spec import read_rulebook
from . import download, draw, overrule, own, pick, respond, seating, unfollow, view
from .graph import BARRIERS, TITLE, phase_graph, state_of
from .headline import headline
from .options import Options, by_the_book
from .position import PHASES, Card
from .start import Given, start

_MODULES = (draw, respond, unfollow, pick, download, overrule, seating, own)
_ACTIONS = tuple(action for module in _MODULES for action in module.ACTIONS)

RULESET = Ruleset(
    key="phones",
    title=TITLE,
    players=range(3, 31),
    phases=PHASES,
    rulebook=read_rulebook(__name__),
    actions=_ACTIONS,
    language=with_every_field(own.LANGUAGE, view.View, view.look, _ACTIONS),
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
    winners=lambda position: position.winners,
    clocks=view.clocks,
    leader="influencer",
    people=view.PEOPLE,
    headline=headline,
    counts=frozenset({"cards", "upgrades"}),
    facts=view.facts,
    offer_facts=view.offer_facts,
    closed={"over": Objection("phones.goal", "The game is over.")},
    off_graph=Objection(
        "phones.round.draw", "The phase graph has no edge for this move from here, in {phase}."
    ),
    deals_by_default=True,
)
