func.func @buffers(%n: index, %host: memref<8xf32>) {
  %device, %ready = gpu.alloc async (%n) : memref<?xf32, 1>
  %copied = gpu.memcpy async [%ready] %device, %host : memref<?xf32, 1>, memref<8xf32>
  gpu.dealloc [%copied] %device : memref<?xf32, 1>
  %spread = gpu.alloc host_shared ()[%n] : memref<8xf32, strided<[?]>>
  %shared = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f() {
  %m = gpu.alloc () : memref<?xf32>
  // error count-mismatch: dynamic
  return
}

// -----

func.func @f(%n: index) {
  %m = gpu.alloc ()[%n] : memref<8xf32>
  // error count-mismatch: symbol
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf16>) {
  gpu.memcpy %a, %b : memref<8xf32>, memref<8xf16>
//                                   ^^^^^^^^^^^^^ element-type-mismatch: copies f16 elements
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<4xf32>) {
  gpu.memcpy %a, %b : memref<8xf32>, memref<4xf32>
//                                   ^^^^^^^^^^^^^ shape-mismatch: a shape of 4
  return
}

// -----

func.func @f() {
  %m = gpu.dynamic_shared_memory : memref<?xi8>
//                                 ^^^^^^^^^^^^ invalid-type: #gpu.address_space<workgroup>
  return
}
