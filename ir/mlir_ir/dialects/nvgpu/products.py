"""The matrix products of one warp, whose operands are one thread's share."""

from math import prod

from mlir_ir.dialects.shared.dimensions import shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    rule,
    takes,
)
from mlir_ir.findings import Finding, counted, either
from mlir_ir.model.attributes import (
    integers,
)
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import (
    bit_width,
    dims,
)

_WARP = 32
_ELEMENTS = ("i4", "i8", "f16", "bf16", "f32")


@rule("nvgpu.mma.sync", "nvgpu.mma.sp.sync")
def each_thread_holds_its_tiles(form: Form) -> Findings:
    a, b, c = form.operands[:3]
    element, sparse = shaped(a).element, has(form, "sparseMetadata")
    elements = _ELEMENTS if sparse else (*_ELEMENTS, "f64")
    if element.text.lstrip("su") not in elements:
        message = f"{form.name} multiplies {either(elements)}, not {element}"
        yield Finding("invalid-type", type_span(a), message)
    if sparse:
        yield from takes(form, form.name, "sparsitySelector", 0, 1)
    if element.text != "f32":
        yield from forbids(form, f"a product of {element}", "tf32Enabled")
    if len(sizes := integers(form.attributes["mmaShape"]) or ()) != 3:
        message = f"mmaShape needs M, N and K, but has {counted(len(sizes), 'size')}"
        yield Finding("count-mismatch", form.at("mmaShape"), message)
    m, n, k = sizes
    # A tile is 8 by 8 by 4 registers.
    register, kept = max(32 // (bit_width(element) or 32), 1), 2 if sparse else 1
    rows, columns, depth = m // 8, n // 8, k // (4 * register)
    for name, matrix, total, wanted in (
        ("A", a, m * k // kept, (rows * depth // kept, register)),
        ("B", b, k * n, (depth * columns, register)),
        ("C", c, m * n, (rows * columns, 2)),
    ):
        if prod(wanted) * _WARP != total:
            message = f"{dims(sizes)} does not divide into tiles of 8x8x{4 * register}"
            yield Finding("shape-mismatch", form.at("mmaShape"), message)
        if (shape := shaped(matrix).shape) != wanted:
            message = f"for {dims(sizes)}, a thread holds {dims(wanted)} of {name}"
            yield Finding("shape-mismatch", type_span(matrix), f"{message}, not {dims(shape)}")
