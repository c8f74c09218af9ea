"""The ops that read, write or prefetch one element."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.memory import (
    index_count_fault,
    parse_memref_type,
    parse_prefetch_hints,
)
from mlir_ir.dialects.shared.regions import ends_with, entry_arguments_match, is_absent
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import INDEX, FloatType, IntegerType
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

# MLIR lets the other kinds, assign, maxnumf and minnumf, take either.
_FLOAT_KINDS = frozenset(("addf", "mulf", "maximumf", "minimumf"))
_INTEGER_KINDS = frozenset(("addi", "muli", "andi", "ori", "xori", "maxs", "maxu", "mins", "minu"))
# An op with one of these may be free of effects, depending on its operands or its regions.
_MAYBE_WITHOUT_EFFECTS = ("MemoryEffectOpInterface", "HasRecursiveMemoryEffects")


@verifies("memref.load", "memref.store", "memref.prefetch", "memref.atomic_rmw")
@verifies("memref.generic_atomic_rmw", since="23")
def one_index_for_each_dimension(form: Form) -> Iterator[Finding]:
    if fault := index_count_fault(form.operand("memref"), len(form.group("indices"))):
        yield fault


def _parse_element(parser: OpParser) -> None:
    parser.operands["memref"] = [parser.operand()]
    parser.add_operands("indices", parser.delimited("[]", parser.operand), INDEX)


@parses("memref.prefetch")
def parse_prefetch(parser: OpParser) -> None:
    _parse_element(parser)
    parse_prefetch_hints(parser)
    parser.expect(":")
    parser.resolve(parser.operands["memref"], [parser.typed()])


@verifies("memref.atomic_rmw")
def kind_suits_the_value(form: Form) -> Iterator[Finding]:
    kind, value = case(form, "kind"), form.operand("value")
    if kind in _FLOAT_KINDS and isinstance(value.type, IntegerType):
        yield Finding("invalid-type", value, f"{kind} needs a float, but the value is {value.type}")
    elif kind in _INTEGER_KINDS and isinstance(value.type, FloatType):
        yield Finding(
            "invalid-type", value, f"{kind} needs an integer, but the value is {value.type}"
        )


@parses("memref.generic_atomic_rmw")
def parse_generic_atomic(parser: OpParser) -> None:
    _parse_element(parser)
    parser.expect(":")
    typed, memref = parse_memref_type(parser)
    parser.resolve(parser.operands["memref"], [typed])
    parser.add_results("result", [memref.element])
    parser.regions["atomic_body"] = [parser.region()]
    parser.attr_dict()


@verifies_in_context("memref.generic_atomic_rmw")
def atomic_body_maps_the_element_to_a_new_one(op: Operation, _: Context) -> Iterator[Finding]:
    body = op.regions[0]
    if is_absent(body):
        yield Finding("invalid-region", None, "the body is empty, but must take the element")
        return
    if faults := list(entry_arguments_match(body, [op.form.result.type], "the update passes")):
        yield from faults
    # Although the op declares an implicit terminator, its syntax does not add one.
    elif not op.form.generic and ends_with(body) == "":
        last = body.blocks[0].operations[-1:] or [op]
        message = "the body must end with memref.atomic_yield"
        yield Finding("missing-terminator", None, message, owner=last[0])


@verifies_in_context("memref.generic_atomic_rmw")
def atomic_body_has_no_effects(op: Operation, _: Context) -> Iterator[Finding]:
    for inner in op.regions[0].walk():
        if inner.form.valid and not any(map(inner.form.has_trait, _MAYBE_WITHOUT_EFFECTS)):
            message = f"{inner.name} may have side effects, so it cannot be in an atomic update"
            yield Finding("wrong-parent", None, message, owner=inner)


@verifies_in_context("memref.atomic_yield")
def atomic_yield_has_the_element_type(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent and parent.name == "memref.generic_atomic_rmw" and parent.form.valid:
        element = [parent.form.result.type]
        yield from types_match(op.form.operands, element, "yielded value", "the memref holds")
