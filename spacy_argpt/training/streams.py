"""Training corpora. With `max_epochs = -1`, spaCy augments anew but does not shuffle."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path

from spacy.language import Language
from spacy.training import Corpus, Example
from spacy.util import registry

from ..corpora.essay import Essay
from ..doc.extensions import read_source, write_source
from ..doc.graph_storage import write_graph
from ..graph import ArgGraph, Component, with_components
from ..hashing import hash_key
from .corruption import EssayCorruptor, generate_corruptions

# Always applied where possible: one applies to few essays, the other needs no encoder pass.
_UNSAMPLED = "contradict", "swap_theme"


@registry.readers("spacy-argpt.ShuffledCorpus.v1")
def make_shuffled_corpus(path: Path, augmenter: Callable | None = None) -> Corpus:
    """Read the `.spacy` files under `path` in a new order each time."""
    return Corpus(path, augmenter=augmenter, shuffle=True)


class CorruptedCorpus:
    """Yields each essay and its corrupted copies, which are sampled once and can be cached."""

    def __init__(self, paths: list[str], filler: Path, copies: int) -> None:
        self.paths, self.filler, self.copies = paths, Path(filler), copies
        self._groups: list[list[Example]] = []

    def __call__(self, nlp: Language) -> Iterator[Example]:
        self._groups = self._groups or list(self._read_groups(nlp))
        for group in random.sample(self._groups, len(self._groups)):
            yield from group

    def _read_groups(self, nlp: Language) -> Iterator[list[Example]]:
        examples = sorted(read_examples(self.paths, nlp), key=lambda eg: eg.text)
        essays = [Essay.from_doc(eg.reference) for eg in examples]
        filler = self.filler.read_text(encoding="utf-8").splitlines()
        # A digression comes from another group, such as another prompt.
        others = cache(lambda group: [e for e in essays if not group or e.group != group] or essays)
        for example, essay in zip(examples, essays, strict=True):
            write_source(example.reference, text_hash=(text_hash := hash_key(essay.text)))
            corruptor = EssayCorruptor(random.Random(essay.text), others(essay.group), filler)
            group = [example]
            for name, copy, criteria in self._sample_copies(essay, corruptor):
                group.append(copy.to_example(nlp))
                source = read_source(example.reference) | {"group": copy.group, "harmed": criteria}
                source |= {"rank": None, "holistic": None, "text_hash": None, "corruption": name}
                write_source(group[-1].reference, **source, original_hash=text_hash)
            yield group

    def _sample_copies(self, essay: Essay, corruptor: EssayCorruptor) -> list[tuple]:
        if not essay.score or essay.flags:
            return []
        copies = list(generate_corruptions(essay, corruptor))
        corruptor.rng.shuffle(copies)
        # Essays with derived marks are many and long, so each gets only one copy.
        if essay.metadata.get("marks") == "derived":
            return [copy for copy in copies if copy[0] not in _UNSAMPLED][:1]
        sampled = [copy for copy in copies if copy[0] not in _UNSAMPLED][: self.copies]
        return sampled + [copy for copy in copies if copy[0] in _UNSAMPLED]


@registry.readers("spacy-argpt.DamagedCorpus.v1")
def make_damaged_corpus(paths: list[str] | str, filler: Path, copies: int = 2) -> CorruptedCorpus:
    """Add `copies` corruptions to each scored essay. `filler` has one filler sentence per line."""
    return CorruptedCorpus([paths] if isinstance(paths, str) else paths, filler, copies)


@registry.readers("spacy-argpt.Parts.v1")
def make_parts_reader(path: Path, size: int, limit: int = 0) -> Callable[[Language], list[Example]]:
    """Read one example per component (`size` 1) or pair (`size` 2), at most `limit` if set."""
    if size not in (1, 2):
        raise ValueError(f"`size` must be 1 or 2, but is {size}.")

    def read_parts(nlp: Language) -> list[Example]:
        essays = [Essay.from_doc(eg.reference) for eg in read_examples([path], nlp)]
        parts = [
            (e, components) for e in essays for components in combinations(e.graph.components, size)
        ]
        random.Random(0).shuffle(parts)
        return [_make_part_example(nlp, *part) for part in parts[: limit or None]]

    return cache(read_parts)


def _make_part_example(nlp: Language, essay: Essay, components: tuple[Component, ...]) -> Example:
    part = replace(essay, graph=with_components(essay.graph, components))
    if len(components) == 2:
        # A pair is read without its essay, which would fill the memory once for each pair.
        first, second = sorted(components, key=lambda c: c.start_char)
        part = replace(part, text=essay.text[: second.end_char])
        part = part.splice(first.end_char, second.start_char, " ").splice(0, first.start_char, "")
    example = part.to_example(nlp)
    write_graph(example.predicted, ArgGraph(part.graph.components), linked=False)
    return example


def read_examples(paths: Iterable[str | Path], nlp: Language) -> Iterator[Example]:
    """Read the `.spacy` files under `paths`, and copy each theme to the predicted Doc."""
    for path in paths:
        for example in Corpus(path)(nlp):
            example.predicted._.essay_theme = example.reference._.essay_theme
            yield example
