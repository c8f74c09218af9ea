func.func @implicit(%c: i1) {
  scf.if %c {
  }
  "other.may_terminate"() : () -> ()
}

// -----

func.func @f() {
  %one = arith.constant 1 : i32
  //     ^^^^^^^^^^^^^^ missing-terminator: but it ends with arith.constant
}

// -----

func.func @f() {
  return
//^^^^^^ misplaced-terminator: ops follow it
  return
}

// -----

func.func @f() {
  cf.br ^empty
  ^empty:
//^^^^^^ missing-terminator: a block of func.func is empty
}

// -----

func.func @f(%c: i1) {
  scf.if %c {
    llvm.unreachable
  //^^^^^^^^^^^^^^^^ wrong-terminator: must end with scf.yield, not llvm.unreachable
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
    func.return
  //^^^^^^^^^^^ wrong-parent: must be directly inside func.func, not scf.execute_region
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  "linalg.generic"(%m) <{indexing_maps = [affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 0, 1>}> ({
  // error invalid-region: the body needs a block
  }) : (memref<f32>) -> ()
  return
}
