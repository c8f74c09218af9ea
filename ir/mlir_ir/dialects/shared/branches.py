"""The branches that cf, llvm and spirv have in common, which differ only in their names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import parse_int64, static_list
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import DenseArrayAttr, integer_value
from mlir_ir.model.elements import DenseElementsAttr, ElementsAttr
from mlir_ir.model.form import Form, Operand, written_types
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import I32, IntegerType, OpaqueType, VectorType
from mlir_ir.ods.groups import split

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable

CASE_SEGMENTS = "case_operand_segments"


def branch_operands(form: Form) -> Sequence[Sequence[Operand]]:
    return [form.operands]


def conditional_operands(form: Form) -> Sequence[Sequence[Operand]]:
    return [form.group("trueDestOperands"), form.group("falseDestOperands")]


def switch_operands(form: Form) -> Sequence[Sequence[Operand] | None]:
    _, default, passed = form.operand_groups.values()
    cases = split(passed, static_list(form, CASE_SEGMENTS))
    if len(cases) != len(form.successors) - 1:
        return [None] * len(form.successors)
    return [default, *cases]


def parse_cases(
    parser: OpParser, flag: Variable, *variables: Variable, result_numbers: bool = False
) -> None:
    """`result_numbers` lets the default be passed a value such as `%pair#1`."""
    first, first_operands, _, numbers, others, other_operands, _ = (it.name for it in variables)

    def set_operands(group: str, operands: Sequence[Operand]) -> None:
        parser.operands[group] = operands
        parser.types[group] = written_types(operands)

    written = parser.get(flag)[0]
    if isinstance(written.type, OpaqueType):
        raise UnreadableError
    if not isinstance(written.type, IntegerType):
        parser.fail(
            "invalid-type", written.span, f"the flag must be an integer, not {written.type}"
        )
    parser.expect("default")
    parser.expect(":")
    default, passed = parser.successor_with_operands()
    numbered = next((it for it in passed if "#" in parser.text[slice(*it.span)]), None)
    if numbered and not result_numbers:
        message = "the default of a switch cannot be passed a value with a result number"
        parser.fail("syntax-error", numbered.span, message)
    parser.successors[first] = [default]
    set_operands(first_operands, passed)
    values, cases = [], []
    while parser.accept(","):
        values.append(integer_value(parse_int64(parser), written.type))
        parser.expect(":")
        cases.append(parser.successor_with_operands())
    parser.successors[others] = [successor for successor, _ in cases]
    set_operands(other_operands, [operand for _, operands in cases for operand in operands])
    parser.set_attribute(
        CASE_SEGMENTS, DenseArrayAttr(I32, [len(operands) for _, operands in cases])
    )
    if values:
        vector = VectorType([len(values)], written.type)
        parser.set_attribute(numbers, DenseElementsAttr(vector, f"[{listed(values)}]"))


def one_value_of_the_flags_type_for_each_case(form: Form) -> Iterator[Finding]:
    name = "case_values" if form.name == "cf.switch" else "literals"
    values, flag = form.attr(name, ElementsAttr), form.operands[0].type
    at, cases = form.at(name), len(form.successors) - 1
    sizes, passed = static_list(form, CASE_SEGMENTS), len([*form.operand_groups.values()][-1])
    if sum(sizes) != passed:
        message = f"{CASE_SEGMENTS} adds up to {sum(sizes)}, but the cases are passed {passed}"
        yield Finding("count-mismatch", form.at(CASE_SEGMENTS), message)
    elif values and differ(values.type.element, flag):
        message = f"the case values are {values.type.element}, but the flag is {flag}"
        yield Finding("type-mismatch", at, message)
    elif values and values.type.size != cases:
        message = (
            f"this has {counted(values.type.size, 'case value')}, but {counted(cases, 'case')}"
        )
        yield Finding("count-mismatch", at, message)
