"""Phones at a shared table with no browser, standing in for table.js."""

import json
import re
from contextlib import closing
from html import unescape
from http.client import HTTPConnection
from urllib.parse import urlsplit

import websocket

from tests.ui.driver import Tap, taps_in
from tutor.files.house_rules import HouseRules
from tutor.session.shared.keeper import Keeper, open_table
from tutor.session.shared.store import Store
from tutor.session.shared.terms import Terms, new_code
from tutor.ui.together.phone import Phone
from tutor.ui.together.seats import Invitation

CODE = "BCDFG"
# What a player taps first, if they want the game to get on.
BRISK = (
    *(
        "Done, and buy [1-9]",
        "Buy [1-9]",
        "Launch your",
        ".*: 2 Likes$",
        "Tag (.* with|.*: 1 Like and 0)",
        "“Nothin",
    ),
    *(
        "“What's up",
        "Launch 1",
        "Launch: 1 Like and 0",
        "Draw",
        "Done, and",
        "I'm done",
        "Buy nothing",
    ),
    *("No Challenge", "Do nothing", "Go on", "Take a Fan"),
    *("Like$", "I have my", "Pick", "Unfollow", "Who won it", "We all did"),
)


class Page:
    def __init__(self):
        self.elements, self.frames, self.typed, self.frame = {}, [], {}, {}

    def show(self, frame):
        self.frames.append(frame)
        if "turn" in frame:
            self.frame = frame
            self.elements |= frame["changes"]

    def leaves(self, name="VBox app"):
        element = self.elements[name]
        if isinstance(element, str):
            yield name, element
        else:
            for child in element[1]:
                yield from self.leaves(child)

    @property
    def html(self):
        return " ".join(html for _, html in self.leaves())

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())

    @property
    def buttons(self):
        found = []
        for name, html in self.leaves():
            kind, key = name.split(" ")
            if kind == "Button":
                label = unescape(re.sub("<[^>]*>", "", html))
                found.append(Tap(key, "click", label, " disabled>" in html))
            elif kind == "HTML":
                found += taps_in(key, html)
        return [button for button in found if not button.disabled]

    @property
    def labels(self):
        return [button.description for button in self.buttons]

    def aim(self, label):
        """Returns the message of a tap, which can then be sent late."""
        found = [button for button in self.buttons if label in button.description]
        assert found, f"no {label!r} among {self.labels}"
        button = min(found, key=lambda one: len(one.description))
        return self.message(button.key, button.name)

    def message(self, key, name):
        typed, self.typed = self.typed, {}
        return {"type": "tap", "key": key, "name": name, "turn": self.frame["turn"], "typed": typed}

    def tap(self, *labels):
        for label in labels:
            self.send(self.aim(label))

    def choose(self, key, label):
        options = re.findall("<option[^>]*>([^<]*)", self.elements[f"Dropdown {key}"])
        self.send(self.message(key, str(options.index(label))))

    def touch(self, place):
        self.send(self.message("table", place))

    def go(self, route):
        self.send({"type": "go", "route": route})

    def join(self, name):
        self.typed["name"] = name
        self.tap("Join")
        return self

    def brisk(self):
        """The rank and the label of the tap that gets the game on, if this phone has one."""
        own = [b.description for b in self.buttons if b.key in ("choices", "shortcuts")]
        found = ((n, label) for n, one in enumerate(BRISK) for label in own if re.match(one, label))
        return next(found, None)


def briskest(pages):
    """The phone whose tap gets the game on best, if any has one."""
    ranks = {page: rank for page in pages if (rank := page.brisk())}
    return min(ranks, key=ranks.get, default=None)


class LocalPage(Page):
    def __init__(self, table, phone):
        super().__init__()
        self.table = table
        self.phone = Phone(table.keeper, phone, Invitation(CODE, "/join/", "", "", False), "Club")
        self.go("")

    def send(self, message):
        self.show(self.phone.hear(message))
        assert "rt-failure" not in self.html
        self.table.redraw(but=self)


class LocalTable:
    """A table in this process, whose clock moves only when a test says so."""

    def __init__(self, folder, game="like", names=("Ana", "Ben", "Cho"), *, dealt=True, **options):
        house = options.pop("house", None) or HouseRules(game, options=options)
        self.store, self.pages = Store(folder / "tables.sqlite"), []
        open_table(self.store, CODE, Terms(house, (), dealt, names[0]), "phone 0")
        self.keeper = Keeper(self.store, CODE)
        self.phones = [self.open("phone 0")]
        self.phones += [self.open(f"phone {n}").join(name) for n, name in enumerate(names[1:], 1)]
        self.host = self.phones[0]

    @property
    def session(self):
        return self.keeper.table.session

    @property
    def position(self):
        return self.session.game.position

    def open(self, phone):
        self.keeper.present.add(phone)
        self.pages.append(LocalPage(self, phone))
        return self.pages[-1]

    def of(self, name):
        return self.phones[self.session.game.setup.table.players.index(name)]

    def redraw(self, but=None):
        for page in self.pages if self.keeper.table else ():
            if page is not but:
                page.show(page.phone.redraw())
                assert "rt-failure" not in page.html

    def tick(self):
        self.session.tick()
        self.keeper.commit()
        self.redraw()

    def settle(self):
        while not (self.session.waiting or self.session.over):
            self.session.tick()
        self.keeper.commit()
        self.redraw()

    def start(self):
        self.host.tap("Start the game")
        self.settle()
        return self

    def taps(self):
        """Plays on briskly, and yields each phone after its tap."""
        while not self.session.over:
            page = briskest(self.pages)
            assert page, f"nobody can go on: {[one.labels for one in self.pages]}"
            page.tap(page.brisk()[1])
            self.settle()
            yield page

    def until(self, condition):
        assert condition(self.position) or any(condition(self.position) for _ in self.taps())
        return self


class RemotePage(Page):
    """On a real server's websocket."""

    def __init__(self, address, code, cookie=None, way="join"):
        super().__init__()
        self.url = f"{address}/{way}/{code}"
        self.cookie = cookie or request(self.url)[1]
        self.connect()

    def connect(self):
        url = f"ws{self.url[4:]}/socket"
        # The client's own check of UTF-8 is in Python, and slower than all that the server does.
        options = {"http_no_proxy": ["*"], "skip_utf8_validation": True}
        self.socket = websocket.create_connection(url, 60, cookie=self.cookie, **options)
        self.go("")

    def send(self, message):
        self.socket.send(json.dumps(message))
        self.wait(lambda frame: frame.get("answers") or "turn" not in frame)

    def wait(self, condition):
        while True:
            self.show(frame := json.loads(self.socket.recv()))
            if condition(frame):
                return frame

    def until(self, text):
        if text not in self.text:
            self.wait(lambda frame: text in self.text)


def request(url, body=None, headers=()):
    """Returns the status, the cookie that was set, and the text."""
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=120)) as connection:
        kind = {"Content-Type": "application/json", **dict(headers)}
        connection.request("POST" if body else "GET", parts.path, body, kind)
        answer = connection.getresponse()
        cookies = answer.headers.get_all("Set-Cookie") or ()
        cookie = next((one.partition(";")[0] for one in cookies if "tutor_seat" in one), "")
        return answer.status, cookie, answer.read().decode()


def remote_table(address, game="like", names=("Ana", "Ben", "Cho"), *, dealt=True, **options):
    code, terms = new_code(), Terms(HouseRules(game, options=options), (), dealt, names[0])
    status, cookie, text = request(f"{address}/join/{code}", terms.to_json())
    assert status == 201, text
    phones = [RemotePage(address, code, cookie)]
    phones += [RemotePage(address, code).join(name) for name in names[1:]]
    phones[0].until(names[-1])
    return code, phones
