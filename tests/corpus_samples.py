"""Small corpora that several test modules use."""

import zipfile
from dataclasses import replace

from spacy_argpt.rubric import CRITERIA, EssayScore, get_minor_points
from tests.samples import FIXTURES, MARKED, make_essay


def write_aae2(directory):
    """The brat fixture in AAE2's packaging: twice as it is, and once with another ending."""
    directory.mkdir()
    text, annotation = ((FIXTURES / "brat" / f"bikes.{end}").read_text() for end in ("txt", "ann"))
    with zipfile.ZipFile(directory / "brat-project-final.zip", "w") as archive:
        for name, ending in ("a", ""), ("b", ""), ("c", "The end."):
            archive.writestr(f"brat-project-final/{name}.txt", text + ending)
            archive.writestr(f"brat-project-final/{name}.ann", annotation)
    (directory / "train-test-split.csv").write_bytes(
        b'"ID";"SET"\r"a";"TRAIN"\r"b";"TEST"\r"c";"TRAIN"'
    )
    return directory


def write_asap(directory):
    """Five files in ASAP's layout, with an unclosed quote and a short row."""
    for fold in range(5):
        lines = ["\ufeffessay_id\tessay_set\tessay\tDK_1\tdomain1_score\ttrait1_score"]
        lines += [f'{fold}0\t4\t"Never closed\t1\t1']
        lines += [f'{fold}{n}\t{n}\t"Dear @CAPS1, say ""no""."\t1\t{fold + 2}' for n in (1, 2, 7)]
        (directory / f"fold_{fold}").mkdir(parents=True)
        (directory / f"fold_{fold}" / "test.tsv").write_text("\n".join(lines), encoding="utf-8")


VERDICTS = "GOOD", "BAD", "UGLY"


def make_score(points):
    return EssayScore.from_marks(dict.fromkeys(get_minor_points(CRITERIA), points))


ESSAYS = [
    replace(
        make_essay(
            f"{MARKED[i % 3]} Signed, Zoë {i}.",
            score=make_score(i % 5 / 2),
            quality=VERDICTS[i % 3],
        ),
        id=f"{i:02}",
        theme=f"=Street {i // 2}, café",
    )
    for i in range(20)
]
