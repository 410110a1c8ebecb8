"""Mistakes in a plug-in's definition, found as it loads and not in the middle of a game."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from tutor.author.actions import FieldLimit
from tutor.author.position import is_per_player
from tutor.engine.action import Action, Check
from tutor.engine.clause import Clause
from tutor.engine.graph import Edge
from tutor.engine.ruleset import OVER, Ruleset
from tutor.files import records

_MOST_PLAYERS = 20


def check_outline(
    key: str,
    players: range,
    phases: Mapping[str, str],
    edges: Sequence[Edge],
    actions: Sequence[Action],
) -> None:
    if not re.fullmatch("[a-z][a-z0-9_-]*", key):
        raise ValueError("the key must be one word in small letters")
    is_a_range = isinstance(players, range) and len(players) > 0
    if not (is_a_range and 1 <= players[0] <= 8 and players[-1] <= _MOST_PLAYERS):
        raise ValueError(
            f"players must be a range, such as range(2, 3) for two. "
            f"It starts at 8 or fewer, and goes to {_MOST_PLAYERS} at most"
        )
    _all_in("phase", [OVER, *(end for e in edges for end in (e.source, e.target))], phases)
    words = [action.move.word() for action in actions]
    _all_in("move", [move for edge in edges for move in edge.moves.split() or [""]], words)
    if not any(edge.target == OVER for edge in edges):
        raise ValueError(f"no edge leads to the phase '{OVER}'")


def check_the_secrets(
    hints: Mapping[str, object],
    hidden: Collection[str],
    private: Collection[str],
    cards: Collection[str],
    actions: Sequence[Action],
) -> None:
    """A misspelt name would leave a secret in plain view."""
    _all_in("field of the position", [*hidden, *private, *cards], hints)
    for name in private:
        if name in hidden or not is_per_player(hints[name]):
            raise ValueError(f"the private field '{name}' must be a PerPlayer, and not also hidden")
    for move in (action.move for action in actions):
        own = [name for name in move.__struct_fields__ if name != "by"]
        _all_in(f"field of '{move.word()}'", [*move.private_fields, *move.hidden_fields], own)


def check_against_the_rulebook(
    ruleset: Ruleset, edges: Sequence[Edge], defined: Iterable[object]
) -> None:
    book = ruleset.rulebook
    cited = [rule for edge in edges for rule in edge.rules.split() or [""]]
    for listed in (book.rulings.values(), book.options.values(), book.glossary):
        cited += [one.rule for one in listed]
    named = (one.objection if isinstance(one, Check | FieldLimit) else one for one in defined)
    clauses = [one for one in named if isinstance(one, Clause)]
    cited += [rule for clause in clauses for rule in clause.rules or [""]]
    _all_in("ruling", [clause.ruling for clause in clauses if clause.ruling], book.rulings)
    _all_in("rule", cited, book.rules)
    if strays := [rule for rule in book.rules if not rule.startswith(f"{ruleset.key}.")]:
        raise ValueError(f"the rule id '{strays[0]}' must start with '{ruleset.key}.'")
    _all_in("[[option]]", ruleset.options.__struct_fields__, book.options)
    _all_in("field of the options", book.options, ruleset.options.__struct_fields__)
    # Each raises for a field whose type no file can spell.
    records.moves(ruleset)
    for kind in (ruleset.options, ruleset.given):
        records.record(kind, ruleset)


def _all_in(what: str, used: Iterable[str], known: Collection[str]) -> None:
    for word in used:
        if word not in known:
            raise ValueError(f"there is no {what} '{word}', only: {', '.join(known) or 'none'}")
