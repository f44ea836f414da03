"""`argpt calibrate`."""

from pathlib import Path
from typing import Annotated

from rich.console import Console
from typer import Argument, Option

from ..weights import BUNDLED, ENCODER, get_weights_path
from .messages import handle_user_errors, print_lines
from .summaries import build_figures_table


def calibrate(
    marks: Annotated[Path, Argument(help="A table with a column of essays and one of marks.")],
    output: Annotated[Path, Option("--output", "-o", help="A directory for the model.")] = Path(
        "calibrated"
    ),
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an existing model.")] = False,
    scale: Annotated[
        tuple[float, float] | None, Option(help="The lowest and highest possible mark.")
    ] = None,
    text_column: Annotated[str | None, Option(help="The column of essays.")] = None,
    mark_column: Annotated[str | None, Option(help="The column of marks.")] = None,
    group_column: Annotated[str | None, Option(help="A column of groups to compare.")] = None,
    encoding: Annotated[str | None, Option(help="The table's encoding, if unusual.")] = None,
    model: Annotated[str, Option(help="The model to calibrate.")] = BUNDLED,
) -> None:
    """Fit the scorer to your own marks, on your own scale."""
    from ..inputs import read_inputs
    from ..pipeline.bundle import load_pipeline, write_bundle
    from ..training.calibration import calibrate_pipeline, read_marked_essays

    with handle_user_errors():
        if output.exists() and any(output.iterdir()):
            if not get_weights_path(str(output.resolve()), ENCODER).exists():
                raise ValueError(f"{output} holds other files. Name another with --output.")
            if not overwrite:
                raise ValueError(f"{output} holds a model. Add --overwrite, or change --output.")
        submissions = read_inputs([marks], text_column=text_column, encoding=encoding)
        essays, warnings = read_marked_essays(submissions, mark_column, group_column)
        print_lines(*warnings, err=True)
        nlp = load_pipeline(model)
        figures, warnings = calibrate_pipeline(nlp, essays, scale)
        # Resolved, because the name "bundled" would mean the package's own weights.
        write_bundle(nlp, output.resolve())
    Console(width=100).print(build_figures_table(figures))
    if figures[0].value <= figures[0].baseline:
        warnings.append("The model agrees with your marks no better than word count does.")
    print_lines(*warnings, err=True)
    print_lines("The baseline is word count.", f"Use it with: argpt analyze --model {output} FILE")
