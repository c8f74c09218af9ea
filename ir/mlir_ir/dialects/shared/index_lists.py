"""Lists such as `[%i, 0, 4]`, held as an array of numbers and the operands that fill its gaps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from mlir_ir.findings import Finding, Span, counted
from mlir_ir.model.attributes import DenseArrayAttr, integers
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.types import DYNAMIC, I1, I64, INDEX
from mlir_ir.ods.hooks import parses_directive, prints_directive
from mlir_ir.syntax.cursor import Cursor

if TYPE_CHECKING:
    from mlir_ir.model.draft import Ref
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

T = TypeVar("T")

_DELIMITERS = {"Paren": "()", "Square": "[]", "LessGreater": "<>", "Braces": "{}"}


class IndexList(NamedTuple):
    """`numbers` has DYNAMIC where an operand stands. `types` is empty unless they are written."""

    numbers: list[int]
    operands: list[Operand]
    types: list[Typed]
    scalable: list[bool]
    span: Span

    @property
    def attribute(self) -> DenseArrayAttr:
        return DenseArrayAttr(I64, self.numbers)


def parse_int64(cursor: Cursor) -> int:
    start = cursor.start
    if cursor.token in ("true", "false"):
        return int(cursor.advance() == "true")
    value = cursor.integer()
    if not -(2**63) <= value < 2**63:
        cursor.fail("out-of-bounds", cursor.since(start), f"{value} does not fit in 64 bits")
    return value


def parse_named_numbers(parser: OpParser, attribute: str) -> None:
    """`attribute = [1, 2]`."""
    parser.expect(attribute)
    parser.expect("=")
    start = parser.start
    numbers = parser.delimited("[]", lambda: parse_int64(parser))
    parser.set_attribute(attribute, DenseArrayAttr(I64, numbers), parser.since(start))


def parse_index_list(parser: OpParser, brackets: str = "[]", typed: bool = False) -> IndexList:
    """With `typed`, each operand is followed by `: type`."""
    start = parser.start
    operands: list[Operand] = []
    types: list[Typed] = []
    scalable: list[bool] = []

    def entry() -> int:
        if parser.token == "%":
            scalable.append(False)
            operands.append(parser.operand())
            if typed:
                parser.expect(":")
                types.append(parser.typed())
            return DYNAMIC
        scalable.append(parser.accept("["))
        if not parser.at_number() and parser.token not in ("true", "false"):
            parser.expected("a value or an integer")
        number = parse_int64(parser)
        if scalable[-1]:
            parser.expect("]")
        return number

    numbers = parser.delimited(brackets, entry)
    return IndexList(numbers, operands, types, scalable, parser.since(start))


def parse_indices(parser: OpParser, group: str, attribute: str, brackets: str = "[]") -> IndexList:
    """Reads a list into an operand group of type index and its attribute."""
    found = parse_index_list(parser, brackets)
    parser.add_operands(group, found.operands, INDEX)
    parser.set_attribute(attribute, found.attribute, found.span)
    return found


def print_index_list(
    printer: OpPrinter,
    numbers: Sequence[int],
    operands: Sequence[Ref],
    brackets: str = "[]",
    typed: bool = False,
    scalable: Sequence[int] = (),
) -> None:
    def shown(index: int, entry: int | Ref) -> str:
        if isinstance(entry, int):
            return f"[{entry}]" if scalable and scalable[index] else str(entry)
        return f"{entry.name} : {printer.spelt(entry.type)}" if typed else entry.name

    entries = enumerate(interleaved(numbers, operands))
    printer.write(brackets[0], (shown(index, entry) for index, entry in entries), brackets[1])


def interleaved(numbers: Sequence[int], operands: Sequence[T]) -> list[int | T]:
    """Each entry as its number or its operand. A gap that no operand fills stays DYNAMIC."""
    remaining = iter(operands)
    return [next(remaining, DYNAMIC) if number == DYNAMIC else number for number in numbers]


def static_list(form: Form, attribute: str) -> tuple[int, ...]:
    return integers(form.attributes.get(attribute)) or ()


def mixed_list(form: Form, attribute: str, group: str) -> list[int | Operand]:
    return interleaved(static_list(form, attribute), form.group(group))


def entry_span(form: Form, attribute: str, index: int) -> Span | None:
    """Where one entry of a bracketed list is written, or else where the whole list is."""
    whole = form.at(attribute)
    if whole is None or form.text[whole[0]] not in "[(":
        return whole
    cursor = Cursor(form.text)
    cursor.seek(whole[0] + 1)
    start, depth = cursor.start, 0
    while cursor.start < whole[1]:
        if depth == 0 and cursor.token in (",", "]", ")"):
            if index == 0:
                return cursor.since(start)
            index -= 1
            cursor.advance()
            start = cursor.start
        else:
            depth += (cursor.token in ("[", "(")) - (cursor.token in ("]", ")"))
            cursor.advance()
    return whole


def list_fault(form: Form, attribute: str, group: str, length: int, why: str) -> Finding | None:
    """A list of the wrong length, or one whose gaps and operands differ in number.

    `why` ends the message, as in "the source has rank 2".
    """
    numbers, at = static_list(form, attribute), form.at(attribute)
    if len(numbers) != length:
        return Finding(
            "count-mismatch", at, f"this lists {counted(len(numbers), 'value')}, but {why}"
        )
    return next(gaps_are_filled(form, attribute, group), None)


def gaps_are_filled(form: Form, attribute: str, group: str) -> Iterator[Finding]:
    gaps, given = static_list(form, attribute).count(DYNAMIC), len(form.group(group))
    if gaps != given:
        message = f"{attribute} has {counted(gaps, 'dynamic value')}, but {group} has"
        yield Finding(
            "count-mismatch", form.at(attribute), f"{message} {counted(given, 'operand')}"
        )


def _options(extras: Sequence[Variable]) -> tuple[Variable | None, Variable | None, str]:
    """The directive's optional arguments: the scalable flags, the types and the brackets."""
    by_kind = {variable.kind: variable for variable in extras}
    literal = by_kind.get("literal")
    brackets = (
        _DELIMITERS.get(literal.name.strip('"').rpartition(":")[2], "[]") if literal else "[]"
    )
    return by_kind.get("attribute"), by_kind.get("types"), brackets


@parses_directive("DynamicIndexList")
def parse_directive(
    parser: OpParser, operands: Variable, numbers: Variable, *extras: Variable
) -> None:
    scalable, types, brackets = _options(extras)
    found = parse_index_list(parser, brackets, typed=types is not None)
    parser.set(operands, found.operands)
    parser.set(numbers, found.attribute, found.span)
    if scalable:
        parser.set(scalable, DenseArrayAttr(I1, found.scalable), found.span)
    if types:
        parser.set(types, found.types)


@prints_directive("DynamicIndexList")
def print_directive(
    printer: OpPrinter, operands: Variable, numbers: Variable, *extras: Variable
) -> None:
    scalable, types, brackets = _options(extras)
    flags = integers(printer.get(scalable)) if scalable else None
    static = integers(printer.get(numbers)) or ()
    print_index_list(printer, static, printer.get(operands), brackets, bool(types), flags or ())
