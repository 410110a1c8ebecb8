"""Edits to Voici's built scripts. One that no longer applies fails the build."""

import re
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import requires, version
from pathlib import Path

from tutor.files.errors import InputError
from tutor.web.scripts import unknown_version

# This Pyodide runs only in a module worker, and the kernel's bundler broke its `import()`.
KERNEL_PATCHES = {"{type:void 0}": '{type:"module"}', "__webpack_require__(476)(": "import("}
# Only a drive of notebooks needs a service worker. Over plain HTTP, Voici waits for it for ever.
VOICI_PATCHES = {'"@jupyterlite/application-extension:service-worker-manager"===e.id': "false"}
# Packed, its scripts arrive after the page has loaded.
_STARTS = "(async function(){const e=[n(51757)"
VOICI_PATCHES[f'window.addEventListener("load",{_STARTS}'] = f"setTimeout({_STARTS}"
_WORKER = "352.*.js"  # the kernel's, for a page that is not cross-origin isolated


def require_pinned_versions() -> None:
    """In another version, the same text could be found and mean something else."""
    pins = re.findall(
        r"([\w-]+)==([\w.]+); extra == .export", "\n".join(requires("rules-tutor") or ())
    )
    if not pins:
        raise InputError("the export extra pins no versions. Install rules-tutor again.")
    for name, pinned in pins:
        if version(name) != pinned:
            raise InputError(
                f"exporting needs {name} {pinned}, and {version(name)} is installed. "
                "Install rules-tutor's export extra again."
            )


def patch(scripts: Path, patches: Mapping[str, str]) -> None:
    for old, new in patches.items():
        found = [path for path in scripts.glob("*.js") if old.encode() in path.read_bytes()]
        if not found:
            raise unknown_version(old)
        for path in found:
            path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def start_at_once(site: Path, scripts: Path, loader: str) -> str:
    """Writes a worker for the kernel that loads Python unasked. Returns its address."""
    original = next(scripts.glob(_WORKER), None)
    if original is None:
        raise unknown_version(_WORKER)
    up = "../" * len(scripts.relative_to(site).parts)
    script = f'import "{up}{loader}";\n'.encode() + original.read_bytes()
    # Under one name, a browser could keep an earlier export's, and so load that one's Python.
    worker = scripts / f"worker-{sha256(script).hexdigest()[:10]}.js"
    worker.write_bytes(script)
    return worker.relative_to(site).as_posix()
