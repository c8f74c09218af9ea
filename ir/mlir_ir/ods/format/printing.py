"""Prints an op from its format's elements, with the spacing that MLIR gives them."""

from collections.abc import Sequence
from typing import Any

from mlir_ir.findings import UnreadableError
from mlir_ir.model.attributes import Attribute
from mlir_ir.ods.format.attribute_printing import print_attribute
from mlir_ir.ods.format.directives import directive_hook, variables_of
from mlir_ir.ods.format.elements import (
    Attr,
    AttrDict,
    Choice,
    Clauses,
    CustomDirective,
    Element,
    FieldGroup,
    FunctionalType,
    PropDict,
    Reference,
    Space,
    Token,
    implied_unit,
    lone_unit,
    walk,
)
from mlir_ir.ods.format.grammar import elements_of
from mlir_ir.ods.format.tokens import is_tight, spacing_after
from mlir_ir.ods.hooks import UnprintableError, prints_directive
from mlir_ir.ods.printer import OpPrinter


def print_format(printer: OpPrinter) -> None:
    try:
        elements = elements_of(printer.definition)
    except UnreadableError:
        raise UnprintableError from None
    writer = _Writer(printer, elements)
    writer.write(elements, shown=True)
    writer.write_dictionaries()


class _Writer:
    """Spacing depends on the elements before, shown or not, as it does in MLIR."""

    def __init__(self, printer: OpPrinter, elements: Sequence[Element]) -> None:
        self.printer = printer
        self.attributes = printer.draft.attributes
        self.spelt = {each.field.name for each in walk(elements) if isinstance(each, Attr)}
        self.wants_space, self.after_mark = True, False
        # Dictionaries come last, since they take every attribute that nothing else has shown.
        self.dictionaries: list[tuple[int, AttrDict | PropDict]] = []

    def write(self, elements: Sequence[Element], shown: bool) -> None:
        for element in elements:
            match element:
                case Token(text):
                    self.token(text, shown)
                case Space(text):
                    self.space(text, shown)
                case Choice():
                    self.choice(element, shown)
                case Clauses():
                    self.clauses(element, shown)
                case AttrDict() | PropDict():
                    self.dictionaries.append((len(self.printer.parts), element))
                    self.printer.write("")
                    self.after_mark = False
                case _:
                    if shown:
                        self.spaced(element)
                    elif isinstance(element, (FieldGroup, CustomDirective)) and self.has_group(
                        element
                    ):
                        raise UnprintableError
                    self.wants_space, self.after_mark = True, False

    def token(self, text: str, shown: bool) -> None:
        if shown:
            self.append(text, self.wants_space and not is_tight(text, self.after_mark))
        self.wants_space, self.after_mark = spacing_after(text)

    def space(self, text: str, shown: bool) -> None:
        if shown and text:
            self.printer.write(text)
        if text != "\n":
            self.wants_space, self.after_mark = False, not text

    def append(self, text: str, space: bool) -> None:
        last = next((part for part in reversed(self.printer.parts) if part), "")
        if last.endswith((" ", "\n")):
            text = text.lstrip(" ")
        # A word that came first with no space would become part of the op's name.
        elif text and text[0] not in " \n" and (space or (not last and text[0].isalnum())):
            text = f" {text}"
        self.printer.write(text)

    def spaced(self, element: Element) -> None:
        parts = self.printer.parts
        start = len(parts)
        self.contents(element)
        text = "".join(parts[start:])
        del parts[start:]
        self.append(text, self.wants_space or not self.after_mark)

    def contents(self, element: Element) -> None:
        printer = self.printer
        match element:
            case Attr():
                print_attribute(printer, element)
            case FieldGroup():
                self.group(element)
            case FunctionalType(inputs, results):
                printer.functional_type(self.items(inputs), self.items(results))
            case CustomDirective():
                hook = directive_hook(prints_directive, printer.definition, element)
                if hook is None:
                    raise UnprintableError
                hook(printer, *variables_of(element))
                printer.elided.update(
                    it.field.name for it in walk([element]) if isinstance(it, Attr)
                )

    def group(self, group: FieldGroup) -> None:
        printer, field, items = self.printer, group.field, self.items(group)
        if len(items) != 1 and (field.arity == "one" or (items and field.arity == "optional")):
            raise UnprintableError
        if field.arity == "nested":
            printer.write(f"({printer.spelt(each)})" for each in printer.nested(field.name, items))
        elif group.kind == "regions":
            for index, region in enumerate(items):
                printer.write(", " if index else "")
                printer.region(region)
        elif group.kind != "types":
            printer.write(items)
        elif field.arity == "one" and field.term and not group.qualified:
            printer.stripped(items[0])
        elif items or field.arity == "optional":
            printer.write(items)
        else:
            raise UnprintableError  # A list of types is never empty.

    def items(self, group: FieldGroup) -> Sequence[Any]:
        items: Sequence[Any] = getattr(self.printer, group.kind)(group.field.name)
        return items

    def choice(self, choice: Choice, shown: bool) -> None:
        unit, anchored = implied_unit(choice), self.is_set(choice.anchor)
        then = anchored != choice.inverted
        if shown and (unit or not anchored) and isinstance(choice.anchor, Attr):
            self.printer.elided.add(choice.anchor.field.name)
        self.write([each for each in choice.then if each is not unit], shown and then)
        self.write([each for each in choice.otherwise if each is not unit], shown and not then)

    def clauses(self, element: Clauses, shown: bool) -> None:
        first = True
        for keyword, clause in element.clauses.items():
            present = shown and any(map(self.is_set, walk(clause)))
            if present and element.separator and not first:
                self.token(element.separator, shown=True)
            first = first and not present
            self.wants_space = True
            self.token(keyword, present)
            if not (unit := lone_unit(clause)):
                self.write(clause, present)
            elif present:
                self.printer.elided.add(unit.field.name)

    def is_set(self, element: Element) -> bool:
        match element:
            case Attr(field):
                value = self.attributes.get(field.name)
                return value is not None and value.text != field.default
            case FieldGroup(kind="regions"):
                return any(region.arguments or region.lines for region in self.items(element))
            case FieldGroup():
                return bool(self.items(element))
            case FunctionalType(inputs, _):
                return self.is_set(inputs)
            case CustomDirective(_, arguments):
                return any(self.is_set(it) for it in arguments if not isinstance(it, Reference))
        return False

    def has_group(self, element: FieldGroup | CustomDirective) -> bool:
        """Whether leaving an element out would lose something that no dictionary can hold."""
        return any(isinstance(each, FieldGroup) and self.is_set(each) for each in walk([element]))

    def write_dictionaries(self) -> None:
        printer = self.printer
        for index, element in sorted(self.dictionaries, key=lambda it: isinstance(it[1], AttrDict)):
            start = len(printer.parts)
            if isinstance(element, PropDict):
                self.properties()
            elif element.keyword:
                printer.attr_dict_with_keyword(self.refused())
            else:
                printer.attr_dict(self.refused())
            text = "".join(printer.parts[start:])
            del printer.parts[start:]
            spaced = "".join(printer.parts[:index]).endswith(" ")
            printer.parts[index] = text.lstrip(" ") if spaced else text

    def refused(self) -> list[str]:
        """The attributes that `attr-dict` may not hold. Only a default can go unshown."""
        definition = self.printer.definition
        fields = definition.attributes if definition.strict_properties else ()
        if any(self.is_set(Attr(it)) and it.name not in self.printer.elided for it in fields):
            raise UnprintableError
        return [field.name for field in fields]

    def properties(self) -> None:
        printer = self.printer
        entries: dict[str, Attribute] = {
            name: value
            for name, value in self.attributes.items()
            if printer.definition.attribute(name) and name not in self.spelt | printer.elided
        }
        if entries:
            printer.write(" <")
            printer.dictionary(entries)
            printer.write(">")
            printer.elided.update(entries)
