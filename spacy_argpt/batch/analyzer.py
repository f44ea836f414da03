"""Run a pipeline over submissions, and return result rows."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import spacy
from spacy.tokens import Doc

from ..export.rows import Row, to_row
from ..extras import MissingExtraError
from ..inputs import Submission
from ..pipeline.bundle import describe_model, load_pipeline
from ..text.themes import resolve_theme
from ..weights import BUNDLED


@dataclass(frozen=True)
class Analysis:
    """The settings that affect the results."""

    model: str = BUNDLED
    #: The steps to run, with their prerequisites. If empty, all steps but the counters run.
    steps: tuple[str, ...] = ()
    counters: bool = False
    #: The default for submissions that have no theme.
    theme: str | None = None
    gpu: bool = False

    def apply_theme(self, submission: Submission) -> Submission:
        """Set the theme that `submission` is analysed with. A label counts as no theme."""
        return replace(
            submission, theme=resolve_theme(submission.theme) or resolve_theme(self.theme)
        )


class Analyzer:
    """A pipeline that is loaded with the settings in `analysis`."""

    def __init__(self, analysis: Analysis) -> None:
        if analysis.gpu:
            spacy.require_gpu()
        self.analysis = analysis
        self.nlp = load_pipeline(analysis.model, steps=analysis.steps, counters=analysis.counters)
        self.model = describe_model(self.nlp)
        self._errors: dict[int, str] = {}
        self.nlp.set_error_handler(self._record_error)  # type: ignore[arg-type]

    def __call__(self, submissions: Iterable[Submission]) -> Iterator[Row]:
        """Yield one row for each of `submissions`, in order. A failed one has an `error`."""
        pending: deque[tuple[Submission, Doc | None]] = deque()

        def generate_docs() -> Iterator[tuple[Doc, Doc]]:
            for submission in submissions:
                pending.append((submission, doc := self._make_doc(submission)))
                if doc is not None:
                    yield doc, doc

        # `pipe` omits a Doc that fails, and a custom component may return a new Doc.
        for doc, original in self.nlp.pipe(generate_docs(), as_tuples=True):
            while (head := pending.popleft())[1] is not original:
                yield self._make_error_row(*head)
            yield self._make_row(head[0], doc)
        yield from (self._make_error_row(*item) for item in pending)

    def _make_doc(self, submission: Submission) -> Doc | None:
        if submission.text is None:
            return None
        doc = self.nlp.make_doc(submission.text)
        doc._.essay_theme = self.analysis.apply_theme(submission).theme
        return doc

    def _record_error(self, name: str, pipe: Any, docs: list[Doc], error: Exception) -> None:
        if isinstance(error, OSError | MissingExtraError):
            raise error  # A missing model or an unreachable endpoint would fail every essay.
        self._errors |= {id(doc): f"{name} failed: {error}" for doc in docs}

    def _make_error_row(self, submission: Submission, doc: Doc | None) -> Row:
        cause = self._errors.pop(id(doc), "the pipeline returned no Doc.")
        return self._make_row(submission, None, submission.error or f"{submission.id}: {cause}")

    def _make_row(self, item: Submission, doc: Doc | None, error: str | None = None) -> Row:
        return to_row(item.id, item.text, doc, model=self.model, meta=item.meta, error=error)
