"""The regions with which OpenMP and OpenACC say how to make, copy and combine a variable."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.nesting import children_named
from mlir_ir.dialects.shared.regions import is_absent, on_parent
from mlir_ir.dialects.shared.type_lists import mismatch
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Region
from mlir_ir.model.types import Type


def is_present(region: Region, role: str) -> Iterator[Finding]:
    if is_absent(region):
        yield Finding("invalid-region", None, f"the {role} region is missing or empty")


def each_yield_gives(
    region: Region, terminator: str, types: Sequence[Type], role: str
) -> Iterator[Finding]:
    for end in children_named(region, terminator):
        fault = mismatch(end.form.operands, types, "yielded value", f"the {role} region gives")
        if fault and end.form.valid:
            yield on_parent(fault, end)
