"""What all of Triton's matrix products ask of their operands' shapes."""

from mlir_ir.dialects.shared.triton.rules import Findings, has_shape, same_rank
from mlir_ir.dialects.shared.triton.types import shaped
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import Shape, dims


def unpacked(value: Typed, dim: int | None) -> Shape:
    """An operand's shape in numbers, when two of four bits share each byte along `dim`."""
    shape = list(shaped(value.type).shape)
    if dim is not None:
        shape[dim] *= 2
    return tuple(shape)


def shapes_multiply(form: Form, packed: tuple[int | None, int | None] = (None, None)) -> Findings:
    a, b, accumulator = form.operands[:3]
    if shaped(a.type).rank not in (2, 3):
        message = f"a has rank {shaped(a.type).rank}, but must be a matrix or a batch of them"
        yield Finding("rank-mismatch", type_span(a), message)
    yield from same_rank(form, b, a)
    left, right = unpacked(a, packed[0]), unpacked(b, packed[1])
    given = f"a is {dims(left)} and b is {dims(right)}"
    given += " once unpacked" if packed != (None, None) else ""
    if left[-1] != right[-2]:
        message = f"{given}, but a needs as many columns as b has rows"
        yield Finding("shape-mismatch", type_span(b), message)
    if left[:-2] != right[:-2]:
        yield Finding("shape-mismatch", type_span(b), f"{given}, but their batches must be equal")
    result = form.result if "d" in form.result_groups else accumulator
    yield from has_shape(form, result, (*left[:-1], right[-1]), f"{given}, which gives")
