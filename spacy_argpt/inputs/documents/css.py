"""Compute the CSS properties that decide whether an HTML element's text is visible."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .visibility import is_invisible

Style = dict[str, str]

# A browser's defaults, and the parts of a page that are not its essay.
_DEFAULT_STYLE_SHEET = """
address, article, aside, blockquote, caption, center, dd, details, div, dl, dt, fieldset,
figcaption, figure, footer, form, h1, h2, h3, h4, h5, h6, header, hr, li, main, ol, p, pre,
section, summary, table, td, textarea, th, tr, ul { display: block }
pre, textarea { white-space: pre }
del, s, strike { text-decoration: line-through }
[hidden], dialog:not([open]) { display: none }
audio, button, canvas, datalist, iframe, nav, noscript, script, select, style, svg,
template, title, video, xml, [role=navigation], [role=button], [role=doc-toc], #toc, #TOC, .toc,
[class^=MsoToc], .footnotes, .footnote-ref, [role=doc-noteref], [role=doc-footnote],
[role=doc-endnotes], [class^=MsoFootnote], [class^=MsoEndnote], [class^=MsoComment], .msocomtxt,
.msocomanchor, .sdfootnoteanc, .sdendnoteanc, div[id^=sdfootnote], div[id^=sdendnote],
div[title=header], div[title=footer], a[href^="#cmnt"], a[href^="#ftnt"], a[href^="#_ftn"],
a[href^="#_edn"], sup.reference,
div:has(> p:first-child:has(> a:is([href^="#cmnt_ref"], [href^="#ftnt_ref"], [href^="#_ftnref"])))
{ display: none !important }
"""
_INHERITED = "color", "background", "font-size", "visibility", "white-space"
_ALIASES = {
    "background-color": "background",
    "background-image": "background",
    "text-decoration-line": "text-decoration",
}
_PRESENTATION_ATTRIBUTES = {"color": "color", "text": "color", "bgcolor": "background"}
_POINTS_PER_UNIT = {"": 0.75, "px": 0.75, "pt": 1, "em": 12, "rem": 12, "%": 0.12}
# These selectors take time that is quadratic in the number of siblings, so they are not applied.
_SIBLING_SEARCH = re.compile(r"~(?!=)|-of-type|\sof\s")
_LENGTH = re.compile(r"(-?\d*\.?\d+)(px|pt|r?em|%|)")


class StyleSheet:
    """The default rules and those of a page's `<style>` elements. Nothing is fetched."""

    def __init__(self, css: str) -> None:
        import cssselect2  # type: ignore[import-untyped]

        self.matcher = cssselect2.Matcher()
        for origin, sheet in enumerate([_DEFAULT_STYLE_SHEET, css]):
            for rule in _iter_screen_rules(sheet):
                payload = origin, _parse_declarations(rule.content)
                with suppress(cssselect2.SelectorError):
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        self.matcher.add_selector(selector, payload)

    def compute_style(self, element: Any, parent_style: Style) -> Style:
        """Return the style of a cssselect2 `element`, whose parent has `parent_style`."""
        attributes = element.etree_element.attrib
        blocks = [payload for _, _, pseudo, payload in self.matcher.match(element) if not pseudo]
        blocks.append((1, _parse_declarations(attributes.get("style", ""))))
        # The cascade's order: default, author, important author, important default.
        declarations = [
            (3 - origin if is_important else origin, name, value)
            for origin, block in blocks
            for name, value, is_important in block
        ]
        style = {name: parent_style[name] for name in _INHERITED if name in parent_style}
        style |= {n: attributes[a] for a, n in _PRESENTATION_ATTRIBUTES.items() if a in attributes}
        for _, name, value in sorted(declarations, key=lambda declaration: declaration[0]):
            is_unset = name == "background" and value in ("none", "transparent", "initial")
            if value != "inherit" and not is_unset:
                style[name] = value
        return style


def is_subtree_hidden(style: Style) -> bool:
    """Return whether `style` hides or strikes out an element with all its descendants."""
    sizes = (_to_points(style.get(name)) for name in ("width", "height", "max-height"))
    offsets = (_to_points(style.get(name)) for name in ("left", "top", "text-indent"))
    return (
        style.get("display") == "none"
        or style.get("mso-hide") == "all"
        or style.get("mso-element", "").startswith(("comment", "footnote", "endnote"))
        or style.get("mso-list") == "ignore"
        or "line-through" in style.get("text-decoration", "")
        or _to_points(style.get("opacity")) == 0
        or (style.get("overflow") == "hidden" and any(s is not None and s <= 1 for s in sizes))
        or any(offset is not None and offset < -700 for offset in offsets)
    )


def is_text_hidden(style: Style) -> bool:
    """Return whether `style` hides an element's own text. A descendant can override it."""
    color, background = (_to_hex_color(style.get(name)) for name in ("color", "background"))
    return (
        style.get("visibility") in ("hidden", "collapse")
        or color == "transparent"
        or is_invisible(color, background, _to_points(style.get("font-size")))
    )


def _iter_screen_rules(css: Any) -> Iterator[Any]:
    import tinycss2  # type: ignore[import-untyped]

    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            if not _SIBLING_SEARCH.search(tinycss2.serialize(rule.prelude)):
                yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media":
            is_screen = tinycss2.serialize(rule.prelude).strip().lower() in ("all", "screen")
            yield from _iter_screen_rules(rule.content or "") if is_screen else ()


def _parse_declarations(css: Any) -> list[tuple[str, str, bool]]:
    """Return the name, the value and the importance of each declaration."""
    import tinycss2

    nodes = tinycss2.parse_blocks_contents(css, skip_comments=True) if css else []
    return [
        (
            _ALIASES.get(node.lower_name, node.lower_name),
            tinycss2.serialize(node.value).strip().lower(),
            node.important,
        )
        for node in nodes
        if node.type == "declaration"
    ]


def _to_points(length: str | None) -> float | None:
    match = _LENGTH.fullmatch(length or "")
    return float(match[1]) * _POINTS_PER_UNIT[match[2]] if match else None


def _to_hex_color(value: str | None) -> str | None:
    """Return a CSS color in hexadecimal RGB, "transparent", or None if it is unknown."""
    from tinycss2.color3 import RGBA, parse_color  # type: ignore[import-untyped]

    if not value or not isinstance(color := parse_color(value), RGBA):
        return None
    channels = (round(255 * min(max(channel, 0), 1)) for channel in color[:3])
    return bytes(channels).hex() if color.alpha else "transparent"
