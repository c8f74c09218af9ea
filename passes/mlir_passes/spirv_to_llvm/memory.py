"""Local variables, addressing, and atomic access."""

from mlir_ir.dialects.llvm.memory import DYNAMIC_INDEX
from mlir_ir.dialects.llvm.types import POINTER, struct
from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.spirv.types import member_type, members_of, pointee_of
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, IntegerAttr, TypeAttr
from mlir_ir.model.operation import Block, Operation
from mlir_ir.model.types import I1, I32, I64, Type, VectorType
from mlir_ir.ods.enums import enum_attribute
from mlir_passes.patterns import operands
from mlir_passes.rewriter.drafts import AnyValue, stem
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.build import Build, lowers, short_name, spirv
from mlir_passes.spirv_to_llvm.control_flow import STRUCTURED
from mlir_passes.spirv_to_llvm.layouts import converted, data_layout_of, field_of

_SEQUENTIAL = (
    *STRUCTURED, "scf.for", "scf.while", "scf.if", "scf.index_switch", "scf.execute_region",
    "affine.for", "affine.if",
)  # fmt: skip
_UPDATES = {
    "AtomicAnd": "_and", "AtomicOr": "_or", "AtomicXor": "_xor", "AtomicExchange": "xchg",
    "AtomicIAdd": "add", "AtomicISub": "sub", "AtomicIIncrement": "add", "AtomicIDecrement": "sub",
    "AtomicSMax": "max", "AtomicSMin": "min", "AtomicUMax": "umax", "AtomicUMin": "umin",
    "EXT.AtomicFAdd": "fadd",
}  # fmt: skip


def storage_alignment(type_: Type) -> dict[str, Attribute]:
    """What a variable needs where padding has made its type a packed struct."""
    layout = data_layout_of(type_)
    return {"alignment": IntegerAttr(layout.grain)} if layout.alignment < layout.grain else {}


@lowers("spirv.Variable")
def variable(op: Operation, build: Build) -> AnyValue:
    held = pointee_of(op.results[0].type)
    attributes = {"elem_type": TypeAttr(converted(held)), **storage_alignment(held)}
    if (block := _outside_loops(op)) is op.block:
        address: AnyValue = _allocated(build, attributes, "")
    else:
        # An alloca takes more stack each time that it runs. The variable keeps its place and name.
        start = Build(op, build.builder.rewriter.at(block), build.symbols)
        field = _allocated(start, attributes, f"{stem(op.results[0].name)}_slot")
        address = build.value("bitcast", POINTER, field)
    for initial in build.inputs():
        build.builder.op("llvm.store", [initial, address])
    return address


def _outside_loops(op: Operation) -> Block:
    """The outermost entry block that runs on the same thread and stack frame as an op."""
    while op.parent and op.parent.name in _SEQUENTIAL:
        op = op.parent
    return op.block.region.blocks[0]


def _allocated(build: Build, attributes: dict[str, Attribute], hint: str) -> AnyValue:
    count = build.constant(1, I32)
    return build.builder.op("llvm.alloca", [count], [POINTER], attributes, hint=hint).result


@lowers("spirv.AccessChain", "spirv.PtrAccessChain", "spirv.InBoundsPtrAccessChain")
def access_chain(op: Operation, build: Build) -> AnyValue:
    pointee = type_ = pointee_of(op.form.operand("base_ptr").type)
    dynamic = build.inputs("element")
    path = [DYNAMIC_INDEX if dynamic else 0]
    for index in operands(op, "indices"):
        if members_of(type_) is not None:
            if (number := constant_integer(index)) is None:
                raise Refusal(f"{index}, which picks a member of a struct, is not a constant")
            path += field_of(type_, number).path
            type_ = member_type(type_, number)
            continue
        if isinstance(type_, VectorType) and converted(type_.element) == I1:
            raise Refusal(f"LLVM packs {type_} into bits, which have no addresses")
        dynamic.append(build.input(index))
        path.append(DYNAMIC_INDEX)
        path += () if isinstance(type_, VectorType) else field_of(type_, 0).path[1:]
        type_ = member_type(type_)
    attributes = {
        "rawConstantIndices": DenseArrayAttr(I32, path),
        "elem_type": TypeAttr(converted(pointee)),
    }
    inputs = (build.inputs("base_ptr"), dynamic)
    return build.builder.op("llvm.getelementptr", inputs, [POINTER], attributes).result


def _strongest(build: Build, name: str, *orderings: str) -> dict[str, Attribute]:
    """Sequential consistency gives all that any scope and semantics can ask for."""
    return {
        ordering: enum_attribute(build.dialects.op(name), ordering, "seq_cst")
        for ordering in orderings
    }


@lowers("spirv.AtomicLoad")
def atomic_load(op: Operation, build: Build) -> AnyValue:
    attributes = _atomic_access(build, "llvm.load", build.type)
    return build.builder.op("llvm.load", build.inputs(), [build.type], attributes).result


@lowers("spirv.AtomicStore")
def atomic_store(op: Operation, build: Build) -> None:
    address, value = build.inputs()
    attributes = _atomic_access(build, "llvm.store", value.type)
    build.builder.op("llvm.store", [value, address], (), attributes)


def _atomic_access(build: Build, name: str, type_: Type) -> dict[str, Attribute]:
    return {
        **_strongest(build, name, "ordering"),
        "alignment": IntegerAttr(data_layout_of(type_).size),
    }


@lowers(*spirv(*_UPDATES))
def atomic_update(op: Operation, build: Build) -> AnyValue:
    address, *given = build.inputs()
    name, value = "llvm.atomicrmw", given[0] if given else build.constant(1, build.type)
    update = enum_attribute(build.dialects.op(name), "bin_op", _UPDATES[short_name(op)])
    attributes = {"bin_op": update, **_strongest(build, name, "ordering")}
    return build.builder.op(name, [address, value], [build.type], attributes).result


@lowers("spirv.AtomicCompareExchange", "spirv.AtomicCompareExchangeWeak")
def compare_exchange(op: Operation, build: Build) -> AnyValue:
    address, value, expected = build.inputs()
    name, outcome = "llvm.cmpxchg", struct([build.type, I1])
    attributes = _strongest(build, name, "success_ordering", "failure_ordering")
    pair = build.builder.op(name, [address, expected, value], [outcome], attributes).result
    return build.value("extractvalue", build.type, pair, position=DenseArrayAttr(I64, [0]))
