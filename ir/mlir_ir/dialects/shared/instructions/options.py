"""Rules that say which options of an instruction go together.

`variant` names the case that a step is about, as in "a uniform prefetch".
"""

from collections.abc import Callable, Sequence
from functools import wraps

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding, Span, either
from mlir_ir.model.attributes import FALSE, IntegerAttr, TypeAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.ods.enums import attribute_or_default, case
from mlir_ir.ods.hooks import LocalRule, verifies


def rule(*names: str, **releases: str) -> Callable[[Callable[[Form], Findings]], LocalRule]:
    """As `verifies`, but gives only the first fault, and none if a type or an option is unknown."""

    def register(steps: Callable[[Form], Findings]) -> LocalRule:
        @wraps(steps)
        def if_known(form: Form) -> Findings:
            others = form.discardable()
            own = [it for name, it in form.attributes.items() if name not in others]
            types = [it.type for it in (*form.operands, *form.results)]
            if all(it.exact for it in (*own, *types)):
                yield from steps(form)

        return verifies(*names, **releases)(first_fault(if_known))

    return register


def option(form: Form, name: str) -> str | int | None:
    """An attribute or its default, as an enum's case, a number or a type's spelling."""
    attribute = attribute_or_default(form, name)
    if isinstance(attribute, TypeAttr):
        return attribute.text
    if spelling := case(form, name):
        return spelling
    return attribute.value if isinstance(attribute, IntegerAttr) else None


def has(form: Form, name: str) -> bool:
    """Whether an operand or an attribute is given, and is not false."""
    return bool(form.group(name)) or form.attributes.get(name, FALSE).text != FALSE.text


def takes(form: Form, variant: str, name: str, *allowed: object) -> Findings:
    if (value := option(form, name)) is None:
        yield from needs(form, variant, name)
    elif value not in allowed:
        message = f"for {variant}, {name} must be {either(allowed)}, but is {value}"
        yield Finding("invalid-attribute", form.at(name), message)


def needs(form: Form, variant: str, *names: str) -> Findings:
    for name in names:
        if has(form, name):
            continue
        if form.definition and form.definition.attribute(name):
            yield Finding("missing-attribute", None, f"{variant} needs the attribute {name}")
        else:
            yield Finding("count-mismatch", None, f"{variant} needs the operand {name}")


def forbids(form: Form, variant: str, *names: str) -> Findings:
    for name in names:
        if operand := form.optional_operand(name):
            yield Finding("invalid-operand", operand, f"{variant} cannot have {name}")
        elif has(form, name):
            yield Finding("invalid-attribute", form.at(name), f"{variant} cannot have {name}")


def needs_only_if(condition: bool, form: Form, variant: str, name: str) -> Findings:
    return needs(form, variant, name) if condition else forbids(form, variant, name)


def is_typed(value: Typed, role: str, *allowed: object) -> Findings:
    """`allowed` holds types or their spellings."""
    if value.type.text not in map(str, allowed):
        message = f"{role} must be {either(allowed)}, but is {value.type}"
        yield Finding("invalid-type", type_span(value), message)


def span_over(values: Sequence[Typed]) -> Span | None:
    return (values[0].span[0], values[-1].span[1]) if values else None
