"""The affine ops that compute indices."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.affine.maps import (
    inputs_are_given,
    parse_inputs,
    parse_map_attribute,
    print_inputs,
)
from mlir_ir.dialects.shared.index_lists import entry_span, gaps_are_filled, static_list
from mlir_ir.findings import Finding, counted
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, INDEX
from mlir_ir.ods.groups import ALL_RESULTS
from mlir_ir.ods.hooks import parses, prints, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


@parses("affine.apply")
def parse_apply(parser: OpParser) -> None:
    map_ = parse_map_attribute(parser, "map", AffineMapAttr)
    parser.operands["mapOperands"] = parse_inputs(parser, map_)
    parser.add_results(ALL_RESULTS, [INDEX])
    parser.attr_dict()


@parses("affine.min", "affine.max")
def parse_extremum(parser: OpParser) -> None:
    parse_map_attribute(parser, "map", AffineMapAttr)
    # Only the total is checked, so a symbol may be written among the dimensions.
    parser.operands["operands"] = parse_inputs(parser, None)
    parser.add_results(ALL_RESULTS, [INDEX])
    parser.attr_dict()


@prints("affine.apply", "affine.min", "affine.max")
def print_application(printer: OpPrinter) -> None:
    printer.write(" ")
    print_inputs(printer, "map", printer.definition.operands[0].name)
    printer.attr_dict()


@verifies("affine.apply", "affine.min", "affine.max")
def map_has_its_inputs_and_a_result(form: Form) -> Iterator[Finding]:
    yield from inputs_are_given(form, "map", form.operands)
    map_, single = form.attr("map", AffineMapAttr), form.name == "affine.apply"
    if map_ and (not map_.results or (single and len(map_.results) > 1)):
        needs = "exactly one" if single else "at least one"
        message = (
            f"the map has {counted(len(map_.results), 'result')}, but {form.name} needs {needs}"
        )
        yield Finding("count-mismatch", form.at("map"), message)


@verifies("affine.linearize_index", "affine.delinearize_index")
def basis_covers_all_indices_but_perhaps_the_first(form: Form) -> Iterator[Finding]:
    splits = form.name == "affine.delinearize_index"
    count = len(form.results) if splits else len(form.group("multi_index"))
    basis = len(static_list(form, "static_basis"))
    if count not in (basis, basis + 1):
        message = f"a basis of {counted(basis, 'size')} is for {basis} or {basis + 1} indices"
        yield Finding("count-mismatch", form.at("static_basis"), f"{message}, but this has {count}")
    yield from gaps_are_filled(form, "static_basis", "dynamic_basis")


@verifies("affine.delinearize_index")
def basis_is_positive(form: Form) -> Iterator[Finding]:
    for index, size in enumerate(static_list(form, "static_basis")):
        if DYNAMIC < size <= 0:
            message = f"the sizes of the basis must be positive, but this is {size}"
            yield Finding("out-of-bounds", entry_span(form, "static_basis", index), message)
            return
