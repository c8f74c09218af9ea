"""Manual and named computations."""

from collections.abc import Sequence

from mlir_ir.dialects.sdy.placement import (
    axes_are_free,
    axes_exist,
    known_mesh,
    shardings_fit,
)
from mlir_ir.dialects.sdy.shardings import Mesh, MeshAxis, Sharding, held, local_shape, shardings_in
from mlir_ir.dialects.sdy.sites import sites_in
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.regions import entry_arguments_match, yields_match
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.stablehlo.rules import rule_in_context
from mlir_ir.findings import Finding, Span, UnreadableError
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, UNKNOWN, TensorType, Type
from mlir_ir.ods.hooks import Context

_IN, _OUT, _MANUAL, _RETURN = "in_shardings", "out_shardings", "manual_axes", "sdy.return"


@rule_in_context("sdy.named_computation")
def body_has_the_ops_own_types(op: Operation, context: Context) -> Findings:
    form, body = op.form, op.regions[0]
    yield from entry_arguments_match(body, types_of(form.operands), "the operands give")
    yield from yields_match(body, _RETURN, types_of(form.results), f"{op.name} returns")
    for name in _IN, _OUT:
        yield from shardings_fit(op, context, name)


def _manual_ways(mesh: Mesh, manual: Sequence[MeshAxis], sharding: Sharding) -> list[int]:
    return [
        mesh.ways(axis for axis in dimension.axes if MeshAxis(axis.name) in manual)
        for dimension in sharding.dimensions
    ]


def _splits_evenly(
    at: Span | None, mesh: Mesh, manual: Sequence[MeshAxis], sharding: Sharding, type_: TensorType
) -> Findings:
    rows = zip(sharding.dimensions, type_.shape, _manual_ways(mesh, manual, sharding), strict=False)
    for dim, (dimension, size, ways) in enumerate(rows):
        free = [MeshAxis(axis.name) not in manual for axis in dimension.axes]
        if free != sorted(free):
            message = f"in dimension {dim}, the manual axes must come before the others"
            yield Finding("invalid-attribute", at, message)
        if size != DYNAMIC and size % ways:
            message = f"dimension {dim} of {type_} has size {size}, which does not split in {ways}"
            yield Finding("shape-mismatch", at, message)


@rule_in_context("sdy.manual_computation")
def body_works_on_each_devices_part(op: Operation, context: Context) -> Findings:
    form, body = op.form, op.regions[0]
    manual = held(form.attributes[_MANUAL], _MANUAL)
    local: dict[str, list[Type]] = {_IN: [], _OUT: []}
    meshes: list[Mesh] = []
    for name in _IN, _OUT:
        if manual is None or shardings_in(form.attributes[name]) is None:
            raise UnreadableError
        yield from shardings_fit(op, context, name)
        for at, sharding, type_ in sites_in(form, name):
            mesh = known_mesh(op, context, sharding)
            meshes += [mesh] * bool(mesh.axes)
            if mesh.axes and mesh.axes != meshes[0].axes:
                message = f"this is on the mesh {mesh}, but an earlier sharding is on {meshes[0]}"
                yield Finding("invalid-attribute", at, message)
            if isinstance(type_, TensorType) and type_.ranked and sharding.dimensions:
                yield from _splits_evenly(at, mesh, manual, sharding, type_)
                shape = local_shape(type_.shape, _manual_ways(mesh, manual, sharding))
                type_ = TensorType(shape, type_.element, type_.encoding)
            local[name].append(type_ or UNKNOWN)
    if meshes:
        yield from axes_exist(form, form.at(_MANUAL), meshes[0], manual)
    yield from axes_are_free(op, form.at(_MANUAL), manual)
    yield from entry_arguments_match(body, local[_IN], "each device gets")
    yield from yields_match(body, _RETURN, local[_OUT], "each device must return")
