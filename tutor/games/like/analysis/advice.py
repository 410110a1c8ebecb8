"""The solver's answer in words."""

from fractions import Fraction

from tutor.engine.words import capital, counted
from .odds import percent
from .solver import MOST_FANS, YIELD, Solver, Standing

_LONGEST_DENOMINATOR = 64
_MINUS = "\N{MINUS SIGN}"


def signed(fans: Fraction | int) -> str:
    if not fans:
        return "0"
    sign = "+" if fans > 0 else _MINUS
    if fans.denominator <= _LONGEST_DENOMINATOR:
        return f"{sign}{abs(fans)}"
    return f"about {sign}{float(abs(fans)):.2f}"


def comes_out(fans: Fraction | int) -> str:
    if not fans:
        return "even"
    size = abs(Fraction(fans))
    amount = counted(int(size), "Fan") if size.denominator == 1 else f"{float(size):.2f} Fans"
    return f"{amount} {'up' if fans > 0 else 'down'}"


def advice(solver: Solver, standing: Standing) -> str:
    """The best choice, with its worth and that of the runner-up."""
    choices, best = solver.choices(standing), solver.best(standing)
    who = solver.table.players[solver.seats[solver.acting(standing)]]
    if solver.capped:
        who = f"If each Launches at most {MOST_FANS} more Fans, {who}"
    ends = {fans: comes_out(prospect.worth) for fans, prospect in choices.items()}
    if best != YIELD:
        said = f"{who} should {_launching(solver, standing)}. That ends {ends[best]} on average"
        if YIELD in choices:
            said += f"; yielding ends {ends[YIELD]}"
        return f"{said}. The chance of winning is then {percent(choices[best].chance)}."
    if not solver.launches(standing):
        return f"{who} can Launch no more, and can only yield. That ends {ends[YIELD]}."
    fans = max(solver.launches(standing), key=lambda fans: choices[fans].worth)
    raised, result = f"Raising by {counted(fans, 'Fan')}", f"That ends {ends[YIELD]}."
    if choices[fans].worth == choices[YIELD].worth:
        return f"{who} may as well yield. {result} {raised} is no better on average."
    return f"{who} should yield. {result} {raised}, the best try, ends {ends[fans]} on average."


def brief_advice(solver: Solver) -> str:
    """The best choice now, addressed to the player who must make it."""
    best = solver.best(solver.now)
    if best == YIELD:
        return "Unless you have a card or an Ally, yield: raising does not pay."
    chance = percent(solver.choices(solver.now)[best].chance)
    choice = capital(_launching(solver, solver.now))
    return f"{choice}. Cards and Allies aside, your chance to win is {chance}."


def assumptions(solver: Solver) -> str:
    groups = solver.start.live.groups
    said = [
        "Nobody plays a card, uses a Superpower or makes a new Alliance.",
        "Only the main player who is behind acts, and each wants the most Fans on average.",
    ]
    if any(rule.kind == "call" for rule in solver.table.rules):
        said.append("Nobody calls one of your house rules.")
    if solver.start.agreements or any(group.condition for group in groups):
        said.append("Agreements and worded rewards are left out.")
    if any(group.cards for group in groups):
        said.append("Promised cards are left out.")
    if solver.capped:
        said.append(f"Neither Launches more than {MOST_FANS} more Fans.")
    return " ".join(said)


def _launching(solver: Solver, standing: Standing) -> str:
    verb = "answer with" if solver.position(standing).answer_due else "raise by"
    return f"{verb} {counted(solver.best(standing), 'Fan')}"
