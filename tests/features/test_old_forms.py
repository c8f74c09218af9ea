"""Ops as an older MLIR wrote them."""

import pytest

from mlir_analyzer.features.fixes.fix_all import fix_all
from support.findings import linted
from support.tools import first_errors

ARGUMENTS = (
    "%x: f32, %i: index, %n: i32, %v: !v, %w: vector<2x4xf32>, %m: memref<6xf32>, "
    "%t: tensor<6xf32>, %d: tensor<?xf32>, %a: !a, %b: !b, %c: !c, %s: tensor<5x3x3xf32>"
)
ALIASES = "!v = vector<4xf32>\n!a = tensor<2x3xf32>\n!b = tensor<4x3xf32>\n!c = tensor<2x4xf32>\n"
BATCH = "ins(%s, %s : {0}, {0}) outs(%s : {0}) -> {0}".format("tensor<5x3x3xf32>")
FORMS = {
    "%r = bufferization.to_tensor %m restrict : memref<6xf32> loc(unknown)": (
        "%r = bufferization.to_tensor %m restrict : memref<6xf32> to tensor<6xf32> loc(unknown)"
    ),
    "%r = memref.tensor_load %m : memref<6xf32>": (
        "%r = bufferization.to_tensor %m : memref<6xf32> to tensor<6xf32>"
    ),
    "%r = bufferization.to_memref %t : memref<6xf32>": (
        "%r = bufferization.to_buffer %t : tensor<6xf32> to memref<6xf32>"
    ),
    "%r = bufferization.to_memref %t : tensor<6xf32> to memref<6xf32>": (
        "%r = bufferization.to_buffer %t : tensor<6xf32> to memref<6xf32>"
    ),
    "memref.tensor_store %t, %m : memref<6xf32>": (
        "bufferization.materialize_in_destination %t in writable %m"
        " : (tensor<6xf32>, memref<6xf32>) -> ()"
    ),
    "%r = tensor.expand_shape %t [[0, 1]]\n    : tensor<6xf32> into !a": (
        "%r = tensor.expand_shape %t [[0, 1]] output_shape [2, 3]\n    : tensor<6xf32> into !a"
    ),
    "%r = memref.expand_shape %m [[0, 1]] : memref<6xf32> into memref<3x2xf32>": (
        "%r = memref.expand_shape %m [[0, 1]] output_shape [3, 2]"
        " : memref<6xf32> into memref<3x2xf32>"
    ),
    "%r = tensor.expand_shape %d [[0, 1]] : tensor<?xf32> into tensor<4x?xf32>": (
        "%axis0_r = arith.constant 0 : index\n"
        "  %size0_r = tensor.dim %d, %axis0_r : tensor<?xf32>\n"
        "  %factor0_r = arith.constant 4 : index\n"
        "  %quotient0_r = arith.divui %size0_r, %factor0_r : index\n"
        "  %r = tensor.expand_shape %d [[0, 1]] output_shape [4, %quotient0_r]"
        " : tensor<?xf32> into tensor<4x?xf32>"
    ),
    "%r = linalg.init_tensor [%i, 4] : tensor<?x4xf32>": "%r = tensor.empty(%i) : tensor<?x4xf32>",
    "%r = vector.splat %x : !v": "%r = vector.broadcast %x : f32 to !v",
    "%r = vector.extract %w[1] : vector<2x4xf32>": (
        "%r = vector.extract %w[1] : !v from vector<2x4xf32>"
    ),
    "%r = vector.extract %v[1] : !v": "%r = vector.extract %v[1] : f32 from !v",
    "%r = vector.extractelement %v[%i : index] : !v": "%r = vector.extract %v[%i] : f32 from !v",
    "%0 = vector.insertelement %x, %v[%n : i32] : !v": (
        "%position_0 = arith.index_castui %n : i32 to index\n"
        "  %0 = vector.insert %x, %v[%position_0] : f32 into !v"
    ),
    "%r = vector.flat_transpose %v {rows = 2 : i32, columns = 2 : i32} : !v -> !v": (
        "%r = llvm.intr.matrix.transpose %v {rows = 2 : i32, columns = 2 : i32} : !v into !v"
    ),
    "%r = linalg.matmul_transpose_b ins(%a, %b : !a, !b) outs(%c : !c) -> !c": (
        "%r = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>,"
        " affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]"
        " ins(%a, %b : !a, !b) outs(%c : !c) -> !c"
    ),
    f"%r = linalg.batch_matmul_transpose_a {BATCH}": (
        "%r = linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k, m)>,"
        f" affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] {BATCH}"
    ),
    f"%r = linalg.elemwise_binary {{fun = #linalg.binary_fn<sub>}} {BATCH}": (
        f"%r = linalg.elementwise kind=#linalg.elementwise_kind<sub> {BATCH}"
    ),
}


def function(op):
    return f"{ALIASES}func.func @f({ARGUMENTS}) {{\n  {op} // kept\n  return\n}}\n"


def fixed(op, unsafe=False):
    document = linted(function(op))
    (error,) = document.diagnostics()
    assert "from an older MLIR" in error.message
    fix_all(document, document.diagnostics, unsafe)
    return document.text


@pytest.mark.parametrize("old", FORMS)
def test_the_fix_writes_todays_form(old):
    assert fixed(old) == function(FORMS[old])


def test_mlir_opt_accepts_todays_forms():
    assert set(first_errors([function(op) for op in FORMS.values()])) == {""}


@pytest.mark.parametrize(
    "op",
    [
        "%r = tensor.expand_shape %d [[0, 1]] : tensor<?xf32> into tensor<?x?xf32>",
        "%r = linalg.elemwise_binary {fun = #linalg.binary_fn<add>}"
        " ins(%a, %x : !a, f32) outs(%a : !a) -> !a",
        "%r = vector.splat %n : !v",
    ],
)
def test_there_is_no_fix_where_the_meaning_is_not_certain(op):
    assert fixed(op, unsafe=True) == function(op)
