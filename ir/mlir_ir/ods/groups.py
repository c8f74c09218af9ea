"""How an op's flat operands, results, regions and successors divide into its named groups."""

from collections.abc import Sequence
from typing import Final, TypeVar

from mlir_ir.model.definitions import Field, OpDef

T = TypeVar("T")

# The names under which a parser may put all of an op's operands, operand types, regions or
# successors, or all of its result types, and leave it to the reader to divide them.
ALL: Final = ""
ALL_RESULTS: Final = "->"

OPERAND_SEGMENTS: Final = "operandSegmentSizes"
RESULT_SEGMENTS: Final = "resultSegmentSizes"
# MLIR still reads the older spellings.
SEGMENT_NAMES: Final = {
    OPERAND_SEGMENTS: OPERAND_SEGMENTS,
    RESULT_SEGMENTS: RESULT_SEGMENTS,
    "operand_segment_sizes": OPERAND_SEGMENTS,
    "result_segment_sizes": RESULT_SEGMENTS,
}
_SEGMENT_TRAITS: Final = {
    "AttrSizedOperandSegments": OPERAND_SEGMENTS,
    "AttrSizedResultSegments": RESULT_SEGMENTS,
}


def segment_names(definition: OpDef) -> list[str]:
    """The attributes that give the sizes of an op's groups."""
    return [name for trait, name in _SEGMENT_TRAITS.items() if trait in definition.traits]


def even_sizes(fields: Sequence[Field], count: int) -> list[int] | None:
    """The groups' sizes when those that vary share the spare items equally; None if they cannot."""
    varying = sum(field.arity != "one" for field in fields)
    spare = count - (len(fields) - varying)
    if spare < 0 or (spare % varying if varying else spare):
        return None
    return [1 if field.arity == "one" else spare // varying for field in fields]


def split(items: Sequence[T], sizes: Sequence[int]) -> list[Sequence[T]]:
    groups, start = [], 0
    for size in sizes:
        groups.append(items[start : start + size])
        start += size
    return groups


def grouped(
    fields: Sequence[Field], items: Sequence[T], sizes: Sequence[int] | None = None
) -> dict[str, Sequence[T]] | None:
    """The items by group name, or None if there are too many or too few."""
    sizes = even_sizes(fields, len(items)) if sizes is None else sizes
    if sizes is None or len(sizes) != len(fields) or sum(sizes) != len(items):
        return None
    return {field.name: group for field, group in zip(fields, split(items, sizes), strict=True)}
