module attributes {dlti.target_system_spec = #dlti.target_system_spec<
  "CPU" = #dlti.target_device_spec<"cache" = 4096 : i32>,
  "GPU" = #dlti.target_device_spec<#dlti.dl_entry<"width", 128>>>} {}

// -----

func.func private @f() attributes {dlti.map = #dlti.map<i32 = #dlti.map<"a" = 1>, "b" = [1]>, dlti.dl_spec = #dlti.dl_spec<>}

// -----

gpu.module @m attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "middle", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endian" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "dlti.endianness" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = "wide", i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[64, 32]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<3xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi32>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi32>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 8]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<vector<4xf32>, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                             ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<4, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.map = #dlti.dl_spec<
//                                         ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.layout = #dlti.dl_spec<
//                                            ^ syntax-error: this `<` is never closed
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}
//^^^^^^^^^ syntax-error: an alias needs a name without a dot
//            ^^^^^ unknown-type: `dense` is not a type
// error syntax-error: expected an op's name, but found `}`

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<
//                                           ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the key "CPU" is given twice
  "CPU" = #dlti.target_device_spec<"cache" = 4096 : i32>,
  "CPU" = #dlti.target_device_spec<#dlti.dl_entry<"width", 128>>>} {}

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<
  "CPU" = #dlti.target_device_spec<>,
//        ^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: a #dlti.target_device_spec needs at least one entry
  "GPU" = #dlti.target_device_spec<#dlti.dl_entry<"width", 128>>>} {}

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<
  "CPU" = #dlti.target_device_spec<"cache" = 4096 : i32>,
  "GPU" = #dlti.target_device_spec<#dlti.dl_entry<i32, 128>>>} {}
// error invalid-attribute: the keys of a #dlti.target_device_spec are strings, but i32 is a type

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<
//                                           ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the device "CPU" must be a #dlti.target_device_spec, not 1 : i64
  "CPU" = 1,
  "GPU" = #dlti.target_device_spec<#dlti.dl_entry<"width", 128>>>} {}

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<
  "CPU" = #dlti.target_device_spec<"cache" = 4096 : i32>,
  "GPU" = #dlti.target_device_spec<#dlti.map<"a" = 1>>>} {}
//                                 ^^^^^^^^^^^^^^^^^^ invalid-attribute: #dlti.map<"a" = 1 : i64> is not a #dlti.dl_entry

// -----

gpu.module @m attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}
//                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: index takes its width in bits, not "wide"
