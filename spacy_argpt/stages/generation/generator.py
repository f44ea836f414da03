"""The local counter generator: One-seq (Alshomary and Wachsmuth 2023) on a causal model."""

from collections.abc import Callable, Sequence
from typing import Any, Self

import torch
from spacy.util import registry
from torch import Tensor
from torch.nn import functional

from ...graph import Counter
from ...models.lora import HubNetwork, set_merged
from ...runtime.hub import is_seq2seq, load_tunable, mixed_precision
from ...text.normalization import normalize_text
from .plans import Plan, format_sentence
from .sampler import BatchDecoder, CausalStep, Sampling

#: A forced decoder prefix, and the completion on which the loss is computed.
Segment = tuple[str, str]

ONE_SEQ = "one-seq"
CONCLUSION = "Conclusion:"
_TASK = "State the conclusion of the user's argument. Then argue against it in three sentences."


class Generator(HubNetwork):
    """Decode an argument's conclusion and then a counter, as one sequence.

    The parameters are those of `spacy-argpt.Generator.v1`. If `name` is an encoder-decoder model,
    the constructor returns the subclass in `baselines`, which implements the paper's five systems.
    """

    auto_class, systems = "AutoModelForCausalLM", frozenset([ONE_SEQ])

    def __new__(cls, *, name: str = "", **settings: Any) -> Self:
        # A weights file can name another model than the config, so the dispatch must be here.
        if cls is Generator and name and is_seq2seq(name):
            subclass: Any = registry.get("misc", "spacy-argpt.Seq2SeqGenerator.v1")
            return super().__new__(subclass)
        return super().__new__(cls)

    def __init__(
        self, *, name: str, checksum: str, system: str, rank: int, window: int, length: int
    ) -> None:
        settings = {"system": system, "rank": rank, "window": window, "length": length}
        super().__init__(name=name, checksum=checksum, **settings)
        if system not in self.systems:
            raise ValueError(
                f"Expected system in {sorted(self.systems)} for name={name!r}, got "
                f"system={system!r}. Only {ONE_SEQ!r} runs on a causal model."
            )
        self.system, self.window = system, window
        self.counter, self.tokenizer = load_tunable(name, checksum, self.auto_class, rank)

    def count_tokens(self, text: str) -> int:
        """Count the subword tokens of `text`."""
        return len(self._tokenize_text(text))

    def encode_prompt(self, text: str) -> Any:
        """Return the token ids of the instruction and the argument `text`."""
        if not self.tokenizer.chat_template:
            return self._tokenize_text(f"{_TASK}\n\n{text}\n\n")
        messages = [{"role": "system", "content": _TASK}, {"role": "user", "content": "\0"}]
        template = self.tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, tokenize=False
        )
        # Parse special tokens only in the template. In `text` they are ordinary characters.
        prefix, suffix = (
            self._tokenize_text(part, split_special_tokens=False) for part in template.split("\0")
        )
        return prefix + self._tokenize_text(text) + suffix

    def forward(self, examples: Sequence[tuple[str, Counter]]) -> Tensor:
        """Compute the conclusion loss and the counter loss of each example: (examples, 2)."""
        set_merged(self, False)
        with mixed_precision():
            return torch.stack([self._compute_losses(*example) for example in examples])

    @torch.no_grad()
    def generate_candidates(
        self,
        text: str,
        plans: Sequence[Plan],
        sampling: Sampling,
        seed: int,
        select_conclusion: Callable[[list[str]], int] | None = None,
    ) -> list[Counter]:
        """Sample one unranked counter to the argument `text` for each plan.

        Args:
            text: The argument, of at most `window` tokens.
            plans: Either all have a conclusion, or one is inferred for each.
            sampling: The sampling parameters.
            seed: The seed of the random number generator.
            select_conclusion: Returns the index of the inferred conclusion that all plans then
                use. If None, each plan keeps its own.
        """
        set_merged(self, True)
        rng, rows = torch.Generator().manual_seed(seed), range(len(plans))
        decoder = self._create_decoder(self.counter, self.encode_prompt(text), sampling, rng)
        conclusions = self._decode_conclusions(decoder, plans, rows)
        if select_conclusion and not plans[0].conclusion:
            best = select_conclusion(conclusions)
            plans = [Plan(conclusions[best], plans[best].concept, plan.target) for plan in plans]
            rows = range(len(plans), 2 * len(plans))
            conclusions = self._decode_conclusions(decoder, plans, rows)
        return self._decode_counters(decoder, plans, rows, conclusions)

    def _decode_conclusions(
        self, decoder: BatchDecoder, plans: Sequence[Plan], rows: range
    ) -> list[str]:
        prefixes = [plan.conclusion or (plan.concept or "").capitalize() for plan in plans]
        for row, prefix in zip(rows, prefixes, strict=True):
            decoder.append_ids(row, self._tokenize_text(CONCLUSION))
            decoder.append_ids(row, self._tokenize_text(f" {prefix}".rstrip()))
        if plans[0].conclusion:
            return prefixes
        completions = decoder.decode_rows(rows, 1)
        return [normalize_text("".join(parts)) for parts in zip(prefixes, completions, strict=True)]

    def _decode_counters(
        self, decoder: BatchDecoder, plans: Sequence[Plan], rows: range, conclusions: list[str]
    ) -> list[Counter]:
        for row, plan in zip(rows, plans, strict=True):
            decoder.append_ids(row, self._tokenize_text(build_counter_prefix(plan)))
        texts = decoder.decode_rows(rows, self.settings["length"])
        return [
            Counter(normalize_text(text), conclusion, 0.0, plan.concept, plan.target)
            for text, conclusion, plan in zip(texts, conclusions, plans, strict=True)
        ]

    def _create_decoder(
        self, model: Any, prompt: Any, sampling: Sampling, rng: torch.Generator
    ) -> BatchDecoder:
        return BatchDecoder(CausalStep(model, prompt), self.tokenizer, sampling, rng)

    def _compute_losses(self, text: str, gold: Counter) -> Tensor:
        prompt = self.encode_prompt(text)
        return self._compute_segment_losses(self.counter, prompt, build_segments(gold))

    def _compute_segment_losses(self, model: Any, prompt: Any, segments: list[Segment]) -> Tensor:
        """Compute the mean loss of each completion. The last one includes the EOS token."""
        ids: list[int] = []
        bounds = []
        for prefix, completion in segments:
            ids += self._tokenize_text(prefix)
            start = len(ids) - 1
            ids += self._tokenize_text(completion)
            bounds.append([start, len(ids) - 1])
        bounds[-1][1] += 1
        logits = self._compute_logits(model, prompt, ids).float()
        targets = torch.tensor([*ids[1:], self.tokenizer.eos_token_id], device=logits.device)
        losses = functional.cross_entropy(logits, targets, reduction="none")
        return torch.stack([losses[start:stop].mean() for start, stop in bounds])

    def _compute_logits(self, model: Any, prompt: Any, ids: list[int]) -> Tensor:
        input_ids = torch.tensor([prompt + ids], device=model.device)
        return model(input_ids=input_ids, logits_to_keep=len(ids), use_cache=False).logits[0]

    def _tokenize_text(self, text: str, **options: Any) -> list[int]:
        return self.tokenizer(text, add_special_tokens=False, verbose=False, **options)["input_ids"]


def build_counter_prefix(plan: Plan) -> str:
    """Build the forced decoder prefix of a counter, which quotes `plan.target`."""
    target = f" Weak point: {format_sentence(plan.target.text)}" if plan.target else ""
    return f"{target} Counter:"


def build_segments(gold: Counter) -> list[Segment]:
    """Build the training segments of `gold`: its conclusion, then its text."""
    return [
        (CONCLUSION, f" {format_sentence(gold.conclusion)}"),
        (build_counter_prefix(Plan(target=gold.target)), f" {normalize_text(gold.text)}"),
    ]
