"""Detect a corpus's format, and dispatch to its reader."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .essay import Corpus


class Format(StrEnum):
    argpt = "argpt"
    aae2 = "aae2"
    brat = "brat"
    microtexts = "microtexts"
    essays = "essays"
    lists = "lists"
    asap = "asap"
    persuade = "persuade"
    prose = "prose"
    persuade_marks = "persuade_marks"
    asap_traits = "asap_traits"
    argrewrite = "argrewrite"
    held_out_prose = "held_out_prose"
    arguana = "arguana"
    marks = "marks"
    spacy = "spacy"
    rows = "rows"
    generated = "generated"


_SUFFIXES = {".csv": Format.marks, ".tsv": Format.marks, ".spacy": Format.spacy}
_MARKER_PATTERNS = {
    Format.argpt: ["argument_span.csv"],
    Format.aae2: ["brat-project-final.zip"],
    Format.brat: ["**/*.ann"],
    Format.microtexts: ["corpus/en/*.xml"],
    Format.essays: ["train/*.txt", "dev/*.txt", "test/*.txt"],
    Format.lists: ["train/*.yml", "dev/*.yml", "test/*.yml"],
    Format.asap: ["fold_*/test.tsv"],
    Format.spacy: ["**/*.spacy"],
}


def detect_format(path: Path) -> Format:
    """Return the format of a file or directory, or raise ValueError unless exactly one fits."""
    from .generated import is_generated

    def has_match(pattern: str) -> bool:
        return any(path.glob(pattern))

    if path.is_dir():
        candidates = [f for f, globs in _MARKER_PATTERNS.items() if any(map(has_match, globs))]
        # The texts of a brat project are not in the inline markup.
        if {Format.brat, Format.essays} <= set(candidates):
            candidates.remove(Format.essays)
    elif (suffix := path.suffix.lower()) == ".jsonl":
        candidates = [Format.generated if is_generated(path) else Format.rows]
    else:
        candidates = [_SUFFIXES[suffix]] if suffix in _SUFFIXES else []
    if len(candidates) != 1:
        raise ValueError(
            f"The format of {path} is ambiguous or unknown. Name it with --format: "
            f"{', '.join(candidates or Format)}."
        )
    return candidates[0]


def read_corpus(
    path: Path,
    format: Format | None = None,
    *,
    edges: Path | None = None,
    keep: frozenset[str] = frozenset(),
    sample: bool = True,
) -> "Corpus":
    """Read `path`. `edges` is for `read_argpt`; `keep` and `sample` are for `read_asap`."""
    from .readers import (
        argpt,
        asap,
        brat,
        counters,
        human_marks,
        marks,
        markup,
        microtexts,
        persuade,
        prose,
        stored,
    )

    readers: dict[Format, Callable[[Path], Corpus]] = {
        Format.argpt: lambda directory: argpt.read_argpt(directory, edges),
        Format.aae2: brat.read_aae2,
        Format.brat: brat.read_brat,
        Format.microtexts: microtexts.read_microtexts,
        Format.essays: markup.read_essays,
        Format.lists: markup.read_lists,
        Format.asap: lambda directory: asap.read_asap(directory, keep, sample=sample),
        Format.persuade: persuade.read_persuade,
        Format.prose: prose.read_prose,
        Format.persuade_marks: human_marks.read_persuade_marks,
        Format.asap_traits: human_marks.read_asap_traits,
        Format.argrewrite: human_marks.read_argrewrite,
        Format.held_out_prose: prose.read_held_out_prose,
        Format.arguana: counters.read_arguana_points,
        Format.marks: marks.read_marks,
        Format.spacy: stored.read_docs,
        Format.rows: stored.read_results,
        Format.generated: stored.read_generated,
    }
    if not path.exists():
        raise FileNotFoundError(f"{path} does not exist.")
    format = format or detect_format(path)
    if not (corpus := readers[format](path)).essays:
        raise ValueError(f"There are no texts in the {format} format in {path}.")
    return corpus
