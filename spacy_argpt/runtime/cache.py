"""Files that are slow to build, kept in the user's cache directory."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

CACHE_VARIABLE = "ARGPT_CACHE"


def get_cache_directory() -> Path:
    """Return $ARGPT_CACHE, or the platform's cache directory."""
    from platformdirs import user_cache_path

    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("spacy-argpt", appauthor=False))


class CacheEntry:
    """A file whose name holds its key and its content's hash, so that corruption is detected."""

    def __init__(self, key: str, suffix: str, build: Callable[[Path], None]) -> None:
        self.key, self.suffix, self.build = key, suffix, build
        self._fallback: TemporaryDirectory | None = None

    def get_path(self) -> Path:
        """Return the file, building it if needed. With a read-only cache it expires with `self`."""
        from filelock import FileLock

        directory = Path(self._fallback.name) if self._fallback else get_cache_directory()
        if path := self._find_file(directory):
            return path
        lock = FileLock(directory / f"{self.key}.lock")
        try:
            directory.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except OSError:
            self._fallback = TemporaryDirectory()
            return self._write_file(Path(self._fallback.name))
        try:
            return self._find_file(directory) or self._write_file(directory)
        finally:
            lock.release()

    def _find_file(self, directory: Path) -> Path | None:
        paths = directory.glob(f"{self.key}-*{self.suffix}")
        return next((path for path in paths if path.name == self._get_filename(path)), None)

    def _write_file(self, directory: Path) -> Path:
        for corrupt in directory.glob(f"{self.key}-*{self.suffix}"):
            corrupt.unlink()
        partial = directory / f"{self.key}.partial"
        try:
            self.build(partial)
            return partial.replace(directory / self._get_filename(partial))
        finally:
            partial.unlink(missing_ok=True)

    def _get_filename(self, path: Path) -> str:
        with path.open("rb") as file:
            return f"{self.key}-{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}{self.suffix}"
