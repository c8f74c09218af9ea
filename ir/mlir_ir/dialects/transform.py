"""The transform dialect's hand-written syntax, and the rules of its commonest ops."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.calls import call_matches, return_matches
from mlir_ir.dialects.shared.functions import parse_function, print_function
from mlir_ir.dialects.shared.index_lists import (
    parse_directive,
    parse_int64,
    static_list,
)
from mlir_ir.dialects.shared.regions import entry_arguments_match, yields_match
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    UNIT,
    ArrayAttr,
    Attribute,
    DenseArrayAttr,
    DictionaryAttr,
    IntegerAttr,
    SymbolRefAttr,
)
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, I64
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    prints,
    verifies,
    verifies_in_context,
)
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.term_format import make_attribute

_ALIGNMENTS = ("Unknown", "Multiple", "Equal")
_ALIGNED = [
    f"transform.structured.{name}" for name in ("fuse", "fuse_into_containing_op", "tile_using_for")
]
_PERMUTATIONS = {
    "transform.structured.interchange": ("iterator_interchange",),
    "transform.structured.pack_transpose": ("outer_perm", "inner_perm"),
    "transform.structured.pack_greedily": ("matmul_inner_dims_order",),
    "transform.structured.hoist_pad": ("transpose",),
}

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
    numbers = parser.delimited("[]", lambda: _ALIGNMENTS.index(parser.keyword(_ALIGNMENTS)))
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


@verifies("transform.structured.tile_using_for")
def one_loop_for_each_tiled_dimension(form: Form) -> Iterator[Finding]:
    tiled = sum(size != 0 for size in static_list(form, "static_sizes"))
    if (loops := len(form.result_groups["loops"])) != tiled:
        message = f"these sizes make {counted(tiled, 'loop')}, but the results have {loops}"
        yield Finding("count-mismatch", form.at("static_sizes"), message)


@verifies(*_ALIGNED, since="23")
def alignments_are_known(form: Form) -> Iterator[Finding]:
    for number in static_list(form, "inner_tile_alignments"):
        if not 0 <= number < len(_ALIGNMENTS):
            message = f"an alignment is 0 (Unknown), 1 (Multiple) or 2 (Equal), not {number}"
            yield Finding("invalid-attribute", form.at("inner_tile_alignments"), message)
            return


@verifies(*_PERMUTATIONS)
def order_is_a_permutation(form: Form) -> Iterator[Finding]:
    for name in _PERMUTATIONS[form.name]:
        order = static_list(form, name)
        if sorted(order) != list(range(len(order))):
            message = f"{name} must have each of 0 to {len(order) - 1} once, but is {list(order)}"
            yield Finding("invalid-attribute", form.at(name), message)


@verifies_in_context("transform.yield")
def yield_has_the_results_of_its_sequence(op: Operation, _: Context) -> Iterator[Finding]:
    if op.parent and op.parent.name == "transform.named_sequence":
        yield from return_matches(op, op.parent)


@verifies_in_context("transform.include")
def include_has_the_signature_of_its_target(op: Operation, context: Context) -> Iterator[Finding]:
    yield from call_matches(op, context, ("transform.named_sequence",), attribute="target")


@verifies_in_context("transform.sequence")
def sequence_passes_its_operands_and_results(op: Operation, _: Context) -> Iterator[Finding]:
    form, body = op.form, op.regions[0]
    if form.operands:
        yield from entry_arguments_match(body, types_of(form.operands), "the sequence passes")
    yield from yields_match(body, "transform.yield", types_of(form.results), "the sequence returns")
