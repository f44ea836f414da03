"""The result type of the readers, and the validation of its fields."""

import math
import re
from dataclasses import dataclass, field
from datetime import date, time
from typing import Any

from .limits import MAX_CHARACTERS, InputError, check_limit

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Submission:
    """An essay's `text`, or else the `error` that kept it from being read."""

    id: str
    text: str | None
    theme: str | None = None
    meta: dict[str, Any] = field(default_factory=dict)
    error: str | None = None


def check_essay(name: str, text: Any) -> str:
    """Return `text`, or raise `InputError` if it is not a string, is blank or is too long."""
    if not isinstance(text, str | None):
        raise InputError(f"{name} has {text!r:.60} in place of an essay's text.")
    if not text or text.isspace():
        raise InputError(f"{name} has no text.")
    check_limit(name, len(text), MAX_CHARACTERS, "characters")
    return text


def to_json(value: Any) -> Any:
    """Convert `value` to the types of strict JSON, and replace lone surrogates."""
    match value:
        case str():
            return _SURROGATE.sub("\ufffd", value)
        case None | int():
            return value
        case float():
            return value if math.isfinite(value) else None
        case dict():
            return {to_json(key): to_json(item) for key, item in value.items()}
        case list() | tuple():
            return [to_json(item) for item in value]
        case bytes():
            return value.decode(errors="replace")
        case date() | time():
            # A spreadsheet stores a day as its midnight.
            return value.isoformat().removesuffix("T00:00:00")
    return str(value)
