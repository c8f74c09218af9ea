gpu.module @kernels {
  gpu.func @k() workgroup(%shared: memref<4xf32, 3>) kernel {
    gpu.barrier memfence [#gpu.address_space<workgroup>] scope <subgroup>
    gpu.return
  }
}

func.func @launch(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n)
      threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) cooperative {
    gpu.terminator
  }
  return
}

func.func @tiles(%t: tensor<7xf32>, %tiles: tensor<?x?xf32>, %m: memref<8xf32>, %rows: memref<2x4xf32>, %n: index, %x: f32) {
  %packed = linalg.pack %t padding_value(%x : f32) outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%n] into %tiles {note} : tensor<7xf32> -> tensor<?x?xf32>
  linalg.pack %m inner_dims_pos = [0] inner_tiles = [4] into %rows : memref<8xf32> -> memref<2x4xf32>
  return
}

func.func @constants() {
  %rows = arith.constant dense<tensor<2x1xf32> : [[1.5 : f32], [0x7FC00001 : f32]]>
  %flags = arith.constant dense<vector<2xi1> : [true, 0 : i1]>
  %pair = arith.constant dense<tensor<1xcomplex<i8>> : [[1 : i8, -2 : i8]]>
  %empty = arith.constant dense<tensor<0xi64> : []>
  return
}
