"""Size limits of the inputs, and the error type of the readers."""

#: Of one essay: spaCy's default `max_length`.
MAX_CHARACTERS = 1_000_000
#: Of one line or cell of a table. CSV, JSONL and Parquet files stream, and may have any size.
MAX_ROW_CHARACTERS = 16_000_000
#: Of a file that is read whole.
MAX_BYTES = 100_000_000
MAX_UNPACKED_BYTES = 500_000_000
#: Of the markup of one essay, which takes far more time and memory than pictures do.
MAX_MARKUP_BYTES = 20_000_000
MAX_PAGES = 500


class InputError(ValueError):
    """An invalid input file or row. The message names the cause and the fix."""


def check_limit(name: str, size: int, limit: int, unit: str) -> None:
    """Raise `InputError` if `size` exceeds `limit`. `name` and `unit` appear in the message."""
    if size > limit:
        raise InputError(f"{name} is past the limit of {limit:,} {unit}. Split or shorten it.")
