"""The linear layout that each layout of shared memory or tensor memory stands for."""

from collections.abc import Callable
from math import prod

from mlir_ir.dialects.shared.triton import encodings as kinds
from mlir_ir.dialects.shared.triton.encodings import field, kind_of, rank_of, row_major
from mlir_ir.dialects.shared.triton.linear import LinearLayout, Tile, part_of_a_block, powers_below
from mlir_ir.findings import UnreadableError
from mlir_ir.model.term import Term
from mlir_ir.model.types import Shape

INPUTS = ("offset", "block")
# The most that the copy engine moves along one dimension.
_LONGEST_BOX = 256


def memory_layout(encoding: Term, shape: Shape) -> LinearLayout:
    """An offset counts elements, and leaves out any padding."""
    build = _LAYOUTS.get(kind_of(encoding))
    if build is None or rank_of(encoding) != len(shape):
        raise UnreadableError
    return build(encoding, shape)


def swizzled_width(encoding: Term) -> int:
    """How many elements of an NVMMA layout fill one swizzled row; 0 if it is not swizzled."""
    width = 8 * field(encoding, "swizzlingByteWidth") // field(encoding, "elementBitWidth")
    return int(width // 2 if field(encoding, "fp4Padded") else width)


def _swizzled(encoding: Term, shape: Shape) -> LinearLayout:
    """Each row moves its vectors by an exclusive or with its phase."""
    order, blocks = field(encoding, "order"), field(encoding, "CGALayout")
    vector, period, phases = (field(encoding, it) for it in ("vec", "perPhase", "maxPhase"))
    part, tile = part_of_a_block(shape, blocks), Tile(len(shape), INPUTS)
    tile.grow(part, order[:1])
    for row in powers_below(part[order[1]]) if len(shape) > 1 else ():
        if not period or not phases:
            raise UnreadableError
        phase = row // period % phases
        if kind_of(encoding) == kinds.ROTATING:
            phase ^= row // (period * phases) % phases
        steps = {order[1]: row, order[0]: vector * phase % part[order[0]]}
        tile.bases["offset"].append(tuple(steps.get(dim, 0) for dim in range(len(shape))))
        tile.shape[order[1]] *= 2
    return tile.covering(shape, order, blocks)


def _nvmma(encoding: Term, shape: Shape) -> LinearLayout:
    """Memory is a row of boxes, each of which is one copy of the copy engine."""
    rank, blocks = len(shape), field(encoding, "CGALayout")
    transposed = field(encoding, "transposed")
    if transposed and rank != 2:
        raise UnreadableError
    # The dimensions as they lie in a box, with the contiguous one last.
    stored = [1, 0] if transposed else list(range(rank))
    part = part_of_a_block(shape, blocks)
    box = [min(part[dim], _LONGEST_BOX) for dim in stored]
    if field(encoding, "swizzlingByteWidth"):
        box[-1] = swizzled_width(encoding)
        if rank < 2 or prod(box[:-1]) < 8 or not 0 < box[-1] <= part[stored[-1]]:
            raise UnreadableError
        layout = _swizzled_box(encoding, prod(box[:-1]), box[-1]).reshaped(box)
    else:
        if field(encoding, "fp4Padded"):
            box[-1] = min(box[-1], _LONGEST_BOX // 2)
        plain = Tile(rank, INPUTS)
        plain.grow(box, row_major(rank))
        layout = plain.layout()
    tile = Tile(rank, INPUTS)
    tile.arrange(**layout.transposed(stored).bases)
    return tile.covering(shape, range(rank), blocks)


def _swizzled_box(encoding: Term, rows: int, columns: int) -> LinearLayout:
    """Vectors of 16 bytes trade places by bits 7 to 9 of their address."""
    row_bytes, padded = field(encoding, "swizzlingByteWidth"), field(encoding, "fp4Padded")
    vector = 128 // field(encoding, "elementBitWidth")

    def column(slot: int) -> int:
        """Padding leaves the second half of every 16 slots empty."""
        return slot // 16 * 8 + slot % 8 if padded else slot

    bases = [(0, column(slot)) for slot in powers_below(columns * (2 if padded else 1))]
    for row in powers_below(rows):
        bases.append((row, column(vector * (row % 8 * row_bytes // 128))))
    return LinearLayout((rows, columns), {"offset": tuple(bases)})


def _spelt_out(encoding: Term, shape: Shape) -> LinearLayout:
    layout = LinearLayout.spanning({name: field(encoding, name) for name in INPUTS}, len(shape))
    if layout.shape != shape:
        raise UnreadableError
    return layout


def _tensor_memory(encoding: Term, shape: Shape) -> LinearLayout:
    """Tensor memory has 128 rows. A column counts elements here, and not its 32-bit cells."""
    blocks, rows = field(encoding, "CGALayout"), field(encoding, "blockM")
    part, paired = part_of_a_block(shape, blocks), field(encoding, "twoCTAs")
    columns = min(field(encoding, "blockN"), part[1])
    tile = Tile(2, ("column", "row", "block"))
    tile.repeat("column", field(encoding, "colStride") << field(encoding, "fp4Padded"), None)
    tile.repeat("column", columns, 1)
    tile.repeat("row", rows, 0)
    if rows == 64 and paired and tile.bases["column"]:
        tile.bases["row"].append(tile.bases["column"].pop())
    elif rows == 64:
        # A block fills 16 of every 32 rows, and the next block the other 16.
        tile.repeat("row", 2, 0 if part[0] > rows else 1 if part[1] > columns else None)
        tile.bases["row"].insert(4, tile.bases["row"].pop())
    return tile.covering(shape, (0, 1), blocks)


_LAYOUTS: dict[str, Callable[[Term, Shape], LinearLayout]] = {
    kinds.SWIZZLED: _swizzled,
    kinds.ROTATING: _swizzled,
    kinds.NVMMA: _nvmma,
    kinds.PADDED: _spelt_out,
    kinds.SHARED_LINEAR: _spelt_out,
    kinds.TMEM: _tensor_memory,
}
