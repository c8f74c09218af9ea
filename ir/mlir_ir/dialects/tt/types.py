"""Pointers and tensor descriptors."""

from mlir_ir.dialects.shared.triton.descriptors import descriptor_reader
from mlir_ir.dialects.shared.triton.types import POINTER
from mlir_ir.findings import ParseError, misspelt
from mlir_ir.model.types import DialectType, OpaqueType, Type, bit_width
from mlir_ir.ods.hooks import parses_type
from mlir_ir.ods.parser.terms import TermParser

_SPACES = ("global", "descriptor", "constant")

parses_type("tt.tensordesc")(descriptor_reader("tt.tensordesc"))


@parses_type(POINTER)
def parse_pointer(parser: TermParser) -> Type:
    parser.expect("<")
    start, pointee, space = parser.start, parser.type(), _SPACES[0]
    # Older releases have pointers to tensors and to pointers, so this is a matter of syntax.
    if not bit_width(pointee) and not isinstance(pointee, OpaqueType):
        message = f"a pointer points to an integer or a float, not to {pointee}"
        parser.fail("syntax-error", parser.since(start), message)
    if parser.accept(","):
        span, space = parser.span, parser.string()
        if space not in _SPACES:
            message = f'there is no address space "{space}"'
            finding = misspelt("unknown-keyword", span, message, space, _SPACES)
            raise ParseError(finding._replace(fix=None))
    parser.expect(">")
    suffix = "" if space == _SPACES[0] else f', "{space}"'
    params = {"pointeeType": pointee, "addressSpace": space}
    return DialectType(POINTER, f"!{POINTER}<{pointee}{suffix}>", params)
