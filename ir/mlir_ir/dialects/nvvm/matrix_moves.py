"""Moving small matrices between shared memory and a warp's registers."""

from collections.abc import Sequence

from mlir_ir.dialects.nvvm.fragments import (
    Fragment,
    result_is_one_of,
    shape_attribute,
    shape_is_one_of,
)
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    is_typed,
    rule,
    span_over,
    takes,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    I32,
    dims,
)

_PADDED = ("b8x16.b4x16_p64", "b8x16.b6x16_p32")
_ANY_LAYOUT = ("row", "col")
# For each op and shape, the layouts and the elements.
_TILES: dict[str, dict[tuple[int, ...], tuple[Sequence[str], Sequence[str]]]] = {
    "nvvm.ldmatrix": {
        (8, 8): (_ANY_LAYOUT, ["b16"]),
        (8, 16): (["row"], _PADDED),
        (16, 16): (["col"], ["b8", *_PADDED]),
    },
    "nvvm.stmatrix": {(8, 8): (_ANY_LAYOUT, ["b16"]), (16, 8): (["col"], ["b8"])},
    "nvvm.movmatrix": {(8, 8): (["col"], ["b16"])},
}


@rule("nvvm.ldmatrix")
def load_gives_its_matrices(form: Form) -> Findings:
    yield from _tile_exists(form)
    shape = shape_attribute(form)
    each, counts = (2, (1, 2)) if shape == (16, 16) else (1, (1, 2, 4))
    yield from takes(form, f"a shape of {dims(shape)}", "num", *counts)
    if (registers := each * number(form, "num")) == 1:
        yield from is_typed(form.result, "the result", I32)
    else:
        yield from result_is_one_of(form, Fragment(registers, I32))


@rule("nvvm.stmatrix")
def store_takes_its_matrices(form: Form) -> Findings:
    yield from _tile_exists(form)
    if len(sources := form.group("sources")) not in (1, 2, 4):
        message = f"this stores 1, 2 or 4 matrices, not {len(sources)}"
        yield Finding("count-mismatch", span_over(sources), message)


@rule("nvvm.movmatrix", since="23")
def move_transposes_one_tile(form: Form) -> Findings:
    return _tile_exists(form)


def _tile_exists(form: Form) -> Findings:
    tiles, shape = _TILES[form.name], shape_attribute(form)
    yield from shape_is_one_of(form, form.name, tiles)
    layouts, elements = tiles[shape]
    yield from takes(form, f"a shape of {dims(shape)}", "layout", *layouts)
    yield from takes(form, f"a shape of {dims(shape)}", "eltType", *elements)
