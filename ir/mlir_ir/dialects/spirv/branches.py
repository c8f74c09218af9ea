"""Branches between blocks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared import branches
from mlir_ir.dialects.spirv.tokens import parse_i32, parse_named
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, integers
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I1
from mlir_ir.ods.hooks import (
    Context,
    forwards,
    parses,
    parses_directive,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

_CONDITIONAL = "spirv.BranchConditional"
_TARGETS = ("trueTarget", "falseTarget")


def _parse_weights(parser: OpParser) -> ArrayAttr:
    parser.expect("[")
    first = parse_i32(parser)
    parser.expect(",")
    second = parse_i32(parser)
    parser.expect("]")
    return ArrayAttr((first, second))


@parses(_CONDITIONAL)
def parse_conditional(parser: OpParser) -> None:
    parser.add_operands("condition", [parser.operand()], I1)
    if parser.token == "[":
        parse_named(parser, "branch_weights", _parse_weights)
    for target in _TARGETS:
        parser.expect(",")
        successor, operands = parser.successor_with_operands()
        parser.successors[target] = [successor]
        parser.add_operands(f"{target}Operands", operands, None)


forwards("spirv.Branch")(branches.branch_operands)
forwards("spirv.Switch")(branches.switch_operands)
parses_directive("spirv.SwitchOpCases")(branches.parse_cases)
verifies("spirv.Switch")(branches.one_value_of_the_flags_type_for_each_case)


@forwards(_CONDITIONAL)
def conditional_operands(form: Form) -> Sequence[Sequence[Operand]]:
    return [form.group(f"{target}Operands") for target in _TARGETS]


@verifies(_CONDITIONAL)
def weights_are_a_ratio(form: Form) -> Iterator[Finding]:
    weights, at = integers(form.attributes.get("branch_weights")), form.at("branch_weights")
    if weights is not None and len(weights) != 2:
        message = f"this has {counted(len(weights), 'weight')}, but there are 2 targets"
        yield Finding("count-mismatch", at, message)
    elif weights == (0, 0):
        yield Finding("invalid-attribute", at, "the two weights cannot both be zero")


@verifies_in_context("spirv.Unreachable")
def entry_block_is_always_reached(op: Operation, _: Context) -> Iterator[Finding]:
    if op.parent and op.block is op.block.region.blocks[0]:
        message = "spirv.Unreachable cannot be in an entry block, which is always reached"
        yield Finding("misplaced-terminator", None, message)
