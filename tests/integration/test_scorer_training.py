"""Training the scorer on a custom rubric."""

import csv

import pytest
import spacy
from spacy.cli.train import train
from thinc.api import Adam, fix_random_seed

from spacy_argpt import EssayScore
from spacy_argpt.corpora.readers.marks import read_marks
from spacy_argpt.corpora.readers.markup import read_essays
from spacy_argpt.metrics.marks import compute_qwk
from spacy_argpt.runtime.shim import get_shim
from spacy_argpt.stages.feature_stage import get_fold
from tests.samples import ESSAY, MARKED, ROOT, make_essay

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("on_torch")]

RUBRIC = {"content": {"ideas": 6}, "form": {"word choice": 4}}
DEV = [e for e in read_essays(ROOT / "corpus/essays").essays if e.split == "dev"]


def test_custom_rubric_trains_from_config(tmp_path):
    essays = [e for e in DEV if len(e.text.split()) < 110][:24]
    with (tmp_path / "marks.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(e.text, "One theme", 1 + 4 * (i % 2), 3, 2) for i, e in enumerate(essays)]
        csv.writer(file).writerows([("Text", "Theme", "Ideas", "Evidence", "Style"), *rows])
    overrides = {"paths.marks": str(tmp_path / "marks.csv"), "training.max_steps": 60}
    train(ROOT / "configs" / "marks.cfg", tmp_path / "out", overrides=overrides)
    nlp = spacy.load(tmp_path / "out" / "model-last")
    rubric = nlp.get_pipe("argpt_scorer").stage.rubric
    learned = [e for e in read_marks(tmp_path / "marks.csv", rubric).essays if e.split == "train"]
    scores = [(nlp(e.text)._.essay_score, e.score) for e in learned]
    assert (
        compute_qwk(
            *zip(*((a.minor["ideas"], b.minor["ideas"]) for a, b in scores if a), strict=True)
        )
        > 0.8
    )
    assert list(nlp(ESSAY)._.essay_score.major) == ["content", "form"]
    assert nlp("Too short.")._.essay_flags == ("too_short",)
    nlp.add_pipe("argpt_quality")
    with pytest.raises(ValueError, match="needs the major criteria"):
        nlp(ESSAY)


def make_tiny_scorer(tiny_model):
    fix_random_seed(0)
    nlp = spacy.blank("en")
    model = {"rubric": RUBRIC, "tok2vec": {"name": str(tiny_model)}}
    pipe = nlp.add_pipe("argpt_scorer", config={"pretrained": None, "base": None, "model": model})
    marks = ({"ideas": mark, "word choice": 2} for mark in (1, 3, 5))
    scores = (EssayScore.from_marks(minor, RUBRIC) for minor in marks)
    data = [
        make_essay(body, score=s).to_example(nlp) for body, s in zip(MARKED, scores, strict=True)
    ]
    nlp.initialize(lambda: data)
    return nlp, pipe, data


def test_encoder_is_updated_without_base(tiny_model):
    nlp, pipe, data = make_tiny_scorer(tiny_model)
    encoder = get_shim(pipe.model.get_ref("tok2vec"))
    before, optimizer = encoder.to_bytes(), Adam(0.003, use_averages=False)
    losses = [nlp.update(data, sgd=optimizer)["argpt_scorer"] for _ in range(40)]
    assert losses[-1] < losses[0] / 4
    assert encoder.to_bytes() != before
    with pytest.raises(ValueError, match="argpt_relations"):
        nlp(ESSAY)


def test_member_gets_no_gradient_from_its_fold(tiny_model):
    nlp, pipe, data = make_tiny_scorer(tiny_model)
    nlp.update(data[:1], sgd=False)
    learned = get_shim(pipe.model).network.output.weight.grad.flatten(1).any(1).tolist()
    assert learned == [fold != get_fold(data[0].reference) for fold in range(5)]
