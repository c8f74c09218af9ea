import random
import re

import pytest

from mlir_ir.syntax.edits import TextEdit, applied, narrowed
from mlir_ir.syntax.segments import scan
from mlir_ir.syntax.source import Source


@pytest.mark.parametrize("seed", range(3))
def test_lines_end_only_at_cr_and_lf(seed):
    rng = random.Random(seed)
    parts = ["a.b", "// é\f\u2028\x85", "\n", "\n", "\r\n", "\r", " ", "%0 = c.d", "\U0001f600"]
    text = "".join(rng.choices(parts, k=3000))
    source = Source(text)
    for _ in range(30):
        start = rng.randrange(len(text))
        end, new = min(start + rng.randrange(40), len(text)), "".join(rng.choices(parts, k=3))
        source.edit(start, end, new)
        text = text[:start] + new + text[end:]
    starts = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", text))]
    assert [source.line_start(line) for line in range(source.line_count)] == starts
    assert [source.position(start) for start in starts] == [(n, 0) for n in range(len(starts))]
    assert source.slice(100, len(text) - 100) == text[100:-100]


def test_a_long_text_scanned_in_windows_has_the_segments_of_one_scan():
    function = (
        'func.func @f() {\n  %0 = "a.b"() ({\n    c.d\n  }) {\n    e = 1\n  } : () -> i1\n}\n'
    )
    text = function * 9000
    source = Source(text)
    found = [(each.kind, *source.span(each)) for each in source.segments()]
    assert found == [(each.kind, each.start, each.end) for each in scan(text)]


HEX = '"0x' + "1f" * 9000 + '"'
LIST = "<[" + ", ".join(["[1.0e+3, -2]"] * 1500) + "]>"


@pytest.mark.parametrize("seed", range(4))
def test_passing_over_long_literals_changes_no_segment_line_or_comment(seed):
    rng = random.Random(seed)
    small = [
        "a.b",
        "%0 = c.d ",
        "\n",
        "\n",
        "\r\n",
        " ",
        '"',
        "//",
        "{",
        "}",
        "[",
        "]",
        "{-#",
        "#-}",
    ]
    parts = [*small, HEX, LIST, f"\n%w = e.f dense<{HEX}> : i8\n", f"\n%l = e.f dense{LIST}\n"]
    text = "".join(rng.choices(parts, k=60))
    source = Source(text)
    for _ in range(25):
        near = rng.choice([match.end() for match in re.finditer(r'["\n<>]', text)])
        start = min(max(near + rng.randrange(-3, 3), 0), len(text))
        end, new = min(start + rng.randrange(3), len(text)), rng.choice(parts)
        source.edit(start, end, new)
        text = text[:start] + new + text[end:]
        found = [(each.kind, *source.span(each)) for each in source.segments()]
        assert found == [(each.kind, each.start, each.end) for each in scan(text)]
    assert source.text == text
    assert source.line_count == len(re.split(r"\r\n?|\n", text))
    comments = [each for group in source.comments.groups for each in group.texts]
    assert comments == re.findall(r"//[^\r\n]*", text)


@pytest.mark.parametrize("seed", range(4))
def test_edits_in_long_runs_of_comments_give_what_a_fresh_scan_does(seed):
    rng = random.Random(seed)
    run = "".join(f"  // CHECK: {n} {'x' * 200}\n" for n in range(400))
    small = ["x", "", "\n", "\r\n", "\r", "  ", "//", "\n// -----\n", "\n a.b(\n", "}"]
    parts = [run, *rng.choices([run, "a.b {\n", "  c.d\n", "}\n", "e.f %a,\n"], k=5)]
    text = "".join(rng.sample(parts, len(parts)))
    source = Source(text)
    for _ in range(30):
        edges = [offset for offset, _ in source.pieces()]
        near = rng.choice([rng.choice(edges), rng.randrange(len(text))])
        start = min(max(near + rng.randrange(-2, 3), 0), len(text))
        end, new = min(start + rng.choice([0, 0, 1, 300]), len(text)), rng.choice(small)
        source.edit(start, end, new)
        text = text[:start] + new + text[end:]
        fresh = Source(text)
        found, expected = (
            [(it.kind, each.span(it), each.margin(it)) for it in each.segments()]
            for each in (source, fresh)
        )
        assert found == expected
        assert [it[:2] for it in found] == [(it.kind, (it.start, it.end)) for it in scan(text)]
        assert source.line_count == len(re.split(r"\r\n?|\n", text))
    assert source.text == text
    comments = [each for group in source.comments.groups for each in group.texts]
    assert comments == re.findall(r"//[^\r\n]*", text)


@pytest.mark.parametrize("literal", [f"<{HEX}>", LIST])
def test_an_edit_beside_a_long_literal_keeps_its_piece(literal):
    source = Source(f"a.b\n%w = c.d dense{literal} : i8\ne.f\n")
    piece = source.segment_at(100).piece
    source.edit(3, 3, "c")
    source.edit(len(source) - 1, len(source) - 1, "g")
    assert source.segment_at(100).piece is piece
    assert [piece.text[start:end] for start, end in piece.literals] in ([HEX], [LIST])


@pytest.mark.parametrize(
    ("old", "new", "edit"),
    [
        ("abcd", "abXd", (2, 3, "X")),
        ("same", "same", (4, 4, "")),
        ("aa", "aaa", (2, 2, "a")),
        ("a\r\nb", "a\rb", (1, 3, "\r")),
        ("a\r\nb", "a\nb", (1, 3, "\n")),
    ],
)
def test_an_edit_is_narrowed_without_dividing_a_line_end(old, new, edit):
    assert narrowed(old, TextEdit(0, len(old), new)) == edit
    assert applied(old, [TextEdit(*edit)]) == new


@pytest.mark.parametrize(
    ("head", "old", "new", "tail"), [("// -----", "", "x", "\n:\n"), ("i", "f", "ns", " %a\n")]
)
def test_an_edit_after_braces_can_make_them_a_dictionary(head, old, new, tail):
    before = f"a.b {{\n  c.d\n}}\n{head}"
    source = Source(before + old + tail)
    source.edit(len(before), len(before + old), new)
    assert [source.span(it) for it in source.segments()] == [(0, len(source) - 1)]
