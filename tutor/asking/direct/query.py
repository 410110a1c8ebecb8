"""A reading as part of a link, and back."""

from urllib.parse import parse_qsl, urlencode

from tutor.asking.direct.kinds import Reading, kinds_of

KIND = "kind"
_LONGEST_FACT = 300


def as_query(reading: Reading) -> str:
    return urlencode({KIND: reading.heading, **reading.facts})


def from_query(game: str, query: str) -> Reading | None:
    """A fact that is given several times is a list."""
    found: dict[str, list[str]] = {}
    for name, text in parse_qsl(query):
        found.setdefault(name, []).append(text)
    facts = {name: ",".join(texts)[:_LONGEST_FACT] for name, texts in found.items()}
    heading = facts.pop(KIND, "")
    return Reading(heading, facts) if heading in kinds_of(game).questions else None
