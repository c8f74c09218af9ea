"""Whether two releases could read a form differently. Most forms need only one reading."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Final

from mlir_ir.model.definitions import Field, OpDef, Parameter, TermDef
from mlir_ir.model.form import Form
from mlir_ir.ods import hooks
from mlir_ir.ods.format.elements import PROP_DICT
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.term_grammar import is_bare_enum
from mlir_ir.releases import BRACKETED_ENUMS, NEW_TYPES, is_older
from mlir_ir.syntax.cursor import HOLE
from mlir_ir.syntax.literals import abridged

_TERM: Final = re.compile(r"([#!]\w+)[.<]([\w.]+)")
_DIRECTIVE: Final = re.compile(r"custom\s*<(\w+)>")
_DIALECT_ATTRIBUTE: Final = re.compile(r"\b([a-z]\w*)\.[\w.]+(?=\s*[=,}])")
# The builtin syntax that not every release reads alike, by a word that is quicker to look for.
_CHANGED_BUILTIN: Final = [
    *[(name, re.compile(rf"(?<![\w.@]){name}\b")) for name in NEW_TYPES],
    ("dense", re.compile(r"dense\s*<\s*(?:!|tensor|vector|memref)")),
    ('"0x', re.compile(r'"0x\w*+"\s*>\s*:[^>]*i1\b|xi1\b[^"]{0,200}+"0x')),
    (
        "memref",
        re.compile(r'memref\s*<(?:[^<>]|<[^<>]*>)*,\s*+(?!\d+\s*[:>]|[#"{]|strided|affine_map)'),
    ),
]
# Interfaces that no rule reads, and that releases add to common ops.
_ONLY_FOR_PASSES: Final = frozenset(
    {"IndexedAccessOpInterface", "InferIntDivisibilityOpInterface", "PromotableRegionOpInterface"}
)


def agree_on(form: Form, default_dialect: str, ours: Dialects, theirs: Dialects) -> bool:
    """Whether the op, and the types and attributes that its text names, are the same in both."""
    name = form.name if "." in form.name or form.generic else f"{default_dialect}.{form.name}"
    if "{" in form.text and not _agree_on_dictionary(name, form.text, ours, theirs):
        return False
    if not _agree_on_keywords(name, form, ours, theirs):
        return False
    if not _agree(name, ours, theirs) or not agree_on_terms(form.text, ours, theirs):
        return False
    return all(_agree_on_alias(it.text, ours, theirs) for it in form.aliases.values() if it)


@lru_cache(maxsize=16)
def _agree_on_alias(text: str, ours: Dialects, theirs: Dialects) -> bool:
    """Thousands of ops may name one long alias."""
    return agree_on_terms(text, ours, theirs)


def agree_on_terms(text: str, ours: Dialects, theirs: Dialects) -> bool:
    text = abridged(text)
    for word, pattern in _CHANGED_BUILTIN:
        if word in text and pattern.search(text):
            return False
    for dialect, mnemonic in _TERM.findall(text) if "#" in text or "!" in text else ():
        if not _agree(f"{dialect}.{mnemonic}", ours, theirs):
            return False
    brace = text.replace(HOLE, "   ").find("{")
    dialects = _DIALECT_ATTRIBUTE.findall(text, brace) if brace >= 0 else ()
    return all(_agree(f"={dialect}", ours, theirs) for dialect in dialects)


def _agree_on_dictionary(name: str, text: str, ours: Dialects, theirs: Dialects) -> bool:
    """Strict properties matter only to a text that names one of them."""
    mine, other = ours.op(name), theirs.op(name)
    if not mine or not other or mine.strict_properties == other.strict_properties:
        return True
    return not any(field.name in text for field in mine.attributes)


def _agree_on_keywords(name: str, form: Form, ours: Dialects, theirs: Dialects) -> bool:
    """Hand-written syntax may read any of its dialect's enums, but only cases that it names."""
    definition = ours.op(name)
    if not definition or not _is_hand_written(definition):
        return True
    key = name.partition(".")[0], theirs.release
    changed = ours.changed_cases.get(key)
    if changed is None:
        changed = _changed_cases(_enums(key[0], ours), _enums(key[0], theirs))
        ours.changed_cases[key] = changed
    # Generic syntax may give a case by its number.
    return not any(form.generic or case in form.text for case in changed)


def _is_hand_written(definition: OpDef | TermDef) -> bool:
    return definition.hand_written or "custom<" in (definition.format or "")


def _agree(name: str, ours: Dialects, theirs: Dialects) -> bool:
    """`name` is an op, a "!type", an "#attribute", or "=dialect" for its discardable attributes."""
    key = name, theirs.release
    agreed = ours.agreements.get(key)
    if agreed is None:
        if not ours.knows(name.lstrip("#!=").partition(".")[0]):
            return True
        agreed = list(_facts(name, ours, set())) == list(_facts(name, theirs, set()))
        if len(ours.agreements) < 20_000:
            ours.agreements[key] = agreed
    return agreed


def _facts(name: str, dialects: Dialects, seen: set[str]) -> Iterator[object]:
    """All that reading depends on, with that of the terms which are written inside it."""
    if name in seen:
        return
    seen.add(name)
    if name[0] == "=":
        yield dialects.hooks(hooks.judges_parameter, name[1:])
        filed = hooks.verifies_attribute.names(dialects.release)
        own = sorted(each for each in filed if each.partition(".")[0] == name[1:])
        yield [dialects.hooks(hooks.verifies_attribute, each) for each in own]
        return
    definition = dialects.term(name[1:], name[0] == "!") if name[0] in "#!" else dialects.op(name)
    if definition is None:
        yield dialects.hooks(hooks.parses_type, name[1:]) if name[0] == "!" else None
        yield dialects.hooks(hooks.parses_attribute, name[1:]) if name[0] == "#" else None
        yield dialects.hooks(hooks.verifies_term, name)
        return
    dialect = definition.name.partition(".")[0]
    traits = definition.traits - _ONLY_FOR_PASSES
    yield definition.format, definition.hand_written, traits, definition.hooks
    for directive in _DIRECTIVE.findall(definition.format or ""):
        yield dialects.hooks(hooks.parses_directive, f"{dialect}.{directive}")
        yield dialects.hooks(hooks.parses_directive, directive)
    if isinstance(definition, TermDef) and is_bare_enum(definition):
        yield is_older(dialects.release, BRACKETED_ENUMS)
    if PROP_DICT in (definition.format or ""):
        yield dialects.hooks(hooks.parses_directive, PROP_DICT)
    if isinstance(definition, OpDef):
        yield definition.relations, definition.parents, definition.ancestors
        yield definition.implicit_terminator
    if isinstance(definition, TermDef) and _is_hand_written(definition):
        yield _enums(dialect, dialects)
    for field in _fields(definition):
        yield field.name, field.facts, field.enum and field.enum.cases
        yield [_predicate(each, dialects) for each in _calls(field.facts.get("is"), [])]
        for sigil in "#!" if field.term else "":
            yield from _facts(f"{sigil}{field.term}", dialects, seen)


def _calls(expression: object, found: list[str]) -> list[str]:
    """Adds the C++ predicates and interfaces that an expression names."""
    if isinstance(expression, list) and expression:
        if expression[0] in ("call", "implements"):
            found.append(expression[-1])
        for part in expression:
            _calls(part, found)
    return found


def _predicate(name: str, dialects: Dialects) -> Callable[[Any], bool | None] | None:
    return dialects.hook(hooks.defines_predicate, name)


def _enums(dialect: str, dialects: Dialects) -> dict[str, Any]:
    table = dialects.table(dialect)
    return table.data["enums"] if table else {}


def _changed_cases(ours: dict[str, Any], theirs: dict[str, Any]) -> list[str]:
    changed = [name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)]
    differing = _cases(ours, changed) ^ _cases(theirs, changed)
    return sorted({case for _, case, _ in differing})


def _cases(enums: dict[str, Any], names: list[str]) -> set[tuple[str, str, str]]:
    """Each case of some enums, with its value and all else about its enum."""
    cases = set()
    for name in names:
        entry = dict(enums.get(name, {}))
        values = entry.pop("cases", {})
        cases.update({(name, case, f"{value} {entry}") for case, value in values.items()})
    return cases


def _fields(definition: OpDef | TermDef) -> Sequence[Field | Parameter]:
    if isinstance(definition, TermDef):
        return definition.parameters
    return [*definition.operands, *definition.results, *definition.attributes, *definition.regions]
