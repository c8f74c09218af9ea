func.func @f(%a: memref<8xf32>, %b: memref<2xf32>, %c: !mpi.comm) {
  mpi.reduce_scatter_block(%a, %b, MPI_SUM, %c) : memref<8xf32>, memref<2xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<2xi32>, %c: !mpi.comm) {
  mpi.reduce_scatter_block(%a, %b, MPI_SUM, %c) : memref<8xf32>, memref<2xi32>
//                             ^^ element-type-mismatch: this receives i32 elements, but f32 elements are sent
  return
}
