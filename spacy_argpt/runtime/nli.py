"""Natural language inference: the log-odds of a contradiction, and the judge of major claims.

A restatement and a reversal of the thesis have the same position and cues, so the relation head
separates them poorly. An inference model reads the two claims as a pair.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy
import torch
from thinc.api import get_torch_default_device
from torch import Tensor

from ..models.task_heads import CONTRADICTION_CENTER, CONTRADICTION_TEMPERATURE
from ..text.normalization import normalize_text
from .bundle import ModelBundle
from .hub import LOADING
from .onnx_backend import should_use_int8
from .pair_classifier import Int8PairClassifier, Pair, PairClassifier

DEFAULT_NLI_MODEL = "cross-encoder/nli-deberta-v3-base"
_DEFAULT_CHECKSUM = "d8148c6d49e0a7925134294c56326c71fe0ab1dc390e37355e00c7efbb488afa"
# Log-odds seldom exceed 10, so the reverse order cannot make up for a larger deficit.
_EARLY_EXIT_MARGIN = 5.0


def compute_contradiction_odds(
    classifier: PairClassifier | Int8PairClassifier, pairs: Sequence[Pair], against: str = ""
) -> Tensor:
    """Return the log-odds (pairs,) of "contradiction" against the label `against`, or all others.

    Raises:
        ValueError: `classifier` is not an inference model.
    """
    labels = {label.lower(): int(index) for index, label in classifier.config["id2label"].items()}
    if missing := {"contradiction", against} - {"", *labels}:
        raise ValueError(f"Expected an NLI model with the labels {missing}, got {sorted(labels)}.")
    logits, index = classifier.classify_texts(pairs), labels.pop("contradiction")
    others = [labels[against]] if against else list(labels.values())
    return logits[:, index] - logits[:, others].logsumexp(1)


def normalize_claim(claim: str) -> str:
    """Return `claim` as the contradiction head reads it."""
    return normalize_text(claim).rstrip(".!? ")


@dataclass(frozen=True)
class ContradictionJudge:
    """A `Judge`. Claims contradict if the log-odds of that exceed `threshold`.

    Without a `name` it uses the encoder's contradiction head, or `DEFAULT_NLI_MODEL` if the encoder
    has none. An inference model is loaded at the first pair, and reads it in both orders.
    """

    name: str | None
    checksum: str | None
    threshold: float

    def load_classifier(self, bundle: ModelBundle) -> Any:
        """Return the inference model, which all judges share, or None if `bundle` needs none."""
        if self.name is None and bundle.has_task_heads:
            return None
        name, checksum = self.name or DEFAULT_NLI_MODEL, self.checksum or _DEFAULT_CHECKSUM
        with LOADING:
            return _load_classifier(name, checksum, get_torch_default_device(), should_use_int8())

    def __call__(self, bundle: ModelBundle, pairs: Sequence[Pair]) -> list[float | None]:
        """Return each pair's probability of a contradiction, or None if it exceeds the window."""
        if classifier := self.load_classifier(bundle):
            odds = self._run_classifier(classifier, pairs)
        else:
            odds = _run_contradiction_head(bundle.encoder, pairs)
        return [None if x is None else (x - self.threshold).sigmoid().item() for x in odds]

    def _run_classifier(self, classifier: Any, pairs: Sequence[Pair]) -> list[Tensor | None]:
        def score_pairs(pairs: list[Pair]) -> dict[Pair, Tensor]:
            if not pairs:
                return {}
            odds = compute_contradiction_odds(classifier, pairs).cpu()
            return dict(zip(pairs, odds, strict=True))

        pairs = [(f"{normalize_text(a)}.", f"{normalize_text(b)}.") for a, b in pairs]
        odds = score_pairs([pair for pair in pairs if classifier.fits_window(pair)])
        cutoff = self.threshold - _EARLY_EXIT_MARGIN
        for (b, a), reverse in score_pairs([p[::-1] for p in odds if odds[p] > cutoff]).items():
            odds[a, b] = (odds[a, b] + reverse) / 2
        return [odds.get(pair) for pair in pairs]


def _run_contradiction_head(encoder: Any, pairs: Sequence[Pair]) -> list[Tensor | None]:
    windows = [numpy.array(encoder.splitter.encode(*map(normalize_claim, p)).ids) for p in pairs]
    odds: list[Tensor | None] = [None] * len(pairs)
    if indices := [i for i, window in enumerate(windows) if len(window) <= encoder.window]:
        vectors = torch.stack([x[0] for x in encoder.encode_windows([windows[i] for i in indices])])
        for i, logit in zip(indices, encoder.task_heads.contradiction(vectors).cpu(), strict=True):
            odds[i] = CONTRADICTION_CENTER + CONTRADICTION_TEMPERATURE * logit
    return odds


@cache
def _load_classifier(name: str, checksum: str, device: torch.device, use_int8: bool) -> Any:
    classifier = Int8PairClassifier.from_hub(name, checksum) if use_int8 else None
    return classifier or PairClassifier(name=name, checksum=checksum, rank=None).to(device).eval()
