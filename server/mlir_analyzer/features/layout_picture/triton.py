"""Triton's pictures: which thread and register holds each element, or where it is in memory."""

from collections.abc import Iterator

from mlir_analyzer.features.layout_picture.grids import (
    MOST_SHARERS,
    Cell,
    Grid,
    Ownership,
    Picture,
    drawing,
    grid,
    numbered,
    owner_grid,
)
from mlir_analyzer.features.lookup.triton import LaidOut
from mlir_analyzer.features.lookup.triton_layouts import NOUNS, holders_of, layout_facts, vector_of
from mlir_ir.dialects.shared.triton.holders import Holders
from mlir_ir.dialects.shared.triton.linear import Subspace
from mlir_ir.dialects.shared.triton.types import bits, buffer, encoding_of
from mlir_ir.model.types import Shape, ShapedType, TensorType, dims, shape_prefix

_BANKS, _BANK_BITS = 32, 32


def picture_of(subject: LaidOut) -> Picture:
    type_, holders = subject.type, holders_of(subject.type)
    kind = "tensor" if isinstance(type_, TensorType) else "memdesc"
    layout = subject.alias or f"#{getattr(encoding_of(type_), 'name', '')}"
    title = f"{layout} on {kind}<{shape_prefix(type_.shape)}{type_.element}>"
    if holders is None:
        return Picture(title, [], "this layout is not known here, or does not fit the shape", [])
    notes = [f"{label}: {text}." for label, text in layout_facts(type_, holders)]
    return drawing(title, holders.layout.shape, notes, lambda: list(_grids(type_, holders)))


def _grids(type_: ShapedType, holders: Holders) -> Iterator[Grid]:
    bases = holders.layout.bases
    if bases["block"]:
        yield _owners(holders, "block")
    if "register" in bases:
        yield from (_owners(holders, "warp"), _owners(holders, "lane"), _registers(holders))
    elif "row" in bases:
        yield from _tensor_memory(type_, holders)
    else:
        yield from _shared_memory(type_, holders)


def _owners(holders: Holders, name: str) -> Grid:
    layout, repeats = holders.layout, Subspace(holders.repeats(name))
    shape = holders.period(name)

    def first(tile_index: Shape) -> int:
        return repeats.least(holders.parts(holders.first(_start(tile_index, tile)))[name])

    def owners(least: int) -> list[int]:
        return sorted(least ^ each for each in repeats.lowest(MOST_SHARERS))

    tile = holders.tile(name)
    level = Ownership(NOUNS[name], layout.places(name), shape, tile, first, repeats.size, owners)
    drawn = owner_grid(level, f"{'The whole' if shape == layout.shape else 'Each'} {dims(shape)}")
    return drawn._replace(title="CTAs") if name == "block" else drawn


def _registers(holders: Holders) -> Grid:
    layout = holders.layout

    def cell(place: int) -> Cell:
        parts = holders.parts(place)
        said = (f"{noun} {parts[name]}" for name, noun in NOUNS.items() if layout.bases[name])
        return str(parts["register"]), place // layout.places("register"), ", ".join(said)

    caption = "The register that holds each element. Colours are threads."
    return grid("Registers", caption, layout.shape, (1,) * len(layout.shape), holders.first, cell)


def _shared_memory(type_: ShapedType, holders: Holders) -> Iterator[Grid]:
    shape, tile, view = holders.layout.shape, vector_of(type_, holders), buffer(type_)

    def offset(tile_index: Shape) -> int:
        return view.padded(holders.parts(holders.first(_start(tile_index, tile)))["offset"])

    def bank(tile_index: Shape) -> int:
        return offset(tile_index) * max(bits(type_.element), 8) // _BANK_BITS % _BANKS

    each = "element" if max(tile) == 1 else f"run of {dims(tile)}"
    caption = f"The offset, in elements, at which each {each} starts."
    yield grid("Memory order", caption, shape, tile, offset, numbered("from offset"), ordered=True)
    caption = f"Of {_BANKS} banks of 4 bytes, the one in which each {each} starts."
    yield grid("Banks", caption, shape, tile, bank, numbered("from bank"), ordered=True)


def _tensor_memory(type_: ShapedType, holders: Holders) -> Iterator[Grid]:
    def of(name: str, width: int) -> Grid:
        def number(tile_index: Shape) -> int:
            return holders.parts(holders.first(_start(tile_index, tile)))[name] * width // 32

        tile, caption = holders.tile(name), f"The {name} of tensor memory that holds each element."
        title, shape = f"{name.capitalize()}s", holders.layout.shape
        return grid(title, caption, shape, tile, number, numbered(name), ordered=True)

    yield from (of("row", 32), of("column", bits(type_.element)))


def _start(tile_index: Shape, tile: Shape) -> Shape:
    return tuple(index * size for index, size in zip(tile_index, tile, strict=True))
