"""The ops that describe a module as a whole: comdats, constructors and linker options."""

from collections.abc import Iterator

from mlir_ir.dialects.llvm.attributes import may_be
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import ArrayAttr, Attribute, SymbolRefAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context


def _items(form: Form, name: str) -> tuple[Attribute, ...]:
    listed = form.attr(name, ArrayAttr)
    return listed.values if listed else ()


@verifies_in_context("llvm.mlir.global", "llvm.linker_options", "llvm.module_flags")
def stands_at_module_level(op: Operation, _: Context) -> Iterator[Finding]:
    if (parent := op.parent) is None or parent.form.definition is None:
        return
    if parent.form.has_trait("SymbolTable"):
        misplaced = not parent.form.has_trait("IsIsolatedFromAbove")
    else:
        # The rule on all symbols reports a global here.
        misplaced = not op.form.has_trait("SymbolOpInterface")
    if misplaced:
        message = f"{op.name} belongs directly in a module, not in {parent.name}"
        yield Finding("wrong-parent", None, message, related=Related(parent, "the enclosing op"))


@verifies_in_context("llvm.comdat")
def comdat_holds_only_selectors(op: Operation, _: Context) -> Iterator[Finding]:
    for block in op.regions[0].blocks:
        for inner in block.operations:
            if inner.form.valid and inner.name != "llvm.comdat_selector":
                message = f"llvm.comdat holds only llvm.comdat_selector ops, not {inner.name}"
                yield Finding("wrong-parent", None, message, owner=inner)


@verifies("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")
def each_function_has_a_priority_and_data(form: Form) -> Iterator[Finding]:
    functions = _items(form, "ctors") or _items(form, "dtors")
    for name in ("priorities", "data"):
        if form.attr(name, ArrayAttr) and (count := len(_items(form, name))) != len(functions):
            message = f"{name} lists {count}, but the functions number {len(functions)}"
            yield Finding("count-mismatch", form.at(name), message)
            return


@verifies("llvm.mlir.global_ctors", "llvm.mlir.global_dtors")
def data_is_a_symbol_or_zero(form: Form) -> Iterator[Finding]:
    for item in _items(form, "data"):
        flat = isinstance(item, SymbolRefAttr) and len(item.path) == 1
        if not flat and not may_be(item, "llvm.zero"):
            message = f"the data is a symbol or #llvm.zero, not {item}"
            yield Finding("invalid-attribute", form.at("data"), message)
