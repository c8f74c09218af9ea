"""Figures as Markdown tables."""

from collections.abc import Sequence

# None is a figure that was not measured.
Cell = str | float | None


class Table:
    def __init__(self, title: str, *columns: str) -> None:
        self._title = title
        self._rows: list[Sequence[Cell]] = []
        self._columns = columns

    def add(self, *cells: Cell) -> None:
        self._rows.append(cells)

    def markdown(self) -> str:
        """Leaves out the columns with no figure, which are those of an absent peer."""
        columns = [
            [name, "--:" if any(isinstance(it, float) for it in cells) else "---", *cells]
            for name, *cells in zip(self._columns, *self._rows, strict=True)
            if any(cell is not None for cell in cells)
        ]
        lines = (f"| {' | '.join(map(_text, row))} |\n" for row in zip(*columns, strict=True))
        return f"### {self._title}\n\n{''.join(lines)}"


def versus(ours: float, peer: float | None) -> tuple[Cell, Cell, Cell]:
    """Our figure, the peer's, and the peer's over ours."""
    return ours, peer, None if peer is None else peer / ours


def _text(cell: Cell) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    return f"{cell:,.{0 if cell >= 10 else 1 if cell >= 1 else 2}f}"
