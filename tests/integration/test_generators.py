"""Train, save and load each generator system on tiny models."""

from dataclasses import replace

import pytest
import spacy
from thinc.api import Adam, fix_random_seed

from spacy_argpt import Counter
from spacy_argpt.stages.generation.plans import Plan
from spacy_argpt.stages.generation.sampler import Sampling
from tests.samples import MARKED, make_essay

GREEDY = Sampling(top_k=1)
GOLD = [
    Counter("Few people walk home through it at night.", "The park needs lamps."),
    Counter("Hot broth costs plenty.", "The canteen should serve soup."),
]
pytestmark = pytest.mark.slow


def create_pipeline(directory, system, rank):
    nlp = spacy.blank("en")
    model = {"name": str(directory), "system": system, "rank": rank}
    pipe = nlp.add_pipe(
        "argpt_counter", config={"pretrained": None, "stance": None, "model": model}
    )
    data = [
        make_essay(body, counters=(c,)).to_example(nlp)
        for body, c in zip(MARKED, GOLD, strict=False)
    ]
    fix_random_seed(0)
    nlp.initialize(lambda: data)
    return nlp, pipe, data


@pytest.mark.parametrize(
    ("name", "system", "rank"),
    [
        *(("bart", system, 0) for system in ["one-seq", "two-seq", "pipeline", "with-conclusion"]),
        ("llama", "one-seq", 8),
    ],
)
def test_overfit_then_reload(models, tmp_path, name, system, rank):
    nlp, pipe, data = create_pipeline(models[0] / name, system, rank)
    optimizer = Adam(0.01, use_averages=False)
    for _ in range(50 if name == "bart" else 150):
        nlp.update(data, sgd=optimizer)
    nlp.to_disk(tmp_path)
    for generator in (
        pipe.stage.generator,
        spacy.load(tmp_path).get_pipe("argpt_counter").stage.generator,
    ):
        for eg, gold in zip(data, GOLD, strict=False):
            plan = Plan(gold.conclusion if system == "with-conclusion" else None)
            text = " ".join(eg.text.split())
            expected = replace(gold, stance=0)
            assert generator.generate_candidates(text, [plan] * 2, GREEDY, 0) == [expected] * 2


def test_t5_adapters_reduce_loss(models):
    nlp, pipe, data = create_pipeline(models[0] / "t5", "one-seq", 4)
    optimizer = Adam(0.01, use_averages=False)
    losses = [nlp.update(data, sgd=optimizer)["argpt_counter"] for _ in range(30)]
    assert losses[-1] < 0.7 * losses[0]
    (draft,) = pipe.stage.generator.generate_candidates(
        "Lamps help.", [Plan("Lamps are good.")], GREEDY, 0
    )
    assert draft.conclusion == "Lamps are good."


def test_without_conclusion_differs_only_in_prediction(models):
    nlp, pipe, data = create_pipeline(models[0] / "bart", "without-conclusion", 4)
    other_nlp, _, _ = create_pipeline(models[0] / "bart", "with-conclusion", 4)
    assert nlp.update(data) == other_nlp.update(data)
    assert (
        pipe.stage.generator.generate_candidates("Lamps help.", [Plan()], GREEDY, 0)[0].conclusion
        == ""
    )


def test_two_seq_has_one_encoder_and_two_decoders(models):
    names = create_pipeline(models[0] / "bart", "two-seq", 4)[1].stage.generator.named_parameters()
    parts = {(name.split(".")[0], name.split(".")[2]) for name, p in names if p.requires_grad}
    assert parts == {("counter", "encoder"), ("counter", "decoder"), ("concluder", "decoder")}
    with pytest.raises(ValueError, match="on a causal model"):
        create_pipeline(models[0] / "llama", "two-seq", 4)


def test_concept_prefix_and_seed_determine_output(models):
    generator, plans = (
        create_pipeline(models[0] / "llama", "one-seq", 4)[1].stage.generator,
        [Plan(concept="bats")],
    )
    first, repeated, other = (
        generator.generate_candidates("Lamps help.", plans, Sampling(), s) for s in (1, 1, 2)
    )
    assert first == repeated != other
    assert first[0].conclusion.startswith("Bats")
