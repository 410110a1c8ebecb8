"""What a static site needs from outside: pinned, checked and cached."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tutor.files.errors import InputError

CACHE_VARIABLE = "RULES_TUTOR_CACHE"
_LAST_LINES = 3


@dataclass(frozen=True)
class PinnedFile:
    file: str
    sha256: str
    command: tuple[str, ...]  # npm and pip know the user's mirrors and proxies


def _wheel(file: str, digest: str) -> PinnedFile:
    name, version, *_ = file.split("-")
    pip = (sys.executable, "-m", "pip", "download", f"{name}=={version}", "--no-deps")
    target = (
        "--only-binary=:all:",
        "--python-version=3.14",
        "--platform=pyemscripten_2026_0_wasm32",
    )
    return PinnedFile(file, digest, pip + target)


PYODIDE = PinnedFile(
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    ("npm", "pack", "pyodide@314.0.8"),
)
WHEELS = (
    # Our two dependencies that are not pure Python.
    _wheel(
        "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    ),
    _wheel(
        "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    ),
    # The kernel does not work with a later IPython.
    _wheel(
        "ipython-9.12.0-py3-none-any.whl",
        "0f2701e8ee86e117e37f50563205d36feaa259d2e08d4a6bc6b6d74b18ce128d",
    ),
    _wheel(
        "decorator-5.2.1-py3-none-any.whl",
        "d316bb415a2d9e2d2b3abcc4084c6502fc09240e292cd76a76afc106a1c8e04a",
    ),
)


def fetched(download: PinnedFile) -> Path:
    cache = Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("rules-tutor"))
    path = cache / download.file
    if not _is_whole(path, download):
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as folder:
            run(download.command, Path(folder), f"{download.file} could not be downloaded")
            if not _is_whole(Path(folder, download.file), download):
                raise InputError(
                    f"{download.file} is not the file that we pinned, so it is not used."
                )
            Path(folder, download.file).replace(path)
    return path


def run(command: tuple[str, ...], folder: Path, failure: str) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise InputError(f"exporting needs Node.js 20 or later, and {command[0]} was not found.")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        said = done.stderr.strip().splitlines()[-_LAST_LINES:]
        raise InputError(f"{failure}: {' '.join(' '.join(said).split())}")


def _is_whole(path: Path, download: PinnedFile) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == download.sha256
