"""Prevent concurrent writes to one file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def acquire_write_lock(path: Path) -> Iterator[None]:
    """Lock `path` with a hidden file beside it, or raise `OSError` if another run holds it."""
    lock_path = path.with_name(f".{path.name}.lock")
    try:
        lock = FileLock(lock_path).acquire(timeout=0)
    except Timeout as error:
        raise OSError(f"Another run is writing {path}. Wait, or name another file.") from error
    with lock:
        yield
    with suppress(OSError):
        lock_path.unlink()
