"""Derive marks by ArGPT's rubric from the human marks of PERSUADE, ASAP++ and ArgRewrite.

Each criterion takes a level from 1 to 6 from the closest human mark. All essays are in the training
split. The encoder has seen none of their marks, so its outputs are as accurate as on new essays.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from statistics import mean

import numpy

from ...jsonl import read_jsonl
from ...passages import CONCLUDING_STATEMENT, LEAD, POSITION
from ...rubric import EssayScore
from ..essay import Corpus, Essay
from .asap import read_asap
from .persuade import is_held_out, read_persuade

# The marks at levels 1 to 6. Coherence follows PERSUADE's rubric, in which levels 1 and 2 are
# incoherent and level 3 has lapses. No corpus marks truthfulness, so opinions count as plausible.
_MARKS_BY_LEVEL = {
    "major_claim": (1.2, 1.6, 1.9, 2.2, 2.4, 2.5),
    "introduction": (0.4, 0.9, 1.4, 1.8, 2.2, 2.5),
    "development": (0.4, 0.8, 1.3, 1.8, 2.2, 2.5),
    "conclusion": (0.6, 1.0, 1.4, 1.8, 2.2, 2.5),
    "standard_language": (1.4, 2.0, 2.7, 3.4, 4.1, 4.7),
    "connectives": (1.2, 2.0, 2.8, 3.5, 4.2, 4.8),
    "on_theme": (1.9, 2.2, 2.4, 2.5, 2.5, 2.5),
    "no_repetition": (1.9, 2.1, 2.3, 2.4, 2.4, 2.5),
    "no_contradiction": (2.3, 2.4, 2.5, 2.5, 2.5, 2.5),
    "direct": (0.8, 1.3, 1.9, 2.2, 2.4, 2.5),
    "true_or_plausible": (8.5,) * 6,
}
# The criterion that each discourse element serves, and the fraction of its mark left without it.
_ELEMENT_CRITERIA = {
    POSITION: ("major_claim", 0.3),
    LEAD: ("introduction", 0.7),
    CONCLUDING_STATEMENT: ("conclusion", 0.2),
}
_ASAP_TRAITS = {
    "content": ("major_claim", "development", "on_theme"),
    "organization": ("introduction", "conclusion", "direct"),
    "conventions": ("standard_language",),
    "sentence_fluency": ("connectives",),
}
_ARGREWRITE_TRAITS = {
    "thesis": ("major_claim",),
    "evidence": ("development",),
    "organization": ("introduction", "conclusion", "direct"),
    "conventions": ("standard_language",),
    "fluency": ("connectives",),
    "prompt": ("on_theme",),
}
# ArgRewrite's writers are university students, whose ratings of 1 to 4 become levels 3 to 6.
_ARGREWRITE_OFFSET = 2


def read_persuade_marks(path: Path) -> Corpus:
    """Read PERSUADE's held-out training essays, with marks from their score and their elements."""
    corpus = Corpus()
    for essay in read_persuade(path).essays:
        if essay.split == "train" and is_held_out(essay) and essay.holistic:
            marks = _derive_marks(essay.holistic, {}, {})
            for label in _ELEMENT_CRITERIA.keys() - {e.label for e in essay.discourse or ()}:
                criterion, fraction = _ELEMENT_CRITERIA[label]
                marks[criterion] *= fraction
            corpus.essays.append(_add_marks(essay, marks))
    return corpus


def read_asap_traits(directory: Path) -> Corpus:
    """Read the sampled dev essays of ASAP's set 1, with marks from their ASAP++ traits.

    directory: Contains `traits.jsonl.gz`. The essays are read from its sibling `asap`.
    """
    traits = {str(r["essay_id"]): r for _, r in read_jsonl(directory / "traits.jsonl.gz")}
    essays = read_asap(directory.parent / "asap").essays
    return Corpus(
        [
            _add_marks(essay, _derive_marks(essay.holistic, traits[essay.id], _ASAP_TRAITS))
            for essay in essays
            if essay.split == "dev" and essay.holistic and essay.id in traits
        ]
    )


def read_argrewrite(directory: Path) -> Corpus:
    """Read each writer's first draft in `essays.jsonl.gz`, with the two raters' mean marks."""
    corpus = Corpus()
    for _, record in read_jsonl(directory / "essays.jsonl.gz"):
        if record["draft"] == 1:
            ratings = record["ratings"]
            levels = {k: mean(r[k] for r in ratings) + _ARGREWRITE_OFFSET for k in ratings[0]}
            marks = _derive_marks(mean(levels.values()), levels, _ARGREWRITE_TRAITS)
            corpus.essays.append(_add_marks(Essay(record["id"], "train", record["text"]), marks))
    return corpus


def _derive_marks(
    default_level: float, traits: Mapping[str, float], criteria: Mapping[str, tuple[str, ...]]
) -> dict[str, float]:
    levels = {name: traits[trait] for trait, names in criteria.items() for name in names}
    return {
        name: float(numpy.interp(levels.get(name, default_level), range(1, 7), marks))
        for name, marks in _MARKS_BY_LEVEL.items()
    }


def _add_marks(essay: Essay, marks: dict[str, float]) -> Essay:
    metadata = essay.metadata | {"marks": "derived"}
    return replace(essay, split="train", score=EssayScore.from_marks(marks), metadata=metadata)
