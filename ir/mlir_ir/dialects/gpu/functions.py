"""gpu.func, gpu.return, and the attributes that describe a kernel."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.gpu.attributions import (
    attributions_are_buffers,
    parse_attributions,
    print_attributions,
)
from mlir_ir.dialects.shared.calls import return_matches_parent, signature_of
from mlir_ir.dialects.shared.functions import parse_signature, print_signature, set_signature
from mlir_ir.dialects.shared.regions import entry_block, is_absent
from mlir_ir.dialects.shared.symbols import name_of
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import UNIT, DenseArrayAttr, OpaqueAttr, TypeAttr, UnitAttr
from mlir_ir.model.definitions import OpDef
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import listed
from mlir_ir.model.types import I32, FunctionType
from mlir_ir.ods.hooks import (
    Context,
    UnprintableError,
    parses,
    prints,
    verifies,
    verifies_attribute,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

KERNEL = "gpu.kernel"
_CLAUSES = ("workgroup", "private", "kernel", "attributes")
_KNOWN_SIZES = ("gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size")


def is_kernel(function: Form) -> bool:
    return any(function.attr(name, UnitAttr) for name in (KERNEL, _mark(function.definition)))


def _mark(definition: OpDef | None) -> str:
    """The attribute that `kernel` stands for. A gpu.func has had its own since MLIR 23."""
    own = definition and definition.name == "gpu.func" and definition.attribute("kernel")
    return "kernel" if own else KERNEL


@parses("gpu.func")
def parse_function(parser: OpParser) -> None:
    parser.symbol_name()
    signature = parse_signature(parser)
    if signature.inputs and not signature.arguments:
        message = "a gpu.func names its arguments, as in `%name: type`"
        parser.fail("syntax-error", signature.inputs[0].span, message)
    set_signature(parser, signature)
    arguments = signature.arguments + parse_attributions(parser, with_attributes=True)
    span = parser.span
    if parser.accept("kernel"):
        parser.set_attribute(_mark(parser.form.definition), UNIT, span)
    parser.attr_dict_with_keyword()
    if parser.at_word() and parser.token not in _CLAUSES:
        parser.keyword(_CLAUSES)  # Fails, and names the clause that was probably meant.
    parser.regions["body"] = [parser.region(arguments)]


@prints("gpu.func")
def print_function(printer: OpPrinter) -> None:
    declared = printer.attr("function_type", TypeAttr)
    if not declared or not isinstance(declared.value, FunctionType):
        raise UnprintableError
    (body,) = printer.draft.regions
    printer.write(" ")
    printer.symbol_name()
    print_signature(printer, declared.value.inputs, declared.value.results)
    print_attributions(printer, body.arguments[len(declared.value.inputs) :])
    if printer.attr(_mark(printer.definition), UnitAttr):
        printer.write(" kernel")
    printer.attr_dict_with_keyword()
    printer.write(" ")
    printer.region(body, label=False)


@verifies("gpu.func")
def kernel_returns_nothing(form: Form) -> Iterator[Finding]:
    if is_kernel(form) and (signature := signature_of(form)) and signature.results:
        message = (
            f"a kernel returns nothing, but {name_of(form)} returns {listed(signature.results)}"
        )
        yield Finding("invalid-type", form.at("sym_name"), message)


@verifies_in_context("gpu.func")
def function_has_a_body(op: Operation, _: Context) -> Iterator[Finding]:
    if is_absent(op.regions[0]):
        yield Finding(
            "invalid-region", None, f"{name_of(op.form)} needs a body that ends in gpu.return"
        )


@verifies_in_context("gpu.func")
def function_attributions_are_buffers(op: Operation, _: Context) -> Iterator[Finding]:
    block, signature = entry_block(op.regions[0]), signature_of(op.form)
    # The rule of every function reports too few arguments for the signature.
    if block and signature and len(block.arguments) >= len(signature.inputs):
        yield from attributions_are_buffers(op.form, block.arguments, len(signature.inputs))


@verifies_in_context("gpu.return")
def return_has_the_results_of_its_function(op: Operation, _: Context) -> Iterator[Finding]:
    return return_matches_parent(op, "gpu.func")


@verifies_attribute(*_KNOWN_SIZES)
def known_sizes_have_three_dimensions(op: Operation, _: Context) -> Iterator[Finding]:
    for name in _KNOWN_SIZES:
        sizes = op.form.attributes.get(name)
        if sizes is None or isinstance(sizes, OpaqueAttr):
            continue
        if not isinstance(sizes, DenseArrayAttr) or sizes.element != I32 or len(sizes.values) != 3:
            message = f"{name} must be array<i32: X, Y, Z>, not {sizes}"
            yield Finding("invalid-attribute", op.form.at(name), message)


@verifies("gpu.func", until="23")
def name_is_not_a_property(form: Form) -> Iterator[Finding]:
    """It is one on the main branch. Before that, one in `<{...}>` is dropped."""
    if form.generic and "sym_name" not in form.attributes:
        yield Finding("invalid-attribute", None, "gpu.func needs a sym_name in its `{...}`")
