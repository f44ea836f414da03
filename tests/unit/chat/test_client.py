"""`ChatClient` against a mock endpoint."""

import socket
import sys
import traceback

import pytest

from spacy_argpt.chat.client import ChatClient, ChatError
from spacy_argpt.chat.urls import is_loopback_url, redact_url
from tests.mock_chat import serve_chat

HELLO = [{"role": "user", "content": "Hello"}]


def test_rate_limit_and_server_error_are_retried():
    with serve_chat(429, 503, "<think>Hm.</think> Hi") as (setting, requests):
        assert ChatClient(**setting).complete_text(HELLO) == "Hi"
    assert len(requests) == 3


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (429, "429"),
        (0.5, "timed out"),
        (307, "307"),
        (b"<html>", "failed"),
        (b'{"choices": []}', "no chat completion"),
        (b"[]", "no chat completion"),
    ],
)
def test_errors_name_the_endpoint(reply, message):
    with serve_chat(reply) as (setting, requests), pytest.raises(ChatError, match=message) as error:
        ChatClient(**setting, timeout=0.2 if reply == 0.5 else 30, retries=0).complete_text(HELLO)
    assert setting["url"].removesuffix("/v1") in str(error.value)
    assert [request["path"] for request in requests] == ["/v1/chat/completions"]


@pytest.mark.parametrize(
    "url",
    [
        "http://me:secret-123@{}/v1",
        "http://secret-123@{}/v1",
        "http://{}/secret-123/v1",
        "http://{}/v1?key=secret-123",
        "http://me:secret/123@{}/v1",
        "secret-123@{}/v1",
    ],
)
@pytest.mark.parametrize("status", [200, 401])
def test_errors_redact_keys(url, status, monkeypatch):
    monkeypatch.setenv("MY_KEY", "secret-456")
    echoed_reply = status, b'{"error": "Wrong keys: secret-123 and secret-456"}'
    with serve_chat(echoed_reply) as (setting, _), pytest.raises((ChatError, ValueError)) as error:
        chat = ChatClient(url.format(setting["url"].split("/")[2]), "m", "MY_KEY")
        assert "secret" not in repr(chat)
        chat.complete_text(HELLO)
    assert "secret" not in "".join(traceback.format_exception(error.value, limit=0))


def test_only_the_named_key_is_sent(monkeypatch):
    for name in "OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID":
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: private")
    monkeypatch.setenv("MY_KEY", "mine")
    with serve_chat("Hi") as (setting, requests):
        ChatClient(**setting).complete_text(HELLO)
        ChatClient(**setting, key_variable="MY_KEY").complete_text(HELLO)
        with pytest.raises(ChatError, match="not set"):
            ChatClient(**setting, key_variable="NO_KEY").complete_text(HELLO)
    assert not any("private" in str(request["headers"]) for request in requests)
    assert requests[1]["headers"]["Authorization"] == "Bearer mine"


@pytest.mark.parametrize("setting", [{"model": "m"}, {"url": "", "model": "m"}, "localhost"])
def test_setting_requires_url(setting):
    with pytest.raises(ValueError, match="url"):
        ChatClient.from_setting(setting)


@pytest.fixture
def proxy(monkeypatch):
    """Yield the URL of a mock proxy and its requests, with no proxy variable set."""
    for name in "http_proxy", "https_proxy", "all_proxy", "no_proxy":
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with serve_chat("Proxy") as (setting, requests):
        yield setting["url"].removesuffix("/v1"), requests


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "http_proxy", "ALL_PROXY"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "LOCALHOST"])
def test_loopback_endpoint_bypasses_proxy(proxy, variable, host, monkeypatch):
    proxy_url, proxy_requests = proxy
    monkeypatch.setenv(variable, proxy_url)
    with serve_chat("Direct") as (setting, _):
        client = ChatClient(setting["url"].replace("127.0.0.1", host), "m")
        assert client.complete_text(HELLO) == "Direct"
    assert proxy_requests == []


def test_remote_endpoint_uses_proxy(proxy, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", proxy[0])
    monkeypatch.setattr("spacy_argpt.chat.client.is_loopback_url", lambda url: False)
    with serve_chat("Direct") as (setting, _):
        assert ChatClient(**setting).complete_text(HELLO) == "Proxy"


@pytest.mark.parametrize(
    ("host", "address", "expected"),
    [
        ("localhost.", None, True),
        ("llm.localhost", None, True),
        ("[::1]", "::1", True),
        ("[::ffff:127.0.0.1]", "::ffff:127.0.0.1", True),
        ("0.0.0.0", "0.0.0.0", True),
        ("workstation", "127.0.1.1", True),
        ("localhost.example", "192.0.2.1", False),
        ("localhost@unresolved.example", None, False),
    ],
)
def test_is_loopback_url(host, address, expected, monkeypatch):
    def resolve_host(*args):
        if address is None:
            raise socket.gaierror
        return [(0, 0, 0, "", (address, 0))]

    monkeypatch.setattr(socket, "getaddrinfo", resolve_host)
    assert is_loopback_url(f"http://{host}:8080/v1") == expected


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("http://localhost:8080/v1", "http://localhost:8080/v1"),
        ("https://localhost/v1beta/openai/", "https://localhost/v1beta/openai/"),
        ("http://me:p@ss@[::1]:80/api/v1?key=k#k", "http://[::1]:80/api/v1"),
        ("http://localhost/k1/v1;k2/v1", "http://localhost/***/***/v1"),
    ],
)
def test_redact_url(url, expected):
    assert redact_url(url) == expected == redact_url(expected)


@pytest.mark.parametrize("value", ["sk-secret", "hf_secret"])
def test_key_in_key_variable_is_rejected(value):
    with pytest.raises(ValueError, match="key_variable") as error:
        ChatClient("http://localhost/v1", "m", value)
    assert "secret" not in str(error.value)


def test_query_follows_the_request_path():
    with serve_chat("Hi") as (setting, requests):
        ChatClient(f"{setting['url']}?key=k&version=2", "m").complete_text(HELLO)
    assert requests[0]["path"] == "/v1/chat/completions?key=k&version=2"


def test_missing_openai_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    with serve_chat("Hi") as (setting, _), pytest.raises(ImportError, match=r"\[llm\]"):
        ChatClient(**setting).complete_text(HELLO)
