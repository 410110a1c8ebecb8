"""A graph of choices and chances, unfolded from one node into an indented tree.

One row to a line of play keeps it as narrow as a phone. The best lines are unfolded first, for
as many rows as are allowed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from tutor.draw.render import render, wrap
from tutor.engine.graph import Graph

_WIDTH, _INDENT, _LINE, _PADDING, _GAP = 340, 14, 16, 13, 5
_DEEPEST = 6
ROWS = 40


@dataclass
class TreeRow:
    node: str
    depth: int
    kind: str
    title: str
    detail: str
    chance: str = ""
    best: bool = False
    children: list["TreeRow"] = field(default_factory=list)

    @property
    def folded(self) -> bool:
        return self.kind != "end" and not self.children

    @property
    def text(self) -> str:
        chance = f"{self.chance}: " if self.chance else ""
        return f"{chance}{self.title}{' (best)' if self.best else ''}; {self.detail}"

    def walk(self) -> Iterator["TreeRow"]:
        yield self
        for child in self.children:
            yield from child.walk()


def unfold(graph: Graph, root: str, rows: int) -> TreeRow:
    top = _row(graph, root, 0, {})
    order = count()
    waiting = [(0, 0, next(order), top)]
    while waiting:
        mistakes, depth, _, row = heappop(waiting)
        edges = graph[row.node]
        if depth == _DEEPEST or (depth and len(edges) > rows):
            continue
        rows -= len(edges)
        row.children = [_row(graph, target, depth + 1, dict(edges[target])) for target in edges]
        for child in row.children:
            mistake = row.kind == "choice" and not child.best
            heappush(waiting, (mistakes + mistake, depth + 1, next(order), child))
    return top


def _row(graph: Graph, node: str, depth: int, edge: dict[str, object]) -> TreeRow:
    found = graph.nodes[node]
    title = ": ".join(str(part) for part in (edge.get("label"), found["label"]) if part)
    chance, best = str(edge.get("chance", "")), bool(edge.get("best"))
    return TreeRow(node, depth, found["kind"], title or "The flip", found["detail"], chance, best)


def tree_text(graph: Graph, root: str) -> str:
    walk = unfold(graph, root, ROWS).walk()
    lines = ("  " * row.depth + row.text + (" …" if row.folded else "") for row in walk)
    return "\n".join(lines) + "\n"


def tree_svg(graph: Graph, root: str, rows: int = ROWS, *, taps: bool = False) -> str:
    """With `taps`, each folded row is a button that is named by its place in the tree."""
    boxes, y = [], 4
    above: dict[int, int] = {}  # where the latest row at each depth ends
    for row in unfold(graph, root, rows).walk():
        x = 4 + _INDENT * row.depth
        pill = 14 + 8 * len(row.chance) if row.chance else 0
        room = _WIDTH - x - pill - 38
        title, detail = (
            wrap(row.title, room - 34 if row.best else room, 14),
            wrap(row.detail, room, 12.5),
        )
        height = _PADDING + _LINE * (len(title) + len(detail))
        box = {"row": row, "x": x, "y": y, "height": height, "pill": pill}
        boxes.append(box | {"title": title, "detail": detail, "stem": above.get(row.depth - 1)})
        above[row.depth] = y + height
        y += height + _GAP
    sizes = {"width": _WIDTH, "height": y, "line_height": _LINE}
    return render("draw/tree.svg", name=graph.name, boxes=boxes, taps=taps, **sizes)
