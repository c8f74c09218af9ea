gpu.module @kernels [#nvvm.target] attributes {note} {
  gpu.func @twice(%x: f32 {test.note}) -> f32 {
    %y = arith.addf %x, %x : f32
    gpu.return %y : f32
  }
  gpu.func @main(%n: index) workgroup(%shared: memref<32xf32, #gpu.address_space<workgroup>> {llvm.align = 16}) private(%own: memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
    %id = gpu.thread_id x upper_bound 32
    %x = memref.load %shared[%id] : memref<32xf32, #gpu.address_space<workgroup>>
    gpu.barrier
    gpu.printf "%f", %x : f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(f32) {
//            ^^^ syntax-error: names its arguments
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f() kernal {
//              ^^^^^^ unknown-keyword: did you mean kernel?
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) -> f32 kernel {
//         ^^ invalid-type: a kernel returns nothing
    gpu.return %x : f32
  }
}

// -----

gpu.module @m {
  gpu.func @f() {}
//^^^^^^^^ invalid-region: needs a body
}

// -----

gpu.module @m {
  gpu.func @f(%x: f32) -> i32 {
    gpu.return %x : f32
//             ^^ type-mismatch: @f returns i32
  }
}

// -----

gpu.module @m {
  gpu.func @f() workgroup(%w: f32) {
//^^^^^^^^ invalid-type: must be a ranked memref, not f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @f() private(%p: memref<1xf32, #gpu.address_space<global>>) {
//^^^^^^^^ memory-space-mismatch: private address space, not global
    gpu.return
  }
}

// -----

func.func private @f() attributes {gpu.known_grid_size = array<i32: 4, 4>}
//                                                       ^^^^^^^^^^^^^^^^ invalid-attribute: must be array<i32: X, Y, Z>
