"""Recognise the files that this package wrote, so that a directory scan does not analyse them."""

import re
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

_HEAD_SIZE = 2**16
_GRAPH_SUFFIXES = ".aif.json", ".xaif.json", ".networkx.json", ".argdown"
_REPORT = (
    rb'<meta name="generator" content="spacy-argpt'
    rb"|Content-Security-Policy[^>]*>\s*<meta[^>]*>\s*<title>Essay report<"
)
#: The patterns that the start of an output matches, by suffix. Release 0.3.1 wrote no marker.
_SIGNATURES = {
    ".html": _REPORT,
    ".htm": _REPORT,
    ".csv": rb"\A[^\n]*\bversions\.spacy_argpt\b",
    ".dot": rb"\Adigraph argument \{",
    ".txt": rb"\Aspacy-argpt \S+ results\s"
    rb"|\A(.+\n){1,3}(MAJOR CLAIM \[\d+\] |\? unlinked \[\d+\] |No argument found\.\r?\n)",
}
# `versions` is the last key of a result row. Inside a JSON string its quotes would be escaped.
_RESULT_ROW = re.compile(rb'"versions": ?\{[^{}]*"spacy_argpt": ?"[^{}]*\}\}\s*\Z')
_BRAT_CONFIGURATION = "annotation.conf", "visual.conf"


def is_own_output(path: Path) -> bool:
    """Return whether `path` is a report, result file or graph export of `argpt analyze`."""
    suffix = path.suffix.lower()
    try:
        if not path.is_file():
            return False
        if path.name.lower().endswith(_GRAPH_SUFFIXES) or _is_brat_export(path):
            return True
        if suffix == ".docx":
            # Word replaces this property on saving, so a revised copy counts as an essay again.
            with ZipFile(path) as archive, archive.open("docProps/core.xml") as properties:
                return b"lastModifiedBy>spacy-argpt" in properties.read(_HEAD_SIZE)
        with path.open("rb") as file:
            if suffix in (".jsonl", ".ndjson", ".json"):
                return bool(_RESULT_ROW.search(file.readline(2**26)[-_HEAD_SIZE:]))
            signature = _SIGNATURES.get(suffix)
            return bool(signature and re.search(signature, file.read(_HEAD_SIZE)))
    except (OSError, KeyError, BadZipFile, RuntimeError, zlib.error):
        return False  # The file's reader reports the error.


def _is_brat_export(path: Path) -> bool:
    configuration = path.with_name(_BRAT_CONFIGURATION[0])
    is_annotated = path.suffix in (".txt", ".ann") and path.with_suffix(".ann").exists()
    return (
        (is_annotated or path.name in _BRAT_CONFIGURATION)
        and configuration.is_file()
        and b'# MAJOR_CLAIM stands for "MAJOR_CLAIM"' in configuration.read_bytes()
    )
