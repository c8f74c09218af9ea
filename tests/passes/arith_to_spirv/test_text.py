"""What the lowered text looks like, and which ops are left."""

import pytest

from mlir_ir.syntax.edits import applied
from passes.arith_to_spirv.kernels import on_target
from support.lowering import lowered, outcome_of
from support.tools import accepted


def function(arguments, *body):
    return "\n  ".join([f"func.func @f({arguments}) {{", *body, "return"]) + "\n}\n"


def lines_of(text):
    """The ops of a lowered function, which mlir-opt must accept."""
    result = lowered("arith-to-spirv", text)
    accepted(result)
    return [line.strip() for line in result.splitlines() if " = " in line and "module" not in line]


def names_of(text):
    names = (line.partition(" = ")[2].split()[0] for line in lines_of(text))
    return [name.removeprefix("spirv.") for name in names if name.startswith("spirv.")]


def left_in(text):
    """The reasons for the ops that are left. The rest must lower to valid text, once."""
    outcome = outcome_of("arith-to-spirv", text)
    assert not outcome.failure
    result = applied(text, outcome.edits)
    accepted(result)
    assert not outcome_of("arith-to-spirv", result).edits
    return [left.reason for left in outcome.left]


def returning(cast, source, result):
    body = f"  %0 = arith.{cast} %a : {source} to {result}\n  return %0 : {result}\n"
    return f"func.func @f(%a: {source}) -> {result} {{\n{body}}}\n"


def test_truncation_to_i4_masks():
    assert lines_of(returning("trunci", "i32", "i4")) == [
        "%c15_i32 = spirv.Constant 15 : i32",
        "%v0_zext = spirv.BitwiseAnd %a, %c15_i32 : i32",
        "%0 = builtin.unrealized_conversion_cast %v0_zext : i32 to i4",
    ]


def test_zero_extension_of_i4_masks():
    assert lines_of(returning("extui", "i4", "i32")) == [
        "%a_i32 = builtin.unrealized_conversion_cast %a : i4 to i32",
        "%c15_i32 = spirv.Constant 15 : i32",
        "%0 = spirv.BitwiseAnd %a_i32, %c15_i32 : i32",
    ]


def test_sign_extension_of_i4_shifts_twice():
    assert lines_of(returning("extsi", "i4", "i32")) == [
        "%a_i32 = builtin.unrealized_conversion_cast %a : i4 to i32",
        "%c28_i32 = spirv.Constant 28 : i32",
        "%a_top = spirv.ShiftLeftLogical %a_i32, %c28_i32 : i32, i32",
        "%0 = spirv.ShiftRightArithmetic %a_top, %c28_i32 : i32, i32",
    ]


def test_known_upper_bits_are_not_filled_again():
    text = function(
        "%a: i8",
        "%k = arith.constant 200 : i8",
        "%q = arith.divui %a, %k : i8",
        "%r = arith.remui %a, %q : i8",
        "%w = arith.extui %r : i8 to i16",
        "%s = arith.addi %w, %w : i16",
        "%c = arith.cmpi slt, %s, %w : i16",
    )
    names = [name for name in names_of(text) if name != "Constant"]
    assert names == ["BitwiseAnd", "UDiv", "UMod", "IAdd", "SLessThan"]
    constants = [line.partition("Constant ")[2] for line in lines_of(text) if "Constant" in line]
    assert constants == ["255 : i32", "200 : i32"]


def test_a_mask_that_only_a_sign_extension_would_read_is_left_out():
    text = function(
        "%a: i32", "%n = arith.trunci %a : i32 to i8", "%f = arith.sitofp %n : i8 to f32"
    )
    assert names_of(text) == ["Constant", "ShiftLeftLogical", "ShiftRightArithmetic", "ConvertSToF"]


@pytest.mark.parametrize(
    ("capabilities", "op", "expected"),
    [
        ("Shader", "maxnumf %a, %a fastmath<nnan> : f32", ["GL.FMax"]),
        ("Shader", "minimumf %a, %a fastmath<fast> : f32", ["GL.FMin"]),
        ("Kernel", "remf %a, %a fastmath<nnan,nsz> : f32", ["FRem"]),
        ("Kernel", "maxnumf %a, %a : f32", ["CL.fmax"]),
        ("Kernel", "cmpf ord, %a, %a : f32", ["Ordered"]),
        ("Shader", "cmpf uno, %a, %a : f32", ["IsNan", "IsNan", "LogicalOr"]),
        ("Shader", "select %c, %v, %v : vector<2xf32>", ["CompositeConstruct", "Select"]),
        ("BFloat16TypeKHR", "extf %b : bf16 to f32", ["FConvert"]),
        ("BFloat16TypeKHR", "cmpf olt, %b, %b : bf16", ["FConvert", "FConvert", "FOrdLessThan"]),
        ("BFloat16TypeKHR, Int16", "bitcast %b : bf16 to i16", ["Bitcast"]),
    ],
)
def test_the_target_and_the_flags_choose_the_ops(capabilities, op, expected):
    text = function("%a: f32, %b: bf16, %c: i1, %v: vector<2xf32>", f"%r = arith.{op}")
    assert names_of(on_target(capabilities, text)) == expected


def test_one_condition_selects_a_whole_vector_from_version_1_4():
    text = function("%c: i1, %v: vector<2xf32>", "%r = arith.select %c, %v, %v : vector<2xf32>")
    assert names_of(on_target("Shader", text, "v1.4")) == ["Select"]


def test_the_nearest_target_counts():
    text = function("%a: i8", "%r = arith.addi %a, %a : i8")
    inner = on_target("Shader", on_target("Shader, Int8", text))
    assert lines_of(inner) == ["%r = spirv.IAdd %a, %a : i8"]


@pytest.mark.parametrize(
    ("op", "expected"),
    [
        ("addi %i, %i overflow<nsw> {tag} : i32", "IAdd %i, %i {tag} : i32"),
        ("constant dense<0xFFC00001> : vector<1xf32>", "Constant 0xFFC00001 : f32"),
        ('constant dense<"0x0100C0FF"> : vector<f32>', "Constant 0xFFC00001 : f32"),
        ("constant dense<[1, 255]> : vector<2xi8>", "Constant dense<[1, -1]> : vector<2xi32>"),
        ("constant 4294967296 : index", "Constant 4294967296 : i64"),
        (
            "constant dense<[[1], [-2]]> : tensor<2x1xi8>",
            "Constant dense<[[1], [-2]]> : tensor<2x1xi32> "
            ": !spirv.array<2 x !spirv.array<1 x i32>>",
        ),
        ("addf %f, %f : f32", "FAdd %f, %f {no_contraction} : f32"),
        ("mulf %f, %f fastmath<contract> : f32", "FMul %f, %f {no_contraction} : f32"),
        ("subf %f, %f fastmath<contract,reassoc> : f32", "FSub %f, %f : f32"),
        ("divf %f, %f fastmath<fast> : f32", "FDiv %f, %f : f32"),
    ],
)
def test_values_and_attributes_carry_over(op, expected):
    assert lines_of(function("%i: i32, %f: f32", f"%r = arith.{op}")) == [f"%r = spirv.{expected}"]


def test_a_kernel_has_rounding_modes_and_no_mark_for_contraction():
    text = function(
        "%f: f32", "%h = arith.truncf %f downward : f32 to f16", "%s = arith.addf %f, %f : f32"
    )
    assert lines_of(on_target("Kernel, Float16", text)) == [
        "%h = spirv.FConvert %f {fp_rounding_mode = #spirv.fp_rounding_mode<RTN>} : f32 to f16",
        "%s = spirv.FAdd %f, %f : f32",
    ]


def test_an_index_computed_from_an_unsigned_one_does_not_turn_negative():
    text = function(
        "%a: i32", "%i = arith.index_castui %a : i32 to index", "%j = arith.maxui %i, %i : index"
    )
    assert len(left_in(on_target("Shader", text))) == 2


def test_the_casts_of_an_index_go_when_its_neighbour_is_lowered():
    text = function("%a: index", "%b = arith.addi %a, %a : index", "%c = arith.muli %b, %b : index")
    start = text.index("%b")
    half = applied(text, outcome_of("arith-to-spirv", text, span=(start, start + 1)).edits)
    assert half.count("arith.index_cast") == 2
    assert lowered("arith-to-spirv", half).count("cast") == 1


def test_a_literal_keeps_its_lines_and_comments():
    rows = "%r = arith.constant dense<[1, // low\r\n      2]> : vector<2xi32> // both"
    text = f"func.func @f() {{\r\n  {rows}\r\n  return\r\n}}\r\n"
    assert lowered("arith-to-spirv", text) == text.replace("arith.constant", "spirv.Constant")


def test_a_value_from_an_unknown_op_has_the_type_of_its_use():
    text = function("", "%a = some.source", "%r = arith.divui %a, %a : i8")
    assert "cast %a : i8 to i32" in lowered("arith-to-spirv", text)


@pytest.mark.parametrize(
    ("type_", "op", "reason"),
    [
        ("i64", "addi %a, %a : i64", "i64 needs the Int64 capability"),
        ("i40", "addi %a, %a : i40", "i40 needs the Int64 capability"),
        ("i64", "index_cast %a : i64 to index", "i64 needs the Int64 capability"),
        ("f16", "addf %a, %a : f16", "f16 needs the Float16 capability"),
        ("f32", "extf %a : f32 to f64", "f64 needs the Float64 capability"),
        ("bf16", "addf %a, %a : bf16", "no arithmetic on it"),
        ("f32", "truncf %a to_nearest_away : f32 to bf16", "no rounding mode for to_nearest_away"),
        ("f32", "truncf %a upward : f32 to bf16", "rounding mode upward only as it stores"),
        ("f32", "remf %a, %a : f32", "FRem is not exact"),
        ("i32", "index_castui %a : i32 to index", "an unsigned i32 needs the Int64 capability"),
        ("vector<8xf32>", "negf %a : vector<8xf32>", "needs the Vector16 capability"),
        ("vector<5xf32>", "negf %a : vector<5xf32>", "SPIR-V has no vector<5xf32>"),
        ("vector<[4]xf32>", "negf %a : vector<[4]xf32>", "SPIR-V has no vector<[4]xf32>"),
        ("vector<2x2xf32>", "negf %a : vector<2x2xf32>", "SPIR-V has no vector<2x2xf32>"),
        ("tensor<2xf32>", "negf %a : tensor<2xf32>", "no arithmetic on tensor<2xf32>"),
        ("i128", "trunci %a : i128 to i32", "no arithmetic on i128"),
        ("i1", "constant 2147483648 : index", "the index 2147483648 needs the Int64 capability"),
        ("i1", "constant dense<> : tensor<0xf32>", "no SPIR-V array can hold"),
        ("i1", "constant sparse<[[0]], [1]> : vector<2xi32>", "neither a number nor a dense list"),
    ],
)
def test_an_op_that_cannot_be_exact_is_left_with_the_reason(type_, op, reason):
    text = function(f"%a: {type_}", f"%r = arith.{op}")
    (found,) = left_in(on_target("Shader, BFloat16TypeKHR", text))
    assert reason in found


def test_an_index_computed_from_a_wide_constant_is_not_cut_down():
    text = function(
        "%a: index",
        "%wide = arith.constant 4294967296 : index",
        "%sum = arith.addi %wide, %a : index",
        "%less = arith.cmpi ult, %a, %sum : index",
        "%free = arith.addi %a, %a : index",
    )
    assert len(left_in(on_target("Shader", text))) == 3


def test_affine_symbols_stay_valid():
    text = function(
        "%n: index, %m: memref<?xf32>",
        "%top = arith.addi %n, %n : index",
        "%position = arith.constant 0 : index",
        "%divisor = arith.constant 2 : index",
        "%bound = arith.constant 9 : index",
        "affine.for %i = %top to %bound {",
        "  %half = arith.divui %top, %divisor : index",
        "  %local = memref.alloc(%half) : memref<?xf32>",
        "  %length = memref.dim %local, %position : memref<?xf32>",
        "  %free = arith.addi %i, %half : index",
        "  %loaded = affine.load %m[symbol(%length)] : memref<?xf32>",
        "}",
    )
    assert left_in(text) == ["its result must stay a valid affine dimension or symbol"] * 3


def test_the_absent_value_of_a_sparse_unary_stays():
    text = function(
        "%x: f32",
        "%one = arith.constant 1.0 : f32",
        "%r = sparse_tensor.unary %x : f32 to f32 present = {} absent = {",
        "  sparse_tensor.yield %one : f32",
        "}",
    )
    assert len(left_in(text)) == 1


def test_a_cycle_of_casts_in_a_graph_region_keeps_one_op():
    text = "%a = arith.index_castui %b : index to i64\n%b = arith.index_castui %a : i64 to index\n"
    assert left_in(text) == ["it is its own operand"]


@pytest.mark.parametrize("name", ["addf", "subf", "mulf", "divf"])
@pytest.mark.parametrize(
    ("target", "mode", "is_left"),
    [
        ("Kernel", "to_nearest_even", False),
        ("Kernel", "upward", True),
        ("Shader", "to_nearest_even", True),
        ("Shader", "toward_zero", True),
    ],
)
def test_arithmetic_keeps_its_rounding_mode_or_is_left(name, target, mode, is_left):
    text = on_target(target, function("%a: f32", f"%0 = arith.{name} %a, %a {mode} : f32"))
    outcome = outcome_of("arith-to-spirv", text, release="23")
    assert bool(outcome.edits) != is_left
    assert [mode in left.reason for left in outcome.left] == [True] * is_left


def test_a_conversion_within_a_width_rounds_once_in_its_mode():
    body = function("%a: f16", "%0 = arith.convertf %a upward : f16 to bf16")
    result = lowered(
        "arith-to-spirv", on_target("Kernel, Float16, BFloat16TypeKHR", body), release="23"
    )
    assert "%v0_f32 = spirv.FConvert %a : f16 to f32" in result
    assert "%v0_f32 {fp_rounding_mode = #spirv.fp_rounding_mode<RTP>} : f32 to bf16" in result
