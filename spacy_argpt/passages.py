"""Labelled passages of an essay outside the argument graph, as frozen data."""

from dataclasses import dataclass

LEAD = "LEAD"
POSITION = "POSITION"
CLAIM = "CLAIM"
EVIDENCE = "EVIDENCE"
COUNTERCLAIM = "COUNTERCLAIM"
REBUTTAL = "REBUTTAL"
CONCLUDING_STATEMENT = "CONCLUDING_STATEMENT"

#: The discourse labels of PERSUADE (Crossley et al.). Stored weights depend on this order.
DISCOURSE_LABELS = LEAD, POSITION, CLAIM, EVIDENCE, COUNTERCLAIM, REBUTTAL, CONCLUDING_STATEMENT


@dataclass(frozen=True)
class DiscourseElement:
    """A passage with one of `DISCOURSE_LABELS`. Offsets index the original text.

    `score` is the probability of `label`. `effectiveness` is 0 for ineffective, 0.5 for adequate
    and 1 for effective; a prediction is the expected value, and None means not annotated.
    """

    start_char: int
    end_char: int
    text: str
    label: str
    score: float = 1.0
    effectiveness: float | None = None


@dataclass(frozen=True)
class IgnoredPassage:
    """Text around the essay that was not analysed. `kind` is, for example, "references"."""

    start_char: int
    end_char: int
    text: str
    kind: str
