"""Canonical loops, and the transformations that name them through `!omp.cli` handles."""

from collections.abc import Iterator
from itertools import pairwise

from mlir_ir.dialects.shared.nesting import children, value_of, values_of
from mlir_ir.dialects.shared.regions import entry_arguments_match
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation, Value
from mlir_ir.ods.hooks import Context, parses, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable

_GENERATED = ("cli", "generatees")
_CONSUMED = ("applyee", "applyees")


def _parse_one_operand(parser: OpParser, group: str) -> None:
    parser.expect("(")
    parser.operands[group] = [parser.operand()]
    parser.expect(")")


@parses("omp.canonical_loop")
def parse_canonical_loop(parser: OpParser) -> None:
    if parser.token == "(":
        _parse_one_operand(parser, "cli")
    variable = parser.argument()
    parser.expect("in")
    parser.expect("range")
    _parse_one_operand(parser, "tripCount")
    parser.resolve(parser.operands["tripCount"], variable.type)
    parser.regions["region"] = [parser.region([variable])]
    parser.attr_dict()


@parses("omp.unroll_heuristic", "omp.unroll_partial")
def parse_unroll(parser: OpParser) -> None:
    _parse_one_operand(parser, "applyee")
    if parser.form.name == "omp.unroll_heuristic" and parser.accept("->"):
        parser.expect("(")
        parser.expect(")")
    parser.attr_dict()


@parses_directive("omp.LoopTransformClis")
def parse_handles(parser: OpParser, generated: Variable, consumed: Variable) -> None:
    if parser.token == "(":
        parser.set(generated, parser.delimited("()", parser.operand))
    parser.expect("<")
    parser.expect("-")
    parser.set(consumed, parser.delimited("()", parser.operand))


@verifies_in_context("omp.canonical_loop")
def variable_has_the_type_of_the_trip_count(op: Operation, _: Context) -> Iterator[Finding]:
    count = op.form.operand("tripCount").type
    yield from entry_arguments_match(op.regions[0], [count], "the trip count gives")


def _users_as(handle: Value, context: Context, groups: tuple[str, ...]) -> list[Operation]:
    users = dict.fromkeys(context.users(handle))
    return [user for user in users for _, value in values_of(user, *groups) if value is handle]


@verifies_in_context("omp.new_cli")
def handle_is_made_once_and_used_once(op: Operation, context: Context) -> Iterator[Finding]:
    for handle in op.results:
        made, used = (len(_users_as(handle, context, each)) for each in (_GENERATED, _CONSUMED))
        if made > 1:
            message = f"{handle.reference} names {made} loops, but can name only one"
        elif used > 1:
            message = f"{handle.reference} is transformed {used} times, but can be only once"
        elif used > made and all(user.form.understood for user in context.users(handle)):
            message = f"{handle.reference} is transformed, but names no loop"
        else:
            continue
        yield Finding("invalid-operand", None, message)


def _generates(form: Form, count: int) -> Iterator[Finding]:
    if (named := len(form.group("generatees"))) not in (0, count):
        message = f"this makes {counted(count, 'loop')}, but names {named}"
        yield Finding("count-mismatch", None, message)


@verifies("omp.tile")
def tiling_doubles_the_loops(form: Form) -> Iterator[Finding]:
    loops, sizes = len(form.group("applyees")), len(form.group("sizes"))
    if not loops:
        yield Finding("count-mismatch", None, "this tiles no loop")
    elif sizes != loops:
        message = f"this has {counted(sizes, 'size')} for {counted(loops, 'loop')}"
        yield Finding("count-mismatch", None, message)
    else:
        yield from _generates(form, 2 * loops)


@verifies("omp.fuse")
def fusion_merges_its_range(form: Form) -> Iterator[Finding]:
    loops = len(form.group("applyees"))
    first, count = form.attr("first", IntegerAttr), form.attr("count", IntegerAttr)
    if loops < 2:
        yield Finding("count-mismatch", None, f"fusion needs 2 loops or more, but has {loops}")
    elif first and count and (last := first.value + count.value - 1) > loops:
        yield Finding("out-of-bounds", None, f"the range ends at loop {last} of {loops}")
    else:
        yield from _generates(form, loops + 1 - count.value if first and count else 1)


def _generators(op: Operation, context: Context) -> list[Operation]:
    """What makes each loop that an op transforms; empty unless each has one such op."""
    found = [_users_as(handle, context, _GENERATED) for _, handle in values_of(op, "applyees")]
    whole = len(found) == len(op.form.group("applyees")) and all(len(each) == 1 for each in found)
    return [each[0] for each in found] if whole else []


@verifies_in_context("omp.fuse")
def fused_loops_are_canonical(op: Operation, context: Context) -> Iterator[Finding]:
    for operand, loop in zip(op.form.group("applyees"), _generators(op, context), strict=False):
        if loop.name != "omp.canonical_loop":
            message = f"this loop comes from {loop.name}, but must be an omp.canonical_loop"
            yield Finding("invalid-operand", operand, message)


@verifies_in_context("omp.tile")
def tiled_loops_are_a_perfect_rectangle(op: Operation, context: Context) -> Iterator[Finding]:
    loops = _generators(op, context)
    if any(loop.name != "omp.canonical_loop" for loop in loops):
        return
    for operand, (outer, inner) in zip(
        op.form.group("applyees")[1:], pairwise(loops), strict=False
    ):
        context.contents(outer)
        inside, count = children(outer.regions[0]), value_of(inner, "tripCount")
        if inner.parent is not outer or (inside and len(inside) > 2):
            message = "this loop must be the only thing in the loop that is listed before it"
            yield Finding("invalid-operand", operand, message)
        elif count and count.op is None and count.block.region.parent in loops:
            message = f"this loop's trip count is {count.reference}, which an outer loop varies"
            yield Finding("invalid-operand", operand, message)
