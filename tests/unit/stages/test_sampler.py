"""Batched sampling on tiny models."""

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_argpt.baselines.alshomary import Seq2SeqStep
from spacy_argpt.stages.generation.sampler import BatchDecoder, CausalStep, Sampling

GREEDY = Sampling(top_k=1)


@pytest.mark.parametrize("name", ["bart", "t5", "llama"])
@settings(max_examples=8)
@given(st.lists(st.lists(st.integers(5, 200), min_size=1, max_size=6), min_size=1, max_size=4))
@torch.no_grad()
def test_batch_decoder_matches_unbatched_decoding(models, name, prefixes):
    model, tokenizer, prompt = models[1][name], models[2], [0, 17, 45, 99]
    states = None if name == "llama" else model.get_encoder()(torch.tensor([prompt]))[0]

    def decode_reference(ids, count):
        for _ in range(count):
            if states is None:
                logits = model(torch.tensor([prompt + ids])).logits
            else:
                logits = model(encoder_outputs=(states,), decoder_input_ids=torch.tensor([ids]))[0]
            if (choice := int(logits[0, -1].argmax())) == tokenizer.eos_token_id:
                return
            ids.append(choice)

    step = CausalStep(model, prompt) if states is None else Seq2SeqStep(model, states)
    decoder = BatchDecoder(step, tokenizer, GREEDY, torch.Generator())
    decoder._should_stop = lambda ids, length: len(ids) >= length
    rows = [[] for _ in prefixes]
    for turn in prefixes, prefixes[::-1]:
        expected = []
        for row, ids in enumerate(turn):
            decoder.append_ids(row, ids)
            start = len(rows[row]) + len(ids)
            rows[row] += ids
            decode_reference(rows[row], 4)
            expected.append(tokenizer.decode(rows[row][start:], skip_special_tokens=True))
        assert decoder.decode_rows(range(len(rows)), 4) == expected


def test_top_p_and_top_k_exclude_unlikely_ids():
    logits = torch.tensor([[0.05, 0.5, 0.15, 0.3]]).log().expand(500, -1)
    assert set(Sampling(top_p=0.75).sample_ids(logits, torch.Generator())) == {1, 3}
    assert set(Sampling(top_p=1, top_k=3).sample_ids(logits, torch.Generator())) == {1, 2, 3}
