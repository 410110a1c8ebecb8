"""Where a table's house rules part from a lesson, which is written for the book."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import networkx as nx

from tutor.engine.fields import Move
from tutor.engine.table import Table
from tutor.files.house_rules import HouseRules, WrittenRuling
from tutor.files.setup import Setup
from tutor.play.match import Match
from tutor.play.position import Position
from tutor.play.verdict import Verdict

Options = Mapping[str, object]


@dataclass(frozen=True)
class Notice:
    """What holds at the learner's table, as far as it bears on one step."""

    options: Mapping[str, str]  # and own rules, each with its sentence
    rulings: Sequence[WrittenRuling]
    drifted: bool  # the table's own rules would have led to another position
    contradicts: bool  # an own rule forbids or waives something here

    def __bool__(self) -> bool:
        return bool(self.options or self.rulings)


class OwnTable:
    """A lesson's moves, judged again under the table's house rules."""

    def __init__(self, setup: Setup, house: HouseRules | None) -> None:
        self._setup = setup
        self._rulebook = setup.table.ruleset.rulebook
        self._rulings = house.rulings if house else ()
        # A lesson may also speak of other table sizes, at which the book has other numbers.
        changed = house.changed() if house else {}
        self.changed = {k: v for k, v in changed.items() if v != setup.table.chosen.get(k)}
        self._rules = house.rules if house else ()

    def _own(self, table: Table) -> Table:
        return table.variant(**self.changed).with_rules([*self._rules, *table.rules])

    def pictured(self, position: Position) -> Position:
        """With the table's own goal and leader, even where the script goes by the book."""
        return (
            Position(position.engine_table.variant(**self.changed), position.engine_position)
            if self.changed
            else position
        )

    def contrary(self, verdict: Verdict) -> Verdict | None:
        """The table's verdict on the same move, if it is not the same."""
        if not (self.changed or self._rules):
            return None
        own = verdict.at(self._own(verdict.table))
        return own if _gist(own) != _gist(verdict) else None

    def notice(
        self,
        game: Match,
        verdicts: Sequence[Verdict],
        rule: str | None,
        mentions: Iterable[str],
        taught: Iterable[str] = (),
    ) -> Notice:
        """For a step that shows `game` and these verdicts, and teaches `rule`.

        `taught` is every rule that a summary may speak of.
        """
        options = self._rulebook.options
        played = [verdict.step.move for verdict in game.log]
        drift = self._blame(lambda changed: self._position_after(played, changed))
        keys = {*mentions, *drift, *(key for key in options if options[key].rule == rule)}
        for verdict in verdicts if self.changed else ():
            keys |= self._bearing_on(verdict)
        rules = {rule, *(options[key].rule for key in mentions)} - {None}
        said = {key: options[key].sentence(v) for key, v in self.changed.items() if key in keys}
        replayed = self._replayed(played) if self._rules else ()
        applied = {own for verdict in replayed for own in verdict.own_rules} & {*self._rules}
        language = game.ruleset.language
        met = {
            one for own in map(self.contrary, verdicts) if own is not None for one in own.own_rules
        }
        for own in self._rules:
            if (
                own in applied
                or own in met
                or rules.union(taught).intersection(language.bears_on(own))
            ):
                said[own.cited] = own.text
        return Notice(
            said,
            [ruling for ruling in self._rulings if ruling.amends in rules],
            bool(drift or applied),
            any(own.cited in said and not own.effects for own in self._rules),
        )

    def never_comes_to(self, game: Match, move: Move) -> bool:
        """Whether a step builds on a kind of move that this table never makes."""
        never = {word for r in self._rules if r.kind == "forbid" and not r.when for word in r.on}
        played = [verdict.step.move for verdict in game.log]
        if never.isdisjoint(one.word() for one in played):
            return False
        table, state = self._own(game.table), game.ruleset.state
        start = state(self._setup.table, self._setup.position)
        if not nx.has_path(table.graph, start, state(game.table, game.now)):
            return True
        return game.judge_move(move).legal and not self._replayed([*played, move])[-1].legal

    def _replayed(self, moves: Iterable[Move]) -> list[Verdict]:
        game = Match(replace(self._setup, table=self._own(self._setup.table)))
        return [game.play_move(move) for move in moves]

    def _bearing_on(self, verdict: Verdict) -> set[str]:
        # A verdict that quotes a ruling of ours misleads a table that has switched it.
        quoted = {ruling.option for ruling in verdict.rulings if ruling.option}
        return quoted | self._blame(lambda changed: _gist(verdict.under(changed)))

    def _position_after(self, moves: Iterable[Move], changed: Options) -> object:
        game = Match(replace(self._setup, table=self._setup.table.variant(**changed)))
        for move in moves:
            game.play_move(move)
        # Both, since an option can also change what is derived, such as who must answer.
        return game.now, dict(game.position)

    def _blame(self, result: Callable[[Options], object]) -> set[str]:
        """The options that make a result differ from the book's, alone or together."""
        changed = self.changed
        if not changed or (own := result(changed)) == (book := result({})):
            return set()
        return {
            key
            for key, value in changed.items()
            if result({key: value}) != book
            or result({k: v for k, v in changed.items() if k != key}) != own
        } or set(changed)


def _gist(verdict: Verdict) -> object:
    return verdict.legal, verdict.summary, verdict.step.after
