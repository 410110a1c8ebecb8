"""The coach at a game of Like."""

from collections.abc import Sequence
from functools import lru_cache

from tutor.engine.fields import Move
from tutor.engine.words import counted, listed
from tutor.session.coach import Coach
from ..analysis.advice import brief_advice
from ..analysis.odds import NoExactAnswerError
from ..analysis.solver import MOST_FANS, Solver
from ..rules import moves as m
from ..rules.position import LikeTable, Position
from .bot.view import LikeView
from .deals import STAY_OUT, Deal, SessionWithDeals

# The rule behind each decision, the most pressing first. Otherwise the phase graph names one.
_RULES: dict[type[Move], str] = {
    m.Nothin: "like.discussion.whats-up",
    m.Challenge: "like.challenge.launch",
    m.Buy: "like.friends.eligible",
    m.Launch: "like.discussion.result",
    m.WhatsUp: "like.discussion.whats-up",
}
_BY_STATE = ("discussion.tagged", "discussion.countdown", "discussion.both")
_MOST_NAMED = 5  # players; more names would push the buttons off a phone
_ANY_TIME = {"play": "play a card", "activate": "use your Superpower"}


class LikeCoach(Coach):
    session: SessionWithDeals
    view: LikeView
    shorter = {"ally": "offer an Alliance", "discard": "discard", **_ANY_TIME}

    def __init__(self, session: SessionWithDeals, seat: int) -> None:
        super().__init__(session, seat)
        if len(self.game.players) > _MOST_NAMED:
            self.shorter = {**self.shorter, "challenge": "Challenge a player"}

    @property
    def offer(self) -> Move | None:
        """The deal that has been put to this player."""
        proposals = self.session.proposals_to(self.seat)
        return self.game.read(proposals[0].move) if proposals else None

    def now(self) -> str:
        session = self.session
        if self.offer:
            return "You may accept or decline."
        if (
            session.shared
            and self.seat in session.holding
            and self.view.public.phase == "last_call"
        ):
            return "Last call for cards and Superpowers."
        if session.waiting and (friends := session.talk.choices.get(self.seat)):
            return f"You will buy {counted(friends, 'Friend')}. {super().now()}"
        if session.over or session.waiting or session.racing:
            return super().now()
        also = listed([text for text in self.choices() if text in _ANY_TIME.values()], "or")
        return super().now() + (f" You may still {also}." if also else "")

    def choices(self) -> list[str]:
        deals: dict[str, object] = {"offer to be an Ally": self.view.invitations}
        deals["keep your word"] = any(self.session.payments(self.seat))
        deals["hand your Ally a card"] = self.view.debts
        return [text for text, possible in deals.items() if possible] + super().choices()

    def rule(self) -> str:
        session, view = self.session, self.view
        if isinstance(offer := self.offer, m.Ally):
            return "like.alliance.conditional" if offer.condition else "like.alliance.terms"
        if view.debts:
            return "like.alliance.binding"
        if offer or (session.waiting and any(session.payments(self.seat))):
            return "like.agreement.not-binding"
        if session.waiting and view.public.state not in _BY_STATE:
            for kind, rule in _RULES.items():
                if view.may(kind):
                    return rule
            if view.invitations:
                return "like.friends.eligible"
        return "like.countdown.break" if session.race else super().rule()

    def odds(self) -> str:
        """The solver's advice, when it is this player who must raise or yield."""
        if not self.view.may(m.Launch) or self.offer:
            return ""
        return _best_play(self.game.table, self.game.now, self.seat)


def terms_in_words(table: LikeTable, terms: Deal, seat: int) -> str:
    """A deal's terms, addressed to one of its two sides."""
    names = table.players
    if isinstance(terms, m.Agree):
        return _agreement_in_words(names, terms, seat)
    fans = counted(terms.size, "Fan")
    reward = listed(_amounts(terms.reward, terms.cards, terms.terms)) or "nothing"
    said = f"{names[terms.helper]} Launches {fans} for you, and is paid {reward} if you win."
    if terms.helper == seat:
        said = f"You Launch {fans} for {names[terms.by]}, and are paid {reward} if that side wins."
    if terms.bonus:
        bonus = counted(terms.bonus, "Fan")
        said += f" It is up to {bonus} more out of the other side's later Launches."
    if terms.condition:
        said += f" It is {counted(terms.if_met, 'Fan')} more if {terms.condition}."
    return said


def _agreement_in_words(names: Sequence[str], terms: m.Agree, seat: int) -> str:
    promised = listed(_amounts(terms.fans, terms.cards)) or "nothing"
    by, partner = names[terms.by], names[terms.partner]
    if terms.terms != STAY_OUT:
        who = f"You promise {partner}" if terms.by == seat else f"{by} promises you"
        return f"{who} {promised}." + (f" The terms: “{terms.terms}”." if terms.terms else "")
    if terms.by == seat:
        return f"{partner} stays out, and you promise {promised} of your winnings."
    return f"You stay out, and {by} promises you {promised} from the winnings."


def _amounts(fans: int, cards: int, words: str = "") -> list[str]:
    amounts = [counted(n, noun) for n, noun in ((fans, "Fan"), (cards, "card")) if n]
    return [*amounts, f"“{words}”"] if words else amounts


@lru_cache(maxsize=16)  # a page is drawn again every second, and a server has several tables
def _best_play(table: LikeTable, position: Position, seat: int) -> str:
    solver = Solver(table, position)
    if solver.seats[solver.acting(solver.now)] != seat:
        return ""
    if solver.capped:
        return f"There is no exact answer while a player holds over {MOST_FANS} Fans."
    try:
        return brief_advice(solver)
    except NoExactAnswerError as error:
        return error.cause
