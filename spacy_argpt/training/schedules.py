"""The learning-rate schedule of the configs."""

from collections.abc import Iterable
from typing import cast

from thinc.api import registry, warmup_linear


@registry.schedules("spacy-argpt.warmup_linear.v1")
def make_warmup_linear(
    initial_rate: float, warmup_steps: int, total_steps: int | str
) -> Iterable[float]:
    """Return Thinc's `warmup_linear` schedule, accepting an uninterpolated `total_steps`.

    `spacy debug data` creates an optimizer, which it never uses, without interpolating the
    config. Thinc's registered function then rejects "${training.max_steps}".
    """
    return warmup_linear(initial_rate, warmup_steps, cast(int, total_steps))
