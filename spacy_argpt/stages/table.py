"""The order of the stages, what each requires, and the forward loop over a batch."""

from collections.abc import Mapping, Sequence

import torch

from .base import HeadStage, Stage
from .components import ComponentStage
from .counters import CounterStage
from .discourse import DiscourseStage
from .facts import FactStage
from .quality import QualityStage
from .relations import RelationStage
from .scorer import ScorerStage
from .screener import ScreenerStage
from .spans import SpanStage
from .stance import StanceStage
from .state import EssayState

#: Each stage in running order, with the stages whose results it reads.
STAGES: dict[type[Stage], tuple[type[Stage], ...]] = {
    DiscourseStage: (),
    SpanStage: (),
    ComponentStage: (DiscourseStage, SpanStage),
    RelationStage: (DiscourseStage, SpanStage, ComponentStage),
    ScreenerStage: (RelationStage,),
    ScorerStage: (DiscourseStage, RelationStage, ScreenerStage),
    FactStage: (RelationStage, ScorerStage),
    QualityStage: (ScorerStage,),
    CounterStage: (RelationStage, ScreenerStage),
    StanceStage: (),
}
_REQUIREMENTS = {stage.factory: [r.factory for r in STAGES[stage]] for stage in STAGES}


def find_requirements(factory: str) -> list[type[Stage]]:
    """Return the direct and indirect requirements of the stage `factory`, in running order."""
    required = set(_REQUIREMENTS[factory])
    for name in reversed(_REQUIREMENTS):
        if name in required:
            required.update(_REQUIREMENTS[name])
    return [stage for stage in STAGES if stage.factory in required]


@torch.no_grad()
def run_stages(stages: Mapping[str, Stage], states: Sequence[EssayState], *targets: str) -> None:
    """Run each of `targets`, and the stages that it requires, on the states that lack its result.

    Args:
        stages: The stages that are available, by factory name.
        states: The batch, which is updated in place.
        targets: Factory names.
    """
    plans = [_plan_stages(stages, state, targets) for state in states]
    planned = [stages[name] for name in _REQUIREMENTS if any(name in plan for plan in plans)]
    with_head = [stage for stage in planned if isinstance(stage, HeadStage)]
    if missing := [s.factory for s in with_head if s.factory not in s.bundle.heads]:
        raise ValueError(
            f"{targets[0]!r} requires the annotation of {missing}. Add those pipes before it, or "
            "set the annotation yourself."
        )
    for stage in planned:
        batch = [state for state, plan in zip(states, plans, strict=True) if stage.factory in plan]
        stage.predict_batch(batch)
        for state in batch:
            for name in stage.outputs:
                state.record_inputs(name)
    for state in states:
        state.clear_expired_results()


def _plan_stages(
    stages: Mapping[str, Stage], state: EssayState, targets: Sequence[str]
) -> set[str]:
    required, plan = set(targets), set()
    for name in reversed(_REQUIREMENTS):
        if name in required and not stages[name].is_annotated(state):
            plan.add(name)
            required.update(_REQUIREMENTS[name])
    return plan
