!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleExplicitLod %s, %at ["None"] : !s, vector<2xf32> -> vector<4xf32>
//                                           ^^^^^^ invalid-attribute: spirv.ImageSampleExplicitLod needs exactly one of Lod and Grad
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleExplicitLod %s, %at ["Lod|Grad"], %x : !s, vector<2xf32>, f32 -> vector<4xf32>
//                                           ^^^^^^^^^^ invalid-attribute: spirv.ImageSampleExplicitLod needs exactly one of Lod and Grad
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleImplicitLod %s, %at ["Lod"], %x : !s, vector<2xf32>, f32 -> vector<4xf32>
//                                           ^^^^^ invalid-attribute: spirv.ImageSampleImplicitLod cannot have Lod
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleImplicitLod %s, %at, %x : !s, vector<2xf32>, f32 -> vector<4xf32>
//                                           ^^ count-mismatch: the image operands take 0 arguments, not 1
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleImplicitLod %s, %at ["Bias"], %n : !s, vector<2xf32>, i32 -> vector<4xf32>
//                                                    ^^ invalid-type: Bias takes a float, but this is i32
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleImplicitLod %s, %at ["Bias"], %x : !s, vector<2xf32>, f32 -> vector<4xf32>
//                                           ^^^^^^ invalid-attribute: Bias needs levels of detail, which a Rect image lacks
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleExplicitLod %s, %at ["Grad"], %x, %x : !s, vector<2xf32>, f32, f32 -> vector<4xf32>
//                                                    ^^ shape-mismatch: this is f32, but the coordinate has 2 dimensions
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleExplicitLod %s, %at ["Grad"], %n, %n : !s, vector<2xf32>, i32, i32 -> vector<4xf32>
//                                                    ^^ invalid-type: Grad takes floats, but this is i32
  return
}

// -----

!s = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>
func.func @f(%s: !s, %at: vector<2xf32>, %x: f32, %n: i32) {
  %r = spirv.ImageSampleImplicitLod %s, %at : !s, vector<2xf32> -> vector<4xf32>
//                                            ^^ type-mismatch: the sampling info of the image type of sampled_image must be SingleSampled, but is MultiSampled
  return
}

// -----

!image = !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
func.func @f(%image: !image) {
  %r = spirv.ImageQuerySize %image : !image -> vector<2xi32>
//                          ^^^^^^ invalid-type: a SubpassData image has no size to query
  return
}

// -----

!image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
func.func @f(%image: !image) {
  %r = spirv.ImageQuerySize %image : !image -> vector<2xi32>
//                          ^^^^^^ invalid-type: a Dim2D image that is SingleSampled and NeedSampler has a size for each level
  return
}

// -----

!image = !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NoSampler, Unknown>
func.func @f(%image: !image) {
  %r = spirv.ImageQuerySize %image : !image -> vector<2xi32>
//                                             ^^^^^^^^^^^^^ shape-mismatch: the result is vector<2xi32>, but the image has 3 sizes
  return
}

// -----

!image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
func.func @f(%image: !image, %at: vector<2xi32>) {
  %r = spirv.ImageRead %image, %at : !image, vector<2xi32> -> vector<4xi32>
//                                   ^^^^^^ element-type-mismatch: the element type of image must be none, but is f32; or else the element type of the result is i32, but must be the element type of image, which is f32
  return
}
