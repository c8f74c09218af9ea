"""StableHLO, CHLO and Shardy: printing, the fix of a result type, and text of other releases."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from mlir_ir.analysis.document import Document
from mlir_ir.analysis.plans import Plans
from mlir_ir.ods.registry import Dialects, bundled
from support.drafting import reprinted
from support.paths import VERIFY
from support.tools import SPLIT, mlir_opt

VALID = (VERIFY / "stablehlo" / "valid.mlir").read_text()
UNFAMILIAR = [
    ("%0 = stablehlo.softplus %a : tensor<4xf32>", "unknown-op"),
    ('%0 = "stablehlo.softplus"(%a) : (tensor<4xf32>) -> tensor<4xf32>', "unregistered-op"),
    ("%0 = stablehlo.reverse %a, axes = [0] : tensor<4xf32>", "unknown-keyword"),
    ("%0 = stablehlo.tanh %a fast : tensor<4xf32>", "syntax-error"),
    ("%0 = arith.negf %a {x = #stablehlo.dot<ragged = [0]>} : tensor<4xf32>", "unknown-keyword"),
    ('%0 = "stablehlo.abs"(%a) <{fast}> : (tensor<4xf32>) -> tensor<4xi1>', "invalid-attribute"),
]


def function(op):
    return f"func.func @f(%a: tensor<4xf32>) {{\n  {op}\n  return\n}}"


def reported(document):
    return [(it.code, it.severity) for it in document.diagnostics() if it.severity != "hint"]


def printed(generic):
    ops = (op for op in Document(VALID).walk() if op.parent is None)
    return "".join(f"{reprinted(op, generic=generic)}\n" for op in ops)


def test_printing_gives_the_custom_syntax_back():
    written = [line for line in VALID.splitlines() if line and not line.startswith("//")]
    assert printed(generic=False).replace("func.return", "return").splitlines() == written


def test_the_generic_form_is_the_same_program():
    generic = printed(generic=True)
    assert reported(Document(generic)) == []
    run = mlir_opt(generic + SPLIT + VALID, "--split-input-file", release="jax")
    ours, theirs = run.stdout.split(SPLIT)
    assert (run.stderr, ours) == ("", theirs)


@pytest.mark.parametrize("dialect", ["stablehlo", "chlo"])
def test_the_fix_of_a_result_type_removes_the_error(dialect):
    fixed = 0
    for text in (VERIFY / "stablehlo" / f"{dialect}.mlir").read_text().split(SPLIT):
        for each in Document(text).diagnostics():
            if each.fix and each.code.endswith("-mismatch"):
                start, end, replacement = each.fix[1]
                assert reported(Document(text[:start] + replacement + text[end:])) == [], text
                fixed += 1
    assert fixed >= 3


@pytest.mark.parametrize(("op", "_"), UNFAMILIAR)
def test_what_is_not_recognised_is_a_warning(op, _):
    assert reported(Document(function(op))) == [("unfamiliar-syntax", "warning")]


@pytest.mark.parametrize(("op", "code"), UNFAMILIAR)
def test_an_imported_table_is_strict(op, code, tmp_path):
    table = json.loads(Path(bundled().table("stablehlo").path).read_text())
    del table["strict"]
    (path := tmp_path / "stablehlo.json").write_text(json.dumps(table))
    # A project's dialect may take generic ops that it does not define.
    severity = "warning" if code == "unregistered-op" else "error"
    assert reported(Document(function(op), Plans(Dialects([path])))) == [(code, severity)]


def test_the_fix_of_an_unfamiliar_name_is_not_safe():
    (found,) = Document(function("%0 = stablehlo.tanhh %a : tensor<4xf32>")).diagnostics()
    assert (found.fix[1].text, found.safe_fix) == ("stablehlo.tanh", False)


def test_unfamiliar_syntax_meets_an_expected_error():
    op = "stablehlo.softplus %a : tensor<4xf32>  // expected-error {{unknown}}"
    assert [each.expected for each in Document(function(op)).diagnostics()] == [True]


def test_a_list_of_older_releases_is_checked_as_a_newer_one():
    op = '"stablehlo.reverse"(%a) {{dimensions = dense<{}> : tensor<1xi64>}} : {}'
    types = "(tensor<4xf32>) -> tensor<4xf32>"
    assert reported(Document(function(op.format(0, types)))) == []
    assert reported(Document(function(op.format(1, types)))) == [("out-of-bounds", "error")]


def test_other_files_load_none_of_it():
    script = f"""
import sys
from mlir_analyzer.features.hover import hover
from mlir_ir.analysis.document import Document
text = {function("%0 = arith.negf %a : tensor<4xf32>")!r}
document = Document(text)
assert all(hover(document, text.index(word)) for word in ("%0", "arith", "%a", "tensor"))
print([name for name in sys.modules if "hlo" in name or "sdy" in name])
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.stderr, run.stdout) == ("", "[]\n")
