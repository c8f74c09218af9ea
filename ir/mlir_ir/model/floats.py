"""The values, bit patterns and spellings of MLIR's float types."""

from math import copysign, frexp, inf, isfinite, isnan, ldexp, nan
from typing import Literal, NamedTuple

from mlir_ir.model.types import FloatType, Type


class _Encoding(NamedTuple):
    """`special` says which patterns are not numbers: as in IEEE 754, or where the one NaN is."""

    fraction: int
    bias: int
    special: Literal["ieee", "all-ones", "negative-zero", "none"] = "ieee"
    signed: bool = True


_ENCODINGS = {
    "f16": _Encoding(10, 15),
    "bf16": _Encoding(7, 127),
    "tf32": _Encoding(10, 127),
    "f32": _Encoding(23, 127),
    "f64": _Encoding(52, 1023),
    "f80": _Encoding(63, 16383),
    "f128": _Encoding(112, 16383),
    "f4E2M1FN": _Encoding(1, 1, "none"),
    "f6E2M3FN": _Encoding(3, 1, "none"),
    "f6E3M2FN": _Encoding(2, 3, "none"),
    "f8E5M2": _Encoding(2, 15),
    "f8E4M3": _Encoding(3, 7),
    "f8E3M4": _Encoding(4, 3),
    "f8E4M3FN": _Encoding(3, 7, "all-ones"),
    "f8E8M0FNU": _Encoding(0, 127, "all-ones"),
    "f8E5M3FNU": _Encoding(3, 15, "all-ones", signed=False),
    "f8E5M2FNUZ": _Encoding(2, 16, "negative-zero"),
    "f8E4M3FNUZ": _Encoding(3, 8, "negative-zero"),
    "f8E4M3B11FNUZ": _Encoding(3, 11, "negative-zero"),
}


class Float:
    """A float as its bits. Python's own would lose a NaN's payload, and part of an f80 or f128."""

    __slots__ = ("bits", "type")

    def __init__(self, bits: int, type_: FloatType) -> None:
        self.bits = bits
        self.type = type_

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Float) and self.bits == other.bits and self.type == other.type

    def __hash__(self) -> int:
        return hash(self.bits)

    def __repr__(self) -> str:
        return self.literal

    def __float__(self) -> float:
        """The nearest double, which only a display or a comparison may rely on."""
        sign, significand, exponent = self.parts()
        if not isinstance(significand, int):
            return copysign(significand, sign)
        try:
            return copysign(ldexp(significand, exponent), sign)
        except OverflowError:
            return copysign(inf, sign)

    def parts(self) -> tuple[int, int | float, int]:
        """1 or -1, a significand and a power of two. The significand may be `inf` or `nan`."""
        fraction, bias, special, signed = _ENCODINGS[self.type.text]
        bits, width = self.bits, self.type.width + (not signed)
        if not fraction:
            return 1, nan if bits == 255 else 1, bits - bias
        if width == 80:  # It alone stores the leading 1.
            if bits >> 64 & 0x7FFF and not bits >> 63 & 1:
                return 1, nan, 0
            if bits >> 63 & 0xFFFF == 1:
                bits |= 1 << 64
            bits, width = (bits >> 64 << 63) | (bits & (2**63 - 1)), 79
        negative, magnitude = divmod(bits, 1 << (width - 1))
        exponent, mantissa = divmod(magnitude, 1 << fraction)
        sign = -1 if negative else 1
        if special == "all-ones" and magnitude == (1 << (width - 1)) - 1:
            return sign, nan, 0
        if special == "negative-zero" and negative and not magnitude:
            return sign, nan, 0
        if special == "ieee" and exponent == 2 * bias + 1:
            return sign, nan if mantissa else inf, 0
        return sign, mantissa + (bool(exponent) << fraction), max(exponent, 1) - bias - fraction

    @property
    def literal(self) -> str:
        """The shortest decimal that MLIR reads as these bits; if none does, the bits themselves."""
        value = float(self)
        if not isfinite(value) or nearest(value, self.type) != self:
            return f"0x{self.bits:X}"
        if self.type.width < 64:
            digits = 1
            while nearest(short := float(f"{value:.{digits}g}"), self.type) != self:
                digits += 1
            value = short
        text = repr(value)
        return text if "." in text else text.replace("e", ".0e")


def smallest_normal(type_: Type) -> float:
    """Of a float type that is no wider than f64."""
    return ldexp(1, 1 - _ENCODINGS[type_.text].bias)


def nearest(value: float, type_: FloatType) -> Float:
    """What MLIR makes of a decimal, which it reads as a double first."""
    fraction, bias, special, signed = _ENCODINGS[type_.text]
    if not fraction:
        return Float(_nearest_power(abs(value), bias), type_)
    sign = 1 << (78 if type_.width == 80 else type_.width - signed)
    # The first magnitude that is not a finite number.
    end = {"ieee": sign - (1 << fraction), "all-ones": sign - 1}.get(special, sign)
    magnitude = min(_magnitude(abs(value), fraction, bias), end) if isfinite(value) else end
    if special == "ieee" and isnan(value):
        magnitude |= 1 << (fraction - 1)
    elif special == "none":
        magnitude = min(magnitude, end - 1)
    negative = signed and copysign(1, value) < 0 and (magnitude > 0 or special != "negative-zero")
    bits = magnitude | sign * negative
    if type_.width == 80:
        bits = (bits >> 63 << 64) | bool(magnitude >> 63) << 63 | (bits & (2**63 - 1))
    return Float(bits, type_)


def _magnitude(value: float, fraction: int, bias: int) -> int:
    """A significand that rounds up to the next power of two carries into the exponent."""
    exponent = max(frexp(value)[1] - 1, 1 - bias) if value else 1 - bias
    return ((exponent + bias - 1) << fraction) + round(ldexp(value, fraction - exponent))


def _nearest_power(value: float, bias: int) -> int:
    if not isfinite(value):
        return 255
    significand, exponent = frexp(value)
    return min(max(exponent + bias - (significand < 0.75), 0), 255) if value else 0
