import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_argpt.corpora.readers.marks import read_marks
from spacy_argpt.corpora.tables import read_table

RUBRIC = {"content": {"ideas": 6}, "form": {"word choice": 4}}
TABLE = 'text,ideas,word choice,theme\n"Café, at last.\nYes.",4.5,2,Food\nNo.,0,4,\n'


def read_content(tmp_path, content):
    (tmp_path / "marks.csv").write_bytes(content)
    essays = read_marks(tmp_path / "marks.csv", RUBRIC).essays
    return [(e.text.split(), e.theme, e.score.overall) for e in essays]


@pytest.mark.parametrize(
    "content",
    [
        TABLE.encode(),
        TABLE.encode("utf-8-sig"),
        TABLE.encode("utf-16"),
        TABLE.replace("\n", "\r\n").encode("cp1252"),
        f"Class 9b,,,\n\n{TABLE},,,\n\nMean:,2.25,3\n".encode(),
        ' Text ;IDEAS;Word_Choice;Theme\n"Café, at last.\nYes.";4,5; 2;Food\nNo.;0;4\n'.encode(),
    ],
)
def test_table_variants_give_same_essays(tmp_path, content):
    expected = [(["Café,", "at", "last.", "Yes."], "Food", 6.5), (["No."], None, 4)]
    assert read_content(tmp_path, content) == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4.5", "7", "line 2: ideas runs from 0 to 6"),
        ("4.5", "", "line 2: ideas must be a plain number"),
        ("4.5", "nan", "line 2: ideas must be a plain number"),
        ("No.", "No, never, ever.", "line 4 has 6 cells"),
        ("No.", '"No.', "line 4.*quotes"),
        ("No.", "", "line 4 has marks but no text"),
        ("ideas", "notions", "lacks the columns"),
        ("theme", "Ideas", "more than once"),
    ],
)
def test_invalid_table_raises_specific_error(tmp_path, old, new, message):
    with pytest.raises(ValueError, match=message):
        read_content(tmp_path, TABLE.replace(old, new).encode())


@given(
    st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0")).filter(str.strip)),
    st.sampled_from(",;\t|"),
)
def test_table_round_trips_any_text(tmp_path_factory, texts, delimiter):
    path = tmp_path_factory.getbasetemp() / "texts.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([("id", "text"), *enumerate(texts)])
    assert [row["text"] for row in read_table(path, "id", "text")] == texts
