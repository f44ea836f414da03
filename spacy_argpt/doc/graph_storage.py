"""Store the argument graph in a Doc.

The graph is plain data in `doc.spans["arg"].attrs`, keyed by character offsets: a default DocBin
keeps `attrs` but drops `user_data`, and a token merge corrupts Span objects but not offsets.
"""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from itertools import count, pairwise
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span

from ..graph import ArgGraph, Component, check_format, with_components
from .extensions import has_lost_attrs, write_attrs
from .span_groups import match_spans, write_span_group

SPANS_KEY = "arg"

#: The format version of `attrs`.
ATTRS_FORMAT = 1

_texts: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()


def get_text(doc: Doc) -> str:
    """Return `doc.text`, cached because spaCy joins it from the tokens on each access."""
    if doc not in _texts:
        _texts[doc] = doc.text
    return _texts[doc]


def read_graph(doc: Doc) -> ArgGraph | None:
    """Return the graph as far as it is annotated, or None without `doc.spans["arg"]`."""
    if SPANS_KEY not in doc.spans:
        return None
    group = doc.spans[SPANS_KEY]
    check_format("Doc", group.attrs.get("format", ATTRS_FORMAT), ATTRS_FORMAT)
    stored = ArgGraph.from_dict(group.attrs["graph"]) if "graph" in group.attrs else ArgGraph()
    matches = match_spans(group, stored.components)
    if [(c, span.label_) for span, c in matches] == [(c, c.label) for c in stored.components]:
        return stored
    return _apply_span_edits(stored, matches)


def write_graph(doc: Doc, graph: ArgGraph, *, linked: bool = True) -> None:
    """Store a graph. With `linked=False` its relations count as not annotated, not as none."""
    if not isinstance(graph, ArgGraph):
        raise TypeError(f"Expected an ArgGraph, but got {type(graph).__name__}.")
    text = get_text(doc)
    for c in graph.components:
        if not 0 <= c.start_char < c.end_char <= len(text) or (
            text[c.start_char : c.end_char] != c.text
        ):
            raise ValueError(f"The Doc does not hold {c.text!r} at {c.start_char}:{c.end_char}.")
    check_disjoint(graph.components)
    attrs = dict(doc.spans[SPANS_KEY].attrs) if SPANS_KEY in doc.spans else {}
    attrs.update(format=ATTRS_FORMAT, graph=graph.to_dict(), linked=linked)
    write_span_group(doc, SPANS_KEY, graph.components, **attrs)
    write_attrs(doc, lost_attrs=False)


def is_linked(doc: Doc) -> bool:
    """Return whether the Doc's relations are annotated, even if as none."""
    return SPANS_KEY in doc.spans and doc.spans[SPANS_KEY].attrs.get("linked", False)


def check_disjoint(components: Iterable[Component]) -> None:
    """Raise ValueError if two of `components` overlap."""
    for a, b in pairwise(sorted(components, key=lambda c: c.start_char)):
        if b.start_char < a.end_char:
            raise ValueError(
                f"Argument components must not overlap, but {a.text!r} "
                f"({a.start_char}:{a.end_char}) and {b.text!r} ({b.start_char}:{b.end_char}) do. "
                "spacy.util.filter_spans keeps the longer of two spans."
            )


def _apply_span_edits(stored: ArgGraph, matches: list[tuple[Span, Component | None]]) -> ArgGraph:
    """Build the graph of user-edited spans, keeping the parts of `stored` that still apply."""
    new_ids = count(max((c.id for c in stored.components), default=-1) + 1)
    components = []
    for span, component in sorted(matches, key=lambda match: match[0].start):
        if not span.text:
            raise ValueError(f"doc.spans[{SPANS_KEY!r}] has an empty span at token {span.start}.")
        if component is None:
            component = Component(
                next(new_ids), span.start_char, span.end_char, span.text, span.label_
            )
        elif component.label != span.label_:
            component = replace(component, label=span.label_, score=1.0)
        components.append(component)
    check_disjoint(components)
    return with_components(stored, components)


def _get_graph(doc: Doc) -> ArgGraph | None:
    """Get `doc._.arg_graph`. Spans that lost their edges must not pass for a complete graph."""
    if SPANS_KEY in doc.spans and "graph" not in doc.spans[SPANS_KEY].attrs and has_lost_attrs(doc):
        warnings.warn(
            "doc._.arg_graph is None: Doc.from_docs and Doc.to_json keep doc.spans['arg'], but "
            "drop the relations and the other results. Run the pipeline on this Doc again, or "
            "store Docs in a DocBin.",
            stacklevel=3,
        )
        return None
    return read_graph(doc)


Doc.set_extension("arg_graph", getter=_get_graph, setter=write_graph, force=True)
