"""Where MLIR keeps each dialect's `.td` files, and what those files do not say."""

from pathlib import Path
from typing import Any

from mlir_ir.releases import is_older

# Patterns under `mlir/Dialect`, without the `.td`. A release has the dialects whose files it has.
_SOURCES = {
    "acc": "OpenACC/OpenACCOps",
    "affine": "Affine/IR/AffineOps",
    "amdgpu": "AMDGPU/IR/AMDGPU",
    "amx": "AMX/AMX",
    "arith": "Arith/IR/ArithOps",
    "arm_neon": "ArmNeon/ArmNeon",
    "arm_sme": "ArmSME/IR/ArmSME*Ops",
    "arm_sve": "ArmSVE/IR/ArmSVE",
    "async": "Async/IR/AsyncOps",
    "bufferization": "Bufferization/IR/BufferizationOps Bufferization/IR/BufferizationEnums",
    "builtin": "../IR/BuiltinOps",
    "cf": "ControlFlow/IR/ControlFlowOps",
    "complex": "Complex/IR/ComplexOps Complex/IR/ComplexAttributes",
    "dlti": "DLTI/DLTIAttrs",
    "emitc": "EmitC/IR/EmitC",
    "func": "Func/IR/FuncOps",
    "gpu": "GPU/IR/GPUOps",
    "index": "Index/IR/IndexOps",
    "irdl": "IRDL/IR/IRDLOps",
    "linalg": "Linalg/IR/Linalg*Ops",
    "llvm": "LLVMIR/LLVM*Ops LLVMIR/LLVMTypes",
    "math": "Math/IR/MathOps",
    "memref": "MemRef/IR/MemRefOps",
    "ml_program": "MLProgram/IR/MLProgramOps",
    "mpi": "MPI/IR/MPIOps",
    "nvgpu": "NVGPU/IR/NVGPUOps",
    "nvvm": "LLVMIR/NVVMOps",
    "omp": "OpenMP/OpenMPOps",
    "pdl": "PDL/IR/PDLOps",
    "pdl_interp": "PDLInterp/IR/PDLInterpOps",
    "ptr": "Ptr/IR/PtrOps",
    "quant": "Quant/IR/QuantOps",
    "rocdl": "LLVMIR/ROCDLOps",
    "scf": "SCF/IR/SCFOps",
    "shape": "Shape/IR/ShapeOps",
    "shard": "Shard/IR/ShardOps",
    "smt": "SMT/IR/SMT",
    "sparse_tensor": "SparseTensor/IR/SparseTensorOps",
    "spirv": "SPIRV/IR/SPIRVOps SPIRV/IR/SPIRVAttributes",
    "tensor": "Tensor/IR/TensorOps",
    "tosa": "Tosa/IR/TosaOps",
    "transform": "Transform/IR/TransformOps Transform/IR/TransformTypes"
    " Transform/*Extension/*Ops */TransformOps/*Ops",
    "ub": "UB/IR/UBOps",
    "vector": "Vector/IR/VectorOps",
    "wasmssa": "WasmSSA/IR/WasmSSAOps",
    "x86": "X86/X86",
    "x86vector": "X86Vector/X86Vector",
    "xegpu": "XeGPU/IR/XeGPU",
    "xevm": "LLVMIR/XeVMOps",
}
DIALECTS = tuple(_SOURCES)

# See `Table.unknown_ops`.
UNKNOWN_OPS = dict.fromkeys(("llvm", "nvvm", "rocdl", "shape", "spirv"), "generic") | {
    "transform": "open"
}

# Ops that are defined only in C++. Each has one variadic group, called "operands".
UNDECLARED_OPS: dict[str, dict[str, Any]] = {
    name: {"hand_written": True, "has_verifier": True}
    for name in ("affine.dma_start", "affine.dma_wait")
}

# What a release changed in the types that are defined only in C++.
_ADDED_TYPES = {"gpu.named_barrier": "23", "spirv.named_barrier": "23", "spirv.sampler": "23"}
_REMOVED_TYPES = {"llvm.token": "23"}
_ADDED_TRAITS = {"spirv.ptr": ("23", "VectorElementTypeInterface")}


def amend_types(types: dict[str, Any], release: str) -> None:
    """Makes a table's types those of one release."""
    for name in list(types):
        early = name in _ADDED_TYPES and is_older(release, _ADDED_TYPES[name])
        late = name in _REMOVED_TYPES and not is_older(release, _REMOVED_TYPES[name])
        if early or late:
            del types[name]
    for name, (since, traits) in _ADDED_TRAITS.items():
        if name in types and not is_older(release, since):
            types[name]["traits"] = traits


def sources(dialect: str, include: Path) -> list[Path]:
    root = include / "mlir" / "Dialect"
    return [file for part in _SOURCES[dialect].split() for file in sorted(root.glob(f"{part}.td"))]


# Their verifiers in C++ are empty, or repeat their declared constraints, which are checked first.
REDUNDANT_VERIFIERS = (
    "emitc.address_of",
    "emitc.dereference",
    "omp.target_allocmem",
    "spirv.ConvertFToS",
    "spirv.ConvertFToU",
    "spirv.ConvertSToF",
    "spirv.ConvertUToF",
    "spirv.ShiftLeftLogical",
    "spirv.ShiftRightArithmetic",
    "spirv.ShiftRightLogical",
    "transform.structured.pad_tiling_interface",
)
