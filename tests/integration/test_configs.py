"""`spacy debug config` and `spacy debug data` on every training config."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest
import spacy
from spacy.cli.debug_config import debug_config
from spacy.cli.debug_data import debug_data

from spacy_argpt.corpora.essay import Corpus
from tests.corpus_samples import ESSAYS
from tests.samples import ROOT
from tests.unit.corpora.test_counter_readers import write_stance_corpora

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("on_torch")]

CONFIG_NAMES = [
    path.relative_to(ROOT / "configs").as_posix()
    for path in sorted((ROOT / "configs").rglob("*.cfg"))
    if "[nlp]" in path.read_text()
]


@pytest.fixture(scope="module")
def data_paths(tmp_path_factory):
    """Return a tiny replacement for each data path that the configs use."""
    directory = tmp_path_factory.mktemp("data")
    essays = [replace(e, split="train" if i < 3 else "dev") for i, e in enumerate(ESSAYS[:4])]
    Corpus(essays).save(spacy.blank("en"), directory, "essays")
    write_stance_corpora(directory / "stance")
    rows = "".join(f"Essay {i} says that tea is good.,1,2,3\n" for i in range(12))
    (directory / "marks.csv").write_text(f"text,ideas,evidence,style\n{rows}")
    rows = "".join(f"Tea is cheap.,Drink {i} cups.,Water is free.\n" for i in range(30))
    (directory / "counters.csv").write_text(f"premises,conclusion,counter\n{rows}")
    (directory / "titles.txt").write_text("Tea\n")
    names = "train", "dev", "stance", "marks.csv", "counters.csv", "titles.txt"
    return {Path(name).stem: str(directory / name) for name in names}


def build_overrides(config, data_paths, tiny_model, model_directory):
    """Replace the data paths and the hub models of `config`."""
    paths = data_paths | {"filler": str(ROOT / "corpus" / "filler.txt"), "base": "bundled"}
    paths["counters"] = [paths["counters"]] * len(config["paths"].get("counters", ()))
    overrides = {
        f"paths.{name}": paths[name] for name, path in config["paths"].items() if path != "bundled"
    }
    substitutes = {"nli": model_directory / "nli", "bart": model_directory / "bart"}
    substitutes |= {"SmolLM": model_directory / "llama", "": tiny_model}
    for key, value in spacy.util.dict_to_dot(config).items():
        if key.endswith(".name") and "/" in value:
            overrides[key] = str(next(p for part, p in substitutes.items() if part in value))
    return overrides


@pytest.mark.parametrize("name", CONFIG_NAMES)
def test_config_passes_spacy_debug(name, data_paths, tiny_model, models, monkeypatch, capsys):
    monkeypatch.setattr(sys.modules[debug_data.__module__], "BLANK_MODEL_MIN_THRESHOLD", 1)
    path = ROOT / "configs" / name
    config = spacy.util.load_config(path, interpolate=True)
    overrides = build_overrides(config, data_paths, tiny_model, models[0])
    debug_config(path, overrides=overrides)
    debug_data(path, config_overrides=overrides, silent=False)
    output = capsys.readouterr().out
    assert "Config is valid" in output and "checks passed" in output
