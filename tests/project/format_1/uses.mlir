func.func @f(%v: vector<4xf32>, %n: index, %box: !toy.box<f32>) {
  %0 = toy.scale %v, %n by 2 mode fast : vector<4xf32>
  %1 = toy.scale %v, %n by 1 : vector<4xf32>
  %2 = toy.open %absent : !toy.box<f32>
  toy.close %box : !toy.box<f32>
  return
}
