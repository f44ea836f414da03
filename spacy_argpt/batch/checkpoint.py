"""Store the rows of an unfinished run."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from ..export.rows import Row
from ..inputs import Submission
from ..jsonl import JsonlLog


class CheckpointFile:
    """An append-only log of rows at `path`, which can be iterated repeatedly."""

    def __init__(self, path: Path) -> None:
        self.path, self._log = path, JsonlLog(path)

    def __iter__(self) -> Iterator[Row]:
        return (row for _, row in self._log)

    def resume_run(self, submissions: Iterable[Submission]) -> tuple[int, Iterator[Submission]]:
        """Keep the leading rows that match `submissions`. Return their count and the remainder."""
        remaining = iter(submissions)

        def consume_match(row: Row) -> bool:
            nonlocal remaining
            if (submission := next(remaining, None)) is None:
                return False
            if not (is_match := _is_result_of(row, submission)):
                remaining = chain([submission], remaining)
            return is_match

        return self._log.resume(consume_match), remaining

    def append_rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Write each of `rows`, and then yield it."""
        for row in rows:
            self._log.append([row])
            yield row


def _is_result_of(row: Row, submission: Submission) -> bool:
    has_same_input = all(row.get(key) == getattr(submission, key) for key in ("id", "text", "meta"))
    if row.get("error"):
        # An error row has no result, so its theme is irrelevant.
        return has_same_input and submission.error in (None, row["error"])
    return has_same_input and not submission.error and row.get("theme") == submission.theme
