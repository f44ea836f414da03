"""Write Tables 3 and 4 of Rocha et al. (2023). `docs/paper.md` explains the figures."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import permutations
from math import ceil
from pathlib import Path
from statistics import fmean, mode
from typing import Any

import numpy
import spacy
from paper_models import AAE2, ARGPT, MODELS, get_path_overrides, has_edges, read_docs
from spacy.tokens import Doc
from spacy.training.initialize import init_nlp

from spacy_argpt.doc.graph_storage import write_graph
from spacy_argpt.graph import ATTACK, MAJOR_CLAIM, PREMISE, SUPPORT, ArgGraph
from spacy_argpt.metrics.baseline import build_sentence_graph
from spacy_argpt.metrics.counts import Counts, compute_prf
from spacy_argpt.metrics.figure import estimate
from spacy_argpt.metrics.marks import compute_qwk
from spacy_argpt.rubric import BAD, GOOD, UGLY

TABLES = Path("metrics/paper.md")
NAMES = {ARGPT: "ArGPT v1", AAE2: "AAE2", None: "nothing"}
GRAPH = "spans", "components", "relations"
PIPES = {task: f"argpt_{task}" for task in (*GRAPH, "quality")} | {"score": "argpt_scorer"}
#: On a CPU the pair classifiers take up to 15 seconds an essay, so they read only this many.
SAMPLE = {ARGPT: 16, AAE2: 10}

#: For each table's training and test corpus: each row's published figure, if there is one.
PUBLISHED: dict[tuple[str | None, str], dict[str, float | None]] = {
    (ARGPT, ARGPT): {
        "spans micro": 77.35,
        "components micro": 92.34,
        "components macro": 81.67,
        "components micro raw": 71.07,
        "components macro raw": 71.46,
        "relations micro": 92.36,
        "relations macro": 44.18,
        "relations edges": None,
        "relations micro raw": 52.89,
        "relations macro raw": 37.58,
        "quality micro": 56.25,
        "quality macro": 54.97,
        "score mse": 44,
        "score ranks": 65,
        "score qwk": None,
    },
}
_TRANSFER = [f"{task} {measure_name}" for task in GRAPH for measure_name in ("micro", "macro")]
_TRANSFER.remove("spans macro")
for corpora, figures in {
    (ARGPT, AAE2): (53.48, 91.63, 76.31, 92.98, 34.11),
    (AAE2, ARGPT): (48.51, 87.23, 55.84, 86.85, 34.26),
    (AAE2, AAE2): (85.20, 87.68, 80.37, 66.91, 55.84),  # Morio et al. 2022, as the paper quotes it
    (None, ARGPT): (None,) * 5,
    (None, AAE2): (None,) * 5,
}.items():
    PUBLISHED[corpora] = dict(zip(_TRANSFER, figures, strict=True)) | {"relations edges": None}

_LABELS = {
    "spans": ("",),
    "components": (MAJOR_CLAIM, PREMISE),
    "relations": (SUPPORT, ATTACK, "none"),
    "quality": (GOOD, BAD, UGLY),
}
_MEASURES = {
    "micro": "micro-F1",
    "macro": "macro-F1",
    "edges": "F1 over real edges",
    "mse": "MSE",
    "ranks": "QWK by ranks",
    "qwk": "QWK by quarter points",
}

#: Returns a task's pipe, or None if there is no model for it.
System = Callable[[str], Callable[[Doc], Doc] | None]
#: A system's output for each gold Doc's text.
Outputs = dict[Doc, Any]


def load_pipe(directory: Path, task: str) -> Callable[[Doc], Doc] | None:
    if not directory.exists():
        return None
    nlp = spacy.load(directory)
    return nlp.get_pipe(PIPES[task]) if task in GRAPH else nlp


def get_baseline_system(corpus: str) -> System:
    return lambda task: load_pipe(MODELS / corpus / task / "model-last", task)


def get_untuned_system(corpus: str) -> System:
    """Return the baselines with random heads. `corpus` supplies only their labels."""
    return lambda task: init_nlp(
        spacy.util.load_config(f"configs/paper/{task}.cfg", overrides=get_path_overrides(corpus))
    )


def get_joint_system(corpus: str) -> System:
    def get_pipe(task: str) -> Callable[[Doc], Doc] | None:
        name = "joint/model-best" if task in GRAPH else "scorer/model-last"
        return load_pipe(MODELS / corpus / name, task)

    return get_pipe


def get_output(doc: Doc, task: str) -> object:
    if task == "score":
        return doc._.essay_score and doc._.essay_score.overall
    return doc._.arg_quality and doc._.arg_quality.label if task == "quality" else doc._.arg_graph


def get_gold_input(gold: Doc, task: str) -> ArgGraph:
    """Return the gold input of a graph task."""
    components = gold._.arg_graph.components
    return ArgGraph([replace(c, label="") if task == "components" else c for c in components])


def predict(system: System, task: str, raw: bool, golds: list[Doc]) -> Outputs | None:
    pipes = [system(step) for step in (GRAPH[: GRAPH.index(task) + 1] if raw else [task])]
    if None in pipes:
        return None
    outputs = {}
    for gold in golds:
        doc = Doc(gold.vocab, [t.text for t in gold], [bool(t.whitespace_) for t in gold])
        doc._.essay_theme = gold._.essay_theme
        if task in GRAPH[1:] and not raw:
            write_graph(doc, get_gold_input(gold, task), linked=False)
        for pipe in pipes:
            doc = pipe(doc)
        outputs[gold] = get_output(doc, task)
    return outputs


def predict_trivial(corpus: str, task: str, raw: bool, golds: list[Doc]) -> Outputs:
    """Predict one component per sentence, the majority label, no edges, or the mean score."""
    if task not in GRAPH:
        known = [
            predicted for doc in read_docs(corpus, "train") if (predicted := get_output(doc, task))
        ]
        return dict.fromkeys(golds, fmean(known) if task == "score" else mode(known))
    graphs = {
        g: build_sentence_graph(g.text) if raw or task == "spans" else g._.arg_graph for g in golds
    }
    return {
        gold: ArgGraph([replace(c, label=PREMISE) for c in graph.components])
        for gold, graph in graphs.items()
    }


def to_tuples(task: str, predicted: ArgGraph | str | None) -> set[tuple]:
    """Return the items that F1 compares. The last field of each is its label."""
    if not isinstance(predicted, ArgGraph):
        return {(predicted,)}
    offsets = {c: (c.start_char, c.end_char) for c in predicted.components}
    if task != "relations":
        return {(span, c.label if task == "components" else "") for c, span in offsets.items()}
    edges = {(r.source, r.target): r.label for r in predicted.relations}
    return {
        (offsets[a], offsets[b], edges.get((a, b), "none")) for a, b in permutations(offsets, 2)
    }


def to_counts(task: str, predicted: object, gold: object) -> list[Counts]:
    actual, expected = to_tuples(task, predicted), to_tuples(task, gold)
    return [
        Counts(
            *(
                sum(t[-1] == label for t in tuples)
                for tuples in (actual & expected, actual, expected)
            )
        )
        for label in _LABELS[task]
    ]


def compute_f1(measure_name: str, counts: numpy.ndarray) -> float:
    """Compute F1 from `counts` of shape (essays, labels, 3)."""
    labels = [Counts(*row) for row in counts.sum(0)]
    if measure_name == "macro":
        return fmean(compute_prf([label_counts])[2] for label_counts in labels)
    return compute_prf(labels[:-1] if measure_name == "edges" else labels)[2]


def compute_rank_qwk(predicted: numpy.ndarray, gold: numpy.ndarray) -> float:
    ranks = numpy.unique((4 * numpy.append(predicted, gold)).round(), return_inverse=True)[1]
    return compute_qwk(*ranks.reshape(2, -1), step=1)


def compute_mse(predicted: numpy.ndarray, gold: numpy.ndarray) -> float:
    return ((predicted - gold) ** 2).mean()


def format_cell(task: str, measure_name: str, predicted: Outputs | None, n: int) -> str:
    """Format a figure and its interval, with the sample size if it is under `n`."""
    if predicted is None:
        return "not run"
    pairs = [(output, get_output(gold, task)) for gold, output in predicted.items()]
    if task != "score":
        figure = estimate(
            "", partial(compute_f1, measure_name), [[to_counts(task, *p) for p in pairs]], 0
        )
    elif scored := [pair for pair in pairs if None not in pair]:
        measure = {"mse": compute_mse, "ranks": compute_rank_qwk, "qwk": compute_qwk}[measure_name]
        figure = estimate("", measure, list(zip(*scored, strict=True)), 0)
    else:
        return "all declined"
    sample_note = f", n={figure.n}" if figure.n < n else ""
    return f"{figure.value} ({figure.low} to {figure.high}{sample_note})"


def format_table(source: str | None, target: str, full: bool = False) -> Iterator[str]:
    golds = read_docs(target, "test")
    sample = golds if full else golds[:: ceil(len(golds) / SAMPLE[target])]
    baseline, joint = (
        (get_baseline_system(source), get_joint_system(source))
        if source
        else (get_untuned_system(target), None)
    )

    @cache
    def get_outputs(task: str, raw: bool) -> list[Outputs | None]:
        return [
            predict(baseline, task, raw, sample if task in GRAPH[1:] else golds),
            *([predict(joint, task, raw, golds)] if joint else []),
            predict_trivial(source or target, task, raw, golds),
        ]

    columns = ["Their baseline, our run", "Our joint model"] if joint else ["Their baseline"]
    columns.append("Trivial")
    yield f"\n### Trained on {NAMES[source]}, tested on {NAMES[target]} ({len(golds)} essays)\n"
    yield f"| Figure | Published | {' | '.join(columns)} |"
    yield "|---" * (2 + len(columns)) + "|"
    for key, published in PUBLISHED[source, target].items():
        task, measure_name, *raw = key.split()
        if task == "relations" and not (has_edges(source or target) and has_edges(target)):
            cells = ["not measured"] * len(columns)
        else:
            cells = [
                format_cell(task, measure_name, predicted, len(golds))
                for predicted in get_outputs(task, bool(raw))
            ]
        name = f"{task.capitalize()}{' from raw text' if raw else ''}, {_MEASURES[measure_name]}"
        yield f"| {name} | {published or ''} | {' | '.join(cells)} |"


def write_tables(full: bool) -> None:
    lines = []
    for corpora in PUBLISHED:
        if all(read_docs(corpus, "test") for corpus in corpora if corpus):
            for line in format_table(*corpora, full):
                print(line)
                lines.append(line)
    TABLES.parent.mkdir(exist_ok=True)
    TABLES.write_text("\n".join(lines).lstrip() + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", choices=["cpu", "full"], default="cpu")
    write_tables(parser.parse_args().budget == "full")
