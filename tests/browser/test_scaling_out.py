"""Past one machine: two processes behind Debian's nginx, and kernels on a real gateway."""

import json
import os
import shutil
from contextlib import ExitStack

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.pages import settle, visit
from tests.browser.test_site import QUICK, quick_start, solve
from tests.browser.test_together import open_table
from tests.helpers import ROOT, command, fetch, free_port, get, listening, run, server, soon
from tests.together.phones import RemotePage
from tests.web.visitor import Visitor, assert_runs_no_code

MAIN = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log off; {temporary} {shipped} }}"""


def nginx(folder, port, configuration):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    text = MAIN.format(temporary=temporary, shipped=configuration)
    (folder / "nginx.conf").write_text(text, "utf-8")
    return listening(port, program, "-p", folder, "-c", "nginx.conf", "-e", "stderr")


def balancer(folder, addresses):
    """With the configuration that we ship, on free ports."""
    shipped, port = (ROOT / "deploy/nginx.conf").read_text("utf-8"), free_port()
    own = [address.removeprefix("http://") for address in addresses]
    for old, new in (
        ("listen 8080", f"listen 127.0.0.1:{port}"),
        *zip(("127.0.0.1:8871", "127.0.0.1:8872"), own, strict=True),
    ):
        assert old in shipped
        shipped = shipped.replace(old, new)
    return nginx(folder, port, shipped)


def visitors(address):
    return json.loads(fetch(f"{address}/health"))["visitors"]


def test_a_visitor_resumes_on_the_other_process_with_nothing_lost(browser, phone, tmp_path):
    with ExitStack() as running:
        serve = command("rules-tutor"), "serve", "--prefix=/tutor", "--warm=1"
        both = [running.enter_context(server(*serve)) for _ in range(2)]
        front = running.enter_context(balancer(tmp_path, both))
        lesson = quick_start("like")
        visit(phone, f"{front}/tutor", QUICK)
        solve(phone, lesson)
        other, own = sorted(both, key=lambda address: visitors(f"{address}/tutor"))
        assert visitors(f"{other}/tutor") == 0

        # Each browser has a cookie of its own, and only one process holds the table.
        link = open_table(host := browser.new_page(), f"{front}/tutor", "like")
        for name in ("Ben", "Cho", "Dev", "Eli"):
            RemotePage(f"{front}/tutor", link[-5:]).join(name)
        expect(host.get_by_text("Eli", exact=True)).to_be_visible()
        host.close()
        soon(lambda: visitors(f"{own}/tutor") + visitors(f"{other}/tutor") == 1)

        own.process.terminate()
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        phone.get_by_role("button", name="Resume").click()
        expect(phone.get_by_text("Step 2 of")).to_be_visible()
        settle(phone)
        solve(phone, lesson)
        assert visitors(f"{other}/tutor") == 1

        phone.close()
        soon(lambda: visitors(f"{other}/tutor") == 0)


def test_kernels_run_on_the_gateway_and_never_here(phone, write, tmp_path):
    port, house = free_port(), write("game: like\noptions: {friend_cost: 2}")
    program = (
        command("jupyter-kernelgateway"),
        f"--port={port}",
        "--port_retries=0",
        "--ip=127.0.0.1",
    )
    options = ["--gateway", f"http://127.0.0.1:{port}", "--warm=0", "--house-rules", house]
    with (
        listening(port, *program, "--JupyterWebsocketPersonality.list_kernels=True") as gateway,
        server(command("rules-tutor"), "serve", *options, env={"KERNEL_NOTE": "private"}) as site,
    ):
        visit(phone, site, "ask/like/rule/like.friends.cost")
        expect(phone.get_by_text("A Friend costs 2 Fans.")).to_be_visible()
        visitor = Visitor(site, binary=False).connect()
        assert_runs_no_code(visitor, tmp_path / "ran")
        assert len(json.loads(fetch(f"{gateway}/api/kernels"))) == 2
        visitor.close()
        soon(lambda: len(json.loads(fetch(f"{gateway}/api/kernels"))) == 1)

        link = open_table(phone, site, "like")
        assert "A Friend costs 2 Fans." in RemotePage(site, link[-5:]).join("Ben").text

        phone.goto("about:blank")
        gateway.process.terminate()
        gateway.process.wait(60)
        status, _, page = get(site)
        assert (status, "cannot start just now" in page) == (503, True)
        assert get(f"{site}/health")[0] == 503
        assert psutil.Process(site.process.pid).children() == []
    assert "private" not in site.logged

    done = run("serve", "--no-browser", f"--port={free_port()}", *options)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no kernel could be started on the gateway" in done.stderr


UPGRADES = (
    "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; "
    "proxy_set_header Connection upgrade;"
)


@pytest.mark.parametrize(
    ("headers", "cause"),
    [
        ("proxy_set_header Host $http_host;", "does not pass websockets"),
        (f"{UPGRADES} proxy_set_header Host $host;", "pass Host unchanged"),
    ],
    ids=["websockets", "port"],
)
def test_behind_a_faulty_proxy_guest_and_host_are_both_told(
    browser, address, tmp_path, headers, cause
):
    port = free_port()
    proxy = (
        f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {address}; {headers} }} }}"
    )
    with nginx(tmp_path, port, proxy) as front, browser.new_page() as page:
        page.goto(front)
        expect(page.get_by_role("status").first).to_contain_text("cannot connect")
    assert cause in address.logged
