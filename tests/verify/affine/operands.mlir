func.func @f(%n: index, %m: memref<?xindex>) {
  %top = memref.load %m[%n] : memref<?xindex>
  affine.for %i = 0 to %top {
    %zero = arith.constant 0 : index
    %two = arith.constant 2 : index
    %half = arith.divsi %n, %two : index
    %sum = arith.addi %half, %top : index
    %size = memref.dim %m, %zero : memref<?xindex>
    %local = memref.alloc(%sum) : memref<?xf32>
    %length = memref.dim %local, %zero : memref<?xf32>
    %next = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%size]
    %part:2 = affine.delinearize_index %next into (4) : index, index
    affine.for %j = affine_map<(d0) -> (d0)>(%part#1) to %length {
    }
  }
  scf.for %i = %n to %n step %n {
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>) {
  scf.for %i = %n to %n step %n {
    %0 = affine.load %m[%i] : memref<8xf32>
//                      ^^ invalid-affine-operand: %i cannot be an affine dimension, which is a symbol, an affine
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to %i {
//                       ^^ invalid-affine-operand: %i cannot be an affine symbol, which is a constant, a value
    }
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %twice = arith.addi %i, %i : index
    %0 = affine.load %m[%twice] : memref<8xf32>
//                      ^^^^^^ invalid-affine-operand: %twice cannot be an affine dimension, which is a symbol, an
  }
  return
}

// -----

func.func @f(%k: i32, %m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %n = arith.index_cast %k : i32 to index
    affine.prefetch %m[%n], read, locality<0>, data : memref<8xf32>
//                     ^^ invalid-affine-operand: %n cannot be an affine dimension, which is a symbol, an affine
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 8 {
    %ratio = arith.divui %n, %n : index
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%ratio] {
//                                             ^^^^^^ invalid-affine-operand: %ratio cannot be an affine symbol, which is a constant, a value
    }
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    %zero = arith.constant 0 : index
    %local = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %local, %zero : memref<?xf32>
    affine.parallel (%j) = (0) to (%size) {
//                                 ^^^^^ invalid-affine-operand: %size cannot be an affine dimension, which is a symbol, an
    }
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
//                                                 ^^ invalid-affine-operand: %i varies with an affine loop, so it is a dimension, not a
  }
  return
}
