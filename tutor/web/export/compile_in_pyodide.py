"""Run by compile.mjs, inside Pyodide: compiles the tutor, starts it once, and packs it.

A browser would otherwise spend most of its wait compiling, at every visit.
"""

import gc
import json
import marshal
import pickle
import re
import sys
import warnings
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/work")
PACKAGES = WORK / "packages"
# Large, and wanted only for the little that IPython and Ask import as they start.
ONLY_WHAT_IS_IMPORTED = ("pygments/", "numpy/")
TERSE = ("networkx", "jinja2", "ruamel", "markdown_it", "segno", "pygments")  # with no docstrings
ON_FIRST_USE = ("openpyxl/", "et_xmlfile/")
READER = "tutor/asking/reading/__init__.py"
ON_THE_FIRST_QUESTION = re.compile(r"numpy|tutor/asking/models/|.*/questions/reader\.")
PIECES = 20  # of what a first question fetches. Each moves the progress bar


def packed(name: str, content: bytes, *, docstrings: bool) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compile_in_place(path: Path) -> Path:
    """Replaces a source file by its bytecode, so that starting does not compile it too."""
    name = path.relative_to(PACKAGES).as_posix()
    if path.suffix != ".py" or name.startswith((*ON_FIRST_USE, *ONLY_WHAT_IS_IMPORTED)):
        return path
    name, content = packed(name, path.read_bytes(), docstrings=not name.startswith(TERSE))
    path.unlink()
    (PACKAGES / name).write_bytes(content)
    return PACKAGES / name


async def start_the_tutor() -> None:
    streams = sys.stdout, sys.stderr, sys.excepthook
    shell = import_module("pyodide_kernel").ipython_shell
    sys.stdout, sys.stderr, sys.excepthook = streams
    shell.send_comm = lambda *_: None
    await shell.kernel.run("pass")  # for what IPython imports only when it runs a cell
    # A game that needs a package which the site does not carry must fail here, not for a visitor.
    spec = import_module("tutor.spec")
    warnings.simplefilter("error", spec.GameNotLoaded)
    for game in spec.installed():
        import_module("tutor.ui.site_widget").warm_up(game)
    for name, source in json.loads((WORK / "cells.json").read_text("utf-8")):
        await shell.kernel.run(source)
        result = shell.last_execution_result
        if error := result and (result.error_before_exec or result.error_in_exec):
            (WORK / "failure.txt").write_text(
                f"{name} fails in a browser. {type(error).__name__}: {error}", "utf-8"
            )
            return


def write_parsed_files() -> list[Path]:
    tree, catalogue = import_module("tutor.files.tree"), import_module("tutor.learn.catalogue")
    ours = PACKAGES / "tutor"
    paths = [*ours.glob("bundled/scenarios/*/lessons/*.yaml"), *ours.glob("games/*/rules/*.yaml")]
    texts = [path.read_text("utf-8") for path in paths]
    trees = {part: tree.parse(part) for t in texts for part in (t, catalogue.head_of(t))}
    tree.PARSED.mkdir()
    for text, parsed in trees.items():
        tree.parsed_file(text).write_bytes(pickle.dumps(parsed))
    return sorted(tree.PARSED.iterdir())


async def main(compression_level: int) -> None:
    gc.disable()  # nearly all that is made below is kept
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGES))
    zstd = import_module("compression.zstd")
    files = sorted(filter(Path.is_file, PACKAGES.rglob("*")))  # before a cell writes any
    files = list(map(compile_in_place, files))
    await start_the_tutor()
    files += import_module("tutor.draw.render").write_compiled_templates()
    files += write_parsed_files()
    imported = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    names = {path.relative_to(PACKAGES).as_posix(): path for path in files}
    with ZipFile(WORK / "runtime" / "openpyxl.zip", "w") as archive:
        for name in [name for name in names if name.startswith(ON_FIRST_USE)]:
            archive.writestr(ZipInfo(name), names.pop(name).read_bytes(), ZIP_DEFLATED)
    names["tutor/web/export/fetch_on_first_use.py"] = WORK / "fetch_on_first_use.py"
    names["openpyxl.py"] = WORK / "openpyxl_on_first_use.py"
    del names[f"{READER}c"]
    names[READER] = WORK / "reader_on_first_use.py"
    contents = dict(
        packed(name, path.read_bytes(), docstrings=not name.startswith(TERSE))
        for name, path in names.items()
        if str(path) in imported or not name.startswith(ONLY_WHAT_IS_IMPORTED)
    )
    # As one stream, it is two thirds of a zip archive's size, and far quicker to unpack.
    later = [name for name in contents if ON_THE_FIRST_QUESTION.match(name)]
    reader = zstd.compress(marshal.dumps({n: contents.pop(n) for n in later}, 2), compression_level)
    size = len(reader) // PIECES + 1
    for piece in range(PIECES):
        (WORK / "runtime" / f"reader-{piece}.piece").write_bytes(reader[piece * size :][:size])
    sizes = f"PIECES, MEGABYTES = {PIECES}, {round(len(reader) / 1e6)}\n"
    contents["tutor/asking/reading/sizes.py"] = sizes.encode()
    stream = zstd.compress(marshal.dumps(contents, 2), compression_level)
    (WORK / "runtime" / "tutor.packed").write_bytes(stream)
    used = {file.partition(".zip/")[2] for file in imported}
    stdlib = ZipFile(WORK / "runtime" / "python_stdlib.zip")
    with stdlib, ZipFile(WORK / "stdlib.zip", "w") as archive:
        for name in stdlib.namelist():
            file, content = name, stdlib.read(name)
            if name in used:
                file, content = packed(name, content, docstrings=False)
            archive.writestr(ZipInfo(file), content)
