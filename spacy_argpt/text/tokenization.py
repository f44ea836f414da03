"""Split normalized text into words, and bound the time that spaCy's tokenizer takes."""

import re
from functools import cache, lru_cache

from spacy.lang.en import English
from spacy.language import Language
from spacy.tokenizer import Tokenizer

#: The tokenizer's time is quadratic in the length of a chunk, which is a run of non-whitespace.
MAX_CHUNK_LENGTH = 200

_LONG_CHUNK_PATTERN = rf"\S{{{MAX_CHUNK_LENGTH + 1}}}"
_LONG_CHUNK_WORD = re.compile(r"^\W?\w+://.*|[^\W_]+|[\W_]+")
_MAX_VOCAB_SIZE = 100_000


def limit_chunk_length(nlp: Language) -> None:
    """Make `nlp.tokenizer` keep a chunk over `MAX_CHUNK_LENGTH` characters as one token.

    The rule is added to the regular expression in `token_match`, so it is saved and pickled with
    the tokenizer. A custom tokenizer class or `token_match` function is left unchanged.
    """
    tokenizer = nlp.tokenizer
    if not isinstance(tokenizer, Tokenizer):
        return
    regex = getattr(tokenizer.token_match, "__self__", None)
    if tokenizer.token_match is None:
        tokenizer.token_match = re.compile(_LONG_CHUNK_PATTERN).match
    elif isinstance(regex, re.Pattern) and _LONG_CHUNK_PATTERN not in regex.pattern:
        extended = re.compile(f"{regex.pattern}|{_LONG_CHUNK_PATTERN}.*", regex.flags)
        tokenizer.token_match = getattr(extended, tokenizer.token_match.__name__)


def split_words(text: str) -> list[tuple[int, int]]:
    """Return the start and length of each word of `text`, by spaCy's rules for English."""
    words, position = [], 0
    for chunk in text.split():
        position = text.index(chunk, position)
        is_long = len(chunk) > MAX_CHUNK_LENGTH
        for length in map(len, _LONG_CHUNK_WORD.findall(chunk)) if is_long else _split_chunk(chunk):
            words.append((position, length))
            position += length
    return words


@lru_cache(2**15)
def _split_chunk(chunk: str) -> tuple[int, ...]:
    # A Vocab never frees its entries, so a long-running process replaces it.
    if len(_load_tokenizer().vocab) > _MAX_VOCAB_SIZE:
        _load_tokenizer.cache_clear()
    return tuple(map(len, _load_tokenizer()(chunk)))


@cache
def _load_tokenizer() -> Tokenizer:
    return English().tokenizer
