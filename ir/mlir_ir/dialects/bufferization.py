"""The bufferization dialect."""

from collections.abc import Iterator

from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, INDEX, shape_of
from mlir_ir.ods.hooks import parses, verifies
from mlir_ir.ods.parser.op import OpParser


@parses("bufferization.alloc_tensor")
def parse_alloc_tensor(parser: OpParser) -> None:
    parser.add_operands("dynamic_sizes", parser.delimited("()", parser.operand), INDEX)
    copied = []
    if parser.accept("copy"):
        parser.expect("(")
        copied = [parser.operand()]
        parser.expect(")")
    if parser.accept("size_hint"):
        parser.expect("=")
        parser.add_operands("size_hint", [parser.operand()], INDEX)
    parser.attr_dict()
    parser.expect(":")
    result = parser.typed()
    parser.add_operands("copy", copied, [result] * len(copied))
    parser.add_results("result", [result])


@verifies("bufferization.alloc_tensor")
def dynamic_sizes_come_from_operands_or_the_copy(form: Form) -> Iterator[Finding]:
    sizes, type_ = form.group("dynamic_sizes"), form.result.type
    if form.group("copy"):
        if sizes:
            yield Finding("count-mismatch", sizes[0], "a copy takes its sizes from what it copies")
    elif len(sizes) != (needed := shape_of(type_).count(DYNAMIC)):
        message = f"{type_} needs {counted(needed, 'dynamic size')}, but has {len(sizes)}"
        yield Finding("count-mismatch", form.result, message)
