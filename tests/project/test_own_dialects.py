import json
import shutil
import subprocess
from pathlib import Path

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.registry import Dialects
from support.cli import check, codes, run, write
from support.lsp import Client, position
from support.tools import require

OPS = """\
include "mlir/IR/OpBase.td"
def Shop_Dialect : Dialect { let name = "shop"; }
def Shop_WeighOp : Op<Shop_Dialect, "weigh"> {
  let summary = "Puts goods on the scales";
  let arguments = (ins AnyTensor:$goods);
  let results = (outs F32:$grams);
  let assemblyFormat = "$goods attr-dict `:` type($goods)";
}
def Shop_WrapOp : Op<Shop_Dialect, "wrap"> {
  let arguments = (ins Type<CPred<"fitsInPaper($_self)">>:$goods);
  let assemblyFormat = "custom<Paper>($goods, type($goods)) attr-dict";
}
"""
USES = """\
func.func @f(%goods: tensor<4xf32>, %n: i32) -> f32 {
  %good = shop.weigh %goods : tensor<4xf32>
  %bad = shop.weigh %n : i32
  shop.wrap %n in [brown] paper
  return %good : f32
}
"""
TOSA = """\
func.func @f(%a: tensor<4xf32>, %n: i32) {
  %0 = tosa.add %a, %a : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %1 = tosa.add %a : (tensor<4xf32>) -> tensor<4xf32>
  %2 = tosa.abs %n : (i32) -> i32
  %3 = tosa.abss %a : (tensor<4xf32>) -> tensor<4xf32>
  %4 = tosa.reverse %a : (tensor<4xf32>) -> tensor<4xf32>
  %5 = tosa.reverse %a {axis = 0 : i32} : (tensor<4xf32>) -> tensor<4xf32>
  return
}
"""
EMITC = """\
emitc.func @f(%n: i32, %p: !emitc.ptr<i32>) -> i32 {
  %0 = emitc.add %n, %n : (i32, i32) -> i32
  %1 = emitc.logical_not %n i32
  %2 = emitc.load %n : i32
  %3 = emitc.cmp less, %n, %n : (i32, i32) -> i1
  %4 = emitc.ad %n, %n : (i32, i32) -> i32
  emitc.return %0 : i32
}
"""


@pytest.fixture(scope="module")
def includes():
    require("llvm-tblgen-22")
    command = [require("llvm-config-22"), "--includedir"]
    return Path(subprocess.check_output(command, text=True).strip())


@pytest.fixture(scope="module")
def shop(tmp_path_factory, includes):
    """A checkout that was moved after its dialect was imported."""
    old = tmp_path_factory.mktemp("checkouts") / "old place"
    settings = 'dialects = ["build/shop.json"]'
    write(old, {"td/Shop.td": OPS, "mlir-analyzer.toml": settings, "test/a.mlir": USES})
    done = run("import-dialect", "td/Shop.td", "-I", includes, "-o", "build/shop.json", cwd=old)
    assert done.stdout.startswith("Imported shop to build/shop.json: 1 of 2 ops fully understood.")
    return Path(shutil.move(old, old.with_name("new")))


def test_check_verifies_what_it_understands(shop):
    assert [(it["line"], it["code"]) for it in check(cwd=shop / "test")] == [(3, "invalid-type")]


def test_the_server_knows_the_ops(shop):
    uri, weigh = (shop / "test" / "a.mlir").as_uri(), position(USES, "shop.weigh", 6)
    with Client() as client:
        assert codes(it for it in client.open(USES, uri) if it["severity"] == 1) == ["invalid-type"]
        hover = client.ask("hover", uri, position=weigh)
        assert "Puts goods on the scales" in hover["contents"]["value"]
        definition = json.dumps(client.ask("definition", uri, position=weigh))
        assert (shop / "td" / "Shop.td").as_uri() in definition
        assert '"line": 2' in definition
        completions = client.ask("completion", uri, position=weigh)
        assert any(each["label"].endswith("weigh") for each in completions["items"])


@pytest.mark.parametrize(
    ("source", "text"), [("Tosa/IR/TosaOps.td", TOSA), ("EmitC/IR/EmitC.td", EMITC)]
)
def test_an_upstream_dialect_imports_to_the_same_verdicts(tmp_path, includes, source, text):
    file = includes / "mlir" / "Dialect" / source
    done = run("import-dialect", file, "-I", includes, "-o", "t.json", cwd=tmp_path)
    assert "takes the place of the bundled" in done.stdout
    imported = Document(text, Plans(Dialects([tmp_path / "t.json"]))).diagnostics()
    assert len(imported) == 4
    assert [each[:5] for each in imported] == [each[:5] for each in Document(text).diagnostics()]


def test_a_newer_version_of_a_dialect_replaces_ours(tmp_path, includes):
    newer = OPS.replace('"shop"', '"xegpu"').replace('"weigh"', '"load_nd"')
    text = USES.replace("shop.weigh", "xegpu.load_nd").replace("shop.", "xegpu.")
    write(tmp_path, {"New.td": newer, "a.mlir": text})
    assert any("import-dialect" in each["message"] for each in check(cwd=tmp_path))
    run("import-dialect", "New.td", "-I", includes, "-o", "t.json", cwd=tmp_path)
    write(tmp_path, {"mlir-analyzer.toml": 'dialects = ["t.json"]'})
    assert [each["line"] for each in check(cwd=tmp_path)] == [3]


def test_what_is_missing_is_named_with_its_remedy(tmp_path, includes):
    write(tmp_path, {"Shop.td": OPS})

    def failure(*flags, **variables):
        done = run("import-dialect", "Shop.td", "-o", "t.json", *flags, cwd=tmp_path, **variables)
        assert (done.returncode, (tmp_path / "t.json").exists()) == (2, False)
        return done.stderr

    assert "add the folder that holds it with -I" in failure()
    assert "give its path with --tblgen" in failure(PATH=str(tmp_path))
    assert "cannot run ./absent" in failure("--tblgen", "./absent")
    (tmp_path / "llvm-tblgen-23").symlink_to(require("llvm-tblgen-22"))
    assert "llvm-tblgen-23 failed" in failure(PATH=str(tmp_path))
