#eight = #xegpu.layout<sg_layout = [4, 2], sg_data = [16, 32]>
#turned = #xegpu.layout<sg_layout = [2, 4], sg_data = [32, 16]>
#four = #xegpu.layout<sg_layout = [2, 2], sg_data = [32, 32]>
!v = vector<64x64xf16>
!t = !xegpu.tensor_desc<64x64xf16, #four>
func.func @f(%v: !v, %t: !t) {
  %0 = xegpu.dpas %v, %v {layout_a = #eight, layout_b = #turned} : !v, !v -> !v
  %1 = xegpu.dpas %v, %v {layout_a = #four, layout_b = #eight, layout_cd = #eight} : !v, !v -> !v
  //                                 ^^^^^ subgroup-count-mismatch: A has 4 subgroups (2x2)
  %b = xegpu.load_nd %t[0, 0] : !t -> !v
  %2 = xegpu.dpas %0, %b {layout_a = #eight} : !v, !v -> !v
  //                  ^^ subgroup-count-mismatch: but that of A has 8 subgroups (4x2)
  return
}

// -----

#rows = #xegpu.layout<sg_layout = [8, 1], sg_data = [8, 64]>
#whole = #xegpu.layout<sg_layout = [1, 1], sg_data = [64, 64]>
!v = vector<64x64xf16>
func.func @every_subgroup_has_b(%v: !v) {
  %0 = xegpu.dpas %v, %v {layout_a = #rows, layout_b = #whole, layout_cd = #rows} : !v, !v -> !v
  return
}
