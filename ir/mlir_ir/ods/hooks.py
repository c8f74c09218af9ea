"""The decorators with which a dialect's module supplies what its table cannot say."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mlir_ir.findings import Finding
from mlir_ir.model.attributes import Attribute
from mlir_ir.model.context import Context as Context
from mlir_ir.model.context import ContextRule as ContextRule
from mlir_ir.model.definitions import OpDef, TermDef
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.types import TensorType, Type
from mlir_ir.releases import RELEASES, between

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.parser.terms import TermParser
    from mlir_ir.ods.printer import OpPrinter

F = TypeVar("F", bound=Callable[..., Any])


class UnprintableError(Exception):
    """Custom syntax cannot express this op, and so it is printed in generic form."""


class Hook(Generic[F]):
    """A decorator that files a function under names, for the releases `since` to `until`.

    Only `Dialects` reads what was filed, and it puts a release's functions on each definition. A
    hook must not ask which release it runs in: releases are taken to agree on an op whose table
    entry and functions are the same.

    Hooks on ops take op names. The two kinds of rule also take trait or interface names: bare in
    `dialects.shared.interfaces`, which is always loaded, and as "dialect.Trait" in a dialect.
    """

    def __init__(self) -> None:
        self._filed: dict[str, list[tuple[tuple[str, ...], F]]] = {}

    def __call__(
        self, *names: str, since: str = RELEASES[0], until: str = RELEASES[-1]
    ) -> Callable[[F], F]:
        def register(function: F) -> F:
            for name in names:
                self._filed.setdefault(name, []).append((between(since, until), function))
            return function

        return register

    def filed(self, name: str, release: str) -> list[F]:
        """Those that are marked for fewer releases come later."""
        if name not in self._filed:
            return []
        holding = [each for each in self._filed[name] if release in each[0]]
        return [function for _, function in sorted(holding, key=lambda each: -len(each[0]))]

    def names(self, release: str) -> list[str]:
        return [name for name in self._filed if self.filed(name, release)]

    def all(self, definition: OpDef | TermDef) -> Sequence[F]:
        return definition.hooks.get(self, ())

    def one(self, definition: OpDef | TermDef | None) -> F | None:
        """Of several, the one that is marked for the fewest releases."""
        functions = self.all(definition) if definition else ()
        return functions[-1] if functions else None


LocalRule = Callable[[Form], Iterable[Finding]]

# Hand-written op syntax, from after the op's name to before its `loc(...)`.
parses: Hook[Callable[[OpParser], None]] = Hook()
prints: Hook[Callable[[OpPrinter], None]] = Hook()

# `custom<Name>(...)` in a format, filed as "dialect.Name", or as "Name" if dialects share it.
# The function takes the parser or printer, then one `Variable` for each argument.
parses_directive: Hook[Callable[..., None]] = Hook()
prints_directive: Hook[Callable[..., None]] = Hook()

# An op's own reading of the `<{...}>` that its format's `prop-dict` has found.
parses_properties: Hook[Callable[[OpParser], None]] = Hook()

# The result types that C++ infers. The form has its operands and attributes, not yet checked
# against their constraints; None means that they do not determine the types.
infers: Hook[Callable[[Form], Sequence[Type] | None]] = Hook()

# The operands that a branch passes to each successor, in order; None where that is not known.
forwards: Hook[Callable[[Form], Sequence[Sequence[Operand] | None]]] = Hook()

# A rule on the op's own text, run once for each form that meets its declared constraints.
verifies: Hook[LocalRule] = Hook()

# A rule that needs the op's surroundings, run for each op whose form is valid.
verifies_in_context: Hook[ContextRule] = Hook()

# What to write today, given an op that an older release has read and the pinned one rejects.
words_replacement: Hook[Callable[[Form], str | None]] = Hook()

# A dialect's hand-written type or attribute, filed as "dialect.mnemonic": reads what follows the
# mnemonic, and returns the term with its canonical spelling.
parses_type: Hook[Callable[[TermParser], Type]] = Hook()
parses_attribute: Hook[Callable[[TermParser], Attribute]] = Hook()

# A rule on a dialect's type or attribute, filed as "!dialect.mnemonic" or "#dialect.mnemonic".
# Its findings have `at` None, and are placed on the term.
verifies_term: Hook[Callable[[Any], Iterable[Finding]]] = Hook()

# A rule on a tensor type with this encoding, filed as "dialect.mnemonic".
verifies_encoding: Hook[Callable[[TensorType], Iterable[Finding]]] = Hook()

# A rule on a discardable attribute such as `gpu.container_module`, run for each op that has it.
# Filed under a dialect, it is run for that dialect's attributes that have no rule of their own.
verifies_attribute: Hook[ContextRule] = Hook()

# A rule on a function with this attribute on an argument or a result, if it needs a context.
verifies_parameters: Hook[ContextRule] = Hook()

# A dialect's rule on its attributes of a function's arguments and results, filed as "dialect". It
# takes the name, the value, the type and whether that is a result's, and words what is wrong.
judges_parameter: Hook[Callable[[str, Attribute, Type, bool], str | None]] = Hook()

# A C++ predicate that only a dialect can judge, filed as "dialect.Name": a class or a function in
# the dialect's namespace. It returns None if it cannot tell, as does one that is not filed. The
# tables name them in their "call" predicates. Those that matter most:
# llvm.isCompatibleOuterType, llvm.isCompatibleFloatingPointType, llvm.isCompatibleVectorType,
# llvm.isLoadableType and xegpu.isSharedMemory.
# A type with no `.td`, such as spirv.PointerType, is known by its name: see `importer/classes.py`.
defines_predicate: Hook[Callable[[Any], bool | None]] = Hook()


# The hooks that are filed under an op's name alone.
OP_HOOKS: tuple[Hook[Any], ...] = (parses, prints, parses_properties, infers, forwards)
