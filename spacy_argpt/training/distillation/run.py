"""The steps of `argpt distill`. Each keeps its result in the output directory, and can resume."""

from collections.abc import Callable, Mapping
from dataclasses import astuple
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import srsly
from thinc.api import fix_random_seed, get_torch_default_device

from ...corpora.essay import Essay
from ...corpora.readers.stance import read_stance
from ...hashing import hash_key
from ...models.network import to_half
from ...runtime.compact_weights import serialize_compact_encoder
from ...runtime.hub import find_model
from ...text.layout import build_text_layout
from ...weights import ENCODER, get_weights_path
from .claim_pairs import build_gold_pairs, label_claim_pairs, sample_claim_pairs
from .labelling import build_gold_sample, label_essays
from .network import MultiTaskNetwork
from .samples import (
    GRAPH_TASKS,
    WINDOW,
    ClaimPair,
    Sample,
    map_in_workers,
    read_samples,
    write_samples,
)
from .sources import add_topic_targets, build_padded_sample, build_statement_samples, read_sources
from .trainer import TrainingConfig, train_network

_ARGUMENT_SOURCES = "human_graphs", "model_graphs", "persuade", "asap", "arguana"
# Gold pairs are few, so each is repeated this many times among those that the NLI model labels.
_GOLD_PAIR_COPIES = 3


class Distillation:
    """One run of `config`, which has the sections of configs/distill.cfg."""

    def __init__(self, config: Mapping[str, Any], directory: Path) -> None:
        self.config, self.directory = config, directory
        self.worker_count = config["system"]["workers"]

    @cached_property
    def work_directory(self) -> Path:
        """Holds the checkpoints and labels. Other data or another teacher gets a new one."""
        inputs = self.config["teacher"], self.config["labels"], self.essays, self.stance_pairs
        directory = self.directory / f"run-{hash_key(repr(inputs)):08x}"
        directory.mkdir(parents=True, exist_ok=True)
        return directory

    @cached_property
    def essays(self) -> dict[str, list[Essay]]:
        """The training essays by source name."""
        return read_sources(self.config["paths"])

    @cached_property
    def stance_pairs(self) -> list[tuple[str, str]]:
        """The statements of the stance corpora's training split, each with its claim."""
        essays = read_stance(Path(self.config["paths"]["stance"])).essays
        return [(e.counters[0].conclusion, e.text) for e in essays if e.split == "train"]

    @cached_property
    def teacher(self) -> MultiTaskNetwork:
        """The teacher, trained on human and model-written annotation alone."""
        return self._train_model("teacher", self._build_gold_samples, [])

    def train_student(self) -> MultiTaskNetwork:
        """Train the student, after the teacher and its labelling unless those are done."""
        return self._train_model(
            "student", lambda _, name: self.get_samples(name), self.get_pairs()
        )

    def _train_model(
        self,
        role: str,
        get_samples: Callable[[MultiTaskNetwork, str], list[Sample]],
        pairs: list[ClaimPair],
    ) -> MultiTaskNetwork:
        config = TrainingConfig(**self.config[role])
        topic_model = find_model(self.config["labels"]["topic_model"])
        topic_width = srsly.read_json(topic_model / "config.json")["hidden_size"]
        fix_random_seed(config.seed)
        network = MultiTaskNetwork(config.name, topic_width)
        network.to(get_torch_default_device())
        path = self.work_directory / f"{role}-{config.checksum}.safetensors"
        sources = ((name, get_samples(network, name)) for name in config.batch)
        train_network(network, config, sources, pairs, path, self.worker_count)
        return network.eval()

    def _build_gold_samples(self, network: MultiTaskNetwork, source: str) -> list[Sample]:
        essays = [e for e in self.essays[source] if e.flags or e.discourse or e.graph.components]
        return map_in_workers(
            lambda essay: build_gold_sample(essay, build_text_layout(essay.text), network),
            essays,
            self.worker_count,
        )

    def get_samples(self, source: str) -> list[Sample]:
        """Return the student's samples of `source`, which are built on the first call."""
        if not (path := self.work_directory / f"{source}.msgpack").exists():
            samples = self._build_samples(source)
            if source != "padded":
                add_topic_targets(samples, self.config["labels"]["topic_model"])
            write_samples(path, samples)
        return read_samples(path)

    def _build_samples(self, source: str) -> list[Sample]:
        if source in _ARGUMENT_SOURCES:
            return label_essays(self.teacher, self.essays[source], self.worker_count)
        if source == "statements":
            essays = [essay for essays in self.essays.values() for essay in essays]
            return build_statement_samples(essays, [claim for claim, _ in self.stance_pairs])
        if source == "padded":
            samples = [s for name in _ARGUMENT_SOURCES[:4] for s in self.get_samples(name)]
            others = [essay.text for essay in self.essays["prose"] + self.essays["other"]]
            filler = Path(self.config["paths"]["filler"]).read_text("utf-8").splitlines()
            pad = partial(build_padded_sample, samples, others, filler)
            return map_in_workers(pad, range(len(samples) * 2 // 3), self.worker_count)
        return self._build_gold_samples(self.teacher, source)

    def get_pairs(self) -> list[ClaimPair]:
        """Return the student's pairs of claims, which are labelled on the first call."""
        if not (path := self.work_directory / "pairs.msgpack").exists():
            samples = [s for name in _ARGUMENT_SOURCES for s in self.get_samples(name)]
            unlabelled = sample_claim_pairs(samples, self.stance_pairs)
            pairs = list(label_claim_pairs(unlabelled, self.config["labels"]["nli_model"]))
            gold = build_gold_pairs(self.essays["human_graphs"] + self.essays["model_graphs"])
            pairs += list(gold) * _GOLD_PAIR_COPIES
            srsly.write_msgpack(temporary_path := path.with_suffix(".part"), [*map(astuple, pairs)])
            temporary_path.replace(path)
        return [ClaimPair(*fields) for fields in srsly.read_msgpack(path)]


def write_compact_bundle(network: MultiTaskNetwork, directory: Path) -> None:
    """Write the encoder in int8, with its tokenizer and task heads, and the graph heads."""
    parts = network.base, network.tokenizer, network.task_heads
    files = {ENCODER: serialize_compact_encoder(*parts, WINDOW)}
    files |= {f"argpt_{task}": to_half(getattr(network, task).to_bytes()) for task in GRAPH_TASKS}
    directory.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        get_weights_path(str(directory), name).write_bytes(data)
