"""The table entries of op fields and term parameters. Their keys are those of `Field`."""

import re
from typing import Any

from mlir_ir.ods.importer.classes import DENSE_ARRAYS, Classes, term_name
from mlir_ir.ods.importer.cpp import unqualified
from mlir_ir.ods.importer.expressions import Translator
from mlir_ir.ods.importer.records import Record

Facts = dict[str, Any]

_STORAGE = {
    "UnitAttr": "unit", "BoolAttr": "bool", "IntegerAttr": "integer", "FloatAttr": "float",
    "StringAttr": "string", "SymbolRefAttr": "symbol", "FlatSymbolRefAttr": "symbol",
    "TypeAttr": "type", "ArrayAttr": "array", "DictionaryAttr": "dictionary",
    "AffineMapAttr": "affine_map", "IntegerSetAttr": "integer_set", "ElementsAttr": "elements",
    "DenseElementsAttr": "elements", "DenseIntElementsAttr": "elements",
    "DenseFPElementsAttr": "elements", "LocationAttr": "location", "FusedLoc": "location",
}  # fmt: skip
_INTEGERS = {"int": "si32", "unsigned": "ui32", "unsigned int": "ui32", "size_t": "ui64"} | {
    f"{prefix}int{width}_t": f"{sign}{width}"
    for prefix, sign in (("", "si"), ("u", "ui"))
    for width in (8, 16, 32, 64)
}
_PLAIN_PARAMETERS = {
    "bool": "bool", "StringRef": "string", "string": "string", "APInt": "integer",
    "APFloat": "float", "float": "float", "double": "float", "AffineMap": "affine_map",
}  # fmt: skip


class FieldImporter:
    """Describes constraints, and notes the enums that they use in `enums`."""

    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._translator = Translator(classes)
        self.enums: dict[str, Facts] = {}

    def enum(self, record: Record) -> str:
        name = self._classes.dotted(record["cppType"])
        entry: Facts = {"cases": {case["str"]: case["value"] for case in record["enumerants"]}}
        if record.is_a("BitEnumBase"):
            entry["separator"] = record["separator"]
            entry["groups_first"] = bool(record["printBitEnumPrimaryGroups"])
            entry["quoted"] = bool(record["printBitEnumQuoted"])
        self.enums[name] = entry
        return name

    def value(self, record: Record) -> Facts:
        """An operand or a result."""
        facts = self._constrained(record)
        if record.is_a("VariadicOfVariadic"):
            facts |= {"arity": "nested", "sizes": record["segmentAttrName"]}
        elif record.is_a("Variadic", "Optional"):
            facts["arity"] = "variadic" if record.is_a("Variadic") else "optional"
        elif term := self._classes.declared(record.text("cppType")):
            facts["term"] = term[1:]
        base = record["baseType"] if "arity" in facts else record
        if spelling := self._buildable(base):
            facts["buildable"] = spelling
        return facts

    def region(self, record: Record) -> Facts:
        """A region or a successor."""
        variadic = record.is_a("VariadicRegion", "VariadicSuccessor")
        return self._constrained(record) | ({"arity": "variadic"} if variadic else {})

    def attribute(self, record: Record) -> Facts:
        base = record
        while base["baseAttr"]:
            base = base["baseAttr"]
        facts = self._constrained(record) | self._storage(record.text("storageType"))
        if base.name == "SymbolNameAttr":
            facts["storage"] = "symbol_name"
        elif base.is_a("EnumAttrInfo"):
            facts |= {"storage": "int_enum", "enum": self.enum(base)}
        elif base.is_a("EnumAttr"):
            facts["enum"] = self.enum(base["enum"])
        value_type = record["valueType"] and self._buildable(record["valueType"])
        if value_type and value_type != "none":
            facts["value_type"] = value_type
        if record["isOptional"] or record["defaultValue"]:
            facts["arity"] = "optional"
        if default := self._default(record.text("defaultValue"), base, facts):
            facts["default"] = default
        return facts

    def property(self, record: Record) -> Facts:
        """A property, as the attribute that holds it in the generic form."""
        base = record
        while base["baseProperty"] and not base.is_a("OptionalProp", "ArrayProp"):
            base = base["baseProperty"]
        name = unqualified(base.text("interfaceType"))
        facts: Facts = {"property": "plain"}
        if base.is_a("_cls_UnitProp"):
            facts["storage"] = "unit"
        elif base.is_a("EnumProp"):
            enum = base["enum"]
            facts |= {"storage": "int_enum", "enum": self.enum(enum)}
            facts["value_type"] = f"i{enum['bitwidth']}"
            if base["mnemonic"]:
                facts |= {"property": "named", "keyword": base["mnemonic"]}
        elif name in ("bool", "StringRef"):
            facts["storage"] = _PLAIN_PARAMETERS[name]
        elif integer := _INTEGERS.get(_unwrapped(name, "optional")):
            facts |= {"storage": "integer", "value_type": integer[1:]}
        elif integer := _INTEGERS.get(_unwrapped(name, "ArrayRef")):
            facts |= {"storage": "dense_array", "value_type": integer[1:]}
        else:
            facts["property"] = "unknown"
        if record["defaultValue"]:
            facts["arity"] = "optional"
        if default := self._default(record.text("defaultValue"), base, facts):
            facts["default"] = default
        return facts

    def parameter(self, given: Record | str) -> Facts:
        if isinstance(given, str):
            return self._parameter_kind(given)
        facts = self._parameter_kind(given.text("cppType"))
        if given.is_a("AttributeSelfTypeParameter"):
            return {"kind": "self_type", "optional": True}
        if given.is_a("AttrConstraint", "TypeConstraint"):
            facts |= self._constrained(given)
        if given["parser"] and not given.is_a("EnumParameter"):
            facts = {"kind": "unknown"}
        if code := unqualified(given.text("defaultValue")):
            facts["optional"] = True
            default = self._parameter_default(code, facts)
            facts |= {} if default is None else {"default": default}
        return facts

    def _constrained(self, record: Record) -> Facts:
        predicate = self._translator.predicate(record["predicate"]) if record["predicate"] else True
        return {} if predicate is True else {"is": predicate}

    def _buildable(self, record: Record) -> str | None:
        match self._translator.value(record["builderCall"] or ""):
            case ["spelled", str(spelling)]:
                return spelling
        return None

    def _storage(self, code: str) -> Facts:
        name = unqualified(code)
        if term := self._classes.declared(name):
            return {"storage": "dialect", "term": term[1:]}
        if name in DENSE_ARRAYS:
            return {"storage": "dense_array", "value_type": DENSE_ARRAYS[name]}
        if enum := self._classes.enum_attribute(name):
            facts = {"storage": "int_enum", "enum": self.enum(enum)}
            return facts | {"value_type": f"i{enum['bitwidth']}"}
        return {"storage": _STORAGE[name]} if name in _STORAGE else {}

    def _default(self, code: str, base: Record, facts: Facts) -> str | None:
        storage, value_type = facts.get("storage"), facts.get("value_type")
        if "enum" in facts:
            case = _case(base["enum"] or base, code)
            if case is None:
                return None
            if storage == "int_enum":
                return f"{case['value']} : {value_type}"
            return _enum_attribute(base, case["str"])
        if storage == "bool" and code in ("true", "false"):
            return code
        if storage == "integer" and re.fullmatch(r"-?\d+|0x\w+", code) and value_type:
            return f"{int(code, 16 if 'x' in code else 10)} : {value_type}"
        if storage == "string" and re.fullmatch(r'"[^"\\]*"', code):
            return code
        if code == "{}":
            return {"array": "[]", "dense_array": f"array<{value_type}>"}.get(storage or "")
        return None

    def _parameter_kind(self, code: str) -> Facts:
        name = unqualified(code)
        if (element := _unwrapped(name, "ArrayRef|SmallVector")) != name:
            return self._parameter_kind(element) | {"many": True}
        if (element := _unwrapped(name, "optional")) != name:
            return self._parameter_kind(element)
        if name in _INTEGERS:
            return {"kind": "integer", "value_type": _INTEGERS[name]}
        if name in _PLAIN_PARAMETERS:
            return {"kind": _PLAIN_PARAMETERS[name]}
        if enum := self._classes.enum(name):
            return {"kind": "enum", "enum": self.enum(enum)}
        term = self._classes.declared(name) or ""
        if term.startswith("!") or name.endswith(("Type", "TypeInterface")):
            facts: Facts = {"kind": "type"} | ({"term": term[1:]} if term else {})
        elif term or name.endswith(("Attr", "Attribute", "AttrInterface", "Loc")):
            facts = {"kind": "attribute"} | self._storage(name)
            if wrapped := self._classes.wrapped_enum(name):
                facts["enum"] = self.enum(wrapped["enum"])
        else:
            return {"kind": "unknown"}
        predicate = self._translator.isa("self", name)
        return facts if predicate is True else facts | {"is": predicate}

    def _parameter_default(self, code: str, facts: Facts) -> Any:
        kind = facts["kind"]
        if facts.get("many"):
            return None
        if kind == "integer":
            return int(code) if re.fullmatch(r"-?\d+", code) else None
        if kind == "bool":
            return {"true": True, "false": False}.get(code)
        if kind == "string":
            return code[1:-1] if code.startswith('"') else None
        if kind == "enum":
            enum = self._classes.enum(code.rpartition("::")[0])
            case = enum and _case(enum, code)
            return case["str"] if case else None
        if match := re.fullmatch(r"BoolAttr::get\(\$_ctxt, (true|false)\)", code):
            return match[1]
        if match := re.fullmatch(r"IntegerAttr::get\(IntegerType::get\(\S+ (\d+)\), (\d+)\)", code):
            return f"{match[2]} : i{match[1]}"
        if match := re.fullmatch(r"\$_builder.getI(\d+)ArrayAttr\(\{(.*)\}\)", code):
            return f"[{', '.join(f'{n.strip()} : i{match[1]}' for n in match[2].split(','))}]"
        if match := re.fullmatch(r"(\S+)::get\(\$_ctxt, (\S+)\)", code):
            wrapped = self._classes.wrapped_enum(match[1])
            case = wrapped and _case(wrapped["enum"], match[2])
            return _enum_attribute(wrapped, case["str"]) if wrapped and case else None
        return None


def _unwrapped(name: str, templates: str) -> str:
    match = re.fullmatch(rf"(?:{templates})<(.*?)(?:, \d+)?>", name)
    return match[1].strip() if match else name


def _case(enum: Record, code: str) -> Record | None:
    symbol = code.rpartition("::")[2] if "|" not in code else ""
    return next((case for case in enum["enumerants"] if case["symbol"] == symbol), None)


def _enum_attribute(attribute: Record, case: str) -> str | None:
    """The spelling of an attribute that wraps an enum, for the two usual formats."""
    name, syntax = (
        term_name(attribute),
        attribute.text("assemblyFormat").replace(" ", "").removeprefix("``"),
    )
    if syntax == "`<`$value`>`":
        return f"#{name}<{case}>"
    return f"#{name.replace('.', '<', 1)} {case}>" if syntax == "$value" else None
