"""Building composites, reaching their members, and shuffling vectors."""

from mlir_ir.dialects.spirv.composites import UNDEFINED_LANE
from mlir_ir.dialects.spirv.types import lane_count
from mlir_ir.model.attributes import integers
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import VectorType
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.aggregates import assembled, member, with_member
from mlir_passes.spirv_to_llvm.build import Build, lowers


def numbers_in(op: Operation, attribute: str) -> tuple[int, ...]:
    numbers = integers(op.form.attributes[attribute])
    if numbers is None:
        raise Refusal(f"its {attribute} are not all integers")
    return numbers


@lowers("spirv.CompositeConstruct")
def construct(op: Operation, build: Build) -> AnyValue:
    if isinstance(build.type, VectorType):
        return build.vector(build.type, [it for part in build.inputs() for it in build.lanes(part)])
    return assembled(build, op.results[0].type, build.inputs())


@lowers("spirv.CompositeExtract")
def extract(op: Operation, build: Build) -> AnyValue:
    return member(build, build.inputs()[0], op.form.operands[0].type, numbers_in(op, "indices"))


@lowers("spirv.CompositeInsert")
def insert(op: Operation, build: Build) -> AnyValue:
    part, whole = build.inputs()
    return with_member(build, whole, op.results[0].type, numbers_in(op, "indices"), part)


@lowers("spirv.VectorExtractDynamic", "spirv.VectorInsertDynamic")
def dynamic_lane(op: Operation, build: Build) -> AnyValue:
    name = "extractelement" if op.name == "spirv.VectorExtractDynamic" else "insertelement"
    return build.builder.op(f"llvm.{name}", build.inputs(), [build.type]).result


@lowers("spirv.VectorShuffle")
def shuffle(op: Operation, build: Build) -> AnyValue:
    first, second = build.inputs()
    components = numbers_in(op, "components")
    if first.type == second.type:
        return build.shuffle(first, second, components)
    sources = [(vector, it) for vector in (first, second) for it in range(lane_count(vector.type))]
    lanes = [None if it == UNDEFINED_LANE else build.lane(*sources[it]) for it in components]
    return build.vector(build.type, lanes)
