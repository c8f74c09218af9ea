"""What JAX, Triton and a project of its own write, and what only MLIR 22 accepts."""

from collections.abc import Callable
from random import Random

from benchmarks.inputs import function

_OPS_PER_FUNCTION = 200
_TRITON = """\
#rows = #ttg.blocked<{
  sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#wide = #ttg.blocked<{
  sizePerThread = [1, 4], threadsPerWarp = [2, 16], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{
  versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#shared = #ttg.swizzled_shared<{vec = 4, perPhase = 1, maxPhase = 8, order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 32 : i32} {
"""


def _functions(ops: int, signature: str, step: Callable[[int], list[str]]) -> str:
    """`step` gives a few ops, whose results it numbers."""
    parts = []
    while ops > 0:
        body: list[str] = []
        while len(body) < min(ops, _OPS_PER_FUNCTION):
            body += step(len(body))
        parts.append(function(f"@f{len(parts)}({signature})", body))
        ops -= len(body)
    return "".join(parts)


def jax(rng: Random, ops: int) -> str:
    """Each product has a location, by way of a name and a call site."""
    places: list[str] = []

    def layer(n: int) -> list[str]:
        width = rng.randrange(1, 200) * 2
        weights, result = f"tensor<32x{width}xf32>", f"tensor<16x{width}xf32>"
        here = f'loc(callsite("layer"("{__file__}":{len(places) % 40 + 1}:1) at #main))'
        places.append(f"#loc{len(places)} = {here}\n")
        return [
            f"%w{n} = stablehlo.constant dense<{rng.random():.4f}> : {weights}",
            f"%p{n} = stablehlo.dot_general %x, %w{n}, contracting_dims = [1] x [0]"
            f" : (tensor<16x32xf32>, {weights}) -> {result} loc(#loc{len(places) - 1})",
            f'%s{n} = sdy.sharding_constraint %p{n} <@mesh, [{{"d"}}, {{"m"}}]> : {result}',
            f"%t{n} = stablehlo.tanh %s{n} : {result}",
        ]

    code = _functions(ops, "%x: tensor<16x32xf32>", layer)
    main = f'#main = loc("{__file__}":1:1)\n'
    return f'{main}sdy.mesh @mesh = <["d"=4, "m"=2]>\n{code}{"".join(places)}'


def triton(rng: Random, ops: int) -> str:
    def tile(n: int) -> list[str]:
        shape = f"{rng.choice((128, 256))}x{rng.choice((64, 128))}xf32"
        mma, rows, wide = (f"tensor<{shape}, #{it}>" for it in ("mma", "rows", "wide"))
        memory = f"!ttg.memdesc<{shape}, #shared, #ttg.shared_memory>"
        return [
            f"%c{n} = arith.constant dense<{rng.random():.4f}> : {mma}",
            f"%r{n} = ttg.convert_layout %c{n} : {mma} -> {rows}",
            f"%m{n} = ttg.local_alloc %r{n} : ({rows}) -> {memory}",
            f"%w{n} = ttg.local_load %m{n} : {memory} -> {wide}",
        ]

    return f"{_TRITON}{_functions(ops, '', tile)}}}\n"


def own_dialect(rng: Random, ops: int) -> str:
    """No table describes these ops."""

    def step(n: int) -> list[str]:
        kind = f"!shop.crate<{rng.randrange(1, 999)}>"
        return [
            f"%a{n} = shop.pack %x : i32 -> {kind}",
            f"%b{n} = shop.seal %a{n} {{lot = {n}}} : {kind}",
        ]

    return _functions(ops, "%x: i32", step)


def older(rng: Random, ops: int) -> str:
    """MLIR 22 alone takes offsets where a descriptor is made."""
    tile = "!xegpu.tensor_desc<8x16xf32>"

    def step(n: int) -> list[str]:
        at = f"%m[{rng.randrange(512) * 8}, 0]"
        return [
            f"%d{n} = xegpu.create_nd_tdesc {at} : memref<4096x64xf32> -> {tile}",
            f"%v{n} = xegpu.load_nd %d{n} : {tile} -> vector<8x16xf32>",
        ]

    return _functions(ops, "%m: memref<4096x64xf32>", step)


def slips(rng: Random, ops: int) -> str:
    """One op in ten has a misspelt name."""

    def step(n: int) -> list[str]:
        names = [*rng.choices(("addi", "muli", "subi"), k=9), "divsii"]
        return [f"%v{n + at} = arith.{name} %x, %x : i32" for at, name in enumerate(names)]

    return _functions(ops, "%x: i32", step)
