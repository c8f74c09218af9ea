import json
import shutil
from pathlib import Path

import pytest

from mlir_ir.ods.bundle import BUNDLED, bundled_table
from mlir_ir.ods.enums import case
from mlir_ir.ods.importer import upstream
from mlir_ir.ods.importer.__main__ import bundled_files, include_folder
from mlir_ir.ods.importer.records import TableGenError
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.reader import read_form
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.table import Table
from support.importing import import_dialect
from support.tools import require, triton_python

TBLGEN = "llvm-tblgen-22"
INCLUDE = include_folder("22") if shutil.which("llvm-config-22") else Path()
TOY = Path(__file__).parent / "toy" / "Toy.td"

pytestmark = pytest.mark.skipif(
    not shutil.which(TBLGEN) or not (INCLUDE / "mlir").is_dir(),
    reason="needs MLIR 22's .td files and llvm-tblgen-22",
)


@pytest.fixture(scope="module")
def imported():
    return import_dialect([TOY], [INCLUDE], tblgen=TBLGEN)


@pytest.fixture(scope="module")
def toy(imported, tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "toy.json"
    path.write_text(imported.text)
    return Dialects([path])


def read(dialects, text):
    return read_form(text, Environment(dialects))


def test_bundled_tables_are_current():
    require("llvm-config-23")
    triton_python()
    # The tables of LLVM's main branch are made in another way.
    paths = (path for path in Path(BUNDLED).rglob("*.json") if path.parent.name != "main")
    committed = {path.relative_to(BUNDLED).as_posix(): path.read_text() for path in paths}
    made = bundled_files()
    stale = [name for name in committed | made if committed.get(name) != made.get(name)]
    assert not stale, "run `python -m mlir_ir.ods.importer`"


def test_counts_the_ops_that_have_no_cpp(imported):
    assert (imported.dialect, imported.ops, imported.understood) == ("toy", 5, 2)


def test_keeps_the_authors_words_and_place(toy):
    source = toy.op("toy.scale").source
    assert source.summary == "Multiplies a vector"
    assert source.description == "Every element is multiplied by the factor."
    assert Path(source.file) == TOY.resolve()
    assert "def Toy_ScaleOp" in TOY.read_text().splitlines()[source.line - 1]


def test_resolves_upstream_classes_that_are_not_included(toy):
    assert toy.op("toy.check").parents == ("func.func",)


def test_infers_types_and_defaults(toy):
    scale = read(toy, "% = toy.scale %, % by 2 : vector<4xf32>")
    assert not scale.findings
    assert [each.type.text for each in (*scale.operands, scale.result)] == [
        "vector<4xf32>",
        "index",
        "vector<4xf32>",
    ]
    assert case(scale, "mode") == "safe"
    assert read(toy, "% = toy.open % : !toy.box<f16>").result.type.text == "f16"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("% = toy.scale %, % by 1 : vector<4xf32>", "value at least 2, but is 1 : i32"),
        ("% = toy.scale %, % by 2 : vector<4x4x4xf32>", "rank 1 or 2"),
        ("% = toy.open % : !toy.box<i8>", "contents must be a float, but is i8"),
        ('% = "toy.open"(%) : (!toy.box<f16>) -> f32', "contents is f32, but must be f16"),
    ],
)
def test_checks_declared_constraints(toy, text, message):
    (finding,) = read(toy, text).findings
    assert message in finding.message


@pytest.mark.parametrize(
    "text",
    [
        "toy.check % : f32",
        "toy.sketch % ~ anything",
        '% = "toy.flatten"(%) : (!toy.grid) -> tensor<4xf32>',
    ],
)
def test_cpp_stays_unknown(toy, text):
    assert not read(toy, text).findings


@pytest.mark.parametrize("dialect", ["tosa", "emitc", "xegpu"])
def test_importing_an_upstream_dialect_gives_the_bundled_table(dialect):
    files = upstream.sources(dialect, INCLUDE)
    made = Table("made", json.loads(import_dialect(files, [INCLUDE], tblgen=TBLGEN).text))
    stored = bundled_table(dialect, "22")
    for section in ("ops", "types", "attributes", "enums"):
        assert set(made.names(section)) == set(stored.names(section))
        for name in made.names(section):
            assert made.entry(section, name) == stored.entry(section, name)


def test_a_missing_include_says_what_to_do():
    with pytest.raises(TableGenError, match=r"AttrTypeBase\.td.*with -I"):
        import_dialect([TOY], [], tblgen=TBLGEN)


def test_a_missing_tblgen_is_named(tmp_path):
    with pytest.raises(TableGenError, match=r"cannot run .*no-tblgen"):
        import_dialect([TOY], [INCLUDE], tblgen=str(tmp_path / "no-tblgen"))


def test_a_file_with_no_ops_says_so(tmp_path):
    (tmp_path / "Empty.td").write_text('include "mlir/IR/OpBase.td"\n')
    with pytest.raises(TableGenError, match="no ops here"):
        import_dialect([tmp_path / "Empty.td"], [INCLUDE], tblgen=TBLGEN)
