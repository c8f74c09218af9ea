"""Prints an op, and holds the pieces from which formats and hand-written printers do so."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from mlir_ir.model.attributes import (
    ArrayAttr,
    Attribute,
    DenseArrayAttr,
    DialectAttr,
    DictionaryAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    TypeAttr,
    bare_or_quoted,
    dictionary_text,
    integers,
    quoted,
)
from mlir_ir.model.definitions import Field, OpDef
from mlir_ir.model.draft import Draft, Ref, RegionDraft
from mlir_ir.model.term import Term
from mlir_ir.model.types import I32, FunctionType, Type, type_name
from mlir_ir.ods.groups import (
    ALL,
    ALL_RESULTS,
    OPERAND_SEGMENTS,
    RESULT_SEGMENTS,
    grouped,
    segment_names,
    split,
)
from mlir_ir.ods.hooks import UnprintableError, prints
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.term_format import unqualified

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import Variable

A = TypeVar("A", bound=Attribute)
T = TypeVar("T")

# Gives a term's spelling where it differs from the canonical one, such as its alias; else None.
Speller = Callable[[Term], str | None]
Part = str | int | Term | Ref | Iterable["Part"]


class OpPrinter:
    """Collects the text that follows an op's name.

    Nothing adds spaces for the caller, except the methods for optional pieces, which write their
    own leading space. So a `@prints` hook starts with a space, and a directive does not.
    """

    def __init__(self, draft: Draft, definition: OpDef, speller: Speller | None = None) -> None:
        self.draft = draft
        self.definition = definition
        self.parts: list[str] = []
        # The attributes that the syntax has shown or implies, which `attr_dict` leaves out.
        self.elided = {*segment_names(definition)}
        self.elided.update(field.sizes for field in definition.operands if field.sizes)
        self.has_dictionary = False
        self._speller = speller

    def operands(self, group: str) -> Sequence[Ref]:
        return self.all_operands() if group == ALL else self.draft.operands.get(group, ())

    def operand(self, group: str) -> Ref:
        return self.draft.operands[group][0]

    def all_operands(self) -> list[Ref]:
        groups = self.draft.operands
        names = [field.name for field in self.definition.operands]
        if ALL in groups or not names:
            names = list(groups)
        return [ref for name in names for ref in groups.get(name, ())]

    def nested(self, group: str, items: Sequence[T]) -> list[Sequence[T]]:
        """The operands or types of a group that is a list of lists, in their lists."""
        field = next(field for field in self.definition.operands if field.name == group)
        sizes = integers(self.draft.attributes.get(field.sizes)) or ()
        if sum(sizes) != len(items):
            raise UnprintableError
        return split(items, sizes)

    def types(self, group: str) -> Sequence[Type]:
        """The types of an operand group or a result group."""
        if group == ALL_RESULTS:
            return self.draft.results
        if any(field.name == group for field in self.definition.results):
            sizes = integers(self.draft.attributes.get(RESULT_SEGMENTS))
            return self._group(self.definition.results, self.draft.results, group, sizes)
        return [ref.type for ref in self.operands(group)]

    def regions(self, group: str) -> Sequence[RegionDraft]:
        return self._group(self.definition.regions, self.draft.regions, group)

    def successors(self, group: str) -> Sequence[str]:
        return self._group(self.definition.successors, self.draft.successors, group)

    def attr(self, name: str, kind: type[A]) -> A | None:
        """An attribute that the caller will show, and that `attr_dict` therefore leaves out."""
        found = self.draft.attributes.get(name)
        if found is not None and not isinstance(found, kind):
            raise UnprintableError
        self.elided.add(name)
        return found

    def get(self, variable: Variable) -> Any:
        """A directive's argument: an attribute or None, or a list for the other kinds."""
        if variable.kind == "attribute":
            return self.draft.attributes.get(variable.name)
        return getattr(self, variable.kind)(variable.name)

    def write(self, *parts: Part) -> None:
        """Writes text, numbers, values, types and attributes. A list gets commas between items."""
        self.parts.extend(map(self.spelt, parts))

    def spelt(self, part: Part) -> str:
        """What `write` would write."""
        if isinstance(part, (str, int)):
            return str(part)
        if isinstance(part, Ref):
            return part.name
        if not isinstance(part, Term):
            return ", ".join(map(self.spelt, part))
        if self._speller and (spelling := self._speller(part)):
            return spelling
        if isinstance(part, TypeAttr):
            return self.spelt(part.value)
        if isinstance(part, FunctionType):
            return f"({self.spelt(part.inputs)}) -> {self._result_list(part.results)}"
        if isinstance(part, ArrayAttr):
            return f"[{', '.join(map(self._array_element, part.values))}]"
        if isinstance(part, DictionaryAttr):
            return dictionary_text(part.entries, self.spelt)
        return part.text

    def stripped(self, term: Term) -> None:
        """A dialect's term without its `#dialect.mnemonic`, where the rest can stand alone."""
        name = term.name if isinstance(term, DialectAttr) else type_name(term)
        self.write(unqualified(name, self.spelt(term)))

    def without_type(self, attribute: Attribute) -> None:
        """An attribute without its `: type`, for syntax that fixes the type."""
        text, type_ = self.spelt(attribute), getattr(attribute, "type", None)
        self.write(text.removesuffix(f" : {type_}"))

    def symbol_name(self, attribute: str = "sym_name") -> None:
        if name := self.attr(attribute, StringAttr):
            self.write("@", bare_or_quoted(name.value))

    def argument(self, argument: Ref) -> None:
        self.write(argument.declared(self.spelt(argument.type)))

    def arguments(self, arguments: Iterable[Ref]) -> None:
        """`%a: i32, %b: f32`, without brackets."""
        self.write(each.declared(self.spelt(each.type)) for each in arguments)

    def result_types(self, types: Sequence[Type]) -> None:
        """What follows an arrow: one type, or any number in parentheses."""
        self.write(self._result_list(types))

    def optional_arrow_types(self, types: Sequence[Type]) -> None:
        if types:
            self.write(" -> ", self._result_list(types))

    def functional_type(self, inputs: Iterable[Type], results: Sequence[Type]) -> None:
        self.write("(", inputs, ") -> ", self._result_list(results))

    def successor_with_operands(self, label: str, operands: Sequence[Ref]) -> None:
        self.write(label)
        if operands:
            self.write("(", operands, " : ", [ref.type for ref in operands], ")")

    def region(self, region: RegionDraft, label: bool = True) -> None:
        """`label` is False when the op's own syntax has declared the entry block's arguments."""
        self.write("{\n")
        if label and region.arguments:
            self.write(_entry_label(region), "(")
            self.arguments(region.arguments)
            self.write("):\n")
        self.write(*(f"{line}\n" for line in region.lines), "}")

    def attr_dict(self, elided: Collection[str] = ()) -> None:
        """The attributes that are not shown elsewhere, after a space; nothing if there are none."""
        self._optional_dictionary(" ", elided)

    def attr_dict_with_keyword(self, elided: Collection[str] = ()) -> None:
        self._optional_dictionary(" attributes ", elided)

    def dictionary(self, entries: Mapping[str, Attribute]) -> None:
        self.write(dictionary_text(entries, self.spelt))

    def _optional_dictionary(self, prefix: str, elided: Collection[str]) -> None:
        entries = {
            name: value
            for name, value in self.draft.attributes.items()
            if name not in self.elided and name not in elided
        }
        self.has_dictionary = True
        if entries:
            self.write(prefix, dictionary_text(entries, self.spelt))

    def _array_element(self, element: Attribute) -> str:
        if isinstance(element, IntegerAttr) and element.type.text == "i64":
            return str(element.value)
        if isinstance(element, FloatAttr) and element.type.text == "f64" and "." in element.literal:
            return element.literal
        return self.spelt(element)

    def _result_list(self, types: Sequence[Type]) -> str:
        bare = len(types) == 1 and not isinstance(types[0], FunctionType)
        return self.spelt(types) if bare else f"({self.spelt(types)})"

    def _group(
        self,
        fields: Sequence[Field],
        items: Sequence[T],
        name: str,
        sizes: Sequence[int] | None = None,
    ) -> Sequence[T]:
        groups = {ALL: items} if name == ALL else grouped(fields, items, sizes)
        if groups is None:
            raise UnprintableError
        return groups[name]


def print_op(
    draft: Draft,
    dialects: Dialects,
    result_names: Sequence[str] = (),
    generic: bool = False,
    speller: Speller | None = None,
    default_dialect: str = "",
) -> str:
    """An op in custom syntax where that can express it, and else in generic form.

    `result_names` are as they are declared, such as `%a` or `%pair:2`. An op of `default_dialect`
    loses its prefix. Later lines are indented relative to the first.
    """
    definition = dialects.op(draft.name) or OpDef(draft.name)
    head = f"{', '.join(result_names)} = " if result_names else ""
    if not generic:
        with suppress(UnprintableError):
            name = draft.name.removeprefix(f"{default_dialect}.")
            custom = _custom(OpPrinter(draft, definition, speller))
            return head + (draft.name if "." in name else name) + custom.rstrip(" ")
    return head + quoted(draft.name) + _generic(OpPrinter(draft, definition, speller))


def _custom(printer: OpPrinter) -> str:
    from mlir_ir.ods.format.printing import print_format  # It is built on this module.

    definition = printer.definition
    if hook := prints.one(definition):
        hook(printer)
    elif definition.format is not None and not definition.hand_written:
        print_format(printer)
    else:
        raise UnprintableError
    text = "".join(printer.parts)
    if _loses_something(printer, text):
        raise UnprintableError
    return text


def _loses_something(printer: OpPrinter, text: str) -> bool:
    """Some syntax has no place for an argument's location, or for discardable attributes."""
    draft = printer.draft
    if any(it.location not in text for region in draft.regions for it in region.arguments):
        return True
    unshown = () if printer.has_dictionary else draft.attributes.keys() - printer.elided
    return not all(printer.definition.attribute(name) for name in unshown)


def _generic(printer: OpPrinter) -> str:
    draft, operands = printer.draft, printer.all_operands()
    printer.write("(", operands, ")")
    if draft.successors:
        printer.write("[", draft.successors, "]")
    properties = draft.properties or _properties(printer)
    if properties:
        printer.write(" <", properties, ">")
    for index, region in enumerate(draft.regions):
        printer.write(", " if index else " (")
        printer.region(region._replace(lines=[*region.lines, *region.implied]))
    printer.write(")" if draft.regions else "")
    printer.attr_dict(properties.entries if isinstance(properties, DictionaryAttr) else ())
    printer.write(" : ")
    printer.functional_type([ref.type for ref in operands], draft.results)
    return "".join(printer.parts)


def _properties(printer: OpPrinter) -> DictionaryAttr | None:
    definition, attributes = printer.definition, printer.draft.attributes
    entries = {name: value for name, value in attributes.items() if definition.attribute(name)}
    for name in segment_names(definition):
        if name == OPERAND_SEGMENTS:
            sizes = [len(printer.operands(field.name)) for field in definition.operands]
        else:
            sizes = [len(printer.types(field.name)) for field in definition.results]
        entries[name] = DenseArrayAttr(I32, sizes)
    for field in definition.operands:
        if field.sizes:
            count = len(printer.operands(field.name))
            entries.setdefault(field.sizes, DenseArrayAttr(I32, [count] if count else []))
    return DictionaryAttr(entries) if entries else None


def _entry_label(region: RegionDraft) -> str:
    """A label that no later block has."""
    labels = (line.strip() for line in region.lines if line.lstrip().startswith("^"))
    taken = {label.partition(":")[0].partition("(")[0].strip() for label in labels}
    return next(f"^bb{n}" for n in range(len(taken) + 1) if f"^bb{n}" not in taken)
