"""Read four corpora of statements for and against claims, split by topic."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import srsly
from spacy.language import Language
from spacy.training import Example
from spacy.util import logger

from ...graph import Counter
from ...hashing import assign_split
from ...text.lexical import compute_overlap, find_words, get_stems
from ..essay import Corpus, Essay
from ..tables import read_table

#: A statement, its claim, and whether it is against the claim.
Pairs = Iterator[tuple[str, str, bool]]

_MOTION = re.compile(r"^This house (?:believes(?: that)?|(would|supports|prefers)) ", re.IGNORECASE)
# These words set only a claim's polarity, so claims that differ only in them share a topic.
_POLARITY_STEMS = get_stems(
    find_words("abandon abolish adopt allow ban banned end fight house legalize limit")
)
_MAX_WORDS = 80


def read_stance(directory: Path) -> Corpus:
    """Read the corpora in `directory`, without duplicate statements."""
    corpus, seen = Corpus(), set()
    for name, read in _READERS.items():
        if not (directory / name).is_dir():
            corpus.notes.append(f"Skipped the stance corpus {name}: {directory / name} is missing.")
            continue
        for statement, claim, against in read(directory / name):
            words = tuple(find_words(statement))
            if 0 < len(words) <= _MAX_WORDS and words not in seen:
                seen.add(words)
                counter = Counter(statement, claim, 1.0 if against else -1.0)
                essay = Essay(name, split_by_topic(claim), statement, counters=(counter,))
                corpus.essays.append(essay)
    return replace(corpus, essays=_remove_similar_topics(corpus.essays))


def _remove_similar_topics(essays: list[Essay]) -> list[Essay]:
    """Remove the training pairs whose claim paraphrases a dev or test claim."""
    splits = {e.counters[0].conclusion: e.split for e in essays}
    held_out = {_get_topic(claim) for claim, split in splits.items() if split != "train"}
    similar = {
        c for c in splits if any(compute_overlap(_get_topic(c), topic) >= 0.5 for topic in held_out)
    }
    return [e for e in essays if e.split != "train" or e.counters[0].conclusion not in similar]


@cache
def _get_topic(claim: str) -> frozenset[str]:
    return get_stems(find_words(claim)) - _POLARITY_STEMS


def split_by_topic(claim: str) -> str:
    """Assign 10% of the topics each to dev and test, consistently across corpora."""
    return assign_split(" ".join(sorted(_get_topic(claim))), train=8, dev=1, test=1)


def _read_perspectrum(directory: Path) -> Pairs:
    texts = {p["pId"]: p["text"] for p in srsly.read_json(directory / "perspective_pool_v1.0.json")}
    for claim in srsly.read_json(directory / "perspectrum_with_answers_v1.0.json"):
        for group in claim["perspectives"]:
            if (label := group["stance_label_3"]) in ("SUPPORT", "UNDERMINE"):
                yield from ((texts[i], claim["text"], label == "UNDERMINE") for i in group["pids"])


def _read_argkp(directory: Path) -> Pairs:
    for path in sorted(directory.rglob("arguments_*.csv"), key=lambda path: path.name):
        for row in read_table(path, "argument", "topic", "stance"):
            yield row["argument"], row["topic"], row.get_number("stance") < 0


def _read_valueeval(directory: Path) -> Pairs:
    for path in sorted(directory.glob("arguments-*.tsv")):
        # The files quote nothing, though some premises start with a quotation mark.
        for line in path.read_text(encoding="utf-8").strip().split("\n")[1:]:
            _, claim, stance, statement = line.split("\t")[:4]
            yield statement.strip(), claim, stance == "against"


def _read_ibm(directory: Path) -> Pairs:
    columns = "claims_claimcorrectedtext", "topictext", "claims_stance"
    for row in read_table(directory / "claim_stance_dataset_v1.csv", *columns):
        statement, motion, stance = (row[column] for column in columns)
        claim = _MOTION.sub(
            lambda m: "" if not m[1] else "We should " if m[1] == "would" else m[0], motion
        )
        yield statement, claim, stance == "CON"


_READERS = {
    "perspectrum": _read_perspectrum,
    "argkp": _read_argkp,
    "valueeval": _read_valueeval,
    "ibm_claim_stance": _read_ibm,
}


def make_stance_reader(
    path: Path, split: str, limit: int = 0
) -> Callable[[Language], Iterator[Example]]:
    """Read one split in a fixed random order, up to `limit` pairs unless that is 0."""
    return partial(_read_examples, Path(path), split, limit)


def _read_examples(directory: Path, split: str, limit: int, nlp: Language) -> Iterator[Example]:
    corpus = read_stance(directory)
    for note in corpus.notes:
        logger.warning(note)
    essays = [essay for essay in corpus.essays if essay.split == split]
    if not essays:
        raise ValueError(f"{directory} has no {split} pairs of any of {list(_READERS)}.")
    random.Random(0).shuffle(essays)
    for essay in essays[: limit or None]:
        example = essay.to_example(nlp)
        example.predicted._.counter_arguments = [replace(c, stance=0.0) for c in essay.counters]
        yield example
