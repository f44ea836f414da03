"""Run an `Analyzer` in each worker of a Ray Data actor pool."""

import json
import os
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from ..export.rows import Row
from ..extras import require_extra
from ..inputs import Submission
from .analyzer import Analysis, Analyzer

# The driver reads the essays, so workers need no access to the files. It buffers this many.
_BUFFER_SIZE = 100_000
_BLOCK_SIZE = 16


class _Worker:
    """Exchange JSON strings, because the keys and types in `meta` can differ between rows."""

    def __init__(self, analysis: Analysis) -> None:
        self.analyzer = Analyzer(analysis)

    def __call__(self, block: Any) -> dict[str, list[str]]:
        submissions = (Submission(**json.loads(item)) for item in block["item"])
        return {"row": [json.dumps(row) for row in self.analyzer(submissions)]}


def analyze_on_ray(
    analysis: Analysis, submissions: Iterable[Submission], address: str = "local"
) -> Iterator[Row]:
    """Yield the rows of `submissions` in order. `address` is ignored if Ray is initialised."""
    ray = _connect_to_ray(address)
    resource = "GPU" if analysis.gpu else "CPU"
    stream = iter(submissions)
    while items := [json.dumps(vars(submission)) for submission in islice(stream, _BUFFER_SIZE)]:
        block_count = -(-len(items) // _BLOCK_SIZE)
        size = max(1, min(block_count, int(ray.cluster_resources().get(resource, 1))))
        dataset = ray.data.from_items(items, override_num_blocks=block_count).map_batches(
            _Worker,
            fn_constructor_args=[analysis],
            batch_size=None,
            compute=ray.data.ActorPoolStrategy(min_size=1, max_size=size, initial_size=size),
            num_cpus=1,
            num_gpus=int(analysis.gpu),
        )
        dataset.context.execution_options.preserve_order = True
        dataset.context.enable_progress_bars = False
        try:
            for block in dataset.iter_batches(batch_size=None):
                yield from map(json.loads, block["row"])
        except ray.exceptions.RayError as error:
            raise OSError(f"A Ray worker failed: {error}") from error


def _connect_to_ray(address: str) -> Any:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    os.environ.setdefault("RAY_DATA_LOG_LEVEL", "ERROR")
    with require_extra("ray"):
        import ray.data
    if not ray.is_initialized():
        ray.init(
            address, log_to_driver=False, include_dashboard=False if address == "local" else None
        )
    return ray
