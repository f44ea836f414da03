"""Read the essays to analyse from files, directories and standard input."""

from .limits import MAX_CHARACTERS
from .outputs import is_own_output
from .reader import list_input_files, read_inputs
from .submission import Submission

__all__ = ["MAX_CHARACTERS", "Submission", "is_own_output", "list_input_files", "read_inputs"]
