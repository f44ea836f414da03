"""The readers of counter and stance corpora."""

import zipfile

import pytest

from spacy_argpt import Counter
from spacy_argpt.corpora.readers.counters import read_counters
from spacy_argpt.corpora.readers.stance import read_stance


def test_arguana_reader(tmp_path):
    with zipfile.ZipFile(tmp_path / "arguana.zip", "w") as archive:
        for split in "training", "test":
            debate = f"02-extracted-arguments/{split}/towns/lamps"
            archive.writestr(f"{debate}/thesis.txt", "This House would light parks")
            point = "Lamps are safe\n\nThieves shun light. [1] So do foxes.\n\n[1] A book, 2001"
            archive.writestr(f"{debate}/pro/pro01a-point.txt", point)
            archive.writestr(f"{debate}/pro/pro01b-counter.txt", "Thieves need light too. " * 30)
    (essay,) = read_counters(tmp_path / "arguana.zip").essays
    assert essay.text == "Thieves shun light. So do foxes."
    assert essay.counters == (Counter(("Thieves need light too. " * 17).strip(), "Lamps are safe"),)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "own.jsonl",
            '\ufeff\n{"Premises": "It is dark.", "conclusion": "Light it", "counter": "No."}\r\n',
        ),
        ("own.CSV", "My posts\nCounter;Conclusion;Premises\n\nNo.;Light it;It is dark.\n"),
    ],
)
def test_custom_counter_file(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    (essay,) = read_counters(tmp_path / name).essays
    assert (essay.text, essay.counters) == ("It is dark.", (Counter("No.", "Light it"),))
    (tmp_path / name).write_text(content.replace("No.", ""), encoding="utf-8")
    with pytest.raises(ValueError, match=r"line \d has no text for counter"):
        read_counters(tmp_path / name)


def write_stance_corpora(directory):
    """Write each corpus in its upstream layout, with 30 topics."""
    topics = [a + b for a in "bcdfgh" for b in ("ats", "ens", "igs", "ops", "ums")]
    files = {
        "argkp/arguments_train.csv": "arg_id,argument,topic,stance\n",
        "argkp/arguments_dev.csv": "arg_id,argument,topic,stance\n"
        + "".join(f"1,{t} are fine,We should ban {t},-1\n" for t in topics),
        "valueeval/arguments-test.tsv": "Argument ID\tConclusion\tStance\tPremise\n"
        + "".join(f'A\tWe should allow {t}\tin favor of\t"{t} help\n' for t in topics)
        + "A\tWe should ban bats\tagainst\tBats are fine.\n",
        "ibm_claim_stance/claim_stance_dataset_v1.csv": "topicText,claims.stance,"
        "claims.claimCorrectedText\nThis house would ban bats,PRO,Bats bite\n",
        "perspectrum/perspective_pool_v1.0.json": '[{"pId": 7, "text": "Bats eat midges"}]',
        "perspectrum/perspectrum_with_answers_v1.0.json": '[{"text": "Ban bats", "perspectives": '
        '[{"pids": [7], "stance_label_3": "UNDERMINE"}]}]',
    }
    for name, content in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(content)


def test_stance_readers(tmp_path):
    write_stance_corpora(tmp_path)
    essays = read_stance(tmp_path).essays
    bats = [e for e in essays if "bats" in e.counters[0].conclusion]
    assert [(e.text, e.counters[0].stance) for e in bats] == [
        ("Bats eat midges", 1),
        ("bats are fine", 1),
        ('"bats help', -1),
        ("Bats bite", -1),
    ]
    assert len({e.split for e in bats}) == 1 < len({e.split for e in essays})
