"""Branches and returns, and the selections and loops that become plain blocks."""

from collections.abc import Mapping, Sequence

from mlir_ir.model.attributes import Attribute, DenseArrayAttr, integers
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.operation import Block, Operation
from mlir_ir.model.types import I32, VectorType
from mlir_passes.patterns import operands
from mlir_passes.rewriter.drafts import AnyValue, NewLabel, NewValue
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.spirv_to_llvm.build import Build, lowers
from mlir_passes.spirv_to_llvm.layouts import converted

STRUCTURED = ("spirv.mlir.selection", "spirv.mlir.loop")
RETURNS = ("spirv.Return", "spirv.ReturnValue")
MERGE = "spirv.mlir.merge"
BRANCHES = ("spirv.Branch", "spirv.BranchConditional", "spirv.Switch")


def targets(branch: Operation) -> list[Block]:
    labels = branch.block.region.scope.labels
    return [block for it in branch.form.successors for block in labels.get(it.label, ())]


def new_arguments(rewriter: Rewriter, block: Block) -> list[NewValue]:
    """Replaces a block's arguments by ones of LLVM types, which the caller must declare."""
    builder = rewriter.at(block)
    arguments = [
        NewValue(converted(old.type), old.name, None, old.location) for old in block.arguments
    ]
    for old, new in zip(block.arguments, arguments, strict=True):
        rewriter.replace_value(old, builder.cast(new, old.type))
    return arguments


def convert_labels(rewriter: Rewriter, blocks: Sequence[Block]) -> None:
    for block in blocks:
        changes = any(converted(it.type) != it.type for it in block.arguments)
        if changes and block not in rewriter.labels:
            rewriter.relabel(block, NewLabel(block.label, new_arguments(rewriter, block)))


def _branch(op: Operation, build: Build, name: str, attributes: Mapping[str, Attribute]) -> None:
    assert op.form.definition
    convert_labels(build.builder.rewriter, targets(op))
    groups = [build.inputs(field.name) for field in op.form.definition.operands]
    labels = [successor.label for successor in op.form.successors]
    build.builder.op(name, groups, (), attributes, successors=labels)


@lowers("spirv.Branch")
def branch(op: Operation, build: Build) -> None:
    _branch(op, build, "llvm.br", {})


@lowers("spirv.BranchConditional")
def conditional_branch(op: Operation, build: Build) -> None:
    weights = integers(op.form.attributes.get("branch_weights"))
    attributes = {"branch_weights": DenseArrayAttr(I32, weights)} if weights else {}
    _branch(op, build, "llvm.cond_br", attributes)


@lowers("spirv.Switch")
def switch(op: Operation, build: Build) -> None:
    attributes = {"case_operand_segments": op.form.attributes["case_operand_segments"]}
    if cases := op.form.attr("literals", DenseElementsAttr):
        type_ = VectorType([cases.type.size], converted(cases.type.element))
        attributes["case_values"] = DenseElementsAttr(type_, cases.literal)
    elif len(op.form.successors) > 1:
        raise Refusal("its cases have no values")
    _branch(op, build, "llvm.switch", attributes)


@lowers(*RETURNS)
def return_(op: Operation, build: Build) -> None:
    build.builder.op("llvm.return", [build.inputs()])


@lowers("spirv.Unreachable")
def unreachable(op: Operation, build: Build) -> None:
    build.builder.op("llvm.unreachable")


@lowers(*STRUCTURED)
def construct(op: Operation, build: Build) -> Sequence[AnyValue]:
    """The header carries on the block before it, and the ops after it carry on the merge block."""
    region, parent = op.regions[0], op.parent
    if not region.blocks:
        return [build.undefined(converted(result.type)) for result in op.results]
    if not parent or not _holds_blocks(parent):
        raise Refusal(f"its blocks cannot stand in {parent.name if parent else 'a module'}")
    merged = operands(region.blocks[-1].operations[-1])
    if [it.type for it in merged] != [it.type for it in op.results]:
        raise Refusal(f"its {MERGE} does not give its results")
    if region.blocks[0].arguments:
        raise Refusal("nothing gives its first block's arguments a value")
    convert_labels(build.builder.rewriter, region.blocks[1:])
    build.builder.rewriter.inline(region, merged)
    return merged


def _holds_blocks(op: Operation) -> bool:
    return op.name in (*STRUCTURED, "scf.execute_region") or op.form.has_trait(
        "FunctionOpInterface"
    )


@lowers(MERGE)
def merge(op: Operation, build: Build) -> None:
    """It only marks where its construct ends."""
