"""The bufferization dialect."""

from collections.abc import Callable, Iterator
from functools import partial

from mlir_ir.dialects.shared.dimensions import element_fault, shaped
from mlir_ir.dialects.shared.first_fault import first_fault
from mlir_ir.dialects.shared.regions import is_absent
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding, counted
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import (
    FALSE,
    TRUE,
    ArrayAttr,
    Attribute,
    DialectAttr,
    DictionaryAttr,
    OpaqueAttr,
    StridedLayoutAttr,
)
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import listed, may_be_among
from mlir_ir.model.types import (
    DYNAMIC,
    I1,
    INDEX,
    MemRefType,
    OpaqueType,
    ShapedType,
    TensorType,
    Type,
    VectorType,
    compatible,
    shape_of,
    type_name,
)
from mlir_ir.ods.hooks import (
    Context,
    defines_predicate,
    infers,
    judges_parameter,
    parses,
    verifies,
    verifies_attribute,
    verifies_parameters,
)
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.properties import read_discardable, read_format_properties

_BUILTIN = (TensorType, MemRefType)
_ACCESSES = ('"none"', '"read"', '"write"', '"read-write"')
_WRITABLE = "bufferization.writable"


def _is_like(kind: type[Type], type_: Type) -> bool | None:
    """A project's own type may be like either."""
    return None if type_name(type_) or isinstance(type_, OpaqueType) else isinstance(type_, kind)


defines_predicate("bufferization.TensorLikeType")(partial(_is_like, TensorType))
defines_predicate("bufferization.BufferLikeType")(partial(_is_like, MemRefType))


@parses("bufferization.alloc_tensor")
def parse_alloc_tensor(parser: OpParser) -> None:
    _parse_alloc_tensor(parser, OpParser.attr_dict)


@parses("bufferization.alloc_tensor", since="main")
def parse_alloc_tensor_with_properties(parser: OpParser) -> None:
    _parse_alloc_tensor(parser, _parse_strict_dictionaries)


def _parse_strict_dictionaries(parser: OpParser) -> None:
    assert parser.form.definition
    read_format_properties(parser, {it.name: it for it in parser.form.definition.attributes})
    if parser.token == "{":
        read_discardable(parser, strict=True)


def _parse_alloc_tensor(parser: OpParser, parse_dictionaries: Callable[[OpParser], None]) -> None:
    parser.add_operands("dynamic_sizes", parser.delimited("()", parser.operand), INDEX)
    copied = []
    if parser.accept("copy"):
        parser.expect("(")
        copied = [parser.operand()]
        parser.expect(")")
    if parser.accept("size_hint"):
        parser.expect("=")
        parser.add_operands("size_hint", [parser.operand()], INDEX)
    parse_dictionaries(parser)
    parser.expect(":")
    result = parser.typed()
    parser.add_operands("copy", copied, [result] * len(copied))
    parser.add_results("result", [result])


@verifies("bufferization.alloc_tensor")
def dynamic_sizes_come_from_operands_or_the_copy(form: Form) -> Iterator[Finding]:
    sizes, type_ = form.group("dynamic_sizes"), form.result.type
    if form.group("copy"):
        if sizes:
            yield Finding("count-mismatch", sizes[0], "a copy takes its sizes from what it copies")
    elif len(sizes) != (needed := shape_of(type_).count(DYNAMIC)):
        message = f"{type_} needs {counted(needed, 'dynamic size')}, but has {len(sizes)}"
        yield Finding("count-mismatch", form.result, message)


@verifies("bufferization.alloc_tensor")
def copy_has_the_type_of_the_result(form: Form) -> Iterator[Finding]:
    if copy := form.group("copy"):
        yield from types_match(copy, [form.result.type], "copied tensor", "the result is")


@infers("bufferization.dealloc")
def one_condition_for_each_retained_buffer(form: Form) -> list[Type]:
    return [I1] * len(form.group("retained"))


@verifies("bufferization.dealloc")
def conditions_pair_with_buffers(form: Form) -> Iterator[Finding]:
    for group, conditions, noun in (
        ("memrefs", form.group("conditions"), "condition"),
        ("retained", form.results, "result"),
    ):
        if len(conditions) != (needed := len(form.group(group))):
            message = f"this needs {counted(needed, noun)}, one for each of its {group} operands"
            yield Finding("count-mismatch", None, f"{message}, but has {len(conditions)}")


@verifies("bufferization.materialize_in_destination")
@first_fault
def destination_can_take_the_source(form: Form) -> Iterator[Finding]:
    source, destination = form.operand("source").type, form.operand("dest")
    type_ = destination.type
    if isinstance(type_, TensorType):
        yield from types_match(form.results, [type_], "result", "a tensor destination gives")
        for flag in "restrict", "writable":
            if flag in form.attributes:
                message = f"only a memref can be {flag}, but this is {type_}"
                yield Finding("invalid-attribute", destination, message)
    elif isinstance(type_, MemRefType):
        yield from types_match(form.results, [], "result", "a memref destination gives")
        if "writable" not in form.attributes:
            yield Finding("missing-attribute", destination, "a memref must be marked `writable`")
    elif isinstance(type_, VectorType):
        message = f"the destination must be a tensor or a memref, not {type_}"
        yield Finding("invalid-type", destination, message)
    both_are_shaped = isinstance(source, ShapedType) and isinstance(type_, ShapedType)
    if both_are_shaped and not _fits(shaped(form.operand("source")), shaped(destination)):
        yield Finding("shape-mismatch", destination, f"{source} does not fit in {type_}")


def _fits(source: ShapedType, destination: ShapedType) -> bool:
    return source.ranked == destination.ranked and compatible(source.shape, destination.shape)


@verifies("bufferization.to_tensor", "bufferization.to_buffer")
@first_fault
def tensor_and_buffer_agree(form: Form) -> Iterator[Finding]:
    source, result = form.operands[0].type, form.result.type
    if isinstance(source, _BUILTIN) and isinstance(result, _BUILTIN):
        if source.shape != result.shape:
            message = f"{result} does not have the shape of {source}"
            yield Finding("shape-mismatch", form.result, message)
        if fault := element_fault(form):
            yield fault


@verifies_attribute("bufferization")
def ops_take_only_manual_deallocation(op: Operation, _: Context) -> Iterator[Finding]:
    for name in op.form.discardable():
        if name == "bufferization.manual_deallocation":
            if op.form.has_trait("NoMemoryEffect"):
                message = f"{name} is for an op that allocates or frees, unlike {op.name}"
                yield Finding("invalid-attribute", op.form.at(name), message)
        elif name.startswith("bufferization."):
            yield Finding("invalid-attribute", op.form.at(name), f"{name} cannot be put on an op")


@verifies_parameters(_WRITABLE)
def only_a_body_writes_its_arguments(op: Operation, _: Context) -> Iterator[Finding]:
    arguments = op.form.attr("arg_attrs", ArrayAttr)
    if arguments and op.form.has_trait("FunctionOpInterface") and is_absent(op.regions[0]):
        for place, each in enumerate(arguments.values):
            if isinstance(each, DictionaryAttr) and _WRITABLE in each.entries:
                message = f"argument #{place} cannot be {_WRITABLE}, since the function has no body"
                yield Finding("invalid-attribute", op.form.at("arg_attrs"), message)


@judges_parameter("bufferization")
def argument_problem(name: str, value: Attribute, _: Type, is_result: bool) -> str | None:
    if is_result or isinstance(value, OpaqueAttr):
        return None
    if name == _WRITABLE:
        fits, needed = may_be_among(value, (TRUE, FALSE)), "true or false"
    elif name == "bufferization.access":
        fits, needed = value.text in _ACCESSES, f"one of {listed(_ACCESSES)}"
    elif name == "bufferization.buffer_layout":
        fits = isinstance(value, (AffineMapAttr, StridedLayoutAttr, DialectAttr))
        needed = "a memref's layout"
    else:
        return "is not one of the dialect's attributes for an argument"
    return None if fits else f"takes {needed}, but is given {value}"
