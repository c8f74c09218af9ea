module attributes {a.b = [dense<1> : vector<[2]xi8>, dense<[[1, 255], [-128, 0x7F]]> : tensor<2x2xi8>]} {}
module attributes {a.b = [dense<> : tensor<0x3xf32>, dense<[[], []]> : tensor<2x0xf32>, dense<[true, 0]> : tensor<2xi1>]} {}
module attributes {a.b = [dense<[(1.0, 2.0)]> : tensor<1xcomplex<f32>>, dense<["a", "b>"]> : tensor<2x!llvm.ptr>]} {}
module attributes {a.b = [dense<"0x0000803F"> : tensor<9xf32>, dense<"0x0102"> : tensor<2xi4>]} {}
module attributes {a.b = [dense<"0xFF"> : tensor<90xi1>, dense<"0x0F01"> : tensor<9xi1>]} {}
module attributes {a.b = [sparse<> : tensor<4xi32>, sparse<[[0, 1], [1, 1]], [5, 6]> : tensor<2x2xi32>]} {}
module attributes {a.b = [sparse<[0, 3], 1.0> : tensor<4xf32>, dense_resource<__elided__> : tensor<4xf32>]} {}

// -----

module attributes {a.b = dense<[1, 2, 3]> : tensor<2xi32>} {}
//                             ^^^^^^^^^ shape-mismatch: the shape 3, but their type is tensor<2xi32>

// -----

module attributes {a.b = dense<[[1, 2], [3]]> : tensor<2x2xi32>} {}
//                                      ^^^ shape-mismatch: those before it

// -----

module attributes {a.b = dense<> : tensor<2xi32>} {}
//                             ^ shape-mismatch: no elements are given

// -----

module attributes {a.b = dense<[1, 256, 3]> : tensor<3xi8>} {}
//                                 ^^^ out-of-bounds: 256 does not fit in i8

// -----

module attributes {a.b = dense<[1.0, 2, 3.0]> : tensor<3xf32>} {}
//                                   ^ type-mismatch: needs a decimal point

// -----

module attributes {a.b = dense<true> : tensor<3xi8>} {}
//                             ^^^^ type-mismatch: true is an i1, not i8

// -----

module attributes {a.b = dense<1.0> : tensor<3xcomplex<f32>>} {}
//                             ^^^ syntax-error: expected `(`

// -----

module attributes {a.b = dense<1> : i32} {}
//                                  ^^^ invalid-type: a shaped type

// -----

module attributes {a.b = dense<1> : tensor<?xi32>} {}
//                                  ^^^^^^^^^^^^^ invalid-type: a static shape

// -----

module attributes {a.b = dense<"0x010203"> : tensor<2xi16>} {}
//                             ^^^^^^^^^^ shape-mismatch: 3 bytes, but tensor<2xi16> needs 4

// -----

module attributes {a.b = dense<"0x010"> : tensor<2xi8>} {}
//                             ^^^^^^^ invalid-attribute: an odd number

// -----

module attributes {a.b = dense<"12"> : tensor<2xi8>} {}
//                             ^^^^ invalid-attribute: hexadecimal digits after 0x

// -----

module attributes {a.b = sparse<[[0, 2]], [1]> : tensor<2x2xi32>} {}
//                              ^^^^^^^^ out-of-bounds: the coordinate 2

// -----

module attributes {a.b = sparse<[0, 1], [1, 2]> : tensor<2x2xi32>} {}
//                              ^^^^^^ shape-mismatch: needs 2 coordinates

// -----

module attributes {a.b = sparse<[[0, 1]], [1, 2]> : tensor<2x2xi32>} {}
//                                        ^^^^^^ shape-mismatch: the shape 2
