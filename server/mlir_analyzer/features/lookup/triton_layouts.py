"""What hover and the picture both say of a type with one of Triton's layouts."""

from collections.abc import Iterator
from contextlib import suppress
from math import prod

from mlir_analyzer.features.prose.page import Fact
from mlir_ir.dialects.shared.triton.holders import Holders
from mlir_ir.dialects.shared.triton.types import Buffer, bits, buffer, layout_of
from mlir_ir.findings import UnreadableError, counted
from mlir_ir.model.types import ShapedType, TensorType, dims

# What Triton's users call each input.
NOUNS = {"block": "CTA", "warp": "warp", "lane": "lane", "register": "register"}
_VECTOR_BITS = 128


def holders_of(type_: ShapedType) -> Holders | None:
    """None if the layout is not known here, or does not fit the type."""
    with suppress(UnreadableError):
        if type_.shape and bits(type_.element):
            return Holders(layout_of(type_))
    return None


def vector_of(type_: ShapedType, holders: Holders) -> tuple[int, ...]:
    """The elements that one access of 16 bytes can move."""
    return holders.run(max(_VECTOR_BITS // bits(type_.element), 1))


def layout_facts(type_: ShapedType, holders: Holders) -> Iterator[Fact]:
    if isinstance(type_, TensorType):
        yield from _register_facts(type_, holders)
    else:
        yield from _memory_facts(buffer(type_), holders)
    shared = [
        counted(count, noun)
        for name, noun in NOUNS.items()
        if name in holders.layout.bases and (count := holders.sharers(name)) > 1
    ]
    if shared:
        yield "Copies", f"each element is in {' × '.join(shared)}"


def _register_facts(type_: TensorType, holders: Holders) -> Iterator[Fact]:
    layout, width = holders.layout, bits(type_.element)
    held, blocks = layout.places("register"), layout.places("block")
    filled = f", in {counted(-(-held * width // 32), 'register')} of 32 bits" if width >= 8 else ""
    yield "Each thread", f"{counted(held, 'element')}{filled}"
    threads = (
        f"{counted(layout.places('warp'), 'warp')} of {counted(layout.places('lane'), 'lane')}"
    )
    yield "Threads", f"{threads}, in each of {blocks} CTAs" if blocks > 1 else threads
    if (length := prod(run := holders.run(held))) > 1:
        yield "Contiguous", f"{length} elements of a thread along dimension {run.index(length)}"


def _memory_facts(view: Buffer, holders: Holders) -> Iterator[Fact]:
    layout, size = holders.layout, view.bytes_taken
    each = " in each CTA" if layout.places("block") > 1 else ""
    stages = f", for {view.stages} stages" if view.stages > 1 else ""
    whole = f", for the whole {dims(view.stored)} of which this is a slice" * view.is_part
    if "row" in layout.bases:
        columns = counted(size // (4 * layout.places("row")), "column")
        yield "Tensor memory", f"{columns} of 32 bits{each}{stages}{whole}"
    else:
        yield "Shared memory", f"{counted(size, 'byte')}{each}{stages}{whole}"
