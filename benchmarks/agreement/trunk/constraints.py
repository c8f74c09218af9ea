"""Finds the operands and results that take types which our constraints refuse."""

from collections.abc import Iterator

from benchmarks.agreement.trunk import formats, judge
from benchmarks.agreement.trunk.fields import Op

from mlir_ir.ods.constraints.fields import constraint_of
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.spelling import type_from

_SCALARS = (
    "i1", "i4", "i8", "i16", "i32", "i64", "si32", "ui8", "index", "f4E2M1FN", "f8E4M3FN",
    "f8E8M0FNU", "bf16", "f16", "f32", "f64",
)  # fmt: skip
_SHAPES = (
    "{}", "vector<2x{}>", "vector<4x{}>", "vector<8x{}>", "vector<16x{}>", "vector<[4]x{}>",
    "vector<2x2x{}>", "vector<{}>", "tensor<{}>", "tensor<1x{}>", "tensor<?x2x{}>",
    "tensor<1x2x2x{}>", "tensor<1x2x2x2x{}>", "tensor<*x{}>", "memref<2x{}>", "memref<2x2x{}>",
    "memref<*x{}>",
)  # fmt: skip
_TYPES = (
    *(shape.format(scalar) for shape in _SHAPES for scalar in _SCALARS),
    *(f"!llvm.ptr<{space}>" for space in (0, 1, 3, 4, 5, 6, 7, 8, 15)),
    "complex<f32>", "!transform.any_op", "!transform.any_value", "!transform.any_param",
    "!spirv.ptr<f32, Function>", "!tosa.shape<2>",
)  # fmt: skip


def widened(op: Op, dialects: Dialects) -> Iterator[tuple[str, str, str]]:
    """Each such field's group and name, with one of the types.

    The verifier names the first value that breaks its constraint. So each value is given a type
    that passes before the next is tried.
    """
    specimen = op.specimen(formats.specimens(op)[1])
    values = [
        (group, name, facts, f"{group[:-1]} #{index} must", value)
        for group in ("operands", "results")
        for index, ((name, facts), value) in enumerate(
            zip(op.fields(group).items(), getattr(specimen.op, group), strict=True)
        )
    ]
    for group, name, facts, refusal, value in values:
        if not (constraint := constraint_of(facts, dialects)):
            continue
        if refusal not in judge.complaints(specimen.op.verify):
            if constraint.allows(type_from(str(value.type), dialects)) is False:
                return
            continue
        verdicts = {text: constraint.allows(type_from(text, dialects)) for text in _TYPES}
        for text in (text for text, verdict in verdicts.items() if verdict is False):
            value.set_type(judge.type_(text))
            if refusal not in judge.complaints(specimen.op.verify):
                yield group, name, text
                break
        value.set_type(judge.type_(next((it for it in _TYPES if verdicts[it]), _TYPES[0])))
