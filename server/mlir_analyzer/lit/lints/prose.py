"""Tells a pattern from a sentence that merely starts with a word in capitals."""

import re

_CODE = re.compile(
    r"\{\{|\[\[|(?<![\w`'])[%@^][\w$]|^\W*[#!]?[a-z_]\w+\.[a-zA-Z_]\w+|^[#!]\w|\w<[\w?]"
    r"|^[)}\]({\[]+(?:$|[ :,])|^(?:return|module|else)\b(?: *[{:]|$)"
).search
_SENTENCE = re.compile(
    r"(?:[A-Za-z'-]+,? ){2}[A-Za-z'-]+(?:[ ,.]|$)"
    r"|(?i:that|the|this|is|are|an?|if|for|to|we|it|and|or|lines?) [A-Za-z`]"
    r"|[A-Z][a-z]+ [a-z]+ |.* [a-z]+\)?\.$"
).match
_LABELS = """TODO FIXME NOTE NOTES NB XXX HACK BUG WARNING WARN IMPORTANT CAUTION ERROR INFO TEST
    CASE EXAMPLE TIP TBD WIP OK NIT SEE EXPECT EXPECTED COMMENT COM SPDX RUN DEFINE REDEFINE
    REQUIRES UNSUPPORTED XFAIL ALLOW_RETRIES PR"""
_LABEL = re.compile(rf"(?:{'|'.join(_LABELS.split())})(?![A-Za-z])").match
_SWITCHED_OFF = re.compile(
    r"(?i:(?:^|[-_])(?:todo|fixme|disabled?|skip(?:ped)?|xfail|broken|dont|off|x+)(?:[-_]|$))"
    r"|^(?:[xX]+|NO[-_]?|no[-_]?)CHECK|CHECKx|^C[-_]HECK"
).search


def is_code(text: str) -> bool:
    return bool(_CODE(text.strip())) and not is_sentence(text)


def is_sentence(text: str) -> bool:
    return bool(_SENTENCE(text.strip()))


def is_deliberate(word: str) -> bool:
    """Whether it is a usual label of a remark, or a usual way to switch a directive off."""
    return bool(_LABEL(word) or _SWITCHED_OFF(word))
