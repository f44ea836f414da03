"""Write the rows of a run to a path, atomically and without replacing an input."""

import glob
import hashlib
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ..export.exchange import EXPORTS, write_files
from ..inputs import list_input_files
from ..locks import acquire_write_lock
from .checkpoint import CheckpointFile
from .writer import RowWriter

_KEY_LENGTH = 8


class Output:
    """The file at `path`, or the directory if the format of `writer` is in `EXPORTS`."""

    def __init__(self, path: Path, writer: RowWriter, *, overwrite: bool) -> None:
        self.path, self.writer, self._overwrite = path.resolve(), writer, overwrite

    def check_path(self, inputs: Sequence[Path] = ()) -> None:
        """Raise `ValueError` if writing needs `overwrite`, or could replace a file in `inputs`."""
        if not self.path.exists():
            return
        is_directory = self.writer.format in EXPORTS
        if not (self.path.is_dir() if is_directory else self.path.is_file()):
            expected = "directory" if is_directory else "file"
            raise ValueError(f"{self.writer.format} needs a {expected}, not {self.path}.")
        files = list(self.path.iterdir()) if is_directory else [self.path]
        file_ids = set(map(_get_file_id, files)) - {None}
        for path in [*inputs, *list_input_files(inputs)] if file_ids else ():
            if _get_file_id(path) in file_ids:
                name = "Standard input" if str(path) == "-" else path
                raise ValueError(
                    f"{name} is an input, and writing to {self.path} could replace it. "
                    "Name another output."
                )
        if files and not self._overwrite:
            raise ValueError(f"{self.path} exists. Name another output, or add --overwrite.")

    @contextmanager
    def open_checkpoint(self, settings: str) -> Iterator[CheckpointFile]:
        """Lock the output and yield the checkpoint for `settings`. On success, write the output.

        The checkpoints of other settings hold essays too. They are deleted only on success, so
        that a mistyped option does not discard an interrupted run.
        """
        key = hashlib.sha256(settings.encode(errors="replace")).hexdigest()[:_KEY_LENGTH]
        checkpoint = CheckpointFile(self.path.with_name(f"{self.path.name}.{key}.part"))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with acquire_write_lock(self.path):
            self.check_path()  # Another run may have finished while the pipeline was loading.
            yield checkpoint
            self.check_path()
            self._write_output(checkpoint)
            pattern = f"{glob.escape(self.path.name)}.{'[0-9a-f]' * _KEY_LENGTH}.part"
            for suffix in "", ".draft", ".lock":
                for path in self.path.parent.glob(pattern + suffix):
                    path.unlink()

    def _write_output(self, checkpoint: CheckpointFile) -> None:
        if self.writer.format == "jsonl":
            checkpoint.path.replace(self.path)
        elif self.writer.format in EXPORTS:
            write_files(checkpoint, self.writer.format, self.path, overwrite=True)
        else:
            draft = Path(f"{checkpoint.path}.draft")
            # Excel decodes CSV as UTF-8 only after a byte order mark.
            encoding = "utf-8-sig" if self.writer.format == "csv" else "utf-8"
            with draft.open("w", encoding=encoding, newline="") as file:
                self.writer.write_rows(checkpoint, file)
            draft.replace(self.path)


def _get_file_id(path: Path) -> tuple[int, int] | None:
    """Identify a file across links, letter case and a redirected standard input ("-")."""
    with suppress(OSError):
        status = os.fstat(sys.stdin.fileno()) if str(path) == "-" else path.stat()
        return status.st_dev, status.st_ino
    return None
