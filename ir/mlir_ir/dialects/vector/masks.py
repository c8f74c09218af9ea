"""Ops that make masks, and vector.mask, which applies one."""

from collections.abc import Callable, Iterator

from mlir_ir.dialects.shared.index_lists import entry_span, static_list
from mlir_ir.dialects.shared.type_lists import mismatch, types_of
from mlir_ir.dialects.vector.contraction import contraction_mask
from mlir_ir.dialects.vector.transfers import transfer_mask
from mlir_ir.dialects.vector.types import mask_for, vector_of
from mlir_ir.findings import Finding, Related, counted
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import VectorType
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser

_MASK_OF: dict[str, Callable[[Form], VectorType | None]] = {
    "vector.contract": contraction_mask,
    "vector.gather": lambda form: mask_for(vector_of(form.operand("indices"))),
    "vector.multi_reduction": lambda form: mask_for(vector_of(form.operand("source"))),
    "vector.outerproduct": lambda form: mask_for(vector_of(form.result)),
    "vector.reduction": lambda form: mask_for(vector_of(form.operand("vector"))),
    "vector.transfer_read": transfer_mask,
    "vector.transfer_write": transfer_mask,
}


@verifies("vector.create_mask")
def one_bound_for_each_dimension(form: Form) -> Iterator[Finding]:
    mask = vector_of(form.result)
    if len(form.operands) != (needed := mask.rank or 1):
        message = f"{mask} needs {counted(needed, 'bound')}, but this has {len(form.operands)}"
        yield Finding("count-mismatch", None, message)


@verifies("vector.constant_mask")
def constant_bounds_are_inside_the_mask(form: Form) -> Iterator[Finding]:
    mask, bounds = vector_of(form.result), static_list(form, "mask_dim_sizes")
    shape, at = mask.shape or (1,), form.at("mask_dim_sizes")
    if len(bounds) != len(shape):
        message = f"{mask} needs {counted(len(shape), 'bound')}, but this has {len(bounds)}"
        yield Finding("count-mismatch", at, message)
        return
    for dimension, (bound, size) in enumerate(zip(bounds, shape, strict=True)):
        scalable = mask.rank and mask.scalable[dimension]
        if bound not in ((0, size) if scalable else range(size + 1)):
            allowed = f"0 {'or' if scalable else 'to'} {size}"
            message = f"the bound is {bound}, but dimension {dimension} of {mask} allows {allowed}"
            yield Finding("out-of-bounds", entry_span(form, "mask_dim_sizes", dimension), message)
            return
    if any(bounds) and not all(bounds):
        message = f"one bound of 0 empties the mask, so all must be 0, but they are {list(bounds)}"
        yield Finding("invalid-attribute", at, message)


@parses("vector.mask")
def parse_mask(parser: OpParser) -> None:
    mask = parser.operand()
    fallback = [parser.operand()] if parser.accept(",") else []
    parser.regions["maskRegion"] = [parser.region()]
    parser.attr_dict()
    parser.expect(":")
    parser.add_operands("mask", [mask], [parser.typed()])
    results = parser.optional_arrow_types()
    if fallback and not results:
        parser.fail("count-mismatch", fallback[0].span, "a pass-through value needs a result")
    parser.add_operands("passthru", fallback, results[: len(fallback)])
    parser.add_results("results", results)


@verifies_in_context("vector.mask")
def region_holds_one_op_that_takes_this_mask(op: Operation, _: Context) -> Iterator[Finding]:
    form, region = op.form, op.regions[0]
    if len(region.blocks) > 1 or form.regions[0].opaque:
        return
    inner = list(region.blocks[0].operations) if region.blocks else []
    if not all(each.form.valid for each in inner):
        return
    end = inner.pop() if inner and inner[-1].form.has_trait("IsTerminator") else None
    # A wrong or missing terminator is the analysis's to report.
    if end.name != "vector.yield" if end else form.generic:
        return
    if len(inner) > 1:
        message = f"a mask applies to one op, but this region has {len(inner)}"
        yield Finding("invalid-region", None, message, related=Related(inner[1], "the second op"))
    elif (end or not inner) and (count := len(end.operands) if end else 0) != len(form.results):
        results = counted(len(form.results), "result")
        yield Finding("count-mismatch", None, f"this has {results}, but its region yields {count}")
    elif inner and (fault := _masked_op_fault(form, inner[0], end)):
        yield fault._replace(related=Related(inner[0], "the masked op"))


def _masked_op_fault(form: Form, masked: Operation, end: Operation | None) -> Finding | None:
    if masked.name not in _MASK_OF:
        if masked.form.has_trait("MaskableOpInterface"):
            return None
        return Finding("invalid-region", None, f"{masked.name} cannot be masked")
    results = types_of(masked.form.results)
    if fault := mismatch(form.results, results, "result", f"{masked.name} gives"):
        return fault
    if end and None not in end.operands and list(end.operands) != list(masked.results):
        return Finding("invalid-region", None, f"the region must yield what {masked.name} gives")
    if not all(each.type.exact for each in (*masked.form.operands, *masked.form.results)):
        return None
    mask, expected = form.operand("mask"), _MASK_OF[masked.name](masked.form)
    if expected and differ(mask.type, expected):
        message = f"the mask is {mask.type}, but this {masked.name} needs {expected}"
        return Finding("shape-mismatch", mask, message)
    if fallback := form.optional_operand("passthru"):
        if masked.name != "vector.transfer_read":
            message = f"{masked.name} takes no pass-through value"
            return Finding("invalid-operand", fallback, message)
        return mismatch([fallback], results, "pass-through value", f"{masked.name} gives")
    return None
