"""Pairs of claims for the contradiction head, most of them labelled by an NLI model."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

import torch
from spacy.util import minibatch
from thinc.api import get_torch_default_device

from ...corpora.essay import Essay
from ...graph import ATTACK, MAJOR_CLAIM
from ...models.task_heads import CONTRADICTION_CENTER, CONTRADICTION_TEMPERATURE
from ...runtime.hub import find_model, hash_model
from ...runtime.nli import compute_contradiction_odds, normalize_claim
from ...runtime.pair_classifier import PairClassifier
from .samples import ClaimPair, Sample

_AUXILIARY = re.compile(r"\b(should|is|are|was|were|would|will|must|does|do|did)( not|n't)?\b")
_MAX_CLAIM_LENGTH = 260
_NEGATION_RATE = 0.3


def build_gold_pairs(essays: Sequence[Essay]) -> Iterator[ClaimPair]:
    """Yield each annotated edge between two major claims."""
    for essay in essays:
        for r in essay.graph.relations:
            if r.source.label == r.target.label == MAJOR_CLAIM:
                claims = normalize_claim(r.target.text), normalize_claim(r.source.text)
                yield ClaimPair(*claims, float(r.label == ATTACK))


def sample_claim_pairs(
    samples: Sequence[Sample], stance_pairs: Sequence[tuple[str, str]]
) -> list[tuple[str, str]]:
    """Pair major claims within an essay and within a theme, and negate one side of some pairs."""
    rng, pairs = random.Random(0), list(stance_pairs)
    by_theme: dict[str, list[str]] = defaultdict(list)
    for sample in samples:
        claims = [c.text for c in sample.components if c.label == MAJOR_CLAIM]
        pairs += combinations(claims[:3], 2)
        pairs += [(claim, rng.choice(sample.components).text) for claim in claims[:1]]
        by_theme[sample.theme or sample.text] += claims
    for claims in by_theme.values():
        pairs += [(claim, rng.choice(claims)) for claim in claims]
    pairs += [(a, _negate_claim(b)) for a, b in pairs if rng.random() < _NEGATION_RATE]
    normalized = dict.fromkeys((normalize_claim(a), normalize_claim(b)) for a, b in pairs)
    return [pair for pair in normalized if all(0 < len(c) <= _MAX_CLAIM_LENGTH for c in pair)]


def _negate_claim(claim: str) -> str:
    return _AUXILIARY.sub(lambda match: match[1] if match[2] else f"{match[1]} not", claim, count=1)


@torch.no_grad()
def label_claim_pairs(pairs: Sequence[tuple[str, str]], name: str) -> Iterator[ClaimPair]:
    """Label `pairs` with the log-odds of the NLI model `name`, averaged over both orders."""
    classifier = PairClassifier(name=name, checksum=hash_model(find_model(name)), rank=None)
    classifier.to(get_torch_default_device()).eval()
    for batch in minibatch(pairs, 1024):
        forward = [(f"{first}.", f"{second}.") for first, second in batch]
        log_odds = compute_contradiction_odds(classifier, forward + [p[::-1] for p in forward])
        logits = (log_odds.view(2, -1).mean(0) - CONTRADICTION_CENTER) / CONTRADICTION_TEMPERATURE
        for pair, probability in zip(batch, logits.sigmoid().tolist(), strict=True):
            yield ClaimPair(first=pair[0], second=pair[1], probability=probability)
