"""Span groups that stay valid when the Doc's tokens are merged or split."""

import struct
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import srsly
from spacy.tokens import Doc, Span, SpanGroup

from ..graph import Component
from ..passages import DiscourseElement

Item = TypeVar("Item", Component, DiscourseElement)

# A span in `SpanGroup.to_bytes`: id, kb_id, label, start, end, start_char, end_char.
_SPAN_STRUCT = struct.Struct(">QQQllll")


class AlignedSpanGroup(SpanGroup):
    """A SpanGroup that updates its token indices after retokenization, which spaCy does not."""

    def __getitem__(self, index: int) -> Span:
        if not _is_aligned(self, index):
            _align_spans(self)
        return super().__getitem__(index)

    def to_bytes(self) -> bytes:
        _align_spans(self)
        return super().to_bytes()


def write_span_group(doc: Doc, key: str, items: Iterable[Item], **attrs: Any) -> None:
    """Set `doc.spans[key]` to the labelled spans of `items`, with `attrs`."""
    attrs["n_tokens"] = len(doc)
    doc.spans[key] = AlignedSpanGroup(doc, name=key, attrs=attrs, spans=_create_spans(doc, items))


def match_spans(group: SpanGroup, items: Sequence[Item]) -> list[tuple[Span, Item | None]]:
    """Pair each span of `group` with the item that it was created from, or None if it is new."""
    _align_spans(group)
    spans = list(group)
    # A merge or a split moves the boundaries of spans, but not their order.
    if (
        group.attrs.get("n_tokens", len(group.doc)) != len(group.doc)
        and len(spans) == len(items)
        and all(
            span.start_char < item.end_char and item.start_char < span.end_char
            for span, item in zip(spans, items, strict=True)
        )
    ):
        return list(zip(spans, items, strict=True))
    candidates: dict[tuple[int, int], list[Item | None]] = defaultdict(list)
    for span, item in zip(_create_spans(group.doc, items), items, strict=True):
        candidates[span.start, span.end].append(item)
    return [(span, (candidates[span.start, span.end] or [None]).pop(0)) for span in spans]


def _create_spans(doc: Doc, items: Iterable[Item]) -> list[Span]:
    """Create the Span of the tokens that each item overlaps.

    A token that two consecutive items share, such as "home.some", belongs to the first.
    """
    spans: list[Span] = []
    for item in items:
        span = doc.char_span(item.start_char, item.end_char, item.label, alignment_mode="expand")
        if span is None:
            raise ValueError(f"The offsets {item.start_char}:{item.end_char} cover no token.")
        if spans and len(span) > 1 and span.start == spans[-1].end - 1:
            span = Span(doc, span.start + 1, span.end, item.label)
        spans.append(span)
    return spans


def _align_spans(group: SpanGroup) -> None:
    """Recompute, from their character offsets, the spans that retokenization invalidated."""
    if not (indices := [i for i in range(len(group)) if not _is_aligned(group, i)]):
        return
    # Reading an invalid span raises E035, so only the serialized group has its offsets.
    records = srsly.msgpack_loads(SpanGroup.to_bytes(group))["spans"]
    for i in indices:
        span_id, kb_id, label, _, _, start_char, end_char = _SPAN_STRUCT.unpack(records[i])
        span = group.doc.char_span(
            start_char, end_char, label, kb_id, alignment_mode="expand", span_id=span_id
        )
        if span is not None:
            group[i] = span  # type: ignore[index]


def _is_aligned(group: SpanGroup, index: int) -> bool:
    try:
        span = SpanGroup.__getitem__(group, index)
    except IndexError:
        return False
    actual = span.doc[span.start : span.end]
    return (span.start_char, span.end_char) == (actual.start_char, actual.end_char)
