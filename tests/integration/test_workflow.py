"""The workflows of project.yml on the fixtures, with tiny models."""

import shlex
import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
import spacy
import srsly
from weasel.util import load_project_config

from spacy_argpt.cli import app
from spacy_argpt.corpora.annotation import write_project
from spacy_argpt.corpora.essay import SPLITS, Corpus
from spacy_argpt.corpora.readers.argpt import read_argpt
from spacy_argpt.pipeline.bundle import load_pipeline, write_bundle
from spacy_argpt.runtime.shim import get_shim
from tests.corpus_samples import ESSAYS, write_aae2, write_asap
from tests.samples import ESSAY, FIXTURES, ROOT, run_python
from tests.tiny_distillation import build_overrides, write_persuade
from tests.unit.corpora.test_counter_readers import write_stance_corpora

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("on_torch")]


@pytest.fixture
def project(tmp_path, tiny_model, monkeypatch):
    """Create the real project with a tiny model and no checksums, as the working directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("spacy_argpt.metrics.figure._RESAMPLE_COUNT", 20)
    local = shutil.copytree(FIXTURES, tmp_path / "my data")
    write_asap(local / "asap")
    write_stance_corpora(local / "stance")
    write_aae2(local / "ArgumentAnnotatedEssays-2.0")
    settings = srsly.read_yaml(ROOT / "project.yml")
    for source in settings["vars"]["sources"].values():
        source["files"] = dict.fromkeys(source["files"])
    srsly.write_yaml(tmp_path / "project.yml", settings)
    config = spacy.util.load_config(
        ROOT / "configs" / "bundled.cfg",
        {"components.argpt_encoder.model.name": str(tiny_model), "training.eval_frequency": 2},
    )
    for directory in "configs", "corpus/argpt-edges":
        (tmp_path / directory).mkdir(parents=True)
    config.to_disk(tmp_path / "configs" / "bundled.cfg")
    shutil.copy(local / "argpt" / "edges.csv", tmp_path / "corpus" / "argpt-edges" / "v2.csv")
    shutil.copy(ROOT / "configs" / "scorer.cfg", tmp_path / "configs")
    shutil.copy(ROOT / "corpus" / "filler.txt", tmp_path / "corpus")
    shutil.copytree(ROOT / "corpus" / "marks", tmp_path / "corpus" / "marks")
    for kind, split in product(("essays", "scored", "other"), ("train", "dev")):
        directory = tmp_path / "corpus" / kind / split
        directory.mkdir(parents=True)
        for path in sorted((ROOT / "corpus" / kind / split).glob("*.*"))[:2]:
            if path.suffix == ".yml":
                srsly.write_yaml(directory / path.name, srsly.read_yaml(path)[:1])
            else:
                shutil.copy(path, directory)
    return tmp_path


def run_workflow(name, without=None, **variables):
    """Run a workflow in this process, splitting its commands as spaCy does on Windows."""
    variables = {"local_data": "my data", "steps": 2} | variables
    config = load_project_config(Path(), overrides={f"vars.{k}": v for k, v in variables.items()})
    scripts = {command["name"]: command["script"] for command in config["commands"]}
    for directory in config["directories"]:
        Path(directory).mkdir(exist_ok=True)
    steps = [step for step in config["workflows"][name] if step != without]
    for line in (line for step in steps for line in scripts[step]):
        _, _, module, *args = shlex.split(line, posix=False)
        if module == "spacy_argpt":
            assert not app(args, standalone_mode=False), line
        else:
            run_python("-m", module, *args)


def test_all_workflow_trains_evaluates_and_packages(project):
    run_workflow("all", skip="microtexts,argpt-v2-relations")
    trained_on = {path.stem for path in (project / "data" / "bundled" / "train").iterdir()}
    assert trained_on == {"argpt", "aae2", "essays"}
    figures = srsly.read_json(project / "metrics" / "bundled.json")["figures"]
    assert figures["data/bundled/test/aae2.spacy"][0]["n"] == 1
    assert figures["data/scoring/dev/other.spacy"][0]["name"] == "other texts declined"
    assert list(project.glob("packages/*/dist/*.tar.gz"))


def test_compact_workflow_trains_a_holistic_scorer(project):
    write_persuade(project / "my data" / "persuade", count=25)  # One of these is held out.
    overrides = build_overrides(project)
    config = spacy.util.load_config(ROOT / "configs" / "distill.cfg", overrides)
    config.to_disk(project / "configs" / "distill.cfg")
    shutil.copy(ROOT / "configs" / "scorer-compact.cfg", project / "configs")
    skip = "microtexts,argpt-v2-relations,prose,asap_traits,argrewrite,arguana,argkp-test,valueeval"
    run_workflow("compact", without="package", skip=skip)
    figures = srsly.read_json(project / "metrics" / "compact.json")["figures"]
    assert "data/school/test/persuade.spacy" in figures
    nlp = load_pipeline("training/scorer/model-last")
    doc = nlp.make_doc(ESSAY)
    doc._.essay_flags = []
    doc = nlp.get_pipe("argpt_quality")(nlp.get_pipe("argpt_scorer")(doc))
    assert doc._.essay_score.holistic and doc._.essay_feedback[0].kind == "strength"


def test_counters_workflow_bundles_trained_models(project, models):
    for directory in "corpus/counters", "corpus/forum":
        shutil.copytree(ROOT / directory, project / directory)
    for name, base in ("stance", "nli"), ("counter", "llama"):
        overrides = {f"components.argpt_{name}.model.name": str(models[0] / base)}
        spacy.util.load_config(ROOT / "configs" / f"{name}.cfg", overrides).to_disk(
            project / "configs" / f"{name}.cfg"
        )
    run_workflow("counters", skip="arguana,argkp-test,valueeval")
    write_bundle(spacy.load(project / "training/counter/model-last"), project / "bundle")
    pipe = load_pipeline(str(project / "bundle"), counters=True).get_pipe("argpt_counter")
    assert pipe.stage.generator.settings["name"] == str(models[0] / "llama")
    assert get_shim(pipe.stage.ranker.model).settings["name"] == str(models[0] / "nli")


def test_own_workflow_trains_on_annotation_project(project):
    write_project(ESSAYS, project / "my project")
    run_workflow("own", annotation="my project")
    figures = srsly.read_json(project / "metrics" / "own.json")["figures"]
    spans = figures["data/own/test/own.spacy"][0]
    assert (spans["name"], spans["n"], spans["model_labelled"]) == ("spans F1, exact", 2, True)
    for model, pipe in ("own", "argpt_relations"), ("own-scorer", "argpt_scorer"):
        meta = srsly.read_json(project / "training" / model / "model-last" / "meta.json")
        assert meta["performance"][f"{pipe}_loss"] > 0


def test_paper_tables_cover_every_model(project, tiny_model, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    import paper_models
    import paper_tables

    shutil.copytree(ROOT / "configs" / "paper", "configs/paper")
    for path in Path("configs/paper").iterdir():
        path.write_text(path.read_text().replace("FacebookAI/roberta-base", tiny_model.as_posix()))
    corpora = {"argpt": read_argpt(FIXTURES / "argpt" / "v2").essays, "aae2": ESSAYS[:3]}
    for name, essays in corpora.items():
        corpus = Corpus([replace(e, split=split) for e in essays for split in SPLITS])
        corpus.save(spacy.blank("en"), Path("data/paper", name), name)
    commands = []

    def run_in_process(*args):
        commands.append(list(map(str, args)))
        app(commands[-1], standalone_mode=False)

    monkeypatch.setattr(paper_models, "run_argpt", run_in_process)
    monkeypatch.setitem(paper_tables.SAMPLE, "aae2", 2)
    paper_models.train_models(2, full=False)
    paper_tables.write_tables(full=False)
    tables = Path("metrics/paper.md").read_text().split("### Trained on ")[1:]
    assert len(tables) == 6 and "not run" not in "".join(tables)
    for table in tables:
        rows = {line.split(" | ")[0]: line for line in table.splitlines()}
        # Only AAE2 has human-labelled edges here.
        assert ("not measured" in rows["| Relations, macro-F1"]) == ("ArGPT" in table)
        assert rows["| Components, micro-F1"].count("n=2") == ("tested on AAE2" in table)
    golds = {doc: doc._.arg_graph for doc in paper_models.read_docs("aae2", "test")}
    assert paper_tables.format_cell("relations", "edges", golds, 3) == "100.0 (100.0 to 100.0)"

    commands.clear()
    with Path("configs/paper/score.cfg").open("a") as config:
        config.write("eps = 0.000001\n")
    paper_models.train_models(2, full=False)
    assert [args[1] for args in commands if args[0] == "train"] == ["configs/paper/score.cfg"]


def test_missing_corpus_stops_project_run(project):
    settings = "--vars.local_data", project / "my data", "--vars.skip", "aae2"
    result = run_python("-m", "spacy", "project", "run", "all", project, *settings, check=False)
    assert result.returncode and "--vars.skip aae2,argpt-v2-relations" in result.stderr
    assert (project / "assets/argpt/v2/argument_span.csv").exists()
    assert not any((project / "data").iterdir())
