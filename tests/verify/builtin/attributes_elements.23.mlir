!row = tensor<2xi64>
#one = 1 : i8
"my.op"() {value = dense<tensor<2xi32> : 10 : i32>} : () -> ()
"my.op"() {value = dense<!row : [1, 2]>} : () -> ()
"my.op"() {value = dense<vector<2x1xi8> : [[#one], [2 : i8]]>} : () -> ()
"my.op"() {value = dense<tensor<0xf32> : []>} : () -> ()
"my.op"() {value = dense<tensor<1xcomplex<f32>> : [[1.0 : f32, 2.0 : f32]]>} : () -> ()
"my.op"() {value = dense<"0x010001"> : tensor<3xi1>} : () -> ()

// -----

"my.op"() {value = dense<tensor<2xi32> : 10>} : () -> ()
//                                       ^^ element-type-mismatch: this is 10 : i64, but the elements are i32

// -----

"my.op"() {value = dense<tensor<2xi64> : [1, 2, 3]>} : () -> ()
//                                       ^^^^^^^^^ shape-mismatch: this lists 3 items, but its dimension has 2

// -----

"my.op"() {value = dense<tensor<i64> : [1]>} : () -> ()
//                                     ^ shape-mismatch: tensor<i64> holds one element, not a list

// -----

"my.op"() {value = dense<tensor<?xi64> : 1>} : () -> ()
//                       ^^^^^^^^^^^^^ invalid-type: elements need a static shape, but this is tensor<?xi64>

// -----

"my.op"() {value = dense<tensor<2xvector<2xi64>> : 1>} : () -> ()
//                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: vector<2xi64> has no form in bytes, so it cannot be a dense element

// -----

"my.op"() {value = dense<"0x0501"> : tensor<9xi1>} : () -> ()
//                       ^^^^^^^^ shape-mismatch: the data has 2 bytes, but tensor<9xi1> needs 9

// -----

"my.op"() {value = #.name} : () -> ()
//                 ^^^^^^ syntax-error: expected a name after `#`
