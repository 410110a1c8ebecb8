"""`serve` when one of its processes is killed."""

import json

import psutil
import pytest

from tests.helpers import command, get, server, soon
from tests.together.phones import remote_table
from tests.web.visitor import Visitor


@pytest.fixture(scope="module")
def site():
    with server(command("rules-tutor"), "serve", "--warm=1") as address:
        yield address


def health(site):
    status, _, body = get(f"{site}/health")
    found = json.loads(body)
    assert status == (200 if found["ok"] else 503)
    return found


def fork_server(site):
    children = psutil.Process(site.process.pid).children()
    return next(child for child in children if "forkserver" in " ".join(child.cmdline()))


def test_dead_kernels_are_logged_a_spare_is_replaced_and_a_seat_is_freed(site):
    (spare,) = fork_server(site).children()
    spare.kill()
    soon(lambda: "A spare kernel has died" in site.logged and health(site)["warm"] == 1)
    (taken,) = fork_server(site).children()
    visitor = Visitor(site).connect()
    taken.kill()
    soon(lambda: "A visitor's kernel has died" in site.logged)
    assert health(site)["visitors"] == 0
    assert get(f"{site}/api/kernels/{visitor.kernel}")[0] == 404


def test_a_shared_game_goes_on_when_every_kernel_is_killed(site):
    _, (ana, ben, cho) = remote_table(site, dealt=False)
    ana.tap("Start the game", "Ana: 2 Likes")
    visitor = Visitor(site).connect()
    for kernel in fork_server(site).children():
        kernel.kill()
    soon(lambda: get(f"{site}/api/kernels/{visitor.kernel}")[0] == 404)
    ben.until("Ben Launches")
    ben.tap("Ben: 3 Likes")
    cho.until("Ben B Ben 3 Fans")
    assert "Ana A Ana 2 Fans" in cho.text
    soon(lambda: health(site)["warm"] == 1)


def test_visitors_outlive_the_fork_server_and_it_is_replaced(site):
    visitor = Visitor(site).connect()
    first = fork_server(site)
    orphans = first.children()
    first.kill()
    soon(lambda: not health(site)["ok"])
    assert f"The fork server (process {first.pid})" in site.logged
    soon(lambda: health(site)["ok"])
    assert "Kernels are starting again" in site.logged
    visitor.say(visitor.bridge, type="go", route="ask")
    assert "Ask" in visitor.widgets[visitor.bridge]["frame"]["title"]
    assert "Be ready" in Visitor(site).connect().text
    site.process.kill()
    soon(lambda: not any(p.is_running() and p.status() != "zombie" for p in orphans))
