"""The rules on the transform ops that run regions."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import (
    entry_arguments_match,
    entry_block,
    results_are_yielded,
    yields_match,
)
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.transform.handles import kind_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.attributes import (
    IntegerAttr,
)
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.types import OpaqueType, type_name
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_PREDICATES = (
    "body", "classify_contraction_dims", "classify_convolution_dims", "dim",
    "init", "input", "num_inits", "num_inputs", "rank", "result",
)  # fmt: skip
_TOP_LEVEL = "PossibleTopLevelTransformOpTrait"
_CONVERTER = "TypeConverterBuilderOpInterface"
# For each region, the interface of the ops that it holds.
_CONTENTS = {
    "transform.apply_patterns": ("PatternDescriptorOpInterface",),
    "transform.apply_conversion_patterns": ("ConversionPatternDescriptorOpInterface", _CONVERTER),
    "transform.func.cast_and_call": (_CONVERTER,),
    "transform.match.structured": ("MatchOpInterface",),
    "transform.sequence": ("TransformOpInterface",),
}


@verifies_in_context("transform.sequence")
def sequence_passes_its_operands_and_results(op: Operation, _: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    if form.operands:
        yield from entry_arguments_match(body, types_of(form.operands), "the sequence passes")
    yield from yields_match(body, "transform.yield", types_of(form.results), "the sequence returns")


@verifies_in_context("transform.alternatives", "transform.tune.alternatives")
def alternatives_yield_the_results(op: Operation, _: Context) -> Findings:
    yield from results_are_yielded(op, "transform.yield")


@verifies_in_context("transform.foreach")
@first_fault
def body_takes_each_target(op: Operation, _: Context) -> Findings:
    yield from entry_arguments_match(op.regions[0], types_of(op.form.operands), "the loop passes")
    yield from results_are_yielded(op, "transform.yield")


def _holds_only(op: Operation, region: Region, interface: str) -> Findings:
    for inner in region.blocks[0].operations if region.blocks else ():
        form = inner.form
        ends = form.has_trait("IsTerminator") and not op.form.has_trait("NoTerminator")
        if form.definition and not form.has_trait(interface) and not ends:
            message = f"{inner.name} is not a {interface}, as the ops in {op.name} must be"
            yield Finding("missing-interface", None, message, owner=inner)


@verifies_in_context(*_CONTENTS)
@first_fault
def regions_hold_their_kind_of_op(op: Operation, _: Context) -> Findings:
    for region, interface in zip(op.regions, _CONTENTS[op.name], strict=False):
        yield from _holds_only(op, region, interface)


@verifies_in_context("transform.named_sequence", since="23")
@first_fault
def body_holds_transforms(op: Operation, _: Context) -> Findings:
    return _holds_only(op, op.regions[0], "TransformOpInterface")


@verifies_in_context("transform.sequence", "transform.alternatives", "transform.with_pdl_patterns")
@verifies_in_context("transform.match.structured")
@first_fault
def body_takes_a_handle_to_ops(op: Operation, _: Context) -> Findings:
    body = entry_block(op.regions[0]) if op.regions else None
    if body is None:
        return
    if not body.arguments:
        yield Finding("invalid-region", None, "the body needs an argument, for the ops to work on")
    for argument in body.arguments:
        kind, link = kind_of(op.form, argument.type), Related(argument, "declared here")
        if not type_name(argument.type) and not isinstance(argument.type, OpaqueType):
            message = f"{argument.reference} must be a handle, but is {argument.type}"
            yield Finding("invalid-type", None, message, related=link)
        if argument.index == 0 and kind not in (None, "ops"):
            message = f"{argument.reference} must hold ops, but holds {kind}"
            yield Finding("invalid-type", None, message, related=link)
    nested = any(it.form.has_trait(_TOP_LEVEL) for it in op.ancestors())
    takes, given = len(body.arguments), len(op.form.operands)
    if takes != given and (nested or not op.form.has_trait(_TOP_LEVEL)):
        message = f"the body takes {counted(takes, 'argument')}, but this passes {given}"
        yield Finding("count-mismatch", None, message)


@verifies("transform.func.cast_and_call")
def function_is_given_once(form: Form) -> Findings:
    if ("function_name" in form.attributes) == bool(form.group("function")):
        yield Finding("count-mismatch", None, "this needs either a function's name or its handle")


@verifies_in_context(*(f"transform.match.structured.{name}" for name in _PREDICATES))
def predicate_is_about_the_matched_op(op: Operation, _: Context) -> Findings:
    if op.parent and op.parent.name == "transform.match.structured":
        value = op.operands[0]
        if value and (value.op or value.block is not op.block):
            message = f"this must be the argument of the match around it, not {value}"
            yield Finding("invalid-operand", op.form.operands[0], message)


@verifies_in_context("transform.structured.replace")
def replacement_is_one_op_that_stands_alone(op: Operation, _: Context) -> Findings:
    blocks = op.regions[0].blocks
    inner = [each for block in blocks for each in block.operations]
    if len(inner) > 1 and all(each.form.understood for each in inner):
        yield Finding("invalid-region", None, f"a replacement is one op, not {len(inner)}")
    elif len(inner) == 1 and (form := inner[0].form).understood:
        if form.operands:
            yield Finding("invalid-region", None, "a replacement takes no operands", owner=inner[0])
        elif form.definition and form.regions and not form.has_trait("IsIsolatedFromAbove"):
            message = "a replacement with regions must be isolated from above"
            yield Finding("invalid-region", None, message, owner=inner[0])


@verifies_in_context("transform.with_pdl_patterns")
def patterns_serve_one_transform(op: Operation, _: Context) -> Findings:
    inner = [each for block in op.regions[0].blocks for each in block.operations]
    others = [each for each in inner if each.name != "pdl.pattern"]
    if inner and len(others) != 1 and all(each.form.understood for each in inner):
        message = f"beside its patterns this holds one transform op, not {len(others)}"
        yield Finding("invalid-region", None, message)
    elif (
        len(others) == 1 and others[0].form.definition and not others[0].form.has_trait(_TOP_LEVEL)
    ):
        message = f"this holds {others[0].name}, but needs an op such as transform.sequence"
        yield Finding("invalid-region", None, message)


@verifies_in_context("transform.with_pdl_patterns")
def patterns_are_outermost(op: Operation, _: Context) -> Findings:
    if outer := op.enclosing(op.name):
        message = f"{op.name} cannot be inside another"
        yield Finding("wrong-parent", None, message, related=Related(outer, "the other is here"))


@verifies("transform.tune.alternatives")
def selected_region_exists(form: Form) -> Findings:
    selected, count = form.attr("selected_region_attr", IntegerAttr), len(form.regions)
    if selected and not 0 <= selected.value < count:
        message = f"there is no region #{selected.value} among {count}"
        yield Finding("out-of-bounds", form.at("selected_region_attr"), message)
