"""The rules on a structured op's body, and on the ops that belong in one."""

from collections.abc import Iterator

from mlir_ir.dialects.linalg.loops import element_in, nest_of, outputs_of
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.regions import entry_arguments_match, entry_block, is_absent
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.operation import Operation, Value
from mlir_ir.ods.hooks import Context, verifies_in_context

_PRODUCTS = {
    "arith.addf": "arith.mulf",
    "arith.addi": "arith.muli",
    "arith.ori": "arith.andi",
    "complex.add": "complex.mul",
}


@verifies_in_context("linalg.LinalgOp")
def body_takes_an_element_of_each_operand(op: Operation, _: Context) -> Iterator[Finding]:
    header = op.form.regions[0]
    if header.opaque:
        return
    if is_absent(op.regions[0]):
        yield Finding("invalid-region", header.span, "the body needs a block")
        return
    elements = [element_in(each) for each in op.form.operands]
    yield from entry_arguments_match(op.regions[0], elements, "the operands give")


@verifies_in_context("linalg.generic", "linalg.map", "linalg.reduce")
def body_ends_with_a_written_yield(op: Operation, _: Context) -> Iterator[Finding]:
    """Their definitions have an implicit terminator, but their syntax does not supply it."""
    header, blocks = op.form.regions[0], op.regions[0].blocks
    if op.form.generic or header.opaque or is_absent(op.regions[0]) or len(blocks) != 1:
        return
    if blocks[0].terminator is None:
        last = blocks[0].operations[-1] if blocks[0].operations else None
        yield Finding("missing-terminator", None, "the body must end with linalg.yield", owner=last)


@verifies_in_context("linalg.yield", "linalg.index")
def parent_is_a_structured_op(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent is None or (parent.form.definition and not parent.form.has_trait("LinalgOp")):
        found = parent.name if parent else "the top level"
        message = f"{op.name} belongs directly in a structured linalg op, not in {found}"
        yield Finding("wrong-parent", None, message)


@verifies_in_context("linalg.yield")
def one_element_is_yielded_for_each_output(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent and parent.form.valid and nest_of(parent.form):
        elements = [element_in(each) for each in outputs_of(parent.form)]
        related = Related(parent, "the outputs are here")
        authority = f"{parent.name} writes"
        yield from types_match(op.form.operands, elements, "yielded value", authority, related)


@verifies_in_context("linalg.index")
def index_names_a_loop(op: Operation, _: Context) -> Iterator[Finding]:
    parent, loop = op.parent, number(op.form, "dim")
    if parent and parent.form.valid and (nest := nest_of(parent.form)) and loop >= nest.loops:
        message = f"there is no loop {loop}, since {parent.name} has {counted(nest.loops, 'loop')}"
        yield Finding("out-of-bounds", op.form.at("dim"), message)


@verifies_in_context("linalg.ContractionOpInterface")
def contraction_adds_a_product(op: Operation, _: Context) -> Iterator[Finding]:
    block = entry_block(op.regions[0]) if op.form.generic and op.regions else None
    end = block.terminator if block and len(block.arguments) == 3 else None
    if not block or not end or len(end.operands) != 1:
        return
    if not all(each.form.valid and None not in each.operands for each in block.operations):
        return
    lhs, rhs, accumulator = block.arguments
    total, terms = _binary_source(end.operands[0])
    if accumulator in terms:
        product, factors = _binary_source(terms[terms[0] is accumulator])
        if _PRODUCTS.get(total) == product and factors in ([lhs, rhs], [rhs, lhs]):
            return
    yield Finding("invalid-region", None, "the body must add the inputs' product to the output")


def _unconverted(value: Value | None) -> Value | None:
    """The value before any unary ops in its own block, which are taken to be casts."""
    seen = set()
    while value and value.op and len(value.op.operands) == 1 and value not in seen:
        seen.add(value)
        source = value.op.operands[0]
        if source is None or source.block is not value.block:
            break
        value = source
    return value


def _binary_source(value: Value | None) -> tuple[str, list[Value | None]]:
    """The name and the operands of the binary op that computes a value."""
    value = _unconverted(value)
    if value is None or value.op is None or len(value.op.operands) != 2:
        return "", []
    return value.op.name, [_unconverted(each) for each in value.op.operands]
