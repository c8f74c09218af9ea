"""The text that the opt tool is given to verify."""

import re

from mlir_analyzer.features.lookup.extents import section_extent
from mlir_ir.analysis.document import Document
from mlir_ir.syntax.edits import TextEdit, applied


def opt_input(document: Document) -> str:
    """The tool divides it into the document's sections, and every op keeps its line and column.

    Left alone it would divide at any `// -----`, even in a rule of dashes or a string, and read the
    rest of that line as code. It would also warn of each `// ---`.
    """
    source = document.source
    edits = []
    for section in document.sections:
        start, end = source.span(section.marker) if section.marker else (0, 0)
        # The tool takes a marker at the very start for code.
        marker = "// -----" if start else ""
        if section.foreign:
            end = max(end, section_extent(document, section)[1])
        edits.append(TextEdit(start, end, marker + _line_ends(source.slice(start, end))))
    edits += [TextEdit(*span, _line_ends(source.slice(*span))) for span in source.tool_output]
    return applied(document.text.replace("// ---", "//_---"), sorted(edits))


def _line_ends(text: str) -> str:
    return re.sub(r"[^\r\n]", "", text)
