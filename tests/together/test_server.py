"""Shared tables on a real server: its websocket, its limits and its store."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest

from tests.helpers import ROOT, command, free_port, listening, run, server
from tests.together.phones import CODE, LocalTable, RemotePage, briskest, remote_table, request
from tests.ui.driver import Driver
from tutor.files.house_rules import HouseRules
from tutor.session.shared import keeper
from tutor.session.shared.keeper import Keeper, open_table
from tutor.session.shared.store import Store
from tutor.session.shared.terms import Terms, new_code
from tutor.web.tables.live import LiveTable

SERVE = command("rules-tutor"), "serve", "--warm=0", "--prefix=/club"
TERMS = Terms(HouseRules("like"), (), True, "Ana")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def site(data):
    with server(*SERVE, env={"XDG_DATA_HOME": str(data)}) as address:
        yield f"{address}/club"


def stored(data, code):
    with closing(Store(data / "rules-tutor/tables.sqlite")) as store:
        return Keeper(store, code).table.session


def catch_up(pages):
    for page in pages:
        page.go("")


def test_no_hidden_card_or_seed_is_in_any_frame_of_another_phone(site, data):
    code, phones = remote_table(site, names=("Ana", "Ben", "Cho", "Dev"))
    pages = [*phones, RemotePage(site, code, way="watch")]
    phones[0].tap("Start the game")
    while stored(data, code).game.now.round < 2:
        catch_up(pages)
        if page := briskest(phones):
            page.tap(page.brisk()[1])
        time.sleep(0.2)
    phones[1].touch("hands-1")
    for route in ("together/review", "together/seats", "referee/save", "practice/save", ""):
        for page in pages:
            page.go(route)

    game = stored(data, code).game
    positions = [game.setup.position, *(verdict.step.after for verdict in game.log)]
    public = {name for now in positions for pile in now.profiles for name in pile}
    names = {card.name for card in game.table.packs[0].cards}
    for seat, page in enumerate(pages):
        own = {name for now in positions for name in (*now.hands, ())[seat]}
        sent = json.dumps(page.frames, ensure_ascii=False)
        assert {name for name in names if name in sent} == public | own
        assert game.setup.seed not in sent
        assert "Download this game" not in sent


def test_a_killed_server_goes_on_from_the_last_move_that_it_acknowledged(tmp_path):
    port, env = free_port(), {"XDG_DATA_HOME": str(tmp_path)}
    serve = *SERVE, "--no-browser", f"--port={port}"
    with listening(port, *serve, env=env) as first:
        code, (ana, ben, cho) = remote_table(f"{first}/club", dealt=False)
        ana.tap("Start the game", "Ana: 2 Likes")
        ben.until("Ben Launches")
        unanswered = ben.aim("Ben: 3 Likes")
        ben.socket.send(json.dumps(unanswered))
        first.process.kill()
    with listening(port, *serve, env=env):
        for page in (ana, ben, cho):
            page.connect()
        assert "You are Cho" in cho.text
        assert stored(tmp_path, code).game.position.fans["Ana"] == 2
        ben.send(unanswered)
        if "Ben: 3 Likes" in ben.labels:
            ben.tap("Ben: 3 Likes")
        assert [verdict.move["by"] for verdict in stored(tmp_path, code).game.log] == ["Ana", "Ben"]


def test_a_seat_is_reclaimed_only_with_its_secret(site, data):
    code, (ana, ben, _) = remote_table(site)
    ana.tap("Start the game")
    assert "You are Ben" in RemotePage(site, code, ben.cookie).text
    assert RemotePage(site, code).labels == ["Join"]
    kept = b"".join(path.read_bytes() for path in data.rglob("tables.sqlite*"))
    assert ben.cookie.partition("=")[2].encode() not in kept


def test_bad_messages_and_too_many_taps_are_refused_and_spoil_nothing(site):
    code, (ana, ben, _) = remote_table(site)
    screen = RemotePage(site, code, way="watch")
    for page in (ben, screen):
        page.send(page.message("start", "click"))
    for junk in (
        [],
        {"type": "tap"},
        {"type": "go", "route": 5},
        {"type": "go", "route": "x" * 3000},
    ):
        ben.send(junk)
        assert "could not be read" in ben.frames[-1]["refused"]
    for _ in range(60):
        ben.socket.send(json.dumps({"type": "go", "route": ""}))
    assert "too fast" in ben.wait(lambda frame: "refused" in frame)["refused"]
    ana.tap("Start the game")
    assert "You are Ana" in ana.text


def test_wrong_codes_stop_strangers_but_not_those_who_are_seated(site):
    code, (ana, *_) = remote_table(site)
    network = {"X-Real-IP": "192.0.2.1"}
    statuses = [request(f"{site}/join/AAAAA", headers=network)[0] for _ in range(11)]
    assert statuses == [404] * 10 + [429]
    assert request(f"{site}/join/{code}", headers=network)[0] == 429
    assert request(f"{site}/join/{code}", headers=network | {"Cookie": ana.cookie})[0] == 200
    assert request(f"{site}/join/{code}")[0] == 200


def test_opening_is_limited_and_takes_no_code_that_is_in_use(site):
    code, _ = remote_table(site)
    network = {"X-Real-IP": "192.0.2.2"}

    def opening(code, body=TERMS.to_json()):  # noqa: B008
        status, _, text = request(f"{site}/join/{code}", body, network)
        return status, text

    assert "taken that code" in opening(code)[1]
    assert "cannot be read" in opening(new_code(), "[]")[1]
    assert [opening(new_code())[0] for _ in range(19)] == [201] * 18 + [429]


def test_a_closed_table_says_so_and_is_gone(site):
    code, (ana, ben, _) = remote_table(site)
    ana.tap("Close the table")
    ana.socket.send(json.dumps(ana.aim("Close it")))
    assert "closed" in ben.wait(lambda frame: "closed" in frame)["closed"]
    assert request(f"{site}/join/{code}")[0] == 404


def test_the_store_has_room_for_so_many_and_idle_ones_expire(tmp_path, monkeypatch):
    table = LocalTable(tmp_path).start()
    monkeypatch.setattr(keeper, "MOST_TABLES", 1)
    with pytest.raises(Exception, match="no room"):
        open_table(table.store, "ZZZZZ", TERMS, "phone")
    table.store.delete_idle(60)
    assert table.store.load(CODE)
    table.store.delete_idle(-1)
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as db:
        assert [db.execute(f"SELECT * FROM {one}").fetchall() for one in ("parts", "log")] == [
            [],
            [],
        ]


def test_a_move_that_cannot_be_stored_is_not_made(tmp_path, monkeypatch):
    table = LocalTable(tmp_path).start()

    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(table.store, "save", full)
    table.host.tap("Launch your")
    assert ("could not store it" in table.host.text, table.session.moves) == (True, 0)


def test_two_processes_never_write_over_each_other(tmp_path):
    table = LocalTable(tmp_path).start()
    other = Keeper(Store(tmp_path / "tables.sqlite"), CODE)
    other.table.session.play([{"do": "setup_launch", "by": "Ben", "fans": 4}])
    other.commit()
    table.host.tap("Launch your")
    table.host.tap("Launch your")
    assert [verdict.move["by"] for verdict in table.session.game.log] == ["Ben", "Ana"]


def test_a_store_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as db:
        db.executescript((ROOT / "tests/samples/format-1/tables.sql").read_text("utf-8"))
    table = Keeper(Store(tmp_path / "tables.sqlite"), CODE).table
    assert [player.played_by for player in table.players] == ["phone 0", "phone 1", "phone 2"]
    assert (table.session.game.position.round, table.terms.house.options) == (2, {"friend_cost": 2})


def test_a_newer_store_is_refused_by_name(tmp_path):
    path = tmp_path / "rules-tutor/tables.sqlite"
    path.parent.mkdir()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")
    done = run(
        "serve", "--no-browser", f"--port={free_port()}", env={"XDG_DATA_HOME": str(tmp_path)}
    )
    assert (done.returncode, "from a newer version" in done.stderr) == (2, True)


def test_without_a_server_the_page_says_what_it_needs():
    page = Driver("together/like")
    assert "rules-tutor serve" in page.text
    assert not page.buttons


def test_a_page_may_speak_or_leave_while_the_server_stops(tmp_path):
    async def stopping(store):
        table, frames = LiveTable(store, CODE), []
        await table.loaded
        await table.connect(frames.append, "phone", None, "Club")
        table.close()
        await table.hear(frames.append, {})
        table.disconnect(frames.append)
        return frames

    with closing(Store(tmp_path / "tables.sqlite")) as store:
        assert asyncio.run(stopping(store)) == []
