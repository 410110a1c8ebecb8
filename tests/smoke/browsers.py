"""Debian's Firefox and WebKitGTK, each through the WebDriver protocol that it comes with.

Playwright drives only builds of its own, and Debian has no geckodriver for Selenium.
"""

import json
import shutil
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
import websocket

from tests.helpers import free_port, listening

# Firefox would look for updates and settings.
STAY_HOME = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


class BrowserError(Exception):
    """Also raised for a script that is run between two pages."""


class Firefox:
    def __init__(self, port):
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session", 120, suppress_origin=True, http_no_proxy=["*"]
        )
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        if answer["type"] == "error":
            raise BrowserError(answer)
        return answer["result"]

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url)

    def evaluate(self, expression):
        target = {"context": self.tab}
        done = self.call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        if done["type"] != "success":
            raise BrowserError(done)
        return done["result"].get("value")


class WebKit:
    def __init__(self, port):
        self.port, self.session = port, "/session"
        wanted = {"alwaysMatch": {"pageLoadStrategy": "none"}}
        self.session += "/" + self.call("", capabilities=wanted)["sessionId"]

    def call(self, path, **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("POST", self.session + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise BrowserError(value)
        return value

    def goto(self, url):
        self.call("/url", url=url)

    def evaluate(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not installed: see CONTRIBUTING.md")


@contextmanager
def driven(page_class, port, *command):
    with listening(port, *command) as address:
        try:
            page = page_class(port)
            page.process = address.process
            yield page
        finally:
            # xvfb-run would leave these behind.
            for child in psutil.Process(address.process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.terminate()


@contextmanager
def firefox():
    port = free_port()
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(STAY_HOME, "utf-8")
        options = ("--headless", "--profile", profile, f"--remote-debugging-port={port}")
        with driven(Firefox, port, program("firefox-esr"), *options) as page:
            yield page


def webkit():
    port = free_port()
    driver = (program("WebKitWebDriver"), f"--port={port}")
    return driven(WebKit, port, program("xvfb-run"), "-a", *driver)
