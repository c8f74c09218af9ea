"""How a finding names and points at one of an op's operands or results."""

from mlir_ir.findings import Span
from mlir_ir.model.form import Form, Operand, Typed, type_span


def is_written(form: Form, value: Typed) -> bool:
    """Whether a value's type is in the op's text, rather than inferred."""
    return value.type_span is not None if isinstance(value, Operand) else value.span != form.span


def role(form: Form, value: Typed) -> str:
    """A value by its group's name, such as "lhs", "indices #1" or "operand #0"."""
    is_operand = isinstance(value, Operand)
    groups = form.operand_groups if is_operand else form.result_groups
    for name, group in groups.items():
        if value in group and name[:1] not in "#":
            label = "the result" if name in ("result", "res") and len(group) == 1 else name
            return label if len(group) == 1 else f"{name} #{group.index(value)}"
    if is_operand:
        return f"operand #{form.operands.index(value)}"
    return "the result" if len(form.results) == 1 else f"result #{form.results.index(value)}"


def blamed(form: Form, value: Typed, other: Typed) -> Span:
    """Where two values' types disagree: at the first if it is written, or else at the other."""
    return type_span(other if is_written(form, other) and not is_written(form, value) else value)
