"""The values, bit patterns and spellings of MLIR's float types."""

from math import copysign, frexp, inf, isfinite, isnan, ldexp, nan
from typing import Literal, NamedTuple

from mlir_ir.model.types import FloatType


class _Encoding(NamedTuple):
    """`special` says which patterns are not numbers: as in IEEE 754, or where the one NaN is."""

    fraction: int
    bias: int
    special: Literal["ieee", "all-ones", "negative-zero", "none"] = "ieee"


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
    "f8E5M2FNUZ": _Encoding(2, 16, "negative-zero"),
    "f8E4M3FNUZ": _Encoding(3, 8, "negative-zero"),
    "f8E4M3B11FNUZ": _Encoding(3, 11, "negative-zero"),
}


def from_bits(bits: int, type_: FloatType) -> float:
    """The nearest double to the value that a bit pattern encodes."""
    fraction, bias, special = _ENCODINGS[type_.text]
    if not fraction:
        return nan if bits == 255 else ldexp(1, bits - bias)
    width = type_.width
    if width == 80:  # It alone stores the leading 1.
        bits, width = (bits >> 64 << 63) | (bits & (2**63 - 1)), 79
    negative, magnitude = divmod(bits, 1 << (width - 1))
    exponent, mantissa = divmod(magnitude, 1 << fraction)
    if special == "all-ones" and magnitude == (1 << (width - 1)) - 1:
        return nan
    if special == "negative-zero" and negative and not magnitude:
        return nan
    if special == "ieee" and exponent == 2 * bias + 1:
        value = nan if mantissa else inf
    elif exponent - bias > 1023:
        value = inf
    else:
        value = ldexp(mantissa + (bool(exponent) << fraction), max(exponent, 1) - bias - fraction)
    return -value if negative else value


def rounded(value: float, type_: FloatType) -> float:
    """The nearest value of the type. One too large for a type with no infinity is left large."""
    if type_.width >= 64 or not isfinite(value):
        return value
    fraction, bias, special = _ENCODINGS[type_.text]
    exponent = max(frexp(value)[1] - 1, 1 - bias if fraction else -bias)
    if exponent > 2 * bias + 2:
        return copysign(inf, value) if special == "ieee" else value
    result = copysign(ldexp(round(ldexp(value, fraction - exponent)), exponent - fraction), value)
    return copysign(inf, value) if special == "ieee" and abs(result) >= 2 ** (bias + 1) else result


def float_literal(value: float, type_: FloatType) -> str:
    """The shortest decimal that reads back as this value, or the bits of an infinity or NaN."""
    value = rounded(value, type_)
    if not isfinite(value):
        return f"0x{_special_bits(value, type_):X}"
    digits = 1
    while type_.width < 64 and rounded(short := float(f"{value:.{digits}g}"), type_) != value:
        digits += 1
    text = repr(short if type_.width < 64 else value)
    return text if "." in text else text.replace("e", ".0e")


def _special_bits(value: float, type_: FloatType) -> int:
    fraction, _, special = _ENCODINGS[type_.text]
    sign = 1 << (type_.width - 1)
    if special != "ieee":
        return sign if special == "negative-zero" else sign - 1 if fraction else 255
    return (sign - (1 << fraction)) | isnan(value) << (fraction - 1) | sign * (value < 0)
