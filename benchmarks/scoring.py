"""Measure scores, verdicts, feedback and themes: `python benchmarks/scoring.py [MODEL]`.

Run `spacy project run fetch`, `fetch-school` and `convert` first. Choose on `--split dev` only.
"""

import argparse
import random
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy
import srsly
import torch
from scoring_school import FILLER, SchoolBenchmark, analyze_text
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.language import Language
from spacy.training import Example

from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.readers.markup import read_marked
from spacy_argpt.metrics.essay_report import report_essays
from spacy_argpt.metrics.figure import Figure, estimate, share
from spacy_argpt.pipeline.bundle import load_pipeline
from spacy_argpt.rubric import GOOD, UGLY
from spacy_argpt.stages.feature_stage import get_fold
from spacy_argpt.stages.state import EssayState
from spacy_argpt.training.corruption import (
    EssayCorruptor,
    generate_corruptions,
    join_text,
    split_text,
)
from spacy_argpt.training.streams import read_examples

ROOT = Path(__file__).parent.parent
DATA = ROOT / "data"


def cross_validate(nlp: Language, examples: list[Example]) -> Iterator[Figure]:
    """Score each essay with the one member that trained on no essay with its theme."""
    quality_pipe = nlp.pipeline[-1][1]
    scorer = nlp.get_pipe("argpt_scorer") if nlp.has_pipe("argpt_scorer") else quality_pipe
    scorer = scorer.stages["argpt_scorer"]
    for eg in examples:
        doc = eg.predicted = nlp(eg.predicted)
        with torch.no_grad():
            (outputs,) = scorer.network(scorer.build_inputs([EssayState.from_doc(doc)]))
        doc._.essay_score = scorer.decode_score(outputs[get_fold(eg.reference)])
        quality_pipe(doc)
    yield from report_essays(examples)


def generate_unseen_corruptions(text: str, rng: random.Random, others: list[str]) -> dict[str, str]:
    """Return the corrupted copies of `text` that training does not use, by name."""
    words, paragraphs = text.split(" "), split_text(text)
    nouns = re.findall(r"[a-z]{5,}", " ".join(others))
    return {
        "stop in mid-sentence, half way": " ".join(words[: len(words) // 2]),
        "drop half the function words": " ".join(
            w for w in words if w.lower() not in STOP_WORDS or rng.random() < 0.5
        ),
        "no capitals or punctuation": re.sub(r"[.,;:!?]", "", text.lower()),
        "random words for one in six": " ".join(
            rng.choice(nouns) if w.isalpha() and rng.random() < 1 / 6 else w for w in words
        ),
        "sentences in reverse": join_text([p[::-1] for p in paragraphs[::-1]]),
        "pad: the essay twice": f"{text}\n\n{text}",
        "pad: each sentence twice": join_text([[s for s in p for _ in "ab"] for p in paragraphs]),
        "pad: new filler at the end": f"{text}\n\n{' '.join(rng.sample(FILLER, 4))}",
        "pad: new filler in each paragraph": join_text(
            [[*p, rng.choice(FILLER)] for p in paragraphs]
        ),
    }


def report_corruptions(nlp: Language, essays: list[Essay]) -> Iterator[Figure]:
    """Report the fraction of corrupted copies that score lower or are declined."""
    rng = random.Random(0)
    corruptor = EssayCorruptor(
        rng, essays, (ROOT / "corpus" / "filler.txt").read_text().splitlines()
    )
    drops: dict[str, dict[str, list[bool]]] = {"trained": {}, "unseen": {}}
    for essay in essays:
        if not (before := analyze_text(nlp, essay.text, essay.theme)._.essay_score):
            continue
        copies = [
            ("trained", name, e.text, e.theme)
            for name, e, _ in generate_corruptions(essay, corruptor)
        ]
        unseen = generate_unseen_corruptions(essay.text, rng, [e.text for e in essays])
        copies += [("unseen", name, text, essay.theme) for name, text in unseen.items()]
        for group, name, text, theme in copies:
            after = analyze_text(nlp, text, theme)._.essay_score
            drops[group].setdefault(name, []).append(not after or after.overall < before.overall)
    for group, kinds in drops.items():
        yield share(f"{group} kinds", [hit for hits in kinds.values() for hit in hits], 0.5)
        yield from (share(f"- {name}", hits, 0.5) for name, hits in kinds.items())


def report_truthfulness(nlp: Language, entries: list[dict]) -> Iterator[Figure]:
    """Report how well coherent essays for true and for false claims are separated."""
    rows = []
    for entry in entries:
        if quality := analyze_text(nlp, entry["text"], entry["theme"])._.arg_quality:
            good, ugly = quality.probabilities[GOOD], quality.probabilities[UGLY]
            rows.append(
                (entry["quality"], "opinion" in entry["features"], quality, good / (good + ugly))
            )
    facts = [
        (label == "good", p) for label, opinion, _, p in rows if label != "bad" and not opinion
    ]
    yield share("true or false, on factual themes", [t == (p > 0.5) for t, p in facts], 0.5)
    confidences = [max(p, 1 - p) for _, p in facts]
    yield estimate("the probability that it gives its answer", numpy.mean, [confidences], 0.5)
    yield share("false ones that pass as true", [p > 0.5 for t, p in facts if not t], 1)
    ugly = [q.label == UGLY for label, opinion, q, _ in rows if opinion and label == "good"]
    yield share("sound opinion essays called ugly", ugly, 0)


def report_labelled_feedback(nlp: Language, entries: list[dict]) -> Iterator[Figure]:
    """Compare findings with the model-labelled flaws. The baseline is the flaw's prevalence."""

    def get_mark(entry: dict, major: str, i: int) -> float:
        return entry["scores"][major][i]

    flaws = {
        "no_thesis": lambda e: (
            "unstated-thesis" in e["features"] or get_mark(e, "structure", 0) < 2
        ),
        "unsupported_claim": lambda e: get_mark(e, "structure", 2) < 2,
        "no_conclusion": lambda e: get_mark(e, "structure", 3) < 2,
        "off_theme": lambda e: get_mark(e, "coherence", 0) < 2,
        "stray_point": lambda e: "stray" in e["features"] or get_mark(e, "coherence", 0) < 2,
        "repetition": lambda e: get_mark(e, "coherence", 1) < 2,
        "contradiction": lambda e: "contradiction" in e["features"],
        "unanswered_objection": lambda e: e.get("unanswered"),
    }
    kinds = [
        {f.kind for f in analyze_text(nlp, e["text"], e["theme"])._.essay_feedback} for e in entries
    ]
    for kind, flawed in flaws.items():
        pairs = [
            (kind in f, v)
            for f, e in zip(kinds, entries, strict=True)
            if (v := flawed(e)) is not None
        ]
        rate = sum(has_flaw for _, has_flaw in pairs) / len(pairs)
        if correct := [has_flaw for is_shown, has_flaw in pairs if is_shown]:
            yield share(f"{kind}, precision", correct, rate)
        if recalled := [is_shown for is_shown, has_flaw in pairs if has_flaw]:
            yield share(f"{kind}, recall", recalled, 0)


def read_entries(split: str) -> list[dict]:
    marked = map(read_marked, sorted((ROOT / "corpus" / "essays" / split).glob("*.txt")))
    entries = [m.header | {"text": m.text, "unanswered": bool(m.graph.unanswered)} for m in marked]
    lists = sorted((ROOT / "corpus" / "scored" / split).glob("*.yml"))
    return entries + [entry for path in lists for entry in srsly.read_yaml(path)]


def read_corruption_essays(nlp: Language, split: str) -> list[Essay]:
    """Return the first 16 essays of each of three corpora."""
    paths = [DATA / "bundled" / split / f"{name}.spacy" for name in ("argpt", "aae2", "essays")]
    return [
        Essay.from_doc(eg.reference) for p in paths for eg in islice(read_examples([p], nlp), 16)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default="bundled")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--limit", type=int, help="Sample this many essays of each school corpus.")
    parser.add_argument("--only", nargs="+", help="The names of the tables to compute.")
    args = parser.parse_args()
    nlp, entries = load_pipeline(args.model), read_entries(args.split)
    school = SchoolBenchmark(nlp, ROOT / "assets", args.split, args.limit)
    splits = ["train", "dev", "test"] if args.split == "test" else ["train", "dev"]
    argpt_paths = [DATA / "bundled" / split / "argpt.spacy" for split in splits]
    tables = {
        "holistic": school.report_scores,
        "declined": school.report_declined,
        "findings": school.report_findings,
        "revisions": school.report_revisions,
        "padding": school.report_padding,
        "themes": school.report_themes,
        "calibration": school.report_calibration,
        "argpt": lambda: cross_validate(nlp, list(read_examples(argpt_paths, nlp))),
        "truthfulness": lambda: report_truthfulness(nlp, entries),
        "model-labelled-findings": lambda: report_labelled_feedback(nlp, entries),
        "corruptions": lambda: report_corruptions(nlp, read_corruption_essays(nlp, args.split)),
    }
    if unknown := set(args.only or ()) - tables.keys():
        parser.error(f"Expected --only to be among {list(tables)}, got {sorted(unknown)}.")
    for name in args.only or tables:
        print(f"\n| {name} | n | % | 95% interval | Baseline |\n|---|---|---|---|---|")
        print(*tables[name](), sep="\n", flush=True)


if __name__ == "__main__":
    main()
