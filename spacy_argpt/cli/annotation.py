"""`argpt annotation`: have people correct the model's work, and train on the result."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from ..rubric import CRITERIA
from .messages import handle_user_errors, print_lines
from .summaries import build_figures_table

app = typer.Typer(help="Have people correct the model's work.", no_args_is_help=True)


@app.command()
def export(
    results: Annotated[Path, typer.Argument(help="The JSONL rows of `argpt analyze`.")],
    project: Annotated[Path, typer.Argument(help="A new directory.")],
    blank: Annotated[bool, typer.Option(help="Leave out the model's annotation.")] = False,
    rubric: Annotated[Path | None, typer.Option(help="Your own rubric, as JSON.")] = None,
) -> None:
    """Write the essays as a brat project with a rubric sheet."""
    from ..corpora.annotation import read_rubric, write_project
    from ..corpora.readers.stored import read_results

    with handle_user_errors():
        criteria, corpus = read_rubric(rubric) if rubric else CRITERIA, read_results(results)
        write_project(corpus.essays, project, criteria, blank=blank)
    print_lines(*corpus.notes, f"Wrote {len(corpus.essays)} essays to {project}.")


@app.command("import")
def import_(
    project: Annotated[list[str], typer.Argument(help="A corrected project's directory.")],
    output: Annotated[Path, typer.Argument(help="Gets train, dev and test directories.")],
    name: Annotated[str, typer.Option(help="The files' name.")] = "own",
    overwrite: Annotated[bool, typer.Option(help="Replace files of that name.")] = False,
) -> None:
    """Check a project, split it 80/10/10 by theme, and write .spacy files to train on."""
    import spacy

    from ..corpora.annotation import read_project
    from ..corpora.essay import SPLITS
    from ..corpora.readers.stored import read_docs
    from ..corpora.split import get_assignments, read_assignments, split_by_theme, write_assignments

    with handle_user_errors():
        paths = {split: output / split / f"{name}.spacy" for split in SPLITS}
        if (existing := [path for path in paths.values() if path.exists()]) and not overwrite:
            raise FileExistsError(f"{existing[0]} exists. Pass --overwrite to replace it.")
        # project.yml cannot quote arguments on Windows, so a path with spaces arrives in parts.
        directory = Path(" ".join(project))
        previous = read_assignments(assignments_path := directory / "splits.json")
        previous |= get_assignments(essay for path in existing for essay in read_docs(path).essays)
        corpus = split_by_theme(read_project(directory), previous)
        write_assignments(assignments_path, previous | get_assignments(corpus.essays))
        corpus.save(spacy.blank("en"), output, name)
    print_lines(*corpus.notes)
    for split, path in paths.items():
        verdicts = Counter(e.quality or "no verdict" for e in corpus.essays if e.split == split)
        kinds = ", ".join(f"{n} {verdict.lower()}" for verdict, n in sorted(verdicts.items()))
        print_lines(f"Wrote {verdicts.total()} essays to {path}: {kinds}.")


@app.command()
def agree(
    a: Annotated[Path, typer.Argument(help="One annotator's copy of a project.")],
    b: Annotated[Path, typer.Argument(help="The other's copy.")],
) -> None:
    """List two annotators' disagreements, and report how far they agree."""
    from ..corpora.annotation import read_pairs
    from ..metrics.agreement import agreement, disagreements

    with handle_user_errors():
        pairs, notes = read_pairs(a, b)
    for pair in pairs:
        for subject, *values in disagreements(pair.a, pair.b):
            first, second = ("nothing" if value is None else value for value in values)
            print_lines(f"{pair.name}: {subject}: A has {first}, B has {second}")
    table = build_figures_table(agreement(pairs))
    Console().print(table if table.rows else "There are no figures: too little is annotated.")
    print_lines(*notes, "Each figure counts the essays in which both annotators changed its layer.")
