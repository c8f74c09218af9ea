"""The rules on a pattern, on what it matches and on what it rewrites."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import ends_with, is_absent
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import DialectType, Type, type_name
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_RESULTS = ("pdl.result", "pdl.results")
_MATCHED = ("pdl.operand", "pdl.operands", "pdl.operation")
# The attribute that makes each of these ops a constant, which needs no match.
_CONSTANTS = {"pdl.attribute": "value", "pdl.type": "constantType", "pdl.types": "constantTypes"}


def element_type(type_: Type) -> Type:
    """A single entity is its own element."""
    return type_.params.get("elementType", type_) if isinstance(type_, DialectType) else type_


def _is_in(op: Operation, parent: str) -> bool:
    return op.parent is not None and op.parent.name == parent


def _users(op: Operation, context: Context) -> list[Operation]:
    return [user for result in op.results for user in context.users(result)]


def _is_bound(op: Operation, context: Context) -> bool:
    return any(user.name not in _RESULTS or _users(user, context) for user in _users(op, context))


@verifies_in_context(*_MATCHED, *_CONSTANTS)
def matched_entity_is_used(op: Operation, context: Context) -> Findings:
    is_matched = _is_in(op, "pdl.pattern") and _CONSTANTS.get(op.name) not in op.form.attributes
    if not is_matched or not op.parent or _is_bound(op, context):
        return
    if all(each.form.understood for each in context.contents(op.parent)):
        yield Finding("invalid-operand", None, "nothing uses this, so it cannot be matched")


@verifies_in_context("pdl.attribute", "pdl.operation")
def rewrite_says_what_it_makes(op: Operation, _: Context) -> Findings:
    name, noun = ("value", "a value") if op.name == "pdl.attribute" else ("opName", "a name")
    if _is_in(op, "pdl.rewrite") and name not in op.form.attributes:
        yield Finding("missing-attribute", None, f"in a rewrite, a {op.name} needs {noun}")


@verifies("pdl.attribute")
def attribute_has_a_type_or_a_value(form: Form) -> Findings:
    if form.operands and "value" in form.attributes:
        yield Finding(
            "invalid-operand", form.operands[0], "an attribute with a value takes no type"
        )


@verifies("pdl.operation")
def each_attribute_has_a_name(form: Form) -> Findings:
    names, values = form.attr("attributeValueNames", ArrayAttr), len(form.group("attributeValues"))
    if names and len(names.values) != values:
        message = f"this has {counted(values, 'attribute')}, but names {len(names.values)}"
        yield Finding("count-mismatch", None, message)


@verifies("pdl.apply_native_constraint", "pdl.apply_native_rewrite")
@first_fault
def native_call_has_something_to_do(form: Form) -> Findings:
    constrains = form.name == "pdl.apply_native_constraint"
    if not form.operands and (constrains or not form.results):
        needed = "an argument" if constrains else "an argument or a result"
        yield Finding("count-mismatch", None, f"{form.name} needs {needed}")
    for result in form.results:
        if constrains and type_name(result.type) == "pdl.operation":
            yield Finding("invalid-type", result, "a constraint cannot return an operation")


@verifies("pdl.range", "pdl_interp.create_range")
@first_fault
def range_has_one_kind_of_element(form: Form) -> Findings:
    element = element_type(form.result.type)
    for operand in form.operands:
        if differ(element_type(operand.type), element):
            message = f"this is {operand.type}, but the range holds {element}"
            yield Finding("type-mismatch", operand, message)


@verifies("pdl.replace")
def replacement_is_given_once(form: Form) -> Findings:
    if form.group("replValues") and (other := form.optional_operand("replOperation")):
        yield Finding("invalid-operand", other, "a replacement is values or an op, but not both")


@verifies("pdl.results")
def all_results_are_a_range(form: Form) -> Findings:
    if "index" not in form.attributes and type_name(form.result.type) == "pdl.value":
        yield Finding("invalid-type", form.result, "with no index, this is a !pdl.range<value>")


@verifies_in_context("pdl.rewrite")
def rewrite_is_named_or_written_out(op: Operation, _: Context) -> Findings:
    named, arguments = "name" in op.form.attributes, op.form.group("externalArgs")
    if named != is_absent(op.regions[0]):
        yield Finding("invalid-region", None, "a rewrite needs either a name or a body")
    elif arguments and not named:
        yield Finding("invalid-operand", arguments[0], "only a named rewrite takes arguments")


def _connected(start: Operation, body: Sequence[Operation], context: Context) -> set[Operation]:
    reached, pending = set(), [start]
    while pending:
        op = pending.pop()
        if op in reached or op not in body or op.name == "pdl.rewrite":
            continue
        reached.add(op)
        followed = op.form.operands if op.name in _RESULTS else op.form.group("operandValues")
        pending += [value.op for value in map(op.value, followed) if value and value.op]
        pending += _users(op, context)
    return reached


@verifies_in_context("pdl.pattern")
@first_fault
def pattern_matches_connected_ops(op: Operation, context: Context) -> Findings:
    contents = context.contents(op)
    if not contents or not all(it.form.valid and None not in it.operands for it in contents):
        return
    if (end := ends_with(op.regions[0])) and end != "pdl.rewrite":
        yield Finding("wrong-terminator", None, f"a pattern ends with pdl.rewrite, not {end}")
    for inner in contents:
        if not inner.name.startswith("pdl."):
            message = f"a pattern holds only pdl ops, not {inner.name}"
            yield Finding("wrong-parent", None, message, owner=inner)
    body = op.regions[0].blocks[0].operations
    if all(inner.name != "pdl.operation" for inner in body):
        yield Finding("invalid-region", None, "a pattern must match at least one pdl.operation")
    rewritten = [
        inner
        for inner in body
        if inner.name in _MATCHED + _RESULTS
        and any(
            it.name == "pdl.rewrite" or _is_in(it, "pdl.rewrite") for it in _users(inner, context)
        )
    ]
    reached = _connected(rewritten[0], body, context) if rewritten else set()
    for inner in rewritten:
        if inner not in reached:
            message = "the rewrite uses this, but it is not connected to the rest of the match"
            yield Finding("invalid-region", None, message, owner=inner)
