"""The room's bookkeeping, with stand-ins for the kernels and the clock."""

import asyncio
from itertools import count

import pytest

from tutor.files.errors import InputError
from tutor.web import addresses
from tutor.web.server import room as rooms
from tutor.web.server.running import announce


class Kernels:
    def __init__(self):
        self.alive, self.numbers = set(), count()

    async def start(self):
        await asyncio.sleep(0)
        kernel = str(next(self.numbers))
        self.alive.add(kernel)
        return kernel, "page"

    async def stop(self, kernel):
        self.alive.discard(kernel)

    async def is_alive(self, kernel):
        return kernel in self.alive


def hang_up():
    """There is no socket to close."""


def in_a_loop(play):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(play)


def test_visitors_who_arrive_together_never_pass_the_cap():
    async def play():
        room = rooms.Room(Kernels(), 3, 0, 60)
        return await asyncio.gather(*(room.admit() for _ in range(5)), return_exceptions=True)

    assert [type(result) for result in in_a_loop(play())].count(rooms.RoomFullError) == 2


def test_a_warm_kernel_that_has_died_is_not_handed_out():
    async def play():
        room = rooms.Room(Kernels(), 3, 0, 60)
        room.warm.append(("dead", "page"))
        return await room.admit()

    assert in_a_loop(play()) == ("0", "page")


def test_the_room_closes_even_if_a_starting_kernel_swallows_the_cancellation():
    class Stubborn(Kernels):
        async def start(self):
            if not self.alive:
                return await super().start()
            starting.set()
            try:
                await asyncio.Event().wait()
            except asyncio.CancelledError:
                raise RuntimeError("the kernel died") from None

    async def play():
        room = rooms.Room(Stubborn(), 3, 2, 60)
        await room.open()
        await starting.wait()
        closing = asyncio.create_task(room.close())
        await asyncio.wait([closing], timeout=30)
        return closing.done()

    starting = asyncio.Event()
    assert in_a_loop(play())


def test_a_full_room_gives_away_a_sleeping_phones_seat_but_not_a_players(monkeypatch):
    now = 0
    monkeypatch.setattr(rooms, "monotonic", lambda: now)

    async def play():
        nonlocal now
        room = rooms.Room(Kernels(), 2, 0, 1800)
        for _ in range(2):
            room.connected((await room.admit())[0], hang_up)
        room.disconnected("0", hang_up, on_purpose=False)
        now = 10
        with pytest.raises(rooms.RoomFullError):
            await room.admit()
        now = 30
        await room.admit()
        return list(room.seats)

    assert in_a_loop(play()) == ["1", "2"]


@pytest.mark.parametrize(
    ("bound", "address", "on_lan"),
    [
        ("127.0.0.1", "http://127.0.0.1:80/", False),
        ("0.0.0.0", "http://192.168.1.5:80/", True),
        ("10.0.0.7", "http://10.0.0.7:80/", True),
        ("::1", "http://[::1]:80/", False),
    ],
)
def test_only_an_address_that_phones_can_reach_gets_a_qr_code(
    bound, address, on_lan, monkeypatch, capsys
):
    monkeypatch.setattr(addresses, "public_ips", lambda: ["172.17.0.1", "192.168.1.5"])
    assert addresses.visitors_address(bound, 80, "/") == (address, on_lan)
    announce("Café", address, on_lan=on_lan)
    assert ("█" in capsys.readouterr().out) == on_lan


@pytest.mark.parametrize("prefix", ["../x", "a b", "a?b", "a/(.*)"])
def test_a_prefix_is_a_plain_path(prefix):
    with pytest.raises(InputError, match="should be a plain path"):
        addresses.url_prefix(prefix)


def admitted(room, *arrivals):
    """For each (browser, address), whether it got a seat; and who then holds the seats."""

    async def play():
        seated = []
        for arrival in arrivals:
            try:
                room.connected((await room.admit(*arrival))[0], hang_up)
                seated.append(True)
            except rooms.RoomFullError:
                seated.append(False)
        return seated

    return in_a_loop(play()), sorted(seat.browser for seat in room.seats.values())


def test_a_browser_with_several_seats_gives_one_up_but_never_its_last():
    room = rooms.Room(Kernels(), 3, 0, 60)
    seated, holders = admitted(room, *[(browser, "") for browser in "aaaabcd"])
    assert (seated, holders) == ([True] * 3 + [False, True, True, False], ["a", "b", "c"])


def test_an_address_holds_no_more_than_its_limit():
    room = rooms.Room(Kernels(), 9, 0, 60, per_address=2)
    seated, _ = admitted(room, ("a", "x"), ("b", "x"), ("c", "x"), ("d", "y"))
    assert seated == [True, True, False, True]
