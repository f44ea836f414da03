"""Check that the text around an essay and its formatting do not change the results.

`python benchmarks/text_variants.py variants [--model MODEL]` runs the pipeline on each variant of
a sample of essays. `python benchmarks/text_variants.py ignored` needs no model: it counts the
annotated spans that fall outside the body. Run `spacy project run fetch` first.
"""

import argparse
import random
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from statistics import fmean

import spacy
from scipy.stats import binomtest
from spacy.tokens import Doc

from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.formats import Format, read_corpus
from spacy_argpt.pipeline.bundle import load_pipeline
from spacy_argpt.text.layout import build_layout

ASSETS = Path(__file__).parent.parent / "assets"
CORPORA = {Format.persuade: "persuade", Format.aae2: "ArgumentAnnotatedEssays-2.0"}
MAX_VERDICT_CHANGE_RATE, MAX_SCORE_CHANGE, MAX_SCORE_CHANGE_FOR_CASE = 0.02, 0.05, 0.3
CASE_VARIANTS = "upper-case", "no-space-after-stop"
REFERENCES = """Works Cited

County Education Office. "Homework Survey." Annual Report, 2021, pp. 4-9.

Rivera, M., & Chen, L. (2019). What is it that pupils do at home? School Press."""


def format_paragraphs(template: str, text: str) -> str:
    """Format each paragraph of `text` with `template`, which takes its number and its text."""
    numbers = count(1)
    return re.sub(r"\S[^\n]*", lambda match: template.format(next(numbers), match[0]), text)


def double_space(text: str) -> str:
    """Wrap `text` at 72 columns, with a blank line after each line."""
    paragraphs = [textwrap.fill(line, 72) for line in text.splitlines() if line.strip()]
    return "\n\n".join(paragraphs).replace("\n", "\n\n")


VARIANTS: dict[str, Callable[[str], str]] = {
    "chatbot-frame": lambda text: (
        f"Sure! Here is an essay on that topic:\n\n{text}\n\nLet me know if you want it shorter."
    ),
    "double-spaced": double_space,
    "emoji": lambda text: format_paragraphs("{1} \U0001f642", text),
    "ligatures": lambda text: text.replace("ff", "\ufb00").replace("fi", "\ufb01"),
    "name-heading": lambda text: f"Student 12\nTeacher A\nEnglish 9\n14 March 2026\n\n{text}",
    "no-space-after-stop": lambda text: text.lower().replace(". ", "."),
    "numbered-paragraphs": lambda text: format_paragraphs("{0}. {1}", text),
    "reference-list": lambda text: f"{text}\n\n{REFERENCES}",
    "signature": lambda text: f"{text}\n\nKind regards,\nStudent 12\n\nWord count: 230",
    "upper-case": str.upper,
    "zero-width": lambda text: text.replace(" ", "\u200c \u200c"),
}


def read_essays(corpus: Format, splits: Sequence[str]) -> list[Essay]:
    """Return the essays of `corpus` that are in one of `splits`."""
    return [e for e in read_corpus(ASSETS / CORPORA[corpus], corpus).essays if e.split in splits]


def format_rate(hit_count: int, total: int) -> str:
    """Format a count with the 95% Wilson interval of its rate."""
    low, high = binomtest(hit_count, total).proportion_ci(method="wilson")
    return f"{hit_count} of {total} ({low:.2%} to {high:.2%})"


def get_result(doc: Doc) -> tuple[object, float, tuple]:
    """Return the verdict, the score and the model's input. A declined text scores 0."""
    layout, quality, score = build_layout(doc), doc._.arg_quality, doc._.essay_score
    model_input = [word.lower() for word in layout.words], layout.paragraphs.tolist()
    return quality and quality.label, score.overall if score else 0.0, model_input


def report_variants(model: str, split: str, essay_count: int) -> None:
    """Print how much each variant changes the results of `essay_count` essays from both corpora."""
    rng, nlp = random.Random(0), load_pipeline(model)
    texts = [
        essay.text
        for corpus, size in zip(CORPORA, [(essay_count + 1) // 2, essay_count // 2], strict=True)
        for essay in rng.sample(read_essays(corpus, [split]), size)
    ]
    expected = [get_result(doc) for doc in nlp.pipe(texts)]
    print(f"Verdicts of the unchanged essays: {dict(Counter(result[0] for result in expected))}\n")
    print("| Variant | Inputs changed | Verdicts changed | Mean score change | Largest | Passes |")
    print("|---" * 6 + "|")
    for name, transform in VARIANTS.items():
        pairs = list(zip(map(get_result, nlp.pipe(map(transform, texts))), expected, strict=True))
        verdict_count, input_count = (sum(a[i] != b[i] for a, b in pairs) for i in (0, 2))
        changes = [abs(a[1] - b[1]) for a, b in pairs]
        limit = MAX_SCORE_CHANGE_FOR_CASE if name in CASE_VARIANTS else MAX_SCORE_CHANGE
        passes = verdict_count <= MAX_VERDICT_CHANGE_RATE * len(texts) and fmean(changes) <= limit
        print(
            f"| {name} | {input_count} | {format_rate(verdict_count, len(texts))} "
            f"| {fmean(changes):.3f} | {max(changes):.2f} | {'yes' if passes else 'NO'} |",
            flush=True,
        )


def report_ignored(splits: Sequence[str], verbose: bool) -> None:
    """Print how many annotated spans lie mostly in ignored passages, and the passages' kinds."""
    nlp = spacy.blank("en")
    for corpus in CORPORA:
        essays, kinds = read_essays(corpus, splits), Counter[str]()
        span_count = lost_count = 0
        for essay in essays:
            passages = build_layout(nlp.make_doc(essay.text)).ignored_passages
            kinds.update(passage.kind for passage in passages)
            for span in essay.discourse or essay.graph.components:
                overlap = sum(
                    max(min(span.end_char, p.end_char) - max(span.start_char, p.start_char), 0)
                    for p in passages
                )
                span_count += 1
                if 2 * overlap > len(span.text):
                    lost_count += 1
                    print(f"{essay.id}: ignored {span.label} {span.text!r}")
            for passage in passages if verbose else ():
                print(f"{essay.id}: {passage.kind} {passage.text!r}")
        print(f"{corpus}: {len(essays)} essays; ignored passages: {dict(kinds.most_common())}")
        print(f"{corpus}: spans ignored: {format_rate(lost_count, span_count)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["variants", "ignored"])
    parser.add_argument("--model", default="bundled")
    parser.add_argument("--split", default="test", help="`train` is for making choices")
    parser.add_argument("--essays", type=int, default=50, help="the sample size for `variants`")
    parser.add_argument("--verbose", action="store_true", help="print each ignored passage")
    arguments = parser.parse_args()
    if arguments.part == "variants":
        report_variants(arguments.model, arguments.split, arguments.essays)
    else:
        report_ignored(arguments.split.split(","), arguments.verbose)
