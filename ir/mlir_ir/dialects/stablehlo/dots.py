"""Products of tensors."""

from typing import NamedTuple

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import rank_is, result_has, sizes_differ, tensor
from mlir_ir.dialects.stablehlo.numbers import Numbers, field
from mlir_ir.dialects.stablehlo.rules import rule
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import Shape, TensorType

NUMBERS = "dot_dimension_numbers"


class Factor(NamedTuple):
    """One side of a product."""

    name: str
    type: TensorType
    batching: Numbers
    contracting: Numbers

    @property
    def kept(self) -> list[int]:
        used = {*self.batching.values, *self.contracting.values}
        return [dim for dim in range(self.type.rank) if dim not in used]

    def sizes(self, dims: Shape | list[int]) -> Shape:
        return tuple(self.type.shape[dim] for dim in dims)


def factors(form: Form, holder: str = NUMBERS) -> list[Factor]:
    return [
        Factor(
            side,
            tensor(form.operand(side)),
            field(form, holder, f"{side}_batching_dimensions"),
            field(form, holder, f"{side}_contracting_dimensions"),
        )
        for side in ("lhs", "rhs")
    ]


def dimensions_pair_up(lhs: Factor, rhs: Factor) -> Findings:
    pairs = {
        "batched": (lhs.batching, rhs.batching),
        "contracted": (lhs.contracting, rhs.contracting),
    }
    for verb, (left, right) in pairs.items():
        if len(left.values) != len(right.values):
            has = f"lhs has {counted(len(left.values), f'{verb} dimension')}"
            yield Finding("count-mismatch", right.at(), f"{has}, but rhs has {len(right.values)}")
    for side in lhs, rhs:
        yield from side.batching.pick(side.type.rank, side.name)
        yield from side.contracting.pick(side.type.rank, side.name, side.batching)
    for verb, (left, right) in pairs.items():
        yield from right.partner_sizes(("rhs", rhs.type.shape), verb, left, ("lhs", lhs.type.shape))


def product_shape(lhs: Factor, rhs: Factor) -> Shape:
    return lhs.sizes(lhs.batching.values) + lhs.sizes(lhs.kept) + rhs.sizes(rhs.kept)


def precisions_are_for_two(form: Form) -> Findings:
    precisions, at = form.attr("precision_config", ArrayAttr), form.at("precision_config")
    cases = precisions.values if precisions else ()
    if len(cases) > 2:
        yield Finding("count-mismatch", at, f"there are 2 operands, but {len(cases)} precisions")
    if "algorithm" in form.attributes and any(it.exact and "HIGH" in it.text for it in cases):
        yield Finding("invalid-attribute", at, "with an algorithm, each precision must be DEFAULT")


@rule("dot_general")
def dot_general_contracts_equal_sizes(form: Form) -> Findings:
    lhs, rhs = factors(form)
    yield from dimensions_pair_up(lhs, rhs)
    yield from precisions_are_for_two(form)
    yield from result_has(form, product_shape(lhs, rhs), "this product gives")


@rule("dot")
def dot_multiplies_vectors_and_matrices(form: Form) -> Findings:
    for operand in form.operands:
        yield from rank_is(form, operand, 1, 2)
    lhs, rhs = (tensor(operand).shape for operand in form.operands)
    if sizes_differ(lhs[-1], rhs[0]):
        message = f"the first size of rhs is {rhs[0]}, but the last of lhs is {lhs[-1]}"
        yield Finding("shape-mismatch", type_span(form.operands[1]), message)
    yield from precisions_are_for_two(form)
    yield from result_has(form, lhs[:-1] + rhs[1:], "this product gives")
