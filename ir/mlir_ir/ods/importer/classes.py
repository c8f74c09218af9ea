"""What the C++ class names in TableGen code stand for."""

from collections.abc import Iterator, Mapping, Sequence

from mlir_ir.ods.importer.cpp import unqualified
from mlir_ir.ods.importer.records import Record, Records

# The builtin classes, by the words that predicates use for them.
BUILTIN = {
    "IntegerType": "integer", "IndexType": "index", "FloatType": "float", "NoneType": "none",
    "ComplexType": "complex", "TupleType": "tuple", "FunctionType": "function",
    "ShapedType": "shaped", "VectorType": "vector", "FixedVectorType": "fixed_vector",
    "ScalableVectorType": "scalable_vector", "TensorType": "tensor",
    "RankedTensorType": "ranked_tensor", "UnrankedTensorType": "unranked_tensor",
    "BaseMemRefType": "memref", "MemRefType": "ranked_memref",
    "UnrankedMemRefType": "unranked_memref",
    "UnitAttr": "unit_attr", "BoolAttr": "bool_attr", "IntegerAttr": "integer_attr",
    "FloatAttr": "float_attr", "StringAttr": "string_attr", "TypeAttr": "type_attr",
    "SymbolRefAttr": "symbol_attr", "FlatSymbolRefAttr": "flat_symbol_attr",
    "ArrayAttr": "array_attr", "DenseArrayAttr": "dense_array_attr",
    "DictionaryAttr": "dictionary_attr", "AffineMapAttr": "affine_map_attr",
    "IntegerSetAttr": "integer_set_attr", "TypedAttr": "typed_attr",
    "ElementsAttr": "elements_attr", "DenseElementsAttr": "dense_elements_attr",
    "DenseIntOrFPElementsAttr": "dense_elements_attr",
    "DenseTypedElementsAttr": "dense_elements_attr",
    "DenseIntElementsAttr": "dense_int_elements_attr",
    "DenseFPElementsAttr": "dense_float_elements_attr",
}  # fmt: skip

# GridAxesAttr is the shard dialect's C++ alias.
DENSE_ARRAYS = {"DenseBoolArrayAttr": "i1", "GridAxesAttr": "i16"} | {
    f"Dense{element.upper()}ArrayAttr": element
    for element in ("i8", "i16", "i32", "i64", "f32", "f64")
}

# The builtin classes that have only one instance.
SPELLINGS = {
    "IndexType": "index", "NoneType": "none", "BFloat16Type": "bf16", "FloatTF32Type": "tf32",
    "BuiltinTokenType": "token",
    **{f"Float{name}Type": f"f{name}" for name in (
        "16", "32", "64", "80", "128", "4E2M1FN", "6E2M3FN", "6E3M2FN", "8E5M2", "8E4M3", "8E4M3FN",
        "8E5M2FNUZ", "8E4M3FNUZ", "8E4M3B11FNUZ", "8E3M4", "8E8M0FNU",
    )},
}  # fmt: skip

# Upstream's types and attributes that have no `.td`. Those that end in `<>` take parameters.
UNDECLARED = {
    "gpu::AsyncTokenType": "!gpu.async.token",
    "gpu::MMAMatrixType": "!gpu.mma_matrix<>",
    "gpu::NamedBarrierType": "!gpu.named_barrier",
    "gpu::SparseDnTensorHandleType": "!gpu.sparse.dntensor_handle",
    "gpu::SparseSpMatHandleType": "!gpu.sparse.spmat_handle",
    "gpu::SparseSpGEMMOpHandleType": "!gpu.sparse.spgemmop_handle",
    "LLVM::LLVMVoidType": "!llvm.void",
    "LLVM::LLVMTokenType": "!llvm.token",
    "LLVM::LLVMLabelType": "!llvm.label",
    "LLVM::LLVMMetadataType": "!llvm.metadata",
    "quant::AnyQuantizedType": "!quant.any<>",
    "quant::UniformQuantizedType": "!quant.uniform<>",
    "quant::CalibratedQuantizedType": "!quant.calibrated<>",
    "spirv::ArrayType": "!spirv.array<>",
    "spirv::CooperativeMatrixType": "!spirv.coopmatrix<>",
    "spirv::ImageType": "!spirv.image<>",
    "spirv::MatrixType": "!spirv.matrix<>",
    "spirv::NamedBarrierType": "!spirv.named_barrier",
    "spirv::PointerType": "!spirv.ptr<>",
    "spirv::RuntimeArrayType": "!spirv.rtarray<>",
    "spirv::SampledImageType": "!spirv.sampled_image<>",
    "spirv::SamplerType": "!spirv.sampler",
    "spirv::StructType": "!spirv.struct<>",
    "spirv::TensorArmType": "!spirv.arm.tensor<>",
    "spirv::InterfaceVarABIAttr": "#spirv.interface_var_abi<>",
    "spirv::TargetEnvAttr": "#spirv.target_env<>",
    "spirv::VerCapExtAttr": "#spirv.vce<>",
}

# Classes and functions that accept several of a dialect's types.
FAMILIES = {
    "quant::QuantizedType": ("quant.any", "quant.uniform", "quant.calibrated"),
    "pdl::PDLType": ("pdl.attribute", "pdl.operation", "pdl.range", "pdl.type", "pdl.value"),
    "tosa::isa_tosa_shape_type": ("tosa.shape",),
    "smt::isAnyNonFuncSMTValueType": ("smt.bool", "smt.bv", "smt.array", "smt.int", "smt.sort"),
    "smt::isAnySMTValueType": (
        "smt.bool", "smt.bv", "smt.array", "smt.int", "smt.sort", "smt.func",
    ),
}  # fmt: skip


def op_name(op: Record) -> str:
    return f"{op['opDialect']['name']}.{op['opName']}"


def term_name(term: Record) -> str:
    return f"{term['dialect']['name']}.{term['mnemonic']}"


def declared_classes(records: Records) -> dict[str, str]:
    """The names of a run's ops, `!types` and `#attributes`, by their C++ classes."""
    classes = {}
    for op in records.of_class("Op"):
        # The class is the record's name without its first word.
        name = op.name.partition("_")[2] or op.name
        classes[unqualified(f"{op['cppNamespace']}::{name}")] = op_name(op)
    for term in records.of_class("AttrOrTypeDef"):
        if term["mnemonic"] and term["dialect"]["name"] != "builtin":
            sigil = "!" if term.is_a("TypeDef") else "#"
            classes[unqualified(term["cppType"])] = sigil + term_name(term)
    return classes


class Classes:
    """Looks C++ names up from inside one dialect. `known` is as `declared_classes` gives."""

    def __init__(self, runs: Sequence[Records], dialect: Record, known: Mapping[str, str]) -> None:
        def every(base: str) -> Iterator[Record]:
            return (record for records in runs for record in records.of_class(base))

        self._namespace = unqualified(f"{dialect['cppNamespace']}::").split("::")[:-1]
        self._dialect: str = dialect["name"]
        self._dialects = {
            unqualified(f"{each['cppNamespace']}::"): each["name"] for each in every("Dialect")
        }
        self._declared = known
        self._enums = {unqualified(each["cppType"]): each for each in every("EnumInfo")}
        self._enum_attributes = {
            unqualified(each["storageType"]): each
            for each in every("EnumAttrInfo")
            if each["genSpecializedAttr"]
        }
        self._wrappers = {unqualified(e["cppType"]): e for e in every("EnumAttr")}
        self._interfaces = {
            unqualified(f"{each['cppNamespace']}::{each['cppInterfaceName']}")
            for each in every("Interface")
        }

    def declared(self, name: str) -> str | None:
        """The op, `!type` or `#attribute` that a `.td` file defines as this class."""
        return None if unqualified(name) in BUILTIN | SPELLINGS else self.namesake(name)

    def namesake(self, name: str) -> str | None:
        """As `declared`, but even for a name that is also a builtin class's."""
        return next((self._declared[c] for c in self._scoped(name) if c in self._declared), None)

    def terms(self, name: str) -> tuple[str, ...]:
        """The names of the dialect types or attributes that belong to a class."""
        if declared := self.declared(name):
            return (declared[1:],)
        for candidate in self._scoped(name):
            if candidate in UNDECLARED:
                return (UNDECLARED[candidate].strip("!#<>"),)
            if candidate in FAMILIES:
                return FAMILIES[candidate]
        return ()

    def enum(self, name: str) -> Record | None:
        # A dialect may keep an enum in a namespace of its own, and bring it in with `using`.
        inner = "::".join([*self._namespace, ""])
        nested = [c for c in self._enums if c.startswith(inner) and c.endswith(f"::{name}")]
        found = (self._enums[c] for c in (*self._scoped(name), *nested) if c in self._enums)
        return next(found, None)

    def enum_attribute(self, name: str) -> Record | None:
        """The enum whose cases a subclass of IntegerAttr holds."""
        attributes = self._enum_attributes
        return next((attributes[c] for c in self._scoped(name) if c in attributes), None)

    def wrapped_enum(self, name: str) -> Record | None:
        """The dialect attribute of this class, if it only wraps an enum."""
        return next((self._wrappers[c] for c in self._scoped(name) if c in self._wrappers), None)

    def interface(self, name: str) -> str | None:
        found = next((c for c in self._scoped(name) if c in self._interfaces), None)
        return found and self.dotted(found, "builtin")

    def dotted(self, name: str, default: str = "") -> str:
        """`LLVM::Linkage` as "llvm.Linkage". A bare name is taken to be this dialect's."""
        *namespace, last = unqualified(name).split("::")
        if not namespace:
            return f"{default or self._dialect}.{last}"
        scopes = ("::".join(namespace[:end]) + "::" for end in range(len(namespace), 0, -1))
        dialect = next((self._dialects[s] for s in scopes if s in self._dialects), namespace[0])
        return f"{dialect.lower()}.{last}"

    def _scoped(self, name: str) -> Iterator[str]:
        for end in range(len(self._namespace), -1, -1):
            yield "::".join([*self._namespace[:end], unqualified(name)])
