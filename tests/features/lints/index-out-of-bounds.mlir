func.func @f(%m: memref<4x?xf32>, %t: tensor<2xf32>, %x: f32) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %minus = arith.constant -1 : index
  %0 = memref.load %m[%c3, %c4] : memref<4x?xf32>
  %1 = memref.load %m[%c4, %c3] : memref<4x?xf32>
  //                  ^^^ index-out-of-bounds: index 4 is outside dimension 0, whose size is 4
  memref.store %x, %m[%c3, %minus] : memref<4x?xf32>
  //                       ^^^^^^ index-out-of-bounds: index -1 is outside dimension 1
  %2 = tensor.insert %x into %t[%c3] : tensor<2xf32>
  //                            ^^^ index-out-of-bounds: whose size is 2
  return
}
