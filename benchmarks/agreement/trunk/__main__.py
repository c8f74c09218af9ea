"""Brings `ods/tables/main` up to date with IREE's compiler, and lists what is left to do by hand.

Run it with a Python that has this project and `iree-base-compiler`. It starts from the patches
that are there, so changes made by hand are kept.
"""

import argparse
import ast
import copy
import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.agreement.trunk import constraints, fields, formats, judge
from benchmarks.agreement.trunk.terms import Data, constraint, update_terms

from mlir_ir.findings import ParseError
from mlir_ir.ods.blanking import blank
from mlir_ir.ods.bundle import BUNDLED, bundled_names, bundled_table
from mlir_ir.ods.importer.__main__ import table_patch
from mlir_ir.ods.importer.tables import table_text
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.parser.terms import TermParser
from mlir_ir.ods.reader import read_form
from mlir_ir.ods.registry import Dialects
from mlir_ir.releases import CURRENT

# IREE adds ops to the transform dialect, and leaves out some of upstream's.
_IREE_OPS = re.compile(r"transform\.(util|([\w.]+\.)?iree)\.")
# A specimen is not valid, and so other findings are to be expected.
_SYNTAX_CODES = ("syntax-error", "unknown-keyword", "unknown-attribute", "invalid-attribute")


def judged_tables() -> dict[str, Data]:
    """Main's tables, for the dialects that the judge has."""
    tables = {
        name: copy.deepcopy(bundled_table(name, "main").data)
        for name in sorted(bundled_names())
        if Path(BUNDLED, CURRENT, f"{name}.json").exists()
    }
    return {name: it for name, it in tables.items() if any(map(judge.has_op, it["ops"]))}


def update_op_names(dialect: str, table: Data) -> Iterator[str]:
    """A new op has any operands and results, and a syntax that is unknown."""
    ops = table["ops"]
    for name in [name for name in ops if not judge.has_op(name) and dialect != "transform"]:
        del ops[name]
    for name in judge.dotted_names(dialect):
        if name not in ops and judge.has_op(name) and not _IREE_OPS.match(name):
            many = constraint(table, {"arity": "variadic"})
            ops[name] = {"operands": [["operands", many]], "results": [["results", many]]}
            ops[name] |= {"regions": [["regions", many]], "hand_written": True}
            if "operandSegmentSizes" in judge.Specimen(name, {}).generic():
                sizes = constraint(table, {"arity": "optional"})
                ops[name]["attributes"] = [["operandSegmentSizes", sizes]]
    for _, node in judge.bound_classes("ops"):
        yield from _compare_groups(table, node)


def _compare_groups(table: Data, node: ast.ClassDef) -> Iterator[str]:
    constants = [it.value for it in node.body if isinstance(it, ast.Assign)]
    name = getattr(constants[0], "value", "") if constants else ""
    entry = table["ops"].get(name) if isinstance(name, str) else None
    if not entry or node.name.endswith("Adaptor") or not entry.keys() & {"format", "traits"}:
        return
    getters = [it for it in node.body if isinstance(it, ast.FunctionDef) and it.decorator_list]
    bound = [it.name.strip("_") for it in getters if "operation.operands" in ast.unparse(it)]
    ours = [each.strip("_") for each, _ in entry.get("operands", ()) if each[0] != "#"]
    if len(bound) != len(ours):
        yield f"{name} has the operands {bound}, not {ours}"


def examine_attributes(tables: dict[str, Data], name: str) -> tuple[Data, list[str]]:
    """Runs in a process of its own, and so hands back what it has changed in the table."""
    table = tables[name.partition(".")[0]]
    before = {section: set(table[section]) for section in ("constraints", "enums")}
    notes = list(fields.update_attributes(fields.Op(table, name), tables))
    changes = {
        section: {key: table[section][key] for key in table[section].keys() - old}
        for section, old in before.items()
    }
    return changes | {"ops": {name: table["ops"][name]}}, notes


def examine_syntax(table: Data, name: str) -> tuple[str | None, bool]:
    """An op's format, and whether its parser refuses its attributes in the dictionary."""
    op = fields.Op(table, name)
    format_, every = formats.learn_format(op), formats.specimens(op)[0]
    if not format_ or not every:
        return format_, False
    text = op.specimen(every).whole().replace(fields.MARKER, next(iter(every)))
    return format_, "strict properties" in judge.complaints(judge.ir.Module.parse, text)


def update_ops(tables: dict[str, Data], table: Data) -> Iterator[str]:
    ops = table["ops"]
    names = list(filter(judge.has_op, ops))
    for name, answer in judge.isolated(partial(examine_attributes, tables), names):
        changes, notes = answer or ({}, ["crashes its printer"])
        for section, entries in changes.items():
            table[section] |= entries
        yield from (f"{name} {note}" for note in notes)
    declared = [name for name in names if not ops[name].get("hand_written")]
    for name, answer in judge.isolated(partial(examine_syntax, table), declared):
        format_, is_strict = answer or (None, False)
        table |= {"strict_properties": True} if is_strict else {}
        lost = _variables(ops[name].get("format", "")) - _variables(format_ or "")
        if answer is None:
            yield f"{name} crashes its printer"
        elif lost & {field for field, _ in ops[name].get("operands", ())} or (
            format_ and "attr-dict" not in format_
        ):
            yield f"{name} is printed in a way that was not understood: {format_}"
        elif format_:
            ops[name]["format"] = format_


def update_constraints(table: Data, dialects: Dialects) -> Iterator[str]:
    """A constraint that is too narrow is dropped, since its new bounds are not known."""

    def examine(name: str) -> list[tuple[str, str, str]]:
        return list(constraints.widened(fields.Op(table, name), dialects))

    for name, found in judge.isolated(examine, list(filter(judge.has_op, table["ops"]))):
        entry = table["ops"][name]
        for group, field, type_ in found or ():
            keys = dict(entry[group])
            facts = table["constraints"][keys[field]]
            kept = {key: facts[key] for key in ("arity", "sizes") if key in facts}
            entry[group] = [list(it) for it in (keys | {field: constraint(table, kept)}).items()]
            yield f"{name} takes {type_} for {field}, and so has lost that constraint"


def _variables(format_: str) -> set[str]:
    return set(re.findall(r"\$(\w+)", format_))


def misread(tables: dict[str, Data], dialects: Dialects, name: str) -> list[str]:
    """The specimens whose printed text we cannot read, or read without one of their attributes."""
    op = fields.Op(tables[name.partition(".")[0]], name)
    for text in formats.specimens(op)[0].values():
        try:
            TermParser(str(judge.attribute(text)), Environment(dialects, partial=True)).attribute()
        except ParseError as error:
            return [f"has an attribute that is misread: {error.finding.message}, in {text}"]
    for attributes in formats.specimens(op):
        text = re.sub(r"\{\s+\}", "{\0}", op.specimen(attributes).custom())
        form = read_form(blank(text)[0], Environment(dialects))
        errors = [it.message for it in form.findings if it.severity == "error"]
        if not form.understood and errors and form.findings[0].code in _SYNTAX_CODES:
            return [f"is misread: {errors[0]}, in {' '.join(text.split())}"]
        if form.understood and (lost := attributes.keys() - form.attributes.keys()):
            return [f"is read without {', '.join(lost)}, in {' '.join(text.split())}"]
    return []


def write_patch(dialect: str, table: Data) -> None:
    """It has every constraint that it uses, so that it outlives changes to the whole table."""
    patch = table_patch(bundled_table(dialect, CURRENT).data, table)
    patch.pop("constraints", None)
    used = set(re.findall(r'"([0-9a-f]{8})"', json.dumps(patch))) & table["constraints"].keys()
    patch |= {"constraints": {key: table["constraints"][key] for key in used}} if used else {}
    file = Path(BUNDLED, "main", f"{dialect}.json")
    if patch:
        file.write_text(table_text(patch))
    else:
        file.unlink(missing_ok=True)


def update(tables: dict[str, Data], chosen: list[str]) -> Iterator[str]:
    yield from update_terms(tables)
    fields.attribute_names()
    for dialect in chosen:
        table = tables[dialect]
        yield from update_op_names(dialect, table)
        yield from update_ops(tables, table)
        yield from update_constraints(table, Dialects((), "main"))
        write_patch(dialect, table)


def check(tables: dict[str, Data], chosen: list[str]) -> Iterator[str]:
    names = [name for dialect in chosen for name in tables[dialect]["ops"] if judge.has_op(name)]
    for name, notes in judge.isolated(partial(misread, tables, Dialects((), "main")), names):
        yield from (f"{name} {note}" for note in notes or ())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialects", nargs="*", help="by default, all that the judge has")
    parser.add_argument("--check", action="store_true", help="list what we misread; write nothing")
    options = parser.parse_args()
    tables = judged_tables()
    for note in (check if options.check else update)(tables, options.dialects or list(tables)):
        print(note, flush=True)


if __name__ == "__main__":
    main()
