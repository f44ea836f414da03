"""Hypothesis strategies that several test modules use."""

from hypothesis import strategies as st

from spacy_argpt.corpora.essay import build_graph

WORDS = st.sampled_from(["cats", "don't", "café", "😀", "well-known", "3.5", "U.S.", "<s>"])


@st.composite
def annotated_texts(draw):
    """Generate a text and a graph over it. The edges may form cycles."""
    text, labels = "", {}
    for _ in range(draw(st.integers(0, 6))):
        text += draw(st.sampled_from(["So ", "\n", "Well,  ", ""]))
        words = " ".join(draw(st.lists(WORDS, min_size=1, max_size=4)))
        labels[len(text), len(text) + len(words)] = draw(
            st.sampled_from(["MAJOR_CLAIM", "PREMISE"])
        )
        text += words + ". "
    pairs = [(a, b) for a in labels for b in labels if a != b]
    linked_pairs = draw(st.lists(st.sampled_from(pairs), unique=True)) if pairs else []
    edges = [(a, b, draw(st.sampled_from(["SUPPORT", "ATTACK"]))) for a, b in sorted(linked_pairs)]
    return text, build_graph(text, labels, edges)
