"""The C++ methods, functions and statements that the importer knows, with what each means."""

from typing import Any

# Methods and functions that are one operation on their object and arguments.
OPERATIONS = {
    "getElementType": "element", "getElementTypeOrSelf": "scalar", "getShape": "shape",
    "getRank": "rank", "getNumElements": "size", "hasRank": "ranked", "hasStaticShape": "static",
    "getScalableDims": "scalable", "isStrided": "strided", "size": "length", "getValue": "value",
    "getInt": "value", "getSInt": "value", "getUInt": "value", "getZExtValue": "unsigned",
    "getSExtValue": "value", "asArrayRef": "value", "getWidth": "width",
    "getIntOrFloatBitWidth": "width", "isPowerOf2": "power_of_two", "is_sorted": "sorted",
    "getTypeID": "class", "dropDim": "without_dimension", "setElementType": "with_element",
    "setDim": "with_dimension", "getVectorNumElements": "size", "isPowerOf2_64": "power_of_two",
}  # fmt: skip
ARGUMENT_COUNTS = {"dropDim": 1, "setElementType": 1, "setDim": 2}


# Those that are more. "$0" is the object or first argument.
TEMPLATES: dict[str, Any] = {
    "getDimSize": ["at", ["shape", "$0"], "$1"],
    "getElementTypeBitWidth": ["width", ["element", "$0"]],
    "isDynamic": ["==", "$0", -(2**63)],
    "isDynamicDim": ["==", ["at", ["shape", "$0"], "$1"], -(2**63)],
    "allDimsScalable": ["and", [">", ["rank", "$0"], 0], ["all", ["scalable", "$0"], "self"]],
    "isScalable": ["isa", "$0", "scalable_vector"],
    "isScalableVectorType": ["isa", "$0", "scalable_vector"],
    "isIndex": ["is", "$0", "index"],
    "isSignlessIntOrIndex": ["or", ["integer", "$0", "i"], ["is", "$0", "index"]],
    "isIntOrIndex": ["or", ["isa", "$0", "integer"], ["is", "$0", "index"]],
    "isIntOrFloat": ["or", ["isa", "$0", "integer"], ["isa", "$0", "float"]],
    "isNegative": ["<", "$0", 0],
    "isStrictlyPositive": [">", "$0", 0],
    "empty": ["==", ["length", "$0"], 0],
    "front": ["at", "$0", 0],
    "back": ["at", "$0", ["-", ["length", "$0"], 1]],
    "drop_front": ["slice", "$0", 1, ["length", "$0"]],
    "drop_back": ["slice", "$0", 0, -1],
    "is_contained": ["in", "$1", "$0"],
    "equal": ["==", "$0", "$1"],
    "hasNItems": ["==", ["length", "$0"], "$1"],
    "hasNItemsOrLess": ["<=", ["length", "$0"], "$1"],
    "hasNItemsOrMore": [">=", ["length", "$0"], "$1"],
    "hasTrait<ValueSemantics>": ["isa", "$0", "value_container"],
    "getI1SameShape": ["with_element", "$0", ["spelled", "i1"]],
    "getUnaryOpResultType": ["with_element", "$0", ["spelled", "i1"]],
    "getMatchingBoolType": ["with_element", "$0", ["spelled", "i1"]],
    "getValAndBoolStructType": ["spelled", "!llvm.struct<({}, i1)>", "$0"],
    "getGetValueTypeOpValueType": [
        "if", ["named", "$0", "pdl.range"],
        ["spelled", "!pdl.range<value>"], ["spelled", "!pdl.value"],
    ],
    "SmallVector<Type, 2>": ["repeated", "$0", "$1"],
    "scaleElementBitwidth": ["with_element", "$0", ["widened", ["element", "$0"], "$1"]],
    "getSparseTensorEncoding": ["named", ["encoding", "$0"], "sparse_tensor.encoding"],
}  # fmt: skip

# Functions of one argument, whose names are also those of methods that mean something else.
FUNCTIONS = {
    "getPointeeType": ["with_element", "$0", ["parameter", ["scalar", "$0"], "pointeeType"]],
    "getPointerTypeSameShape": ["with_element", "$0", ["spelled", "!tt.ptr<{}>", ["scalar", "$0"]]],
}


# Transformers that upstream writes as several statements, known by their telling step.
_LAST = ["-", ["rank", "self"], 1]
_LAST_SIZE = ["at", ["shape", "self"], _LAST]
_FIRST_SIZE = ["at", ["shape", "self"], 0]
STATEMENTS = {
    "getDimSize(lastDim) * 2": [
        "if", ["==", ["rank", "self"], 0], ["vector", ["list", 2], ["element", "self"]],
        ["with_dimension", "self", _LAST, ["*", _LAST_SIZE, 2]],
    ],
    "getDimSize(lastDim) / 2": [
        "if", ["<", _LAST_SIZE, 2], "self",
        ["with_dimension", "self", _LAST, ["/", _LAST_SIZE, 2]],
    ],
    "{ size, size }": [
        "vector", ["list", _FIRST_SIZE, _FIRST_SIZE], ["element", "self"], ["list", True, True],
    ],
}  # fmt: skip
