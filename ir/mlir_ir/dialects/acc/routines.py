"""acc.routine, which says how a function runs on a device."""

from collections.abc import Iterator

from mlir_ir.dialects.acc.devices import ANY_DEVICE, UNCHECKED_DEVICE, devices, for_device
from mlir_ir.dialects.acc.syntax import any_device, optional_entries, parse_device
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import ArrayAttr, Attribute, StringAttr, SymbolRefAttr
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import parses_directive, verifies
from mlir_ir.ods.parser.op import OpParser, Variable

_Entry = tuple[Attribute, Attribute]
_LEVELS = {
    "gang": ("gang", "gangDimDeviceType"),
    "worker": ("worker",),
    "vector": ("vector",),
    "seq": ("seq",),
}


def _set(parser: OpParser, values: Variable, types: Variable, entries: list[_Entry]) -> None:
    if entries:
        parser.set(values, ArrayAttr([value for value, _ in entries]))
        parser.set(types, ArrayAttr([device for _, device in entries]))


@parses_directive("acc.BindName")
def parse_bind(parser: OpParser, *variables: Variable) -> None:
    symbols, strings, symbol_devices, string_devices = variables
    entries = parser.separated(lambda: (parser.attribute(), parse_device(parser)))
    # MLIR drops a name of any other kind.
    _set(
        parser, symbols, symbol_devices, [it for it in entries if isinstance(it[0], SymbolRefAttr)]
    )
    _set(parser, strings, string_devices, [it for it in entries if isinstance(it[0], StringAttr)])


@parses_directive("acc.RoutineGangClause")
def parse_gang(parser: OpParser, bare: Variable, dimensions: Variable, types: Variable) -> None:
    def entry() -> _Entry:
        parser.expect("dim")
        parser.expect(":")
        return parser.attribute(), parse_device(parser)

    _set(parser, dimensions, types, optional_entries(parser, bare, lambda: parser.separated(entry)))


@parses_directive("acc.DeviceTypeArrayAttr")
def parse_devices(parser: OpParser, types: Variable) -> None:
    if parser.accept("("):
        parser.set(types, ArrayAttr(parser.delimited("[]", parser.attribute)))
        parser.expect(")")
    else:
        parser.set(types, ArrayAttr([any_device(parser)]))


@verifies("acc.routine")
def routine_has_one_level_of_parallelism(form: Form) -> Iterator[Finding]:
    levels: dict[str, list[str]] = {ANY_DEVICE: []}
    for level, attributes in _LEVELS.items():
        for device in dict.fromkeys(devices(form, *attributes)):
            levels.setdefault(device, []).append(level)
    for device, own in levels.items():
        given = own if device == ANY_DEVICE else levels[ANY_DEVICE] + own
        if len(given) > 1 and device != UNCHECKED_DEVICE:
            message = f"this is {' and '.join(given)}{for_device(device)}, but may be only one"
            yield Finding("invalid-attribute", None, message)
            return
