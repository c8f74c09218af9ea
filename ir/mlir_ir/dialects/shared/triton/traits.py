"""The rules that hold for every op of Triton's dialects, or for those with some trait."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.triton import launch
from mlir_ir.dialects.shared.triton.encodings import (
    IN_REGISTERS,
    LAYOUTS,
    cluster_of,
    kind_of,
    rank_of,
)
from mlir_ir.dialects.shared.triton.linear import is_power_of_two
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    laid_out,
    rule,
    rule_in_context,
    same_encoding,
    spelt,
)
from mlir_ir.dialects.shared.triton.types import encoding_of, layout_of, shaped
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import integers
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import TensorType, dims
from mlir_ir.ods.constraints.places import is_written, role
from mlir_ir.ods.hooks import Context

MOST_ELEMENTS = 1 << 20
_LAID_OUT = "VerifyTensorLayoutsTrait"
_EVERY_OP = [f"{dialect}.{_LAID_OUT}" for dialect in ("tt", "ttg", "ttng")]


@rule(*_EVERY_OP)
def tensors_fit_their_layouts(form: Form) -> Findings:
    for value in sorted((*form.operands, *form.results), key=lambda it: not is_written(form, it)):
        if isinstance(type_ := value.type, TensorType) and type_.ranked:
            if form.has_trait("TensorSizeTrait"):
                yield from _size_is_allowed(form, value, type_)
            if type_.encoding and type_.encoding.exact and kind_of(type_.encoding) in LAYOUTS:
                yield from _layout_fits(form, value, type_)


def _size_is_allowed(form: Form, value: Typed, type_: TensorType) -> Findings:
    if type_.size > MOST_ELEMENTS:
        wanted = f"at most {MOST_ELEMENTS}"
    elif type_.size > 0 and not is_power_of_two(type_.size):
        wanted = "a power of two"
    else:
        return
    message = f"{role(form, value)} has {type_.size} elements, but Triton needs {wanted}"
    yield Finding("invalid-type", type_span(value), message)


def _layout_fits(form: Form, value: Typed, type_: TensorType) -> Findings:
    name, rank, shape = spelt(form, type_.encoding), rank_of(type_.encoding), dims(type_.shape)
    if kind_of(type_.encoding) not in IN_REGISTERS:
        message = f"{name} is a layout of memory, so it belongs in a !ttg.memdesc"
    elif rank != type_.rank:
        message = (
            f"{role(form, value)} has rank {type_.rank}, but its layout {name} has rank {rank}"
        )
    elif not all(map(is_power_of_two, type_.shape)):
        message = f"{role(form, value)} is {shape}, but a layout needs sizes that are powers of two"
    else:
        return
    yield Finding("invalid-layout", type_span(value), message)


@rule_in_context(*_EVERY_OP)
def layouts_fit_the_launch(op: Operation, _: Context) -> Findings:
    form = op.form
    for value in _first_of_their_layouts(op):
        encoding = encoding_of(value.type)
        counts = [(1 << len(cluster_of(encoding)), launch.blocks_of(op), "CTA", launch.BLOCKS)]
        if laid_out(value.type):
            layout, warps = layout_of(value.type), launch.warps_of(op)
            if warps is None:
                message = f'a layout needs the attribute "{launch.WARPS}" on the module'
                yield Finding("missing-attribute", type_span(value), message)
                return
            source = "the number of warps" if op.enclosing(launch.SPECIALIZE) else launch.WARPS
            counts.append((layout.places("lane"), launch.lanes_of(op), "lane", launch.LANES))
            counts.append((layout.places("warp"), warps, "warp", source))
        for count, wanted, noun, source in counts:
            if count != wanted:
                message = f"{spelt(form, encoding)} is for {counted(count, noun)}"
                message += f", but {source} is {wanted} here"
                yield Finding("invalid-layout", type_span(value), message)


def _first_of_their_layouts(op: Operation) -> Iterator[Typed]:
    """The operands and results whose layouts no earlier op of Triton's has answered for."""
    seen = set()
    for operand, value in zip(op.form.operands, op.operands, strict=True):
        if value and value.op and value.op.form.has_trait(_LAID_OUT):
            seen.add(str(encoding_of(operand.type)))
    for each in (*op.form.operands, *op.form.results):
        encoding = encoding_of(each.type)
        if (
            encoding
            and encoding.exact
            and kind_of(encoding) in LAYOUTS
            and str(encoding) not in seen
        ):
            seen.add(str(encoding))
            yield each


@rule("tt.SameOperandsEncoding", "tt.SameOperandsAndResultEncoding")
def layouts_are_the_same(form: Form) -> Findings:
    results = form.results if form.has_trait("SameOperandsAndResultEncoding") else ()
    if form.operands and laid_out(form.operands[0].type):
        for value in (*form.operands[1:], *results):
            if laid_out(value.type):
                yield from same_encoding(form, value, form.operands[0])


def permutation(form: Form) -> tuple[int, ...]:
    return integers(form.attributes["order"]) or ()


def order_permutes_the_source(form: Form) -> Findings:
    order, rank = permutation(form), shaped(form.operand("src").type).rank
    if sorted(order) != list(range(rank)):
        message = f"order is {list(order)}, but must have each of src's {rank} dimensions once"
        yield Finding("invalid-attribute", form.at("order"), message)
