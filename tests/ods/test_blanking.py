import pytest

from mlir_ir.ods.blanking import blank


@pytest.mark.parametrize(
    ("text", "blanked", "names"),
    [
        ("return", "return", []),
        ("%r:2 = a.b %x#1, %y.z-$", "%:2 = a.b %#1, %", ["%r", "%x", "%y.z-$"]),
        ("a.b %0to %1", "a.b %to %", ["%0", "%1"]),
        ("a.b %, %é", "a.b %, %é", ["%", "%"]),
        ('a.b "%d \\" %s" %x', 'a.b "%d \\" %s" %', ["%x"]),
        ("a.b %x, // %y\n %z", "a.b %, // %y\n %", ["%x", "%z"]),
        ('a.b "//" %x', 'a.b "//" %', ["%x"]),
        ('a.b " %x / %y', 'a.b " % / %', ["%x", "%y"]),
        ('"a.b"()', '"a.b"()', []),
    ],
)
def test_names_are_taken_out_except_in_strings_and_comments(text, blanked, names):
    assert blank(text) == (blanked, tuple(names))
