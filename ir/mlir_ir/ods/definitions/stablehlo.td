// StableHLO 1.20.

include "hlo.td"

def HLO : Namespace<"stablehlo">;

// Types

def HloToken : TypeDef<HLO, "HloToken"> { let mnemonic = "token"; }
def Future : TypeDef<HLO, "Future"> {
  let mnemonic = "future";
  let parameters = (ins ArrayRefParameter<"Type">:$types);
  let assemblyFormat = "`<` $types `>`";
}

class Of<list<Type> elements> : RankedTensorOf<elements>;
class Ranked<list<Type> elements, int rank> : TensorRankOf<elements, [rank]>;
def T : Of<Elements>;
def Scalar : Ranked<Elements, 0>;
def Offset : Ranked<Int, 0>;
def Sizes : Ranked<Int # [Index]<Type>, 1>;
def Real : Of<Float # Quant>;
def Inexact : Of<Float # Cplx # Quant>;
def Channels : Ranked<Float # Quant, 1>;
def Payload : AnyTypeOf<[T, HloToken]>;
def Carried : AnyTypeOf<[T, HloToken, AnyTuple, AnyRankedOrUnrankedMemRef, Future]>;

// Attributes

def Direction : Choice<HLO, "ComparisonDirection", "comparison_direction", Directions>;
def Order : Choice<HLO, "ComparisonType", "comparison_type", Orders>;
def Precision : Choice<HLO, "Precision", "precision", Precisions>;
def FftType : Choice<HLO, "FftType", "fft_type", ["FFT", "IFFT", "RFFT", "IRFFT"]>;
def Distribution : Choice<HLO, "RngDistribution", "rng_distribution", ["UNIFORM", "NORMAL"]>;
def Generator : Choice<HLO, "RngAlgorithm", "rng_algorithm", ["DEFAULT", "THREE_FRY", "PHILOX"]>;
def Transposition : Choice<HLO, "Transpose", "transpose",
    ["TRANSPOSE_INVALID", "NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]>;
let assemblyFormat = "`<` $value `>`" in
def AccuracyMode : Choice<HLO, "ResultAccuracyMode", "result_accuracy_mode",
    ["DEFAULT", "HIGHEST", "TOLERANCE"]>;

def GatherNumbers : Term<HLO, "GatherDimensionNumbers", "gather">;
def ScatterNumbers : Term<HLO, "ScatterDimensionNumbers", "scatter">;
def DotNumbers : Term<HLO, "DotDimensionNumbers", "dot">;
def ConvNumbers : Term<HLO, "ConvDimensionNumbers", "conv">;
def Path : ArrayRefParameter<"int64_t">;
def Aliasing : Term<HLO, "OutputOperandAlias", "output_operand_alias",
    (ins Path:$output_tuple_indices, "int64_t":$operand_index, Path:$operand_tuple_indices),
    "`<` `output_tuple_indices` `=` `[` $output_tuple_indices `]` `,` `operand_index` `=`"
    " $operand_index `,` `operand_tuple_indices` `=` `[` $operand_tuple_indices `]` `>`">;
def : Term<HLO, "Bounds", "bounds">;
def : Term<HLO, "TypeExtensions", "type_extensions">;

defvar Struct = "`<` struct(params) `>`";
def Channel : Term<HLO, "ChannelHandle", "channel_handle",
    (ins "int64_t":$handle, "int64_t":$type), Struct>;
def Algorithm : Term<HLO, "DotAlgorithm", "dot_algorithm",
    (ins "Type":$lhs_precision_type, "Type":$rhs_precision_type, "Type":$accumulation_type,
         "int64_t":$lhs_component_count, "int64_t":$rhs_component_count,
         "int64_t":$num_primitive_operations, "bool":$allow_imprecise_accumulation), Struct>;
def Accuracy : Term<HLO, "ResultAccuracy", "result_accuracy",
    (ins OptionalParameter<"double">:$atol, OptionalParameter<"double">:$rtol,
         DefaultValuedParameter<"int64_t", "0">:$ulps, "ResultAccuracyModeAttr":$mode),
    "`<` struct($atol, $rtol, $ulps, qualified($mode)) `>`">;
def : Term<HLO, "SubAxisInfo", "sub_axis_info", (ins "int64_t":$pre_size, "int64_t":$size),
    "`(` $pre_size `)` `` $size">;
def : Term<HLO, "AxisRef", "axis_ref",
    (ins StringRefParameter<>:$name, OptionalParameter<"SubAxisInfoAttr">:$sub_axis_info), Struct>;
def : Term<HLO, "MeshAxis", "mesh_axis", (ins StringRefParameter<>:$name, "int64_t":$size), Struct>;
def : Term<HLO, "Mesh", "mesh",
    (ins ArrayRefParameter<"MeshAxisAttr">:$axes, OptionalParameter<"Attribute">:$device_ids),
    "`<` `axes` `=` `[` $axes `]` (`,` `device_ids` `=` $device_ids^)? `>`">;
def MeshGroups : Term<HLO, "ReplicaGroupMeshAxes", "replica_group_mesh_axes",
    (ins "Attribute":$mesh, "ArrayAttr":$axes), Struct>;

def PrecisionList : OptionalAttr<TypedArrayAttrBase<Precision, "">>;
def Groups : AnyAttrOf<[I64ElementsAttr, MeshGroups]>;

// Kinds of op

def Alike : NativeOpTrait<"CompatibleOperandsAndResultType">;
// Every op has it, for the rules that hold for them all.
def Bounded : NativeOpTrait<"Bounded">;

class Effect<string name, dag takes, dag gives, string format = "", list<Trait> traits = []>
    : Define<HLO, name, takes, gives, format, traits # [Bounded]<Trait>>;
class Fn<string name, dag takes, Type gives, string format = "", list<Trait> traits = []>
    : Effect<name, takes, (outs gives:$result), format, traits # [Pure]<Trait>>;
class Nest<string name, dag takes, dag gives, dag bodies, list<Trait> traits = []>
    : Effect<name, takes, gives, "", traits> { let regions = bodies; }
def Block : SizedRegion<1>;
defvar Many = (outs Variadic<T>:$result);

class OneType<string types> {
  string format = " attr-dict `:` custom<SameOperandsAndResultType>(" # types # ", type($result))";
}

class Unary<string name, Type takes, Type gives = takes, list<Trait> traits = [Alike],
            dag more = (ins)>
    : Fn<name, !con((ins takes:$operand), more), gives,
         "$operand" # OneType<"type($operand)">.format, traits>;
class Binary<string name, Type type, list<Trait> traits = []>
    : Fn<name, (ins type:$lhs, type:$rhs), type,
         "$lhs `,` $rhs" # OneType<"type($lhs), type($rhs)">.format, traits # [Alike]<Trait>>;

// Element by element

foreach name = ["cbrt", "cosine", "exponential", "exponential_minus_one", "log", "log_plus_one",
                "logistic", "rsqrt", "sine", "sqrt", "tan", "tanh"] in
  def : Unary<name, Inexact, Inexact, [Alike], (ins Maybe<Accuracy>:$result_accuracy)>;
foreach name = ["ceil", "floor", "round_nearest_afz", "round_nearest_even"] in
  def : Unary<name, Real>;
foreach name = ["count_leading_zeros", "popcnt"] in def : Unary<name, Of<Int # Quant>>;
foreach name = ["real", "imag"] in def : Unary<name, Inexact, Real, []>;
def : Unary<"abs", Of<Signed # Float # Cplx # Quant>, Of<Signed # Float # Quant>, []>;
def : Unary<"sign", Of<Signed # Float # Cplx # Quant>>;
def : Unary<"negate", Of<Int # Float # Cplx # Quant>>;
def : Unary<"not", Of<Bool # Int # Quant>>;
def : Unary<"convert", T, T, []>;
def : Unary<"uniform_quantize", Real, Of<Quant>, []>;
def : Unary<"uniform_dequantize", Of<Quant>, Of<Float>, []>;

foreach name = ["add", "maximum", "minimum", "multiply"] in def : Binary<name, T, [Commutative]>;
foreach name = ["and", "or", "xor"] in def : Binary<name, Of<Bool # Int # Quant>, [Commutative]>;
foreach name = ["divide", "power", "remainder", "subtract"] in
  def : Binary<name, Of<Int # Float # Cplx # Quant>>;
foreach name = ["shift_left", "shift_right_arithmetic", "shift_right_logical"] in
  def : Binary<name, Of<Int # Quant>>;
def : Binary<"atan2", Inexact>;

def : Effect<"is_finite", (ins Real:$x), (outs Of<Bool>:$y), "$x ...", [Pure]>;
def : Fn<"bitcast_convert", (ins T:$operand), T, "$operand ...">;
def : Fn<"complex", (ins Of<[F32, F64]>:$lhs, Of<[F32, F64]>:$rhs), Of<Cplx>,
    "$lhs `,` $rhs attr-dict `:` custom<ComplexOpType>(type($lhs), type($rhs), type($result))">;
def : Fn<"compare",
    (ins T:$lhs, T:$rhs, Direction:$comparison_direction, Maybe<Order>:$compare_type), Of<Bool>,
    "$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)? ...">;
def : Fn<"select", (ins Of<Bool>:$pred, T:$on_true, T:$on_false), T,
    "$pred `,` $on_true `,` $on_false attr-dict `:`"
    " custom<SelectOpType>(type($pred), type($on_true), type($on_false), type($result))">;
def : Fn<"clamp", (ins T:$min, T:$operand, T:$max), T,
    "$min `,` $operand `,` $max" # OneType<"type($min), type($operand), type($max)">.format>;
def : Effect<"reduce_precision",
    (ins Real:$operand, ConfinedAttr<I32Attr, [IntPositive]>:$exponent_bits,
         ConfinedAttr<I32Attr, [IntNonNegative]>:$mantissa_bits), (outs Real:$output),
    "$operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits) attr-dict"
    " `:` custom<SameOperandsAndResultType>(type($operand), type($output))", [Pure, Alike]>;

// Making and rearranging tensors

let hasCustomAssemblyFormat = 1 in
def : Effect<"constant", (ins ElementsAttr:$value), (outs StaticShapeTensorOf<Elements>:$output),
    "", [Pure, ConstantLike]>;
def : Effect<"iota", (ins Natural:$iota_dimension),
    (outs StaticShapeTensorOf<Int # Float # Cplx # Quant>:$output),
    "`dim` `=` $iota_dimension attr-dict `:` type($output)", [Pure]>;
def : Fn<"dynamic_iota", (ins Sizes:$output_shape, Natural:$iota_dimension), T,
    "$output_shape `,` `dim` `=` $iota_dimension ...">;
def : Fn<"broadcast", (ins T:$operand, Dims:$broadcast_sizes), T,
    "$operand `,` `sizes` `=` $broadcast_sizes ...">;
def : Fn<"broadcast_in_dim", (ins T:$operand, Dims:$broadcast_dimensions), T,
    "$operand `,` `dims` `=` $broadcast_dimensions ...">;
def : Fn<"dynamic_broadcast_in_dim",
    (ins T:$operand, Sizes:$output_dimensions, Dims:$broadcast_dimensions,
         Maybe<Dims>:$known_expanding_dimensions, Maybe<Dims>:$known_nonexpanding_dimensions), T,
    "$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions ...">;
def : Fn<"reshape", (ins T:$operand), T, "$operand ...">;
def : Fn<"dynamic_reshape", (ins T:$operand, Sizes:$output_shape), T, "operands ...">;
def : Fn<"transpose", (ins T:$operand, Dims:$permutation), T,
    "$operand `,` `dims` `=` $permutation ...">;
def : Fn<"reverse", (ins T:$operand, Dims:$dimensions), T,
    "$operand `,` `dims` `=` $dimensions" # OneType<"type($operand)">.format, [Alike]>;
def : Fn<"concatenate", (ins Variadic<T>:$inputs, Natural:$dimension), T,
    "custom<VariadicOperandWithAttribute>($inputs) `dim` `=` $dimension ...">;
def : Fn<"get_dimension_size", (ins T:$operand, Natural:$dimension), Ranked<[I32], 0>,
    "$operand `,` `dim` `=` $dimension ...">;
def : Fn<"set_dimension_size", (ins T:$operand, Ranked<[I32], 0>:$size, Natural:$dimension), T,
    "$operand `,` $size `,` `dim` `=` $dimension ...">;

// Slices

def : Fn<"slice", (ins T:$operand, Dims:$start_indices, Dims:$limit_indices, Dims:$strides), T,
    "$operand custom<SliceRanges>($start_indices, $limit_indices, $strides) ...">;
def : Fn<"dynamic_slice", (ins T:$operand, Variadic<Offset>:$start_indices, Dims:$slice_sizes), T,
    "$operand `,` custom<VariadicOperandWithAttribute>($start_indices)"
    " `sizes` `=` $slice_sizes ...">;
def : Fn<"dynamic_update_slice", (ins T:$operand, T:$update, Variadic<Offset>:$start_indices), T,
    "operands ...">;
def : Fn<"real_dynamic_slice",
    (ins T:$operand, Sizes:$start_indices, Sizes:$limit_indices, Sizes:$strides), T,
    "operands ...", [AllTypesMatch<["start_indices", "limit_indices", "strides"]>]>;
def : Fn<"pad",
    (ins T:$operand, Scalar:$padding_value, Dims:$edge_padding_low, Dims:$edge_padding_high,
         Dims:$interior_padding), T,
    "$operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high"
    " `,` `interior` `=` $interior_padding ...">;
def : Fn<"dynamic_pad",
    (ins T:$operand, Scalar:$padding_value, Sizes:$edge_padding_low, Sizes:$edge_padding_high,
         Sizes:$interior_padding), T, "operands ...",
    [AllTypesMatch<["edge_padding_low", "edge_padding_high", "interior_padding"]>]>;

def : Gather<HLO, GatherNumbers>;
def : Fn<"dynamic_gather",
    (ins T:$operand, Of<Int>:$start_indices, Sizes:$slice_sizes, GatherNumbers:$dimension_numbers,
         Maybe<BoolAttr>:$indices_are_sorted), T>;
def : Nest<"scatter",
    (ins Variadic<T>:$inputs, Of<[AnyInteger, Index]>:$scatter_indices, Variadic<T>:$updates,
         ScatterNumbers:$scatter_dimension_numbers, Maybe<BoolAttr>:$indices_are_sorted,
         Maybe<BoolAttr>:$unique_indices),
    Many, (region Block:$update_computation), [SameVariadicOperandSize]>;
def : Fn<"torch_index_select", (ins T:$operand, T:$index, I64Attr:$dim, I64Attr:$batch_dims), T>;

// Products and linear algebra

def : Fn<"dot", (ins T:$lhs, T:$rhs, PrecisionList:$precision_config), T,
    "$lhs `,` $rhs `` custom<PrecisionConfig>($precision_config) ...">;
def : Fn<"dot_general",
    (ins T:$lhs, T:$rhs, DotNumbers:$dot_dimension_numbers, PrecisionList:$precision_config,
         Maybe<Algorithm>:$algorithm), T,
    "$lhs `,` $rhs `,` custom<DotDimensionNumbers>($dot_dimension_numbers) ``"
    " custom<PrecisionConfigAndAlgorithm>($precision_config, $algorithm) ...">;
def : Fn<"einsum", (ins T:$lhs, T:$rhs, StrAttr:$einsum_config), T,
    "$lhs `,` $rhs `,` `config` `=` $einsum_config ...">;
def : Fn<"unary_einsum", (ins T:$operand, StrAttr:$einsum_config), T,
    "$operand `,` `config` `=` $einsum_config ...">;

defvar Convolving = (ins Maybe<Dims>:$window_strides, Maybe<Dims>:$lhs_dilation,
    Maybe<Dims>:$rhs_dilation, Maybe<Flags>:$window_reversal, ConvNumbers:$dimension_numbers,
    Positive:$feature_group_count, Positive:$batch_group_count, PrecisionList:$precision_config);
def : Fn<"convolution", !con((ins T:$lhs, T:$rhs, Maybe<I64ElementsAttr>:$padding), Convolving), T,
    "`(` operands `)` `dim_numbers` `=` custom<ConvolutionDimensions>($dimension_numbers) `,`"
    " `window` `=` `{` custom<WindowAttributes>($window_strides, $padding, $lhs_dilation,"
    " $rhs_dilation, $window_reversal) `}` ...">;
def : Fn<"dynamic_conv", !con((ins T:$lhs, T:$rhs, Ranked<Int, 2>:$padding), Convolving), T>;

def : Fn<"cholesky", (ins Inexact:$a, Maybe<BoolAttr>:$lower), Inexact,
    "$a (`,` `lower` `=` $lower^)?" # OneType<"type($a)">.format, [Alike]>;
def : Fn<"triangular_solve",
    (ins Inexact:$a, Inexact:$b, BoolAttr:$left_side, BoolAttr:$lower, BoolAttr:$unit_diagonal,
         Transposition:$transpose_a), Inexact>;
def : Fn<"fft", (ins Inexact:$operand, FftType:$fft_type, Dims:$fft_length), Inexact,
    "$operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length ...">;

class Norm<string name, dag takes, dag gives> : Effect<"batch_norm_" # name,
    !con((ins Real:$operand, Channels:$scale), takes,
         (ins F32Attr:$epsilon, Natural:$feature_index)),
    gives, "", [Pure]>;
def : Norm<"inference", (ins Channels:$offset, Channels:$mean, Channels:$variance),
    (outs Real:$result)>;
def : Norm<"training", (ins Channels:$offset),
    (outs Real:$output, Channels:$batch_mean, Channels:$batch_var)>;
def : Norm<"grad", (ins Channels:$mean, Channels:$variance, Real:$grad_output),
    (outs Real:$grad_operand, Channels:$grad_scale, Channels:$grad_offset)>;

def Drawn : Ranked<Bool # Int # Float, 0>;
def : Effect<"rng", (ins Drawn:$a, Drawn:$b, Sizes:$shape, Distribution:$rng_distribution),
    (outs Of<Bool # Int # Float>:$result),
    "$a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution ...">;
def : Effect<"rng_bit_generator", (ins Generator:$rng_algorithm, Of<Int # Float>:$initial_state),
    (outs Of<Int # Float>:$output_state, StaticShapeTensorOf<Int # Float>:$output),
    "$initial_state `,` `algorithm` `=` $rng_algorithm ...", [Pure]>;

// Ops that apply a region to elements

defvar Reduced = (ins Variadic<T>:$inputs, Variadic<T>:$init_values);
let hasCustomAssemblyFormat = 1 in
def : Nest<"reduce", !con(Reduced, (ins Dims:$dimensions)), Many, (region Block:$body),
    [SameVariadicOperandSize]>;
def : Nest<"reduce_window",
    !con(Reduced, (ins Dims:$window_dimensions, Maybe<Dims>:$window_strides,
         Maybe<Dims>:$base_dilations, Maybe<Dims>:$window_dilations,
         Maybe<I64ElementsAttr>:$padding)),
    Many, (region Block:$body), [SameVariadicOperandSize]>;
def : Nest<"select_and_scatter",
    (ins T:$operand, T:$source, T:$init_value, Maybe<Dims>:$window_dimensions,
         Maybe<Dims>:$window_strides, Maybe<I64ElementsAttr>:$padding),
    (outs T:$result), (region Block:$select, Block:$scatter)>;
def : Nest<"map", (ins Variadic<T>:$inputs, Dims:$dimensions), (outs T:$result),
    (region Block:$computation)>;
def : Nest<"sort", (ins Variadic<T>:$inputs, Maybe<I64Attr>:$dimension, Maybe<BoolAttr>:$is_stable),
    Many, (region Block:$comparator)>;

// Control flow, tuples and calls

defvar Passed = (outs Variadic<Carried>:$result);
def : Nest<"if", (ins Of<Bool>:$pred), Passed, (region Block:$true_branch, Block:$false_branch)>;
def : Nest<"case", (ins Of<[I32]>:$index), Passed, (region VariadicRegion<Block>:$branches)>;
let hasCustomAssemblyFormat = 1 in
def : Nest<"while", (ins Variadic<Carried>:$operand), Passed, (region Block:$cond, Block:$body)>;
def : Effect<"return", (ins Variadic<Anything>:$results), (outs),
    "$results attr-dict (`:` type($results)^)?", [Pure, Terminator]>;
def : Effect<"optimization_barrier", (ins Variadic<Carried>:$operand), Passed,
    "attr-dict ($operand^ `:` custom<PairwiseOpType>(type($operand), type($result))) : (`(` `)`)?">;
def : Fn<"tuple", (ins Variadic<Carried>:$val), AnyTuple,
    "$val attr-dict `:` custom<TupleOpType>(type($val), type($result))">;
def : Fn<"get_tuple_element",
    (ins AnyTuple:$operand, ConfinedAttr<I32Attr, [IntNonNegative]>:$index),
    Carried, "$operand `[` $index `]` ...">;

defvar Any = (outs Variadic<Anything>:$result);
def : Effect<"custom_call",
    (ins Variadic<Anything>:$inputs, StrAttr:$call_target_name, Maybe<BoolAttr>:$has_side_effect,
         Maybe<AnyAttrOf<[StrAttr, DictionaryAttr]>>:$backend_config,
         Maybe<ConfinedAttr<I32Attr, [IntMinValue<0>, IntMaxValue<4>]>>:$api_version,
         Maybe<FlatSymbolRefArrayAttr>:$called_computations,
         Maybe<TypedArrayAttrBase<IndexElementsAttr, "">>:$operand_layouts,
         Maybe<TypedArrayAttrBase<IndexElementsAttr, "">>:$result_layouts,
         Maybe<ArrayAttr>:$result_tilings,
         Maybe<TypedArrayAttrBase<Aliasing, "">>:$output_operand_aliases),
    Any, "custom<CustomCallTarget>($call_target_name) `(` $inputs `)` ...">;
let regions = (region VariadicRegion<AnyRegion>:$composite_regions) in
def : Effect<"composite",
    (ins Variadic<Anything>:$inputs, StrAttr:$name, Maybe<DictionaryAttr>:$composite_attributes,
         FlatSymbolRefAttr:$decomposition, Maybe<I32Attr>:$version),
    Any, "$name $inputs (` ` `(` $composite_regions^ `)`)? ...">;

// Other processes, and the host

def : Effect<"create_token", (ins), (outs HloToken:$output),
    "attr-dict `:` qualified(type($output))">;
def : Effect<"after_all", (ins Variadic<HloToken>:$inputs), (outs HloToken:$result),
    "$inputs attr-dict `:`"
    " custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))">;
foreach name = ["partition_id", "replica_id"] in
  def : Fn<name, (ins), Ranked<[UI32], 0>, "attr-dict `:` type($result)">;

defvar Transfer = (ins HloToken:$token, Channel:$channel_handle, Maybe<BoolAttr>:$is_host_transfer,
    Maybe<I64ElementsAttr>:$source_target_pairs);
def : Effect<"send", !con((ins Variadic<T>:$inputs), Transfer), (outs HloToken:$result)>;
def : Effect<"recv", Transfer, (outs Variadic<Payload>:$result)>;
def : Effect<"infeed",
    (ins HloToken:$token, Maybe<StrAttr>:$infeed_config, Maybe<ArrayAttr>:$layout),
    (outs Variadic<Payload>:$result)>;
def : Effect<"outfeed", (ins Variadic<T>:$inputs, HloToken:$token, Maybe<StrAttr>:$outfeed_config),
    (outs HloToken:$result)>;

defvar Grouped = (ins Groups:$replica_groups, Maybe<Channel>:$channel_handle);
defvar Global = !con(Grouped, (ins UnitAttr:$use_global_device_ids));
defvar Each = (ins Variadic<T>:$operands);
defvar Combined = (region Block:$computation);
def : Effect<"all_gather", !con(Each, (ins Natural:$all_gather_dim), Global), Many>;
def : Nest<"all_reduce", !con(Each, Global), Many, Combined>;
def : Nest<"reduce_scatter", !con((ins T:$operand, Natural:$scatter_dimension), Global),
    (outs T:$result), Combined>;
def : Effect<"all_to_all",
    !con(Each, (ins Natural:$split_dimension, Natural:$concat_dimension, Positive:$split_count),
         Grouped), Many>;
def : Effect<"collective_broadcast", !con(Each, Grouped, (ins UnitAttr:$has_dynamic_root)), Many>;
def : Nest<"collective_reduce", !con(Each, Global, (ins UnitAttr:$has_dynamic_root)), Many,
    Combined>;
def : Effect<"collective_permute",
    (ins T:$operand, I64ElementsAttr:$source_target_pairs, Maybe<Channel>:$channel_handle),
    (outs T:$result), "", [Alike]>;
def : Effect<"cross-replica-sum", (ins T:$operand, I64ElementsAttr:$replica_groups),
    (outs T:$result), "", [Alike]>;
def : Nest<"async_start", (ins Variadic<Anything>:$operands), (outs Future:$result),
    (region Block:$body)>;
def : Effect<"async_done", (ins Future:$operand), Any>;
