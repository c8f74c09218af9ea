"""The ops that build and convert sparse tensors, and that reach their buffers."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.shared.dimensions import element_fault, number, shaped
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.dialects.sparse_tensor.encoding import Encoding, encoding_of
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import DialectAttr, StridedLayoutAttr
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import DYNAMIC, MemRefType, ShapedType, Type, compatible, dims
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context


def _shaped(typed: Typed) -> ShapedType:
    if not isinstance(typed.type, ShapedType):
        raise UnreadableError
    return typed.type


def _case(form: Form, attribute: str) -> str:
    found = form.attr(attribute, DialectAttr)
    if found is None:
        raise UnreadableError
    return str(found.params["value"])


def _level_exists(form: Form, encoding: Encoding, level: int) -> Findings:
    if not 0 <= level < len(encoding.levels):
        message = f"there is no level {level}: the encoding has {len(encoding.levels)}"
        yield Finding("out-of-bounds", form.at("level"), message)


def _buffers_match(tensor: Typed, levels: Sequence[Typed], values: Typed) -> Findings:
    encoding = encoding_of(tensor.type)
    needed: list[tuple[str, Type]] = []
    for place, level in enumerate(encoding.levels):
        if level.has_positions:
            needed.append((f"positions of level {place}", encoding.position_type))
        if level.has_coordinates and not encoding.is_interleaved(place):
            needed.append((f"coordinates of level {place}", encoding.coordinate_type))
    if len(levels) != len(needed):
        buffers = counted(len(needed), "buffer")
        message = f"the encoding keeps its levels in {buffers}, but this has {len(levels)}"
        yield Finding("count-mismatch", None, message)
    if encoding.coo_start is not None:
        last, columns = _shaped(levels[-1]), len(encoding.levels) - encoding.coo_start
        if last.shape[1:] != (columns,):
            message = f"{columns} levels share this buffer, so it must be Nx{columns}, not {last}"
            yield Finding("shape-mismatch", levels[-1], message)
    needed.append(("values", _shaped(tensor).element))
    for buffer, (name, element) in zip([*levels, values], needed, strict=True):
        if differ(given := _shaped(buffer).element, element):
            message = f"the {name} are {element}, but this holds {given}"
            yield Finding("element-type-mismatch", buffer, message)


@verifies("sparse_tensor.assemble")
@first_fault
def buffers_make_up_the_tensor(form: Form) -> Findings:
    if not (result := _shaped(form.result)).static:
        message = f"an assembled tensor needs a static shape, not {dims(result.shape)}"
        yield Finding("invalid-type", form.result, message)
    yield from _buffers_match(form.result, form.group("levels"), form.operand("values"))


@verifies("sparse_tensor.disassemble")
@first_fault
def buffers_receive_the_tensor(form: Form) -> Findings:
    levels, values = form.result_groups["ret_levels"], form.result_groups["ret_values"]
    yield from types_match(values, [form.operand("out_values").type], "result", "out_vals gives")
    # MLIR compares only as many as both lists have.
    for result, given in zip(levels, form.group("out_levels"), strict=False):
        yield from types_match([result], [given.type], "result", "out_lvls gives")
    yield from _buffers_match(form.operand("tensor"), levels, values[0])


@verifies("sparse_tensor.convert")
@first_fault
def conversion_keeps_the_shape(form: Form) -> Findings:
    source, result = _shaped(form.operands[0]), _shaped(form.result)
    pairs = zip(source.shape, result.shape, strict=False)
    if source.rank != result.rank or any(after not in (before, DYNAMIC) for before, after in pairs):
        message = f"a conversion cannot turn {dims(source.shape)} into {dims(result.shape)}"
        yield Finding("shape-mismatch", form.result, message)
    if encoding_of(result).slices:
        yield Finding("invalid-type", form.result, "the result of a conversion cannot be a slice")


def _storage_is_kept(form: Form) -> Findings:
    source, result = encoding_of(form.operands[0].type), encoding_of(form.result.type)
    for name, before, after in (
        ("positions", source.position_type, result.position_type),
        ("coordinates", source.coordinate_type, result.coordinate_type),
    ):
        if differ(before, after):
            message = f"the result has {after} {name}, but the source has {before}"
            yield Finding("type-mismatch", form.result, message)
    if fault := element_fault(form):
        yield fault


@verifies("sparse_tensor.reinterpret_map")
@first_fault
def reinterpreting_keeps_the_levels(form: Form) -> Findings:
    source, result = encoding_of(form.operands[0].type), encoding_of(form.result.type)
    if source.levels != result.levels:
        given, needed = listed(result.levels), listed(source.levels)
        message = f"the result's levels are ({given}), but the source's are ({needed})"
        yield Finding("type-mismatch", form.result, message)
    yield from _storage_is_kept(form)
    before = source.level_shape(shaped(form.operands[0]).shape)
    if (after := result.level_shape(shaped(form.result).shape)) != before:
        message = f"the result's levels are {dims(after)}, but the source's are {dims(before)}"
        yield Finding("shape-mismatch", form.result, message)


@verifies("sparse_tensor.reorder_coo")
@first_fault
def reordering_is_between_like_coo_tensors(form: Form) -> Findings:
    for tensor in form.operands[0], form.result:
        if not (encoding := encoding_of(tensor.type)).is_coo:
            message = f"this must be a COO tensor, but its levels are ({listed(encoding.levels)})"
            yield Finding("invalid-type", tensor, message)
    before, after = encoding_of(form.operands[0].type).map, encoding_of(form.result.type).map
    if before != after:
        message = f"the result maps its dimensions by {after}, but the source by {before}"
        yield Finding("type-mismatch", form.result, message)
    yield from _storage_is_kept(form)


def _is_buffer_of(form: Form, element: Type, strided: bool = False) -> Findings:
    """A buffer has a leading dimension for each batch level."""
    tensor = _shaped(form.operands[0])
    encoding = encoding_of(tensor)
    batches = sum(level.format == "batch" for level in encoding.levels)
    shape = encoding.level_shape(tensor.shape)[:batches] if batches else []
    layout = StridedLayoutAttr([DYNAMIC], DYNAMIC) if strided else None
    needed = MemRefType([*shape, DYNAMIC], element, layout)
    yield from types_match(form.results, [needed], "result", "the tensor's buffer is")


@verifies("sparse_tensor.positions")
@first_fault
def positions_are_those_of_a_level(form: Form) -> Findings:
    encoding = encoding_of(form.operands[0].type)
    yield from _level_exists(form, encoding, number(form, "level"))
    yield from _is_buffer_of(form, encoding.position_type)


@verifies("sparse_tensor.coordinates")
@first_fault
def coordinates_are_those_of_a_level(form: Form) -> Findings:
    encoding, level = encoding_of(form.operands[0].type), number(form, "level")
    yield from _level_exists(form, encoding, level)
    shared = encoding.coo_start is not None and encoding.coo_start <= level
    yield from _is_buffer_of(form, encoding.coordinate_type, strided=shared)


@verifies("sparse_tensor.coordinates_buffer")
@first_fault
def levels_share_a_buffer(form: Form) -> Findings:
    encoding = encoding_of(form.operands[0].type)
    if encoding.coo_start is None:
        message = f"none of the levels ({listed(encoding.levels)}) share a buffer of coordinates"
        yield Finding("invalid-type", form.operands[0], message)
    yield from _is_buffer_of(form, encoding.coordinate_type)


@verifies("sparse_tensor.values")
@first_fault
def values_are_the_elements(form: Form) -> Findings:
    yield from _is_buffer_of(form, _shaped(form.operands[0]).element)


@verifies("sparse_tensor.slice.offset", "sparse_tensor.slice.stride")
@first_fault
def slice_has_the_dimension(form: Form) -> Findings:
    tensor, dimension = _shaped(form.operands[0]), number(form, "dim")
    if not 0 <= dimension < tensor.rank:
        message = f"a slice of rank {tensor.rank} has no dimension {dimension}"
        yield Finding("out-of-bounds", form.at("dim"), message)


@verifies("sparse_tensor.storage_specifier.get", "sparse_tensor.storage_specifier.set")
@first_fault
def specifier_has_the_field(form: Form) -> Findings:
    encoding, kind = encoding_of(form.operand("specifier").type), _case(form, "specifierKind")
    at = form.at("specifierKind")
    if kind == "val_mem_sz":
        if "level" in form.attributes:
            yield Finding("invalid-attribute", form.at("level"), f"{kind} belongs to no level")
        return
    if kind in ("dim_offset", "dim_stride") and not encoding.slices:
        yield Finding("invalid-attribute", at, f"only a slice has a {kind}")
    if "level" not in form.attributes:
        yield Finding("missing-attribute", at, f"{kind} needs a level, as in `at 0`")
    yield from _level_exists(form, encoding, level := number(form, "level"))
    if kind == "pos_mem_sz" and encoding.levels[level].format == "singleton":
        yield Finding("invalid-attribute", at, f"level {level} is a singleton, with no positions")


@verifies("sparse_tensor.crd_translate")
@first_fault
def translation_has_every_coordinate(form: Form) -> Findings:
    encoding, direction = encoding_of(form.attributes.get("encoder")), _case(form, "direction")
    ranks = [encoding.map.dims, len(encoding.levels)]
    taken, given = ranks if direction == "dim_to_lvl" else reversed(ranks)
    if (len(form.operands), len(form.results)) != (taken, given):
        needed = f"{direction} turns {counted(taken, 'coordinate')} into {given}"
        message = f"{needed}, but this turns {len(form.operands)} into {len(form.results)}"
        yield Finding("count-mismatch", None, message)


@verifies("sparse_tensor.compress")
@first_fault
def all_levels_but_the_last_have_a_coordinate(form: Form) -> Findings:
    needed = len(encoding_of(form.operand("tensor").type).levels) - 1
    if (given := len(form.group("lvlCoords"))) != needed:
        message = f"the levels before the last need {counted(needed, 'coordinate')}, not {given}"
        yield Finding("count-mismatch", form.operand("tensor"), message)


@verifies("sparse_tensor.concatenate")
@first_fault
def inputs_add_up_to_the_result(form: Form) -> Findings:
    result, axis = _shaped(form.result), number(form, "dimension")
    if len(form.operands) < 2:
        message = f"a concatenation needs at least 2 inputs, but has {len(form.operands)}"
        yield Finding("count-mismatch", None, message)
    if not 0 <= axis < result.rank:
        message = f"a result of rank {result.rank} has no dimension {axis}"
        yield Finding("out-of-bounds", form.at("dimension"), message)
    joined = [*_shaped(form.operands[0]).shape]
    for operand in form.operands:
        tensor = _shaped(operand)
        if not tensor.static or tensor.rank != result.rank:
            message = f"an input needs {result.rank} static sizes, not {dims(tensor.shape)}"
            yield Finding("shape-mismatch", operand, message)
        if any(size != joined[it] for it, size in enumerate(tensor.shape) if it != axis):
            shapes = f"this is {dims(tensor.shape)} and the first input {dims(joined)}"
            yield Finding("shape-mismatch", operand, f"{shapes}, but only size #{axis} may differ")
    joined[axis] = sum(shaped(operand).shape[axis] for operand in form.operands)
    if not compatible(result.shape, joined):
        message = f"the result is {dims(result.shape)}, but the inputs make {dims(joined)}"
        yield Finding("shape-mismatch", form.result, message)


def _constant(op: Operation, name: str) -> int | None:
    operand = op.form.optional_operand(name)
    value = op.value(operand) if operand else None
    return constant_integer(value) if value else None


@verifies_in_context("sparse_tensor.lvl")
@first_fault
def constant_level_exists(op: Operation, _: Context) -> Findings:
    if (level := _constant(op, "index")) is not None:
        for finding in _level_exists(op.form, encoding_of(op.form.operand("source").type), level):
            yield finding._replace(at=op.form.operand("index"))


@verifies_in_context("sparse_tensor.push_back")
def something_is_pushed(op: Operation, _: Context) -> Findings:
    if (count := _constant(op, "n")) is not None and count < 1:
        message = f"at least 1 copy must be pushed, not {count}"
        yield Finding("invalid-operand", op.form.operand("n"), message)


@verifies_in_context("sparse_tensor.sort")
@first_fault
def buffers_hold_what_is_sorted(op: Operation, _: Context) -> Findings:
    form, count = op.form, _constant(op, "n")
    order = form.attr("perm_map", AffineMapAttr)
    if order and not (order.dims and order.is_permutation()):
        message = f"{order} must permute one or more keys"
        yield Finding("invalid-attribute", form.at("perm_map"), message)
    if order is None or count is None:
        return
    widths = [order.dims + number(form, "ny"), *[1] * len(form.group("ys"))]
    for buffer, width in zip(form.operands[1:], widths, strict=True):
        if 0 <= (size := _shaped(buffer).size) < count * width:
            message = f"sorting {count} entries needs {count * width} elements, but this has {size}"
            yield Finding("out-of-bounds", buffer, message)
