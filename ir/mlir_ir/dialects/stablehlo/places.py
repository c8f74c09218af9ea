"""Finds where a gather's numbers are written. Only a finding needs this."""

from mlir_ir.findings import Span
from mlir_ir.model.form import Form
from mlir_ir.syntax.cursor import Cursor

NUMBERS, SIZES = "dimension_numbers", "slice_sizes"


def place(form: Form, name: str, index: int | None = None) -> Span | None:
    """An attribute or a field of the dimension numbers, or one entry of either.

    What an alias, a splat or a default hides gives the nearest thing that is written.
    """
    whole = form.at(name) if name in form.attributes else _field(form, name)
    if whole is None:
        return form.at(NUMBERS)
    entries = [] if index is None else _entries(form.text, whole)
    return entries[index] if index is not None and index < len(entries) else whole


def _field(form: Form, name: str) -> Span | None:
    """From a field's name to the end of its value."""
    first, last = form.at(NUMBERS) or (0, 0)
    cursor = Cursor(form.text)
    cursor.seek(first)
    while cursor.start < last and cursor.token != name:
        cursor.advance()
    start, depth = cursor.start, 0
    while cursor.start < last:
        if depth == 0 and cursor.token in (",", ">", "}"):
            return cursor.since(start)
        depth += (cursor.token in ("[", "<", "{")) - (cursor.token in ("]", ">", "}"))
        cursor.advance()
    return None


def _entries(text: str, within: Span) -> list[Span]:
    """The numbers up to the end of the first list, after which only a type can have any."""
    cursor, entries = Cursor(text), []
    cursor.seek(within[0])
    while cursor.start < within[1] and cursor.token not in ("]", ">"):
        start, number = cursor.start, cursor.at_number()
        cursor.accept("-")
        cursor.advance()
        if number:
            entries.append(cursor.since(start))
    return entries
