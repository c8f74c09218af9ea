"""Structured control flow: selections and loops."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.regions import on_parent
from mlir_ir.dialects.shared.type_lists import mismatch, types_of
from mlir_ir.dialects.spirv.tokens import parse_enum_attribute, set_implied_enum
from mlir_ir.findings import Finding, Related
from mlir_ir.model.operation import Block, Operation
from mlir_ir.ods.hooks import Context, parses, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

_LOOP = "spirv.mlir.loop"
_MERGE = "spirv.mlir.merge"
_CONTROLS = {_LOOP: "loop_control", "spirv.mlir.selection": "selection_control"}


@parses(*_CONTROLS)
def parse_construct(parser: OpParser) -> None:
    control = _CONTROLS[parser.form.name]
    if parser.at_word():
        parser.expect("control")
        parser.expect("(")
        parse_enum_attribute(parser, control, quoted=False)
        parser.expect(")")
    else:
        set_implied_enum(parser, control, "None")
    parser.add_results("results", parser.typed_list() if parser.accept("->") else [])
    parser.regions["body"] = [parser.region()]


def _targets(block: Block) -> list[str]:
    return [successor.label for successor in block.operations[-1].form.successors]


def _is_wired(blocks: list[Block]) -> bool:
    """Whether each block has its own label and a sound terminator. If not, that is the fault."""
    labels = {block.label for block in blocks}
    return len(labels) == len(blocks) and all(
        (last := block.terminator) and last.form.valid and labels.issuperset(_targets(block))
        for block in blocks
    )


def _holds_only(block: Block, name: str) -> bool:
    return len(block.operations) == 1 and block.operations[0].name == name


def _merge_fault(blocks: list[Block]) -> tuple[str, Block] | None:
    if not _holds_only(blocks[-1], _MERGE):
        return f"the last block must hold a {_MERGE} and nothing else", blocks[-1]
    for block in blocks[:-1]:
        if block.operations[-1].name == _MERGE:
            return f"only the last block may end with {_MERGE}", block
    if len(blocks) == 1:
        return "another block must come before the merge block", blocks[0]
    return None


def _loop_fault(blocks: list[Block]) -> tuple[str, Block] | None:
    if len(blocks) < 4:
        message = f"a loop has entry, header, continue and merge blocks, but this has {len(blocks)}"
        return message, blocks[-1]
    entry, header, *body, latch, _ = blocks
    if not _holds_only(entry, "spirv.Branch") or _targets(entry) != [header.label]:
        return f"the entry block must hold only a spirv.Branch to the header, {header.label}", entry
    if header.label not in _targets(latch):
        return (
            f"the continue block, {latch.label}, must branch to the header, {header.label}",
            latch,
        )
    for block in body:
        if header.label in _targets(block):
            message = f"{block.label} branches to the header, which only the continue block may do"
            return message, block
    return None


@verifies_in_context(*_CONTROLS)
def blocks_are_in_structured_order(op: Operation, _: Context) -> Iterator[Finding]:
    blocks = op.regions[0].blocks
    if not blocks or not _is_wired(blocks):
        return
    if fault := _merge_fault(blocks) or (_loop_fault(blocks) if op.name == _LOOP else None):
        message, block = fault
        link = Related(block.operations[-1], "the block ends here")
        yield Finding("invalid-region", None, message, related=link)


@verifies_in_context(*_CONTROLS, since="23")
def merge_gives_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    blocks = op.regions[0].blocks
    merge = blocks[-1].terminator if blocks else None
    if merge and merge.name == _MERGE and merge.form.valid:
        results = types_of(op.form.results)
        if fault := mismatch(merge.form.operands, results, "merged value", f"{op.name} gives"):
            yield on_parent(fault, merge)
