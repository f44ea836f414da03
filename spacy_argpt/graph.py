"""The argument graph as plain, frozen data."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    import networkx

MAJOR_CLAIM = "MAJOR_CLAIM"
PREMISE = "PREMISE"
SUPPORT = "SUPPORT"
ATTACK = "ATTACK"

#: The format version that `ArgGraph.to_dict` writes.
GRAPH_FORMAT = 1

Node = TypeVar("Node", bound=Hashable)


@dataclass(frozen=True)
class Component:
    """An argumentative span. Offsets index the original text."""

    id: int
    start_char: int
    end_char: int
    text: str
    label: str
    score: float = 1.0


@dataclass(frozen=True)
class Relation:
    """An edge: `source` supports or attacks `target`."""

    source: Component
    target: Component
    label: str
    score: float = 1.0


@dataclass(frozen=True)
class ArgGraph:
    """The components of one text and the relations between them."""

    components: tuple[Component, ...] = ()
    relations: tuple[Relation, ...] = ()

    def __post_init__(self) -> None:
        # Accept lists, but only tuples keep the graph hashable and comparable.
        object.__setattr__(self, "components", tuple(self.components))
        object.__setattr__(self, "relations", tuple(self.relations))
        nodes = set(self.components)
        if len({c.id for c in nodes}) != len(self.components):
            ids = [c.id for c in self.components]
            raise ValueError(f"Expected unique component ids, got {ids}.")
        for relation in self.relations:
            for end in (relation.source, relation.target):
                if end not in nodes:
                    raise ValueError(f"A relation ends at {end}, which is not in `components`.")

    @property
    def major_claims(self) -> tuple[Component, ...]:
        """The components labelled `MAJOR_CLAIM`."""
        return tuple(c for c in self.components if c.label == MAJOR_CLAIM)

    @property
    def unlinked(self) -> tuple[Component, ...]:
        """The components with no path to a major claim."""
        sources: dict[int, list[int]] = {}
        for relation in self.relations:
            sources.setdefault(relation.target.id, []).append(relation.source.id)
        linked = dict(traverse_graph(sources, [c.id for c in self.major_claims]))
        return tuple(c for c in self.components if c.id not in linked)

    @property
    def contradictions(self) -> tuple[Relation, ...]:
        """The attacks of one major claim on another."""
        return tuple(
            r
            for r in self.relations
            if r.label == ATTACK and r.source.label == r.target.label == MAJOR_CLAIM
        )

    @property
    def reasons(self) -> tuple[Component, ...]:
        """The premises that directly support a major claim."""
        return self._get_direct_premises(SUPPORT)

    @property
    def objections(self) -> tuple[Component, ...]:
        """The premises that directly attack a major claim."""
        return self._get_direct_premises(ATTACK)

    @property
    def unanswered(self) -> tuple[Component, ...]:
        """The objections that nothing attacks in turn."""
        answered = {r.target for r in self.relations if r.label == ATTACK}
        return tuple(c for c in self.objections if c not in answered)

    def _get_direct_premises(self, label: str) -> tuple[Component, ...]:
        edges = (r for r in self.relations if r.label == label)
        sources = {r.source for r in edges if r.target.label == MAJOR_CLAIM != r.source.label}
        return tuple(c for c in self.components if c in sources)

    def supporters(self, component: Component) -> tuple[Component, ...]:
        """Return the components that directly support `component`."""
        return self._get_sources(component, SUPPORT)

    def attackers(self, component: Component) -> tuple[Component, ...]:
        """Return the components that directly attack `component`."""
        return self._get_sources(component, ATTACK)

    def _get_sources(self, target: Component, label: str) -> tuple[Component, ...]:
        return tuple(r.source for r in self.relations if r.target == target and r.label == label)

    def to_dict(self) -> dict[str, Any]:
        """Convert to JSON-serializable data, in which relations refer to component ids."""
        return {
            "format": GRAPH_FORMAT,
            "components": [vars(c).copy() for c in self.components],
            "relations": [
                {"source": r.source.id, "target": r.target.id, "label": r.label, "score": r.score}
                for r in self.relations
            ],
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "ArgGraph":
        """Rebuild a graph from the output of `to_dict`."""
        check_format("graph", data.get("format", GRAPH_FORMAT), GRAPH_FORMAT)
        components = tuple(Component(**c) for c in data["components"])
        by_id = {c.id: c for c in components}
        relations = []
        for r in data["relations"]:
            if r["source"] not in by_id or r["target"] not in by_id:
                raise ValueError(f"The relation {r} names an id that no component has.")
            ends = {"source": by_id[r["source"]], "target": by_id[r["target"]]}
            relations.append(Relation(**(r | ends)))
        return cls(components, tuple(relations))

    def to_networkx(self) -> "networkx.DiGraph":
        """Convert to a DiGraph with component ids as nodes and the other fields as attributes."""
        import networkx

        graph: networkx.DiGraph[int] = networkx.DiGraph()
        graph.add_nodes_from((c.id, asdict(c)) for c in self.components)
        for r in self.relations:
            graph.add_edge(r.source.id, r.target.id, label=r.label, score=r.score)
        return graph

    def _repr_html_(self) -> str:
        """Render the argument map for notebooks."""
        from .export.argmap import render_graph

        return render_graph(self)


@dataclass(frozen=True)
class Counter:
    """An argument against `conclusion`. `stance` runs from -1 (agrees) to 1 (opposes)."""

    text: str
    conclusion: str
    stance: float = 1.0
    concept: str | None = None
    target: Component | None = None


def traverse_graph(
    neighbors: Mapping[Node, Iterable[Node]], roots: Iterable[Node]
) -> Iterator[tuple[Node, Node | None]]:
    """Yield `(node, parent)` breadth-first for each node that is reachable from `roots`.

    `neighbors` is an adjacency list, and may have cycles. The parent of a root is None.
    """
    parents: dict[Node, Node | None] = dict.fromkeys(roots)
    queue = list(parents)
    for node in queue:
        yield node, parents[node]
        for neighbor in neighbors.get(node, ()):
            if neighbor not in parents:
                parents[neighbor] = node
                queue.append(neighbor)


def with_components(graph: ArgGraph, components: Sequence[Component]) -> ArgGraph:
    """Replace the graph's components by id, and drop the relations that lose an endpoint."""
    by_id = {c.id: c for c in components}
    relations = tuple(
        replace(r, source=by_id[r.source.id], target=by_id[r.target.id])
        for r in graph.relations
        if r.source.id in by_id and r.target.id in by_id
    )
    return ArgGraph(tuple(components), relations)


def check_format(data_name: str, version: int, max_version: int) -> None:
    """Raise ValueError if the stored format `version` is above `max_version`."""
    if version > max_version:
        raise ValueError(
            f"This {data_name} is stored in format {version}, but this release of spacy-argpt "
            f"reads formats up to {max_version}. Upgrade spacy-argpt."
        )
