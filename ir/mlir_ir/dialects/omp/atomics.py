"""The atomic ops, and the hints that they share with critical sections."""

from collections.abc import Collection, Iterator

from mlir_ir.dialects.omp.clauses import HINTS
from mlir_ir.dialects.shared import atomics
from mlir_ir.dialects.shared.nesting import children, children_named, surroundings_are_known
from mlir_ir.dialects.shared.symbols import referent
from mlir_ir.findings import Finding, either
from mlir_ir.model.attributes import DialectAttr, IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

# The memory orders that each op always refuses, and those that it takes from OpenMP 5.1 on.
_REFUSED_ORDERS = {
    "omp.atomic.read": (("release",), ("acq_rel",)),
    "omp.atomic.write": (("acquire",), ("acq_rel",)),
    "omp.atomic.update": ((), ("acq_rel", "acquire")),
}
_PREDICATES = {
    **dict.fromkeys(("arith.cmpi", "llvm.icmp"), ("eq", "slt", "sgt")),
    **dict.fromkeys(("arith.cmpf", "llvm.fcmp"), ("oeq", "olt", "ogt")),
}

verifies("omp.atomic.write")(atomics.write_stores_the_pointee)
verifies_in_context("omp.atomic.read")(atomics.read_has_two_locations)
verifies_in_context("omp.atomic.update", "omp.atomic.compare")(atomics.region_takes_the_pointee)
verifies_in_context("omp.atomic.update")(atomics.update_yields_the_new_value)
verifies_in_context("omp.atomic.capture")(atomics.capture_pairs_a_read_with_a_change)


@verifies(*_REFUSED_ORDERS, "omp.atomic.capture", "omp.atomic.compare", "omp.critical.declare")
def hints_agree(form: Form) -> Iterator[Finding]:
    hint = form.attr("hint", IntegerAttr)
    for first, second in (("contended", "uncontended"), ("speculative", "nonspeculative")):
        if hint and hint.value & HINTS[first] and hint.value & HINTS[second]:
            yield Finding("invalid-attribute", form.at("hint"), f"{first} contradicts {second}")


def _order_is_not(form: Form, refused: Collection[str]) -> Iterator[Finding]:
    if (order := case(form, "memory_order")) in refused:
        message = f"{form.name} cannot have the memory order {order}"
        yield Finding("invalid-attribute", form.at("memory_order"), message)


@verifies(*_REFUSED_ORDERS)
def memory_order_suits_the_access(form: Form) -> Iterator[Finding]:
    yield from _order_is_not(form, _REFUSED_ORDERS[form.name][0])


@verifies(*_REFUSED_ORDERS, until="22")
def memory_order_suits_openmp_5_0(form: Form) -> Iterator[Finding]:
    yield from _order_is_not(form, _REFUSED_ORDERS[form.name][1])


@verifies_in_context(*_REFUSED_ORDERS, since="23")
def memory_order_suits_the_openmp_version(op: Operation, _: Context) -> Iterator[Finding]:
    module = op.enclosing("builtin.module")
    version = module.form.attr("omp.version", DialectAttr) if module else None
    if surroundings_are_known(op) and (not version or version.params.get("version", 51) < 51):
        yield from _order_is_not(op.form, _REFUSED_ORDERS[op.name][1])


@verifies_in_context("omp.atomic.capture")
def captured_steps_have_no_clauses(op: Operation, _: Context) -> Iterator[Finding]:
    for step in children_named(op.regions[0], *_REFUSED_ORDERS):
        for clause in ("hint", "memory_order"):
            if clause in step.form.attributes:
                message = f"the {clause} belongs on the capture, not on its {step.name}"
                yield Finding("invalid-attribute", None, message)


@verifies_in_context("omp.atomic.compare")
def comparison_is_one_that_hardware_has(op: Operation, _: Context) -> Iterator[Finding]:
    inside = children(op.regions[0])
    if inside is None or children_named(op.regions[0], "fir.cmpc"):
        return
    comparison = next((each for each in inside if each.name in _PREDICATES), None)
    if comparison is None:
        yield Finding("invalid-region", None, "the region compares nothing")
    elif (found := case(comparison.form, "predicate")) not in _PREDICATES[comparison.name]:
        message = f"the comparison is {found}, but must be {either(_PREDICATES[comparison.name])}"
        yield Finding("invalid-region", None, message)


@verifies_in_context("omp.critical")
def critical_section_is_declared(op: Operation, context: Context) -> Iterator[Finding]:
    if isinstance(fault := referent(op, context, "name", ["omp.critical.declare"]), Finding):
        yield fault
