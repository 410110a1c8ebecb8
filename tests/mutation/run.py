"""Mutation testing of the games' rules with mutmut: `make mutants`. It works on a copy, in build/.

Arguments are passed to `mutmut run`, such as "tutor.games.like.rules.payout.*".
"""

import ast
import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
COPY = ROOT / "build" / "mutation"
TARGET = 0.9
# pytest's "tests failed" and "internal error", and the ways that mutmut reports a timeout.
KILLED = (1, 3, 24, -24, 36, 152, 255)


class Undecorate(ast.NodeTransformer):
    """mutmut skips decorated functions, and every check is one. `f = decorator(f)` it accepts."""

    def visit_FunctionDef(self, node):
        decorators, node.decorator_list = node.decorator_list, []
        calls = [f"{node.name} = {ast.unparse(d)}({node.name})" for d in reversed(decorators)]
        return [node, *ast.parse("\n".join(calls)).body]


def prepare():
    shutil.rmtree(COPY, ignore_errors=True)
    for folder in ("tutor", "tests", "scenarios"):
        shutil.copytree(ROOT / folder, COPY / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", COPY)
    for path in COPY.glob("tutor/games/*/rules/*.py"):
        tree = Undecorate().visit(ast.parse(path.read_text("utf-8")))
        path.write_text(ast.unparse(tree), "utf-8")


def report():
    tried, killed = Counter(), Counter()
    for path in sorted((COPY / "mutants").rglob("*.py.meta")):
        for name, code in json.loads(path.read_text())["exit_code_by_key"].items():
            if code is not None:
                module = name.rpartition(".")[0]
                tried[module] += 1
                killed[module] += code in KILLED
    for module, count in tried.items():
        print(f"{module}: {killed[module]} of {count}")
    share = killed.total() / tried.total()
    print(f"Killed {killed.total()} of {tried.total()} mutants: {share:.1%}.")
    print(f"For the survivors, run `mutmut browse` in {COPY.relative_to(ROOT)}.")
    return share


if __name__ == "__main__":
    prepare()
    subprocess.run([sys.executable, "-m", "mutmut", "run", *sys.argv[1:]], cwd=COPY, check=True)
    sys.exit(report() < TARGET)
