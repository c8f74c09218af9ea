func.func private @f(!emitc.array<i32>)
//                   ^^^^^^^^^^^^^^^^^ invalid-type: an array needs at least one dimension

// -----

func.func private @f(!emitc.array<2xi4>)
//                   ^^^^^^^^^^^^^^^^^^ invalid-type: C has no array of i4

// -----

func.func private @f(!emitc.lvalue<!emitc.array<2x3xi32>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: C has no assignable variable of !emitc.array<2x3xi32>

// -----

func.func private @f(!emitc.ptr<!emitc.lvalue<i32>>)
//                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: point to i32, not to its lvalue

// -----

func.func private @f(!emitc.opaque<"int*">)
//                   ^^^^^^^^^^^^^^^^^^^^^ invalid-type: `int*` is a pointer, so write it with !emitc.ptr

// -----

func.func @f() {
  %a = emitc.literal "M" : i4
//                         ^^ invalid-type: the result must be a supported emit ctype type for emitc, but is i4
  return
}

// -----

func.func @f() {
  %a = emitc.call_opaque "f"() : () -> tensor<?xf32>
//                                     ^^^^^^^^^^^^^ invalid-type: the result must be a supported emit ctype type for emitc, but is tensor<?xf32>
  return
}
