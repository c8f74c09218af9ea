#both = affine_map<(i, j) -> (i, j)>
#first = affine_map<(i, j) -> (i)>
#second = affine_map<(i, j) -> (j)>
func.func @one_sided(%a: vector<4x4xf32>, %b: vector<4xf32>) {
  %0 = vector.contract {indexing_maps = [#both, #first, #second], iterator_types = ["reduction", "reduction"]} %a, %b, %b : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
  //                                    ^^^^^^^^^^^^^^^^^^^^^^^^ invalid-attribute: the reduction loop d1 must index both factors
  %1 = vector.reduction <maximumnumf>, %b : vector<4xf32> into f32
  return
}
