"""Reaching into structs, arrays and vectors held as values."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm.predicates import is_compatible, is_scalable, is_vector
from mlir_ir.dialects.llvm.types import array_parts, members, narrowed
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.findings import Finding, ParseError, Span, counted
from mlir_ir.model.attributes import integers
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, OpaqueType, Type, VectorType
from mlir_ir.ods.hooks import parses_directive, prints_directive, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter


def _type_at(container: Typed, position: Sequence[int], at: Span | None) -> Type | Finding:
    type_ = container.type
    if is_compatible(type_) is False:
        return Finding("invalid-type", container, f"{type_} is not a type that LLVM has")
    for index in position:
        body, parts = members(type_), array_parts(type_)
        if parts:
            if not 0 <= index < parts[1]:
                message = f"position {index} is outside {type_}"
                return Finding("out-of-bounds", at, message)
            type_ = parts[0]
        elif body is not None:
            if not 0 <= index < len(body):
                message = f"position {index} is outside a struct of {counted(len(body), 'member')}"
                return Finding("out-of-bounds", at, message)
            type_ = body[index]
        elif isinstance(type_, OpaqueType) or narrowed(type_, "struct"):
            return UNKNOWN
        else:
            message = f"position {index} reaches into {type_}, which is not a struct or an array"
            return Finding("invalid-type", at, message)
    return type_


@parses_directive("llvm.InsertExtractValueElementType")
def infer_member(parser: OpParser, value: Variable, whole: Variable, position: Variable) -> None:
    container, indices = parser.get(whole)[0], integers(parser.get(position))
    at = parser.form.at(position.name)
    found = UNKNOWN if indices is None else _type_at(container, indices, at)
    if isinstance(found, Finding):
        raise ParseError(found)
    parser.set(value, [Typed(found, container.span)])


@parses_directive("llvm.ShuffleType")
def infer_shuffled(parser: OpParser, source: Variable, result: Variable, mask: Variable) -> None:
    typed, lanes = parser.get(source)[0], integers(parser.get(mask))
    if is_vector(typed.type) is False:
        parser.fail("invalid-type", typed.span, f"{typed.type} is not a vector that LLVM has")
    shuffled: Type = UNKNOWN
    if isinstance(typed.type, VectorType) and lanes is not None:
        shuffled = VectorType([len(lanes)], typed.type.element, typed.type.scalable)
    parser.set(result, [Typed(shuffled, typed.span)])


@prints_directive("llvm.InsertExtractValueElementType", "llvm.ShuffleType")
def print_nothing_for_an_inferred_type(_printer: OpPrinter, *_: Variable) -> None:
    return


@verifies("llvm.extractvalue", "llvm.insertvalue")
def value_has_the_type_at_its_position(form: Form) -> Iterator[Finding]:
    position = integers(form.attributes.get("position"))
    if not form.generic or position is None:
        return
    value = form.optional_operand("value") or form.result
    found = _type_at(form.operand("container"), position, form.at("position"))
    if isinstance(found, Finding):
        yield found
    elif differ(value.type, found):
        message = f"the value is {value.type}, but position {list(position)} holds {found}"
        yield Finding("type-mismatch", value, message)


@verifies("llvm.shufflevector")
def scalable_shuffle_is_a_splat(form: Form) -> Iterator[Finding]:
    if is_scalable(form.operands[0].type) and any(static_list(form, "mask")):
        message = "a scalable vector can only be shuffled by a mask of zeros"
        yield Finding("invalid-attribute", form.at("mask"), message)
