"""Edits to Voici's built scripts. One that no longer applies fails the build."""

import re
from collections.abc import Mapping
from importlib.metadata import requires, version
from pathlib import Path

from tutor.files.errors import InputError

# This Pyodide runs only in a module worker, and the kernel's bundler broke its `import()`.
KERNEL_MENDS = {"{type:void 0}": '{type:"module"}', "__webpack_require__(476)(": "import("}
# Only a drive of notebooks needs a service worker. Over plain HTTP, Voici waits for it for ever.
VOICI_MENDS = {'"@jupyterlite/application-extension:service-worker-manager"===e.id': "false"}
# Packed, its scripts arrive after the page has loaded.
_STARTS = "(async function(){const e=[n(51757)"
VOICI_MENDS[f'window.addEventListener("load",{_STARTS}'] = f"setTimeout({_STARTS}"


def require_pinned_versions() -> None:
    """In another version, the same text could be found and mean something else."""
    pins = re.findall(
        r"([\w-]+)==([\w.]+); extra == .export", "\n".join(requires("rules-tutor") or ())
    )
    for name, pinned in pins:
        if version(name) != pinned:
            raise InputError(
                f"exporting needs {name} {pinned}, and {version(name)} is installed. "
                "Install rules-tutor's export extra again."
            )


def mend(scripts: Path, mends: Mapping[str, str]) -> None:
    for old, new in mends.items():
        found = [path for path in scripts.glob("*.js") if old.encode() in path.read_bytes()]
        if not found:
            raise InputError(
                f"Voici or its kernel is not the version that we can export with: {old} is not "
                "in its scripts. Install rules-tutor's export extra again."
            )
        for path in found:
            path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def start_at_once(site: Path, scripts: Path, loader: str) -> str:
    """Has the kernel's worker load Python unasked. Returns its address, for the page."""
    (worker,) = scripts.glob("352.*.js")
    up = "../" * len(scripts.relative_to(site).parts)
    worker.write_bytes(f'import "{up}{loader}";\n'.encode() + worker.read_bytes())
    return f"{worker.relative_to(site).as_posix()}?v={worker.suffixes[0][1:]}"
