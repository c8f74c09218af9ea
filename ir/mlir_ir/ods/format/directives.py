"""Connects a format's `custom<...>` directives to the hooks that read and print them."""

from collections.abc import Callable

from mlir_ir.findings import UnreadableError
from mlir_ir.model.definitions import OpDef
from mlir_ir.ods.format.elements import (
    Attr,
    AttrDict,
    CustomDirective,
    Element,
    FieldGroup,
    PropDict,
    Reference,
    Token,
)
from mlir_ir.ods.hooks import Hook
from mlir_ir.ods.parser.op import Variable
from mlir_ir.ods.registry import Dialects


def directive_hook(
    hooks: Hook[Callable[..., None]], definition: OpDef, directive: CustomDirective
) -> Callable[..., None] | None:
    dialect = definition.name.partition(".")[0]
    dialects: Dialects = definition.dialects
    own = dialects.hook(hooks, f"{dialect}.{directive.name}") if definition.hooks else None
    return own or dialects.hook(hooks, directive.name)


def variables_of(directive: CustomDirective) -> list[Variable]:
    return [_variable(argument) for argument in directive.arguments]


def _variable(argument: Element) -> Variable:
    match argument:
        case Reference(target):
            return _variable(target)
        case FieldGroup(kind, field):
            return Variable(kind, field.name)
        case Attr(field):
            return Variable("attribute", field.name)
        case AttrDict() | PropDict():
            return Variable("attr-dict", "")
        case Token(text):
            return Variable("literal", text)
    raise UnreadableError
