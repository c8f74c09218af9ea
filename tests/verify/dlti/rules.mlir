module attributes {dlti.dl_spec = #dlti.dl_spec<
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<
  "CPU" = #dlti.target_device_spec<"cache" = 4096 : i32>,
  "GPU" = #dlti.target_device_spec<#dlti.dl_entry<"width", 128>>>} {}

// -----

func.func private @f() attributes {dlti.map = #dlti.map<i32 = #dlti.map<"a" = 1>, "b" = [1]>, dlti.dl_spec = #dlti.dl_spec<>}

// -----

gpu.module @m attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: "dlti.endianness" is "big" or "little", not "middle"
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "middle", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: "dlti.endian" is not a key of a data layout
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endian" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: the key "dlti.endianness" is given twice
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "dlti.endianness" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: a key cannot be empty
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: index takes its width in bits, not "wide"
  index = "wide", i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: i64 prefers an alignment of 32, below its ABI's 64
  index = 32 : i32, i64 = dense<[64, 32]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: f32 takes 1 or 2 dense i64 values (abi, preferred), not dense<32> :
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<3xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: i64 takes 1 or 2 dense i64 values (abi, preferred), not dense<[32,
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi32>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: !llvm.ptr takes 3 or 4 dense i64 values (size, abi, preferred,
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi32>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: !llvm.ptr prefers an alignment of 8, below its ABI's 16
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 8]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
//                                ^^^^^^^^^^^^^^ invalid-attribute: vector<4xf32> cannot have an entry in a data layout
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<vector<4xf32>, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<4, dense<32> : vector<1xi64>>,
// error syntax-error: expected a type or a string as the key, but found `4`
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.map = #dlti.dl_spec<
//                            ^^^^^^^^^^^^^^ invalid-attribute: dlti.map must be a #dlti.map, not #dlti.dl_spec<index = 32 : i32, i64
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

// -----

module attributes {dlti.layout = #dlti.dl_spec<
//                               ^^^^^^^^^^^^^^ invalid-attribute: an op can have dlti.dl_spec, dlti.map, dlti.target_system_spec, but
  index = 32 : i32, i64 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<f32, dense<32> : vector<1xi64>>,
  !llvm.ptr = dense<[64, 16, 128]> : vector<3xi64>, "dlti.endianness" = "little", "own.key" = unit>} {}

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

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<[32, 64]> : vector<2xi64>>} {
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<()> = dense<[64, 32]> : vector<2xi64>>} {
//                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: !llvm.struct<()> prefers an alignment of 32, below its ABI's 64
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i32)> = dense<32> : vector<1xi64>>} {
//                                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: !llvm.struct<(i32)> cannot have an entry of its own; !llvm.struct<()> stands for every struct
}
