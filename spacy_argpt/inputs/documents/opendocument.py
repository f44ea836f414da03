"""Extract the visible body text of an OpenDocument text file."""

import re
from collections.abc import Iterator
from typing import Any

from ..limits import InputError
from ..source import Source
from .equations import linearize_equation
from .package import Package, get_attributes, get_tag
from .paragraphs import PAGE_BREAK, join_paragraphs
from .visibility import WHITE, is_invisible

Properties = dict[str, str]

_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_IGNORED_TAG = re.compile(
    "annotation|note|note-ref|tracked-changes|table-of-content|.*-index|placeholder"
    "|number|desc|binary-data|forms|script"
)
_SVG_TITLE = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}title"
_WHITESPACE = re.compile(r"[ \t\r\n]+")


def read_odt(source: Source) -> str:
    """Return the body with its tracked changes accepted, and a blank line between paragraphs."""
    package = Package(source)
    manifest = package.parse_part("META-INF/manifest.xml")
    if manifest is not None and manifest.find(".//{*}encryption-data") is not None:
        raise InputError(f"{source.name} is encrypted. Save it without a password.")
    content = package.parse_part("content.xml")
    if content is None or (body := content.find("{*}body/{*}text")) is None:
        raise ValueError("it has no OpenDocument text")
    reader = _BodyReader(package, [package.parse_part("styles.xml"), content])
    return join_paragraphs(reader.iter_paragraphs(body, {"background-color": reader.page_color}))


class _BodyReader:
    def __init__(self, package: Package, roots: list[Any]) -> None:
        self.package = package
        self.page_color = WHITE
        self.styles: dict[tuple[str, str], Any] = {}
        self.cache: dict[tuple[str, str], Properties] = {}
        for root in (root for root in roots if root is not None):
            for style in root.iter("{*}style"):
                attributes = get_attributes(style)
                self.styles[attributes.get("family", ""), attributes.get("name", "")] = style
            for layout in root.iter("{*}page-layout-properties"):
                self.page_color = _get_properties([layout]).get("background-color", self.page_color)

    def iter_paragraphs(self, parent: Any, inherited: Properties) -> Iterator[str]:
        """Yield the paragraphs under `parent`. A text box follows its anchor's paragraph."""
        for element in parent.iterchildren("{*}*"):
            if (properties := self._resolve_element(element, inherited)) is None:
                continue
            if get_tag(element) not in ("p", "h"):
                yield from self.iter_paragraphs(element, properties)
                continue
            if properties.get("break-before") == "page":
                yield PAGE_BREAK
            shapes: list[Any] = []
            yield "".join(self._iter_pieces(element, properties, shapes))
            for shape in shapes:
                yield from self.iter_paragraphs(shape, {})  # Its fill is unknown.

    def _iter_pieces(self, parent: Any, properties: Properties, shapes: list[Any]) -> Iterator[str]:
        """Yield the visible text in a paragraph or span, and append its frames to `shapes`."""
        is_visible = not _is_hidden(properties)
        yield _WHITESPACE.sub(" ", parent.text or "") if is_visible else ""
        for element in parent:
            tag = get_tag(element)
            if (child_properties := self._resolve_element(element, properties)) is None:
                pass
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag] if is_visible else ""
            elif ":drawing:" in str(element.tag):
                yield self._read_equation(element) if is_visible else ""
                shapes += [element] if is_visible else []
            else:
                yield from self._iter_pieces(element, child_properties, shapes)
            yield _WHITESPACE.sub(" ", element.tail or "") if is_visible else ""

    def _read_equation(self, frame: Any) -> str:
        name = get_attributes(frame.find("{*}object")).get("href")
        root = self.package.parse_part(f"{name}/content.xml") if name else None
        return linearize_equation(root) if root is not None and get_tag(root) == "math" else ""

    def _resolve_element(self, element: Any, inherited: Properties) -> Properties | None:
        """Return the formatting of `element`, or None if it is not part of the visible body."""
        tag, attributes = get_tag(element), get_attributes(element)
        is_hidden = "true" in (
            attributes.get("is-hidden"),
            get_attributes(element.find("{*}hidden-paragraph")).get("is-hidden"),
        )
        if is_hidden or attributes.get("display") == "none":
            return None
        if _IGNORED_TAG.fullmatch(tag) or element.tag == _SVG_TITLE:
            return None
        if tag == "frame":
            return {}
        family = {"p": "paragraph", "h": "paragraph", "span": "text", "a": "text"}.get(tag, tag)
        return inherited | self._resolve_style(family, attributes.get("style-name", ""))

    def _resolve_style(self, family: str, name: str) -> Properties:
        if (key := (family, name)) not in self.cache:
            self.cache[key] = {}  # Ends a cycle of parent styles.
            if (style := self.styles.get(key)) is not None:
                parent_name = get_attributes(style).get("parent-style-name", "")
                self.cache[key] = self._resolve_style(family, parent_name) | _get_properties(style)
        return self.cache[key]


def _get_properties(elements: Any) -> Properties:
    properties = {key: value for e in elements for key, value in get_attributes(e).items()}
    if properties.get("fill", "none") != "none":
        properties["background-color"] = properties.get("fill-color", "unknown")
    return {key: value for key, value in properties.items() if value != "transparent"}


def _is_hidden(properties: Properties) -> bool:
    size = re.fullmatch(r"(\d+(?:\.\d+)?)pt", properties.get("font-size", ""))
    is_automatic = properties.get("use-window-font-color") == "true"
    color = None if is_automatic else properties.get("color")
    return (
        properties.get("display") == "none"
        or properties.get("text-line-through-style", "none") != "none"
        or is_invisible(color, properties.get("background-color"), float(size[1]) if size else None)
    )
