"""Keeps a program from writing files, with Linux's Landlock."""

import ctypes
import os
import struct
import sys

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1
_SET_NO_NEW_PRIVS = 38
_WRITE_FILE = 1 << 1
# Removing a folder or a file, and making each of the seven kinds of entry.
_CHANGE_FOLDER = 0b1_1111_1111 << 4
# By the version of Landlock that brought them: moving between folders, and truncating.
_LATER_RIGHTS = {2: 1 << 13, 3: 1 << 14}


def confine_thread(folder: str) -> None:
    """From now on this thread, and what it starts, can write only in `folder`.

    Does nothing on a system without Landlock. Raises OSError.
    """
    if sys.platform != "linux":
        return
    try:
        version = _call("syscall", _CREATE_RULESET, 0, 0, _ASK_VERSION)
    except OSError:
        return
    later = sum(right for since, right in _LATER_RIGHTS.items() if version >= since)
    writing = _WRITE_FILE | _CHANGE_FOLDER | later
    rules = _call("syscall", _CREATE_RULESET, struct.pack("=Q", writing), 8, 0)
    try:
        for path, rights in ((folder, writing), (os.devnull, _WRITE_FILE)):
            opened = os.open(path, os.O_PATH)
            try:
                rule = struct.pack("=Qi", rights, opened)
                _call("syscall", _ADD_RULE, rules, _PATH_BENEATH, rule, 0)
            finally:
                os.close(opened)
        _call("prctl", _SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        _call("syscall", _RESTRICT_SELF, rules, 0)
    finally:
        os.close(rules)


def _call(name: str, *arguments: int | bytes) -> int:
    function = getattr(ctypes.CDLL(None, use_errno=True), name)
    result: int = function(*(ctypes.c_long(it) if isinstance(it, int) else it for it in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
