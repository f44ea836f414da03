"""Parse the XML parts of a zipped Word or OpenDocument file, ignoring their namespaces."""

import posixpath
from typing import Any
from zipfile import ZipFile

from ..limits import MAX_MARKUP_BYTES, check_limit
from ..source import Source


class Package:
    """The parts of an office file. Strict and Transitional files differ only in namespaces."""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self.archive = ZipFile(source.open_office_file(MAX_MARKUP_BYTES))
        self.parts = {_normalize_name(part.filename): part for part in self.archive.infolist()}

    def parse_part(self, name: str) -> Any:
        """Return the root element of the part `name`, or None if the package lacks it."""
        from lxml import etree  # type: ignore[import-untyped]

        if not (part := self.parts.get(_normalize_name(name))):
            return None
        check_limit(self.name, part.file_size, MAX_MARKUP_BYTES, "bytes of unpacked XML")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        return etree.fromstring(self.archive.read(part).lstrip(), parser)


def get_tag(element: Any) -> str:
    """Return the tag of `element` without its namespace."""
    return str(element.tag).rpartition("}")[2]


def get_attributes(element: Any) -> dict[str, str]:
    """Return the attributes of `element` without their namespaces. None has no attributes."""
    items = () if element is None else element.items()
    return {name.rpartition("}")[2]: value for name, value in items}


def _normalize_name(name: str) -> str:
    return posixpath.normpath(name.replace("\\", "/")).lstrip("/").lower()
