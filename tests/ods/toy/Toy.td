include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
}

def Toy_BoxType : TypeDef<Toy_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins AnyFloat:$contents);
  let assemblyFormat = "`<` $contents `>`";
}

def Toy_Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"Fast", 0, "fast">,
                                        I32EnumAttrCase<"Safe", 1, "safe">]> {
  let cppNamespace = "::toy";
}

def Toy_ScaleOp : Op<Toy_Dialect, "scale", [AllTypesMatch<["input", "output"]>]> {
  let summary = "Multiplies a vector";
  let description = [{
    Every element is multiplied by the factor.
  }];
  let arguments = (ins VectorOfRankAndType<[1, 2], [F32]>:$input, Index:$count,
                       ConfinedAttr<I32Attr, [IntMinValue<2>]>:$factor,
                       DefaultValuedAttr<Toy_Mode, "Mode::Safe">:$mode);
  let results = (outs AnyType:$output);
  let assemblyFormat = "$input `,` $count `by` $factor (`mode` $mode^)? attr-dict `:` type($input)";
}

def Toy_OpenOp : Op<Toy_Dialect, "open", [
    TypesMatchWith<"", "box", "contents", "::llvm::cast<BoxType>($_self).getContents()">]> {
  let arguments = (ins Toy_BoxType:$box);
  let results = (outs AnyType:$contents);
  let assemblyFormat = "$box attr-dict `:` type($box)";
}

def Toy_CheckOp : Op<Toy_Dialect, "check", [HasParent<"::mlir::func::FuncOp">]> {
  let arguments = (ins Type<CPred<"::toy::weigh($_self, 3) > limit()">>:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def Toy_GridType : TypeDef<Toy_Dialect, "Grid", [ShapedTypeInterface]> {
  let mnemonic = "grid";
}

def Toy_FlattenOp : Op<Toy_Dialect, "flatten", [SameOperandsAndResultShape,
    PredOpTrait<"", CPred<"$from.getType().isSignlessInteger($to.getType().getRank(1))">>]> {
  let arguments = (ins AnyShaped:$from);
  let results = (outs AnyTensor:$to);
}

def Toy_SketchOp : Op<Toy_Dialect, "sketch"> {
  let arguments = (ins I32:$value);
  let assemblyFormat = "custom<Sketch>($value) attr-dict";
}
