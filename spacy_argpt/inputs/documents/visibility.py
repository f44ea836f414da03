"""Decide whether a reader can see text of a given color and size."""

import re

WHITE = "FFFFFF"
_MAX_INVISIBLE_FONT_SIZE = 2
_MAX_INVISIBLE_CHANNEL_DIFFERENCE = 24
_HEX_COLOR = re.compile("#?([0-9a-fA-F]{6})")


def is_invisible(color: str | None, background: str | None, font_size: float | None) -> bool:
    """Return whether text is too small to read, or has almost the color of its background.

    Args:
        color: The text's color in hexadecimal RGB. Any other value is unknown, and so visible.
        background: The background's color, in the same form.
        font_size: The size in points, or None if it is unknown.
    """
    if font_size is not None and font_size <= _MAX_INVISIBLE_FONT_SIZE:
        return True
    first, second = _HEX_COLOR.fullmatch(color or ""), _HEX_COLOR.fullmatch(background or "")
    if not (first and second):
        return False
    channels = zip(bytes.fromhex(first[1]), bytes.fromhex(second[1]), strict=True)
    return all(abs(a - b) <= _MAX_INVISIBLE_CHANNEL_DIFFERENCE for a, b in channels)
