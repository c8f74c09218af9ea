import re
from importlib import import_module
from pathlib import Path

import pytest

from mlir_analyzer.lints import LINTS, document_lints, documentation
from support.findings import linted, release_of
from support.markers import assert_marked
from support.tools import accepted, first_errors

CASES = sorted(Path(__file__).parent.glob("lints/*.mlir"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_lint_finds_what_mlir_accepts(path):
    release, code = release_of(path), path.name.partition(".")[0]
    document = linted(path.read_text())
    assert_marked(document, document.diagnostics())
    assert {(it.code, it.severity) for it in document.diagnostics()} == {(code, "warning")}
    accepted(document.text, "--split-input-file", release=release)


def test_each_lint_is_triggered_by_its_own_example():
    examples = [re.search(r"```mlir\n(.*?)```", documentation(code), re.S)[1] for code in LINTS]
    for code, example in zip(LINTS, examples, strict=True):
        document = linted(example)
        assert [it.code for it in (*document.diagnostics(), *document_lints(document))] == [code]
    verdicts = zip(first_errors(examples), first_errors(examples, "23"), strict=True)
    assert [errors for errors in verdicts if all(errors)] == []


def test_an_edit_to_a_constant_reruns_the_lint_on_its_user():
    text = """func.func @f(%m: !xegpu.mem_desc<32x32xf16>) {
      %row = arith.constant 16 : index
      %v = xegpu.load_matrix %m[%row, 0] : !xegpu.mem_desc<32x32xf16>, index -> vector<8x8xf16>
      return
    }"""
    document, at = linted(text), text.index("16 :")
    for number, codes in (("16", []), ("40", ["offset-out-of-bounds"]), ("24", [])):
        document.edit(at, at + 2, number)
        assert [it.code for it in document.diagnostics()] == codes


def test_an_edit_before_a_loop_reruns_the_lint_on_what_it_carries():
    text = """!v = vector<32x32xf16>
    func.func @f(%a: !v, %i: index) {
      %z = arith.constant {layout_result_0 = #xegpu.layout<sg_layout = [2, 2]>} dense<0.0> : !v
      %r = scf.for %n = %i to %i step %i iter_args(%sum = %z) -> !v {
        %c = xegpu.dpas %a, %a, %sum {layout_a = #xegpu.layout<sg_layout = [4, 1]>}
          : !v, !v, !v -> !v
        scf.yield %c : !v
      }
      return
    }"""
    document, at = linted(text), text.index("2, 2")
    for number, codes in (("2", []), ("4", ["subgroup-count-mismatch"]), ("2", [])):
        document.edit(at, at + 1, number)
        assert [it.code for it in document.diagnostics()] == codes


def test_an_edit_to_a_later_use_reruns_the_lint_on_a_dealloc():
    text = """func.func @f(%m: memref<f32>, %n: memref<f32>) {
      memref.dealloc %m : memref<f32>
      %x = memref.load %n[] : memref<f32>
      return
    }"""
    document, at = linted(text), text.index("n[]")
    for name, codes in (("n", []), ("m", ["use-after-dealloc"]), ("n", [])):
        document.edit(at, at + 1, name)
        assert [it.code for it in document.diagnostics()] == codes


def test_each_lint_declares_the_code_that_its_file_has():
    for code, dialect in LINTS.items():
        path = ".".join(filter(None, ("mlir_analyzer.lints", dialect, code.replace("-", "_"))))
        assert import_module(path).LINT.code == code
