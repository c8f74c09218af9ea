"""Each kind of old form: what is written for it, and that the real compilers agree."""

import re

import pytest

from mlir_analyzer.features.fixes.quick_fixes import quick_fixes
from mlir_analyzer.features.lowerings import offers
from mlir_ir.ods import retired
from mlir_ir.ods.registry import bundled
from mlir_ir.syntax.edits import applied
from support.findings import pinned
from support.lowering import lowered, outcome_of
from support.tools import accepted, first_errors

BLOCK = "!xegpu.tensor_desc<8x16xf32>"
SCATTERED = "!xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2>>"
PLANE, TILE, FOUR = "memref<32x32xf32>", "vector<8x16xf32>", "vector<4xf32>"
GATHER = f"%d = xegpu.create_tdesc %address, %lanes : ui64, vector<4xindex> -> {SCATTERED}\n"
ARGUMENTS = (
    f"%m: {PLANE}, %i: index, %n: i32, %x: f32, %v: {FOUR}, %w: vector<8xf32>, %address: ui64,"
    " %lanes: vector<4xindex>, %on: vector<4xi1>, %p: !llvm.ptr, %r: !llvm.ptr<8>"
)
MFMA = f"rocdl.mfma.f32.4x4x1f32 %x, %x, %v, {{}} : (f32, f32, {FOUR}{{}}) -> {FOUR}"


def function(body, arguments=ARGUMENTS):
    return f"func.func @f({arguments}) {{\n{body}\nreturn\n}}\n"


def change(template):
    """The texts before and after, from one with each change marked as «old→new»."""
    return tuple(
        re.sub("«(.*?)→(.*?)»", side, template, flags=re.DOTALL) for side in (r"\1", r"\2")
    )


CHANGES = {
    "amx": """!t = !«→x86.»amx.tile<16x16xf32>
func.func @f(%m: memref<?x?xf32>, %i: index) -> !t {  // amx.tile
  %0 = «→x86.»amx.tile_load %m[%i,%i] : memref<?x?xf32> into !t
  cf.br ^next(%0 : !«→x86.»amx.tile<16x16xf32>)
^next(%t: !«→x86.»amx.tile<16x16xf32>):
  "my.use"(%t) {note = "!amx.tile"} : (!«amx<→x86<amx.»tile<16x16xf32>>) -> ()
  %1 = "«→x86.»amx.tile_zero"() : () -> !t
  return %t : !t
}""",
    "x86": function('%0 = x86«vector→».avx.rsqrt   %w : vector<8xf32> loc("here")'),
    "patterns": """transform.sequence failures(propagate) {
^bb0(%f: !transform.any_op):
  transform.apply_patterns to %f {
    transform.apply_patterns.x86«vector→».vector_contract_to_fma
  } : !transform.any_op
}""",
    "mfma": function(
        "%0 = arith.constant 0 : i32\n%1 = llvm.mlir.constant(1 : i32) : i32\n%2 = "
        + MFMA.format("«%1, %0, %1→1, 0, bcast_first_32»", "«, i32, i32, i32→»")
    ),
    "buffer": function(
        "%0 = arith.constant 2 : i32\n%1 = rocdl.raw.ptr.buffer.load %r, %n, %n, «%0→2» : f32\n"
        "rocdl.flat.prefetch %p, «scope →»1 : !llvm.ptr"
    ),
    "wmma": function(
        "%0 = rocdl.wmma.f32.16x16x4.f32 %a, %a, %w« {modC = 1 : i16, signA = false}→, modC = neg»"
        " : (vector<2xf32>, vector<2xf32>, vector<8xf32>) -> vector<8xf32>",
        "%a: vector<2xf32>, %w: vector<8xf32>",
    ),
    "scheduling": function(
        "rocdl.sched.barrier «6→valu|salu»\n"
        "amdgpu.sched_barrier allow = «<non_mem_non_sideffect|valu>→non_mem_non_sideeffect|valu»"
    ),
    "nvvm": function(
        "nvvm.barrier«0→»\n"
        "%0 = nvvm.barrier«→.reduction» #nvvm.reduction<and> %n -> i32\n"
        '%1 = "nvvm.redux.sync"(%n, %n) <{kind = #nvvm<redu«x→ction»_kind add>}>'
        " : (i32, i32) -> i32\n"
        "%2 = nvgpu.rcp %v {«rounding = approx, ftz→approx = true, ftz = true»} : vector<4xf32>"
    ),
    "emitc": function(
        '%0 = emitc.«apply "&"(%l) : (!emitc.lvalue<i32>) -> !emitc.ptr<i32>'
        "→address_of %l : !emitc.lvalue<i32>»\n"
        '«%v = emitc.apply "*"(%0) : (!emitc.ptr<i32>) -> i32'
        "→%v_place = emitc.dereference %0 : !emitc.ptr<i32>\n%v = emitc.load %v_place : <i32>»",
        "%l: !emitc.lvalue<i32>",
    ),
    "shard": "shard.grid @g(shape = 2)\n"
    + function(
        "%0 = shard.reduce_scatter %scatter_axis on @g grid_axes = [0]\n"
        "  scatter_«axis→dim» = 0 : tensor<4xf32> -> tensor<2xf32>",
        "%scatter_axis: tensor<4xf32>",
    ),
    "omp": function(
        "%0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to, attach_«none→never»)"
        " capture(ByRef) -> !llvm.ptr"
    ),
    "spirv": "#env = #spirv.vce<v1.0, [Long«ConstantComposite→Composites»INTEL], []>\n"
    + function(
        "%d = spirv.Constant 1 : i32\n%0 = spirv.GroupNonUniformQuadSwap <Subgroup>"
        " «%x %d : f32, i32→<Vertical> %x : f32»"
    ),
    "llvm": "llvm.func @f() attributes {function_entry_count ="
    " «5 : i64→#llvm.function_entry_count<entry_count = 5>»}",
    "denormals": 'llvm.func @f() attributes {denormal_«fp_math = "preserve-sign,ieee"→fpenv ='
    " #llvm.denormal_fpenv<default_output_mode = preservesign, default_input_mode = ieee,"
    " float_output_mode = dynamic, float_input_mode = dynamic>»,"
    ' no_inline«, denormal_fp_math_f32 = "dynamic"→»}',
    "booleans": "#mask = dense<BITS> : vector<10xi1>\n"
    'memref.global "private" @g : memref<10xi1> = dense<BITS>\n'
    "%0 = arith.constant #mask\n%1 = arith.constant dense<BITS> : tensor<2x5xi1>".replace(
        "BITS", '"0x«0501→01000100000000000100»"'
    ),
    "block": function(
        f"%t = xegpu.create_nd_tdesc %m«[%i, 8]→» : {PLANE} -> {BLOCK}\n"
        f"«%u = xegpu.update_nd_offset %t, [0, 8] : {BLOCK}  →»// right\n"
        f"%0 = xegpu.load_nd «%u→%t[%i, 16]» {{l1_hint = #xegpu.cache_hint<cached>}}\n"
        f"    : {BLOCK} -> {TILE}"
    ),
    "argument": function(f"xegpu.prefetch_nd %t«→[0, 0]» : {BLOCK}", f"%t: {BLOCK}"),
    "generic": function(
        f'«"xegpu.prefetch_nd"(%t) : ({BLOCK}) -> ()→xegpu.prefetch_nd %t[0, 0] : {BLOCK}»',
        f"%t: {BLOCK}",
    ),
    "row": function(
        f"«→%t_slice = memref.subview %m[3, 0] [1, 32] [1, 1] : {PLANE} to ROW\n»"
        f"%t = xegpu.create_nd_tdesc «%m[3, %i] : {PLANE}→%t_slice : ROW»"
        " -> !xegpu.tensor_desc<16xf32>\n"
        "xegpu.prefetch_nd %t«→[%i]» : !xegpu.tensor_desc<16xf32>"
    ).replace("ROW", "memref<32xf32, strided<[1], offset: 96>>"),
    "carried as it is": function(
        f"%t = xegpu.create_nd_tdesc %m«[%i, 8]→» : {PLANE} -> {BLOCK}\n"
        f"%0 = scf.for %k = %i to %i step %i iter_args(%a=%t) -> {BLOCK} {{\n"
        f"  xegpu.prefetch_nd %a«→[%i, 8]» : {BLOCK}\n  scf.yield %a : {BLOCK}\n}}"
    ),
    "scattered": f"«!d = {SCATTERED}\n→»"
    + function(
        f"«{GATHER.replace(SCATTERED, '!d')}→»"
        "xegpu.prefetch «%d : !d→%address[%lanes] <{offset_align_byte = 4 : i64}>"
        " : ui64, vector<4xindex>»\n"
        "%0 = xegpu.load «%d, %on : !d→%address[%lanes], %on <{chunk_size = 2 : i64}>"
        " : ui64, vector<4xindex>», vector<4xi1> -> vector<4x2xf32>"
    ),
}

LEFT = {
    "is not a constant": function("%0 = " + MFMA.format("%n, %n, %n", ", i32, i32, i32")),
    "gpu.grid_dim x": function("%0 = rocdl.grid.dim.x : i32"),
    "kernel_type": function("omp.target {\nomp.terminator\n}"),
    "ignores no_nans_fp_math": "llvm.func @f() attributes {no_nans_fp_math = true}",
    "one lane's share": function(
        f"{GATHER}%0 = xegpu.load %d, %on : {SCATTERED}, vector<4xi1> -> vector<2xf32>"
    ),
    "is an argument": function(f"xegpu.prefetch %d : {SCATTERED}", f"%d: {SCATTERED}"),
    "my.use needs %t to hold its offsets": function(
        f'%t = xegpu.create_nd_tdesc %m[0, 8] : {PLANE} -> {BLOCK}\n"my.use"(%t) : ({BLOCK}) -> ()'
    ),
    "cannot be sliced": function(
        "%t = xegpu.create_nd_tdesc %address[1, 0], shape: [8, 16], strides: [16, 1]"
        " : ui64 -> !xegpu.tensor_desc<16xf32>"
    ),
    "the attribute my.note": function(
        f"%u = xegpu.update_nd_offset %t, [0, 8] {{my.note}} : {BLOCK}", f"%t: {BLOCK}"
    ),
}


@pytest.mark.parametrize("release", ["auto", "22", "23"])
@pytest.mark.parametrize("name", CHANGES)
def test_only_what_must_change_does(name, release):
    before, after = change(CHANGES[name])
    assert lowered("upgrade", before, release=release) == after
    assert lowered("upgrade", after, release=release) == after


def test_main_gets_its_own_forms():
    before, after = change(
        function(
            "%0 = memref.alloc() «{alignment = 64 : i64}→alignment = 64» : memref<4xf32>\n"
            "vector.extract_strided_slice %v «{→»offsets = [0], sizes = [2], strides = [1]«}→»"
            " : vector<4xf32> to vector<2xf32>\n"
            "linalg.«max→elementwise <max_signed>» ins(%0, %0 : memref<4xf32>, memref<4xf32>)"
            " outs(%0 : memref<4xf32>)\n"
            "linalg.elementwise «kind=#linalg.elementwise_kind→»<exp> ins(%0 : memref<4xf32>)"
            " outs(%0 : memref<4xf32>)\n"
            "%1 = llvm.mlir.constant(-1 : «index→i64») : i64\n"
            "%2 = llvm.mlir.constant(«300→44 : i8») : i8\n"
            "nvvm.barrier«0→»"
        )
    )
    assert lowered("upgrade", before, release="main") == after
    assert first_errors([after], "main") == [""]


def test_booleans_keep_their_values():
    before, after = change(CHANGES["booleans"])
    assert accepted(before, release="22") == accepted(after, release="23")


def test_line_ends_are_kept():
    before, after = (text.replace("\n", "\r\n") for text in change(CHANGES["scattered"]))
    assert lowered("upgrade", before) == after


def test_each_release_accepts_its_side():
    befores, afters = zip(*map(change, CHANGES.values()), strict=True)
    assert not any(first_errors([*befores, *LEFT.values()], "22"))
    assert not any(first_errors(afters, "23"))


@pytest.mark.parametrize("reason", LEFT)
def test_the_rest_is_left_with_a_reason(reason):
    outcome = outcome_of("upgrade", LEFT[reason], release="23")
    assert not outcome.edits
    assert outcome.left
    assert any(reason in each.reason for each in outcome.left)


def test_a_loop_may_carry_a_descriptor_that_is_left():
    text = f"!d = {SCATTERED}\n" + function(
        f"%t = xegpu.create_nd_tdesc %m[0, 0] : {PLANE} -> {BLOCK}\n"
        f"%0:2 = scf.for %k = %i to %i step %i iter_args(%a = %t, %b = %d) -> ({BLOCK}, !d) {{\n"
        f"%u = xegpu.update_nd_offset %a, [0, 8] : {BLOCK}\nscf.yield %u, %b : {BLOCK}, !d\n}}",
        f"%m: {PLANE}, %i: index, %d: !d",
    )
    after = applied(text, outcome_of("upgrade", text).edits)
    assert "-> (index, !d)" in after
    assert first_errors([after], "22") == [""]


def test_a_type_changes_only_as_far_as_its_values_go():
    one = function("%0 = amx.tile_zero : !amx.tile<16x16xf32>", "")
    text = one + one.replace("@f", "@g")
    edits = outcome_of("upgrade", text, span=(0, len(one))).edits
    assert applied(text, edits) == one.replace("amx", "x86.amx") + one.replace("@f", "@g")


@pytest.mark.parametrize("name", ["amx", "x86", "mfma", "block", "scattered", "shard"])
def test_the_error_of_a_pinned_release_offers_the_upgrade(name):
    before, after = change(CHANGES[name])
    document = pinned(before, "23")
    error = next(it for it in document.diagnostics() if "removed" in it.message and it.start > 60)
    assert re.search(r"\bnow\b", error.message)
    assert applied(before, quick_fixes(document, error)[0].edits) == after


@pytest.mark.parametrize("release", ["auto", "23"])
def test_it_is_offered_where_there_is_something_to_upgrade(release):
    def offered(text):
        at = text.index("xegpu.create")
        found = offers(pinned(text, release), at, at)
        return [it.scope for it in found if it.lowering == "upgrade" and not it.refusal]

    assert list(map(offered, change(CHANGES["block"]))) == [["op", "function", "file"], []]


def test_every_op_and_term_that_went_is_accounted_for():
    old, new = bundled("22"), bundled("23")
    gone = {name for it in old.names() for name in {*old.op_names(it)} - {*new.op_names(it)}}
    renamed = {name for name in gone if any(map(new.op, retired.successors_of(name)))}
    assert gone - renamed - retired.ADVICE.keys() == {
        *(f"xegpu.{name}" for name in ("create_tdesc", "update_nd_offset", "update_offset")),
        *(f"transform.xegpu.{name}" for name in ("get_desc_op", "set_desc_layout")),
    }
    for name, today in retired.TERMS.items():
        assert old.term(name[1:], name[0] == "!")
        assert new.term(today[1:], name[0] == "!")
