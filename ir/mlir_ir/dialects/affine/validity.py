"""Whether a value may be a dimension or a symbol of an affine op.

An answer is None when it depends on an op that is not known, or on too many values.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.limits import MAX_AFFINE_CHAIN
from mlir_ir.model.operation import Operation, Region, Value
from mlir_ir.model.term import differ
from mlir_ir.model.types import DYNAMIC, INDEX, ShapedType

Role = Literal["dimension", "symbol"]
Definer = Callable[[Value], Operation | None]
# A verdict on a value, or the other values whose validity together decides it.
_Step = bool | None | Sequence[Value | None]

_INDEX_MAPS = frozenset(("affine.apply", "affine.linearize_index", "affine.delinearize_index"))
_SIZES = {"memref.alloc": "dynamicSizes", "memref.view": "sizes", "memref.subview": "sizes"}
# Each is pure unless its constant divisor is one of these.
DIVISIONS = {
    **dict.fromkeys(("arith.divui", "arith.ceildivui"), (0,)),
    **dict.fromkeys(("arith.divsi", "arith.ceildivsi"), (0, -1)),
}


def is_valid(
    value: Value, role: Role, user: Operation, definer: Definer = lambda value: value.op
) -> bool | None:
    """Whether `user` may take `value` in that role. A rule passes `context.definition`."""
    scope = next(it for it in _regions_around(user.block.region) if _is_scope(it) is not False)
    verdict: bool | None = True
    pending: list[tuple[Value | None, Role]] = [(value, role)]
    seen = set(pending)
    while pending:
        current, needed = pending.pop()
        step, needed = _step(current, needed, scope, definer) if current else (None, needed)
        if step is False:
            return False
        if step is None:
            verdict = None
        elif step is not True:
            pending += [(each, needed) for each in step if (each, needed) not in seen]
            seen.update((each, needed) for each in step)
            if len(seen) > MAX_AFFINE_CHAIN:
                return None
    return verdict


def _regions_around(region: Region) -> Iterator[Region]:
    yield region
    while region.parent:
        region = region.parent.block.region
        yield region


def _is_scope(region: Region) -> bool | None:
    if region.parent is None:
        return True
    return region.parent.form.has_trait("AffineScope") if region.parent.form.definition else None


def _step(value: Value, role: Role, scope: Region, definer: Definer) -> tuple[_Step, Role]:
    op = definer(value)
    if differ(value.type, INDEX):
        return False, role
    if value.block.region is scope or scope not in _regions_around(value.block.region):
        return _is_scope(scope), role
    if op is None:
        return role == "dimension" and _is_induction_variable(value), role
    if not op.form.valid:
        return None, role
    if op.name in _INDEX_MAPS:
        return op.operands, role
    return _as_symbol(op, definer), "symbol"


def _is_induction_variable(argument: Value) -> bool:
    loop = argument.block.region.parent
    name = loop.name if loop else ""
    return name == "affine.parallel" or (name == "affine.for" and argument.index == 0)


def _as_symbol(op: Operation, definer: Definer) -> _Step:
    form = op.form
    if form.has_trait("ConstantLike"):
        return True
    if form.has_trait("ShapedDimOpInterface"):
        return _size_as_symbol(op, definer)
    if form.has_trait("Pure"):
        return op.operands
    if op.name in DIVISIONS and (divisor := op.operands[1]):
        source, number = definer(divisor), constant_integer(divisor)
        if source and source.form.name != "arith.constant" and number is None:
            return [*op.operands, None]
        return number is not None and number not in DIVISIONS[op.name] and op.operands
    # Whether such an op is pure depends on its operands or its regions.
    return form.has_trait("ConditionallySpeculatable") and [*op.operands, None]


def _size_as_symbol(dim: Operation, definer: Definer) -> _Step:
    shaped, position = dim.operands[:2]
    if shaped is None or position is None:
        return None
    source = definer(shaped)
    if (top_level := _is_scope(shaped.block.region)) is not False:
        return top_level
    if (numbered := definer(position)) and not numbered.form.valid:
        return None
    index, casts = constant_integer(position), set()
    while source and source.name == "memref.cast" and source.form.valid:
        if source in casts or source.operands[0] is None:
            return None
        casts.add(source)
        source = definer(source.operands[0])
    if source and not source.form.valid:
        return None
    if index is None or source is None or source.name not in _SIZES:
        return False
    type_ = source.form.result.type
    if not isinstance(type_, ShapedType) or not 0 <= index < type_.rank:
        return False
    if type_.shape[index] != DYNAMIC:
        return True
    sizes = source.form.group(_SIZES[source.name])[type_.shape[:index].count(DYNAMIC) :]
    return [source.value(sizes[0])] if sizes else None
