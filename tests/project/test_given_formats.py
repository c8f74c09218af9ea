"""Formats in the configuration, globs of tables, and the types of an imported dialect."""

import pytest

from mlir_analyzer.project.configuration import ConfigurationError
from mlir_analyzer.project.projects import Projects
from mlir_analyzer.project.upkeep import warnings_about
from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.importer.__main__ import include_folder
from mlir_ir.ods.importer.records import read_records
from mlir_ir.ods.importer.tables import Home, imported
from support.cli import write
from support.tools import require

OPS = """\
include "mlir/IR/AttrTypeBase.td"
include "mlir/Interfaces/FunctionInterfaces.td"
def Lab_Dialect : Dialect { let name = "lab"; }
class Lab_Type<string name> : TypeDef<Lab_Dialect, name> {
  let mnemonic = name;
  let parameters = (ins "Contents":$contents);
  let hasCustomAssemblyFormat = 1;
}
def Lab_Tray : Lab_Type<"tray">;
def Lab_Flask : Lab_Type<"flask">;
let hasCustomAssemblyFormat = 1 in {
  def Lab_MixOp : Op<Lab_Dialect, "mix"> {
    let arguments = (ins I32:$a, I32:$b);
    let results = (outs I32:$c);
  }
  def Lab_FetchOp : Op<Lab_Dialect, "fetch"> { let results = (outs I32:$c); }
  def Lab_PourOp : Op<Lab_Dialect, "pour"> { let arguments = (ins I32:$a); }
  def Lab_CountOp : Op<Lab_Dialect, "count"> { let arguments = (ins I64Attr:$n); }
  def Lab_RecipeOp : Op<Lab_Dialect, "recipe", [NoTerminator]> {
    let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$function_type);
    let regions = (region AnyRegion:$body);
  }
}
def Lab_FillOp : Op<Lab_Dialect, "fill"> {
  let arguments = (ins Variadic<I32>:$sizes);
  let results = (outs AnyTensor:$c);
  let assemblyFormat = "custom<Fill>(type($c), $sizes) attr-dict";
}
def Lab_HeatOp : Op<Lab_Dialect, "heat"> {
  let arguments = (ins I32:$a);
  let assemblyFormat = "custom<Sample>($a, type($a)) attr-dict";
}
"""
PLAIN = '"lab.*" = "operands attr-dict `:` type(operands) `->` type(results)"'


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    tblgen, folder = require("llvm-tblgen-22"), tmp_path_factory.mktemp("lab")
    write(folder, {"Lab.td": OPS})
    records = read_records(folder / "Lab.td", [include_folder("22")], tblgen)
    return imported([records], "lab", Home(folder / "a" / "b")).text


@pytest.fixture
def project(tmp_path, table):
    def configured(formats=""):
        settings = f'dialects = ["**/*.json"]\n[formats]\n{formats}'
        write(tmp_path, {"a/b/lab.json": table, "mlir-analyzer.toml": settings})
        return Projects().of_folder(str(tmp_path))

    return configured


def codes(project, text):
    return [each.code for each in Document(text, Plans(project.dialects)).diagnostics()]


@pytest.mark.parametrize(
    ("formats", "line", "expected"),
    [
        ("", "%0 = lab.mix %n, %n : i32, i32 -> f32", []),
        (PLAIN, "%0 = lab.mix %n, %n : i32, i32 -> i32", []),
        (PLAIN, "%0 = lab.mix %n, %n : i32, i32 -> f32", ["invalid-type"]),
        (PLAIN, "%0 = lab.mix %n, %n : i32, i32 i32", ["syntax-error"]),
        (PLAIN, "%0 = lab.fetch : f32", ["invalid-type"]),
        (PLAIN, "lab.pour %n : i32", []),
        (PLAIN, "lab.count 3", []),
        (PLAIN + '\n"lab.pour" = ""', "lab.pour all of %n", []),
        ('"lab.count" = "$n attr-dict"', "lab.count %n", ["syntax-error"]),
        ('"custom<Fill>" = "sized-types($0, $-1)"', "%0 = lab.fill %n as tensor<?xi8>{%n}", []),
        ('"custom<Fill>" = "sized-types($0, $1)"', "%0 = lab.fill f32{%n}", ["invalid-type"]),
        ('"custom<Sample>" = "$0 `of` $1"', "lab.heat %n of i32", []),
        ('"lab.custom<Sample>" = "$0 `of` $1"', "lab.heat %n : i32", ["syntax-error"]),
    ],
)
def test_a_format_reads_the_ops_that_it_fits(project, formats, line, expected):
    assert codes(project(formats), f"func.func @f(%n: i32) {{\n  {line}\n  return\n}}") == expected


def test_function_syntax_types_the_arguments_and_leaves_extensions_unread(project):
    lab = project('"lab.recipe" = "function-syntax"')
    text = "lab.recipe @f(%a: f32) {} {{\n  %0 = arith.addi %a, %a : i32\n}}"
    assert "type-mismatch" in codes(lab, text.format("-> f32"))
    assert codes(lab, text.format("-> %a")) == codes(lab, text.format("-> f32, f32")) == []


@pytest.mark.parametrize("line", ['"lab.mix" = "$nothing"', '"lab.*" = "("', '"lab.heat" = "$a"'])
def test_a_format_that_is_not_used_is_reported(project, line):
    assert not list(warnings_about(project(PLAIN)))
    [warning] = warnings_about(project(line))
    assert "is not used" in warning


def test_a_pattern_must_be_quoted(project):
    with pytest.raises(ConfigurationError, match="under a quoted key"):
        project('lab.mix = "operands"')


@pytest.mark.parametrize(
    ("one", "other", "differ"),
    [
        ("tray<[2, 3], f32>", "tray<[3,2],f32>", True),
        ("tray<[2,3],f32>", "tray<[2,?,3],f32>", True),
        ("tray<4x?xi8>", "tray<4x?xi16>", True),
        ("tray<f32>", "flask<f32>", True),
        ("tray<[2, 3], f32>", "tray<[2,3],f32>", False),
        ("tray<i32, f32>", "tray<f32, i32>", False),
        ("tray<f32>", "tray<f32, 0>", False),
        ("tray<16>", "tray<0x10>", False),
        ("tray<1/2>", "tray<2/4>", False),
        ("tray<int>", "tray<!lab.int>", False),
        ("tray<f32>", "undeclared<f32>", False),
    ],
)
def test_types_with_syntax_in_cpp_differ_by_their_sizes(project, one, other, differ):
    text = f'func.func @f(%a: !lab.{one}) {{\n  "x.use"(%a) : (!lab.{other}) -> ()\n}}'
    assert ("type-mismatch" in codes(project(), text)) == differ


def test_a_table_that_starts_to_match_a_glob_is_noticed(tmp_path, table):
    write(tmp_path, {"mlir-analyzer.toml": 'dialects = ["tables/*.json"]'})
    projects = Projects()
    [warning] = warnings_about(projects.of_folder(str(tmp_path)))
    assert "no table matches tables/*.json" in warning
    assert not projects.outdated()
    write(tmp_path, {"tables/lab.json": table})
    assert projects.outdated()


def test_a_table_that_was_edited_is_validated_at_once(tmp_path, table):
    damaged = table.replace('"operands":[["a",', '"operands":[["a","b",')
    write(tmp_path, {"mlir-analyzer.toml": 'dialects = ["lab.json"]', "lab.json": damaged})
    with pytest.raises(ConfigurationError, match="has a damaged entry"):
        Projects().load([str(tmp_path / "a.mlir")])
