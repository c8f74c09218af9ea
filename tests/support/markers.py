"""Findings written into MLIR as comments under the line that has them.

`// ^^^ code: text` gives the exact range. `// error code: text` leaves it open. The text is a part
of the message, and `warning` or `hint` may stand for `error`.
"""

import re

_MARKER = re.compile(r"\s*//\s*(\^+|error|warning|hint) ([a-z]+(?:-[a-z]+)+)(?::\s*(.*?))?\s*$")


def markers(text):
    """Each marker as (line, columns or None, code, part of the message, kind)."""
    found, target = [], 0
    for number, line in enumerate(text.split("\n")):
        if match := _MARKER.match(line):
            columns = match.span(1) if match[1][0] == "^" else None
            found.append((target, columns, match[2], match[3] or "", match[1]))
        else:
            target = number
    return found


def assert_marked(document, diagnostics):
    """Every marker must match a diagnostic, and every error and warning must have a marker."""
    source, left, problems = document.source, list(diagnostics), []

    def columns(each):
        line, column = source.position(each.start)
        return column, min(column + each.end - each.start, len(source.line(line)))

    for line, span, code, text, _ in markers(document.text):
        for each in left:
            same = (source.line_of(each.start), each.code) == (line, code) and text in each.message
            if same and span in (None, columns(each)):
                left.remove(each)
                break
        else:
            problems.append(f"line {line + 1}: missing {code}: {text} at {span}")
    for each in left:
        if each.severity in ("error", "warning"):
            line, (start, end) = source.line_of(each.start), columns(each)
            marks = "//".ljust(start) + "^" * (end - start)
            problems.append(
                f"line {line + 1}: unexpected\n{source.line(line)}\n"
                f"{marks} {each.code}: {each.message}"
            )
    assert not problems, "\n".join(problems)
