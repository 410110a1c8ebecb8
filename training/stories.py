"""A real position told in clauses, so that facts, events and questions meet in every way."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from random import Random

from training.positions import Told, positions
from tutor.asking.direct.kinds import kinds_of

Clause = tuple[str, dict[str, str]]  # marked words, and the facts that they imply
_EVENT, _NEEDED, _ASSUMED, _ASIDE, _ANOTHER = 0.4, 0.85, 0.45, 0.1, 0.4  # how often each comes
_JOINTS = (", ", ", ", ", ", ". ", " and ", " and ", " ")
_FIRST_PERSON = re.compile(r"\b(do i|am i|have i|i have|i am|ive|im|i|my|me|mine)\b(?!:)|~")
_THIRD_PERSON = {"do i": "does @", "am i": "is @", "have i": "has @", "i have": "@ has"}
_THIRD_PERSON |= {"i am": "@ is", "ive": "@ has", "im": "@ is", "i": "@", "~": "s"}
_PRONOUNS = (("she", "her", "her", "hers"), ("he", "his", "him", "his"))


def story(
    game: str, kind: str, told: Collection[str], say: Callable[[str], Clause | None], rng: Random
) -> Iterator[Clause]:
    """Yield some of the facts that are not `told` yet, and now and then an event.

    `say` words a part, such as `<fans>` or `<role=troll>`, if there is one of that name.
    """
    kinds, told = kinds_of(game), set(told)
    own, possible = kinds.kinds[kind].defaults, kinds.events_for(kind)
    events = []
    if possible and told.isdisjoint(kinds.events) and rng.random() < _EVENT:
        event = kinds.events[name := rng.choice(possible)]
        if told.isdisjoint(event.changes) and (said := say(f"<{name}=yes>")):
            events.append(said)
            told |= {*event.changes, *event.leaves, *facts_in(said)}
    position = rng.choice(_positions_for(game, kind))
    for fact in rng.sample(list(position), len(position)):
        chance = _ASIDE * (fact in kinds.anywhere)
        if fact in own:
            chance = _NEEDED if own[fact] is None else _ASSUMED
        if fact in told or rng.random() > chance:
            continue
        if clause := say(f"<{fact}={position[fact]}>") or say(f"<{fact}>"):
            told |= facts_in(clause)
            yield _with_figure(clause[0], fact, position[fact]), clause[1]
    yield from events


def facts_in(clause: Clause) -> set[str]:
    return {*re.findall(r":(\w+)\}", clause[0]), *clause[1]}


def worded(clauses: list[str], question: str, rng: Random) -> str:
    """Mostly with the question last, and now and then about another player."""
    facts = "".join(clause + rng.choice(_JOINTS) for clause in clauses[:-1]) + "".join(clauses[-1:])
    forms = [f"{facts}, {question}", f"{facts}. {question}?", f"{facts}, so {question}"]
    forms += [f"{facts}, {question}", f"{question} if {facts}", f"{question}? {facts}"]
    text = rng.choice(forms) if facts else question
    if rng.random() > _ANOTHER:
        return text.replace("~", "")
    subject, *others = rng.choice(_PRONOUNS)
    third = _THIRD_PERSON | dict(zip(("my", "me", "mine"), others, strict=True))
    text = _FIRST_PERSON.sub(lambda word: third[word[0]], text)
    return text.replace("@", "{kit}", rng.choice([1, 1, 2])).replace("@", subject)


def _with_figure(text: str, fact: str, figure: object) -> str:
    """A sum, such as a player's Likes and their Ally's, keeps its own figures."""
    changed, count = re.subn(rf"\{{\d+:{fact}\}}", f"{{{figure}:{fact}}}", text)
    return changed if count == 1 else text


@cache
def _positions_for(game: str, kind: str) -> list[Told]:
    """Those that have the most of its facts, and one for each way that those facts can stand."""
    own = kinds_of(game).kinds[kind].defaults
    distinct = {tuple(one.get(fact) for fact in own): one for one in positions(game)}
    fewest = min(values.count(None) for values in distinct)
    return [one for values, one in distinct.items() if values.count(None) == fewest]
