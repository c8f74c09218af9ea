import random
import re

import pytest

from mlir_analyzer.features.navigation.references import references
from mlir_analyzer.features.navigation.rename import RenameError, rename
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import applied
from support import tools
from support.ranges import marked

REGION = "scf.execute_region {{\n{}\nscf.yield\n}}\n".format
PROGRAM = """\
#map = affine_map<(d0) -> (d0 + 1)>
#other = affine_map<(d0) -> (d0 + 2)>
func.func @f(%n: index, %c: i1) -> index {
  %pair:2 = scf.for %i = %n to %n step %n iter_args(%x = %n, %y = %n) -> (index, index) {
    %j = affine.apply #map(%n)
    %k = scf.if %c -> index {
      %t = arith.addi %x, %j : index
      scf.yield %t : index
    } else {
      %u = arith.muli %y, %i : index
      scf.yield %u : index
    }
    scf.yield %k, %x : index, index
  }
  cf.cond_br %c, ^left, ^end(%pair#0 : index)
^left:
  %late = affine.apply #other(%n)
  cf.br ^end(%pair#1 : index)
^end(%out: index):
  return %out : index
}
"""


def renamed(text, new):
    document, cursor, _ = marked(text)
    return applied(document.text, rename(document, cursor, new))


@pytest.mark.parametrize(
    ("text", "typed", "written"),
    [
        ('«%a» = foo.make\n// CHECK: %a\nfoo.use «%§a» "%a"', "b", "%b"),
        ("«%r»:2 = foo.make\nfoo.use «%r»#0, «%§r»#1", "%7", "%7"),
        (REGION("«%§a» = foo.make") + REGION("%b = foo.make"), "b", "%b"),
        (REGION("«%§a» = foo.make") + "%b = foo.make", "b", "%b"),
        ("foo.func @f(«%§a»: i1) {\nfoo.if «%a» {\nfoo.use «%a»\n}\n}", "b", "%b"),
        ("foo.body {\nfoo.br «^a»\n«^§a»:\nfoo.end\n}", "^b", "^b"),
        ("«!§t» = i1\n!u = tuple<«!t»>\n// -----\n!t = i1\n!b = i1", "b", "!b"),
        ("module «@§m» { func.func private @b() }\nfoo.use «@m»::@b", "b", "@b"),
        ("func.func private «@§f»()\nfoo.use «@f»", '@"a b"', '@"a b"'),
        ('func.func private «@"a §b"»()', '"f"', "@f"),
        ("«%§0» = foo.make\nfoo.use [«%0»-1]", "0", "%0"),
    ],
)
def test_the_marked_names_change(text, typed, written):
    assert renamed(text, typed) == re.sub("«.*?»", written, text)


def test_a_generic_definition_keeps_its_quotes():
    text = '"foo.def"() {sym_name = "f"} : () -> ()\nfoo.use @§f'
    assert renamed(text, "g") == '"foo.def"() {sym_name = "g"} : () -> ()\nfoo.use @g'


def test_a_name_does_not_swallow_what_follows():
    assert renamed("%§0 = foo.make\nfoo.use [%0-1]", "a") == "%a = foo.make\nfoo.use [%a -1]"


@pytest.mark.parametrize(
    ("text", "typed", "reason"),
    [
        ("%§a = foo.make\n%b = foo.make", "b", "%b is already in use, on line 2"),
        ("%§a = foo.make\n" + REGION("%b = foo.make"), "b", "on line 3"),
        ("%b = foo.make\n" + REGION("%§a = foo.make"), "b", "on line 1"),
        (REGION("%§a = foo.make\nfoo.use %b") + "%b = foo.make", "b", "on line 6"),
        ("foo.func @f(%§a: i1, %b: i1) {\nfoo.end\n}", "b", "on line 1"),
        ("%§a = foo.make\nfoo.use %b", "b", "on line 2"),
        ("foo.body {\n^§a:\nfoo.end\n^b:\nfoo.end\n}", "b", "on line 4"),
        ("#§a = 1\n#b = 2", "b", "#b is already"),
        ("func.func private @§a()\nfunc.func private @b()", '"b"', "@b is already"),
        ("%§a = foo.make", "1a", "not a legal name"),
        ("%§a = foo.make", "", "not a legal name"),
        ("%§a = foo.make", "é", "not a legal name"),
        ("#§a = 1", "a.b", "cannot have a dot"),
        ("func.func private @§a()", "a b", "or else is quoted"),
        ("foo.use %§a", "b", "%a is not defined"),
        ("foo.u§se", "b", "only a value"),
    ],
)
def test_refusals(text, typed, reason):
    with pytest.raises(RenameError, match=reason):
        renamed(text, typed)


def test_mlir_opt_reads_the_same_program_after_random_renames():
    rng, texts = random.Random(3), [PROGRAM]
    while len(texts) < 60:
        old, new = rng.choices(list(re.finditer(r"[%^#][a-z]\w*", texts[-1])), k=2)
        try:
            edits = rename(Document(texts[-1]), old.start(), rng.choice([new[0], f"n{len(texts)}"]))
        except RenameError:
            continue
        texts.append(applied(texts[-1], edits))
    printed = tools.accepted(tools.SPLIT.join(texts), "--split-input-file").split(tools.SPLIT)
    assert len(set(texts)) > 40
    assert len(printed) == len(texts)
    assert len(set(printed)) == 1


THROUGH_ALIASES = """#callee = @g
#table = {callee = #callee}
module @m {
  func.func private @g()
  "a.b"() {table = #table} : () -> ()
}
"""


def test_a_symbol_in_an_alias_is_looked_up_where_the_alias_is_used():
    text = THROUGH_ALIASES + "func.func private @g(i32)\n"
    document = Document(text)
    for at in (text.index("@g"), text.index("@g()")):
        assert len(references(document, at)) == 2
        assert applied(text, rename(document, at, "h")) == text.replace("@g", "@h", 2)
    assert len(rename(document, text.index("@g(i32"), "h")) == 1


def test_an_alias_that_names_two_symbols_stops_a_rename():
    text = THROUGH_ALIASES + THROUGH_ALIASES[THROUGH_ALIASES.index("module") :].replace("@m", "@n")
    for at in (text.index("@g()"), text.rindex("@g()")):
        assert len(references(Document(text), at)) == 2
        with pytest.raises(RenameError, match="the alias on line 1 also names another symbol"):
            rename(Document(text), at, "h")
