func.func @f(%n: index, %x: f32, %t: tensor<8xf32>, %s: tensor<1xf32>) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  scf.forall (%i, %j) = (0, %n) to (8, %n) step (2, 1) {
    scf.forall.in_parallel {
    }
  }
  %filled = scf.forall (%i) in (8) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  } {mapping = [#gpu.thread<x>, #gpu.mask<3>]}
  return
}

// -----

func.func @f(%n: index) {
  scf.parallel (%i, %j) = (%n, %n) to (%n) step (%n, %n) {
//                                    ^^^^ count-mismatch: this lists 1 value, but the loop has 2 induction variables
  }
  return
}

// -----

func.func @f() {
  scf.parallel () = () to () step () {
//^^^^^^^^^^^^ count-mismatch: this needs at least one induction variable
  }
  return
}

// -----

func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
//                                       ^^^^^ invalid-operand: a step must be positive, but %zero is 0
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
//     ^^^^^^^^^^^^ count-mismatch: there are 0 reduced values, but the loop returns 1
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%n : index) {
//             ^^ type-mismatch: the reduced value is index, but the loop returns f32
    ^combine(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32)
//  ^^^^^^^^^^ count-mismatch: this reduces 1 value, but has 0 regions
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
//  ^^^^^^^^^^ count-mismatch: there is 1 block argument, but the reduction passes 2
    ^combine(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^combine(%a: f32, %b: f32):
      scf.reduce.return %n : index
//                      ^^ type-mismatch: the returned value is index, but the reduction is over f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
//  ^^^^^^^^^^ wrong-terminator: a reduction must end with scf.reduce.return, not
    ^combine(%a: f32, %b: f32):
      llvm.unreachable
    }
  }
  return
}

// -----

func.func @f() {
  scf.forall (%i, %j) in (4) {
//                       ^^^ count-mismatch: this lists 1 value, but the op has 2 loops
  }
  return
}

// -----

func.func @f() {
  scf.forall (%i, %j) = (0) to (4) step (1) {
//^^^^^^^^^^ count-mismatch: there are 2 block arguments, but the loop passes 1
  }
  return
}

// -----

func.func @f() {
  scf.forall (%i, %j) in (4, 4) {
//^^^^^^^^^^ count-mismatch: the mapping is for 1 loop, but this has 2
  } {mapping = [#gpu.thread<x>]}
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (4) {
//^^^^^^^^^^ invalid-attribute: the mapping has 2 masks, but may have one
  } {mapping = [#gpu.thread<x>, #gpu.mask<1>, #gpu.mask<3>]}
  return
}

// -----

func.func @f() {
  %0 = "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64>, staticUpperBound = array<i64>, staticStep = array<i64>}> ({
//     ^^^^^^^^^^^^ count-mismatch: there are 0 initial values, but the loop returns 1
    scf.forall.in_parallel {
    }
  }) : () -> tensor<4xf32>
  return
}

// -----

func.func @f(%n: index) {
  scf.forall (%i) in (4) {
    scf.forall.in_parallel {
//  ^^^^^^^^^^^^^^^^^^^^^^ invalid-region: only parallel inserts may stand here, but this holds arith.addi
      %0 = arith.addi %n, %n : index
    }
  }
  return
}

// -----

func.func @f(%t: tensor<8xf32>, %s: tensor<1xf32>) {
  %0 = scf.forall (%i) in (8) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %t[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
//                                         ^^ invalid-operand: %t is not one of the loop's shared outputs
    }
  }
  return
}

// -----

func.func @f() {
  scf.forall (%i, %j) in (4, 4) {
//^^^^^^^^^^ count-mismatch: the mapping is for 1 loop, but this has 2
  } {mapping = [#shop.aisle<x>]}
  return
}
