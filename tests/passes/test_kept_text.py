"""What the author wrote around a lowered op is kept, and what stays is reported."""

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
