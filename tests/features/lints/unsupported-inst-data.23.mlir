#a = #xegpu.layout<inst_data = [8, 32]>
#low = #xegpu.layout<inst_data = [4, 32]>
#b = #xegpu.layout<inst_data = [32, 16]>
#scale = #xegpu.layout<inst_data = [8, 1]>
!a = vector<8x64xf8E5M2>
!b = vector<64x16xf8E5M2>
!s = vector<8x2xf8E8M0FNU>
!c = vector<8x16xf32>
func.func @scaled(%a: !a, %b: !b, %s: !s) {
  %0 = xegpu.dpas_mx %a, %b scale_a = %s {layout_a = #a, layout_b = #b, layout_a_scale = #scale} : (!a, !b, !s) -> !c
  %1 = xegpu.dpas_mx %a, %b {layout_a = #low} : (!a, !b) -> !c
  //                                    ^^^^ unsupported-inst-data: Xe3 has no dpas_mx of f8E5M2 in which A is 4x32; it takes 8 rows of 32
  return
}

// -----

!wide = !xegpu.tensor_desc<2x8x64xf16, #xegpu.layout<inst_data = [1, 8, 64]>>
!fine = !xegpu.tensor_desc<2x8x64xf16, #xegpu.layout<inst_data = [1, 8, 16]>>
gpu.module @unnamed {
  func.func @f(%wide: !wide, %fine: !fine) {
    xegpu.prefetch_nd %fine[0, 0, 0] : !fine
    xegpu.prefetch_nd %wide[0, 0, 0] : !wide
    // warning unsupported-inst-data: Xe2 and Xe3 have no block prefetch of 8x64 f16
    return
  }
}
gpu.module @xe2 [#xevm.target<chip = "pvc">] {
  func.func @f(%wide: !wide, %fine: !fine) {
    xegpu.prefetch_nd %fine[0, 0, 0] : !fine
    xegpu.prefetch_nd %wide[0, 0, 0] : !wide
    // warning unsupported-inst-data: Xe2 has no block prefetch of 8x64 f16
    return
  }
}
gpu.module @other [#xevm.target<chip = "dg2">] {
  func.func @f(%wide: !wide, %fine: !fine) {
    xegpu.prefetch_nd %fine[0, 0, 0] : !fine
    xegpu.prefetch_nd %wide[0, 0, 0] : !wide
    return
  }
}
