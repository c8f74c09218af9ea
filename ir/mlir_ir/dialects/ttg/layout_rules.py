"""The rules on the layout attributes themselves."""

from collections.abc import Collection, Sequence
from math import prod

from mlir_ir.dialects.shared.triton import encodings as kinds
from mlir_ir.dialects.shared.triton.encodings import field, kind_of, rank_of
from mlir_ir.dialects.shared.triton.layout_steps import (
    cluster_fits,
    fault,
    is_one_of,
    powers_of_two,
    steps_are_single_bits,
)
from mlir_ir.dialects.shared.triton.linear import LinearLayout, Subspace
from mlir_ir.dialects.shared.triton.rules import Findings, recent, term_rule
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.types import dims

_MFMA_SHAPES = ((32, 32), (16, 16), (64, 4), (4, 64))
_WMMA_SHAPES = {
    1: [(16, 16, 16)],
    2: [(16, 16, 16), (16, 16, 32)],
    3: [*((16, 16, k) for k in (4, 32, 64, 128)), (32, 16, 64), (32, 16, 128)],
}
_WMMA_WIDTHS = {1: (8, 16), 2: (4, 8, 16)}


def _order_is_a_permutation(layout: DialectAttr) -> Findings:
    order = list(layout.params["order"])
    if sorted(order) != list(range(len(order))):
        yield fault(f"order is {order}, but must have each of 0 to {len(order) - 1} once")


def _instruction_exists(given: Sequence[int], known: Collection[tuple[int, ...]]) -> Findings:
    if given not in known:
        yield fault(
            f"instrShape is {dims(given)}, but must be one of {', '.join(map(dims, known))}"
        )


def _spelt_out(layout: DialectAttr) -> LinearLayout:
    names = [it for it in ("register", "lane", "warp", "offset", "block") if it in layout.params]
    return LinearLayout.spanning({name: layout.params[name] for name in names}, rank_of(layout))


def _reaches_every_element(layout: LinearLayout) -> Findings:
    reached, size = Subspace(layout.offsets()).size, prod(layout.shape)
    if reached != size:
        yield fault(
            f"the bases reach only {reached} of the {size} elements of {dims(layout.shape)}"
        )


@term_rule("#ttg.blocked")
def blocked_lists_agree(layout: DialectAttr) -> Findings:
    rank = rank_of(layout)
    for name in "sizePerThread", "threadsPerWarp", "warpsPerCTA":
        if len(sizes := layout.params[name]) != rank:
            yield fault(f"{name} = {list(sizes)} has rank {len(sizes)}, but order has rank {rank}")
        yield from powers_of_two(name, sizes)
    yield from _order_is_a_permutation(layout)
    yield from cluster_fits(layout)


@term_rule("#ttg.slice")
def slice_drops_a_dimension_of_its_parent(layout: DialectAttr) -> Findings:
    parent, dim = field(layout, "parent"), field(layout, "dim")
    if kind_of(parent) not in kinds.IN_REGISTERS:
        yield fault(f"the parent must be a layout of registers, not {parent}")
    if rank_of(parent) < 2:
        yield fault("a slice needs a parent with two dimensions or more")
    if dim >= rank_of(parent):
        yield fault(f"dim is {dim}, but the parent has rank {rank_of(parent)}")


@term_rule("#ttg.linear", "#ttg.generic_linear")
def bases_cover_a_tensor(layout: DialectAttr) -> Findings:
    linear = _spelt_out(layout)
    if layout.name == kinds.LINEAR:
        yield from steps_are_single_bits(linear.bases)
    for name in "register", "lane", "block":
        for basis in linear.bases[name]:
            if sum(map(bool, basis)) > 1:
                yield fault(f"{name} has {list(basis)}, but only warp may move in two dimensions")
    yield from _reaches_every_element(linear)


@term_rule("#ttg.nvidia_mma")
def mma_version_exists(layout: DialectAttr) -> Findings:
    yield from recent(is_one_of(layout, "versionMajor", (2, 3)))
    yield from cluster_fits(layout)


@term_rule("#ttg.amd_mfma")
def mfma_instruction_exists(layout: DialectAttr) -> Findings:
    yield from is_one_of(layout, "version", range(5))
    yield from _instruction_exists(layout.params["instrShape"][:2], _MFMA_SHAPES)
    yield from is_one_of(layout, "elementBitWidth", (32, 64))
    yield from cluster_fits(layout)


@term_rule("#ttg.amd_wmma")
def wmma_instruction_exists(layout: DialectAttr) -> Findings:
    params = layout.params
    yield from is_one_of(layout, "version", _WMMA_SHAPES)
    yield from _instruction_exists(params["instrShape"], _WMMA_SHAPES[params["version"]])
    for basis in (it for each in params["ctaLayout"].values() for it in each):
        if len(basis) != params["rank"]:
            yield fault(f"ctaLayout has {list(basis)}, but the layout has rank {params['rank']}")
    yield from cluster_fits(layout)


@term_rule("#ttg.dot_op")
def operand_suits_its_parent(layout: DialectAttr) -> Findings:
    parent, width = layout.params["parent"], layout.params["kWidth"]
    yield from is_one_of(layout, "opIdx", (0, 1))
    kind = kind_of(parent)
    if kind not in (kinds.BLOCKED, kinds.MMA, kinds.MFMA, kinds.WMMA):
        yield fault(f"the parent must be a blocked, MMA, MFMA or WMMA layout, not {parent}")
    if (kind == kinds.BLOCKED) != (width == 0):
        yield fault(f"an operand of a #{kind} {'has no' if width else 'needs a'} kWidth")
    if kinds.is_hopper(parent) and layout.params["opIdx"]:
        yield fault("version 3 of MMA takes only its first operand from registers")
    if kind == kinds.WMMA and (widths := _WMMA_WIDTHS.get(field(parent, "version"))):
        yield from is_one_of(layout, "kWidth", widths)


@term_rule("#ttg.swizzled_shared", "#ttg.amd_rotating_shared")
def swizzle_orders_every_dimension(layout: DialectAttr) -> Findings:
    yield from _order_is_a_permutation(layout)
    yield from cluster_fits(layout)


@term_rule("#ttg.nvmma_shared")
def swizzle_is_one_of_the_copy_engine(layout: DialectAttr) -> Findings:
    yield from is_one_of(layout, "swizzlingByteWidth", (0, 32, 64, 128))
    if not layout.params["elementBitWidth"]:
        yield fault("elementBitWidth cannot be 0")
    yield from cluster_fits(layout)


@term_rule("#ttg.shared_linear")
def offsets_cover_a_buffer(layout: DialectAttr) -> Findings:
    yield from powers_of_two("alignment", [layout.params["alignment"]])
    yield from _reaches_every_element(_spelt_out(layout))


@term_rule("#ttg.padded_shared")
def gaps_are_powers_of_two(layout: DialectAttr) -> Findings:
    intervals = [interval for interval, _ in layout.params["gaps"]]
    if not intervals or len(set(intervals)) < len(intervals):
        yield fault("a padded layout needs one interval or more, each given once")
    yield from powers_of_two("an interval", intervals)
    yield from powers_of_two("a padding", [padding for _, padding in layout.params["gaps"]])
    yield from steps_are_single_bits({"offset": layout.params["offset"]})
    yield from _reaches_every_element(_spelt_out(layout))


@term_rule("#ttg.partitioned_shared")
def partitions_are_of_shared_memory(layout: DialectAttr) -> Findings:
    if kind_of(inner := layout.params["partitionLayout"]) not in kinds.IN_SHARED_MEMORY:
        yield fault(f"partitionLayout must be a layout of shared memory, not {inner}")
