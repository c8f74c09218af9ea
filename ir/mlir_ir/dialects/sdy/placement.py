"""The rules on meshes, and on a sharding against its mesh and its tensor."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mlir_ir.dialects.sdy.shardings import (
    SHARDING,
    Mesh,
    MeshAxis,
    Sharding,
    held,
    mesh_of,
    shardings_in,
)
from mlir_ir.dialects.sdy.sites import (
    Site,
    parameter_shardings,
    parameter_sites,
    sites_in,
    types_for,
)
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.symbols import resolved
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.findings import Finding, Fix, Span, UnreadableError, counted, nearest
from mlir_ir.model.attributes import Attribute, DialectAttr, SymbolRefAttr, quoted
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import listed
from mlir_ir.model.types import ShapedType
from mlir_ir.ods.hooks import Context, verifies_attribute, verifies_parameters, verifies_term

_BOTH_DIRECTIONS = 3


@verifies_term("#sdy.mesh")
def mesh_numbers_each_device_once(attribute: DialectAttr) -> Iterator[Finding]:
    mesh: Mesh = held(attribute, "mesh")
    ids, names = mesh.device_ids, Counter(name for name, _ in mesh.axes)
    if small := [name for name, size in mesh.axes if size < 1]:
        message = f"the axis {quoted(small[0])} needs a size of at least 1"
    elif repeated := [name for name, count in names.items() if count > 1]:
        message = f"the mesh has more than one axis called {quoted(repeated[0])}"
    elif ids and len(ids) != mesh.devices:
        message = f"the mesh has {counted(mesh.devices, 'device')}, but {counted(len(ids), 'id')}"
    elif min(ids, default=0) < 0 or (mesh.axes and sorted(ids) != list(range(len(ids)))):
        message = f"device_ids must number the devices from 0, each once, and not {list(ids)}"
    else:
        return
    yield Finding("invalid-attribute", None, message)


@rule("sdy.mesh")
def mesh_is_given(form: Form) -> Findings:
    if "mesh" not in form.attributes and "stablehlo.mesh" not in form.attributes:
        yield Finding("missing-attribute", None, 'sdy.mesh needs its axes, as in `= <["x"=2]>`')


def _within(form: Form, whole: Span | None, text: str) -> Span | None:
    """The first place in an attribute that has some text."""
    start = form.text.find(text, *whole) if whole else -1
    return (start, start + len(text)) if start >= 0 else whole


def known_mesh(op: Operation, context: Context, sharding: Sharding) -> Mesh:
    mesh = mesh_of(sharding, lambda name: context.symbol(name, op))
    if mesh is None:
        raise UnreadableError
    return mesh


def axes_exist(form: Form, at: Span | None, mesh: Mesh, axes: Sequence[MeshAxis]) -> Findings:
    """Each is in the mesh, and none overlaps another."""
    for index, axis in enumerate(axes):
        name, size = quoted(axis.name), mesh.sizes.get(axis.name, 0)
        place = _within(form, at, name)
        if not size:
            known = [quoted(each) for each in mesh.sizes]
            message = f"the mesh has no axis {name}, only {listed(known) or 'devices'}"
            match = nearest(axis.name, mesh.sizes) if place != at else None
            fix = Fix(f"Change to {quoted(match)}", quoted(match)) if match else None
            yield Finding("invalid-attribute", place, message, fix=fix)
        if axis.part:
            before, ways = axis.part
            if before < 1 or not 1 < ways < size or size % (before * ways):
                message = f"{axis} is not a proper part of {name}, which has size {size}"
                yield Finding("out-of-bounds", place, message)
        for other in axes[:index]:
            if mesh.overlap(other, axis):
                message = f"{axis} is used twice" if other == axis else f"{axis} overlaps {other}"
                yield Finding("invalid-attribute", place, message)


def axes_are_canonical(
    at: Span | None, mesh: Mesh, axes: Sequence[MeshAxis], ordered: bool = False
) -> Findings:
    for pair in pairwise(axes):
        if len(merged := mesh.merged(pair)) == 1:
            yield Finding("invalid-attribute", at, f"{listed(pair)} must be written {merged[0]}")
    if ordered and list(axes) != mesh.ordered(axes):
        message = f"{listed(axes)} must be in the mesh's order: {listed(mesh.ordered(axes))}"
        yield Finding("invalid-attribute", at, message)


def axes_are_free(op: Operation, at: Span | None, axes: Sequence[MeshAxis]) -> Findings:
    for outer in op.ancestors():
        manual = held(outer.form.attributes.get("manual_axes"), "manual_axes") or ()
        for axis in axes:
            if MeshAxis(axis.name) in manual:
                message = (
                    f"{quoted(axis.name)} is already a manual axis of an enclosing {outer.name}"
                )
                yield Finding("invalid-attribute", _within(op.form, at, quoted(axis.name)), message)


def sharding_fits(op: Operation, context: Context, site: Site) -> Findings:
    at, sharding, type_ = site
    form, rank = op.form, len(sharding.dimensions)
    if isinstance(reference := sharding.mesh, SymbolRefAttr):
        place = _within(form, at, reference.text)
        if isinstance(found := resolved(op, context, reference, place, ("sdy.mesh",)), Finding):
            yield found
    mesh = known_mesh(op, context, sharding)
    on_one_device = not mesh.axes and mesh.device_ids
    if on_one_device or (type_ and type_.exact and not isinstance(type_, ShapedType)):
        if rank or sharding.axes:
            what = "a tensor on one device" if on_one_device else type_
            yield Finding("rank-mismatch", at, f"the sharding of {what} must be empty, as in `[]`")
    elif isinstance(type_, ShapedType) and type_.ranked and rank != type_.rank:
        message = f"this sharding has {counted(rank, 'dimension')}, but {type_} has {type_.rank}"
        yield Finding("rank-mismatch", at, message)
    yield from axes_exist(form, at, mesh, sharding.axes)
    for dim, dimension in enumerate(sharding.dimensions):
        yield from axes_are_canonical(at, mesh, dimension.axes)
        if dimension.priority is not None and not (dimension.axes or dimension.open):
            message = f"dimension {dim} is closed and has no axes, so it cannot have a priority"
            yield Finding("invalid-attribute", at, message)
    for axes in sharding.replicated, sharding.unreduced:
        yield from axes_are_canonical(at, mesh, axes, ordered=True)
    yield from axes_are_free(op, at, sharding.axes)


def shardings_fit(op: Operation, context: Context, name: str) -> Findings:
    """Those in one attribute, against the types that they are for."""
    form = op.form
    sites, count = sites_in(form, name), len(types_for(form, name))
    # An op with no results may still be placed on one device.
    placed = name == SHARDING and len(sites) == 1 and not count
    if shardings_in(form.attributes.get(name)) is not None and len(sites) != count and not placed:
        message = f"{name} has {counted(len(sites), 'sharding')}, but needs {count}"
        yield Finding("count-mismatch", form.at(name), message)
    for site in sites:
        yield from sharding_fits(op, context, site)


def _is_other_than(attribute: Attribute, name: str) -> bool:
    return attribute.exact and not (isinstance(attribute, DialectAttr) and attribute.name == name)


@verifies_attribute(SHARDING)
@first_fault
def each_result_has_a_fitting_sharding(op: Operation, context: Context) -> Findings:
    attribute = op.form.attributes[SHARDING]
    if _is_other_than(attribute, "sdy.sharding_per_value"):
        message = f"on an op, {SHARDING} must be a #sdy.sharding_per_value<[...]>"
        yield Finding("invalid-attribute", op.form.at(SHARDING), message)
    yield from shardings_fit(op, context, SHARDING)


@verifies_parameters(SHARDING)
@first_fault
def parameters_have_fitting_shardings(op: Operation, context: Context) -> Findings:
    for name in "arg_attrs", "res_attrs":
        for attribute, _ in parameter_shardings(op.form, name).values():
            if _is_other_than(attribute, SHARDING):
                message = f"on an argument or a result, {SHARDING} must be a #sdy.sharding<...>"
                yield Finding("invalid-attribute", op.form.at(name), message)
    for site in parameter_sites(op.form):
        yield from sharding_fits(op, context, site)


@rule_in_context("sdy.sharding_constraint", "sdy.reshard", "sdy.data_flow_edge")
def sharding_fits_the_result(op: Operation, context: Context) -> Findings:
    yield from shardings_fit(op, context, "sharding")


@rule("sdy.propagation_barrier")
def barrier_stops_a_direction(form: Form) -> Findings:
    if number(form, "allowed_direction") == _BOTH_DIRECTIONS:
        message = "a barrier that allows BOTH directions would do nothing"
        yield Finding("invalid-attribute", form.at("allowed_direction"), message)
