"""Valid MLIR of any size, made from a seed."""

import re
from collections.abc import Callable
from random import Random
from string import Template
from typing import NamedTuple

_USE = re.compile(r"\s*%\w+ = arith\.\w+f (%\w+),")
# Each is filled with random sizes, types and ops, so that many of a file's lines are unique.
_FUNCTIONS = """\
func.func @f$id(%a: memref<${m}x${n}x$t>, %x: $t) -> $t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %end = arith.constant $m : index
  %sum = scf.for %i = %c0 to %end step %c1 iter_args(%acc = %x) -> ($t) {
    %v = memref.load %a[%i, %c0] : memref<${m}x${n}x$t>
    %w = math.$unary %v : $t
    %next = arith.$binary %w, %acc : $t
    memref.store %next, %a[%i, %c1] : memref<${m}x${n}x$t>
    scf.yield %next : $t
  }
  return %sum : $t
}

func.func @f$id(%a: tensor<${m}x${k}x$t>, %b: tensor<${k}x${n}x$t>) -> tensor<${m}x${n}x$t> {
  %zero = arith.constant $number : $t
  %empty = tensor.empty() : tensor<${m}x${n}x$t>
  %init = linalg.fill ins(%zero : $t) outs(%empty : tensor<${m}x${n}x$t>) -> tensor<${m}x${n}x$t>
  %c = linalg.matmul ins(%a, %b : tensor<${m}x${k}x$t>, tensor<${k}x${n}x$t>)
      outs(%init : tensor<${m}x${n}x$t>) -> tensor<${m}x${n}x$t>
  %r = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%c : tensor<${m}x${n}x$t>) outs(%empty : tensor<${m}x${n}x$t>) {
  ^bb0(%in: $t, %out: $t):
    %e = math.$unary %in : $t
    %y = arith.$binary %e, %zero : $t
    linalg.yield %y : $t
  } -> tensor<${m}x${n}x$t>
  return %r : tensor<${m}x${n}x$t>
}

func.func @f$id(%a: memref<${m}x${n}x$t>, %i: index, %pad: $t) -> $t {
  %v = vector.transfer_read %a[%i, %i], %pad : memref<${m}x${n}x$t>, vector<${k}x$t>
  %s = vector.broadcast %pad : $t to vector<${k}x$t>
  %w = arith.$binary %v, %s : vector<${k}x$t>
  vector.transfer_write %w, %a[%i, %i] : vector<${k}x$t>, memref<${m}x${n}x$t>
  %r = vector.reduction <add>, %w : vector<${k}x$t> into $t
  return %r : $t
}

gpu.module @m$id {
  gpu.func @f$id(%a: memref<${m}x${n}xf32>) kernel {
    %x = gpu.block_id x
    %step = arith.constant $k : index
    %row = arith.muli %x, %step : index
    %d = xegpu.create_nd_tdesc %a : memref<${m}x${n}xf32> -> !xegpu.tensor_desc<8x16xf32>
    %v = xegpu.load_nd %d[%row, $k] : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
    %s = arith.constant dense<$number> : vector<8x16xf32>
    %w = arith.$binary %v, %s : vector<8x16xf32>
    xegpu.store_nd %w, %d[%row, $k] : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
    gpu.return
  }
}

llvm.func @f$id(%p: !llvm.ptr, %n: i64) -> $t {
  %limit = llvm.mlir.constant($m : i64) : i64
  %other = llvm.mlir.constant($number : $t) : $t
  %inside = llvm.icmp "slt" %n, %limit : i64
  llvm.cond_br %inside, ^load, ^done(%other : $t)
^load:
  %q = llvm.getelementptr %p[%n, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<$k x $t>
  %v = llvm.load %q : !llvm.ptr -> $t
  %w = llvm.fmul %v, %other : $t
  llvm.br ^done(%w : $t)
^done(%r: $t):
  llvm.return %r : $t
}

func.func private @g$id(memref<${n}x$t>, $t) -> $t
func.func @f$id(%a: memref<${n}x$t>, %x: $t) {
  affine.for %i = 0 to $n {
    %v = affine.load %a[%i] : memref<${n}x$t>
    %w = arith.$binary %v, %x : $t
    %less = arith.cmpf olt, %w, %x : $t
    %y = func.call @g$id(%a, %w) : (memref<${n}x$t>, $t) -> $t
    %r = arith.select %less, %y, %x : $t
    affine.store %r, %a[%i] : memref<${n}x$t>
  }
  return
}"""
_UNARY = ("exp", "tanh", "rsqrt")
_BINARY = ("addf", "mulf", "subf", "maximumf")


def functions(rng: Random, lines: int) -> str:
    """Small functions in a dozen dialects."""
    templates = [Template(text) for text in _FUNCTIONS.split("\n\n")]
    parts, count = ["#same = affine_map<(i, j) -> (i, j)>\n"], 1
    while count < lines:
        sizes = {name: rng.randrange(2, 129) * 8 for name in "mnk"}
        text = rng.choice(templates).substitute(
            sizes,
            id=len(parts),
            t=rng.choice(("f16", "bf16", "f32", "f64")),
            number=f"{rng.random():.4f}",
            unary=rng.choice(_UNARY),
            binary=rng.choice(_BINARY),
        )
        parts.append(text + "\n")
        count += text.count("\n") + 1
    return "".join(parts)


def one_function(rng: Random, lines: int, weight_bytes: int = 0) -> str:
    """One long function, as model importers and unrollers write."""
    shapes = [f"{rng.randrange(1, 65)}x{rng.randrange(1, 257)}" for _ in range(lines // 100 + 1)]
    body = []
    for index in range(20 if weight_bytes else 0):
        data = rng.randbytes(weight_bytes // 160 * 4).hex()
        body.append(f'%w{index} = arith.constant dense<"0x{data}"> : tensor<{len(data) // 8}xf32>')
    while len(body) < lines:
        kind = f"tensor<{rng.choice(shapes)}xf32>"
        live = [f"%v{len(body)}"]
        body.append(f"{live[0]} = arith.constant dense<{rng.random():.6f}> : {kind}")
        for _ in range(rng.randrange(5, 40)):
            left, right = rng.choice(live), rng.choice(live)
            binary = f"arith.{rng.choice(_BINARY)} {left}, {right}"
            unary = f"math.{rng.choice(_UNARY)} {left}"
            live.append(f"%v{len(body)}")
            body.append(f"{live[-1]} = {rng.choice([binary, binary, unary])} : {kind}")
    return function("@main()", body)


SHAPES: dict[str, Callable[[Random, int], str]] = {
    "many functions": functions,
    "one function": one_function,
}


def function(signature: str, body: list[str]) -> str:
    return "\n  ".join([f"func.func {signature} {{", *body, "return"]) + "\n}\n"


class Use(NamedTuple):
    """An op's first operand, which ends at `column`. An op on line `definition` defines it."""

    line: int
    column: int
    name: str
    definition: int


def uses(rng: Random, text: str, count: int) -> list[Use]:
    """Random places to work at; each comes again if there are too few."""
    lines = text.split("\n")
    matches = [(row, match) for row, line in enumerate(lines) if (match := _USE.match(line))]
    found = []
    for row, match in rng.choices(matches, k=count):
        above = (at for at in range(row, -1, -1) if lines[at].lstrip().startswith(f"{match[1]} ="))
        found.append(Use(row, match.end(1), match[1], next(above)))
    return found
