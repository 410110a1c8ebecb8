"""A phase graph as SVG, top to bottom, with no Graphviz.

States stand in one column, in the order of play. An open state lists its edges inside
its own box, so labels cannot overlap. Edges that skip ahead run down the right and those
that go back run up the left, one lane for each state that they lead to.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from tutor.draw.render import render, wrap
from tutor.engine.graph import Graph

_TITLE, _LINE, _ROW_GAP = 28, 13, 7
_GAP, _PHASE_GAP, _LANE, _CORNER = 14, 38, 9, 5
_TEXT_SIZE = 10.5
_THUMB = 44  # the least height of what is tapped


class PhaseGraph(Graph):
    """A frozen `networkx.DiGraph`. Its `graph["path"]` is the states visited so far."""

    def svg(self) -> str:
        return graph_svg(self, self.graph.get("path", ()))

    _repr_svg_ = svg

    def __repr__(self) -> str:
        path = " > ".join(self.graph.get("path", ()))
        size = f"{len(self)} states, {len(self.edges)} edges"
        return f"<PhaseGraph of {self.name}: {size}; path {path}>"


@dataclass
class EdgeRow:
    """One edge, as listed in its source's box."""

    target: str
    y: float
    sign: str
    condition: list[str]
    details: list[str]
    top: float
    height: float


@dataclass
class Node:
    name: str
    label: str
    phase: str
    kind: str
    y: float
    height: float
    rows: list[EdgeRow] = field(default_factory=list)


@dataclass
class Arrow:
    source: str
    target: str
    line: str
    head: str
    title: str
    style: str


def graph_svg(
    graph: Graph, path: Sequence[str] = (), *, picked: Sequence[str] | None = None, now: str = ""
) -> str:
    """With a path, only its last state is open. With none, all are.

    `picked` makes states and edges buttons, and opens a state or marks one of its edges. `now` then
    marks where a game stands.
    """
    taps = picked is not None
    detailed = not path and not taps
    current = next(iter(path[-1:] if picked is None else picked), None)
    width = 520 if detailed else 360
    order = {state: index for index, state in enumerate(graph)}
    right, left = _lanes(graph, order, forward=True), _lanes(graph, order, forward=False)
    x = 22 + _LANE * max(left.values(), default=0) + 8
    box_width = width - x - (22 + _LANE * max(right.values(), default=0) + 8)

    nodes = _stacked(graph, box_width, current, detailed, _THUMB if taps else 0)
    taken = set(pairwise(picked if picked and picked[1:] else path))
    arrows = []
    for source, target, edge in graph.edges(data=True):
        if source == target:
            continue
        start, end = nodes[source], nodes[target]
        if order[target] == order[source] + 1:
            line, head = _down(start, end, x + box_width - 30)
        elif order[target] > order[source]:
            line, head = _around(start, end, x + box_width, 14 + _LANE * right[target])
        else:
            line, head = _around(start, end, x, -14 - _LANE * left[target])
        style = "open" if source == current or not (current or path) else "faint"
        if (source, target) in taken:
            style = "taken"
        title = f"{start.label} → {end.label}: {edge['condition']}"
        arrows.append(Arrow(source, target, line, head, title, style))
    bands = [(phase, list(group)) for phase, group in groupby(nodes.values(), lambda n: n.phase)]
    last = bands[-1][1][-1]
    return render(
        "draw/graph.svg",
        name=graph.name,
        phases=graph.graph["phases"],
        width=width,
        height=last.y + last.height + 12,
        x=x,
        box_width=box_width,
        line_height=_LINE,
        bands=bands,
        nodes=nodes,
        arrows=sorted(arrows, key=lambda arrow: ("faint", "open", "taken").index(arrow.style)),
        current=current,
        now=now if taps else current,
        visited=set(path),
        taps=taps,
        picked=tuple(picked or ()),
        title_height=_THUMB if taps else _TITLE,
    )


def _stacked(
    graph: Graph, width: float, current: str | None, detailed: bool, least: int
) -> dict[str, Node]:
    """Returns the states' boxes, top to bottom. Nothing in them is lower than `least`."""
    nodes: dict[str, Node] = {}
    y, phase = -8.0, None
    for name, state in graph.nodes(data=True):
        y += _GAP if state["phase"] == phase else _PHASE_GAP
        phase = state["phase"]
        node = Node(name, state["label"], phase, state["kind"], y, max(_TITLE, least))
        if detailed or name == current:
            node.rows = list(_rows(graph, node, width - 36, detailed, least))
        nodes[name] = node
        y += node.height
    return nodes


def _rows(graph: Graph, node: Node, width: float, ids: bool, least: int) -> Iterator[EdgeRow]:
    """List a state's edges, and grow its box to hold them."""
    order = list(graph)

    def step(target: str) -> int:
        return order.index(target) - order.index(node.name)

    # The loop first, and the edge that leaves by the bottom last.
    for target in sorted(graph[node.name], key=lambda t: (step(t) != 0, step(t) == 1, step(t))):
        edge = graph[node.name][target]
        sign = "←" if step(target) < 0 else {0: "↺", 1: "↓"}.get(step(target), "→")
        condition = wrap(edge["condition"], width, _TEXT_SIZE + 0.5)
        lines = [f"to: {graph.nodes[target]['label']}"] if step(target) else []
        if ids:
            lines += [f"{key}: {', '.join(edge[key])}" for key in ("moves", "rules") if edge[key]]
        details = [part for line in lines for part in wrap(line, width, _TEXT_SIZE)]
        top, needed = node.y + node.height, _LINE * (len(condition) + len(details)) + _ROW_GAP
        height = max(needed, least)
        y = top + _LINE + (height - needed) / 2
        yield EdgeRow(target, y, sign, condition, details, top, height)
        node.height += height


def _lanes(graph: Graph, order: dict[str, int], *, forward: bool) -> dict[str, int]:
    """Returns a lane for each target, reusing those that are free over its whole span."""
    spans: dict[str, range] = {}
    for target, index in order.items():
        sources = [order[source] for source in graph.predecessors(target)]
        ends = [i for i in sources if (i < index - 1 if forward else i > index)]
        if ends:
            spans[target] = range(min(index, *ends), max(index, *ends) + 1)
    lanes: dict[str, int] = {}
    for target in sorted(spans, key=lambda t: len(spans[t])):
        busy = {lanes[other] for other in lanes if set(spans[other]) & set(spans[target])}
        lanes[target] = next(lane for lane in range(len(spans) + 1) if lane not in busy)
    return lanes


def _down(start: Node, end: Node, x: float) -> tuple[str, str]:
    return f"M{x} {start.y + start.height}V{end.y - 5}", f"M{x} {end.y}l-4-7h8z"


def _around(start: Node, end: Node, side: float, reach: float) -> tuple[str, str]:
    """Returns an arrow's line and head. It runs along a lane `reach` away from the column."""
    leave = next((row.y - 4 for row in start.rows if row.target == end.name), start.y + 20)
    enter = end.y + 9
    out = _CORNER if reach > 0 else -_CORNER
    down = _CORNER if enter > leave else -_CORNER
    lane = side + reach
    line = (
        f"M{side} {leave}H{lane - out}q{out} 0 {out} {down}"
        f"V{enter - down}q0 {down} {-out} {down}H{side + out}"
    )
    return line, f"M{side} {enter}l{out * 1.4}-4v8z"
