import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.forked_command import run_forked
from tutor.files.house_rules import load_house_rules
from tutor.scenario.scenario import load_scenario
from tutor.spec import rules_of

RULESETS = {game: rules_of(game) for game in ("like", "phones")}
ROOT = Path(__file__).parent.parent
SCENARIOS = ROOT / "scenarios"
NOTEBOOKS = ROOT / "notebooks"
BIN = Path(sys.executable).parent
THREE = ["Ana", "Ben", "Cho"]
HOSTILE_NAMES = ['<img src=x onerror="alert(1)">', "$a$ {by} [b]", "</svg> & 'x'"]
_COMMAND_SECONDS = 600

# Loopback must not go through a proxy that the environment names.
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def command(name, folder=BIN):
    return shutil.which(name, path=folder)


def run(*arguments, cwd=None, env=None, program=None, stdin=None):
    arguments = list(map(str, arguments))
    if not (env or program) and _may_fork(arguments):
        return run_forked(arguments, cwd, stdin, _COMMAND_SECONDS)
    return subprocess.run(
        [program or command("rules-tutor"), *arguments],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        timeout=_COMMAND_SECONDS,
        check=False,
    )


def _may_fork(arguments):
    """Runs on different cores are compared, and forks would all have one seed for their hashes."""
    needs_its_own = ("serve", "export", "lab", "--cores")
    return sys.platform == "linux" and not any(a.startswith(needs_its_own) for a in arguments)


def run_pytest(*arguments, cwd, env=None):
    """With only the plug-ins that `arguments` name, since loading ours takes seconds."""
    env = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **(env or {})}
    return run("-m", "pytest", *arguments, program=sys.executable, cwd=cwd, env=env)


def pig_installed_in(folder):
    """Returns the environment variables with which a command finds it."""
    pip = ("-m", "pip", "install", "--no-index", "--no-build-isolation", "--target", folder)
    done = run(*pip, ROOT / "examples" / "pig", program=sys.executable)
    assert done.returncode == 0, done.stderr
    return {"PYTHONPATH": str(folder)}


def fetch(url):
    with _DIRECT.open(url, timeout=120) as response:
        return response.read().decode()


def get(url, method="GET"):
    """The status, headers and text, whatever the status, with the path sent just as it is."""
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=120)) as connection:
        connection.request(method, url.partition(parts.netloc)[2] or "/")
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()


def soon(condition, seconds=60):
    """The limit is only there to end a test that has failed."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Address(str):
    """Of a running server, with its `process` and its `log` file."""

    @property
    def logged(self):
        return self.log.read_text("utf-8", "replace") if self.log.exists() else self.last_words


def server(*arguments, **options):
    """Runs Voila or JupyterLab on a free loopback port."""
    port = free_port()
    return listening(port, *arguments, "--no-browser", f"--port={port}", **options)


@contextmanager
def listening(port, *arguments, cwd=None, env=None):
    with tempfile.TemporaryDirectory() as home, Path(home, "log").open("w") as log:
        own_folders = {"HOME": home, "USERPROFILE": home, "JUPYTER_RUNTIME_DIR": home}
        address = Address(f"http://127.0.0.1:{port}")
        address.log = Path(log.name)
        address.process = subprocess.Popen(
            list(map(str, arguments)),
            cwd=cwd,
            env={**os.environ, **own_folders, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            soon(lambda: address.process.poll() is not None or _answers(address), 120)
            assert address.process.poll() is None, "the server did not start"
            yield address
        finally:
            address.process.terminate()
            try:
                address.process.wait(60)
            finally:
                address.process.kill()
            address.last_words = address.logged
            print(address.logged)
    assert not re.search(r'File ".*[/\\]tutor[/\\]', address.logged), "we logged a traceback"


def _answers(address):
    try:
        get(f"{address}/rules/", method="HEAD")
    except OSError:
        return False
    return True


def example_cases(game):
    """The edge cases of the example rules, each under its rule, and of Like's example cards."""
    cases = ROOT / "examples/cases"
    for path in sorted(cases.glob(f"{game}/*.yaml")):
        yield load_scenario(path, load_house_rules(ROOT / "examples/rules" / game / path.name))
    for path in sorted(cases.glob("cards/*.yaml")) if game == "like" else ():
        yield load_scenario(path, {})
