"""The user's consent to endpoints that a config file names.

Consent is read from the environment, which a config file cannot set.
"""

import os
from dataclasses import asdict, dataclass, replace
from typing import Any

from .client import ChatClient, ChatError, Messages, Reply
from .urls import redact_url, validate_url

CONSENT_VARIABLE = "ARGPT_ALLOWED_ENDPOINTS"


@dataclass(frozen=True)
class BlockedClient(ChatClient):
    """Fails on each request, so that a pipeline can be inspected or saved without consent."""

    def complete_chat(self, messages: Messages, **options: Any) -> Reply:
        url = redact_url(self.url)
        data = f" and the value of ${self.key_variable}" if self.key_variable else ""
        entry = f"{url} {self.key_variable or ''}".strip()
        hint = " Write the full URL there, with the parts that *** replaces." * ("***" in url)
        raise ChatError(
            f"This pipeline's config would send essay text{data} to {url}. Nothing was sent. If "
            f'you trust this endpoint, set the environment variable {CONSENT_VARIABLE}="{entry}" '
            f"and load the pipeline again.{hint}"
        )


def apply_consent(client: ChatClient) -> ChatClient:
    """Return `client` with the allowed URL that matches its own, or else a `BlockedClient`.

    An entry matches if its key variable and its redacted URL are those of `client`. Requests use
    the entry's URL, so a config selects no part of it, and need not store its secrets.
    """
    urls = {
        url
        for url, key_variable in _read_allowed_endpoints()
        if key_variable == client.key_variable
        and redact_url(url).rstrip("/").lower() == redact_url(client.url).rstrip("/").lower()
    }
    if client.url in urls and "***" not in client.url:
        return client
    if len(urls) > 1:
        raise ValueError(
            f"Expected one entry of {CONSENT_VARIABLE} to match {redact_url(client.url)}, got "
            f"{len(urls)}. Remove the others, or override the component's url with the full URL."
        )
    return replace(client, url=urls.pop()) if urls else BlockedClient(**asdict(client))


def _read_allowed_endpoints() -> list[tuple[str, str | None]]:
    endpoints: list[tuple[str, str | None]] = []
    for entry in filter(str.strip, os.environ.get(CONSENT_VARIABLE, "").split(",")):
        url, *key_variables = entry.split()
        try:
            validate_url(url)
            (key_variable,) = key_variables or [""]
        except ValueError:
            raise ValueError(
                f"Expected {CONSENT_VARIABLE} to be a comma-separated list of entries such as "
                f'"http://localhost:8080/v1 MY_KEY", but entry {len(endpoints) + 1} is not one.'
            ) from None
        endpoints.append((url, key_variable or None))
    return endpoints
