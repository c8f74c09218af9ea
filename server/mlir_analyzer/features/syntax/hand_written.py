"""The usual syntax of common ops and directives that MLIR reads in C++. See `notation`."""

_FUNCTION = "(? private?) @name(~arguments)(? -> !results?)(? attributes{attributes}?)(+ {body}?)"
_CARRIED = "(? iter_args(~carried) -> !results?)"
_TRANSFER = "(?, %mask?){attributes} :"
_TILES = (
    "(? outer_dims_perm = #outer_dims_perm?) inner_dims_pos = #inner_dims_pos"
    " inner_tiles = [&inner_tiles*] into %dest{attributes} : !source -> !dest"
)

GENERIC = (
    "(%operands*)(?[~successors]?)<{properties}>(? (~regions)?){attributes}"
    " : (!operands*) -> !results"
)

# The named ops of linalg, which have these two groups of operands.
STRUCTURED = "{attributes} ins(%inputs* : !inputs*) outs(%outputs* : !outputs*)(? -> !results?)"

OPS = {
    "affine.apply": " #map(%mapOperands*)(?[%symbols*]?){attributes}",
    "affine.for": f" $iv = ~lower to ~upper(? step #step?){_CARRIED} {{body}}",
    "affine.if": " #set(%operands*)(?[%symbols*]?)(? -> !results?) {then}(? else {else}?)",
    "affine.load": " %memref[~indices]{attributes} : !memref",
    "affine.store": " %value, %memref[~indices]{attributes} : !memref",
    "arith.select": " %condition, %true_value, %false_value{attributes} : (?!condition, ?)!result",
    "func.func": _FUNCTION,
    "gpu.func": " @name(~arguments)(? -> !results?)(? workgroup(~memory)?)(? private(~memory)?)"
    "(+ kernel?)(? attributes{attributes}?) {body}",
    "gpu.launch": " blocks($bx, $by, $bz) in ($gx = %gridSizeX, $gy = %gridSizeY, $gz = %gridSizeZ)"
    " threads($tx, $ty, $tz) in ($sx = %blockSizeX, $sy = %blockSizeY, $sz = %blockSizeZ) {body}",
    "gpu.launch_func": " @kernel blocks in (%gridSizeX, %gridSizeY, %gridSizeZ)"
    " threads in (%blockSizeX, %blockSizeY, %blockSizeZ)"
    "(? dynamic_shared_memory_size %dynamicSharedMemorySize?)(+ args(~arguments)?)",
    "linalg.generic": " {attributes} ins(%inputs* : !inputs*) outs(%outputs* : !outputs*) {body}"
    "(? -> !results?)",
    "linalg.pack": f" %source(? padding_value(%padding_value : !padding_value)?){_TILES}",
    "linalg.unpack": f" %source{_TILES}",
    "llvm.alloca": " %arraySize x !element{attributes} : (!arraySize) -> !res",
    "llvm.call": " @callee(%arguments*){attributes} : (!arguments*) -> !result",
    "llvm.fcmp": " #predicate %lhs, %rhs{attributes} : !lhs",
    "llvm.func": _FUNCTION.removeprefix("(? private?)"),
    "llvm.icmp": " #predicate %lhs, %rhs{attributes} : !lhs",
    "scf.execute_region": "(? -> !results?) {body}",
    "scf.for": f" $iv = %lowerBound to %upperBound step %step{_CARRIED}(? : !iv?) {{body}}",
    "scf.forall": " ($ivs*) in (&bounds*)(? shared_outs(~outputs) -> !results?) {body}",
    "scf.if": " %condition(? -> !results?) {then}(? else {else}?)",
    "scf.parallel": " ($ivs*) = (%lowerBound*) to (%upperBound*) step (%step*)"
    "(? init (%initVals*) -> !results?) {body}",
    "scf.while": "(+ ($carried = %inits)?) : (!inits*) -> (!results*) {before} do {after}",
    "spirv.Constant": " #value(+ : !constant?)",
    "stablehlo.constant": " #value",
    "stablehlo.reduce": "(%inputs init: %init_values)(+ applies ~op?)"
    " across dimensions = [~dimensions]{attributes} : (!inputs, !init_values) -> !result"
    "(? reducer(~arguments) {body}?)",
    "stablehlo.while": "($carried = %operand) : !operand* cond {cond} do {body}",
    "tt.func": _FUNCTION,
    "ttg.barrier": " #addrSpace",
    "ttg.warp_specialize": "(%explicitCaptures*) default {body}"
    "(+ partition0(~arguments) num_warps(~count) {partition}?) : (!explicitCaptures*) -> !results",
    "vector.contract": " #traits %lhs, %rhs, %acc{attributes} : !lhs, !rhs into !acc",
    "vector.outerproduct": " %lhs, %rhs(?, %acc?){attributes} : !lhs, !rhs",
    "vector.transfer_read": f" %base[%indices*], %padding{_TRANSFER} !base, !vector",
    "vector.transfer_write": f" %valueToStore, %base[%indices*]{_TRANSFER} !valueToStore, !base",
    # These have formats, but are usually written with other optional parts than those suggest.
    "xegpu.create_nd_tdesc": " %source(?[&offsets*]?)(?, shape : [&shape*], strides : [&strides*]?)"
    "{attributes} : !source -> !TensorDesc",
    "xegpu.dpas": " %lhs, %rhs(+, %acc?){attributes} : !lhs, !rhs(+, !acc?) -> !result",
}

# `name` is that of the directive's first argument, and `gap` the space before it.
DIRECTIVES = {
    "AsyncDependencies": "(? async?)(? [%asyncDependencies*]?)",
    "ComplexOpType": " !result",
    "ConvolutionDimensions": " [~input]x[~kernel]->[~output]",
    "CustomCallTarget": " @{name}",
    "DotDimensionNumbers": "(? batching_dims = [~lhs] x [~rhs],?)"
    " contracting_dims = [~lhs] x [~rhs]",
    "DynamicIndexList": "{gap}[&{name}*]",
    "OptionalDynamicIndexList": "(+{gap}[&{name}*]?)",
    "PairwiseOpType": " !{name}*",
    "PrecisionConfig": "(?, precision = [~precisions]?)",
    "PrecisionConfigAndAlgorithm": "(?, precision = [~precisions]?)(?, algorithm = #algorithm?)",
    "SameOperandsAndResultType": " !result",
    "SelectOpType": " !pred, !result",
    "SingleBlockRegionNoBlockId": " (~arguments) {{{name}}}",
    "SliceRanges": " [~ranges]",
    "StrippedTensorShardingPerValueAttr": "[~{name}]",
    "TupleOpType": " !result",
    "VariadicOperandWithAttribute": " %{name}*,",
    "VariadicSameOperandsAndResultType": " !result",
}
