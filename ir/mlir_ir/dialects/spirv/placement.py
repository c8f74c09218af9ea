"""Where SPIR-V's ops may stand. Symbols are held to a symbol table by their interface's rule."""

from collections.abc import Iterator

from mlir_ir.dialects.spirv.functions import GRAPH
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies_in_context

_IN_FUNCTION = (
    "spirv.Branch",
    "spirv.BranchConditional",
    "spirv.FunctionCall",
    "spirv.Return",
    "spirv.ReturnValue",
    "spirv.SpecConstantOperation",
    "spirv.Switch",
    "spirv.Unreachable",
    "spirv.mlir.addressof",
    "spirv.mlir.loop",
    "spirv.mlir.selection",
)


@verifies_in_context(*_IN_FUNCTION, "spirv.InGraphScope")
def code_is_inside_a_function(op: Operation, _: Context) -> Iterator[Finding]:
    needs_graph = op.form.has_trait("InGraphScope")
    for outer in op.ancestors():
        form = outer.form
        if form.definition is None:
            return
        if form.name == GRAPH if needs_graph else form.has_trait("FunctionOpInterface"):
            return
        if form.has_trait("SymbolTable"):
            break
    place = GRAPH if needs_graph else "function"
    yield Finding("wrong-parent", None, f"{op.name} must be inside a {place}")


@verifies_in_context(
    "spirv.EntryPoint", "spirv.ExecutionMode", "spirv.ExecutionModeId", "spirv.ARM.GraphEntryPoint"
)
def declaration_is_directly_in_a_module(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent and parent.form.definition and not parent.form.has_trait("SymbolTable"):
        message = f"{op.name} must be directly in a module, but is in {parent.name}"
        yield Finding("wrong-parent", None, message)
