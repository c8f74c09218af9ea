func.func @signless(%n: i32, %i: index) {
  %0 = affine.parallel (%j) = (0) to (4) reduce ("maxu") -> (i32) {
    affine.yield %n : i32
  }
  scf.parallel unsigned (%j) = (%i) to (%i) step (%i) {
  }
  return
}

// -----

func.func @signed(%n: si32) {
  %0 = affine.parallel (%j) = (0) to (4) reduce ("maxu") -> (si32) {
  //                                                         ^^^^ invalid-type: maxu needs an unsigned integer
    affine.yield %n : si32
  }
  return
}
