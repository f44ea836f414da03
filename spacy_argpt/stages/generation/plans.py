"""Plan each candidate's conclusion and target, and the generator's input, from the graph."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle

from ...graph import ATTACK, MAJOR_CLAIM, SUPPORT, ArgGraph, Component, traverse_graph
from ...text.lexical import find_words, get_stems
from ...text.normalization import normalize_text

_ABSOLUTE_WORD = re.compile(
    r"\b(?:all|always|any\w*|clearly|every\w*|must|never|no|nobody|none|nothing|obviously|only"
    r"|prove[sdn]?|simply|will|would|cannot)\b",
    re.IGNORECASE,
)
_MIN_STEMS, _MAX_CHARS = 2, 400


@dataclass(frozen=True)
class Plan:
    """One candidate's constraints. A `conclusion` of None is inferred, starting with `concept`."""

    conclusion: str | None = None
    concept: str | None = None
    target: Component | None = None


def format_sentence(text: str) -> str:
    """Normalize `text`, capitalize it and end it with a period."""
    text = normalize_text(text).rstrip(",;: ")
    return text[:1].upper() + text[1:] + ("" if text.rstrip("\"')")[-1:] in ".!?" else ".")


def is_quotable(component: Component) -> bool:
    """Check that `component` has enough content words and is short enough for a prompt."""
    text = normalize_text(component.text)
    return len(text) <= _MAX_CHARS and len(get_stems(find_words(text))) >= _MIN_STEMS


def rank_attack_targets(graph: ArgGraph) -> list[Component]:
    """Rank the premises on the writer's side of `graph`, best target first.

    A premise scores for a direct edge to a major claim, for having no support, and for an
    absolute word such as "always".
    """
    sides = _compute_sides(graph)
    direct = {r.source for r in graph.relations if r.target.label == MAJOR_CLAIM}
    support_counts = Counter(r.target for r in graph.relations if r.label == SUPPORT)

    def score_target(c: Component) -> float:
        is_absolute = bool(_ABSOLUTE_WORD.search(c.text))
        return (c in direct) + 0.5 * (not support_counts[c]) + 0.75 * is_absolute

    premises = [c for c in graph.components if c.label != MAJOR_CLAIM and is_quotable(c)]
    return sorted((c for c in premises if sides.get(c, True)), key=score_target, reverse=True)


def _compute_sides(graph: ArgGraph) -> dict[Component, bool]:
    """Map each component, in breadth-first order, to whether it is on the side of its root."""
    children = defaultdict(list)
    for relation in graph.relations:
        children[relation.target].append(relation.source)
    attacks = {(r.source, r.target) for r in graph.relations if r.label == ATTACK}
    sources = {r.source for r in graph.relations}
    sides: dict[Component, bool] = {}
    for node, parent in traverse_graph(children, [c for c in graph.components if c not in sources]):
        sides[node] = parent is None or sides[parent] != ((node, parent) in attacks)
    return sides


def make_plans(
    count: int, conclusion: str | None, concepts: Sequence[str], targets: Sequence[Component]
) -> list[Plan]:
    """Make `count` plans that cycle through `targets`. The last ones each get one of `concepts`."""
    prefixes: list[str | None] = [] if conclusion else list(concepts[:count])
    prefixes = [None] * (count - len(prefixes)) + prefixes
    return [Plan(conclusion, *pair) for pair in zip(prefixes, cycle(targets or [None]))]


def build_excerpt(
    graph: ArgGraph,
    required: Iterable[Component],
    count_tokens: Callable[[str], int],
    max_tokens: int,
) -> str:
    """Join whole components in text order: `required`, then those closest to the thesis."""
    sentences: dict[Component, str] = {}
    for component in dict.fromkeys([*required, *graph.major_claims[:3], *_compute_sides(graph)]):
        if (token_count := count_tokens(sentence := format_sentence(component.text))) <= max_tokens:
            sentences[component], max_tokens = sentence, max_tokens - token_count
    return " ".join(sentences[c] for c in graph.components if c in sentences)
