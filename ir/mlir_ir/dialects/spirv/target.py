"""What a `spirv.target_env` promises: its version, capabilities and extensions."""

from collections.abc import Iterable

from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.operation import Operation

TARGET_ENV = "spirv.target_env"
VCE = "spirv.vce"

# Each capability, and those that directly imply it.
_IMPLIED_BY = {
    "Addresses": "GenericPointer",
    "BFloat16TypeKHR": "BFloat16CooperativeMatrixKHR BFloat16DotProductKHR",
    "CooperativeMatrixKHR": "BFloat16CooperativeMatrixKHR Float8CooperativeMatrixEXT",
    "DeviceEnqueue": "SubgroupDispatch",
    "Float8EXT": "Float8CooperativeMatrixEXT",
    "Geometry": "GeometryPointSize GeometryShaderPassthroughNV GeometryStreams MultiViewport",
    "GroupNonUniform": """
        GroupNonUniformArithmetic GroupNonUniformBallot GroupNonUniformClustered GroupNonUniformQuad
        GroupNonUniformRotateKHR GroupNonUniformShuffle GroupNonUniformShuffleRelative
        GroupNonUniformVote
    """,
    "ImageBasic": "ImageMipmap ImageReadWrite",
    "ImageBuffer": """
        StorageTexelBufferArrayDynamicIndexing StorageTexelBufferArrayNonUniformIndexing
    """,
    "InputAttachment": """
        InputAttachmentArrayDynamicIndexing InputAttachmentArrayNonUniformIndexing
    """,
    "Int64": "Int64Atomics",
    "Int8": "DotProductInput4x8Bit TensorsARM",
    "Kernel": """
        DeviceEnqueue FPFastMathModeINTEL Float16Buffer ImageBasic LiteralSampler NamedBarrier Pipes
        Vector16
    """,
    "Linkage": "WeakLinkageAMD",
    "Matrix": "Shader",
    "MultiView": "PerViewAttributesNV",
    "MultiViewport": "ShaderViewportIndexLayerEXT",
    "Pipes": "PipeStorage",
    "RayQueryKHR": "RayTraversalPrimitiveCullingKHR",
    "RayTracingKHR": "RayTraversalPrimitiveCullingKHR",
    "SampleRateShading": "SampleMaskOverrideCoverageNV",
    "Sampled1D": "Image1D",
    "SampledBuffer": """
        ImageBuffer UniformTexelBufferArrayDynamicIndexing UniformTexelBufferArrayNonUniformIndexing
    """,
    "SampledCubeArray": "ImageCubeArray",
    "SampledRect": "ImageRect",
    "Shader": """
        AtomicStorage ClipDistance CullDistance DemoteToHelperInvocation DerivativeControl
        DrawParameters Float16ImageAMD FragmentDensityEXT FragmentFullyCoveredEXT FragmentMaskAMD
        FragmentShaderPixelInterlockEXT FragmentShaderSampleInterlockEXT
        FragmentShaderShadingRateInterlockEXT FragmentShadingRateKHR Geometry ImageGatherBiasLodAMD
        ImageGatherExtended ImageMSArray ImageQuery ImageReadWriteLodAMD InputAttachment
        Int64ImageEXT IntegerFunctions2INTEL InterpolationFunction MeshShadingEXT MinLod MultiView
        PhysicalStorageBufferAddresses RayQueryKHR RayQueryProvisionalKHR RayTracingKHR
        RayTracingMotionBlurNV RayTracingNV RayTracingProvisionalKHR RuntimeDescriptorArray
        SampleRateShading SampledCubeArray SampledImageArrayDynamicIndexing SampledRect
        ShaderClockKHR ShaderNonUniform ShaderSMBuiltinsNV SparseResidency StencilExportEXT
        StorageBufferArrayDynamicIndexing StorageImageArrayDynamicIndexing
        StorageImageExtendedFormats StorageImageMultisample StorageImageReadWithoutFormat
        StorageImageWriteWithoutFormat StorageTensorArrayDynamicIndexingEXT Tessellation
        TransformFeedback UniformBufferArrayDynamicIndexing VariablePointersStorageBuffer
        WorkgroupMemoryExplicitLayout16BitAccessKHR WorkgroupMemoryExplicitLayoutKHR
    """,
    "ShaderNonUniform": """
        InputAttachmentArrayNonUniformIndexing SampledImageArrayNonUniformIndexing
        StorageBufferArrayNonUniformIndexing StorageImageArrayNonUniformIndexing
        StorageTensorArrayNonUniformIndexingEXT StorageTexelBufferArrayNonUniformIndexing
        UniformBufferArrayNonUniformIndexing UniformTexelBufferArrayNonUniformIndexing
    """,
    "ShaderViewportIndexLayerEXT": "ShaderViewportMaskNV",
    "ShaderViewportMaskNV": "ShaderStereoViewNV",
    "StorageBuffer16BitAccess": "StorageUniform16",
    "StorageBuffer8BitAccess": "UniformAndStorageBuffer8BitAccess",
    "TensorsARM": """
        GraphARM StorageTensorArrayDynamicIndexingEXT StorageTensorArrayNonUniformIndexingEXT
    """,
    "Tessellation": "TessellationPointSize",
    "VariablePointersStorageBuffer": "VariablePointers",
    "VectorAnyINTEL": "VectorComputeINTEL",
    "WorkgroupMemoryExplicitLayoutKHR": "WorkgroupMemoryExplicitLayout8BitAccessKHR",
}


def with_implied(declared: Iterable[str]) -> frozenset[str]:
    """The capabilities, and all that they imply, however indirectly."""
    found = set(declared)
    while implied := {
        capability
        for capability, sources in _IMPLIED_BY.items()
        if capability not in found and not found.isdisjoint(sources.split())
    }:
        found |= implied
    return frozenset(found)


def triple_of(target: DialectAttr) -> DialectAttr:
    """The `#spirv.vce` of a `#spirv.target_env`, or the `#spirv.vce` itself."""
    triple: DialectAttr = target.params.get("triple", target)
    return triple


def capabilities(target: DialectAttr) -> frozenset[str]:
    """All that a `#spirv.target_env` or a `#spirv.vce` declares or implies."""
    return with_implied(triple_of(target).params["capabilities"])


def target_env(op: Operation) -> DialectAttr | None:
    """The `spirv.target_env` of an op, or else of the nearest op around it that has one."""
    for holder in (op, *op.ancestors()):
        found = holder.form.attr(TARGET_ENV, DialectAttr)
        if found and found.name == TARGET_ENV:
            return found
    return None
