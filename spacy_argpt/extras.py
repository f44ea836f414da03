"""Import optional dependencies, with an error that names the extra to install."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Extra = Literal["llm", "parquet", "plot", "ray", "transformers"]


class MissingExtraError(ImportError):
    """An optional dependency is not installed. The CLI prints the message without a traceback."""


@contextmanager
def require_extra(extra: Extra) -> Iterator[None]:
    """Raise `MissingExtraError` if an import in the block does not find its module.

    Args:
        extra: The extra in `setup.py` that installs the modules that the block imports.
    """
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"This feature requires the extra {extra!r} ({error}). In a clone of spacy-argpt, "
            f'run: pip install ".[{extra}]"',
            name=error.name,
        ) from error
