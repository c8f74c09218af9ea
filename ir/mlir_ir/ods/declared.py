"""Checks an op against all that its table declares."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Final

from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import TOKEN, OpaqueType
from mlir_ir.ods.constraints.evaluate import Evaluator
from mlir_ir.ods.constraints.fields import Constraint, constraint_of, shown
from mlir_ir.ods.constraints.places import is_written, role
from mlir_ir.ods.constraints.relations import fields_in, violation
from mlir_ir.ods.constraints.traits import TRAITS
from mlir_ir.ods.hooks import Context, infers, verifies_in_context

_REMEMBERED_SIGNATURES: Final = 256


class _Checks:
    """One op's checks, and the signatures that have passed those that depend on types alone."""

    def __init__(self, op: OpDef) -> None:
        def constrained(fields: Any) -> list[tuple[str, Constraint]]:
            pairs = ((field.name, constraint_of(field.facts, op.dialects)) for field in fields)
            return [(name, constraint) for name, constraint in pairs if constraint]

        self.operands = constrained(op.operands)
        self.results = constrained(op.results)
        self.attributes = dict(constrained(op.attributes))
        self.required = [field for field in op.attributes if field.arity == "one"]
        # A property's table entry has its enum, but no constraint.
        self.flag_properties = [
            (it.name, it.enum) for it in op.attributes if it.property and it.enum and it.enum.bits
        ]
        self.traits = [check for name, check in TRAITS.items() if name in op.traits]
        names = {field.name for field in op.attributes}
        self.on_types = [each for each in op.relations if names.isdisjoint(fields_in(each))]
        self.on_attributes = [each for each in op.relations if each not in self.on_types]
        # Types alone do not say how they divide among several groups that vary in size.
        self.varies = any(
            sum(field.arity != "one" for field in fields) > 1
            for fields in (op.operands, op.results)
        )
        self.passed: set[tuple[Any, ...]] = set()


def check_declared(form: Form, op: OpDef) -> tuple[list[Finding], bool]:
    """The findings of an op that was read, and whether every constrained type could be seen."""
    checks: _Checks | None = op.checks
    if checks is None:
        checks = op.checks = _Checks(op)
    findings = _attribute_faults(form, op, checks)
    parts: list[object] = [operand.type.text for operand in form.operands]
    parts.append(None)
    for result in form.results:
        parts.append(result.type.text)
    if checks.varies:
        parts += map(len, [*form.operand_groups.values(), *form.result_groups.values()])
    signature = tuple(parts)
    certain = True
    if signature not in checks.passed:
        faults, certain = _type_faults(form, op, checks)
        findings += faults
        if certain and not faults:
            if len(checks.passed) >= _REMEMBERED_SIGNATURES:
                checks.passed.clear()
            checks.passed.add(signature)
    if checks.on_attributes and not findings:
        findings += _first_violation(form, op, checks.on_attributes)
    return findings, certain


def is_also_of(form: Form, original: OpDef) -> bool:
    """Whether a form of an imported op meets all that the bundled op's rules may rely on."""
    op = form.definition
    assert op
    known = {field.name for field in (*original.operands, *original.attributes)}
    used = [field.name for field in op.operands if form.group(field.name)]
    used += [field.name for field in op.attributes if field.name in form.attributes]
    return bool(op.hooks) and known.issuperset(used) and not check_declared(form, original)[0]


def check_inferred(form: Form) -> list[Finding]:
    """Compares written result types with those that an `infers` hook gives.

    An op's own rules explain such a fault better, so this is for a form that has passed them.
    """
    op = form.definition
    if not op or not op.infers_types or "CompatibleReturnTypes" in op.traits:
        return []
    infer = infers.one(op)
    if infer is None or not any(is_written(form, result) for result in form.results):
        return []
    for result, wanted in zip(form.results, infer(form) or (), strict=False):
        if differ(result.type, wanted):
            message = f"{role(form, result)} is {result.type}, but {op.name} gives {wanted} here"
            return [Finding("type-mismatch", result.span, message)]
    return []


@verifies_in_context("SizedRegions")
def regions_have_their_number_of_blocks(op: Operation, _: Context) -> Iterator[Finding]:
    definition = op.form.definition
    assert definition
    for index, (region, header) in enumerate(zip(op.regions, op.form.regions, strict=False)):
        count = len(region.blocks)
        field = _field_that_forbids(definition, index, count)
        if header.opaque or field is None:
            continue
        # The analysis reports a second block where there can only be one. Custom syntax may add
        # the block that an empty region lacks.
        single = "SingleBlock" in definition.traits
        adds_block = not op.form.generic and (single or definition.format is None)
        if not (single and count > 1) and not (adds_block and count == 0):
            yield Finding("invalid-region", header.span, _block_count_fault(field, count))


@lru_cache(maxsize=1024)
def _field_that_forbids(definition: OpDef, region: int, blocks: int) -> Field | None:
    # Only the last field can be variadic.
    field = definition.regions[min(region, len(definition.regions) - 1)]
    allowed = Evaluator(definition.dialects).truth(field.facts.get("is"), [None] * blocks)
    return field if allowed is False else None


def _block_count_fault(field: Field, count: int) -> str:
    from mlir_ir.ods.constraints.wording import COMPARISONS  # Clean files never need it.

    name = f"the region {field.name}"
    match field.facts["is"]:
        case [comparison, ["length", _], int(bound)]:
            wanted = COMPARISONS[comparison] + counted(bound, "block")
            return f"{name} must have {wanted}, but has {count}"
    return f"{name} cannot have {counted(count, 'block')}"


def _attribute_faults(form: Form, op: OpDef, checks: _Checks) -> list[Finding]:
    findings = []
    for field in checks.required:
        if field.name not in form.attributes:
            message = f"{op.name} needs the attribute {field.name}"
            if wanted := _expected(field, checks.attributes.get(field.name)):
                message += f", {wanted}"
            findings.append(Finding("missing-attribute", None, message))
    for name, value in form.attributes.items():
        constraint = checks.attributes.get(name)
        if constraint and constraint.allows(value) is False:
            wanted = _expected(op.attribute(name), constraint)
            message = f"{name} must be {wanted}, but is {shown(value)}"
            findings.append(Finding("invalid-attribute", form.at(name), message))
    for name, enum in checks.flag_properties:
        number = form.attr(name, IntegerAttr)
        if number and number.value and enum.spelling(number.value) is None:
            message = f"{number.value} is not a combination of the flags of {enum.name}"
            findings.append(Finding("invalid-attribute", form.at(name), message))
    return findings


def _expected(field: Field | None, constraint: Constraint | None) -> str:
    if field and field.enum and field.storage == "int_enum" and not field.enum.bits:
        cases = ", ".join(f"{value} ({name})" for name, value in field.enum.cases.items())
        return f"one of the {field.value_type} values {shown(cases)}"
    return constraint.description(of_type=False) if constraint else ""


def _type_faults(form: Form, op: OpDef, checks: _Checks) -> tuple[list[Finding], bool]:
    certain = True
    faults: list[tuple[Typed, Constraint]] = []
    for groups, fields in (
        (form.operand_groups, checks.operands),
        (form.result_groups, checks.results),
    ):
        for name, constraint in fields:
            for value in groups.get(name, ()):
                type_ = value.type
                verdict = constraint.allows(type_)
                if verdict is False:
                    faults.append((value, constraint))
                elif isinstance(type_, OpaqueType) or (verdict is None and not type_.exact):
                    certain = False
    if faults:
        return _distinct_faults(form, faults), certain
    if finding := _stray_token(form, op):
        return [finding], certain
    for trait in checks.traits:
        if finding := trait(form):
            return [finding], certain
    return _first_violation(form, op, checks.on_types), certain


def _stray_token(form: Form, op: OpDef) -> Finding | None:
    uses = (
        (form.operands, "TokenConsumerTrait", "take"),
        (form.results, "TokenProducerTrait", "give"),
    )
    for values, trait, verb in uses:
        for value in values:
            if value.type is TOKEN and trait not in op.traits:
                message = f"{role(form, value)} is a token, but {op.name} cannot {verb} one"
                return Finding("invalid-type", type_span(value), message)
    return None


def _distinct_faults(form: Form, faults: list[tuple[Typed, Constraint]]) -> list[Finding]:
    """One finding for each wrong type. An inferred type is wrong because a written one is."""
    written = [fault for fault in faults if is_written(form, fault[0])]
    findings: dict[str, Finding] = {}
    for value, constraint in written or faults[:1]:
        if value.type.text not in findings:
            message = constraint.complaint(role(form, value), value.type)
            findings[value.type.text] = Finding("invalid-type", type_span(value), message)
    return list(findings.values())


def _first_violation(form: Form, op: OpDef, relations: list[Any]) -> list[Finding]:
    if not relations:
        return []
    evaluator = Evaluator(op.dialects, form)
    for relation in relations:
        if finding := violation(form, relation, evaluator):
            return [finding]
    return []
