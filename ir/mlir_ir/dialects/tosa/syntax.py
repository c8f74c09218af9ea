"""The syntax that tosa writes by hand."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.region_syntax import parse_assignments, parse_while
from mlir_ir.dialects.tosa.values import named
from mlir_ir.findings import counted
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, TypeAttr
from mlir_ir.model.definitions import Field
from mlir_ir.model.elements import DenseElementsAttr, type_of
from mlir_ir.model.form import Operand, RegionHeader
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import DYNAMIC, I32, I64, INDEX, DialectType, ShapedType, TensorType, Type
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.ods.hooks import parses, parses_directive, parses_type
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.parser.terms import TermParser

_WITH_ENUMS = (
    *named("apply_scale", "rescale", "resize", "argmax", "clamp", "maximum", "minimum"),
    *named("max_pool2d", "max_pool2d_adaptive", "reduce_max", "reduce_min"),
    *named("cast_from_block_scaled", "cast_to_block_scaled"),
    *named("conv2d_block_scaled", "matmul_t_block_scaled"),
)


def _parse_attribute(parser: OpParser) -> None:
    name, definition = parser.word("an attribute name"), parser.form.definition
    parser.expect("=")
    field, span = definition.attribute(name) if definition else None, parser.span
    if field and field.enum and parser.at_word():
        value = enum_attribute(definition, name, parser.keyword(field.enum.cases))
        parser.set_attribute(name, value, span)
    else:
        parser.attribute_as(name)


@parses(*_WITH_ENUMS)
def parse_with_bare_enums(parser: OpParser) -> None:
    """`%a, %b {nan_mode = IGNORE} : (types) -> types`."""
    operands = parser.separated(parser.operand)
    if parser.token == "{":
        parser.delimited("{}", lambda: _parse_attribute(parser))
    _parse_types(parser, operands)


@parses(*_WITH_ENUMS, since="main")
def parse_with_clauses(parser: OpParser) -> None:
    """`%a axis(1) nan_mode<IGNORE> : (types) -> types`."""
    assert parser.form.definition
    operands = parser.separated(parser.operand)
    for field in parser.form.definition.attributes:
        if field.arity == "one" or parser.token == field.name:
            parser.expect(field.name)
            start = parser.start
            parser.set_attribute(field.name, _parse_clause(parser, field), parser.since(start))
    parser.attr_dict()
    _parse_types(parser, operands)


def _parse_clause(parser: OpParser, field: Field) -> Attribute:
    if field.term:
        return parser.stripped_attribute(field.term)
    parser.expect("(")
    if parser.token == "[":
        value: Attribute = DenseArrayAttr(I64, parser.delimited("[]", parser.integer))
    else:
        value = parser.attribute(I32 if field.storage == "integer" else None)
    parser.expect(")")
    return value


def _parse_types(parser: OpParser, operands: Sequence[Operand]) -> None:
    definition = parser.form.definition
    assert definition
    parser.expect(":")
    inputs, results = parser.functional_type()
    parser.resolve(operands, inputs)
    for noun, fields, given in (
        ("operand", definition.operands, operands),
        ("result", definition.results, results),
    ):
        if len(given) != len(fields):
            message = f"{definition.name} has {counted(len(fields), noun)}, not {len(given)}"
            parser.fail("count-mismatch", None, message)
    for field, operand in zip(definition.operands, operands, strict=True):
        parser.operands[field.name] = [operand]
    for field, result in zip(definition.results, results, strict=True):
        parser.add_results(field.name, [result])


@parses("tosa.cond_if")
def parse_if(parser: OpParser) -> None:
    """The names in its list of assignments declare nothing: each region labels its own block."""
    condition, has_inputs = parser.operand(), parser.token == "("
    operands = parse_assignments(parser)[1] if has_inputs else []
    parser.expect(":")
    parser.add_operands("condition", [condition], [parser.typed()])
    inputs, results = (
        parser.functional_type() if has_inputs else ([], parser.optional_arrow_types())
    )
    parser.add_operands("input_list", operands, inputs)
    parser.add_results("output_list", results)
    parser.regions["then_graph"] = [parser.region()]
    otherwise = parser.region() if parser.accept("else") else RegionHeader(None, parser.form.span)
    parser.regions["else_graph"] = [otherwise]
    parser.attr_dict()


parses("tosa.while_loop")(parse_while)


@parses_directive("tosa.VariableOpTypeOrInitialValue")
def parse_variable_type(
    parser: OpParser, shape: Variable, element: Variable, initial: Variable
) -> None:
    """`= dense<...> : type` or `: type`."""
    if parser.accept("="):
        start = parser.start
        value = parser.attribute()
        parser.set(initial, value, parser.since(start))
        type_ = type_of(value)
    else:
        parser.expect(":")
        start = parser.start
        type_ = parser.type()
    span = parser.since(start)
    if not isinstance(type_, ShapedType) or not type_.ranked:
        parser.fail("invalid-type", span, "a variable needs a shaped type with a rank")
    sizes = listed(-1 if size == DYNAMIC else size for size in type_.shape)
    parser.set(shape, DenseElementsAttr(TensorType([type_.rank], INDEX), f"[{sizes}]"), span)
    parser.set(element, TypeAttr(type_.element), span)


@parses_type("tosa.block_scaled", since="23")
def parse_block_scaled(parser: TermParser) -> Type:
    """`<BLOCK_SHAPE_32:scale:value>`, where a constant's type adds `, {scale, ...}`."""
    parser.expect("<")
    shape = parser.string() if parser.at_string() else parser.keyword(["BLOCK_SHAPE_32"])
    parser.expect(":")
    scale = parser.type()
    parser.expect(":")
    value, scales = parser.type(), []
    if parser.accept(","):
        scales = parser.delimited("{}", lambda: _parse_scale(parser, scale))
    parser.expect(">")
    tail = f", {{{listed(scales)}}}" if scales else ""
    params = {
        "block_shape": shape,
        "scale_type": scale,
        "value_type": value,
        "scale_values": tuple(scales),
    }
    return DialectType(
        "tosa.block_scaled", f"!tosa.block_scaled<{shape}:{scale}:{value}{tail}>", params
    )


def _parse_scale(parser: TermParser, type_: Type) -> Attribute:
    start = parser.start
    if parser.token == "-":
        parser.fail("invalid-type", parser.span, "a scale cannot be negative")
    scale = parser.attribute(type_)
    if parser.accept(":") and differ(written := parser.type(), type_):
        parser.fail(
            "invalid-type", parser.since(start), f"this is {written}, but the scales are {type_}"
        )
    return scale
