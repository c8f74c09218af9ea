spirv.module private @m Logical GLSL450 {
  spirv.SpecConstant private @size = 1 : i32
  spirv.GlobalVariable private @buffer : !spirv.ptr<f32, Private>
  spirv.func private @f() "None" {
    spirv.Return
  }
}
