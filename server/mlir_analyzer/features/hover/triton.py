"""Who holds each element under one of Triton's layouts, and what a conversion moves."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from mlir_analyzer.features.lookup.triton import LaidOut
from mlir_analyzer.features.lookup.triton_layouts import holders_of, layout_facts, vector_of
from mlir_analyzer.features.prose.page import Fact, Page, code
from mlir_ir.dialects.shared.triton.holders import Holders
from mlir_ir.dialects.shared.triton.linear import reach
from mlir_ir.dialects.shared.triton.types import bits, buffer, layout_of
from mlir_ir.findings import UnreadableError
from mlir_ir.model.form import Form
from mlir_ir.model.types import Shape, ShapedType, dims, shape_prefix

_MOST_CELLS = 8
_MOVES = {
    None: "nothing: the two layouts put every element in the same register",
    "register": "within each thread, from one register to another",
    "lane": "within each warp, from one lane to another",
    "warp": "across warps, which takes shared memory and a barrier",
    "block": "across the CTAs of a cluster, which takes distributed shared memory",
}


def conversion_facts(form: Form) -> Iterator[Fact]:
    with suppress(UnreadableError):
        source, result = layout_of(form.operands[0].type), layout_of(form.result.type)
        yield "Moves", _MOVES[reach(source, result)]


def explain_layout(page: Page, subject: LaidOut) -> None:
    type_ = subject.type
    if holders := holders_of(type_):
        facts = list(layout_facts(type_, holders))
        if subject.alias:
            facts.insert(0, ("First used on", code(f"{shape_prefix(type_.shape)}{type_.element}")))
        page.lead(facts, *_corner(type_, holders))


def _corner(type_: ShapedType, holders: Holders) -> tuple[str, str]:
    """A table of the first elements' places, and its caption."""
    bases, width = holders.layout.bases, bits(type_.element)

    def label(place: int) -> str:
        parts = holders.parts(place)
        if "register" in parts:
            return f"{parts['warp']}:{parts['lane']}:{parts['register']}"
        if "row" in parts:
            return f"{parts['row']}:{parts['column'] * width // 32}"
        return str(buffer(type_).padded(parts["offset"]))

    if "register" in bases:
        step, what = holders.tile("lane", "warp", "block"), "warp:lane:register"
    else:
        step, what = vector_of(type_, holders), "row:column" if "row" in bases else "offset"
    caption = f"The {what} of the first elements"
    if max(step[-2:]) > 1:
        caption += f", in steps of {dims(step[-2:])}"
    return _table(holders, step, label), caption


def _table(holders: Holders, step: Shape, label: Callable[[int], str]) -> str:
    """Of the last two dimensions."""
    shape = holders.layout.shape
    pairs = zip((1, *shape)[-2:], (1, *step)[-2:], strict=True)
    rows, columns = (range(0, size, each)[:_MOST_CELLS] for size, each in pairs)
    lines = [["", *map(str, columns)]]
    for row in rows:
        indices = (((0,) * len(shape) + (row, column))[-len(shape) :] for column in columns)
        lines.append([str(row), *(label(holders.first(index)) for index in indices)])
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.rjust, line, widths)) for line in lines)
