"""Cut a long text into overlapping windows of word pieces."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any

from spacy.tokens import Doc, Span

from ..extras import require_extra


def plan_windows(length: int, size: int) -> Iterator[tuple[slice, slice]]:
    """Yield equal windows that cover `length` pieces, each with the part of it to keep.

    Neighbours overlap by a quarter of `size`, and each keeps its half of the overlap.
    """
    margin = size // 8
    count = max(1, math.ceil((length - 2 * margin) / (size - 2 * margin)))
    inner = [margin + (length - 2 * margin) * i // count for i in range(1, count)]
    for first, stop in zip([0, *inner], [*inner, length], strict=True):
        start = max(first - margin, 0)
        yield slice(start, stop + margin), slice(first - start, stop - start)


def make_piece_spans(name: str, window: int = 480) -> Callable[[Iterable[Doc]], list[list[Span]]]:
    """Create a span getter for spacy-transformers that counts the word pieces of the model `name`.

    The stock getters count tokens, and the pieces that overflow a window are dropped silently.
    Keep `window` a little under the model's limit: a span's first word may split differently.
    """
    return partial(_get_spans, name, window)


def _get_spans(name: str, window: int, docs: Iterable[Doc]) -> list[list[Span]]:
    return [list(_split_doc(doc, _load_tokenizer(name), window)) for doc in docs]


def _split_doc(doc: Doc, tokenizer: Any, size: int) -> Iterator[Span]:
    options = {"add_special_tokens": False, "return_offsets_mapping": True, "verbose": False}
    offsets = tokenizer(doc.text, **options)["offset_mapping"]
    for window, _ in plan_windows(len(offsets), size):
        pieces = offsets[window]
        # Contracting keeps a token that is longer than a window from crowding out the next ones.
        if pieces and (
            span := doc.char_span(pieces[0][0], pieces[-1][1], alignment_mode="contract")
        ):
            yield span


@cache
def _load_tokenizer(name: str) -> Any:
    with require_extra("transformers"):
        from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(name)
