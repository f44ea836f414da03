"""Detect the pictures of a PDF page that may hold text which cannot be extracted."""

from typing import Any

import numpy as np
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE  # type: ignore[import-untyped]

from .pdf_page import Box, Line, contains_point, iter_shapes

_RENDER_SIZE = 1200
_MIN_TEXT_LINE_COUNT = 3


def has_scan(page: Any, lines: list[Line], *, has_prose: bool) -> bool:
    """Return whether a picture on `page` may be part of the essay.

    Args:
        page: A pypdfium2 page.
        lines: Its visible lines.
        has_prose: Whether the document has running text. If not, any large picture counts.
    """
    page_area = page.get_width() * page.get_height()
    boxes = [
        box
        for _, box in iter_shapes(page, FPDF_PAGEOBJ_IMAGE)
        # Text on top of a picture is an OCR layer, or makes the picture a background.
        if sum(len(x.text) for x in lines if contains_point(box, x.left + 1, x.bottom + 1)) < 100
    ]
    fractions = [(right - left) * (top - bottom) / page_area for left, bottom, right, top in boxes]
    # A scanner may stamp a few words on its picture.
    is_almost_empty = sum(len(line.text) for line in lines) < 100
    if sum(fractions) > (0.1 if not has_prose else 0.5 if is_almost_empty else float("inf")):
        return True
    large_boxes = [box for box, fraction in zip(boxes, fractions, strict=True) if fraction > 0.03]
    if not large_boxes:
        return False
    bitmap = page.render(scale=_RENDER_SIZE / max(page.get_size()), grayscale=True)
    pixels = bitmap.to_numpy().reshape(bitmap.height, bitmap.width)
    return any(_has_text_lines(_crop_pixels(pixels, page.get_bbox(), box)) for box in large_boxes)


def _crop_pixels(pixels: np.ndarray, page_box: Box, box: Box) -> np.ndarray:
    scale = _RENDER_SIZE / max(page_box[2] - page_box[0], page_box[3] - page_box[1])
    left, right = (max(round((x - page_box[0]) * scale), 0) for x in box[::2])
    bottom, top = (max(round((page_box[3] - y) * scale), 0) for y in box[1::2])
    return pixels[top:bottom, left:right]


def _has_text_lines(pixels: np.ndarray) -> bool:
    """Return whether grayscale `pixels` have several low, wide bands of many strokes each."""
    if not pixels.size:
        return False
    is_ink = pixels < 0.7 * np.median(pixels)
    stroke_counts = (is_ink[:, 1:] & ~is_ink[:, :-1]).sum(axis=1)
    is_text_row = stroke_counts > max(pixels.shape[1] / 25, 15)
    edges = np.flatnonzero(np.diff(is_text_row, prepend=False, append=False))
    heights = edges[1::2] - edges[::2]
    return int(np.count_nonzero((heights >= 4) & (heights <= 40))) >= _MIN_TEXT_LINE_COUNT
