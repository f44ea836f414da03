"""The int8 export's checks, the file cache, padded batches and thread counts."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import safetensors.torch
import spacy
import torch

from spacy_argpt.runtime import onnx_backend
from spacy_argpt.runtime.cache import CacheEntry
from spacy_argpt.runtime.encoder import Encoder
from spacy_argpt.runtime.hub import hash_model
from spacy_argpt.runtime.onnx_backend import QuantizationConfig
from spacy_argpt.runtime.quantize import export_model
from spacy_argpt.runtime.threads import read_cpu_quota
from spacy_argpt.text.layout import build_layout
from tests.samples import ESSAY


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("ARGPT_CACHE", str(directory := tmp_path / "cache"))
    return directory


@pytest.fixture
def encoder(tiny_model):
    settings = {"rank": 2, "window": 64, "masking": 0}
    return Encoder(name=str(tiny_model), checksum=hash_model(tiny_model), **settings).eval()


@pytest.mark.parametrize(
    ("capabilities", "is_unsigned"),
    [({"sse2": True}, True), ({"sse2": True, "avx_vnni": True}, False), ({"neon": True}, False)],
)
def test_weights_are_unsigned_on_x86_without_vnni(monkeypatch, capabilities, is_unsigned):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: capabilities)
    assert QuantizationConfig("a", "b", "AutoModel", 512).unsigned == is_unsigned


@pytest.mark.parametrize("problem", ["missing", "unexpected"])
def test_export_rejects_mismatched_keys(encoder, tmp_path, problem):
    tensors = safetensors.torch.load(encoder.to_bytes())
    if problem == "missing":
        tensors.popitem()
    else:
        tensors["base.renamed"] = torch.zeros(1)
    name, checksum = encoder.settings["name"], encoder.settings["checksum"]
    config = QuantizationConfig(name, checksum, "AutoModel", 64, 2, safetensors.torch.save(tensors))
    with pytest.raises(ValueError, match=f" 1 {problem} keys"):
        export_model(config, tmp_path / "model.onnx")


def test_failed_export_falls_back_to_torch(encoder, cache_directory, monkeypatch):
    def fail(self, path):
        raise onnx_backend.ExportError("no such operator")

    monkeypatch.setattr(onnx_backend.OnnxBackend, "_build_file", fail)
    with pytest.warns(UserWarning, match="no such operator"):
        assert isinstance(Encoder.load_for_prediction(encoder.to_bytes()), Encoder)


@torch.no_grad()
def test_padded_windows_give_same_vectors(encoder, monkeypatch):
    layouts = [build_layout(doc) for doc in spacy.blank("en").pipe([ESSAY, "", "Yes."])]
    expected = encoder(layouts)
    assert list(map(len, expected)) == list(map(len, layouts))
    monkeypatch.setattr("spacy_argpt.runtime.encoder._CPU_BATCH_PIECES", 1000)
    torch.testing.assert_close(encoder(layouts), expected, atol=0.02, rtol=0)


def create_entry(builds):
    def build_file(path):
        builds.append(path.write_text("half"))
        time.sleep(0.05)
        path.write_text("whole")

    return CacheEntry("key", ".bin", build_file)


def test_cache_builds_once_and_rebuilds_corrupt_file(cache_directory):
    builds = []
    with ThreadPoolExecutor(4) as pool:
        texts = pool.map(lambda _: create_entry(builds).get_path().read_text(), range(4))
    assert (set(texts), len(builds)) == ({"whole"}, 1)
    create_entry(builds).get_path().write_text("whale")
    assert create_entry(builds).get_path().read_text() == "whole"
    assert (len(builds), len(list(cache_directory.glob("*.bin")))) == (2, 1)


def test_unwritable_cache_uses_temporary_file(cache_directory):
    cache_directory.write_text("A file at the directory's path stops even root.")
    entry = create_entry(builds := [])
    assert entry.get_path().read_text() == entry.get_path().read_text() == "whole"
    assert len(builds) == 1


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "max 100000\n"}, None),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, None),
        ({}, None),
    ],
)
def test_read_cpu_quota(tmp_path, files, expected):
    (tmp_path / "cpu").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert read_cpu_quota(tmp_path) == expected
