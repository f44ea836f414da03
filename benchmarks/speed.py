"""Measure the speed and memory of the whole analysis: `python benchmarks/speed.py [PART...]`.

Run it on an idle machine, after `spacy project run fetch`. No setting was chosen on its texts:
test essays of ArGPT and AAE2, and ASAP's school essays where hundreds are needed.
"""

import argparse
import csv
import os
import platform
import resource
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from importlib.util import find_spec
from itertools import islice, permutations
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import spacy
import srsly
import torch
from spacy.language import Language

from spacy_argpt.corpora.essay import Essay
from spacy_argpt.corpora.formats import read_corpus
from spacy_argpt.pipeline.bundle import load_pipeline
from spacy_argpt.runtime.hub import find_model
from spacy_argpt.text.windows import plan_windows

ROOT = Path(__file__).parent.parent
BASELINE_MODEL = "FacebookAI/roberta-base"
SENTENCE = "We should plant trees, because shade cools the street."
CPU_FEATURES = (
    "avx2",
    "avx512_f",
    "avx_vnni",
    "avx512_vnni",
    "avx512_bf16",
    "amx_int8",
    "dot",
    "i8mm",
)
DEFAULT_PARTS = ["memory", "baseline", "cli", "sizes", "start"]

Runs = dict[str, Callable[[], object]]


def print_environment() -> None:
    """Print the processor's features and the settings that timings depend on."""
    capabilities = torch.cpu.get_capabilities()
    present = [name for name in CPU_FEATURES if capabilities.get(name)]
    print(f"Processor: {capabilities.get('cpu_name') or platform.machine()}")
    print(f"Features: {', '.join(present)}; VNNI: {any('vnni' in name for name in present)}")
    print(f"Cores: {os.cpu_count()}; torch {torch.__version__}, {torch.get_num_threads()} threads")
    if find_spec("spacy_transformers"):
        print(
            "spacy-transformers is installed: spaCy imports it, which adds to `start` and `memory`."
        )


def print_header(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|", flush=True)


def exhaust_iterator(items: Iterable) -> None:
    deque(items, maxlen=0)


def run_python(*arguments: str | Path, **options: Any) -> None:
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    if result.returncode:
        sys.exit(f"python {arguments} exited with {result.returncode}:\n{result.stderr}")


def run_offline(*arguments: str | Path) -> None:
    """Run Python with the hub disabled."""
    run_python(*arguments, env=os.environ | {"HF_HUB_OFFLINE": "1"})


def read_test_essays(directory: str) -> list[Essay]:
    return [essay for essay in read_corpus(ROOT / directory).essays if essay.split == "test"]


def stream_school_essays() -> Iterator[str]:
    """Yield ASAP's essays one at a time, so that they do not add to the peak memory."""
    paths = sorted((ROOT / "assets/asap").glob("fold_*/test.tsv"))
    if not paths:
        sys.exit("Expected assets/asap/fold_*/test.tsv. Run `spacy project run fetch`.")
    for path in paths:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            yield from (row["essay"] for row in csv.DictReader(file, delimiter="\t"))


class Benchmark:
    """Each `measure_*` method is one part, and prints Markdown tables."""

    def __init__(self, model: str, max_essays: int | None, round_count: int) -> None:
        self.model, self.max_essays, self.round_count = model, max_essays, round_count

    @cached_property
    def nlp(self) -> Language:
        """The pipeline that `argpt analyze` runs."""
        nlp = load_pipeline(self.model)
        print(f"Pipes: {', '.join(nlp.pipe_names)}")
        return nlp

    @cached_property
    def roberta(self) -> tuple[Any, Any]:
        """The baseline's model in fp32, and its tokenizer."""
        from transformers import AutoModel, AutoTokenizer

        directory = find_model(BASELINE_MODEL)
        model = AutoModel.from_pretrained(directory, add_pooling_layer=False, dtype=torch.float32)
        return model.requires_grad_(False), AutoTokenizer.from_pretrained(directory)

    @cached_property
    def test_essays(self) -> list[Essay]:
        """ArGPT v2's 16 test essays, then AAE2's 80."""
        aae2 = read_test_essays("assets/ArgumentAnnotatedEssays-2.0")
        return [*read_test_essays("assets/argpt/v2"), *aae2][: self.max_essays]

    def compare_runs(
        self, title: str, runs: Runs, item_count: int = 1, round_count: int | None = None
    ) -> None:
        """Time `runs` in alternation. Print the seconds per item, also relative to the first."""
        seconds: dict[str, list[float]] = {name: [] for name in runs}
        for _ in range(round_count or self.round_count):
            for name, run in runs.items():
                start = time.perf_counter()
                run()
                seconds[name].append((time.perf_counter() - start) / item_count)
        print_header(title, "Seconds", "Range", "Speedup", "Range", "Relative time")
        baseline = next(iter(seconds.values()))
        for name, timings in seconds.items():
            speedups = [a / b for a, b in zip(baseline, timings, strict=True)]
            cells = (f"{median(v):.3g} | {min(v):.3g}-{max(v):.3g}" for v in (timings, speedups))
            print(f"| {name} | {' | '.join(cells)} | {1 / median(speedups):.3g} |", flush=True)

    def build_api_runs(self, texts: list[str]) -> Runs:
        """Return `nlp()` and `nlp.pipe` over `texts`, after a warm-up on other texts."""
        warm_up = [(ROOT / "examples/essay.txt").read_text(encoding="utf-8")] * 4
        self.nlp(warm_up[0])
        exhaust_iterator(self.nlp.pipe(warm_up))
        return {
            "`nlp()`": lambda: exhaust_iterator(map(self.nlp, texts)),
            "`nlp.pipe`": lambda: exhaust_iterator(self.nlp.pipe(texts)),
        }

    def build_cli_arguments(self, path: Path) -> list[str]:
        return [
            "-m",
            "spacy_argpt",
            "analyze",
            str(path),
            "--model",
            self.model,
            "--format",
            "jsonl",
        ]

    def run_cli(self, texts: list[str], *options: str) -> None:
        with TemporaryDirectory() as directory:
            path = Path(directory, "essays.jsonl")
            srsly.write_jsonl(path, ({"text": text} for text in texts))
            run_python(*self.build_cli_arguments(path), *options)

    def run_roberta(self, texts: list[str]) -> None:
        model, tokenizer = self.roberta
        for text in texts:
            ids = torch.tensor([tokenizer(text, verbose=False)["input_ids"]])
            for window, _ in plan_windows(ids.shape[1], 512):
                model(ids[:, window])

    def run_paper_design(self, essays: list[Essay]) -> None:
        """Run three passes over each essay, one per component and one per ordered pair."""
        model, tokenizer = self.roberta
        for essay in essays:
            components = [component.text for component in essay.graph.components]
            pairs = sorted(permutations(components, 2), key=lambda pair: sum(map(len, pair)))
            for inputs in [essay.text] * 3, [(text, essay.text) for text in components], pairs:
                for batch in spacy.util.minibatch(inputs, 8):
                    model(**tokenizer(batch, padding=True, truncation=True, return_tensors="pt"))

    def measure_memory(self) -> None:
        """Stream 5,000 essays through `nlp.pipe`, and read the process's peak resident memory."""
        total = self.max_essays or 5000
        docs = self.nlp.pipe(islice(stream_school_essays(), total))
        print_header("School essays streamed", "Peak MB", "Seconds")
        start = time.perf_counter()
        for count, _ in enumerate(docs, 1):
            if count in (100, 1000, 3000, total):
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
                megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
                print(f"| {count:,} | {megabytes:,.0f} | {time.perf_counter() - start:.3g} |")

    def measure_baseline(self) -> None:
        """Compare each interface with one fp32 RoBERTa-base pass, on 32 essays."""
        texts = [essay.text for essay in self.test_essays[:32]]
        self.run_roberta([SENTENCE])
        runs = {
            "One fp32 RoBERTa-base pass": partial(self.run_roberta, texts),
            **self.build_api_runs(texts),
            "`argpt analyze`, with start-up": partial(self.run_cli, texts),
        }
        self.compare_runs(f"Each of {len(texts)} essays", runs, len(texts))

    def measure_cli(self) -> None:
        """Compare the CLI with `nlp.pipe`, on 200 essays."""
        self.compare_with_pipe(200, {"`argpt analyze`, with start-up": self.run_cli})

    def measure_workers(self) -> None:
        """Compare `n_process` and Ray with `nlp.pipe`, on 1,000 essays."""
        runs = {
            "`n_process=2`": lambda texts: exhaust_iterator(
                self.nlp.pipe(texts, n_process=2, batch_size=16)
            ),
            "`argpt analyze --engine ray`": lambda texts: self.run_cli(texts, "--engine", "ray"),
        }
        self.compare_with_pipe(1000, runs)

    def compare_with_pipe(self, essay_count: int, runs: dict[str, Callable]) -> None:
        # The file is ordered by assignment, so a stride covers all of them.
        texts = list(stream_school_essays())[:: 12_000 // essay_count][:essay_count]
        texts = texts[: self.max_essays]
        baseline = {"`nlp.pipe`, once loaded": self.build_api_runs(texts)["`nlp.pipe`"]}
        others = {name: partial(run, texts) for name, run in runs.items()}
        self.compare_runs(f"Each of {len(texts):,} school essays", baseline | others, len(texts), 1)

    def measure_sizes(self) -> None:
        """Time one sentence, and single texts of 3,000 and 30,000 words."""
        words = "\n\n".join(essay.text for essay in self.test_essays).split(" ")
        for text in SENTENCE, " ".join(words[:3000]), " ".join(words[:30_000]):
            runs = self.build_api_runs([text])
            round_count = 1 if len(text) > 50_000 else None
            self.compare_runs(f"One text of {text.count(' ') + 1:,} words", runs, 1, round_count)

    def measure_start(self) -> None:
        """Compare a new process's first result, offline, with `import spacy`."""
        self.nlp(SENTENCE)  # Fill the caches.
        path = ROOT / "examples/essay.txt"
        script = (
            f"from {load_pipeline.__module__} import load_pipeline\n"
            f"load_pipeline({self.model!r})({path.read_text(encoding='utf-8')!r})"
        )
        runs = {
            "`import spacy`": partial(run_offline, "-c", "import spacy"),
            "First result of `nlp()`": partial(run_offline, "-c", script),
            "First result of `argpt analyze`": partial(
                run_offline, *self.build_cli_arguments(path)
            ),
        }
        self.compare_runs("A new process", runs)

    def measure_paper(self) -> None:
        """Compare with the design of Rocha et al. (2023) on gold components, on three essays."""
        essays = self.test_essays[:16:6]
        self.run_roberta([SENTENCE])
        runs = {"The paper's design in fp32": partial(self.run_paper_design, essays)}
        runs |= self.build_api_runs([essay.text for essay in essays])
        self.compare_runs(f"Each of {len(essays)} ArGPT essays", runs, len(essays), 1)

    def measure_gpu(self) -> None:
        """Compare `nlp.pipe` with stock spacy-transformers on RoBERTa-base, on our own corpus."""
        spacy.require_gpu()
        print(f"GPU: {torch.cuda.get_device_name()}")
        self.compare_with_stock_pipe(torch.cuda.synchronize)

    def compare_with_stock_pipe(self, synchronize: Callable[[], None]) -> None:
        texts = [essay.text for essay in read_corpus(ROOT / "corpus/essays").essays]
        texts = texts[: self.max_essays]
        stock = spacy.blank("en")
        stock.add_pipe("transformer", config={"model": {"name": str(find_model(BASELINE_MODEL))}})
        stock.initialize()

        def run_pipe(nlp: Language) -> None:
            exhaust_iterator(nlp.pipe(texts, batch_size=64))
            synchronize()

        runs = {
            "Stock spacy-transformers, encoder only": partial(run_pipe, stock),
            "`nlp.pipe`, whole analysis": partial(run_pipe, load_pipeline(self.model)),
        }
        for warm_up in runs.values():
            warm_up()
        self.compare_runs(f"Each of {len(texts)} essays", runs, len(texts))


def main() -> None:
    # In order of definition: `memory` must precede other models, and `gpu` changes the device.
    parts = [name.removeprefix("measure_") for name in vars(Benchmark) if "measure_" in name]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=DEFAULT_PARTS, help=f"Any of {parts}.")
    parser.add_argument("--model", default="bundled", help="A trained pipeline or a bundle.")
    parser.add_argument("--max-essays", type=int, help="Limit every sample, for a dry run.")
    parser.add_argument("--rounds", type=int, default=3, help="Repetitions of each timing.")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"Expected parts from {parts}, got {sorted(unknown)}.")
    print_environment()
    benchmark = Benchmark(arguments.model, arguments.max_essays, arguments.rounds)
    for part in sorted(arguments.parts, key=parts.index):
        getattr(benchmark, f"measure_{part}")()


if __name__ == "__main__":
    main()
