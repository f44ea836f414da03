"""`argpt analyze` and `argpt download`."""

import csv
import sys
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..weights import BUNDLED
from .messages import handle_user_errors

Format = StrEnum("Format", "terminal jsonl csv html brat xaif aif argdown dot networkx")
Device = StrEnum("Device", "cpu gpu")
Engine = StrEnum("Engine", "local ray")

Model = Annotated[str, Option(help="A trained pipeline, or a bundle.")]

_SUFFIXES = {".jsonl": "jsonl", ".csv": "csv", ".html": "html", ".htm": "html", ".txt": "terminal"}


def analyze(
    paths: Annotated[list[Path], Argument(help="Files, directories, or - for standard input.")],
    format: Annotated[Format | None, Option(help="By default, the output's, or terminal.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="A file, or a directory.")] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an existing output.")] = False,
    theme: Annotated[str | None, Option(help="The assignment, where no column has it.")] = None,
    steps: Annotated[str, Option(help="Stop after these, such as relations or scorer.")] = "",
    counters: Annotated[bool, Option(help="Write counters, which takes seconds each.")] = False,
    model: Model = BUNDLED,
    device: Annotated[Device, Option(help="Where the models run.")] = Device.cpu,
    engine: Annotated[Engine, Option(help="One process, or workers on Ray.")] = Engine.local,
    ray_address: Annotated[str | None, Option(help="An existing Ray cluster to use.")] = None,
    text_column: Annotated[str | None, Option(help="A table's column of essays.")] = None,
    id_column: Annotated[str | None, Option(help="A table's column of ids.")] = None,
    theme_column: Annotated[str | None, Option(help="A table's column of assignments.")] = None,
    encoding: Annotated[str | None, Option(help="The text files' encoding, if unusual.")] = None,
    stdin_format: Annotated[str, Option(help="The type of standard input, such as csv.")] = "txt",
    report_columns: Annotated[
        str | None, Option(help="The input columns in the HTML report. By default, the first 3.")
    ] = None,
) -> None:
    """Give each essay's argument graph, score, verdict and feedback.

    With --output, an interrupted run resumes when you repeat the command.
    """
    from ..batch.output import Output
    from ..batch.progress import Progress
    from ..batch.writer import RowWriter
    from ..inputs import read_inputs

    with handle_user_errors():
        output_format = format or (_SUFFIXES.get(output.suffix.lower()) if output else "terminal")
        if not output_format:
            raise ValueError(f"The name {output} does not say which format to write. Add --format.")
        if report_columns is not None and output_format != "html":
            raise ValueError(f"--report-columns requires the format html, got {output_format}.")
        columns = None if report_columns is None else _split_names(report_columns)
        writer = RowWriter(output_format, columns)
        if target := output and Output(output, writer, overwrite=overwrite):
            target.check_path(paths)
        # A shell redirection creates its file before the input directory is listed.
        destination = target.path if target else Path("/dev/stdout")
        submissions = read_inputs(
            paths,
            text_column=text_column,
            id_column=id_column,
            theme_column=theme_column,
            encoding=encoding,
            stdin_format=stdin_format,
            skip=[destination] if destination.is_file() else (),
        )
        if (first := next(submissions, None)) is None:
            raise ValueError(f"There are no essays in {', '.join(map(str, paths))}.")
        from ..batch.analyzer import Analysis
        from ..batch.run import Run

        step_names = tuple(steps.replace(",", " ").split())
        progress = Progress(quiet=not target and sys.stdout.isatty())
        run = Run(
            Analysis(model, step_names, counters, theme, gpu=device == Device.gpu),
            progress,
            ray=ray_address or ("local" if engine == Engine.ray else None),
        )
        if target:
            run.save_results(chain([first], submissions), target)
        else:
            run.print_results(chain([first], submissions), writer)
    progress.print_summary()
    raise typer.Exit(bool(progress.error_count))


def _split_names(names: str) -> list[str]:
    """Split at commas. A name that contains one is quoted, as in CSV."""
    return [name.strip() for name in next(csv.reader([names], skipinitialspace=True)) if name]


def download(
    model: Model = BUNDLED,
    counters: Annotated[bool, Option(help="The models for counters too (720 MB more).")] = True,
) -> None:
    """Fetch and prepare all that a pipeline needs to run without a network."""
    from ..pipeline.bundle import load_pipeline
    from ..pipeline.prepare import prepare_pipeline
    from ..runtime.cache import get_cache_directory

    with handle_user_errors():
        prepare_pipeline(load_pipeline(model, counters=counters))
    typer.echo(f"Ready. The int8 models are in {get_cache_directory()}.")
