import json
import shutil
import subprocess
from pathlib import Path

import pytest

from mlir_ir.model.attributes import UNIT
from mlir_ir.model.types import F32, UNKNOWN
from mlir_ir.ods.constraints.evaluate import Evaluator
from mlir_ir.ods.constraints.fields import constraint_of
from mlir_ir.ods.enums import case, enum_attribute, flags
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.reader import read_form
from mlir_ir.ods.registry import Dialects, bundled
from mlir_ir.ods.spelling import attribute_from, type_from
from mlir_ir.ods.table import BUNDLED, TableError


def read(text, dialects=None):
    return read_form(text, Environment(dialects or bundled()))


def edited(tmp_path, dialect, edit):
    table = json.loads(Path(BUNDLED, f"{dialect}.json").read_text())
    edit(table)
    path = tmp_path / "edited.json"
    path.write_text(json.dumps(table))
    return path


@pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")
def test_every_upstream_dialect_is_bundled():
    shown = subprocess.run(["mlir-opt-22", "--show-dialects"], capture_output=True, text=True)
    names = shown.stdout.partition(":")[2].strip().split(",")
    assert set(bundled().names()) == {name for name in names if not name.startswith("test")}


@pytest.mark.parametrize("dialect", sorted(bundled().names()))
def test_every_field_can_be_tested_and_worded(dialect):
    dialects = bundled()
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


def test_hooks_apply_only_to_ops_that_an_imported_table_leaves_unchanged(tmp_path):
    def edit(table):
        del table["ops"]["arith.addi"]
        table["ops"]["arith.extf"]["traits"] += " Novel"

    dialects = Dialects([edited(tmp_path, "arith", edit)])
    assert dialects.op("arith.addi") is None
    assert read("% = arith.extf % : f32 to f16").findings
    assert not read("% = arith.extf % : f32 to f16", dialects).findings
    assert read("% = arith.truncf % : f16 to f32", dialects).findings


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
    assert enum_attribute("arith.cmpi", "predicate", "slt").text == "2 : i64"
    assert enum_attribute("gpu.thread_id", "dimension", "x").text == "#gpu<dim x>"
    made = enum_attribute("arith.addi", "overflowFlags", ["nuw", "nsw"])
    assert made.text == "#arith.overflow<nsw, nuw>"
