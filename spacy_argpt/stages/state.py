"""`EssayState`: everything that the stages know about one essay, and its transfer to a Doc."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from spacy.tokens import Doc
from torch import Tensor

from ..doc.extensions import read_input_hashes, write_input_hashes
from ..doc.graph_storage import is_linked, read_graph, write_graph
from ..graph import ArgGraph, Counter
from ..models.ensemble import EssayFeatures
from ..models.task_heads import TaskScores
from ..passages import DiscourseElement
from ..rubric import EssayScore, Finding, Quality
from ..runtime.bundle import ModelBundle
from ..text.layout import Layout
from ..text.lexical import Sentences

#: The Doc extension that stores each result field besides the graph.
_EXTENSIONS = {
    "discourse": "discourse_elements",
    "flags": "essay_flags",
    "score": "essay_score",
    "feedback": "essay_feedback",
    "quality": "arg_quality",
    "counters": "counter_arguments",
}
#: The fields that a prediction depends on, in dependency order. It expires if one changes.
_INPUTS = {
    "flags": ("graph",),
    "score": ("graph", "discourse", "theme", "flags"),
    "feedback": ("graph", "discourse", "theme", "flags"),
    "quality": ("score",),
}


@dataclass(eq=False)
class EssayState:
    """One essay in a batch. A result is None until its stage has run or the user has set it."""

    doc: Doc
    theme: str | None = None
    #: The Doc with the gold annotation, in training.
    reference: Any = None
    #: The word vectors (words, width), on the device.
    vectors: Tensor | None = None
    #: The output of the encoder's task heads, on the CPU, if it has any.
    task_scores: TaskScores | None = None
    off_topic_probability: float = 0.0
    features: EssayFeatures | None = None
    discourse: tuple[DiscourseElement, ...] | None = None
    graph: ArgGraph | None = None
    #: Whether the relations of `graph` are annotated, even if as none.
    is_linked: bool = False
    flags: tuple[str, ...] | None = None
    score: EssayScore | None = None
    feedback: tuple[Finding, ...] | None = None
    quality: Quality | None = None
    counters: list[Counter] | None = None
    #: The hash of the inputs of each predicted result. A result that the user set has none.
    input_hashes: dict[str, str] = field(default_factory=dict)
    _doc_values: dict[str, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def from_doc(cls, doc: Doc) -> Self:
        """Read the annotation of `doc`, without the predictions whose inputs have changed."""
        values = {name: doc._.get(extension) for name, extension in _EXTENSIONS.items()}
        values |= {"graph": read_graph(doc), "is_linked": is_linked(doc)}
        hashes = read_input_hashes(doc)
        state = cls(doc, doc._.essay_theme, **values, input_hashes=hashes, _doc_values=values)
        state.clear_expired_results()
        return state

    @property
    def layout(self) -> Layout:
        """The essay's words and paragraphs."""
        return ModelBundle.cache.get_layout(self.doc)

    @cached_property
    def sentences(self) -> Sentences:
        """The sentences of `layout`, which must have words."""
        return Sentences.from_layout(self.layout)

    @property
    def is_off_topic(self) -> bool:
        """Whether the scorer has found the essay not to be about its theme."""
        return self.off_topic_probability > 0.5

    def record_inputs(self, name: str) -> None:
        """Mark the result `name` as predicted from the current values of its inputs."""
        if name in _INPUTS:
            self.input_hashes[_EXTENSIONS[name]] = self._hash_inputs(name)

    def clear_expired_results(self) -> None:
        """Set each prediction to None whose inputs differ from the recorded ones."""
        for name in _INPUTS:
            recorded = self.input_hashes.get(_EXTENSIONS[name])
            if recorded and (getattr(self, name) is None or recorded != self._hash_inputs(name)):
                setattr(self, name, None)
                del self.input_hashes[_EXTENSIONS[name]]

    def _hash_inputs(self, name: str) -> str:
        inputs = [getattr(self, input_name) for input_name in _INPUTS[name]]
        return hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]

    def write_annotation(self, doc: Doc) -> None:
        """Write to `doc` the results that differ from those that were read."""
        if self.graph is not None and self.graph is not self._doc_values.get("graph"):
            write_graph(doc, self.graph, linked=self.is_linked)
        for name, extension in _EXTENSIONS.items():
            if (value := getattr(self, name)) is not self._doc_values.get(name):
                doc._.set(extension, value)
        doc._.ignored_passages = self.layout.ignored_passages
        write_input_hashes(doc, self.input_hashes)
