"""The shard dialect's grids and shardings."""

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.symbols import declared_here, referent
from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.attributes import DenseArrayAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, I64
from mlir_ir.ods.hooks import Context, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable

_COLLECTIVES = (
    "all_gather", "all_reduce", "all_slice", "all_to_all", "broadcast", "gather", "recv", "reduce",
    "reduce_scatter", "scatter", "send", "shift",
)  # fmt: skip


@parses_directive("shard.DimensionList")
def parse_shape(parser: OpParser, shape: Variable) -> None:
    if parser.token == "[":
        raise UnreadableError
    start, sizes = parser.start, parser.dimensions(trailing_x=False)
    parser.set(shape, DenseArrayAttr(I64, sizes), parser.since(start))


@verifies("shard.grid")
def grid_has_sizes(form: Form) -> Findings:
    shape = static_list(form, "shape")
    if not shape or any(DYNAMIC < size < 0 for size in shape):
        message = f"a grid needs one or more sizes that are not negative, but has {list(shape)}"
        yield Finding("invalid-attribute", form.at("shape"), message)


@verifies("shard.sharding")
def halos_exclude_offsets(form: Form) -> Findings:
    if static_list(form, "static_halo_sizes") and static_list(form, "static_sharded_dims_offsets"):
        message = "a sharding has halo_sizes or sharded_dims_offsets, but not both"
        yield Finding("invalid-attribute", form.at("static_halo_sizes"), message)


@verifies_in_context(*(f"shard.{name}" for name in _COLLECTIVES))
@first_fault
def axes_are_those_of_the_grid(op: Operation, context: Context) -> Findings:
    grid, at = referent(op, context, "grid", ("shard.grid",)), op.form.at("grid_axes")
    if isinstance(grid, Finding):
        yield grid
    elif grid and grid.form.valid:
        axes, rank = static_list(op.form, "grid_axes"), len(static_list(grid.form, "shape"))
        for place, axis in enumerate(axes):
            if axis in axes[:place]:
                yield Finding("invalid-attribute", at, f"axis {axis} is listed twice")
            if not 0 <= axis < rank:
                message = f"a grid of rank {rank} has no axis {axis}"
                yield Finding("out-of-bounds", at, message, related=declared_here(grid))
