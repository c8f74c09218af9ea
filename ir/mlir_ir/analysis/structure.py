"""Checks on where an op or a block stands: terminators, parents, successors and regions."""

from collections.abc import Iterator

from mlir_ir.analysis.rereading import alternatives
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.form import Form, Successor
from mlir_ir.model.operation import Block, Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import TOKEN


def op_structure(op: Operation) -> Iterator[Finding]:
    form, definition = op.form, op.form.definition
    if not form.understood:
        return
    if (op.plan.terminator or form.successors) and op.block.operations[-1] is not op:
        yield Finding("misplaced-terminator", None, f"{op.name} ends its block, but ops follow it")
    for successor in form.successors:
        yield from _successor(op, successor)
    if definition is None:
        return

    parent = op.parent
    around = parent.name if parent else "builtin.module"
    known = parent is None or parent.form.definition or parent.form.understood
    if definition.parents and known and not _may_be_inside(op, around):
        message = f"{op.name} must be directly inside {' or '.join(definition.parents)}"
        yield Finding("wrong-parent", None, f"{message}, not {around}")
    for region in op.regions:
        at = region.header.span if region.header else None
        if len(region.blocks) > 1 and "SingleBlock" in definition.traits:
            message = f"a region of {op.name} must have one block, not {len(region.blocks)}"
            yield Finding("invalid-region", at, message)
        if (
            "NoRegionArguments" in definition.traits
            and region.blocks
            and region.blocks[0].arguments
        ):
            yield Finding("invalid-region", at, f"a region of {op.name} cannot have arguments")
        if not region.opener and region.blocks and not (region.header and region.header.opaque):
            yield from _terminator(region.blocks[0], op)


def _may_be_inside(op: Operation, parent: str) -> bool:
    def allows(form: Form) -> bool:
        return not form.definition or parent in (form.definition.parents or (parent,))

    return allows(op.form) or any(map(allows, alternatives(op.plan)))


def block_structure(block: Block) -> Iterator[Finding]:
    """A finding on a block without a label names another owner."""
    region, parent = block.region, block.region.parent
    if not region.blocks:
        return
    if block.form:
        yield from block.form.findings
        original = region.scope.labels[block.label][0]
        if parent is None:
            yield Finding("syntax-error", None, "a block can only start inside an op's region")
        elif original is not block:
            related = Related(original, "first defined here")
            message = f"{block.label} is already defined in this region"
            yield Finding("redefined-block", None, message, related=related)
        elif block is region.blocks[0] and region.header and region.header.arguments:
            message = f"{parent.name} declares this block's arguments, so it cannot have a label"
            yield Finding("invalid-region", None, message)
    if parent and region.header and region.closer and parent.form.understood:
        yield from _terminator(block, parent)
    if parent and any(argument.type is TOKEN for argument in block.arguments):
        yield from _token_argument(block, parent)


def _token_argument(block: Block, parent: Operation) -> Iterator[Finding]:
    form = parent.form
    if block is not block.region.blocks[0]:
        yield Finding("invalid-type", None, "only a region's entry block can take a token")
    elif form.valid and form.definition and not form.has_trait("TokenProducerTrait"):
        message = f"{parent.name} cannot give its region a token"
        yield Finding("invalid-type", None, message, owner=block if block.form else parent)


def _terminator(block: Block, parent: Operation) -> Iterator[Finding]:
    definition, single = parent.form.definition, len(block.region.blocks) == 1
    last = block.operations[-1] if block.operations else None
    if last and not (last.form.definition and last.form.understood and not last.form.runs_on):
        return
    # Stray text after the last op may be a misspelt terminator.
    if last and any(finding.code == "syntax-error" for finding in last.form.findings):
        return
    wanted = definition.implicit_terminator if definition else None
    if last and last.plan.terminator:
        if wanted and last.name != wanted:
            related = Related(parent, f"in this {parent.name}")
            message = f"a region of {parent.name} must end with {wanted}, not {last.name}"
            yield Finding("wrong-terminator", None, message, related=related, owner=last)
        return
    if wanted and not parent.form.generic and block is block.region.blocks[-1]:
        return
    if single and (definition is None or "NoTerminator" in definition.traits):
        return
    need = wanted or "a terminator"
    if last:
        message = f"this block must end with {need}, but it ends with {last.name}"
        yield Finding("missing-terminator", None, message, owner=last)
    else:
        owner = block if block.form else parent
        message = f"a block of {parent.name} is empty, but it must end with {need}"
        yield Finding("missing-terminator", None, message, owner=owner)


def _successor(op: Operation, successor: Successor) -> Iterator[Finding]:
    region, label = op.block.region, successor.label
    if label not in region.scope.labels:
        yield Finding("undefined-block", successor, f"{label} is not defined in this region")
        return
    target = region.scope.labels[label][0]
    related = Related(target, f"{label} is defined here")
    if target is region.blocks[0]:
        message = f"{label} is the region's entry block, which nothing may branch to"
        yield Finding("invalid-successor", successor, message, related=related)
    elif successor.operands is not None and target.understood:
        if len(successor.operands) != len(target.arguments):
            takes, given = counted(len(target.arguments), "argument"), len(successor.operands)
            message = f"{label} takes {takes}, but this branch passes {given}"
            yield Finding("count-mismatch", successor, message, related=related)
            return
        for operand, argument in zip(successor.operands, target.arguments, strict=True):
            if differ(operand.type, argument.type):
                message = f"{label} takes {argument.type} here, but this is {operand.type}"
                yield Finding("type-mismatch", operand, message, related=related)
