"""Explains an op."""

from collections.abc import Iterator, Sequence

from mlir_analyzer.features.hover.constants import constant_facts, spelling
from mlir_analyzer.features.hover.tensor_programs import work_out
from mlir_analyzer.features.prose.depth import MEANINGS, depth_of
from mlir_analyzer.features.prose.glossary import op_meaning
from mlir_analyzer.features.prose.page import Fact, Page, code
from mlir_analyzer.features.syntax.templates import has_custom_syntax, synopsis, template_of
from mlir_ir.model.attributes import OpaqueAttr
from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.model.draft import Draft, Ref, RegionDraft, result_names_of
from mlir_ir.model.form import Operand, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import UNKNOWN
from mlir_ir.ods.constraints.fields import constraint_of
from mlir_ir.ods.printer import print_op
from mlir_ir.ods.registry import Dialects

_DOCS = "https://mlir.llvm.org/docs/Dialects/"
# A dialect that is not here is linked to the index.
_PAGES = {
    "acc": "OpenACCDialect", "affine": "Affine", "amdgpu": "AMDGPU", "arith": "ArithOps",
    "arm_sme": "ArmSME", "async": "AsyncDialect", "bufferization": "BufferizationOps",
    "builtin": "Builtin", "cf": "ControlFlowDialect", "complex": "ComplexOps", "emitc": "EmitC",
    "func": "Func", "gpu": "GPU", "index": "IndexOps", "irdl": "IRDL", "linalg": "Linalg",
    "llvm": "LLVM", "math": "MathOps", "memref": "MemRef", "ml_program": "MLProgramOps",
    "mpi": "MPI", "nvgpu": "NVGPU", "nvvm": "NVVMDialect", "omp": "OpenMPDialect",
    "pdl": "PDLOps", "pdl_interp": "PDLInterpOps", "ptr": "PtrOps", "quant": "QuantDialect",
    "rocdl": "ROCDLDialect", "scf": "SCFDialect", "shape": "ShapeDialect", "shard": "Shard",
    "sparse_tensor": "SparseTensorOps", "spirv": "SPIR-V", "tensor": "TensorOps", "tosa": "TOSA",
    "transform": "Transform", "ub": "UBOps", "vector": "Vector", "xegpu": "XeGPU",
    "xevm": "XeVMDialect",
}  # fmt: skip
_OWN_DOCS = {
    "chlo": "https://openxla.org/stablehlo/generated/chlo",
    "mhlo": "https://openxla.org/stablehlo/spec#gather",
    "sdy": "https://openxla.org/shardy/sdy_dialect",
    "stablehlo": "https://openxla.org/stablehlo/spec",
    "tt": "https://triton-lang.org/main/dialects/TritonOps.html",
    "ttg": "https://triton-lang.org/main/dialects/TritonGPUOps.html",
    "ttng": "https://triton-lang.org/main/dialects/TritonNvidiaGPUOps.html",
}
_MOST_LISTED = 6
_LONGEST_CONSTRAINT = 90


def explain_op(page: Page, op: Operation, dialects: Dialects) -> None:
    form, definition, dialect = op.form, op.form.definition, op.name.partition(".")[0]
    pieces = template_of(definition) if definition and has_custom_syntax(definition) else None
    page.listing(synopsis(op.name, pieces)[0] if pieces else op.name)
    if definition:
        describe_op(page, definition)
        work_out(page, op)
        page.facts(_field_facts(op, definition))
    if form.has_trait("ConstantLike") and "value" in form.attributes:
        page.facts(constant_facts(form.attributes["value"]))
    if generic := _generic_form(op, dialects):
        page.listing(generic, "Generic form")
    page.say(f"Checked: {MEANINGS[depth_of(op.name, dialects)]}.")
    if definition and dialect in _OWN_DOCS:
        page.link(f"The documentation of {dialect}", _OWN_DOCS[dialect])
    elif definition and (dialect in _PAGES or not dialects.is_imported(dialect)):
        url = f"{_DOCS}{_PAGES[dialect]}/" if dialect in _PAGES else _DOCS
        page.link(f"MLIR's documentation of {dialect}", url)


def describe_op(page: Page, definition: OpDef) -> None:
    if definition.source and not (definition.hooks and op_meaning(definition.name)):
        page.quote(f"{definition.source.summary}\n\n{definition.source.description}")
    else:
        page.say(op_meaning(definition.name))


def requirement(field: Field, dialects: Dialects, of_type: bool) -> str:
    """What a field takes, in plain words; empty if it takes anything."""
    if field.enum:
        return "one of " + ", ".join(field.enum.cases)
    constraint = constraint_of(field.facts, dialects)
    return constraint.description(of_type) if constraint else ""


def _field_facts(op: Operation, definition: OpDef) -> Iterator[Fact]:
    form = op.form
    for noun, fields, groups in (
        ("Operand", definition.operands, form.operand_groups),
        ("Result", definition.results, form.result_groups),
    ):
        for field in fields:
            name = "" if field.name.startswith("#") else f" {code(field.name)}"
            arity = "" if field.arity == "one" else f" ({field.arity})"
            if group := groups.get(field.name):
                text = _listed(op, group)
            elif form.understood:
                text = "none"
            else:
                text = requirement(field, definition.dialects, of_type=True)
                text = code(text) if 0 < len(text) <= _LONGEST_CONSTRAINT else "not known here"
            yield noun + name + arity, text
    if definition.attributes:
        yield (
            "Attributes it takes",
            ", ".join(code(field.name) for field in definition.attributes),
        )


def _listed(op: Operation, group: Sequence[Typed]) -> str:
    shown = [
        code(f"{_reference(op, each)} : {each.type}" if isinstance(each, Operand) else each.type)
        for each in group[:_MOST_LISTED]
    ]
    more = len(group) - len(shown)
    return ", ".join(shown) + (f" and {more} more" if more else "")


def _reference(op: Operation, operand: Operand) -> str:
    return op.names[operand.slot] + op.form.text[operand.span[0] + 1 : operand.span[1]]


def _generic_form(op: Operation, dialects: Dialects) -> str | None:
    """The bodies of regions and long constants are left out."""
    form = op.form
    if form.generic or not form.understood or any(region.opaque for region in form.regions):
        return None
    if form.has_trait("InlinesInnerOp"):
        return None
    if any(each.type is UNKNOWN for each in (*form.operands, *form.results)):
        return None
    operands = {
        name: [Ref(_reference(op, each), each.type) for each in group]
        for name, group in form.operand_groups.items()
    }
    attributes = {
        name: value if value.exact else OpaqueAttr("", spelling(value))
        for name, value in form.attributes.items()
    }
    regions = [
        RegionDraft([Ref(it.name, it.type) for it in region.blocks[0].arguments], ["  ..."])
        if region.blocks
        else RegionDraft((), ())
        for region in op.regions
    ]
    results, labels = [it.type for it in form.results], [it.label for it in form.successors]
    draft = Draft(form.name, operands, results, attributes, regions, labels)
    return print_op(draft, dialects, result_names_of(op), generic=True)
