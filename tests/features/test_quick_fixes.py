import random
import re

import pytest

from mlir_analyzer.features.fixes.quick_fixes import quick_fixes
from mlir_ir.syntax.edits import applied
from support.findings import linted
from support.paths import VERIFY
from support.tools import SPLIT, accepted

EXPECT = "Add an expected-error comment"
TILE = "!xegpu.tensor_desc<8x16xf16>"
HINT = "#xegpu.cache_hint<cached>"


def analysed(text):
    document = linted(text)
    return document, [it for it in document.diagnostics() if it.severity in ("error", "warning")]


def function(body, arguments="%lhs: f32, %count: i32", results=""):
    return f"func.func @f({arguments}){results} {{\n  {body}\n  return\n}}\n"


def on_tile(body):
    return function(body, f"%t: {TILE}")


# `[[wrong|right]]` is the fault and what the first fix makes of it.
GUESSES = [
    function("%0 = arith.addf [[%lsh|%lhs]], [[%lsh|%lhs]] : f32"),
    function("%0 = arith.addf %lhs, [[%lsh|%lhs]] : f32"),
    function("%0 = arith.negf [[%val|%val2]] : f32", "%val2: f32, %val1: i32"),
    function("%0 = arith.negf [[%accumul|%accumulator]] : f32", "%accumulator: f32"),
    function('%pair:2 = "a.b"() : () -> (i8, f32)\n  %0 = arith.negf [[%pari#1|%pair#1]] : f32'),
    function("cf.br [[^exti|^exit]]\n^exit:"),
    "func.func private @helper()\n" + function("call [[@helpr|@helper]]() : () -> ()"),
    "!tile = vector<4xf32>\n" + function("", "%a: [[!tiel|!tile]]"),
    "#one = 1 : i32\n#both = [ [[#oen|#one]] ]\n",
    function("%0 = arith.negf %lhs : [[f64|f32]]"),
    "!v = vector<4xf32>\n" + function("%0 = arith.negf %a : [[f32|!v]]", "%a: !v"),
    function("%0 = arith.addf %a, %b : f32", "%a: f32, %b: [[f64|f32]]"),
    function("%c = arith.constant 1 : [[i64|i32]]\n  %0 = arith.addi %count, %c : i32"),
    on_tile(f"%0 = xegpu.load_nd %t[0, 0] : {TILE} -> [[vector<8x8xf16>|vector<8x16xf16>]]"),
    function("%0 = [[arith.adi|arith.addi]] %count, %count : i32"),
    function("%0 = arith.cmpi [[eqq|eq]], %count, %count : i32"),
    "func.func @f(%a: f32) -> f32 {\n  %b = arith.negf %a : f32 // why[[|\n  return %b : f32]]\n}",
    "func.func @f() {[[|\n  return\n]]}",
    "func.func @f() {[[|\n  return]]\n}",
    "func.func @f() {\n  cf.br ^next\n^next:[[|\n  return]]\n}",
    function(
        "%r = scf.if %c -> f32 {\n    %b = arith.negf %a : f32[[|\n    scf.yield %b : f32]]\n"
        "  } else {[[|\n    scf.yield %a : f32]]\n  }",
        "%c: i1, %a: f32",
    ),
    function(
        "%r = scf.while (%x = %a) : (f32) -> f32 {\n    %go = arith.cmpf olt, %x, %a : f32"
        "[[|\n    scf.condition(%go) %x : f32]]\n  } do {\n  ^bb0(%y: f32):\n"
        "    scf.yield %y : f32\n  }",
        "%a: f32",
    ),
]
SAFE = [
    on_tile(f'"xegpu.prefetch_nd"(%t) <{{[[l1_hnt|l1_hint]] = {HINT}}}> : ({TILE}) -> ()'),
    function("%0 = [[arith.maxf|arith.maximumf]] %lhs, %lhs : f32"),
    function("%0 = [[arith.cosntant|arith.constant]] 1 : i32"),
    "func.func @f() {\n  gpu.barrier\n  [[retrun|return]]\n}",
    function("scf.for %i = %n to %n [[stpe|step]] %n {\n  }", "%n: index"),
    function("", "%a: [[vectr|vector]]<4xf32>"),
    on_tile(f"xegpu.prefetch_nd %t[0, 0] {{[[l1_hnt|l1_hint]] = {HINT}}} : {TILE}"),
    on_tile(f"xegpu.prefetch_nd %t[0, 0] <{{[[l1_hnt|l1_hint]] = {HINT}}}> : {TILE}"),
    "#l = #xegpu.layout<[[inst_dtaa|inst_data]] = [8, 16]>",
    "func.func @f() {\r\n\t%a = arith.constant 1 : i8[[|\r\n\treturn]]\r\n}",
    "func.func @f() { %a = arith.constant 1 : i8[[| return]] }",
    "gpu.module @m {\n  gpu.func @f() kernel {\n    gpu.barrier[[|\n    gpu.return]]\n  }\n}",
]
CHANGE = re.compile(r"\[\[([^|\[]*)\|([^\]]*)\]\]")


@pytest.mark.parametrize("case", GUESSES + SAFE)
def test_the_first_fix_mends_the_fault(case):
    before, after = CHANGE.sub(r"\1", case), CHANGE.sub(r"\2", case)
    document, (diagnostic, *_) = analysed(before)
    fix, *others = quick_fixes(document, diagnostic)
    assert applied(before, fix.edits) == after
    assert analysed(after)[1] == []
    assert fix.safe == (case in SAFE)
    assert not any(other.safe for other in others)


@pytest.mark.parametrize(
    "text",
    [
        function("linalg.matmul_transpose_a ins(%a, %a : f32, f32) outs(%a : f32)", "%a: f32"),
        function("", "%a: f8"),
        function('"arith.constnt"() : () -> ()'),
        on_tile(f"xegpu.prefetch_nd %t[0, 0] {{l4_hint = {HINT}}} : {TILE}"),
    ],
)
def test_a_fix_that_could_change_the_meaning_is_not_safe(text):
    document, (diagnostic,) = analysed(text)
    fixes = quick_fixes(document, diagnostic)
    assert fixes[0].title.startswith("Change to")
    assert not any(fix.safe for fix in fixes)


def test_a_name_that_cannot_be_used_there_is_not_offered():
    inner = "scf.execute_region {\n    %value1 = arith.constant 1 : i32\n    scf.yield\n  }"
    use = "%value2 = arith.addi %value, %count : i32\n  %value3 = arith.constant 1 : i32"
    document, (diagnostic,) = analysed(function(f"{inner}\n  {use}"))
    assert [fix.title for fix in quick_fixes(document, diagnostic)] == [EXPECT]


def test_an_expected_error_is_one_that_mlir_opt_expects_too():
    body = f"%0 = xegpu.load_nd %t[0, 0]\n    : {TILE} -> vector<8x8xf16>"
    sections = []
    for text in (on_tile(body), function("%0 = arith.negf %nothing : f32")):
        document, (diagnostic,) = analysed(text)
        fix = quick_fixes(document, diagnostic)[-1]
        assert (fix.title, fix.safe) == (EXPECT, False)
        sections.append(applied(text, fix.edits))
        assert analysed(sections[-1])[1] == []
    accepted(SPLIT.join(sections), "--split-input-file", "--verify-diagnostics")


def test_every_fix_removes_its_finding():
    """On the verifier's own failing cases, and on slips in its passing ones."""
    rng = random.Random(6)
    files = sorted(VERIFY.glob("**/*.mlir"))
    sections = [each for file in files for each in file.read_text().split("// -----")]
    tried = 0
    for text in rng.sample(sections, 250):
        at = rng.randrange(len(text))
        for variant in (text, text[:at] + text[at + 1 :]):
            document, found = analysed(variant)
            for diagnostic in found[:3]:
                for fix in quick_fixes(document, diagnostic):
                    left = analysed(applied(variant, fix.edits))[1]
                    same = [
                        sum(it[3:5] == diagnostic[3:5] for it in each) for each in (left, found)
                    ]
                    assert same[0] < same[1], (variant, diagnostic.message, fix)
                    tried += fix.title != EXPECT
    assert tried > 30
