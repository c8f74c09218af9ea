"""Dialects, ops and syntax that MLIR has replaced, so that old files can be pointed to today's."""

import re
from collections.abc import Iterator

from mlir_ir.syntax.cursor import COMMENT, STRING
from mlir_ir.syntax.edits import TextEdit

# Old names that no project is likely to have taken for a dialect of its own.
RENAMED_DIALECTS = {"spv": "spirv"}

# The dialects that took over a retired one's ops under the same mnemonics.
DIALECTS = {
    "spv": ("spirv",),
    "std": ("arith", "func", "cf", "memref", "math", "tensor", "complex", "vector"),
    "loop": ("scf",),
    "mesh": ("shard",),
    "avx512": ("x86vector",),
    "amx": ("x86.amx",),
    "x86vector": ("x86",),
    "llvm_arm_neon": ("arm_neon",),
    "llvm_arm_sve": ("arm_sve",),
}

# One of these alone between braces is read as a dictionary, and so they are renamed as words too.
_PATTERN_SETS = {
    f"transform.apply_patterns.x86vector.{name}": f"transform.apply_patterns.x86.{name}"
    for name in (
        "sink_vector_producer_ops",
        "vector_contract_bf16_to_fma",
        "vector_contract_to_fma",
        "vector_contract_to_packed_type_dot_product",
    )
}

OPS = {
    "builtin.func": "func.func",
    "std.and": "arith.andi",
    "std.or": "arith.ori",
    "std.xor": "arith.xori",
    "std.divi_signed": "arith.divsi",
    "std.divi_unsigned": "arith.divui",
    "std.remi_signed": "arith.remsi",
    "std.remi_unsigned": "arith.remui",
    "std.shift_left": "arith.shli",
    "std.shift_right_signed": "arith.shrsi",
    "std.shift_right_unsigned": "arith.shrui",
    "std.sexti": "arith.extsi",
    "std.zexti": "arith.extui",
    "std.fpext": "arith.extf",
    "std.fptrunc": "arith.truncf",
    "arith.maxf": "arith.maximumf",
    "arith.minf": "arith.minimumf",
    "arith.addui_carry": "arith.addui_extended",
    "bufferization.to_memref": "bufferization.to_buffer",
    "linalg.init_tensor": "tensor.empty",
    "linalg.indexed_generic": "linalg.generic",
    "linalg.pad_tensor": "tensor.pad",
    "linalg.tensor_collapse_shape": "tensor.collapse_shape",
    "linalg.tensor_expand_shape": "tensor.expand_shape",
    "linalg.elemwise_binary": "linalg.elementwise",
    "linalg.elemwise_unary": "linalg.elementwise",
    "linalg.matmul_transpose_a": "linalg.matmul",
    "linalg.matmul_transpose_b": "linalg.matmul",
    "linalg.batch_matmul_transpose_a": "linalg.batch_matmul",
    "linalg.batch_matmul_transpose_b": "linalg.batch_matmul",
    "llvm.mlir.null": "llvm.mlir.zero",
    "math.abs": "math.absf",
    "memref.buffer_cast": "bufferization.to_buffer",
    "memref.clone": "bufferization.clone",
    "memref.tensor_load": "bufferization.to_tensor",
    "memref.tensor_store": "bufferization.materialize_in_destination",
    "mesh.mesh": "shard.grid",
    "nvvm.barrier0": "nvvm.barrier",
    "omp.taskloop": "omp.taskloop.context",
    "scf.foreach_thread": "scf.forall",
    "tensor.pack": "linalg.pack",
    "tensor.unpack": "linalg.unpack",
    **_PATTERN_SETS,
    "transform.apply_patterns.vector.interleave_to_shuffle": (
        "transform.apply_patterns.vector.interleave_and_deinterleave_to_shuffle"
    ),
    "transform.xegpu.set_op_layout_attr": "transform.xegpu.set_anchor_layout",
    "vector.extractelement": "vector.extract",
    "vector.insertelement": "vector.insert",
    "vector.flat_transpose": "llvm.intr.matrix.transpose",
    "vector.matrix_multiply": "llvm.intr.matrix.multiply",
    "vector.splat": "vector.broadcast",
    "vector.warp_execute_on_lane_0": "gpu.warp_execute_on_lane_0",
}

# The retired ops whose successors do the same only after more is changed than the name.
REWORKED = frozenset(
    (
        *(name for name in OPS if "matmul_transpose" in name),
        "bufferization.to_memref",
        "linalg.elemwise_binary",
        "linalg.elemwise_unary",
        "linalg.indexed_generic",
        "linalg.init_tensor",
        "linalg.tensor_expand_shape",
        "memref.buffer_cast",
        "memref.tensor_load",
        "memref.tensor_store",
        "omp.taskloop",
        "transform.apply_patterns.vector.interleave_to_shuffle",
        "transform.xegpu.set_op_layout_attr",
        "vector.extractelement",
        "vector.flat_transpose",
        "vector.insertelement",
        "vector.splat",
    )
)

# Types and attributes that changed only their names.
TERMS = {
    "!amx.tile": "!x86.amx.tile",
    "#amdgpu.mfma_perm_b": "#rocdl.mfma_perm_b",
    "#amdgpu.sched_barrier_opt": "#rocdl.sched_group_mask",
    "#nvvm.block_scale_kind": "#nvvm.tcgen05_mma_kind",
    "#nvvm.redux_kind": "#nvvm.reduction_kind",
}

# Keywords, enum cases and attribute names, each with its dialect and today's spelling.
WORDS = {
    "LongConstantCompositeINTEL": ("spirv", "LongCompositesINTEL"),
    "SPV_INTEL_long_constant_composite": ("spirv", "SPV_INTEL_long_composites"),
    "attach_none": ("omp", "attach_never"),
    "non_mem_non_sideffect": ("amdgpu", "non_mem_non_sideeffect"),
    "scatter_axis": ("shard", "scatter_dim"),
    "var_type": ("omp", "var_ptr_type"),
}

# Attributes that MLIR 23 drops or takes for discardable ones, without an error.
LAPSED = frozenset(
    (
        "denormal_fp_math",
        "denormal_fp_math_f32",
        "function_entry_count",
        "no_infs_fp_math",
        "no_nans_fp_math",
        "signA",
        "signB",
    )
)

# Text that marks what MLIR 23 dropped, in places where no reading shows it.
UNSEEN = (*sorted(LAPSED), "attach_none", "patterns.x86vector.")

# What to write for the ops and attributes that no new name replaces.
ADVICE = {
    "#xegpu.scatter_tdesc_attr": "each access now takes a base and offsets",
    "emitc.apply": "write emitc.address_of for `&`, and emitc.dereference and emitc.load for `*`",
    "nvgpu.rcp": "write `{approx = true, ftz = true}`",
    "nvvm.barrier": "a barrier that reduces is now nvvm.barrier.reduction",
    "omp.target": "it now needs its `kernel_type`",
    **{f"rocdl.grid.dim.{axis}": f"write `gpu.grid_dim {axis}`" for axis in "xyz"},
    **{f"rocdl.workgroup.dim.{axis}": f"write `gpu.block_dim {axis}`" for axis in "xyz"},
    **{
        f"rocdl.tensor.{name}{suffix}": f"rocdl.tensor.{name} now takes five descriptor groups"
        for name in ("load.to.lds", "store.from.lds")
        for suffix in ("", ".d2")
    },
    "transform.apply_patterns.vector.lower_multi_reduction": (
        "apply reorder_multi_reduction_dims, multi_reduction_flattening and"
        " multi_reduction_unrolling"
    ),
}

_RENAMABLE = re.compile(rf"{STRING}|{COMMENT}|([#!]\w+)([.<])([\w.$]+)|[#!@%^]?[\w.$]+")

# Retired dialects whose names a project may since have taken for its own.
REUSABLE_DIALECTS = ("loop", "mesh", "avx512")

# Until Triton 3.6, its dialect for AMD had the name of MLIR's. These are its ops and attributes.
TRITON_AMDGPU = frozenset(
    f"amdgpu.{name}"
    for name in (
        "async_tdm_copy_global_to_local", "async_tdm_copy_local_to_global", "async_tdm_wait",
        "buffer_atomic_cas", "buffer_atomic_rmw", "buffer_load", "buffer_load_to_local",
        "buffer_store", "concat", "cond_barrier", "extract_slice", "in_thread_transpose",
        "instruction_sched_hint", "local_load_packed_tranposed", "masked_load", "masked_store",
        "scaled_upcast_fp4", "scaled_upcast_fp8", "upcast_mxfp",
        "InstCounter", "OpIdx", "SchedHintVariant", "SetFP8Clamping",
    )
)  # fmt: skip

# Ops that kept their names: a pattern for the old text after the name, and what is new since.
_EXPANSION = r"[^:]*\]\s*(?:\{.*\}\s*)?:.*\binto\b.*", "output_shape", "`output_shape [...]`"
_OLD_SYNTAX = {
    "bufferization.to_tensor": (r".*:\s*(?:memref<.*>|!.+)", "to", "`to` and its result type"),
    "memref.expand_shape": _EXPANSION,
    "tensor.expand_shape": _EXPANSION,
    "vector.extract": (r".*\].*:\s*(?:vector<.*>|!.+)", "from", "its result type and `from`"),
}


def added_syntax(name: str, text: str) -> str | None:
    """What an op lacks today, if the text after its name is how an older MLIR wrote it."""
    if name not in _OLD_SYNTAX:
        return None
    pattern, keyword, addition = _OLD_SYNTAX[name]
    is_old = re.match(pattern, text, re.DOTALL) and not re.search(rf"\b{keyword}\b", text)
    return addition if is_old else None


def respellings(text: str) -> Iterator[TextEdit]:
    """Gives the types, attributes and words in a text today's names."""
    for match in _RENAMABLE.finditer(text):
        if today := TERMS.get(f"{match[1]}.{match[3]}"):
            yield TextEdit(*match.span(), today.replace(".", match[2], 1))
        elif match[0] in WORDS and WORDS[match[0]][0] in text:
            yield TextEdit(*match.span(), WORDS[match[0]][1])
        elif match[0] in _PATTERN_SETS:
            yield TextEdit(*match.span(), _PATTERN_SETS[match[0]])


def advice_on(name: str, text: str) -> str | None:
    """What the tables here say of an op, or of an alias, that the release no longer takes."""
    # An unknown type or attribute says so itself.
    words = (it for it in respellings(text) if it.text[0] not in "#!")
    changes = (f"`{text[it.start : it.end]}` is now `{it.text}`" for it in words)
    return ADVICE.get(name) or ", and ".join(dict.fromkeys(changes)) or None


def outline(format_: str) -> str:
    """An op's format as a reader would sketch it, up to its attributes or its types."""
    head = re.split(r"(?:attr|prop)-dict|`:`", format_)[0]
    head = re.sub(r"custom<\w+>\(([^()]*)\)|qualified\(([^()]*)\)", r"\1\2", head)
    return " ".join(re.sub(r"[`^$]", "", head).split()).replace(" ,", ",")


def successors_of(name: str) -> Iterator[str]:
    """The names that a retired op may have today, the likeliest first. Not all of them exist."""
    dialect, _, mnemonic = name.partition(".")
    if name in OPS:
        yield OPS[name]
    for successor in DIALECTS.get(dialect, ()):
        yield f"{successor}.{mnemonic}"
