"""Each of these texts takes minutes if its cost grows with the square of its size."""

import time
from collections import Counter

import pytest

from mlir_analyzer.features.semantic_tokens import tokens
from mlir_ir.analysis.document import Document
from mlir_ir.limits import MAX_MESSAGE
from support.lsp import Client
from support.texts import function, many, with_attribute

SIZE = 8_000
SECONDS = 5
CHAIN = many("%vM = affine.apply affine_map<()[s] -> (s)>()[%vN]", SIZE // 4)
# The text, and how many errors it has of each code.
CASES = {
    "ops on one line": (function(many("%vN = arith.addi %a, %a : i32", SIZE, " ")), {}),
    "comments at the end": (function("") + "// CHECK: text\n" * 5 * SIZE, {}),
    "blocks": (function(many("cf.cond_br %a, ^bN, ^b0\n^bN:", SIZE), "%a: i1"), {}),
    "regions": ("a.b " + many("%xN {\na.c\n}", SIZE, " "), {}),
    "a pack": (function(f"%r:{SIZE} = a.b\n" + many("a.c %r#N", SIZE)), {}),
    "results": (function(many("%rN", SIZE, ", ") + " = a.b"), {}),
    "nested symbols": (with_attribute(many("@a", 5 * SIZE, "::")), {}),
    "escaped quotes": (function('a.b "' + '\\"' * 10 * SIZE), {}),
    "affine chain": (function(f"affine.for %i = 0 to 4 {{\n{CHAIN}\n}}", "%v0: index"), {}),
    "one value": (function(many("%a = a.b %a", SIZE)), {"redefined-value": SIZE}),
    "one argument": (function("", many("%a: i1", SIZE, ", ")), {"redefined-value": 1}),
    "one label": (function(many("cf.br ^b\n^b:", SIZE)), {"redefined-block": SIZE - 1}),
    "one symbol": (many("module @m {}", SIZE), {"redefined-symbol": SIZE - 1}),
    "one alias": (many("#m = N", SIZE), {"redefined-alias": SIZE - 1}),
    "unknown ops": (function(many("spirv.FooN", SIZE)), {"unknown-op": SIZE}),
    "undefined operands": (
        function(f"%t = tensor.from_elements {many('%uN', SIZE, ', ')} : tensor<{SIZE}xi1>"),
        {"undefined-value": SIZE},
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_opening_colouring_and_editing(case):
    text, errors = CASES[case]
    start = time.process_time()
    document = Document(text)
    assert Counter(it.code for it in document.diagnostics() if it.severity == "error") == errors
    assert list(tokens(document, 0, len(text)))
    at = text.rindex(" ", 0, len(text) // 2)
    document.edit(at, at, " ")
    assert Counter(it.code for it in document.diagnostics() if it.severity == "error") == errors
    assert time.process_time() - start < SECONDS


def test_positions_on_one_long_line_that_is_not_ascii():
    head = f'a.b "\U0001f600{"x" * 2_000_000}" ' + many("%vN = arith.negf %u : f32", SIZE, " ")
    with Client() as client:
        start = time.monotonic()
        found = client.open(head)
        assert time.monotonic() - start < 2 * SECONDS
    assert found[-1]["range"]["start"] == {"line": 0, "character": head.rindex("%u") + 1}


def test_a_message_does_not_spell_out_a_huge_type():
    text = function("%b = arith.addi %a, %a : i32", f"%a: tuple<{many('i1', SIZE, ', ')}>")
    [error] = Document(text).diagnostics()
    assert len(error.message) < MAX_MESSAGE + 10
    assert error.message.endswith("i1>, but this use needs i32")
