"""What a dialect's table says about one of its ops."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

# A "nested" group is a list of lists, whose sizes are in the attribute `Field.sizes`.
Arity = Literal["one", "optional", "variadic", "nested"]


class Field(NamedTuple):
    """A named operand, result, attribute, region or successor. `facts` is its constraint."""

    name: str
    arity: Arity
    facts: Mapping[str, Any]
    sizes: str = ""


class OpDef:
    """`traits` holds traits and interfaces by their C++ names, without namespace.

    Those that the analysis reads are IsTerminator, NoTerminator, SingleBlock, NoRegionArguments,
    IsIsolatedFromAbove, HasOnlyGraphRegion, RegionKindInterface, SymbolTable, SymbolOpInterface,
    ConstantLike and Pure.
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
        # The ops that may directly contain this one; empty means any.
        self.parents: Sequence[str] = ()
        # The terminator that custom syntax may leave out of the op's regions.
        self.implicit_terminator: str | None = None
        # The dialect whose ops may be named without a prefix in the op's regions.
        self.default_dialect = ""
