"""Thread counts, and a pool whose workers each run torch and ONNX Runtime on one core."""

import math
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

import torch

# Further workers would only wait for the GIL.
_MAX_WORKERS = 8
_QUOTA_FILES = ["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]
_worker = threading.local()


@cache
def configure_threads() -> None:
    """Limit torch's threads to the container's CPU quota, and to one in a forked child."""
    quota = read_cpu_quota()
    if quota and quota < torch.get_num_threads() and "OMP_NUM_THREADS" not in os.environ:
        torch.set_num_threads(quota)
    if hasattr(os, "register_at_fork"):
        # A forked child hangs in torch's thread pool if its parent has used it.
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


def read_cpu_quota(cgroup_directory: Path = Path("/sys/fs/cgroup")) -> int | None:
    """Return the number of cores that cgroup v2 or v1 allows, or None if there is no limit."""
    for names in _QUOTA_FILES:
        with suppress(OSError):
            quota, period = " ".join((cgroup_directory / n).read_text() for n in names).split()
            return math.ceil(int(quota) / int(period)) if quota.isdigit() else None
    return None


def count_workers() -> int:
    """Return the size of a pool: the number of threads that torch may use outside any pool."""
    return min(_count_cores(), _MAX_WORKERS)


def make_pool() -> ThreadPoolExecutor:
    """Create a pool in whose workers torch, and with it each int8 session, uses one thread."""
    return ThreadPoolExecutor(count_workers(), initializer=_init_worker, initargs=(_count_cores(),))


def _count_cores() -> int:
    return getattr(_worker, "core_count", 0) or torch.get_num_threads()


def _init_worker(core_count: int) -> None:
    _worker.core_count = core_count
    torch.get_num_threads()  # A thread's first call overwrites its setting with the default.
    torch.set_num_threads(1)
    # That also set the default for new threads, which only another thread can restore.
    with ThreadPoolExecutor(1) as other:
        other.submit(torch.set_num_threads, core_count)
