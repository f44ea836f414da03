"""Decide from topic vectors whether an essay is off topic."""

import math

from ..runtime.topic_encoder import embed_layout, embed_theme
from ..text.layout import build_text_layout
from ..text.themes import compute_theme_mismatch, resolve_theme
from .base import Stage
from .state import EssayState

# The cosine similarity at which the probability is 0.5, and the width of the transition. The
# midpoint was chosen on the dev split of PERSUADE, with the themes in benchmarks/themes.yml.
_MIDPOINT, _TEMPERATURE = 0.21, 0.04
# Added to the similarity in proportion to the theme's words that the essay uses.
_OVERLAP_BONUS = 0.12


def compute_off_topic_probability(stage: Stage, state: EssayState) -> float:
    """Return the probability that the essay in `state`, which has words, is not about its theme.

    It is 0, and no model runs, without a theme or if the essay uses enough of the theme's words.
    """
    theme = resolve_theme(state.theme) or ""
    mismatch = compute_theme_mismatch(frozenset().union(*state.sentences.stems), theme)
    if not mismatch or not len(theme_layout := build_text_layout(theme)):
        return 0.0
    if stage.bundle.has_task_heads:
        vectors = stage.bundle.encoder([theme_layout])
        theme_vector = stage.bundle.run_task_heads(vectors, [theme_layout])[0].topic
        essay_vector = stage.get_task_scores([state])[0].topic
    else:
        theme_vector, essay_vector = embed_theme(theme), embed_layout(state.layout)
    similarity = float(essay_vector @ theme_vector) + _OVERLAP_BONUS * (1 - mismatch)
    return 1 / (1 + math.exp((similarity - _MIDPOINT) / _TEMPERATURE))
