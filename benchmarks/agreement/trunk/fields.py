"""Finds the inherent attributes that an op has, and makes specimens of the op."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from benchmarks.agreement.trunk import judge
from benchmarks.agreement.trunk.terms import Data, constraint

MARKER = "zzz"
# Values by storage. N is a number that tells one attribute from the others, and T is their type.
_VALUES = {
    "unit": "unit", "integer": "N : T", "bool": "true", "float": "N.5 : T", "string": '"sN"',
    "symbol_name": '"sN"', "symbol": "@sN", "type": "!t.tN", "array": "[N]",
    "dense_array": "array<T: N>", "dictionary": "{kN}", "elements": "dense<N> : vector<1xi32>",
    "affine_map": "affine_map<() -> (N)>", "integer_set": "affine_set<(d0) : (d0 - N >= 0)>",
    "any": "N : i32",
}  # fmt: skip
_TERM_VALUES = {
    "llvm.constant_range": "#llvm.constant_range<i32, 0, N>",
    "nvvm.shape": "#nvvm.shape<m = N, n = 8, k = 4>",
    "nvvm.ld_st_matrix_shape": "#nvvm.ld_st_matrix_shape<m = N, n = 8>",
    "llvm.linkage": "#llvm.linkage<weak>",
    "llvm.cconv": "#llvm.cconv<fastcc>",
    "llvm.tailcallkind": "#llvm.tailcallkind<tail>",
    "llvm.loop_annotation": "#llvm.loop_annotation<mustProgress = true>",
    "llvm.memory_effects": (
        "#llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read,"
        " errnoMem = read, targetMem0 = read, targetMem1 = read>"
    ),
    "llvm.dereferenceable": "#llvm.dereferenceable<bytes = N>",
    "llvm.di_expression": "#llvm.di_expression<[DW_OP_deref]>",
    "llvm.di_local_variable": '#llvm.di_local_variable<scope = #llvm.di_file<"a" in "b">>',
    "llvm.di_label": '#llvm.di_label<scope = #llvm.di_file<"a" in "b">>',
    "llvm.alias_scope": '#llvm.alias_scope<id = "a", domain = <id = "b">>',
    "llvm.blocktag": "#llvm.blocktag<id = N>",
    "llvm.blockaddress": "#llvm.blockaddress<function = @f, tag = <id = N>>",
    "spirv.linkage_attributes": (
        '#spirv.linkage_attributes<linkage_name = "a", linkage_type = <Import>>'
    ),
    "smt.bv": "#smt.bv<N> : !smt.bv<32>",
}
# Types by what follows their name. A printer may take the class of a field's type for granted.
_TYPE_BODIES = (
    "", "<i32>", "<32>", "<1xi32>", "<i32, i32>", "<tensor = memref<1xf32>>",
    "<fragmented = vector<1xf32>>", "<memorySpace = 1>", '<"a">',
    "<tensor = memref<1xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none>",
)  # fmt: skip
_CLASSES = {
    "unit": "unit_attr", "bool": "bool_attr", "string": "string_attr", "array": "array_attr",
    "type": "type_attr", "dictionary": "dictionary_attr",
}  # fmt: skip


def values(table: Data, facts: Data, number: int) -> list[str]:
    """Spellings of an attribute. The first is not its default, and any second one differs."""
    storage = facts.get("storage", "any")
    if "enum" in facts:
        cases = table["enums"][facts["enum"]]["cases"]
        if storage == "int_enum":
            texts = [f"{each} : {facts['value_type']}" for each in cases.values()]
        else:
            texts = [_enum_value(facts["term"], each) for each in cases]
        chosen = [each for each in texts if each and each != facts.get("default")]
        return chosen[1:3] if len(chosen) > 2 else chosen[::-1]
    if storage == "bool":
        return ["false", "true"] if facts.get("default") == "true" else ["true", "false"]
    pattern = _TERM_VALUES.get(facts.get("term", "")) or _VALUES.get(storage, "")
    type_ = facts.get("value_type", "f32" if storage == "float" else "i64")
    if type_ == "i1":
        pattern = pattern.removesuffix(" : T").replace("T", type_)
        return [pattern.replace("N", each) for each in ("true", "false")]
    texts = [re.sub(r"N(?![a-z])", str(each), pattern) for each in (number, number + 40)]
    texts = [re.sub(r"\bT\b", type_, each) for each in texts]
    return [each for each in texts if each and not judge.term_complaints(each)]


@cache
def _enum_value(term: str, case: str) -> str:
    dialect, mnemonic = term.split(".", 1)
    texts = (f"#{term}<{case}>", f'#{term}<"{case}">', f"#{dialect}<{mnemonic} {case}>")
    return next((str(judge.attribute(it)) for it in texts if not judge.term_complaints(it)), "")


class Op:
    """An op's entry in a table, which is changed in place."""

    def __init__(self, table: Data, name: str) -> None:
        self.table, self.name, self.entry = table, name, table["ops"][name]

    def fields(self, group: str) -> dict[str, Data]:
        return {name: self.table["constraints"][key] for name, key in self.entry.get(group, ())}

    def values(self) -> dict[str, list[str]]:
        sizes = {facts.get("sizes") for facts in self.fields("operands").values()}
        found = {
            name: values(self.table, facts, 11 + index)
            for index, (name, facts) in enumerate(self.fields("attributes").items())
            if name not in sizes and not facts.get("property")
        }
        if "sym_visibility" in found:
            found["sym_visibility"] = ['"private"', '"nested"']
        return {name: texts for name, texts in found.items() if texts}

    def specimen(self, attributes: Mapping[str, str], without: str = "") -> judge.Specimen:
        """It has one value in each group, but for the operands that it is `without`."""
        given = {**attributes, MARKER: "unit"}
        operands, results = self.fields("operands"), self.fields("results")
        for kind, group in (("operand", operands), ("result", results)):
            if f"AttrSized{kind.title()}Segments" in self.entry.get("traits", ""):
                sizes = ", ".join("0" if name == without else "1" for name in group)
                given[f"{kind}SegmentSizes"] = f"array<i32: {sizes}>"
        given |= {it["sizes"]: "array<i32: 1>" for it in operands.values() if "sizes" in it}
        types = [[type_of(*each) for each in group.items()] for group in (operands, results)]
        counts = [len(self.entry.get(group, ())) for group in ("regions", "successors")]
        unused = list(operands).index(without) if without else None
        return judge.Specimen(self.name, given, *types, *counts, unused)

    def holds(self, name: str, value: str) -> bool:
        """Whether an inherent attribute can have this class. One that cannot is dropped."""
        kept = judge.Specimen(self.name, {name: value}).op.attributes
        return name in kept and kept[name] == judge.attribute(value)


def type_of(group: str, facts: Data) -> str:
    """It is named after its group, unless the group holds just one dialect's type."""
    texts = [f"!{facts['term']}{body}" for body in _TYPE_BODIES] if "term" in facts else []
    named = f"!t.{group.replace('#', 'n')}"
    return next((each for each in texts if not judge.term_complaints(each)), named)


@cache
def attribute_names() -> dict[str, str]:
    names = re.findall(r"Invalid attribute `(\w+)` in property conversion", judge.strings())
    return dict.fromkeys(sorted(names), "unit")


def update_attributes(op: Op, tables: Mapping[str, Data]) -> Iterator[str]:
    """Yields what is left to do by hand."""
    ours, known = op.fields("attributes"), op.values()
    asked = attribute_names() | dict.fromkeys(ours, "unit")
    dictionary = judge.Specimen(op.name, asked).generic().rpartition("{")[2]
    inherent = asked.keys() - set(re.findall(r"\w+", dictionary))
    inherent -= {"operandSegmentSizes", "resultSegmentSizes"} - ours.keys()
    keys = dict(op.entry.get("attributes", ()))
    for name in sorted(ours.keys() - inherent):
        if not ours[name].get("property"):
            del keys[name]
            yield f"has lost {name}"
    for name in sorted(inherent):
        typed = name in known and ours[name].get("storage", "any") != "any"
        if name not in ours or (typed and _has_changed(op, name, known[name][0])):
            facts = _facts(op, name, tables)
            if ours.get(name, {"arity": "optional"}).get("arity") == "optional":
                facts["arity"] = "optional"
            keys[name] = constraint(op.table, facts)
            if name in ours:
                yield f"has changed the class of {name}"
    if keys or "attributes" in op.entry:
        op.entry["attributes"] = [list(each) for each in keys.items()]


def _has_changed(op: Op, name: str, value: str) -> bool:
    facts = op.fields("attributes")[name]
    if facts["storage"] == "integer" and (type_ := _integer_facts(op, name).get("value_type")):
        return bool(type_ != facts.get("value_type", type_))
    return not op.holds(name, value)


def _facts(op: Op, name: str, tables: Mapping[str, Data]) -> Data:
    def held(facts: Data) -> bool:
        return any(op.holds(name, each) for each in values(op.table, facts, 1)[:1])

    if held({"storage": "unit"}) and held({"storage": "string"}):
        return {}
    if held({"storage": "integer"}):
        return _integer_facts(op, name)
    for storage, class_ in _CLASSES.items():
        if held({"storage": storage}):
            typed = {"value_type": "i1"} if storage == "bool" else {}
            return {"is": ["isa", "self", class_], "storage": storage, **typed}
    dense = [{"storage": "dense_array", "value_type": each} for each in ("i32", "i64", "i1")]
    others = [{"storage": each} for each in ("symbol", "float", "affine_map", "elements")]
    if found := next(filter(held, dense + others), None):
        return found
    for table in (op.table, tables["arith"], tables["llvm"], tables["gpu"]):
        for term, entry in table["attributes"].items():
            facts = {"is": ["named", "self", term], "storage": "dialect", "term": term}
            facts |= {"enum": entry["enum"]} if "enum" in entry else {}
            if any(op.holds(name, each) for each in values(table, facts, 1)[:1]):
                if "enum" in entry:
                    op.table["enums"][entry["enum"]] = table["enums"][entry["enum"]]
                return facts
    return {}


def _integer_facts(op: Op, name: str) -> Data:
    """The verifier names the type that it wants."""
    message = judge.complaints(
        judge.ir.Module.parse, f'"{op.name}"() {{{name} = 1 : i3}} : () -> ()'
    )
    if "bool attribute" in message:
        return {"is": ["isa", "self", "bool_attr"], "storage": "bool", "value_type": "i1"}
    facts: Data = {"is": ["isa", "self", "integer_attr"], "storage": "integer"}
    if match := re.search(r"(\d+)-bit (signless|unsigned|signed)|(index) attribute", message):
        sign = {"signless": "i", "unsigned": "ui", "signed": "si"}
        facts["value_type"] = match[3] or sign[match[2]] + match[1]
    return facts
