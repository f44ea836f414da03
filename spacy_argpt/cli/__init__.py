"""The `argpt` command. Commands import lazily, so that `--help` is fast."""

import typer

from . import analyze, annotation, calibrate, compare, corpus, training

app = typer.Typer(
    help="Argument graphs, scores and counter-arguments for essays.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(analyze.analyze)
app.command()(analyze.download)
app.command()(calibrate.calibrate)
app.command()(compare.compare)
for command in training.train, training.distill:
    app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(
        command
    )
app.command()(training.evaluate)
app.command()(training.bundle)
app.add_typer(corpus.app, name="corpus")
app.add_typer(annotation.app, name="annotation")
