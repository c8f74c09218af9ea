module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel {
      gpu.return
    }
  }
  gpu.binary @compiled [#gpu.object<#nvvm.target, "">]
  func.func @host(%n: index, %w: i32, %x: f32) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    %done = gpu.launch_func async @m::@k clusters in (%w, %w, %w) blocks in (%w, %w, %w) threads in (%w, %w, %w) : i32 dynamic_shared_memory_size %w args(%x : f32)
    gpu.launch_func @compiled::@any blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

func.func @f(%n: index) {
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
//^^^^^^^^^^^^^^^ wrong-parent: gpu.container_module
  return
}

// -----

func.func private @f() attributes {gpu.container_module}
// error invalid-attribute: belongs on a builtin.module

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
  }
  func.func @host(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
//                  ^^^^^^ undefined-symbol: @m::@k is not defined
    return
  }
}

// -----

module attributes {gpu.container_module} {
  func.func @host(%n: index) {
    gpu.launch_func @host::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
//                  ^^^^^^^^^ invalid-symbol: @host is a func.func
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() {
      gpu.return
    }
  }
  func.func @host(%n: index) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
//                  ^^^^^^ invalid-symbol: not marked as a kernel
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel {
      gpu.return
    }
  }
  func.func @host(%n: index, %w: i32) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%w : i32)
//                                                                             ^^ type-mismatch: @k takes f32
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "">]
  func.func @host(%n: index, %w: i32) {
    "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %n, %n, %w) <{kernel = @b::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (index, index, index, index, index, index, index, index, i32) -> ()
//                                                    ^^ type-mismatch: need one type
    return
  }
}
