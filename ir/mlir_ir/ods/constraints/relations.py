"""What a table says must hold between an op's fields. A relation is one of:

- `["same", aspect, field...]`: the fields agree in type, element, shape, rank, size or bits;
- `["derived", source, target, expression]`: the target's type follows from the source's;
- `["suggested", ...]`: the same, but C++ compares the types, so it only serves inference;
- `["holds", predicate]`.
"""

from collections.abc import Iterator
from typing import Any

from mlir_ir.codes import Code
from mlir_ir.findings import Finding, Span, counted
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import differ, listed, may_equal
from mlir_ir.model.types import DYNAMIC, Type, dims
from mlir_ir.ods.constraints.evaluate import Evaluator, Expression, values_named
from mlir_ir.ods.constraints.fields import shown
from mlir_ir.ods.constraints.places import is_written, role

_ASPECTS: dict[str, tuple[Expression, str, Code]] = {
    "type": ("self", "type", "type-mismatch"),
    "element": (["scalar", "self"], "element type", "element-type-mismatch"),
    "shape": (["shape", "self"], "shape", "shape-mismatch"),
    "rank": (["rank", "self"], "rank", "rank-mismatch"),
    "size": (["size", "self"], "number of elements", "shape-mismatch"),
    "bits": (
        ["*", ["size", "self"], ["width", ["element", "self"]]],
        "size in bits",
        "shape-mismatch",
    ),
}
_CODES: dict[str, Code] = {
    "scalar": "element-type-mismatch",
    "element": "element-type-mismatch",
    "shape": "shape-mismatch",
    "size": "shape-mismatch",
    "rank": "rank-mismatch",
}


def fields_in(relation: Expression) -> list[str]:
    """The names of the fields that a relation or one of its parts reads."""
    match relation:
        case ["same", _, *names] | ["field" | "present", *names]:
            return names
        case ["derived" | "suggested", source, target, _]:
            return [source, target]
        case [_, *parts]:
            return [name for part in parts for name in fields_in(part)]
    return []


def types_named(evaluator: Evaluator, name: str) -> Type | tuple[Type, ...] | None:
    value = evaluator.value(["field", name])
    return type_of(value) if isinstance(value, Attribute) else value


def violation(form: Form, relation: Expression, evaluator: Evaluator) -> Finding | None:
    match relation:
        case ["same", aspect, *names]:
            return _not_same(form, aspect, names, evaluator)
        case ["derived", source, target, expression]:
            return _not_derived(form, source, target, expression, evaluator)
        case ["holds", predicate] if evaluator.truth(predicate) is False:
            return _not_held(form, predicate, evaluator)
    return None


def _not_same(form: Form, aspect: str, names: list[str], evaluator: Evaluator) -> Finding | None:
    if _of_one_type(form, names):
        return None
    measure, noun, code = _ASPECTS[aspect]
    first: tuple[str, Any, Any] | None = None
    # A result is blamed rather than the operand that it comes from.
    for name in sorted(names, key=form.result_groups.__contains__):
        types = types_named(evaluator, name)
        value = evaluator.value(measure, types)
        if value is None:
            continue
        if first is None:
            first = name, types, value
        elif isinstance(value, tuple) == isinstance(first[2], tuple) and differ(value, first[2]):
            message = (
                f"{_label(form, name)} is {_listed(types)}, but must have the same {noun} "
                f"as {_label(form, first[0])}, which is {_listed(first[1])}"
            )
            return Finding(code, _place(form, [name, first[0]]), message)
    return None


def _of_one_type(form: Form, names: list[str]) -> bool:
    """Whether each field is one value, and all have the very same type."""
    shared = None
    for name in names:
        group = values_named(form, name)
        if not group or len(group) > 1 or (shared and group[0].type is not shared):
            return False
        shared = group[0].type
    return True


def _not_derived(
    form: Form, source: str, target: str, expression: Expression, evaluator: Evaluator
) -> Finding | None:
    given, actual = types_named(evaluator, source), types_named(evaluator, target)
    wanted = evaluator.value(expression, given)
    comparable = isinstance(actual, tuple) == isinstance(wanted, tuple)
    if actual is None or wanted is None or not comparable or may_equal(actual, wanted):
        return None
    since = f"since {_label(form, source)} is {_listed(given)}"
    label, at = _label(form, target), _place(form, [target, source])
    if isinstance(actual, tuple):
        if len(actual) != len(wanted):
            message = f"{label} has {counted(len(actual), 'value')}, but needs {len(wanted)}"
            return Finding("count-mismatch", at, f"{message}, {since}")
        index = next(i for i, each in enumerate(actual) if differ(each, wanted[i]))
        value = (values_named(form, target) or ())[index]
        label, at, actual, wanted = (
            role(form, value),
            type_span(value),
            actual[index],
            wanted[index],
        )
    return Finding("type-mismatch", at, f"{label} is {actual}, but must be {wanted}, {since}")


def _not_held(form: Form, predicate: Expression, evaluator: Evaluator) -> Finding:
    while isinstance(predicate, list) and predicate[0] == "and":
        predicate = next(part for part in predicate[1:] if evaluator.truth(part) is False)
    parts = list(_parts(predicate))
    names = list(dict.fromkeys(fields_in(predicate)))
    values = [value for part in parts if (value := _numbered(form, part))]
    at = type_span(values[0]) if values else _place(form, names)
    only_attributes = names and all(values_named(form, name) is None for name in names)
    code: Code = next((_CODES[part[0]] for part in parts if part[0] in _CODES), "type-mismatch")
    message = _sentence(form, predicate, evaluator)
    if message is None:
        facts = (f"{_label(form, n)} is {_listed(evaluator.value(['field', n]))}" for n in names)
        message = f"{form.name} does not allow this: {' and '.join(facts)}".rstrip(": ")
    return Finding("invalid-attribute" if only_attributes else code, at, message)


def _sentence(form: Form, predicate: Expression, evaluator: Evaluator) -> str | None:
    from mlir_ir.ods.constraints import wording  # Clean files never need it.

    def name(expression: Expression) -> str | None:
        match expression:
            case ["field", field] | ["value", ["field", field]]:
                return _label(form, field)
            case ["if", condition, then, other]:
                return name(then if evaluator.truth(condition) else other)
            case ["parameter", whole, part] if owner := name(whole):
                return f"the {wording.words_of(part)} of {owner}"
            case ["at", ["shape", whole], int(index)] if owner := name(whole):
                return f"size #{index} of {owner}"
            case ["%", left, right] if name(left) and name(right):
                return f"{name(left)} modulo {name(right)}"
            case [measure, whole] if measure in wording.MEASURES and (owner := name(whole)):
                return f"the {wording.MEASURES[measure]} of {owner}"
        value = _numbered(form, expression)
        return role(form, value) if value else None

    def stated(expression: Expression) -> str:
        value = evaluator.value(expression)
        is_shape = isinstance(value, tuple) and all(isinstance(each, int) for each in value)
        return (dims(value) or "scalar") if is_shape else _listed(value)

    match predicate:
        case ["or", *options]:
            sentences = [_sentence(form, it, evaluator) for it in options if not _excuses(it)]
            return "; or else ".join(filter(None, sentences)) if all(sentences) else None
        case ["and", *parts]:
            broken = next(part for part in parts if evaluator.truth(part) is False)
            return _sentence(form, broken, evaluator)
        case ["==", ["present", left], ["present", right]]:
            return f"{left} and {right} must be given together, or both left out"
        case ["of", subject, inner] if name(subject):
            return f"{name(subject)} must be {wording.described(inner)}, but is {stated(subject)}"
        case ["is" | "isa" | "named" | "integer" as test, subject, *constants]:
            return _sentence(form, ["of", subject, [test, "self", *constants]], evaluator)
        case ["in", subject, ["list", *options]] if name(subject):
            allowed = wording.either([stated(option) for option in options])
            return f"{name(subject)} must be {allowed}, but is {stated(subject)}"
        case ["not", ["in", subject, _]] if name(subject):
            return f"{name(subject)} cannot be {stated(subject)}"
        case [test, left, right] if test in wording.COMPARISONS and name(left):
            bound = f"{name(right)}, which is {stated(right)}" if name(right) else stated(right)
            must = f"must be {wording.COMPARISONS[test]}{bound}"
            return f"{name(left)} is {stated(left)}, but {must}"
    return None


def _excuses(option: Expression) -> bool:
    """Whether an option only says that a size is dynamic, which is no advice."""
    return isinstance(option, list) and option[0] == "==" and option[-1] == DYNAMIC


def _parts(expression: Expression) -> Iterator[list[Any]]:
    if isinstance(expression, list):
        yield expression
        for part in expression[1:]:
            yield from _parts(part)


def _numbered(form: Form, expression: Expression) -> Typed | None:
    match expression:
        case ["at", ["values", group], int(index)] if index < len(getattr(form, group)):
            value: Typed = getattr(form, group)[index]
            return value
    return None


def _label(form: Form, name: str) -> str:
    values = values_named(form, name)
    return role(form, values[0]) if values and len(values) == 1 else name


def _listed(value: object) -> str:
    if value is None:
        return "left out"
    return f"({listed(value)})" if isinstance(value, tuple) else shown(value)


def _place(form: Form, names: list[str]) -> Span | None:
    """The first of several fields whose type or value is in the op's text."""
    for name in names:
        written = [each for each in values_named(form, name) or () if is_written(form, each)]
        if at := type_span(written[0]) if written else form.at(name):
            return at
    return None
