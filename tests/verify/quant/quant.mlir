func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-8:7>:f32, 2.0:1>>
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>>) {
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<4x2xf16>
  return
}

// -----

func.func @per_block(%x: tensor<2x4xi8>) {
  %q = quant.scast %x : tensor<2x4xi8> to tensor<2x4x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0:3}, {3.0, 4.0}}>>
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<-8:7>:f32>
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<-0.5:1.5>>
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-8:7>:f32, 0.0:1>>
  //                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a quantized type needs scales that are above 0
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i1<-8:7>:f32, 2.0:1>>
  //                                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: -8 to 7 is not a range within -1 to 0
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-8:7>:f32 2.0:1>>
  //                                                                          ^^^ syntax-error: expected `,`, but found `2.0`
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-8:7>f32, 2.0:1>>
  //                                                                     ^^^ syntax-error: expected `:`, but found `f32`
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-8:7>:f32, 1:1>>
  //                                                                           ^ type-mismatch: 1 is an integer, but f64 needs a decimal point
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-87>:f32, 2.0:1>>
  //                                                                   ^ syntax-error: expected `:`, but found `>`
  return
}

// -----

func.func @per_axis(%q: tensor<2x4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>>) {
  %x = quant.dcast %q : tensor<2x4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<2x4x2xf16>
  //                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #1 is 4, but the type has 2 scales
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8:f161, {2.0, 3.0:1}>>) {
  //                                                 ^^^^ unknown-type: `f161` is not a type; did you mean f16?
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<4x2xf16>
  return
}

// -----

func.func @per_axis(%q: tensor<!quant.uniform<u8:f16:1, {2.0, 3.0:1}>>) {
  %x = quant.dcast %q : tensor<!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<f16>
  //                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ out-of-bounds: a tensor of rank 0 has no dimension 1
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8f16:1, {2.0, 3.0:1}>>) {
  //                                              ^^^^^ unknown-type: `u8f16` is not a type; did you mean f16?
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<4x2xf16>
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>>) {
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f161, {2.0, 3.0:1}>> to tensor<4x2xf16>
  //                                                 ^^^^ unknown-type: `f161` is not a type; did you mean f16?
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 0.0:1}>>) {
  //                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a quantized type needs scales that are above 0
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<4x2xf16>
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8:f16:1, {1.0e9, 3.0:1}>>) {
  //                               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: the scale 1000000000.0 is beyond what f16 can hold
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<4x2xf16>
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>>) {
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f16:1, {1, 3.0:1}>> to tensor<4x2xf16>
  //                                                         ^ type-mismatch: 1 is an integer, but f64 needs a decimal point
  return
}

// -----

func.func @per_block(%x: tensor<2x4xi8>) {
  %q = quant.scast %x : tensor<2x4xi8> to tensor<2x4x!quant.uniform<i8:f32:{0:32, 32:2}, {{1.0, 2.0:3}, {3.0, 4.0}}>>
  //                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: size #0 is 2, not a multiple of the block's 32
  return
}

// -----

func.func @per_block(%x: tensor<2x32xi8>) {
  %q = quant.scast %x : tensor<2x32xi8> to tensor<2x32x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0:3}, {3.0, 4.0}}>>
  //                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ shape-mismatch: the scales are 2x2, but the blocks are 2x16
  return
}

// -----

func.func @per_block(%x: tensor<0x4xi8>) {
  %q = quant.scast %x : tensor<0x4xi8> to tensor<0x4x!quant.uniform<i8:f32:{0:1, 1:0}, {{1.0, 2.0:3}, {3.0, 4.0}}>>
  //                                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a block cannot have the size 0
  return
}

// -----

func.func @per_block(%x: tensor<2x4xi8>) {
  %q = quant.scast %x : tensor<2x4xi8> to tensor<2x4x!quant.uniform<i8:f32:{0:1, 1:2} {{1.0, 2.0:3}, {3.0, 4.0}}>>
  //                                                                                  ^ syntax-error: expected `,`, but found `{`
  return
}

// -----

func.func @per_block(%x: tensor<2x4xi8>) {
  %q = quant.scast %x : tensor<2x4xi8> to tensor<2x4x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0 2.0:3}, {3.0, 4.0}}>>
  //                                                                                         ^^^ syntax-error: expected `,` or `}`, but found `2.0`
  return
}

// -----

func.func @per_block(%x: tensor<2x4xi8>) {
  %q = quant.scast %x : tensor<2x4xi8> to tensor<2x4x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 1:3}, {3.0, 4.0}}>>
  //                                                                                          ^ type-mismatch: 1 is an integer, but f64 needs a decimal point
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<-8:7>:f8E5M2>
  //                    ^^^ element-type-mismatch: !quant.any<i8<-8:7>:f8E5M2> stands for f8E5M2, not for f32
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<-0.5:1.5>>
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<-8:7>:f32>
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<-0.5:-1.0>>
  //                                                 ^^^^^^^^^ invalid-type: -0.5 to -1.0 is not a range
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<-8:7>:f32>
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<--1.0:1.5>>
  //                                                  ^ syntax-error: expected a number, but found `-`
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<-8:7>:f32>
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<-1:1.5>>
  //                                                 ^^ type-mismatch: -1 is an integer, but f64 needs a decimal point
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<--1:7>:f32>
  //                                          ^ syntax-error: expected an integer, but found `-`
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<-0.5:1.5>>
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<-8:7>:f32>
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<-0.5:1>>
  //                                                      ^ type-mismatch: 1 is an integer, but f64 needs a decimal point
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-8:?>:f32, 2.0:1>>
  //                                                                   ^ syntax-error: expected an integer, but found `?`
  return
}

// -----

func.func @per_tensor(%x: tensor<4xf32>) {
  %q = quant.qcast %x : tensor<4xf32> to tensor<4x!quant.uniform<i8<-?:7>:f32, 2.0:1>>
  //                                                                 ^ syntax-error: expected an integer, but found `?`
  return
}

// -----

func.func @per_axis(%q: tensor<4x2x!quant.uniform<u8:f16:?, {2.0, 3.0:1}>>) {
  //                                                     ^ syntax-error: expected an integer, but found `?`
  %x = quant.dcast %q : tensor<4x2x!quant.uniform<u8:f16:1, {2.0, 3.0:1}>> to tensor<4x2xf16>
  return
}

// -----

func.func @per_block(%x: tensor<*xi8>) {
  %q = quant.scast %x : tensor<*xi8> to tensor<*x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.0, 2.0:3}, {3.0, 4.0}}>>
  //                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-type: a type with several scales is only cast in a ranked tensor
  return
}

// -----

func.func @per_block(%x: tensor<2x4xi8>) {
  %q = quant.scast %x : tensor<2x4xi8> to tensor<2x4x!quant.uniform<i8:f32:{0:?, ?:2}, {{1.0, 2.0:3}, {3.0, 4.0}}>>
  //                                                                          ^ syntax-error: expected an integer, but found `?`
  return
}

// -----

func.func @any(%x: f32, %n: i8) {
  %q = quant.qcast %x : f32 to !quant.any<i8<-8:?>:f32>
  //                                            ^ syntax-error: expected an integer, but found `?`
  %s = quant.scast %n : i8 to !quant.any<i8>
  %c = quant.qcast %x : f32 to !quant.calibrated<f32<-0.5:1.5>>
  return
}

// -----

func.func private @f(!quant.uniform<f32:f32, 0.5>)
//                                  ^^^ invalid-type: a value cannot be stored in f32
