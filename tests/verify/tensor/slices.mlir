func.func @slices(%t: tensor<4x8xf32>, %i: index) {
  %a = tensor.extract_slice %t[%i, 0] [1, 4] [1, 2] : tensor<4x8xf32> to tensor<4xf32>
  %b = tensor.extract_slice %t[2, 0] [2, %i] [1, 1] : tensor<4x8xf32> to tensor<2x?xf32>
  %c = tensor.insert_slice %a into %t[0, 7] [4, 1] [1, 1] : tensor<4xf32> into tensor<4x8xf32>
  %d = scf.forall (%row) in (4) shared_outs(%out = %t) -> tensor<4x8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %out[%row, 4] [1, 4] [1, 1] : tensor<4xf32> into tensor<4x8xf32>
    }
  }
  return
}

// -----

func.func @wrong_size(%t: tensor<8xf32>) {
  %x = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<2xf32>
  //                              ^^^ shape-mismatch: the sizes give a slice of 4, but its type is tensor<2xf32>
  return
}

// -----

func.func @overrun(%t: tensor<8xf32>, %part: tensor<4xf32>) {
  %x = tensor.insert_slice %part into %t[6] [4] [1] : tensor<4xf32> into tensor<8xf32>
  //                                         ^ out-of-bounds: the slice reaches index 9 of dimension 0, whose size is 8
  return
}

// -----

func.func @not_in_parallel(%t: tensor<8xf32>, %part: tensor<4xf32>) {
  tensor.parallel_insert_slice %part into %t[0] [4] [1] : tensor<4xf32> into tensor<8xf32>
  // error wrong-parent: this belongs in scf.forall.in_parallel, not in func.func
  return
}
