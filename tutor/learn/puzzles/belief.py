"""A mistaken belief: its words, and the rule function that it gets wrong."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from inspect import unwrap
from typing import Any, TypeVar, cast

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
