"""Find the text, id and theme columns of a table, and convert its rows to submissions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import digits
from typing import Any

from .documents.html import strip_cell_markup
from .limits import InputError
from .submission import Submission, check_essay, to_json

# Two matching text columns are ambiguous. For the id and the theme, the earlier name wins.
_DEFAULT_HEADERS = {
    "text": "essay text full_text essay_text essay_body response response_text answer answer_text "
    "submission submission_text body content composition student_essay student_response "
    "student_answer your_essay your_answer online_text",
    "id": "id essay_id submission_id response_id text_id document_id doc_id student_id pupil_id "
    "candidate_id student_number candidate_number identifier",
    "theme": "theme prompt prompt_text essay_prompt assignment question topic essay_topic task",
}
ROLES = tuple(_DEFAULT_HEADERS)


def normalize_header(header: str) -> str:
    """Return `header` in lower case, with underscores between its words."""
    return "_".join(re.findall(r"[^\W_]+", header.casefold()))


@dataclass(frozen=True)
class Columns:
    """The header that the user named for each of `ROLES`. None selects the default headers."""

    text: str | None = None
    id: str | None = None
    theme: str | None = None

    def find_indices(self, role: str, headers: Sequence[str]) -> tuple[int, ...]:
        """Return the indices of the `headers` that match `role`, best first."""
        indices = _find_indices(_get_names(role, getattr(self, role)), tuple(headers))
        if indices or getattr(self, role) or role == "id":
            return indices
        # A quiz export numbers its columns, and "Question 2" is the theme of "Response 2".
        if role == "text":
            stems = tuple(header.rstrip(digits) for header in headers)
            return _find_indices(_get_names(role, None), stems)
        texts = [headers[i] for i in self.find_indices("text", headers)]
        number = texts[0].removeprefix(texts[0].rstrip(digits)) if texts else ""
        return _find_indices(tuple(n + number for n in _get_names(role, None)), tuple(headers))

    def check_header(self, location: str, headers: Sequence[str]) -> None:
        """Raise `InputError` if `headers` lacks a required column or has several text columns."""
        if len(texts := self.find_indices("text", headers)) > 1:
            raise InputError(
                f"{location} has several columns that may hold the essay: "
                f"{[headers[i] for i in texts]}. Name one with --text-column."
            )
        for role in ROLES:
            name = getattr(self, role)
            if (name or role == "text") and not self.find_indices(role, headers):
                expected = f"column {name!r}" if name else "column with a usual name for an essay"
                raise InputError(
                    f"{location} has no {expected}. Its headers are "
                    f"{[header[:60] for header in headers[:50]]}. Name one with --{role}-column, "
                    "or add a header row if these are not headers."
                )

    def to_submission(
        self,
        default_id: str,
        location: str,
        headers: Sequence[str],
        values: Sequence[Any],
        error: str | None = None,
    ) -> Submission:
        """Convert one row of a table.

        Args:
            default_id: The id to use if the row has none.
            location: The row's file and number, for messages.
            headers: The column names.
            values: The cells. There may be more or fewer than `headers`.
            error: A known fault of the row. The result then has its id and `meta`, but no text.
        """
        cells = dict.fromkeys(range(len(headers))) | dict(enumerate(to_json(values)))
        texts, ids, themes = (self.find_indices(role, headers)[:1] for role in ROLES)
        theme = strip_cell_markup(_to_label(cells[themes[0]])) if themes else ""
        id_ = _to_label(cells.pop(ids[0], None)) if ids else ""
        text = cells.pop(texts[0], None) if texts else None
        try:
            if not error:
                self.check_header(location, headers)
                text = check_essay(location, strip_cell_markup(check_essay(location, text)))
        except InputError as input_error:
            error = str(input_error)
        return Submission(
            id_ or default_id,
            None if error else text,
            theme if any(map(str.isalpha, theme)) else None,  # A prompt's number is no theme.
            _to_meta(headers, cells),
            error,
        )


def _get_names(role: str, name: str | None) -> tuple[str, ...]:
    return (name,) if name else tuple(_DEFAULT_HEADERS[role].split())


@lru_cache(maxsize=64)
def _find_indices(names: tuple[str, ...], headers: tuple[str, ...]) -> tuple[int, ...]:
    if len(names) == 1 and names[0] in headers:
        return tuple(i for i, header in enumerate(headers) if header == names[0])
    keys = [to_header_key(header) for header in headers]
    names_as_keys = filter(None, map(to_header_key, names))
    return tuple(i for name in names_as_keys for i, key in enumerate(keys) if key == name)


def to_header_key(header: str) -> str:
    """Return the lower-case letters and digits of `header`, by which headers are compared."""
    return normalize_header(header[:1000]).replace("_", "")


def _to_label(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _to_meta(headers: Sequence[str], cells: dict[int, Any]) -> dict[str, Any]:
    """Key `cells` by header, and add the column number to a header that is blank or repeated."""
    meta: dict[str, Any] = {}
    for i, value in cells.items():
        header = to_json(headers[i]) if i < len(headers) else ""
        if header and header not in meta:
            meta[header] = value
        elif header or value not in ("", None):
            meta[f"{header} (column {i + 1})".lstrip()] = value
    return meta
