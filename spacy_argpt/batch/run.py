"""Connect an engine, a checkpoint and an output for `argpt analyze`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from .. import __version__
from ..export.rows import Row
from ..inputs import Submission
from .analyzer import Analysis, Analyzer
from .cluster import analyze_on_ray
from .output import Output
from .progress import Progress
from .writer import RowWriter

Engine = Callable[[Iterable[Submission]], Iterator[Row]]


class Run:
    """An analysis in this process, or on the Ray cluster at the address `ray` (or "local")."""

    def __init__(self, analysis: Analysis, progress: Progress, *, ray: str | None = None) -> None:
        # The driver also loads the pipeline, so that an invalid model or step fails early.
        analyzer = Analyzer(replace(analysis, gpu=False) if ray else analysis)
        self.engine: Engine = partial(analyze_on_ray, analysis, address=ray) if ray else analyzer
        self.analysis, self.progress = analysis, progress
        # The workers of another cluster may select another runtime than the driver does.
        self.settings = f"{analysis} {analyzer.model} {__version__} {ray}"

    def print_results(self, submissions: Iterable[Submission], writer: RowWriter) -> None:
        """Write the results to standard output."""
        writer.print_rows(self.progress.track_rows(self.engine(submissions)))

    def save_results(self, submissions: Iterable[Submission], output: Output) -> None:
        """Write the results to `output`, resuming an interrupted run with the same settings."""
        with output.open_checkpoint(self.settings) as checkpoint:
            submissions = map(self.analysis.apply_theme, submissions)
            resumed_count, remaining = checkpoint.resume_run(submissions)
            if resumed_count:
                self.progress.print_message(f"Resuming after {resumed_count:,} essays.")
            rows = chain(checkpoint, checkpoint.append_rows(self.engine(remaining)))
            for _ in self.progress.track_rows(rows):
                pass
