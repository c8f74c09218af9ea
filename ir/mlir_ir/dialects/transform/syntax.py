"""The transform dialect's hand-written syntax."""

from mlir_ir.dialects.shared.functions import parse_function, print_function
from mlir_ir.dialects.shared.index_lists import (
    parse_directive,
    parse_int64,
)
from mlir_ir.model.attributes import (
    UNIT,
    ArrayAttr,
    Attribute,
    DenseArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    SymbolRefAttr,
)
from mlir_ir.model.form import Operand
from mlir_ir.model.types import DYNAMIC, I64, INDEX
from mlir_ir.ods.hooks import (
    parses,
    parses_directive,
    prints,
)
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.term_format import make_attribute

ALIGNMENTS = ("Unknown", "Multiple", "Equal")

parses("transform.named_sequence")(parse_function)
prints("transform.named_sequence")(print_function)


@parses("transform.structured.split")
def parse_split(parser: OpParser) -> None:
    target = parser.operand()
    parser.expect("after")
    sizes, span = [parser.operand()] if parser.token == "%" else [], parser.span
    static = IntegerAttr(DYNAMIC if sizes else parse_int64(parser))
    parser.set_attribute("static_chunk_sizes", static, span)
    parser.attr_dict()
    parser.expect(":")
    typed = parser.typed()
    parser.add_operands("target", [target], [typed])
    parser.add_results("split_list", [typed])
    if sizes:
        parser.expect(",")
        parser.add_operands("dynamic_chunk_sizes", sizes, [parser.typed()])


@parses_directive("transform.SemiFunctionType")
def parse_type_with_optional_results(
    parser: OpParser, argument: Variable, results: Variable, optional: Variable | None = None
) -> None:
    if parser.token != "(" and not (optional and "false" in optional.name):
        parser.set(argument, [parser.typed()])
        parser.set(results, [])
        return
    parser.expect("(")
    parser.set(argument, [parser.typed()])
    parser.expect(")")
    parser.expect("->")
    parser.set(results, parser.result_types())


@parses_directive("transform.MultitileSizesTypes", "transform.ContinuousTileSizeTypes")
def parse_one_type_for_all_results(parser: OpParser, target: Variable, *results: Variable) -> None:
    start = parser.start
    inputs, outputs = parser.functional_type()
    if len(inputs) != 1 or len(outputs) != 1:
        message = "this type needs one input, and one result that stands for them all"
        parser.fail("count-mismatch", parser.since(start), message)
    parser.set(target, inputs)
    for result in results:
        parser.set(result, outputs)


@parses_directive("transform.TransformMatchDims")
def parse_positions(
    parser: OpParser, listed: Variable, inverted: Variable, every: Variable
) -> None:
    start = parser.start
    positions: list[int] = []
    if parser.accept("all"):
        parser.set(every, UNIT)
    elif parser.accept("except"):
        parser.set(inverted, UNIT)
        positions = parser.delimited("()", lambda: parse_int64(parser))
    else:
        positions = parser.separated(lambda: parse_int64(parser))
    parser.set(listed, DenseArrayAttr(I64, positions), parser.since(start))


@parses_directive("transform.PackedOrDynamicIndexList")
def parse_sizes(
    parser: OpParser, packed: Variable, operands: Variable, numbers: Variable, *extras: Variable
) -> None:
    if parser.accept("*"):
        parser.expect("(")
        parser.set(packed, [parser.operand()])
        parser.expect(")")
        parser.set(numbers, DenseArrayAttr(I64, ()))
    else:
        parse_directive(parser, operands, numbers, *extras)


@parses_directive("transform.InnerTileAlignmentArray")
def parse_alignments(parser: OpParser, alignments: Variable) -> None:
    start = parser.start
    numbers = parser.delimited("[]", lambda: ALIGNMENTS.index(parser.keyword(ALIGNMENTS)))
    parser.set(alignments, DenseArrayAttr(I64, numbers), parser.since(start))


@parses_directive("transform.ForeachMatchSymbols")
def parse_matchers(parser: OpParser, matchers: Variable, actions: Variable) -> None:
    def pair() -> tuple[Attribute, Attribute]:
        matcher = SymbolRefAttr(parser.symbol())
        parser.expect("->")
        return matcher, SymbolRefAttr(parser.symbol())

    start, pairs = parser.start, parser.separated(pair)
    parser.set(matchers, ArrayAttr([matcher for matcher, _ in pairs]), parser.since(start))
    parser.set(actions, ArrayAttr([action for _, action in pairs]), parser.since(start))


@parses_directive("transform.SequenceOpOperands")
def parse_bindings(
    parser: OpParser, root: Variable, root_type: Variable, extra: Variable, extra_types: Variable
) -> None:
    if operands := parser.operand_list():
        parser.expect(":")
        types = parser.delimited("()", parser.typed) if parser.token == "(" else parser.typed_list()
        parser.set(root, operands[:1])
        parser.set(root_type, types[:1])
        parser.set(extra, operands[1:])
        parser.set(extra_types, types[1:])


@parses_directive("transform.ApplyRegisteredPassOptions")
def parse_pass_options(parser: OpParser, options: Variable, dynamic: Variable) -> None:
    operands: list[Operand] = []

    def value() -> Attribute:
        if parser.token == "[":
            return ArrayAttr(parser.delimited("[]", lambda: parser.nested(lambda _: value())))
        if parser.token != "%":
            return parser.attribute()
        operands.append(parser.operand())
        index = IntegerAttr(len(operands) - 1)
        return make_attribute(parser.environment.dialects, "transform.param_operand", index=index)

    def option() -> tuple[str, Attribute]:
        name = parser.string() if parser.at_string() else parser.word("an option's name")
        parser.expect("=")
        return name, value()

    start, entries = parser.start, parser.delimited("{}", option)
    parser.set(options, DictionaryAttr(dict(entries)), parser.since(start))
    parser.set(dynamic, operands)


@parses_directive("transform.AlternativesOpSelectedRegion")
def parse_selection(parser: OpParser, fixed: Variable, given: Variable) -> None:
    if parser.token == "%":
        parser.set(given, [parser.operand()])
    else:
        span = parser.span
        parser.set(fixed, IntegerAttr(parse_int64(parser), INDEX), span)
