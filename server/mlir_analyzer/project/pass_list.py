"""The passes and named pipelines that an opt tool's `--help` lists."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.project.opt import Opt, OptError

_LIST = re.compile(r"^ +Passes:\n(.*?)(?=^ {0,2}-|\Z)", re.MULTILINE | re.DOTALL)
# A pass is indented by six spaces, and its options by eight.
_ENTRY = re.compile(r"^ {6}(  )?--([\w.-]+)\S* *(?:- +(.*))?", re.MULTILINE)


class Pass(NamedTuple):
    """`options` has the description of each, by name."""

    description: str
    options: dict[str, str]


def passes_of(opt: Opt) -> Mapping[str, Pass]:
    """By name, without dashes. The tool is asked again once it is rebuilt. Raises OptError."""
    built = None
    with suppress(OSError):
        built = os.stat(opt.program).st_mtime_ns
    return _listed(opt, built)


@lru_cache(maxsize=8)
def _listed(opt: Opt, _built: int | None) -> dict[str, Pass]:
    run = opt.run(["--help"])
    if run.failure:
        raise OptError(run.failure)
    passes: dict[str, Pass] = {}
    options: dict[str, str] = {}
    for listed in _LIST.findall(run.output.replace("\r", "")):
        for is_option, name, description in _ENTRY.findall(listed):
            if is_option:
                options[name] = description.strip()
            else:
                options = {}
                passes[name] = Pass(description.strip(), options)
    return passes
