"""The linear layout that each layout of a tensor in registers stands for."""

from collections.abc import Callable
from typing import NamedTuple

from mlir_ir.dialects.shared.triton import encodings as kinds
from mlir_ir.dialects.shared.triton.encodings import field, is_hopper, kind_of, rank_of, row_major
from mlir_ir.dialects.shared.triton.linear import Bases, LinearLayout, Tile
from mlir_ir.findings import UnreadableError
from mlir_ir.model.term import Term
from mlir_ir.model.types import Shape

INPUTS = ("register", "lane", "warp", "block")
_WAVE = 64


class _Operand(NamedTuple):
    """An operand of a product: `k` is its contracted dimension and `kept` its other one."""

    parent: Term
    side: int
    width: int
    k: int
    kept: int

    @property
    def order(self) -> list[int]:
        return [self.k, self.kept, *row_major(min(self.k, self.kept))]

    def projected(self, bases: Bases) -> Bases:
        """Places that differ along the result's other dimension need the same operand."""
        return tuple((*basis[: self.k], 0, *basis[self.k + 1 :]) for basis in bases)

    def covering(self, tile: Tile, shape: Shape, order: list[int]) -> LinearLayout:
        return tile.covering(shape, order, self.projected(field(self.parent, "CGALayout")))


def register_layout(encoding: Term, shape: Shape) -> LinearLayout:
    build = _LAYOUTS.get(kind_of(encoding))
    if build is None or rank_of(encoding) != len(shape):
        raise UnreadableError
    return build(encoding, shape)


def _blocked(encoding: Term, shape: Shape) -> LinearLayout:
    tile, order = Tile(len(shape), INPUTS), field(encoding, "order")
    tile.repeat_each("register", field(encoding, "sizePerThread"), order)
    tile.repeat_each("lane", field(encoding, "threadsPerWarp"), order)
    tile.repeat_each("warp", field(encoding, "warpsPerCTA"), order)
    return tile.covering(shape, order, field(encoding, "CGALayout")).without_repeated_registers()


def _slice(encoding: Term, shape: Shape) -> LinearLayout:
    dim = field(encoding, "dim")
    parent = register_layout(field(encoding, "parent"), (*shape[:dim], 1, *shape[dim:]))
    kept = [each for each in range(len(parent.shape)) if each != dim]
    return parent.transposed(kept).without_repeated_registers()


def _linear(encoding: Term, shape: Shape) -> LinearLayout:
    tile = Tile(len(shape), INPUTS)
    tile.arrange(**{name: field(encoding, name) for name in INPUTS})
    moved = [dim for basis in tile.bases["register"] for dim, step in enumerate(basis) if step]
    tile.grow(shape, dict.fromkeys(moved + row_major(len(shape))))
    layout = tile.layout().clipped(shape)
    pairs = zip(layout.bases["register"], tile.bases["register"], strict=True)
    return layout.with_registers(now for now, before in pairs if any(now) or not any(before))


def _matrix(rank: int) -> tuple[int, int]:
    """The dimensions of the rows and of the columns."""
    if rank not in (2, 3):
        raise UnreadableError
    return rank - 2, rank - 1


def _instruction(encoding: Term, length: int) -> Shape:
    sizes = tuple(field(encoding, "instrShape"))
    if len(sizes) < length or 0 in sizes:
        raise UnreadableError
    return sizes


def _fragment(rank: int, width: int, inner: tuple[int, int], outer: tuple[int, int]) -> Tile:
    """One warp's part in an NVIDIA product. `inner` and `outer` are a dimension and its size."""
    tile = Tile(rank, INPUTS)
    tile.repeat("register", width, inner[0])
    tile.repeat("lane", 4, inner[0])
    tile.repeat("lane", 8, outer[0])
    tile.repeat("register", outer[1] // 8, outer[0])
    tile.repeat("register", inner[1] // (4 * width), inner[0])
    return tile


def _mma_warps(tile: Tile, encoding: Term, shared: int | None = None) -> None:
    order = row_major(len(tile.shape))
    if is_hopper(encoding):
        order[:2] = order[1], order[0]
    tile.repeat_each("warp", field(encoding, "warpsPerCTA"), order, shared)


def _mma(encoding: Term, shape: Shape) -> LinearLayout:
    rank = len(shape)
    (m, n), sizes = _matrix(rank), _instruction(encoding, rank)
    tile = _fragment(rank, 2, (n, sizes[n]), (m, sizes[m]))
    _mma_warps(tile, encoding)
    return tile.covering(shape, row_major(rank), field(encoding, "CGALayout"))


def _mfma_tiles(encoding: Term, rank: int) -> Shape:
    tiles = tuple(field(encoding, "tilesPerWarp")) or (1,) * rank
    if len(tiles) < rank:
        raise UnreadableError
    return tiles


def _mfma(encoding: Term, shape: Shape) -> LinearLayout:
    rank = len(shape)
    (m, n), (rows, columns, *_) = _matrix(rank), _instruction(encoding, 2)
    warps, tiles = field(encoding, "warpsPerCTA"), _mfma_tiles(encoding, rank)
    down, across, width = (n, m, rows) if field(encoding, "isTransposed") else (m, n, columns)
    height = 1 if field(encoding, "elementBitWidth") == 64 else 4
    tile = Tile(rank, INPUTS)
    tile.repeat("register", height, down)
    tile.repeat("lane", width, across)
    tile.repeat("lane", _WAVE // width, down)
    tile.repeat("register", rows * columns // (_WAVE * height), down)
    for dim in row_major(rank):
        tile.repeat("register", tiles[dim] if dim >= m else 1, dim)
        tile.repeat("warp", warps[dim], dim)
        if dim == n:
            tile.grow(shape, [n])
    return tile.covering(shape, row_major(rank), field(encoding, "CGALayout"))


def _wmma(encoding: Term, shape: Shape) -> LinearLayout:
    rank = len(shape)
    down, across = _matrix(rank)[:: -1 if field(encoding, "isTranspose") else 1]
    tile = Tile(rank, INPUTS)
    tile.repeat("lane", 16, across)
    if field(encoding, "version") == 1:
        tile.repeat("lane", 2, down)
        tile.repeat("register", 8, down)
    else:
        tile.repeat("register", 8, down)
        tile.repeat("lane", 2, down)
        tile.repeat("register", _instruction(encoding, 3)[0] // 16, down)
    tile.arrange(**dict(field(encoding, "ctaLayout")))
    return tile.covering(shape, row_major(rank), field(encoding, "CGALayout"))


def _operand(encoding: Term, shape: Shape) -> LinearLayout:
    parent, side = field(encoding, "parent"), field(encoding, "opIdx")
    k, kept = _matrix(len(shape))[:: 1 if side else -1]
    operand = _Operand(parent, side, field(encoding, "kWidth"), k, kept)
    return _OPERANDS[kind_of(parent)](operand, shape)


def _blocked_operand(operand: _Operand, shape: Shape) -> LinearLayout:
    """Without a matrix unit, a thread needs whole rows of the left and columns of the right."""
    parent, k = operand.parent, operand.k
    tile, order = Tile(len(shape), INPUTS), field(parent, "order")
    sizes = list(field(parent, "sizePerThread"))
    sizes[k] = shape[k]
    tile.repeat_each("register", sizes, order)
    tile.repeat_each("lane", field(parent, "threadsPerWarp"), order, k)
    tile.repeat_each("warp", field(parent, "warpsPerCTA"), order, k)
    return operand.covering(tile, shape, order)


def _mma_operand(operand: _Operand, shape: Shape) -> LinearLayout:
    rank = len(shape)
    rows = _instruction(operand.parent, rank)[rank - 2]
    depth = operand.width * (4 if rows == 8 else 8)
    kept = 8 if operand.side else rows
    tile = _fragment(rank, operand.width, (operand.k, depth), (operand.kept, kept))
    _mma_warps(tile, operand.parent, operand.k)
    return operand.covering(tile, shape, operand.order)


def _mfma_operand(operand: _Operand, shape: Shape) -> LinearLayout:
    parent, rank = operand.parent, len(shape)
    kept = _instruction(parent, 2)[operand.side]
    tile = Tile(rank, INPUTS)
    tile.repeat("register", operand.width, operand.k)
    tile.repeat("lane", kept, operand.kept)
    tile.repeat("lane", _WAVE // kept, operand.k)
    tile.repeat("register", 16 if kept == _WAVE else 1, operand.k)
    tile.grow(shape, [operand.k])
    tile.repeat("register", _mfma_tiles(parent, rank)[operand.kept], operand.kept)
    tile.repeat_each("warp", field(parent, "warpsPerCTA"), row_major(rank), operand.k)
    return tile.covering(shape, operand.order, field(parent, "CGALayout"))


def _wmma_operand(operand: _Operand, shape: Shape) -> LinearLayout:
    parent = operand.parent
    sizes, grid = _instruction(parent, 3), dict(field(parent, "ctaLayout"))
    tile = Tile(len(shape), INPUTS)
    tile.repeat("register", operand.width, operand.k)
    tile.repeat("lane", 16, operand.kept)
    tile.repeat("lane", 2, None if field(parent, "version") == 1 else operand.k)
    tile.repeat("register", sizes[2] // (2 * operand.width), operand.k)
    tile.repeat("register", sizes[operand.side ^ field(parent, "isTranspose")] // 16, operand.kept)
    registers = [basis for basis in operand.projected(grid["register"]) if any(basis)]
    tile.arrange(register=registers, warp=operand.projected(grid["warp"]))
    return operand.covering(tile, shape, operand.order)


_LAYOUTS: dict[str, Callable[[Term, Shape], LinearLayout]] = {
    kinds.BLOCKED: _blocked,
    kinds.SLICE: _slice,
    kinds.LINEAR: _linear,
    kinds.GENERIC_LINEAR: _linear,
    kinds.MMA: _mma,
    kinds.MFMA: _mfma,
    kinds.WMMA: _wmma,
    kinds.OPERAND: _operand,
}
_OPERANDS: dict[str, Callable[[_Operand, Shape], LinearLayout]] = {
    kinds.BLOCKED: _blocked_operand,
    kinds.MMA: _mma_operand,
    kinds.MFMA: _mfma_operand,
    kinds.WMMA: _wmma_operand,
}
