"""Stops SymPy after a fixed amount of work.

Work is counted in function calls, not seconds, so a busy machine gives the same verdict as an idle one.
"""

import sys
from collections.abc import Callable
from inspect import CO_GENERATOR
from types import FrameType
from typing import Any, TypeVar

from chambers.formula.evaluation import TooBig

Result = TypeVar("Result")


class _Spent(BaseException):
    """Not an `Exception`, because SymPy catches those and tries something else."""


def within(calls: int, work: Callable[[], Result]) -> Result:
    """The result of `work`, or `TooBig` once it has made that many calls."""
    left, importing = calls, False

    def count(frame: FrameType, event: str, argument: object) -> Callable[..., Any] | None:
        nonlocal left, importing
        # SymPy imports its parts at first use. Counted, that would make a verdict depend on what ran before.
        if importing:
            return None
        if frame.f_code.co_name == "_find_and_load":
            importing = True
            return await_import
        left -= 1
        # A generator being closed would swallow the stop.
        if left < 0 and not frame.f_code.co_flags & CO_GENERATOR:
            raise _Spent
        return None

    def await_import(frame: FrameType, event: str, argument: object) -> Callable[..., Any]:
        nonlocal importing
        importing = event != "return"
        return await_import

    previous = sys.gettrace()
    sys.settrace(count)
    try:
        return work()
    except (_Spent, RecursionError):
        raise TooBig("SymPy could not finish this within the work that it is allowed") from None
    finally:
        sys.settrace(previous)
