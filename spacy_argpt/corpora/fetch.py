"""Fetch and verify the corpora that `project.yml` lists.

`spacy project assets` is unsuitable: it exits with status 0 after a 404 or a wrong checksum.
"""

import hashlib
import io
import shutil
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import requests


@dataclass(frozen=True)
class Source:
    """The files of one corpus.

    Attributes:
        directory: Their location relative to the assets directory.
        url: A zip archive, or the base URL of the files. If None, the user supplies them.
        files: Maps each name or glob pattern to the checksum of its files, concatenated in name
            order: "sha256:...", "git:..." for a Git blob id, or None to accept any content.
    """

    directory: str
    url: str | None = None
    files: dict[str, str | None] = field(default_factory=dict)


def fetch_source(source: Source, assets: Path, local: Path | None = None) -> None:
    """Verify `source` in `assets`, first copying it from `local` or its URL if it is not there.

    Raises OSError if the files are unavailable, and ValueError if a checksum differs.
    """
    destination = assets / source.directory
    if _has_files(source, destination):
        _verify_files(source, destination, destination)
    elif local:
        _copy_files(source, local / source.directory, destination, local / source.directory)
    elif source.url:
        with TemporaryDirectory() as download_directory:
            for name, data in _download_files(source, source.url):
                (path := Path(download_directory, name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            _copy_files(source, Path(download_directory), destination, source.url)
    else:
        raise FileNotFoundError(f"It has no URL, so put {list(source.files)} in {destination}.")


def _has_files(source: Source, directory: Path) -> bool:
    return all(any(directory.glob(pattern)) for pattern in source.files)


def _copy_files(source: Source, directory: Path, destination: Path, origin: Path | str) -> None:
    if not _has_files(source, directory):
        raise FileNotFoundError(f"Expected the files {list(source.files)} in {origin}.")
    _verify_files(source, directory, origin)
    for path in (path for pattern in source.files for path in directory.glob(pattern)):
        copy = destination / path.relative_to(directory)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)


def _download_files(source: Source, url: str) -> Iterator[tuple[str, bytes]]:
    if not url.endswith(".zip"):
        yield from ((name, _download_bytes(f"{url}/{name}")) for name in source.files)
        return
    if not zipfile.is_zipfile(file := io.BytesIO(_download_bytes(url))):
        raise OSError(f"{url} did not return a zip archive.")
    with zipfile.ZipFile(file) as archive:
        for pattern in source.files:
            depth = len(PurePosixPath(pattern).parts)
            for name in archive.namelist():
                if (path := PurePosixPath(name)).match(pattern) and "__MACOSX" not in path.parts:
                    yield "/".join(path.parts[-depth:]), archive.read(name)


def _download_bytes(url: str) -> bytes:
    try:
        response = requests.get(url, timeout=60)
        response.raise_for_status()
    except requests.RequestException as error:
        raise OSError(f"{url} could not be downloaded: {error}") from error
    if response.content[:200].lstrip().lower().startswith((b"<!doctype html", b"<html")):
        raise OSError(
            f"{url} returned an HTML page instead of the file, as a login or bot check does. "
            "Download it in a browser, and put its files in the assets directory."
        )
    return response.content


def _verify_files(source: Source, directory: Path, origin: Path | str) -> None:
    for pattern, expected in source.files.items():
        if expected is None:
            continue
        data = b"".join(path.read_bytes() for path in sorted(directory.glob(pattern), key=str))
        if expected.startswith("git:"):
            actual = "git:" + hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()
        else:
            actual = "sha256:" + hashlib.sha256(data).hexdigest()
        if actual != expected:
            raise ValueError(
                f"{pattern} in {origin} has the checksum {actual}, not {expected}. Replace it, or "
                "change project.yml to use other data."
            )
