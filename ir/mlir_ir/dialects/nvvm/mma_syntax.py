"""The syntax of the mma ops: `A[%a] B[%b] C[%c] ... : (f64, f64, f64) -> result`."""

from mlir_ir.dialects.shared.property_lists import parse_property
from mlir_ir.findings import UnreadableError, counted
from mlir_ir.model.attributes import UNIT
from mlir_ir.model.form import Operand, Typed
from mlir_ir.model.types import I32, IntegerType
from mlir_ir.ods.enums import enum_attribute
from mlir_ir.ods.hooks import parses
from mlir_ir.ods.parser.op import OpParser

_I16 = IntegerType(16)
# Each list after C, with its operands.
_SPARSITY = {"sparseMetadata": {"sparseMetadata": I32}, "selector": {"sparsitySelector": I32}}
_SCALES = {
    f"scale{it}": {f"scale{it}Data": I32, f"byteId{it}": _I16, f"threadId{it}": _I16} for it in "AB"
}
_LISTS = {
    "nvvm.mma.sync": {},
    "nvvm.mma.sp.sync": _SPARSITY,
    "nvvm.mma.block_scale": _SCALES,
    "nvvm.mma.sp.block_scale": _SPARSITY | _SCALES,
}
_PROPERTIES = {
    "b1Op": "b1_op",
    "blockScaleFormat": "block_scale_format",
    "intOverflowBehavior": "int_overflow",
    "layoutA": "layout_a",
    "layoutB": "layout_b",
    "multiplicandAPtxType": "multiplicand_a_ptx_type",
    "multiplicandBPtxType": "multiplicand_b_ptx_type",
    "orderedMetadata": "ordered_metadata",
    "scaleVecSize": "scale_vec_size",
}


@parses(*_LISTS, until="23")
def parse_product_with_attributes(parser: OpParser) -> None:
    _parse_operands(parser)
    parser.attr_dict()
    _parse_types(parser)


@parses(*_LISTS, since="main")
def parse_product_with_properties(parser: OpParser) -> None:
    _parse_operands(parser)
    assert parser.form.definition
    own = parser.form.definition.attributes
    fields = {_PROPERTIES.get(it.name, it.name): it for it in own}
    seen: set[str] = set()
    if parser.at_word():
        parser.separated(lambda: parse_property(parser, fields, seen))
    if parser.token == "{":
        for name, value, span in parser.dictionary_entries():
            if parser.form.definition.attribute(name):
                message = f"{_PROPERTIES.get(name, name)} is a property, so it goes before `{{`"
                parser.fail("invalid-attribute", span, message)
            parser.set_attribute(name, value, span)
    _parse_types(parser)


def _parse_operands(parser: OpParser) -> None:
    for matrix in "ABC":
        parser.expect(matrix)
        parser.add_operands(f"operand{matrix}", _bracketed(parser), None)
    for keyword, groups in _LISTS[parser.form.name].items():
        start = parser.start
        parser.expect(keyword)
        operands = _bracketed(parser)
        if len(operands) != len(groups):
            message = f"{keyword} takes {counted(len(groups), 'operand')}, not {len(operands)}"
            parser.fail("count-mismatch", parser.since(start), message)
        for operand, (group, type_) in zip(operands, groups.items(), strict=True):
            parser.add_operands(group, [operand], type_)


def _bracketed(parser: OpParser) -> list[Operand]:
    return parser.delimited("[]", parser.operand) if parser.token == "[" else []


def _parse_types(parser: OpParser) -> None:
    parser.expect(":")
    start = parser.start
    registers = parser.delimited("()", parser.typed)
    if len(registers) != 3:
        message = f"this needs the types of A, B and C, but has {counted(len(registers), 'type')}"
        parser.fail("count-mismatch", parser.since(start), message)
    parser.expect("->")
    parser.add_results("res", parser.result_types())
    for matrix, register in zip("ABC", registers, strict=True):
        operands = parser.operands[f"operand{matrix}"]
        parser.resolve(operands, [register] * len(operands))
        if matrix != "C":
            _infer_element(parser, f"multiplicand{matrix}PtxType", register)
    if parser.form.name == "nvvm.mma.sp.block_scale":
        parser.offer_attribute("orderedMetadata", UNIT)


def _infer_element(parser: OpParser, name: str, register: Typed) -> None:
    form = parser.form
    if name in form.attributes:
        return
    if not register.type.exact:
        raise UnreadableError
    elements = {"f64": "f64", "f16": "f16", "vector<2xf16>": "f16", "f32": "tf32"}
    if element := elements.get(register.type.text):
        parser.set_attribute(name, enum_attribute(form.definition, name, element), register.span)
    elif form.name == "nvvm.mma.sync" and isinstance(register.type, IntegerType):
        parser.set_attribute(name, enum_attribute(form.definition, name, "s32"), register.span)
    elif not form.name.endswith("block_scale"):
        message = f"{name} must be given, since {register.type} does not say what it holds"
        parser.fail("missing-attribute", register.span, message)
