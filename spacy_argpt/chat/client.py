"""A client for OpenAI-compatible chat endpoints."""

import json
import os
import re
import ssl
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit

from ..extras import require_extra
from .urls import is_loopback_url, mask_secrets, redact_url, validate_url

T = TypeVar("T")
Messages = Sequence[Mapping[str, str]]

_REASONING_BLOCK = re.compile(r"\A.*</think>", re.DOTALL)
_VARIABLE_NAME = re.compile(r"[A-Z_][A-Z0-9_]*")


class ChatError(OSError):
    """The request was not sent, or the endpoint returned no usable reply."""


@dataclass(frozen=True)
class Reply:
    """A completion. `is_truncated` is True if a token limit or a content filter stopped it."""

    text: str
    is_truncated: bool


@dataclass(frozen=True)
class ChatClient:
    """`key_variable` names the environment variable with the key, so that no config holds one."""

    url: str = field(repr=False)
    model: str
    key_variable: str | None = None
    timeout: float = 60.0
    retries: int = 2

    def __post_init__(self) -> None:
        validate_url(self.url)
        name = self.key_variable
        if name is not None and not (_VARIABLE_NAME.fullmatch(name) or name in os.environ):
            # The value is omitted, because it is probably the key.
            raise ValueError(
                "Expected key_variable to be the name of an environment variable, such as "
                "'MY_KEY', and not the key."
            )

    @classmethod
    def from_setting(cls, setting: Mapping[str, Any] | None) -> "ChatClient | None":
        """Create a client from a component's `facts` or `chat` setting, unless that is None."""
        try:
            return None if setting is None else cls(**setting)
        except TypeError as error:
            raise ValueError(
                "An endpoint is a dict of url and model, and optionally key_variable, timeout "
                f"and retries: {error}"
            ) from error

    def complete_text(self, messages: Messages, **options: Any) -> str:
        """Return the text of `complete_chat(messages, **options)`."""
        return self.complete_chat(messages, **options).text

    def complete_chat(self, messages: Messages, **options: Any) -> Reply:
        """Request a completion of `messages`. Retry with backoff after a timeout, 429 or 5xx."""
        with require_extra("llm"):
            import openai

        client = _get_openai_client(self, self._get_key(), os.getpid())
        try:
            response = client.chat.completions.create(
                model=self.model, messages=messages, **options
            )
        except (openai.OpenAIError, json.JSONDecodeError) as error:
            raise self._build_error("failed", str(error)) from None
        try:
            choice = response.choices[0]
            text = _REASONING_BLOCK.sub("", choice.message.content or "").strip()
        except (AttributeError, IndexError, TypeError) as error:
            raise self._build_error("sent no chat completion", repr(response)) from error
        return Reply(text, choice.finish_reason in ("length", "content_filter"))

    def complete_json(
        self,
        messages: Messages,
        fields: Mapping[str, Any],
        parse_reply: Callable[[Any], T],
        **options: Any,
    ) -> T:
        """Request a JSON object with the property schemas `fields`, and apply `parse_reply` to it.

        Not every server enforces a schema, so the request is retried if `parse_reply` raises.
        """
        schema: dict[str, Any] = {"type": "object", "properties": fields, "required": list(fields)}
        schema["additionalProperties"] = False
        json_schema = {"name": "reply", "strict": True, "schema": schema}
        options["response_format"] = {"type": "json_schema", "json_schema": json_schema}
        for _ in range(1 + self.retries):
            reply = self.complete_text(messages, **options)
            try:
                return parse_reply(json.JSONDecoder().raw_decode(reply, reply.index("{"))[0])
            except (ValueError, LookupError, TypeError, AttributeError):
                continue
        raise self._build_error("sent a malformed reply", repr(reply))

    def _build_error(self, problem: str, detail: str) -> ChatError:
        """Redact the keys from `detail`, because a server can echo the request."""
        detail = mask_secrets(detail, self.url, self.key_variable and self._get_key())
        return ChatError(f"The chat model at {redact_url(self.url)} {problem}: {detail:.400}")

    def _get_key(self) -> str:
        # The client would fall back on OPENAI_API_KEY, and send it to whichever server this is.
        if self.key_variable is None:
            return "none"
        if not (key := os.environ.get(self.key_variable)):
            raise ChatError("The environment variable that key_variable names is not set.")
        return key


@cache
def _get_openai_client(chat: ChatClient, key: str, process_id: int) -> Any:
    """Cache one client per `process_id`: a forked child must not share its parent's sockets."""
    import openai

    # The client adds headers from the environment, which were set for some other server.
    custom_headers = re.findall(
        r"^\s*([^:\s]+)\s*:", os.environ.get("OPENAI_CUSTOM_HEADERS", ""), re.MULTILINE
    )
    headers: dict[str, Any] = dict.fromkeys(
        ["OpenAI-Organization", "OpenAI-Project", *custom_headers], openai.omit
    )
    options: dict[str, Any] = {}
    if is_loopback_url(chat.url):
        # `trust_env=False` disables the proxies. The context keeps SSL_CERT_FILE in effect.
        options = {"trust_env": False, "verify": ssl.create_default_context()}
    url = urlsplit(chat.url)
    return openai.OpenAI(
        # The client appends its path to `base_url`, even after a query.
        base_url=url._replace(query="", fragment="").geturl(),
        default_query=dict(parse_qsl(url.query)),
        api_key=key,
        timeout=chat.timeout,
        max_retries=chat.retries,
        default_headers=headers | {"Authorization": f"Bearer {key}"},
        # A redirect would take the text to a server that the user did not name.
        http_client=openai.DefaultHttpxClient(follow_redirects=False, **options),
    )
