func.func @valid(%t: tensor<4xf32>, %a: memref<4xbf16>, %b: memref<4xf16>) {
  %e = bufferization.alloc_tensor() <{memory_space = 1}> : tensor<4xf32>
  %0 = linalg.elementwise <add> ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  linalg.copy ins(%a : memref<4xbf16>) outs(%b : memref<4xf16>)
  return
}

// -----

func.func @removed(%m: memref<4xf32>) {
  linalg.exp ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
//^^^^^^^^^^ unknown-op: linalg.exp was removed in LLVM's main branch
  return
}

// -----

func.func @no_conversion(%a: memref<4xindex>, %b: memref<4xf16>) {
  linalg.copy ins(%a : memref<4xindex>) outs(%b : memref<4xf16>)
  //              ^^ invalid-cast: index cannot be converted to the output's f16
  return
}
