"""The marked-up questions that the reader learns from. docs/ask.md explains the marks."""

import re
from dataclasses import dataclass
from functools import cache

from training.corpus import situation_files
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import VAGUE, Kinds, Reading, kinds_of
from tutor.asking.direct.reader import NO_KIND, may_tag, tagged
from tutor.asking.direct.tokens import tokens
from tutor.asking.vocabulary import english
from tutor.files.house_rules import HouseRules

_MARK = re.compile(r"\{([^{}:]+)(?::(\w+))?\}")


@dataclass(frozen=True)
class Situation:
    heading: str
    parts: tuple[tuple[str, str | None], ...]  # text, and its fact: empty for a mere name
    implied: dict[str, str]

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.parts)


@cache
def situations(game: str) -> list[Situation]:
    kinds, found, heading = kinds_of(game), [], ""
    for path in situation_files(game):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith("["):
                heading = line.strip("[]")
            elif line and not line.startswith("#"):
                found.append(_parsed(heading, line))
                if not _is_sound(kinds, found[-1]):
                    raise ValueError(f"{path}, line {number}: its marks do not fit [{heading}]")
    return found


def _parsed(heading: str, line: str) -> Situation:
    text, _, implied = line.partition(" | ")
    pieces = _MARK.split(text)
    parts: list[tuple[str, str | None]] = [(pieces[0], None)]
    for word, fact, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [(word, fact or ""), (after, None)]
    return Situation(heading, tuple(parts), dict(re.findall(r"(\w+)=(\w+)", implied)))


def _is_sound(kinds: Kinds, one: Situation) -> bool:
    marked = [(text, fact) for text, fact in one.parts if fact]
    if one.heading not in kinds.questions:
        return one.heading == NO_KIND and not marked and not one.implied
    own = kinds.of(one.heading).defaults
    return all(
        fact in own and may_tag(kinds.facts[fact], tokens(text, english(), {})[0])
        for text, fact in marked
    ) and all(
        fact in own and value in (kinds.facts[fact].choices or VAGUE)
        for fact, value in one.implied.items()
    )


def deciding_rule(game: str, one: Situation) -> str | None:
    """The rule that the engine answers it by, when it is read as its marks say."""
    if one.heading == NO_KIND:
        return None
    said = [tokens(text, english(), {})[0] for text, fact in one.parts if fact]
    facts = one.implied | tagged(kinds_of(game), said, [fact for _, fact in one.parts if fact])
    return next(iter(Worked(Reading(one.heading, facts), HouseRules(game)).rules), None)
