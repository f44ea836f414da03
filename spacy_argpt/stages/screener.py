"""`argpt_screener`: flag the texts that cannot be scored."""

import re
from collections.abc import Iterable, Sequence

from torch import Tensor

from ..rubric import NOT_ARGUMENT, NOT_ENGLISH, TOO_SHORT
from ..text.layout import Layout
from ..text.lexical import find_words
from .base import Annotate
from .feature_stage import FeatureStage, get_fold, has_words
from .state import EssayState

MIN_WORDS = 30
_NON_ASCII_LETTER = re.compile(r"[^\W\x00-\x7f]")
_FLAGS = [NOT_ARGUMENT, NOT_ENGLISH]
# A text is declined from this probability on. Essays outnumber other texts 13 to 1 in training.
_DECLINE_THRESHOLD = 0.3


class ScreenerStage(FeatureStage):
    """Predicts the flags, which are empty for a text that can be scored."""

    factory = "argpt_screener"
    architecture = "spacy-argpt.ScreenHead.v1"
    outputs = ("flags",)

    def predict_batch(self, states: Sequence[EssayState]) -> None:
        for state in states:
            state.flags = (TOO_SHORT,) if _is_too_short(state.layout) else ()
        if selected := [state for state in states if not state.flags]:
            rows = self.network(self.build_inputs(selected)).softmax(2).mean(1).tolist()
            for state, (accepted, *reasons) in zip(selected, rows, strict=True):
                if 1 - accepted >= _DECLINE_THRESHOLD:
                    state.flags = (self.labels[reasons.index(max(reasons))],)

    def has_gold_annotation(self, state: EssayState) -> bool:
        flags = state.reference._.essay_flags
        return flags is not None and set(flags) <= set(_FLAGS) and has_words(state.reference)

    def initialize_head(
        self, states: Iterable[EssayState], labels: list[str] | None, annotate: Annotate
    ) -> None:
        self.model.attrs["settings"]["labels"] = _FLAGS
        super().initialize_head(states, labels, annotate)

    def compute_loss(self, states: Sequence[EssayState]) -> Tensor:
        gold_flags = [state.reference._.essay_flags for state in states]
        classes = [1 + _FLAGS.index(flags[0]) if flags else 0 for flags in gold_flags]
        folds = [get_fold(state.reference) for state in states]
        return self.network.compute_loss(self.network(self.build_inputs(states)), classes, folds)


def _is_too_short(layout: Layout) -> bool:
    # Scripts without spaces have few words, which `body` shortens, so their letters are counted.
    letter_count = len(_NON_ASCII_LETTER.findall(layout.text))
    return len(find_words(layout.body)) < MIN_WORDS and letter_count < 2 * MIN_WORDS
