"""What ops with regions have in common: entry arguments, yielded values and assignment lists."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.findings import Finding, Related, Span, counted
from mlir_ir.model.form import Argument, Form, Operand, RegionHeader, Typed
from mlir_ir.model.operation import Block, Operation, Region, Value
from mlir_ir.model.types import INDEX, Type

if TYPE_CHECKING:
    from mlir_ir.model.draft import Ref
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


class Yield(NamedTuple):
    """How a block ends. `op` is None when the terminator is implicit."""

    op: Operation | None
    operands: Sequence[Operand]


def types_of(items: Sequence[Typed | Value]) -> list[Type]:
    return [item.type for item in items]


def mismatch(
    given: Sequence[Typed | Value], expected: Sequence[Type], noun: str, authority: str
) -> Finding | None:
    """The first difference between two lists of types.

    With the noun "operand" and the authority "@f takes", the message is "operand #1 is i32, but @f
    takes f32". It is placed on a form's operand or result, and linked to a value.
    """
    if len(given) != len(expected):
        found = f"there {'is' if len(given) == 1 else 'are'} {counted(len(given), noun)}"
        return Finding("count-mismatch", None, f"{found}, but {authority} {len(expected)}")
    for index, (item, type_) in enumerate(zip(given, expected, strict=True)):
        if item.type != type_:
            subject = f"the {noun}" if len(given) == 1 else f"{noun} #{index}"
            message = f"{subject} is {item.type}, but {authority} {type_}"
            if isinstance(item, Value):
                return Finding(
                    "type-mismatch", None, message, related=Related(item, "declared here")
                )
            return Finding("type-mismatch", item, message)
    return None


def types_match(
    given: Sequence[Typed | Value],
    expected: Sequence[Type],
    noun: str,
    authority: str,
    related: Related | None = None,
) -> Iterator[Finding]:
    """`mismatch` as a rule."""
    if finding := mismatch(given, expected, noun, authority):
        yield finding._replace(related=related) if related else finding


def _is_empty(header: RegionHeader) -> bool:
    """Whether a region is left out, or is `{}` with no arguments."""
    return header.hole is None and not header.opaque and not header.arguments


def is_absent(region: Region) -> bool:
    """Whether a region is known to have no block, however that is written."""
    header = region.header
    return header is not None and (_is_empty(header) or not (region.blocks or header.opaque))


def entry_block(region: Region) -> Block | None:
    """A region's first block, if it has one whose arguments are known."""
    return region.blocks[0] if region.blocks and region.blocks[0].understood else None


def entry_arguments_match(
    region: Region, expected: Sequence[Type], authority: str, noun: str = "block argument"
) -> Iterator[Finding]:
    """A region's entry arguments against the types that its op gives them."""
    if block := entry_block(region):
        yield from types_match(block.arguments, expected, noun, authority)


def yielded(region: Region, terminator: str) -> Yield | None:
    """How a region of one block ends; None if that is unknown, or not with `terminator`."""
    if len(region.blocks) != 1 or (region.header and region.header.opaque):
        return None
    last = region.blocks[0].terminator
    # Another dialect's op is not the terminator, even if nothing else is known about it.
    if last and not last.form.definition and last.form.generic and last.form.understood:
        last = last if last.name.partition(".")[0] == terminator.partition(".")[0] else None
    if last:
        usable = last.form.name == terminator and last.form.valid
        return Yield(last, last.form.operands) if usable else None
    form = region.parent.form if region.parent else None
    implied = form and not form.generic and form.definition and form.definition.implicit_terminator
    return Yield(None, ()) if implied == terminator else None


def ends_with(region: Region) -> str | None:
    """The terminator written in a region of one block: "" if it has none, and None if unknown."""
    if len(region.blocks) > 1 or (region.header and region.header.opaque):
        return None
    last = region.blocks[0].terminator if region.blocks else None
    return "" if last is None else last.name if last.form.definition else None


def on_parent(finding: Finding, terminator: Operation | None) -> Finding:
    """Moves a finding about a terminator to the name of the op that holds it, with a link back."""
    related = Related(terminator, "the region ends here", finding.at) if terminator else None
    return finding._replace(at=None, related=related)


def yields_match(
    region: Region,
    terminator: str,
    expected: Sequence[Type],
    authority: str,
    blame_terminator: bool = False,
) -> Iterator[Finding]:
    """What a region yields against what its op needs, for a rule on that op.

    The finding is on the op, or on the terminator if that is blamed and written out.
    """
    end = yielded(region, terminator)
    if end and (finding := mismatch(end.operands, expected, "yielded value", authority)):
        if blame_terminator and end.op:
            yield finding._replace(owner=end.op, related=Related(region.parent, "yielded to here"))
        else:
            yield on_parent(finding, end.op)


def results_are_yielded(op: Operation, terminator: str, blame: bool = False) -> Iterator[Finding]:
    """Each of an op's regions yields its results. Only the first region that does not is named."""
    results, authority = types_of(op.form.results), f"{op.name} returns"
    for region in op.regions:
        for finding in yields_match(region, terminator, results, authority, blame):
            yield finding
            return


def branches_yield_the_results(
    op: Operation, terminator: str, blame: bool = False
) -> Iterator[Finding]:
    """`results_are_yielded` for an if, which may leave out its else only when it has no results."""
    if op.form.results and is_absent(op.regions[1]):
        results = counted(len(op.form.results), "result")
        yield Finding(
            "invalid-region", None, f"this has {results}, so it needs an else that yields"
        )
    else:
        yield from results_are_yielded(op, terminator, blame)


def initial_values_match(form: Form, group: str) -> Iterator[Finding]:
    """The values that a loop starts with have the types of its results."""
    results = types_of(form.results)
    yield from types_match(form.group(group), results, "initial value", "the loop returns")


def loop_carries_its_results(
    op: Operation, variable: Type, terminator: str, blame: bool = False
) -> Iterator[Finding]:
    """A loop's body takes the induction variable and the carried values, and yields the latter."""
    body, results = op.regions[0], types_of(op.form.results)
    if op.form.generic:
        yield from entry_arguments_match(body, [variable, *results], "the loop passes")
    yield from yields_match(body, terminator, results, "the loop carries", blame)


def parse_assignments(parser: OpParser) -> tuple[list[Argument], list[Operand]]:
    """`(%argument = %initial, ...)`. The caller gives both their types, as `bind` does."""

    def assignment() -> tuple[Argument, Operand]:
        argument = parser.argument_name()
        parser.expect("=")
        return argument, parser.operand()

    pairs = parser.delimited("()", assignment)
    return [argument for argument, _ in pairs], [operand for _, operand in pairs]


def bind(
    parser: OpParser,
    arguments: Sequence[Argument],
    operands: Sequence[Operand],
    types: Sequence[Typed],
    at: Span | None = None,
) -> None:
    """Gives each assignment its type."""
    if len(operands) != len(types):
        values, listed = counted(len(operands), "initial value"), counted(len(types), "type")
        parser.fail("count-mismatch", at, f"this has {values}, but lists {listed} for them")
    parser.resolve(operands, types)
    for argument, typed in zip(arguments, types, strict=True):
        argument.type = typed.type


def print_assignments(printer: OpPrinter, arguments: Sequence[Ref], values: Sequence[Ref]) -> None:
    pairs = zip(arguments, values, strict=True)
    printer.write("(", (f"{argument.name} = {value.name}" for argument, value in pairs), ")")


def parse_induction_variable(parser: OpParser) -> Argument:
    """`%i`, of type index."""
    argument = parser.argument_name()
    argument.type = INDEX
    parser.optional_location()
    return argument


def parse_induction_variables(parser: OpParser) -> list[Argument]:
    return parser.delimited("()", lambda: parse_induction_variable(parser))


def parse_iter_args(parser: OpParser, group: str) -> list[Argument]:
    """An optional `iter_args(...) -> types`, which sets an operand group and the results."""
    if not parser.at_word():
        return []
    parser.expect("iter_args")
    arguments, inits = parse_assignments(parser)
    parser.expect("->")
    start = parser.start
    results = parser.result_types()
    bind(parser, arguments, inits, results, parser.since(start))
    parser.operands[group] = inits
    parser.add_results("results", results)
    return arguments


def print_iter_args(printer: OpPrinter, group: str) -> None:
    if inits := printer.operands(group):
        printer.write(" iter_args")
        print_assignments(printer, printer.draft.regions[0].arguments[1:], inits)
        printer.write(" -> (", printer.draft.results, ")")


def parse_branches(parser: OpParser) -> None:
    """What follows the condition of an if: `-> results {...} else {...} {attributes}`."""
    parser.add_results("results", parser.optional_arrow_types())
    parser.regions["thenRegion"] = [parser.region()]
    otherwise = parser.region() if parser.accept("else") else RegionHeader(None, parser.form.span)
    parser.regions["elseRegion"] = [otherwise]
    parser.attr_dict()


def print_branches(printer: OpPrinter) -> None:
    then, *otherwise = printer.draft.regions
    if printer.draft.results:
        printer.write(" -> (", printer.draft.results, ")")
    printer.write(" ")
    printer.region(then)
    if otherwise and (otherwise[0].lines or otherwise[0].implied):
        printer.write(" else ")
        printer.region(otherwise[0])
    printer.attr_dict()
