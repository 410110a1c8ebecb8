"""What a screen is. The app redraws the current one after every tap, and then saves."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from tutor.files.house_rules import HouseRules
from tutor.learn.practice import Practice
from tutor.learn.progress import Progress
from tutor.ui.kit import Kit, Widget


@dataclass
class Visit:
    """One visitor's state. Read `progress` and `practice` afresh: another tab may replace them."""

    houses: Mapping[str, HouseRules]
    own_lessons: Path | None = None
    route: str = ""  # the link's part after "#/"; set it to go there
    progress: Progress = field(default_factory=Progress)
    practice: Practice | None = None  # the game in hand
    rng: Random = field(default_factory=Random)


@dataclass
class Page:
    title: str
    body: Sequence[Widget | None]
    announce: str = ""  # read out by screen readers when it changes
    scene: str = ""  # the page scrolls to its top when this changes
    tick: float | None = None  # seconds until the screen's `tick`, while the page is in view
    tabs: bool = True  # a lesson or a game needs their room


class Screen(ABC):
    @abstractmethod
    def draw(self, kit: Kit) -> Page: ...

    def tick(self) -> None:  # noqa: B027 - most screens have no clock
        """The time that the last page asked for has passed."""
