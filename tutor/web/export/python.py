"""Python for the browser: Pyodide, and one archive of bytecode with all that the tutor imports."""

import gzip
import json
import shutil
import tarfile
from hashlib import sha256
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from tutor.bundle import SCENARIOS
from tutor.files.errors import InputError
from tutor.spec import GROUP, game_entries, installed, is_ours
from tutor.web.export.downloads import PYODIDE, WHEELS, fetched, run
from tutor.web.export.licences import copy_credits, write_licences

HERE = Path(__file__).parent
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_GZIPPED = ("pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")  # loader.js unpacks them
# Pure Python, so the copies installed here serve, and they match the widgets' JavaScript.
_PACKAGES = """tutor anywidget ipywidgets psygnal comm traitlets typing_extensions networkx jinja2
markupsafe ruamel.yaml pygments stack_data executing asttokens pure_eval
ipython_pygments_lexers segno markdown_it mdurl openpyxl et_xmlfile"""
_DISTRIBUTIONS = {"markdown_it": "markdown-it-py"}
_LEFT_OUT = ("__pycache__", "tests", "*.so", "*.pyd", "*.c", "*.pyi", "*.map", "*extension")
_LEFT_OUT_OF_OURS = ("cli", "server", "tables", "export", "template", "bundled")
BUNDLED = Path("packages", "tutor", "bundled")  # in the folder where the site is built
_GAMES = "games-0.dist-info"
# The kernel fetches its package managers unless they are named, and nothing here installs.
_STAND_INS = {"piplite/__init__.py": "async def install(*_, **__): ...", "piplite/piplite.py": ""}
_STAND_INS["IPython/terminal/embed.py"] = "embed = None"  # it imports a whole terminal
PRELOADED = ("micropip", "piplite")
COMPRESSION_LEVEL = 19  # half of the build's time, for a tenth less to download


def build_python(kernel_wheels: Path, work: Path, site: Path) -> str:
    """Returns its folder's name, which changes with its contents, since browsers keep them."""
    runtime, packages = work / "runtime", work / "packages"
    runtime.mkdir()
    with tarfile.open(fetched(PYODIDE)) as archive:
        for name in (*_RUNTIME, "pyodide-lock.json"):
            member = archive.extractfile(f"package/{name}")
            assert member is not None
            (runtime / name).write_bytes(member.read())
    _gather(packages, [*map(fetched, WHEELS), *kernel_wheels.glob("[ip]*kernel-*.whl")])
    for stand_in in HERE.glob("*_on_first_use.py"):
        shutil.copy(stand_in, work)
    arguments = (HERE / "compile.mjs", work, HERE / "compile_in_pyodide.py", COMPRESSION_LEVEL)
    run(("node", *map(str, arguments)), work, "the tutor does not start in Pyodide")
    if (failure := work / "failure.txt").exists():
        raise InputError(failure.read_text("utf-8"))
    (work / "stdlib.zip").replace(runtime / "python_stdlib.zip")
    # Stock nginx does not know .mjs, and a browser runs no module of an unknown type.
    for module in list(runtime.glob("*.mjs")):
        module.rename(module.with_suffix(".js"))
    for name in _GZIPPED:
        plain = runtime / name
        plain.with_name(f"{name}.packed").write_bytes(gzip.compress(plain.read_bytes(), mtime=0))
        plain.unlink()
    lock = runtime / "pyodide-lock.json"
    lock.write_text(json.dumps({"info": json.loads(lock.read_bytes())["info"], "packages": {}}))
    shutil.copy(HERE / "loader.js", runtime)
    write_licences(packages, site / "licences")
    digest = sha256(b"".join(path.read_bytes() for path in sorted(runtime.iterdir())))
    return runtime.rename(site / f"python-{digest.hexdigest()[:10]}").name


def _gather(packages: Path, wheels: list[Path]) -> None:
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            archive.extractall(packages)
    games = [entry for entry in game_entries() if entry.name in installed()]
    plug_ins = {entry.module.partition(".")[0]: entry.dist for entry in games}
    for name in dict.fromkeys([*_PACKAGES.split(), *plug_ins]):
        spec = find_spec(name)
        if spec is None or spec.origin is None:
            raise InputError(f"the site needs the package {name}, which is not installed here.")
        if spec.submodule_search_locations is None:
            shutil.copy(spec.origin, packages)
        else:
            unused = _LEFT_OUT_OF_OURS if is_ours(name) else ()
            ignored = shutil.ignore_patterns(*_LEFT_OUT, *unused)
            target = packages.joinpath(*name.split("."))
            shutil.copytree(Path(spec.origin).parent, target, ignore=ignored, dirs_exist_ok=True)
        if not is_ours(name):
            package = plug_ins.get(name) or distribution(_DISTRIBUTIONS.get(name, name))
            copy_credits(package, packages)
    # The tutor finds its games in the browser as it does here, by their entry points.
    listed = "".join(f"{entry.name} = {entry.value}\n" for entry in games)
    _write(packages / _GAMES / "entry_points.txt", f"[{GROUP}]\n{listed}")
    _write(packages / _GAMES / "METADATA", "Metadata-Version: 2.1\nName: games\nVersion: 0\n")
    shutil.copytree(SCENARIOS, packages.parent / BUNDLED / "scenarios")
    for name, text in _STAND_INS.items():
        _write(packages / name, text)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
