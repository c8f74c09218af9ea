"""Works out what each device holds of a sharded tensor."""

from collections.abc import Iterator

from mlir_analyzer.features.hover.shapes import size_text
from mlir_analyzer.features.lookup.names import scope_of
from mlir_analyzer.features.lookup.symbol_lookup import symbol_named
from mlir_analyzer.features.prose.page import Fact, Page, code
from mlir_ir.dialects.sdy.shardings import Mesh, Sharding, local_shape, mesh_of
from mlir_ir.dialects.sdy.sites import Site, all_sites, sharding_of
from mlir_ir.findings import counted
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.term import listed
from mlir_ir.model.types import DYNAMIC, TensorType, Type

_MOST_SHOWN = 4


def explain_shardings(page: Page, op: Operation) -> None:
    sites = all_sites(op.form)
    for site in sites[:_MOST_SHOWN]:
        if facts := list(sharding_facts(op, site.sharding, site.type)):
            page.say(f"{code(site.type)} sharded as {code(site.sharding)}:")
            page.facts(facts)
    if len(sites) > _MOST_SHOWN:
        page.say(f"Hover on one of its {len(sites)} shardings to see that one.")


def site_at(op: Operation, at: int) -> Site | None:
    """The only sharding that is written at an offset in an op's form."""
    sites = [it for it in all_sites(op.form) if it.at and it.at[0] <= at < it.at[1]]
    return sites[0] if len(sites) == 1 else None


def value_facts(value: Value) -> Iterator[Fact]:
    op, sharding = value.op or value.block.region.parent, sharding_of(value)
    if op and sharding:
        yield "Sharding", code(sharding)
        yield from sharding_facts(op, sharding, value.type)


def sharding_facts(op: Operation, sharding: Sharding, type_: Type | None) -> Iterator[Fact]:
    mesh = mesh_of(sharding, lambda name: symbol_named(name.path, scope_of(op), None))
    if mesh and not mesh.axes and mesh.device_ids:
        yield "Device", f"{mesh.device_ids[0]} alone holds it"
    elif mesh and isinstance(type_, TensorType) and _fits(mesh, sharding, type_):
        yield from _split_facts(mesh, sharding, type_)


def _fits(mesh: Mesh, sharding: Sharding, tensor: TensorType) -> bool:
    """Whether there is something to work out, even in an op that has an error."""
    known = all(it.name in mesh.sizes and min(it.part or (1,)) > 0 for it in sharding.axes)
    return known and bool(mesh.axes) and tensor.ranked and tensor.rank == len(sharding.dimensions)


def _split_facts(mesh: Mesh, sharding: Sharding, tensor: TensorType) -> Iterator[Fact]:
    ways = [mesh.ways(dimension.axes) for dimension in sharding.dimensions]
    local = TensorType(local_shape(tensor.shape, ways), tensor.element)
    size = size_text(local)
    yield "Each device", f"{code(local)}, {size}" if size else code(local)
    for dim, (dimension, count) in enumerate(zip(sharding.dimensions, ways, strict=True)):
        if dimension.axes:
            uneven = tensor.shape[dim] != DYNAMIC and tensor.shape[dim] % count
            split = f"split in {count} along {code(listed(dimension.axes))}"
            yield f"Dimension {dim}", f"{split}, with padding" if uneven else split
    if any(dimension.open for dimension in sharding.dimensions):
        yield "Open", "propagation may split each dimension with a `?` further"
    if sharding.unreduced:
        yield "Unreduced", f"devices along {code(listed(sharding.unreduced))} hold partial values"
    copies = mesh.devices // mesh.ways([*sharding.splitting, *sharding.unreduced])
    yield "Devices", f"{mesh.devices}, with each part on {counted(copies, 'device')}"
