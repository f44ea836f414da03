"""Evaluate counters: `python benchmarks/counters.py --help`. Results go to `metrics/counters`."""

import random
import statistics
import time
from pathlib import Path

import numpy
import spacy
import srsly
import torch
import typer
from counter_metrics import compute_implicitness, compute_metrics

from spacy_argpt.corpora.readers.counters import read_counters
from spacy_argpt.corpora.readers.markup import read_essays
from spacy_argpt.corpora.readers.stance import make_stance_reader
from spacy_argpt.metrics.figure import estimate, share
from spacy_argpt.metrics.marks import compute_macro_f1
from spacy_argpt.metrics.scorers import get_stance_pairs
from spacy_argpt.runtime.hub import load_model
from spacy_argpt.stages.generation.generator import CONCLUSION, build_counter_prefix
from spacy_argpt.stages.generation.plans import rank_attack_targets

ROOT = Path(__file__).parent.parent
ASSETS, RESULTS = ROOT / "assets", ROOT / "metrics" / "counters"
PAPER_BEST_SYSTEM = "multi_counter_joint"

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)


def read_rows(data: str) -> list[dict]:
    """`cmv` is for reports and has no reference counters. `dev` is for model selection."""
    if data == "cmv":
        posts = srsly.read_jsonl(ASSETS / "cmv" / "ranked_outputs.jsonl")
        return [post | {"references": []} for post in posts]
    if data == "dev":
        essays = [e for e in read_counters(ROOT / "corpus" / "forum").essays if e.split == "dev"]
    else:
        corpus = read_counters(ASSETS / "arguana" / "extracted-arguments.zip")
        essays = random.Random(0).sample([e for e in corpus.essays if e.split == "test"], 10)
    return [
        {"premises": e.text, "conclusion": c.conclusion, "references": [c.text]}
        for e in essays
        for c in e.counters
    ]


def load_system(model: str, settings: str = "{}") -> spacy.Language:
    config = srsly.json_loads(settings)
    if model not in ("bundled", "untuned"):
        return spacy.load(model, config={"components": {"argpt_counter": config}})
    nlp = spacy.blank("en")
    pipe = nlp.add_pipe("argpt_counter", config=config)
    if model == "untuned":
        pipe.model.initialize()
    return nlp


@app.command("write")
def write_counters(
    name: str,
    model: str = "bundled",
    data: str = "cmv",
    use_gold_conclusion: bool = False,
    limit: int = 100,
    settings: str = "{}",
) -> None:
    """Generate and evaluate a system's best counter for each argument.

    The model `paper` is the paper's best system, whose counters come with the posts. The model
    `untuned` is the bundled one without its adapter.
    """
    rows = read_rows(data)[:limit]
    nlp = None if model == "paper" else load_system(model, settings)
    for row in rows:
        if nlp is None:
            row["counter"] = row["outputs"][PAPER_BEST_SYSTEM]["counter"]
            continue
        doc, pipe = nlp.make_doc(row["premises"]), nlp.get_pipe("argpt_counter")
        counters = (
            pipe.counter(doc, conclusion=row["conclusion"])
            if use_gold_conclusion
            else nlp(doc)._.counter_arguments
        )
        row["counter"], row["inferred"] = (
            (counters[0].text, counters[0].conclusion) if counters else ("", "")
        )
    for row, other in zip(rows, rows[1:] + rows[:1], strict=True):
        row["measures"] = compute_metrics(row, other)
    (RESULTS / data).mkdir(parents=True, exist_ok=True)
    srsly.write_jsonl(RESULTS / data / f"{name}.jsonl", rows)


@app.command("report")
def print_report(data: str = "cmv") -> None:
    """Print the table of every system written so far, and plot the lift."""
    systems = {p.stem: list(srsly.read_jsonl(p)) for p in sorted((RESULTS / data).glob("*.jsonl"))}
    names = list(dict.fromkeys(k for rows in systems.values() for r in rows for k in r["measures"]))
    print("| System | Answered |", " | ".join(names), "|\n" + "|---" * (len(names) + 2) + "|")
    for system, rows in systems.items():
        cells = [f"{sum(bool(row['counter']) for row in rows)} of {len(rows)}"]
        for name in names:
            values = [row["measures"][name] for row in rows if name in row["measures"]] or [0]
            average = statistics.median if name == "words" else statistics.fmean
            cells.append(f"{average(values):.{0 if name == 'words' else 2}f}")
            if name == "lift":
                figure = estimate(name, numpy.mean, [values], 0)
                cells[-1] += f" ({figure.low / 100:.2f} to {figure.high / 100:.2f})"
        print(f"| {system} |", " | ".join(cells), "|")
    plot_metrics(systems, RESULTS / f"{data}.png")


def plot_metrics(systems: dict[str, list[dict]], path: Path) -> None:
    """Each measure in five equal bins, by length and by implicitness."""
    from matplotlib.figure import Figure

    names = "lift", "contrastiveness", "target stance"
    keys = {
        "Words in the argument": lambda r: len(r["premises"].split()),
        "Implicitness": compute_implicitness,
    }
    figure = Figure(figsize=(9, 8), layout="constrained")
    for line, name in zip(figure.subplots(len(names), 2, sharey="row"), names, strict=True):
        for axes, (label, key) in zip(line, keys.items(), strict=True):
            for system, rows in systems.items():
                bins = numpy.array_split(sorted(rows, key=key), 5)
                medians = [statistics.median(map(key, group)) for group in bins]
                means = [statistics.fmean(r["measures"][name] for r in group) for group in bins]
                axes.plot(medians, means, marker="o", label=system)
            axes.set(xlabel=label, ylabel=name.capitalize())
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=4)
    figure.savefig(path, dpi=80)


@app.command("blind")
def compare_blind(name: str, verdicts: Path | None = None) -> None:
    """Print shuffled pairs of a system's counter and the paper's best, or count the verdicts.

    Both are in lower case without apostrophes, as the paper's are. A verdict is A, B or tie.
    """
    rows = list(srsly.read_jsonl(RESULTS / "cmv" / f"{name}.jsonl"))
    sides = random.Random(0).choices("AB", k=len(rows))
    if verdicts:
        given = dict(line.split(",") for line in verdicts.read_text().split())
        votes = [given[str(i)] for i in range(len(rows))]
        print(share("preferred", [v == s for v, s in zip(votes, sides, strict=True)], 0.5))
        print(share("ties", [vote == "tie" for vote in votes], 0))
        return
    for i, (row, side) in enumerate(zip(rows, sides, strict=True)):
        pair = [row["counter"] or "(none)", row["outputs"][PAPER_BEST_SYSTEM]["counter"]]
        a, b = (text.lower().replace("'", " ") for text in (pair if side == "A" else pair[::-1]))
        print(
            f"### {i}\nCONCLUSION: {row['conclusion']}\nPOST: {row['premises']}\nA: {a}\nB: {b}\n"
        )


@app.command("stance")
def evaluate_stance(model: str = "bundled", split: str = "test", limit: int = 600) -> None:
    """The stance classifier's macro-F1 on unseen topics."""
    nlp = spacy.blank("en") if model == "bundled" else spacy.load(model)
    pipe = nlp.add_pipe("argpt_stance") if model == "bundled" else nlp.get_pipe("argpt_stance")
    examples = list(make_stance_reader(ASSETS / "stance", split, limit)(nlp))
    for example in examples:
        pipe(example.predicted)
    actual, gold = zip(*get_stance_pairs(examples), strict=True)
    print(
        estimate(
            "stance",
            compute_macro_f1,
            [actual, gold],
            compute_macro_f1([statistics.mode(gold)] * len(gold), gold),
        )
    )


@app.command("targets")
def evaluate_targets(split: str = "test") -> None:
    """How often the premise that our corpus's counter attacks is among the three weakest."""
    essays = [e for e in read_essays(ROOT / "corpus" / "essays").essays if e.split == split]
    hits = [e.counters[0].target in rank_attack_targets(e.graph)[:3] for e in essays]
    probability = statistics.fmean(
        min(3 / (len(e.graph.components) - len(e.graph.major_claims)), 1) for e in essays
    )
    print(share("target among the three weakest", hits, probability))


@app.command("speed")
def measure_speed(count: int = 2) -> None:
    """Time the whole component against fp32 `generate` for the same prompts, alone."""
    nlp = load_system("bundled")
    pipe, texts = nlp.get_pipe("argpt_counter"), [row["premises"] for row in read_rows("cmv")]
    generator, calls, generate = pipe.stage.generator, [], pipe.stage.generator.generate_candidates

    def record_call(text, plans, *args):
        calls.append((text, plans, generate(text, plans, *args)))
        return calls[-1][-1]

    generator.generate_candidates = record_call
    name, checksum = generator.settings["name"], generator.settings["checksum"]
    baseline_model, tokenizer = load_model(name, checksum, "AutoModelForCausalLM", torch.float32)
    nlp(texts[-1])
    for text in texts[:count]:
        calls.clear()
        start = time.perf_counter()
        nlp(text)
        middle = time.perf_counter()
        for excerpt, plans, candidates in calls:
            # The baseline gets each conclusion, and generates the longest candidate's length.
            prompts = [
                generator.encode_prompt(excerpt)
                + tokenizer.encode(f"{CONCLUSION} {d.conclusion}{build_counter_prefix(p)}")
                for p, d in zip(plans, candidates, strict=True)
            ]
            inputs = tokenizer.pad({"input_ids": prompts}, padding_side="left", return_tensors="pt")
            length = max(generator.count_tokens(d.text) for d in candidates)
            baseline_model.generate(
                **inputs, do_sample=True, top_p=0.95, min_new_tokens=length, max_new_tokens=length
            )
        actual, baseline = middle - start, time.perf_counter() - middle
        print(
            f"| {len(text.split())} | {actual:.1f} | {baseline:.1f} | {baseline / actual:.1f}x |",
            flush=True,
        )


if __name__ == "__main__":
    app()
