"""PERSUADE, prose and ASAP, and the Essay fields that they set."""

import csv
import gzip
import json
from dataclasses import replace
from itertools import pairwise

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_argpt import DiscourseElement
from spacy_argpt.corpora.essay import UNKNOWN_GRAPH, Corpus, Essay
from spacy_argpt.corpora.formats import read_corpus
from spacy_argpt.corpora.readers.asap import read_asap
from spacy_argpt.corpora.readers.persuade import read_persuade
from spacy_argpt.corpora.readers.prose import read_prose
from spacy_argpt.hashing import assign_split
from tests.corpus_samples import write_asap

TEXT = 'Cars pollute. "Walk," I say.\n\nIt isn\'t far.'
SPANS = [
    {"start": 1, "end": 15, "label": "Position", "effectiveness": "Effective"},
    {"start": 10, "end": 26, "label": "Claim", "effectiveness": "Ineffective"},
    {"start": 28, "end": 32, "label": "Unannotated", "effectiveness": None},
    {"start": 33, "end": 99, "label": "Concluding Statement", "effectiveness": None},
]
RECORD = {"id": "A", "prompt": "Car-free cities", "score": 4, "text": TEXT, "ell": True}


def write_jsonl(path, *records):
    path.write_bytes(gzip.compress("\n".join(map(json.dumps, records)).encode()))
    return path


def test_persuade_snaps_and_clips_spans(tmp_path):
    (essay,) = read_persuade(write_jsonl(tmp_path / "a.jsonl.gz", RECORD | {"spans": SPANS})).essays
    assert [(e.text, e.label, e.effectiveness) for e in essay.discourse] == [
        ("Cars pollute.", "POSITION", 1),
        ('"Walk," I say.', "CLAIM", 0),
        ("isn't far.", "CONCLUDING_STATEMENT", None),
    ]
    assert (essay.split, essay.theme, essay.holistic) == ("test", "Car-free cities", 4)
    assert essay.metadata == {"prompt": "Car-free cities", "ell": "yes"}


def test_persuade_csv_equals_jsonl(tmp_path):
    header = ["essay_id_comp", "full_text", "holistic_essay_score", "prompt_name", "ell_status"]
    header += [f"discourse_{name}" for name in ("start", "end", "type", "effectiveness")]
    rows = [["A", TEXT, 4, "Car-free cities", "Yes", *span.values()] for span in SPANS]
    with (path := tmp_path / "train.csv").open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    actual = read_persuade(tmp_path)
    assert actual == read_persuade(write_jsonl(tmp_path / "a.jsonl.gz", RECORD | {"spans": SPANS}))
    path.write_text("essay_id,text\n")
    with pytest.raises(ValueError, match=r"lacks PERSUADE's columns.*full_text"):
        read_persuade(path)


@settings(max_examples=50)
@given(st.text("ab .'\n", max_size=20), st.lists(st.tuples(*[st.integers(0, 25)] * 2), max_size=4))
def test_persuade_spans_are_disjoint_and_inside_text(tmp_path_factory, text, offsets):
    spans = [{"start": start, "end": end, "label": "Claim"} for start, end in offsets]
    path = tmp_path_factory.getbasetemp() / "spans.jsonl.gz"
    (essay,) = read_persuade(write_jsonl(path, RECORD | {"text": text, "spans": spans})).essays
    assert all(text[e.start_char : e.end_char] == e.text.strip() != "" for e in essay.discourse)
    assert all(a.end_char <= b.start_char for a, b in pairwise(essay.discourse))


def test_prose_keeps_only_non_argumentative_genres(tmp_path):
    genres = "fiction", "essay", "speech"
    write_jsonl(tmp_path / "gum.jsonl.gz", *({"id": g, "genre": g, "text": "x"} for g in genres))
    write_jsonl(tmp_path / "recipes.jsonl.gz", {"id": "soup", "text": "Stir."})
    assert [(e.metadata["genre"], e.flags) for e in read_prose(tmp_path).essays] == [
        ("fiction", ("not_argument",)),
        ("recipe", ("not_argument",)),
    ]


def test_asap_sample_is_subset_with_same_splits(tmp_path):
    write_asap(tmp_path)
    essays = read_asap(tmp_path, sample=False).essays
    assert len(essays) == 15 and set(read_asap(tmp_path).essays) < set(essays)
    assert {e.id: e.holistic for e in essays if e.id[0] == "4"} == {"41": 3, "42": None, "47": None}


def test_hash_split_matches_release_0_3_1():
    splits = [assign_split(str(i), train=8, dev=1, test=1) for i in range(5)]
    assert splits == ["train", "train", "train", "test", "train"]


def test_discourse_survives_splice_and_docbin(tmp_path):
    elements = DiscourseElement(0, 3, "A b", "LEAD"), DiscourseElement(4, 7, "c d", "CLAIM", 1, 0.5)
    essay = Essay("x", "dev", "A b c d", discourse=elements, holistic=3.5, metadata={"ell": "no"})
    spliced = essay.splice(2, 5, "e").splice(0, 0, "Hi ")
    assert [(e.start_char, e.text) for e in spliced.discourse] == [(3, "A e"), (6, " d")]
    assert [e.text for e in essay.splice(0, 4, "").discourse] == ["c d"]
    assert spliced.graph is UNKNOWN_GRAPH
    essays = [essay, replace(essay, discourse=()), replace(essay, discourse=None, holistic=None)]
    Corpus(essays).save(spacy.blank("en"), tmp_path, "x")
    assert read_corpus(tmp_path).essays == essays


@pytest.mark.parametrize("read_records", [read_persuade, read_prose])
def test_missing_jsonl_key_is_reported_with_line(tmp_path, read_records):
    (path := tmp_path / "essays.jsonl").write_text('{"genre": "news", "text": "Rain fell."}')
    with pytest.raises(ValueError, match=r"line 1 lacks the keys \['id'"):
        read_records(path)
