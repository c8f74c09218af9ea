"""The passes and named pipelines that an opt tool's `--help` lists."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from mlir_analyzer.project.opt import Opt, OptError

_LIST = re.compile(r"^ +Passes:\n(.*?)(?=^ {0,2}-|\Z)", re.MULTILINE | re.DOTALL)
# A pass is indented by six spaces, and its options by eight. A long name touches the next dash.
_ENTRY = re.compile(r"^ {6}(  )?--([\w.-]*\w)\S*?(?: *- +(.*)| |$)", re.MULTILINE)
_FLAG = re.compile(r"^ {2,6}--?([\w.-]*\w)", re.MULTILINE)


class Pass(NamedTuple):
    """`options` has the description of each, by name."""

    description: str
    options: dict[str, str]


def passes_of(opt: Opt) -> Mapping[str, Pass]:
    """By name, without dashes. The tool is asked again once it is rebuilt. Raises OptError."""
    return _listed(opt, _built(opt))


def flags_of(opt: Opt) -> frozenset[str]:
    """The name of every option and pass that it takes, hidden ones too. Raises OptError."""
    return _flags(opt, _built(opt))


def _built(opt: Opt) -> int | None:
    with suppress(OSError):
        return os.stat(opt.program).st_mtime_ns
    return None


def _help(opt: Opt, flag: str) -> str:
    run = opt.run([flag])
    if run.failure:
        raise OptError(run.failure)
    return run.output.replace("\r", "")


@lru_cache(maxsize=8)
def _flags(opt: Opt, _built: int | None) -> frozenset[str]:
    return frozenset(_FLAG.findall(_help(opt, "--help-hidden"))) | frozenset(passes_of(opt))


@lru_cache(maxsize=8)
def _listed(opt: Opt, _built: int | None) -> dict[str, Pass]:
    passes: dict[str, Pass] = {}
    options: dict[str, str] = {}
    for listed in _LIST.findall(_help(opt, "--help")):
        for is_option, name, description in _ENTRY.findall(listed):
            if is_option:
                options[name] = description.strip()
            else:
                options = {}
                passes[name] = Pass(description.strip(), options)
    return passes
