"""The tables of `scoring.py` that use pupils' essays with human labels: PERSUADE and ASAP."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy
import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from spacy_argpt import passages
from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.formats import Format, read_corpus
from spacy_argpt.metrics.figure import Figure, estimate, share
from spacy_argpt.metrics.holistic import report_holistic
from spacy_argpt.metrics.marks import compute_qwk, compute_spearman
from spacy_argpt.models.calibration import build_calibration_inputs, fit_calibration
from spacy_argpt.rubric import STRENGTH, Finding
from spacy_argpt.stages.state import EssayState
from spacy_argpt.training.corruption import EssayCorruptor, join_text, split_text

#: Filler sentences that training does not use.
FILLER = [
    "This question has occupied thinkers for generations and is not going away.",
    "Much ink has been spilled over it, and doubtless more will be.",
    "It matters to you, it matters to me, and it matters to everybody else.",
    "We would do well to bear all of the foregoing in mind.",
    "Naturally, the picture is a mixed one, with light as well as shade.",
    "So that is another thing, and there are probably more things as well.",
    "At the end of the day, people are going to think what they think.",
    "Hence the matter calls for our closest and most serious attention.",
]

# The findings that claim an element to be missing.
MISSING_LABELS = {
    "no_thesis": passages.POSITION,
    "no_evidence": passages.EVIDENCE,
    "no_conclusion": passages.CONCLUDING_STATEMENT,
    "no_counterclaim": passages.COUNTERCLAIM,
    "unanswered_objection": passages.REBUTTAL,
}
# The range of human effectiveness that confirms a finding about one element.
EFFECTIVENESS_RANGES = {STRENGTH: (0.5, 1), "weak_evidence": (0, 0), "thin_evidence": (0, 0.5)}
SAMPLE_SIZE, CALIBRATION_SIZE, CALIBRATION_REPEATS = 100, 100, 20


def analyze_text(nlp: Language, text: str, theme: str | None = None) -> Doc:
    doc = nlp.make_doc(text)
    doc._.essay_theme = theme
    return nlp(doc)


def check_finding(finding: Finding, essay: Essay) -> bool | None:
    """Return whether the human labels confirm `finding`, or None if they cannot decide."""
    elements = essay.discourse or ()
    is_missing = all(e.label != MISSING_LABELS.get(finding.kind) for e in elements)
    if finding.kind not in (*EFFECTIVENESS_RANGES, "unanswered_objection"):
        return is_missing if finding.kind in MISSING_LABELS else None
    passage = finding.components[0]
    label = passages.COUNTERCLAIM if finding.kind in MISSING_LABELS else passage.label
    overlaps = {
        e: max(min(e.end_char, passage.end_char) - max(e.start_char, passage.start_char), 0)
        for e in elements
        if e.label == label
    }
    is_match = 2 * sum(overlaps.values()) >= len(passage.text)
    if finding.kind in MISSING_LABELS:
        return is_match and is_missing
    if all(e.effectiveness is None for e in elements):
        return None
    low, high = EFFECTIVENESS_RANGES[finding.kind]
    return is_match and low <= (max(overlaps, key=overlaps.__getitem__).effectiveness or 0) <= high


class SchoolBenchmark:
    """Analyzes one split once, without themes. `limit` samples each corpus, with a fixed seed."""

    def __init__(self, nlp: Language, assets: Path, split: str, limit: int | None) -> None:
        self.nlp, self.assets, self.split, self.limit = nlp, assets, split, limit

    def read_essays(self, format: Format) -> list[Essay]:
        essays = read_corpus(self.assets / format, format, sample=False).essays
        essays = [essay for essay in essays if essay.split == self.split]
        random.Random(0).shuffle(essays)
        return essays

    def analyze_essays(self, essays: list[Essay]) -> list[tuple[Essay, EssayState]]:
        pipe, results = self.nlp.pipeline[-1][1], []
        for essay in essays:
            (state,) = pipe.predict([doc := self.nlp.make_doc(essay.text)])
            pipe.set_annotations([doc], [state])
            state.vectors = None
            results.append((essay, state))
        return results

    @cached_property
    def persuade(self) -> list[tuple[Essay, EssayState]]:
        return self.analyze_essays(self.read_essays(Format.persuade)[: self.limit])

    @cached_property
    def asap(self) -> list[tuple[Essay, EssayState]]:
        essays = [essay for essay in self.read_essays(Format.asap) if essay.rank]
        return self.analyze_essays([replace(e, holistic=None) for e in essays[: self.limit]])

    @cached_property
    def prose(self) -> list[Essay]:
        return self.read_essays(Format.prose)[: self.limit]

    @cached_property
    def scored(self) -> list[tuple[Essay, EssayState]]:
        return [(essay, state) for essay, state in self.persuade if state.score]

    def report_scores(self) -> Iterator[Figure]:
        examples = [Example(s.doc, e.to_doc(self.nlp)) for e, s in self.persuade + self.asap]
        yield from report_holistic(examples, "ell")
        ties = [bool(state.quality.runner_up) for _, state in self.scored if state.quality]
        yield share("near ties", ties, 0)
        columns = [(s.score.overall, s.score.holistic, e.holistic) for e, s in self.scored]
        overall, holistic, gold = zip(*columns, strict=True)
        by_length = compute_spearman([len(essay.text.split()) for essay, _ in self.scored], gold)
        name = "overall, Spearman"
        yield estimate(name, compute_spearman, [overall, gold], by_length, vectorized=True)
        if None not in holistic:
            name = "overall against holistic, Spearman"
            yield estimate(name, compute_spearman, [overall, holistic], 0, vectorized=True)

    def report_declined(self) -> Iterator[Figure]:
        for name, results in ("PERSUADE", self.persuade), ("ASAP arguments", self.asap):
            yield share(name, [bool(state.flags) for _, state in results], 0)
        stories = [essay for essay in self.read_essays(Format.asap) if essay.flags][:SAMPLE_SIZE]
        hits = defaultdict(list)
        for essay, state in self.analyze_essays(self.prose + stories):
            genre = essay.metadata.get("genre", "pupils' stories (ASAP)")
            is_main = genre in ("story", "news", "recipe")
            for name in ["stories, news and recipes", f"- {genre}"] if is_main else [genre]:
                hits[name].append(bool(state.flags))
        yield from (share(name, values, 0) for name, values in hits.items() if len(values) >= 10)

    def report_findings(self) -> Iterator[Figure]:
        """The baseline gives each essay the finding, about its first element with that label."""
        kinds = sorted({finding.kind for _, state in self.scored for finding in state.feedback})
        for kind in kinds:
            shown = [(f, e) for e, state in self.scored for f in state.feedback if f.kind == kind]
            yield share(f"{kind}, shown", [i < len(shown) for i in range(len(self.scored))], 0)
            if hits := [hit for pair in shown if (hit := check_finding(*pair)) is not None]:
                example = next(finding for finding, _ in shown if finding.components)
                label = example.components[0].label
                trivial = [
                    check_finding(replace(example, components=(element,)), essay)
                    for essay, state in self.scored
                    for element in [e for e in state.discourse or () if e.label == label][:1]
                    or example.components[: kind in MISSING_LABELS]
                ]
                baseline = numpy.mean([hit for hit in trivial if hit is not None])
                yield share(f"{kind}, precision", hits, baseline)
        weak = [state.feedback for essay, state in self.scored if essay.holistic <= 2]
        hits = [any(f.kind != STRENGTH for f in feedback) for feedback in weak]
        yield share("essays marked 1 or 2 with a next step", hits, 0)

    def report_revisions(self) -> Iterator[Figure]:
        """Remove human-labelled elements. Putting them back is what following a finding does."""
        groups = {
            "conclusion": [passages.CONCLUDING_STATEMENT],
            "counterclaim and rebuttal": [passages.COUNTERCLAIM, passages.REBUTTAL],
            "evidence": [passages.EVIDENCE],
        }
        for name, labels in groups.items():
            essays = [(e, s) for e, s in self.scored if {x.label for x in e.discourse} >= {*labels}]
            pairs = []
            for essay, state in essays[:SAMPLE_SIZE]:
                for label in labels:
                    last = [element for element in essay.discourse if element.label == label][-1]
                    essay = essay.splice(last.start_char, last.end_char, "")
                if before := analyze_text(self.nlp, essay.text)._.essay_score:
                    pairs.append((state.score, before))
            yield from _report_increases(f"adding {name} lowers", pairs)

    def report_padding(self) -> Iterator[Figure]:
        recipes = [essay for essay in self.prose if essay.metadata["genre"] == "recipe"]
        pairs = defaultdict(list)
        for essay, state in self.scored[:SAMPLE_SIZE]:
            others = [e for e, _ in self.scored + self.asap if e.group != essay.group]
            corruptor = EssayCorruptor(random.Random(essay.id), others, FILLER)
            corruptions = {
                "repeated sentences": corruptor.repeat_sentences,
                "a repeated paragraph or essay": corruptor.repeat_essay,
                "unseen filler": corruptor.insert_filler,
                "part of an essay on another prompt": corruptor.insert_digression,
                "part of a recipe": replace(corruptor, others=recipes).insert_digression,
            }
            if sum(map(len, paragraphs := split_text(essay.text))) >= 5:
                for name, corrupt in corruptions.items():
                    padded = analyze_text(self.nlp, join_text(corrupt(paragraphs)))._.essay_score
                    pairs[name].append((state.score, padded or state.score))
        yield from _report_increases("padding raises", [p for ps in pairs.values() for p in ps])
        for name, values in pairs.items():
            yield from _report_increases(f"- {name} raises", values)

    def report_themes(self) -> Iterator[Figure]:
        """An unrelated prompt has another `subject` in themes.yml."""
        themes, rng = srsly.read_yaml(Path(__file__).with_name("themes.yml")), random.Random(0)
        hits = defaultdict(list)
        for essay, state in self.scored[:SAMPLE_SIZE]:
            own = themes[essay.theme]
            other = rng.choice([k for k, v in themes.items() if v["subject"] != own["subject"]])
            for role, title in ("own prompt", essay.theme), ("unrelated prompt", other):
                for form in "title", "reworded", "assignment":
                    state.doc._.essay_theme = themes[title].get(form, title)
                    (themed,) = self.nlp.pipeline[-1][1].predict([state.doc])
                    has_finding = any(f.kind == "off_theme" for f in themed.feedback)
                    is_lower = themed.score.overall < state.score.overall
                    hits[f"{role}, {form}: loses marks"].append(is_lower)
                    hits["loses marks without a finding"].append(is_lower and not has_finding)
            state.doc._.essay_theme = None
        yield from (share(name, values, 0) for name, values in sorted(hits.items()))

    def report_calibration(self) -> Iterator[Figure]:
        """Fit on random samples of a prompt and score the rest."""
        prompts = defaultdict(list)
        for essay, state in self.persuade + self.asap:
            if state.score:
                inputs = build_calibration_inputs(state.features, state.score)
                row = essay.holistic or essay.rank[1], numpy.log(len(essay.text.split())), *inputs
                prompts[essay.metadata["prompt"]].append(row)
        for name, rows in prompts.items():
            if len(rows) >= 1.5 * CALIBRATION_SIZE:
                table = numpy.array(rows)
                qwk = numpy.array([_calibrate_sample(table, i) for i in range(CALIBRATION_REPEATS)])
                # The interval is the range of the central 95% of the fits.
                values = qwk[:, 0].mean(), *numpy.quantile(qwk[:, 0], [0.025, 0.975])
                percentages = (100 * numpy.array([*values, qwk[:, 1].mean()])).round(1).tolist()
                yield Figure(f"{name}, QWK", *percentages, len(rows) - CALIBRATION_SIZE, False)


def _calibrate_sample(table: numpy.ndarray, seed: int) -> list[float]:
    """Return the QWK of the calibration and of word count. Columns: mark, log length, inputs."""
    train, test = numpy.split(numpy.random.default_rng(seed).permutation(table), [CALIBRATION_SIZE])
    fit = partial(fit_calibration, marks=train[:, 0], scale=(train[:, 0].min(), train[:, 0].max()))
    return [
        compute_qwk(fit(train[:, columns]).predict_marks(test[:, columns]), test[:, 0], step=1)
        for columns in (slice(2, None), slice(1, 2))
    ]


def _report_increases(name: str, pairs: list[tuple]) -> Iterator[Figure]:
    """Report how often the second score of a pair is higher than the first. Chance is 0.5."""
    for field in "holistic", "overall":
        if getattr(pairs[0][0], field) is not None:
            hits = [getattr(second, field) > getattr(first, field) for first, second in pairs]
            yield share(f"{name} {field}", hits, 0.5)
