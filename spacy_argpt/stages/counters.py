"""`argpt_counter`: generate counter-arguments."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from torch import Tensor

from ..chat.client import ChatClient
from ..graph import ArgGraph, Component, Counter
from ..rubric import NOT_ENGLISH
from ..text.normalization import normalize_text
from .base import Annotate, HeadStage
from .generation.concepts import find_concepts
from .generation.conclusions import find_stated_conclusion, select_conclusion
from .generation.filters import CandidateFilter
from .generation.plans import Plan, build_excerpt, format_sentence, make_plans, rank_attack_targets
from .generation.remote import ChatGenerator
from .generation.sampler import Sampling
from .relations import RelationStage
from .stance import StanceStage
from .state import EssayState

# If every candidate is rejected, new ones are sampled, up to this many times in all.
_MAX_ATTEMPTS = 2
_MAX_QUOTE_TOKENS = 128
_MIN_STANCE_RATIO = 0.75


@dataclass(frozen=True)
class SearchConfig:
    """How candidates are sampled. `docs/counters.md` describes each setting."""

    candidates: int
    concepts: int
    titles: str | None
    use_graph: bool
    targets: int
    seed: int
    sampling: Sampling

    def __post_init__(self) -> None:
        if self.candidates < 1 or min(self.concepts, self.targets) < 0:
            raise ValueError(
                "Expected candidates >= 1, concepts >= 0 and targets >= 0, got "
                f"candidates={self.candidates}, concepts={self.concepts}, targets={self.targets}."
            )


class CounterStage(HeadStage):
    """Generates the counters, best first. The pipe sets the attributes below."""

    factory = "argpt_counter"
    architecture = "spacy-argpt.Generator.v1"
    outputs = ("counters",)
    reads_vectors = False

    search: SearchConfig
    conclusion_weight: float
    chat: ChatClient | None = None
    ranker: StanceStage | None = None

    @property
    def generator(self) -> Any:
        """The chat endpoint if one is configured, and otherwise the local model."""
        return ChatGenerator(self.chat) if self.chat else self.network

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        for state in states:
            graph, flags = state.graph or ArgGraph(), state.flags or ()
            # A text that is too short or too anecdotal to score can still state a view to counter.
            argues = find_stated_conclusion(graph, state.layout) if flags else graph.components
            is_eligible = argues and NOT_ENGLISH not in flags
            state.counters = self.generate_counters(state) if is_eligible else []

    def generate_counters(
        self, state: EssayState, target: Component | None = None, conclusion: str | None = None
    ) -> list[Counter]:
        """Return counters that attack `target` or oppose `conclusion`, if those are given."""
        if target and target not in (state.graph or ArgGraph()).components:
            raise ValueError(f"Expected target to be a component of the Doc's graph, got {target}.")
        for quote in filter(None, [conclusion, target.text if target else None]):
            if self.generator.count_tokens(quote) > _MAX_QUOTE_TOKENS:
                raise ValueError(f"{quote[:40]!r}... is over {_MAX_QUOTE_TOKENS} word pieces long.")
        plans = self._make_plans(state, target, conclusion and format_sentence(conclusion))
        text = self._build_source(state, [plan.target for plan in plans if plan.target])
        search, candidate_filter, select = self.search, CandidateFilter(state.layout.body), None
        if self.ranker and search.use_graph:
            select = partial(select_conclusion, self.ranker.predict_stances, text)
        for attempt in range(_MAX_ATTEMPTS if text else 0):
            seed = search.seed + attempt * len(plans)
            sampled = self.generator.generate_candidates(text, plans, search.sampling, seed, select)
            accepted = [c for c in sampled if not candidate_filter.get_rejection_reason(c)]
            if counters := self._select_counters(accepted):
                return counters
        return []

    def _make_plans(
        self, state: EssayState, target: Component | None, conclusion: str | None
    ) -> list[Plan]:
        search, graph, targets = self.search, state.graph or ArgGraph(), [target] if target else []
        if search.use_graph:
            conclusion = conclusion or find_stated_conclusion(graph, state.layout)
            targets = targets or rank_attack_targets(graph)[: search.targets]
        titles_path = Path(search.titles) if search.titles else None
        concepts = [] if conclusion else find_concepts(state.doc, state.layout, titles_path)
        return make_plans(search.candidates, conclusion, concepts[: search.concepts], targets)

    def _fits_window(self, state: EssayState) -> bool:
        text = normalize_text(state.layout.body)
        return self.generator.count_tokens(text) <= self.generator.window

    def _build_source(self, state: EssayState, targets: Sequence[Component]) -> str:
        """Return the whole body if it fits the model's window, otherwise its main components."""
        if self._fits_window(state):
            return normalize_text(state.layout.body)
        graph, generator = state.graph or ArgGraph(), self.generator
        return build_excerpt(graph, targets, generator.count_tokens, generator.window)

    def _select_counters(self, candidates: list[Counter]) -> list[Counter]:
        candidates = list({candidate.text: candidate for candidate in candidates}.values())
        if not (self.ranker and candidates and all(c.conclusion for c in candidates)):
            return candidates
        ranked = self.ranker.rank_counters(candidates)
        # A counter that is far weaker than the best one often agrees with the essay.
        min_stance = _MIN_STANCE_RATIO * ranked[0].stance
        return [c for c in ranked if c.stance > 0 and c.stance >= min_stance]

    def has_gold_annotation(self, state: EssayState) -> bool:
        return bool(state.reference._.counter_arguments and len(state.layout))

    def prepare_states(self, states: Sequence[EssayState], annotate: Annotate) -> None:
        for state in states:
            state.graph = state.reference._.arg_graph
        long_states = [s for s in states if s.graph is None and not self._fits_window(s)]
        annotate(long_states, RelationStage.factory)

    def compute_loss(self, states: Sequence[EssayState]) -> Tensor:
        examples = [
            (self._build_source(state, [gold.target] if gold.target else []), gold)
            for state in states
            for gold in state.reference._.counter_arguments
        ]
        conclusion_loss, counter_loss = self.network(examples).mean(0)
        return counter_loss.lerp(conclusion_loss, self.conclusion_weight)
