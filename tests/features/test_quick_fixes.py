import random
import re

import pytest

from mlir_analyzer.features.fixes.fix_all import fix_all
from mlir_analyzer.features.fixes.quick_fixes import quick_fixes
from mlir_ir.syntax.edits import applied
from support.findings import linted
from support.paths import UPSTREAM_CASES
from support.tools import SPLIT, accepted, first_errors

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
    on_tile(f'"xegpu.prefetch_nd"(%t) <{{[[l1_hnt|l1_hint]] = {HINT}}}> : ({TILE}) -> ()'),
    function("%0 = [[arith.cosntant|arith.constant]] 1 : i32"),
    "func.func @f() {\n  gpu.barrier\n  [[retrun|return]]\n}",
    function("scf.for %i = %n to %n [[stpe|step]] %n {\n  }", "%n: index"),
    function("", "%a: [[vectr|vector]]<4xf32>"),
    on_tile(f"xegpu.prefetch_nd %t[0, 0] {{[[l1_hnt|l1_hint]] = {HINT}}} : {TILE}"),
    on_tile(f"xegpu.prefetch_nd %t[0, 0] <{{[[l1_hnt|l1_hint]] = {HINT}}}> : {TILE}"),
    "#l = #xegpu.layout<[[inst_dtaa|inst_data]] = [8, 16]>",
    on_tile(f"%0 = [[xegup|xegpu]].load_nd %t[0, 0] : {TILE} -> vector<8x16xf16>"),
    function("%0 = llvm.load %p : !llvm.ptr -> i8", "%p: [[!lvlm.ptr|!llvm.ptr]]"),
    function("[[gup|gpu]].barrier"),
    on_tile(f"%0 = xegpu.load_nd %t[0, 0] : {TILE} -> vector<8x16x[[f32|f16]]>"),
    function(
        "%0 = vector.load %m[%i] : memref<8xi8>, vector<4x[[f32|i8]]>",
        "%m: memref<8xi8>, %i: index",
    ),
    "gpu.module @m {\n  gpu.func @f() {\n    [[func|gpu]].return\n  }\n}",
]
SAFE = [
    function("%0 = [[arith.maxf|arith.maximumf]] %lhs, %lhs : f32"),
    "gpu.module @m {\n  gpu.func @f() {\n    [[|gpu.]]return\n  }\n}",
    "llvm.func @f(%a: i8) -> i8 {\n  [[|llvm.]]return %a : i8\n}",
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
        function("%0 = math.cot %lhs : f32"),
        function("%0 = spirv.CL.fabs2 %lhs : f32"),
        function('%0 = "spv.FNegate"(%lhs) : (f32) -> f32'),
        function("", "%a: f8"),
        "func.func private @g() attributes {noinline}",
        on_tile(f"xegpu.prefetch_nd %t[0, 0] {{l4_hint = {HINT}}} : {TILE}"),
    ],
)
def test_a_guess_is_offered_but_not_applied_unseen(text):
    document, (diagnostic,) = analysed(text)
    assert quick_fixes(document, diagnostic)[0].title.startswith("Change to")
    assert fix_all(document, document.diagnostics) == 0
    assert fix_all(document, document.diagnostics, unsafe=True) == 1


@pytest.mark.parametrize(
    "text",
    [
        function("%m = memref.alloc() {alignments = [16, 64]} : memref<4xf32>"),
        function("%0 = arith.negf %cuont : f32"),
        function("%0 = arith.maxf %count, %count : i32"),
        function("scf.execute_region {\n    return\n  }"),
    ],
)
def test_a_fix_that_would_add_an_error_is_not_offered(text):
    document, (diagnostic,) = analysed(text)
    assert {fix.title for fix in quick_fixes(document, diagnostic)} <= {EXPECT}
    assert fix_all(document, document.diagnostics, unsafe=True) == 0
    assert document.text == text


@pytest.mark.parametrize("name", ["gpux.alloc", "tpu.barrier", "emit.file", "xegup.other"])
def test_a_dialect_that_may_be_someones_own_is_not_a_slip(name):
    assert analysed(function(name))[1] == []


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


@pytest.fixture(scope="module")
def slips():
    """The verifier's own cases, as they are and with a character or a line lost."""
    rng = random.Random(6)
    sections = [each for file in UPSTREAM_CASES for each in file.read_text().split(SPLIT)]
    texts = []
    for section in rng.sample(sections, 250):
        text = re.sub(r"//.*", "", section)
        at, lines = rng.randrange(len(text)), text.splitlines(keepends=True)
        del lines[rng.randrange(len(lines))]
        texts += text, f"{text[:at]}{text[at + 1 :]}\n", "".join(lines)
    return texts


def test_every_fix_removes_its_finding_and_adds_no_error(slips):
    tried = 0
    for text in slips:
        document, found = analysed(text)
        for diagnostic in found[:3]:
            for fix in quick_fixes(document, diagnostic):
                left = analysed(applied(text, fix.edits))[1]
                same = [sum(it[3:5] == diagnostic[3:5] for it in each) for each in (left, found)]
                errors = [sum(it.severity == "error" for it in each) for each in (left, found)]
                assert same[0] < same[1], (text, diagnostic.message, fix)
                assert errors[0] <= errors[1] - (diagnostic.severity == "error"), (text, fix)
                tried += fix.title != EXPECT
    assert tried > 30


def test_safe_fixes_change_no_valid_text(slips):
    documents = map(linted, slips)
    changed = [
        text for text, it in zip(slips, documents, strict=True) if fix_all(it, it.diagnostics)
    ]
    assert len(changed) > 5
    assert all(first_errors(changed))
