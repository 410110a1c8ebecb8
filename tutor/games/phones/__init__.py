"""Game of Phones."""

from tutor.engine.clause import Objection
from tutor.engine.ruleset import Ruleset
from tutor.games.data import load_rulebook
from tutor.games.phones import download, draw, overrule, pick, respond, seating, unfollow, view
from tutor.games.phones.barriers import BARRIERS
from tutor.games.phones.graph import TITLE, phase_graph, state_of
from tutor.games.phones.options import Options, by_the_book
from tutor.games.phones.picture import picture
from tutor.games.phones.position import PHASES, Card
from tutor.games.phones.start import Given, start

_MODULES = (draw, respond, unfollow, pick, download, overrule, seating)

RULESET = Ruleset(
    key="phones",
    title=TITLE,
    players=range(3, 31),
    phases=PHASES,
    rulebook=load_rulebook(__name__),
    actions=tuple(action for module in _MODULES for action in module.ACTIONS),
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
    facts=view.facts,
    offer_facts=view.offer_facts,
    picture=picture,
    closed={"over": Objection("phones.goal", "The game is over.")},
    off_graph=Objection(
        "phones.round.draw", "The phase graph has no edge for this move from here, in {phase}."
    ),
    deals_by_default=True,
)
