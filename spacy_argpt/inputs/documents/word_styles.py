"""Resolve the formatting of a Word run through its styles, to tell whether it is visible."""

import re
from itertools import islice
from typing import Any

from .package import get_attributes, get_tag
from .visibility import WHITE, is_invisible

#: The attributes of each formatting element, by its tag.
Properties = dict[str, dict[str, str]]

_HIDING_TAGS = "vanish", "strike", "dstrike"
_OFF_VALUES = "0", "false", "off"
_CONTENTS_STYLE = re.compile(r"toc ?(\d|heading)|table ?of ?figures", re.IGNORECASE)
_HIGHLIGHT_COLORS = {"white": WHITE, "black": "000000"}


class WordStyles:
    """The styles of a document, from the root elements of its styles part and its main part."""

    def __init__(self, styles: Any, document: Any) -> None:
        self.page_color = get_attributes(document.find("{*}background")).get("color", WHITE)
        self.defaults: Properties = {}
        self.elements: dict[str | None, Any] = {}
        self.cache: dict[str | None, Properties] = {}
        if styles is not None:
            self.defaults = _get_properties(styles.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
            for style in styles.iterfind("{*}style"):
                attributes = get_attributes(style)
                self.elements[attributes.get("styleId", "")] = style
                if attributes.get("type") == "paragraph" and "default" in attributes:
                    self.elements.setdefault(None, style)

    def is_contents_entry(self, paragraph: Any) -> bool:
        """Return whether `paragraph` has one of the built-in styles of a table of contents."""
        style_id = get_value(paragraph, "{*}pPr/{*}pStyle")
        # The id depends on Word's language, but the name does not.
        name = get_value(self.elements.get(style_id), "{*}name") or style_id
        return bool(_CONTENTS_STYLE.fullmatch(name or ""))

    def is_hidden(self, run: Any) -> bool:
        """Return whether `run` is hidden, struck out, tiny or in its background's color."""
        paragraph = next(run.iterancestors("{*}p"), None)
        inherited = self._resolve_style(get_value(_find_own_properties(paragraph), "{*}pStyle"))
        character = self._resolve_style(get_value(run, "{*}rPr/{*}rStyle") or "")
        direct = _get_properties(run.find("{*}rPr"))
        properties = self.defaults | inherited | character | direct
        for tag in _HIDING_TAGS:
            # A character style toggles what the paragraph style sets (ECMA-376, 17.7.3).
            is_toggled = tag not in direct and _is_on(inherited, tag) and _is_on(character, tag)
            if _is_on(properties, tag) and not is_toggled:
                return True
        size = properties.get("sz", {}).get("val", "")
        color = properties.get("color", {}).get("val")
        background = self._find_background(run, properties) if color else None
        return is_invisible(color, background, int(size) / 2 if size.isdecimal() else None)

    def _resolve_style(self, style_id: str | None) -> Properties:
        """Return the run properties and shading of a style. None is the default paragraph style."""
        if style_id not in self.cache:
            self.cache[style_id] = {}  # Ends a cycle of basedOn references.
            if (style := self.elements.get(style_id)) is not None:
                base = self._resolve_style(get_value(style, "{*}basedOn") or "")
                own = _get_properties(style.find("{*}pPr")) | _get_properties(style.find("{*}rPr"))
                self.cache[style_id] = base | own
        return self.cache[style_id]

    def _find_background(self, run: Any, properties: Properties) -> str | None:
        """Return the color behind `run`, or None if a shape or a table style may set it."""
        if (highlight := properties.get("highlight", {}).get("val", "none")) != "none":
            return _HIGHLIGHT_COLORS.get(highlight)
        shadings = [properties.get("shd", {})]
        for ancestor in run.iterancestors("{*}p", "{*}tc", "{*}tbl", "{*}txbxContent"):
            own = _get_properties(_find_own_properties(ancestor))
            shadings.append(own.get("shd", {}))
            table_style = own.get("tblStyle", {}).get("val")
            if get_tag(ancestor) == "txbxContent" or table_style not in (None, "TableGrid"):
                shadings.append({"fill": "unknown"})
        fills = (s.get("color" if s.get("val") == "solid" else "fill", "auto") for s in shadings)
        return next((fill for fill in fills if fill != "auto"), self.page_color)


def get_value(parent: Any, path: str) -> str | None:
    """Return the `val` attribute of the element at `path`, or None if either does not exist."""
    return None if parent is None else get_attributes(parent.find(path)).get("val")


def is_enabled(parent: Any, path: str) -> bool:
    """Return whether the on/off element at `path` exists and is on."""
    return parent.find(path) is not None and get_value(parent, path) not in _OFF_VALUES


def _find_own_properties(element: Any) -> Any:
    """Return the pPr, tcPr or tblPr of `element`. Unlike `find`, this does not scan every child."""
    children = () if element is None else islice(element, 5)
    return next((child for child in children if get_tag(child) == f"{get_tag(element)}Pr"), None)


def _is_on(properties: Properties, tag: str) -> bool:
    return tag in properties and properties[tag].get("val") not in _OFF_VALUES


def _get_properties(parent: Any) -> Properties:
    return {} if parent is None else {get_tag(child): get_attributes(child) for child in parent}
