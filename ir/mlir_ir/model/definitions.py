"""What a dialect's table says about its ops, types, attributes and enums."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

# A "nested" group is a list of lists, whose sizes are in the attribute `Field.sizes`.
# An attribute is "optional" if it may be absent, which includes unit and default-valued ones.
Arity = Literal["one", "optional", "variadic", "nested"]

# The class of attribute that an op's field or a term's parameter holds.
Storage = Literal[
    "any",  # Any attribute, or one of an interface
    "unit",
    "bool",
    "integer",  # `value_type` is its type, if that is fixed; custom syntax then leaves it out
    "float",  # As "integer"
    "string",
    "symbol_name",  # A string that custom syntax writes as `@name`
    "symbol",  # A symbol reference, flat or nested
    "type",
    "array",
    "dense_array",  # `value_type` is the element; custom syntax may write it as `[1, 2]`
    "dictionary",
    "affine_map",
    "integer_set",
    "elements",
    "location",
    "int_enum",  # An integer of `value_type`, that custom syntax writes as a case of `enum`
    "dialect",  # The dialect attribute `term`; `enum` is set if it only wraps an enum
]

# What a term's parameter holds, and so how a format reads it.
ParameterKind = Literal[
    "integer",  # A bare number, held as an int
    "bool",  # `true` or `false`, held as a bool
    "float",  # A bare number, held as a float
    "string",  # A quoted string, held as a str
    "enum",  # A case of `enum`, held as its spelling or a frozenset of spellings
    "type",  # A type; if `term` is set, that one, whose `!dialect.mnemonic` may be left out
    "attribute",  # An attribute of class `storage`; if `term` is set, as for "type"
    "affine_map",  # A bare map, without `affine_map<>`
    "self_type",  # An attribute's `: type` suffix
    "unknown",  # Read by C++ that the table cannot describe
]


class TableGenSource(NamedTuple):
    """Where an imported table's entry was defined, and what its authors say of it.

    `file` is empty if it is outside the project.
    """

    summary: str
    description: str
    file: str
    line: int


class EnumDef:
    """`name` is "dialect.ClassName", and `cases` maps spellings to values, in declared order.

    In a bit enum a case may be zero, one bit or a group of bits. `separator` joins its flags
    when printed, such as "|" or ", ". `groups_first` prints a group instead of its members, and
    `quoted` puts a combination of several flags in quotes.
    """

    __slots__ = ("bits", "cases", "groups_first", "name", "quoted", "separator")

    def __init__(
        self,
        name: str,
        cases: Mapping[str, int],
        separator: str = "",
        groups_first: bool = False,
        quoted: bool = False,
    ) -> None:
        self.name = name
        self.cases = cases
        self.bits = bool(separator)
        self.separator = separator
        self.groups_first = groups_first
        self.quoted = quoted

    def value(self, spellings: Iterable[str]) -> int:
        """The number of one case, or of several flags together."""
        value = 0
        for spelling in spellings:
            value |= self.cases[spelling]
        return value

    def flags(self, value: int) -> frozenset[str]:
        """The single-bit cases that are set in a value. This is how a bit enum is held."""
        cases = self.cases.items()
        return frozenset(name for name, bit in cases if bit & value and bit.bit_count() == 1)

    def spelling(self, value: int) -> str | None:
        """A value as upstream prints it, without quotes; None if it is not in the enum."""
        if not self.bits or not value:
            return next((name for name, each in self.cases.items() if each == value), None)
        cases = list(self.cases.items())
        groups = [case for case in reversed(cases) if case[1].bit_count() > 1]
        singles = [case for case in cases if case[1].bit_count() == 1]
        names = []
        for name, bits in groups + singles if self.groups_first else singles:
            if value & bits == bits:
                names.append(name)
                value &= ~bits
        return None if value else self.separator.join(names)


class Field(NamedTuple):
    """A named operand, result, attribute, region or successor.

    An unnamed one is called by its position, as "#0" or, for a result, "#r0". A property is listed
    as an attribute.
    `facts` is the table's own entry, which fields with the same constraint share. Its "is" key
    holds the predicate, which `mlir_ir.ods.constraints` tests and words. The rest is unpacked here.
    """

    name: str
    arity: Arity
    facts: Mapping[str, Any]
    sizes: str = ""
    # The spelling of the only type that an operand or result can have, if there is just one.
    buildable: str | None = None
    # The one dialect type or attribute that the field holds, such as "gpu.address_space". Unless
    # it is `qualified(...)`, a format lets the `!dialect.mnemonic` or `#dialect.mnemonic` go.
    term: str | None = None
    storage: Storage = "any"
    # The spelling of an attribute's fixed type, such as "i32".
    value_type: str | None = None
    enum: EnumDef | None = None
    # The spelling of the attribute that an absent one stands for, if there is one and it is known.
    default: str | None = None
    # How a format reads a property, which the generic form holds as an attribute of `storage`:
    # "plain" is the bare value (a number, `true`, a string, an enum's case, `[1, 2]`), "named" is
    # an enum as `keyword<case>` with `facts["keyword"]`, and "unknown" is C++. Empty otherwise.
    property: Literal["", "plain", "named", "unknown"] = ""


class Parameter(NamedTuple):
    """A parameter of a dialect's type or attribute. If `many`, it is a comma-separated list.

    `default` is the value of an absent one, held as its kind says; for a type or an attribute it
    is the spelling. It is None if there is none or it is not known. `facts` is as for `Field`.
    """

    name: str
    kind: ParameterKind
    facts: Mapping[str, Any]
    many: bool = False
    optional: bool = False
    default: Any = None
    term: str | None = None
    storage: Storage = "any"
    # For an integer, its C++ width and sign, such as "ui32" or "si64", if it has one.
    value_type: str | None = None
    enum: EnumDef | None = None


class TermDef:
    """A dialect's type or attribute. `name` is "dialect.mnemonic".

    `format` is the `assemblyFormat` of what follows the mnemonic. With none, the term is the bare
    mnemonic, unless it is `hand_written`. `traits` holds traits and interfaces by their C++ names
    without namespace, such as ShapedType, TypedAttr and MemRefElementTypeInterface.
    """

    def __init__(self, name: str, is_type: bool) -> None:
        self.name = name
        self.is_type = is_type
        self.mnemonic = name.partition(".")[2]
        self.parameters: Sequence[Parameter] = ()
        self.format: str | None = None
        self.hand_written = False
        self.traits: frozenset[str] = frozenset()
        # Set if the attribute only wraps an enum, in its one parameter.
        self.enum: EnumDef | None = None
        # Whether upstream checks more in C++.
        self.has_verifier = False
        # As for `OpDef`.
        self.hooks: dict[object, Sequence[Any]] = {}
        self.original: TermDef | None = None
        self.source: TableGenSource | None = None
        # The `Dialects` that it came from.
        self.dialects: Any = None


class OpDef:
    """`traits` holds traits and interfaces by their C++ names, without namespace.

    Those that the analysis reads are IsTerminator, NoTerminator, SingleBlock, NoRegionArguments,
    IsIsolatedFromAbove, HasOnlyGraphRegion, RegionKindInterface, SymbolTable, SymbolOpInterface,
    ConstantLike and Pure. Segment sizes are AttrSizedOperandSegments, AttrSizedResultSegments,
    SameVariadicOperandSize and SameVariadicResultSize.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        self.operands: Sequence[Field] = ()
        self.results: Sequence[Field] = ()
        self.attributes: Sequence[Field] = ()
        self.regions: Sequence[Field] = ()
        self.successors: Sequence[Field] = ()
        self.traits: frozenset[str] = frozenset()
        # The `assemblyFormat`; `hand_written` means that upstream has C++ syntax instead.
        self.format: str | None = None
        self.hand_written = False
        # Whether the format's `attr-dict` refuses the op's own attributes.
        self.strict_properties = False
        # The ops that may directly contain this one; empty means any.
        self.parents: Sequence[str] = ()
        # The ops of which one must be around it, at any distance.
        self.ancestors: Sequence[str] = ()
        # The terminator that custom syntax may leave out of the op's regions.
        self.implicit_terminator: str | None = None
        # The dialect whose ops may be named without a prefix in the op's regions.
        self.default_dialect = ""
        # What must hold between the fields' types, for `ods.declared` and `ods.inference`.
        self.relations: Sequence[Any] = ()
        # Whether upstream checks more in C++, and whether it works out the result types there.
        self.has_verifier = False
        self.infers_types = False
        # The functions of each `ods.hooks.Hook` that hold for the op in its release.
        self.hooks: dict[object, Sequence[Any]] = {}
        # Whether its dialect has written rules for it, beyond those that all dialects share.
        self.has_own_rules = False
        # The bundled op that its hooks were written for, if an imported table has changed it.
        self.original: OpDef | None = None
        self.source: TableGenSource | None = None
        # Whether it is from a project's table.
        self.imported = False
        # The `Dialects` that it came from.
        self.dialects: Any = None
        # What `ods.declared` and `ods.inference` have prepared for the op.
        self.checks: Any = None
        self.inference: Any = None

    def attribute(self, name: str) -> Field | None:
        return next((field for field in self.attributes if field.name == name), None)
