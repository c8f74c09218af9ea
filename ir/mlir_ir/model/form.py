"""An op without its value names: all that can be known from its own text.

Forms are shared by every op with the same text, and never change once read. Spans are offsets in
that text, where each value name is a bare `%`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeVar

from mlir_ir.findings import Finding, Span
from mlir_ir.model.attributes import Attribute, TypeAttr
from mlir_ir.model.definitions import OpDef
from mlir_ir.model.term import Term
from mlir_ir.model.types import UNKNOWN, Type

A = TypeVar("A", bound=Attribute)
_EMPTY: Final[dict[str, Any]] = {}


class Typed:
    """A type and where it is written. An inferred type has the span of the op's name."""

    __slots__ = ("span", "type")

    def __init__(self, type_: Type, span: Span) -> None:
        self.type = type_
        self.span = span


class Operand(Typed):
    """A use of the op's `slot`-th name, at `span`, with the type that the op's syntax gives it.

    `number` is the N of `%name#N`. `type_span` is None when the type is not written.
    """

    __slots__ = ("number", "slot", "type_span")

    def __init__(self, slot: int, span: Span, number: int = 0) -> None:
        self.type = UNKNOWN
        self.span = span
        self.slot = slot
        self.number = number
        self.type_span: Span | None = None


class Argument(Typed):
    """A block argument that the op's `slot`-th name declares, at `span`."""

    __slots__ = ("location", "slot")

    def __init__(self, slot: int, span: Span, type_: Type = UNKNOWN) -> None:
        self.type = type_
        self.span = span
        self.slot = slot
        self.location: Span | None = None


class ResultName:
    """One name before the `=`, which stands for `count` results."""

    __slots__ = ("count", "span")

    def __init__(self, span: Span, count: int) -> None:
        self.span = span
        self.count = count


class Successor:
    """A branch target. `operands` are the values passed to it, or None if that is not known."""

    __slots__ = ("label", "operands", "span")

    def __init__(self, label: str, span: Span) -> None:
        self.label = label
        self.span = span
        self.operands: Sequence[Operand] | None = None


class RegionHeader:
    """A region as its op's text declares it.

    `hole` says which of the op's bodies holds its ops. It is None for `{}`, for a region that is
    left out, and for one whose ops cannot be seen, which is `opaque`.
    """

    __slots__ = ("arguments", "hole", "opaque", "reuses_names", "span")

    def __init__(
        self, hole: int | None, span: Span, arguments: Sequence[Argument] = (), opaque: bool = False
    ) -> None:
        self.hole = hole
        self.span = span
        self.arguments = arguments
        self.opaque = opaque
        # Whether it calls its arguments by the names of its op's operands, without declaring them.
        self.reuses_names = False


class Form:
    """`operands`, `results`, `regions` and `successors` are in the order of the generic form.

    `understood` is False for an op that is unknown or could not be read: it has its names, and
    `definition` if there is one, but no groups. `valid` means that it is understood and meets its
    declared constraints and its local rules.
    """

    __slots__ = (
        "aliases",
        "attribute_spans",
        "attributes",
        "definition",
        "dialects",
        "findings",
        "formerly",
        "generic",
        "hooked",
        "location",
        "loose",
        "name",
        "operand_groups",
        "operands",
        "properties",
        "regions",
        "release",
        "result_groups",
        "result_names",
        "results",
        "runs_on",
        "span",
        "successors",
        "text",
        "understood",
        "valid",
    )

    def __init__(self, text: str, dialects: Any, release: str) -> None:
        self.text = text
        # The `Dialects` of the release whose reading this is.
        self.dialects = dialects
        self.release = release
        # Whether hand-written rules hold: not if it uses what an imported table has changed.
        self.hooked = True
        self.name = ""
        self.span: Span = (0, 0)
        # Where the trailing `loc(...)` of an understood op is.
        self.location: Span | None = None
        self.definition: OpDef | None = None
        self.generic = self.understood = self.valid = False
        self.result_names: Sequence[ResultName] = ()
        self.operands: Sequence[Operand] = ()
        self.results: Sequence[Typed] = ()
        self.regions: Sequence[RegionHeader] = ()
        self.successors: Sequence[Successor] = ()
        self.operand_groups: dict[str, Sequence[Operand]] = {}
        self.result_groups: dict[str, Sequence[Typed]] = {}
        self.attributes: dict[str, Attribute] = {}
        self.attribute_spans: dict[str, Span] = {}
        # The `<...>` of a generic op with no definition. Its entries are in `attributes` too.
        self.properties: Attribute | None = None
        # Names that may be either uses or declarations, since the op's syntax is not known.
        self.loose: Sequence[Operand] = ()
        # Whether the text goes on after the op's end, with what may be further ops.
        self.runs_on = False
        # The aliases that the text names, with what they stood for; None if undefined.
        self.aliases: Mapping[str, Term | None] = _EMPTY
        self.findings: Sequence[Finding] = ()
        # An older release's reading of an op that the pinned one rejects.
        self.formerly: Form | None = None

    def relocated(self, text: str, aliases: Mapping[str, Term | None]) -> "Form":
        """The form of a text that differs from this valid one only in its trailing location."""
        assert self.location
        form = Form(text, self.dialects, self.release)
        form.location, form.aliases = (self.location[0], len(text)), aliases
        form.name, form.span, form.definition = self.name, self.span, self.definition
        form.hooked, form.generic = self.hooked, self.generic
        form.understood, form.valid = self.understood, self.valid
        form.result_names, form.results = self.result_names, self.results
        form.operands, form.regions, form.successors = self.operands, self.regions, self.successors
        form.operand_groups, form.result_groups = self.operand_groups, self.result_groups
        form.attributes, form.attribute_spans = self.attributes, self.attribute_spans
        form.properties, form.loose = self.properties, self.loose
        return form

    def finish(self) -> None:
        """Once it is read, and so will not change, a form shares its empty dictionaries."""
        self.operand_groups = self.operand_groups or _EMPTY
        self.result_groups = self.result_groups or _EMPTY
        self.attributes = self.attributes or _EMPTY
        self.attribute_spans = self.attribute_spans or _EMPTY
        self.aliases = self.aliases or _EMPTY

    def operand(self, name: str) -> Operand:
        return self.operand_groups[name][0]

    def optional_operand(self, name: str) -> Operand | None:
        group = self.operand_groups.get(name)
        return group[0] if group else None

    def group(self, name: str) -> Sequence[Operand]:
        """The operands of a variadic group."""
        return self.operand_groups.get(name, ())

    @property
    def result(self) -> Typed:
        return self.results[0]

    def attr(self, name: str, kind: type[A]) -> A | None:
        """An attribute, if it is present and of that class."""
        found = self.attributes.get(name)
        return found if isinstance(found, kind) else None

    def type_attr(self, name: str) -> Type:
        """The type that an attribute holds, which is unknown if it holds none."""
        found = self.attr(name, TypeAttr)
        return found.value if found else UNKNOWN

    def at(self, name: str) -> Span | None:
        """Where an attribute's value is written, as a finding's place."""
        return self.attribute_spans.get(name)

    def discardable(self) -> dict[str, Attribute]:
        """The attributes that the op's definition does not name."""
        definition, given = self.definition, self.attributes.items()
        return {name: it for name, it in given if not (definition and definition.attribute(name))}

    def has_trait(self, trait: str) -> bool:
        return self.definition is not None and trait in self.definition.traits


def type_span(value: Typed) -> Span:
    """Where an operand's or a result's type is written, or failing that the operand."""
    return (value.type_span if isinstance(value, Operand) else None) or value.span


def written_types(operands: Sequence[Operand]) -> list[Typed]:
    return [Typed(operand.type, type_span(operand)) for operand in operands]
