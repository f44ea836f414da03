"""Corrupt essays in known ways, to create ranking pairs for the scorer."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..corpora.essay import Essay
from ..text.lexical import split_sentences
from .augmenters import reverse_conclusion

#: A text as its paragraphs, each a list of sentences.
Paragraphs = list[list[str]]

_MIN_SENTENCES = 5


@dataclass(frozen=True)
class EssayCorruptor:
    """Each method returns corrupted paragraphs. Inserted text is from `others` or `filler`."""

    rng: random.Random
    others: Sequence[Essay]
    filler: Sequence[str]

    def shuffle_sentences(self, paragraphs: Paragraphs) -> Paragraphs:
        """Permute the sentences."""
        sentences = _flatten_paragraphs(paragraphs)
        self.rng.shuffle(sentences)
        return [[sentences.pop() for _ in paragraph] for paragraph in paragraphs]

    def repeat_sentences(self, paragraphs: Paragraphs) -> Paragraphs:
        """Duplicate a random sample or a contiguous run of sentences."""
        sentences = _flatten_paragraphs(paragraphs)
        count = self.rng.randint(2, max(2, len(sentences) // 2))
        if self.rng.random() < 0.5:
            return self._insert_sentences(paragraphs, self.rng.sample(sentences, count))
        start = self.rng.randrange(len(sentences) - count)
        return self._insert_sentences(paragraphs, sentences[start : start + count])

    def drop_conclusion(self, paragraphs: Paragraphs) -> Paragraphs:
        """Remove the last paragraph, or the last quarter if that paragraph exceeds a third."""
        total = len(_flatten_paragraphs(paragraphs))
        count = len(paragraphs[-1]) if len(paragraphs[-1]) <= total / 3 else total // 4
        return _remove_sentences(paragraphs, total - max(count, 2), total)

    def drop_opening(self, paragraphs: Paragraphs) -> Paragraphs:
        """Remove the first quarter."""
        return _remove_sentences(paragraphs, 0, max(len(_flatten_paragraphs(paragraphs)) // 4, 2))

    def drop_body(self, paragraphs: Paragraphs) -> Paragraphs:
        """Remove the middle half."""
        total = len(_flatten_paragraphs(paragraphs))
        return _remove_sentences(paragraphs, total // 4, total - total // 4)

    def repeat_essay(self, paragraphs: Paragraphs) -> Paragraphs:
        """Duplicate the whole text or one paragraph."""
        return paragraphs + self.rng.choice([paragraphs, [max(paragraphs, key=len)]])

    def insert_filler(self, paragraphs: Paragraphs) -> Paragraphs:
        """Insert sentences from `filler`."""
        count = min(self.rng.randint(1, 9), len(self.filler))
        return self._insert_sentences(paragraphs, self.rng.sample(self.filler, count))

    def insert_digression(self, paragraphs: Paragraphs) -> Paragraphs:
        """Insert a passage from one of `others`."""
        sentences = _flatten_paragraphs(split_text(self.rng.choice(self.others).text))
        start = self.rng.randrange(max(len(sentences) - 3, 1))
        return self._insert_sentences(paragraphs, sentences[start : start + self.rng.randint(2, 6)])

    def inject_typos(self, paragraphs: Paragraphs) -> Paragraphs:
        """Delete, transpose or double letters in 8% to 30% of the words."""
        rate = self.rng.uniform(0.08, 0.3)

        def misspell_word(match: re.Match) -> str:
            word, i = match[0], self.rng.randrange(1, len(match[0]) - 1)
            edits = word[i + 1], word[i + 1] + word[i], self.rng.choice("aeiou") + word[i + 1] * 2
            edited = word[:i] + self.rng.choice(edits) + word[i + 2 :]
            return edited if self.rng.random() < rate else word

        return [[re.sub(r"[A-Za-z]{4,}", misspell_word, s) for s in p] for p in paragraphs]

    def shuffle_words(self, paragraphs: Paragraphs) -> Paragraphs:
        """Permute the words of each sentence locally."""
        max_shift = self.rng.uniform(1.5, 6)

        def shuffle_sentence(sentence: str) -> str:
            *words, last = sentence.split()
            positions = sorted((i + self.rng.uniform(0, max_shift), w) for i, w in enumerate(words))
            return " ".join([*(word for _, word in positions), last])

        return [[shuffle_sentence(s) for s in p] for p in paragraphs]

    def _insert_sentences(self, paragraphs: Paragraphs, sentences: list[str]) -> Paragraphs:
        """Add the sentences at the end, as one run anywhere, or scattered."""
        result, mode = [list(p) for p in paragraphs], self.rng.choice(["end", "run", "scattered"])
        if mode == "scattered":
            for sentence in sentences:
                paragraph = self.rng.choice(result)
                paragraph.insert(self.rng.randint(0, len(paragraph)), sentence)
        else:
            index = len(result) if mode == "end" else self.rng.randint(0, len(result))
            result.insert(index, sentences)
        return result


#: Each text corruption, with the criteria that it must lower.
CORRUPTIONS: dict[Callable[[EssayCorruptor, Paragraphs], Paragraphs], tuple[str, ...]] = {
    EssayCorruptor.shuffle_sentences: ("introduction", "development", "conclusion", "connectives"),
    EssayCorruptor.repeat_sentences: ("no_repetition",),
    EssayCorruptor.repeat_essay: ("no_repetition",),
    EssayCorruptor.drop_conclusion: ("conclusion",),
    EssayCorruptor.drop_opening: ("introduction",),
    EssayCorruptor.drop_body: ("development",),
    EssayCorruptor.insert_filler: ("direct",),
    EssayCorruptor.insert_digression: ("on_theme", "direct"),
    EssayCorruptor.inject_typos: ("standard_language",),
    EssayCorruptor.shuffle_words: ("standard_language", "connectives"),
}


def generate_corruptions(
    essay: Essay, corruptor: EssayCorruptor
) -> Iterator[tuple[str, Essay, tuple[str, ...]]]:
    """Yield the name, corrupted essay and degraded criteria of each applicable corruption."""
    unlabeled = Essay(
        essay.id, essay.split, essay.text, theme=essay.theme, group=essay.group or essay.text
    )
    paragraphs = split_text(essay.text)
    if len(_flatten_paragraphs(paragraphs)) >= _MIN_SENTENCES:
        for corrupt, criteria in CORRUPTIONS.items():
            yield (
                corrupt.__name__,
                replace(unlabeled, text=join_text(corrupt(corruptor, paragraphs))),
                criteria,
            )
    if (contradicted := reverse_conclusion(essay)) is not essay:
        yield "contradict", replace(unlabeled, text=contradicted.text), ("no_contradiction",)
    theme = corruptor.rng.choice(corruptor.others).theme
    if theme and essay.theme and theme != essay.theme:
        yield "swap_theme", replace(unlabeled, theme=theme), ("on_theme",)


def split_text(text: str) -> Paragraphs:
    """Split `text` into lines, and each line into sentences."""
    return [split_sentences(line) for line in text.splitlines() if line.strip()]


def join_text(paragraphs: Paragraphs) -> str:
    """Join `paragraphs` with blank lines."""
    return "\n\n".join(" ".join(paragraph) for paragraph in paragraphs if paragraph)


def _flatten_paragraphs(paragraphs: Paragraphs) -> list[str]:
    return [sentence for paragraph in paragraphs for sentence in paragraph]


def _remove_sentences(paragraphs: Paragraphs, start: int, stop: int) -> Paragraphs:
    numbers = iter(range(len(_flatten_paragraphs(paragraphs))))
    return [[s for s in p if not start <= next(numbers) < stop] for p in paragraphs]
