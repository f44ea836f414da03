"""The types that every corpus reader returns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from ..doc.extensions import read_source, write_source
from ..doc.graph_storage import SPANS_KEY, is_linked, read_graph, write_graph
from ..graph import ArgGraph, Component, Counter, Relation, with_components
from ..passages import DiscourseElement
from ..rubric import EssayScore, Quality

SPLITS = ("train", "dev", "test")
#: Sentinel for components that are not annotated, as opposed to annotated as none.
UNKNOWN_GRAPH = ArgGraph()

_Passage = TypeVar("_Passage", Component, DiscourseElement)


@dataclass(frozen=True)
class Essay:
    """An annotated text. A None layer is not annotated, nor are relations unless `linked`."""

    id: str
    split: str
    text: str
    graph: ArgGraph = UNKNOWN_GRAPH
    linked: bool = True
    #: A replacement for the last major claim that takes the opposite stance.
    reversal: str | None = None
    #: Which of "components", "relations" and "marks" a model labelled.
    model_labelled: tuple[str, ...] = ()
    theme: str | None = None
    score: EssayScore | None = None
    quality: str | None = None
    #: The reasons to decline the text.
    flags: tuple[str, ...] = ()
    #: A scale's name and a score, which is comparable only with other scores on that scale.
    rank: tuple[str, float] | None = None
    #: Essays of one group, such as those on one theme, stay in one fold of a cross-validation.
    group: str | None = None
    counters: tuple[Counter, ...] = ()
    discourse: tuple[DiscourseElement, ...] | None = None
    #: The human holistic score, from 1 to 6.
    holistic: float | None = None
    #: Properties of the text or its writer, such as "prompt", "genre" and "ell".
    metadata: dict[str, str] = field(default_factory=dict, hash=False)

    def to_doc(self, nlp: Language) -> Doc:
        """Return the essay as a reference Doc."""
        doc = nlp.make_doc(self.text)
        if self.graph is not UNKNOWN_GRAPH:
            write_graph(doc, self.graph, linked=self.linked)
            doc.spans[SPANS_KEY].attrs.update(
                id=self.id, reversal=self.reversal, model_labelled=self.model_labelled
            )
        doc._.essay_theme, doc._.essay_score, doc._.essay_flags = self.theme, self.score, self.flags
        if self.counters:
            doc._.counter_arguments = self.counters
        if self.quality:
            doc._.arg_quality = Quality.from_label(self.quality)
        doc._.discourse_elements = self.discourse
        write_source(
            doc,
            id=self.id,
            rank=self.rank,
            group=self.group,
            by_model="marks" in self.model_labelled,
            holistic=self.holistic,
            metadata=dict(self.metadata),
        )
        return doc

    def to_example(self, nlp: Language) -> Example:
        """Return the essay as a training example, with the theme set on both Docs."""
        predicted = nlp.make_doc(self.text)
        predicted._.essay_theme = self.theme
        return Example(predicted, self.to_doc(nlp))

    @classmethod
    def from_doc(cls, doc: Doc) -> "Essay":
        """Read the essay from a reference Doc. Its split is "train"."""
        source, quality = read_source(doc), doc._.arg_quality
        attrs = doc.spans[SPANS_KEY].attrs if SPANS_KEY in doc.spans else {}
        layers = [*attrs.get("model_labelled", ()), *["marks"] * source.get("by_model", False)]
        return cls(
            source.get("id", ""),
            "train",
            doc.text,
            read_graph(doc) or UNKNOWN_GRAPH,
            SPANS_KEY not in doc.spans or is_linked(doc),
            attrs.get("reversal"),
            model_labelled=tuple(dict.fromkeys(layers)),
            theme=doc._.essay_theme,
            score=doc._.essay_score,
            quality=quality and quality.label,
            flags=doc._.essay_flags or (),
            rank=tuple(rank) if (rank := source.get("rank")) else None,
            group=source.get("group"),
            counters=tuple(doc._.counter_arguments or ()),
            discourse=doc._.discourse_elements,
            holistic=source.get("holistic"),
            metadata=dict(source.get("metadata", {})),
        )

    def splice(self, start: int, end: int, replacement: str) -> "Essay":
        """Replace `text[start:end]`, move the annotated offsets, and drop emptied passages."""
        text = self.text[:start] + replacement + self.text[end:]
        shift = len(text) - len(self.text)

        def shift_passages(passages: Iterable[_Passage]) -> Iterator[_Passage]:
            for p in passages:
                is_shifted = p.start_char > start or p.start_char == end
                first = max(p.start_char, end) + shift if is_shifted else p.start_char
                stop = max(p.end_char, end) + shift if p.end_char > start else p.end_char
                if first < stop:
                    yield replace(p, start_char=first, end_char=stop, text=text[first:stop])

        graph, discourse = self.graph, self.discourse and tuple(shift_passages(self.discourse))
        if graph is not UNKNOWN_GRAPH:
            graph = with_components(graph, list(shift_passages(graph.components)))
        return replace(self, text=text, graph=graph, discourse=discourse)


@dataclass
class Corpus:
    """The essays that a reader found, with a note for each item that it changed or skipped."""

    essays: list[Essay] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def save(self, nlp: Language, directory: Path, name: str) -> None:
        """Write `directory/<split>/<name>.spacy` for non-empty splits, and delete the others."""
        for split in SPLITS:
            path = directory / split / f"{name}.spacy"
            if docs := [essay.to_doc(nlp) for essay in self.essays if essay.split == split]:
                path.parent.mkdir(parents=True, exist_ok=True)
                DocBin(docs=docs).to_disk(path)
            else:
                path.unlink(missing_ok=True)


Offsets = tuple[int, int]


def build_graph(
    text: str, labels: dict[Offsets, str], edges: Iterable[tuple[Offsets, Offsets, str]] = ()
) -> ArgGraph:
    """Build a graph from labelled offsets, numbering its components in text order."""
    components = {
        (start, end): Component(i, start, end, text[start:end], labels[start, end])
        for i, (start, end) in enumerate(sorted(labels))
    }
    relations = (Relation(components[a], components[b], label) for a, b, label in edges)
    return ArgGraph(tuple(components.values()), tuple(relations))
