"""Nucleus sampling of several continuations of one prompt."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

#: By row, the token ids that the model has not consumed yet.
PendingIds = dict[int, list[int]]
#: Consumes pending ids in place, and returns the next-token logits of each row that has none left.
DecoderStep = Callable[[PendingIds], dict[int, Tensor]]

# A period after an initial or an uppercase abbreviation does not end a sentence.
_SENTENCE_END = re.compile(r"[^A-Z.][.!?][\"\u201d)]?$")
_MAX_EXTRA_TOKENS = 40


@dataclass(frozen=True)
class Sampling:
    """Sampling parameters. The defaults are the paper's."""

    temperature: float = 1.0
    top_p: float = 0.95
    top_k: int = 50

    def sample_ids(self, logits: Tensor, rng: torch.Generator) -> list[int]:
        """Sample one token id for each row of `logits`: (rows, vocabulary)."""
        values, ids = logits.float().topk(min(self.top_k, logits.shape[1]))
        weights = (values.cpu() / max(self.temperature, 1e-4)).softmax(1)
        weights[weights.cumsum(1) - weights >= self.top_p] = 0
        return ids.cpu().gather(1, torch.multinomial(weights, 1, generator=rng))[:, 0].tolist()


@dataclass
class BatchDecoder:
    """Decode several sequences that begin with `start_ids`. Each call continues them."""

    step: DecoderStep
    tokenizer: Any
    sampling: Sampling
    rng: torch.Generator
    start_ids: Sequence[int] = ()

    def __post_init__(self) -> None:
        self.pending: PendingIds = {}

    def append_ids(self, row: int, ids: Sequence[int]) -> None:
        """Force `ids` as the next tokens of `row`."""
        self.pending.setdefault(row, list(self.start_ids)).extend(ids)

    def decode_rows(self, rows: Sequence[int], length: int) -> list[str]:
        """Sample each of `rows` up to EOS, or to the first sentence end after `length` tokens."""
        outputs: dict[int, list[int]] = {row: [] for row in rows}
        active = {row: self.pending.pop(row) for row in rows}
        while active:
            if not (logits := self.step(active)):
                continue
            next_ids = self.sampling.sample_ids(torch.stack(list(logits.values())), self.rng)
            for row, next_id in zip(logits, next_ids, strict=True):
                is_eos = next_id == self.tokenizer.eos_token_id
                if not is_eos:
                    outputs[row].append(next_id)
                    active[row].append(next_id)
                if is_eos or self._should_stop(outputs[row], length):
                    self.pending[row] = active.pop(row)
        return [self.tokenizer.decode(outputs[row], skip_special_tokens=True) for row in rows]

    def _should_stop(self, ids: list[int], length: int) -> bool:
        if len(ids) >= length + _MAX_EXTRA_TOKENS:
            return True
        return len(ids) >= length and bool(_SENTENCE_END.search(self.tokenizer.decode(ids[-4:])))


class CausalStep:
    """Pack all rows into one sequence, in which each attends to `prompt` and to itself.

    The prompt is then encoded and cached once, and rows of different lengths need no padding.
    """

    def __init__(self, model: Any, prompt: list[int]) -> None:
        self.model = model
        input_ids = torch.tensor([prompt], device=model.device)
        self.cache = model(input_ids, use_cache=True, logits_to_keep=1).cache
        # The row of each cached token, or -1 for the prompt.
        self.token_rows = torch.full((len(prompt),), -1, device=model.device)

    def __call__(self, pending: PendingIds) -> dict[int, Tensor]:
        to_tensor = self.token_rows.new_tensor
        input_ids = to_tensor([token_id for ids in pending.values() for token_id in ids])
        rows = to_tensor([row for row, ids in pending.items() for _ in ids])
        token_rows = torch.cat([self.token_rows, rows])
        visible = ((token_rows == rows[:, None]) | (token_rows < 0)).tril(len(self.token_rows))
        mask = torch.zeros_like(visible, dtype=self.model.dtype).masked_fill(~visible, -torch.inf)
        logits = self.model(
            input_ids[None],
            attention_mask=mask[None, None],
            position_ids=visible.sum(1)[None] - 1,
            cache=self.cache,
            logits_to_keep=to_tensor([len(ids) for ids in pending.values()]).cumsum(0) - 1,
        ).logits[0]
        self.token_rows = token_rows
        for ids in pending.values():
            ids.clear()
        return dict(zip(pending, logits, strict=True))
