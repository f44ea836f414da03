import srsly

from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.formats import Format, read_corpus
from spacy_argpt.corpora.readers.persuade import is_held_out


def test_persuade_marks_follow_score_and_elements_of_held_out_essays(tmp_path):
    spans = [{"start": 0, "end": 9, "label": "Position"}]
    records = [
        {
            "id": str(i),
            "text": "Ban cars. Yes.",
            "prompt": "Cars",
            "score": 1 + i % 6,
            "spans": spans,
        }
        for i in range(600)
    ]
    srsly.write_gzip_jsonl(tmp_path / "train.jsonl.gz", records)
    essays = read_corpus(tmp_path, Format.persuade_marks).essays
    dev_ids = {e.id for e in read_corpus(tmp_path, Format.persuade).essays if e.split == "dev"}
    assert all(is_held_out(Essay(e.id, "", "")) and e.id not in dev_ids for e in essays)
    scores = [score for _, score in sorted({e.holistic: e.score for e in essays}.items())]
    overall = [score.overall for score in scores]
    assert len(scores) > 2 and overall == sorted(set(overall))
    assert all(score.minor["conclusion"] <= 0.5 < score.minor["major_claim"] for score in scores)


def test_argrewrite_marks_average_the_raters_of_first_drafts(tmp_path):
    ratings = dict.fromkeys(["thesis", "evidence", "organization", "fluency", "prompt"], 4)
    record = {"text": "Ban cars.", "ratings": [ratings | {"conventions": c} for c in (1, 3)]}
    drafts = [record | {"id": f"1-{draft}", "draft": draft} for draft in (1, 2)]
    srsly.write_gzip_jsonl(tmp_path / "essays.jsonl.gz", drafts)
    (essay,) = read_corpus(tmp_path, Format.argrewrite).essays
    assert (essay.score.major["structure"], essay.score.minor["standard_language"]) == (10, 3.4)
