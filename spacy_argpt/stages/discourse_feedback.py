"""One strength and up to three next steps, from the discourse elements and their effectiveness."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy

from ..graph import Component
from ..models.task_heads import TaskScores
from ..passages import (
    CLAIM,
    CONCLUDING_STATEMENT,
    COUNTERCLAIM,
    EVIDENCE,
    LEAD,
    POSITION,
    REBUTTAL,
    DiscourseElement,
)
from ..rubric import STRENGTH, Finding
from .base import round_score
from .feedback_messages import EVIDENCE_ADVICE, NEXT_STEPS, OPENING_STRENGTH, STRENGTHS
from .state import EssayState
from .task_measures import pool_sentence_scores

MAX_NEXT_STEPS = 3
#: The kinds of next step, most useful first, each with the minimum confidence at which it is shown.
#: These were chosen for precision on PERSUADE's dev split.
MIN_CONFIDENCE = {
    "off_theme": 0.5,
    "contradiction": 0.9,
    "stray_point": 0.9,
    "repetition": 0.9,
    "no_thesis": 0.9,
    "no_evidence": 0.9,
    "no_conclusion": 0.8,
    "weak_evidence": 0.7,
    "unanswered_objection": 0.8,
    "thin_evidence": 0.5,
    "no_counterclaim": 0.7,
}
_MISSING_KINDS = {
    POSITION: "no_thesis",
    EVIDENCE: "no_evidence",
    CONCLUDING_STATEMENT: "no_conclusion",
    COUNTERCLAIM: "no_counterclaim",
}
# Added to an element's effectiveness when choosing the strength: rarer skills are named first.
_STRENGTH_BONUS = {REBUTTAL: 0.15, COUNTERCLAIM: 0.05, EVIDENCE: 0.05, LEAD: -0.03, CLAIM: -0.03}
_MIN_EFFECTIVE, _ADEQUATE = 0.75, 0.5
_MIN_REPEATED_STEMS, _MIN_STRAY_WORDS, _SHORT_EVIDENCE_WORDS, _QUOTE_WIDTH = 5, 15, 45, 70


def generate_discourse_feedback(
    state: EssayState, scores: TaskScores, off_topic_probability: float
) -> tuple[Finding, ...]:
    """Return the strength, followed by the next steps in descending order of usefulness.

    Args:
        state: An essay with words and discourse elements.
        scores: The encoder's predictions for it.
        off_topic_probability: The probability that it is not about its theme.
    """
    finder = FindingGenerator(state, scores)
    candidates = {f.kind: f for f in finder.generate_candidates(off_topic_probability)}
    shown = {k: f for k, f in candidates.items() if f.score >= MIN_CONFIDENCE[k]}
    if "weak_evidence" in shown:
        shown.pop("thin_evidence", None)
    steps = list(islice((shown[kind] for kind in MIN_CONFIDENCE if kind in shown), MAX_NEXT_STEPS))
    return finder.find_strength(steps), *steps


class FindingGenerator:
    """Creates one essay's candidate findings, at most one of each kind, whatever the confidence."""

    def __init__(self, state: EssayState, scores: TaskScores) -> None:
        self.layout, self.sentences, self.graph = state.layout, state.sentences, state.graph
        self.elements = sorted(state.discourse or (), key=lambda e: e.start_char)
        self.pooled = pool_sentence_scores(scores, self.sentences)

    def generate_candidates(self, off_topic_probability: float) -> Iterator[Finding]:
        """Yield the candidate next steps."""
        thesis = [*map(_to_passage, self._select_elements(POSITION)), self._get_sentence(0)][0]
        yield _build_finding("off_theme", off_topic_probability, [thesis])
        if self.graph and self.graph.contradictions:
            edge = max(self.graph.contradictions, key=lambda relation: relation.score)
            yield _build_finding("contradiction", edge.score, [edge.target, edge.source])
        for label, kind in _MISSING_KINDS.items():
            if not self._select_elements(label):
                passage = self._get_sentence(-1) if label == CONCLUDING_STATEMENT else thesis
                yield _build_finding(kind, 1 - self.pooled.labels[label].max(), [passage])
        yield from self._find_unanswered_objection()
        yield from self._find_weak_evidence()
        yield from self._find_stray_passage()
        yield from self._find_repetition()

    def find_strength(self, steps: Sequence[Finding]) -> Finding:
        """Praise the most effective element, preferably one that none of `steps` criticizes."""
        criticized = [c for f in steps if f.kind != "no_counterclaim" for c in f.components]

        def rank_element(element: DiscourseElement) -> tuple[bool, float]:
            value = _get_effectiveness(element) + _STRENGTH_BONUS.get(element.label, 0)
            overlaps = (
                c.start_char < element.end_char and element.start_char < c.end_char
                for c in criticized
            )
            return not any(overlaps), element.score * value

        if not (best := max(self.elements, key=rank_element, default=None)):
            return Finding(STRENGTH, OPENING_STRENGTH, (self._get_sentence(0),), _ADEQUATE)
        effectiveness = _get_effectiveness(best)
        message = STRENGTHS[best.label][effectiveness >= _MIN_EFFECTIVE]
        confidence = round_score(best.score * min(2 * effectiveness, 1))
        return Finding(STRENGTH, message, (_to_passage(best),), confidence)

    def _find_unanswered_objection(self) -> Iterator[Finding]:
        objections = self._select_elements(COUNTERCLAIM)
        if objections and not self._select_elements(REBUTTAL):
            objection = max(objections, key=lambda element: element.score)
            confidence = objection.score * (1 - self.pooled.labels[REBUTTAL].max())
            yield _build_finding("unanswered_objection", confidence, [_to_passage(objection)])

    def _find_weak_evidence(self) -> Iterator[Finding]:
        """An effectiveness e implies P(ineffective) >= 1 - 2e and P(not effective) >= 1 - e."""
        if not (elements := self._select_elements(EVIDENCE)):
            return
        for kind, slope in ("weak_evidence", 2), ("thin_evidence", 1):
            confidences = [e.score * (1 - slope * _get_effectiveness(e)) for e in elements]
            weakest = elements[numpy.argmax(confidences)]
            advice = self._get_evidence_advice(weakest)
            yield _build_finding(kind, max(confidences), [_to_passage(weakest)], advice=advice)

    def _get_evidence_advice(self, evidence: DiscourseElement) -> str:
        text = self.layout.get_body_text(evidence.start_char, evidence.end_char)
        key = "short" if len(text.split()) < _SHORT_EVIDENCE_WORDS else "long"
        index, point = self.elements.index(evidence), "your position"
        if index and (claim := self.elements[index - 1]).label == CLAIM:
            claim_text = self.layout.get_body_text(claim.start_char, claim.end_char).rstrip(".,; ")
            point = f'your point "{textwrap.shorten(claim_text, _QUOTE_WIDTH, placeholder="...")}"'
        return EVIDENCE_ADVICE["quotation" if text.count('"') > 1 else key].format(point=point)

    def _find_stray_passage(self) -> Iterator[Finding]:
        indices = numpy.flatnonzero(1 - self.pooled.relevance >= MIN_CONFIDENCE["stray_point"])
        if (self.sentences.stop - self.sentences.first)[indices].sum() >= _MIN_STRAY_WORDS:
            passages = [self._get_sentence(i) for i in indices]
            yield _build_finding("stray_point", 1 - self.pooled.relevance[indices].mean(), passages)

    def _find_repetition(self) -> Iterator[Finding]:
        """Find verbatim repeats. A conclusion may restate an earlier sentence."""
        fractions = self.sentences.compute_repeat_fractions()
        indices = [
            i
            for i in numpy.flatnonzero(fractions >= MIN_CONFIDENCE["repetition"])
            if len(self.sentences.stems[i]) >= _MIN_REPEATED_STEMS
        ]
        is_restatement = self.pooled.labels[CONCLUDING_STATEMENT][indices] > 0.5
        if len(indices) > 2 or not is_restatement.all():
            passages = [self._get_sentence(i) for i in indices]
            yield _build_finding("repetition", fractions[indices].mean(), passages)

    def _select_elements(self, label: str) -> list[DiscourseElement]:
        return [element for element in self.elements if element.label == label]

    def _get_sentence(self, index: int | numpy.integer) -> Component:
        start = int(self.layout.starts[self.sentences.first[index]])
        end = int(self.layout.ends[self.sentences.stop[index] - 1])
        return Component(-1, start, end, self.layout.text[start:end], "")


def _build_finding(
    kind: str, confidence: float, passages: Sequence[Component], advice: str = ""
) -> Finding:
    message = NEXT_STEPS[kind].format(advice=advice)
    return Finding(kind, message, tuple(passages), round_score(float(confidence)))


def _to_passage(element: DiscourseElement) -> Component:
    return Component(-1, element.start_char, element.end_char, element.text, element.label)


def _get_effectiveness(element: DiscourseElement) -> float:
    return _ADEQUATE if element.effectiveness is None else element.effectiveness
