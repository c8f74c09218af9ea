// A valid use of each op on pointers and images.

func.func @variables(%x: f32) {
  %zero = spirv.Constant 0.0 : f32
  %a = spirv.Variable : !spirv.ptr<f32, Function>
  %b = spirv.Variable init(%zero) : !spirv.ptr<f32, Function>
  %far = spirv.Variable {aliased_pointer} : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>
  spirv.Store "Function" %a, %x : f32
  spirv.Store "Function" %b, %x ["Volatile|Aligned", 4] : f32
  %plain = spirv.Load "Function" %a : f32
  %aligned = spirv.Load "Function" %b ["Aligned", 8] {tag} : f32
  spirv.CopyMemory "Function" %a, "Function" %b : f32
  spirv.CopyMemory "Function" %a, "Function" %b ["Volatile"], ["Aligned", 4] : f32
  return
}

// -----

func.func @chains(%p: !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<vector<4xf32>>)>, StorageBuffer>, %q: !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>, %i: i64) {
  %one = spirv.Constant 1 : i32
  %lane = spirv.AccessChain %p[%one, %i, %one] : !spirv.ptr<!spirv.struct<(i32, !spirv.rtarray<vector<4xf32>>)>, StorageBuffer>, i32, i64, i32 -> !spirv.ptr<f32, StorageBuffer>
  %next = spirv.PtrAccessChain %q[%i] : !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>, i64 -> !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>
  %item = spirv.InBoundsPtrAccessChain %q[%i %one] : !spirv.ptr<!spirv.array<8 x f32>, CrossWorkgroup>, i64, i32 -> !spirv.ptr<f32, CrossWorkgroup>
  return
}

// -----

spirv.module Physical64 OpenCL {
  spirv.func @pointers(%p: !spirv.ptr<i32, CrossWorkgroup>) "None" {
    %generic = spirv.PtrCastToGeneric %p : !spirv.ptr<i32, CrossWorkgroup> to !spirv.ptr<i32, Generic>
    %local = spirv.GenericCastToPtr %generic : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Workgroup>
    %own = spirv.GenericCastToPtrExplicit %generic : !spirv.ptr<i32, Generic> to !spirv.ptr<i32, Function>
    %address = spirv.ConvertPtrToU %p : !spirv.ptr<i32, CrossWorkgroup> to i64
    %again = spirv.ConvertUToPtr %address : i64 to !spirv.ptr<f32, CrossWorkgroup>
    %bytes = spirv.Bitcast %p : !spirv.ptr<i32, CrossWorkgroup> to !spirv.ptr<i8, CrossWorkgroup>
    %block = spirv.INTEL.SubgroupBlockRead %p : !spirv.ptr<i32, CrossWorkgroup> -> vector<4xi32>
    spirv.INTEL.SubgroupBlockWrite "CrossWorkgroup" %p, %block : vector<4xi32>
    spirv.Return
  }
}

// -----

!plane = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>
func.func @sampling(%s: !spirv.sampled_image<!plane>, %at: vector<2xf32>, %x: f32, %texel: vector<2xi32>) {
  %plain = spirv.ImageSampleImplicitLod %s, %at : !spirv.sampled_image<!plane>, vector<2xf32> -> vector<4xf32>
  %biased = spirv.ImageSampleImplicitLod %s, %at ["Bias"], %x : !spirv.sampled_image<!plane>, vector<2xf32>, f32 -> vector<4xf32>
  %level = spirv.ImageSampleExplicitLod %s, %at ["Lod"], %x : !spirv.sampled_image<!plane>, vector<2xf32>, f32 -> vector<4xf32>
  %sloped = spirv.ImageSampleExplicitLod %s, %at ["Grad"], %at, %at : !spirv.sampled_image<!plane>, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  %depth = spirv.ImageSampleProjDrefImplicitLod %s, %at, %x : !spirv.sampled_image<!plane>, vector<2xf32>, f32 -> f32
  %four = spirv.ImageDrefGather %s, %at, %x : !spirv.sampled_image<!plane>, vector<2xf32>, f32 -> vector<4xf32>
  %image = spirv.Image %s : !spirv.sampled_image<!plane>
  %fetched = spirv.ImageFetch %image, %texel : !plane, vector<2xi32> -> vector<4xf32>
  return
}

// -----

!layers = !spirv.image<i32, Dim2D, NoDepth, Arrayed, SingleSampled, NoSampler, R32i>
func.func @storage(%image: !layers, %at: vector<3xi32>) {
  %size = spirv.ImageQuerySize %image : !layers -> vector<3xi32>
  %texel = spirv.ImageRead %image, %at : !layers, vector<3xi32> -> vector<4xi32>
  spirv.ImageWrite %image, %at, %texel ["Nontemporal"] : !layers, vector<3xi32>, vector<4xi32>
  return
}
