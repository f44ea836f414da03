import random
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.corpora.readers.markup import read_essays
from spacy_argpt.training.corruption import CORRUPTIONS, EssayCorruptor, generate_corruptions
from tests.samples import ROOT

DEV = [e for e in read_essays(ROOT / "corpus/essays").essays if e.split == "dev"]


@given(st.sampled_from(DEV), st.randoms(use_true_random=True))
def test_corrupted_copies_have_no_labels(sample, rng):
    for name, copy, _ in generate_corruptions(sample, EssayCorruptor(rng, DEV, ["So it goes."])):
        assert (copy.score, copy.quality, copy.group) == (None, None, sample.group)
        before, after = len(sample.text.split()), len(copy.text.split())
        if name.startswith("drop"):
            assert 0 < after < before
        elif name in ("shuffle_sentences", "shuffle_words"):
            assert sorted(copy.text.split()) == sorted(sample.text.split())


def test_each_corruption_changes_the_input():
    sample = replace(next(e for e in DEV if e.reversal and len(e.text) > 1000), theme="Mine")
    copies = [
        copy
        for _, copy, _ in generate_corruptions(
            sample, EssayCorruptor(random.Random(0), DEV, ["So it goes."])
        )
    ]
    assert (
        len({(tuple(e.text.split()), e.theme) for e in [sample, *copies]}) == len(CORRUPTIONS) + 3
    )
