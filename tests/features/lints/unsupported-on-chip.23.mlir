!a = vector<8x32xf8E5M2>
!b = vector<32x16xf8E5M2>
gpu.module @xe2 [#xevm.target<chip = "cri">, #xevm.target<chip = "bmg">] {
  func.func @f(%a: !a, %b: !b) {
    %c = xegpu.dpas_mx %a, %b : (!a, !b) -> vector<8x16xf32>
    //   ^^^^^^^^^^^^^ unsupported-on-chip: needs Xe3, but the target bmg is Xe2
    return
  }
}
gpu.module @xe3 [#xevm.target<chip = "cri">] {
  func.func @f(%a: !a, %b: !b) {
    %c = xegpu.dpas_mx %a, %b : (!a, !b) -> vector<8x16xf32>
    return
  }
}
gpu.module @unnamed {
  func.func @f(%a: !a, %b: !b) {
    %c = xegpu.dpas_mx %a, %b : (!a, !b) -> vector<8x16xf32>
    return
  }
}
