"""What is known of the upper bits of a carrier."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mlir_passes.rewriter.drafts import AnyValue

_WIDEST = 64


class Bits(NamedTuple):
    """A value is the zero extension of its low `unsigned` bits, and the sign extension of its low
    `signed` bits. These hold of the carrier itself, whichever narrow type it stands for.
    """

    unsigned: int = _WIDEST
    signed: int = _WIDEST
    # The lanes of a constant; only one if they are all the same.
    numbers: Sequence[int] = ()
    # The value that this one is the low `unsigned` bits of.
    unmasked: AnyValue | None = None

    def fills(self, width: int, signed: bool) -> bool:
        return (self.signed if signed else self.unsigned) <= width


UNKNOWN = Bits()


@cache
def within(unsigned: int = _WIDEST, signed: int = _WIDEST) -> Bits:
    return Bits(min(unsigned, _WIDEST), min(signed, unsigned + 1, _WIDEST))


def extension(width: int, signed: bool) -> Bits:
    return within(signed=width) if signed else within(unsigned=width)


def of_numbers(numbers: Sequence[int]) -> Bits:
    unsigned = _WIDEST if min(numbers) < 0 else max(numbers).bit_length()
    return Bits(unsigned, max(max(it, ~it).bit_length() for it in numbers) + 1, numbers)


def extended(number: int, width: int, signed: bool) -> int:
    """The low bits of a number, read as signed or as unsigned."""
    low = number % (1 << width)
    return low - (low >> (width - 1) << width) if signed else low


def of_either(a: Bits, b: Bits) -> Bits:
    """For a result each of whose bits comes from the same bit of both."""
    return within(max(a.unsigned, b.unsigned), max(a.signed, b.signed))


def of_and(a: Bits, b: Bits) -> Bits:
    return within(min(a.unsigned, b.unsigned), max(a.signed, b.signed))


def of_sum(a: Bits, b: Bits) -> Bits:
    return within(max(a.unsigned, b.unsigned) + 1, max(a.signed, b.signed) + 1)


def of_difference(a: Bits, b: Bits) -> Bits:
    return within(signed=max(a.signed, b.signed) + 1)


def of_product(a: Bits, b: Bits) -> Bits:
    return within(a.unsigned + b.unsigned, a.signed + b.signed)
