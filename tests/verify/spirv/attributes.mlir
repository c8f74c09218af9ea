module attributes {a.b = #spirv.vce<v1.0, [Shadr], []>} {}
//                                         ^^^^^ unknown-keyword: expected one of `Matrix`, `Addresses`, `Linkage`, `Kernel`, `Float16`, `Float64`, `Int64`, `Groups`, ..., but found `Shadr`; did you mean Shader?

// -----

module attributes {a.b = #spirv.target_env<#spirv.resource_limits<>, #spirv.resource_limits<>>} {}
//                                         ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: expected a #spirv.vce, but found a #spirv.resource_limits

// -----

module attributes {a.b = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, AMD 7>} {}
//                                                                             ^ syntax-error: expected `,`, but found `7`

// -----

module attributes {spirv.target_env = #spirv.vce<v1.0, [Shader], []>} {}
//                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: spirv.target_env must be a #spirv.target_env, but is #spirv.vce<v1.0, [Shader], []>

// -----

module attributes {spirv.entry_point_abi = [1, 1, 1]} {}
//                                         ^^^^^^^^^ invalid-attribute: spirv.entry_point_abi must be a #spirv.entry_point_abi, but is [1 : i64, 1 : i64, 1 : i64]

// -----

module attributes {spirv.target_emv = 1} {}
//                                    ^ unknown-attribute: spirv.target_emv is not for ops, which may have spirv.target_env and spirv.entry_point_abi

// -----

func.func private @f(i32 {spirv.decoration = 1})
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the attribute spirv.decoration of argument #0 must be a #spirv.decoration, but is 1 : i64

// -----

func.func private @f(i32 {spirv.binding = 1})
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the attribute spirv.binding of argument #0 is neither spirv.interface_var_abi nor spirv.decoration

// -----

func.func private @f(vector<2xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>})
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the attribute spirv.interface_var_abi of argument #0 may give a storage class only for a scalar, not for vector<2xf32>

// -----

func.func private @f() -> (i32 {spirv.decoration = #spirv.decoration<Flat>})
//                  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the attribute spirv.decoration of result #0 is not allowed: only a graph's results may have SPIR-V attributes
