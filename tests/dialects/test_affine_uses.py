"""A lowering can ask which values affine ops need to stay dimensions or symbols."""

from mlir_ir.analysis.document import Document
from mlir_ir.dialects.affine.operands import must_stay_affine

KERNEL = """
func.func @f(%n: index, %m: memref<?xf32>) {
  %top = arith.addi %n, %n : index
  affine.for %i = 0 to %top {
    %zero = arith.constant 0 : index
    %factor = arith.muli %n, %n : index
    %bound = arith.addi %factor, %n : index
    %size = arith.subi %n, %top : index
    %local = memref.alloc(%size) : memref<?xf32>
    %length = memref.dim %local, %zero : memref<?xf32>
    %free = arith.addi %i, %bound : index
    %loaded = memref.load %m[%free] : memref<?xf32>
    affine.store %loaded, %m[symbol(%bound) + symbol(%length)] : memref<?xf32>
  }
  return
}
"""


def test_only_nested_values_that_reach_an_affine_operand_must_stay():
    document = Document(KERNEL)
    assert not document.diagnostics()
    staying = {it.name for op in document.walk() for it in op.results if must_stay_affine(it)}
    assert staying == {"%zero", "%factor", "%bound", "%size", "%local", "%length"}
