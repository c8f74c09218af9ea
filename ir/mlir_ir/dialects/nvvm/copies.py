"""Asynchronous copies, their tensor maps, and prefetches."""

from mlir_ir.dialects.llvm.types import address_space
from mlir_ir.dialects.nvvm.pointers import (
    CLUSTER,
    CONSTANT,
    GENERIC,
    GLOBAL,
    LOCAL,
    SHARED,
    points_into,
)
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    is_typed,
    needs,
    needs_only_if,
    rule,
    span_over,
    takes,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    I32,
    I64,
)
from mlir_ir.ods.enums import case

_TENSOR = "nvvm.cp.async.bulk.tensor."
# The type of each numeric field of a tensor map, and whether it has one value for each dimension.
_FIELDS = {
    "global_address": (I64, False),
    "rank": (I32, False),
    "global_stride": (I64, True),
    "box_dim": (I32, True),
    "global_dim": (I32, True),
    "element_stride": (I32, True),
}


@rule("nvvm.cp.async.shared.global")
def copy_has_a_size_that_its_cache_takes(form: Form) -> Findings:
    yield from takes(form, "a copy", "modifier", "ca", "cg")
    cache = case(form, "modifier")
    yield from takes(form, f"cache = {cache}", "size", *((16,) if cache == "cg" else (4, 8, 16)))


@rule("nvvm.cp.async.bulk.shared.cluster.global")
def only_a_cluster_takes_a_multicast(form: Form) -> Findings:
    if address_space(form.operand("dstMem").type) == SHARED:
        yield from forbids(form, "a copy within one block", "multicastMask")


@rule("nvvm.st.bulk")
def bulk_store_writes_zeros(form: Form) -> Findings:
    return takes(form, "a bulk store", "initVal", 0)


@rule(f"{_TENSOR}global.shared.cta")
def tensor_store_fits_its_mode(form: Form) -> Findings:
    if has(form, "predicate"):
        yield from takes(form, "a store with a predicate", "mode", "tile")
        yield from forbids(form, "a store with a predicate", "l2CacheHint")
    yield from _coordinates_fit(form)


@rule(f"{_TENSOR}reduce")
def tensor_reduction_fits_its_mode(form: Form) -> Findings:
    if case(form, "mode") == "tile_scatter4":
        yield from takes(form, "a reduction", "mode", "tile", "im2col")
    yield from _coordinates_fit(form)


@rule(f"{_TENSOR}shared.cluster.global")
def tensor_load_fits_its_destination(form: Form) -> Findings:
    destination = form.operand("dstMem")
    if has(form, "predicate"):
        yield from forbids(form, "a load with a predicate", "isCTAOnly")
        yield from takes(form, "a load with a predicate", "mode", "tile", "im2col")
    elif has(form, "isCTAOnly"):
        yield from points_into(destination, "a load with isCTAOnly", SHARED)
        yield from forbids(form, "a load with isCTAOnly", "multicastMask", "group")
    else:
        yield from points_into(destination, "a load without isCTAOnly", CLUSTER)


@rule(f"{_TENSOR}shared.cluster.global", f"{_TENSOR}prefetch")
def tensor_load_fits_its_mode(form: Form) -> Findings:
    yield from _coordinates_fit(form)
    mode, offsets = case(form, "mode") or "", form.group("im2colOffsets")
    wanted = 2 if mode.startswith("im2col") else 0
    if mode == "im2col":
        wanted = len(form.group("coordinates")) - 2
    if len(offsets) != wanted:
        message = f"the mode {mode} needs {counted(wanted, 'im2col offset')} here"
        yield Finding("count-mismatch", span_over(offsets), f"{message}, not {len(offsets)}")


@rule("nvvm.tensormap.replace", since="23")
def new_value_suits_the_field(form: Form) -> Findings:
    field = case(form, "field") or ""
    variant = f"the field {field}"
    type_, by_dimension = _FIELDS.get(field, (None, False))
    yield from needs_only_if(by_dimension, form, variant, "ord")
    yield from needs(form, variant, "new_value" if type_ else "new_value_attr")
    if type_:
        yield from is_typed(form.operand("new_value"), f"the new {field}", type_)
    elif (value := form.attr("new_value_attr", DialectAttr)) and not value.name.endswith(field):
        message = f"{variant} takes a #nvvm.tensormap_{field}, not {value}"
        yield Finding("invalid-attribute", form.at("new_value_attr"), message)


@rule("nvvm.prefetch")
def prefetch_is_of_a_tensor_map_or_into_a_cache(form: Form) -> Findings:
    address = form.operand("addr")
    if has(form, "tensormap"):
        yield from forbids(form, "a tensormap prefetch", "cacheLevel", "evictPriority")
        yield from points_into(address, "a tensormap prefetch", GENERIC, CONSTANT)
        if has(form, "in_param_space"):
            yield from points_into(address, "in_param_space", GENERIC)
        return
    yield from needs(form, "a prefetch without tensormap", "cacheLevel")
    yield from forbids(form, "a prefetch into a cache", "predicate")
    yield from points_into(address, "a prefetch into a cache", GENERIC, GLOBAL, LOCAL)
    if has(form, "uniform"):
        yield from takes(form, "a uniform prefetch", "cacheLevel", "L1")
        yield from points_into(address, "a uniform prefetch", GENERIC)
    if has(form, "evictPriority"):
        yield from takes(form, "a prefetch", "evictPriority", "evict_normal", "evict_last")
        yield from takes(form, "a prefetch with a priority", "cacheLevel", "L2")
        yield from points_into(address, "a prefetch with a priority", GLOBAL)


def _coordinates_fit(form: Form) -> Findings:
    mode, coordinates = case(form, "mode") or "", form.group("coordinates")
    least = 3 if mode.startswith("im2col") else 1
    if mode in ("tile_gather4", "tile_scatter4"):
        least = 5
    if not least <= len(coordinates) <= 5:
        wanted = "5" if least == 5 else f"{least} to 5"
        message = f"the mode {mode} needs {wanted} coordinates, not {len(coordinates)}"
        yield Finding("count-mismatch", span_over(coordinates), message)
