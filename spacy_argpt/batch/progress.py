"""Report a run's progress and errors on standard error."""

import time
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from ..export.rows import Row
from ..export.terminal import sanitize_terminal_text

# Seconds between updates on a terminal, which redraws the line, and in a log file.
_TERMINAL_INTERVAL, _LOG_INTERVAL = 0.2, 30


class Progress:
    """Count rows and print their errors. If `quiet` is True, print no counts."""

    def __init__(self, *, quiet: bool = False) -> None:
        self.row_count = self.error_count = 0
        self._quiet, self._console = quiet, Console(stderr=True, soft_wrap=True)

    def track_rows(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Count and yield each of `rows`."""
        last_update = time.monotonic()
        interval, end = (
            (_TERMINAL_INTERVAL, "\r") if self._console.is_terminal else (_LOG_INTERVAL, "\n")
        )
        for row in rows:
            self.row_count += 1
            if row["error"]:
                self.error_count += 1
                self.print_message(f"Error: {row['error']}")
            yield row
            if not self._quiet and time.monotonic() - last_update > interval:
                last_update = time.monotonic()
                self.print_message(f"{self.row_count:,} done", end=end)

    def print_summary(self) -> None:
        """Print the final counts."""
        if not self._quiet:
            success_count = self.row_count - self.error_count
            self.print_message(f"Essays analysed: {success_count:,}. Failed: {self.error_count:,}.")

    def print_message(self, message: str, end: str = "\n") -> None:
        """Print `message` without control characters."""
        self._console.print(Text(sanitize_terminal_text(message)), end=end)
