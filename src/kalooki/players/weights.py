"""The trained weights: NumPy archives of half-precision arrays, read here without NumPy."""

import hashlib
import struct
from pathlib import Path

from kalooki.engine.expert.weights import LAYERS, Weights
from kalooki.engine.luck.interface import LUCK_LAYERS, LuckWeights
from kalooki.engine.runtime.structs import size_of

WEIGHTS = Path(__file__).with_name("expert.npz")
LUCK_WEIGHTS = Path(__file__).with_name("luck.npz")


def packed_weights(archive: Path = WEIGHTS) -> bytes:
    """The bytes of a `Weights`."""
    return _packed(archive, LAYERS, Weights)


def packed_luck_weights(archive: Path = LUCK_WEIGHTS) -> bytes:
    """The bytes of an `LuckWeights`."""
    return _packed(archive, LUCK_LAYERS, LuckWeights)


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
    """The data of an .npy file, after 8 fixed bytes, a 2-byte length, and that much header."""
    return array[10 + int.from_bytes(array[8:10], "little") :]
