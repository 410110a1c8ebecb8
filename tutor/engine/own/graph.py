"""The phase graph under a table's own rules."""

from collections.abc import Iterator, Sequence

from tutor.engine.graph import Edge, Graph
from tutor.engine.own.language import Language, Trigger
from tutor.engine.own.rule import OwnRule
from tutor.engine.ruleset import OVER

BY_A_RULE = "house_rule"  # stands for the move on an edge that only a rule's effect takes


def opened(graph: Graph, language: Language, rules: Sequence[OwnRule]) -> Graph:
    """With the edges that waivers and effects need. The engine checks moves against this one."""
    edges = [e for r in rules if r.kind == "waive" for e in language.waivers[r.on[0]].edges]
    for rule in rules:
        ends = [edge for effect in rule.effects for edge in language.effects[effect.do].edges]
        for trigger in language.triggers_of(rule).values() if rule.ends_the_game else ():
            ends += [(source, OVER) for source, _ in trigger.edges if not trigger.happened]
        if rule.ends_the_game and rule.card:
            resting = (state for state in graph if graph.nodes[state]["kind"] == "rest")
            ends += [(state, OVER) for state in resting if state != OVER]
        why, cited = ("a card", "") if rule.card else ("a house rule", rule.cited)
        edges += [
            Edge(*e, BY_A_RULE, f"{why} says so", cited) for e in ends if e not in graph.edges
        ]
    graph = graph.copy() if edges else graph
    for edge in edges:
        _extend(graph, edge.source, edge.target, edge.moves.split(), edge.condition)
        _cite(graph, edge.source, edge.target, edge.rules or graph.nodes[edge.source]["rules"][0])
    return graph


def marked(graph: Graph, language: Language, rules: Sequence[OwnRule]) -> Graph:
    """For people: each edge names the rules that bear on it, and a closed one is gone."""
    drawn = graph.copy()
    bearing: dict[tuple[str, str], list[str]] = {}
    for rule in rules:
        edges: dict[tuple[str, str], None] = {}
        for word, trigger in language.triggers_of(rule).items():
            own = [(a, b) for a, b, edge in graph.edges(data=True) if word in edge["moves"]]
            edges |= dict.fromkeys([*own, *trigger.edges])
            for state in _ended_from(graph, trigger, own) if rule.ends_the_game else ():
                _extend(drawn, state, OVER, [BY_A_RULE], "a house rule ends the game")
                edges[state, OVER] = None
        if rule.kind == "set":
            about = set(language.bears_on(rule))
            edges |= {e: None for e in graph.edges if about.intersection(graph.edges[e]["rules"])}
        for source, target in edges:
            if drawn.has_edge(source, target):
                _cite(drawn, source, target, rule.cited)
                bearing.setdefault((source, target), []).append(rule.text.rstrip("."))
    for (source, target), texts in bearing.items():
        drawn[source][target]["condition"] += f" (at this table: {'; '.join(texts)})"
    never = {word for r in rules if r.kind == "forbid" and not r.when for word in r.on}
    for source, target, edge in list(drawn.edges(data=True)):
        if edge["moves"] and never.issuperset(edge["moves"]):
            drawn.remove_edge(source, target)
        edge["moves"] = tuple(move for move in edge["moves"] if move not in never)
    return drawn


def _ended_from(graph: Graph, trigger: Trigger, own: list[tuple[str, str]]) -> list[str]:
    if trigger.edges and not trigger.happened:  # in the middle of a move
        return [source for source, _ in trigger.edges]
    entered = [target for _, target in (*own, *trigger.edges)] or list(graph)
    return [s for s in dict.fromkeys(r for e in entered for r in _rests(graph, e)) if s != OVER]


def _rests(graph: Graph, state: str) -> Iterator[str]:
    if graph.nodes[state]["kind"] == "rest":
        yield state
    else:
        for target in graph[state]:
            yield from _rests(graph, target)


def _extend(graph: Graph, source: str, target: str, moves: Sequence[str], when: str) -> None:
    if not graph.has_edge(source, target):
        graph.add_edge(source, target, moves=tuple(moves), condition=when, rules=())
    elif when not in (edge := graph[source][target])["condition"]:
        edge["condition"] += f"; or {when}"
        edge["moves"] = edge["moves"] and (*edge["moves"], *moves)


def _cite(graph: Graph, source: str, target: str, rule: str) -> None:
    edge = graph[source][target]
    edge["rules"] = tuple(dict.fromkeys([*edge["rules"], rule]))
