"""List the files of an input directory in natural order."""

import re
from collections.abc import Collection, Iterator
from os.path import isdir, realpath
from pathlib import Path

# A hidden .icloud file is the placeholder of an essay that was not downloaded, so it is kept.
_IGNORED_FILE_PATTERN = re.compile(
    r"\.(?!.*\.icloud$).*|.*~|~\$.*|.*\.(tmp|bak|wbk|lnk|css|js)|thumbs\.db"
    r"|desktop\.ini|icon\r|__macosx|\$recycle\.bin|system volume information"
    # The checkpoint files of an unfinished run.
    r"|.*\.[0-9a-f]{8}\.part(\.lock|\.draft)?",
    re.IGNORECASE,
)


def is_directory(path: Path) -> bool:
    """Return whether `path` is a directory, and not a document that Apple stores as one."""
    # Path.is_dir raises if the parent is unreadable.
    return isdir(path) and path.suffix.lower() not in (".pages", ".numbers")  # noqa: PTH112


def walk_directory(directory: Path, skipped_paths: Collection[str] = ()) -> Iterator[Path]:
    """Yield the files under `directory` without system files, essay2 before essay10.

    A directory that cannot be listed is yielded itself. `skipped_paths` holds real paths.
    """
    try:
        paths = [path for path in directory.iterdir() if not _is_symlink_loop(path)]
    except OSError:
        yield directory
        return
    for path in sorted(paths, key=_get_natural_key):
        if not (_IGNORED_FILE_PATTERN.fullmatch(path.name) or realpath(path) in skipped_paths):
            yield from walk_directory(path, skipped_paths) if is_directory(path) else [path]


def _is_symlink_loop(path: Path) -> bool:
    """Return whether `path` is a symbolic link to one of its ancestors."""
    if not (path.is_symlink() and path.is_dir()):
        return False
    return any(map(path.samefile, path.absolute().parents))


def _get_natural_key(path: Path) -> tuple[list[str | int], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)], path.name
