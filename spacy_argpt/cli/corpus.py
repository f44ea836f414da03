"""`argpt corpus`: generate, fetch, convert and describe corpora."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from ..corpora.formats import Format, read_corpus
from .messages import handle_user_errors, print_lines

app = typer.Typer(help="Generate, fetch, convert and describe corpora.", no_args_is_help=True)


@app.command()
def generate(
    themes: Annotated[Path, typer.Argument(help="A text file with a theme on each line.")],
    output: Annotated[Path, typer.Argument(help="The JSONL file to write, or to continue.")],
    url: Annotated[str, typer.Option(help="An OpenAI-compatible endpoint.")],
    model: Annotated[str, typer.Option(help="The chat model's name there.")],
    key_variable: Annotated[str | None, typer.Option(help="The variable with the key.")] = None,
    seed: Annotated[int, typer.Option(help="Another seed adds another set of essays.")] = 0,
    retries: Annotated[int, typer.Option(min=0, help="New dialogues for a failing theme.")] = 3,
    temperature: Annotated[float, typer.Option(min=0)] = 1.0,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="The limit of a reply.")] = None,
    timeout: Annotated[float, typer.Option(min=1, help="Seconds for one request.")] = 300,
) -> None:
    """Have a chat model write a student's and a professor's essay on each theme."""
    from ..chat.client import ChatClient
    from ..corpora.generate import CorpusGenerator, read_themes
    from ..corpora.generated import get_rejects_path
    from ..pipeline.bundle import load_pipeline

    with handle_user_errors():
        chat = ChatClient(url, model, key_variable, timeout)
        topics, done_count = read_themes(themes), 0
        generator = CorpusGenerator(chat, load_pipeline(), seed, retries, temperature, max_tokens)
        for outcome in generator.write_essays(topics, output):
            done_count += outcome.is_complete
            print_lines(str(outcome), err=True)
    typer.echo(f"{output} has this model's essays on {done_count} of {len(topics)} themes.")
    if done_count < len(topics):
        rejects_path = get_rejects_path(output)
        typer.echo(f"{rejects_path} has the rejected replies. Raise --retries to continue.")
        raise typer.Exit(1)


@app.command()
def fetch(
    project: Annotated[Path, typer.Argument(help="The project file.")] = Path("project.yml"),
    local_parts: Annotated[list[str] | None, typer.Argument(hidden=True)] = None,
    local: Annotated[str, typer.Option(help="A directory of copies to use, not the network.")] = "",
    only: Annotated[str, typer.Option(help="Comma-separated sources. By default, all.")] = "",
    skip: Annotated[str, typer.Option(help="Comma-separated sources to omit.")] = "",
) -> None:
    """Put a project file's corpora in its `assets` directory. Fail if one is unavailable."""
    import srsly

    from ..corpora.fetch import Source, fetch_source

    # project.yml cannot quote arguments on Windows, so a path with spaces arrives in parts.
    local_directory = Path(" ".join([local, *(local_parts or ())])) if local else None
    with handle_user_errors():
        if local_directory and not local_directory.is_dir():
            raise ValueError(f"--local={local_directory} is not a directory.")
        sources = srsly.read_yaml(project)["vars"]["sources"]
        selected, skipped = _parse_names(only) or list(sources), _parse_names(skip)
        if unknown := {*selected, *skipped} - sources.keys():
            raise ValueError(f"Expected sources among {list(sources)}, got {sorted(unknown)}.")
        errors = {}
        for name in (name for name in selected if name not in skipped):
            try:
                fetch_source(Source(**sources[name]), project.parent / "assets", local_directory)
                typer.echo(f"Verified {name}.")
            except OSError as error:
                errors[name] = f"The corpus {name} is missing: {error}"
        if errors:
            advice = f"To train without them, pass --vars.skip {','.join([*skipped, *errors])}"
            raise OSError("\n".join([*errors.values(), advice]))


def _parse_names(names: str) -> list[str]:
    return names.replace(",", " ").split()


@app.command()
def convert(
    format: Format,
    source: Annotated[Path, typer.Argument(help="The corpus's directory or file.")],
    output: Annotated[Path, typer.Argument(help="Gets train, dev and test directories.")],
    edges: Annotated[Path | None, typer.Option(help="Model-labelled edges for ArGPT.")] = None,
    scores: Annotated[Path | None, typer.Option(help="Model-labelled marks by essay id.")] = None,
    name: Annotated[str, typer.Option(help="The files' name, if not the format's.")] = "",
    argpt_scheme: Annotated[bool, typer.Option(help="Map AAE2's labels to ArGPT's.")] = False,
    sample: Annotated[bool, typer.Option(help="Read a sample of ASAP, not all of it.")] = True,
    optional: Annotated[bool, typer.Option(help="Skip the corpus if it is missing.")] = False,
    skip: Annotated[str, typer.Option(help="Comma-separated formats to skip.")] = "",
) -> None:
    """Convert a corpus to .spacy files, and list what was changed or left out."""
    import spacy

    from ..corpora.essay import Corpus
    from ..corpora.readers import brat, marks

    with handle_user_errors():
        by_id = marks.read_scores(scores) if scores else {}
        if {format, source.name} & set(_parse_names(skip)) or (optional and not source.exists()):
            corpus = Corpus(notes=[f"Skipped the optional corpus {format} in {source}."])
        else:
            corpus = read_corpus(source, format, edges=edges, keep=frozenset(by_id), sample=sample)
        if argpt_scheme:
            corpus.essays = brat.to_argpt_scheme(corpus.essays)
        corpus.essays = marks.add_model_scores(corpus.essays, by_id)
        corpus.save(spacy.blank("en"), output, name or format)
    print_lines(*corpus.notes, f"Wrote {len(corpus.essays)} texts of {format} to {output}.")


@app.command()
def check(directory: Annotated[Path, typer.Argument(help="Essays in the inline markup.")]) -> None:
    """Check marked essays against the labelling rules."""
    from ..corpora.guideline import check_essays

    paths = sorted(directory.rglob("*.txt"))
    problems = list(check_essays(paths))
    print_lines(*problems, f"{len(paths)} essays, {len(problems)} problems.")
    raise typer.Exit(bool(problems) or not paths)


@app.command()
def stats(
    path: Annotated[Path, typer.Argument(help="The corpus's directory or file.")],
    format: Annotated[Format | None, typer.Option(help="If the path does not show it.")] = None,
    edges: Annotated[Path | None, typer.Option(help="Model-labelled edges for ArGPT.")] = None,
) -> None:
    """Count a corpus's essays, components, relations and verdicts, and give its mean scores."""
    from ..corpora.stats import describe_corpus
    from .summaries import build_stats_table

    with handle_user_errors():
        corpus = read_corpus(path, format, edges=edges)
    print_lines(*corpus.notes, err=True)
    Console().print(build_stats_table(describe_corpus(corpus.essays)))
