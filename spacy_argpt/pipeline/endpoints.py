"""Create a component's chat client, enforce consent, and keep keys out of `nlp.config`."""

import traceback
from collections.abc import Mapping
from typing import Any

from spacy.language import Language

from ..chat.client import ChatClient
from ..chat.consent import CONSENT_VARIABLE, apply_consent
from ..chat.urls import redact_url

#: The factory settings that describe an endpoint.
ENDPOINT_SETTINGS = "facts", "chat"


def create_chat_client(nlp: Language, setting: Mapping[str, Any] | None) -> ChatClient | None:
    """Create the client for a `facts` or `chat` setting. Call this inside the factory.

    Args:
        nlp: The pipeline that receives the component.
        setting: The endpoint, or None. It requires consent if it comes from a pipeline config.
    """
    if (client := ChatClient.from_setting(setting)) is None:
        return None
    if client.url != redact_url(client.url):
        nlp._pipe_configs = _RedactedConfigs(nlp._pipe_configs)
    return apply_consent(client) if _is_loading_config() else client


def _is_loading_config() -> bool:
    """Check for `Language.from_config` in the call stack. Every spaCy loader goes through it.

    A factory receives the same arguments from it as from `add_pipe`, and any marker among those
    could be written into a config file.
    """
    loader_code = Language.from_config.__code__
    return any(frame.f_code is loader_code for frame, _ in traceback.walk_stack(None))


class _RedactedConfigs(dict):
    """Redacts the config that spaCy stores after a factory returns, for which it has no hook."""

    def __setitem__(self, name: str, config: Any) -> None:
        for key in ENDPOINT_SETTINGS:
            if not (config["factory"].startswith("argpt_") and config.get(key)):
                continue
            url = config[key] if isinstance(config[key], str) else config[key]["url"]
            if "${" in url:
                raise ValueError(
                    f"components.{name}.{key} reads its url from a config variable, which would be "
                    "saved with any key in it. Write the url in the component's own section, and "
                    f"the full URL in {CONSENT_VARIABLE}."
                )
            config[key] = {**config[key], "url": redact_url(url)}
        super().__setitem__(name, config)
