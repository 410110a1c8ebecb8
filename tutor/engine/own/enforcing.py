"""One table's own rules at work: before each move, during it and after it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from tutor.engine.action import Action, Run
from tutor.engine.clause import Event, RefusalError
from tutor.engine.fields import Move, Reseating
from tutor.engine.graph import Graph
from tutor.engine.own import memory
from tutor.engine.own.conditions import BEFORE, NOTHING, Occasion
from tutor.engine.own.effects import Consequence, consequence
from tutor.engine.own.judging import Judge
from tutor.engine.own.language import ANY_CALL, TIMES, Language, Trigger
from tutor.engine.own.rule import OwnRule, counters_in, named_by, read_by, roles_in
from tutor.engine.own.settings import Setting
from tutor.engine.ruleset import OVER

if TYPE_CHECKING:
    from tutor.engine.table import Table


def to_remember(language: Language, rules: Sequence[OwnRule]) -> frozenset[str]:
    """The facts that need a memory, and the moves to count."""
    counters = {
        memory.counter(fact, word)
        for rule in rules
        for fact in rule.reads.intersection(TIMES)
        for word in language.triggers_of(rule)
    }
    facts = {name for name, fact in language.facts.items() if fact.hidden and not fact.asks}
    kept = counters | (read_by(rules) & facts).difference(TIMES)
    kept |= {language.effects[e.do].remembers for rule in rules for e in rule.effects} - {""}
    kept |= {memory.tally(counter) for counter in counters_in(rules)}
    # Rules that only ask whether two players share a role need some role to ask about.
    roles = roles_in(rules) or ["team"] if "role" in read_by(rules) else []
    return frozenset(kept.union(map(memory.role, roles)))


def _moves_ending_in(graph: Graph, moment: Trigger) -> set[str]:
    """Those at whose end it may have happened."""
    moves: set[str] = set()
    waiting = list(moment.edges or graph.edges) if moment.happened else []
    for source, target in waiting:
        moves.update(graph[source][target]["moves"])
        if not graph[source][target]["moves"]:
            waiting += graph.in_edges(source)
    return moves


class Enforcer:
    def __init__(self, table: "Table", graph: Graph) -> None:
        self._table, language = table, table.ruleset.language
        self.judges: dict[type[Move], Judge] = {}
        self._due: dict[str, list[Consequence]] = {}  # by move, moment or call
        # For each move: what may follow it, and the counts that it adds to.
        self._ending: dict[type[Move], tuple[list[Consequence], list[str]]] = {}
        found: list[tuple[str, Consequence]] = []
        watched: set[str] = set()
        # A card's rules come after the table's, and so have the last word on a number.
        rules = (*table.rules, *table.card_rules)
        self.settings: dict[str, list[Setting]] = {}
        for rule in rules:
            named = table.players if named_by([rule]) else ()
            if rule.kind == "set":
                self.settings.setdefault(rule.on[0], []).append(Setting(language, rule, named))
            for word, trigger in language.triggers_of(rule).items() if rule.effects else ():
                one = consequence(language, rule, word, trigger, named)
                found.append((word, one))
                self._due.setdefault(word, []).append(one)
                watched |= _moves_ending_in(graph, trigger)
        self.numbers_read_counters = bool(counters_in(r for r in rules if r.kind == "set"))
        on = [(rule, language.triggers_of(rule)) for rule in rules]
        self._counters = {r.cited: self._counters_of(r.cited) for r in rules if r.kind == "call"}
        self.watched: set[type[Move]] = set()  # no other move needs `finish`, unless a round begins
        for kind, action in table.actions.items():
            word, counters = kind.word(), self._counters_of(kind.word())
            own = [rule for rule, triggers in on if word in triggers and not action.bundle]
            if own:
                self.judges[kind] = Judge(table, action, own)
            if not action.bundle:
                after = [one for after, one in found if after == word or one.happened]
                self._ending[kind] = after, counters
            if own or counters or word in watched or issubclass(kind, Reseating):
                self.watched.add(kind)

    def as_offered(self, position: Any) -> Iterator[Action]:
        """The actions to offer in every position that has this one's phase."""
        for kind, action in self._table.actions.items():
            if action.for_calls:
                yield from action.for_calls(self._table, position)
            elif (judge := self.judges.get(kind)) is None:
                yield action
            elif not judge.never:
                yield judge.narrowing.action

    def objections(self, position: Any, move: Move) -> list[Event]:
        """To a move that the book refuses too."""
        judge = self.judges.get(type(move))
        if judge is None:
            return []
        return judge.objections(position, move, judge.occasion(position, move, legal=False))

    def unwaived(self, run: Run, objections: list[Event]) -> list[Event]:
        judge = self.judges.get(type(run.move))
        return judge.unwaived(run, objections) if judge else objections

    def finish(self, run: Run, position: Any, *, overruled: bool = False) -> Any:
        """Once the book has made a move. Raises RefusalError if a rule forbids it."""
        before, move = run.before, run.move
        kind = type(move)
        if (ending := self._ending.get(kind)) is None:  # its own parts have been through here
            if isinstance(move, Reseating):
                return memory.with_new_seats(position, move, len(self._table.seats))
            return position
        (may_follow, counters), occasion = ending, NOTHING
        if judge := self.judges.get(kind):
            occasion = judge.occasion(before, move, legal=not overruled)
            forbids = judge.forbidding and not overruled
            if forbids and (objections := judge.objections(before, move, occasion)):
                raise RefusalError(*objections)
        for what in counters:
            position = memory.counted_once_more(position, what, move.by)
        if position.round != before.round and position.house_memory:
            position = memory.in_a_new_round(position)
        # Settled before any effect, since effects set off no further rule.
        due = []
        for one in may_follow:
            if one.happened is None or one.happened(before, position, run.events):
                due.append(one)
        return self._in_order(due, position, run, occasion) if due else position

    def moment(self, name: str, position: Any, run: Run, facts: Occasion) -> Any:
        for one in self._due.get(name, ()):
            if position.phase != OVER:
                position = one.follow(self._table, position, run, {**facts, BEFORE: run.before})
        return position

    def called(self, rule: OwnRule, run: Run, target: int | None) -> Any:
        position = run.before
        for what in self._counters[rule.cited]:
            position = memory.counted_once_more(position, what, run.move.by)
        due = [*self._due[rule.cited], *self._due.get(ANY_CALL, ())]
        return self._in_order(due, position, run, {"target": target, "rule": rule.id})

    def ruled_out(
        self, position: Any, only: OwnRule | None = None
    ) -> Iterator[tuple[OwnRule, Move]]:
        """Moves that only a `forbid` takes off the offers, each with its rule."""
        free = self._table.with_rules([r for r in self._table.rules if r.kind == "waive"])
        for offer in free.offers(position):
            judge = self.judges.get(offer.action.move)
            if judge and any(only in (None, rule) for rule, _ in judge.forbidding):
                for subject in free.subjects(position, offer):
                    yield from judge.ruled_out(position, offer.by, subject, only)

    def _counters_of(self, word: str) -> list[str]:
        counters = (memory.counter(fact, word) for fact in TIMES)
        return [what for what in counters if what in self._table.remembered]

    def _in_order(self, due: list[Consequence], position: Any, run: Run, facts: Occasion) -> Any:
        table, passed = self._table, len(run.via)
        if position.phase == OVER:
            return position
        made, occasion = position, {"round": run.before.round, **facts, BEFORE: run.before}
        for one in due:
            position = one.follow(table, position, run, occasion)
            if position.phase == OVER:
                del run.via[passed:]  # the graph's edge for this leads straight there
                break
        if position.round != made.round:
            position = memory.in_a_new_round(position)
        if position is not made:
            state = table.ruleset.state(table, position)
            if run.via[passed:] or state != table.ruleset.state(table, made):
                run.via.append(state)
        return position
