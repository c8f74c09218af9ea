"""The branches: what each passes to its successors, and the case lists of two of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm.type_syntax import sized_integer
from mlir_ir.dialects.shared import branches
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DenseArrayAttr, integers
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form, Operand, Successor, written_types
from mlir_ir.model.term import differ
from mlir_ir.model.types import I32, IntegerType, VectorType
from mlir_ir.ods.groups import split
from mlir_ir.ods.hooks import forwards, parses_directive, prints_directive, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

Target = tuple[Successor, list[Operand]]


def _segments(form: Form, group: str, sizes: str, count: int) -> Sequence[Sequence[Operand] | None]:
    groups = split(form.group(group), static_list(form, sizes))
    return groups if len(groups) == count else [None] * count


forwards("llvm.br")(branches.branch_operands)
forwards("llvm.cond_br")(branches.conditional_operands)


@forwards("llvm.invoke")
def invoke_operands(form: Form) -> Sequence[Sequence[Operand]]:
    return [form.group("normalDestOperands"), form.group("unwindDestOperands")]


@forwards("llvm.switch")
def switch_operands(form: Form) -> Sequence[Sequence[Operand] | None]:
    cases = _segments(form, "caseOperands", "case_operand_segments", len(form.successors) - 1)
    return [form.group("defaultOperands"), *cases]


@forwards("llvm.indirectbr")
def indirect_operands(form: Form) -> Sequence[Sequence[Operand] | None]:
    return _segments(form, "succOperands", "indbr_operand_segments", len(form.successors))


def _set_targets(
    parser: OpParser, targets: Sequence[Target], variables: Sequence[Variable], sizes: str
) -> None:
    successors, operands, types = variables
    passed = [operand for _, group in targets for operand in group]
    parser.set(successors, [successor for successor, _ in targets])
    parser.set(operands, passed)
    parser.set(types, written_types(passed))
    parser.set_attribute(sizes, DenseArrayAttr(I32, [len(group) for _, group in targets]))


def _print_targets(
    printer: OpPrinter, prefixes: Sequence[str], variables: Sequence[Variable], sizes: str
) -> None:
    labels = printer.get(variables[0])
    counts = integers(printer.attr(sizes, DenseArrayAttr)) or [0] * len(labels)
    groups = split(printer.get(variables[1]), counts)
    printer.write("[")
    for index, (prefix, label, group) in enumerate(zip(prefixes, labels, groups, strict=True)):
        printer.write(", " if index else "", prefix)
        printer.successor_with_operands(label, group)
    printer.write("]")


@parses_directive("llvm.SwitchOpCases")
def parse_cases(parser: OpParser, flag: Variable, values: Variable, *variables: Variable) -> None:
    numbers: list[int] = []

    def case() -> Target:
        numbers.append(sized_integer(parser, 64, signed=True))
        parser.expect(":")
        return parser.successor_with_operands()

    start, type_ = parser.start, parser.get(flag)[0].type
    _set_targets(parser, parser.delimited("[]", case), variables, "case_operand_segments")
    if numbers and isinstance(type_, IntegerType):
        attribute = DenseElementsAttr(VectorType([len(numbers)], type_), str(numbers))
        parser.set(values, attribute, parser.since(start))


@prints_directive("llvm.SwitchOpCases")
def print_cases(printer: OpPrinter, _: Variable, values: Variable, *variables: Variable) -> None:
    attribute = printer.attr(values.name, DenseElementsAttr)
    prefixes = [f"{int(number)}: " for number in attribute.expanded()] if attribute else []
    _print_targets(printer, prefixes, variables, "case_operand_segments")


@parses_directive("llvm.IndirectBrOpSucessors")
def parse_destinations(parser: OpParser, _: Variable, *variables: Variable) -> None:
    targets = parser.delimited("[]", parser.successor_with_operands)
    _set_targets(parser, targets, variables, "indbr_operand_segments")


@prints_directive("llvm.IndirectBrOpSucessors")
def print_destinations(printer: OpPrinter, _: Variable, *variables: Variable) -> None:
    prefixes = [""] * len(printer.draft.successors)
    _print_targets(printer, prefixes, variables, "indbr_operand_segments")


@verifies("llvm.switch")
def each_case_has_a_value(form: Form) -> Iterator[Finding]:
    values, at = form.attr("case_values", DenseElementsAttr), form.at("case_values")
    if values is None and "case_values" in form.attributes:
        return
    count, cases, flag = values.type.size if values else 0, form.successors[1:], form.operands[0]
    if count != len(cases):
        message = f"this has {counted(count, 'case value')} for {counted(len(cases), 'case')}"
        yield Finding("count-mismatch", at, message)
    elif values and differ(values.type.element, flag.type):
        message = f"the case values are {values.type.element}, but the switch is on {flag.type}"
        yield Finding("type-mismatch", at, message)
