"""Who has a kernel, which kernels are waiting for a visitor, and when each is given up."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from dataclasses import dataclass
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

log = logging.getLogger("rules-tutor")


class Kernels(Protocol):
    async def start(self) -> tuple[str, str]:
        """A kernel with the tutor running in it: its id, and the page that connects to it."""

    async def stop(self, kernel: str) -> None: ...

    async def is_alive(self, kernel: str) -> bool: ...


class RoomFullError(Exception):
    pass


@dataclass
class Seat:
    heard: float
    patience: float  # seconds of silence before it is given up
    sockets: int = 0


class Room:
    def __init__(self, kernels: Kernels, cap: int, warm: int, idle_seconds: float) -> None:
        self.kernels, self.cap, self.idle_seconds = kernels, cap, idle_seconds
        self.seats: dict[str, Seat] = {}
        self.warm: deque[tuple[str, str]] = deque()
        self.failing = False  # the last kernel did not start
        self._wanted, self._arriving, self._refill_at = warm, 0, 0.0
        self._starting = asyncio.Semaphore(_STARTING_AT_ONCE)
        self._closed = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        """The first kernel starts now, so that a fault is told to the host and not a visitor."""
        self.warm.append(await self.kernels.start())
        self._spawn(self._refill())
        self._spawn(self._sweep())

    async def close(self) -> None:
        # Cancelling is not enough: Voila's renderer turns it into an ordinary failure.
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def admit(self) -> tuple[str, str]:
        if len(self.seats) + self._arriving >= self.cap:
            self._make_room()
        self._arriving += 1
        try:
            kernel, page = await self._take_warm() or await self._start()
        finally:
            self._arriving -= 1
        self.seats[kernel] = Seat(monotonic(), min(self.idle_seconds, _ARRIVAL_SECONDS))
        self._refill_at = monotonic() + _QUIET_SECONDS
        return kernel, page

    def connected(self, kernel: str) -> None:
        if seat := self.seats.get(kernel):
            seat.sockets += 1
            seat.heard, seat.patience = monotonic(), self.idle_seconds

    def heard(self, kernel: str) -> None:
        if seat := self.seats.get(kernel):
            seat.heard = monotonic()

    def disconnected(self, kernel: str, *, on_purpose: bool) -> None:
        """A phone that sleeps just drops its socket, and may come back."""
        if seat := self.seats.get(kernel):
            seat.sockets -= 1
            seat.heard = monotonic()
            if on_purpose and not seat.sockets:
                seat.patience = _RELOAD_SECONDS

    def leave(self, kernel: str) -> None:
        if self.seats.pop(kernel, None):
            self._spawn(self.kernels.stop(kernel))

    def _make_room(self) -> None:
        def overdue(kernel: str) -> float:
            seat = self.seats[kernel]
            allowed = _SILENT_SECONDS if seat.sockets else _AWAY_SECONDS
            closed = seat.patience == _RELOAD_SECONDS and not seat.sockets
            return monotonic() - seat.heard - (0 if closed else allowed)

        kernel = max(self.seats, key=overdue, default=None)
        if kernel is None or overdue(kernel) < 0:
            raise RoomFullError
        self.leave(kernel)

    async def _take_warm(self) -> tuple[str, str] | None:
        while self.warm:
            kernel, page = self.warm.popleft()
            if await self.kernels.is_alive(kernel):
                return kernel, page
            self._spawn(self.kernels.stop(kernel))
        return None

    async def _start(self) -> tuple[str, str]:
        async with self._starting:
            try:
                started = await self.kernels.start()
            except Exception as error:
                self.failing = True
                log.error("A kernel did not start: %s", error)
                raise
        self.failing = False
        return started

    async def _refill(self) -> None:
        while not self._closed:
            wanted = max(min(self._wanted, self.cap - len(self.seats)), self.failing)
            if len(self.warm) >= wanted or self._arriving or monotonic() < self._refill_at:
                await asyncio.sleep(_ROUND_SECONDS)
                continue
            try:
                self.warm.append(await self._start())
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

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
