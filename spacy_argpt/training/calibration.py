"""Fit a pipeline's scorer to a teacher's own marks."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

import numpy
from spacy.language import Language

from ..corpora.tables import Row
from ..inputs import Submission
from ..inputs.columns import to_header_key
from ..metrics.figure import Figure, estimate
from ..metrics.holistic import report_group_differences
from ..metrics.marks import compute_qwk, compute_spearman
from ..models.calibration import (
    build_calibration_inputs,
    cross_validate_calibration,
    fit_calibration,
)
from ..models.network import read_settings
from ..pipeline.bundle import find_heads, find_pipes
from ..stages.scorer import ScorerStage

MIN_ESSAYS, MIN_ESSAYS_PER_MARK = 10, 5
_MARK_HEADERS = "mark", "marks", "score", "grade", "points", "total", "holistic", "rating"
# On a scale with more steps than this, marks are counted in `_BAND_COUNT` bands.
_MAX_COUNTED_STEPS, _BAND_COUNT = 10, 5


class MarkedEssay(NamedTuple):
    """An essay with a teacher's mark. `group` is for the fairness figures."""

    id: str
    text: str
    mark: float
    group: str | None = None


def read_marked_essays(
    submissions: Iterable[Submission], mark_column: str | None, group_column: str | None
) -> tuple[list[MarkedEssay], list[str]]:
    """Return the rows that have a text and a mark, and a warning for each other row."""
    essays, warnings = [], []
    for submission in submissions:
        if submission.text is None:
            warnings.append(f"Skipped: {submission.error}")
            continue
        row = Row({k: "" if v is None else str(v).strip() for k, v in submission.meta.items()})
        row.location = submission.id
        column = _find_column(row, [mark_column] if mark_column else _MARK_HEADERS, "mark")
        group = group_column and row[_find_column(row, [group_column], "group")]
        if row[column]:
            essays.append(
                MarkedEssay(submission.id, submission.text, row.get_number(column), group)
            )
        else:
            warnings.append(f"Skipped: {submission.id} has no mark.")
    if warnings and not essays:
        raise ValueError(f"No row has both an essay and a mark. {warnings[0]}")
    return essays, warnings


def _find_column(row: Row, names: Sequence[str], role: str) -> str:
    keys = set(map(to_header_key, names))
    if len(matches := [header for header in row if to_header_key(header) in keys]) != 1:
        raise ValueError(
            f"Expected one {role} column among {list(names)}, but found {len(matches)} in "
            f"{list(row)}. Name it with --{role}-column."
        )
    return matches[0]


def calibrate_pipeline(
    nlp: Language, essays: Sequence[MarkedEssay], scale: tuple[float, float] | None = None
) -> tuple[list[Figure], list[str]]:
    """Add a calibration to the scorer of `nlp`. Return cross-validated figures, and warnings.

    Args:
        nlp: A pipeline with a scorer, whose other results stay the same.
        essays: The marked essays. Those that the screener declines are skipped.
        scale: The minimum and maximum mark. By default, those that occur in `essays`.
    """
    _check_marks(essays, scale)
    pipes = [pipe for pipe in find_pipes(nlp) if ScorerStage.factory in pipe.bundle.heads]
    if not pipes:
        raise ValueError(f"Expected a pipeline with a scorer, got {nlp.pipe_names}.")
    rows, scored, warnings = [], [], []
    for essay in essays:
        (state,) = pipes[0].predict([nlp.make_doc(essay.text)])
        if isinstance(state, Exception):
            raise state
        if state.features and state.score:
            rows.append(build_calibration_inputs(state.features, state.score))
            scored.append(essay)
        else:
            warnings.append(f"Skipped: {essay.id} was declined ({', '.join(state.flags or ())}).")
    _check_marks(scored, scale)
    inputs, marks = numpy.array(rows), numpy.array([essay.mark for essay in scored])
    scale = scale or (float(marks.min()), float(marks.max()))
    calibration = fit_calibration(inputs, marks, scale)
    shim = find_heads(nlp)[ScorerStage.factory]
    # Pipelines with equal weights share their network, so the settings change on a copy.
    network = shim.network_class.from_bytes(data := shim.to_bytes())
    network.settings = read_settings(data) | {"calibration": asdict(calibration)}
    shim.from_bytes(network.to_bytes())
    figures = list(_report_agreement(inputs, scored, scale, calibration.step))
    return figures, warnings + list(_find_rare_marks(marks, scale, calibration.step))


def _check_marks(essays: Sequence[MarkedEssay], scale: tuple[float, float] | None) -> None:
    if len(essays) < MIN_ESSAYS or len({essay.mark for essay in essays}) < 2:
        raise ValueError(
            f"Expected at least {MIN_ESSAYS} scorable essays with at least 2 different marks, got "
            f"{len(essays)} with the marks {sorted({essay.mark for essay in essays})}."
        )
    for essay in essays:
        if scale and not scale[0] <= essay.mark <= scale[1]:
            raise ValueError(f"{essay.id} has the mark {essay.mark:g}, outside scale={scale}.")


def _report_agreement(
    inputs: numpy.ndarray, essays: Sequence[MarkedEssay], scale: tuple[float, float], step: float
) -> Iterator[Figure]:
    """The baseline is the same cross-validated fit on the logarithm of the word count."""
    marks = numpy.array([essay.mark for essay in essays])
    lengths = numpy.log([[len(essay.text.split())] for essay in essays])
    predicted, baseline = (cross_validate_calibration(x, marks, scale) for x in (inputs, lengths))
    for name, metric in ("QWK", partial(compute_qwk, step=step)), ("Spearman", compute_spearman):
        title = f"cross-validated {name}"
        yield estimate(title, metric, [predicted, marks], metric(baseline, marks), vectorized=True)
    yield from report_group_differences(predicted, marks, [e.group for e in essays], baseline)


def _find_rare_marks(
    marks: numpy.ndarray, scale: tuple[float, float], step: float
) -> Iterator[str]:
    step_count = round((scale[1] - scale[0]) / step) + 1
    width = 1 if step_count <= _MAX_COUNTED_STEPS else math.ceil(step_count / _BAND_COUNT)
    counts = Counter(round((mark - scale[0]) / step) // width for mark in marks.tolist())
    for band, first in enumerate(range(0, step_count, width)):
        if counts[band] < MIN_ESSAYS_PER_MARK:
            ends = dict.fromkeys([first, min(first + width, step_count) - 1])
            name = " to ".join(f"{scale[0] + index * step:g}" for index in ends)
            yield f"Too few examples of the mark {name} ({counts[band]}): expect errors there."
