import json
import subprocess
from pathlib import Path

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.model.attributes import UNIT
from mlir_ir.model.types import F32, UNKNOWN
from mlir_ir.ods.bundle import BUNDLED
from mlir_ir.ods.constraints.evaluate import Evaluator
from mlir_ir.ods.constraints.fields import constraint_of
from mlir_ir.ods.enums import case, enum_attribute, flags
from mlir_ir.ods.importer import upstream
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.reader import read_form
from mlir_ir.ods.registry import Dialects, bundled
from mlir_ir.ods.spelling import attribute_from, type_from
from mlir_ir.ods.table import TableError
from mlir_ir.releases import RELEASES
from support.tools import require


def read(text, dialects=None):
    return read_form(text, Environment(dialects or bundled()))


def edited(tmp_path, dialect, edit):
    table = json.loads(Path(BUNDLED, f"23/{dialect}.json").read_text())
    edit(table)
    path = tmp_path / "edited.json"
    path.write_text(json.dumps(table))
    return path


@pytest.mark.parametrize("release", RELEASES[:-1])
def test_every_upstream_dialect_is_bundled(release):
    shown = subprocess.check_output([require(f"mlir-opt-{release}"), "--show-dialects"], text=True)
    names = {it for it in shown.partition(":")[2].strip().split(",") if not it.startswith("test")}
    dialects = bundled(release)
    ours = {it for it in upstream.DIALECTS if dialects.op_names(it) or dialects.attribute_names(it)}
    assert ours == names


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("dialect", sorted(bundled().names()))
def test_every_field_can_be_tested_and_worded(dialect, release):
    dialects = bundled(release)
    for op in map(dialects.op, dialects.op_names(dialect)):
        for field in (*op.operands, *op.results, *op.attributes):
            is_type = field not in op.attributes
            constraint = constraint_of(field.facts, dialects)
            if field.buildable:
                built = type_from(field.buildable, dialects)
                assert built is not UNKNOWN, (op.name, field.name)
                assert not constraint or constraint.allows(built) is not False, (
                    op.name,
                    field.name,
                )
            if field.default:
                assert attribute_from(field.default, dialects).exact, (op.name, field.name)
            if constraint:
                assert constraint.allows(UNKNOWN) is None
                assert constraint.allows(F32 if is_type else UNIT) in (True, False, None)
                assert "['" not in constraint.description(is_type)


def test_an_operation_from_a_later_version_is_unknown():
    assert Evaluator(bundled()).truth(["and", ["shiny", "self"], True], F32) is None


def test_op_facts():
    dialects = bundled()
    assert dialects.op("func.return").parents == ("func.func",)
    assert dialects.op("func.func").default_dialect == "func"
    assert dialects.op("scf.for").implicit_terminator == "scf.yield"
    assert {"HasOnlyGraphRegion", "SymbolTable"} <= dialects.op("builtin.module").traits
    assert dialects.op("affine.dma_start").hand_written
    assert dialects.op("arith.nothing") is dialects.op("nobody.op") is None
    policies = [dialects.unknown_ops(name) for name in ("arith", "spirv", "transform")]
    assert policies == ["error", "generic", "open"]


def test_an_imported_op_keeps_its_rules_when_only_a_trait_is_added(tmp_path):
    def edit(table):
        del table["ops"]["arith.addi"]
        table["ops"]["arith.extf"]["traits"] += " Novel"

    dialects = Dialects([edited(tmp_path, "arith", edit)])
    assert dialects.op("arith.addi") is None
    assert read("% = arith.extf % : f32 to f16", dialects).findings
    assert read("% = arith.truncf % : f16 to f32", dialects).findings


def test_an_imported_op_loses_its_rules_only_where_it_uses_what_is_new(tmp_path):
    def edit(table):
        entry = table["ops"]["arith.extf"]
        entry["attributes"].append(["narrowing", "unit"])
        table["constraints"]["unit"] = {"arity": "optional", "storage": "unit"}

    dialects = Dialects([edited(tmp_path, "arith", edit)])
    assert read("% = arith.extf % : f32 to f16", dialects).findings
    assert not read("% = arith.extf % {narrowing} : f32 to f16", dialects).findings


def test_an_imported_op_without_a_field_that_its_rules_read_loses_them(tmp_path):
    def edit(table):
        entry = table["ops"]["arith.extf"]
        entry["operands"][0][0] = "source"
        entry["format"] = entry["format"].replace("$in", "$source")
        entry.pop("relations", None)

    dialects = Dialects([edited(tmp_path, "arith", edit)])
    assert not read("% = arith.extf % : f32 to f16", dialects).findings


def test_a_changed_op_that_its_hand_written_parser_cannot_read_is_unknown(tmp_path):
    def edit(table):
        table["ops"]["scf.for"]["traits"] += " Novel"

    plans = Plans(Dialects([edited(tmp_path, "scf", edit)]))
    head = "func.func @f(%a: index) {\n  %r = scf.for %i = %a to %a step %a "
    wrong = head + "iter_args(%x = %a) -> index {\n    scf.yield\n  }\n  return\n}\n"
    assert [each.code for each in Document(wrong, plans).diagnostics()] == ["count-mismatch"]
    newer = head + "novel iter_args(%x = %a) -> index {\n    scf.yield %x : index\n  }\n  return\n}"
    assert Document(newer, plans).diagnostics() == []


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda table: table.update(format=99), "has format 99"),
        (lambda table: table.pop("format"), "is not a dialect table"),
        (lambda table: table.update(ops=[]), 'has no valid "ops"'),
        (lambda table: table["constraints"].clear(), "has a damaged entry for ub.poison"),
    ],
)
def test_a_wrong_table_is_refused_with_the_remedy(tmp_path, edit, message):
    with pytest.raises(TableError, match=f"edited.json {message}.*import-dialect"):
        Dialects([edited(tmp_path, "ub", edit)])


def test_an_unreadable_table_is_refused(tmp_path):
    with pytest.raises(TableError, match="cannot read"):
        Dialects([tmp_path / "absent.json"])
    (tmp_path / "text.json").write_text("def Toy")
    with pytest.raises(TableError, match="is not JSON"):
        Dialects([tmp_path / "text.json"])


def test_enums_read_alike_however_they_are_held():
    assert case(read("% = arith.cmpi ult, %, % : i8"), "predicate") == "ult"
    assert case(read("% = gpu.thread_id y"), "dimension") == "y"
    assert flags(read("% = arith.addi %, % overflow<nsw> : i8"), "overflowFlags") == {"nsw"}
    assert flags(read("% = llvm.add %, % overflow<nuw> : i8"), "overflowFlags") == {"nuw"}
    assert case(read("% = arith.addf %, % : f32"), "fastmath") == "none"


def test_enum_attributes_are_made_as_their_op_holds_them():
    assert enum_attribute(bundled().op("arith.cmpi"), "predicate", "slt").text == "2 : i64"
    assert enum_attribute(bundled().op("gpu.thread_id"), "dimension", "x").text == "#gpu<dim x>"
    made = enum_attribute(bundled().op("arith.addi"), "overflowFlags", ["nuw", "nsw"])
    assert made.text == "#arith.overflow<nsw, nuw>"
