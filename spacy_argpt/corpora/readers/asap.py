"""Read the school essays of the Automated Student Assessment Prize, with their human scores."""

import csv
from dataclasses import replace
from pathlib import Path

from ...hashing import assign_split, hash_key
from ...rubric import NOT_ARGUMENT
from ..essay import Corpus, Essay

# Sets 1 and 2 are arguments, and sets 7 and 8 are stories. The others answer questions on a text.
_STORY_SETS = "7", "8"
_TEST_SETS = "2", "8"
# The sample has one essay in this many, so that ASAP does not outweigh the small corpora.
_SAMPLING_INTERVALS = {"1": 3, "2": 3, "7": 12, "8": 8}


def read_asap(
    directory: Path, keep: frozenset[str] = frozenset(), *, sample: bool = True
) -> Corpus:
    """Read the arguments, ranked by their scores, and the stories. Sets 2 and 8 are for testing.

    Args:
        directory: Contains `fold_*/test.tsv`.
        keep: Essay ids to include in the sample.
        sample: If False, read every essay of the four sets. It does not affect the splits.
    """
    corpus = Corpus(notes=["Only a sample of ASAP's arguments and stories is read."] * sample)
    for path in sorted(directory.glob("fold_*/test.tsv")):
        # Lines are parsed separately, because one essay has an unclosed quote.
        lines = path.read_text(encoding="utf-8-sig").strip().split("\n")
        header, *rows = (next(csv.reader([line], "excel-tab")) for line in lines)
        for row in (dict(zip(header, cells, strict=False)) for cells in rows):
            essay_id, interval = row["essay_id"], _SAMPLING_INTERVALS.get(row["essay_set"])
            if interval and (not sample or essay_id in keep or hash_key(essay_id) % interval == 0):
                corpus.essays.append(_build_essay(row, interval))
    return corpus


def _build_essay(row: dict[str, str], interval: int) -> Essay:
    essay_id, essay_set = row["essay_id"], row["essay_set"]
    # Scaling the buckets by `interval` makes the split independent of the sampling.
    split = assign_split(essay_id, train=4 * interval, dev=interval)
    split, prompt = "test" if essay_set in _TEST_SETS else split, f"ASAP {essay_set}"
    essay = Essay(essay_id, split, row["essay"].strip(), metadata={"prompt": prompt})
    if essay_set in _STORY_SETS:
        return replace(essay, flags=(NOT_ARGUMENT,))
    score = float(row["domain1_score"])
    # The score of set 1 is the sum of two raters' scores from 1 to 6.
    return replace(essay, rank=(prompt, score), holistic=score / 2 if essay_set == "1" else None)
