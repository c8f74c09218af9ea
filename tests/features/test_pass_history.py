"""Which pass changed what, in dumps that the real compilers write."""

import random
from difflib import ndiff
from functools import cache

import pytest

from mlir_analyzer.features.diagnostics.opt_input import opt_input
from mlir_analyzer.features.dumps.alignment import sides
from mlir_analyzer.features.dumps.history import history
from mlir_analyzer.features.dumps.matching import Matcher
from mlir_analyzer.features.dumps.numbering import same
from mlir_analyzer.features.dumps.tracing import life_of
from mlir_analyzer.features.dumps.wording import counts, run_name
from mlir_analyzer.features.formatting import format_edits
from mlir_analyzer.features.navigation.outline import outline
from mlir_analyzer.features.steps import completed
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.source import Source
from support.findings import found
from support.tools import accepted, mlir_opt

PROGRAM = """
#next = affine_map<(d0) -> (d0 + 1)>
func.func @twice(%x: i32, %y: i32) -> i32 {
  %a = arith.addi %x, %y : i32
  %b = arith.addi %x, %y : i32
  %c = arith.muli %a, %b : i32
  %d = arith.xori %c, %x : i32
  return %d : i32
}
func.func @loop(%n: index, %m: memref<?xindex>) {
  scf.for %i = %n to %n step %n {
    %at = affine.apply #next(%n)
    memref.store %i, %m[%at] : memref<?xindex>
  }
  return
}
func.func private @unused()
"""
PASSES = (
    "symbol-privatize{exclude=twice,loop},func.func(cse,cse,loop-invariant-code-motion),cse,"
    "symbol-dce,func.func(lower-affine),convert-scf-to-cf,cse"
)
CHANGED = [
    "cse:1",
    "loop-invariant-code-motion:2",
    "symbol-dce:1",
    "lower-affine:2",
    "convert-scf-to-cf:1",
]
AFTER, BEFORE = "--mlir-print-ir-after-all", "--mlir-print-ir-before-all"


@cache
def log(flags=AFTER, release="22"):
    """As `2>&1` leaves it."""
    pipeline = f"--pass-pipeline=builtin.module({PASSES})"
    run = mlir_opt(PROGRAM, pipeline, "--mlir-disable-threading", *flags.split(), release=release)
    assert run.returncode == 0, run.stderr
    return run.stderr + run.stdout


def dumped(*texts):
    banners = (f"// -----// IR Dump After P{at} (p{at}) //----- //" for at in range(len(texts)))
    return "".join(f"{banner}\n{text}\n\n" for banner, text in zip(banners, texts, strict=True))


def runs(text):
    return {run_name(it): it for it in history(Source(text)).steps if not it.closer}


def changed(text):
    return [name for name, step in runs(text).items() if step.outcome == "changed"]


def differences(step):
    before, after = (text.splitlines() for text in sides(step.before, step.after))
    return [it[0] + it[1:].strip() for it in ndiff(before, after) if it[0] in "+-"]


@pytest.mark.parametrize("release", ["22", "23"])
@pytest.mark.parametrize(
    "flags",
    [
        AFTER,
        BEFORE,
        f"{AFTER} {BEFORE}",
        f"{AFTER} --mlir-print-ir-module-scope",
        f"{AFTER} --mlir-print-debuginfo",
        f"{AFTER} --mlir-print-op-generic",
        f"{AFTER} --mlir-timing --mlir-pass-statistics",
    ],
)
def test_every_way_of_dumping_shows_the_same_passes(flags, release):
    assert changed(log(flags, release)) == CHANGED


def test_the_compiler_agrees_on_which_passes_changed_the_ir():
    only = runs(log(f"{AFTER} {BEFORE} --mlir-print-ir-after-change"))
    printed = [it.banner.label for it in only.values() if not it.banner.before]
    assert [it for it in printed if it != "symbol-privatize"] == [it[:-2] for it in CHANGED]


def test_the_copy_before_a_pass_is_pieced_together_exactly():
    truth = runs(log(f"{AFTER} {BEFORE}"))
    for name, step in list(runs(log()).items())[1:]:
        assert same(step.before, truth[name].before), name


def test_renumbered_values_are_left_out_of_a_diff():
    step = runs(log())["cse:1"]
    assert counts(step) == ("7 -> 6", "6 -> 5")
    lines = differences(step)
    assert [it.split()[2] for it in lines] == ["arith.addi", "arith.muli", "arith.muli"]
    for side in sides(step.before, step.after):
        accepted(side)


@pytest.mark.parametrize(
    ("old", "new", "outcome"),
    [
        ("x.f {\n^a(%0: i1):\n  x.br %0 ^a\n}", "x.f {\n^b(%7: i1):\n  x.br %7 ^b\n}", "unchanged"),
        ("#a = #x.y<1>\nx.f {\n  x.z #a\n}", "#b = #x.y<1>\nx.f {\n  x.z #b\n}", "unchanged"),
        ("#a = #x.y<1>\nx.f {\n  x.z(#a)\n}", "x.f {\n  x.z(<1>)\n}", "unchanged"),
        ("#a = #x.y<1>\nx.f {\n  x.z #a\n}", "#a = #x.y<2>\nx.f {\n  x.z #a\n}", "changed"),
        ("#a = #x.y<1>\nx.f {\n  x.z #a\n}", "#a = #x.w<1>\nx.f {\n  x.z #a\n}", "changed"),
        ("x.f(%a, %b) {\n  x.z %a, %b\n}", "x.f(%a, %b) {\n  x.z %b, %a\n}", "changed"),
        ('x.f {\n  x.print "%d"\n}', 'x.f {\n  x.print "%s"\n}', "changed"),
    ],
)
def test_only_names_are_ignored(old, new, outcome):
    step = runs(dumped(old, new))["p1:1"]
    assert step.outcome == outcome
    assert bool(differences(step)) == (outcome == "changed")


def test_namesakes_are_told_apart():
    one, two = "x.init {\n  x.a\n  x.b\n}", "x.init {\n  x.c\n  x.d\n}"
    text = dumped(f"module {{\n{one}\n{two}\n}}", two, one.replace("x.b", "x.e"))
    assert changed(text) == ["p2:1"]
    assert differences(runs(text)["p2:1"]) == ["-x.b", "+x.e"]


def test_an_inner_module_is_not_taken_for_the_outer_one():
    inner = "x.executable @e {\n  builtin.module {\n    x.func @k {\n      x.a\n    }\n  }\n}"
    main = "x.func @main {\n  x.b\n}"
    outer = f"module {{\n{inner}\n{main}\n}}"
    steps = runs(dumped(outer, inner, "module {\n  x.func @k {\n    x.a\n  }\n}", main, outer))
    assert [it.outcome for it in steps.values()] == ["unknown", *["unchanged"] * 4]


def test_a_module_that_is_dumped_late_is_compared_by_its_functions():
    kept, gone = "x.func @kept {\n  x.a\n}", "x.func @gone {\n  x.b\n}"
    step = runs(dumped(kept, gone, f"module {{\n{kept}\n}}"))["p2:1"]
    assert step.partial
    assert sorted(differences(step)) == ["-x.b", "-x.func @gone {", "-}"]


@pytest.mark.parametrize("flags", [AFTER, BEFORE, f"{AFTER} {BEFORE}"])
@pytest.mark.parametrize(
    ("op", "born", "gone"),
    [
        ("affine.apply", None, "lower-affine"),
        ("arith.constant 1", "lower-affine", None),
        ("scf.for", None, "convert-scf-to-cf"),
        ("memref.store", None, None),
    ],
)
def test_an_op_is_followed_through_moves_and_renumbering(flags, op, born, gone):
    text = log(flags)
    source = Source(text)
    life = life_of(source, source.segment_at(text.index(op)))
    ends = life.first, life.last
    assert [end.step and end.step.banner.label for end in ends] == [born, gone]
    assert all(op in end.segment.text for end in ends)


def test_the_outline_has_only_the_passes_that_matter():
    names = [entry.name for entry in completed(outline(Document(log())))]
    assert names == ["After symbol-privatize", *(f"After {it[:-2]}" for it in CHANGED)]


FAILING = """
func.func @f() { return }
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%r: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %r
      : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %f, "here  {" : !transform.any_op
    %g = transform.cast %f : !transform.any_op to !transform.op<"scf.for">
    transform.debug.emit_remark_at %g, "never" : !transform.op<"scf.for">
    transform.yield
  }
}
"""


@pytest.mark.parametrize("release", ["22", "23"])
def test_a_failed_pass_is_listed_and_its_diagnostics_are_no_errors(release):
    text = mlir_opt(FAILING, "--cse", "--transform-interpreter", AFTER, release=release).stderr
    assert "error: " in text
    assert found(text, "error", "warning") == []
    assert runs(text)["transform-interpreter:1"].is_notable


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "flags",
    [
        "--mlir-timing --mlir-pass-statistics --dump-pass-pipeline",
        "--mlir-timing --mlir-output-format=json",
    ],
)
def test_reports_are_neither_checked_nor_formatted(flags, line_end):
    text = log(f"{AFTER} {flags}").replace("\n", line_end)
    document = Document(text)
    assert found(text, "error", "warning", "hint") == []
    assert format_edits(document) == []
    assert "Total" not in opt_input(document)
    # The tool's result follows the reports, and is MLIR again.
    last = text.rindex("%arg0")
    assert [code for _, code, _ in found(f"{text[:last]}%gone{text[last + 5 :]}")] == [
        "undefined-value"
    ]


@pytest.mark.parametrize(
    "output",
    [
        "/src/a.mlir:1:1: warning: one  \n\nmore (of it\nmodule {\n^\n",
        'loc("a"): remark: odd\n  \n',
        '<unknown>:0: note: see current operation: \n"builtin.module"() ({\n  x.y %0\n',
        "module.mlir:3:1: error: no }\n",
    ],
)
def test_a_diagnostic_between_dumps_hides_no_real_error(output):
    good, bad = "func.func @f() {\n  return\n}", "func.func @f() -> i1 {\n  return %gone : i1\n}"
    text = dumped(good) + output + dumped(bad)
    assert [it[1:] for it in found(text, "error", "hint")] == [("undefined-value", "%gone")]
    assert format_edits(Document(text)) == []


def test_outside_a_dump_a_report_is_still_an_error():
    assert found("module {\n}\n\n===---===\n  Total (\n")


def test_an_edit_far_from_a_report_keeps_the_analysis():
    text = log(f"{AFTER} --mlir-timing")
    document = Document(text)
    document.diagnostics()
    build, at = document.build, text.index("arith.muli")
    document.edit(at, at, " ")
    assert document.build is build


def test_edits_around_reports_equal_a_fresh_analysis():
    generator = random.Random(1)
    function = "func.func @f() {\n" + "  x.y\n" * 12 + "  return\n}"
    start = dumped(f"{function}\n\na:1: note: (", function, "module {\n}")
    words = ["\n\n", "===-", "a:1: error: {\n", "IR Dump", "}", "module {\n", "", "", "x"]
    for _ in range(40):
        document = Document(start)
        for _ in range(6):
            at = generator.randint(0, len(document.source))
            end = min(at + generator.choice([0, 0, 1, 30]), len(document.source))
            document.edit(at, end, generator.choice(words))
            fresh = Document(document.text)
            assert document.source.tool_output == fresh.source.tool_output
            assert [it[:5] for it in document.diagnostics()] == [
                it[:5] for it in fresh.diagnostics()
            ]
            history(document.source)


def test_the_matcher_turns_one_sequence_into_the_other():
    generator = random.Random(2)
    for _ in range(300):
        old, new = (generator.choices(range(12), k=generator.randint(0, 14)) for _ in "ab")
        built = []
        for tag, low, high, start, end in Matcher(old, new).get_opcodes():
            built += old[low:high] if tag == "equal" else new[start:end]
        assert built == new


def test_of_two_equal_ops_it_is_the_second_that_goes():
    text = log()
    source = Source(text)
    places = [text.index(f"%{number} = arith.addi") for number in (0, 1)]
    ends = [life_of(source, source.segment_at(at)).last.step for at in places]
    assert [step and run_name(step) for step in ends] == [None, "cse:1"]
