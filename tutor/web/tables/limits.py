"""How often something may be done."""

from collections import defaultdict, deque
from time import monotonic


class Allowance:
    """At most so many times in any span of so many seconds, for each key."""

    def __init__(self, most: int, seconds: float) -> None:
        self.most, self.seconds = most, seconds
        self._times: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=most))

    def is_spent(self, key: str) -> bool:
        times = self._times.get(key, ())
        return len(times) == self.most and monotonic() - next(iter(times)) < self.seconds

    def take(self, key: str) -> bool:
        """Returns whether there was one left."""
        if self.is_spent(key):
            return False
        self._times[key].append(monotonic())
        return True

    def forget_the_old(self) -> None:
        since = monotonic() - self.seconds
        for key in [key for key, times in self._times.items() if times[-1] < since]:
            del self._times[key]
