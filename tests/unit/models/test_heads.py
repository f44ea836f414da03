"""Batched heads against the same heads on single essays."""

import pytest
import spacy
import torch

from spacy_argpt.models.head_batch import HeadBatch, HeadInput
from spacy_argpt.models.heads import ComponentHead, RelationHead, SpanHead
from spacy_argpt.text.layout import build_layout
from tests.samples import MARKED, make_essay

SIZES = {"width": 8, "hidden": 6, "dropout": 0.0}
RELATIONS = {"labels": ["ATTACK", "SUPPORT"], "label_weights": {}, "links_major_claims": True}


@pytest.mark.parametrize(
    ("head_class", "settings"),
    [
        (SpanHead, {}),
        (SpanHead, {"stride": 4}),
        (ComponentHead, {"labels": ["MAJOR_CLAIM", "PREMISE"]}),
        (RelationHead, RELATIONS),
    ],
)
def test_batch_matches_single_essays(head_class, settings):
    torch.manual_seed(0)
    head, nlp = head_class(**SIZES, **settings).eval(), spacy.blank("en")
    essays = [make_essay(body) for body in MARKED]
    inputs = [HeadInput(build_layout(nlp(e.text)), e.graph.components) for e in essays]
    words, batch = [torch.randn(len(item.layout), 8) for item in inputs], HeadBatch(inputs)
    scores, expected_loss = head(torch.cat(words), batch), 0.0
    for index, actual in enumerate(head.split_scores(scores, batch)):
        single = HeadBatch([inputs[index]])
        expected = head(words[index], single)
        torch.testing.assert_close(actual, expected)
        expected_loss += head.compute_loss(expected, single, [essays[index].graph]).item()
    loss = head.compute_loss(scores, batch, [essay.graph for essay in essays])
    assert loss.item() == pytest.approx(expected_loss, rel=1e-5)
