"""What a sparse encoding says: its levels, and the map from dimensions to them."""

from collections.abc import Sequence
from typing import NamedTuple

from mlir_ir.findings import UnreadableError
from mlir_ir.model.affine import AffineExpr, AffineMapAttr, dim
from mlir_ir.model.attributes import Attribute, DialectAttr
from mlir_ir.model.term import Term, listed
from mlir_ir.model.types import DYNAMIC, INDEX, DialectType, IntegerType, TensorType, Type

ENCODING = "sparse_tensor.encoding"
PROPERTIES = ("nonunique", "nonordered", "soa")


class Level(NamedTuple):
    """`sizes` are the n and m of `structured[n, m]`."""

    format: str
    properties: frozenset[str] = frozenset()
    sizes: tuple[int, ...] = ()

    @property
    def has_positions(self) -> bool:
        return self.format in ("compressed", "loose_compressed")

    @property
    def has_coordinates(self) -> bool:
        return self.format not in ("dense", "batch")

    def __str__(self) -> str:
        sizes = f"[{listed(self.sizes)}]" if self.sizes else ""
        properties = listed(each for each in PROPERTIES if each in self.properties)
        return self.format + sizes + (f"({properties})" if properties else "")


class Encoding(NamedTuple):
    """A width of 0 stands for index."""

    levels: tuple[Level, ...]
    map: AffineMapAttr
    slices: tuple[Attribute, ...] = ()
    position_width: int = 0
    coordinate_width: int = 0
    explicit: Attribute | None = None
    implicit: Attribute | None = None

    @property
    def position_type(self) -> Type:
        return IntegerType(self.position_width) if self.position_width else INDEX

    @property
    def coordinate_type(self) -> Type:
        return IntegerType(self.coordinate_width) if self.coordinate_width else INDEX

    def is_interleaved(self, place: int) -> bool:
        """Whether a level keeps its coordinates in the buffer of the level before it."""
        level = self.levels[place]
        return level.format == "singleton" and "soa" not in level.properties

    @property
    def coo_start(self) -> int | None:
        """The first of the levels that share one buffer of coordinates."""
        for place, level in enumerate(self.levels):
            if level.format == "singleton":
                return place - 1 if self.is_interleaved(place) else None
        return None

    @property
    def is_coo(self) -> bool:
        first, *others = self.levels
        singletons = all(each.format == "singleton" for each in others)
        return first.has_positions and singletons and "nonunique" not in self.levels[-1].properties

    def level_shape(self, shape: Sequence[int]) -> list[int]:
        if self.map.symbols:
            raise UnreadableError
        return [_level_size(each, shape) for each in self.map.results]

    def attribute(self) -> DialectAttr:
        symbols = listed(f"s{each}" for each in range(self.map.symbols))
        slices = [f" : {each}" for each in self.slices] or [""] * self.map.dims
        dimensions = listed(f"d{place}{each}" for place, each in enumerate(slices))
        levels = listed(f"{a} : {b}" for a, b in zip(self.map.results, self.levels, strict=True))
        entries = {
            "map": (f"[{symbols}]" if symbols else "") + f"({dimensions}) -> ({levels})",
            "posWidth": self.position_width,
            "crdWidth": self.coordinate_width,
            "explicitVal": self.explicit,
            "implicitVal": self.implicit,
        }
        body = listed(f"{key} = {value}" for key, value in entries.items() if value)
        return DialectAttr(ENCODING, f"#{ENCODING}<{{ {body} }}>", self._asdict())


def encoding_of(term: Term | None) -> Encoding:
    """That of a tensor or of one of the dialect's types, or the attribute's own."""
    if isinstance(term, TensorType):
        term = term.encoding
    elif isinstance(term, DialectType):
        term = term.params.get("encoding")
    if not isinstance(term, DialectAttr) or term.name != ENCODING:
        raise UnreadableError
    return Encoding(**term.params)


def _level_size(expression: AffineExpr, shape: Sequence[int]) -> int:
    if all(shape[each.value] != DYNAMIC for each in expression.walk() if each.kind == "dim"):
        last = expression.evaluate([size - 1 for size in shape])
        return DYNAMIC if last is None else last + 1
    return expression.operands[1].value if expression.kind == "mod" else DYNAMIC


def block_sizes(map_: AffineMapAttr) -> dict[int, int] | None:
    """For each dimension that is split by a floordiv and then a mod, the size of its blocks.

    None if the map does anything else but keep dimensions, or splits none.
    """
    divisors: dict[int, int] = {}
    blocks: dict[int, int] = {}
    for result in map_.results:
        base, size = result, 0
        if result.kind in ("floordiv", "mod"):
            base, size = result.operands[0], result.operands[1].as_constant or 0
        if base.kind != "dim" or (result.operands and size <= 0):
            return None
        if result.kind == "mod" and divisors.get(base.value) == size:
            blocks[base.value] = size
        elif result.kind == "mod" or base.value in divisors:
            return None
        else:
            divisors[base.value] = size
    return blocks or None


def inverse(map_: AffineMapAttr) -> list[AffineExpr] | None:
    """The dimensions in terms of the levels. As in MLIR, those that are split come last."""
    if map_.is_permutation():
        return [dim(map_.result_dims.index(each)) for each in range(map_.dims)]
    blocks = None if map_.symbols else block_sizes(map_)
    if blocks is None:
        return None
    level = {result: dim(place) for place, result in enumerate(map_.results)}
    kept = [level[result] for result in map_.results if result.kind == "dim"]
    split = sorted(blocks.items())
    return kept + [level[dim(it) // size] * size + level[dim(it) % size] for it, size in split]
