"""gpu.launch_func, and the module that holds it and its kernel."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.gpu.functions import is_kernel
from mlir_ir.dialects.shared.calls import signature_of
from mlir_ir.dialects.shared.symbols import declared_here, name_of
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import SymbolRefAttr, UnitAttr
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import INDEX
from mlir_ir.ods.hooks import (
    Context,
    parses_directive,
    prints_directive,
    verifies,
    verifies_attribute,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

CONTAINER = "gpu.container_module"


@parses_directive("gpu.LaunchDimType")
def parse_size_type(parser: OpParser, grid: Variable, cluster: Variable, *axes: Variable) -> None:
    typed = parser.typed() if parser.accept(":") else Typed(INDEX, parser.form.span)
    for variable in (grid, *axes) if parser.get(cluster) else (grid,):
        parser.set(variable, [typed])


@prints_directive("gpu.LaunchDimType")
def print_size_type(printer: OpPrinter, grid: Variable, *_: Variable) -> None:
    (type_,) = printer.get(grid)
    if type_ != INDEX:
        printer.write(": ", type_)


@parses_directive("gpu.LaunchFuncOperands")
def parse_arguments(parser: OpParser, operands: Variable, types: Variable) -> None:
    pairs = parser.delimited("()", parser.typed_operand) if parser.accept("args") else []
    parser.set(operands, [operand for operand, _ in pairs])
    parser.set(types, [typed for _, typed in pairs])


@prints_directive("gpu.LaunchFuncOperands")
def print_arguments(printer: OpPrinter, operands: Variable, _: Variable) -> None:
    if passed := printer.get(operands):
        printer.write("args(", (f"{it.name} : {printer.spelt(it.type)}" for it in passed), ")")


@verifies("gpu.launch_func")
def cluster_sizes_have_one_type(form: Form) -> Iterator[Finding]:
    sizes = [size for axis in "XYZ" for size in form.group(f"clusterSize{axis}")]
    if len(sizes) == 3 and (odd := [size for size in sizes if differ(size.type, sizes[0].type)]):
        message = f"a cluster's sizes need one type, not {listed(size.type for size in sizes)}"
        yield Finding("type-mismatch", odd[0], message)


@verifies("gpu.launch_func", since="23")
def launch_waits_for_tokens_or_on_an_object(form: Form) -> Iterator[Finding]:
    if form.group("asyncDependencies") and (stream := form.optional_operand("asyncObject")):
        message = "a launch that waits for tokens cannot also have an async object"
        yield Finding("count-mismatch", stream, message)


@verifies("gpu.launch_func", since="main")
def only_a_launch_that_gives_a_token_waits_for_tokens(form: Form) -> Iterator[Finding]:
    awaited, streams = form.group("asyncDependencies"), form.group("asyncObject")
    if streams and form.results and not awaited:
        yield Finding("count-mismatch", streams[0], "an `async` launch cannot have an async object")
    elif awaited and not form.results and not streams:
        yield Finding("count-mismatch", awaited[0], "only an `async` launch can wait for tokens")


@verifies_attribute(CONTAINER)
def container_is_a_module(op: Operation, _: Context) -> Iterator[Finding]:
    if op.form.attr(CONTAINER, UnitAttr) and op.name != "builtin.module":
        message = f"{CONTAINER} belongs on a builtin.module, not on {op.name}"
        yield Finding("invalid-attribute", op.form.at(CONTAINER), message)


@verifies_in_context("gpu.launch_func")
def launch_names_a_kernel_of_its_container(op: Operation, context: Context) -> Iterator[Finding]:
    module = op.enclosing("builtin.module")
    kernel = op.form.attr("kernel", SymbolRefAttr)
    if kernel is None or (module and not module.form.understood):
        return
    if module and module.form.attr(CONTAINER, UnitAttr):
        # MLIR looks up the kernel only for a launch directly in one of the module's functions.
        if op.parent and op.parent.parent is module and not op.parent.form.has_trait("SymbolTable"):
            yield from _kernel_takes_the_operands(op, kernel, context)
    # A function that was dumped alone knows nothing of its symbols, or of its module.
    elif module or context.symbol(kernel, op) or context.undefined(kernel, op):
        message = f"gpu.launch_func must be in a `module attributes {{{CONTAINER}}}`"
        link = Related(module, "the enclosing module") if module else None
        yield Finding("wrong-parent", None, message, related=link)


def _kernel_takes_the_operands(
    op: Operation, reference: SymbolRefAttr, context: Context
) -> Iterator[Finding]:
    at, root = op.form.at("kernel"), SymbolRefAttr(reference.path[0])
    holder = context.symbol(root, op)
    if holder and (holder.name == "gpu.binary" or holder.form.definition is None):
        return
    if holder and holder.name != "gpu.module":
        message = f"{root} is a {holder.name}, but kernels are in a gpu.module or a gpu.binary"
        yield Finding("invalid-symbol", at, message, related=declared_here(holder))
        return
    kernel = context.symbol(reference, op)
    if kernel is None:
        missing = reference if holder else root
        if context.undefined(missing, op):
            yield Finding("undefined-symbol", at, f"{missing} is not defined")
        return
    if kernel.form.definition is None or not kernel.form.understood:
        return
    link = declared_here(kernel)
    if not kernel.form.has_trait("FunctionOpInterface"):
        message = f"{reference} is a {kernel.name}, not a function"
        yield Finding("invalid-symbol", at, message, related=link)
    elif not is_kernel(kernel.form):
        message = f"{reference} is not marked as a kernel"
        yield Finding("invalid-symbol", at, message, related=link)
    elif kernel.name == "gpu.func" and (signature := signature_of(kernel.form)):
        passed, takes = op.form.group("kernelOperands"), f"{name_of(kernel.form)} takes"
        yield from types_match(passed, signature.inputs, "kernel operand", takes, link)
