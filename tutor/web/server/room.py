"""Who has a kernel, which kernels are waiting for a visitor, and when each is given up."""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Protocol

_RELOAD_SECONDS = 2  # after a tab closes its socket
_ARRIVAL_SECONDS = 60  # for a page that was fetched and has not connected, as by a crawler
# When the room is full, a seat is given away sooner than the idle time.
_AWAY_SECONDS, _SILENT_SECONDS = 20, 300
_QUIET_SECONDS = 5  # refilling waits for this lull, so as not to slow a page that is loading
_BUSY_SEATS = 10  # with so many taken, it also waits between kernels, so as not to slow taps
_ROUND_SECONDS = 0.25
_RETRY_SECONDS = 5
_STARTING_AT_ONCE = 8
_CHECK_SECONDS, _GATEWAY_CHECK_SECONDS = 1, 10  # between looks for kernels that have died

log = logging.getLogger("rules-tutor")


class Kernels(Protocol):
    async def start(self) -> tuple[str, str]:
        """A kernel with the tutor running in it: its id, and the page that connects to it."""

    async def stop(self, kernel: str) -> None: ...

    async def is_alive(self, kernel: str) -> bool: ...


class RoomFullError(Exception):
    pass


class AddressFullError(RoomFullError):
    pass


@dataclass
class Seat:
    heard: float
    patience: float  # seconds of silence before it is given up
    browser: str | None
    address: str
    dialled: bool = False  # a request for its websocket arrived, even if that was refused
    sockets: set[Callable[[], object]] = field(default_factory=set)  # each as a way to close it

    def overdue(self) -> float:
        """For how many seconds a full room could have given it away."""
        allowed = _SILENT_SECONDS if self.sockets else _AWAY_SECONDS
        closed = self.patience == _RELOAD_SECONDS and not self.sockets
        return monotonic() - self.heard - (0 if closed else allowed)


class Room:
    def __init__(
        self,
        kernels: Kernels,
        cap: int,
        warm: int,
        idle_seconds: float,
        per_address: int | None = None,
    ) -> None:
        self.kernels, self.cap, self.idle_seconds = kernels, cap, idle_seconds
        self.per_address = per_address
        self.seats: dict[str, Seat] = {}
        self.warm: deque[tuple[str, str]] = deque()
        self.failing = False  # a kernel did not start, or could not, and none has since
        self._wanted, self._refill_at = warm, 0.0
        self._arriving: list[str] = []  # the addresses of those whose kernel is starting
        self._starting = asyncio.Semaphore(_STARTING_AT_ONCE)
        self._closed = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self, *, on_gateway: bool = False) -> None:
        """The first kernel starts now, so that a fault is told to the host and not a visitor."""
        self.warm.append(await self.kernels.start())
        self._spawn(self._refill())
        self._spawn(self._sweep())
        self._spawn(self._watch(on_gateway=on_gateway))

    async def close(self) -> None:
        # Cancelling is not enough: Voila's renderer turns it into an ordinary failure.
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def admit(
        self, browser: str | None = None, address: str = "", queued: Callable[[], object] = tuple
    ) -> tuple[str, str]:
        """`queued` is called if the visitor has a seat, but waits behind others for a kernel."""
        near = {kernel: seat for kernel, seat in self.seats.items() if seat.address == address}
        if self.per_address and len(near) + self._arriving.count(address) >= self.per_address:
            self._make_room(near, browser, AddressFullError)
        if len(self.seats) + len(self._arriving) >= self.cap:
            self._make_room(self.seats, browser, RoomFullError)
        if self._arriving and not (self.warm or self.failing):
            queued()
        self._arriving.append(address)
        try:
            kernel, page = await self._take_warm() or await self._start()
        finally:
            self._arriving.remove(address)
        patience = min(self.idle_seconds, _ARRIVAL_SECONDS)
        self.seats[kernel] = Seat(monotonic(), patience, browser, address)
        self._refill_at = monotonic() + _QUIET_SECONDS
        return kernel, page

    def connected(self, kernel: str, hang_up: Callable[[], object]) -> None:
        seat = self.seats[kernel]
        seat.sockets.add(hang_up)
        seat.heard, seat.patience = monotonic(), self.idle_seconds

    def heard(self, kernel: str) -> None:
        if seat := self.seats.get(kernel):
            seat.heard = monotonic()

    def disconnected(self, kernel: str, hang_up: Callable[[], object], *, on_purpose: bool) -> None:
        """A phone that sleeps just drops its socket, and may come back."""
        if (seat := self.seats.get(kernel)) and hang_up in seat.sockets:
            seat.sockets.remove(hang_up)
            seat.heard = monotonic()
            if on_purpose and not seat.sockets:
                seat.patience = _RELOAD_SECONDS

    def leave(self, kernel: str) -> None:
        if seat := self.seats.pop(kernel, None):
            for hang_up in list(seat.sockets):
                hang_up()
            self._spawn(self.kernels.stop(kernel))

    def report_failure(self, cause: str) -> None:
        """The room is failing until a kernel starts, and it tries one at once."""
        log.error("%s Trying to start a new kernel.", cause)
        self.failing, self._refill_at = True, 0.0

    def _make_room(
        self, seats: dict[str, Seat], browser: str | None, refusal: type[RoomFullError]
    ) -> None:
        """Frees an abandoned seat, or else the least used of the browser that holds most."""
        spare = [kernel for kernel, seat in seats.items() if seat.overdue() >= 0]
        held = Counter(seat.browser for seat in seats.values() if seat.browser)
        most = max(held.values(), default=0)
        # With a gap of only one, two browsers would take a seat from each other for ever.
        if not spare and most >= held[browser or ""] + 2:
            spare = [kernel for kernel, seat in seats.items() if held[seat.browser or ""] == most]
        if not spare:
            raise refusal
        self.leave(max(spare, key=lambda kernel: seats[kernel].overdue()))

    async def _take_warm(self) -> tuple[str, str] | None:
        while self.warm:
            kernel, page = self.warm.popleft()
            if await self.kernels.is_alive(kernel):
                return kernel, page
            self._discard_dead_spare(kernel)
        return None

    def _discard_dead_spare(self, kernel: str) -> None:
        log.error("A spare kernel has died, and will be replaced.")
        self._spawn(self.kernels.stop(kernel))

    async def _start(self) -> tuple[str, str]:
        async with self._starting:
            try:
                started = await self.kernels.start()
            except Exception as error:
                self.failing = True
                log.error("A kernel did not start: %s", str(error) or "it did not answer.")
                raise
        if self.failing:
            log.warning("Kernels are starting again.")
        self.failing = False
        return started

    async def _refill(self) -> None:
        while not self._closed:
            wanted = min(self._wanted, self.cap - len(self.seats))
            needed = self.failing or len(self.warm) < wanted
            if not needed or self._arriving or monotonic() < self._refill_at:
                await asyncio.sleep(_ROUND_SECONDS)
                continue
            try:
                self.warm.append(await self._start())
                if len(self.warm) > max(self._wanted, 1):  # it was started only as a test
                    self._spawn(self.kernels.stop(self.warm.popleft()[0]))
                if len(self.seats) >= _BUSY_SEATS:
                    self._refill_at = monotonic() + _QUIET_SECONDS
            except Exception:
                self._refill_at = monotonic() + _RETRY_SECONDS

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            for kernel, seat in list(self.seats.items()):
                if monotonic() - seat.heard > seat.patience:
                    self.leave(kernel)

    async def _watch(self, *, on_gateway: bool) -> None:
        while not self._closed:
            await asyncio.sleep(_GATEWAY_CHECK_SECONDS if on_gateway else _CHECK_SECONDS)
            for spare in list(self.warm):
                if not await self.kernels.is_alive(spare[0]) and spare in self.warm:
                    self.warm.remove(spare)
                    self._discard_dead_spare(spare[0])
            if on_gateway:
                continue  # one request to it that failed would cost a visitor their kernel
            for kernel in list(self.seats):
                if not await self.kernels.is_alive(kernel) and kernel in self.seats:
                    log.error("A visitor's kernel has died. Their page will offer to resume.")
                    self.leave(kernel)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
