"""Reading, writing, sampling and measuring images."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.tokens import parse_enum_attribute
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.types import FloatType, IntegerType
from mlir_ir.ods.enums import flags
from mlir_ir.ods.hooks import parses_directive, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable

_EXPLICIT = "spirv.ImageSampleExplicitLod"
_IMPLICIT = ("spirv.ImageSampleImplicitLod", "spirv.ImageSampleProjDrefImplicitLod")
_FETCH = "spirv.ImageFetch"
_UNFILTERED = ("spirv.ImageDrefGather", "spirv.ImageRead", "spirv.ImageWrite")
_MIPMAPPED = ("Dim1D", "Dim2D", "Dim3D", "Cube")
_SIZES = {"Dim1D": 1, "Buffer": 1, "Dim2D": 2, "Cube": 2, "Rect": 2, "Dim3D": 3}
# The image operands that take arguments, in order, and how many.
_ARGUMENTS = {"Bias": 1, "Lod": 1, "Grad": 2}
# Those of them that an op may have in every release.
_ALLOWED = {_EXPLICIT: ("Lod", "Grad"), **dict.fromkeys(_IMPLICIT, ("Bias",))}


def _image(form: Form) -> Mapping[str, Any]:
    """The parameters of the op's image; empty if they cannot be seen."""
    first = form.operands[0].type
    image = types.params_of(first, types.SAMPLED_IMAGE).get("imageType", first)
    return types.params_of(image, types.IMAGE)


@parses_directive("spirv.ImageOperands")
def parse_image_operands(parser: OpParser, attribute: Variable) -> None:
    if parser.accept("["):
        parse_enum_attribute(parser, attribute.name)
        parser.expect("]")


def _level_fault(form: Form, flag: str, level: Operand) -> Finding | None:
    kind, noun = (IntegerType, "an integer") if form.name == _FETCH else (FloatType, "a float")
    if not isinstance(level.type, kind):
        return Finding("invalid-type", level, f"{flag} takes {noun}, but this is {level.type}")
    dim, sampling = _image(form)["dim"], _image(form)["samplingInfo"]
    if dim not in _MIPMAPPED or sampling == "MultiSampled":
        lacking = sampling if dim in _MIPMAPPED else dim
        message = f"{flag} needs levels of detail, which a {lacking} image lacks"
        return Finding("invalid-attribute", form.at("image_operands"), message)
    return None


def _gradient_fault(form: Form, gradients: Sequence[Operand]) -> Finding | None:
    lanes = types.lane_count(form.operand("coordinate").type)
    lanes -= lanes > 1 and _image(form)["arrayedInfo"] == "Arrayed"
    for gradient in gradients:
        type_ = gradient.type
        if not isinstance(types.lane_type(type_), FloatType):
            return Finding("invalid-type", gradient, f"Grad takes floats, but this is {type_}")
        if types.lane_count(type_) != lanes:
            message = f"this is {type_}, but the coordinate has {counted(lanes, 'dimension')}"
            return Finding("shape-mismatch", gradient, message)
    return None


def _operands_fault(form: Form, allowed: Sequence[str]) -> Finding | None:
    given, at = flags(form, "image_operands"), form.at("image_operands")
    if form.name == _EXPLICIT and len(given & {"Lod", "Grad"}) != 1:
        return Finding("invalid-attribute", at, f"{form.name} needs exactly one of Lod and Grad")
    wanted = [flag for flag in _ARGUMENTS if flag in given]
    if stray := next((flag for flag in wanted if flag not in allowed), None):
        return Finding("invalid-attribute", at, f"{form.name} cannot have {stray}")
    arguments, count = form.group("operand_arguments"), sum(_ARGUMENTS[it] for it in wanted)
    if len(arguments) != count:
        message = f"the image operands take {counted(count, 'argument')}, not {len(arguments)}"
        return Finding("count-mismatch", arguments[-1] if arguments else at, message)
    if not wanted or not _image(form):
        return None
    if wanted == ["Grad"]:
        return _gradient_fault(form, arguments)
    return _level_fault(form, wanted[0], arguments[0])


@verifies(_EXPLICIT, *_IMPLICIT, *_UNFILTERED)
@verifies(_FETCH, until="22")
def image_operands_match_their_arguments(form: Form) -> Iterator[Finding]:
    if fault := _operands_fault(form, _ALLOWED.get(form.name, ())):
        yield fault


@verifies(_FETCH, since="23")
def fetch_may_name_a_level(form: Form) -> Iterator[Finding]:
    if fault := _operands_fault(form, ("Lod",)):
        yield fault


@verifies("spirv.ImageQuerySize")
def size_has_a_lane_for_each_dimension(form: Form) -> Iterator[Finding]:
    image, operand = _image(form), form.operands[0]
    dim = image["dim"]
    has_levels = (image["samplingInfo"], image["samplerUseInfo"]) == (
        "SingleSampled",
        "NeedSampler",
    )
    if dim not in _SIZES:
        yield Finding("invalid-type", operand, f"a {dim} image has no size to query")
    elif dim in _MIPMAPPED and has_levels:
        message = f"a {dim} image that is SingleSampled and NeedSampler has a size for each level"
        yield Finding("invalid-type", operand, message)
    elif (count := _SIZES[dim] + (image["arrayedInfo"] == "Arrayed")) != types.lane_count(
        form.result.type
    ):
        message = f"the result is {form.result.type}, but the image has {counted(count, 'size')}"
        yield Finding("shape-mismatch", form.result, message)
