"""Switches with a region for each case."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import parse_int64, static_list
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DenseArrayAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import I64

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable


def parse_cases(parser: OpParser, cases: Variable, regions: Variable) -> None:
    values, bodies = [], []
    while parser.accept("case"):
        values.append(parse_int64(parser))
        bodies.append(parser.region())
    parser.set(cases, DenseArrayAttr(I64, values))
    parser.set(regions, bodies)


def each_case_has_its_own_value(form: Form) -> Iterator[Finding]:
    cases, bodies = static_list(form, "cases"), form.regions[1:]
    if len(cases) != len(bodies):
        message = f"this has {counted(len(cases), 'case')}, but {counted(len(bodies), 'region')}"
        yield Finding("count-mismatch", form.at("cases"), f"{message} besides the default")
        return
    seen: set[int] = set()
    for value in cases:
        if value in seen:
            yield Finding("invalid-attribute", form.at("cases"), f"case {value} is given twice")
        seen.add(value)
