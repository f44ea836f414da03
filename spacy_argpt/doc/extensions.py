"""The Doc extensions besides the graph: the theme, the passages, the assessment and the counters.

They are plain data in the `attrs` of an empty span group of their own. In `doc.spans["arg"]` a
theme would be erased by setting spans, and would make a new Doc look as if it had no components.
"""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import asdict
from functools import partial
from typing import Any

from spacy.tokens import Doc, SpanGroup

from ..graph import Component, Counter, check_format
from ..passages import DiscourseElement, IgnoredPassage
from ..rubric import BAD, GOOD, UGLY, EssayScore, Finding, Quality
from .span_groups import match_spans, write_span_group

RESULTS_KEY = "argpt"
DISCOURSE_KEY = "arg_discourse"

#: The format version of the group's `attrs`. Version 2 adds fields to the stored dataclasses.
RESULTS_FORMAT = 2

# Each extension's value type, and the type of the collection if it holds several values.
_EXTENSIONS: dict[str, tuple[type, type | None]] = {
    "essay_theme": (str, None),
    "essay_score": (EssayScore, None),
    "essay_flags": (str, tuple),
    "essay_feedback": (Finding, tuple),
    "arg_quality": (Quality, None),
    "counter_arguments": (Counter, list),
    "discourse_elements": (DiscourseElement, tuple),
    "ignored_passages": (IgnoredPassage, tuple),
}


def read_source(doc: Doc) -> dict[str, Any]:
    """Return the corpus metadata of a reference Doc, such as its id."""
    return _read_attrs(doc).get("source") or {}


def write_source(doc: Doc, **metadata: Any) -> None:
    """Add `metadata` to what `read_source` returns."""
    write_attrs(doc, source=read_source(doc) | metadata)


def read_input_hashes(doc: Doc) -> dict[str, str]:
    """Return the hash of the inputs of each predicted extension. Assignment removes its entry."""
    return dict(_read_attrs(doc).get("input_hashes", {}))


def write_input_hashes(doc: Doc, hashes: dict[str, str]) -> None:
    """Replace what `read_input_hashes` returns."""
    write_attrs(doc, input_hashes=dict(hashes))


def _read_attrs(doc: Doc) -> dict[str, Any]:
    attrs = doc.spans[RESULTS_KEY].attrs if RESULTS_KEY in doc.spans else {}
    check_format("Doc", attrs.get("format", RESULTS_FORMAT), RESULTS_FORMAT)
    return attrs


def has_lost_attrs(doc: Doc) -> bool:
    """Return whether the Doc was annotated, and then copied without its span groups' `attrs`."""
    attrs = _read_attrs(doc)
    return RESULTS_KEY in doc.spans and attrs.get("lost_attrs", "format" not in attrs)


def write_attrs(doc: Doc, **data: Any) -> None:
    """Add `data` to the `attrs` of `doc.spans["argpt"]`."""
    attrs = _read_attrs(doc) | {"format": RESULTS_FORMAT, "lost_attrs": has_lost_attrs(doc)} | data
    doc.spans[RESULTS_KEY] = SpanGroup(doc, name=RESULTS_KEY, attrs=attrs)


def _get_extension(name: str, doc: Doc) -> Any:
    value_type, collection_type = _EXTENSIONS[name]
    data = deepcopy(_read_attrs(doc).get(name))
    deserialize = partial(_deserialize_value, value_type)
    if value_type is DiscourseElement:
        return _follow_discourse_spans(doc, map(deserialize, data or ()))
    if data is None:
        return None
    return collection_type(map(deserialize, data)) if collection_type else deserialize(data)


def _set_extension(name: str, doc: Doc, value: Any) -> None:
    value_type, collection_type = _EXTENSIONS[name]
    if value is None:
        data = None
    elif not collection_type:
        data = _serialize_value(name, value)
    elif isinstance(value, value_type) or not isinstance(value, Iterable):
        raise TypeError(f"doc._.{name} takes a list, but got {value!r}.")
    else:
        value = list(value)
        data = [_serialize_value(name, item) for item in value]
    if value_type is DiscourseElement and value is None:
        doc.spans.pop(DISCOURSE_KEY, None)
    elif value_type is DiscourseElement:
        write_span_group(doc, DISCOURSE_KEY, value)
    elif value_type is Quality:
        others = {label: p for label, p in doc.cats.items() if label not in (GOOD, BAD, UGLY)}
        doc.cats = others | (value.probabilities if value else {})
    hashes = {key: digest for key, digest in read_input_hashes(doc).items() if key != name}
    write_attrs(doc, **{name: data}, input_hashes=hashes)


def _serialize_value(name: str, value: Any) -> Any:
    if not isinstance(value, value_type := _EXTENSIONS[name][0]):
        raise TypeError(
            f"doc._.{name} takes {value_type.__name__}, but got {type(value).__name__}."
        )
    return value if value_type is str else asdict(value)  # type: ignore[call-overload]


def _deserialize_value(value_type: type, data: Any) -> Any:
    if value_type is Finding:
        data["components"] = [Component(**c) for c in data["components"]]
    elif value_type is Counter:
        data["target"] = data["target"] and Component(**data["target"])
    return data if value_type is str else value_type(**data)


def _follow_discourse_spans(
    doc: Doc, stored: Iterable[DiscourseElement]
) -> tuple[DiscourseElement, ...] | None:
    """Return the elements of the span group, which a user can edit, with their `stored` scores."""
    if DISCOURSE_KEY not in doc.spans:
        return None
    return tuple(
        element
        if element and element.label == span.label_
        else DiscourseElement(span.start_char, span.end_char, span.text, span.label_)
        for span, element in match_spans(doc.spans[DISCOURSE_KEY], list(stored))
    )


for _name in _EXTENSIONS:
    Doc.set_extension(
        _name,
        getter=partial(_get_extension, _name),
        setter=partial(_set_extension, _name),
        force=True,
    )
