"""What an op's or a term's trait list says."""

import re
from collections.abc import Iterator, Sequence

from mlir_ir.ods.importer.classes import Classes
from mlir_ir.ods.importer.expressions import Expression, Translator
from mlir_ir.ods.importer.records import Record

# The traits that make some aspect of several fields' types the same.
_ASPECTS = {
    "AllTypesMatch": "type",
    "AllElementTypesMatch": "element",
    "AllShapesMatch": "shape",
    "AllRanksMatch": "rank",
    "AllElementCountsMatch": "size",
    "AllMemSizesMatch": "bits",
}


def flattened(traits: Sequence[Record]) -> Iterator[Record]:
    for trait in traits:
        yield trait
        yield from flattened(trait["traits"] or trait["baseInterfaces"] or ())


def trait_names(traits: Sequence[Record]) -> set[str]:
    names = set()
    for trait in traits:
        if trait.is_a("Interface"):
            names.add(trait["cppInterfaceName"])
        elif trait["trait"]:
            names.add(trait["trait"].partition("<")[0].removesuffix("::Trait").split("::")[-1])
        elif trait.is_a("PredTrait") and not trait["!anonymous"]:
            names.add(trait.name)
        if trait.is_a("MemoryEffects") and not trait["effects"]:
            names.add("NoMemoryEffect")
    if {"NoMemoryEffect", "AlwaysSpeculatableImplTrait"} <= names:
        names.add("Pure")
    return names


def ops_named_by(traits: Sequence[Record], template: str, classes: Classes) -> list[str]:
    """The ops in a trait such as `HasParent<A, B>`; none unless all of them are known."""
    for trait in traits:
        if match := re.match(rf"{template}<(.*)>", trait.text("trait")):
            names = [classes.declared(name.strip()) for name in match[1].split(",")]
            return [name for name in names if name] if all(names) else []
    return []


def relation(trait: Record, translator: Translator) -> Expression:
    """A predicate trait as one of the relations that `mlir_ir.ods.constraints.relations` lists."""
    for name, aspect in _ASPECTS.items():
        if trait.is_a(name):
            return ["same", aspect, *(trait["values"] or _fields_named(trait))]
    if trait.is_a("ShapedTypeMatchesElementCountAndTypes"):
        each = ["repeated", ["size", "self"], ["element", "self"]]
        return ["derived", trait["shaped"], trait["elements"], each]
    if trait.is_a("TypesMatchWith"):
        compared = re.search(r"\bequal(_to<>\(\))?\(", trait["predicate"].text("predExpr"))
        transformer = translator.value(trait["transformer"])
        return ["derived" if compared else "suggested", trait["lhs"], trait["rhs"], transformer]
    return ["holds", translator.predicate(trait["predicate"])]


def _fields_named(trait: Record) -> list[str]:
    """Not every such trait keeps its list of fields, but each has it in its summary."""
    return re.findall(r"\w+", trait.text("summary").partition("{")[2].partition("}")[0])
