// What our definitions of StableHLO, CHLO, MHLO and Shardy share. No package ships those dialects'
// own files, so these are written from their specifications. Fields and directives have the
// names that the dialects give them, so that our hooks can also serve an imported table.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Namespace<string mnemonic> : Dialect {
  let name = mnemonic;
  let cppNamespace = "::mlir::" # mnemonic;
}

// In a format, `...` is the usual ending.
class Define<Dialect dialect, string mnemonic, dag takes, dag gives, string format,
             list<Trait> traits> : Op<dialect, mnemonic, traits> {
  let arguments = takes;
  let results = gives;
  let assemblyFormat = !subst("...", "attr-dict `:` functional-type(operands, results)", format);
}

// An attribute with a format, or with none if a hook reads it.
class Term<Dialect dialect, string name, string word, dag fields = (ins), string format = "">
    : AttrDef<dialect, name> {
  let mnemonic = word;
  let parameters = fields;
  let assemblyFormat = format;
  let hasCustomAssemblyFormat = !empty(format);
}

class Cases<Dialect dialect, string name, list<string> words>
    : I32Enum<name, "", !foreach(i, !range(words), I32EnumCase<words[i], i>)> {
  let cppNamespace = dialect.cppNamespace;
}

class Choice<Dialect dialect, string name, string word, list<string> words>
    : EnumAttr<dialect, Cases<dialect, name, words>, word> {
  let assemblyFormat = "$value";
}

defvar Directions = ["EQ", "NE", "GE", "GT", "LE", "LT"];
defvar Orders = ["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED"];
defvar Precisions = ["DEFAULT", "HIGH", "HIGHEST"];

def Anything : Type<CPred<"true">>;

// Elements

defvar Widths = [2, 4, 8, 16, 32, 64];
defvar Bool = [I1]<Type>;
defvar Signed = [SignlessIntOfWidths<Widths>]<Type>;
defvar Int = Signed # [UnsignedIntOfWidths<Widths>]<Type>;
defvar Float = [AnyFloat]<Type>;
defvar Cplx = [Type<CPred<"::llvm::isa<::mlir::ComplexType>($_self)">>]<Type>;
defvar Quant = [Type<CPred<"::llvm::isa<::mlir::quant::UniformQuantizedType>($_self)">>]<Type>;
defvar Elements = !listconcat(Bool, Int, Float, Cplx, Quant);

// Attributes

// An attribute that was written in another way before 2024.
class Aged<Attr today, Attr older> : Attr<Or<[today.predicate, older.predicate]>> {
  let storageType = today.storageType;
}
def Dims : Aged<DenseI64ArrayAttr, I64ElementsAttr>;
def Flags : Aged<DenseBoolArrayAttr, SignlessIntElementsAttr<1>>;
def Natural : ConfinedAttr<I64Attr, [IntNonNegative]>;
def Positive : ConfinedAttr<I64Attr, [IntPositive]>;
class Maybe<Attr attribute> : OptionalAttr<attribute>;

// A gather is read in all its spellings, of any age, since it can be lowered.
class Gather<Dialect dialect, Attr numbers> : Define<dialect, "gather",
    (ins AnyTensor:$operand, AnyTensor:$start_indices,
         Aged<numbers, DictionaryAttr>:$dimension_numbers,
         Aged<DenseI64ArrayAttr, AnyAttr>:$slice_sizes, Maybe<BoolAttr>:$indices_are_sorted),
    (outs AnyTensor:$result), "", [Pure]>;
