"""The five systems of Alshomary and Wachsmuth (2023), on an encoder-decoder model."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ..graph import Counter
from ..models.lora import set_merged
from ..runtime.hub import load_tunable
from ..stages.generation.generator import CONCLUSION, ONE_SEQ, Generator, build_segments
from ..stages.generation.plans import Plan, format_sentence
from ..stages.generation.sampler import BatchDecoder, PendingIds, Sampling

TWO_SEQ, PIPELINE, WITHOUT_CONCLUSION = "two-seq", "pipeline", "without-conclusion"


class Seq2SeqGenerator(Generator):
    """Two-seq and the pipeline add the model `concluder`. Two-seq uses only its decoder."""

    auto_class = "AutoModelForSeq2SeqLM"
    systems = frozenset([ONE_SEQ, TWO_SEQ, PIPELINE, "with-conclusion", WITHOUT_CONCLUSION])

    def __init__(self, *, name: str, checksum: str, rank: int, **settings: Any) -> None:
        super().__init__(name=name, checksum=checksum, rank=rank, **settings)
        self.concluder: Any = None
        if self.system in (TWO_SEQ, PIPELINE):
            self.concluder, _ = load_tunable(name, checksum, self.auto_class, rank)
        if self.system == TWO_SEQ:
            self.concluder.get_encoder().requires_grad_(False)
        bos_ids = self.tokenizer("")["input_ids"][:-1]
        self.start_ids = [self.counter.generation_config.decoder_start_token_id, *bos_ids]

    def encode_prompt(self, text: str, conclusion: str | None = None, model: Any = None) -> Tensor:
        """Return the encoder states of `model`, by default `counter`: (1, tokens, width)."""
        model = model or self.counter
        source = f"{CONCLUSION} {conclusion} Premises: {text}" if conclusion else text
        ids = torch.tensor([self.tokenizer(source, verbose=False)["input_ids"]])
        return model.get_encoder()(input_ids=ids.to(model.device)).last_hidden_state

    @torch.no_grad()
    def generate_candidates(
        self,
        text: str,
        plans: Sequence[Plan],
        sampling: Sampling,
        seed: int,
        select_conclusion: Callable[[list[str]], int] | None = None,
    ) -> list[Counter]:
        if self.system == ONE_SEQ:
            return super().generate_candidates(text, plans, sampling, seed, select_conclusion)
        set_merged(self, True)
        rng = torch.Generator().manual_seed(seed)
        conclusion = "" if self.system == WITHOUT_CONCLUSION else plans[0].conclusion or ""
        states = self.encode_prompt(text) if self.system == TWO_SEQ else None
        if self.concluder and not conclusion:
            source = self.encode_prompt(text, model=self.concluder) if states is None else states
            decoder = self._create_decoder(self.concluder, source, sampling, rng)
            (conclusion,) = self._decode_conclusions(decoder, [Plan()], range(1))
        source = self.encode_prompt(text, conclusion) if states is None else states
        decoder = self._create_decoder(self.counter, source, sampling, rng)
        plans = [Plan(target=plan.target) for plan in plans]
        return self._decode_counters(decoder, plans, range(len(plans)), [conclusion] * len(plans))

    def _create_decoder(
        self, model: Any, prompt: Tensor, sampling: Sampling, rng: torch.Generator
    ) -> BatchDecoder:
        step = Seq2SeqStep(model, prompt)
        return BatchDecoder(step, self.tokenizer, sampling, rng, self.start_ids)

    def _compute_losses(self, text: str, gold: Counter) -> Tensor:
        if self.system == ONE_SEQ:
            return super()._compute_losses(text, gold)
        segments = build_segments(gold)
        conclusion = None if self.system == TWO_SEQ else format_sentence(gold.conclusion)
        states = self.encode_prompt(text, conclusion)
        counter_loss = self._compute_segment_losses(self.counter, states, segments[1:])
        if self.concluder is None:
            return functional.pad(counter_loss, (1, 0))
        if self.system == PIPELINE:
            states = self.encode_prompt(text, model=self.concluder)
        conclusion_loss = self._compute_segment_losses(self.concluder, states, segments[:1])
        return torch.cat([conclusion_loss, counter_loss])

    def _compute_logits(self, model: Any, prompt: Tensor, ids: list[int]) -> Tensor:
        decoder_ids = torch.tensor([self.start_ids + ids], device=model.device)
        output = model(encoder_outputs=(prompt,), decoder_input_ids=decoder_ids, use_cache=False)
        return output.logits[0, len(self.start_ids) :]


class Seq2SeqStep:
    """Decode rows in lockstep from the encoder output `states`."""

    def __init__(self, model: Any, states: Tensor) -> None:
        self.model, self.states = model, states
        self.consumed: PendingIds = {}
        self.rows: list[int] = []
        self.previous: PendingIds | None = None
        self.cache: Any = None

    def __call__(self, pending: PendingIds) -> dict[int, Tensor]:
        if pending is not self.previous:
            # Rows that stopped at different lengths cannot share a cache, so recompute it.
            for row, ids in pending.items():
                ids[:0] = self.consumed.pop(row, [])
            self.cache, self.previous = None, pending
        elif len(pending) < len(self.rows):
            self.cache.reorder_cache(torch.tensor([self.rows.index(row) for row in pending]))
        self.rows, count = list(pending), min(map(len, pending.values()))
        batch = torch.tensor([ids[:count] for ids in pending.values()], device=self.model.device)
        output = self.model(
            encoder_outputs=(self.states.expand(len(batch), -1, -1),),
            decoder_input_ids=batch,
            cache=self.cache,
            use_cache=True,
        )
        self.cache = output.cache
        for row, ids in pending.items():
            self.consumed.setdefault(row, []).extend(ids[:count])
            del ids[:count]
        row_logits = zip(self.rows, output.logits[:, -1], strict=True)
        return {row: logits for row, logits in row_logits if not pending[row]}
