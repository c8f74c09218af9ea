"""The features at the cursor, while the example kernel is typed and cut short."""

from mlir_analyzer.features.completion import complete
from mlir_analyzer.features.hover import hover
from mlir_analyzer.features.signature_help import signature_help
from mlir_ir.analysis.document import Document
from support.paths import EXAMPLES

GEMM = (EXAMPLES / "gemm.mlir").read_text()
LOAD = (
    "%new = xegpu.load_nd %a_desc[%row, %k] <{l1_hint = #xegpu.cache_hint<cached>}>"
    " : !xegpu.tensor_desc<16x32xf16, #a> -> vector<16x32xf16>"
)
WORDS = ["xegpu.load_nd", "%a_desc", "%row", "%k", "l1_hint", "cached", "#a", "vector<16x32xf16>"]


def test_each_word_of_a_load_is_offered_as_it_is_typed():
    start = GEMM.index("%next")
    document = Document(f"{GEMM[:start]}\n{GEMM[start:]}")
    offered = set()
    for length, key in enumerate(LOAD, 1):
        document.edit(start + length - 1, start + length - 1, key)
        span, items, _ = complete(document, start + length)
        offered |= {it.label for it in items if LOAD.startswith(it.label, span[0] - start)}
        assert "1024 bytes" in hover(document, GEMM.index("%a_desc") + 1).page.text()
        if length > LOAD.index("%a_desc"):
            assert signature_help(document, start + length).label.startswith("xegpu.load_nd ")
    assert offered >= set(WORDS)


def test_a_file_that_is_cut_short_is_answered_at_its_end():
    for end in range(0, len(GEMM), 3):
        document = Document(GEMM[:end])
        signature_help(document, end)
        found = hover(document, max(end - 1, 0))
        assert found is None or found.span[1] <= end
        assert complete(document, end).span[1] == end
