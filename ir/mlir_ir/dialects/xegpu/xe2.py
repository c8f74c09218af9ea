"""The shapes that one instruction of an Intel Xe2 GPU, such as PVC or BMG, can execute.

The figures are those of Intel's OpenCL extensions `cl_intel_subgroup_2d_block_io` 1.1 and
`cl_intel_subgroup_matrix_multiply_accumulate` 1.1. LLVM's own tables differ from them.
"""

from typing import NamedTuple

SUBGROUP_SIZE = 16
DPAS_ROWS = (1, 2, 4, 8)
DPAS_COLUMNS = 16


class Blocks(NamedTuple):
    """The 2-D blocks of one instruction: any of `rows` by `columns`, in any of `array_lengths`."""

    rows: tuple[int, ...]
    columns: int
    array_lengths: tuple[int, ...] = (1,)

    @property
    def shapes(self) -> list[tuple[int, int]]:
        return [(rows, self.columns) for rows in self.rows]

    def cover(self, rows: int, columns: int) -> bool:
        """Whether that is one of the blocks, or an array of them side by side."""
        lengths = (1, *self.array_lengths)
        return rows in self.rows and any(columns == self.columns * each for each in lengths)


_FEW_ROWS = (1, 2, 4, 8)
_ANY_ROWS = (*_FEW_ROWS, 16, 32)
# Each table is keyed by the element's width in bits.
_PLAIN = {
    8: [Blocks(_ANY_ROWS, 32, (1, 2)), Blocks((8, 16, 32), 16, (4,))],
    16: [Blocks(_ANY_ROWS, 16, (1, 2))],
    32: [Blocks(_ANY_ROWS, 16), Blocks(_ANY_ROWS, 8, (1, 2))],
}
_PACKED = {8: [Blocks((32,), 16, (1, 2, 4))], 16: [Blocks((16, 32), 16, (1, 2))]}
_TRANSPOSED = {32: [Blocks((16, 32), 8)]}
_PREFETCHED = _PLAIN | {8: [*_PLAIN[8], Blocks((32,), 16, (1, 2))]}
_STORED = {
    8: [Blocks(_FEW_ROWS, 16), Blocks(_FEW_ROWS, 32)],
    16: [Blocks(_FEW_ROWS, 16)],
    32: [Blocks(_FEW_ROWS, 16)],
}
# K elements fill eight words. That holds for tf32 too, which has an extension of its own.
_DPAS_DEPTHS = {4: 64, 8: 32, 16: 16, 32: 8}
_TF32_BITS = 19


def block_loads(bits: int, packed: bool = False, transposed: bool = False) -> list[Blocks]:
    """Shapes are those in memory. The list is empty if there is no such load."""
    if packed and transposed:
        return []
    if packed and bits == 4:
        # Each byte holds two rows.
        return [it._replace(rows=tuple(2 * rows for rows in it.rows)) for it in _PACKED[8]]
    if packed:
        return _blocks(_PACKED, bits)
    return _blocks(_TRANSPOSED if transposed else _PLAIN, bits)


def block_prefetches(bits: int) -> list[Blocks]:
    return _blocks(_PREFETCHED, bits)


def block_stores(bits: int) -> list[Blocks]:
    return _blocks(_STORED, bits)


def dpas_depth(bits: int) -> int | None:
    """K, for operands of that width. M is one of `DPAS_ROWS`, and N is `DPAS_COLUMNS`."""
    return _DPAS_DEPTHS.get(_stored_bits(bits))


def _stored_bits(bits: int) -> int:
    return 32 if bits == _TF32_BITS else bits


def _blocks(table: dict[int, list[Blocks]], bits: int) -> list[Blocks]:
    """Elements of four bits move as the bytes that they fill."""
    if bits == 4:
        return [it._replace(columns=2 * it.columns) for it in table.get(8, ())]
    return table.get(_stored_bits(bits), [])
