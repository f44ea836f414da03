"""Assign keys to splits and folds, identically on every run and platform."""

import zlib


def hash_key(key: str) -> int:
    """Return the CRC-32 of `key`. The corpora's published splits depend on this function."""
    return zlib.crc32(key.encode())


def assign_split(key: str, *, train: int, dev: int = 0, test: int = 0) -> str:
    """Return the split of `key`, given the number of hash buckets that each split receives."""
    bucket = hash_key(key) % (train + dev + test)
    return "dev" if bucket < dev else "test" if bucket < dev + test else "train"
