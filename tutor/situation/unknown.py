"""Whole numbers that nobody has told us, which the engine can compute with like any others.

Adding to an `Unknown` decides nothing. Comparing one forks its `Case`: this run of the engine
takes one branch, and a later run takes each of the others.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from itertools import pairwise
from typing import Any, NamedTuple, cast

Terms = tuple[tuple[str, int], ...]  # a sum of facts, each with its factor
Span = tuple[int, int]  # the least and the most

_FEW = 6  # a fact with no more values than this has each one tried
_FAR = 10**9
_READING = 0.5  # what reading or narrowing a range costs, in moves


class ImpossibleError(Exception):
    """The facts of this case describe nothing that the rules can come to."""


class BranchPoint(NamedTuple):
    fact: str
    taken: int
    branches: int


class Case:
    """One way for the unknown facts to be, narrowed each time the engine reads one.

    `script` says which branch to take at the first forks. Where the engine needs a fact's very
    value, its range is cut into runs at the `limits`, where the move being judged may turn, or else
    at the `landmarks`, where an own rule may. With `values`, nothing is unknown.
    """

    def __init__(
        self,
        script: Sequence[int] = (),
        landmarks: frozenset[int] = frozenset(),
        values: Mapping[str, int] | None = None,
    ) -> None:
        self.landmarks = landmarks
        self.limits: list[int] = []  # those of the move being judged
        self.only_compares = False  # whether the engine needs a value only to check those
        self.forks: list[BranchPoint] = []
        self.work = 0.0  # in moves judged
        self._script, self._values = script, values
        self._spans: dict[str, Span] = {}
        self._sums: dict[Terms, Span] = {}
        self._listed: set[str] = set()

    def number(self, fact: str, least: int, most: int, *, listed: bool = False) -> int:
        """A `listed` number stands for a seat or a choice, so each of its values is tried."""
        if self._values is not None:
            return max(least, min(most, self._values.get(fact, least)))
        self._spans.setdefault(fact, (least, most))
        if listed:
            self._listed.add(fact)
        return cast(int, Unknown(self, ((fact, 1),), 0))

    @property
    def is_an_example(self) -> bool:
        return self._values is not None

    def other_scripts(self) -> Iterator[tuple[int, ...]]:
        """The script of each branch that this case was the first to pass by."""
        taken = [fork.taken for fork in self.forks]
        for depth in range(len(self._script), len(self.forks)):
            for branch in range(1, self.forks[depth].branches):
                yield (*taken[:depth], branch)

    def example(self, *, high: bool = False) -> "Case":
        """This case with each fact at its least, or at its most."""
        values = {fact: most if high else least for fact, (least, most) in self._spans.items()}
        return Case(landmarks=self.landmarks, values=values)

    def is_within(self, terms: Terms, least: int, most: int) -> bool:
        low, high = self._span(terms)
        parts = [(low, min(high, least - 1)), (max(low, least), min(high, most))]
        parts.append((max(low, most + 1), high))
        low, high = self._fork(terms, [part for part in parts if part[0] <= part[1]])
        return least <= low and high <= most

    def value_of(self, terms: Terms, starts: Iterable[int]) -> int:
        """Split a sum's range into runs, and return the least value of the run that is taken."""
        low, high = self._span(terms)
        if high - low < _FEW or terms[0][0] in self._listed:
            starts = range(low, high + 1)
        cuts = sorted({low, high + 1, *(n for n in starts if low <= n <= high)})
        return self._fork(terms, [(start, stop - 1) for start, stop in pairwise(cuts)])[0]

    def values_of(self, terms: Terms) -> range:
        low, high = self._span(terms)
        return range(low, high + 1)

    def ends_of(self, terms: Terms) -> tuple[int, ...]:
        low, high = self._span(terms)
        return low + 1, low + 2, high - 1, high

    def _fork(self, terms: Terms, parts: Sequence[Span]) -> Span:
        self.work += _READING
        if not parts:
            raise ImpossibleError
        if len(parts) == 1:
            return parts[0]
        depth = len(self.forks)
        taken = self._script[depth] if depth < len(self._script) else 0
        open_facts = (fact for fact, _ in terms if len(set(self._spans[fact])) > 1)
        self.forks.append(BranchPoint(next(open_facts), taken, len(parts)))
        self._sums[terms] = parts[taken]
        changed = [terms]
        while changed:
            narrowed = self._narrow(changed.pop())
            changed += [s for s in self._sums if s[1:] and any(fact in narrowed for fact, _ in s)]
        return parts[taken]

    def _span(self, terms: Terms) -> Span:
        low = high = 0
        for fact, factor in terms:
            least, most = self._spans[fact]
            low += factor * (least if factor > 0 else most)
            high += factor * (most if factor > 0 else least)
        least, most = self._sums.get(terms, (low, high))
        return max(low, least), min(high, most)

    def _narrow(self, terms: Terms) -> set[str]:
        """Cut each fact to what the sum leaves for it, and return those that were cut."""
        self.work += _READING
        narrowed = set()
        low, high = self._sums[terms]
        for fact, factor in terms:
            rest = self._span(tuple(term for term in terms if term[0] != fact))
            ends = (low - rest[1], high - rest[0])
            least, most = ends if factor > 0 else ends[::-1]
            old = self._spans[fact]
            new = max(old[0], -(-least // factor)), min(old[1], most // factor)
            if new[0] > new[1]:
                raise ImpossibleError
            if new != old:
                self._spans[fact] = new
                narrowed.add(fact)
        return narrowed


class Unknown:
    """A sum of unknown facts, plus a number."""

    __slots__ = ("_case", "_plus", "_terms")

    def __init__(self, case: Case, terms: Terms, plus: int) -> None:
        self._case, self._terms, self._plus = case, terms, plus

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, Unknown):
            return Unknown(self._case, self._terms, self._plus + other)
        factors = dict(self._terms)
        for fact, factor in other._terms:
            factors[fact] = factors.get(fact, 0) + factor
        terms = tuple(sorted(term for term in factors.items() if term[1]))
        plus = self._plus + other._plus
        return Unknown(self._case, terms, plus) if terms else plus

    def __mul__(self, other: Any) -> Any:
        if not (by := exactly(other)):
            return 0
        terms = tuple((fact, factor * by) for fact, factor in self._terms)
        return Unknown(self._case, terms, self._plus * by)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __floordiv__(self, other: int) -> int:
        return self._for_the_limits([n * other for n in self._case.limits]) // other

    def __divmod__(self, other: Any) -> tuple[int, Any]:
        """A rule's division, which has a case for each quotient."""
        by = exactly(other)
        totals = (n + self._plus for n in self._case.values_of(self._terms))
        quotient = self._value([n for n in totals if n // by != (n - 1) // by]) // by
        return quotient, self - quotient * by

    def __rdivmod__(self, other: int) -> tuple[int, int]:
        return divmod(other, exactly(self))

    def __mod__(self, other: int) -> int:
        return int(self) % other

    def __index__(self) -> int:
        """While it judges a move, the engine asks this for the end of a range of allowed values."""
        return self._for_the_limits([n + 1 for n in self._case.limits])

    def __int__(self) -> int:
        return self._value(self._landmarks())

    def exactly(self) -> int:
        """Its value, with a case for each that it may have."""
        return self._value(n + self._plus for n in self._case.values_of(self._terms))

    def _for_the_limits(self, starts: list[int]) -> int:
        if self._case.only_compares:
            return self._value(starts)
        return self._value([*starts, *(n - 1 for n in starts), *self._landmarks()])

    def _landmarks(self) -> list[int]:
        """Two values at each end are tried, so that an answer that depends on them shows it."""
        marks = self._case.landmarks
        return [*marks, *(n + self._plus for n in (*marks, *self._case.ends_of(self._terms)))]

    def _value(self, starts: Iterable[int]) -> int:
        return self._case.value_of(self._terms, [n - self._plus for n in starts]) + self._plus

    def __hash__(self) -> int:
        return hash(int(self))

    def __bool__(self) -> bool:
        return self != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | Unknown) and _is_within(self - other, 0, 0)

    def __lt__(self, other: Any) -> bool:
        return _is_within(self - other, -_FAR, -1)

    def __gt__(self, other: Any) -> bool:
        return _is_within(self - other, 1, _FAR)

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __ge__(self, other: Any) -> bool:
        return not self < other


def exactly(number: Any) -> int:
    return number.exactly() if isinstance(number, Unknown) else int(number)


def _is_within(number: "int | Unknown", least: int, most: int) -> bool:
    if isinstance(number, int):
        return least <= number <= most
    if number._terms[0][1] < 0:  # so that a - b and b - a are remembered as one sum
        return _is_within(-number, -most, -least)
    return number._case.is_within(number._terms, least - number._plus, most - number._plus)


class UnknownCards(Sequence[None]):
    """A hand of unnamed cards, whose size is read only when the engine looks at it."""

    def __init__(self, size: int) -> None:
        self._size = size

    def __len__(self) -> int:
        return int(self._size)

    def __bool__(self) -> bool:
        return bool(self._size)

    def __getitem__(self, index: Any) -> Any:
        return ((None,) * len(self))[index]

    def __add__(self, cards: tuple[Any, ...]) -> tuple[Any, ...]:
        return (*self, *cards)


class UnknownNames(Sequence[str]):
    """Names that are asked for only when the engine looks at them."""

    def __init__(self, names: Callable[[], tuple[str, ...]]) -> None:
        self._names = names

    def __len__(self) -> int:
        return len(self._names())

    def __getitem__(self, index: Any) -> Any:
        return self._names()[index]


class UnknownSeats(Set[int]):
    """Some of the players, each of whom is asked about only when the engine looks for them."""

    def __init__(self, seats: range, is_among: Callable[[int], bool]) -> None:
        self._seats, self._is_among = seats, is_among

    def __contains__(self, seat: Any) -> bool:
        return seat in self._seats and self._is_among(int(seat))

    def __iter__(self) -> Iterator[int]:
        return filter(self._is_among, self._seats)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return any(map(self._is_among, self._seats))

    def __or__(self, more: Set[Any]) -> "UnknownSeats":
        return UnknownSeats(self._seats, lambda seat: seat in more or self._is_among(seat))

    @classmethod
    def _from_iterable(cls, seats: Iterable[Any]) -> frozenset[Any]:
        return frozenset(seats)


def unnamed_cards(size: int) -> tuple[None, ...]:
    if isinstance(size, int):
        return (None,) * size
    return cast(tuple[None, ...], UnknownCards(size))
