"""The shapes that one instruction of an Intel Xe2 GPU can execute.

The figures are those of LLVM 22's description of the architecture, which serves PVC and BMG.
"""

from typing import NamedTuple

SUBGROUP_SIZE = 16
DPAS_ROWS = (1, 2, 3, 4, 5, 6, 7, 8)
DPAS_COLUMNS = 16


class Blocks(NamedTuple):
    """The 2-D blocks of one instruction: any of `rows` by `columns`, in any of `array_lengths`."""

    rows: tuple[int, ...]
    columns: int
    array_lengths: tuple[int, ...] = (1,)

    @property
    def shapes(self) -> list[tuple[int, int]]:
        return [(rows, self.columns) for rows in self.rows]


_ANY_ROWS = (1, 2, 4, 8, 16, 32)
# Each table is keyed by the element's width in bits.
_PLAIN = {
    8: Blocks(_ANY_ROWS, 32, (1, 2)),
    16: Blocks(_ANY_ROWS, 16, (1, 2)),
    32: Blocks(_ANY_ROWS, 16),
}
_WIDENING = {8: Blocks((8, 16, 32), 16, (4,))}
_PACKED = {8: Blocks((32,), 16, (1, 2, 4)), 16: Blocks((16, 32), 16, (1, 2))}
_TRANSPOSED = {32: Blocks((16, 32), 8)}
_STORED = dict.fromkeys((8, 16, 32), Blocks((1, 2, 4, 8), 16))
_DPAS_DEPTHS = {2: 64, 4: 64, 8: 32, 16: 16, 32: 8}
_TF32_BITS = 19


def block_loads(bits: int, packed: bool = False, transposed: bool = False) -> list[Blocks]:
    """Shapes are those in memory. The list is empty if there is no such load."""
    if packed and transposed:
        return []
    tables = [_PACKED] if packed else [_TRANSPOSED] if transposed else [_PLAIN, _WIDENING]
    return _rows_for(bits, *tables)


def block_prefetches(bits: int) -> list[Blocks]:
    return _rows_for(bits, _PLAIN)


def block_stores(bits: int) -> list[Blocks]:
    return _rows_for(bits, _STORED)


def dpas_depth(bits: int) -> int | None:
    """K, for operands of that width. M is one of `DPAS_ROWS`, and N is `DPAS_COLUMNS`."""
    return _DPAS_DEPTHS.get(_stored_bits(bits))


def _rows_for(bits: int, *tables: dict[int, Blocks]) -> list[Blocks]:
    return [blocks for table in tables if (blocks := table.get(_stored_bits(bits)))]


def _stored_bits(bits: int) -> int:
    return 32 if bits == _TF32_BITS else bits
