"""The rubric of Rocha et al. (2023), and the frozen types for scores, verdicts and findings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .graph import Component

GOOD = "GOOD"
BAD = "BAD"
UGLY = "UGLY"
#: Two verdicts are a near tie if their probabilities differ by less than this.
NEAR_TIE = 0.2

#: The kind of the finding that names what the writer did well. Every other kind is a next step.
STRENGTH = "strength"

#: Flags: the reasons for which a text is not scored.
TOO_SHORT = "too_short"
NOT_ENGLISH = "not_english"
NOT_ARGUMENT = "not_argument"

#: Each major criterion with the points of its minor criteria.
Rubric = Mapping[str, Mapping[str, float]]

CRITERIA = {
    "structure": {"major_claim": 2.5, "introduction": 2.5, "development": 2.5, "conclusion": 2.5},
    "writing": {"standard_language": 5.0, "connectives": 5.0},
    "coherence": {"on_theme": 2.5, "no_repetition": 2.5, "no_contradiction": 2.5, "direct": 2.5},
    "truthfulness": {"true_or_plausible": 10.0},
}


@dataclass(frozen=True)
class EssayScore:
    """Marks by a rubric. `overall` is 0 to 10, and `interval` holds 80% of markers' scores."""

    overall: float
    interval: tuple[float, float]
    major: dict[str, float]
    minor: dict[str, float]
    #: 1 to 6 on the scale of PERSUADE, or None if the weights have no holistic head.
    holistic: float | None = None
    #: The mark on a teacher's own scale, if the weights were calibrated by `argpt calibrate`.
    mark: float | None = None
    #: The minimum and maximum of that scale.
    scale: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "interval", tuple(self.interval))
        object.__setattr__(self, "scale", self.scale and tuple(self.scale))

    @classmethod
    def from_marks(
        cls, minor: Mapping[str, float], rubric: Rubric = CRITERIA, margin: float = 0.0
    ) -> "EssayScore":
        """Sum the marks `minor` by `rubric`. The interval is `overall` plus or minus `margin`."""
        points = get_minor_points(rubric)
        if mismatched := minor.keys() ^ points.keys():
            raise ValueError(
                f"The marks and the rubric differ in the criteria {sorted(mismatched)}."
            )
        for name, mark in minor.items():
            if not 0 <= mark <= points[name]:
                raise ValueError(f"{name} runs from 0 to {points[name]:g}, but got {mark:g}.")
        major = {name: round(sum(minor[k] for k in parts), 6) for name, parts in rubric.items()}
        overall = round(10 * sum(major.values()) / sum(points.values()), 6)
        low, high = round(overall - margin, 6), round(overall + margin, 6)
        return cls(overall, (max(low, 0.0), min(high, 10.0)), major, {k: minor[k] for k in points})

    def replace_marks(self, marks: Mapping[str, float], rubric: Rubric = CRITERIA) -> "EssayScore":
        """Replace the minor criteria in `marks`, and recompute the sums and the interval."""
        margin = max(self.interval[1] - self.overall, self.overall - self.interval[0])
        score = self.from_marks({**self.minor, **marks}, rubric, margin)
        return replace(score, holistic=self.holistic, mark=self.mark, scale=self.scale)


@dataclass(frozen=True)
class Quality:
    """The verdict `GOOD`, `BAD` or `UGLY`, with the probability of each."""

    label: str
    probabilities: dict[str, float]
    #: Why a predicted verdict is `BAD` or `UGLY`, in plain words.
    reason: str | None = None

    @property
    def runner_up(self) -> str | None:
        """The second most probable verdict if it is within `NEAR_TIE` of `label`, else None."""
        others = {k: p for k, p in self.probabilities.items() if k != self.label}
        second = max(others, key=others.__getitem__)
        return second if self.probabilities[self.label] - others[second] < NEAR_TIE else None

    @classmethod
    def from_label(cls, label: str) -> "Quality":
        """Create a verdict with probability 1 for `label`, as in gold data."""
        if label not in (GOOD, BAD, UGLY):
            raise ValueError(f"A verdict is {GOOD}, {BAD} or {UGLY}, but got {label!r}.")
        return cls(label, {other: float(other == label) for other in (GOOD, BAD, UGLY)})


@dataclass(frozen=True)
class Finding:
    """Advice in plain words, and the passages that it is about."""

    kind: str
    message: str
    components: tuple[Component, ...] = ()
    #: The confidence that the finding is correct.
    score: float = 1.0

    def __post_init__(self) -> None:
        object.__setattr__(self, "components", tuple(self.components))


def get_minor_points(rubric: Rubric) -> dict[str, float]:
    """Return the maximum mark of each minor criterion of `rubric`."""
    points = {name: value for parts in rubric.values() for name, value in parts.items()}
    if len(points) < sum(map(len, rubric.values())) or min(points.values(), default=0) <= 0:
        raise ValueError(f"Expected unique criteria with points > 0, got rubric={rubric}.")
    return points
