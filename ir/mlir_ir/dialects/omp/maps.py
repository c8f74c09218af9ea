"""The mapping of data to a device."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.nesting import (
    children_named,
    may_come_from,
    operands_come_from,
    value_of,
    values_of,
)
from mlir_ir.dialects.shared.operand_lists import one_for_each
from mlir_ir.dialects.shared.regions import ends_with
from mlir_ir.dialects.shared.symbols import referent
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation, Value
from mlir_ir.ods.enums import flags
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_INFO = ["omp.map.info"]
_REFUSED_FLAGS = {
    "omp.target": {"del"},
    "omp.target_data": {"del"},
    "omp.target_enter_data": {"from", "del"},
    "omp.target_exit_data": {"to"},
    "omp.target_update": {"del", "always", "close", "implicit"},
}


def _iterated(value: Value, context: Context) -> Value | None:
    """What the omp.iterator that defines a value yields."""
    source = context.definition(value)
    if not source or source.name != "omp.iterator" or not context.contents(source):
        return None
    ends = children_named(source.regions[0], "omp.yield")
    return value_of(ends[0], "results") if ends else None


def _maps(op: Operation, context: Context) -> Iterator[tuple[Operand, Operation]]:
    """Each omp.map.info of an op, also those that its iterators yield."""
    for operand, value in values_of(op, "map_vars", "map_iterated"):
        source = context.definition(_iterated(value, context) or value)
        if source and source.name in _INFO and source.form.valid:
            yield operand, source


@verifies("omp.map.bounds")
def bounds_have_an_end(form: Form) -> Iterator[Finding]:
    if not form.group("extent") and not form.group("upper_bound"):
        yield Finding("count-mismatch", None, "bounds need an extent or an upper_bound")


@verifies_in_context("omp.map.info")
def mapper_is_declared(op: Operation, context: Context) -> Iterator[Finding]:
    if isinstance(fault := referent(op, context, "mapper_id", ["omp.declare_mapper"]), Finding):
        yield fault


@verifies_in_context("omp.map.info", *_REFUSED_FLAGS)
def mapped_operands_are_maps(op: Operation, _: Context) -> Iterator[Finding]:
    addresses = "has_device_addr_vars", "use_device_addr_vars", "use_device_ptr_vars"
    yield from operands_come_from(op, _INFO, "members", "map_vars", *addresses)
    yield from operands_come_from(op, ["omp.iterator"], "map_iterated")


@verifies_in_context("omp.declare_mapper.info", *_REFUSED_FLAGS, since="23")
def iterators_yield_maps(op: Operation, context: Context) -> Iterator[Finding]:
    for operand, value in values_of(op, "map_iterated"):
        if (element := _iterated(value, context)) and not may_come_from(element, _INFO):
            message = f"{value.reference} yields {element.reference}, which is not an omp.map.info"
            yield Finding("invalid-operand", operand, message)


@verifies_in_context("omp.declare_mapper.info")
def mapper_maps_no_argument(op: Operation, _: Context) -> Iterator[Finding]:
    yield from operands_come_from(op, ["omp.iterator"], "map_iterated")
    for operand, value in values_of(op, "map_vars"):
        if value.op is None:
            message = f"{value.reference} is a block argument, not a map"
            yield Finding("invalid-operand", operand, message)


@verifies_in_context("omp.declare_mapper")
def mapper_ends_with_its_maps(op: Operation, _: Context) -> Iterator[Finding]:
    if (end := ends_with(op.regions[0])) and end != "omp.declare_mapper.info":
        message = f"the mapper ends with {end}, but needs omp.declare_mapper.info"
        yield Finding("wrong-terminator", None, message)


@verifies_in_context(*_REFUSED_FLAGS)
def map_types_suit_the_construct(op: Operation, context: Context) -> Iterator[Finding]:
    for operand, info in _maps(op, context):
        if refused := flags(info.form, "map_type") & _REFUSED_FLAGS[op.name]:
            word = "delete" if "del" in refused else min(refused)
            message = f"this map is `{word}`, which {op.name} does not take"
            yield Finding("invalid-operand", operand, message)


def _updates_go_one_way(op: Operation, context: Context, kinds: set[str]) -> Iterator[Finding]:
    seen: dict[Value | Operation, set[str]] = {}
    for operand, info in _maps(op, context):
        own = flags(info.form, "map_type")
        ways = seen.setdefault(value_of(info, "var_ptr") or info, set())
        ways |= own
        if not own & kinds:
            yield Finding("invalid-operand", operand, "this map is neither `to` nor `from`")
        elif {"to", "from"} <= ways:
            message = "one update cannot move a variable both to and from the device"
            yield Finding("invalid-operand", operand, message)


@verifies_in_context("omp.target_update", until="22")
def updates_go_one_way(op: Operation, context: Context) -> Iterator[Finding]:
    yield from _updates_go_one_way(op, context, {"to", "from"})


@verifies_in_context("omp.target_update", since="23")
def updates_go_one_way_or_attach(op: Operation, context: Context) -> Iterator[Finding]:
    yield from _updates_go_one_way(op, context, {"to", "from", "attach"})


@verifies("omp.target_data")
def data_region_maps_something(form: Form) -> Iterator[Finding]:
    groups = "map_vars", "map_iterated", "use_device_addr_vars", "use_device_ptr_vars"
    if not any(map(form.operand_groups.get, groups)):
        message = "omp.target_data needs map_entries, use_device_addr or use_device_ptr"
        yield Finding("count-mismatch", None, message)


@verifies("omp.target")
def each_private_variable_has_a_map_index(form: Form) -> Iterator[Finding]:
    yield from one_for_each(form, "private_maps", "private_vars", optional=True)
