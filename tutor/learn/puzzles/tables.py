"""The tables that a question is put to: the book's, each believer's and each other reading's."""

from collections.abc import Iterator, Sequence
from functools import cache

from tutor.engine.explain import AnyTable
from tutor.engine.ruleset import Ruleset
from tutor.engine.table import Table
from tutor.learn.puzzles.belief import Belief


@cache
def book_table(ruleset: Ruleset, size: int) -> AnyTable:
    """Answers are worked out by seat, so one table serves every puzzle of its size."""
    return Table(ruleset, [str(seat) for seat in range(size)])


def named_table(ruleset: Ruleset, names: Sequence[str]) -> AnyTable:
    return Table(ruleset, names, graph=book_table(ruleset, len(names)).graph)


def pictured_table(ruleset: Ruleset, names: Sequence[str]) -> AnyTable:
    """By the book, but its picture gives no answer away."""
    graph = book_table(ruleset, len(names)).graph
    return Table(ruleset, names, graph=graph, overrides={"picture_hint": lambda *_: None})


@cache
def believer_table(ruleset: Ruleset, size: int, belief: Belief) -> AnyTable:
    plain = book_table(ruleset, size)
    graph = None if "phase_graph" in belief.overrides else plain.graph
    return Table(ruleset, plain.players, graph=graph, overrides=belief.overrides)


def reading_tables(ruleset: Ruleset, size: int) -> Iterator[AnyTable]:
    """One table for each way that a ruling of ours could go instead."""
    plain = book_table(ruleset, size)
    for ruling in ruleset.rulebook.rulings.values():
        # A ruling that counts only when cited switches to another game, not another reading.
        if ruling.option and not ruling.only_when_cited:
            ours = getattr(plain.options, ruling.option)
            values = ruleset.rulebook.options[ruling.option].values
            for value in [not ours] if isinstance(ours, bool) else values:
                if value != ours:
                    yield plain.variant(**{ruling.option: value})
