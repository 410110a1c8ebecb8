"""The labelled questions that the ranker learns from."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from random import Random

from tutor.asking.direct.kinds import kinds_of
from tutor.asking.direct.reader import choices, tags
from tutor.asking.features import CARD, OTHER
from tutor.asking.words import words
from tutor.spec import rules_of

Labelled = list[tuple[str, str]]
CHATTER = (Path(__file__).parent / "chatter.txt").read_text("utf-8").splitlines()


def read_labelled(paths: Iterable[Path], game: str) -> Labelled:
    """One question a line, under a [heading] that is a rule, a ruling, `card` or `other`."""
    book = rules_of(game).rulebook
    found, label = [], ""
    for path in paths:
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith("["):
                label = line.strip("[]")
                if label not in (*book.rules, *book.rulings, CARD, OTHER):
                    raise ValueError(f"{path}, line {number}: unknown heading {line}")
            elif line and not line.startswith("#"):
                found.append((line, label))
    return found


def phrasings(game: str) -> Path:
    return Path(__file__).parent / game / "phrasings"


def situation_files(game: str) -> list[Path]:
    return sorted((phrasings(game).parent / "situations").glob("*.txt"))


def corpus(game: str) -> Labelled:
    book, folder = rules_of(game).rulebook, phrasings(game)
    return [
        *read_labelled(sorted(folder.glob("*.txt")), game),
        *((text, rule.id) for rule in book.rules.values() for text in (rule.title, rule.text)),
        *((ruling.text, ruling.id) for ruling in book.rulings.values()),
        *((f"what is the {term.name}", term.rule) for term in book.glossary),
        *((f"what does {term.name} mean", term.rule) for term in book.glossary),
    ]


def with_chatter(taught: Labelled) -> Labelled:
    """Each once more with some small talk, so that small talk alone is no sign of anything."""
    rng = Random(0)
    chatty = [(" ".join(rng.sample([text, rng.choice(CHATTER)], 2)), to) for text, to in taught]
    return [*taught, *chatty]


def digest(game: str) -> str:
    """It changes with the examples and the models' shape, so a test can tell that they are stale.

    Each rule's own sentence is one example among thousands, so rewording it needs no training.
    """
    book = rules_of(game).rulebook
    examples = read_labelled(sorted(phrasings(game).glob("*.txt")), game)
    taught = [(words(text), label) for text, label in examples], CHATTER, list(book.rules)
    slang = [(term.name, term.also) for term in book.glossary]
    marked = [path.read_text("utf-8").splitlines() for path in situation_files(game)]
    kinds = kinds_of(game)
    read = choices(kinds, ()), tags(kinds)
    return sha256(repr((taught, slang, marked, read)).encode()).hexdigest()
