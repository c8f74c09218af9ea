import random

import pytest

from mlir_ir.limits import MAX_RESULTS
from mlir_ir.model.types import F32, I32, UNKNOWN
from mlir_ir.ods.blanking import blank
from mlir_ir.ods.format.reading import compiled_format
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.ods.reader import read_form, read_label
from mlir_ir.ods.registry import bundled
from mlir_ir.ods.retired import OPS
from mlir_ir.syntax.cursor import HOLE


def read(text, default_dialect="", aliases=None):
    blanked, _ = blank(text.replace("{...}", HOLE))
    return read_form(blanked, Environment(bundled(), aliases), default_dialect)


def types(items):
    return [item.type.text for item in items]


def slots(items):
    return [item.slot for item in items]


def only_finding(form):
    (finding,) = form.findings
    at = finding.at or form.span
    return finding, form.text[slice(*at)]


@pytest.mark.parametrize("dialect", sorted(bundled().names()))
def test_every_bundled_format_compiles(dialect):
    definitions = map(bundled().op, bundled().op_names(dialect))
    assert all(compiled_format(it) for it in definitions if it.format is not None)


def test_types_that_the_format_leaves_out_are_inferred():
    form = read("%r = arith.cmpi slt, %a, %b#1 : vector<4xi32>")
    assert form.valid
    assert types(form.operands) == ["vector<4xi32>"] * 2
    assert types(form.results) == ["vector<4xi1>"]
    assert [(it.slot, it.number) for it in form.operands] == [(1, 0), (2, 1)]


def test_operands_are_in_the_order_of_the_generic_form():
    form = read("vector.scatter %base[%i] [%offsets], %mask, %value : memref<?xf32>, "
                "vector<4xi32>, vector<4xi1>, vector<4xf32>")  # fmt: skip
    assert slots(form.operands) == [0, 1, 2, 3, 4]
    assert types(form.group("base")) == ["memref<?xf32>"]


@pytest.mark.parametrize(
    "text",
    [
        "cf.cond_br %c, ^a(%x : i32), ^b(%y, %z : f32, f32)",
        '"cf.cond_br"(%c, %x, %y, %z)[^a, ^b] <{operandSegmentSizes = array<i32: 1, 1, 2>}>'
        " : (i1, i32, f32, f32) -> ()",
    ],
)
def test_both_forms_give_the_same_groups(text):
    form = read(text)
    assert form.valid
    assert form.attributes == {}
    assert [slots(group) for group in form.operand_groups.values()] == [[0], [1], [2, 3]]
    assert [(it.label, slots(it.operands)) for it in form.successors] == [
        ("^a", [1]),
        ("^b", [2, 3]),
    ]


@pytest.mark.parametrize(
    ("text", "predicate"),
    [
        ("arith.cmpi eq, %a, %b {predicate = 1} : i32", 1),
        ('"arith.cmpi"(%a, %b) <{predicate = 2, other}> {predicate = 1} : (i32, i32) -> i1', 2),
        ('"arith.cmpi"(%a, %b) <{}> {predicate = 1} : (i32, i32) -> i1', 1),
    ],
)
def test_properties_beat_the_dictionary_which_beats_the_format(text, predicate):
    form = read(text)
    assert form.valid
    assert {name: it.value for name, it in form.attributes.items()} == {"predicate": predicate}


@pytest.mark.parametrize(
    ("name", "default_dialect", "resolved"),
    [
        ("return", "func", "func.return"),
        ("module {}", "builtin", "builtin.module"),
        ("module {}", "func", None),
        ("return", "", None),
    ],
)
def test_a_bare_name_resolves_in_the_default_dialect(name, default_dialect, resolved):
    definition = read(name, default_dialect).definition
    assert (definition and definition.name) == resolved


def test_any_bare_name_may_be_right_inside_an_unknown_op():
    form = read("yield %a", "?")
    assert (form.understood, form.findings, slots(form.operands)) == (False, [], [0])


@pytest.mark.parametrize(
    ("text", "code", "culprit", "fix"),
    [
        ("arith.mulff %a, %b : f32", "unknown-op", "arith.mulff", "arith.mulf"),
        ('"arith.mulff"() : () -> ()', "unknown-op", '"arith.mulff"', '"arith.mulf"'),
        ("spv.IAdd %a, %b : i32", "unknown-op", "spv.IAdd", "spirv.IAdd"),
        ("spv.constant 1 : i32", "unknown-op", "spv.constant", "spirv.Constant"),
        ("std.addi %a, %b : i32", "unknown-op", "std.addi", "arith.addi"),
        ("addi %a, %b : i32", "unknown-op", "addi", "arith.addi"),
        ("func @f()", "unknown-op", "func", "func.func"),
        ("math.abs %a : f32", "unknown-op", "math.abs", "math.absf"),
        ("arith.addi %a, %b overflw<nsw> : i32", "unknown-keyword", "overflw", "overflow"),
        ("arith.cmpi sltt, %a, %b : i32", "unknown-keyword", "sltt", "slt"),
    ],
)
def test_a_slip_has_a_fix(text, code, culprit, fix):
    finding, found = only_finding(read(text))
    assert (finding.code, finding.severity, found, finding.fix.text) == (
        code,
        "error",
        culprit,
        fix,
    )


def test_an_unknown_op_of_a_known_dialect_says_how_to_import_it():
    assert "mlir-analyzer import-dialect" in only_finding(read("arith.zzz"))[0].message


def test_a_dialect_that_accepts_unknown_ops_does_so_only_in_generic_form():
    generic = read('%r = "llvm.novel"() : () -> i32')
    assert [(it.code, it.severity) for it in generic.findings] == [("unregistered-op", "warning")]
    assert generic.valid
    assert only_finding(read("llvm.novel"))[0].severity == "error"
    assert not read("transform.novel %a").findings


def test_a_generic_op_of_an_unknown_dialect_is_understood():
    form = read('%r:2 = "my.op"(%a)[^next] <{p = 1}> ({...}, {}) {q} : (i32) -> (f32, i1)')
    assert (form.valid, form.definition) == (True, None)
    assert (types(form.group("")), types(form.results)) == (["i32"], ["f32", "i1"])
    assert [region.hole for region in form.regions] == [0, None]
    assert (sorted(form.attributes), form.properties.text) == (["p", "q"], "{p = 1 : i64}")


@pytest.mark.parametrize(
    ("text", "operands", "loose"),
    [
        ('%r = my.op %a, "%s" %b#2 // %c', [1, 2], []),
        ("my.op %a : i32, (%b : i32)", [0, 1], []),
        ("my.op %i = %a", [], [0, 1]),
        ("my.op %a => %b == %c", [0, 1, 2], []),
        ("my.for %i in %a {...}", [], [0, 1]),
        ("my.func @f(%a: i32) uses %b : i32", [], [0, 1]),
        ("my.call [@f](%a: i32)", [0], []),
        ("arith.addi %a %b : i32", [], [0, 1]),
    ],
)
def test_names_that_may_be_declarations_are_loose(text, operands, loose):
    form = read(text)
    assert not form.understood
    assert (slots(form.operands), slots(form.loose)) == (operands, loose)
    assert all(operand.type is UNKNOWN for operand in form.operands)


def test_an_unknown_op_keeps_its_results_regions_labels_and_aliases():
    form = read("%a, %b:2 = my.op ^x {...} !t, !u, !t.v {...}", aliases={"!t": I32, "!w": F32})
    assert not form.findings
    assert [result.type is UNKNOWN for result in form.results] == [True] * 3
    assert [region.hole for region in form.regions] == [0, 1]
    assert [successor.label for successor in form.successors] == ["^x"]
    assert form.aliases == {"!t": I32, "!u": None}


def test_the_aliases_that_a_form_used_are_its_own():
    environment = Environment(bundled(), {"!t": I32, "!u": F32})
    first = read_form("% = arith.addi %, % : !t", environment)
    second = read_form("% = arith.addi %, % : !v", environment)
    assert (first.aliases, second.aliases) == ({"!t": I32}, {"!v": None})


def test_half_typed_text_on_the_next_line_does_not_break_the_op():
    form = read("%r = arith.addi %a, %b : i32\n  %next")
    finding, culprit = only_finding(form)
    assert (form.valid, types(form.results), slots(form.loose)) == (True, ["i32"], [3])
    assert (finding.code, culprit) == ("syntax-error", "%")
    assert not read("%r = arith.addi %a, %b : i32 junk").understood
    assert not read("%r = arith.addi %a, %b : i32\n  yield", "?").findings


def test_a_percent_sign_in_an_unknown_term_does_not_shift_the_names_after_it():
    form = read("cf.cond_br %c, ^a(%x : !my.type<4 % 2>), ^b(%y : i32)")
    assert slots(form.operands) == [0, 1, 3]
    form = read("func.func @f(%a: !my.type<%n>, %b: i32) {...}")
    assert slots(form.regions[0].arguments) == [0, 2]
    label = read_label("^bb(%: !my.type<%>, %: i32):", Environment(bundled()))
    assert slots(label.regions[0].arguments) == [0, 2]


def test_the_location_is_kept():
    form = read('%r = arith.constant 1 : i32 loc("a.py":1:2)')
    assert form.text[slice(*form.location)] == 'loc("a.py":1:2)'


def test_too_many_results_are_refused():
    form = read(f"%r:{MAX_RESULTS + 1} = my.op")
    assert (only_finding(form)[0].code, len(form.results)) == ("limit-exceeded", 1)


def test_a_broken_list_of_results_still_defines_them():
    form = read("%a %b:2, %c = my.op %d")
    assert only_finding(form)[0].code == "syntax-error"
    assert ([name.count for name in form.result_names], slots(form.loose)) == ([1, 2, 1], [3])


def test_each_retired_op_is_gone_and_its_successor_exists():
    assert [old for old, new in OPS.items() if bundled().op(old) or not bundled().op(new)] == []


def test_a_label_declares_its_arguments():
    form = read_label("^bb1(%: i32 loc(unknown), %: f32):", Environment(bundled()))
    assert (form.name, form.understood) == ("^bb1", True)
    assert types(form.regions[0].arguments) == ["i32", "f32"]


def test_a_broken_label_still_declares_its_names():
    form = read_label("^bb1(%: i32, % f32):", Environment(bundled()))
    assert (form.understood, only_finding(form)[1]) == (False, "f32")
    assert [(it.slot, it.type is UNKNOWN) for it in form.regions[0].arguments] == [
        (0, True),
        (1, True),
    ]


def test_mangled_text_never_raises_and_keeps_every_slot():
    samples = [
        "%r = arith.cmpi slt , %a , %b { x = [ 1 ] } : vector<4xi32> loc ( unknown )",
        '%r : 2 = "cf.cond_br" ( %c ) [ ^a , ^b ] < { operandSegmentSizes = array<i32:1,0,0> } > '
        "( {...} ) : ( i1 ) -> ( i1 , i1 )",
        "%r = memref.subview %m [ %i , 0 ] [ 1 , 1 ] [ 1 , 1 ] : memref<4x4xf32> to memref<f32>",
        "%r = llvm.add %a , %b overflow < nsw , nuw > : i32",
        "cf.switch %f : i32 , [ default : ^a , 1 : ^b ( %x : i32 ) ]",
    ]
    words = [word for sample in samples for word in sample.split()]
    chance = random.Random(1)
    for _ in range(2000):
        tokens = chance.choice(samples).split()
        index = chance.randrange(len(tokens))
        tokens[index : index + chance.randrange(3)] = chance.sample(words, chance.randrange(3))
        form = read(" ".join(tokens))
        used = sorted(slots([*form.operands, *form.loose]))
        assert used == list(range(len(form.result_names), form.text.count("%"))), form.text


def test_the_last_letter_of_an_unfinished_op_is_not_taken_for_a_misspelt_keyword():
    [finding] = read("%0 = arith.extf %a : f32 to").findings
    assert (finding.code, finding.fix) == ("syntax-error", None)
