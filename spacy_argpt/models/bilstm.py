"""The recurrent layer that gives each word or component the context of its whole essay."""

from collections.abc import Sequence

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import PackedSequence, pack_sequence

from .subwords import mean_pool


class BiLSTMEncoder(nn.Module):
    """Projects sequences and adds the output of a bidirectional LSTM, at a cost linear in length.

    With a `stride` above 1, the LSTM steps over the means of `stride` items, and a feed-forward
    layer combines each item with its context. That divides the sequential steps by `stride`.
    """

    def __init__(
        self, input_size: int, feature_count: int, hidden: int, dropout: float, stride: int = 1
    ) -> None:
        super().__init__()
        self.stride = stride
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(input_size, hidden)
        self.features = nn.Linear(feature_count, hidden, bias=False)
        self.norm = nn.LayerNorm(hidden)
        self.lstm = nn.LSTM(hidden, hidden // 2, bidirectional=True)
        if stride > 1:
            self.combine = nn.Linear(2 * hidden, hidden)

    def forward(self, vectors: Tensor, features: Tensor, lengths: Sequence[int]) -> Tensor:
        """Map (items, input_size) and (items, feature_count) to (items, hidden).

        The items are the concatenation of sequences of the given `lengths`.
        """
        x = self.project(self.dropout(vectors)) + self.features(features)
        x = self.norm(functional.gelu(x))
        if self.stride == 1:
            return self.dropout(x + self._run_lstm(x, lengths))
        positions = numpy.concatenate([numpy.arange(length) for length in lengths])
        is_start = positions % self.stride == 0
        starts = numpy.flatnonzero(is_start)
        chunks = mean_pool(x, starts, numpy.append(starts[1:], len(x)))
        context = self._run_lstm(chunks, [-(-length // self.stride) for length in lengths])
        combined = self.combine(torch.cat([x, context[is_start.cumsum() - 1]], dim=1))
        return self.dropout(x + functional.gelu(combined))

    def _run_lstm(self, x: Tensor, lengths: Sequence[int]) -> Tensor:
        if not len(x):
            return x
        if len(lengths) == 1:
            return self.lstm(x)[0]
        # Packing the indices instead of the vectors needs one gather on the device.
        indices = torch.arange(len(x)).split([length for length in lengths if length])
        packed = pack_sequence(list(indices), enforce_sorted=False)
        order = packed.data.to(x.device)
        output = self.lstm(PackedSequence(x[order], packed.batch_sizes))[0].data
        return torch.empty_like(output).index_copy(0, order, output)
