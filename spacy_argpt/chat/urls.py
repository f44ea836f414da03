"""Validate, redact and classify the URL of an endpoint."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

_URL = re.compile(
    r"https?://(?:[^/?#]*@)?(?:[\w.-]+|\[[^\]/]+\])(?::\d+)?(?:[/?#]\S*)?", re.IGNORECASE
)
# A key has no recognizable form, so every other path segment is treated as one.
_PUBLIC_SEGMENT = re.compile(r"(?:api|openai|v\d{1,2}(?:alpha|beta)?)?")
# Masking shorter strings would corrupt the words of an error message.
_MASKED_VALUE = re.compile(r"[^/&=]{4,}")
_MASK = "***"


def validate_url(url: object) -> None:
    """Raise `ValueError` unless `url` is an HTTP URL. The value is omitted: it can hold a key."""
    if not (isinstance(url, str) and _URL.fullmatch(url)):
        raise ValueError("Expected a url like http://localhost:8080/v1.")


def redact_url(url: str) -> str:
    """Remove the userinfo, query and fragment of `url`, and mask its nonstandard path segments."""
    parts = urlsplit(url)
    path = "/".join(s if _PUBLIC_SEGMENT.fullmatch(s) else _MASK for s in parts.path.split("/"))
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{path}"


def mask_secrets(text: str, url: str, key: str | None) -> str:
    """Mask `key` in `text`, and the parts of `url` that could be a key."""
    parts = urlsplit(url)
    values = _MASKED_VALUE.findall(f"{parts.path}/{parts.query}")
    secrets = [key, parts.password or parts.username]
    secrets += [value for value in values if not _PUBLIC_SEGMENT.fullmatch(value)]
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = text.replace(secret, _MASK).replace(unquote(secret), _MASK)
    return text


def is_loopback_url(url: str) -> bool:
    """Check whether the host of `url` is `localhost`, or resolves to a loopback address."""
    host = urlsplit(url).hostname or ""
    if host.rstrip(".").rpartition(".")[2] == "localhost":
        return True
    try:
        addresses = [ip_address(info[4][0]) for info in socket.getaddrinfo(host, None)]
    except (OSError, UnicodeError):
        return False  # Only the proxy may be able to resolve it.
    addresses = [getattr(address, "ipv4_mapped", None) or address for address in addresses]
    # Servers print the address that they bind, such as 0.0.0.0, and users copy it.
    return any(address.is_loopback or address.is_unspecified for address in addresses)
