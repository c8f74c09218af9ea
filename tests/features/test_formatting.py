import re

import pytest

from mlir_analyzer.features.formatting import format_edits
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from support import tools
from support.findings import release_of
from support.paths import TESTS
from support.properties import formatting_does_no_harm
from support.ranges import marked

BEFORE, AFTER = re.findall(
    r"```mlir (?:un)?formatted\n(.*?)```", (TESTS / "../docs/navigation.md").read_text(), re.S
)


def formatted(text):
    result = applied(text, format_edits(Document(text)))
    assert format_edits(Document(result)) == []
    return result


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_example_in_the_manual(newline):
    assert formatted(BEFORE.replace("\n", newline)) == AFTER.replace("\n", newline)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  #a=[ 1,2 ]  \n \t\n\t!t = tuple<i1,i1>", "#a = [1, 2]\n\n!t = tuple<i1, i1>"),
        (
            '%a ,%b : 2="a.b"( )<{x=1}>:()->(i1,i1,i1)',
            '%a, %b:2 = "a.b"() <{x = 1}> : () -> (i1, i1, i1)',
        ),
        ("a.b {\n  ^x(%a:i1) :\na.c\n// end\n  }", "a.b {\n^x(%a: i1):\n  a.c\n  // end\n}"),
        ("a.b {\n      a.c %a,\n          %b\n}", "a.b {\n  a.c %a,\n      %b\n}"),
        ("a.b{a.c %a   }else{\na.d\n}", "a.b{a.c %a   }else{\n  a.d\n}"),
        ('   a.b !a.t< 1,2,\n      3 >,"x ,  y"', 'a.b !a.t< 1,2,\n      3 >,"x ,  y"'),
        ("a.b {\n     a.c %a,%b\n// -----\n a.d", "a.b {\n     a.c %a,%b\n// -----\na.d"),
        ("   %a=arith.addi %b,,", "%a=arith.addi %b,,"),
        (" a.b !a.t<\n   %x = a.c\n >\n", " a.b !a.t<\n   %x = a.c\n >\n".lstrip()),
        ('a.b loc("f":1:2)   // as  it is  ', 'a.b loc("f":1:2)   // as  it is  '),
        ("a.b {\n    a.c %a,\n %b", "a.b {\n    a.c %a,\n %b"),
        ("a.b {\n}\n      return", "a.b {\n}\n  return"),
        ("a.b {\n  %x\n  a.c=d @f()\n}", "a.b {\n  %x\n  a.c=d @f()\n}"),
        ("module {a.b\nmodule @m!\n}", "module {a.b\n  module @m!\n}"),
        ("\r \na.b", "\r \na.b"),
        ("", ""),
        ("module{module{\nmodule{\n}}  }", "module { module {\n    module {\n    } } }"),
        (" a.conv dims = [b, 0]x[0, o]->[b, 0] ", "a.conv dims = [b, 0]x[0, o]->[b, 0] "),
        (" a.use %r : !a.resource<*>{%0}", "a.use %r : !a.resource<*>{%0}"),
        ("import sys\nif x:\n    sys.exit(1)\n", "import sys\nif x:\n    sys.exit(1)\n"),
        ("module {\n<<<<<<< HEAD\na.b\n}", "module {\n<<<<<<< HEAD\na.b\n}"),
        (
            "//--- a.py\nx.y( 1 )\n  \n  x.z = 2 \n// -----\n #b=1\n//--- b.mlir\n #a=1",
            "//--- a.py\nx.y( 1 )\n  \n  x.z = 2 \n// -----\n #b=1\n//--- b.mlir\n#a = 1",
        ),
    ],
)
def test_cases(before, after):
    assert formatted(before) == after


def test_an_edit_is_only_the_space_that_differs():
    assert format_edits(Document("a.b {\n   a.c\n}\n#a = [1,2]")) == [(8, 9, ""), (23, 23, " ")]


def test_a_range_takes_whole_ops_and_no_others():
    document, _, spans = marked("a.b {\na.c %a,%b\na.d %a,\n  «%b,%c\n»a.e %a,%b\n }")
    text = applied(document.text, format_edits(document, spans[0]))
    assert text == "a.b {\na.c %a,%b\n  a.d %a,\n    %b,%c\na.e %a,%b\n }"


@pytest.fixture(scope="module")
def programs():
    """The valid sections of some dialects' tests, and what mlir-opt prints for them."""
    dialects = ("arith", "cf", "gpu", "linalg", "memref", "scf", "vector", "xegpu")
    files = [file for each in dialects for file in sorted(TESTS.glob(f"verify/{each}/*.mlir"))]
    files = [file for file in files if release_of(file) == "22"]
    sections = [each for file in files for each in file.read_text().split(tools.SPLIT)]
    text = tools.SPLIT.join(it for it in sections if not re.search(r"// *(\^|error )", it))
    return text, tools.accepted(text, "--split-input-file")


def test_mlir_opts_output_is_left_as_it_is(programs):
    printed = programs[1]
    assert [printed[at - 60 : at + 20] for at, _, _ in format_edits(Document(printed))] == []


def test_mlir_opt_reads_the_same_programs(programs):
    text, printed = programs
    untidy = re.sub(r"(?m)^ +", "\t", text).replace(", %", "   ,%")
    assert formatted(untidy) != untidy
    assert tools.accepted(formatted(untidy), "--split-input-file") == printed


def test_indenting_does_not_join_an_op_to_an_unknown_one_that_starts_in_mid_line():
    formatting_does_no_harm("module m {a.b {\n}\nreturn\n.b = -?} {}\n")
