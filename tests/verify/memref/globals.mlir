memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}
memref.global @scratch : memref<2xf32, 3> = uninitialized
memref.global @external : memref<f32>
func.func @f() {
  %0 = memref.get_global @table : memref<2xi32>
  return
}

// -----

memref.global @g : memref<?xf32>
//                 ^^^^^^^^^^^^^ invalid-type: a global must have a static shape, but this is memref<?xf32>

// -----

memref.global @g : tensor<2xf32>
//                 ^^^^^^^^^^^^^ invalid-type: expected a ranked memref, but found tensor<2xf32>

// -----

memref.global @g : memref<2xf32> = [1.0, 2.0]
//                                 ^^^^^^^^^^ invalid-attribute: the initial value must be `uninitialized` or elements such as

// -----

"memref.global"() <{sym_name = "g", type = memref<2xf32>, initial_value = dense<1.0> : tensor<3xf32>}> : () -> ()
//                                                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^ type-mismatch: the initial value is tensor<3xf32>, but the global is

// -----

func.func @f() {
  %0 = memref.get_global @missing : memref<f32>
//                       ^^^^^^^^ undefined-symbol: @missing is not defined
  return
}

// -----

memref.global @g : memref<2xf32>
func.func @f() {
  %0 = memref.get_global @g : memref<3xf32>
//                            ^^^^^^^^^^^^^ type-mismatch: the result is memref<3xf32>, but @g is memref<2xf32>
  return
}
