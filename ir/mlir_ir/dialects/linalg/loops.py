"""The loop nest of a structured op, whether its text gives the indexing maps or implies them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir_ir.dialects.linalg.named import ELEMENTWISE, INDICES, MATMULS, indexing_maps
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.indexing_maps import Maps, iterator_types, written_maps
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.elements import DenseElementsAttr
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.types import UNKNOWN, MemRefType, Shape, TensorType, Type

# MLIR keeps the maps that it has worked out for a named op in this attribute, and then trusts them.
MEMOIZED = "linalg.memoized_indexing_maps"


class LoopNest(NamedTuple):
    loops: int
    maps: Maps


def outputs_of(form: Form) -> Sequence[Operand]:
    return form.group("outputs") or form.group("init") or form.group("inits")


def extent_of(operand: Operand) -> Shape:
    """An operand's shape, where a vector counts as one element."""
    return operand.type.shape if isinstance(operand.type, (TensorType, MemRefType)) else ()


def element_in(operand: Operand) -> Type:
    """What the body sees of an operand in one iteration."""
    type_ = operand.type
    return type_.element if isinstance(type_, (TensorType, MemRefType)) and type_.ranked else type_


def window_steps(form: Form, attribute: str) -> Sequence[int] | None:
    """The strides or dilations: empty if they are left out, and None if they cannot be seen."""
    steps = form.attributes.get(attribute)
    if steps is None:
        return ()
    return steps.expanded() if isinstance(steps, DenseElementsAttr) else None


def nest_of(form: Form) -> LoopNest | None:
    """None if it is not known, or if the op is not a structured one."""
    builder = _NESTS.get(form.name)
    known = all(each.type is not UNKNOWN for each in form.operands)
    return builder(form) if builder and known else None


def _output_rank(form: Form) -> int:
    outputs = outputs_of(form)
    return len(extent_of(outputs[0])) if outputs else 0


def _generic(form: Form) -> LoopNest | None:
    maps, iterators = written_maps(form), iterator_types(form)
    return None if maps is None or iterators is None else LoopNest(len(iterators), maps)


def _contract(form: Form) -> LoopNest | None:
    maps = written_maps(form)
    return None if maps is None else LoopNest(maps[-1].dims if maps else 0, maps)


def _tabled(form: Form) -> LoopNest | None:
    # Only some ops declare these attributes; on the others they mean nothing.
    strided = form.definition and form.definition.attribute("strides")
    strides = window_steps(form, "strides") if strided else ()
    dilations = window_steps(form, "dilations") if strided else ()
    if strides is None or dilations is None:
        return None
    default = indexing_maps(form.name, strides, dilations)
    override = "indexing_maps" if form.name in MATMULS else MEMOIZED
    maps = written_maps(form, override) if override in form.attributes else default
    return None if maps is None else LoopNest(default[0].dims, maps)


def _named_elementwise(form: Form) -> LoopNest:
    rank = _output_rank(form)
    whole, scalar = AffineMapAttr.identity(rank), AffineMapAttr(rank, 0, ())
    return LoopNest(rank, [whole if extent_of(each) else scalar for each in form.operands])


def _elementwise(form: Form) -> LoopNest | None:
    rank = _output_rank(form)
    if form.name == "linalg.map" or "indexing_maps" not in form.attributes:
        return LoopNest(rank, [AffineMapAttr.identity(rank)] * len(form.operands))
    maps = written_maps(form)
    return None if maps is None else LoopNest(rank, maps)


def _without(rank: int, dropped: Sequence[int]) -> AffineMapAttr:
    return AffineMapAttr.of_dims(rank, [loop for loop in range(rank) if loop not in dropped])


def _reduce(form: Form) -> LoopNest | None:
    if not (inputs := form.group("inputs")):
        return None
    rank = len(extent_of(inputs[0]))
    whole, reduced = _without(rank, ()), _without(rank, static_list(form, "dimensions"))
    return LoopNest(rank, [whole] * len(inputs) + [reduced] * len(outputs_of(form)))


def _broadcast(form: Form) -> LoopNest:
    rank = _output_rank(form)
    return LoopNest(rank, [_without(rank, static_list(form, "dimensions")), _without(rank, ())])


def _transpose(form: Form) -> LoopNest:
    rank, permutation = _output_rank(form), static_list(form, "permutation")
    inverse = sorted(range(len(permutation)), key=permutation.__getitem__)
    return LoopNest(rank, [AffineMapAttr.of_dims(rank, inverse), _without(rank, ())])


_NESTS: dict[str, Callable[[Form], LoopNest | None]] = {
    **dict.fromkeys(INDICES, _tabled),
    **dict.fromkeys(ELEMENTWISE, _named_elementwise),
    "linalg.broadcast": _broadcast,
    "linalg.contract": _contract,
    "linalg.elementwise": _elementwise,
    "linalg.generic": _generic,
    "linalg.map": _elementwise,
    "linalg.reduce": _reduce,
    "linalg.transpose": _transpose,
}
