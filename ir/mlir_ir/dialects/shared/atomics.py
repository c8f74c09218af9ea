"""The rules that the atomic ops of OpenMP and OpenACC share."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.nesting import children, value_of
from mlir_ir.dialects.shared.regions import entry_arguments_match, entry_block, yields_match
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, MemRefType, Type
from mlir_ir.ods.hooks import Context

_CAPTURES = (["update", "read"], ["read", "update"], ["read", "write"])


def pointee(pointer: Type) -> Type:
    return pointer.element if isinstance(pointer, MemRefType) else UNKNOWN


def read_has_two_locations(op: Operation, _: Context) -> Iterator[Finding]:
    if (source := value_of(op, "x")) and source is value_of(op, "v"):
        message = f"{source.reference} is both what is read and where that is stored"
        yield Finding("invalid-operand", op.form.operand("v"), message)


def write_stores_the_pointee(form: Form) -> Iterator[Finding]:
    value, held = form.operand("expr"), pointee(form.operand("x").type)
    if differ(value.type, held):
        message = f"the value is {value.type}, but the address holds {held}"
        yield Finding("type-mismatch", value, message)


def region_takes_the_pointee(op: Operation, _: Context) -> Iterator[Finding]:
    held = pointee(op.form.operand("x").type)
    yield from entry_arguments_match(op.regions[0], [held], "the address holds")


def update_yields_the_new_value(op: Operation, _: Context) -> Iterator[Finding]:
    block, dialect = entry_block(op.regions[0]), op.name.partition(".")[0]
    if block and len(block.arguments) == 1:
        types = types_of(block.arguments)
        yield from yields_match(op.regions[0], f"{dialect}.yield", types, "the update gives")


def capture_pairs_a_read_with_a_change(op: Operation, _: Context) -> Iterator[Finding]:
    if (inside := children(op.regions[0])) is None:
        return
    steps = [each for each in inside if not each.form.has_trait("IsTerminator")]
    if [each.name.rpartition(".atomic.")[2] for each in steps] not in _CAPTURES:
        held = ", ".join(each.name for each in steps) or "nothing"
        wanted = "an atomic read and update in either order, or a read and then a write"
        yield Finding("invalid-region", None, f"this holds {held}, but needs {wanted}")
        return
    first, second = (value_of(each, "x") for each in steps)
    if first and second and first is not second:
        message = f"the two steps access {first.reference} and {second.reference}, not one address"
        yield Finding("invalid-operand", None, message)
