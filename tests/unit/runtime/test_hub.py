import json
import shutil

import huggingface_hub
import pytest

from spacy_argpt.runtime import hub
from spacy_argpt.runtime.hub import find_model, hash_model, load_model

NAME, COMMIT = "owner/model", "a" * 40
FILES = ["model.safetensors", "config.json", "tokenizer.json", "chat_template.jinja"]


@pytest.fixture
def snapshot(tmp_path, monkeypatch):
    """A whole snapshot of a pinned model in an offline hub cache."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setitem(hub.REVISIONS, NAME, COMMIT)
    monkeypatch.delenv("ARGPT_MODELS", raising=False)
    repository = tmp_path / "models--owner--model"
    (directory := repository / "snapshots" / COMMIT).mkdir(parents=True)
    for name in FILES:
        (directory / name).write_text("{}")
    listing = {"format_version": 1, "files": {n: {"size": 2, "blob_id": "b" * 40} for n in FILES}}
    (repository / "trees").mkdir()
    (repository / "trees" / f"{COMMIT}.json").write_text(json.dumps(listing))
    return directory


def test_pinned_revision_is_used_instead_of_main(snapshot):
    shutil.copytree(snapshot, snapshot.with_name("c" * 40))
    (refs := snapshot.parents[1] / "refs").mkdir()
    (refs / "main").write_text("c" * 40)
    assert find_model(NAME) == snapshot


@pytest.mark.parametrize("missing", FILES)
def test_partial_download_is_rejected_with_cause(snapshot, missing):
    (snapshot / missing).unlink()
    with pytest.raises(OSError, match=rf"(?s){NAME}.*LocalEntryNotFoundError.*ARGPT_MODELS"):
        find_model(NAME)


def test_models_variable_takes_precedence(snapshot, tmp_path, monkeypatch):
    copy = shutil.copytree(snapshot, tmp_path / "mine" / NAME)
    monkeypatch.setenv("ARGPT_MODELS", str(tmp_path / "mine"))
    assert find_model(NAME) == copy


def test_checksum_mismatch_is_rejected(tiny_model, tmp_path):
    copy = shutil.copytree(tiny_model, tmp_path / "copy")
    weights = copy / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-4] + b"junk")
    with pytest.raises(OSError, match="SHA-256"):
        load_model(str(copy), hash_model(tiny_model), "AutoModel")
