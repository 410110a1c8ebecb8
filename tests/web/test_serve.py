"""`serve`, as a club runs it, used by visitors on loopback."""

import json
import re
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import psutil
import pytest
import websocket

from tests.helpers import HOSTILE_NAMES, NOTEBOOKS, RULESETS, command, fetch, get, run, server, soon
from tests.web.visitor import Visitor, assert_runs_no_code

HOUSE = f"""game: like
name: Friday
options: {{friend_cost: 2}}
rulings: [{{id: calls, text: {json.dumps(f"Answering a call costs a Fan. {HOSTILE_NAMES[0]}")}}}]
"""
TITLE = f"Café {HOSTILE_NAMES[0]}"
CAP = 3


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "house.yaml").write_text(HOUSE, "utf-8")
    (folder / "Our box.csv").write_text("type,text\nlike,Show a tidy desk.\n", "utf-8")
    options = ["--house-rules", "house.yaml", "--pack", "Our box.csv", "--title", TITLE]
    options += ["--prefix", "club/tutor", f"--max-visitors={CAP}", "--warm=1"]
    with server(command("rules-tutor"), "serve", *options, cwd=folder) as address:
        yield f"{address}/club/tutor"


@pytest.fixture
def arrive(site):
    visitors = []

    def arrive(route="", **options):
        visitors.append(Visitor(site, **options).connect(route))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.close()
        get(f"{site}/api/kernels/{visitor.kernel}", method="DELETE")


def health(site):
    return json.loads(fetch(f"{site}/health"))


def test_the_page_has_the_clubs_title_rules_and_cards(site, arrive):
    visitor = arrive("ask/like/rule/like.friends.cost")
    assert "A Friend costs 2 Fans." in visitor.text
    assert visitor.widgets[visitor.bridge]["frame"]["title"].endswith(TITLE)
    visitor.say(visitor.bridge, type="go", route="cards/phones")
    assert "from this site: Our box" in visitor.text
    assert 'href="/club/tutor/rules/like"' in visitor.page
    assert "<img" not in visitor.page + visitor.text


def test_the_root_leads_to_the_prefix(site):
    status, headers, _ = get(site.removesuffix("/club/tutor"))
    assert (status, headers["Location"]) == (302, "/club/tutor/")


@pytest.mark.parametrize("game", RULESETS)
def test_a_rule_page_is_small_and_has_an_anchor_for_each_rule(site, game):
    page = fetch(f"{site}/rules/{game}")
    assert len(page.encode()) < 50_000
    assert all(f'id="{rule}"' in page for rule in RULESETS[game].rulebook.rules)
    assert ('id="house.calls"' in page) == ("A Friend costs 2 Fans." in page) == (game == "like")
    assert "<script" not in page
    assert "<img" not in page


def test_a_question_is_answered_with_no_kernel(site):
    seated = health(site)["visitors"]
    page = fetch(f"{site}/rules/like?q={quote('how much is a friend')}")
    assert page.index("the price is 2 Fans.</h2>") < page.index("A Friend costs 2 Fans.")
    assert "<img" not in fetch(f"{site}/rules/like?q={quote(HOSTILE_NAMES[0])}")
    assert health(site)["visitors"] <= seated


@pytest.mark.parametrize(
    ("path", "status"),
    [
        (f"rules/like?q={'a' * 601}", 414),
        ("rules/like?q=%ff", 400),
        ("rules/chess", 404),
        ("app.ipynb", 404),
        ("voila/files/app.ipynb", 404),
        ("voila/render/app.ipynb", 404),
        ("voila/templates/lab/static/voila.js", 404),
        ("voila/labextensions/../../pyvenv.cfg", 404),
        ("voila/labextensions/%2e%2e/kernels/python3/kernel.json", 404),
        ("api/contents", 404),
        ("api/kernels", 404),
        ("login", 404),
    ],
    ids=lambda value: str(value)[:40],
)
def test_no_other_route_gives_a_file_or_a_traceback(site, path, status):
    found, _, body = get(f"{site}/{path}")
    assert found == status
    assert "/rules/like" in body
    assert "Traceback" not in body


def test_the_page_holds_no_source_and_takes_no_template(site):
    _, _, page = get(f"{site}/?template=classic&theme=dark")
    kernel = page.split('"kernelId": "')[1].split('"')[0]
    assert get(f"{site}/voila/api/shutdown/{kernel}", method="POST")[0] == 204
    source = json.loads((NOTEBOOKS / "app.ipynb").read_text("utf-8"))["cells"][0]["source"]
    assert source[0].strip() not in page
    assert "RULES_TUTOR" not in page
    assert 'id="welcome"' in page


@pytest.mark.parametrize("binary", [True, False])
def test_a_visitor_can_run_no_code(arrive, tmp_path, binary):
    assert_runs_no_code(arrive(binary=binary), tmp_path / "ran")


@pytest.mark.parametrize("binary", [True, False])
def test_a_visitor_sees_no_traceback(arrive, binary):
    visitor = arrive(binary=binary)
    update = {"method": "update", "state": {"children": 7}, "buffer_paths": []}
    visitor.ask("comm_msg", {"comm_id": visitor.root, "data": update})
    visitor.ask("comm_msg", {"comm_id": visitor.root, "data": {}})
    visitor.socket.send("not JSON")
    visitor.socket.send_binary(b"\xff" * 9)
    visitor.say(visitor.bridge, type="go", route="ask")
    assert not re.search(r"Traceback|TraitError|/\w+\.py", json.dumps(visitor.heard))


def test_a_visitor_sees_nothing_of_another(site, arrive):
    first = arrive("house/like")
    first.say(first.bridge, type="submit", key="name", value="Secret society")
    assert "Secret society" in first.text
    second = arrive("house/like")
    first.say(first.bridge, type="go", route="table")
    second.say(first.bridge, type="go", route="table")
    seen = second.page + json.dumps(second.heard) + fetch(f"{site}/health")
    assert "Secret society" not in seen
    assert first.kernel not in seen


def test_another_site_cannot_open_a_visitors_socket(site, arrive):
    url = f"ws{site[4:]}/api/kernels/{arrive().kernel}/channels"
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        websocket.create_connection(url, origin="http://127.0.0.1:1", http_no_proxy=["*"])


def test_a_full_room_is_polite_keeps_its_rule_pages_and_frees_a_closed_tabs_seat(site, arrive):
    visitors = [arrive() for _ in range(CAP)]
    status, headers, page = get(f"{site}/")
    assert (status, headers["Retry-After"]) == (503, "10")
    assert all(part in page for part in ("the room is full", "location.reload", "/rules/like"))
    assert "like.friends.cost" in fetch(f"{site}/rules/like?q=friend+cost")
    visitors[0].close()
    soon(lambda: health(site)["visitors"] == CAP - 1)
    assert get(f"{site}/api/kernels/{visitors[0].kernel}")[0] == 404
    assert "Be ready" in arrive().text


def test_a_code_for_the_tables_can_be_printed(site):
    assert f'aria-label="QR code for {site}/"' in fetch(f"{site}/qr")


def limited(soft, hard):
    program = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))"
    return sys.executable, "-c", f"{program}\nfrom tutor.cli.app import main; main()", "serve"


def test_the_file_limit_is_raised_an_abandoned_seat_is_culled_and_ctrl_c_leaves_nothing(
    tmp_path_factory,
):
    temporary = tmp_path_factory.mktemp("t")
    options, env = ["--idle=3", "--warm=2"], {"TMPDIR": str(temporary)}
    with server(*limited(256, 4096), *options, env=env) as address:
        assert health(address)["cap"] == 40
        assert psutil.Process(address.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] == 4096
        soon(lambda: health(address)["warm"] == 2)
        present, silent, crawler = (
            Visitor(address).connect(),
            Visitor(address).connect(),
            Visitor(address),
        )
        while health(address)["visitors"] > 1:
            present.say(present.bridge, type="ping")
            time.sleep(0.3)
        states = [get(f"{address}/api/kernels/{v.kernel}")[0] for v in (present, silent, crawler)]
        assert states == [200, 404, 404]
        started = psutil.Process(address.process.pid).children(recursive=True)
        address.process.send_signal(signal.SIGINT)
        assert address.process.wait(60) == 0
    soon(lambda: not any(p.is_running() and p.status() != "zombie" for p in started))
    assert list(temporary.iterdir()) == []


def test_a_bad_option_gets_one_clear_line(write):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for arguments, cause in [
            (["--port", port], f"port {port} cannot be used"),
            (["--pack", write("colour\nred", "cards.csv")], "no game's cards"),
            (["--house-rules", write("game: like\noptions: {cost: 1}")], "unknown option 'cost'"),
        ]:
            done = run("serve", "--no-browser", *arguments)
            assert (done.returncode, done.stderr.count("\n")) == (2, 1)
            assert cause in done.stderr


def test_those_who_wait_get_one_whole_page_and_no_more_are_admitted_than_the_open_files_allow():
    with server(*limited(256, 256), "--warm=1") as address, ThreadPoolExecutor(4) as pool:
        seats = range(health(address)["cap"])
        visitors = list(pool.map(lambda _: Visitor(address).connect(), seats))
        assert get(f"{address}/")[0] == 503
        for visitor in visitors:
            assert visitor.page.count('<div id="welcome">') == 1
            assert "Like" in visitor.text
            assert "Be ready" in visitor.text
    assert f"The room seats {len(visitors)}, not 40" in address.logged


def test_kernels_start_without_forking_and_without_a_warning():
    program = (
        "from tutor.web.server import forking; forking.can_fork = lambda: False\n"
        "from tutor.cli.app import main; main()"
    )
    with server(sys.executable, "-c", program, "serve", "--warm=0") as address:
        assert "Be ready" in Visitor(address).connect().text
        (kernel,) = psutil.Process(address.process.pid).children()
        assert "ipykernel_launcher" in kernel.cmdline()
    assert not re.search("TCP|WARNING", address.logged)
