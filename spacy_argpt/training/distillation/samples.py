"""Training samples with soft targets, their storage, and their collation into batches."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import numpy
import srsly
from torch.utils.data import DataLoader

from ...graph import Component
from ...models.head_batch import HeadBatch, HeadInput, concatenate_slots
from ...models.subwords import SubwordAlignment, pad_windows
from ...text.layout import Floats, build_text_layout

T = TypeVar("T")

#: The number of word pieces that the encoder reads at a time.
WINDOW = 512
GRAPH_TASKS = "spans", "components", "relations"
WORD_TASKS = "discourse", "boundary", "effectiveness", "relevance"


@dataclass
class Sample:
    """A text with a target for some tasks. A missing task, or NaN in a target, adds no loss."""

    text: str
    components: Sequence[Component] = ()
    targets: dict[str, Floats] = field(default_factory=dict)
    theme: str | None = None


@dataclass(frozen=True)
class ClaimPair:
    """Two claims and the probability that they contradict each other."""

    first: str
    second: str
    probability: float


def write_samples(path: Path, samples: Sequence[Sample]) -> None:
    """Write `samples` as msgpack, with targets in float16."""
    records = [
        (
            s.text,
            list(map(astuple, s.components)),
            {task: numpy.array(target, "float16") for task, target in s.targets.items()},
            s.theme,
        )
        for s in samples
    ]
    srsly.write_msgpack(temporary_path := path.with_suffix(".part"), records)
    temporary_path.replace(path)


def read_samples(path: Path) -> list[Sample]:
    """Read the output of `write_samples`."""
    return [
        Sample(text, [Component(*fields) for fields in components], targets, theme)
        for text, components, targets, theme in srsly.read_msgpack(path)
    ]


@dataclass
class EncodedSample:
    """A sample with everything that depends only on its text and the encoder's tokenizer."""

    head_input: HeadInput
    alignment: SubwordAlignment
    targets: dict[str, Floats]


def map_in_workers(function: Callable[[Any], T], items: Sequence, worker_count: int) -> list[T]:
    """Apply `function` to `items` in `worker_count` forked processes, or in this one at 0."""
    build_text_layout("")  # Load the tokenizer once, before the fork.
    loader: DataLoader = DataLoader(
        items,  # type: ignore[arg-type]
        batch_size=64,
        num_workers=worker_count,
        collate_fn=lambda chunk: list(map(function, chunk)),
        multiprocessing_context="fork" if worker_count else None,
    )
    return [result for chunk in loader for result in chunk]


def encode_sample(tokenizer: Any, sample: Sample) -> EncodedSample:
    """Convert `sample` for an encoder with this `tokenizer`."""
    head_input = HeadInput(layout := build_text_layout(sample.text), sample.components)
    # Fill the cached properties here, once, instead of in each epoch.
    _ = head_input.is_repeated, head_input.candidates, head_input.component_features
    return EncodedSample(
        head_input, SubwordAlignment.from_layout(layout, tokenizer, WINDOW), sample.targets
    )


class SampleBatch:
    """Collated samples. Those with graph targets come first, and make up `graph_batch`."""

    def __init__(self, samples: Sequence[EncodedSample]) -> None:
        samples = sorted(samples, key=lambda sample: "relations" not in sample.targets)
        with_graph = [sample for sample in samples if "relations" in sample.targets]
        self.head_batch = HeadBatch([sample.head_input for sample in samples])
        self.graph_batch = HeadBatch([sample.head_input for sample in with_graph])
        self.ids = pad_windows([w for sample in samples for w in sample.alignment.windows])
        self._align_words([sample.alignment for sample in samples])
        targets = {
            task: concatenate_slots(sample.targets[task] for sample in with_graph)
            for task in (GRAPH_TASKS if with_graph else ())
        }
        for task in {task for sample in samples for task in sample.targets} - set(GRAPH_TASKS):
            row_counts = self.head_batch.word_counts if task in WORD_TASKS else [1] * len(samples)
            targets[task] = _concatenate_targets([s.targets.get(task) for s in samples], row_counts)
        self.targets = targets

    def _align_words(self, alignments: list[SubwordAlignment]) -> None:
        """Set `pieces`, indices into the flattened `ids`, and each word's bounds in `pieces`."""
        rows = iter(numpy.arange(self.ids.numel()).reshape(self.ids.shape))
        pieces, bounds, offset = [], [], 0
        for alignment in alignments:
            bounds.append(numpy.stack([alignment.first, alignment.stop]) + offset)
            for window, kept in zip(alignment.windows, alignment.kept, strict=True):
                pieces.append(next(rows)[1 : len(window) - 1][kept])
                offset += len(pieces[-1])
        self.pieces, self.word_bounds = numpy.concatenate(pieces), numpy.hstack(bounds)


def _concatenate_targets(targets: list[Floats | None], row_counts: list[int]) -> Floats:
    row_shape = next(target.shape[1:] for target in targets if target is not None)
    return numpy.concatenate(
        [
            numpy.full((count, *row_shape), numpy.nan, "float32") if target is None else target
            for target, count in zip(targets, row_counts, strict=True)
        ]
    )
