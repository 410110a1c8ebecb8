"""What import-linter cannot see: games' names, private names, and names with two meanings."""

import ast
import re
from collections import Counter

from tests.helpers import ROOT, RULESETS

PACKAGE = ROOT / "tutor"
SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
TEMPLATES = [path for path in PACKAGE.rglob("*") if path.suffix in (".html", ".svg", ".css", ".js")]
GAME_WORDS = re.compile(
    rf"""["'/]({"|".join(RULESETS)})["'/.]|Game of Phones|Social Game"""
    r"|\b(Fans?|Walls?|[Tt]roll|Tagged|Discussion|Alliance|Superpower|[Ii]nfluencer|Unfollow)\b"
)


def test_nothing_outside_a_games_folder_speaks_of_it():
    # The package's own __init__ exports Like's `odds` and `outcomes`, which are promised.
    shared = [p for p in (*SOURCES, *TEMPLATES) if "games" not in p.relative_to(PACKAGE).parts]
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in shared
        for line in path.read_text("utf-8").splitlines()
        if GAME_WORDS.search(line) and path != PACKAGE / "__init__.py"
    ]
    assert found == []


def test_no_module_reaches_for_anothers_private_name():
    found = []
    for path, tree in SOURCES.items():
        nodes = list(ast.walk(tree))
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        own = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
        own |= {getattr(node, "name", None) for node in nodes if not isinstance(node, ast.alias)}
        own |= {"_exit", "_dom_classes"}  # documented by os and by ipywidgets
        # A subclass may use what it inherits.
        used = {node.attr for node in attributes if ast.unparse(node.value) != "self"}
        used |= {node.name for node in nodes if isinstance(node, ast.alias)}
        found += [(path.name, name) for name in used - own if re.match("_[a-z]", name, re.I)]
    found += [
        p.name
        for p in TEMPLATES
        if p.suffix != ".js" and re.search(r"\w\._[a-z]", p.read_text("utf-8"))
    ]
    assert found == []


def test_these_class_names_have_one_meaning():
    classes = [
        n for tree in SOURCES.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)
    ]
    counts = Counter(node.name for node in classes)
    assert max(counts[name] for name in ("Answer", "Step", "Part")) == 1
