"""Limits that can be got round, and exchanges that pay out what was never paid in."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from tutor.analysis.applying import changed_by
from tutor.analysis.bounds import Amount, model_of
from tutor.analysis.slips.showing import (
    Advice,
    Code,
    Sighting,
    Suspicion,
    steps_through,
    would_apply,
)
from tutor.engine.fields import Move
from tutor.engine.own.language import TIMES, Trigger
from tutor.engine.own.rule import COUNTED, GROUPS, PLAYER, OwnEffect, OwnRule, Term, formula
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Table

_MOST_AT_ONCE = 40


def limits_with_a_way_round(ruleset: Ruleset, rule: OwnRule) -> Iterator[Suspicion]:
    if rule.kind != "forbid":
        return
    # With a flip between two moves, a limit on each can be just what its author wants.
    triggers = ruleset.language.triggers_of(rule)
    fields = {
        w: t.facts["count"] for w, t in triggers.items() if "count" in t.facts and not t.by_chance
    }
    if any(_reads_the_count(rule, triggers[word]) for word in fields):
        advice = Advice(
            "It limits the number in one move, so several smaller moves get round it. "
            "Count what the player has already, or add {} with {}.",
            (Code(f"{TIMES[0]} > 0"), Code("or")),
        )
        yield Suspicion(advice, rule, partial(_bit_by_bit, rule, fields))
    elif fields and TIMES[0] in rule.reads:
        advice = Advice(
            "It limits the number of moves, so one larger move gets round it. Add {} with {}.",
            (Code("count > 1"), Code("or")),
        )
        yield Suspicion(advice, replace(rule, when=()), partial(_all_at_once, rule, fields))


def _reads_the_count(rule: OwnRule, trigger: Trigger) -> bool:
    return any(trigger.facts.get(fact) == trigger.facts["count"] for fact in rule.reads)


def _in_turn(table: Table, position: Any, *moves: Move) -> list[Move]:
    """Return the moves as they were made, or none if any is refused."""
    made = [step.move for step in steps_through(table, position, moves)]
    return made if len(made) == len(moves) else []


def _bit_by_bit(
    rule: OwnRule, fields: dict[str, str], table: Table, position: Any, move: Move
) -> Sighting | None:
    if (field := fields.get(move.word())) is None:
        return None
    free, player = table.without([rule]), table.players[move.by]
    for count in range(2, _MOST_AT_ONCE):
        whole, most, one = (replace(move, **{field: n}) for n in (count, count - 1, 1))
        if not _in_turn(free, position, whole):
            return None
        if not _in_turn(table, position, whole):
            if not _in_turn(free, position, most, one):
                return None
            outcome = f"That makes {count}, which {player} is refused in one move."
            return Sighting(_in_turn(table, position, most, one), outcome)
    return None


def _all_at_once(
    rule: OwnRule, fields: dict[str, str], table: Table, position: Any, move: Move
) -> Sighting | None:
    if (field := fields.get(move.word())) is None:
        return None
    trigger = table.ruleset.language.triggers[move.word()]
    if any(move.word() in other.on and _reads_the_count(other, trigger) for other in table.rules):
        return Sighting([])  # the two rules make a limit together
    for count in range(2, _MOST_AT_ONCE):
        singly = [replace(move, **{field: 1})] * count
        if not _in_turn(table.without([rule]), position, *singly):
            return None
        if not _in_turn(table, position, *singly):
            outcome = f"{table.players[move.by]} is refused the same {count} one at a time."
            return Sighting(_in_turn(table, position, replace(move, **{field: count})), outcome)
    return None


class _Change(NamedTuple):
    effect: OwnEffect
    amount: Amount
    size: Term
    takes: bool


def _changes(game: str, rule: OwnRule) -> Iterator[_Change]:
    zero = Term("number", 0)
    for effect in rule.effects:
        for field, term in effect.fields:
            if term == zero or not (amount := model_of(game).amounts.get((effect.do, field))):
                continue
            if term.kind == "number" and term.value < 0:
                yield _Change(effect, amount, Term("number", -term.value), takes=True)
            elif term.is_a("-") and term.parts[0] == zero:
                yield _Change(effect, amount, term.parts[1], takes=True)
            else:
                yield _Change(effect, amount, term, takes=amount.sign < 0)


def pieces_from_nowhere(ruleset: Ruleset, rule: OwnRule) -> Iterator[Suspicion]:
    """An effect takes no more than there is, but the one that it pays for gives in full."""
    for taken, given in permutations(_changes(ruleset.key, rule), 2):
        # An author who reads what there is to take has thought of this.
        if not taken.takes or given.takes or taken.amount.holding in rule.reads:
            continue
        is_one_thing = taken.amount.unit == given.amount.unit
        payer, paid = (dict(change.effect.fields)["who"] for change in (taken, given))
        is_one_player = payer == paid
        changes_place = not is_one_player or taken.amount.needs or given.amount.needs
        is_a_move = is_one_thing and taken.size == given.size and changes_place
        is_a_trade = is_one_player and not is_one_thing and payer.value != "target"
        if not (is_a_move or is_a_trade):
            continue
        holding, unit = ruleset.language.holdings[taken.amount.holding], given.amount.unit
        is_plain = is_one_thing and taken.amount.needs == given.amount.needs
        other = taken.amount.instead if is_plain else ""
        mend = "Use {}, or add" if other else "Add"
        advice = Advice(
            "Where a player's {} is too low, it takes less and still gives in full, "
            f"which makes a {{}} out of nothing. {mend} a condition that there are enough.",
            (holding.words, unit, Code(other)) if other else (holding.words, unit),
        )
        when = (*rule.when, *_falls_short(taken, given))
        aim = replace(rule, when=when)
        yield Suspicion(advice, aim, partial(_unpaid, rule, aim, unit))
        return


def _falls_short(taken: _Change, given: _Change) -> list[Term]:
    """Return the conditions under which both effects happen, and the first finds too few."""

    def of(change: _Change, *terms: Term) -> Term:
        who, whole = dict(change.effect.fields)["who"], formula("and", *terms)
        if who.kind == "fact" and who.value in GROUPS:
            return formula("any", whole.substituted(PLAYER, COUNTED))
        return whole.substituted(COUNTED, who)

    short = formula("<", Term("holding", taken.amount.holding, (COUNTED,)), taken.size)
    conditions = [of(taken, short, *taken.effect.when), of(given, *given.effect.when)]
    if needs := given.amount.needs:
        conditions.append(of(given, formula("exists", Term("holding", needs, (COUNTED,)))))
    return conditions


def _unpaid(
    rule: OwnRule, aim: OwnRule, unit: str, table: Table, position: Any, move: Move
) -> Sighting | None:
    step = table.step(position, move, Random(0))
    applies = step.legal and changed_by(table, rule, step)
    if applies and would_apply(table, rule, aim, position, step.move):
        return Sighting([step.move], f"There was too little to take, and the {unit} still came.")
    return None
