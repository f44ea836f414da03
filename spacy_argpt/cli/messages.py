"""Print messages, and exit on user errors."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from ..export.terminal import sanitize_terminal_text
from ..extras import MissingExtraError


def print_lines(*lines: str, err: bool = False) -> None:
    """Print `lines` without control characters, to standard error if `err` is True."""
    for line in lines:
        typer.echo(sanitize_terminal_text(line), err=err)


@contextmanager
def handle_user_errors() -> Iterator[None]:
    """Print an error in the user's files or settings without a traceback, and exit with 1."""
    try:
        yield
    except BrokenPipeError:
        raise  # Raised by `| head`. Typer exits without a message.
    except (MissingExtraError, OSError, ValueError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from error
