"""Extract the text that a browser shows for an HTML file or a table cell."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from ..limits import MAX_MARKUP_BYTES, check_limit
from ..source import Source
from .css import Style, StyleSheet, is_subtree_hidden, is_text_hidden
from .equations import linearize_equation
from .paragraphs import join_paragraphs

# As in a browser, deeper elements become siblings. Selectors take time in proportion to the depth.
_MAX_DEPTH = 256
_EMBEDDED_PICTURE = re.compile(r"(?<=;base64,)[\w+/=]+")
# An editor's HTML starts and ends with a tag, or has tags with no space before them. An essay
# that mentions a tag has neither.
_CELL_MARKUP = re.compile(
    r"\A\s*<(?:p|div|span|h[1-6]|[ou]l|html|body|!doctype|strong|em|[biu])\b[^<>]*>(?=.*(?:</\w+>|<p>|<br))"
    r"|[\w.!?;]<(?:br ?/?|/p|/div)>",
    re.IGNORECASE | re.DOTALL,
)
# An export that removes an editor's tags leaves its entities.
_ENTITY_IN_WORD = re.compile(r"[\w.,!?]&(?:nbsp|amp|quot|apos|[lr][sd]quo|#\d+);")
_BREAK_TAG = re.compile(r"</?(br|p|div|li)\b", re.IGNORECASE)


def read_html(source: Source) -> str:
    """Return the visible text, with a blank line between blocks."""
    return extract_html_text(read_markup(source, MAX_MARKUP_BYTES))


def read_markup(source: Source, limit: int) -> str:
    """Return the text of `source` without embedded pictures, if it has at most `limit` left."""
    markup = _EMBEDDED_PICTURE.sub("", source.read_text())
    check_limit(source.name, len(markup), limit, "characters of markup")
    return markup


def strip_cell_markup(cell: str) -> str:
    """Return the visible text of `cell` if it is HTML, and otherwise `cell` unchanged."""
    if "<" not in cell:
        return unescape(cell) if _ENTITY_IN_WORD.search(cell) else cell
    if not _CELL_MARKUP.search(cell):
        return cell
    # Without tags for them, the cell's own line breaks separate its paragraphs.
    return extract_html_text(cell if _BREAK_TAG.search(cell) else f"<pre>{cell}</pre>")


def extract_html_text(html: str) -> str:
    """Return the visible text of `html`, with a blank line between blocks."""
    text = "".join(_iter_visible_text(_parse_html(html)))
    lines = (" ".join(line.split()) for line in text.split("\n"))
    return join_paragraphs("\n".join(lines).split("\n\n"))


class _FragmentBuilder:
    """A target for lxml's parser. Its own tree drops what is nested deeply or follows </html>."""

    def __init__(self) -> None:
        self.builder = TreeBuilder()
        self.builder.start("document", {})
        self.data = self.builder.data
        self.open_tags: list[str] = []
        self.flattened_count = 0

    def start(self, tag: str, attributes: Any) -> None:
        if len(self.open_tags) == _MAX_DEPTH:
            self.builder.end(self.open_tags.pop())
            self.flattened_count += 1
        self.open_tags.append(tag)
        self.builder.start(tag, dict(attributes))

    def end(self, tag: str) -> None:
        if self.flattened_count and len(self.open_tags) < _MAX_DEPTH:
            self.flattened_count -= 1
        else:
            self.builder.end(self.open_tags.pop())

    def close(self) -> Element:
        return self.builder.end("document")


def _parse_html(html: str) -> Element:
    from lxml import etree  # type: ignore[import-untyped]

    # The standard library's parser takes quadratic time over tags that never close.
    parser = etree.HTMLParser(target=_FragmentBuilder(), encoding="utf-8", huge_tree=True)
    return etree.fromstring(f"{html}\n".encode(), parser)


def _iter_visible_text(root: Element) -> Iterator[str]:
    from cssselect2 import ElementWrapper  # type: ignore[import-untyped]

    css = "\n".join(element.text or "" for element in root.iter("style"))
    if root.find(".//main") is not None or root.find(".//article") is not None:
        css += "body > header, body > footer, body > aside { display: none }"
    style_sheet = StyleSheet(css)
    # An external style sheet may darken the page, and so make white text visible.
    has_link = root.find(".//link[@rel='stylesheet']") is not None
    page_style = {} if has_link else {"background": "white"}
    stack: list[tuple[Any, Style]] = [(ElementWrapper.from_html_root(root), page_style)]
    while stack:
        node, parent_style = stack.pop()
        if isinstance(node, str):
            if node.isspace() or not is_text_hidden(parent_style):
                is_preformatted = parent_style.get("white-space", "").startswith("pre")
                yield node if is_preformatted else node.replace("\n", " ")
            continue
        element, style = node.etree_element, style_sheet.compute_style(node, parent_style)
        if is_subtree_hidden(style) or _is_contents_entry(element):
            continue
        if element.tag == "math":
            stack.append((linearize_equation(element), style))
            continue
        if style.get("display", "inline").startswith(("inline", "contents")):
            yield "\n" if element.tag == "br" else ""
        else:
            yield "\n\n"
            stack.append(("\n\n", {"white-space": "pre"}))
        children = (n for c in node.iter_children() for n in (c, c.etree_element.tail))
        stack += reversed([(child, style) for child in (element.text, *children) if child])


def _is_contents_entry(element: Element) -> bool:
    """Return whether all the text of a paragraph or list item is in links within the page."""
    if element.tag not in ("p", "li"):
        return False
    links = (a for path in ("a", "*/a") for a in element.iterfind(path))
    link_text = "".join(t for a in links if a.get("href", "")[:1] == "#" for t in a.itertext())
    own_text = [element.text or "", *(child.tail or "" for child in element)]
    if not link_text or "".join(own_text).strip():
        return False
    has_sublist = element.find("ul") is not None or element.find("ol") is not None
    return has_sublist or "".join(link_text.split()) == "".join("".join(element.itertext()).split())
