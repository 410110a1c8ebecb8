"""A phase graph in the formats that other tools read."""

import json
from collections.abc import Callable, Mapping
from io import BytesIO
from typing import Any

import networkx as nx

from tutor.draw.graph import graph_svg
from tutor.engine.graph import Graph, place_of


def _flat(attributes: Mapping[str, Any]) -> dict[str, str]:
    """Neither format has lists or fractions, so all is text, and lists are joined with spaces."""
    return {
        key: " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
        for key, value in attributes.items()
    }


def graph_graphml(graph: Graph) -> str:
    flat = Graph(name=graph.name)
    flat.add_nodes_from((name, _flat(state)) for name, state in graph.nodes(data=True))
    flat.add_edges_from((a, b, _flat(edge)) for a, b, edge in graph.edges(data=True))
    out = BytesIO()
    nx.write_graphml_xml(flat, out)
    return out.getvalue().decode("utf-8")


def graph_dot(graph: Graph) -> str:
    def quote(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    def listed(attributes: Mapping[str, Any]) -> str:
        return ", ".join(f"{key}={quote(value)}" for key, value in _flat(attributes).items())

    lines = [
        f"digraph {quote(graph.name)} {{",
        "  rankdir=TB;",
        "  node [shape=box, style=rounded];",
    ]
    lines += [f"  {quote(name)} [{listed(state)}];" for name, state in graph.nodes(data=True)]
    for source, target, edge in graph.edges(data=True):
        label = "\n".join(filter(None, (", ".join(edge["moves"]), edge["condition"])))
        lines.append(f"  {quote(source)} -> {quote(target)} [{listed({'label': label, **edge})}];")
    return "\n".join([*lines, "}", ""])


def graph_text(graph: Graph) -> str:
    lines = [graph.name]
    for name in graph:
        lines += ["", f"{place_of(graph, name)} ({name})"]
        for target, edge in graph[name].items():
            where = "stays" if target == name else f"to {graph.nodes[target]['label']}"
            lines.append(f"  {where}: {edge['condition']} [{', '.join(edge['rules'])}]")
    return "\n".join([*lines, ""])


FORMATS: dict[str, Callable[[Graph], str]] = {
    "svg": graph_svg,
    "graphml": graph_graphml,
    "dot": graph_dot,
    "text": graph_text,
}
