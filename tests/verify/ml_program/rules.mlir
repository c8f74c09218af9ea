ml_program.global private mutable @state : tensor<?xi32>
ml_program.global public @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.func @f(%x: tensor<?xi32>) -> tensor<4xf32> {
  ml_program.global_store @state = %x : tensor<?xi32>
  %0 = ml_program.global_load_const @weights : tensor<4xf32>
  ml_program.return %0 : tensor<4xf32>
}

// -----

ml_program.global private mutable @state(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.subgraph @g() -> tensor<?xi32> {
  %0, %t = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<?xi32>
  %u = ml_program.global_store_graph @state = %0 ordering(%t -> !ml_program.token) : tensor<?xi32>
  ml_program.output %0 : tensor<?xi32>
}

// -----

ml_program.global private @state : tensor<?xi32>
// error missing-attribute: a global that is not mutable needs a value
ml_program.global public @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.func @f(%x: tensor<?xi32>) -> tensor<4xf32> {
  ml_program.global_store @state = %x : tensor<?xi32>
  %0 = ml_program.global_load_const @weights : tensor<4xf32>
  ml_program.return %0 : tensor<4xf32>
}

// -----

ml_program.global private mutable @state : tensor<?xi32>
ml_program.global public mutable @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.func @f(%x: tensor<?xi32>) -> tensor<4xf32> {
  ml_program.global_store @state = %x : tensor<?xi32>
  %0 = ml_program.global_load_const @weights : tensor<4xf32>
//                                  ^^^^^^^^ invalid-symbol: ml_program.global_load_const cannot use @weights, which is mutable
  ml_program.return %0 : tensor<4xf32>
}

// -----

ml_program.global private mutable @state : tensor<?xi32>
ml_program.global  @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
//                 ^^^^^^^^ syntax-error: expected `public`, `private` or `nested`, but found `@weights`
ml_program.func @f(%x: tensor<?xi32>) -> tensor<4xf32> {
  ml_program.global_store @state = %x : tensor<?xi32>
  %0 = ml_program.global_load_const @weights : tensor<4xf32>
  ml_program.return %0 : tensor<4xf32>
}

// -----

ml_program.global private mutable @state : tensor<2xi32>
ml_program.global public @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.func @f(%x: tensor<?xi32>) -> tensor<4xf32> {
  ml_program.global_store @state = %x : tensor<?xi32>
//                                 ^^ type-mismatch: this is tensor<?xi32>, but @state holds tensor<2xi32>
  %0 = ml_program.global_load_const @weights : tensor<4xf32>
  ml_program.return %0 : tensor<4xf32>
}

// -----

ml_program.global private mutable @state : tensor<?xi32>
ml_program.global public @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.func @f(%x: tensor<?xi32>) -> tensor<4xf32> {
  ml_program.global_store @other = %x : tensor<?xi32>
//                        ^^^^^^ undefined-symbol: @other is not defined
  %0 = ml_program.global_load_const @weights : tensor<4xf32>
  ml_program.return %0 : tensor<4xf32>
}

// -----

ml_program.global private mutable @state : tensor<?xi32>
ml_program.global public @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.func @f(%x: tensor<?xi32>) -> tensor<5xf32> {
  ml_program.global_store @state = %x : tensor<?xi32>
  %0 = ml_program.global_load_const @weights : tensor<4xf32>
  ml_program.return %0 : tensor<4xf32>
//                  ^^ type-mismatch: the returned value is tensor<4xf32>, but @f returns tensor<5xf32>
}

// -----

ml_program.global private @state(dense<4> : tensor<4xi32>) : tensor<?xi32>
ml_program.subgraph @g() -> tensor<?xi32> {
  %0, %t = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : tensor<?xi32>
  %u = ml_program.global_store_graph @state = %0 ordering(%t -> !ml_program.token) : tensor<?xi32>
//                                   ^^^^^^ invalid-symbol: ml_program.global_store_graph cannot use @state, which is not mutable
  ml_program.output %0 : tensor<?xi32>
}
