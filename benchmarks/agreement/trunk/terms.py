"""Finds the enum cases, types and attributes that are new, gone or spelt differently."""

import ast
import hashlib
import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from benchmarks.agreement.trunk import judge

Data = dict[str, Any]
BRACKETED = "`<` $value `>`"
_CASES = re.compile(r"expected (?:::)?(\S+) to be one of: (.*)")
_UNNAMED_CASES = re.compile(r"expected one of \[(.*?)\] for ")
_UNKNOWN = re.compile(r"unknown (attribute|type|\S+ (type|attribute))|invalid \w+ type", re.I)


def constraint(table: Data, facts: Data) -> str:
    """The key of a constraint, as the importer makes it."""
    key = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:8]
    table["constraints"][key] = facts
    return key


def update_terms(tables: dict[str, Data]) -> Iterator[str]:
    """Yields what is left to do by hand."""
    listed: dict[str, list[str]] = {}
    for dialect, table in tables.items():
        for sigil, section in (("#", "attributes"), ("!", "types")):
            yield from _update_names(table, dialect, sigil, table[section])
        for name, entry in table["attributes"].items():
            if "enum" in entry and (found := _listed_cases(name)):
                listed[entry["enum"]] = found[1]
            if entry.get("format") == "$value" and _is_bracketed(name):
                entry["format"] = BRACKETED
    for table in tables.values():
        for name, enum in table["enums"].items():
            enum["cases"] = _cases(name, enum, listed.get(name))
        respell_defaults(table)


def respell_defaults(table: Data) -> None:
    """A default such as `#gpu<dim x>` follows its attribute into brackets."""
    for field in (it for op in table["ops"].values() for it in op.get("attributes", ())):
        facts = table["constraints"][field[1]]
        match = re.fullmatch(r"#(\w+)<(\w+) (.*)>", facts.get("default", ""))
        if match and _is_bracketed(name := f"{match[1]}.{match[2]}"):
            field[1] = constraint(table, facts | {"default": f"#{name}<{match[3]}>"})


def _update_names(table: Data, dialect: str, sigil: str, entries: Data) -> Iterator[str]:
    def exists(name: str) -> bool:
        return not _UNKNOWN.search(judge.term_complaints(sigil + name))

    if exists(f"{dialect}.no_such_name"):
        return
    for name in [name for name in entries if not exists(name) and dialect != "transform"]:
        del entries[name]
        yield f"{sigil}{name} is gone; check the fields that held it"
    # These dialects read most of their types in C++, and so the tables do not list them.
    if sigil == "!" and dialect in ("spirv", "llvm", "gpu", "quant"):
        return
    for name in judge.dotted_names(dialect):
        if name not in entries and exists(name):
            entries[name] = _new_term(table, name) if sigil == "#" else {"hand_written": True}


def _new_term(table: Data, name: str) -> Data:
    found = _listed_cases(name)
    if not found:
        return {"hand_written": True}
    enum = f"{table['dialect']}.{found[0]}"
    if enum not in table["enums"]:
        table["enums"][enum] = {"cases": {}}
        for separator in ("|", ", "):
            if not judge.term_complaints(f"#{name}<{separator.join(found[1][-2:] * 2)}>"):
                table["enums"][enum]["separator"] = separator
    key = constraint(table, {"kind": "enum", "enum": enum})
    format_ = BRACKETED if _is_bracketed(name) else "$value"
    return {"parameters": [["value", key]], "enum": enum, "format": format_}


def _is_bracketed(name: str) -> bool:
    return judge.term_complaints(_unbracketed(name)).startswith("expected '<'")


def _unbracketed(name: str) -> str:
    return "#{}<{} no_such_case>".format(*name.split(".", 1))


def _listed_cases(name: str) -> tuple[str, list[str]] | None:
    """The class and the cases of an attribute's enum, which a wrong case makes the parser list."""
    for text in (f"#{name}<no_such_case>", _unbracketed(name)):
        complaints = judge.term_complaints(text)
        if match := _CASES.match(complaints):
            return match[1].rpartition(":")[2], match[2].split(", ")
        if match := _UNNAMED_CASES.match(complaints):
            return name.partition(".")[2], match[1].split(", ")
    return None


def _cases(name: str, enum: Data, listed: list[str] | None) -> dict[str, int]:
    """A new case that the bindings lack takes a free number, which no text shows."""
    bound = _bound_enums().get(name)
    if bound and set(bound) == set(listed or bound):
        return enum["cases"] if bound == enum["cases"] else bound
    if not listed or set(listed) == set(enum["cases"]):
        return dict(enum["cases"])
    cases = {case: number for case, number in enum["cases"].items() if case in listed}
    for case in (case for case in listed if case not in cases):
        last = max(cases.values(), default=-1)
        cases[case] = 1 << max(last, 0).bit_length() if "separator" in enum else last + 1
    return cases


@cache
def _bound_enums() -> dict[str, dict[str, int]]:
    enums = {}
    for dialect, node in judge.bound_classes("enum"):
        text = ast.unparse(node)
        numbers = dict(re.findall(r"^    (\w+) = (-?\d+)$", text, re.M))
        spellings = re.findall(r"if self is \w+\.(\w+):\s+return '(.*)'", text)
        cases = {spelling: int(numbers.get(member, 0)) for member, spelling in spellings}
        enums[f"{dialect}.{node.name}"] = cases
    return enums
