"""The x86 dialect."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.amx import define_tiles
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.ods.hooks import verifies

define_tiles("x86.amx")


@verifies("x86.avx512.mask.compress")
def other_lanes_have_one_source(form: Form) -> Iterator[Finding]:
    source, result = form.group("src"), form.result.type
    constant = type_of(form.attributes.get("constant_src"))
    if source and constant:
        yield Finding("invalid-operand", source[0], "this cannot go with constant_src")
    elif source:
        yield from types_match(source, [result], "source", "the result is")
    elif constant and differ(constant, result):
        message = f"constant_src is {constant}, but the result is {result}"
        yield Finding("type-mismatch", form.at("constant_src"), message)
