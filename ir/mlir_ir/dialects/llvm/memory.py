"""Allocation, addressing, and plain and atomic access to memory."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm.predicates import is_float, is_scalable, lives_in_memory
from mlir_ir.dialects.llvm.type_syntax import sized_integer
from mlir_ir.dialects.llvm.types import array_parts, is_not_pointer, members, narrowed
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import UNIT, DenseArrayAttr, IntegerAttr, TypeAttr, integers
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.types import (
    I32,
    IntegerType,
    OpaqueType,
    Type,
    VectorType,
    bit_width,
    element_of,
    type_name,
)
from mlir_ir.ods.enums import case, flags
from mlir_ir.ods.hooks import parses, parses_directive, prints, prints_directive, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

# What `rawConstantIndices` holds where an operand gives the index.
DYNAMIC_INDEX = -(2**31)

_TOO_WEAK = ("not_atomic", "unordered")
# For each op, its orderings and the cases that they cannot have.
_BARRED_ORDERINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "llvm.load": {"ordering": ("release", "acq_rel")},
    "llvm.store": {"ordering": ("acquire", "acq_rel")},
    "llvm.atomicrmw": {"ordering": _TOO_WEAK},
    "llvm.fence": {"ordering": (*_TOO_WEAK, "monotonic")},
    "llvm.cmpxchg": {
        "success_ordering": _TOO_WEAK,
        "failure_ordering": (*_TOO_WEAK, "release", "acq_rel"),
    },
}
_FLOAT_UPDATES = (
    *("fadd", "fsub", "fmin", "fmax", "fminimum", "fmaximum"),
    *("fminimumnum", "fmaximumnum"),
)
_WIDTHS = (8, 16, 32, 64)


@parses("llvm.alloca")
def parse_alloca(parser: OpParser) -> None:
    if parser.at_word():
        span = parser.span
        parser.expect("inalloca")
        parser.set_attribute("inalloca", UNIT, span)
    count = parser.operand()
    parser.expect("x")
    element = parser.typed()
    parser.set_attribute("elem_type", TypeAttr(element.type), element.span)
    parser.attr_dict()
    if (alignment := parser.form.attr("alignment", IntegerAttr)) and not alignment.value:
        del parser.form.attributes["alignment"]
    parser.expect(":")
    start = parser.start
    inputs, results = parser.functional_type()
    if len(inputs) != 1 or len(results) != 1:
        message = "llvm.alloca has one operand and one result, as in `(i64) -> !llvm.ptr`"
        parser.fail("count-mismatch", parser.since(start), message)
    parser.add_operands("arraySize", [count], inputs)
    parser.add_results("res", results)


@prints("llvm.alloca")
def print_alloca(printer: OpPrinter) -> None:
    count = printer.operand("arraySize")
    printer.write(" inalloca" if "inalloca" in printer.draft.attributes else "", " ", count)
    printer.write(" x ", printer.draft.attributes["elem_type"])
    printer.attr_dict(("inalloca", "elem_type"))
    printer.write(" : ")
    printer.functional_type([count.type], printer.draft.results)


@verifies("llvm.alloca")
def allocated_type_lives_in_memory(form: Form) -> Iterator[Finding]:
    if (element := form.attr("elem_type", TypeAttr)) and not lives_in_memory(element.value):
        yield Finding("invalid-type", form.at("elem_type"), f"{element} cannot be held in memory")


@parses_directive("llvm.GEPIndices")
def parse_indices(parser: OpParser, dynamic: Variable, constant: Variable) -> None:
    operands: list[Operand] = []

    def index() -> int:
        if parser.token != "%":
            return sized_integer(parser, 32, signed=True)
        operands.append(parser.operand())
        return DYNAMIC_INDEX

    start = parser.start
    numbers = parser.separated(index)
    parser.set(dynamic, operands)
    parser.set(constant, DenseArrayAttr(I32, numbers), parser.since(start))


@prints_directive("llvm.GEPIndices")
def print_indices(printer: OpPrinter, dynamic: Variable, constant: Variable) -> None:
    operands = iter(printer.get(dynamic))
    numbers = integers(printer.attr(constant.name, DenseArrayAttr)) or ()
    printer.write(next(operands) if number == DYNAMIC_INDEX else number for number in numbers)


@verifies("llvm.getelementptr")
def indices_follow_the_element_type(form: Form) -> Iterator[Finding]:
    numbers, at = integers(form.attributes.get("rawConstantIndices")), form.at("rawConstantIndices")
    element, operands = form.attr("elem_type", TypeAttr), form.group("dynamicIndices")
    if numbers is None or element is None:
        return
    if (gaps := numbers.count(DYNAMIC_INDEX)) != len(operands):
        message = f"the list has {counted(gaps, 'dynamic index')}, but the op has {len(operands)}"
        yield Finding("count-mismatch", at, message)
        return
    type_ = element.value
    # The first index steps over whole elements, and the others go into one.
    for place, number in enumerate(numbers[1:], 1):
        if parts := array_parts(type_):
            type_ = parts[0]
        elif isinstance(type_, VectorType):
            type_ = type_.element
        elif (body := members(type_)) is None:
            if not isinstance(type_, OpaqueType) and not narrowed(type_, "struct"):
                message = f"index #{place} reaches into {type_}, which has no parts"
                yield Finding("invalid-type", at, message)
            return
        elif number == DYNAMIC_INDEX:
            operand = operands[numbers[:place].count(DYNAMIC_INDEX)]
            yield Finding("invalid-operand", operand, "an index into a struct must be a number")
            return
        elif 0 <= number < len(body):
            type_ = body[number]
        else:
            message = f"index {number} is outside a struct of {counted(len(body), 'member')}"
            yield Finding("out-of-bounds", at, message)
            return


@verifies("llvm.getelementptr")
def inbounds_flag_is_not_alone(form: Form) -> Iterator[Finding]:
    if "noWrapFlags" in form.attributes and flags(form, "noWrapFlags") == {"inbounds_flag"}:
        message = "inbounds_flag is only a part of `inbounds`; write that instead"
        yield Finding("invalid-attribute", form.at("noWrapFlags"), message)


def _is_atomic_unit(type_: Type) -> bool:
    if isinstance(type_, OpaqueType) or type_name(type_) in ("llvm.ptr", "llvm.ppc_fp128"):
        return True
    width = bit_width(type_) if isinstance(type_, IntegerType) or is_float(type_) else None
    return width is not None and width >= 8 and width.bit_count() == 1


def _accessed_atomically(value: Typed) -> Iterator[Finding]:
    if not _is_atomic_unit(value.type):
        needed = "a pointer, or an integer or float of 8, 16, 32... bits"
        yield Finding("invalid-type", value, f"atomic access needs {needed}, not {value.type}")


@verifies(*_BARRED_ORDERINGS)
def ordering_suits_the_access(form: Form) -> Iterator[Finding]:
    for name, barred in _BARRED_ORDERINGS[form.name].items():
        if name in form.attributes and (ordering := case(form, name)) in barred:
            message = f"the {name.replace('_', ' ')} of {form.name} cannot be {ordering}"
            yield Finding("invalid-attribute", form.at(name), message)


@verifies("llvm.load", "llvm.store")
def atomic_access_is_sized_and_aligned(form: Form) -> Iterator[Finding]:
    if "ordering" in form.attributes and case(form, "ordering") != "not_atomic":
        yield from _accessed_atomically(form.optional_operand("value") or form.result)
        if "alignment" not in form.attributes:
            yield Finding("missing-attribute", None, "atomic access needs an alignment")
    elif "syncscope" in form.attributes:
        message = "only atomic access can have a syncscope"
        yield Finding("invalid-attribute", form.at("syncscope"), message)


@verifies("llvm.cmpxchg")
def exchanged_value_is_atomic(form: Form) -> Iterator[Finding]:
    return _accessed_atomically(form.operand("val"))


@verifies("llvm.atomicrmw")
def update_suits_its_value(form: Form) -> Iterator[Finding]:
    update, value = case(form, "bin_op"), form.operand("val")
    if update == "xchg":
        yield from _accessed_atomically(value)
    elif update in _FLOAT_UPDATES:
        if is_scalable(value.type) or is_float(element_of(value.type)) is False:
            message = f"{update} needs a float or a fixed vector of floats, not {value.type}"
            yield Finding("invalid-type", value, message)
    elif update and not (isinstance(value.type, IntegerType) and value.type.width in _WIDTHS):
        message = f"{update} needs i8, i16, i32 or i64, not {value.type}"
        yield Finding("invalid-type", value, message)


@verifies("llvm.load", "llvm.inttoptr")
def only_a_pointer_is_dereferenceable(form: Form) -> Iterator[Finding]:
    if "dereferenceable" in form.attributes and is_not_pointer(form.result.type):
        message = f"only a pointer is dereferenceable, but the result is {form.result.type}"
        yield Finding("invalid-type", form.result, message)
