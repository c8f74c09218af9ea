!pair = !llvm.struct<"pair", (i32, i32)>
llvm.func @aliased(!pair)
llvm.func @nested(!llvm.array<2 x struct<"pair", (i32, i32)>>)
func.func private @other_dialect(!spirv.struct<pair, (f32)>)
func.func private @unnamed(!llvm.struct<(i8)>, !llvm.struct<(i16)>)

// -----

llvm.func @first(!llvm.struct<"pair", (i32, i32)>)
%wider = llvm.mlir.poison : !llvm.struct<"pair", (i64, i32)>
//                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: the struct pair is already defined with another body
%again = llvm.mlir.poison : !llvm.struct<"pair", (i64, i32)>

// -----

llvm.func @first(!llvm.struct<"hidden", opaque>)
llvm.func @second(!llvm.array<2 x struct<"hidden", (i8)>>)
// error invalid-type: the struct hidden is already defined

// -----

func.func private @first(!spirv.struct<point, (f32)>)
func.func private @second(!spirv.struct<point, (f32, f32)>)
// error invalid-type: the struct point is already defined
