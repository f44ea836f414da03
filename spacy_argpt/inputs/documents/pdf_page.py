"""Extract the visible lines of one PDF page, with their positions and font sizes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from ctypes import addressof, c_int, c_uint, c_ushort
from dataclasses import dataclass
from math import hypot
from statistics import median_low
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

from .visibility import WHITE, is_invisible

#: PDFium puts this in place of a hyphen and the line break after it.
LINE_END_HYPHEN = "\x02"
#: Precedes each superscript character in `Line.text`.
SUPERSCRIPT = "\x0e"
#: Starts a comment balloon that Word printed.
COMMENT_LABEL = re.compile(r"Comment(?:ed)? \[\w+\]:")
_LINE = re.compile(r"[^\s\x02](?:[^\r\n\x02]*[^\s\x02])?\x02?")
# In points. A strikethrough also covers the spaces and the indent beside its text.
_MAX_RULE_THICKNESS, _MAX_STRIKE_OVERHANG = 2.5, 40

#: Left, bottom, right and top, in points from the bottom left of the page.
Box = tuple[float, float, float, float]
#: The left and right ends of the horizontal rules, by their height.
Rules = dict[int, list[tuple[float, float]]]


@dataclass(frozen=True)
class Line:
    """A line of text, or the whole value of a form field. `page` counts from 1."""

    text: str
    page: int
    left: float
    right: float
    bottom: float
    font_size: float
    in_margin: bool = False
    is_field: bool = False

    @property
    def letter_width(self) -> float:
        return (self.right - self.left) / len(self.text)


class _Character(NamedTuple):
    text: str
    box: Box
    font_size: float


def read_lines(page: Any, number: int) -> list[Line]:
    """Return the visible lines and the filled form fields of a pypdfium2 `page`, in order."""
    characters = _correct_line_breaks(list(_iter_visible_characters(page)))
    _, page_bottom, _, page_top = page.get_bbox()
    lines = []
    for match in _LINE.finditer("".join(character.text for character in characters)):
        for part in _split_drop_cap(characters[match.start() : match.end()]):
            size = median_low(c.font_size for c in part if not c.text.isspace())
            bottom = median_low(c.box[1] for c in part if c.font_size == size)
            text = "".join(SUPERSCRIPT * _is_superscript(c, size, bottom) + c.text for c in part)
            in_margin = not 0.1 < (bottom - page_bottom) / (page_top - page_bottom) < 0.9
            position = part[0].box[0], part[-1].box[2], bottom
            lines.append(Line(" ".join(text.split()), number, *position, size, in_margin))
    for text, (left, _, right, top) in _iter_typed_annotations(page, len(characters)):
        index = next((i for i, line in enumerate(lines) if line.bottom < top - 20), len(lines))
        lines.insert(index, Line(text, number, left, right, top - 20, 12, is_field=True))
    return lines


def contains_point(box: Box, x: float, y: float) -> bool:
    """Return whether the point (`x`, `y`) is inside `box`."""
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


def iter_shapes(page: Any, *types: int) -> Iterator[tuple[Any, Box]]:
    """Yield each object of `page` that has one of the PDFium `types`, with its box on the page."""
    for shape in page.get_objects(types):
        box, container = shape.get_bounds(), shape.container
        while container is not None:
            box, container = container.get_matrix().on_rect(*box), container.container
        yield shape, box


def _iter_visible_characters(page: Any) -> Iterator[_Character]:
    layer, page_box = page.get_textpage(), page.get_bbox()
    fills, rules = _find_fills_and_rules(page)
    rules = _remove_ruling(rules, layer)
    styles: dict[int, tuple[float, bool]] = {}
    for index in range(layer.count_chars()):
        text = chr(pdfium.FPDFText_GetUnicode(layer, index))
        left, bottom, right, top = box = layer.get_charbox(index, loose=True)
        x, y = (left + right) / 2, (bottom + top) / 2
        if text.isspace() or not (text_object := pdfium.FPDFText_GetTextObject(layer, index)):
            yield _Character(text, box, 0)
            continue
        if (key := addressof(text_object.contents)) not in styles:
            pdfium.FPDFText_GetMatrix(layer, index, matrix := pdfium.FS_MATRIX())
            size = abs(pdfium.FPDFText_GetFontSize(layer, index)) * hypot(matrix.c, matrix.d)
            is_watermark = min(abs(matrix.a), abs(matrix.b)) > 0.3 * hypot(matrix.a, matrix.b)
            is_hidden = is_watermark or _is_text_invisible(text_object, size, fills, x, y)
            styles[key] = round(size, 1), is_hidden
        size, is_hidden = styles[key]
        # An underline lies in the lowest quarter of the box.
        heights = range(round(y - 0.15 * size), round(y + 0.15 * size) + 1) if size < 200 else ()
        is_struck = any(start <= x <= end for h in heights for start, end in rules.get(h, ()))
        if contains_point(page_box, x, y) and not (is_hidden or is_struck):
            yield _Character(text, box, size)


def _correct_line_breaks(characters: list[_Character]) -> list[_Character]:
    """Remove PDFium's breaks around a superscript, and add one before a comment balloon."""
    text = "".join(character.text for character in characters)
    replacements: dict[int, str] = {}
    for match in re.finditer(r"(\S)( ?\r\n ?)(?=\S)", text):
        before, after = characters[match.start()], characters[match.end()]
        gap, size = after.box[0] - before.box[2], max(before.font_size, after.font_size)
        if -size / 2 < gap < size and abs(after.box[1] - before.box[1]) < 0.7 * size:
            replacements |= dict.fromkeys(range(*match.span(2)), "")
            replacements[match.start(2)] = " " * (gap > 0.15 * size)
    replacements |= {m.start(): "\n" for m in re.finditer(f" (?={COMMENT_LABEL.pattern})", text)}
    corrected = (c._replace(text=replacements.get(i, c.text)) for i, c in enumerate(characters))
    return [character for character in corrected if character.text]


def _find_fills_and_rules(page: Any) -> tuple[list[tuple[Box, str | None]], Rules]:
    """Return the filled areas with their colors, and the horizontal rules."""
    fills: list[tuple[Box, str | None]] = []
    rules = defaultdict(list)
    types = pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_SHADING
    for shape, (left, bottom, right, top) in iter_shapes(page, *types):
        if shape.type != pdfium.FPDF_PAGEOBJ_PATH:
            fills.append(((left, bottom, right, top), None))
        elif top - bottom <= _MAX_RULE_THICKNESS:
            rules[round((bottom + top) / 2)].append((left, right))
        else:
            pdfium.FPDFPath_GetDrawMode(shape, fill_mode := c_int(), c_int())
            if fill_mode.value:
                fills.append(((left, bottom, right, top), _get_fill_color(shape)[0]))
    for annotation, subtype, _ in _iter_annotations(page):
        if subtype == pdfium.FPDF_ANNOT_STRIKEOUT:
            for index in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
                quad = pdfium.FS_QUADPOINTSF()
                pdfium.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
                rules[round((quad.y1 + quad.y3) / 2)].append((quad.x1, quad.x2))
    return fills, rules


def _remove_ruling(rules: Rules, layer: Any) -> Rules:
    """Remove the lines of a ruled page, which unlike a strikethrough extend beyond the text."""
    if not rules:
        return rules
    boxes_by_height = defaultdict(list)
    for box in map(layer.get_rect, range(layer.count_rects())):
        for height in (height for height in rules if box[1] <= height <= box[3]):
            boxes_by_height[height].append(box)
    ruling = set()
    for height, boxes in boxes_by_height.items():
        left = min(box[0] for box in boxes) - _MAX_STRIKE_OVERHANG
        right = max(box[2] for box in boxes) + _MAX_STRIKE_OVERHANG
        ruling |= {(start, end) for start, end in rules[height] if start < left or end > right}
    # A full line of text covers its rule, but that rule has the same ends as the others.
    return {height: [s for s in spans if s not in ruling] for height, spans in rules.items()}


def _is_text_invisible(
    text_object: Any, size: float, fills: list[tuple[Box, str | None]], x: float, y: float
) -> bool:
    color, alpha = _get_fill_color(text_object)
    mode = pdfium.FPDFTextObj_GetTextRenderMode(text_object)
    is_unpainted = mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE or alpha == 0
    # Black text skips the search of `fills`: a frame's bounding box would pass for a black area.
    if not (is_unpainted or is_invisible(color, WHITE, None)):
        return is_invisible(None, None, size)
    background = next((c for box, c in reversed(fills) if contains_point(box, x, y)), WHITE)
    # Unpainted text over a picture is the result of OCR.
    return background is not None if is_unpainted else is_invisible(color, background, size)


def _get_fill_color(page_object: Any) -> tuple[str | None, int]:
    """Return the color in hexadecimal RGB, or None if it is unknown, and its alpha."""
    channels = [c_uint() for _ in "rgba"]
    if not pdfium.FPDFPageObj_GetFillColor(page_object, *channels):
        return None, 255
    return bytes(channel.value for channel in channels[:3]).hex(), channels[3].value


def _is_superscript(character: _Character, font_size: float, bottom: float) -> bool:
    is_raised = character.box[1] > bottom + 0.2 * font_size
    return is_raised and 0 < character.font_size < 0.9 * font_size


def _split_drop_cap(characters: list[_Character]) -> list[list[_Character]]:
    first, rest = characters[0], characters[1:]
    while rest and rest[0].text.isspace():
        rest = rest[1:]
    return [[first], rest] if rest and first.font_size > 1.8 * rest[0].font_size else [characters]


def _iter_annotations(page: Any) -> Iterator[tuple[Any, int, Box]]:
    """Yield the handle, the subtype and the box of each visible annotation."""
    hiding_flags = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        if not pdfium.FPDFAnnot_GetFlags(annotation) & hiding_flags:
            pdfium.FPDFAnnot_GetRect(annotation, rect := pdfium.FS_RECTF())
            box = rect.left, min(rect.bottom, rect.top), rect.right, max(rect.bottom, rect.top)
            yield annotation, pdfium.FPDFAnnot_GetSubtype(annotation), box
        pdfium.FPDFPage_CloseAnnot(annotation)


def _iter_typed_annotations(page: Any, character_count: int) -> Iterator[tuple[str, Box]]:
    """Yield the values of text fields, and typed-in text that is longer than the page's own."""
    for annotation, subtype, box in _iter_annotations(page):
        text = ""
        if subtype == pdfium.FPDF_ANNOT_FREETEXT:
            text = _read_string(pdfium.FPDFAnnot_GetStringValue, annotation, b"Contents")
            text = text if len(text) > max(character_count, 200) else ""  # Else it is a comment.
        elif subtype == pdfium.FPDF_ANNOT_WIDGET and (form := page.formenv):
            field_type = pdfium.FPDFAnnot_GetFormFieldType(form, annotation)
            if field_type == pdfium.FPDF_FORMFIELD_TEXTFIELD:
                text = _read_string(pdfium.FPDFAnnot_GetFormFieldValue, form, annotation)
        if text.strip():
            yield re.sub(r"\r\n?", "\n", text).strip(), box


def _read_string(getter: Any, *arguments: Any) -> str:
    """Call a PDFium `getter` that writes a null-terminated UTF-16 string to a buffer."""
    size = getter(*arguments, None, 0)
    getter(*arguments, buffer := (c_ushort * (size // 2))(), size)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")
