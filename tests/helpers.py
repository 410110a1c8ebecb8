import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
SCENARIOS = ROOT / "scenarios"
NOTEBOOKS = ROOT / "notebooks"
BIN = Path(sys.executable).parent
THREE = ["Ana", "Ben", "Cho"]
HOSTILE_NAMES = ['<img src=x onerror="alert(1)">', "$a$ {by} [b]", "</svg> & 'x'"]

# Loopback must not go through a proxy that the environment names.
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def command(name, folder=BIN):
    return shutil.which(name, path=folder)


def run(*arguments, cwd=None, env=None, program=None, stdin=None):
    return subprocess.run(
        [program or command("rules-tutor"), *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        timeout=300,
        check=False,
    )


def fetch(url):
    with _DIRECT.open(url, timeout=120) as response:
        return response.read().decode()


@contextmanager
def server(*arguments, cwd=None, env=None):
    """Runs a server on a free loopback port, and yields its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryFile("w+") as log, tempfile.TemporaryDirectory() as home:
        own_folders = {"HOME": home, "USERPROFILE": home, "JUPYTER_RUNTIME_DIR": home}
        process = subprocess.Popen(
            [*map(str, arguments), "--no-browser", f"--port={port}"],
            cwd=cwd,
            env={**os.environ, **own_folders, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            _wait_for(port, process, log)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            process.wait(60)
            log.seek(0)
            logged = log.read()
            print(logged)
        assert not re.search(r'File ".*[/\\]tutor[/\\]', logged), "a traceback of ours was logged"


def _wait_for(port, process, log):
    for _ in range(600):
        if process.poll() is not None:
            break
        try:
            socket.create_connection(("127.0.0.1", port), timeout=1).close()
        except OSError:
            time.sleep(0.2)
        else:
            return
    log.seek(0)
    raise AssertionError(f"the server did not start:\n{log.read()}")
