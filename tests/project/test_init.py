import json
import os
import shutil
import tomllib

import pytest

from mlir_analyzer.project.importing.settings import extended
from mlir_ir.ods.importer.__main__ import include_folder
from support.cli import check, program, run, write
from support.tools import require

BASE = """\
#ifndef SHOP_BASE
#define SHOP_BASE
include "mlir/IR/OpBase.td"
def Shop_Dialect : Dialect { let name = "shop"; }
class Shop_Op<string name, list<Trait> traits = []> : Op<Shop_Dialect, name, traits>;
#endif
"""
# It makes sense only where it is included.
PART = """\
def Shop_WeighOp : Shop_Op<"weigh"> {
  let arguments = (ins AnyTensor:$goods);
  let assemblyFormat = "$goods attr-dict `:` type($goods)";
}
"""
MORE = """\
include "shop/Base.td"
def Shop_CloseOp : Shop_Op<"close"> { let assemblyFormat = "attr-dict"; }
#ifdef SHOP_WITH_TESTS
def Shop_ProbeOp : Shop_Op<"probe"> { let assemblyFormat = "attr-dict"; }
#endif
"""
BANK = """\
include "mlir/IR/OpBase.td"
def Bank_Dialect : Dialect { let name = "bank"; }
def Bank_PayOp : Op<Bank_Dialect, "pay"> { let assemblyFormat = "attr-dict"; }
"""
USES = """\
func.func @f(%n: i32) {
  shop.weigh %n : i32
  shop.close
  shop.probe
  shop.clos
  bank.pay
  return
}
"""
PROJECT = {
    "include/shop/Base.td": BASE,
    "include/shop/Ops.td": 'include "shop/Base.td"\ninclude "shop/Part.td.inc"\n',
    "include/shop/Part.td.inc": PART,
    "lib/More.td": MORE,
    "lib/Bank.td": BANK,
    "test/a.mlir": USES,
}
FINDINGS = [(2, "invalid-type"), (5, "unknown-op")]
TABLES = ".mlir-analyzer/dialects"


@pytest.fixture
def tblgen():
    return require("llvm-tblgen-22")


@pytest.fixture
def project(tmp_path):
    write(tmp_path / "my shop", PROJECT)
    return tmp_path / "my shop"


@pytest.fixture
def init(project, tblgen):
    def command(*flags):
        done = run("init", "--tblgen", tblgen, *flags, cwd=project)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return command


def findings(project):
    return [(each["line"], each["code"]) for each in check(cwd=project)]


def test_every_file_of_every_dialect_is_found_and_the_checkout_can_move(project, init):
    assert "2 dialects in .mlir-analyzer/dialects: 2 written" in init()
    assert str(project.parent) not in (project / TABLES / "shop.json").read_text()
    moved = project.with_name("clone")
    for file in (each for each in project.rglob("*") if each.is_file()):
        write(moved, {file.relative_to(project): file.read_bytes().replace(b"\n", b"\r\n")})
    shutil.rmtree(project)
    assert findings(moved) == FINDINGS
    assert run("check", cwd=moved).stderr == ""


def test_only_what_changed_is_done_again(project, init, tblgen, tmp_path):
    log = tmp_path / "log"
    logging = program(tmp_path, f'echo "$2" >> {log}; exec {tblgen} "$@"')
    flags = "--tblgen", logging, "--mlir-include", include_folder("22")
    init(*flags)
    log.unlink()
    assert "0 written, 2 up to date" in init(*flags)
    assert not log.exists()

    write(project, {"lib/Bank.td": BANK.replace('"pay"', '"lend"')})
    stale = f"warning: {TABLES}/bank.json is older than lib/Bank.td"
    assert stale in run("check", cwd=project).stderr
    assert "1 written, 1 up to date" in init(*flags)
    assert set(log.read_text().splitlines()) == {str(project / "lib" / "Bank.td")}
    assert run("check", cwd=project).stderr == ""


def test_a_build_gives_the_files_and_their_folders(project, init, tblgen):
    shutil.move(project / "include", project.parent / "elsewhere")
    folders = f"{include_folder('22')};{project.parent / 'elsewhere'}"
    entry = f'--- !FileInfo:\n  filepath: "{project}/lib/More.td"\n  includes: "{folders}"\n'
    write(project, {"build/tablegen_compile_commands.yml": entry * 2})
    printed = init()
    assert "from build/tablegen_compile_commands.yml" in printed
    assert "bank: tests use these dialects" in printed
    assert os.listdir(project / TABLES) == ["shop.json"]
    assert "has no tablegen_compile" in run("init", "--build", "lib", cwd=project).stderr


def test_a_broken_file_is_named_and_costs_only_its_own_ops(project, init):
    write(project, {"lib/Bank.td": BANK + "def {", "include/shop/Part.td.inc": PART + "def {"})
    printed = init()
    assert "lib/Bank.td:4:" in printed
    assert "shop, what is in include/shop/Part.td.inc" in printed
    assert findings(project) == [(6, "unchecked-dialect")]


def test_what_a_newer_mlir_has_is_cut_out(project, init):
    newer = PART.replace('"weigh"', '"weigh", [Novel, DeclareOpInterfaceMethods<Newer>]')
    newer = 'include "mlir/Interfaces/Newer.td"\n' + newer.replace("{", "{ let novelty = 1;")
    newer += 'def Shop_ClosOp : Shop_Op<"clos"> { let arguments = (ins AnyTypeOf<[I1, F2]>:$a); }'
    write(project, {"include/shop/Part.td.inc": newer})
    assert "could not find include file 'mlir/Interfaces/Newer.td'" in init()
    assert findings(project) == [(2, "invalid-type")]


def test_an_mlir_between_releases_is_imported_too(project, init, tblgen):
    llvm = project / "third_party" / "llvm-project"
    core = include_folder("22") / "mlir" / "IR"
    shutil.copytree(core, llvm / "mlir/include/mlir/IR", ignore=shutil.ignore_patterns("*.h*"))
    version = "set(LLVM_VERSION_MAJOR 22)\nset(LLVM_VERSION_MINOR {})"
    write(llvm, {"mlir/include/mlir/Dialect/UB/Ops.td": BANK.replace('"bank"', '"ub"')})
    write(llvm, {"mlir/test/Toy.td": BANK.replace('"bank"', '"toy"')})
    write(project, {"test/a.mlir": "ub.pay\n"})
    for minor, expected in (1, [(1, "unknown-op")]), (0, []):
        write(llvm, {"cmake/Modules/LLVMVersion.cmake": version.format(minor)})
        init()
        assert findings(project) == expected
    assert sorted(os.listdir(project / TABLES)) == ["bank.json", "shop.json", "ub.json"]
    assert "mlir-version" not in (project / "mlir-analyzer.toml").read_text()


def test_a_program_in_the_checkout_is_not_run_unless_it_is_named(project):
    write(project, {"bin/llvm-tblgen": f'#!/bin/sh\n: > "{project}/ran"\n'})
    (project / "bin" / "llvm-tblgen").chmod(0o755)
    done = run("init", cwd=project, PATH=os.pathsep.join(["bin", str(project / "bin")]))
    assert (done.returncode, (project / "ran").exists()) == (2, False)
    assert "run only if named" in done.stderr


def test_a_link_in_the_checkout_does_not_choose_what_is_written(project, tblgen):
    write(project.parent, {"precious": "kept"})
    (project / TABLES).mkdir(parents=True)
    (project / TABLES / "bank.json").symlink_to(project.parent / "precious")
    assert "symbolic link" in run("init", "--tblgen", tblgen, cwd=project).stderr
    assert (project.parent / "precious").read_text() == "kept"


def test_a_configuration_keeps_what_it_says(project, init):
    before = '# Ours.\r\n[tool.mlir-analyzer]\r\nignore = ["unknown-op"]  # For now.\r\n'
    after = "\r\n[tool.other]\r\nx = 1\r\n"
    write(project, {"pyproject.toml": before + after})
    init()
    added = f'dialects = ["{TABLES}/*.json"]\r\n'
    assert (project / "pyproject.toml").read_bytes().decode() == before + added + after
    assert "pyproject.toml needs no change" in init()


@pytest.mark.parametrize(
    "text",
    [
        "[tool]\nmlir-analyzer.ignore = []\nother = 1",
        "[tool]\nmlir-analyzer = { ignore = [] }\n",
        "[tool.mlir-analyzer]\ndialects = [\n  'a',  # Mine.\n]\nformats.'b.c' = ''\n",
        "[tool.mlir-analyzer]\n# Of ruff.\n[tool.ruff]\n[tool.mlir-analyzer.severity]\n",
    ],
)
def test_every_way_of_writing_the_settings_can_be_extended(text):
    expected = tomllib.loads(text)
    expected["tool"]["mlir-analyzer"].setdefault("dialects", []).append("*.json")
    expected["tool"]["mlir-analyzer"].setdefault("formats", {})["a.*"] = "`x`"
    after = extended(text, True, "*.json", {"a.*": "`x`"})
    assert tomllib.loads(after) == expected
    for comment in ("'a',  # Mine.\n", "# Of ruff.\n[tool.ruff]"):
        assert (comment in after) == (comment in text)


def test_a_format_is_added_only_where_the_tests_confirm_it(project, init):
    ops = "".join(
        f'def Shop_Op{n} : Shop_Op<"op{n}"> {{ let arguments = (ins I32:$a);'
        " let results = (outs I32:$b); let hasCustomAssemblyFormat = 1; }\n"
        for n in range(6)
    )
    uses = "".join(f"  %{n} = shop.op{n} %n : i32 -> i32\n" for n in range(5))
    test = f"func.func @f(%n: i32) {{\n{uses}  return\n}}\n"
    write(project, {"lib/More.td": MORE + ops, "test/a.mlir": test.replace("op4", "op4 twice")})
    assert "formats" not in init()
    unprefixed = "shop.scope {\n  %0 = op1 twice\n}\n"
    write(project, {"test/a.mlir": test + unprefixed})
    assert "formats" not in init()

    write(project, {"test/a.mlir": test})
    assert "shop.* = operands attr-dict `:` type(operands) `->` type(results)" in init()
    write(project, {"test/a.mlir": test.replace("op0 %n : i32 -> i32", "op5 %n : i32 -> f32")})
    assert findings(project) == [(2, "invalid-type")]


def test_import_dialect_reads_the_files_that_were_left_out(project, tblgen):
    (project / ".git").mkdir()
    flags = "-I", include_folder("22"), "-I", "include", "--tblgen", tblgen, "-o", "t.json"
    done = run("import-dialect", "include/shop/Ops.td", *flags, cwd=project)
    assert "Also read lib/More.td" in done.stdout
    assert len(json.loads((project / "t.json").read_text())["ops"]) == 3
