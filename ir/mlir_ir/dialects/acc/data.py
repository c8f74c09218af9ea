"""The ops that map or privatize one variable, and their recipes."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.recipes import each_yield_gives, is_present
from mlir_ir.dialects.shared.regions import entry_block
from mlir_ir.dialects.shared.symbols import referent
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, either
from mlir_ir.model.attributes import IntegerAttr, TypeAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation, Region
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, MemRefType, Type, type_name
from mlir_ir.ods.enums import case, flags
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

# The source clauses from which each op can come.
_CLAUSES = {
    "acc.attach": "attach",
    "acc.cache": "cache cache_readonly",
    "acc.copyin": "copyin copyin_readonly copy reduction",
    "acc.copyout": "copyout copyout_zero copy reduction",
    "acc.create": "create create_zero copyout copyout_zero",
    "acc.declare_device_resident": "declare_device_resident",
    "acc.declare_link": "declare_link",
    "acc.delete": "delete create create_zero copyin copyin_readonly present no_create"
    " declare_device_resident declare_link",
    "acc.detach": "detach attach",
    "acc.deviceptr": "deviceptr",
    "acc.firstprivate": "firstprivate",
    "acc.firstprivate_map": "firstprivate",
    "acc.nocreate": "no_create",
    "acc.present": "present",
    "acc.private": "private",
    "acc.reduction": "reduction",
    "acc.update_device": "update_device",
    "acc.update_host": "update_host update_self",
    "acc.use_device": "use_device",
}
_MODIFIERS = {
    "acc.cache": {"readonly"},
    "acc.copyin": {"readonly", "alwaysin", "alwaysout", "capture"},
    "acc.copyout": {"zero", "alwaysin", "alwaysout", "capture"},
    "acc.create": {"zero", "alwaysin", "alwaysout", "capture"},
    "acc.delete": {"zero", "readonly", "alwaysin", "alwaysout", "capture"},
}
_PRIVATE = ("acc.private", "acc.firstprivate", "acc.reduction")


def _is_plain_pointer(type_: Type) -> bool:
    """Other dialects' types may know how to map and privatize themselves."""
    return isinstance(type_, MemRefType) or type_name(type_) == "llvm.ptr"


@verifies("acc.bounds")
def bounds_have_an_end(form: Form) -> Iterator[Finding]:
    if not form.group("extent") and not form.group("upperbound"):
        yield Finding("count-mismatch", None, "bounds need an extent or an upperbound")


@verifies(*_CLAUSES)
def clause_suits_the_op(form: Form) -> Iterator[Finding]:
    clause, allowed = case(form, "dataClause"), [f"acc_{it}" for it in _CLAUSES[form.name].split()]
    implicit = form.attr("implicit", IntegerAttr)
    if (
        clause
        and clause not in allowed
        and not (form.name == "acc.copyin" and implicit and implicit.value)
    ):
        message = f"the clause is {clause}, but {form.name} comes from {either(allowed)}"
        yield Finding("invalid-attribute", form.at("dataClause"), message)
    if refused := flags(form, "modifiers") - _MODIFIERS.get(form.name, set()):
        message = f"{form.name} does not take the modifier {min(refused)}"
        yield Finding("invalid-attribute", form.at("modifiers"), message)


@verifies(*(name for name in _CLAUSES if name not in ("acc.delete", "acc.detach")))
def variable_keeps_its_type(form: Form) -> Iterator[Finding]:
    host, held = form.operand("var"), form.attr("varType", TypeAttr)
    device = form.result if form.results else form.operand("accVar")
    if held and _is_plain_pointer(host.type) and held.value.text == host.type.text:
        message = f"varType must say what the {held.value} points to"
        yield Finding("invalid-attribute", form.at("varType"), message)
    if differ(host.type, device.type) and form.name not in (*_PRIVATE, "acc.firstprivate_map"):
        message = f"the variable is {device.type} on the device, but {host.type} on the host"
        yield Finding("type-mismatch", device, message)


@verifies_in_context(*_PRIVATE)
def private_variable_has_a_recipe(op: Operation, context: Context) -> Iterator[Finding]:
    if op.name != "acc.reduction" and not _is_plain_pointer(op.form.operand("var").type):
        return
    if "recipe" not in op.form.attributes:
        yield Finding("missing-attribute", None, f"{op.name} needs a `recipe(@name)`")
    elif isinstance(fault := referent(op, context, "recipe", [f"{op.name}.recipe"]), Finding):
        yield fault


def _starts_with(region: Region, types: list[Type], role: str) -> Iterator[Finding]:
    """Further arguments are bounds."""
    if block := entry_block(region):
        first = block.arguments[: len(types)]
        yield from types_match(first, types, "block argument", f"the {role} region takes")


@verifies_in_context(*(f"{name}.recipe" for name in _PRIVATE))
def recipe_regions_work_on_its_type(op: Operation, _: Context) -> Iterator[Finding]:
    type_ = op.form.type_attr("type")
    init, second, destroy = op.regions[0], op.regions[1], op.regions[-1]
    yield from is_present(init, "init")
    yield from _starts_with(init, [type_], "init")
    if op.name == "acc.reduction.recipe":
        yield from is_present(second, "combiner")
        yield from _starts_with(second, [type_, type_], "combiner")
        yield from each_yield_gives(second, "acc.yield", [type_], "combiner")
        return
    if op.name == "acc.firstprivate.recipe":
        yield from is_present(second, "copy")
        yield from _starts_with(second, [type_, UNKNOWN], "copy")
    yield from _starts_with(destroy, [type_], "destroy")
