"""Divides flat operands, results, regions and successors among an op's groups, or says why not."""

from collections.abc import Sequence
from typing import TypeVar

from mlir_ir.findings import Span, Spanned, counted
from mlir_ir.model.attributes import Attribute, DenseArrayAttr
from mlir_ir.model.definitions import Field
from mlir_ir.ods.groups import OPERAND_SEGMENTS, SEGMENT_NAMES, grouped
from mlir_ir.ods.parser.op import OpParser

T = TypeVar("T", bound=Spanned)


def divided(
    parser: OpParser,
    noun: str,
    fields: Sequence[Field],
    items: Sequence[T],
    sizes: Sequence[int] | None = None,
) -> dict[str, Sequence[T]]:
    """`sizes` must add up to the number of items."""
    groups, name = grouped(fields, items, sizes), parser.form.name
    if groups is None:
        fixed = sum(field.arity == "one" for field in fields)
        has = f"but has {len(items)}"
        if fixed == len(fields):
            at = items[fixed].span if len(items) > fixed else None
            parser.fail("count-mismatch", at, f"{name} takes {counted(fixed, noun)}, {has}")
        if len(items) < fixed:
            message = f"{name} takes at least {counted(fixed, noun)}, {has}"
        else:
            message = f"the {noun} groups of {name} must be equal in size, {has} {noun}s"
        parser.fail("count-mismatch", None, message)
    for field in fields:
        group = groups[field.name]
        if len(group) != 1 and (field.arity == "one" or (group and field.arity == "optional")):
            takes = "one" if field.arity == "one" else "at most one"
            message = f"{name} takes {takes} {noun} as {field.name}, but has {len(group)}"
            parser.fail("count-mismatch", group[1].span if group else None, message)
    return groups


def check_segment_property(parser: OpParser, name: str, value: Attribute, span: Span) -> None:
    if _sizes(parser, name, value) is None:
        count = len(_fields(parser, name))
        message = f"{name} must be an array<i32> of {counted(count, 'size')}, but is {value}"
        parser.fail("invalid-attribute", span, message)


def take_sizes(parser: OpParser, name: str, count: int) -> Sequence[int] | None:
    """Removes the segment sizes from the op's attributes, and returns them.

    MLIR ignores malformed sizes outside `<{...}>`, so these are None like absent ones.
    """
    form, sizes, at = parser.form, None, None
    for spelling in [each for each in form.attributes if SEGMENT_NAMES.get(each) == name]:
        sizes = _sizes(parser, name, form.attributes.pop(spelling)) or sizes
        at = form.attribute_spans.pop(spelling, None)
    if sizes and min(sizes) < 0:
        parser.fail("invalid-attribute", at, f"{name} cannot have the negative size {min(sizes)}")
    if sizes and sum(sizes) != count:
        has = counted(count, "operand" if name == OPERAND_SEGMENTS else "result")
        parser.fail("count-mismatch", at, f"{name} adds up to {sum(sizes)}, but the op has {has}")
    return sizes


def required_sizes(parser: OpParser, name: str, count: int) -> Sequence[int]:
    sizes = take_sizes(parser, name, count)
    if sizes is None and count:
        groups = ", ".join(field.name for field in _fields(parser, name))
        message = f"{parser.form.name} needs {name}, an array<i32> with the sizes of {groups}"
        parser.fail("missing-attribute", None, message)
    return sizes or [0] * len(_fields(parser, name))


def _fields(parser: OpParser, name: str) -> Sequence[Field]:
    definition = parser.form.definition
    assert definition
    return definition.operands if name == OPERAND_SEGMENTS else definition.results


def _sizes(parser: OpParser, name: str, value: Attribute) -> Sequence[int] | None:
    if isinstance(value, DenseArrayAttr) and value.element.text == "i32":
        return value.values if len(value.values) == len(_fields(parser, name)) else None
    return None
