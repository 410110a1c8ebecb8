"""The coach at a practice game of Like."""

from functools import lru_cache

from tutor.engine.fields import Move
from tutor.engine.words import counted, listed
from tutor.session.practice.coach import Coach
from tutor.session.practice.names import HUMAN
from ..analysis.advice import brief_advice
from ..analysis.odds import NoExactAnswerError
from ..analysis.solver import MOST_FANS, Solver
from ..rules import moves as m
from ..rules.position import LikeTable, Position
from .bot.view import LikeView
from .deals import Deal, PracticeWithDeals

# The rule behind each decision, the most pressing first. Otherwise the phase graph names one.
_RULES: dict[type[Move], str] = {
    m.Nothin: "like.discussion.whats-up",
    m.Challenge: "like.challenge.launch",
    m.Buy: "like.friends.eligible",
    m.Launch: "like.discussion.result",
    m.WhatsUp: "like.discussion.whats-up",
}
_BY_STATE = ("discussion.tagged", "discussion.countdown", "discussion.both")
_ANY_TIME = {"play": "play a card", "activate": "use your Superpower"}


class LikeCoach(Coach):
    practice: PracticeWithDeals
    view: LikeView
    shorter = {"ally": "offer an Alliance", "discard": "discard", **_ANY_TIME}
    shorter |= {"next_phase": "", "pass_keyboard": ""}

    def now(self) -> str:
        practice = self.practice
        if practice.talk.offer:
            return "You may accept or decline."
        if practice.over or practice.waiting or practice.racing:
            return super().now()
        also = listed([text for text in self.choices() if text in _ANY_TIME.values()], "or")
        return super().now() + (f" You may still {also}." if also else "")

    def choices(self) -> list[str]:
        deals: dict[str, object] = {"offer to be an Ally": self.view.invitations}
        deals["keep your word"] = any(self.practice.payments())
        deals["hand your Ally a card"] = self.view.debts
        return [text for text, possible in deals.items() if possible] + super().choices()

    def rule(self) -> str:
        practice, view = self.practice, self.view
        if isinstance(offer := practice.offer, m.Ally):
            return "like.alliance.conditional" if offer.condition else "like.alliance.terms"
        if view.debts:
            return "like.alliance.binding"
        if offer or (practice.waiting and any(practice.payments())):
            return "like.agreement.not-binding"
        if practice.waiting and view.public.state not in _BY_STATE:
            for kind, rule in _RULES.items():
                if view.may(kind):
                    return rule
            if view.invitations:
                return "like.friends.eligible"
        return "like.countdown.break" if practice.racing else super().rule()

    def odds(self) -> str:
        """The solver's advice, when it is the human who must raise or yield."""
        if not self.view.may(m.Launch) or self.practice.talk.offer:
            return ""
        return _best_play(self.practice.table, self.practice.game.now)


def terms_in_words(table: LikeTable, terms: Deal) -> str:
    """A deal's terms, addressed to the human."""
    names = table.players
    if isinstance(terms, m.Agree):
        fans = counted(terms.fans, "Fan")
        if terms.by == HUMAN:
            return f"{names[terms.partner]} stays out, and you promise {fans} of your winnings."
        return f"You stay out, and {names[terms.by]} promises you {fans} from the winnings."
    fans = counted(terms.size, "Fan")
    parts = [counted(n, noun) for n, noun in ((terms.reward, "Fan"), (terms.cards, "card")) if n]
    reward = listed(parts) or "nothing"
    said = f"{names[terms.helper]} Launches {fans} for you, and is paid {reward} if you win."
    if terms.helper == HUMAN:
        said = f"You Launch {fans} for {names[terms.by]}, and are paid {reward} if that side wins."
    return f"{said} It is {terms.if_met} more if {terms.condition}." if terms.condition else said


@lru_cache(maxsize=1)  # the page is drawn again every second
def _best_play(table: LikeTable, position: Position) -> str:
    solver = Solver(table, position)
    if solver.seats[solver.acting(solver.now)] != HUMAN:
        return ""
    if solver.capped:
        return f"There is no exact answer while a player holds over {MOST_FANS} Fans."
    try:
        return brief_advice(solver)
    except NoExactAnswerError as error:
        return error.cause
