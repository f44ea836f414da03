"""`argpt_stance`: rank counters by how much they oppose their conclusions."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import torch
from torch import Tensor
from torch.nn import functional

from ..graph import Counter
from ..runtime.nli import compute_contradiction_odds
from ..runtime.pair_classifier import Pair, PairClassifier
from ..text.lexical import split_sentences
from .base import HeadStage, round_score
from .state import EssayState


class StanceClassifier(PairClassifier):
    """An inference model with adapters."""

    def forward(self, pairs: Sequence[Pair]) -> Tensor:
        """Return the log-odds (pairs,) that each statement opposes its claim."""
        return compute_contradiction_odds(self, pairs, against="entailment")


class StanceStage(HeadStage):
    """Sets the `stance` of each counter, and sorts the counters by it."""

    factory = "argpt_stance"
    architecture = "spacy-argpt.StanceClassifier.v1"
    reads_vectors = False

    def is_annotated(self, state: EssayState) -> bool:
        return not state.counters

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        for state in states:
            state.counters = self.rank_counters(state.counters or [])

    @torch.no_grad()
    def predict_stances(self, pairs: Sequence[Pair]) -> list[float]:
        """Return the mean over each text's sentences, from -1 (for its claim) to 1 (against)."""
        groups = [[(s, claim) for s in split_sentences(text) or [text]] for text, claim in pairs]
        distinct = list(dict.fromkeys(pair for group in groups for pair in group))
        values = (self.network(distinct) / 2).tanh().tolist() if pairs else []
        stances = dict(zip(distinct, values, strict=True))
        return [fmean(stances[pair] for pair in group) for group in groups]

    def rank_counters(self, counters: Sequence[Counter]) -> list[Counter]:
        """Return `counters` with their stances, the most opposed first."""
        stances = self.predict_stances([(c.text, c.conclusion) for c in counters])
        ranked = sorted(zip(counters, stances, strict=True), key=lambda pair: -pair[1])
        return [replace(counter, stance=round_score(stance)) for counter, stance in ranked]

    def has_gold_annotation(self, state: EssayState) -> bool:
        return bool(state.reference._.counter_arguments and len(state.layout))

    def compute_loss(self, states: Sequence[EssayState]) -> Tensor:
        counters = [counter for state in states for counter in state.reference._.counter_arguments]
        scores = self.network([(c.text, c.conclusion) for c in counters])
        targets = scores.new_tensor([(1 + c.stance) / 2 for c in counters])
        return functional.binary_cross_entropy_with_logits(scores, targets)
