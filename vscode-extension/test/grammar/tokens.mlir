// SYNTAX TEST "source.mlir.analyzer"
  #map = affine_map<(d0) -> (d0 floordiv 4)>
//^^^^ variable.other.constant.attribute.mlir
//       ^^^^^^^^^^ support.function.attribute.mlir
//                       ^^ keyword.operator.mlir
//                    ^^ - constant.numeric.mlir
//                              ^^^^^^^^ keyword.control.mlir
  module attributes {gpu.container_module, dlti.spec = true} {
//^^^^^^ keyword.control.mlir
//                                         ^^^^^^^^^ variable.other.property.mlir
//                                                     ^^^^ constant.language.mlir
  func.func private @"a b"(%x.y: memref<?x16xbf16>, %0: vector<[4]xf8E4M3FN>)
//^^^^^^^^^ entity.name.function.operation.mlir
//          ^^^^^^^ storage.modifier.mlir
//                  ^^^^^^ entity.name.function.symbol.mlir
//                         ^^^^ variable.other.value.mlir
//                               ^^^^^^ entity.name.type.mlir
//                                      ^ constant.numeric.dimension.mlir
//                                           ^^^^ entity.name.type.mlir
//                                                              ^ constant.numeric.dimension.mlir
//                                                                 ^^^^^^^^ entity.name.type.mlir
  ^bb1(%t: tensor<0xf32>, %u: tensor<2x!t>, %v: tensor<*xindex>):
//^^^^ entity.name.label.mlir
//                ^ constant.numeric.dimension.mlir
//                  ^^^ entity.name.type.mlir
//                                     ^^ entity.name.type.mlir
//                                                       ^^^^^ entity.name.type.mlir
  %r = xegpu.load_nd %d#1 <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x16xf16>
//     ^^^^^^^^^^^^^ entity.name.function.operation.mlir
//                   ^^^^ variable.other.value.mlir
//                          ^^^^^^^ variable.other.property.mlir
//                                    ^^^^^^^^^^^^^^^^^ variable.other.constant.attribute.mlir
//                                                                  ^^^^^^^^^^^^^^^^^^ entity.name.type.mlir
//                                                                                     ^ constant.numeric.dimension.mlir
//                                                                                          ^^^ entity.name.type.mlir
  vector.print %r : i1
//^^^^^^^^^^^^ entity.name.function.operation.mlir
//                  ^^ entity.name.type.mlir
  %s = "my.op"() {a = "x\n // y", b = 1.5e-3, c = 0x7FC0} : () -> si8 // expected-error {{no}}
//     ^^^^^^^ entity.name.function.operation.mlir
//                      ^^ constant.character.escape.mlir
//                         ^^^^ string.quoted.double.mlir
//                                    ^^^^^^ constant.numeric.mlir
//                                                ^^^^^^ constant.numeric.mlir
//                                                                ^^^ entity.name.type.mlir
//                                                                       ^^^^^^^^^^^^^^ comment.line.double-slash.mlir keyword.other.directive.mlir
  my.op "never closed
//       ^^^^^ string.quoted.double.mlir
  return // CHECK-NEXT: %gone
//^^^^^^ keyword.control.mlir - string.quoted.double.mlir
//          ^^^^^^^^^^^ keyword.other.directive.mlir
//                      ^^^^^ - variable.other.value.mlir
  // GPU-NEXT: %[[SUM:[a-z]+]] = {{.*}} [[#N+1]] text
//   ^^^^^^^^^ keyword.other.directive.mlir
//                ^^^ variable.other.capture.mlir
//                    ^^^^^^ string.regexp.mlir
//                               ^^^^^^ string.regexp.mlir
//                                         ^ variable.other.capture.mlir
//                                               ^^^^ - string.regexp.mlir
  // CHECK{LITERAL}: [[A]]
//   ^^^^^^^^^^^^^^^ keyword.other.directive.mlir
//                     ^ - variable.other.capture.mlir
  // NOTE: [[A]]
//   ^^^^^^^^^^^ - keyword.other.directive.mlir variable.other.capture.mlir
