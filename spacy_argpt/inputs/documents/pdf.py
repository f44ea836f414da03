"""Extract the visible body text of a PDF file."""

import re
import unicodedata
import zlib
from contextlib import suppress
from functools import cache
from typing import Any

from ..limits import MAX_CHARACTERS, MAX_PAGES, MAX_UNPACKED_BYTES, InputError, check_limit
from ..source import Source
from .paragraphs import has_prose, join_paragraphs

_LIGATURE = re.compile("[\ufb00-\ufb06]")


def read_pdf(source: Source) -> str:
    """Return the body text, with a blank line between paragraphs."""
    # These modules load PDFium.
    from .pdf_layout import DROP_CAP_JOINT, iter_paragraphs, select_body
    from .pdf_page import LINE_END_HYPHEN, read_lines
    from .pdf_scans import has_scan

    with _open_pdf(source) as pdf:
        check_limit(source.name, len(pdf), MAX_PAGES, "pages")
        pages, character_count = [], 0
        for number, page in enumerate(pdf, 1):
            character_count += page.get_textpage().count_chars()
            check_limit(source.name, character_count, MAX_CHARACTERS, "characters")
            pages.append(read_lines(page, number))
        body = select_body([line for lines in pages for line in lines])
        is_typed = has_prose([line.text for line in body])
        for number, (page, lines) in enumerate(zip(pdf, pages, strict=True), 1):
            if has_scan(page, lines, has_prose=is_typed):
                raise InputError(
                    f"{source.name}, page {number} is a scan or has a picture of text, which "
                    "cannot be read. Use the original document, run text recognition (OCR) on "
                    "it, or delete the picture if it is not part of the essay."
                )
    text = join_paragraphs(iter_paragraphs(body))
    # PDFium returns an emoji as two surrogates.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = re.sub(rf"(.){DROP_CAP_JOINT}(\w*)", _join_drop_cap, text)
    return _dehyphenate_text(text, LINE_END_HYPHEN)


def _open_pdf(source: Source) -> Any:
    import pypdfium2  # type: ignore[import-untyped]

    _check_unpacked_size(source.name, data := source.read())
    try:
        pdf = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise InputError(f"{source.name} is encrypted. Save it without a password.") from error
        raise
    pdf.init_forms()
    return pdf


def _check_unpacked_size(name: str, data: bytes) -> None:
    """Enforce `MAX_UNPACKED_BYTES`, as PDFium would decompress a stream of any size."""
    size = 0
    for stream in re.split(rb"stream\r?\n", data):
        decompressor = zlib.decompressobj()
        with suppress(zlib.error):
            while not decompressor.eof and (chunk := decompressor.decompress(stream, 2**24)):
                size, stream = size + len(chunk), decompressor.unconsumed_tail
                check_limit(name, size, MAX_UNPACKED_BYTES, "unpacked bytes")


def _dehyphenate_text(text: str, hyphen: str) -> str:
    """Remove each line-end `hyphen`, unless it joins two words into a compound."""
    words = set(re.findall(r"\w+", text.lower()))
    compounds = set(re.findall(r"\b(?=(\w+-\w+))", text.lower()))

    def join_word(match: re.Match[str]) -> str:
        first, second = match[1].lower(), match[2].lower()
        if f"{first}-{second}" in compounds or not (first + second).isalpha():
            is_compound = True
        elif first + second in words or _is_word(first + second):
            is_compound = False
        else:
            is_compound = match[2].istitle() or (_is_word(first) and _is_word(second))
        return match[1] + "-" * is_compound

    return re.sub(rf"\b(\w+){hyphen}(?=(\w+))", join_word, text).replace(hyphen, "-")


def _join_drop_cap(match: re.Match[str]) -> str:
    letter, rest = match.groups()
    is_own_word = letter in "AI" and _is_word(rest) and not _is_word(letter + rest)
    return letter + " " * is_own_word + rest


def _is_word(word: str) -> bool:
    return word.lower() in _load_dictionary()


@cache
def _load_dictionary() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker(language="en")
