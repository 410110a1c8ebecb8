"""A rule with effects, ready for one move or moment."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tutor.engine.action import Run
from tutor.engine.clause import Note
from tutor.engine.fields import MAX_COUNT, THE_TABLE
from tutor.engine.own.conditions import BEFORE, EACH, OWNER, Reader, Test, conditions_for
from tutor.engine.own.judging import about
from tutor.engine.own.language import EffectKind, Language, Trigger
from tutor.engine.own.rule import GROUPS, MOST_RULES, ON_PLAY, OwnEffect, OwnRule
from tutor.engine.ruleset import OVER

if TYPE_CHECKING:
    from tutor.engine.table import Table

_APPLIED = Note("", "House rule: {own_text}")
_LEAST = {"count": 0}
Due = list[tuple[EffectKind, dict[str, Any]]]


class _Prepared(NamedTuple):
    kind: EffectKind
    holds: Test | None  # its own conditions, if it has any
    group: str  # one of GROUPS, if it is for several players
    fixed: dict[str, Any]  # its fields that are text or a plain number
    readers: list[tuple[str, Reader, int]]  # each other field, with its least value


class Consequence:
    def __init__(
        self,
        language: Language,
        rule: OwnRule,
        word: str,
        trigger: Trigger,
        players: tuple[str, ...],
    ) -> None:
        self._conditions = conditions_for(language, word, trigger, players)
        self._language, self.rule, self.happened = language, rule, trigger.happened
        self._seen = trigger.seen
        self._only_notes = all(language.effects[effect.do].only_notes for effect in rule.effects)

    @cached_property
    def _tests(self) -> tuple[Test, Test]:
        """The conditions that are the same for each player, and the others."""
        # Those of a call or of a card that is played have already let the move be made.
        is_checked = self.rule.kind == "call" or self.rule.on == (ON_PLAY,)
        return self._conditions.split_on("player", () if is_checked else self.rule.when)

    def follow(self, table: "Table", position: Any, run: Run, occasion: dict[str, Any]) -> Any:
        rule, cards = self.rule, self._language.cards
        if not (rule.card and cards):
            return self._follow(table, position, run, occasion)
        if rule.on == (ON_PLAY,):
            return self._follow(table, position, run, occasion | {OWNER: run.move.by})
        # A card does not react to the move that brought it into play, or took it out.
        earlier = cards.owners(occasion[BEFORE], rule.card)
        for owner in cards.owners(position, rule.card):
            if owner in earlier and not table.ruleset.is_over(position):
                position = self._follow(table, position, run, occasion | {OWNER: owner})
        return position

    def _follow(self, table: "Table", position: Any, run: Run, occasion: dict[str, Any]) -> Any:
        """Everything is read, for all players, before the first effect changes anything."""
        rule, by, cards = self.rule, run.move.by, self._language.cards
        for_all, for_each = self._tests
        seen = self._seen(position, run) if self._seen else position
        due: Due = []
        if for_all(table, seen, by, occasion):
            for occasion[EACH] in table.seats if rule.each else (None,):
                if for_each(table, seen, by, occasion):
                    due += self._read(table, seen, by, occasion)
        if not due and rule.kind != "call":
            return position
        if rule.on != (ON_PLAY,):
            note = cards.applied if rule.card and cards else _APPLIED
            run.say(note, **about(table, rule, occasion.get(OWNER)))
        for kind, values in _gathered(due):
            if position.phase != OVER:
                position = kind.apply(table, position, run, values)
        if self._only_notes and table.own and not table.own.numbers_read_counters:
            return position
        return self._language.settle(table, position, run)

    def _read(
        self, table: "Table", position: Any, by: int, occasion: dict[str, Any]
    ) -> Iterator[tuple[EffectKind, dict[str, Any]]]:
        for kind, holds, group, fixed, readers in self._effects:
            for seat in _members(table, group, occasion.get(OWNER, by)) if group else (None,):
                own = occasion | {EACH: seat} if group else occasion
                values: dict[str, Any] = fixed | {"who": seat} if group else fixed.copy()
                if holds and not holds(table, position, by, own):
                    continue
                for key, read, least in readers:
                    if (value := read(table, position, by, own)) is None:
                        break
                    values[key] = least if value < least else min(value, MAX_COUNT)
                else:
                    yield kind, values

    @cached_property
    def _effects(self) -> list[_Prepared]:
        return [self._prepared(effect) for effect in self.rule.effects]

    def _prepared(self, effect: OwnEffect) -> _Prepared:
        group, fixed, readers = "", {}, []
        for key, term in effect.fields:
            if term.kind == "fact" and term.value in GROUPS:
                group = term.value
            elif term.kind == "label" or (term.kind == "number" and term.value >= 0):
                fixed[key] = term.value
            else:
                readers.append((key, self._conditions.reader(term), _LEAST.get(key, -MAX_COUNT)))
        holds = self._conditions.all_hold(effect.when) if effect.when else None
        return _Prepared(self._language.effects[effect.do], holds, group, fixed, readers)


# A verdict tries a table for each other reading of the book, and they all share these.
consequence = lru_cache(maxsize=20 * MOST_RULES)(Consequence)


def _members(table: "Table", group: str, actor: int) -> Sequence[int]:
    """Clockwise from whoever acts."""
    seats = table.seats if actor == THE_TABLE else table.clockwise_from(actor)
    return seats if group == "everyone" else [seat for seat in seats if seat != actor]


def _gathered(due: Due) -> Due:
    """An effect that several players share, such as a win, happens once for them all."""
    gathered: Due = []
    shared: dict[str, dict[str, Any]] = {}
    for kind, values in due:
        if not kind.shared:
            gathered.append((kind, values))
        elif kind.label in shared:
            shared[kind.label]["who"] |= {values["who"]}
        else:
            shared[kind.label] = {"who": frozenset([values["who"]])}
            gathered.append((kind, shared[kind.label]))
    return gathered
