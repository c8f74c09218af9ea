"""What the author wrote around a lowered op is kept, and what stays is reported."""

import re

import pytest

from support.lowering import lowered, outcome_of
from support.tools import accepted


def test_constants_keep_their_aliases_through_both_lowerings():
    text = """\
!v = vector<2xi32>
#k = dense<[1, 2]> : vector<2xi32>
%a = arith.constant #k
%b = arith.constant dense<3> : !v
"""
    spirv = lowered("arith-to-spirv", text)
    assert spirv == text.replace("arith.constant", "spirv.Constant")
    llvm = lowered("spirv-to-llvm", spirv)
    assert "llvm.mlir.constant(#k)" in llvm
    assert "llvm.mlir.constant(dense<3> : !v) : !v" in llvm
    accepted(llvm)


def test_an_alias_is_not_written_into_a_string():
    text = """\
!v = vector<2xi32>
func.func @f(%a: !v) {
  %b = arith.addi %a, %a {note = "i32, vector<2xi32>"} : !v
  return
}
"""
    assert lowered("arith-to-spirv", text) == text.replace("arith.addi", "spirv.IAdd")


@pytest.mark.parametrize(
    ("name", "payload", "other"),
    [
        ("arith-to-spirv", "arith.addf", "spirv-to-llvm"),
        ("spirv-to-llvm", "spirv.FAdd", "arith-to-spirv"),
    ],
)
def test_short_forms_are_left_with_a_reason(name, payload, other):
    text = f"""\
!t = tensor<4xf32>
func.func @f(%a: !t, %s: tensor<f32>) {{
  %m = linalg.map {{ {payload} }} ins(%a, %a : !t, !t) outs(%a : !t)
  %r = linalg.reduce {{ // sum
    {payload} }} ins(%a : !t) outs(%s : tensor<f32>) dimensions = [0]
  return
}}
"""
    accepted(text)
    outcome = outcome_of(name, text)
    assert [left.name for left in outcome.left] == ["linalg.map", "linalg.reduce"]
    assert all(payload in left.reason for left in outcome.left)
    assert not outcome.edits
    assert not outcome_of(other, text).left


def test_a_target_that_a_gpu_module_lists_is_followed():
    text = """\
#e = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Int8], []>, #spirv.resource_limits<>>
gpu.module @m [#nvvm.target, #e] {
  func.func @f(%a: i8) {
    %b = arith.maxsi %a, %a : i8
    return
  }
}
"""
    assert lowered("arith-to-spirv", text) == text.replace("arith.maxsi", "spirv.CL.s_max")


def test_attributes_of_other_dialects_reach_the_llvm_ops():
    text = """\
spirv.func @f(%a: i32 {my.in}, %p: !spirv.ptr<i32, Function>) -> (i32 {my.out}) "None" {
  %b = spirv.IAdd %a, %a {my.sum, relaxed_precision} : i32
  "spirv.Store"(%p, %b) {my.store} : (!spirv.ptr<i32, Function>, i32) -> ()
  spirv.ReturnValue %b : i32
}
"""
    result = lowered("spirv-to-llvm", text)
    assert result.splitlines()[:3] == [
        "llvm.func @f(%a: i32 {my.in}, %p: !llvm.ptr) -> (i32 {my.out}) {",
        "  %b = llvm.add %a, %a {my.sum} : i32",
        "  llvm.store %b, %p {my.store} : i32, !llvm.ptr",
    ]
    accepted(result)


def assert_notes_are_kept(name, text):
    """Each attribute named `note`, and each location, as mlir-opt reads them."""
    flags = ("--mlir-print-debuginfo", "--mlir-print-op-generic")
    before, after = (
        set(re.findall(r'note = "\w+"|loc\("\w+"\)', accepted(it, *flags)))
        for it in (text, lowered(name, text))
    )
    assert before
    assert after == before


def test_repeated_and_idle_arith_ops_keep_their_notes():
    text = """\
func.func @f(%a: i8, %n: i64, %f: f32) -> (i32, i32, index, f32, i8, i1, i1) {
  %x = arith.extui %a {my.note = "x"} : i8 to i32 loc("x")
  %y = arith.extui %a {my.note = "y"} : i8 to i32 loc("y")
  %i = arith.index_castui %n {note = "i"} : i64 to index loc("i")
  %j = arith.index_cast %i {note = "j"} : index to i64
  %g = arith.bitcast %f {note = "g"} : f32 to f32 loc("g")
  %k = arith.constant {note = "k"} -1 : i8 loc("k")
  %q = arith.divui %a, %k : i8
  %s = arith.cmpf true, %f, %f {note = "s"} : f32
  %t = arith.cmpf true, %f, %f {note = "t"} : f32
  return %x, %y, %i, %g, %q, %s, %t : i32, i32, index, f32, i8, i1, i1
}
"""
    assert_notes_are_kept("arith-to-spirv", text)
    assert_notes_are_kept("arith-to-spirv,spirv-to-llvm", text)
    assert "return %x, %y, %i, %g, %q, %s, %t :" in lowered("arith-to-spirv", text)


def test_spirv_arguments_and_idle_ops_keep_their_notes():
    text = """\
spirv.func @f(%x: si32 {my.note = "x"} loc("x")) -> ui32 "None" attributes {note = "f"} {
  %u = spirv.Undef {note = "u"} : i32
  %v = spirv.Undef {note = "v"} : i32
  %b = spirv.Bitcast %x {note = "b"} : si32 to ui32 loc("b")
  "spirv.mlir.selection"() <{selection_control = #spirv.selection_control<None>}> ({
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }) {note = "selection"} : () -> ()
  spirv.Branch ^next(%b : ui32)
^next(%y: ui32 loc(#y)):
  spirv.ReturnValue %y : ui32
}
#y = loc("y")
"""
    assert_notes_are_kept("spirv-to-llvm", text)


def test_an_attribute_does_not_take_on_a_meaning():
    text = 'spirv.func @f() "None" attributes {no_inline} {\n  spirv.Return\n}\n'
    assert "no_inline would take on a meaning" in outcome_of("spirv-to-llvm", text).left[0].reason


def test_carried_tiles_and_slices_keep_their_notes():
    text = """\
#l = #xegpu.layout<inst_data = [2]>
!v = vector<4xf32>
func.func @f(%a: !v, %n: index) -> vector<2xf32> {
  %r = "scf.for"(%n, %n, %n, %a) ({
  ^bb0(%i: index loc("i"), %x: !v loc("x")):
    %y = arith.negf %x {layout_result_0 = #l, note = "y"} : !v loc("y")
    scf.yield %y : !v
  }) {note = "r"} : (index, index, index, !v) -> !v
  %s = vector.extract_strided_slice %r {note = "s", offsets = [0], sizes = [2], strides = [1]}
    : !v to vector<2xf32>
  return %s : vector<2xf32>
}
"""
    assert lowered("unroll", text).count('loc("x")') == 2
    assert_notes_are_kept("unroll", text)


def test_an_empty_gather_keeps_its_notes():
    text = """\
func.func @f(%t: tensor<4xf32>, %i: tensor<0x1xi32>) -> tensor<0xf32> {
  %r = "stablehlo.gather"(%t, %i) {note = "r", slice_sizes = array<i64: 1>, dimension_numbers =
    #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>
  } : (tensor<4xf32>, tensor<0x1xi32>) -> tensor<0xf32>
  return %r : tensor<0xf32>
}
"""
    assert_notes_are_kept("gather-to-linalg", text)
