"""A dialect's types and attributes, and the fields and cases between their brackets."""

from collections.abc import Iterator

from mlir_analyzer.features.completion.items import Item, Kind
from mlir_analyzer.features.prose.glossary import term_meaning
from mlir_analyzer.features.prose.xegpu_glossary import WORDS
from mlir_analyzer.features.syntax.templates import escaped
from mlir_ir.model.definitions import EnumDef, Field, Parameter, TermDef
from mlir_ir.ods.hooks import parses_attribute, parses_type
from mlir_ir.ods.registry import Dialects

# The keys of the attributes that take any names.
_FREE_FIELDS = {"xegpu.mem_layout": ("stride", "block")}


def dialect_term_items(word: str, dialects: Dialects) -> Iterator[Item]:
    """`word` starts with `!` or `#`. Until it names a dialect, the dialects are offered."""
    sigil, (dialect, dot, _) = word[0], word[1:].partition(".")
    if not dot:
        names = sorted(dialects.names())
        yield from (Item(sigil + it, "dialect", "dialect", text=f"{sigil}{it}.") for it in names)
        return
    is_type = sigil == "!"
    known = [*(dialects.type_names if is_type else dialects.attribute_names)(dialect)]
    hooked = (parses_type if is_type else parses_attribute).names(dialects.release)
    for name in dict.fromkeys((*known, *(it for it in hooked if it.startswith(f"{dialect}.")))):
        yield term_item(name, is_type, dialects)


def term_item(name: str, is_type: bool, dialects: Dialects) -> Item:
    definition, label = dialects.term(name, is_type), ("!" if is_type else "#") + name
    snippet = escaped(label)
    if definition is None or definition.hand_written or "`<`" in (definition.format or ""):
        snippet += "<$1>"
    elif definition.format:
        snippet = escaped(label.replace(".", "<", 1)) + " $1>"
    summary = definition.source.summary if definition and definition.source else ""
    kind: Kind = "type" if is_type else "attribute"
    return Item(label, kind, summary, term_meaning(name), snippet=snippet)


def parameter_items(definition: TermDef, inside: list[str]) -> Iterator[Item]:
    """`inside` are the tokens that the term's brackets hold so far."""
    name, last = definition.name, inside[-1] if inside else ","
    if definition.enum:
        yield from case_items(name, definition.enum) if last in (",", "|") else ()
    elif last == "=" and len(inside) > 1:
        for parameter in definition.parameters:
            if parameter.name == inside[-2]:
                yield from _parameter_values(definition, parameter)
    elif last == "," and name in _FREE_FIELDS:
        yield from (key_item(name, it, "[$1]") for it in _FREE_FIELDS[name] if it not in inside)
    elif last == "," and "struct(" in (definition.format or ""):
        for each in definition.parameters:
            if each.name not in inside:
                listed = each.storage in ("dense_array", "array")
                yield key_item(name, each.name, "[$1]" if listed else "$1")


def case_items(owner: str, enum: EnumDef, shape: str = "{}") -> Iterator[Item]:
    """`owner` is the op or term that takes the enum, and `shape` is how a case is written."""
    return (Item(shape.format(case), "case", about=about(owner, case)) for case in enum.cases)


def key_item(owner: str, name: str, value: str) -> Item:
    """`value` is a snippet."""
    return Item(name, "field", "", about(owner, name), f"{name} = ", f"{escaped(name)} = {value}")


def truth_items(holder: Field | Parameter) -> list[Item]:
    is_bool = holder.storage == "bool" or (isinstance(holder, Parameter) and holder.kind == "bool")
    return [Item("true", "case"), Item("false", "case")] if is_bool else []


def about(owner: str, word: str) -> str:
    return WORDS.get(word, "") if owner.startswith("xegpu.") else ""


def _parameter_values(definition: TermDef, parameter: Parameter) -> Iterator[Item]:
    term = definition.dialects.attribute(parameter.term) if parameter.term else None
    if enum := parameter.enum or (term.enum if term else None):
        bracketed = term is not None and "`<`" in (term.format or "")
        yield from case_items(definition.name, enum, "<{}>" if bracketed else "{}")
    yield from truth_items(parameter)
