"""Which sparse encodings are possible, and which tensors they fit."""

from collections.abc import Iterator
from itertools import pairwise

from mlir_ir.dialects.sparse_tensor.encoding import ENCODING, block_sizes, encoding_of, inverse
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DialectAttr, FloatAttr, IntegerAttr
from mlir_ir.model.term import differ
from mlir_ir.model.types import TensorType
from mlir_ir.ods.hooks import verifies_encoding, verifies_term


def _fault(message: str) -> Finding:
    return Finding("invalid-attribute", None, message)


@verifies_term(f"#{ENCODING}")
def levels_are_in_a_possible_order(attribute: DialectAttr) -> Iterator[Finding]:
    levels = encoding_of(attribute).levels
    if not levels:
        yield _fault("a sparse encoding needs a map with at least one level")
    elif levels[0].format == "singleton":
        yield _fault("the first level cannot be a singleton")
    for before, level in pairwise(levels):
        if level.format == before.format == "singleton":
            if ("soa" in level.properties) != ("soa" in before.properties):
                yield _fault("of singleton levels in a row, all or none must be soa")
        elif level.format == "singleton" and not before.has_positions:
            yield _fault(f"a singleton level follows a compressed one, not a {before} one")
        elif level.format == "batch" and before.format != "batch":
            yield _fault(f"batch levels come first, but one follows a {before} level")
    for level in levels:
        if "soa" in level.properties and level.format != "singleton":
            yield _fault(f"a {level.format} level cannot be soa")


@verifies_term(f"#{ENCODING}", since="23")
def dense_levels_follow_unique_ones(attribute: DialectAttr) -> Iterator[Finding]:
    for before, level in pairwise(encoding_of(attribute).levels):
        if level.format == "dense" and "nonunique" in before.properties:
            yield _fault(f"a {before} level cannot be followed by a dense one")


@verifies_term(f"#{ENCODING}")
def structured_level_ends_a_dense_block(attribute: DialectAttr) -> Iterator[Finding]:
    encoding = encoding_of(attribute)
    if all(level.format != "structured" for level in encoding.levels):
        return
    *others, last = encoding.levels
    if any(level.format != "dense" for level in others):
        yield _fault("a structured level comes last, after dense levels only")
    elif encoding.map.dims != len(encoding.levels):
        size = last.sizes[1]
        if set((block_sizes(encoding.map) or {}).values()) != {size}:
            yield _fault(f"a {last} level needs a map that makes blocks of {size}")


@verifies_term(f"#{ENCODING}")
def map_can_be_undone(attribute: DialectAttr) -> Iterator[Finding]:
    encoding = encoding_of(attribute)
    dimensions, levels = encoding.map.dims, len(encoding.levels)
    ranks = f"this maps {counted(dimensions, 'dimension')} to {counted(levels, 'level')}"
    if dimensions > levels:
        yield _fault(f"{ranks}, but each dimension needs a level")
    elif not encoding.map.symbols and inverse(encoding.map) is None:
        yield _fault("the map must permute the dimensions, or split them by floordiv and mod")
    elif encoding.slices and dimensions != levels:
        yield _fault(f"{ranks}, but a slice has one level for each dimension")


@verifies_encoding(ENCODING)
def encoding_fits_its_tensor(tensor: TensorType) -> Iterator[Finding]:
    encoding = encoding_of(tensor)
    if not tensor.rank or encoding.map.dims != tensor.rank:
        dimensions = counted(encoding.map.dims, "dimension")
        message = f"this encoding is for {dimensions}, but the tensor has {tensor.rank}"
        yield Finding("rank-mismatch", None, message)
    for key, value in ("explicitVal", encoding.explicit), ("implicitVal", encoding.implicit):
        if isinstance(value, (IntegerAttr, FloatAttr)) and differ(value.type, tensor.element):
            message = f"{key} is {value}, but the tensor has {tensor.element} elements"
            yield Finding("element-type-mismatch", None, message)
    implicit = encoding.implicit
    if isinstance(implicit, (IntegerAttr, FloatAttr)) and float(implicit.value) != 0:
        yield _fault(f"implicitVal must be zero, not {implicit}")
