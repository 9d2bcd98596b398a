"""The expert's learnt weights: a NumPy archive of half-precision arrays, read without NumPy."""

import hashlib
import struct
from pathlib import Path

from kalooki.engine.interface import LAYERS, Weights
from kalooki.engine.structs import size_of

WEIGHTS = Path(__file__).with_name("expert.npz")


def packed_weights(archive: Path = WEIGHTS) -> bytes:
    """The bytes of a `Weights`."""
    from zipfile import ZipFile  # Slow to import, and most programs never load the expert.

    with ZipFile(archive) as arrays:
        halves = b"".join(_numbers(arrays.read(f"{layer}.npy")) for layer in LAYERS)
    count = size_of(Weights) // 4
    if len(halves) != 2 * count:
        raise ValueError(f"{archive.name} does not hold the {count} weights of the network")
    return struct.pack(f"={count}f", *struct.unpack(f"<{count}e", halves))


def weights_version() -> str:
    return hashlib.sha256(WEIGHTS.read_bytes()).hexdigest()[:8]


def _numbers(array: bytes) -> bytes:
    """An .npy file has six letters, a version, and a header that its length precedes."""
    return array[10 + int.from_bytes(array[8:10], "little") :]
