"""The cf dialect."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared import branches
from mlir_ir.model.attributes import DenseArrayAttr, integers
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.ods.groups import split
from mlir_ir.ods.hooks import forwards, parses_directive, prints_directive, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import Variable
    from mlir_ir.ods.printer import OpPrinter

forwards("cf.br")(branches.branch_operands)
forwards("cf.cond_br")(branches.conditional_operands)
forwards("cf.switch")(branches.switch_operands)
parses_directive("cf.SwitchOpCases")(branches.parse_cases)
parses_directive("cf.SwitchOpCases", since="main")(
    partial(branches.parse_cases, result_numbers=True)
)
verifies("cf.switch")(branches.one_value_of_the_flags_type_for_each_case)


@prints_directive("cf.SwitchOpCases")
def print_cases(printer: OpPrinter, *_: Variable) -> None:
    values, sizes = (
        printer.attr("case_values", DenseElementsAttr),
        printer.attr(branches.CASE_SEGMENTS, DenseArrayAttr),
    )
    default, *labels = printer.draft.successors
    printer.write("  default: ")
    printer.successor_with_operands(default, printer.operands("defaultOperands"))
    passed = split(printer.operands("caseOperands"), integers(sizes) or [0] * len(labels))
    for value, label, operands in zip(
        values.expanded() if values else (), labels, passed, strict=True
    ):
        printer.write(",\n  ", value, ": ")
        printer.successor_with_operands(label, operands)
    printer.write("\n")
