"""Hover on StableHLO and Shardy, and the names of a while loop."""

import pytest

from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.navigation.references import references
from mlir_analyzer.features.navigation.rename import RenameError, rename
from mlir_analyzer.features.prose.stablehlo_glossary import OPS, TERMS
from mlir_ir.analysis.document import Document
from mlir_ir.ods.registry import bundled
from mlir_ir.syntax.edits import applied
from support.paths import VERIFY
from support.ranges import marked

VALID = (VERIFY / "stablehlo" / "valid.mlir").read_text()
INDEXING = """
func.func @f(%a: tensor<2x9x4xf32>, %i: tensor<2x3x1xi32>) {
  %0 = "stablehlo.gather"(%a, %i) <{slice_sizes = array<i64: 1, 1, 4>,
    dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [1],
      operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1],
      index_vector_dim = 2>}> : (tensor<2x9x4xf32>, tensor<2x3x1xi32>) -> tensor<2x4x3xf32>
  %1 = "stablehlo.scatter"(%a, %i, %0) <{
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1],
      inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>}> ({
  ^bb0(%old: tensor<f32>, %new: tensor<f32>):
    stablehlo.return %new : tensor<f32>
  }) : (tensor<2x9x4xf32>, tensor<2x3x1xi32>, tensor<2x4x3xf32>) -> tensor<2x9x4xf32>
  return
}
"""


def facts(text, word):
    return hover(Document(text), text.index(word) + 1).page.text(markdown=False).split("\n")


def test_every_op_has_a_description_and_each_description_its_subject():
    dialects = bundled()
    names = ("stablehlo", "chlo", "sdy", "mhlo")
    assert set(OPS) == {op for name in names for op in dialects.op_names(name)}
    assert all(dialects.type(name) or dialects.attribute(name) for name in TERMS)


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        (
            VALID,
            "stablehlo.dot_general",
            [
                "Batched: lhs 0 with rhs 0 (size 2), as result 0",
                "Contracted: lhs 2 with rhs 2 (size 4)",
                "Kept: rhs 1 (size 8), as result 2",
                "Multiply-adds: 512, which is 4 for each of 128 elements",
            ],
        ),
        (
            VALID,
            "stablehlo.convolution",
            [
                "Contracted: the features, lhs 2 with rhs 1 (size 2), in 2 groups",
                "Kept: the new features, rhs 2 (size 6), as result 1",
                "Multiply-adds: 288, which is 6 for each of 48 elements",
            ],
        ),
        (
            INDEXING,
            "stablehlo.gather",
            [
                "Result 0 (size 2): runs along indices 0 and operand 0 together",
                "Result 1 (size 4): runs along operand 2, from 0",
                "Result 2 (size 3): runs along indices 1",
            ],
        ),
        (INDEXING, "stablehlo.scatter", ["Updates 1 (size 4): runs along input 2, from its index"]),
        (
            VALID,
            '"y":(1)2, ?',
            [
                "Each device: tensor<4x8xf32>, 32 elements, 128 bytes",
                "Devices: 8, with each part on 4 devices",
            ],
        ),
        (VALID, "%a: tensor<8x8", ["Each device: tensor<4x2xf32>, 8 elements, 32 bytes"]),
        (VALID, "sdy.reshard", ['Unreduced: devices along "z" hold partial values']),
        (
            VALID.replace('"x"=2, "y"=4', '"x"=3, "y"=4'),
            '"x"}, {"y"}]>})',
            ['Dimension 0: split in 3 along "x", with padding'],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_is_worked_out(text, word, expected):
    shown = facts(text, word)
    assert [line for line in expected if line not in shown] == []


LOOP = """
func.func @f(%a: tensor<i1>) {
  %0 = stablehlo.while(«%x» = %a) : tensor<i1>
   cond {
    stablehlo.return «%§x» : tensor<i1>
  } do {
    %y = stablehlo.not «%x» : tensor<i1>
    stablehlo.return %y : tensor<i1>
  }
  return
}
"""


def test_a_name_that_a_loop_declares_covers_both_its_regions():
    document, cursor, spans = marked(LOOP)
    assert [each.span for each in references(document, cursor)] == spans
    text = document.text
    assert applied(text, rename(document, cursor, "go")) == text.replace("%x", "%go")
    with pytest.raises(RenameError, match="already in use"):
        rename(document, cursor, "y")
