"""Random edits of the kinds that people make, and a picture of an analysis to compare."""

import re

from mlir_ir.analysis.places import locate

SNIPPETS = [
    *'{}()<>[]",:=%^#!@\n ', "\r\n", "// note\n", "// -----\n", "é", "\U0001f600", "{\n", "}\n",
    "%x", "^bb1:\n", "^bb9(%y: i32):\n", "return\n", "scf.yield\n", "cf.br ^bb1\n", "} else {\n",
    "%x = arith.constant 0 : index\n", "#map = affine_map<(d0) -> (d0)>\n", "!t = i32\n",
    "foo.loop %i {\n}\n", 'func.func private @f()\n', "scf.execute_region {\nscf.yield\n}\n",
    "{-# ", " #-}", "// expected-error @+1 {{x}}\n",
]  # fmt: skip
_TOKEN = re.compile(r"[%^#!@]?[\w.]+")


def random_edit(text, rng):
    """A (start, end, replacement)."""
    at = rng.randrange(len(text) + 1)
    line = text.rfind("\n", 0, at) + 1
    line_end = text.find("\n", at) + 1 or len(text)
    token = _TOKEN.search(text, at)
    kind = rng.randrange(10)
    if kind > 7:
        # As a lowering or a paste does: many lines at once, most of them as they were.
        lines = text[line:].splitlines(keepends=True)[: rng.randrange(2, 20)]
        new = "".join(
            each * rng.choice([1, 1, 1, 0, 2]) if _is_flat(each) else each for each in lines
        )
        return line, line + sum(map(len, lines)), new
    if kind < 3 and token:
        near = _TOKEN.findall(text, max(at - 600, 0), at + 600)
        alike = [each for each in near if each[0] == token[0][0] or each[0].isalnum()]
        return *token.span(), rng.choice(alike or [""])
    if kind == 3:
        return line, line_end, ""
    if kind == 4:
        lines = text.splitlines(keepends=True) or [""]
        first = rng.randrange(len(lines))
        return line, line, "".join(lines[first : first + rng.choice([1, 1, 1, 2, 5, 12])])
    if kind == 5:
        return at, min(at + rng.choice([1, 1, 2, 8, 200]), len(text)), ""
    at = rng.choice([at, line])
    return at, at, rng.choice(SNIPPETS)


def _is_flat(line):
    return line.count("{") == line.count("}")


def picture(document):
    """All that an analysis says, in a form that does not depend on how it was reached."""
    source = document.source

    def value(each):
        if each:
            users = sorted(source.span(user.segment) for user in each.users)
            return each.reference, each.type.text, locate(source, each), users
        return None

    diagnostics = [each[:7] for each in document.diagnostics()]
    ops = [
        (
            source.span(op.segment),
            op.name,
            op.parent and source.span(op.parent.segment),
            op.block.label,
            [value(each) for each in (*op.operands, *op.loose, *op.results)],
            [[[value(it) for it in block.arguments] for block in r.blocks] for r in op.regions],
        )
        for op in document.walk()
    ]
    segments = [(each.kind, source.span(each)) for each in source.segments()]
    unused = sorted(source.span(op.segment) for op in document.unused())
    return {"segments": segments, "unused": unused, "diagnostics": diagnostics, "ops": ops}
