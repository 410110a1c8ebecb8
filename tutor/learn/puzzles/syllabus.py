"""What a game gives its lessons and puzzles."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from inspect import unwrap
from typing import Any, TypeVar, cast

from tutor.engine.own.rule import HOUSE
from tutor.engine.ruleset import Ruleset
from tutor.engine.words import fill
from tutor.files.house_rules import HouseRules
from tutor.learn.puzzles.draft import PuzzleKind
from tutor.learn.puzzles.scene import options_at_every_size
from tutor.learn.sums import Tally
from tutor.play.verdict import Verdict

Rule = TypeVar("Rule", bound=Callable[..., Any])


@dataclass(frozen=True)
class Belief:
    """A mistaken belief: its words, and the rule functions that it gets wrong."""

    id: str
    rule: str
    believed: str  # follows "You seem to think that"
    truth: str
    shown_wrong: str  # in this lesson and step, such as "quick-start/3"
    overrides: Mapping[str, Callable[..., Any]] = field(repr=False, compare=False)
    # The options under which it is true, or is about a rule that is not in play.
    unless: Callable[[Any], bool] = field(default=lambda _: False, repr=False, compare=False)
    # What to teach where an option is changed. The first that applies is used, and may quote it.
    house_truths: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)


def book(seam: Rule) -> Rule:
    """A seam as the book has it, so that an override can bend the rule without restating it."""
    return cast(Rule, unwrap(seam))


@dataclass(frozen=True)
class Syllabus:
    ruleset: Ruleset
    beliefs: tuple[Belief, ...]
    kinds: tuple[PuzzleKind, ...]
    check: tuple[PuzzleKind, ...]  # the "ready to play" check, in order
    # Each title's rule ids, by their part after the game's name, or by how that begins.
    topics: Mapping[str, tuple[str, ...]]
    # Whether a move is legal only because we ruled so, with no option to switch that.
    allowed_by_us: Callable[[Verdict], bool] = lambda verdict: False
    # (table, given): a lesson's starting position, cut down to what this table's options allow.
    within_limits: Callable[[Any, Any], Any] = lambda table, given: given
    # What own rules can read, and neither the picture shows nor a puzzle can state.
    unpictured: frozenset[str] = frozenset()
    # For a lesson's predictions, by the position's fields: what each one counts; the roles that
    # a move may leave empty; and where only some players are in the running, the roles of those.
    nouns: Mapping[str, str] = field(default_factory=dict)
    may_be_nobody: tuple[str, ...] = ()
    contenders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Also by field: the rules that can decide it, and the terms of a number's sum.
    decided_by: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    tallies: Mapping[str, Tally] = field(default_factory=dict)

    def topic_of(self, rule: str) -> str:
        """The topic that names the rule most exactly."""
        if rule.startswith(HOUSE):
            return "Your house rules"
        name = rule.partition(".")[2] + "."
        return max(
            (len(start), title)
            for title, starts in self.topics.items()
            for start in starts
            if name.startswith(start + ".")
        )[1]

    def mistakes(self, house: HouseRules) -> list[Belief]:
        """The beliefs that are wrong at this table, each with the truth as it plays it."""
        # A written ruling or an own rule may well make the belief true.
        amended = {ruling.amends for ruling in house.rulings}
        language = self.ruleset.language
        for rule in house.rules:
            if rule.kind != "after":
                amended.update(language.bears_on(rule))
            amended.update(r for e in rule.effects for r in language.effects[e.do].rules.split())
        sizes = options_at_every_size(house)
        return [
            _reworded(belief, house.options)
            for belief in self.beliefs
            if belief.rule not in amended and not all(map(belief.unless, sizes))
        ]


def _reworded(belief: Belief, changes: Mapping[str, object]) -> Belief:
    for option, truth in belief.house_truths.items():
        if option in changes:
            return replace(belief, truth=fill(truth, changes))
    return belief
