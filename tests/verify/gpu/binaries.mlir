gpu.binary @plain [#gpu.object<#nvvm.target, "">]
gpu.binary @chosen <#gpu.select_object<1>> [
  #gpu.object<#rocdl.target, properties = {level = 3}, assembly = "text">,
  #gpu.object<#xevm.target, kernels = <[#gpu.kernel_metadata<"main", (f32) -> (), arg_attrs = [{}]>]>, bin = "\00">]

// -----

#untargeted = #gpu.object<"sm_80", "">
//            ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: is not a target

// -----

#numbered = #gpu.object<#nvvm.target, bin = 1>
//                                          ^ invalid-attribute: expected a string

// -----

#before_the_first = #gpu.select_object<-1>
//                  ^^^^^^^^^^^^^^^^^^^^^^ out-of-bounds: no object -1

// -----

#nameless = #gpu.kernel_metadata<"", () -> ()>
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: cannot be empty

// -----

#listed = #gpu.kernel_metadata<"k", (f32) -> (), arg_attrs = ["aligned"]>
//        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: holds dictionaries

// -----

#kernel = #gpu.kernel_metadata<"k", () -> ()>
#twice = #gpu.kernel_table<[#kernel, #kernel]>
//       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: two kernels are named "k"

// -----

gpu.module @kernels <#gpu.select_object<1>> [#nvvm.target, #rocdl.target] {
}

// -----

gpu.module @kernels ["sm_90"] {
//                  ^^^^^^^^^ invalid-attribute: "sm_90" is not a target such as #nvvm.target
}

// -----

gpu.module @kernels <"first"> {
//                   ^^^^^^^ invalid-attribute: "first" is not an offloading handler such as #gpu.select_object
}
