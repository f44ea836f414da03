import csv
import shutil

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.readers.argpt import read_argpt
from spacy_argpt.corpora.readers.asap import read_asap
from spacy_argpt.corpora.readers.brat import parse_brat, read_aae2, read_brat, to_argpt_scheme
from spacy_argpt.corpora.readers.microtexts import read_microtexts
from spacy_argpt.doc.graph_storage import is_linked
from spacy_argpt.training.augmenters import make_augmenter
from tests.corpus_samples import write_aae2, write_asap
from tests.samples import FIXTURES, MARKED, get_graph_structure, make_essay, make_examples
from tests.strategies import annotated_texts

ARGPT, EDGES = FIXTURES / "argpt" / "v2", FIXTURES / "argpt" / "edges.csv"


def get_edges(item):
    return [(r.source.id, r.label, r.target.id) for r in item.graph.relations]


def test_argpt_locates_components_and_restores_paragraphs():
    corpus = read_argpt(ARGPT)
    tea, moon, bees = corpus.essays
    assert [e.split for e in corpus.essays] == ["train", "dev", "test"]
    assert [line[:6] for line in tea.text.splitlines()] == ["Tea is", "It was", "In sho"]
    assert [c.start_char for c in tea.graph.major_claims] == [0, tea.text.rindex("Tea")]
    assert moon.graph.components[1].text == "it has next to no air"
    assert len(bees.graph.components) == 2
    assert any("Essay 3" in note and "wasps sing" in note for note in corpus.notes)
    assert not any(e.linked for e in corpus.essays)


def test_argpt_prefers_human_edges_to_model_labelled_ones(tmp_path):
    tea = read_argpt(ARGPT, EDGES).essays[0]
    assert get_edges(tea) == [(1, "SUPPORT", 0), (2, "ATTACK", 0), (3, "SUPPORT", 0)]
    assert tea.model_labelled == ("relations",)
    directory = shutil.copytree(ARGPT, tmp_path / "v2")
    vague, china = (tea.graph.components[i].text for i in (2, 1))
    with (directory / "argument_relations.csv").open("w", newline="") as file:
        csv.writer(file).writerows(
            [
                ("", "text_id", "source_tokens", "target_tokens", "labels", "split"),
                (0, 1, vague, china, "Attack", "TRAIN"),
                (1, 1, china, vague, "None", "TRAIN"),
                (2, 1, "coffee is bitter", china, "support", "TRAIN"),
                (3, 2, "t has next to no air", "The Moon has no weather", "support", "VAL"),
            ]
        )
    corpus = read_argpt(directory, EDGES)
    tea, moon, bees = corpus.essays
    assert (get_edges(tea), tea.model_labelled) == ([(2, "ATTACK", 1)], ())
    assert get_edges(moon) == [(1, "SUPPORT", 0)]
    assert not bees.linked
    assert any("coffee is bitter" in note for note in corpus.notes)


def test_brat_converts_to_argpt_scheme():
    corpus = read_brat(FIXTURES / "brat")
    (own,), (mapped,) = corpus.essays, to_argpt_scheme(corpus.essays)
    assert not corpus.notes
    assert [c.label for c in own.graph.components][:3] == ["MAJOR_CLAIM", "CLAIM", "PREMISE"]
    assert get_edges(own) == [(1, "SUPPORT", 0), (3, "ATTACK", 0), (2, "SUPPORT", 1)]
    assert {c.label for c in mapped.graph.components} == {"MAJOR_CLAIM", "PREMISE"}
    assert get_edges(mapped) == [*get_edges(own), (4, "SUPPORT", 0)]


def test_argpt_scheme_keeps_graph_unannotated():
    (essay,) = to_argpt_scheme([Essay("a", "train", "Cats purr.")])
    assert essay.to_doc(spacy.blank("en"))._.arg_graph is None


def test_brat_reports_skipped_lines():
    lines = b"T1\tClaim 0 4\tCats\r\nT2\tClaim 5 6;7 9\tp rr\r\nR1\tsupports Arg1:T2 Arg2:T1"
    notes = []
    essay = parse_brat("x", b"Cats purr", lines, notes)
    assert [c.text for c in essay.graph.components] == ["Cats"]
    assert len(notes) == 2


def test_brat_rejects_mismatched_offsets():
    with pytest.raises(ValueError, match="other line ends"):
        parse_brat("x", b"Yes\r\nCats purr", b"T1\tClaim 4 8\tCats", [])


@given(annotated_texts())
def test_brat_round_trip(case):
    text, graph = case
    lines = [f"T{c.id}\t{c.label} {c.start_char} {c.end_char}\t{c.text}" for c in graph.components]
    lines += [f"R1\t{r.label} Arg1:T{r.source.id} Arg2:T{r.target.id}" for r in graph.relations]
    assert parse_brat("x", text.encode(), "\n".join(lines).encode(), []).graph == graph


def test_aae2_removes_training_copy_of_test_essay(tmp_path):
    corpus = read_aae2(write_aae2(tmp_path / "aae2"))
    assert {e.id: e.split for e in corpus.essays} == {"b": "test", "c": "train"}
    assert corpus.notes == ["a: left out, as it repeats b."]


def test_microtexts_resolve_edges_that_point_at_edges():
    (text,) = read_microtexts(FIXTURES / "microtexts").essays
    assert get_edges(text) == [
        (0, "ATTACK", 2),
        (1, "ATTACK", 0),
        (3, "SUPPORT", 2),
        (4, "SUPPORT", 2),
    ]
    assert [c.text for c in text.graph.major_claims] == ["The bridge should stay free"]
    assert text.graph.components[0].text == "a toll would pay for repairs"


@given(annotated_texts(), st.text("ab \n", max_size=5), st.data())
def test_splice_between_components_preserves_graph(case, words, data):
    text, graph = case
    at = data.draw(
        st.sampled_from([0, *(n for c in graph.components for n in (c.start_char, c.end_char))])
    )
    assert get_graph_structure(
        Essay("x", "train", text, graph).splice(at, at, words).graph
    ) == get_graph_structure(graph)


def test_augmenter_keeps_graph_aligned_with_text():
    nlp = spacy.blank("en")
    (example,) = make_examples(nlp, ["Lamps\n\n" + MARKED[0]], reversal="the park must stay dark")
    (changed,) = make_augmenter(untitled=1, unbroken=1, contradicted=1)(nlp, example)
    expected = make_essay(
        MARKED[0].replace("+M1: the paths should be lit", "-M1: the park must stay dark")
    )
    assert changed.predicted.text == expected.text.replace("\n", " ")
    assert changed.reference._.arg_graph == expected.graph
    (unlinked,) = make_augmenter(unbroken=1)(nlp, make_examples(nlp, linked=False)[0])
    assert not is_linked(unlinked.reference)


def test_asap_parses_irregular_rows(tmp_path):
    write_asap(tmp_path)
    essays = {e.id: e for e in read_asap(tmp_path, frozenset({"10", "11", "42", "37"})).essays}
    assert (essays["11"].text, essays["11"].rank) == ('Dear @CAPS1, say "no".', ("ASAP 1", 3))
    assert (essays["42"].split, essays["37"].flags) == ("test", ("not_argument",))
    assert "10" not in essays


def test_argpt_reads_scores_and_verdicts():
    first = read_argpt(FIXTURES / "argpt" / "v2").essays[0]
    assert (first.score.overall, first.score.minor["direct"], first.quality) == (9, 1.5, "GOOD")
