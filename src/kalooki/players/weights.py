"""The learnt weights: NumPy archives of half-precision arrays, read without NumPy."""

import hashlib
import struct
from pathlib import Path

from kalooki.engine.interface import LAYERS, Weights
from kalooki.engine.open_interface import OPEN_LAYERS, OpenWeights
from kalooki.engine.structs import size_of

WEIGHTS = Path(__file__).with_name("expert.npz")
OPEN_WEIGHTS = Path(__file__).with_name("open_cards.npz")


def packed_weights(archive: Path = WEIGHTS) -> bytes:
    """The bytes of a `Weights`."""
    return _packed(archive, LAYERS, Weights)


def packed_open_weights(archive: Path = OPEN_WEIGHTS) -> bytes:
    """The bytes of an `OpenWeights`."""
    return _packed(archive, OPEN_LAYERS, OpenWeights)


def _packed(archive: Path, layers: tuple[str, ...], kind: type) -> bytes:
    from zipfile import ZipFile  # Slow to import, and most programs never load the expert.

    with ZipFile(archive) as arrays:
        halves = b"".join(_numbers(arrays.read(f"{layer}.npy")) for layer in layers)
    count = size_of(kind) // 4
    if len(halves) != 2 * count:
        raise ValueError(f"{archive.name} does not hold the {count} weights of the network")
    return struct.pack(f"={count}f", *struct.unpack(f"<{count}e", halves))


def weights_version(archive: Path = WEIGHTS) -> str:
    return hashlib.sha256(archive.read_bytes()).hexdigest()[:8]


def _numbers(array: bytes) -> bytes:
    """An .npy file has six letters, a version, and a header that its length precedes."""
    return array[10 + int.from_bytes(array[8:10], "little") :]
