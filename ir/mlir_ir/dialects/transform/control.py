"""The rules on sequences, on the ops that run regions, and on handles."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.calls import (
    call_matches,
    return_matches_parent,
    signature_of,
)
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import (
    ends_with,
    entry_arguments_match,
    is_absent,
    results_are_yielded,
    yields_match,
)
from mlir_ir.dialects.shared.symbols import declared_here, resolved
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    ArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    SymbolRefAttr,
)
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import I64, DialectType, type_name
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_KINDS = {
    "TransformHandleTypeInterface": "ops",
    "TransformValueHandleTypeInterface": "values",
    "TransformParamTypeInterface": "parameters",
}
_PREDICATES = (
    "body", "classify_contraction_dims", "classify_convolution_dims", "dim",
    "init", "input", "num_inits", "num_inputs", "rank", "result",
)  # fmt: skip
_CONVERTER = "TypeConverterBuilderOpInterface"
# For each region, the interface of the ops that it holds.
_CONTENTS = {
    "transform.apply_patterns": ("PatternDescriptorOpInterface",),
    "transform.apply_conversion_patterns": ("ConversionPatternDescriptorOpInterface", _CONVERTER),
    "transform.func.cast_and_call": (_CONVERTER,),
    "transform.match.structured": ("MatchOpInterface",),
}


@verifies_in_context("transform.yield")
def yield_has_the_results_of_its_sequence(op: Operation, _: Context) -> Iterator[Finding]:
    return return_matches_parent(op, "transform.named_sequence")


@verifies_in_context("transform.include")
def include_has_the_signature_of_its_target(op: Operation, context: Context) -> Iterator[Finding]:
    yield from call_matches(op, context, ("transform.named_sequence",), attribute="target")


@verifies_in_context("transform.sequence")
def sequence_passes_its_operands_and_results(op: Operation, _: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    if form.operands:
        yield from entry_arguments_match(body, types_of(form.operands), "the sequence passes")
    yield from yields_match(body, "transform.yield", types_of(form.results), "the sequence returns")


@verifies_in_context("transform.named_sequence")
@first_fault
def sequence_is_in_a_marked_module(op: Operation, _: Context) -> Findings:
    around = list(op.ancestors())
    if op.block.region.scope.section.partial or not all(it.form.understood for it in around):
        return
    table = next((it for it in around if it.form.has_trait("SymbolTable")), None)
    if table is None or "transform.with_named_sequence" not in table.form.attributes:
        message = "the module around a named sequence needs transform.with_named_sequence"
        yield Finding("wrong-parent", None, message)
    if (end := ends_with(op.regions[0])) and end != "transform.yield":
        yield Finding("wrong-terminator", None, f"this ends with {end}, not transform.yield")


@verifies_in_context("transform.named_sequence")
@first_fault
def arguments_are_read_or_consumed(op: Operation, _: Context) -> Findings:
    signature, given = signature_of(op.form), op.form.attr("arg_attrs", ArrayAttr)
    marks = [it.entries for it in given.values if isinstance(it, DictionaryAttr)] if given else []
    for place, entries in enumerate(marks or [{}] * len(signature.inputs if signature else ())):
        count = ("transform.readonly" in entries) + ("transform.consumed" in entries)
        if count == 2 or (count == 0 and is_absent(op.regions[0])):
            message = f"argument #{place} must be either transform.readonly or transform.consumed"
            yield Finding("invalid-attribute", None, message)


@verifies_in_context("transform.alternatives", "transform.tune.alternatives")
def alternatives_yield_the_results(op: Operation, _: Context) -> Findings:
    yield from results_are_yielded(op, "transform.yield")


@verifies_in_context("transform.foreach")
@first_fault
def body_takes_each_target(op: Operation, _: Context) -> Findings:
    yield from entry_arguments_match(op.regions[0], types_of(op.form.operands), "the loop passes")
    yield from results_are_yielded(op, "transform.yield")


@verifies_in_context("transform.foreach_match")
@first_fault
def matchers_feed_their_actions(op: Operation, context: Context) -> Findings:
    form, at = op.form, op.form.at("matchers")
    matchers, actions = form.attr("matchers", ArrayAttr), form.attr("actions", ArrayAttr)
    for pair in zip(matchers.values, actions.values, strict=False) if matchers and actions else ():
        passed = len(form.operands)
        for name in pair:
            reference = name if isinstance(name, SymbolRefAttr) else None
            target = resolved(op, context, reference, at, ("FunctionOpInterface",))
            if isinstance(target, Finding):
                yield target
            if not isinstance(target, Operation) or not (signature := signature_of(target.form)):
                break
            if (taken := len(signature.inputs)) != passed:
                message = f"{name} takes {counted(taken, 'argument')}, but is given {passed}"
                yield Finding("count-mismatch", at, message, related=declared_here(target))
            passed = len(signature.results)
        else:
            if passed != (needed := len(form.results) - 1):
                message = f"{pair[1]} gives {counted(passed, 'result')}, but this forwards {needed}"
                yield Finding("count-mismatch", at, message)


@verifies_in_context(*_CONTENTS)
@first_fault
def regions_hold_their_kind_of_op(op: Operation, _: Context) -> Findings:
    for region, interface in zip(op.regions, _CONTENTS[op.name], strict=False):
        for inner in region.blocks[0].operations if region.blocks else ():
            form = inner.form
            if form.definition and not any(map(form.has_trait, (interface, "IsTerminator"))):
                message = f"{inner.name} is not a {interface}, as the ops in {op.name} must be"
                yield Finding("missing-interface", None, message, owner=inner)


@verifies("transform.func.cast_and_call")
def function_is_given_once(form: Form) -> Findings:
    if ("function_name" in form.attributes) == bool(form.group("function")):
        yield Finding("count-mismatch", None, "this needs either a function's name or its handle")


def _kind(form: Form, handle: Typed) -> str | None:
    """What a handle of that type holds."""
    definition = form.dialects.type(type_name(handle.type))
    return next((_KINDS[it] for it in _KINDS if definition and it in definition.traits), None)


@verifies("transform.split_handle")
@first_fault
def parts_are_like_the_whole(form: Form) -> Findings:
    overflow = form.attr("overflow_result", IntegerAttr)
    if overflow and not 0 <= overflow.value < len(form.results):
        message = f"there is no result #{overflow.value} among {len(form.results)}"
        yield Finding("out-of-bounds", form.at("overflow_result"), message)
    whole = _kind(form, form.operands[0])
    for result in form.results:
        if whole and (part := _kind(form, result)) and part != whole:
            yield Finding("type-mismatch", result, f"this holds {part}, but the handle {whole}")


@verifies("transform.match.structured.result")
def users_are_asked_for_by_keyword(form: Form) -> Findings:
    kind, asks = _kind(form, form.result), "any" in form.attributes or "single" in form.attributes
    if kind and asks != (kind == "ops"):
        message = "the result holds ops with `any` or `single`, and values without"
        yield Finding("invalid-type", form.result, f"{message}, but this holds {kind}")


@verifies("transform.num_associations")
def count_is_an_i64(form: Form) -> Findings:
    type_ = form.result.type
    if isinstance(type_, DialectType) and differ(type_.params.get("type", I64), I64):
        yield Finding("invalid-type", form.result, f"a count is an i64, which {type_} cannot hold")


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
    elif len(inner) == 1 and inner[0].form.understood and inner[0].form.operands:
        yield Finding("invalid-region", None, "a replacement takes no operands", owner=inner[0])


@verifies_in_context("transform.with_pdl_patterns")
def patterns_serve_one_transform(op: Operation, _: Context) -> Findings:
    inner = [each for block in op.regions[0].blocks for each in block.operations]
    others = [each for each in inner if each.name != "pdl.pattern"]
    if inner and len(others) != 1 and all(each.form.understood for each in inner):
        message = f"beside its patterns this holds one transform op, not {len(others)}"
        yield Finding("invalid-region", None, message)
