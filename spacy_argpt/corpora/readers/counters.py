"""Read arguments with their conclusions and counters: ArguAna, our corpus or a user's file."""

import random
import re
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from spacy.language import Language
from spacy.training import Example
from spacy.util import logger

from ...graph import Counter
from ...hashing import assign_split
from ...inputs.columns import normalize_header
from ...inputs.source import read_text
from ...jsonl import Record, parse_lines
from ...text.lexical import find_words, split_sentences
from ..essay import Corpus, Essay
from ..tables import read_table
from .markup import read_essays, read_lists
from .stance import split_by_topic

_COLUMNS = "premises", "conclusion", "counter"
_CITATION = re.compile(r"\s*\[(?:\d+|[ivx]+)\]")
_REFERENCES = re.compile(
    r"^\s*(?:\[(?:\d+|[ivx]+)\]|\d{1,2}\.? +\S.*\b(?:19|20)\d\d\b)", re.MULTILINE
)
# ArguAna's counters are long, so training uses their first sentences, up to this many words.
_COUNTER_WORDS = 70


def read_counters(path: Path) -> Corpus:
    """Read ArguAna's archive, a directory in the inline markup, or a JSONL or CSV file."""
    if path.is_dir():
        essays = read_essays(path).essays + read_lists(path).essays
        return Corpus([essay for essay in essays if essay.counters])
    return read_arguana(path) if path.suffix.lower() == ".zip" else _read_counter_table(path)


def read_arguana(path: Path) -> Corpus:
    """Read each distinct point once, and split by the debate's thesis, as debates recur."""
    corpus, seen = Corpus(), set()
    with zipfile.ZipFile(path) as archive:
        names = {name for name in archive.namelist() if "02-extracted-arguments/" in name}

        def read_member(name: str) -> str:
            return archive.read(name).decode("utf-8", "replace").strip() if name in names else ""

        for name in sorted(name for name in names if name.endswith("a-point.txt")):
            title, _, body = read_member(name).partition("\n")
            premises = _remove_references(body)
            rebuttal = _remove_references(read_member(name.replace("a-point", "b-counter")))
            reply = _truncate_sentences(rebuttal)
            thesis = read_member(name.rsplit("/", 2)[0] + "/thesis.txt").partition("\n")[0]
            if premises and reply and (key := tuple(find_words(premises)[:30])) not in seen:
                seen.add(key)
                counter = Counter(reply, _CITATION.sub("", title).strip())
                essay = Essay(name, split_by_topic(thesis), premises, counters=(counter,))
                corpus.essays.append(essay)
    return corpus


def read_arguana_points(path: Path) -> Corpus:
    """Read ArguAna's points as short arguments, each with its conclusion as the first line."""
    corpus = Corpus()
    for point in read_arguana(path).essays:
        text = f"{point.counters[0].conclusion}\n{point.text}"
        corpus.essays.append(Essay(point.id, point.split, text))
    return corpus


def _remove_references(text: str) -> str:
    return _CITATION.sub("", _REFERENCES.split(text, maxsplit=1)[0]).strip()


def _truncate_sentences(text: str) -> str:
    words: list[str] = []
    for sentence in map(str.split, split_sentences(text)):
        if len(words) + len(sentence) > _COUNTER_WORDS:
            break
        words += sentence
    return " ".join(words)


def _read_counter_table(path: Path) -> Corpus:
    """Read premises, conclusion and counter from each row. A tenth of the conclusions are dev."""
    corpus = Corpus()
    is_json = path.suffix.lower() in (".jsonl", ".ndjson")
    rows = _read_jsonl(path) if is_json else ((r.location, r) for r in read_table(path, *_COLUMNS))
    for location, row in rows:
        if missing := [k for k in _COLUMNS if not (isinstance(row.get(k), str) and row[k].strip())]:
            raise ValueError(f"{location} has no text for {' or '.join(missing)}.")
        premises, conclusion, counter = (row[column].strip() for column in _COLUMNS)
        split = assign_split(conclusion.casefold(), train=9, dev=1)
        essay = Essay(location, split, premises, counters=(Counter(counter, conclusion),))
        corpus.essays.append(essay)
    return corpus


def _read_jsonl(path: Path) -> Iterator[tuple[str, Record]]:
    for location, record in parse_lines(re.split(r"\r\n?|\n", read_text(path)), path):
        yield location, {normalize_header(key): value for key, value in record.items()}


def make_counters_reader(
    paths: list[str], split: str, limits: list[int] | None = None
) -> Callable[[Language], Iterator[Example]]:
    """Read one split, shuffled. `limits` has the most arguments to take from each path, or 0."""
    return partial(_read_examples, dict(zip(paths, limits or [0] * len(paths), strict=True)), split)


def _read_examples(sources: dict[str, int], split: str, nlp: Language) -> Iterator[Example]:
    essays: list[Essay] = []
    for path, limit in sources.items():
        if not Path(path).exists() and Path(path).parts[0] == "assets" and len(sources) > 1:
            logger.warning(f"Skipped the optional corpus {path}, which `fetch` did not get.")
            continue
        selected = [essay for essay in read_counters(Path(path)).essays if essay.split == split]
        essays += random.Random(0).sample(selected, min(limit or len(selected), len(selected)))
    for essay in random.sample(essays, len(essays)):
        yield essay.to_example(nlp)
