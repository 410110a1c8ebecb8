"""What the human may do now, from the engine's offers, and why, from the rules' own text."""

from functools import lru_cache

from msgspec import Struct

from tutor.analysis.discussion.advice import in_brief
from tutor.analysis.discussion.solver import Solver
from tutor.engine.fields import Move
from tutor.engine.words import counted, listed
from tutor.games.like import moves as like
from tutor.games.like.position import LikeTable, Position
from tutor.games.phones import moves as phones
from tutor.learn.practice.session import HUMAN, Practice

# The rule behind each decision, the most pressing first. Otherwise the phase graph names one.
_RULES: dict[type[Move], str] = {
    like.Nothin: "like.discussion.whats-up",
    like.Challenge: "like.challenge.launch",
    like.Buy: "like.friends.eligible",
    like.Launch: "like.discussion.result",
    like.WhatsUp: "like.discussion.whats-up",
    phones.Hold: "phones.download.pending",
}
_BY_STATE = ("discussion.tagged", "discussion.countdown", "discussion.both", "respond")
# An option names one rule, but may make the book's words untrue in another too.
_ALSO_CHANGES = {"influencer_plays": ("phones.unfollow.respond",)}
_SHORTER = {"ally": "offer an Alliance", "play": "play a card", "discard": "discard"}
_SHORTER |= {"activate": "use your Superpower", "unfollow": "unfollow a phone that is face up"}
_UNSAID = ("agree", "honor", "next_phase", "pass_keyboard")
_NO_RESPONSES = "Bots have no real responses, so choose as you please."


class Advice(Struct, frozen=True):
    now: str
    why: str
    source: str  # the rule's title, or "House rule"
    aside: str = ""  # what practice does differently from a real table
    odds: str = ""  # the solver's advice, when it is the human who must raise or yield


def advice(practice: Practice) -> Advice:
    source, why = _explain(practice, _rule(practice))
    return Advice(_now(practice), why, source, _aside(practice), _odds(practice))


def terms_in_words(practice: Practice, terms: like.Ally) -> str:
    """An Alliance, as it looks from the human's seat."""
    names, fans = practice.table.players, counted(terms.size, "Fan")
    reward = counted(terms.reward, "Fan") if terms.reward else "nothing"
    if terms.helper == HUMAN:
        return f"You Launch {fans} for {names[terms.by]}, and are paid {reward} if that side wins."
    return f"{names[terms.helper]} Launches {fans} for you, and is paid {reward} if you win."


def _now(practice: Practice) -> str:
    if practice.over:
        return "The game is over."
    if practice.offer:
        return "You may accept or decline."
    if isinstance(practice.held_back, phones.Complete):
        return "Do the challenge with whoever is near you, or just move on."
    view = practice.view
    open_now = {opening.kind.word() for opening in view.openings}
    offers = sorted(practice.game.offers(practice.table.players[HUMAN]), key=lambda o: o._aside)
    said = [_SHORTER.get(o.do, o.text) for o in offers if o.do in open_now and o.do not in _UNSAID]
    if view.invitations:
        said.insert(0, "offer to be an Ally")
    if not practice.waiting and practice.countdown is None:
        anytime = [text for text in said if text in (_SHORTER["play"], _SHORTER["activate"])]
        also = listed(list(dict.fromkeys(anytime)), "or")
        return "The others are playing." + (f" You may still {also}." if also else "")
    return f"You may {listed(list(dict.fromkeys(said)), 'or')}." if said else "You can only watch."


def _rule(practice: Practice) -> str:
    view, table = practice.view, practice.table
    state = view.public.state
    if practice.offer:
        return "like.alliance.terms"
    if practice.waiting and not state.startswith(_BY_STATE):
        for kind, rule in _RULES.items():
            if view.may(kind):
                return rule
        if view.invitations:
            return "like.friends.eligible"
    if practice.countdown is not None:
        return "like.countdown.break"
    if view.may(phones.Respond):
        return f"phones.{view.public.challenge}.respond"
    return str(table.graph.nodes[state]["rules"][0])


def _explain(practice: Practice, rule_id: str) -> tuple[str, str]:
    """The book's rule, unless this table has changed it."""
    table = practice.table
    book = table.ruleset.rulebook
    changed = [
        option.sentence(table.changed[key])
        for key, option in book.options.items()
        if key in table.changed and rule_id in (option.rule, *_ALSO_CHANGES.get(key, ()))
    ]
    changed += [r.text for r in practice.game._setup.house.rulings if r.amends == rule_id]
    if changed:
        return "House rule", " ".join(changed)
    return book.rules[rule_id].title, book.rules[rule_id].text


def _odds(practice: Practice) -> str:
    if not practice.view.may(like.Launch) or practice.offer:
        return ""
    return _best_play(practice.table, practice.game._now)


@lru_cache(maxsize=1)  # the page is drawn again every second
def _best_play(table: LikeTable, position: Position) -> str:
    solver = Solver(table, position)
    if solver.seats[solver.acting(solver.now)] != HUMAN:
        return ""
    return in_brief(solver, solver.now)


def _aside(practice: Practice) -> str:
    view = practice.view
    if practice.table.ruleset.key != "phones" or practice.over:
        return ""
    if view.may(phones.Respond):
        limit = view.options.time_limit
        timed = f" Your table allows {counted(limit, 'second')}; practice waits." if limit else ""
        return f"Do the challenge for real, or just tap Respond.{timed}"
    if view.may(phones.Pick) or view.may(phones.Unfollow):
        return _NO_RESPONSES
    if view.public.phase == "decide":
        return "Nobody sees your response here: bots' picks and Download winners are by chance."
    return ""
