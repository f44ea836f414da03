"""Findings from the graph and the rubric marks, for an encoder without a discourse head."""

import re
from collections.abc import Iterator

from ..graph import ATTACK, SUPPORT, ArgGraph, Component
from ..rubric import CRITERIA, EssayScore, Finding, get_minor_points
from ..text.layout import Layout
from ..text.lexical import Sentences, find_repeats

_MESSAGES = {
    "no_thesis": "No sentence states your position. Say plainly, early on, what you want the "
    "reader to believe.",
    "off_theme": "The essay seems to be about something other than the assignment. Check that it "
    "answers the question that was set.",
    "contradiction": "These two statements of your position cannot both be true. Decide which one "
    "you hold, or say when each applies.",
    "unsupported_claim": "This is asserted, but nothing backs it. Add a reason, an example or "
    "evidence.",
    "unanswered_objection": "You raise this point against your position and leave it standing. "
    "Say why it does not change your view.",
    "repetition": "You make this point more than once. Cut the repeat, or add something new.",
    "stray_point": "It is not clear how this bears on your position. Explain the link, or cut it.",
    "no_conclusion": "The essay stops without returning to its position. End by saying what your "
    "reasons add up to.",
}
# Some findings also require a criterion below this fraction of its maximum, for precision.
_WEAK_FRACTIONS = {
    "major_claim": 0.85,
    "conclusion": 0.7,
    "on_theme": 0.75,
    "development": 0.5,
    "no_repetition": 0.55,
}
# With a custom rubric, these two criteria count as weak and the others as strong.
_DEFAULT_MARKS = {"major_claim": 0.0, "conclusion": 0.0}
_OBJECTION = re.compile(
    r"\b(?:critic|opponent|s[ck]eptic|object|admit|granted|other hand|it is true|however|of course"
    r"|(?:some|others|many|people|parents|might|may|could) [^.]{0,30}(?:say|argue|think|claim|worry"
    r"|believe|point))[^.]*$",
    re.IGNORECASE,
)
_VERBATIM_FRACTION = 0.9
_POINTS = get_minor_points(CRITERIA)


def generate_feedback(
    graph: ArgGraph, layout: Layout, score: EssayScore, is_off_topic: bool
) -> Iterator[Finding]:
    """Yield the findings in descending order of severity."""
    marks = _POINTS | _DEFAULT_MARKS | (score.minor if score.minor.keys() == _POINTS.keys() else {})
    weak = {
        name for name, fraction in _WEAK_FRACTIONS.items() if marks[name] < fraction * _POINTS[name]
    }
    for kind, components in _find_issues(graph, layout, weak, is_off_topic):
        yield Finding(kind, _MESSAGES[kind], components)


def _find_issues(
    graph: ArgGraph, layout: Layout, weak: set[str], is_off_topic: bool
) -> Iterator[tuple[str, tuple[Component, ...]]]:
    claims = graph.major_claims
    if is_off_topic:
        yield "off_theme", (claims or graph.components)[:1]
    if not claims and "major_claim" in weak:
        yield "no_thesis", graph.components[:1]
    yield from (("contradiction", (r.target, r.source)) for r in graph.contradictions)
    if unsupported := _find_unsupported(graph) if "development" in weak else ():
        yield "unsupported_claim", unsupported
    if not graph.contradictions:
        yield from (("unanswered_objection", (c,)) for c in _find_objections(graph, layout))
    # The two sides of a contradiction fraction their words too.
    repeats = find_repeats(graph, loosely="no_repetition" in weak and not graph.contradictions)
    yield from (("repetition", pair) for pair in repeats)
    if copied := _find_verbatim_repeats(layout, [*claims, *(later for _, later in repeats)]):
        yield "repetition", copied
    if claims and "on_theme" in weak and (unlinked := graph.unlinked):
        yield "stray_point", unlinked
    body, _, word_ends = layout.normalize()
    ends_on_claim = any(word_ends[layout.locate(claims)[1]] > 0.75 * len(body))
    if graph.components and not ends_on_claim and "conclusion" in weak:
        yield "no_conclusion", graph.components[-1:]


def _find_unsupported(graph: ArgGraph) -> tuple[Component, ...]:
    """Return the reasons without a support edge, or the thesis if it has no reasons."""
    reasons = set(graph.reasons) - {later for _, later in find_repeats(graph)}
    unsupported = reasons - {r.target for r in graph.relations if r.label == SUPPORT}
    return (
        tuple(c for c in graph.components if c in unsupported)
        if reasons
        else graph.major_claims[:1]
    )


def _find_verbatim_repeats(layout: Layout, known: list[Component]) -> tuple[Component, ...]:
    """Return the verbatim repeats that contain no `known` component, as components with id -1."""
    sentences, passages = Sentences.from_layout(layout), []
    for i in (sentences.compute_repeat_fractions() > _VERBATIM_FRACTION).nonzero()[0]:
        start, end = int(layout.starts[sentences.first[i]]), int(layout.ends[sentences.stop[i] - 1])
        if len(sentences.stems[i]) > 2 and not any(start <= c.start_char < end for c in known):
            passages.append(Component(-1, start, end, layout.text[start:end], ""))
    return tuple(passages)


def _find_objections(graph: ArgGraph, layout: Layout) -> Iterator[Component]:
    """Yield the unanswered objections after the thesis that have a cue and end an attack chain."""
    numbers = layout.paragraphs[layout.locate(graph.components)[0]].tolist()
    paragraphs = dict(zip(graph.components, numbers, strict=True))
    sources = {r.source for r in graph.relations if r.label == ATTACK}
    last_attacks = {paragraphs[c]: c for c in graph.components if c in sources}
    for c in graph.unanswered:
        has_cue = _OBJECTION.search(layout.get_body_text(max(c.start_char - 80, 0), c.start_char))
        is_late = c.start_char > graph.major_claims[0].start_char
        if has_cue and is_late and last_attacks[paragraphs[c]] == c:
            yield c
