"""Accesses touch only their own bytes, and a variable takes stack only once."""

import pytest

from support.lowering import lowered, outcome_of
from support.runner import executed

# Each type, with the words of memory that hold its value.
GAPPED = [
    ("!spirv.array<2 x i32, stride=8>", [0, 2]),
    ("!spirv.array<2 x vector<3xi32>, stride=16>", [0, 1, 2, 4, 5, 6]),
    ("!spirv.struct<(i32 [4], i32 [12])>", [1, 3]),
    ("!spirv.struct<(i32 [0], i64 [8])>", [0, 2, 3]),
    ("!spirv.struct<(vector<3xi32> [0], i32 [12], i32 [20])>", [0, 1, 2, 3, 5]),
    ("!spirv.array<2 x !spirv.struct<(!spirv.array<1 x i32, stride=8> [4])>>", [1, 4]),
]
STORE = """%v = spirv.Load "CrossWorkgroup" %from : !held
  spirv.Store "CrossWorkgroup" %to, %v : !held"""
COPY = 'spirv.CopyMemory "CrossWorkgroup" %to, "CrossWorkgroup" %from : !held'


def copier(held, body, name="copy"):
    pointer = f"!spirv.ptr<{held}, CrossWorkgroup>"
    return f"""func.func @{name}(%a: i64, %b: i64) {{
  %from = spirv.ConvertUToPtr %a : i64 to {pointer}
  %to = spirv.ConvertUToPtr %b : i64 to {pointer}
  {body.replace("!held", held)}
  return
}}
"""


@pytest.mark.parametrize("body", [STORE, COPY], ids=["store", "copy"])
def test_the_gaps_in_an_aggregate_keep_their_bytes(body):
    text = "".join(copier(held, body, f"copy{n}") for n, (held, _) in enumerate(GAPPED))
    calls = "".join(
        f"""llvm.store %blank, %to : !words, !llvm.ptr
  call @copy{n}(%a, %b) : (i64, i64) -> ()
  %after{n} = llvm.load %to : !llvm.ptr -> !words
  vector.print %after{n} : !words
  """
        for n in range(len(GAPPED))
    )
    main = f"""!words = vector<8xi32>
func.func @main() {{
  %one = arith.constant 1 : i32
  %numbers = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : !words
  %blank = arith.constant dense<-1> : !words
  %from = llvm.alloca %one x !words : (i32) -> !llvm.ptr
  %to = llvm.alloca %one x !words : (i32) -> !llvm.ptr
  %a = llvm.ptrtoint %from : !llvm.ptr to i64
  %b = llvm.ptrtoint %to : !llvm.ptr to i64
  llvm.store %numbers, %from : !words, !llvm.ptr
  {calls}return
}}
"""
    rows = [", ".join(str(it if it in words else -1) for it in range(8)) for _, words in GAPPED]
    assert executed(lowered("spirv-to-llvm", text) + main) == [f"( {row} )" for row in rows]


def test_too_many_gaps_are_refused_at_once():
    text = copier("!spirv.array<100000000 x i32, stride=8>", COPY)
    (left,) = outcome_of("spirv-to-llvm", text).left
    assert "more than 4,096 accesses" in left.reason


VISIT = """%p = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
    %step = spirv.Load "Function" %p : i32
    %next = spirv.IAdd %i, %step : i32
    spirv.Store "Function" %p, %next : i32"""
LOOPS = {
    "spirv": f"""%r = spirv.mlir.loop -> i32 {{
    spirv.Branch ^head(%zero : i32)
  ^head(%i: i32):
    %more = spirv.SLessThan %i, %n : i32
    spirv.BranchConditional %more, ^body, ^merge
  ^body:
    {VISIT}
    spirv.Branch ^head(%next : i32)
  ^merge:
    spirv.mlir.merge %i : i32
  }}""",
    "scf": f"""%r = scf.for %k = %zero to %n step %one iter_args(%i = %zero) -> i32 : i32 {{
    {VISIT}
    scf.yield %next : i32
  }}""",
    "cf": f"""cf.br ^head(%zero : i32)
  ^head(%i: i32):
    {VISIT}
    %more = spirv.SLessThan %next, %n : i32
    cf.cond_br %more, ^head(%next : i32), ^end(%next : i32)
  ^end(%r: i32):""",
}


@pytest.mark.parametrize("kind", LOOPS)
def test_a_variable_in_a_loop_does_not_fill_the_stack(kind):
    text = f"""func.func @main() {{
  %zero = spirv.Constant 0 : i32
  %one = spirv.Constant 1 : i32
  %n = spirv.Constant 4000000 : i32
  {LOOPS[kind]}
  vector.print %r : i32
  return
}}
"""
    assert executed(lowered("spirv-to-llvm", text)) == ["4000000"]
