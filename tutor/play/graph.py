"""The phase graph as a networkx graph that draws itself."""

from tutor.draw.graph import graph_svg
from tutor.engine.graph import Graph


class PhaseGraph(Graph):
    """A frozen `networkx.DiGraph`. Its `graph["path"]` is the states visited so far."""

    def svg(self) -> str:
        return graph_svg(self, self.graph.get("path", ()))

    _repr_svg_ = svg

    def __repr__(self) -> str:
        path = " > ".join(self.graph.get("path", ()))
        size = f"{len(self)} states, {len(self.edges)} edges"
        return f"<PhaseGraph of {self.name}: {size}; path {path}>"
