"""The bufferization dialect."""

from collections.abc import Callable, Iterator

from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, INDEX, shape_of
from mlir_ir.ods.hooks import parses, verifies
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.properties import read_discardable, read_format_properties


@parses("bufferization.alloc_tensor")
def parse_alloc_tensor(parser: OpParser) -> None:
    _parse_alloc_tensor(parser, OpParser.attr_dict)


@parses("bufferization.alloc_tensor", since="main")
def parse_alloc_tensor_with_properties(parser: OpParser) -> None:
    _parse_alloc_tensor(parser, _parse_strict_dictionaries)


def _parse_strict_dictionaries(parser: OpParser) -> None:
    assert parser.form.definition
    read_format_properties(parser, {it.name: it for it in parser.form.definition.attributes})
    if parser.token == "{":
        read_discardable(parser, strict=True)


def _parse_alloc_tensor(parser: OpParser, parse_dictionaries: Callable[[OpParser], None]) -> None:
    parser.add_operands("dynamic_sizes", parser.delimited("()", parser.operand), INDEX)
    copied = []
    if parser.accept("copy"):
        parser.expect("(")
        copied = [parser.operand()]
        parser.expect(")")
    if parser.accept("size_hint"):
        parser.expect("=")
        parser.add_operands("size_hint", [parser.operand()], INDEX)
    parse_dictionaries(parser)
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
