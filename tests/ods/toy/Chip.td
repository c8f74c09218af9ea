// A dialect that leaves much to C++: classes with no definition here, directives and interfaces.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def Chip_Dialect : Dialect {
  let name = "chip";
  let cppNamespace = "::acme::chip";
}

def Chip_Bits : Type<CPred<"::llvm::isa<::acme::chip::BitsType>($_self)">>;
def Chip_Tag : Attr<CPred<"::llvm::isa<::acme::chip::TagAttr>($_self)">>;
def Chip_Sized : TypeInterface<"Sized"> { let cppNamespace = "::acme::chip"; }

def Chip_Text : TypeDef<Chip_Dialect, "Text"> { let mnemonic = "text"; }
def Chip_Ref : TypeDef<Chip_Dialect, "Ref"> {
  let mnemonic = "ref";
  let parameters = (ins "::acme::chip::BitsType":$target);
  let assemblyFormat = "`<` $target `>`";
}
def Chip_Integer : AttrDef<Chip_Dialect, "Integer"> {
  let mnemonic = "integer";
  let parameters = (ins "::mlir::IntegerAttr":$value);
  let assemblyFormat = "`<` $value `>`";
}

def Chip_NotOp : Op<Chip_Dialect, "not", [AllTypesMatch<["input", "result"]>]> {
  let arguments = (ins Chip_Bits:$input);
  let results = (outs Chip_Bits:$result);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}
def Chip_SayOp : Op<Chip_Dialect, "say"> {
  let arguments = (ins Chip_Text:$text, DefaultValuedAttr<Chip_Integer, "loudness()">:$volume);
  let assemblyFormat = "$volume $text attr-dict `:` type($text)";
}
def Chip_TagOp : Op<Chip_Dialect, "tag"> {
  let arguments = (ins Chip_Tag:$tag, I32Attr:$count);
  let assemblyFormat = "$tag `,` $count attr-dict";
}
def Chip_SizeOp : Op<Chip_Dialect, "size"> {
  let arguments = (ins Chip_Sized:$input);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}
def Chip_CopyOp : Op<Chip_Dialect, "copy"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let assemblyFormat = "`{` custom<Lines>($inputs, type($inputs)) `}` attr-dict";
}
def Chip_MatchOp : Op<Chip_Dialect, "match", [NoTerminator]> {
  let arguments = (ins AnyType:$input);
  let regions = (region VariadicRegion<AnyRegion>:$cases);
  let hasCustomAssemblyFormat = 1;
}
