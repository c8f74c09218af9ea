"""How an op's flat operands, results, regions and successors divide into its named groups."""

from collections.abc import Sequence
from typing import TypeVar

from mlir_ir.model.definitions import Field

T = TypeVar("T")

OPERAND_SEGMENTS = "operandSegmentSizes"
RESULT_SEGMENTS = "resultSegmentSizes"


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
