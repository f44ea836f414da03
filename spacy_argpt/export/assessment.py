"""Select what the report, the terminal and the CSV show of a row's score, verdict and feedback."""

from dataclasses import dataclass
from typing import Any

from ..passages import CONCLUDING_STATEMENT, COUNTERCLAIM, EVIDENCE, POSITION, REBUTTAL
from ..rubric import STRENGTH, Quality
from .rows import Row

EXPECTED_LABELS = COUNTERCLAIM, EVIDENCE, CONCLUDING_STATEMENT, POSITION, REBUTTAL


@dataclass(frozen=True)
class MainScore:
    """The score that is shown first. `key` is its key in the row's `score`."""

    key: str
    value: float
    minimum: float
    maximum: float

    @property
    def fraction(self) -> float:
        """The position of `value` on the scale, from 0 to 1."""
        return (self.value - self.minimum) / (self.maximum - self.minimum)


def get_main_score(score: dict[str, Any]) -> MainScore:
    """Return the calibrated mark in `score`, or else the holistic score, or else the rubric's."""
    if score.get("mark") is not None:
        return MainScore("mark", score["mark"], *score["scale"])
    if score.get("holistic") is not None:
        return MainScore("holistic", score["holistic"], 1, 6)
    return MainScore("overall", score["overall"], 0, 10)


def get_runner_up(quality: dict[str, Any]) -> str | None:
    """Return the second verdict in `quality` if the two most probable are a near tie."""
    probabilities = quality["probabilities"]
    return Quality(quality["label"], probabilities).runner_up if len(probabilities) > 1 else None


def split_feedback(row: Row) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """Return the strengths and the next steps in `row`, each in stored order."""
    findings = row.get("feedback") or ()
    return (
        [finding for finding in findings if finding["kind"] == STRENGTH],
        [finding for finding in findings if finding["kind"] != STRENGTH],
    )


def get_confidence(finding: dict[str, Any]) -> float | None:
    """Return the confidence of `finding`, or None for the default of 1, which is no estimate."""
    return score if (score := finding.get("score", 1)) < 1 else None


def format_message(finding: dict[str, Any]) -> str:
    """Return the message of `finding`, followed by its confidence if it has one."""
    confidence = get_confidence(finding)
    return finding["message"] + ("" if confidence is None else f" ({confidence:.0%} sure)")


def find_missing_elements(row: Row) -> list[str] | None:
    """Return the expected discourse labels that `row` lacks.

    A rebuttal is expected only with a counterclaim. The result is None if the essay was declined
    or its discourse elements were not predicted.
    """
    if row.get("discourse") is None or row.get("flags"):
        return None
    labels = {element["label"] for element in row["discourse"]}
    if COUNTERCLAIM not in labels:
        labels.add(REBUTTAL)
    return [label for label in EXPECTED_LABELS if label not in labels]
