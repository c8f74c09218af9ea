"""Makes one dialect's table from its records."""

import hashlib
import json
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mlir_ir.ods.importer import upstream
from mlir_ir.ods.importer.classes import UNDECLARED, Classes, op_name, term_name
from mlir_ir.ods.importer.expressions import Translator
from mlir_ir.ods.importer.fields import Facts, FieldImporter
from mlir_ir.ods.importer.inner_ops import inline_inner_ops
from mlir_ir.ods.importer.records import Record, Records
from mlir_ir.ods.importer.traits import flattened, ops_named_by, relation, trait_names
from mlir_ir.ods.table import FORMAT_VERSION

_Groups = dict[str, list[tuple[str, Facts]]]
_DEFAULT_DIALECT = re.compile(r'getDefaultDialect\(\)\s*\{\s*return "(\w+)"')


class DialectImporter:
    """`documented` keeps each entry's summary, description and place."""

    def __init__(
        self, runs: Sequence[Records], dialect: Record, known: Mapping[str, str], documented: bool
    ) -> None:
        self._runs = runs
        self._name: str = dialect["name"]
        self._is_strict = bool(dialect["useStrictPropertiesInAssemblyFormat"])
        self._documented = documented
        self._classes = Classes(runs, dialect, known)
        self._fields = FieldImporter(self._classes)
        self._constraints: dict[str, Facts] = {}

    def table(self) -> dict[str, Any]:
        name = self._name
        records = {op_name(op): op for op in self._every("Op") if op["opDialect"]["name"] == name}
        ops = {key: self._op(op) for key, op in records.items()}
        for op, entry in upstream.UNDECLARED_OPS.items():
            if op.startswith(f"{name}.") and op not in ops:
                ops[op] = entry | {"operands": [["operands", self._shared({"arity": "variadic"})]]}
        inline_inner_ops(ops)
        types, attributes = self._terms("TypeDef", "!"), self._terms("AttrDef", "#")
        for enum in self._every("EnumInfo"):
            if self._classes.dotted(enum["cppType"], "builtin").startswith(f"{name}."):
                self._fields.enum(enum)
        return {
            "format": FORMAT_VERSION,
            "dialect": name,
            "unknown_ops": upstream.UNKNOWN_OPS.get(name, "error"),
            **({"strict_properties": True} if self._is_strict else {}),
            "ops": ops,
            "types": types,
            "attributes": attributes,
            "enums": self._fields.enums,
            "constraints": self._constraints,
        }

    def _every(self, base: str) -> Iterator[Record]:
        return (record for records in self._runs for record in records.of_class(base))

    def _shared(self, facts: Facts) -> str:
        """A constraint's key. It depends only on the content, so equal ops have equal entries."""
        key = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:8]
        self._constraints[key] = facts
        return key

    def _op(self, op: Record) -> dict[str, Any]:
        groups: _Groups = {}

        def add(group: str, name: str | None, facts: Facts) -> None:
            fields = groups.setdefault(group, [])
            mark = "#r" if group == "results" else "#"
            fields.append((name or f"{mark}{len(fields)}", facts))

        for given, name in op["arguments"]:
            constraint = given["constraint"] if given.is_a("OpVariable") else given
            if constraint.is_a("Attr"):
                add("attributes", name, self._fields.attribute(constraint))
            elif constraint.is_a("Property"):
                add("attributes", name, self._fields.property(constraint))
            else:
                add("operands", name, self._fields.value(constraint))
        for given, name in op["results"]:
            constraint = given["constraint"] if given.is_a("OpVariable") else given
            add("results", name, self._fields.value(constraint))
        for group in ("regions", "successors"):
            for constraint, name in op[group]:
                add(group, name, self._fields.region(constraint))

        entry = {
            group: [[name, self._shared(facts)] for name, facts in fields]
            for group, fields in sorted(groups.items())
        }
        return _trimmed(entry | self._syntax(op) | self._op_traits(op, groups) | self._source(op))

    def _op_traits(self, op: Record, groups: _Groups) -> dict[str, Any]:
        traits = list(flattened(op["traits"]))
        names = trait_names(traits)
        # TableGen gives these traits to an op that declares a token.
        for group, implied in ("operands", "TokenConsumerTrait"), ("results", "TokenProducerTrait"):
            declared = [facts.get("is") for _, facts in groups.get(group, ())]
            if ["is", "self", "token"] in declared:
                names.add(implied)
        roles = {name: group for group, fields in groups.items() for name, _ in fields}
        translator = Translator(self._classes, roles)
        relations = []
        for trait in traits:
            if trait.is_a("PredTrait") and (each := relation(trait, translator)) not in relations:
                relations.append(each)
        if "InferTypeOpInterface" not in names and "SameOperandsAndResultType" in names:
            relations += _inferred_results(op, groups)
        if any("is" in facts for _, facts in groups.get("regions", ())):
            names.add("SizedRegions")
        declarations = (each.text("extraConcreteClassDeclaration") for each in traits)
        if "isCompatibleReturnTypes" in op.text("extraClassDeclaration") + "".join(declarations):
            names.add("CompatibleReturnTypes")
        if "InferTensorType" in names:
            names.add("CompatibleReturnTypes")
        terminators = ops_named_by(traits, "SingleBlockImplicitTerminator", self._classes)
        return {
            "traits": " ".join(sorted(names)),
            "relations": relations,
            "parents": ops_named_by(traits, "HasParent", self._classes),
            "ancestors": ops_named_by(traits, "HasAncestor", self._classes),
            "implicit_terminator": terminators[0] if terminators else None,
            "default_dialect": self._default_dialect(op, traits),
            "has_verifier": bool(op["hasVerifier"] or op["hasRegionVerifier"]),
        }

    def _default_dialect(self, op: Record, traits: list[Record]) -> str:
        code = op.text("extraClassDeclaration") + op.text("extraClassDefinition")
        if match := _DEFAULT_DIALECT.search(code):
            return match[1]
        # An override in a C++ file cannot be read, but it has no other dialect to name.
        declared = [name for trait in traits for name in trait["alwaysOverriddenMethods"] or ()]
        return self._name if "getDefaultDialect" in declared or "getDefaultDialect" in code else ""

    def _terms(self, base: str, sigil: str) -> dict[str, Any]:
        terms = {
            spelling.strip("!#<>"): _trimmed({"hand_written": spelling.endswith("<>")})
            for spelling in UNDECLARED.values()
            if spelling.startswith(f"{sigil}{self._name}.")
        }
        for term in self._every(base):
            if term["mnemonic"] and term["dialect"]["name"] == self._name != "builtin":
                terms[term_name(term)] = self._term(term)
        return terms

    def _term(self, term: Record) -> dict[str, Any]:
        parameters = [
            [name, self._shared(self._fields.parameter(given))]
            for given, name in term["parameters"]
        ]
        syntax = self._syntax(term)
        # Parameters with no syntax of their own are read by the dialect's parser.
        syntax["hand_written"] |= bool(parameters) and syntax["format"] is None
        entry = {
            "parameters": parameters,
            "traits": " ".join(sorted(trait_names(list(flattened(term["traits"]))))),
            "enum": self._fields.enum(term["enum"]) if term.is_a("EnumAttr") else None,
            "has_verifier": bool(term["genVerifyDecl"]),
        }
        return _trimmed(entry | syntax | self._source(term))

    def _syntax(self, record: Record) -> dict[str, Any]:
        hand_written = bool(record["hasCustomAssemblyFormat"])
        syntax = record["assemblyFormat"]
        # A format's only line breaks that matter are spelt `\n`, and its spaces are in backticks.
        squeezed = " ".join(re.sub(r"//[^\n`]*\n", " ", syntax or "").split())
        return {"format": squeezed or None, "hand_written": hand_written and not squeezed}

    def _source(self, record: Record) -> dict[str, Any]:
        if not self._documented:
            return {}
        description = textwrap.dedent(record["description"] or "").strip()
        return {"source": [record.text("summary"), description, *record.place()]}


def _inferred_results(op: Record, groups: _Groups) -> list[Any]:
    """Where it can, TableGen infers such an op's results, which makes their types match exactly."""
    operands = [name for name, facts in groups.get("operands", ()) if "arity" not in facts]
    results = groups.get("results", ())
    fixed = results and not any("arity" in facts for _, facts in results)
    if operands and fixed and op.records.defines("InferTypeOpInterface"):
        return [["same", "type", operands[0], *(name for name, _ in results)]]
    return []


def _trimmed(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value}
