"""Extract the visible body text of a Word file."""

import posixpath
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ..limits import InputError
from ..source import Source
from .equations import linearize_equation
from .package import Package, get_attributes, get_tag
from .paragraphs import PAGE_BREAK, join_paragraphs
from .word_styles import WordStyles, get_value, is_enabled

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, the old position of moved text, and tab stops.
_IGNORED_TAGS = "del", "moveFrom", "pPr"
_IGNORED_GALLERIES = "Table of Contents", "Cover Pages"
_IGNORED_FIELDS = "TOC", "NOTEREF"


def read_word(source: Source) -> str:
    """Return the body with its tracked changes accepted, and a blank line between paragraphs."""
    # python-docx rejects Strict files and dangling relationships, and omits insertions.
    package = Package(source)
    main_name = _find_related_part(package, "", "officeDocument") or "word/document.xml"
    document = package.parse_part(main_name)
    if document is None or (body := document.find("{*}body")) is None:
        raise ValueError("it has no Word document")
    if body.find(".//{*}altChunk") is not None:
        raise InputError(f"{source.name} embeds another document. Save it again from Word.")
    styles_name = _find_related_part(package, main_name, "styles") or "word/styles.xml"
    _clear_ignored_fields(body)
    styles = WordStyles(package.parse_part(styles_name), document)
    return join_paragraphs(_iter_paragraphs(body, styles))


def _find_related_part(package: Package, part_name: str, kind: str) -> str | None:
    directory, name = posixpath.split(part_name)
    relationships = package.parse_part(f"{directory}/_rels/{name}.rels")
    for relationship in () if relationships is None else relationships:
        if relationship.get("Type", "").endswith(f"/{kind}"):
            return posixpath.join(directory, relationship.get("Target", ""))
    return None


def _clear_ignored_fields(body: Any) -> None:
    """Erase the results of `_IGNORED_FIELDS`. A field that never ends keeps its text."""
    texts: list[Any] = []
    open_fields: list[tuple[int, list[str]]] = []
    for element in body.iter("{*}fldChar", "{*}instrText", "{*}t"):
        kind = get_attributes(element).get("fldCharType") or get_tag(element)
        if kind == "t":
            texts.append(element)
        elif kind == "begin":
            open_fields.append((len(texts), []))
        elif kind == "instrText" and open_fields:
            open_fields[-1][1].append(element.text or "")
        elif kind == "end" and open_fields:
            start, instruction = open_fields.pop()
            if "".join(instruction).lstrip().startswith(_IGNORED_FIELDS):
                while len(texts) > start:
                    texts.pop().text = ""


def _iter_paragraphs(story: Any, styles: WordStyles) -> Iterator[str]:
    """Yield the paragraphs of the body or a text box. A box follows its anchor's paragraph."""
    pieces: list[str] = []
    boxes = []
    # The story's own end closes a last paragraph whose mark was deleted.
    for tag, element in chain(_iter_visible_elements(story, styles), [("p", story)]):
        if tag == "t":
            pieces.append(element.text or "")
        elif tag == "br" and get_attributes(element).get("type") == "page":
            yield from ("".join(pieces), PAGE_BREAK)
            pieces = []
        elif tag in _CHARACTERS:
            pieces.append(_CHARACTERS[tag])
        elif tag == "oMath":
            pieces.append(linearize_equation(element))
        elif tag == "txbxContent":
            boxes.append(element)
        elif tag == "p" and not _is_continued(element):
            if is_enabled(element, "{*}pPr/{*}pageBreakBefore"):
                yield PAGE_BREAK
            yield "".join(pieces)
            yield from (text for box in boxes for text in _iter_paragraphs(box, styles))
            pieces, boxes = [], []
            if element.find("{*}pPr/{*}sectPr") is not None:
                yield PAGE_BREAK


def _iter_visible_elements(parent: Any, styles: WordStyles) -> Iterator[tuple[str, Any]]:
    """Yield tags and elements in post-order, without entering text boxes and equations."""
    for element in parent.iterchildren("{*}*"):
        tag = get_tag(element)
        if tag == "AlternateContent":
            # Its branches hold the same content for newer and older versions of Word.
            branch = next((b for b in element if b.find(".//{*}t") is not None), element)
            yield from _iter_visible_elements(branch, styles)
        elif tag in ("txbxContent", "oMath"):
            yield tag, element
        elif not _is_ignored(tag, element, styles):
            yield from _iter_visible_elements(element, styles)
            yield tag, element


def _is_ignored(tag: str, element: Any, styles: WordStyles) -> bool:
    match tag:
        case "r":
            notes = element.iterchildren("{*}footnoteReference", "{*}endnoteReference")
            has_custom_mark = any("customMarkFollows" in get_attributes(note) for note in notes)
            return has_custom_mark or styles.is_hidden(element)
        case "p":
            return styles.is_contents_entry(element)
        case "tr":
            return any(is_enabled(element, f"{{*}}trPr/{{*}}{flag}") for flag in ("del", "hidden"))
        case "sdt":
            gallery = get_value(element, "{*}sdtPr/{*}docPartObj/{*}docPartGallery")
            return gallery in _IGNORED_GALLERIES or is_enabled(element, "{*}sdtPr/{*}showingPlcHdr")
        case "fldSimple":
            return get_attributes(element).get("instr", "").lstrip().startswith(_IGNORED_FIELDS)
    return tag in _IGNORED_TAGS


def _is_continued(paragraph: Any) -> bool:
    """Return whether `paragraph` joins the next one: it is a drop cap, or its mark is deleted."""
    frame = get_attributes(paragraph.find("{*}pPr/{*}framePr"))
    is_deleted = paragraph.find("{*}pPr/{*}rPr/{*}del") is not None
    return is_deleted or frame.get("dropCap") in ("drop", "margin")
