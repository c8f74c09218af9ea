"""The hand-written syntax of the amdgpu dialect."""

from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.types import I32
from mlir_ir.ods.hooks import parses_directive, prints_directive
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.printer import OpPrinter


@parses_directive("amdgpu.MNKDimensionList")
def parse_matrix_sizes(parser: OpParser, *names: Variable) -> None:
    start = parser.start
    sizes = parser.dimensions(dynamic=False, trailing_x=False)
    if len(sizes) != len(names):
        message = f"this needs the three sizes MxNxK, but has {len(sizes)}"
        parser.fail("count-mismatch", parser.since(start), message)
    for name, size in zip(names, sizes, strict=True):
        parser.set(name, IntegerAttr(size, I32), parser.since(start))


@prints_directive("amdgpu.MNKDimensionList")
def print_matrix_sizes(printer: OpPrinter, *names: Variable) -> None:
    printer.write("x".join(str(printer.get(name).value) for name in names))
