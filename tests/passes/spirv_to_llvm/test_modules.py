"""Modules, symbols and the device's library, and what goes together or not at all."""

import re

import pytest

from mlir_ir.syntax.edits import applied
from support.lowering import lowered, outcome_of
from support.runner import executed
from support.tools import accepted, first_errors

NAME = "spirv-to-llvm"
BUFFER = "!spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>"
KERNEL = f"""\
spirv.module @m Logical GLSL450 {{
  spirv.GlobalVariable @data bind(0, 1) : {BUFFER}
  spirv.GlobalVariable @id built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @sine(f32) -> f32 "Pure" attributes {{linkage_attributes =
      #spirv.linkage_attributes<linkage_name = "sinf", linkage_type = <Import>>}}
  spirv.func @kernel() "None" {{
    %data = spirv.mlir.addressof @data : {BUFFER}
    %x = spirv.Undef : f32
    %y = spirv.FunctionCall @sine(%x) : (f32) -> f32
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <None>
    spirv.ControlBarrier <Subgroup>, <Workgroup>, <None>
    spirv.Return
  }}
  spirv.EntryPoint "GLCompute" @kernel, @id
  spirv.ExecutionMode @kernel "LocalSize", 8, 4, 1
  spirv.ExecutionMode @kernel "DenormPreserve", 16
  spirv.ExecutionMode @kernel "DenormPreserve", 32
}}
"""


def at(text, place):
    return outcome_of(NAME, text, span=(text.index(place), text.index(place) + 1))


def test_symbols_get_the_names_that_a_host_links_to():
    result = lowered(NAME, KERNEL)
    accepted(result)
    assert re.findall(r"(?:func|global) [\w ]*@(\w+)", result) == [
        "_Z22__spirv_ControlBarrieriii",
        "m_data_descriptor_set0_binding1",
        "id",
        "sinf",
        "kernel",
        "__spv__m_kernel_execution_mode_info_17",
        "__spv__m_kernel_execution_mode_info_4459",
        "__spv__m_kernel_execution_mode_info_4459_1",
    ]


def test_the_generic_form_with_locations_gives_the_same_module():
    generic = accepted(KERNEL, "--mlir-print-op-generic", "--mlir-print-debuginfo")
    assert accepted(lowered(NAME, generic)) == accepted(f"module {{{lowered(NAME, KERNEL)}}}")


def test_an_empty_construct_leaves_only_its_comments():
    text = "func.func @f() {\n  spirv.mlir.loop {\n    // later\n  }\n  return\n}\n"
    assert lowered(NAME, text) == "func.func @f() {\n  // later\n  return\n}\n"


def test_any_op_of_a_module_lowers_all_of_it():
    assert applied(KERNEL, at(KERNEL, "%x =").edits) == lowered(NAME, KERNEL)


def test_a_module_is_left_whole_and_the_reason_names_the_op():
    outcome = outcome_of(NAME, KERNEL.replace("spirv.Return", "spirv.Kill"))
    reason = "spirv.Kill on line 12 blocks it: this lowering does not cover it"
    assert outcome == ((), [(0, "spirv.module", reason)], "")


def test_variables_and_execution_modes_hold_their_values():
    text = """spirv.module Logical GLSL450 {
      spirv.GlobalVariable @count : !spirv.ptr<i32, Private>
      spirv.func @put(%n: i32) "Inline" {
        %p = spirv.mlir.addressof @count : !spirv.ptr<i32, Private>
        spirv.Store "Private" %p, %n : i32
        spirv.Return
      }
      spirv.ExecutionMode @put "LocalSize", 8, 4, 1
    }"""
    main = """func.func @main() {
      %n = arith.constant 5 : i32
      llvm.call @put(%n) : (i32) -> ()
      %count = llvm.mlir.addressof @count : !llvm.ptr
      %stored = llvm.load %count : !llvm.ptr -> i32
      vector.print %stored : i32
      %mode = llvm.mlir.addressof @__spv__put_execution_mode_info_17 : !llvm.ptr
      %words = llvm.load %mode {alignment = 4} : !llvm.ptr -> vector<4xi32>
      vector.print %words : vector<4xi32>
      return
    }"""
    assert executed(f"{lowered(NAME, text).removesuffix('}')}{main}}}") == ["5", "( 17, 8, 4, 1 )"]


def test_a_reduction_calls_the_library_for_each_lane():
    text = """
    llvm.func spir_funccc @_Z27__spirv_GroupNonUniformIAddiijj(
        %scope: i32, %kind: i32, %x: i32, %size: i32) -> i32 {
      %all = vector.from_elements %scope, %kind, %x, %size : vector<4xi32>
      vector.print %all : vector<4xi32>
      %sum = llvm.mul %x, %size : i32
      llvm.return %sum : i32
    }
    func.func @main() {
      %x = spirv.Constant dense<[5, 6]> : vector<2xi32>
      %size = spirv.Constant 4 : i32
      %r = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %x cluster_size(%size)
          : vector<2xi32>, i32 -> vector<2xi32>
      vector.print %r : vector<2xi32>
      return
    }"""
    # The runner's own machine has no such calling convention.
    result = lowered(NAME, text).replace("spir_funccc ", "")
    assert executed(result) == ["( 3, 3, 5, 4 )", "( 3, 3, 6, 4 )", "( 20, 24 )"]


TIED = """\
!pair = !spirv.struct<(i32, f32)>
!node = !spirv.struct<node, (i32, !spirv.ptr<!spirv.struct<node>, Generic>)>
spirv.GlobalVariable @g : !spirv.ptr<f32, Private>
func.func @f(%a: si32, %c: i1, %node: !node) -> !spirv.ptr<!node, Generic> {
  %one = spirv.Constant 1 : i32
  %v = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
  %p = spirv.Variable : !spirv.ptr<!pair, Function>
  %q = spirv.AccessChain %p[%one] : !spirv.ptr<!pair, Function>, i32 -> !spirv.ptr<f32, Function>
  %g = spirv.mlir.addressof @g : !spirv.ptr<f32, Private>
  %sum = spirv.GroupIAdd <Subgroup> <Reduce> %one : i32
  %again = spirv.GroupIAdd <Subgroup> <Reduce> %sum : i32
  %next = spirv.CompositeExtract %node[1 : i32] : !node
  spirv.BranchConditional %c, ^left, ^join(%a : si32)
^left:
  spirv.Branch ^join(%a : si32)
^join(%b: si32):
  return %next : !spirv.ptr<!node, Generic>
}
"""


def test_each_op_takes_along_what_would_not_verify_without_it():
    stages = []
    for line in re.findall(r"(?m)^ *((?:%\w+ = )?spirv\..*)", TIED):
        outcome = at(TIED, line)
        assert outcome.edits, (line, outcome)
        stages.append(applied(TIED, outcome.edits))
        assert line not in stages[-1]
    assert len(stages) == 11
    assert not any(first_errors([*stages, *(lowered(NAME, it) for it in stages)]))


def test_an_op_stays_with_one_that_cannot_change():
    text = TIED.replace("spirv.Branch ^join", "cf.br ^join")
    outcome = outcome_of(NAME, text)
    reason = "it can only change with cf.br on line 15, which stays: it is not a SPIR-V op"
    assert [left[1:] for left in outcome.left] == [("spirv.BranchConditional", reason)]
    accepted(applied(text, outcome.edits))


def test_a_selection_stays_where_only_one_block_may_stand():
    text = """func.func @f(%c: i1, %a: i32) {
      scf.if %c {
        spirv.mlir.selection {
          %b = spirv.IAdd %a, %a : i32
          spirv.Branch ^merge
        ^merge:
          spirv.mlir.merge
        }
      }
      return
    }"""
    outcome = outcome_of(NAME, text)
    assert outcome.left[0][1:] == ("spirv.mlir.selection", "its blocks cannot stand in scf.if")
    assert applied(text, outcome.edits) == text.replace("spirv.IAdd", "llvm.add")


def test_a_value_from_an_unknown_op_has_the_type_that_it_is_used_as():
    text = lowered(NAME, "%a = other.make 1\n%b = spirv.Not %a : i8\n")
    assert text.endswith("%b = llvm.xor %a, %cm1_i8 : i8\n")


@pytest.mark.parametrize(
    "types", ["i32 to f32", "i32 to i64", "i1 to i32", "si8 to i32", "memref<f32> to !llvm.ptr"]
)
def test_other_casts_are_not_its_business(types):
    argument = types.split()[0]
    text = f"""func.func @f(%a: {argument}) {{
      %b = builtin.unrealized_conversion_cast %a : {types}
      return
    }}"""
    assert outcome_of(NAME, text) == ((), [], "")


REFUSALS = {
    "%r = spirv.Undef : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixA>": "LLVM has no type for",
    "%r = spirv.Undef : !spirv.struct<(i32 [0], i32 [2])>": "would overlap",
    "%r = spirv.Undef : !spirv.struct<(i8 [0], i32 [1])>": "not aligned",
    "%r = spirv.Undef : !spirv.struct<(!matrix [0, RowMajor])>": "RowMajor",
    "%r = spirv.ConvertSToF %i {fp_rounding_mode = #inwards} : i32 to f32": "RTZ",
    "%r = spirv.SConvert %i {saturated_conversion} : i32 to i8": "saturate",
    '%r = spirv.Load "Function" %p ["NonPrivatePointer"] : vector<2xi1>': "NonPrivatePointer",
    "%r = spirv.AccessChain %p[%i] : !bits, i32 -> !spirv.ptr<i1, Function>": "into bits",
}


@pytest.mark.parametrize("op", REFUSALS)
def test_what_llvm_cannot_say_is_left(op):
    text = f"""!bits = !spirv.ptr<vector<2xi1>, Function>
    !matrix = !spirv.matrix<2 x vector<2xf32>>
    #inwards = #spirv.fp_rounding_mode<RTZ>
    func.func @f(%i: i32, %p: !bits) {{
      {op}
      return
    }}"""
    outcome = outcome_of(NAME, text)
    assert not outcome.edits
    assert [REFUSALS[op] in left.reason for left in outcome.left] == [True]
