"""The syntax of the layout attributes."""

from collections.abc import Callable
from typing import Any

from mlir_ir.dialects.shared.triton import encodings as kinds
from mlir_ir.dialects.shared.triton import memory_layouts
from mlir_ir.dialects.shared.triton.dictionaries import (
    Entries,
    EntrySyntax,
    attribute,
    bases,
    count,
    counts,
    layout,
    read_entries,
    spelling,
    truth,
)
from mlir_ir.dialects.shared.triton.linear import Bases, LinearLayout, Tile
from mlir_ir.findings import Span
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.term import listed
from mlir_ir.ods.hooks import parses_attribute
from mlir_ir.ods.parser.terms import TermParser

_COUNT, _COUNTS, _BASES = EntrySyntax(count), EntrySyntax(counts), EntrySyntax(bases)
_SWITCH, _VERSION = EntrySyntax(truth, False, usual=True), EntrySyntax(count, 0, usual=True)
_CLUSTER = EntrySyntax(bases, ())
_LINEAR = dict.fromkeys(("register", "lane", "warp", "block"), _BASES)
_SWIZZLED = dict.fromkeys(("vec", "perPhase", "maxPhase"), EntrySyntax(count, 0)) | {
    "order": _COUNTS,
    "CGALayout": _CLUSTER,
}
_WMMA_GRID = {"register": _CLUSTER, "warp": _BASES}

# The entries of each layout that is one dictionary.
ENTRIES: dict[str, Entries] = {
    kinds.BLOCKED: dict.fromkeys(
        ("sizePerThread", "threadsPerWarp", "warpsPerCTA", "order"), _COUNTS
    )
    | {"CGALayout": _CLUSTER},
    kinds.SLICE: {"dim": _COUNT, "parent": EntrySyntax(layout)},
    kinds.LINEAR: _LINEAR,
    kinds.GENERIC_LINEAR: _LINEAR,
    kinds.MMA: {
        "versionMajor": _COUNT,
        "versionMinor": _VERSION,
        "warpsPerCTA": _COUNTS,
        "CGALayout": _CLUSTER,
        "instrShape": EntrySyntax(counts, ()),
    },
    kinds.MFMA: {
        "version": _VERSION,
        "warpsPerCTA": _COUNTS,
        "instrShape": _COUNTS,
        "isTransposed": _SWITCH,
        "CGALayout": _CLUSTER,
        "tilesPerWarp": EntrySyntax(counts, ()),
        "elementBitWidth": EntrySyntax(count, 32),
    },
    kinds.WMMA: {
        "version": _COUNT,
        "isTranspose": _SWITCH,
        "rank": EntrySyntax(count, 2),
        "ctaLayout": EntrySyntax(lambda parser: read_entries(parser, _WMMA_GRID, lenient=True)),
        "CGALayout": _CLUSTER,
        "instrShape": EntrySyntax(counts, (16, 16, 16)),
    },
    kinds.SWIZZLED: _SWIZZLED,
    kinds.ROTATING: _SWIZZLED,
    kinds.NVMMA: {
        "swizzlingByteWidth": _COUNT,
        "transposed": _SWITCH,
        "elementBitWidth": _COUNT,
        "fp4Padded": EntrySyntax(truth, False),
        "rank": EntrySyntax(count, 2),
        "CGALayout": _CLUSTER,
    },
    kinds.PARTITIONED: dict.fromkeys(
        ("numPartitions", "numGroups", "partitionDim"), EntrySyntax(count, 0)
    )
    | {"partitionLayout": EntrySyntax(layout)},
}
_LENIENT = (kinds.SLICE, kinds.LINEAR, kinds.GENERIC_LINEAR, kinds.MMA, kinds.MFMA, kinds.WMMA)
_SHARED_LINEAR = {"offset": _BASES, "block": _CLUSTER}
_PADDED_BASES = {"offset": _BASES, "block": _BASES}
_PADDED_ORDER = {"order": _COUNTS, "shape": _COUNTS}


def _reader(name: str) -> Callable[[TermParser], Attribute]:
    def read(parser: TermParser) -> Attribute:
        parser.expect("<")
        start = parser.start
        values = read_entries(parser, ENTRIES[name], lenient=name in _LENIENT)
        if "lane" in values:
            values["rank"] = _rank(parser, parser.since(start), *values.values())
        elif values.get("rank") == 2:
            # Triton leaves out a rank that some basis shows.
            shown = (*values["CGALayout"], *values.get("ctaLayout", {}).get("warp", ()))
            values["rank"] = len(shown[0]) if shown else 2
        elif name == kinds.MFMA and set(values["tilesPerWarp"]) == {1}:
            values["tilesPerWarp"] = ()
        parser.expect(">")
        return attribute(name, f"{{{spelling(values, ENTRIES[name])}}}", values)

    return read


for _name in ENTRIES:
    parses_attribute(_name)(_reader(_name))


def _rank(parser: TermParser, at: Span, *inputs: Bases) -> int:
    ranks = {len(basis) for each in inputs for basis in each}
    if len(ranks) != 1 or 0 in ranks:
        parser.fail("invalid-layout", at, "a layout needs some bases, all of the same length")
    return ranks.pop()


@parses_attribute(kinds.SHARED_LINEAR)
def parse_shared_linear(parser: TermParser) -> Attribute:
    parser.expect("<")
    start = parser.start
    values = read_entries(parser, _SHARED_LINEAR)
    values["rank"] = _rank(parser, parser.since(start), *values.values())
    for token in ",", "alignment", "=":
        parser.expect(token)
    values["alignment"] = parser.integer()
    parser.expect(">")
    body = f"{{{spelling(values, _SHARED_LINEAR)}}}, alignment = {values['alignment']}"
    return attribute(kinds.SHARED_LINEAR, body, values)


@parses_attribute(kinds.PADDED)
def parse_padded(parser: TermParser) -> Attribute:
    """`<[32:+4] {...}>` has 4 unused elements after every 32."""

    def gap() -> tuple[int, int]:
        interval = parser.integer()
        parser.expect(":")
        parser.expect("+")
        return interval, parser.integer()

    parser.expect("<")
    gaps = tuple(parser.delimited("[]", gap))
    start, spelt_out = parser.start, parser.peek() in _PADDED_BASES
    values = read_entries(parser, _PADDED_BASES if spelt_out else _PADDED_ORDER)
    if spelt_out:
        values["rank"] = _rank(parser, parser.since(start), *values.values())
    elif sorted(values["order"]) == list(range(len(values["shape"]))):
        values = {**_in_order(**values).bases, "rank": len(values["shape"])}
    else:
        message = "order must have each dimension of shape once"
        parser.fail("invalid-layout", parser.since(start), message)
    parser.expect(">")
    body = f"[{listed(f'{every}:+{unused}' for every, unused in gaps)}] {{{_arrangement(values)}}}"
    return attribute(kinds.PADDED, body, values | {"gaps": gaps})


def _in_order(order: tuple[int, ...], shape: tuple[int, ...]) -> LinearLayout:
    tile = Tile(len(shape), memory_layouts.INPUTS)
    tile.grow(shape, order)
    return tile.layout()


def _arrangement(values: dict[str, Any]) -> str:
    """An order and a shape, if they can say what the bases do."""
    given = LinearLayout.spanning({name: values[name] for name in _PADDED_BASES}, values["rank"])
    moved = [dim for basis in values["offset"] for dim, step in enumerate(basis) if step]
    order = tuple(dict.fromkeys(moved + kinds.row_major(values["rank"])))
    if _in_order(order, given.shape) == given:
        return spelling({"order": order, "shape": given.shape}, _PADDED_ORDER)
    return spelling(values, _PADDED_BASES)
