"""Writes XeGPU's creations without offsets, and its accesses with them."""

from collections.abc import Callable, Sequence
from math import prod

from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.dialects.xegpu.memory import accessed, moved
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, IntegerAttr, StridedLayoutAttr
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import DYNAMIC, I64, INDEX, IntegerType, MemRefType, bit_width, shape_of
from mlir_ir.ods.groups import SEGMENT_NAMES
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, Patch
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.layouts import renumbered
from mlir_passes.upgrade.editing import patch, rebuild, verified
from mlir_passes.upgrade.outdated import is_outdated
from mlir_passes.upgrade.positions import is_zero, offsets_of

_Offset = int | AnyValue


def block_creation(
    build: Builder, op: Operation, desc: TensorDesc, index: Callable[[int], AnyValue]
) -> None:
    form, outer = op.form, offsets_of(op)[: -desc.rank]
    groups, attributes = _fields(op)
    groups.pop("offsets", None)
    attributes.pop("const_offsets", None)
    if not all(map(is_zero, outer)):
        if "const_shape" in attributes:
            raise Refusal(
                "an access has no offsets for the outer dimensions, and a source that is given"
                " its `shape` cannot be sliced"
            )
        groups["source"] = [_slice(build, operands(op)[0], outer, index)]
        rebuild(build, op.name, groups, attributes)
    elif form.generic and is_outdated(op):
        rebuild(build, op.name, groups, attributes)
    elif at := form.at("const_offsets"):
        start = len(form.text[: at[0]].rstrip(" \t"))
        patch(build.rewriter, op, [Patch(start, at[1], [""])])
    else:
        patch(build.rewriter, op, [])


def _slice(
    build: Builder, source: Value, outer: Sequence[int | Value], index: Callable[[int], AnyValue]
) -> AnyValue:
    """The inner dimensions of a memref, at these indices of the outer ones."""
    type_, count = source.type, len(outer)
    layout = strides_and_offset(type_) if isinstance(type_, MemRefType) else None
    if not layout or not isinstance(type_, MemRefType):
        raise Refusal(f"an access has no offsets for the outer dimensions of {type_}")
    strides, start = layout
    for at, stride in zip(outer, strides, strict=False):
        if at != 0:
            known = isinstance(at, int) and DYNAMIC not in (start, stride)
            start = start + at * stride if known and isinstance(at, int) else DYNAMIC
    sizes: list[_Offset] = [1] * count
    for axis, size in enumerate(type_.shape[count:], count):
        sizes.append(
            build.value("memref.dim", INDEX, source, index(axis), hint=f"size{axis}")
            if size == DYNAMIC
            else size
        )
    lists: dict[str, Sequence[_Offset]] = {
        "offsets": [*outer, *[0] * (type_.rank - count)],
        "sizes": sizes,
        "strides": [1] * type_.rank,
    }
    inner = StridedLayoutAttr(strides[count:], start)
    view = build.op(
        "memref.subview",
        {"source": source, **{name: _dynamic(each) for name, each in lists.items()}},
        [MemRefType(type_.shape[count:], type_.element, inner, type_.memory_space)],
        {f"static_{name}": _static(each) for name, each in lists.items()},
        hint="slice",
    )
    return verified(view, build.rewriter.dialects).result


def block_access(build: Builder, op: Operation, offsets: Sequence[_Offset]) -> None:
    form, end = op.form, accessed(op.form).span[1]
    at = form.at("const_offsets") or (end, end)
    if form.generic or form.text[end : at[0]].strip():
        groups, attributes = _fields(op)
        groups["offsets"], attributes["const_offsets"] = _dynamic(offsets), _static(offsets)
        rebuild(build, op.name, groups, attributes)
        return
    parts = [part for it in offsets for part in (", ", str(it) if isinstance(it, int) else it)]
    patch(build.rewriter, op, [Patch(*at, ["[", *parts[1:], "]"])])


def scattered_access(
    build: Builder, op: Operation, desc: TensorDesc, base: AnyValue, offsets: AnyValue
) -> None:
    groups, _ = _fields(op)
    memory = "dest" if op.name == "xegpu.store" else "source"
    groups[memory], groups["offsets"] = [base], [offsets]
    counts = [2 if use is accessed(op.form) else 0 for use in op.form.operands]
    attributes = renumbered(op, counts, [0] * len(op.results), lambda *_: None)
    if desc.layout:
        attributes.setdefault("layout", desc.layout.attribute(build.rewriter.dialects))
    if op.name != "xegpu.prefetch":
        if shape_of(moved(op.form).type) != desc.shape and prod(desc.lanes) > 1:
            raise Refusal(
                f"{op.name} moves one lane's share, and would need that lane's own offset and mask"
            )
        attributes.pop("chunk_size", None)
        if desc.chunk_size > 1:
            attributes["chunk_size"] = IntegerAttr(desc.chunk_size)
    elif isinstance(base.type, IntegerType):
        size, spare = divmod(bit_width(desc.element) or 1, 8)
        if spare:
            raise Refusal(f"offsets from an address count bytes, and {desc.element} fills none")
        attributes["offset_align_byte"] = IntegerAttr(size)
    rebuild(build, op.name, groups, attributes)


def _fields(op: Operation) -> tuple[dict[str, Sequence[AnyValue]], dict[str, Attribute]]:
    attributes = {name: it for name, it in op.form.attributes.items() if name not in SEGMENT_NAMES}
    return {name: operands(op, name) for name in op.form.operand_groups}, attributes


def _static(entries: Sequence[_Offset]) -> DenseArrayAttr:
    return DenseArrayAttr(I64, [it if isinstance(it, int) else DYNAMIC for it in entries])


def _dynamic(entries: Sequence[_Offset]) -> list[AnyValue]:
    return [it for it in entries if not isinstance(it, int)]
