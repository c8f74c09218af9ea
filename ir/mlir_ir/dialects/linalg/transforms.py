"""softmax, and the three steps of Winograd convolution."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.shared.destinations import destination_fault
from mlir_ir.dialects.shared.dimensions import number, shaped
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, compatible, dims
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import verifies


def _output_has_shape(form: Form, expected: Sequence[int]) -> Iterator[Finding]:
    output = form.operand("output")
    if not compatible(expected, shaped(output).shape):
        message = f"the output is {output.type}, but this gives [{dims(expected)}]"
        yield Finding("shape-mismatch", output, message)


@verifies("linalg.softmax")
def softmax_keeps_the_shape(form: Form) -> Iterator[Finding]:
    source, dimension = shaped(form.operand("input")), number(form, "dimension")
    if source.ranked and shaped(form.operand("output")).ranked:
        yield from _output_has_shape(form, source.shape)
    if source.ranked and not 0 <= dimension < source.rank:
        message = f"{source} has no dimension {dimension}"
        yield Finding("out-of-bounds", form.at("dimension"), message)


def _winograd_sizes(form: Form) -> tuple[int, int, int]:
    """For F(m, r): the output tile m, the filter r, and the input tile that they need."""
    _, tile, filter_ = (case(form, "fmr") or "F_2_3").split("_")
    return int(tile), int(filter_), int(tile) + int(filter_) - 1


@verifies("linalg.winograd_filter_transform")
def filter_has_the_winograd_size(form: Form) -> Iterator[Finding]:
    _, size, alpha = _winograd_sizes(form)
    operand = form.operand("filter")
    features, height, width, channels = shaped(operand).shape
    if (height, width) not in ((size, size), (size, 1), (1, size)):
        message = f"the filter is {dims([height, width])}, but must be {size}x{size}, {size}x1 or"
        yield Finding("shape-mismatch", operand, f"{message} 1x{size}")
        return
    window = [alpha if side == size else 1 for side in (height, width)]
    yield from _output_has_shape(form, [*window, channels, features])


@verifies("linalg.winograd_input_transform")
def input_splits_into_winograd_tiles(form: Form) -> Iterator[Finding]:
    tile, size, alpha = _winograd_sizes(form)
    batch, *image, channels = shaped(form.operand("input")).shape
    window, counts = [], []
    for side, given in zip(image, shaped(form.operand("output")).shape, strict=False):
        untouched = given == 1 and side != DYNAMIC
        window.append(1 if untouched else alpha)
        counts.append(side if untouched or side == DYNAMIC else int((side - size + 1) / tile))
    yield from _output_has_shape(form, [*window, *counts, batch, channels])


@verifies("linalg.winograd_output_transform")
def winograd_tiles_join_into_the_output(form: Form) -> Iterator[Finding]:
    tile, _, alpha = _winograd_sizes(form)
    operand = form.operand("value")
    height, width, rows, columns, batch, features = shaped(operand).shape
    image = []
    for side, count in (height, rows), (width, columns):
        if DYNAMIC in (side, count):
            image.append(DYNAMIC)
        elif side in (1, alpha):
            image.append(count if side == 1 else count * tile)
        else:
            message = f"a tile's side is {side}, but must be {alpha} or 1"
            yield Finding("shape-mismatch", operand, message)
            return
    yield from _output_has_shape(form, [batch, *image, features])


@verifies(
    "linalg.softmax",
    "linalg.winograd_filter_transform",
    "linalg.winograd_input_transform",
    "linalg.winograd_output_transform",
)
def result_is_the_updated_output(form: Form) -> Iterator[Finding]:
    if fault := destination_fault(form, form.group("output")):
        yield fault
