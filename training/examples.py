"""The marked-up questions that the network learns from. docs/ask.md explains the marks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random

from training.rewording import reworded
from training.stories import Clause, facts_in, story, worded
from tutor.asking.direct.kinds import CLAIMS, UNSAID, VAGUE, kinds_of
from tutor.asking.reading.reader import CARD, NO_KIND, OTHER, facts_implied, tags
from tutor.spec import rules_of

HERE = Path(__file__).parent
CHATTER = (HERE / "chatter.txt").read_text("utf-8").splitlines()
_MARK = re.compile(r"\{([^{}:]+)(?::(\w+))?\}")
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_PART = re.compile(r"<([\w=-]+)>")
_STORY = re.compile(r"<story(?: but ([\w ]+))?>, ")
_NATURAL = "natural.txt"  # its writers had not seen the kinds, so it is most like real questions
_MOST_WORDINGS, _FEWEST = 2, 30  # of a line, and of a kind
_STORIES, _COMPOSED = 40, 24  # wordings of a line with a story, and of one with several parts


@dataclass(frozen=True)
class Example:
    """One question. Nobody has said which kind it is if `kind` is empty."""

    parts: tuple[tuple[str, str | None], ...]  # text, and its fact: empty for a mere name
    kind: str = ""
    opposite: bool = False
    implied: dict[str, str] = field(default_factory=dict)
    topic: str = ""  # a rule, a ruling, CARD or OTHER

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.parts)


@dataclass(frozen=True)
class Pattern:
    """A line of examples, which may stand for many questions."""

    heading: str
    line: str
    place: str

    @property
    def kind(self) -> str:
        return self.heading.removeprefix("not ").split()[0]

    @property
    def wordings(self) -> int:
        """How many of them are taught in one pass through the examples."""
        if _STORY.search(self.line):
            return _STORIES
        if len(_PART.findall(self.line)) > 1:
            return _COMPOSED
        if _NATURAL in self.place:
            return 2
        ways = len(_CHOICE.findall(self.line)) + 2 * len(_PART.findall(self.line))
        return min(1 + ways // 2 + 2 * (" / " in self.line), _MOST_WORDINGS)


def _patterns(paths: Iterable[Path]) -> Iterator[Pattern]:
    for path in paths:
        heading = ""
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith("["):
                heading = line.strip("[]")
            elif line and not line.startswith("#"):
                yield Pattern(heading, line, f"{path}, line {number}")


def _files(game: str, folder: str) -> list[Path]:
    return sorted((HERE / game / folder).glob("*.txt"))


def read_labelled(paths: Iterable[Path], game: str) -> list[tuple[str, str]]:
    """One question a line, under a [heading] that is a rule, a ruling, `card` or `other`."""
    book, found = rules_of(game).rulebook, list(_patterns(paths))
    for one in found:
        if one.heading not in (*book.rules, *book.rulings, CARD, OTHER):
            raise ValueError(f"{one.place}: unknown heading [{one.heading}]")
    return [(one.line, one.heading) for one in found]


def phrasings(game: str) -> list[Example]:
    """The questions that are labelled only with their rule, and the rules' own words."""
    book = rules_of(game).rulebook
    labelled = [
        *read_labelled(_files(game, "phrasings"), game),
        *((text, rule.id) for rule in book.rules.values() for text in (rule.title, rule.text)),
        *((ruling.text, ruling.id) for ruling in book.rulings.values()),
        *((f"what is the {term.name}", term.rule) for term in book.glossary),
        *((f"what does {term.name} mean", term.rule) for term in book.glossary),
    ]
    return [Example(((text, None),), topic=topic) for text, topic in labelled]


class Situations:
    """The questions whose facts, events and kind are marked."""

    def __init__(self, game: str) -> None:
        self._game, self._kinds = game, kinds_of(game)
        self._parts: dict[str, list[str]] = {}
        plain = ((name, kind) for name, kind in self._kinds.kinds.items() if kind.plain)
        self._patterns = [Pattern(name, kind.asks, "its rule") for name, kind in plain]
        for one in _patterns(_files(game, "situations")):
            if _PART.fullmatch(one.heading):
                self._parts.setdefault(one.heading, []).append(one.line)
            else:
                self._patterns.append(one)

    def sample(self, rng: Random) -> Iterator[Example]:
        """Yield each line once, or more often if it has many wordings or its kind has few."""
        totals: Counter[str] = Counter()
        for one in self._patterns:
            totals[one.kind] += one.wordings
        for one in self._patterns:
            for _ in range(one.wordings * max(1, min(3, round(_FEWEST / totals[one.kind])))):
                yield self._checked(self._example(one, rng), one)

    def with_an_aside(self, example: Example, rng: Random) -> Example:
        """With one more fact in front of it, if the question says nothing of that fact."""
        text, implied = self._spelled_out("<aside>", rng)
        parts = _marked(f"{text}{rng.choice([', ', '. ', ' and '])}")
        own = self._kinds.defaults(example.kind, self._kinds.events_for(example.kind))
        if not own.keys().isdisjoint([*implied, *(fact for _, fact in parts)]):
            return example
        return replace(example, parts=(*parts, *example.parts), implied=implied | example.implied)

    def _example(self, pattern: Pattern, rng: Random) -> Example:
        kind, line = pattern.kind, pattern.line.removeprefix("- ")
        text, implied = self._spelled_out(_STORY.sub("", line), rng)
        if kind == NO_KIND:
            return Example(_marked(text), kind, topic=pattern.heading.removeprefix(kind).strip())
        if wanted := _STORY.search(line):
            text, implied = self._with_story(kind, (text, implied), wanted[1] or "", rng)
        text, is_turned = reworded(text, rng)
        turns = [kind != pattern.heading, line != pattern.line, is_turned]
        return Example(_marked(text), kind, sum(turns) % 2 == 1, implied)

    def _with_story(self, kind: str, question: Clause, but: str, rng: Random) -> Clause:
        def say(part: str) -> Clause | None:
            return self._spelled_out(part, rng) if part in self._parts else None

        clauses = list(story(self._game, kind, {*facts_in(question), *but.split()}, say, rng))
        implied = {
            fact: value for _, facts in [*clauses, question] for fact, value in facts.items()
        }
        own = self._facts_of(kind, implied)
        text = worded([words for words, _ in clauses], question[0], rng)
        return text, {fact: implied[fact] for fact in implied if fact in own}

    def _facts_of(self, kind: str, implied: Iterable[str]) -> set[str]:
        events = [name for name in self._kinds.events_for(kind) if name in implied]
        return {*self._kinds.defaults(kind, events), *self._kinds.anywhere, *CLAIMS.values()}

    def _spelled_out(self, line: str, rng: Random) -> Clause:
        """One of a line's wordings, and the facts that it implies."""
        text, _, facts = line.partition(" | ")
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), text)
        implied: dict[str, str] = {}

        def part(name: re.Match[str]) -> str:
            words, its_facts = self._spelled_out(rng.choice(self._parts[name[0]]), rng)
            implied.update(its_facts)
            return words

        text = " ".join(_PART.sub(part, text).split())
        return text, implied | dict(re.findall(r"(\w+)=(\w+)", facts))

    def _checked(self, example: Example, pattern: Pattern) -> Example:
        kinds = self._kinds
        if example.kind == NO_KIND:
            return example
        if example.kind not in kinds.kinds:
            raise ValueError(f"{pattern.place}: unknown heading [{pattern.heading}]")
        own = self._facts_of(example.kind, example.implied)
        for fact, value in example.implied.items():
            if fact not in own or value not in (UNSAID, *(kinds.facts[fact].choices or VAGUE)):
                raise ValueError(f"{pattern.place}: [{example.kind}] has no {fact}={value}")
        for _, marked in example.parts:
            if marked and (marked not in own or kinds.facts[marked].choices):
                raise ValueError(f"{pattern.place}: [{example.kind}] has no {marked}")
        return example


def _marked(text: str) -> tuple[tuple[str, str | None], ...]:
    pieces = _MARK.split(text)
    parts: list[tuple[str, str | None]] = [(pieces[0], None)]
    for word, fact, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [(word, fact or ""), (after, None)]
    return tuple(parts)


@cache
def digest(game: str) -> str:
    """It changes with the examples and the network's shape, so a test can tell that it is stale.

    Each rule's own sentence is one example among thousands, so rewording it needs no training.
    """
    book, kinds = rules_of(game).rulebook, kinds_of(game)
    paths = [*_files(game, "phrasings"), *_files(game, "situations")]
    lines = [(one.heading, one.line) for one in _patterns(paths)]
    slang = [(term.name, term.also) for term in book.glossary]
    shape = list(book.rules), list(kinds.kinds), facts_implied(kinds), tags(kinds)
    return sha256(repr((lines, CHATTER, slang, shape)).encode()).hexdigest()
