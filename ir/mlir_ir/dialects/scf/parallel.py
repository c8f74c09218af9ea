"""scf.parallel with its reductions, and scf.forall with its parallel inserts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.shared.index_lists import list_fault, parse_indices, static_list
from mlir_ir.dialects.shared.region_syntax import bind, parse_assignments, parse_induction_variables
from mlir_ir.dialects.shared.regions import (
    ends_with,
    entry_arguments_match,
    entry_block,
    initial_values_match,
    on_parent,
    yielded,
)
from mlir_ir.dialects.shared.type_lists import mismatch, types_match, types_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.attributes import UNIT, ArrayAttr, DenseArrayAttr, DialectAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I64, INDEX
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

_PARALLEL_BOUNDS = (("=", "lowerBound"), ("to", "upperBound"), ("step", "step"))
_FORALL_BOUNDS = (("=", "LowerBound"), ("to", "UpperBound"), ("step", "Step"))


@parses("scf.parallel")
def parse_parallel(parser: OpParser) -> None:
    variables = parse_induction_variables(parser)
    for before, group in _PARALLEL_BOUNDS:
        parser.expect(before)
        start = parser.start
        bounds = parser.delimited("()", parser.operand)
        if len(bounds) != len(variables):
            loops = counted(len(variables), "induction variable")
            message = f"this lists {counted(len(bounds), 'value')}, but the loop has {loops}"
            parser.fail("count-mismatch", parser.since(start), message)
        parser.add_operands(group, bounds, INDEX)
    inits = parser.delimited("()", parser.operand) if parser.accept("init") else []
    results = parser.optional_arrow_types()
    parser.add_operands("initVals", inits, results)
    parser.add_results("results", results)
    parser.regions["region"] = [parser.region(variables)]
    parser.attr_dict()


@parses("scf.parallel", since="main")
def parse_parallel_with_signedness(parser: OpParser) -> None:
    span = parser.span
    if parser.accept("unsigned"):
        parser.set_attribute("unsignedCmp", UNIT, span)
    parse_parallel(parser)


@verifies("scf.parallel")
def parallel_has_a_loop_and_an_initial_value_for_each_result(form: Form) -> Iterator[Finding]:
    if not form.group("step"):
        yield Finding("count-mismatch", None, "this needs at least one induction variable")
    if len(form.group("initVals")) != len(form.results):
        yield from initial_values_match(form, "initVals")


@verifies_in_context("scf.parallel")
def constant_steps_are_positive(op: Operation, _: Context) -> Iterator[Finding]:
    for step in op.form.group("step"):
        value = op.value(step)
        if value and (number := constant_integer(value)) is not None and number <= 0:
            yield Finding(
                "invalid-operand", step, f"a step must be positive, but {value} is {number}"
            )
            return


@verifies_in_context("scf.parallel")
def parallel_body_reduces_to_the_results(op: Operation, _: Context) -> Iterator[Finding]:
    body, indices = op.regions[0], [INDEX] * len(op.form.group("step"))
    yield from entry_arguments_match(body, indices, "the loop passes")
    end, results = yielded(body, "scf.reduce"), types_of(op.form.results)
    if end and (fault := mismatch(end.operands, results, "reduced value", "the loop returns")):
        if fault.code == "count-mismatch":
            yield on_parent(fault, end.op)
        else:
            yield fault._replace(owner=end.op, related=Related(op, "the loop"))


@verifies("scf.reduce")
def one_region_for_each_reduced_value(form: Form) -> Iterator[Finding]:
    if len(form.regions) != len(form.operands):
        values, regions = counted(len(form.operands), "value"), counted(len(form.regions), "region")
        yield Finding("count-mismatch", None, f"this reduces {values}, but has {regions}")


@verifies_in_context("scf.reduce")
def reductions_combine_two_values(op: Operation, _: Context) -> Iterator[Finding]:
    for operand, region in zip(op.form.operands, op.regions, strict=True):
        yield from entry_arguments_match(region, [operand.type] * 2, "the reduction passes")
        if (found := ends_with(region)) and found != "scf.reduce.return":
            message = f"a reduction must end with scf.reduce.return, not {found}"
            related = Related(region.blocks[0].terminator, "the region ends here")
            yield Finding("wrong-terminator", None, message, related=related)


@verifies_in_context("scf.reduce.return")
def reduction_returns_the_reduced_type(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent and parent.name == "scf.reduce" and parent.form.valid:
        reduced = [parent.form.operands[parent.regions.index(op.block.region)].type]
        yield from types_match(op.form.operands, reduced, "returned value", "the reduction is over")


@parses("scf.forall")
def parse_forall(parser: OpParser) -> None:
    variables = parse_induction_variables(parser)
    if parser.accept("in"):
        parse_indices(parser, "dynamicUpperBound", "staticUpperBound", "()")
        parser.set_attribute("staticLowerBound", DenseArrayAttr(I64, [0] * len(variables)))
        parser.set_attribute("staticStep", DenseArrayAttr(I64, [1] * len(variables)))
    elif parser.token != "=":
        parser.expected("`in` or `=`")
    else:
        for before, name in _FORALL_BOUNDS:
            parser.expect(before)
            parse_indices(parser, f"dynamic{name}", f"static{name}", "()")
    if parser.accept("shared_outs"):
        arguments, outputs = parse_assignments(parser)
        results = parser.optional_arrow_types()
        bind(parser, arguments, outputs, results)
        parser.operands["outputs"] = outputs
        parser.add_results("results", results)
        variables += arguments
    parser.regions["region"] = [parser.region(variables)]
    parser.attr_dict()


def _rank(forall: Form) -> int:
    return len(static_list(forall, "staticLowerBound"))


@verifies("scf.forall")
def forall_bounds_cover_every_loop(form: Form) -> Iterator[Finding]:
    why = f"the op has {counted(_rank(form), 'loop')}"
    for _, name in _FORALL_BOUNDS:
        if fault := list_fault(form, f"static{name}", f"dynamic{name}", _rank(form), why):
            yield fault
            return


@verifies("scf.forall")
def shared_outputs_have_the_result_types(form: Form) -> Iterator[Finding]:
    yield from initial_values_match(form, "outputs")


@verifies("scf.forall")
def mapping_covers_every_loop(form: Form) -> Iterator[Finding]:
    """The mapping follows the body, and so the finding is on the op's name, where MLIR puts it."""
    mapping = form.attr("mapping", ArrayAttr)
    if not mapping or not mapping.values:
        return
    names = [it.name if isinstance(it, DialectAttr) else "" for it in mapping.values]
    masks = names.count("gpu.mask")
    mapped = len(names) - masks
    # Another project's attribute may be the mask.
    may_be_masked = not masks and not all(name.startswith("gpu.") for name in names)
    if mapped != _rank(form) and not (may_be_masked and mapped == _rank(form) + 1):
        message = f"the mapping is for {counted(mapped, 'loop')}, but this has {_rank(form)}"
        yield Finding("count-mismatch", None, message)
    elif masks > 1:
        yield Finding("invalid-attribute", None, f"the mapping has {masks} masks, but may have one")


@verifies_in_context("scf.forall")
def forall_body_takes_indices_and_outputs(op: Operation, _: Context) -> Iterator[Finding]:
    passed = [*[INDEX] * _rank(op.form), *types_of(op.form.group("outputs"))]
    yield from entry_arguments_match(op.regions[0], passed, "the loop passes")


@parses("scf.forall.in_parallel")
def parse_in_parallel(parser: OpParser) -> None:
    parser.regions["region"] = [parser.region()]
    parser.attr_dict()


@verifies_in_context("scf.forall.in_parallel")
def only_inserts_into_shared_outputs(op: Operation, _: Context) -> Iterator[Finding]:
    loop = op.parent
    if not loop or loop.name != "scf.forall" or not loop.form.valid:
        return
    if not (body := entry_block(loop.regions[0])):
        return
    outputs = body.arguments[_rank(loop.form) :]
    for inner in (each for block in op.regions[0].blocks for each in block.operations):
        form = inner.form
        if form.definition and not form.has_trait("ParallelCombiningOpInterface"):
            message = f"only parallel inserts may stand here, but this holds {inner.name}"
            yield Finding("invalid-region", None, message, related=Related(inner, "this op"))
        elif form.valid and (dest := form.optional_operand("dest")):
            value = inner.value(dest)
            if value and value not in outputs:
                message = f"{value} is not one of the loop's shared outputs"
                yield Finding("invalid-operand", dest, message, owner=inner)
