"""Edits that affect much of a file, beside the time to open it."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from tests.support.lsp import position

from benchmarks.bench import Bench, require
from benchmarks.editing import opened
from benchmarks.editor import Editor
from benchmarks.inputs import SHAPES, function, uses
from benchmarks.tables import Table, versus


class _Edit(NamedTuple):
    """Replaces `old`, which follows the first `before` in the text, and so makes `errors`."""

    name: str
    before: str
    old: str
    new: str
    errors: int


# A file's time to open, and that of an edit and of its undoing.
_Times = dict[str, tuple[float, float, float]]


def run(bench: Bench) -> Iterator[Table]:
    users, errors = bench.scaled(1_000), bench.scaled(5_000)
    for lines in bench.sizes:
        table = Table(
            f"Edits with wide reach in {lines:,} lines, ms",
            *("File", "Edit", "Open", "Undo", "Slower of edit and undo over open"),
            *("Edit, ours", "mlir-lsp-server", "Ratio"),
        )
        for shape, make in SHAPES.items():
            text = used_widely(users) + make(bench.random(), max(lines - 2 * users, 30))
            edits = _edits(users, text.split("\n")[uses(bench.random(), text, 1)[0].line])
            faulty = faulty_function(errors) + make(bench.random(), max(lines - errors, 30))
            for given in (_session, text, edits), (_among_errors, faulty, errors):
                ours, peer = bench.ours(*given), bench.peers(*given)
                for name, (opening, edit, undo) in ours.items():
                    against = versus(edit, peer and peer[name][1])
                    table.add(shape, name, opening, undo, max(edit, undo) / opening, *against)
                    shape = ""
        yield table


def used_widely(users: int) -> str:
    body = [f"%a{n} = arith.negf %a : !used" for n in range(users)]
    body += ["func.call @called(%i) : (i32) -> ()" for _ in range(users)]
    return "!used = vector<4xf32>\nfunc.func private @called(i32)\n" + function(
        "@user(%a: !used, %i: i32)", body
    )


def faulty_function(errors: int) -> str:
    body = [f"%e{n} = arith.negf %lost{n} : f32" for n in range(errors)]
    return function("@faulty()", body)


def _edits(users: int, line: str) -> list[_Edit]:
    pasted = "".join(f"\n  %p{n} = arith.constant {n} : i32" for n in range(users))
    return [
        _Edit("delete a closing brace", "\n  return\n", "}", "", 1),
        _Edit("open a string", line, "", ' "', 1),
        _Edit(f"change an alias with {users:,} users", "!used = vector<4x", "f32", "i32", users),
        _Edit(f"change a signature with {users:,} users", "@called(", "i32", "i64", users),
        _Edit(f"paste {users:,} lines", line, "", pasted, 0),
    ]


def _session(editor: Editor, text: str, edits: list[_Edit]) -> _Times:
    opening = opened(editor, text)
    return {edit.name: (opening, *_done_and_undone(editor, text, edit, 0)) for edit in edits}


def _among_errors(editor: Editor, text: str, errors: int) -> _Times:
    _expect(editor, editor.load(text), errors, "opening")
    opening = editor.elapsed
    edit = _Edit(f"add a line above {errors:,} errors", "@faulty() {", "", "\n", errors)
    return {edit.name: (opening, *_done_and_undone(editor, text, edit, errors))}


def _done_and_undone(editor: Editor, text: str, edit: _Edit, errors: int) -> tuple[float, float]:
    at = text.index(edit.before) + len(edit.before)
    start, old_end, new_end = (
        position(text[:at] + it, "", at + len(it)) for it in ("", *edit[2:4])
    )
    done, undone = [], []
    for _ in range(1 if editor.is_peer else 3):
        _expect(editor, editor.edit(start, old_end, edit.new), edit.errors, edit.name)
        done.append(editor.elapsed)
        _expect(editor, editor.edit(start, new_end, edit.old), errors, f"undoing {edit.name}")
        undone.append(editor.elapsed)
    return median(done), median(undone)


def _expect(editor: Editor, found: list[int], errors: int, cause: str) -> None:
    """The peer may stop at its first error."""
    right = bool(found) == bool(errors) if editor.is_peer else len(found) == errors
    require(right, f"{cause} gave {len(found)} errors rather than {errors}")
