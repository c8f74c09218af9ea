"""The `workgroup(...)` and `private(...)` buffers that end a kernel's region arguments."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.functions import (
    parse_attributed_argument,
    set_dictionaries,
    with_dictionaries,
)
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.attributes import DialectAttr, IntegerAttr
from mlir_ir.model.form import Argument, Form
from mlir_ir.model.operation import Value
from mlir_ir.model.types import MemRefType, Type

if TYPE_CHECKING:
    from mlir_ir.model.draft import Ref
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

COUNT = "workgroup_attributions"


def address_space(type_: Type) -> str | None:
    """A memref's `#gpu.address_space`, if its memory space is one."""
    space = type_.memory_space if isinstance(type_, MemRefType) else None
    if isinstance(space, DialectAttr) and space.name == "gpu.address_space":
        return str(space.params["value"])
    return None


def parse_attributions(parser: OpParser, with_attributes: bool) -> list[Argument]:
    workgroup = _parse_list(parser, "workgroup", with_attributes)
    # Where the count is one of the op's own attributes, it is left out if it is 0.
    definition = parser.form.definition
    if workgroup or not (definition and definition.attribute(COUNT)):
        parser.set_attribute(COUNT, IntegerAttr(len(workgroup)))
    return workgroup + _parse_list(parser, "private", with_attributes)


def _parse_list(parser: OpParser, keyword: str, with_attributes: bool) -> list[Argument]:
    if not parser.accept(keyword):
        return []
    if not with_attributes:
        return parser.delimited("()", parser.argument)
    pairs = parser.delimited("()", lambda: parse_attributed_argument(parser))
    set_dictionaries(parser, f"{keyword}_attrib_attrs", [dictionary for _, dictionary in pairs])
    return [argument for argument, _ in pairs]


def print_attributions(printer: OpPrinter, arguments: Sequence[Ref]) -> None:
    given = printer.attr(COUNT, IntegerAttr)
    count = given.value if given else 0
    for keyword, buffers in ("workgroup", arguments[:count]), ("private", arguments[count:]):
        shown = [f"{buffer.name} : {printer.spelt(buffer.type)}" for buffer in buffers]
        if shown := with_dictionaries(printer, f"{keyword}_attrib_attrs", shown):
            printer.write(f" {keyword}(", shown, ")")


def attributions_are_buffers(
    form: Form, arguments: Sequence[Value], leading: int
) -> Iterator[Finding]:
    """`leading` is how many of the entry block's arguments come before the attributions."""
    count = number(form, COUNT)
    if len(arguments) < leading + count:
        message = f"the body has {counted(len(arguments), 'argument')}, but needs {leading + count}"
        yield Finding("invalid-region", None, message)
        return
    for index, buffer in enumerate(arguments[leading:]):
        kind, type_ = "workgroup" if index < count else "private", buffer.type
        link = Related(buffer, "declared here")
        subject = f"the {kind} attribution {buffer.name}"
        if type_.exact and not (isinstance(type_, MemRefType) and type_.ranked):
            message = f"{subject} must be a ranked memref, not {type_}"
            yield Finding("invalid-type", None, message, related=link)
        elif (space := address_space(type_)) and space != kind:
            message = f"{subject} must be in the {kind} address space, not {space}"
            yield Finding("memory-space-mismatch", None, message, related=link)
