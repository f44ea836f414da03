"""Write rows to a text stream in any format."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from rich.console import Console, Group
from rich.text import Text

from .. import __version__
from ..export.exchange import EXPORTS
from ..export.rows import Row
from ..export.table import write_csv
from ..export.terminal import render_row, sanitize_terminal_text
from .checkpoint import CheckpointFile


@dataclass(frozen=True)
class RowWriter:
    """An output format. `report_columns` is the argument `columns` of `write_report`."""

    format: str
    report_columns: Sequence[str] | None = None

    def print_rows(self, rows: Iterable[Row]) -> None:
        """Write `rows` to standard output, one at a time where the format allows."""
        if self.format == "brat":
            raise ValueError("brat has two files for each essay. Name a directory with --output.")
        # Escape what the terminal's encoding lacks. The other formats are always UTF-8.
        is_terminal = self.format == "terminal"
        options = {"errors": "backslashreplace"} if is_terminal else {"encoding": "utf-8"}
        sys.stdout.reconfigure(**options, newline="")  # type: ignore[union-attr]
        if self.format != "csv":
            return self.write_rows(rows, sys.stdout)
        with TemporaryDirectory() as directory:
            checkpoint = CheckpointFile(Path(directory, "rows"))
            for _ in checkpoint.append_rows(rows):
                pass
            self.write_rows(checkpoint, sys.stdout)

    def write_rows(self, rows: Iterable[Row], file: TextIO) -> None:
        """Write `rows` to `file`. CSV iterates over `rows` twice."""
        if self.format == "csv":
            return write_csv(rows, file)
        if self.format == "html":
            from ..export.report import write_report

            return write_report(rows, file, self.report_columns)
        if self.format == "terminal" and not file.isatty():
            # `inputs.is_own_output` recognises a saved text file by this line.
            file.write(f"spacy-argpt {__version__} results\n\n")
        for row in rows:
            self._write_row(row, file)
            file.flush()

    def _write_row(self, row: Row, file: TextIO) -> None:
        if self.format == "jsonl":
            file.write(json.dumps(row) + "\n")
        elif self.format in EXPORTS:
            contents = EXPORTS[self.format](row).values() if row["graph"] else ()
            file.writelines(content.rstrip("\n") + "\n" for content in contents)
        elif not row["error"]:
            title = Text(sanitize_terminal_text(row["id"]), "underline")
            Console(file=file).print(Group(title, *render_row(row), ""))
