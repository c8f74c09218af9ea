// Shardy.

include "hlo.td"

def SDY : Namespace<"sdy">;

def Mesh : Term<SDY, "Mesh", "mesh">;
def Sharding : Term<SDY, "TensorSharding", "sharding">;
def Shardings : Term<SDY, "TensorShardingPerValue", "sharding_per_value">;
def ManualAxes : Term<SDY, "ManualAxes", "manual_axes">;
def Axes : Term<SDY, "AxisRefList", "axis_ref_list">;
def AxesPerDimension : Term<SDY, "ListOfAxisRefLists", "list_of_axis_ref_lists">;
def Moves : Term<SDY, "AllToAllParamList", "all_to_all_param_list">;
foreach word = ["all_to_all_param", "axis_ref", "axis_to_propagation_details", "dim_mapping",
                "dimension_sharding", "edge_value_ref", "mesh_axis", "op_sharding_rule",
                "propagation_edges", "propagation_one_step", "sub_axis_info", "tensor_mapping"] in
  def : Term<SDY, word, word>;

class Keyword<string name, list<string> words>
    : I32EnumAttr<name, "", !foreach(i, !range(words), I32EnumAttrCase<words[i], i>)> {
  let cppNamespace = SDY.cppNamespace;
}
def Flow : Keyword<"PropagationDirection", ["NONE", "FORWARD", "BACKWARD", "BOTH"]>;
def Reduction : Keyword<"ReductionOp", ["sum", "max", "min"]>;

class Fn<string name, dag takes, dag gives, string format, list<Trait> traits = []>
    : Define<SDY, name, takes, gives, format, traits>;
// Its result is its operand, laid out on the devices in another way.
class Relay<string name, string operand, Type type, dag more, string format,
            list<Trait> traits = []>
    : Fn<name, !con(!dag(ins, [type], [operand]), more), (outs type:$result),
         format # " attr-dict `:` type($result)",
         traits # [AllTypesMatch<[operand, "result"]>]<Trait>>;
class Collective<string name, dag more, string format>
    : Relay<name, "tensor", AnyShaped, !con(more, (ins Sharding:$out_sharding)),
            format # " $tensor `out_sharding` `` `=` `` $out_sharding",
            [NativeOpTrait<"CollectiveOpInterface">]>;

// StableHLO alone reads an sdy.mesh that has only a stablehlo.mesh attribute.
def : Fn<"mesh", (ins SymbolNameAttr:$sym_name, Maybe<Mesh>:$mesh), (outs),
    "$sym_name (`=` $mesh^)? attr-dict", [Symbol]>;
foreach name = ["sharding_constraint", "reshard"] in
  def : Relay<name, "input", Anything, (ins Sharding:$sharding), "$input $sharding">;
def : Relay<"data_flow_edge", "input", AnyShaped, (ins Maybe<Sharding>:$sharding),
    "$input (`sharding` `` `=` `` $sharding^)?">;
def : Relay<"func_data_flow_edge", "operand", AnyShaped, (ins), "$operand">;
def : Relay<"propagation_barrier", "input", AnyRankedTensor, (ins Flow:$allowed_direction),
    "$input `allowed_direction` `` `=` `` $allowed_direction">;
def : Fn<"sharding_group", (ins AnyRankedTensor:$input, I64Attr:$group_id), (outs),
    "$input `group_id` `` `=` `` $group_id attr-dict `:` type($input)">;
def : Fn<"constant", (ins ElementsAttr:$value), (outs AnyStaticShapeTensor:$output),
    "attr-dict $value", [Pure, AllTypesMatch<["value", "output"]>]>;
def : Fn<"return", (ins Variadic<Anything>:$results), (outs),
    "attr-dict ($results^ `:` type($results))?", [Pure, Terminator]>;

defvar Reducing = (ins Maybe<Reduction>:$reduction_op);
def : Collective<"all_gather", (ins AxesPerDimension:$gathering_axes), "$gathering_axes">;
def : Collective<"all_slice", (ins AxesPerDimension:$slicing_axes), "$slicing_axes">;
def : Collective<"all_to_all", (ins Moves:$params), "$params">;
def : Collective<"collective_permute", (ins), "">;
def : Collective<"all_reduce", !con((ins Axes:$reduction_axes), Reducing),
    "($reduction_op^)? $reduction_axes">;
def : Collective<"reduce_scatter", !con((ins AxesPerDimension:$reduce_scatter_axes), Reducing),
    "($reduction_op^)? $reduce_scatter_axes">;
def : Collective<"replicated_to_unreduced", (ins Axes:$axes), "$axes">;
def : Collective<"sharded_to_unreduced", (ins AxesPerDimension:$axes), "$axes">;

class Listed<string name> {
  string format = " `" # name # "` `` `=` ``"
                  " custom<StrippedTensorShardingPerValueAttr>($" # name # ")";
}
let regions = (region SizedRegion<1>:$body) in {
  def : Fn<"manual_computation",
      (ins Variadic<Anything>:$tensors, Shardings:$in_shardings, Shardings:$out_shardings,
           ManualAxes:$manual_axes), (outs Variadic<Anything>:$results),
      "`(` $tensors `)`" # Listed<"in_shardings">.format # Listed<"out_shardings">.format
      # " `manual_axes` `` `=` `` $manual_axes"
      " custom<SingleBlockRegionNoBlockId>($body) ...", [IsolatedFromAbove]>;
  def : Fn<"named_computation",
      (ins StrAttr:$name, Variadic<Anything>:$operands, Maybe<Shardings>:$in_shardings,
           Maybe<Shardings>:$out_shardings), (outs Variadic<Anything>:$results),
      "`<` $name `>` `` `(` $operands `)` (" # Listed<"in_shardings">.format # "^)? ("
      # Listed<"out_shardings">.format # "^)?"
      " custom<SingleBlockRegionNoBlockId>($body) ...", [IsolatedFromAbove]>;
}
