%0 = llvm.mlir.constant(3 : index) : i64
%1 = llvm.mlir.constant(1.5 : f8E5M2) : i8
%2 = llvm.mlir.constant("hé\00") : !llvm.array<4 x i8>
%3 = llvm.mlir.constant([1 : i32, 2.0 : f32]) : !llvm.struct<(i32, f32)>
%4 = llvm.mlir.constant(dense<1.0> : tensor<2x4xf32>) : !llvm.array<2 x vector<4xf32>>
%5 = llvm.mlir.constant(dense<7> : vector<[4]xi8>) : vector<[4]xi8>
%6 = llvm.mlir.constant([[[1 : i8], #llvm.zero]]) : !llvm.array<1 x array<2 x struct<(i8)>>>
%7 = llvm.mlir.zero : !llvm.target<"spirv.Event">

// -----

%0 = llvm.mlir.constant(1 : i32) : f32
//                      ^^^^^^^ type-mismatch: an integer cannot be f32

// -----

%0 = llvm.mlir.constant(1.0) : f32
//                      ^^^ type-mismatch: the value is f64, but the result is f32

// -----

%0 = llvm.mlir.constant(1.0 : f16) : i32
//                      ^^^^^^^^^ type-mismatch: the bits of f16 need i16, not i32

// -----

%0 = llvm.mlir.constant("abc") : !llvm.array<4 x i8>
//                      ^^^^^ type-mismatch: the string needs !llvm.array<3 x i8>

// -----

%0 = llvm.mlir.constant(1 : i32) : !llvm.struct<(i32)>
//                      ^^^^^^^ type-mismatch: a struct's value is a list such as `[1 : i32

// -----

%0 = llvm.mlir.constant([1 : i32]) : !llvm.struct<(i32, i32)>
//                      ^^^^^^^^^ type-mismatch: the list has 1 value, but the struct has 2

// -----

%0 = llvm.mlir.constant([1 : i64]) : !llvm.struct<(i32)>
//                      ^^^^^^^^^ type-mismatch: but the struct needs a signless i32

// -----

%0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<3xi8>
//                      ^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the value has 2 elements, but vector<3xi8> has 3

// -----

%0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<2xf32>
//                      ^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the elements are integers

// -----

%0 = llvm.mlir.constant(dense<1> : vector<1xi8>) : i8
//                      ^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: a list of elements needs a vector or an array

// -----

%0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>
//                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: a scalable vector's constant must have one value in every lane

// -----

%0 = llvm.mlir.constant([1, 2]) : !llvm.array<2 x i64>
//                      ^^^^^^ type-mismatch: an array of i64 is written with `dense<...>`

// -----

%0 = llvm.mlir.constant([[1, 2]]) : !llvm.array<1 x struct<(i64)>>
//                      ^^^^^^^^ type-mismatch: 2 : i64] has 2 values

// -----

%0 = llvm.mlir.constant(@name) : !llvm.ptr
//                      ^^^^^ type-mismatch: a constant is a number

// -----

%0 = llvm.mlir.zero : !llvm.target<"register">
//                    ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: !llvm.target<"register"> has no zero
