"""The LLVM dialect's hand-written syntax and rules that differ on LLVM's main branch."""

from collections.abc import Iterator, Sequence

from mlir_ir.dialects.llvm import arithmetic, functions, globals
from mlir_ir.dialects.llvm.keywords import (
    CONSTANT,
    LINKAGE,
    UNNAMED_ADDRESS,
    VISIBILITY,
    KeywordChoice,
    parse_choice,
    parse_keywords,
)
from mlir_ir.dialects.llvm.types import array_parts
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import Attribute, IntegerAttr, StringAttr
from mlir_ir.model.elements import ElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.types import INDEX, IntegerType, element_of
from mlir_ir.ods.hooks import parses, prints, verifies
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.properties import read_discardable
from mlir_ir.ods.printer import OpPrinter

_FASTMATH = "fastmathFlags"
_TLS_MODES = {"generaldynamic": 1, "localdynamic": 2, "initialexec": 3, "localexec": 4}


@parses("llvm.icmp", "llvm.fcmp", since="main")
def parse_comparison(parser: OpParser) -> None:
    arithmetic.parse_compared(parser)
    if parser.form.name == "llvm.fcmp" and parser.accept("fastmath"):
        start = parser.start
        value = parser.stripped_attribute("llvm.fastmath")
        parser.set_attribute(_FASTMATH, value, parser.since(start))
    if parser.token == "{":
        read_discardable(parser, strict=True)
    arithmetic.parse_compared_type(parser)


@prints("llvm.fcmp", since="main")
def print_comparison(printer: OpPrinter) -> None:
    arithmetic.print_compared(printer)
    if (value := printer.attr(_FASTMATH, Attribute)) and not value.text.endswith("<none>"):
        printer.write(" fastmath")
        printer.stripped(value)
    printer.attr_dict()
    printer.write(" : ", printer.operand("lhs").type)


@parses("llvm.mlir.global", since="main")
def parse_global(parser: OpParser) -> None:
    _parse_keywords(parser, (UNNAMED_ADDRESS, CONSTANT))
    globals.parse_global_from_name(parser)


@parses("llvm.mlir.alias", since="main")
def parse_alias(parser: OpParser) -> None:
    _parse_keywords(parser, (UNNAMED_ADDRESS,))
    globals.parse_alias_from_name(parser)


def _parse_keywords(parser: OpParser, last: Sequence[KeywordChoice]) -> None:
    """`thread_local` may name a model, as in `thread_local(localexec)`."""
    parse_choice(parser, LINKAGE)
    parse_choice(parser, VISIBILITY)
    start, mode = parser.start, "generaldynamic"
    if parser.accept("thread_local"):
        if parser.accept("("):
            mode = parser.keyword(_TLS_MODES)
            parser.expect(")")
        parser.set_attribute("tls_mode", IntegerAttr(_TLS_MODES[mode]), parser.since(start))
    parse_keywords(parser, last)


@parses("llvm.func", since="main")
def parse_function_and_drop_plain_features(parser: OpParser) -> None:
    """A string is taken for the target features, and ignored."""
    functions.parse_function_and_drop_a_plain_count(parser)
    if parser.form.attr("target_features", StringAttr):
        del parser.form.attributes["target_features"]


@verifies("llvm.mlir.constant", since="main")
def integers_have_the_type_of_the_result(form: Form) -> Iterator[Finding]:
    value, type_ = form.attributes["value"], form.result.type
    if not isinstance(value, (IntegerAttr, ElementsAttr)):
        return
    while parts := array_parts(type_):
        type_ = parts[0]
    written, held = element_of(value.type), element_of(type_)
    integral = isinstance(written, IntegerType) or written is INDEX
    if integral and isinstance(held, IntegerType) and written != held:
        message = f"the value is of {written}, but the result is of {held}"
        yield Finding("type-mismatch", form.at("value"), message)
