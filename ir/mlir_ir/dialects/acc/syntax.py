"""The clauses of OpenACC ops that name values, most of which can be given for each device type."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import (
    FALSE,
    TRUE,
    UNIT,
    ArrayAttr,
    Attribute,
    DenseArrayAttr,
    TypeAttr,
)
from mlir_ir.model.form import Argument, Operand, Typed
from mlir_ir.model.types import I32, MemRefType, type_name
from mlir_ir.ods.hooks import parses_directive
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.term_format import make_attribute

T = TypeVar("T")
_Value = tuple[Operand, Typed]


class _Group(NamedTuple):
    values: list[_Value]
    device: Attribute


def any_device(parser: OpParser) -> Attribute:
    return make_attribute(parser.environment.dialects, "acc.device_type", value="none")


def parse_device(parser: OpParser) -> Attribute:
    """An optional `[device type]`."""
    if not parser.accept("["):
        return any_device(parser)
    device = parser.attribute()
    parser.expect("]")
    return device


def _groups(parser: OpParser, values: Callable[[], list[_Value]]) -> list[_Group]:
    """Groups of values with commas between them, each with an optional `[device type]`."""

    return parser.separated(lambda: _Group(values(), parse_device(parser)))


def _optional_groups(
    parser: OpParser, bare: Variable, values: Callable[[], list[_Value]]
) -> list[_Group]:
    return optional_entries(parser, bare, lambda: _groups(parser, values))


def optional_entries(parser: OpParser, bare: Variable, entries: Callable[[], list[T]]) -> list[T]:
    """Nothing, or `([device types], entries)`. `bare` lists the devices that have no entry."""
    if not parser.accept("("):
        parser.set(bare, ArrayAttr([any_device(parser)]))
        return []
    if parser.token == "[":
        parser.set(bare, ArrayAttr(parser.delimited("[]", parser.attribute)))
        if parser.accept(")"):
            return []
        parser.expect(",")
    read = entries()
    parser.expect(")")
    return read


def _set(parser: OpParser, groups: list[_Group], *variables: Variable) -> None:
    """The variables are the operands, their types, the devices and perhaps the groups' sizes."""
    operands, types, devices, *sizes = variables
    parser.set(operands, [operand for group in groups for operand, _ in group.values])
    parser.set(types, [typed for group in groups for _, typed in group.values])
    if groups:
        parser.set(devices, ArrayAttr([group.device for group in groups]))
        for each in sizes:
            parser.set(each, DenseArrayAttr(I32, [len(group.values) for group in groups]))


@parses_directive("acc.DeviceTypeOperands")
def parse_one_for_each_device(parser: OpParser, *variables: Variable) -> None:
    _set(parser, _groups(parser, lambda: [parser.typed_operand()]), *variables)


@parses_directive("acc.NumGangs", "acc.DeviceTypeOperandsWithSegment")
def parse_list_for_each_device(parser: OpParser, *variables: Variable) -> None:
    _set(parser, _groups(parser, lambda: parser.delimited("{}", parser.typed_operand)), *variables)


@parses_directive("acc.DeviceTypeOperandsWithKeywordOnly")
def parse_optional_one_for_each_device(parser: OpParser, *variables: Variable) -> None:
    *grouped, bare = variables
    groups = _optional_groups(parser, bare, lambda: [parser.typed_operand()])
    _set(parser, groups, *grouped)
    if groups:
        # MLIR forgets the devices without a value when others have one.
        parser.form.attributes.pop(bare.name, None)


@parses_directive("acc.WaitClause")
def parse_wait(parser: OpParser, *variables: Variable) -> None:
    *grouped, numbered, bare = variables
    flags: list[Attribute] = []

    def values() -> list[_Value]:
        parser.expect("{")
        flags.append(TRUE if parser.accept("devnum") else FALSE)
        if flags[-1] is TRUE:
            parser.expect(":")
        read = parser.separated(parser.typed_operand)
        parser.expect("}")
        return read

    _set(parser, _optional_groups(parser, bare, values), *grouped)
    if flags:
        parser.set(numbered, ArrayAttr(flags))


@parses_directive("acc.GangClause")
def parse_gang(parser: OpParser, *variables: Variable) -> None:
    operands, types, roles, devices, sizes, bare = variables
    read: list[Attribute] = []

    def value() -> _Value:
        role = parser.keyword(("num", "dim", "static"))
        read.append(
            make_attribute(
                parser.environment.dialects, "acc.gang_arg_type", value=role.capitalize()
            )
        )
        parser.expect("=")
        return parser.typed_operand()

    def values() -> list[_Value]:
        parser.expect("{")
        given = parser.separated(value)
        parser.expect("}")
        return given

    groups = _optional_groups(parser, bare, values)
    _set(parser, groups, operands, types, devices, sizes)
    if read:
        parser.set(roles, ArrayAttr(read))


@parses_directive("acc.OperandWithKeywordOnly", "acc.OperandsWithKeywordOnly")
def parse_optional_values(
    parser: OpParser, operands: Variable, types: Variable, bare: Variable
) -> None:
    if parser.token == "(":
        _parse_typed_list(parser, operands, types)
    else:
        parser.set(bare, UNIT)


def _parse_typed_list(parser: OpParser, operands: Variable, types: Variable) -> None:
    parser.expect("(")
    parser.set(operands, parser.separated(parser.operand))
    parser.expect(":")
    parser.set(types, parser.typed_list())
    parser.expect(")")


@parses_directive("acc.LoopControl")
def parse_loop(parser: OpParser, region: Variable, *bounds: Variable) -> None:
    arguments: list[Argument] = []
    if parser.accept("control"):
        arguments = parser.delimited("()", parser.argument)
        for word, operands, types in zip(
            ("=", "to", "step"), bounds[::2], bounds[1::2], strict=True
        ):
            parser.expect(word)
            start = parser.start
            _parse_typed_list(parser, operands, types)
            if (count := len(parser.get(operands))) != len(arguments):
                message = f"this lists {count}, but the loop controls {len(arguments)} variables"
                parser.fail("count-mismatch", parser.since(start), message)
    parser.set(region, [parser.region(arguments)])


@parses_directive("acc.CombinedConstructsLoop")
def parse_combined(parser: OpParser, combined: Variable) -> None:
    construct = parser.keyword(("kernels", "parallel", "serial"))
    parser.set(
        combined,
        make_attribute(
            parser.environment.dialects, "acc.combined_constructs", value=f"{construct}_loop"
        ),
    )


@parses_directive("acc.Var")
def parse_variable(parser: OpParser, operand: Variable) -> None:
    parser.keyword(("varPtr", "var"))
    parser.expect("(")
    parser.set(operand, [parser.operand()])


@parses_directive("acc.VarPtrType")
def parse_variable_type(parser: OpParser, types: Variable, pointee: Variable) -> None:
    typed = parser.typed()
    parser.set(types, [typed])
    parser.expect(")")
    if parser.accept("varType"):
        parser.expect("(")
        parser.set(pointee, TypeAttr(parser.type()))
        parser.expect(")")
    elif isinstance(typed.type, MemRefType):
        parser.set(pointee, TypeAttr(typed.type.element))
    elif type_name(typed.type) == "llvm.ptr":
        parser.set(pointee, TypeAttr(typed.type), typed.span)
    else:
        # Only the type's own dialect knows what it points to.
        raise UnreadableError


@parses_directive("acc.AccVar")
def parse_device_variable(parser: OpParser, operand: Variable, types: Variable) -> None:
    parser.keyword(("accPtr", "accVar"))
    _parse_typed_list(parser, operand, types)


@parses_directive("acc.RecipeSym")
def parse_recipe(parser: OpParser, recipe: Variable) -> None:
    start = parser.start
    parser.set(recipe, parser.attribute(), parser.since(start))
