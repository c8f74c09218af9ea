"""The text of a bytecode file, as the project's opt tool prints it."""

import re

from mlir_analyzer.features.diagnostics.contents import HEAD, why_not_text
from mlir_analyzer.project.opt import Opt, OptError

_ERROR = re.compile(r"error: (.*)")
_MESSAGE_LENGTH = 300


def advice(data: bytes) -> str | None:
    """What the file is, and the command that converts it."""
    return why_not_text(data[:HEAD].decode(errors="surrogateescape"))


def printed(opt: Opt, data: bytes) -> str:
    """Raises OptError."""
    run = opt.run(["--allow-unregistered-dialect"], data, confined=True)
    if not run.status and not run.failure and run.output.strip():
        return run.output
    said = error[1] if (error := _ERROR.search(run.log)) else run.log.strip().partition("\n")[0]
    reason = run.failure or f"{opt.name}: {said[:_MESSAGE_LENGTH] or 'it printed nothing'}"
    if "vhlo" in said:
        reason = f"{opt.name} does not have the vhlo dialect, and {advice(data)}"
    raise OptError(reason)
