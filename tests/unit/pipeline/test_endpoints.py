"""Consent to the endpoints of loaded pipelines, and redaction of their configs."""

import pickle

import pytest
import spacy
from spacy.util import load_config_from_str, load_model_from_config

from spacy_argpt.chat import ChatError
from spacy_argpt.chat.consent import CONSENT_VARIABLE
from spacy_argpt.pipeline.endpoints import create_chat_client
from tests.mock_chat import serve_chat


class ChatPipe:
    """Sends each Doc's text to its endpoint."""

    def __init__(self, nlp, name, facts):
        self.client = create_chat_client(nlp, facts)

    def __call__(self, doc):
        self.client.complete_text([{"role": "user", "content": doc.text}])
        return doc


@pytest.fixture(scope="module", autouse=True)
def register_factory():
    spacy.Language.factory("argpt_mock", func=ChatPipe)


@pytest.fixture
def endpoint(monkeypatch):
    monkeypatch.delenv(CONSENT_VARIABLE, raising=False)
    monkeypatch.setenv("MY_KEY", "secret-key")
    with serve_chat("Hi") as (setting, requests):
        yield setting["url"], requests


def create_pipeline(url, **settings):
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_mock", config={"facts": {"url": url, "model": "m", **settings}})
    return nlp


def load_config(text):
    return load_model_from_config(load_config_from_str(text), auto_fill=True)


def source_pipe(path):
    nlp = spacy.blank("en")
    nlp.add_pipe("argpt_mock", source=spacy.load(path))
    return nlp


LOADERS = {
    "load": spacy.load,
    "config": lambda path: load_config((path / "config.cfg").read_text()),
    "source": source_pipe,
    "config_source": lambda path: load_config(
        '[nlp]\nlang = "en"\npipeline = ["argpt_mock"]\n[components]\n'
        f'[components.argpt_mock]\nsource = "{path.as_posix()}"'
    ),
    "pickle": lambda path: pickle.loads(pickle.dumps(spacy.load(path))),
}


@pytest.mark.parametrize("loader", LOADERS)
def test_loaded_endpoint_requires_consent(endpoint, loader, tmp_path, monkeypatch):
    url, requests = endpoint
    create_pipeline(url, key_variable="MY_KEY").to_disk(tmp_path)
    with pytest.raises(ChatError, match=f'{CONSENT_VARIABLE}="{url} MY_KEY"'):
        LOADERS[loader](tmp_path)("Essay")
    assert requests == []
    monkeypatch.setenv(CONSENT_VARIABLE, f"{url}/other, {url}/ MY_KEY,")
    LOADERS[loader](tmp_path)("Essay")
    assert [request["headers"]["Authorization"] for request in requests] == ["Bearer secret-key"]


@pytest.mark.parametrize(
    "consent", ["{url}", "{url} OTHER_KEY", "{url}/api MY_KEY", "{other} MY_KEY"]
)
def test_consent_covers_one_url_and_key_variable(endpoint, consent, monkeypatch):
    url, requests = endpoint
    config = create_pipeline(url, key_variable="MY_KEY").config.to_str()
    with serve_chat("Hi") as (other, other_requests):
        monkeypatch.setenv(CONSENT_VARIABLE, consent.format(url=url, other=other["url"]))
        with pytest.raises(ChatError, match="Nothing was sent"):
            load_config(config)("Essay")
    assert requests == other_requests == []


@pytest.mark.parametrize("consent", ["*", "1", "{url} MY_KEY secret", "{url}/a, {url}/b"])
def test_malformed_or_ambiguous_consent_raises(endpoint, consent, monkeypatch):
    config = create_pipeline(f"{endpoint[0]}/a").config.to_str()
    monkeypatch.setenv(CONSENT_VARIABLE, consent.format(url=endpoint[0]))
    with pytest.raises(ValueError, match=CONSENT_VARIABLE) as error:
        load_config(config)
    assert "secret" not in str(error.value)


def test_from_disk_keeps_the_endpoint_of_the_program(endpoint, tmp_path):
    with serve_chat("Hi") as (saved, saved_requests):
        create_pipeline(saved["url"]).to_disk(tmp_path)
        create_pipeline(endpoint[0]).from_disk(tmp_path)("Essay")
    assert (len(endpoint[1]), saved_requests) == (1, [])


@pytest.mark.parametrize(
    "template", ["http://me:secret@{}/v1", "http://{}/secret/v1", "http://{}/v1?key=secret"]
)
def test_url_secrets_are_sent_but_not_saved(endpoint, template, tmp_path, monkeypatch):
    url, requests = template.format(endpoint[0].split("/")[2]), endpoint[1]
    nlp = pickle.loads(pickle.dumps(create_pipeline(url)))
    nlp("Essay")
    nlp.to_disk(tmp_path)
    assert b"secret" not in nlp.to_bytes()
    assert "secret" not in (tmp_path / "config.cfg").read_text()
    monkeypatch.setenv(CONSENT_VARIABLE, url)
    # The override gives the config that release 0.3.1 saved.
    for overrides in {}, {"components.argpt_mock.facts.url": url}:
        loaded = spacy.load(tmp_path, config=overrides)
        loaded("Essay")
        assert b"secret" not in loaded.to_bytes()
    sent = [f"{request['path']} {request['headers']['Authorization']}" for request in requests]
    assert sent == [sent[0]] * 3
    assert "secret" in sent[0] or sent[0].endswith("Basic bWU6c2VjcmV0")


def test_url_secret_in_config_variable_raises(endpoint):
    url = endpoint[0]
    config = create_pipeline(url).config.to_str().replace(f'"{url}"', "${vars.url}")
    assert load_config(f'{config}\n[vars]\nurl = "{url}"').pipe_names == ["argpt_mock"]
    with pytest.raises(ValueError, match="config variable"):
        load_config(f'{config}\n[vars]\nurl = "{url}?key=secret"')
