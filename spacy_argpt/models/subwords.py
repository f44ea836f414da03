"""Split words into windows of word pieces, and pool the pieces' vectors into word vectors."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from ..text.layout import Ints, Layout
from ..text.windows import plan_windows


@dataclass(frozen=True)
class SubwordAlignment:
    """The windows of one text, and the range of pieces of each of its words."""

    windows: list[Ints]  # piece ids, with the model's opening and closing special tokens
    kept: list[slice]  # the part of each window whose vectors are used
    first: Ints
    stop: Ints

    @classmethod
    def from_layout(cls, layout: Layout, tokenizer: Any, window_size: int) -> Self:
        """Split `layout` with a `tokenizers.Tokenizer` into windows of up to `window_size`."""
        text, word_starts, word_ends = layout.normalize()
        encoding = tokenizer.encode(text, add_special_tokens=False)
        ids, (opening, closing) = encoding.ids, tokenizer.encode("").ids
        plan = list(plan_windows(len(ids), window_size - 2)) if ids else []
        starts, ends = numpy.array(encoding.offsets).reshape(-1, 2).T
        return cls(
            [numpy.array([opening, *ids[window], closing]) for window, _ in plan],
            [kept for _, kept in plan],
            ends.searchsorted(word_starts, "right"),
            starts.searchsorted(word_ends),
        )

    def pool_words(self, hidden: Iterator[Tensor], zeros: Tensor) -> Tensor:
        """Consume this text's windows from `hidden`, and return (words, width).

        A text without pieces gets the row `zeros` (1, width) for each word.
        """
        if not self.windows:
            return zeros.repeat(len(self.first), 1)
        pieces = torch.cat([next(hidden)[1:-1][kept] for kept in self.kept])
        return mean_pool(pieces, self.first, self.stop)


def pad_windows(windows: Sequence[Ints]) -> Tensor:
    """Stack windows of piece ids as (windows, pieces), with -1 as padding."""
    return pad_sequence([torch.as_tensor(w) for w in windows], batch_first=True, padding_value=-1)


def mean_pool(rows: Tensor, first: Ints, stop: Ints) -> Tensor:
    """Return the mean of `rows[first[i] : stop[i]]` for each i, or zeros where that is empty."""
    sizes = (stop - first).clip(min=0)
    offsets = sizes.cumsum() - sizes
    members = numpy.arange(sizes.sum()) + (first - offsets).repeat(sizes)
    indices, bag_offsets = (torch.as_tensor(a, device=rows.device) for a in (members, offsets))
    return functional.embedding_bag(indices, rows, bag_offsets, mode="mean")
