// CHLO, as of StableHLO 1.20.

include "hlo.td"

def CHLO : Namespace<"chlo">;

def Direction : Choice<CHLO, "ComparisonDirection", "comparison_direction", Directions>;
def Order : Choice<CHLO, "ComparisonType", "comparison_type", Orders>;
def Precision : Choice<CHLO, "Precision", "precision", Precisions>;
def RaggedNumbers : Term<CHLO, "RaggedDotDimensionNumbers", "ragged_dot">;

def T : TensorOf<Elements>;
def Real : TensorOf<Float>;
def Inexact : TensorOf<Float # Cplx>;
def Truth : TensorOf<Bool>;
def Alike : NativeOpTrait<"CompatibleOperandsAndResultType">;
def Broadcasting : NativeOpTrait<"BroadcastsOperands">;

class Fn<string name, dag takes, Type gives, string format = "", list<Trait> traits = []>
    : Define<CHLO, name, takes, (outs gives:$result), format, traits # [Pure]<Trait>>;
class Unary<string name, Type takes, Type gives = takes, list<Trait> traits = [Alike]>
    : Fn<name, (ins takes:$operand), gives,
         "$operand attr-dict `:` type($operand) `->` type($result)", traits>;
class Binary<string name, Type type, string a, string b>
    : Fn<name, !dag(ins, [type, type], [a, b]), type, "$" # a # " `,` $" # b #
         " attr-dict `:` type($" # a # ") `,` type($" # b # ") `->` type($result)", [Alike]>;
class Broadcast<string name, Type takes, Type gives = takes, dag more = (ins)>
    : Fn<"broadcast_" # name,
         !con((ins takes:$lhs, takes:$rhs, Maybe<Dims>:$broadcast_dimensions), more), gives,
         "$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($result)",
         [Broadcasting]>;

foreach name = ["acos", "acosh", "asin", "asinh", "atan", "atanh", "bessel_i1e", "conj", "cosh",
                "sinh", "square", "tan"] in
  def : Unary<name, Inexact>;
foreach name = ["digamma", "erf", "erf_inv", "erfc", "lgamma"] in def : Unary<name, Real>;
foreach name = ["is_inf", "is_neg_inf", "is_pos_inf"] in def : Unary<name, Real, Truth, []>;
def : Unary<"_asin_acos_kernel", TensorOf<Cplx>>;

def : Binary<"next_after", Real, "x", "y">;
def : Binary<"polygamma", Real, "n", "x">;
def : Binary<"zeta", Real, "x", "q">;
def : Binary<"mulhi", RankedTensorOf<Int>, "lhs", "rhs">;

foreach name = ["add", "atan2", "divide", "maximum", "minimum", "multiply", "next_after",
                "polygamma", "power", "remainder", "shift_left", "shift_right_arithmetic",
                "shift_right_logical", "subtract"] in
  def : Broadcast<name, T>;
foreach name = ["and", "or", "xor"] in def : Broadcast<name, TensorOf<Bool # Int>>;
def : Broadcast<"zeta", Real>;
def : Broadcast<"complex", Real, TensorOf<Cplx>>;
def : Broadcast<"compare", T, Truth,
    (ins Direction:$comparison_direction, Maybe<Order>:$compare_type)>;
def : Fn<"broadcast_select", (ins Truth:$pred, T:$on_true, T:$on_false), T,
    "$pred `,` $on_true `,` $on_false attr-dict `:`"
    " `(` type($pred) `,` type($on_true) `,` type($on_false) `)` `->` type($result)",
    [Broadcasting]>;

def : Define<CHLO, "constant", (ins ElementsAttr:$value),
    (outs StaticShapeTensorOf<Elements>:$output), "attr-dict $value",
    [Pure, ConstantLike, AllTypesMatch<["value", "output"]>]>;
def : Fn<"constant_like", (ins AnyAttr:$value, T:$operand), T>;
def : Define<CHLO, "top_k", (ins T:$operand, I64Attr:$k, Maybe<BoolAttr>:$is_stable),
    (outs T:$values, T:$indices),
    "`(` $operand `,` `k` `=` $k (`,` `is_stable` `=` $is_stable^)? `)` attr-dict `:`"
    " type($operand) `->` `(` type($values) `,` type($indices) `)`", [Pure]>;
def : Fn<"ragged_dot",
    (ins T:$lhs, T:$rhs, RankedTensorOf<Int>:$group_sizes,
         RaggedNumbers:$ragged_dot_dimension_numbers,
         Maybe<TypedArrayAttrBase<Precision, "">>:$precision_config), T>;

let regions = (region SizedRegion<1>:$body), hasCustomAssemblyFormat = 1 in
def : Define<CHLO, "scan",
    (ins Variadic<T>:$inputs, Variadic<T>:$inits, Natural:$dimension, Maybe<I64Attr>:$scan_dim_size,
         Maybe<BoolAttr>:$is_reverse, Maybe<BoolAttr>:$is_associative),
    (outs Variadic<T>:$outputs, Variadic<T>:$carries), "",
    [AttrSizedOperandSegments, AttrSizedResultSegments, IsolatedFromAbove]>;
