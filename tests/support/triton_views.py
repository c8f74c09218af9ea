"""Run by the Python that has Triton: prints seeded layouts, and what Triton says of each.

Each line is JSON with a layout's text, a shape, the bases, and Triton's table of the tensor if it
has one.
"""

import json
import random
import sys

from triton._C.libtriton import gluon_ir, ir
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.blackwell import TensorMemoryLayout

INPUTS = {f"{name}_bases": name for name in ("lane", "warp", "block", "offset")}
INPUTS |= {"reg_bases": "register", "rows": "row", "cols": "column"}

rng = random.Random(int(sys.argv[1]))
pick = rng.choice


def factors(count, rank):
    sizes = [1] * rank
    for _ in range(count.bit_length() - 1):
        sizes[rng.randrange(rank)] *= 2
    return sizes


def steps(count, rank, repeats=0):
    """Bases that step through a shape of so many elements, in any order."""
    shape, bases = factors(count, rank), [[0] * rank] * repeats
    for dim, size in enumerate(shape):
        bits = range(size.bit_length() - 1)
        bases += [[(each == dim) << bit for each in range(rank)] for bit in bits]
    return rng.sample(bases, len(bases)), shape


def cluster(rank):
    return steps(pick([1, 1, 1, 2, 4]), rank, pick([0, 0, 0, 1]))[0]


def order(rank):
    return rng.sample(range(rank), rank)


def blocked(rank):
    sizes = (factors(pick(counts), rank) for counts in ([1, 2, 8], [32, 64], [1, 4]))
    return gl.BlockedLayout(*sizes, order(rank), cluster(rank))


def linear(rank):
    bases, shape = steps(256, rank, 2)
    return gl.DistributedLinearLayout(bases[:3], bases[3:8], bases[8:], [], shape)


def mma(rank):
    if rank == 2 and pick([True, False]):
        warps, shape = pick([[4, 1], [4, 2]]), [16, pick([8, 32]), 16]
        return gl.NVMMADistributedLayout([3, 0], warps, shape, cluster(2))
    shape = [1] * (rank - 2) + [pick([16, 16, 8]), 8]
    return gl.NVMMADistributedLayout([2, 0], factors(4, rank), shape, cluster(rank))


def mfma(rank):
    shape = pick([[32, 32, 8], [16, 16, 16], [64, 4, 16], [4, 64, 16]])
    transposed, tiles = shape[0] == 64 or pick([True, False]), factors(pick([1, 2]), 2)
    width, tiles = pick([32, 64]) if shape[0] == 16 else 32, [1] * (rank - 2) + tiles
    return gl.amd.AMDMFMALayout(3, shape, transposed, factors(4, rank), width, tiles, cluster(rank))


def wmma(rank):
    version, shape = pick([(1, [16] * 3), (2, [16] * 3), (3, [16, 16, 32]), (3, [32, 16, 64])])
    bases, _ = steps(8, rank)
    transposed = pick([True, False])
    return gl.amd.AMDWMMALayout(
        version, transposed, bases[1:], bases[:1], shape, cluster(rank), rank
    )


def operand(rank):
    make, widths = pick([(blocked, [0]), (mma, [1, 2, 4]), (mfma, [1, 4, 8]), (wmma, [8, 16])])
    parent = make(rank)
    side = 0 if getattr(parent, "version", 0) == [3, 0] else pick([0, 1])
    return gl.DotOperandLayout(side, parent, pick(widths))


def sliced(rank):
    parent = pick([blocked, linear, mma, mfma, operand] if rank < 3 else [blocked])(rank + 1)
    return gl.SliceLayout(rng.randrange(rank + 1), parent)


def swizzled(rank):
    numbers = pick([1, 4, 8]), pick([1, 2, 4]), pick([1, 4, 8])
    return gl.SwizzledSharedLayout(*numbers, order(rank), cluster(rank))


def any_shape(make, ranks):
    rank = pick(ranks)
    return make(rank), factors(pick([16, 256, 2048]), rank)


def nvmma():
    (rank, transposed), width = pick([(2, True), (2, False), (3, False)]), pick([8, 16, 32])
    row, padded = pick([0, 32, 64, 128]), width == 8 and not transposed and pick([True, False])
    row = 128 if padded else row
    shape = [2] * (rank - 2) + [pick([8, 16] * 4 + [512] * (row < 64))]
    shape.insert(0 if transposed else rank, max(8 * row // width, 8) * pick([1, 2]))
    return gl.NVMMASharedLayout(row, width, rank, transposed, padded), shape


def tensor_memory():
    rows, paired = pick([64, 128]), pick([True, False])
    shape = [rows * pick([1, 2]) * (1 + paired), pick([16, 64, 256])]
    block, blocks = (rows, pick([32, 128])), [[1, 0]] * paired
    return TensorMemoryLayout(block, pick([1, 2]), blocks, paired), shape


def main():
    context = ir.context()
    ir.load_dialects(context)
    builder = gluon_ir.GluonOpBuilder(context)
    for _ in range(int(sys.argv[2])):
        cases = [any_shape(make, [1, 2, 2, 3]) for make in (blocked, linear, sliced, swizzled)]
        cases += [any_shape(make, [2, 2, 3]) for make in (mma, mfma, wmma, operand, operand)]
        for layout, shape in (*cases, nvmma(), tensor_memory()):
            attribute = layout._to_ir(builder)
            type_ = str(builder.get_distributed_ty(builder.get_float_ty(), shape, attribute))
            case = {"layout": type_[type_.index("#") : -1], "shape": shape}
            bases = vars(builder.to_linear_layout(attribute, shape))
            case["bases"] = {name: bases[key] for key, name in INPUTS.items() if key in bases}
            # Triton's table of shared memory is right only for a dense matrix in one block.
            whole = len(shape) < 3 and "CGALayout" not in type_ and "fp4Padded" not in type_
            if "reg_bases" in bases or ("offset_bases" in bases and whole):
                case["view"] = layout.format_tensor_view(shape)
            print(json.dumps(case))


main()
