"""An input for each lowering: one function with about as many ops as are asked for."""

from random import Random

from benchmarks.inputs import function

_TILED = "!xegpu.tensor_desc<16x32xf32, #xegpu.layout<inst_data = [8, 16]>>"
_BLOCK = "vector<16x32xf32>"
_LAYOUT = "{layout_result_0 = #xegpu.layout<inst_data = [8, 16]>}"
_ANCHOR = "<{layout = #xegpu.layout<inst_data = [8, 16]>}>"
_ROWS = (
    "#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], "
    "index_vector_dim = 1>"
)


def blocks(rng: Random, ops: int) -> str:
    body = [f"%d = xegpu.create_nd_tdesc %m : memref<4096x4096xf32> -> {_TILED}"]
    for n in range(ops // 3):
        at = f"%d[{rng.randrange(64) * 16}, {rng.randrange(8) * 32}] {_ANCHOR}"
        body += [
            f"%v{n} = xegpu.load_nd {at} : {_TILED} -> {_BLOCK}",
            f"%w{n} = math.{rng.choice(['exp', 'tanh'])} %v{n} {_LAYOUT} : {_BLOCK}",
            f"xegpu.store_nd %w{n}, {at} : {_BLOCK}, {_TILED}",
        ]
    text = function("@f(%m: memref<4096x4096xf32>)", body)
    return f"gpu.module @m {{\n{text}}}\n"


def _chain(rng: Random, ops: int, names: tuple[str, ...]) -> list[str]:
    """Each op uses the one before, so that none is dead."""
    return [
        f"%v{n + 1} = {rng.choice(names)} %v{n}, %v{rng.randint(max(n - 20, 0), n)} : i32"
        for n in range(ops)
    ]


def arithmetic(rng: Random, ops: int) -> str:
    names = "arith.addi", "arith.muli", "arith.subi", "arith.xori", "arith.maxsi", "arith.divui"
    body = "\n  ".join([*_chain(rng, ops, names), f"return %v{ops} : i32"])
    return f"func.func @f(%v0: i32) -> i32 {{\n  {body}\n}}\n"


def shader(rng: Random, ops: int) -> str:
    names = "spirv.IAdd", "spirv.IMul", "spirv.ISub", "spirv.BitwiseXor", "spirv.UDiv"
    body = "\n  ".join([*_chain(rng, ops, names), f"spirv.ReturnValue %v{ops} : i32"])
    return f'spirv.func @f(%v0: i32) -> i32 "None" {{\n  {body}\n}}\n'


def gathers(rng: Random, ops: int) -> str:
    """One op in ten is a gather, which is far more than a model has."""
    body = []
    for n in range(ops // 10):
        width = rng.randrange(1, 65)
        rows = f"tensor<16x{width}xf32>"
        properties = f"dimension_numbers = {_ROWS}, slice_sizes = array<i64: 1, {width}>"
        types = f"(tensor<100x64xf32>, tensor<16xi32>) -> {rows}"
        body.append(f'%g{n}_0 = "stablehlo.gather"(%table, %ids) <{{{properties}}}> : {types}')
        body += (f"%g{n}_{at + 1} = math.exp %g{n}_{at} : {rows}" for at in range(9))
    return function("@f(%table: tensor<100x64xf32>, %ids: tensor<16xi32>)", body)
