"""Train the models of `paper_tables.py`: the baselines of Rocha et al. (2023), and our joint one.

`spacy project run paper` runs both scripts in the project directory.
"""

import argparse
import shutil
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

import spacy
from spacy.tokens import Doc, DocBin

from spacy_argpt.doc.graph_storage import is_linked
from spacy_argpt.graph import ATTACK, SUPPORT

DATA, MODELS = Path("data/paper"), Path("training/paper")
ARGPT, AAE2 = "argpt", "aae2"
#: Steps that take about 15 minutes on two cores with bfloat16. 15 epochs of 135 essays are 255.
BUDGET = {
    ARGPT: {"spans": 100, "components": 120, "relations": 480, "score": 120, "quality": 120},
    AAE2: {"spans": 120, "components": 120, "relations": 480},
}
JOINT_BUDGET = {ARGPT: 900, AAE2: 600}


@cache
def read_docs(corpus: str, split: str) -> list[Doc]:
    paths = sorted((DATA / corpus / split).glob("*.spacy"))
    return [doc for p in paths for doc in DocBin().from_disk(p).get_docs(spacy.blank("en").vocab)]


def has_edges(corpus: str) -> bool:
    """Return whether `corpus` has relations, which this workflow takes only from human labels."""
    return any(map(is_linked, read_docs(corpus, "train")))


def get_path_overrides(corpus: str) -> dict[str, str]:
    return {f"paths.{split}": (DATA / corpus / split).as_posix() for split in ("train", "dev")}


def run_argpt(*args: object) -> None:
    subprocess.run([sys.executable, "-m", "spacy_argpt", *map(str, args)], check=True)


def train_model(
    config: str, corpus: str, name: str, steps: int, settings: dict, after: str = ""
) -> str:
    """Train a model unless it was completed with the same inputs, and return their hash."""
    directory, settings = MODELS / corpus / name, get_path_overrides(corpus) | settings
    args = [f"--steps={steps}", *(f"--{key}={value}" for key, value in settings.items())]
    files = [Path(config), *sorted((DATA / corpus).glob("*/*.spacy"))]
    input_hash = sha256(repr([args, after, *map(Path.read_bytes, files)]).encode()).hexdigest()
    if not (marker := directory / f"{input_hash}.done").exists():
        shutil.rmtree(directory, ignore_errors=True)
        run_argpt("train", config, directory, *args)
        marker.touch()
    return input_hash


def train_models(steps: int, full: bool) -> None:
    corpora = [corpus for corpus in (ARGPT, AAE2) if read_docs(corpus, "train")]
    for corpus in corpora:
        count = steps or JOINT_BUDGET[corpus]
        settings = {
            "training.eval_frequency": max(count // 3, 1),
            "initialize.components.argpt_relations.labels": f'["{ATTACK}","{SUPPORT}"]',
        }
        input_hash = train_model("configs/bundled.cfg", corpus, "joint", count, settings)
        if corpus == ARGPT:
            graph = MODELS / corpus / "graph"
            run_argpt("bundle", MODELS / corpus / "joint" / "model-best", graph)
            settings = {"paths.base": graph, "paths.train": DATA / corpus / "train"}
            train_model("configs/scorer.cfg", corpus, "scorer", steps, settings, after=input_hash)
    for corpus in corpora:
        for task, count in BUDGET[corpus].items():
            if task != "relations" or has_edges(corpus):
                train_model(
                    f"configs/paper/{task}.cfg", corpus, task, 0 if full else steps or count, {}
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=0, help="The step count for every model.")
    parser.add_argument("--budget", choices=["cpu", "full"], default="cpu")
    args = parser.parse_args()
    train_models(args.steps, args.budget == "full")
