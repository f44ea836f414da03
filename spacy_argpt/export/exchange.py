"""Write graphs as files for other tools."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from unicodedata import normalize

from .aif import to_aif, to_xaif
from .argdown import to_argdown
from .brat import build_brat_config, to_brat
from .dot import to_dot
from .node_link import to_node_link
from .rows import Row

#: Each format's writer, which maps a row that has a graph to file contents by suffix.
EXPORTS: dict[str, Callable[[Row], dict[str, str]]] = {
    "brat": to_brat,
    "xaif": to_xaif,
    "aif": to_aif,
    "argdown": to_argdown,
    "dot": to_dot,
    "networkx": to_node_link,
}

# At four bytes a character, this leaves room for a number and a suffix within 255 bytes.
_MAX_STEM_LENGTH = 56
# Windows reserves these names for devices, and brat does not list a file that starts with hidden_.
_RESERVED_STEM = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)?$|hidden_", re.IGNORECASE)


def write_files(
    rows: Iterable[Row], format: str, directory: Path, *, overwrite: bool = False
) -> list[str]:
    """Write each row that has a graph to `directory`, and return the file stems."""
    if format not in EXPORTS:
        raise ValueError(f"Expected format in {list(EXPORTS)}, got format={format!r}.")
    directory.mkdir(parents=True, exist_ok=True)
    names = []
    labels: dict[str, set[str]] = {"components": set(), "relations": set()}
    for name, row in _assign_stems(row for row in rows if row["graph"]):
        for suffix, content in EXPORTS[format](row).items():
            _write_file(directory / (name + suffix), content, overwrite)
        for kind, label_set in labels.items():
            label_set.update(item["label"] for item in row["graph"][kind])
        names.append(name)
    if format == "brat":
        for name, content in build_brat_config(labels["components"], labels["relations"]).items():
            _write_file(directory / name, content, overwrite)
    return names


def _assign_stems(rows: Iterable[Row]) -> Iterator[tuple[str, Row]]:
    """Derive file stems from ids, unique also after case folding and Unicode normalisation."""
    seen: Counter[str] = Counter()
    for row in rows:
        # Paths differ most at the end.
        name = "-".join(re.findall(r"\w+", normalize("NFKC", str(row["id"]))[-_MAX_STEM_LENGTH:]))
        if _RESERVED_STEM.match(name):
            name = f"essay-{name}".rstrip("-")
        seen[key := normalize("NFKD", name.upper().casefold())] += 1
        # No other stem has two consecutive dashes.
        yield (f"{name}--{seen[key]}" if seen[key] > 1 else name), row


def _write_file(path: Path, content: str, overwrite: bool) -> None:
    # Bytes keep the line ends, which brat's offsets count.
    with path.open("wb" if overwrite else "xb") as file:
        file.write(content.encode(errors="replace"))
