"""What import-linter cannot see: games' names, private names, and names with two meanings."""

import ast
import re
from collections import defaultdict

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


def test_a_seats_screen_never_reaches_for_the_whole_game():
    """It has `Session.seen_by`, and what the session works out for its seat."""
    places = ("ui/playing/*", "ui/together/*", "games/*/screens/choices.py", "coach*.*")
    whole = re.compile(
        r"\b(session|practice|referee)\.(game|line|latest|steps|views|coming|trial|ahead)\b"
    )
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in (*SOURCES, *TEMPLATES)
        if any(map(path.match, places))
        for line in path.read_text("utf-8").splitlines()
        if whole.search(line)
    ]
    assert found == []


def test_a_class_name_has_one_meaning():
    """Only the games' rules may share one, each for its own version of the same thing."""
    homes = defaultdict(list)
    for path, tree in SOURCES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.relative_to(PACKAGE))
    moves = {action.move.__name__ for rules in RULESETS.values() for action in rules.actions}
    roles = {"Position", "Options", "Given", "View", "Card", *moves}

    def is_one_for_each_game(name, paths):
        folders = {path.parent for path in paths if path.match("games/*/rules/*.py")}
        return name in roles and len(folders) == len(paths)

    shared = {name: paths for name, paths in homes.items() if len(paths) > 1}
    assert [name for name, paths in shared.items() if not is_one_for_each_game(name, paths)] == []
