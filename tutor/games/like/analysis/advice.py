"""The solver's answer in words."""

from fractions import Fraction

from tutor.engine.words import counted
from .odds import percent
from .solver import YIELD, Solver, Standing

_LONGEST_DENOMINATOR = 64
_MINUS = "\N{MINUS SIGN}"


def signed(fans: Fraction | int) -> str:
    exact = fans.denominator <= _LONGEST_DENOMINATOR
    size = str(abs(fans)) if exact else f"{float(abs(fans)):.2f}"
    return f"{'' if exact else 'about '}{'+' if fans > 0 else _MINUS if fans < 0 else ''}{size}"


def _comes_out(fans: Fraction | int) -> str:
    if not fans:
        return "even"
    size = abs(Fraction(fans))
    amount = counted(int(size), "Fan") if size.denominator == 1 else f"{float(size):.2f} Fans"
    return f"{amount} {'up' if fans > 0 else 'down'}"


def advice(solver: Solver, standing: Standing) -> str:
    side = solver.acting(standing)
    seat, choices, best = solver.seats[side], solver.choices(standing), solver.best(standing)
    who, ends = solver.table.players[seat], {n: _comes_out(c.worth) for n, c in choices.items()}
    if best == YIELD:
        if len(choices) == 1:
            return f"{who} can only yield, with no Fan left to Launch. That ends {ends[YIELD]}."
        fans = max(list(choices)[1:], key=lambda fans: choices[fans].worth)
        raised = f"Raising by {counted(fans, 'Fan')}"
        if choices[fans].worth == choices[YIELD].worth:
            rival = f"{raised} is no better on average"
            return f"{who} may as well yield. That ends {ends[YIELD]}. {rival}."
        rival = f"{raised}, the best try, ends {ends[fans]} on average"
        return f"{who} should yield. That ends {ends[YIELD]}. {rival}."
    verb = "answer with" if standing.answer_due else "raise by"
    said = f"{who} should {verb} {counted(best, 'Fan')}. That ends {ends[best]} on average"
    if YIELD in choices:
        said += f"; yielding ends {ends[YIELD]}"
    return f"{said}. The chance of winning is then {percent(choices[best].chance)}."


def in_brief(solver: Solver, standing: Standing) -> str:
    """For the player who must act, with little room."""
    best = solver.best(standing)
    if best == YIELD:
        return "Unless you have a card or an Ally, yield: raising does not pay."
    verb = "Answer with" if standing.answer_due else "Raise by"
    chance = percent(solver.choices(standing)[best].chance)
    return f"{verb} {counted(best, 'Fan')}. Cards and Allies aside, your chance to win is {chance}."
