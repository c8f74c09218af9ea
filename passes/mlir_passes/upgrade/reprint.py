"""Ops that are read as the old release has them, and printed as the new one does."""

import re
from collections.abc import Sequence

from mlir_ir.dialects.linalg.named import ELEMENTWISE
from mlir_ir.model.attributes import TRUE, Attribute, IntegerAttr, StringAttr, integer_value
from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import I32, IntegerType, shape_of
from mlir_ir.ods.enums import case, enum_attribute
from mlir_ir.ods.groups import SEGMENT_NAMES
from mlir_ir.ods.parser.unknown_ops import todays_name
from mlir_ir.ods.readings import todays_form
from mlir_ir.ods.retired import WORDS
from mlir_ir.ods.spelling import attribute_from, type_from
from mlir_ir.releases import named
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import Patch
from mlir_passes.rewriter.rewriter import Refusal, Rewriter
from mlir_passes.upgrade.booleans import unpack_booleans
from mlir_passes.upgrade.editing import patch, rebuild, respelt, verified
from mlir_passes.upgrade.functions import upgrade_function
from mlir_passes.upgrade.outdated import old_form

# Fields that only their names set apart, by op.
_RENAMED = {
    "nvvm.convert.bf16x2.to.f8x2": {"a": "src"},
    "rocdl.flat.prefetch": {"scope": "cachePolicy"},
    "rocdl.global.prefetch": {"scope": "cachePolicy"},
}


def reprint(rewriter: Rewriter, op: Operation) -> None:
    old, build = old_form(op), rewriter.at(op)
    assert old
    if not old.understood:
        raise Refusal(todays_form(old, rewriter.dialects) or "its old syntax cannot be read")
    if op.name == "llvm.func" and upgrade_function(rewriter, op, old):
        return
    if unpack_booleans(rewriter, op, old):
        return
    if op.name in ELEMENTWISE and not build.rewriter.dialects.op(op.name):
        _elementwise(rewriter, op)
    elif op.name == "linalg.elementwise" and not old.generic and (kind := old.at("kind")):
        start = old.text.rindex("kind", 0, kind[0])
        patch(rewriter, op, [Patch(start, kind[1], [f"<{case(old, 'kind')}>"])])
    elif op.name == "llvm.mlir.constant" and (value := _retyped(old)) and (at := old.at("value")):
        patch(rewriter, op, [Patch(*at, [value.text])])
    elif op.name == "emitc.apply":
        _apply(build, op)
    elif op.name == "nvgpu.rcp" and case(old, "rounding") == "approx":
        flags = {"approx": TRUE} | ({"ftz": TRUE} if "ftz" in old.attributes else {})
        rebuild(build, op.name, {"in": operands(op)}, flags | old.discardable())
    elif op.name == "nvvm.barrier" and old.results:
        _convert(build, op, old, "nvvm.barrier.reduction")
    else:
        _convert(build, op, old, op.name)


def _elementwise(rewriter: Rewriter, op: Operation) -> None:
    """A named op also broadcasts a scalar, for which this one would need indexing maps."""
    if op.form.generic or len({len(shape_of(it.type)) for it in op.form.operands}) > 1:
        raise Refusal("linalg.elementwise replaces it, and needs indexing maps or a region here")
    patch(rewriter, op, [Patch(*op.form.span, [f"linalg.elementwise <{ELEMENTWISE[op.name]}>"])])


def _retyped(constant: Form) -> IntegerAttr | None:
    """Its number in the type of its result, to which LLVM extended or truncated it."""
    value, type_ = constant.attr("value", IntegerAttr), constant.result.type
    if value is None or not isinstance(type_, IntegerType) or value.type.text == "i1":
        return None
    return IntegerAttr(integer_value(value.value % 2**type_.width, type_), type_)


def _apply(build: Builder, op: Operation) -> None:
    dialects, operator = build.rewriter.dialects, op.form.attr("applicableOperator", StringAttr)
    (source,), notes = operands(op), op.form.discardable()
    if operator and operator.value == "&":
        rebuild(build, "emitc.address_of", {"reference": [source]}, notes)
        return
    place = type_from(f"!emitc.lvalue<{op.results[0].type}>", dialects)
    pointee = verified(build.op("emitc.dereference", [source], [place], hint="place"), dialects)
    rebuild(build, "emitc.load", {"operand": pointee.results}, notes)


def _convert(build: Builder, op: Operation, old: Form, name: str) -> None:
    dialects = build.rewriter.dialects
    new, release = dialects.op(name), named(dialects.release)
    advice = todays_form(old, dialects)
    if new is None:
        today = todays_name(name, dialects)
        advice = advice or (today and f"see {today}")
        raise Refusal(f"{release} has no op that does just the same" + f"; {advice}" * bool(advice))
    groups: dict[str, Sequence[Value]] = {}
    attributes = _attributes(old, new)
    for group, values in _operands(op, new).items():
        if any(field.name == group for field in new.operands):
            groups[group] = values
        elif values and (field := new.attribute(group)):
            attributes[group] = _literal(new, field, _constant(values[0], group))
        elif values:
            raise Refusal(f"in {release}, {name} has no operand {group}")
    for field in (*new.operands, *new.attributes):
        if field.arity == "one" and not groups.get(field.name) and field.name not in attributes:
            raise Refusal(f"in {release} it needs {field.name}, which this form does not give")
    rebuild(build, name, groups, attributes)


def _operands(op: Operation, new: OpDef) -> dict[str, Sequence[Value]]:
    """By today's names. What was one list of `args` is in the order of today's syntax."""
    groups = list(op.form.operand_groups)
    if groups == ["args"] and all(field.name != "args" for field in new.operands):
        names = re.findall(r"\$(\w+)", (new.format or "").partition("attr-dict")[0])
        if len(names) != len(op.operands):
            raise Refusal(f"it has {len(op.operands)} operands, and needs {len(names)}")
        return {name: [value] for name, value in zip(names, operands(op), strict=True)}
    renamed = _RENAMED.get(op.name, {})
    return {renamed.get(group, group): operands(op, group) for group in groups}


def _attributes(old: Form, new: OpDef) -> dict[str, Attribute]:
    assert old.definition
    dialects, renamed = new.dialects, _RENAMED.get(old.name, {})
    attributes = {}
    for name, value in old.attributes.items():
        before, field = old.definition.attribute(name), new.attribute(renamed.get(name, name))
        if name in SEGMENT_NAMES:
            continue
        if field and not before:
            raise Refusal(f"{name} meant nothing here, and would in {named(dialects.release)}")
        if before and not field:
            if not before.default or value != attribute_from(before.default, old.dialects):
                raise Refusal(f"in {named(dialects.release)}, {new.name} has no attribute {name}")
        elif field and field.term and field.enum and isinstance(value, IntegerAttr):
            attributes[field.name] = _literal(new, field, value.value)
        elif field and before and field.enum and field.term != before.term:
            attributes[name] = _same_case(new, field, case(old, name) or "")
        else:
            today = respelt(value, dialects)
            assert isinstance(today, Attribute)
            attributes[field.name if field else name] = today
    return attributes


def _same_case(op: OpDef, field: Field, spelling: str) -> Attribute:
    """In an enum that took another's place."""
    cases = [WORDS[it][1] if it in WORDS else it for it in re.findall(r"\w+", spelling)]
    if not cases or not field.enum or not all(it in field.enum.cases for it in cases):
        raise Refusal(f"{field.name} can no longer be {spelling}")
    return enum_attribute(op, field.name, cases)


def _constant(value: Value, role: str) -> int:
    source = value.op.form if value.op else None
    number = source and source.has_trait("ConstantLike") and source.attr("value", IntegerAttr)
    if not number:
        raise Refusal(f"{role} is now a literal, and {value.reference} is not a constant")
    return number.value


def _literal(op: OpDef, field: Field, number: int) -> Attribute:
    if not field.enum:
        return IntegerAttr(integer_value(number, I32), I32)
    spelling = field.enum.spelling(number)
    if spelling is None:
        raise Refusal(f"{field.name} is now a keyword, and there is none for {number}")
    return enum_attribute(op, field.name, spelling)
