import pickle
import re

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.text.layout import build_layout
from spacy_argpt.text.tokenization import limit_chunk_length, split_words
from tests.samples import ESSAY

DEFAULT = spacy.blank("en")
LIMITED = spacy.blank("en")
limit_chunk_length(LIMITED)


def get_token_texts(doc):
    return [token.text for token in doc]


@pytest.mark.parametrize("affix", ["!", "(", "'s", "?!", "US$", "\U0001f642", "a:"])
def test_long_affix_run_is_one_token(affix):
    run = affix * 6000
    doc = LIMITED(f"Stop {run} now.")
    assert get_token_texts(doc) == ["Stop", run, "now", "."]


def test_ordinary_text_keeps_its_tokens():
    text = f"{ESSAY} Wow{'!' * 50} (https://example.org/{'a' * 150})."
    assert get_token_texts(LIMITED(text)) == get_token_texts(DEFAULT(text))


def test_limit_survives_serialization():
    restored = spacy.blank("en").from_bytes(LIMITED.to_bytes())
    for tokenizer in restored.tokenizer, pickle.loads(pickle.dumps(LIMITED.tokenizer)):
        assert len(tokenizer("!" * 300)) == 1


def test_existing_token_match_is_extended_once():
    nlp = spacy.blank("en")
    nlp.tokenizer.token_match = re.compile(r"#\w+").fullmatch
    limit_chunk_length(nlp)
    token_match = nlp.tokenizer.token_match
    limit_chunk_length(nlp)
    assert nlp.tokenizer.token_match is token_match
    assert get_token_texts(nlp(f"#tag {'!' * 300}")) == ["#tag", "!" * 300]


def test_layout_reads_every_word_of_long_chunk():
    layout = build_layout(LIMITED("Buy " + "pears," * 50 + "plums" + "!" * 6000))
    assert layout.words == ["Buy", *["pears", ","] * 50, "plums", "!" * 40]


@given(st.lists(st.sampled_from([*ESSAY.split(), "can't", "(U.S.)", "5km", "\n"])))
def test_split_words_agrees_with_spacy(chunks):
    text = " ".join(chunks)
    assert split_words(text) == [(t.idx, len(t)) for t in DEFAULT(text) if not t.is_space]
