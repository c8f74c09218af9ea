func.func @f(%c: i1, %n: index, %x: f32) {
  scf.if %c {
  }
  scf.if %c {
  } else {
  }
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %x : f32
  } {cold}
  %1 = scf.index_switch %n -> f32
  case 2 {
    scf.yield %x : f32
  }
  default {
    scf.yield %0 : f32
  }
  %2 = scf.execute_region -> f32 no_inline {
    cf.br ^exit
  ^exit:
    scf.yield %1 : f32
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  %0 = scf.if %c -> f32 {
//     ^^^^^^ invalid-region: this has 1 result, so it needs an else that yields
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%c: i1, %x: f32) {
  %0 = scf.if %c -> f32 {
//     ^^^^^^ type-mismatch: the yielded value is i1, but scf.if returns f32
    scf.yield %x : f32
  } else {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.index_switch %n
//^^^^^^^^^^^^^^^^ invalid-attribute: case 1 is given twice
  case 1 {
    scf.yield
  }
  case 1 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.index_switch %n
//^^^^^^^^^^^^^^^^ missing-terminator: case 1 must end with scf.yield
  case 1 {
    %0 = arith.addi %n, %n : index
  }
  default {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.index_switch %n
//^^^^^^^^^^^^^^^^ missing-terminator: case 1 must end with scf.yield
  case 1 {
  }
  default {
  }
  return
}

// -----

func.func @f(%n: index) {
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({
//                                 ^^^^^^^^^^^^^ count-mismatch: this has 1 case, but 0 regions besides the default
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  %0 = scf.index_switch %n -> index
//     ^^^^^^^^^^^^^^^^ count-mismatch: there are 0 yielded values, but scf.index_switch returns 1
  case 1 {
    scf.yield
  }
  default {
    scf.yield %n : index
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
//^^^^^^^^^^^^^^^^^^ invalid-region: the region is empty, but needs at least one block
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
//^^^^^^^^^^^^^^^^^^ invalid-region: the region has 1 argument, but is passed none
  ^entry(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  %0 = scf.execute_region -> i32 {
//     ^^^^^^^^^^^^^^^^^^ type-mismatch: the yielded value is index, but scf.execute_region returns i32
    cf.br ^exit
  ^exit:
    scf.yield %n : index
  }
  return
}
