"""Store generated essays in a resumable JSONL log."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import TypeVar

from ..graph import check_format
from ..jsonl import JsonlLog

#: The format version of a line.
GENERATED_FORMAT = 1

_PREFIX = b'{"format": '


@dataclass(frozen=True)
class Generated:
    """One reply. `retries` dialogues were rejected before it, for the reasons in `refusals`."""

    id: str
    text: str
    theme: str
    model: str
    role: str
    seed: int
    temperature: float
    retries: int
    refusals: tuple[str, ...]


@dataclass(frozen=True)
class Rejected(Generated):
    """A reply that failed validation for the reason `fault`."""

    fault: str


T = TypeVar("T", bound=Generated)


def get_rejects_path(output: Path) -> Path:
    """Return the path of the log of rejected replies that belongs to `output`."""
    return output.with_suffix(".rejected" + output.suffix)


def is_generated(path: Path) -> bool:
    """Return whether the file starts like the output of `append_replies`."""
    with path.open("rb") as file:
        return file.read(len(_PREFIX)) == _PREFIX


def read_replies(path: Path, reply_type: type[T]) -> Iterator[T]:
    """Yield each line as a `reply_type`, except for a partially written last line."""
    names = {field.name for field in fields(reply_type)}
    for location, record in JsonlLog(path, _PREFIX):
        if has_version := isinstance(record.get("format"), int):
            check_format(f"line ({location})", record["format"], GENERATED_FORMAT)
        if not has_version or not names <= record.keys():
            raise ValueError(
                f"{location} was not written by `argpt corpus generate`: expected the keys "
                f"{['format', *sorted(names)]}, got {list(record)}. Fix it, or name another file."
            )
        yield reply_type(**{name: record[name] for name in names})


def resume_replies(path: Path, reply_type: type[T]) -> list[T]:
    """Return the replies in `path`, if it exists, and remove a partially written last line."""
    if not path.exists():
        return []
    replies = list(read_replies(path, reply_type))
    JsonlLog(path, _PREFIX).resume()
    return replies


def append_replies(path: Path, replies: Iterable[Generated]) -> None:
    """Append one line for each of `replies`, and sync the file to disk."""
    JsonlLog(path).append(({"format": GENERATED_FORMAT} | asdict(r) for r in replies), sync=True)
