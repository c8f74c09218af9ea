"""Named sequences, and the ops that call them."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.calls import return_matches_parent, signature_of
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.regions import ends_with
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent, resolved
from mlir_ir.dialects.shared.type_lists import types_match, types_of
from mlir_ir.dialects.transform.consumption import CONSUMED, READONLY, SEQUENCE, marks_of
from mlir_ir.dialects.transform.handles import kinds_fault
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, OpaqueAttr, StringAttr, SymbolRefAttr, UnitAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Type
from mlir_ir.ods.hooks import Context, verifies, verifies_attribute, verifies_in_context

_HOLDS_SEQUENCES = "transform.with_named_sequence"
_UNITS = (CONSUMED, READONLY, "transform.silence_tracking_failures")


@verifies_attribute("transform")
def attributes_are_the_dialects_own(op: Operation, _: Context) -> Findings:
    for name, value in op.form.discardable().items():
        if not name.startswith("transform."):
            continue
        if name == _HOLDS_SEQUENCES:
            fits, problem = op.form.has_trait("SymbolTable"), "belongs on a symbol table"
        elif name == "transform.target_tag":
            fits, problem = isinstance(value, StringAttr | OpaqueAttr), "must be a string"
        elif name in _UNITS:
            fits, problem = isinstance(value, UnitAttr | OpaqueAttr), "takes no value"
        else:
            fits, problem = False, "is not one of the dialect's attributes"
        if not fits:
            yield Finding("invalid-attribute", op.form.at(name), f"{name} {problem}")


@verifies_in_context("transform.yield")
def yield_has_the_results_of_its_sequence(op: Operation, _: Context) -> Iterator[Finding]:
    return return_matches_parent(op, SEQUENCE)


@verifies_in_context(SEQUENCE)
@first_fault
def sequence_is_in_a_marked_module(op: Operation, _: Context) -> Findings:
    around = list(op.ancestors())
    if op.block.region.scope.section.partial or not all(it.form.understood for it in around):
        return
    table = next((it for it in around if it.form.has_trait("SymbolTable")), None)
    if table is None or _HOLDS_SEQUENCES not in table.form.attributes:
        message = f"the module around a named sequence needs {_HOLDS_SEQUENCES}"
        yield Finding("wrong-parent", None, message)
    if (end := ends_with(op.regions[0])) and end != "transform.yield":
        yield Finding("wrong-terminator", None, f"this ends with {end}, not transform.yield")


def _arguments_are_marked(callee: Operation) -> Findings:
    for place, marks in enumerate(marks_of(callee.form)):
        if not marks:
            argument = f"argument #{place} of {name_of(callee.form)}"
            message = f"{argument} must be {READONLY} or {CONSUMED}, since it is called"
            yield Finding("missing-attribute", None, message, related=declared_here(callee))


def _passes(
    op: Operation, callee: Operation, given: Sequence[Type], wanted: Sequence[Type], *roles: str
) -> Findings:
    if fault := kinds_fault(op.form, given, wanted, *roles):
        yield fault._replace(related=declared_here(callee))


@verifies_in_context("transform.include")
@first_fault
def include_has_the_signature_of_its_target(op: Operation, context: Context) -> Findings:
    callee = referent(op, context, "target", [SEQUENCE])
    if isinstance(callee, Finding):
        yield callee
    elif callee and (signature := signature_of(callee.form)):
        name, link = name_of(callee.form), declared_here(callee)
        yield from types_match(op.form.operands, signature.inputs, "operand", f"{name} takes", link)
        results = types_of(op.form.results)
        yield from _passes(op, callee, signature.results, results, f"{name} gives", "this returns")
        yield from _arguments_are_marked(callee)


@verifies_in_context("transform.include")
def include_does_not_recurse(op: Operation, context: Context) -> Findings:
    own, pending, seen = op.enclosing(SEQUENCE), [op], set()
    while pending:
        callee = referent(pending.pop(), context, "target", [SEQUENCE])
        if isinstance(callee, Operation) and callee not in seen:
            if callee is own:
                message = f"this makes {name_of(callee.form)} call itself, which a sequence cannot"
                yield Finding("invalid-symbol", op.form.at("target"), message)
                return
            seen.add(callee)
            pending += [each for each in context.contents(callee) if each.name == op.name]


def _only_reads(matcher: Operation) -> Findings:
    for place, marks in enumerate(marks_of(matcher.form)):
        if CONSUMED in marks:
            message = (
                f"a matcher only reads, but {name_of(matcher.form)} consumes argument #{place}"
            )
            yield Finding("invalid-symbol", None, message, related=declared_here(matcher))


def _listed(form: Form, attribute: str) -> list[SymbolRefAttr]:
    given = form.attr(attribute, ArrayAttr)
    return [it for it in given.values if isinstance(it, SymbolRefAttr)] if given else []


@verifies("transform.foreach_match")
def each_matcher_has_an_action(form: Form) -> Findings:
    matchers, actions = len(_listed(form, "matchers")), len(_listed(form, "actions"))
    if not matchers or matchers != actions:
        found = f"{counted(matchers, 'matcher')} and {counted(actions, 'action')}"
        yield Finding("count-mismatch", None, f"this needs one pair or more, but has {found}")


@verifies_in_context("transform.foreach_match")
@first_fault
def matchers_feed_their_actions(op: Operation, context: Context) -> Findings:
    form, at = op.form, op.form.at("matchers")
    for pair in zip(_listed(form, "matchers"), _listed(form, "actions"), strict=False):
        giver = "this passes"
        passed: Sequence[Type] = types_of(form.operands)
        for place, name in enumerate(pair):
            callee = resolved(op, context, name, at, [SEQUENCE])
            if isinstance(callee, Finding):
                yield callee
            if not isinstance(callee, Operation) or not (signature := signature_of(callee.form)):
                break
            yield from _passes(op, callee, passed, signature.inputs, giver, f"{name} takes")
            yield from _arguments_are_marked(callee)
            if place == 0:
                yield from _only_reads(callee)
            giver, passed = f"{name} gives", signature.results
        else:
            forwarded = types_of(form.results[1:])
            if fault := kinds_fault(form, passed, forwarded, giver, "this forwards"):
                yield fault


@verifies_in_context("transform.collect_matching")
@first_fault
def matcher_reads_an_op_and_gives_the_results(op: Operation, context: Context) -> Findings:
    matcher = referent(op, context, "matcher", [SEQUENCE])
    if isinstance(matcher, Finding):
        yield matcher
    elif matcher and (signature := signature_of(matcher.form)):
        name = name_of(matcher.form)
        root, results = types_of(op.form.operands), types_of(op.form.results)
        yield from _passes(op, matcher, root, signature.inputs, "this passes", f"{name} takes")
        yield from _arguments_are_marked(matcher)
        yield from _only_reads(matcher)
        yield from _passes(op, matcher, signature.results, results, f"{name} gives", "this returns")
