"""Loop nests, the wrappers that say how they run, and iterators."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.shared.nesting import children, surroundings_are_known, values_of
from mlir_ir.dialects.shared.recipes import each_yield_gives
from mlir_ir.dialects.shared.region_syntax import (
    parse_induction_variable,
    parse_induction_variables,
)
from mlir_ir.dialects.shared.regions import ends_with, entry_arguments_match, is_inside
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding, counted, either
from mlir_ir.model.attributes import UNIT, DenseArrayAttr, IntegerAttr, integers
from mlir_ir.model.form import Argument, Form, Operand, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I64, DialectType
from mlir_ir.ods.hooks import Context, parses, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable

BOUNDS = ("loop_lower_bounds", "loop_upper_bounds", "loop_steps")
# The wrappers that each may hold in place of the loop nest.
_INNER_WRAPPERS = {
    "omp.distribute": ("omp.wsloop", "omp.simd"),
    "omp.wsloop": ("omp.simd",),
    "omp.taskloop": ("omp.simd",),
    "omp.taskloop.wrapper": ("omp.simd",),
    "omp.simd": (),
    "omp.loop": (),
    "omp.workshare.loop_wrapper": (),
}


def is_wrapper(op: Operation | None) -> bool:
    return op is not None and op.form.has_trait("LoopWrapperInterface")


def is_composite(op: Operation) -> bool:
    return "omp.composite" in op.form.attributes


def composite_mark_is_true(op: Operation, composite: bool) -> Iterator[Finding]:
    if composite and not is_composite(op):
        message = f"this {op.name} is part of a composite construct, so it needs omp.composite"
        yield Finding("missing-attribute", None, message)
    elif is_composite(op) and not composite:
        message = f"this {op.name} is marked omp.composite, but is composed with nothing"
        yield Finding("invalid-attribute", op.form.at("omp.composite"), message)


@parses("omp.loop_nest")
def parse_loop_nest(parser: OpParser) -> None:
    variables = parse_induction_variables(parser)
    parser.expect(":")
    typed = parser.typed()
    for variable in variables:
        variable.type = typed.type
    for word, group in zip(("=", "to", "step"), BOUNDS, strict=True):
        if word == "step" and parser.accept("inclusive"):
            parser.set_attribute("loop_inclusive", UNIT)
        parser.expect(word)
        start, bounds = parser.start, parser.delimited("()", parser.operand)
        if len(bounds) != len(variables):
            message = (
                f"this lists {len(bounds)}, but the nest has {counted(len(variables), 'loop')}"
            )
            parser.fail("count-mismatch", parser.since(start), message)
        parser.add_operands(group, bounds, [typed] * len(bounds))
    if parser.accept("collapse"):
        parser.expect("(")
        span, depth = parser.span, parser.integer()
        parser.expect(")")
        if depth > 1:
            parser.set_attribute("collapse_num_loops", IntegerAttr(depth), span)
    if parser.accept("tiles"):
        start, sizes = parser.start, parser.delimited("()", parser.integer)
        parser.set_attribute("tile_sizes", DenseArrayAttr(I64, sizes), parser.since(start))
    parser.regions["region"] = [parser.region(variables)]
    parser.attr_dict()


@verifies("omp.loop_nest")
def nest_has_the_loops_that_it_transforms(form: Form) -> Iterator[Finding]:
    loops, collapsed = len(form.group(BOUNDS[0])), form.attr("collapse_num_loops", IntegerAttr)
    tiled = len(integers(form.attributes.get("tile_sizes")) or ())
    if not loops:
        yield Finding("count-mismatch", None, "a loop nest needs at least one loop")
    elif collapsed and collapsed.value > loops:
        message = f"this collapses {collapsed.value} loops, but the nest has {loops}"
        yield Finding("count-mismatch", form.at("collapse_num_loops"), message)
    elif tiled > loops:
        message = f"this tiles {tiled} loops, but the nest has {loops}"
        yield Finding("count-mismatch", form.at("tile_sizes"), message)


@verifies_in_context("omp.loop_nest")
def nest_is_wrapped(op: Operation, _: Context) -> Iterator[Finding]:
    variables = types_of(op.form.group(BOUNDS[0]))
    yield from entry_arguments_match(op.regions[0], variables, "the bounds give")
    if op.parent and not op.parent.form.definition:
        return
    if surroundings_are_known(op) and not is_wrapper(op.parent):
        message = "omp.loop_nest must be directly inside a loop wrapper, such as omp.wsloop"
        yield Finding("wrong-parent", None, message)


@verifies_in_context(*_INNER_WRAPPERS)
def wrapper_holds_one_loop(op: Operation, _: Context) -> Iterator[Finding]:
    if (inside := children(op.regions[0])) is None:
        return
    allowed = ("omp.loop_nest", *_INNER_WRAPPERS[op.name])
    if len(inside) != 1 or inside[0].name not in allowed:
        held = inside[0].name if len(inside) == 1 else counted(len(inside), "op")
        message = f"{op.name} holds {held}, but must hold only one {either(allowed)}"
        yield Finding("invalid-region", None, message)
    elif op.form.has_trait("ComposableOpInterface") and surroundings_are_known(op):
        yield from composite_mark_is_true(op, is_wrapper(inside[0]) or is_wrapper(op.parent))
        in_parallel = op.parent and op.parent.name == "omp.parallel"
        if inside[0].name == "omp.wsloop" and not in_parallel:
            message = "omp.distribute holds omp.wsloop, so it must be directly inside omp.parallel"
            yield Finding("wrong-parent", None, message)


@verifies_in_context("omp.workshare.loop_wrapper", until="22")
def shared_loop_is_in_a_workshare(op: Operation, _: Context) -> Iterator[Finding]:
    yield from is_inside(op, ["omp.workshare"])


@verifies_in_context("omp.taskloop.context")
def taskloop_bounds_are_known_on_entry(op: Operation, context: Context) -> Iterator[Finding]:
    if (inside := children(op.regions[0])) is None:
        return
    wrapper = next((each for each in inside if each.name == "omp.taskloop.wrapper"), None)
    if wrapper is None:
        yield Finding("invalid-region", None, "this must directly hold an omp.taskloop.wrapper")
        return
    nest = next((each for each in wrapper.walk() if each.name == "omp.loop_nest"), None)
    pending = [value for _, value in values_of(nest, *BOUNDS)] if nest else []
    seen = set(pending)
    while pending:
        value = pending.pop()
        if value.block.region.parent is not op:
            continue
        source = context.definition(value)
        if source is None or (source.form.understood and source.regions):
            message = f"the loop's bounds depend on {value.reference}, which only a task knows"
            yield Finding("invalid-operand", None, message)
            return
        used = [each for _, each in values_of(source, *source.form.operand_groups)]
        pending += [each for each in used if each not in seen]
        seen.update(used)


@parses_directive("omp.IteratorHeader")
def parse_iterator(parser: OpParser, region: Variable, *bounds: Variable) -> None:
    def variable() -> Argument:
        argument = parse_induction_variable(parser)
        if parser.accept(":"):
            argument.type = parser.type()
        return argument

    def range_() -> tuple[Operand, Operand, Operand]:
        lower = parser.operand()
        parser.expect("to")
        upper = parser.operand()
        parser.expect("step")
        return lower, upper, parser.operand()

    variables = parser.separated(variable)
    parser.expect(")")
    parser.expect("=")
    start, ranges = parser.start, parser.delimited("()", range_)
    if len(ranges) != len(variables):
        message = (
            f"this has {counted(len(ranges), 'range')} for {counted(len(variables), 'variable')}"
        )
        parser.fail("count-mismatch", parser.since(start), message)
    for position in range(3):
        parser.set(bounds[position], [each[position] for each in ranges])
        parser.set(bounds[position + 3], [Typed(each.type, each.span) for each in variables])
    parser.set(region, [parser.region(variables)])


@verifies_in_context("omp.iterator")
def iterator_advances_and_yields_its_element(op: Operation, _: Context) -> Iterator[Finding]:
    for operands in zip(*map(op.form.group, BOUNDS), strict=False):
        lower, upper, step = (
            constant_integer(value) if value else None for value in map(op.value, operands)
        )
        if step == 0:
            yield Finding("invalid-operand", operands[2], "a step cannot be zero")
        elif lower is not None and upper is not None and step and (upper - lower) * step < 0:
            message = f"steps of {step} lead from {lower} away from {upper}"
            yield Finding("invalid-operand", operands[2], message)
    if (end := ends_with(op.regions[0])) and end != "omp.yield":
        yield Finding("wrong-terminator", None, f"the region ends with {end}, but needs omp.yield")
    if isinstance(iterated := op.form.result.type, DialectType):
        element = iterated.params["elementType"]
        yield from each_yield_gives(op.regions[0], "omp.yield", [element], "iterator's")
