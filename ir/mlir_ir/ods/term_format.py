"""Builds a dialect's types and attributes from their parameters, spelt as their formats say.

Use `make_attribute(dialects, "gpu.dim", value="x")`. A hook for hand-written syntax can spell its
term with `qualified` and a nested one with `stripped`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import DenseArrayAttr, DialectAttr, bare_or_quoted, quoted
from mlir_ir.model.definitions import Parameter, TermDef
from mlir_ir.model.floats import Float
from mlir_ir.model.term import Term
from mlir_ir.model.types import NONE, DialectType, Type
from mlir_ir.ods.format.tokens import is_tight, spacing_after
from mlir_ir.ods.term_grammar import (
    SPACES,
    Element,
    OptionalGroup,
    ParameterList,
    ParameterUse,
    elements_of,
)

if TYPE_CHECKING:
    from mlir_ir.ods.registry import Dialects


def make_attribute(dialects: Dialects, name: str, /, **params: Any) -> DialectAttr:
    """An attribute that has a format. Parameters left out take their defaults.

    An enum is its spelling, and a bit enum any collection of spellings.
    """
    definition = dialects.attribute(name)
    if definition is None or elements_of(definition) is None:
        raise ValueError(f"#{name} has no format from which to spell it")
    if unknown := params.keys() - {each.name for each in definition.parameters}:
        raise ValueError(f"#{name} has no parameter {min(unknown)}")
    return cast(DialectAttr, build(dialects, definition, params))


def build(dialects: Dialects, definition: TermDef, given: Mapping[str, Any]) -> Term:
    """The term with these parameters. Its definition must have a format that can be read."""
    params, written, exact, self_type = {}, set(), True, None
    for parameter in definition.parameters:
        name, default = parameter.name, _default(dialects, parameter)
        value = params[name] = _held(parameter, given[name]) if name in given else default
        if parameter.kind == "self_type":
            self_type = params[name] = value or NONE
        elif value is None:
            params[name] = default
        elif default is None or repr(value) != repr(default):
            written.add(name)
            # Where the default is not known, a zero may well be it.
            exact = exact and (bool(value) or default is not None or not parameter.optional)
    printer = _Printer(params, written)
    printer.sequence(elements_of(definition) or ())
    text = qualified(f"{'!' if definition.is_type else '#'}{definition.name}", printer.text)
    term: Term
    if definition.is_type:
        term = DialectType(definition.name, text, params)
    else:
        suffix = f" : {self_type}" if self_type and self_type is not NONE else ""
        type_ = self_type or (params.get("type") if "TypedAttr" in definition.traits else None)
        term = DialectAttr(definition.name, text + suffix, params, cast(Type | None, type_))
    term.exact &= exact
    return term


def qualified(name: str, body: str) -> str:
    """The full spelling of "#gpu.dim" or "!llvm.ptr" with what follows its mnemonic."""
    if not body or (body[0] == "<" and body[-1] == ">"):
        return name + body
    dialect, _, mnemonic = name.partition(".")
    return f"{dialect}<{mnemonic}{body}>"


def stripped(term: Term) -> str:
    """A term as a format spells it where its kind is implied: `<1>`, `global` or `[1, 2]`."""
    text = term.text
    if isinstance(term, DenseArrayAttr):
        return f"[{text[:-1].partition(': ')[2]}]"
    return unqualified(getattr(term, "name", ""), text) if text[-1] == ">" else text


def unqualified(name: str, text: str) -> str:
    """A spelling without its `#name` or `!name`, where the rest can stand alone."""
    if name and text.startswith(f"{name}<", 1):
        return text[len(name) + 1 :]
    if name and text.startswith(name.replace(".", "<", 1), 1):
        return text[len(name) + 1 : -1].lstrip() or text
    return text


def _default(dialects: Dialects, parameter: Parameter) -> Any:
    default = parameter.default
    if default is None:
        return () if parameter.many and parameter.optional else None
    if parameter.kind not in ("type", "attribute", "self_type") or parameter.many:
        return _held(parameter, default)
    from mlir_ir.ods.spelling import attribute_from, type_from  # The parser imports this module.

    return (attribute_from if parameter.kind == "attribute" else type_from)(default, dialects)


def _held(parameter: Parameter, value: Any) -> Any:
    if value is None:
        return None
    if parameter.many:
        return tuple(value)
    if (enum := parameter.enum) and enum.bits and parameter.kind == "enum":
        return enum.flags(enum.value([value] if isinstance(value, str) else value))
    return value


def _spelt(value: Any, element: ParameterUse) -> str:
    parameter = element.parameter
    if parameter.kind == "enum" and (enum := parameter.enum):
        if not enum.bits:
            return bare_or_quoted(value)
        return enum.spelling(enum.value(value)) or ""
    if parameter.kind == "affine_map" and isinstance(value, AffineMapAttr):
        return value.text[len("affine_map<") : -1]
    if isinstance(value, Term):
        implied = parameter.term or parameter.storage == "dense_array"
        return stripped(value) if implied and not element.qualified else value.text
    if isinstance(value, Float):
        return value.literal
    return quoted(value) if isinstance(value, str) else str(value).lower()


class _Printer:
    """Spaces tokens as MLIR does, so that canonical text reads like that of its tools."""

    def __init__(self, params: Mapping[str, Any], written: set[str]) -> None:
        self.params = params
        self.written = written
        self.text = ""
        self.spaced, self.after_mark = True, False

    def sequence(self, elements: Sequence[Element]) -> None:
        for element in elements:
            if isinstance(element, str):
                self.literal(element)
            elif isinstance(element, ParameterUse):
                self.value(element)
            elif isinstance(element, ParameterList):
                self.values(element)
            else:
                self.choice(element)

    def literal(self, token: str) -> None:
        if token in SPACES:
            self.text += " " * bool(token)
            self.spaced, self.after_mark = False, True
            return
        self.text += " " * (self.spaced and not is_tight(token, self.after_mark)) + token
        self.spaced, self.after_mark = spacing_after(token)

    def value(self, element: ParameterUse) -> None:
        value = self.params[element.parameter.name]
        if value is not None:
            items = value if element.parameter.many else (value,)
            self.text += " " * (self.spaced or not self.after_mark)
            self.text += ", ".join(_spelt(item, element) for item in items)
            self.spaced, self.after_mark = True, False

    def values(self, element: ParameterList) -> None:
        shown = [
            each
            for each in element.values
            if each.parameter.name in self.written
            or (not element.keyed and self.params[each.parameter.name] not in (None, ()))
        ]
        for position, each in enumerate(shown):
            if position:
                self.literal(",")
            if element.keyed:
                self.literal(each.parameter.name)
                self.literal("=")
            self.value(each)

    def choice(self, element: OptionalGroup) -> None:
        present = any(each.parameter.name in self.written for each in element.anchor)
        self.sequence(element.then if present == element.anchored else element.otherwise)
