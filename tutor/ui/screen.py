"""What a screen is. The app redraws the current one after every tap, and then saves."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Self, TypeVar

from tutor.draw.render import render
from tutor.engine.ruleset import Pack, Ruleset
from tutor.files.club import Club
from tutor.files.errors import InputError
from tutor.files.house_rules import HouseRules
from tutor.learn.catalogue import Listing, own_lessons
from tutor.learn.progress import Progress
from tutor.session.referee.shelf import Shelved
from tutor.session.saved import saved_form
from tutor.session.session import Session
from tutor.spec import installed, rules_of
from tutor.ui.kit import Action, Kit, Widget

Kept = TypeVar("Kept")
NOT_IMPORTED = "That file was not imported, and nothing has changed."
PRACTICE_PACK = "practice"  # its key, beside those of `Visit.packs_by_key`
_SECONDS_A_DAY = 86_400


@dataclass
class AnswerButton:
    label: str
    action: Action
    lines: Sequence[str] = ()  # a sample of what it would give


@dataclass
class Confirmation:
    text: str
    answers: Sequence[AnswerButton]
    no: str = "Keep it"


@dataclass
class Visit:
    """One visitor's state. Read what is saved afresh: another tab may replace it."""

    club: Club
    own_lessons: Path | None = None
    own_prefix: str = "own/"  # of their names in saved progress
    lesson: Listing | None = None  # one of an author's, shown by itself
    within: tuple[str, ...] = ()  # for a part of a notebook: the routes that are its own
    route: str = ""  # the link's part after "#/"; set it to go there
    download: tuple[str, str | bytes] | None = None  # a file's name and content, to hand it over
    post: tuple[str, str] | None = None  # a path, and JSON to send there before going to it
    shared: tuple[Session, int | None] | None = None  # at a shared table: its game, and the seat
    question: Confirmation | None = None
    notice: str = ""  # shown above the page until the next tap
    back_up: Action = lambda: None  # hands the visitor an export of all that is saved
    saving: bool = True  # false while the browser's storage is full or blocked
    rng: Random = field(default_factory=Random)
    clock: Callable[[], float] = time.time
    game: str = field(default_factory=lambda: next(iter(installed())))  # the one last looked at
    last_read: str = ""  # the page that a worked example goes back to
    address: str = ""  # of this page, up to its "#"; a notebook has none
    adopted: tuple[HouseRules | None, str] | None = None  # the rules replaced, and the news
    _kept: dict[str, tuple[object, Any]] = field(default_factory=dict)
    unsaved: set[str] = field(default_factory=set)  # saved parts that Python has given instead
    # Saved in the browser.
    progress: Progress = field(default_factory=Progress)
    practice: Session | None = None
    referee: Session | None = None
    shelf: list[Shelved] = field(default_factory=list)  # the latest first
    own_houses: dict[str, HouseRules] = field(default_factory=dict)
    packs: dict[str, dict[str, Pack]] = field(default_factory=dict)  # by game, then by id

    @property
    def houses(self) -> Mapping[str, HouseRules]:
        """The house rules in force: the visitor's own, or else those that came with the site."""
        return {**self.club.houses, **self.own_houses}

    @property
    def today(self) -> int:
        return int(self.clock() // _SECONDS_A_DAY)

    def house(self, game: str) -> HouseRules:
        return self.houses.get(game) or HouseRules(game)

    def play_by(self, houses: Mapping[str, HouseRules]) -> None:
        """In place of the house rules that the browser has saved, which stay as they are."""
        self.own_houses = dict(houses)
        self.unsaved.add("house")

    def own_course(self) -> list[Listing]:
        if self.lesson:
            return [self.lesson]
        return own_lessons(self.own_lessons) if self.own_lessons else []

    def adopt(self, house: HouseRules, news: str) -> None:
        """Put house rules in force, and go to the editor, which offers to undo that."""
        self.adopted = self.own_houses.get(house.game), news
        self.own_houses[house.game], self.route = house, f"house/{house.game}"

    def follow(self, referee: Session) -> None:
        """Go to this game, and keep the one in hand unless nothing has happened in it."""
        if (last := self.referee) and last.length:
            self.shelf.insert(0, Shelved(last.game.ruleset.title, last.about, saved_form(last)))
        self.referee, self.route = referee, "referee/game"

    def all_packs(self, game: str) -> tuple[Pack, ...]:
        return tuple(self.packs_by_key(game).values())

    def packs_by_key(self, game: str) -> dict[str, Pack]:
        """Returns the site's packs, then the visitor's own, by keys that outlast a removal."""
        site = {f"site/{n}": pack for n, pack in enumerate(self.club.packs.get(game, ()))}
        return site | {f"own/{key}": pack for key, pack in self.packs.get(game, {}).items()}

    @property
    def has_own_work(self) -> bool:
        """Whether there are cards or house rules that only this browser has."""
        return any(self.packs.values()) or bool(self.own_houses and "house" not in self.unsaved)

    def kept(self, key: str, make: Callable[[], Kept]) -> Kept:
        """A screen that is as it was left when the visitor comes back, unless the rules changed."""
        if key not in self._kept or self._kept[key][0] != self.houses:
            self._kept[key] = self.houses, make()
        screen: Kept = self._kept[key][1]
        return screen

    def forget(self, screen: object) -> None:
        self._kept = {key: kept for key, kept in self._kept.items() if kept[1] is not screen}

    def confirm(self, question: str, yes: str, action: Action) -> None:
        """Ask before what cannot be undone. The other answer is "Keep it"."""
        self.question = Confirmation(question, [AnswerButton(yes, action)])


@dataclass
class Page:
    title: str
    body: Sequence[Widget | None]
    announce: str = ""  # read out by screen readers when it changes
    scene: str = ""  # the page scrolls to its top when this changes
    tick: float | None = None  # seconds until the screen's `tick`, while the page is in view
    tabs: bool = True  # a lesson or a game needs their room

    @classmethod
    def titled(cls, kit: Kit, title: str, back: str, body: Sequence[Widget], **more: Any) -> Self:
        """Returns a page of one narrow column under its title, with a way back."""
        head = kit.html("title", render("ui/title.html", title=title, back=back))
        return cls(title, [kit.box("narrow", [head, *body], "rt-narrow")], **more)


class Screen(ABC):
    # The attributes that hold what has been typed or chosen, with their msgspec types. They
    # outlast a reload, Back and another tab's save. A name may be a property, or have dots.
    drafted: ClassVar[Mapping[str, Any]] = {}
    entered = False  # set it when the form has done its job, and should next open blank
    decided = 0  # count each move that it makes: a form that was closed earlier then stays closed
    link = ""  # set it when what the screen shows has gained a link of its own; the screen stays
    error = ""  # why the last thing that the visitor asked for was not done

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    @abstractmethod
    def draw(self, kit: Kit) -> Page: ...

    @contextmanager
    def reporting(self, opening: str = "", *, located: bool = False) -> Iterator[None]:
        """Turns an InputError into the screen's `error`. `located` keeps its file and line."""
        try:
            yield
        except InputError as error:
            self.error = f"{opening} {error if located else error.cause}".lstrip()

    def subject(self) -> str:
        """The identity of what its form is about, such as one game. Each has its own draft."""
        return ""

    def outlasts_progress(self) -> bool:
        """Whether it can stay as it is, now that another tab or widget has saved progress."""
        return False

    def tick(self) -> None:  # noqa: B027 - most screens have no clock
        """The time that the last page asked for has passed."""

    def receive(self, name: str, content: bytes) -> None:  # noqa: B027 - nor an import
        """The visitor has picked a file, after tapping a button of the style `rt-import`."""


class GameScreen(Screen):
    """A screen about one of the games."""

    def __init__(self, visit: Visit, game: str) -> None:
        self.visit, self.game = visit, game

    @property
    def ruleset(self) -> Ruleset:
        return rules_of(self.game)

    @property
    def house(self) -> HouseRules:
        return self.visit.house(self.game)
