func.func @f(%n: index, %m: memref<4xf32>) {
  %0 = memref.alloc(%n)[%n, %n] : memref<?x4xf32, strided<[?, 1], offset: ?>>
  %1 = memref.alloca()[%n] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %2 = memref.realloc %m(%n) : memref<4xf32> to memref<?xf32>
  %3 = memref.assume_alignment %m, 16 : memref<4xf32>
  %4:2 = memref.distinct_objects %m, %2 : memref<4xf32>, memref<?xf32>
  memref.alloca_scope {
  }
  %5 = memref.alloca_scope -> index {
    memref.alloca_scope.return %n : index
  }
  return
}

// -----

func.func @f() {
  %0 = memref.alloc() : memref<?xf32>
//                      ^^^^^^^^^^^^^ count-mismatch: memref<?xf32> has 1 dynamic size, but this gives 0
  return
}

// -----

func.func @f(%n: index) {
  %0 = memref.alloc(%n) : memref<4xf32>
//                  ^^ count-mismatch: memref<4xf32> has 0 dynamic sizes, but this gives 1
  return
}

// -----

func.func @f() {
  %0 = memref.alloc() : memref<4xf32, strided<[1], offset: ?>>
//                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: the layout of memref<4xf32, strided<[1], offset: ?>> has 1
  return
}

// -----

%0 = memref.alloca() : memref<4xf32>
//   ^^^^^^^^^^^^^ wrong-parent: memref.alloca must be within an op that frees it, such as a

// -----

func.func @f(%m: memref<4xf32, strided<[2]>>) {
  %0 = memref.realloc %m : memref<4xf32, strided<[2]>> to memref<8xf32>
//                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-layout: the source must have the identity layout, but has strided<[2]>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf32, 3>
//                                          ^^^^^^^^^^^^^^^^ memory-space-mismatch: the result is in memory space 3 : i64, but the source is in the
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.realloc %m : memref<4xf32> to memref<8xi32>
//                                          ^^^^^^^^^^^^^ element-type-mismatch: the result has i32 elements, but the source has f32
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = memref.assume_alignment %m, 12 : memref<4xf32>
//                                 ^^ invalid-attribute: the alignment must be a power of two, but is 12
  return
}

// -----

func.func @f() {
  "memref.distinct_objects"() : () -> ()
//^^^^^^^^^^^^^^^^^^^^^^^^^ count-mismatch: this needs at least one memref
  return
}

// -----

func.func @f(%n: index) {
  %0 = memref.alloca_scope -> i32 {
//     ^^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is index, but memref.alloca_scope returns i32
    memref.alloca_scope.return %n : index
  }
  return
}
