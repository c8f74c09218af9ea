"""Dialects, ops and syntax that MLIR has replaced, so that old files can be pointed to today's."""

import re
from collections.abc import Iterator

# Old names that no project is likely to have taken for a dialect of its own.
RENAMED_DIALECTS = {"spv": "spirv"}

# The dialects that took over a retired one's ops under the same mnemonics.
DIALECTS = {
    "spv": ("spirv",),
    "std": ("arith", "func", "cf", "memref", "math", "tensor", "complex", "vector"),
    "loop": ("scf",),
    "mesh": ("shard",),
    "avx512": ("x86vector",),
    "llvm_arm_neon": ("arm_neon",),
    "llvm_arm_sve": ("arm_sve",),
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
    "scf.foreach_thread": "scf.forall",
    "tensor.pack": "linalg.pack",
    "tensor.unpack": "linalg.unpack",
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
        "vector.extractelement",
        "vector.flat_transpose",
        "vector.insertelement",
        "vector.splat",
    )
)

# Retired dialects whose names a project may since have taken for its own.
REUSABLE_DIALECTS = ("loop", "mesh", "avx512")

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


def successors_of(name: str) -> Iterator[str]:
    """The names that a retired op may have today, the likeliest first. Not all of them exist."""
    dialect, _, mnemonic = name.partition(".")
    if name in OPS:
        yield OPS[name]
    for successor in DIALECTS.get(dialect, ()):
        yield f"{successor}.{mnemonic}"
