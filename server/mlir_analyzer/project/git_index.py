"""Reads the paths in git's index, since `git ls-files` runs programs that a repository names."""

import os
import struct
from collections.abc import Iterator

# The times, device, inode, mode, owner, group and size that begin an entry.
_STAT_BYTES = 40
_MODE_OFFSET = 24
_SUBMODULE = 0o160000
_HAS_MORE_FLAGS = 0x4000


def tracked(index: str, hash_bytes: int) -> Iterator[tuple[bytes, bool]]:
    """Each path, and whether it is a submodule. Raises OSError and ValueError."""
    if not os.path.isfile(index):
        return
    with open(index, "rb") as file:
        data = file.read()
    try:
        signature, version, count = struct.unpack_from(">4sII", data)
        if signature != b"DIRC" or version not in (2, 3, 4):
            raise ValueError("its format is not known")
        at, path = 12, b""
        entry = struct.Struct(f">{_MODE_OFFSET}xI{_STAT_BYTES - _MODE_OFFSET - 4 + hash_bytes}xH")
        for _ in range(count):
            mode, flags = entry.unpack_from(data, at)
            start = at + entry.size + (2 if flags & _HAS_MORE_FLAGS else 0)
            if version == 4:
                dropped, start = _number(data, start)
                at = data.index(0, start) + 1
                path = path[: len(path) - dropped] + data[start : at - 1]
            else:
                end = data.index(0, start)
                path = data[start:end]
                at += (end - at + 8) // 8 * 8
            yield path, mode == _SUBMODULE
    except (struct.error, IndexError) as error:
        raise ValueError("it is cut short") from error
    # A split index has most of its entries in a second file.
    if data.startswith(b"link", at) and os.path.basename(index) == "index":
        shared = f"sharedindex.{data[at + 8 : at + 8 + hash_bytes].hex()}"
        yield from tracked(os.path.join(os.path.dirname(index), shared), hash_bytes)


def _number(data: bytes, at: int) -> tuple[int, int]:
    """A number of variable length, and where it ends."""
    number = data[at] & 0x7F
    while data[at] & 0x80:
        at += 1
        number = (number + 1) << 7 | data[at] & 0x7F
    return number, at + 1
