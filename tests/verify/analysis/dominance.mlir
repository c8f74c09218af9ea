%late_user = arith.addi %late, %late : i32
%late = arith.constant 1 : i32

func.func @blocks_in_any_order() -> i32 {
  cf.br ^defines
^uses:
  return %v : i32
^defines:
  %v = arith.constant 1 : i32
  cf.br ^uses
^unreachable:
  return %v : i32
}

// -----

func.func @f() -> i32 {
  %early = arith.addi %late, %early : i32
  //                  ^^^^^ use-before-definition: %late is used before it is defined
  //                         ^^^^^^ use-before-definition: %early is used before it is defined
  %late = arith.constant 1 : i32
  return %early : i32
}

// -----

func.func @f(%c: i1) -> i32 {
  cf.cond_br %c, ^side, ^join
^side:
  %v = arith.constant 1 : i32
  cf.br ^join
^join:
  return %v : i32
  //     ^^ use-before-definition: %v is used on a path that does not define it
}

// -----

func.func @f() -> i32 {
  %own = scf.execute_region -> i32 {
    scf.yield %own : i32
    //        ^^^^ use-before-definition: %own is used before it is defined
  }
  return %own : i32
}
