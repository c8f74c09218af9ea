"""vector.contract."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.indexing_maps import (
    Maps,
    extents_fault,
    iterator_types,
    maps_fault,
    parse_loop_dictionary,
    permutations_fault,
    written_maps,
)
from mlir_ir.dialects.vector.types import vector_of
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import I1, IntegerType, OpaqueType, VectorType
from mlir_ir.ods.hooks import parses, verifies
from mlir_ir.ods.parser.op import OpParser


@parses("vector.contract")
def parse_contract(parser: OpParser) -> None:
    parse_loop_dictionary(parser)
    lhs = parser.operand()
    parser.expect(",")
    rhs = parser.operand()
    parser.expect(",")
    acc = parser.operand()
    parser.attr_dict()
    parser.expect(":")
    lhs_type = parser.typed()
    parser.expect(",")
    # MLIR reads further types, and ignores them.
    rhs_type = parser.typed_list()[0]
    parser.expect("into")
    result = parser.typed()
    parser.add_operands("lhs", [lhs], [lhs_type])
    parser.add_operands("rhs", [rhs], [rhs_type])
    parser.add_operands("acc", [acc], [result])
    parser.add_results("#r0", [result])


@verifies("vector.contract")
def contracted_integers_are_signless(form: Form) -> Iterator[Finding]:
    lhs = form.operand("lhs")
    element = vector_of(lhs).element
    if isinstance(element, IntegerType) and element.signedness != "i":
        yield Finding("invalid-type", lhs, f"integers must be signless, but these are {element}")


@verifies("vector.contract")
def maps_describe_a_contraction(form: Form) -> Iterator[Finding]:
    maps, iterators = written_maps(form), iterator_types(form)
    if maps is None and form.attributes["indexing_maps"].exact:
        yield Finding("invalid-attribute", form.at("indexing_maps"), "expected only affine maps")
    if maps is None or iterators is None or isinstance(form.operand("acc").type, OpaqueType):
        return
    types = [operand.type for operand in form.operands]
    shapes = [each.shape if isinstance(each, VectorType) else () for each in types]
    if fault := (
        maps_fault(form, maps, len(iterators), shapes)
        or permutations_fault(form, maps)
        or _roles_fault(form, maps, iterators)
        or extents_fault(form, maps, len(iterators), shapes)
    ):
        yield fault


@verifies("vector.contract", since="main")
def each_reduction_indexes_both_factors(form: Form) -> Iterator[Finding]:
    maps, iterators = written_maps(form), iterator_types(form)
    if (
        maps is None
        or iterators is None
        or len(maps) != 3
        or any(maps_describe_a_contraction(form))
    ):
        return
    shared = set(maps[0].result_dims) & set(maps[1].result_dims)
    for loop, kind in enumerate(iterators):
        if kind == "reduction" and loop not in shared:
            message = f"the reduction loop d{loop} must index both factors"
            yield Finding("invalid-attribute", form.at("indexing_maps"), message)


def _roles_fault(form: Form, maps: Maps, iterators: list[str]) -> Finding | None:
    lhs, rhs, _ = (set(map_.result_dims) for map_ in maps)
    reduced = {loop for loop, kind in enumerate(iterators) if kind == "reduction"} & lhs & rhs
    if not reduced:
        message = "no reduction loop indexes both factors, so nothing is contracted"
        return Finding("invalid-attribute", form.at("iterator_types"), message)
    kept, acc, result = (lhs | rhs) - reduced, form.operand("acc"), form.result.type
    if bool(kept) != isinstance(result, VectorType):
        message = (
            f"the result is {result}, but the loops leave {'a vector' if kept else 'a scalar'}"
        )
        return Finding("shape-mismatch", form.result, message)
    if kept and len(lhs | rhs) < len(iterators):
        unused = min(loop for loop in range(len(iterators)) if loop not in lhs | rhs)
        message = f"the loop d{unused} indexes neither factor"
        return Finding("invalid-attribute", form.at("indexing_maps"), message)
    if differ(acc.type, result):
        return Finding("type-mismatch", acc, f"this is {acc.type}, but the result is {result}")
    return None


def contraction_mask(form: Form) -> VectorType | None:
    """A mask has a dimension for each loop."""
    sizes: dict[int | None, tuple[int, bool]] = {}
    for map_, name in zip(written_maps(form) or (), ("lhs", "rhs"), strict=False):
        vector = vector_of(form.operand(name))
        dimensions = zip(vector.shape, vector.scalable, strict=True)
        sizes.update(zip(map_.result_dims, dimensions, strict=False))
    if not sizes or set(sizes) != set(range(len(sizes))):
        return None
    shape, scalable = zip(*(sizes[loop] for loop in range(len(sizes))), strict=True)
    return VectorType(shape, I1, scalable)
