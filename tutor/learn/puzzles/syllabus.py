"""What a game's folder here provides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from tutor.engine.ruleset import Ruleset
from tutor.learn.puzzles.belief import Belief
from tutor.learn.puzzles.question import Draft


@dataclass(frozen=True)
class Kind:
    """A family of puzzles, and every rule that one of them may ask about."""

    name: str
    rules: tuple[str, ...]
    draft: Callable[[Random], Draft]


def kind(rules: str) -> Callable[[Callable[[Random], Draft]], Kind]:
    return lambda draft: Kind(draft.__name__, tuple(rules.split()), draft)


@dataclass(frozen=True)
class Syllabus:
    ruleset: Ruleset
    beliefs: tuple[Belief, ...]
    kinds: tuple[Kind, ...]
    check: tuple[Kind, ...]  # the "ready to play" check, in order
    # Each title's rule ids, by their part after the game's name, or by how that begins.
    topics: Mapping[str, str]

    def topic_of(self, rule: str) -> str:
        """The topic that names the rule most exactly."""
        name = rule.partition(".")[2] + "."
        return max(
            (len(start), title)
            for title, starts in self.topics.items()
            for start in starts.split()
            if name.startswith(start + ".")
        )[1]

    def beliefs_in(self, family: Kind) -> list[Belief]:
        return [belief for belief in self.beliefs if belief.rule in family.rules]
