"""`argpt train`, `argpt distill`, `argpt evaluate` and `argpt bundle`."""

from dataclasses import asdict
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from .messages import handle_user_errors
from .summaries import build_figures_table

Device = StrEnum("Device", "auto cpu gpu")
DeviceOption = Annotated[Device, typer.Option(help="`auto` uses a CUDA GPU if there is one.")]


def train(
    context: typer.Context,
    config: Path,
    output: Path,
    steps: Annotated[int, typer.Option(help="Overrides training.max_steps unless 0.")] = 0,
    device: DeviceOption = Device.auto,
) -> None:
    """Run `spacy train`, by default on the first CUDA GPU if there is one.

    Further options override the config, as with --paths.train data/mine.
    """
    from spacy.cli._util import parse_config_overrides
    from spacy.cli.train import train as train_pipeline

    overrides = {"training.max_steps": steps} if steps else {}
    overrides = parse_config_overrides(context.args) | overrides
    with handle_user_errors():
        use_gpu = _select_device(device)
    train_pipeline(config, output, use_gpu=0 if use_gpu else -1, overrides=overrides)


def distill(
    context: typer.Context,
    config: Path,
    output: Annotated[Path, typer.Argument(help="Gets the bundle, checkpoints and labels.")],
    steps: Annotated[int, typer.Option(help="Overrides both models' steps unless 0.")] = 0,
    skip: Annotated[str, typer.Option(help="Comma-separated corpora to train without.")] = "",
    device: DeviceOption = Device.auto,
) -> None:
    """Train a teacher, label the corpora with it, and train the compact encoder and its heads.

    Repeat the command to resume. Further options override the config, as with --system.workers 8.
    """
    from spacy.cli._util import parse_config_overrides
    from spacy.util import load_config

    from ..training.distillation.run import Distillation, write_compact_bundle

    overrides = {"teacher.steps": steps, "student.steps": steps} if steps else {}
    with handle_user_errors():
        _select_device(device)
        settings = load_config(config, overrides | parse_config_overrides(context.args))
        settings["paths"] |= dict.fromkeys(settings["paths"].keys() & skip.split(","))
        write_compact_bundle(Distillation(settings, output).train_student(), output)


def evaluate(
    model: Annotated[str, typer.Argument(help="A trained pipeline, a bundle, or 'bundled'.")],
    data: Annotated[list[Path], typer.Argument(help=".spacy files, or directories of them.")],
    output: Annotated[Path | None, typer.Option(help="A JSON file for the figures.")] = None,
    group_column: Annotated[str | None, typer.Option(help="Metadata to group by: ell.")] = None,
    device: DeviceOption = Device.auto,
) -> None:
    """Report figures from raw text for each file, with intervals and a trivial baseline."""
    import srsly

    from ..metrics.report import build_report, check_group_column
    from ..pipeline.bundle import load_pipeline
    from ..training.streams import read_examples

    results = {}
    with handle_user_errors():
        _select_device(device)
        if empty := [str(d) for d in data if d.is_dir() and not any(d.rglob("*.spacy"))]:
            raise FileNotFoundError(f"Expected .spacy files in {empty}, but found none.")
        nlp = load_pipeline(model)
        paths = (p for d in data for p in (sorted(d.rglob("*.spacy")) if d.is_dir() else [d]))
        corpora = {path: list(read_examples([path], nlp)) for path in paths}
        check_group_column(chain(*corpora.values()), group_column)
        for path, examples in corpora.items():
            docs = nlp.pipe(example.predicted for example in examples)
            for example, doc in zip(examples, docs, strict=True):
                example.predicted = doc
            figures = list(build_report(examples, group_column))
            Console(width=100).print(Text(str(path)), build_figures_table(figures))
            results[path.as_posix()] = [asdict(figure) for figure in figures]
        if output:
            output.parent.mkdir(parents=True, exist_ok=True)
            srsly.write_json(output, {"format": 1, "model": model, "figures": results})


def bundle(pipeline: Path, output: Path) -> None:
    """Write a trained pipeline's adapters and heads as a directory that `pretrained` can name."""
    import spacy

    from ..pipeline.bundle import write_bundle

    with handle_user_errors():
        write_bundle(spacy.load(pipeline), output)


def _select_device(device: Device) -> bool:
    """Activate `device`, and return whether it is a GPU."""
    import spacy
    import torch

    if device == Device.cpu:
        return False
    if device == Device.gpu:
        return spacy.require_gpu()
    # Thinc also counts Apple's MPS as a GPU, which is used only on request.
    if torch.cuda.is_available() and not spacy.prefer_gpu():
        typer.echo("There is a GPU, but spaCy needs CuPy to use it: install the extra `gpu`.")
        return False
    return torch.cuda.is_available()
