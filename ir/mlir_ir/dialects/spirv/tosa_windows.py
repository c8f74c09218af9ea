"""The TOSA ops that slide a window over their input, and the lists of sizes that they take."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.dimensions import shaped
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.tosa import LISTS, window_fits
from mlir_ir.dialects.spirv.tokens import parse_word32
from mlir_ir.dialects.spirv.types import arm_tensor_type
from mlir_ir.model.attributes import integer_value
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.term import listed
from mlir_ir.model.types import I32
from mlir_ir.ods.hooks import parses_directive, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable

_POOLS = ("spirv.Tosa.AvgPool2D", "spirv.Tosa.MaxPool2D")
_DEPTHWISE = "spirv.Tosa.DepthwiseConv2D"
_TRANSPOSED = "spirv.Tosa.TransposeConv2D"
_CONVOLUTIONS = ("spirv.Tosa.Conv2D", "spirv.Tosa.Conv3D", _DEPTHWISE)


@parses_directive("spirv.SPIRV_I32_1DArmTensor")
def parse_sizes(parser: OpParser, variable: Variable) -> None:
    start = parser.start
    numbers = parser.delimited("[]", lambda: integer_value(parse_word32(parser), I32))
    value = DenseElementsAttr(arm_tensor_type(I32, [len(numbers)]), f"[{listed(numbers)}]")
    parser.set(variable, value, parser.since(start))


def _numbers(form: Form, name: str) -> Sequence[int]:
    """Empty if the list cannot be read."""
    value = form.attr(name, DenseElementsAttr)
    return value.expanded() if value else ()


@verifies(*_POOLS, *_CONVOLUTIONS, _TRANSPOSED)
@first_fault
def window_gives_the_outputs_sizes(form: Form) -> Findings:
    lists = {name: _numbers(form, name) for name in LISTS if name in form.attributes}
    kernel = None
    if form.name not in _POOLS:
        weight = shaped(form.operand("weight")).shape
        kernel = weight[:2] if form.name == _DEPTHWISE else weight[1:-1]
    yield from window_fits(form, lists, shaped(form.operand("input")).shape[1:-1], kernel)
