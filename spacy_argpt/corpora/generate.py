"""Generate a corpus with a chat model, resumably."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from spacy.language import Language

from ..chat.client import ChatClient
from ..inputs.source import read_text
from ..locks import acquire_write_lock
from .dialogue import ROLES, build_request, get_rejection_reason
from .generated import Generated, Rejected, append_replies, get_rejects_path, resume_replies

MAX_THEME_LENGTH = 2000


@dataclass(frozen=True)
class Outcome:
    """Whether a theme has both essays, and the reason for each rejected dialogue."""

    theme: str
    is_complete: bool
    refusals: tuple[str, ...]

    def __str__(self) -> str:
        rejected = f" (rejected {'; '.join(self.refusals)})" if self.refusals else ""
        return f"{'Done' if self.is_complete else 'No essays'}: {self.theme}{rejected}"


def read_themes(path: Path) -> list[str]:
    """Read one theme from each line of `path`, without duplicates."""
    themes = [" ".join(line.split()) for line in read_text(path).splitlines()]
    for line_number, theme in enumerate(themes, 1):
        if len(theme) > MAX_THEME_LENGTH:
            raise ValueError(
                f"{path}, line {line_number} exceeds a theme's limit of {MAX_THEME_LENGTH:,} "
                "characters. Put one theme on each line."
            )
    if not any(themes):
        raise ValueError(f"{path} has no themes. Put one on each line.")
    return list(dict.fromkeys(filter(None, themes)))


@dataclass(frozen=True)
class CorpusGenerator:
    """Generates essays with `chat` and validates them with `nlp`, with `retries` per theme."""

    chat: ChatClient
    nlp: Language
    seed: int = 0
    retries: int = 3
    temperature: float = 1.0
    max_tokens: int | None = None

    def write_essays(self, themes: Iterable[str], output: Path) -> Iterator[Outcome]:
        """Append the essays that `output` lacks for this model and seed, theme by theme."""
        with acquire_write_lock(output):
            texts: dict[str, dict[str, str]] = defaultdict(dict)
            for essay in filter(self._is_current_run, resume_replies(output, Generated)):
                texts[essay.theme][essay.role] = essay.text
            refusals: dict[str, list[str]] = defaultdict(list)
            rejects_path = get_rejects_path(output)
            for rejected in filter(self._is_current_run, resume_replies(rejects_path, Rejected)):
                refusals[rejected.theme].append(f"{rejected.role}: {rejected.fault}")
            for theme in themes:
                accepted, reasons = texts[theme], refusals[theme]
                while accepted.keys() != set(ROLES) and len(reasons) <= self.retries:
                    result = self._run_dialogue(theme, accepted, tuple(reasons))
                    if isinstance(result, Rejected):
                        append_replies(rejects_path, [result])
                        reasons.append(f"{result.role}: {result.fault}")
                    else:
                        append_replies(output, result)
                        accepted |= {essay.role: essay.text for essay in result}
                yield Outcome(theme, accepted.keys() == set(ROLES), tuple(reasons))

    def _is_current_run(self, entry: Generated) -> bool:
        return (entry.model, entry.seed) == (self.chat.model, self.seed)

    def _run_dialogue(
        self, theme: str, accepted: dict[str, str], refusals: tuple[str, ...]
    ) -> list[Generated] | Rejected:
        """Generate the essays for the roles that are not in `accepted` yet."""
        model, retries = self.chat.model, len(refusals)
        # With seed + retries, the retries of one seed would repeat the next seed's essays.
        seed = int(_hash_values(self.seed, retries)[:7], 16)
        options = {"seed": seed, "temperature": self.temperature}
        options |= {"max_tokens": self.max_tokens} if self.max_tokens else {}
        texts: list[str] = []
        essays = []
        for role in ROLES:
            if role in accepted:
                texts.append(accepted[role])
                continue
            reply = self.chat.complete_chat(build_request(theme, texts, retries), **options)
            id_ = f"{_hash_values(model, self.seed, theme)[:12]}-{role}"
            essay = Generated(
                id_, reply.text, theme, model, role, self.seed, self.temperature, retries, refusals
            )
            if reason := get_rejection_reason(self.nlp, theme, reply, texts):
                return Rejected(**vars(essay), fault=reason)
            texts.append(essay.text)
            essays.append(essay)
        return essays


def _hash_values(*parts: str | int) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
