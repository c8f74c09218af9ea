"""How Triton's rules are filed, and the steps that many of them take.

Each rule gives only its first finding. It gives none if it meets a layout that cannot be read.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from mlir_ir.dialects.shared.first_fault import Findings as Findings
from mlir_ir.dialects.shared.first_fault import first_fault
from mlir_ir.dialects.shared.triton.linear import LinearLayout
from mlir_ir.dialects.shared.triton.types import buffer, encoding_of, layout_of, shaped
from mlir_ir.findings import Finding, Fix, UnreadableError
from mlir_ir.model.attributes import IntegerAttr, UnitAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import Term, differ
from mlir_ir.model.types import Shape, TensorType, Type, dims, element_of
from mlir_ir.ods import hooks
from mlir_ir.ods.constraints.places import blamed, is_written, role
from mlir_ir.ods.enums import attribute_or_default
from mlir_ir.ods.hooks import Context, ContextRule, LocalRule
from mlir_ir.ods.parser.unfamiliar import unfamiliar


def rule(*names: str) -> Callable[[Callable[[Form], Findings]], LocalRule]:
    return lambda steps: hooks.verifies(*names)(first_fault(steps))


def rule_in_context(
    *names: str,
) -> Callable[[Callable[[Operation, Context], Findings]], ContextRule]:
    return lambda steps: hooks.verifies_in_context(*names)(first_fault(steps))


def term_rule(*names: str) -> Callable[[Callable[[Any], Findings]], Callable[..., object]]:
    return lambda steps: hooks.verifies_term(*names)(first_fault(steps))


def recent(findings: Iterable[Finding]) -> Findings:
    """The findings of a rule that the output of an older release, or of a fork, breaks."""
    return (unfamiliar(finding, "Triton") for finding in findings)


def number(form: Form, name: str) -> int:
    attribute = attribute_or_default(form, name)
    if not isinstance(attribute, IntegerAttr):
        raise UnreadableError
    return attribute.value


def flag(form: Form, name: str) -> bool:
    attribute = attribute_or_default(form, name)
    return isinstance(attribute, UnitAttr) or bool(getattr(attribute, "value", False))


def spelt(form: Form, term: Term | None) -> str:
    """A type or a layout with the aliases that the op uses, since layouts are long."""
    text = term.text if term else "none"
    aliases = [(value.text, name) for name, value in form.aliases.items() if value]
    for value, name in sorted(aliases, key=lambda each: -len(each[0])):
        if value.startswith("#tt") and value.endswith(">"):
            text = text.replace(value, name)
    return text


def sized(shape: Sequence[int]) -> str:
    return dims(shape) or "a scalar"


def is_dimension(form: Form, name: str, value: Typed) -> Findings:
    axis, rank = number(form, name), shaped(value.type).rank
    if not 0 <= axis < rank:
        message = f"{name} is {axis}, but {role(form, value)} has rank {rank}"
        yield Finding("out-of-bounds", form.at(name), message)


def has_type(form: Form, value: Typed, wanted: Type) -> Findings:
    """A result is the type that follows from the operands."""
    if differ(value.type, wanted):
        text = spelt(form, wanted)
        message = f"{role(form, value)} is {spelt(form, value.type)}, but must be {text}"
        fix = Fix(f"Change to {text}", text) if is_written(form, value) and wanted.exact else None
        yield Finding("type-mismatch", type_span(value), message, fix=fix)


def has_shape(form: Form, value: Typed, wanted: Shape, reason: str) -> Findings:
    type_ = shaped(value.type)
    if type_.shape != wanted:
        message = f"{role(form, value)} is {sized(type_.shape)}, but {reason} {sized(wanted)}"
        yield Finding("shape-mismatch", type_span(value), message)


def same_shape(form: Form, value: Typed, other: Typed) -> Findings:
    yield from has_shape(form, value, shaped(other.type).shape, f"{role(form, other)} is")


def same_rank(form: Form, value: Typed, other: Typed) -> Findings:
    rank, wanted = shaped(value.type).rank, shaped(other.type).rank
    if rank != wanted:
        message = f"{role(form, value)} has rank {rank}, but {role(form, other)} has rank {wanted}"
        yield Finding("rank-mismatch", type_span(value), message)


def same_size(form: Form, value: Typed, other: Typed) -> Findings:
    size, wanted = shaped(value.type).size, shaped(other.type).size
    if size != wanted and min(size, wanted) >= 0:
        message = f"{role(form, value)} has {size} elements, but {role(form, other)} has {wanted}"
        yield Finding("shape-mismatch", type_span(value), message)


def same_element(form: Form, value: Typed, other: Typed) -> Findings:
    element, wanted = element_of(value.type), element_of(other.type)
    if differ(element, wanted):
        message = f"{role(form, value)} holds {element}, but {role(form, other)} holds {wanted}"
        yield Finding("element-type-mismatch", type_span(value), message)


def same_contents(form: Form, value: Typed, other: Typed) -> Findings:
    yield from same_element(form, value, other)
    yield from same_shape(form, value, other)


def same_encoding(form: Form, value: Typed, other: Typed) -> Findings:
    if differ(encoding_of(value.type), encoding_of(other.type)):
        message = (
            f"{role(form, value)} has {_layout(form, value)},"
            f" but {role(form, other)} has {_layout(form, other)}"
        )
        yield Finding("invalid-layout", blamed(form, value, other), message)


def both_or_neither_laid_out(form: Form, value: Typed, other: Typed) -> Findings:
    if (encoding_of(value.type) is None) != (encoding_of(other.type) is None):
        yield from same_encoding(form, value, other)


def keeps_places(
    form: Form, value: Typed, other: Typed, wanted: LinearLayout, repeats: bool = True
) -> Findings:
    """An op that only renames elements leaves each where it is. `repeats` compares copies too."""
    layout = layout_of(value.type)
    if not repeats:
        layout, wanted = layout.without_repeated_registers(), wanted.without_repeated_registers()
    for name, bases in wanted.bases.items():
        if layout.bases.get(name, bases) != bases:
            needed, found = ([list(it) for it in each] for each in (bases, layout.bases[name]))
            message = (
                f"{form.name} moves no data, so the layout of {role(form, other)} needs"
                f" {name} = {needed} in {role(form, value)}, which has {found}"
            )
            yield Finding("invalid-layout", type_span(value), message)


def is_mutable(form: Form, value: Typed) -> Findings:
    if not buffer(value.type).mutable:
        message = f"{form.name} writes to {role(form, value)}, so its type must say `mutable`"
        yield Finding("invalid-type", type_span(value), message)


def laid_out(type_: Type) -> bool:
    return isinstance(type_, TensorType) and type_.encoding is not None


def _layout(form: Form, value: Typed) -> str:
    encoding = encoding_of(value.type)
    return f"the layout {spelt(form, encoding)}" if encoding else "no layout"
