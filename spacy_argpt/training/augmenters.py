"""Augmenters that preserve the argument graph, which spaCy's own augmenters erase."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from spacy.language import Language
from spacy.training import Example
from spacy.util import registry

from ..corpora.essay import Essay
from ..doc.graph_storage import SPANS_KEY
from ..graph import ATTACK, SUPPORT

_TITLE = re.compile(r"[^\n]{1,200}\n\s*")


@registry.augmenters("spacy-argpt.augmenter.v1")
def make_augmenter(
    untitled: float = 0.0, unbroken: float = 0.0, contradicted: float = 0.0
) -> Callable[[Language, Example], Iterator[Example]]:
    """Set the probabilities of `drop_title`, `join_paragraphs` and `reverse_conclusion`."""
    return partial(
        _augment_example,
        {drop_title: untitled, join_paragraphs: unbroken, reverse_conclusion: contradicted},
    )


def _augment_example(
    changes: dict[Callable[[Essay], Essay], float], nlp: Language, example: Example
) -> Iterator[Example]:
    doc = example.reference
    selected = [change for change, probability in changes.items() if random.random() < probability]
    if not selected or SPANS_KEY not in doc.spans:
        yield example
        return
    essay = Essay.from_doc(doc)
    for change in selected:
        essay = change(essay)
    yield essay.to_example(nlp)


def drop_title(essay: Essay) -> Essay:
    """Remove a short first line that holds no component."""
    title = _TITLE.match(essay.text)
    first = min((c.start_char for c in essay.graph.components), default=0)
    return essay.splice(0, title.end(), "") if title and title.end() <= first else essay


def join_paragraphs(essay: Essay) -> Essay:
    """Replace each line break with a space."""
    for gap in reversed(list(re.finditer(r"[\r\n]+", essay.text))):
        essay = essay.splice(gap.start(), gap.end(), " ")
    return essay


def reverse_conclusion(essay: Essay) -> Essay:
    """Replace the last major claim with `essay.reversal`, and invert the labels of its edges."""
    if not essay.reversal or len(essay.graph.major_claims) < 2:
        return essay
    last = essay.graph.major_claims[-1]
    essay = essay.splice(last.start_char, last.end_char, essay.reversal)
    relations = tuple(
        replace(r, label=ATTACK if r.label == SUPPORT else SUPPORT)
        if last.id in (r.source.id, r.target.id)
        else r
        for r in essay.graph.relations
    )
    graph = replace(essay.graph, relations=relations)
    return replace(essay, graph=graph, reversal=None, score=None, quality=None)
